//! Files to a pack, wherever they come from.

use std::collections::BTreeMap;

use super::contents::Pack;
use super::error::{Error, MOST_LEVELS};
use super::heading::Heading;
use super::names::{self, split_folder};
use crate::level::{self, Level, Report};

/// A pack that is being read, file by file and in any order.
#[derive(Debug, Default)]
pub struct Gathering {
    /// By folder, each with what messages call its file.
    headings: BTreeMap<String, (Heading, String)>,
    levels: Vec<(String, Level)>,
    broken: Vec<Report>,
    warnings: Vec<Report>,
}

impl Gathering {
    /// Takes in the level or the `chapter.txt` at `path` within the pack, which messages call `origin`.
    pub fn add(&mut self, path: &str, origin: &str, bytes: &[u8]) -> Result<(), Error> {
        let (folder, name) = split_folder(path);
        if names::is_heading(name) {
            match Heading::read(bytes, origin) {
                Ok(heading) => {
                    _ = self
                        .headings
                        .insert(folder.into(), (heading, origin.into()))
                }
                Err(report) => self.pass_over_heading(&report),
            }
            return Ok(());
        }
        match level::read_while(bytes, origin, || false) {
            Ok(loaded) => {
                self.levels.push((path.to_owned(), loaded.level));
                (self.warnings).extend(Some(loaded.warnings).filter(|it| !it.is_empty()));
            }
            Err(report) => self.broken.push(report),
        }
        self.check_count()
    }

    /// Notes that the file or folder at `path` could not be read.
    pub fn add_unreadable(&mut self, path: &str, report: Report) -> Result<(), Error> {
        match names::is_heading(split_folder(path).1) {
            true => self.pass_over_heading(&report),
            false => self.broken.push(report),
        }
        self.check_count()
    }

    /// A chapter plays as well under its folder's name.
    fn pass_over_heading(&mut self, report: &Report) {
        let warning = |it: &level::Diagnostic| {
            Report::warning(report.origin(), format_args!("left unread: {}", it.message))
        };
        (self.warnings).extend(report.diagnostics().first().map(warning));
    }

    fn check_count(&self) -> Result<(), Error> {
        match self.levels.len() + self.broken.len() > MOST_LEVELS {
            true => Err(Error::TooMany),
            false => Ok(()),
        }
    }

    /// The pack, which is called `name` unless a `chapter.txt` at its top says otherwise.
    ///
    /// Levels that follow one another in one folder make a chapter.
    pub fn finish(mut self, name: &str) -> Result<Pack, Error> {
        if self.levels.is_empty() {
            return Err(match self.broken.is_empty() {
                true => Error::Empty(name.to_owned()),
                false => Error::Broken(self.broken),
            });
        }
        self.levels.sort_by(|a, b| names::compare_paths(&a.0, &b.0));
        self.warn_of_unknown_side_rooms();
        let heading_of = |folder: &str| {
            let written = self.headings.get(folder).map(|it| it.0.clone());
            let mut heading = written.unwrap_or_default();
            if heading.name.is_empty() {
                heading.name = match folder {
                    "" => name.chars().take(level::limits::NAME_CHARS).collect(),
                    _ => names::chapter_title(split_folder(folder).1),
                };
            }
            heading
        };
        let mut heading = heading_of("");
        let (mut pack, mut last) = (Pack::new(heading.name.clone(), heading.blurb.clone()), None);
        for (path, level) in self.levels {
            let folder = split_folder(&path).0;
            if last.replace(folder.to_owned()).as_deref() != Some(folder) {
                heading = heading_of(folder);
                pack.add_chapter(&heading);
            }
            let is_side_room = heading.side_rooms.iter().any(|id| id == names::id(&path));
            pack.add(path, level, is_side_room)?;
        }
        (pack.broken, pack.warnings) = (self.broken, self.warnings);
        Ok(pack)
    }

    fn warn_of_unknown_side_rooms(&mut self) {
        for (folder, (heading, origin)) in &self.headings {
            let paths = self.levels.iter().map(|(path, _)| path);
            let own = paths.filter(|path| split_folder(path).0 == folder);
            let ids = Vec::from_iter(own.map(|path| names::id(path)));
            let mut named = heading.side_rooms.iter();
            if let Some(id) = named.find(|id| !ids.contains(&id.as_str())) {
                let cause = format_args!("no level of this chapter has the ID `{id:.80}`");
                self.warnings.push(Report::warning(origin, cause));
            }
        }
    }
}
