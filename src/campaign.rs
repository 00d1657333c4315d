//! The levels that ship with the game, in order, and the rule that opens them.

use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

use crate::level::{self, Draft, Level, Report, Theme};

static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// How many levels not yet won are open at once, so that one hard puzzle never blocks the game.
const OPEN_AT_ONCE: usize = 3;

/// Every level, grouped in chapters.
#[derive(Debug, Default)]
pub struct Campaign {
    chapters: Vec<Chapter>,
    levels: Vec<Entry>,
}

/// A run of levels that share an idea.
#[derive(Debug)]
pub struct Chapter {
    /// The title.
    pub name: String,
    /// One line that sets the scene.
    pub blurb: String,
    /// The look of those of its levels that name none.
    pub theme: Theme,
    /// Where its levels lie in [`Campaign::levels`].
    pub levels: Range<usize>,
}

/// A level and its place in the campaign.
#[derive(Debug)]
pub struct Entry {
    /// The file's stem less its number, so that saves survive reordering.
    pub id: String,
    /// The level.
    pub level: Level,
    /// Where its chapter lies in [`Campaign::chapters`].
    pub chapter: usize,
}

/// A slip in the `levels` folder.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("{0} is not named NUMBER-ID")]
    Unnumbered(String),
    #[error(
        "{0} needs a chapter.txt of two lines, the name and the blurb, and perhaps a third with a theme"
    )]
    Untitled(String),
    #[error("two levels have the ID {0}")]
    RepeatedId(String),
    #[error("{0}")]
    Level(#[from] Report),
}

impl Campaign {
    /// The campaign that is built into the program, read on first use.
    ///
    /// # Panics
    /// If the program was built from a faulty `levels` folder, which the tests rule out.
    pub fn built_in() -> &'static Self {
        static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
            Campaign::read(&LEVELS).unwrap_or_else(|fault| panic!("in levels/: {fault}"))
        });
        &CAMPAIGN
    }

    /// The chapters in order.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// The levels of every chapter in order.
    pub fn levels(&self) -> &[Entry] {
        &self.levels
    }

    /// The index of the level with this ID.
    pub fn find(&self, id: &str) -> Option<usize> {
        self.levels.iter().position(|entry| entry.id == id)
    }

    /// The level's place and name, such as `1.6  Sorbet`.
    pub fn title(&self, index: usize) -> String {
        let Entry { chapter, level, .. } = &self.levels[index];
        let place = index - self.chapters[*chapter].levels.start;
        format!("{}.{}  {}", chapter + 1, place + 1, level.draft().name)
    }

    /// Whether the level at `index` may be played: it is won, or among the first three that are not.
    pub fn is_open(&self, index: usize, won: impl Fn(usize) -> bool) -> bool {
        let unwon_before = || (0..index).filter(|&earlier| !won(earlier)).count();
        index < self.levels.len() && (won(index) || unwon_before() < OPEN_AT_ONCE)
    }

    fn read(root: &Dir<'_>) -> Result<Self, Fault> {
        let mut campaign = Self::default();
        for (_, folder) in in_order(root.dirs(), |folder| folder.path())? {
            let first = campaign.levels.len();
            let files = folder
                .files()
                .filter(|file| file.path().extension().is_some_and(|end| end == "ron"));
            for (id, file) in in_order(files, |file| file.path())? {
                campaign.add_level(id, file)?;
            }
            let (name, blurb, theme) = heading(folder)
                .ok_or_else(|| Fault::Untitled(folder.path().display().to_string()))?;
            campaign.chapters.push(Chapter {
                name: name.to_owned(),
                blurb: blurb.to_owned(),
                theme,
                levels: first..campaign.levels.len(),
            });
        }
        Ok(campaign)
    }

    fn add_level(&mut self, id: &str, file: &File<'_>) -> Result<(), Fault> {
        if self.find(id).is_some() {
            return Err(Fault::RepeatedId(id.to_owned()));
        }
        self.levels.push(Entry {
            id: id.to_owned(),
            level: level::read(file.contents(), &file.path().to_string_lossy())?.level,
            chapter: self.chapters.len(),
        });
        Ok(())
    }
}

/// The look of a level: its own, or else its chapter's if it bears the name of one in the campaign.
/// The campaign's files name no theme, because that would change their share codes.
pub fn theme_of(draft: &Draft) -> Theme {
    draft.theme.unwrap_or_else(|| {
        let Campaign { chapters, levels } = Campaign::built_in();
        let entry = levels.iter().find(|it| it.level.draft().name == draft.name);
        entry.map_or(Theme::default(), |entry| chapters[entry.chapter].theme)
    })
}

/// Sorts things named `NUMBER-ID` by their number, and pairs each with its ID.
fn in_order<'a, T>(
    items: impl Iterator<Item = &'a T>,
    path: impl Fn(&'a T) -> &'a Path,
) -> Result<Vec<(&'a str, &'a T)>, Fault> {
    let split = |item: &'a T| {
        let (number, id) = path(item).file_stem()?.to_str()?.split_once('-')?;
        Some((number.parse::<u32>().ok()?, id, item))
    };
    let mut numbered = items
        .map(|item| split(item).ok_or_else(|| Fault::Unnumbered(path(item).display().to_string())))
        .collect::<Result<Vec<_>, _>>()?;
    numbered.sort_by_key(|&(number, id, _)| (number, id));
    let named = numbered.into_iter().map(|(_, id, item)| (id, item));
    Ok(named.collect())
}

/// The name, the blurb and the theme in a chapter's `chapter.txt`.
fn heading<'a>(folder: &Dir<'a>) -> Option<(&'a str, &'a str, Theme)> {
    let file = folder.get_file(folder.path().join("chapter.txt"))?;
    let lines: Vec<_> = file
        .contents_utf8()?
        .trim()
        .lines()
        .map(str::trim)
        .collect();
    match lines[..] {
        [name, blurb] => Some((name, blurb, Theme::default())),
        [name, blurb, theme] => Some((name, blurb, ron::from_str(theme).ok()?)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use include_dir::DirEntry;

    use super::*;

    const ROOM: &str = "(goals: {'A': (min: 1)}, map: \"+-+-+\n|> A|\n|. .|\n+-+-+\")";
    const HEADING: (&str, &str) = ("1-a/chapter.txt", "Name\r\nBlurb\r\n");

    fn read(files: &[(&str, &str)]) -> Result<Campaign, Fault> {
        let files: Vec<_> = files
            .iter()
            .map(|(path, text)| DirEntry::File(File::new(path, text.as_bytes())))
            .collect();
        Campaign::read(&Dir::new("", &[DirEntry::Dir(Dir::new("1-a", &files))]))
    }

    #[test]
    fn levels_go_by_number_and_are_known_without_it() {
        let files = [("1-a/10-x-y.ron", ROOM), HEADING, ("1-a/9-z.ron", ROOM)];
        let campaign = read(&files).unwrap();
        assert_eq!(campaign.find("z"), Some(0));
        assert_eq!(campaign.find("x-y"), Some(1));
        let chapter = &campaign.chapters()[0];
        assert_eq!((&*chapter.name, &*chapter.blurb), ("Name", "Blurb"));
        assert_eq!(chapter.levels, 0..2);
    }

    #[test]
    fn a_slip_in_the_folder_is_named() {
        let fault = |files: &[_]| read(files).unwrap_err().to_string();
        assert!(fault(&[HEADING, ("1-a/x-y.ron", ROOM)]).contains("x-y.ron is not named"));
        assert!(fault(&[("1-a/1-x.ron", ROOM)]).contains("chapter.txt"));
        assert!(fault(&[("1-a/chapter.txt", "Name\n")]).contains("two lines"));
        assert!(fault(&[HEADING, ("1-a/1-x.ron", "(")]).contains("1-x.ron:1:"));
        let twice = [HEADING, ("1-a/1-x.ron", ROOM), ("1-a/2-x.ron", ROOM)];
        assert!(fault(&twice).contains("the ID x"));
    }
}
