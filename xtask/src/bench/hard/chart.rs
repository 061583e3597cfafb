//! The chart of our time and the peer's on each puzzle, on a logarithmic axis.

const LEFT: f64 = 140.0;
const TOP: f64 = 64.0;
const DECADE: f64 = 112.0;
const ROW: f64 = 20.0;
const OURS: &str = "#0072b2";
const PEER: &str = "#d55e00";
const TICKS: [(f64, &str); 5] =
    [(1e-3, "1 ms"), (1e-2, "10 ms"), (0.1, "0.1 s"), (1.0, "1 s"), (10.0, "10 s")];

/// One puzzle's name, and the seconds that we and the peer took.
pub struct Pair<'a> {
    pub name: &'a str,
    pub ours: f64,
    pub peer: f64,
}

/// The SVG. The peer's mark is hollow where it ran into `peer_limit`.
pub fn draw(pairs: &mut [Pair], peer_limit: f64) -> String {
    pairs.sort_by(|a, b| b.peer.total_cmp(&a.peer).then(b.ours.total_cmp(&a.ours)));
    let x = |seconds: f64| (LEFT + DECADE * (seconds / 4e-4).log10().max(0.0)).round();
    let (width, height) = (x(peer_limit) + 30.0, TOP + ROW * pairs.len() as f64);
    let dot = |x: f64, y: f64| format!(r#"<circle cx="{x}" cy="{y}" r="5" fill="{OURS}"/>"#);
    let square = |x: f64, y: f64, is_hollow: bool| {
        let (x, y, fill) = (x - 4.0, y - 4.0, if is_hollow { "white" } else { PEER });
        format!(
            r#"<rect x="{x}" y="{y}" width="8" height="8" fill="{fill}" stroke="{PEER}" stroke-width="1.5"/>"#
        )
    };
    let text = |x: f64, y: f64, anchor: &str, words: &str| {
        format!(r#"<text x="{x}" y="{}" text-anchor="{anchor}">{words}</text>"#, y + 4.0)
    };
    let line = |path: String| format!(r#"<path d="{path}" stroke="gainsboro"/>"#);

    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" font-family="sans-serif" font-size="12">"#
        ),
        format!(r#"<rect width="{width}" height="{height}" fill="white"/>"#),
        dot(LEFT, 16.0) + &text(LEFT + 10.0, 16.0, "start", "chilja, the whole process"),
        square(LEFT + 190.0, 16.0, false)
            + &text(LEFT + 200.0, 16.0, "start", "CP-SAT, the search alone"),
        square(LEFT + 385.0, 16.0, true)
            + &text(LEFT + 395.0, 16.0, "start", "CP-SAT, out of time"),
    ];
    for (seconds, label) in TICKS {
        parts.push(
            line(format!("M{} {}V{height}", x(seconds), TOP - 12.0))
                + &text(x(seconds), TOP - 22.0, "middle", label),
        );
    }
    for (row, pair) in pairs.iter().enumerate() {
        let (y, ours, peer) = (TOP + ROW * row as f64, x(pair.ours), x(pair.peer));
        parts.push(text(LEFT - 12.0, y, "end", pair.name) + &line(format!("M{ours} {y}H{peer}")));
        parts.push(dot(ours, y) + &square(peer, y, pair.peer >= peer_limit));
    }
    parts.join("\n") + "\n</svg>\n"
}
