//! SVG to PNG, with no browser and no font but our own.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use crate::Error;

const REGULAR: FontKey = FontKey(0);
/// The bold face holds only ASCII and a few signs.
const BOLD: FontKey = FontKey(1);

struct EmbeddedFonts;

impl FontResolver for EmbeddedFonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(if font.weight() > 500 { BOLD } else { REGULAR })
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        Some(REGULAR)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let file: &[u8] = match key {
            BOLD => include_bytes!("../../fonts/ChiljaSans-Bold.otf"),
            _ => include_bytes!("../../fonts/ChiljaSans-Regular.otf"),
        };
        Some(FontData::new(file, 0))
    }
}

pub(super) fn render(svg: &str, zoom: f32) -> Result<Vec<u8>, Error> {
    let failed = |cause: &dyn std::fmt::Display| Error::Render(cause.to_string());
    let resolvers = Resolvers { font: &EmbeddedFonts, ..Resolvers::default() };
    let tree =
        Tree::from_str(svg, &Options::default(), &resolvers).map_err(|error| failed(&error))?;
    let size = tree.size().to_int_size().scale_by(zoom);
    let mut pixels = size
        .and_then(|size| Pixmap::new(size.width(), size.height()))
        .ok_or_else(|| failed(&"it has no size"))?;
    resvg::render(&tree, Transform::from_scale(zoom, zoom), &mut pixels.as_mut());
    pixels.encode_png().map_err(|error| failed(&error))
}
