//! Draws a figure's edges as SVG: `wireframe 120-cell > 120-cell.svg`.

use std::process::ExitCode;

use polytope::nalgebra::{Vector3, Vector4};
use polytope::{Error, Orthographic, Perspective, Polytope, rotation};

fn main() -> ExitCode {
    let name = std::env::args().nth(1).unwrap_or_else(|| "24-cell".to_owned());
    match wireframe(&name) {
        Ok(svg) => {
            println!("{svg}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{name}: {error}");
            ExitCode::FAILURE
        }
    }
}

fn wireframe(name: &str) -> Result<String, Error> {
    let figure: Polytope = name.parse()?;
    let turn = rotation::double(0.2, 0.1);
    let into_space = Perspective::<4, 3>::new(&(Vector4::w() * 2.0))?;
    let onto_paper = Orthographic::<3, 2>::new(&Vector3::new(0.3, 0.2, 1.0))?;
    let draw = |vertex| Some(onto_paper.project(&into_space.project(&(turn * vertex))?));
    let points: Vec<_> = figure.points::<4>().into_iter().map(draw).collect();

    let mut path = String::new();
    for &[a, b] in figure.edges() {
        if let (Some(a), Some(b)) = (points[a], points[b]) {
            path += &format!("M{:.4} {:.4}L{:.4} {:.4}", a.x, a.y, b.x, b.y);
        }
    }
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1.2 -1.2 2.4 2.4">
<path d="{path}" stroke="steelblue" stroke-width="0.004"/>
</svg>"#
    ))
}
