//! What a pack holds.

use std::ops::Range;

use super::error::{Error, MOST_LEVELS};
use super::heading::Heading;
use super::names;
use crate::level::{Level, Report, Theme};

/// One level or more, grouped in chapters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// The title.
    pub name: String,
    /// One line that sets the scene. It may be empty.
    pub blurb: String,
    /// The errors of the files that were left out.
    pub broken: Vec<Report>,
    /// What is amiss in the others.
    pub warnings: Vec<Report>,
    chapters: Vec<Chapter>,
    levels: Vec<Entry>,
}

/// A run of levels that share an idea. None is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The title.
    pub name: String,
    /// One line that sets the scene.
    pub blurb: String,
    /// The look of those of its levels that name none.
    pub theme: Theme,
    /// Where its levels lie in [`Pack::levels`].
    pub levels: Range<usize>,
}

/// A level and its place in a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The file's stem less its number, so that saves survive reordering.
    pub id: String,
    /// The file's path within the pack, with `/` after each folder.
    pub path: String,
    /// The level. The par of a large one is pending until [`Pack::find_pars`].
    pub level: Level,
    /// Where its chapter lies in [`Pack::chapters`].
    pub chapter: usize,
    /// Whether it is off the way to the ending.
    pub is_side_room: bool,
}

impl Pack {
    /// A pack that must be given a level before anyone sees it.
    pub(super) fn new(name: String, blurb: String) -> Self {
        Self {
            name,
            blurb,
            broken: Vec::new(),
            warnings: Vec::new(),
            chapters: Vec::new(),
            levels: Vec::new(),
        }
    }

    /// Begins a chapter, which must be given a level.
    pub(super) fn add_chapter(&mut self, heading: &Heading) {
        self.chapters.push(Chapter {
            name: heading.name.clone(),
            blurb: heading.blurb.clone(),
            theme: heading.theme,
            levels: self.levels.len()..self.levels.len(),
        });
    }

    /// Adds a level to the last chapter.
    pub(super) fn add(&mut self, path: String, level: Level, side: bool) -> Result<(), Error> {
        if self.levels.len() == MOST_LEVELS {
            return Err(Error::TooMany);
        }
        let chapter = self.chapters.len() - 1;
        self.chapters[chapter].levels.end += 1;
        self.levels.push(Entry {
            id: names::id(&path).to_owned(),
            path,
            level,
            chapter,
            is_side_room: side,
        });
        Ok(())
    }

    /// A pack of one chapter, named after its first level.
    pub fn of_levels(levels: Vec<Level>) -> Result<Self, Error> {
        let first = &levels.first().ok_or(Error::Unknown)?.draft().name;
        let name = match levels.len() - 1 {
            0 => first.clone(),
            rest => format!("{first:.40} and {rest} more"),
        };
        let mut pack = Self::new(name.clone(), String::new());
        pack.add_chapter(&Heading {
            name,
            ..Heading::default()
        });
        for (number, level) in (1..).zip(levels) {
            pack.add(format!("{number}.ron"), level, false)?;
        }
        Ok(pack)
    }

    /// The chapters in order.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// The levels of every chapter in order.
    pub fn levels(&self) -> &[Entry] {
        &self.levels
    }

    /// The index of the first level with this ID.
    pub fn find(&self, id: &str) -> Option<usize> {
        self.levels.iter().position(|entry| entry.id == id)
    }

    /// The index of the level that was `old` before the pack's files were changed or renamed.
    pub fn follow(&self, old: &Entry) -> Option<usize> {
        let likeness = |new: &Entry| {
            let is_unchanged = new.level.puzzle() == old.level.puzzle();
            [is_unchanged, new.id == old.id, new.path == old.path]
        };
        let all = self.levels.iter().map(likeness).zip(0..);
        let (likeness, index) = all.max_by_key(|&(likeness, _)| likeness)?;
        likeness.contains(&true).then_some(index)
    }

    /// The level's place and name, such as `1.6  Sorbet`. Side rooms take no number.
    pub fn title(&self, index: usize) -> String {
        let Entry { chapter, level, .. } = &self.levels[index];
        let so_far = &self.levels[self.chapters[*chapter].levels.start..=index];
        let place = so_far.iter().filter(|it| !it.is_side_room).count();
        let name = &level.draft().name;
        match (self.levels[index].is_side_room, self.chapters.len()) {
            (true, _) => format!("Side room · {name}"),
            (false, 1) => format!("{place}  {name}"),
            (false, _) => format!("{}.{place}  {name}", chapter + 1),
        }
    }

    /// Whether any level's par is still to be found.
    pub fn is_par_pending(&self) -> bool {
        self.levels.iter().any(|it| it.level.is_par_pending())
    }

    /// Finds those, a millisecond's work each time that it is polled.
    pub async fn find_pars(mut self) -> Self {
        for Entry { level, .. } in &mut self.levels {
            if level.is_par_pending() {
                *level = level.clone().find_par().await;
            }
        }
        self
    }
}
