//! How each shape is written: its names in three languages, its arguments and an example.

use super::shapes::SquareKind;
use super::spelling_key;
use model::Language;

/// How one kind of expression is written. See [`shapes`].
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// Its English name.
    pub name: &'static str,
    /// Its Korean and Chinese names, and other spellings.
    pub aliases: &'static [&'static str],
    /// The arguments that it needs, as in `m, n`.
    pub arguments: &'static str,
    /// Values for them.
    pub example: &'static str,
    meaning: [&'static str; 2],
    summary: [&'static str; 2],
}

const SIZE: [&str; 2] = ["its size", "크기"];

static SHAPES: [Shape; 11] = [
    Shape {
        name: "pi",
        aliases: &["Π", "∏"],
        arguments: "p, q",
        example: "7,6",
        meaning: ["its clusters and the numbers round each centre", "묶음의 수와 둘레 수의 개수"],
        summary: ["p clusters of a centre and q numbers", "중심 하나와 수 q개로 된 묶음 p개"],
    },
    Shape {
        name: "square",
        aliases: &["마방진", "방진", "幻方", "魔方陣", "魔方阵", "方陣", "magic-square"],
        arguments: "n",
        example: "4",
        meaning: SIZE,
        summary: [
            "A magic square; also semimagic, pandiagonal, associative, bordered, most-perfect, franklin",
            "마방진. 종류: 준마방진, 범대각, 대칭, 테두리, 가장완전, 프랭클린",
        ],
    },
    Shape {
        name: "rectangle",
        aliases: &["직사각진", "직사각형", "幻矩形", "幻矩", "magic-rectangle"],
        arguments: "m, n",
        example: "3,5",
        meaning: ["its rows and columns", "가로줄과 세로줄의 수"],
        summary: [
            "m rows with one sum, n columns with another",
            "합이 같은 가로줄 m개와 세로줄 n개",
        ],
    },
    Shape {
        name: "cube",
        aliases: &[
            "입체마방진",
            "입방진",
            "정육면체",
            "幻立方",
            "立方幻方",
            "立方陣",
            "magic-cube",
        ],
        arguments: "n",
        example: "3",
        meaning: SIZE,
        summary: [
            "A magic cube; also cube(n, d) in d dimensions, and cube(n, perfect)",
            "입체 마방진. d차원은 cube(n, d), 모든 직선은 cube(n, 완전)",
        ],
    },
    Shape {
        name: "hexagon",
        aliases: &[
            "육각진",
            "마육각진",
            "육각형",
            "六角幻方",
            "幻六边形",
            "魔六角陣",
            "六角陣",
            "magic-hexagon",
        ],
        arguments: "n",
        example: "3",
        meaning: SIZE,
        summary: [
            "A hexagon of cells; every line in three directions",
            "육각형으로 놓인 칸과 세 방향의 모든 줄",
        ],
    },
    Shape {
        name: "triangle",
        aliases: &["삼각진", "삼각형", "三角幻方", "幻三角", "三角陣", "magic-triangle"],
        arguments: "n",
        example: "4",
        meaning: ["the numbers on a side", "한 변에 놓일 수의 개수"],
        summary: ["Three sides of n numbers", "수 n개가 놓인 변 세 개"],
    },
    Shape {
        name: "polygon",
        aliases: &["다각진", "다각형", "幻多边形", "多角陣", "magic-polygon"],
        arguments: "k, n",
        example: "5,3",
        meaning: ["its sides and the numbers on each", "변의 수와 한 변에 놓일 수의 개수"],
        summary: ["k sides of n numbers", "수 n개가 놓인 변 k개"],
    },
    Shape {
        name: "circles",
        aliases: &["원진", "마원진", "동심원", "幻圆", "幻圓", "圓陣", "circle", "magic-circles"],
        arguments: "n",
        example: "4",
        meaning: ["its number of rings", "고리의 수"],
        summary: ["Yang Hui's n rings and n diameters", "양휘의 고리 n개와 지름 n개"],
    },
    Shape {
        name: "star",
        aliases: &["별진", "성진", "별", "幻星", "星陣", "magic-star"],
        arguments: "n",
        example: "6",
        meaning: ["its number of points", "꼭짓점의 수"],
        summary: [
            "A star of n points, four numbers to a line",
            "꼭짓점이 n개이고 줄마다 수가 넷인 별",
        ],
    },
    Shape {
        name: "tortoise",
        aliases: &[
            "지수귀문도",
            "귀문도",
            "거북",
            "地數龜文圖",
            "地数龟文图",
            "龜文圖",
            "jisugwimundo",
        ],
        arguments: "n",
        example: "3",
        meaning: SIZE,
        summary: [
            "A diamond of hexagons; also tortoise(n, triangle)",
            "마름모꼴로 이은 육각형. 삼각형은 tortoise(n, 삼각형)",
        ],
    },
    Shape {
        name: "honeycomb",
        aliases: &["벌집", "蜂巢", "蜂窝"],
        arguments: "n",
        example: "3",
        meaning: SIZE,
        summary: ["A hexagon of hexagons", "육각형으로 이은 육각형"],
    },
];

/// The words that may follow a shape's numbers, each with its English spelling first.
pub(super) const SQUARE_KINDS: [(SquareKind, &[&str]); 6] = [
    (SquareKind::Semimagic, &["semimagic", "준마방진", "반마방진", "半幻方"]),
    (
        SquareKind::Pandiagonal,
        &["pandiagonal", "panmagic", "범대각", "범마방진", "泛对角", "泛對角"],
    ),
    (SquareKind::Associative, &["associative", "associated", "대칭", "对称", "對稱"]),
    (SquareKind::Bordered, &["bordered", "concentric", "테두리", "同心"]),
    (SquareKind::MostPerfect, &["most-perfect", "가장완전", "最完美"]),
    (SquareKind::Franklin, &["franklin", "프랭클린", "富兰克林", "富蘭克林"]),
];
pub(super) const PERFECT: &[&str] = &["perfect", "완전", "完美"];
pub(super) const TRIANGLE: &[&str] = &["triangle", "삼각형", "삼각", "三角", "三角形"];

/// Every kind of expression that [`lookup`](super::lookup) takes.
pub fn shapes() -> &'static [Shape] {
    &SHAPES
}

impl Shape {
    /// One line on what it is.
    pub fn summary(&self, language: Language) -> &'static str {
        language.pick(self.summary[0], self.summary[1])
    }

    pub(super) fn called(name: &str) -> Option<&'static Self> {
        let key = spelling_key(name);
        SHAPES.iter().find(|shape| shape.spellings().any(|it| spelling_key(it) == key))
    }

    pub(super) fn spellings(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.name].into_iter().chain(self.aliases.iter().copied())
    }

    /// Which arguments it lacks, when it was typed as `name`.
    pub(super) fn needs(&self, name: &str, language: Language) -> String {
        let Self { arguments, example, meaning: [english, korean], .. } = self;
        language.pick(
            format!(
                "`{name}` needs {english}: write {name}({arguments}), such as {name}({example})"
            ),
            format!(
                "`{name}` 뒤에 {korean}를 적어 주세요: {name}({arguments}), 예: {name}({example})"
            ),
        )
    }
}
