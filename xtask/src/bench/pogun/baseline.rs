//! The original program's method for `pogun`, as a baseline and nothing else.
//!
//! For each cluster it lists up to 100,000 sets of six unused numbers with the right sum, in
//! lexicographic order, and only then tries the first. It knows a lower bound on a sum and no
//! upper bound.

const PERIPHERALS: usize = 6;
const MOST_LISTED: usize = 100_000;

type Six = [i64; PERIPHERALS];

/// The peripheral numbers of Π(`clusters`, 6), from centre 1 upwards.
pub fn solve(clusters: i64) -> Option<Vec<Six>> {
    let count = clusters * (PERIPHERALS as i64 + 1);
    let unused: Vec<i64> = (clusters + 1..=count).collect();
    fill(clusters, (PERIPHERALS as i64 + 1) * (count + 1) / 2, &unused)
}

/// Fills the clusters from `center` downwards.
fn fill(center: i64, sum: i64, unused: &[i64]) -> Option<Vec<Six>> {
    if center == 0 {
        return Some(Vec::new());
    }
    let mut listed = Vec::new();
    list(unused, sum - center, &mut [0; PERIPHERALS], 0, &mut listed);
    listed.into_iter().find_map(|six| {
        let rest: Vec<i64> =
            unused.iter().copied().filter(|number| !six.contains(number)).collect();
        let mut filled = fill(center - 1, sum, &rest)?;
        filled.push(six);
        Some(filled)
    })
}

fn list(unused: &[i64], lack: i64, six: &mut Six, chosen: usize, listed: &mut Vec<Six>) {
    let missing = (PERIPHERALS - chosen) as i64;
    for (index, &number) in unused.iter().enumerate() {
        if number * missing > lack || listed.len() == MOST_LISTED {
            return;
        }
        six[chosen] = number;
        if missing > 1 {
            list(&unused[index + 1..], lack - number, six, chosen + 1, listed);
        } else if number == lack {
            listed.push(*six);
        }
    }
}
