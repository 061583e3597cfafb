//! The named family: Choi's seven-each diagram and its extensions.

use super::spelling_key;
use model::{About, Group, Layout, Pi, Puzzle, PuzzleError};

/// One named puzzle.
pub(super) struct Member {
    pub name: &'static str,
    stem: &'static Stem,
    /// p and q.
    shape: (u64, u64),
    tower: &'static [usize],
    sums: Sums,
    layout: fn() -> Layout,
}

/// The name that several members share, in its three scripts.
struct Stem {
    roman: &'static str,
    hangul: &'static str,
    hanja: &'static str,
    credit: &'static str,
}

enum Sums {
    /// One sum for all clusters.
    Equal,
    /// The cluster of centre c sums to `first + step * (c - 1)`.
    Rising { first: i64, step: i64 },
    /// Each super-group is a Π puzzle of its own, on the next block of numbers.
    ByBlock,
}

const BY_CHOI: &str = "Choi Seok-jeong, Gusuryak (about 1700)";
const BY_GG582: &str = "Proposed by gg582 (2026), after Choi Seok-jeong";

const GAKDEUK: Stem =
    Stem { roman: "gakdeuk", hangul: "칠자각득", hanja: "七子各得", credit: BY_CHOI };
const SAODO: Stem =
    Stem { roman: "saodo", hangul: "사오도", hanja: "四五圖", credit: BY_GG582 };
const GAERYEON: Stem =
    Stem { roman: "gaeryeon", hangul: "칠자개련", hanja: "七子開連", credit: BY_GG582 };
const POGUN: Stem =
    Stem { roman: "pogun", hangul: "칠자포군", hanja: "七子胞群", credit: BY_GG582 };

/// Centre 2 at the top, 3 left, 5 in the middle, 4 right and 1 at the bottom.
fn cross() -> Layout {
    Layout::Cross { order: [1, 2, 4, 3, 0] }
}

fn on_figure(name: &str) -> Layout {
    Layout::Figure { figure: name.into() }
}

pub(super) static MEMBERS: [Member; 9] = [
    Member::new("gakdeuk", &GAKDEUK, (5, 6), &[], cross),
    Member {
        sums: Sums::Rising { first: 34, step: 4 },
        ..Member::new("saodo", &SAODO, (5, 3), &[], cross)
    },
    Member::new("gaeryeon", &GAERYEON, (7, 6), &[], || Layout::Sphere),
    Member {
        sums: Sums::ByBlock,
        ..Member::new("gaeryeon-5", &GAERYEON, (35, 6), &[7], || Layout::Sphere)
    },
    Member::new("gaeryeon-5-even", &GAERYEON, (35, 6), &[7], || Layout::Sphere),
    Member::new("gaeryeon-35", &GAERYEON, (245, 6), &[7, 5], || Layout::ThreeSphere),
    Member::new("pogun", &POGUN, (119, 6), &[7], || on_figure("600-cell")),
    Member::new("pogun-595", &POGUN, (595, 6), &[7], || on_figure("120-cell")),
    Member::new("pogun-120", &POGUN, (120, 7), &[10], || Layout::HopfRings),
];

impl Member {
    const fn new(
        name: &'static str,
        stem: &'static Stem,
        shape: (u64, u64),
        tower: &'static [usize],
        layout: fn() -> Layout,
    ) -> Self {
        Self { name, stem, shape, tower, sums: Sums::Equal, layout }
    }

    /// Every way to write the name, with and without its "seven numbers" prefix.
    pub fn spellings(&self) -> impl Iterator<Item = String> {
        let Stem { roman, hangul, hanja, .. } = *self.stem;
        let short = [hangul.trim_start_matches("칠자"), hanja.trim_start_matches("七子")];
        let prefixed = (short[0] != hangul).then(|| format!("chilja-{}", self.name));
        let suffix = self.suffix();
        let stems = [roman, hangul, hanja].into_iter().chain(short);
        stems.map(move |stem| format!("{stem}{suffix}")).chain(prefixed)
    }

    pub fn answers_to(&self, key: &str) -> bool {
        self.spellings().any(|spelling| spelling_key(&spelling) == key)
    }

    pub fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        let plain = Pi::new(self.shape.0, self.shape.1)?.puzzle()?;
        let about = About {
            hangul: Some(format!("{}{}", self.stem.hangul, self.suffix())),
            hanja: Some(format!("{}{}", self.stem.hanja, self.suffix())),
            credit: Some(self.stem.credit.into()),
            ..About::default()
        };
        let mut cells = plain.cells().to_vec();
        let mut groups = plain.groups().to_vec();
        for (index, group) in groups.iter_mut().enumerate() {
            let (center, sum) = self.center_and_sum(index as i64, group);
            cells[group.cells()[0]] = Some(center);
            *group = group.clone().with_sum(sum);
        }
        let named = plain.edit().name(self.name).about(about).layout((self.layout)());
        let puzzle = named.cells(cells).groups(groups).super_groups(self.tower.to_vec()).build()?;
        Ok(if matches!(self.sums, Sums::Equal) { puzzle.following_its_numbers() } else { puzzle })
    }

    fn suffix(&self) -> &'static str {
        &self.name[self.stem.roman.len()..]
    }

    fn center_and_sum(&self, cluster: i64, plain: &Group) -> (i64, Option<i64>) {
        match self.sums {
            Sums::Equal => (cluster + 1, plain.sum()),
            Sums::Rising { first, step } => (cluster + 1, Some(first + step * cluster)),
            Sums::ByBlock => {
                let (clusters, size) = (self.tower[0] as i64, plain.cells().len() as i64);
                let block = clusters * size;
                let before = cluster / clusters * block;
                let sum = size * (block + 1) / 2 + size * before;
                (before + cluster % clusters + 1, Some(sum))
            }
        }
    }
}
