//! `chilja completions` and `chilja man`, both made from the command line's own definition.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use workbench::{Result, Verdict};

use crate::console::Console;
use crate::exit::refusal;
use crate::files::{Files, Occupant};

#[derive(clap::Args)]
pub struct CompletionsArgs {
    /// The shell that will read the script
    shell: Shell,
}

#[derive(clap::Args)]
pub struct ManArgs {
    /// Write chilja.1 and a page for each command into this folder
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: Option<PathBuf>,
}

pub fn completions(
    args: &CompletionsArgs,
    mut chilja: Command,
    console: &Console,
) -> Result<Verdict> {
    // The generator panics if its writer fails, so it is given one that cannot.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut chilja, "chilja", &mut script);
    console.text(|out| out.write_all(&script))?;
    Ok(Verdict::Yes)
}

pub fn man(args: &ManArgs, chilja: Command, console: &Console, files: &Files) -> Result<Verdict> {
    let mut chilja = chilja.disable_help_subcommand(true);
    chilja.build();
    match &args.out {
        None => console.text(|out| render(&Man::new(chilja), out))?,
        Some(folder) => write_pages(&chilja, folder, files)?,
    }
    Ok(Verdict::Yes)
}

fn write_pages(chilja: &Command, folder: &Path, files: &Files) -> Result<()> {
    let commands = [chilja].into_iter().chain(chilja.get_subcommands());
    let pages = commands.map(|command| Man::new(command.clone()));
    let pages: Vec<_> = pages.map(|page| (folder.join(page.get_filename()), page)).collect();
    // Those of any version, so that an upgrade replaces them.
    let is_page =
        |file: &[u8]| String::from_utf8_lossy(file).lines().any(|it| it.starts_with(".TH chilja"));
    if let Some((path, _)) =
        pages.iter().find(|(path, _)| Occupant::of(path, is_page) == Occupant::Other)
    {
        return Err(refusal("this is not one of chilja's man pages, so it is left as it is")
            .at(path.display()));
    }
    files.create_folder(folder)?;
    pages.iter().try_for_each(|(path, page)| files.write_with(path, |out| render(page, out)))
}

fn render(page: &Man, out: &mut dyn Write) -> io::Result<()> {
    let mut roff = Vec::new();
    page.render(&mut roff)?;
    // The text after a command's help would be one run-on paragraph under the heading EXTRA.
    let roff = String::from_utf8_lossy(&roff)
        .replace(".SH EXTRA\n", "")
        .replace("Exit codes:\n", ".SH \"EXIT STATUS\"\n.nf\n")
        .replace("Examples:\n", ".SH EXAMPLES\n.nf\n");
    out.write_all(roff.as_bytes())
}
