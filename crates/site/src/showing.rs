//! A puzzle as the viewer's page, as a gallery's picture, or as a file to save.

use messages::{Message, message};
use workbench::cover::catalogue::Kind;
use workbench::cover::text;
use workbench::widget::{self, Page, Scene};
use workbench::with_commas;
use workbench::{Failure, Form, Look, Options, Puzzle, Rendered, Result, Verdict};

use crate::reply::{Cells, Entry, Reply};
use crate::request::Request;

/// The viewer of a larger puzzle would hold up the page for seconds while it opens.
const MOST_CELLS_DRAWN: usize = 20_000;

pub(crate) fn read(request: &Request) -> Result<Reply> {
    let loaded = request.recorded()?;
    let (cells, groups) = (loaded.puzzle.cells().len(), loaded.puzzle.groups().len());
    let words = message!(replies.size, cells = with_commas(cells), groups = with_commas(groups));
    drawn(Reply::new(Verdict::Yes, words).with_notes(&loaded.notes), &loaded.puzzle)
}

/// The reply with a picture in which a cell can be picked.
pub(crate) fn drawn(mut reply: Reply, puzzle: &Puzzle) -> Result<Reply> {
    if !is_drawn(puzzle) {
        return Ok(reply.with_details([too_large()]));
    }
    reply.page = Some(Page::new(&scene(puzzle)?).without_game().render()?);
    reply.cells = Some(Cells { names: text::cell_names(puzzle), values: puzzle.cells().to_vec() });
    Ok(reply)
}

pub(crate) fn is_drawn(puzzle: &Puzzle) -> bool {
    puzzle.cells().len() <= MOST_CELLS_DRAWN
}

fn too_large() -> Message {
    let most = with_commas(MOST_CELLS_DRAWN);
    message!(replies.too_large, most)
}

pub(crate) fn play(request: &Request, options: &Options) -> Result<Reply> {
    game(&request.blank()?.puzzle, options)
}

/// The puzzle as a game, with hints if it has one solution.
pub(crate) fn game(puzzle: &Puzzle, options: &Options) -> Result<Reply> {
    if !is_drawn(puzzle) {
        return Ok(Reply::new(Verdict::Unknown, too_large()));
    }
    let mut reply = Reply::new(Verdict::Yes, message!(replies.ready));
    let look = Look::default();
    reply.page = Some(as_text(workbench::render(puzzle, Form::Html, &look, options)?));
    reply.puzzle = Some(puzzle.to_json());
    Ok(reply)
}

pub(crate) fn thumbnail(request: &Request) -> Result<Reply> {
    Ok(Reply::of_text(scene(&request.recorded()?.puzzle)?.to_thumbnail()))
}

pub(crate) fn save(request: &Request, extension: &str, options: &Options) -> Result<Reply> {
    let form = Form::from_extension(extension)
        .ok_or_else(|| Failure::bad_input(Message::verbatim(extension)).in_setting("form"))?;
    let puzzle = request.shown()?;
    let look = Look::default();
    let mut reply = Reply::of_text(as_text(workbench::render(&puzzle, form, &look, options)?));
    reply.name = Some(workbench::file_stem(puzzle.name()));
    Ok(reply)
}

pub(crate) fn list() -> Reply {
    let entry = |item: workbench::Item| Entry {
        name: item.puzzle.name().to_owned(),
        hangul: item.puzzle.about().hangul.clone(),
        is_classic: item.kind != Kind::Family,
    };
    let mut reply = Reply::new(Verdict::Yes, Message::default());
    reply.entries = workbench::list().into_iter().map(entry).collect();
    reply
}

pub(crate) fn as_text(rendered: Rendered) -> String {
    String::from_utf8_lossy(&rendered.bytes).into_owned()
}

fn scene(puzzle: &Puzzle) -> Result<Scene> {
    Ok(Scene::new(puzzle, &widget::Options::default())?)
}
