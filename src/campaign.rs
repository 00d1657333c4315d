//! The pack that is built into the game.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use crate::level::{Draft, Theme};
pub use crate::pack::{Chapter, Entry, Pack as Campaign};
use crate::pack::{Error, Gathering, names};

static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

impl Campaign {
    /// The campaign, read on first use.
    ///
    /// # Panics
    /// If the program was built from a faulty `levels` folder, which the tests rule out.
    pub fn built_in() -> &'static Arc<Self> {
        static CAMPAIGN: LazyLock<Arc<Campaign>> = LazyLock::new(|| {
            let mut gathering = Gathering::default();
            let pack = gather(&LEVELS, &mut gathering).and_then(|()| gathering.finish("Warmfront"));
            let pack = pack.unwrap_or_else(|fault| panic!("in levels/: {fault}"));
            if let Some(report) = pack.broken.first() {
                panic!("in levels/: {report}");
            }
            pack.into()
        });
        &CAMPAIGN
    }
}

fn gather(folder: &Dir<'_>, gathering: &mut Gathering) -> Result<(), Error> {
    for file in folder.files() {
        let path = file.path().to_string_lossy().replace('\\', "/");
        let name = path.rsplit('/').next().unwrap_or_default();
        if !name.starts_with('.') && (names::is_level(name) || names::is_heading(name)) {
            gathering.add(&path, &path, file.contents())?;
        }
    }
    folder.dirs().try_for_each(|it| gather(it, gathering))
}

/// The look of a level: its own, or else its chapter's if it bears the name of one in the campaign.
/// The campaign's files name no theme, because that would change their share codes.
pub fn theme_of(draft: &Draft) -> Theme {
    draft.theme.unwrap_or_else(|| {
        let campaign = Campaign::built_in();
        let entry = (campaign.levels().iter()).find(|it| it.level.draft().name == draft.name);
        entry.map_or(Theme::default(), |it| campaign.chapters()[it.chapter].theme)
    })
}
