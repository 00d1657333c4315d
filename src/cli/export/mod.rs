//! `warmfront export`.

mod one_file;
mod output;
mod page;
mod player;
mod site;

use std::io::Write;
use std::path::PathBuf;

use self::player::Player;
use super::input;
use super::packs::{self, Given};
use super::status::{Failure, Status};
use crate::level::{Report, printable};
use crate::pack::Pack;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A pack's folder, a level, a share code, or - for standard input
    pack: PathBuf,
    /// The folder that web/build wrote, or a release's web archive unpacked
    #[arg(long, value_name = "DIR", env = "WARMFRONT_PLAYER")]
    player: PathBuf,
    /// One file that plays from the disk if it ends in .html, or else a folder for a static host
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let pack = match packs::load(&args.pack)? {
        Given::Pack(pack) => *pack,
        Given::Level(level) => Pack::of_levels(vec![*level])?,
    };
    let code = packs::whole_code(&pack)?;
    let player = Player::open(&args.player)?;
    let page = page::of_pack(&player, &pack, &code)?;
    let out = &args.output;
    let is_one_file = (out.extension()).is_some_and(|it| it.eq_ignore_ascii_case("html"));
    match is_one_file {
        true => output::write_file(out, &one_file::page(&player, page)?)?,
        false => output::write_folder(out, &site::files(player, page, &pack)?)?,
    }
    warn_of_missing_pars(&pack);
    let (count, name) = (pack.levels().len(), printable(&out.to_string_lossy()));
    let plural = if count == 1 { "" } else { "s" };
    writeln!(anstream::stdout(), "Wrote {name}: {count} level{plural}.")?;
    Ok(Status::Done)
}

fn warn_of_missing_pars(pack: &Pack) {
    for entry in pack.levels() {
        if entry.level.draft().stored_solution().is_none() {
            let cause =
                "it has no solution, so it gives no stars: `warmfront solve --write` stores one";
            input::print(&Report::warning(&entry.level.draft().name, cause));
        }
    }
}
