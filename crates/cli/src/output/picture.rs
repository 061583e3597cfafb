//! Pictures: the flags that shape them, and writing one as HTML, SVG or PNG.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use cover::Puzzle;
use widget::{Arrangement, Coloring, Page, Scene, Theme};

use crate::console::words::{counted, with_commas};
use crate::failure::{At, Result};
use crate::files::{self, Files};

// The flags of every command that draws.
#[derive(clap::Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureArgs {
    /// Where the clusters go; `original` is as the posts drew them
    #[arg(long, default_value = "auto", value_parser = PossibleValuesParser::new(
        ["auto", "original", "flat", "sphere", "3-sphere"]
    ).try_map(|name| name.parse::<Arrangement>()))]
    layout: Arrangement,
    /// What colours stand for: auto, super-group, cluster, value, or a residue such as mod7
    #[arg(long, alias = "colour", value_name = "BY", default_value = "auto")]
    color: Coloring,
    /// The background of an SVG or PNG
    #[arg(long, default_value = "light", value_parser = PossibleValuesParser::new(
        ["light", "dark"]
    ).try_map(|name| name.parse::<Theme>()))]
    theme: Theme,
}

impl PictureArgs {
    pub fn options(&self) -> widget::Options {
        let mut options = widget::Options::default();
        options.arrangement = self.layout;
        options.coloring = self.color;
        options.theme = self.theme;
        options
    }
}

/// A picture file that is about to be written.
pub struct Picture {
    path: PathBuf,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Html,
    Svg,
    Png,
}

impl Picture {
    /// Checks the extension and that the file can be written. Call it before a long search.
    pub fn at(path: &Path, files: &Files) -> Result<Self> {
        let picture = Self::by_extension(path);
        let picture = picture.ok_or("a picture ends in .html, .svg or .png").at(path.display())?;
        files.check_writable(path)?;
        Ok(picture)
    }

    /// The picture that `path` stands for, if it has a picture's extension.
    pub fn by_extension(path: &Path) -> Option<Self> {
        let kind = match files::extension(path).as_str() {
            "html" | "htm" => Kind::Html,
            "svg" => Kind::Svg,
            "png" => Kind::Png,
            _ => return None,
        };
        Some(Self { path: path.to_owned(), kind })
    }

    pub fn is_page(&self) -> bool {
        self.kind == Kind::Html
    }

    /// Refuses a puzzle that is too large to draw. Call it before a long search.
    pub fn check_size(&self, puzzle: &Puzzle) -> Result<()> {
        too_large(puzzle).map_or(Ok(()), Err).at(self.path.display())
    }

    /// Draws `puzzle` as it stands. A page of a puzzle with blanks can be played, and `search`
    /// bounds the work on its hints.
    pub fn draw(
        &self,
        puzzle: &Puzzle,
        args: &PictureArgs,
        search: &cover::Options,
        files: &Files,
    ) -> Result<()> {
        let scene = Scene::new(puzzle, &args.options()).at(self.path.display())?;
        if !self.is_page() || !puzzle.cells().contains(&None) {
            return self.write(&scene, files);
        }
        let hints = cover::generate::hints(puzzle, search);
        let page = Page::new(&scene).with_hints(&hints).render().at(self.path.display())?;
        files.write(&self.path, page.into_bytes())
    }

    pub fn write(&self, scene: &Scene, files: &Files) -> Result<()> {
        let place = self.path.display();
        let bytes = match self.kind {
            Kind::Html => Page::new(scene).render().at(place)?.into_bytes(),
            Kind::Svg => scene.to_svg().into_bytes(),
            Kind::Png => scene.to_png().at(place)?,
        };
        files.write(&self.path, bytes)
    }
}

/// Why `puzzle` is too large to draw, if it is.
pub fn too_large(puzzle: &Puzzle) -> Option<String> {
    let (nodes, limit) = (puzzle.cells().len(), with_commas(widget::MAX_NODES));
    (nodes > widget::MAX_NODES)
        .then(|| format!("{} are past the limit of {limit} a picture", counted(nodes, "node")))
}
