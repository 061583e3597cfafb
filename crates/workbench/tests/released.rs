//! The examples of version 0.1.0's READMEs, and the names that those show. They are never changed.

type Ended = Result<(), Box<dyn std::error::Error>>;

#[expect(unused_imports, reason = "a name that is gone fails to compile")]
mod names {
    use cover::{Options, Pi, Puzzle, Solution, solve, trace, verify};
    use cover::{analyze, catalogue, count, generate, repair, table, text};
    use polytope::{Error, Orthographic, Perspective, Polytope, Stereographic};
    use polytope::{compact_groups, rotation, six_hundred_cell, spread};
    use widget::{MAX_NODES, Page, Scene, replay, symmetries, text_figure, worksheets};

    mod jobs {
        use workbench::{Failure, Figure, Repairs, Report, Solutions, for_each_solution};
        use workbench::{analyze, count, estimate, generate, repair, solve, sums, verify};
        use workbench::{list, load, read, render, replay, worksheets};
    }

    const _: () = {
        let _ = (Scene::of_repair, Scene::of_repairs, Scene::of_figure, Scene::to_thumbnail);
    };
}

#[test]
fn the_example_of_cover() -> Ended {
    use cover::{Engine, Group, Numbers, Options, Outcome, Puzzle};

    // A triangle with three numbers on each side, and one sum that is to be found.
    let sides = [[0, 1, 2], [2, 3, 4], [4, 5, 0]].map(Group::new);
    let triangle =
        Puzzle::builder("triangle", Numbers::range(1, 6)?).groups(sides.into()).build()?;

    let run = cover::solve(&triangle, Engine::Auto, &Options::default())?;
    match run.outcome {
        Outcome::Solved(solution) => println!("{}", solution.puzzle().to_json()),
        Outcome::Impossible(reason) => println!("impossible: {reason}"),
        _ => println!("stopped early, which proves nothing"),
    }
    Ok(())
}

#[test]
fn the_example_of_polytope() -> Ended {
    use polytope::nalgebra::Vector4;
    use polytope::{Polytope, Stereographic, rotation};

    fn main() -> Result<(), polytope::Error> {
        // By name, by Coxeter diagram ("x3o3o5o") or by Schläfli symbol ("{3,3,5}").
        let figure: Polytope = "600-cell".parse()?;
        assert_eq!(figure.counts(), [120, 720, 1200, 600]);
        assert_eq!(figure.symmetry_order(), Some(14_400));

        // Turn it in two planes at once, and bring it down to three dimensions.
        let turn = rotation::double(0.3, 0.5);
        let view = Stereographic::<4, 3>::new(&Vector4::w())?;
        let vertices = figure.points::<4>();
        let shadow = vertices.iter().filter_map(|vertex| view.project(&(turn * vertex)));
        assert_eq!(shadow.count(), 120);

        let file = figure.dual()?.to_off()?;
        assert_eq!(Polytope::from_off(&file)?.vertex_count(), 600);
        Ok(())
    }
    Ok(main()?)
}

#[test]
fn the_example_of_widget() -> Ended {
    use widget::{Coloring, Options, Scene};

    let puzzle = cover::catalogue::lookup("pogun")?;
    let mut options = Options::default();
    options.coloring = Coloring::Residue(7);

    let scene = Scene::new(&puzzle, &options)?;
    assert_eq!((scene.node_count(), scene.link_count()), (833, 1071));
    assert!(scene.to_svg().starts_with("<svg"));
    Ok(())
}

#[test]
fn the_example_of_workbench() -> Ended {
    use workbench::{Counting, Language, NoFiles, Options, Reading, Report, Verdict};

    let square = workbench::load("square(3)", &Reading::default(), &mut NoFiles)?.puzzle;
    let count = workbench::count(&square, &Counting::default(), &Options::default())?;
    assert_eq!(serde_json::to_value(&count)?["placements"], "8");
    assert_eq!(count.worded(Language::English), "8 solutions");

    let star = workbench::load("star(5)", &Reading::default(), &mut NoFiles)?.puzzle;
    let failure = workbench::solve(&star, Default::default(), &Options::default()).unwrap_err();
    assert_eq!(failure.verdict(), Verdict::No);
    Ok(())
}
