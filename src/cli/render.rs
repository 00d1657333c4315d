//! `warmfront render`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::builder::{PathBufValueParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

use super::placement::PlacementArgs;
use super::status::{Failure, Status};
use super::{input, overwrite};
use crate::level::printable;
use crate::picture::{GIF_FRAMES, GIF_SIDE, PNG_SIDE, Palette, Scene};
use crate::store::write_atomic;

/// Work that is done sooner than this needs no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);
const BAR_STEPS: u64 = 1000;

#[derive(Debug, clap::Args)]

pub struct Args {
    /// A level file, - for standard input, or a share code
    file: PathBuf,
    #[arg(short, long, help = output_help(), value_name = "OUT", value_parser = PathBufValueParser::new().try_map(Output::new))]
    output: Output,
    #[command(flatten)]
    placement: PlacementArgs,
    /// The colours of heat: ember, or beacon for colour-blind viewers
    #[arg(long, value_name = "NAME", default_value = "ember", value_parser = palette)]
    palette: Palette,
}

#[derive(Clone, Debug)]
struct Output {
    path: PathBuf,
    kind: Kind,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Png,
    Gif,
}

impl Output {
    fn new(path: PathBuf) -> Result<Self, &'static str> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let kind = match ending.to_str() {
            Some("png") => Kind::Png,
            Some("gif") => Kind::Gif,
            _ => return Err("the name must end in .png or .gif"),
        };
        Ok(Self { path, kind })
    }

    fn failure(&self, cause: impl std::fmt::Display) -> Failure {
        let name = self.path.to_string_lossy();
        Failure::new(format_args!("cannot write {}: {cause}", printable(&name)))
    }
}

fn palette(name: &str) -> Result<Palette, &'static str> {
    let named = |palette: &Palette| palette.name().eq_ignore_ascii_case(name);
    Palette::ALL
        .into_iter()
        .find(named)
        .ok_or("the palettes are ember and beacon")
}

fn output_help() -> String {
    format!(
        "The picture to write: a .png of the last board, at most {PNG_SIDE} pixels on a side, or \
         a looping .gif of the run, at most {GIF_SIDE} pixels on a side and {GIF_FRAMES} frames. \
         A large board gets smaller cells, without numbers once they would be unreadable; a long \
         run is thinned to evenly spaced ticks and always ends on its last"
    )
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let source = input::Input::open(&args.file)?;
    let level = source.level(|| true)?.level;
    let placement = args.placement.pieces(&level)?;
    let output = args.output;
    // The commonest slip is worth catching before a long run, not after it.
    let folder = output
        .path
        .parent()
        .filter(|&folder| folder != Path::new(""));
    if folder.is_some_and(|folder| matches!(folder.try_exists(), Ok(false))) {
        return Err(output.failure("its folder does not exist"));
    } else if overwrite::is_same_file(&args.file, &output.path) {
        return Err(output.failure("it is the file being read"));
    }
    input::warn_of_missing_glyphs(&source.origin, "name", &level.draft().name);

    let scene = Scene {
        level: &level,
        placement,
        palette: args.palette,
        ticks: Some(args.placement.last_tick()),
    };
    let (bar, started) = (progress_bar(), Instant::now());
    let progress = |share: f32| {
        if started.elapsed() > PATIENCE {
            bar.set_position((share * BAR_STEPS as f32) as u64);
        }
        true
    };
    let mut bytes = Vec::new();
    let drawn = match output.kind {
        Kind::Png => scene.write_png(&mut bytes, progress),
        Kind::Gif => scene.write_gif(&mut bytes, progress),
    };
    bar.finish_and_clear();
    drawn
        .and_then(|()| write_atomic(&output.path, &bytes))
        .map_err(|error| output.failure(error))?;
    Ok(Status::Done)
}

/// It draws on standard error, only on a terminal, and only once it is moved.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("Rendering {bar:32} {percent:>3}%  {eta} left")
        .expect("the template is sound");
    ProgressBar::new(BAR_STEPS).with_style(style)
}
