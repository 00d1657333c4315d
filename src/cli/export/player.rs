//! The game's own site, which an export is made from.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use crate::cli::status::Failure;

pub const PAGE: &str = "index.html";
/// Begins the tag in `web/page/index.html` whose content is the code of the pack to play.
pub const SLOT: &str = r#"<meta name="warmfront-pack" content=""#;
/// Begins the name of the folder that `web/build` puts the code in.
pub const BUILD: &str = "build-";
pub const MANIFEST: &str = "manifest.json";
pub const WORKER: &str = "offline.js";
pub const FONTS: [&str; 2] = ["Pretendard-Regular.otf.xz", "Pretendard-Bold.otf.xz"];
pub const LICENCES: [&str; 2] = ["LICENSE.txt", "OFL.txt"];
const ICONS: [&str; 2] = ["icon-192.png", "icon-512.png"];
/// What the page's loader fetches from the build's folder.
pub const LOADED: [&str; 2] = ["warmfront.js", "warmfront.wasm.xz"];

/// The files that `web/build` wrote, and no others that their folder may have.
pub struct Player {
    folder: PathBuf,
    pub page: String,
    /// The name of the build's folder, with its `/`.
    pub build: String,
    /// All but the page, by their paths within the site.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Player {
    pub fn open(folder: &Path) -> Result<Self, Failure> {
        let mut player = Self {
            folder: folder.to_owned(),
            page: String::new(),
            build: String::new(),
            files: BTreeMap::new(),
        };
        let page = String::from_utf8_lossy(&player.read(PAGE)?).into_owned();
        let is_build = |name: &&str| is_build_folder(name);
        let build = page.split(['"', '/']).find(is_build);
        let build = build.ok_or_else(|| player.refuse("its index.html is another page"))?;
        match page.split_once(SLOT) {
            Some((_, rest)) if rest.starts_with('"') => {}
            Some(_) => return Err(player.refuse("it is a game that was exported already")),
            None => return Err(player.refuse("it is from a release that cannot play packs")),
        }
        let listing = fs::read_dir(folder.join(build))
            .into_iter()
            .flatten()
            .flatten();
        let listed = listing.filter_map(|entry| entry.file_name().into_string().ok());
        let linked = page
            .split('"')
            .filter_map(|it| it.strip_prefix(build)?.strip_prefix('/'));
        let needed = linked.chain(LOADED).map(str::to_owned);
        let built = listed
            .chain(needed)
            .filter(|name| !name.starts_with('.') && !name.contains(['/', '\\']));
        let beside = [[MANIFEST, WORKER], FONTS, LICENCES, ICONS].concat();
        let paths = built.map(|name| format!("{build}/{name}"));
        for path in paths.chain(beside.into_iter().map(str::to_owned)) {
            if !player.files.contains_key(&path) {
                player.files.insert(path.clone(), player.read(&path)?);
            }
        }
        player.build = format!("{build}/");
        player.page = page;
        Ok(player)
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, Failure> {
        let file = self.folder.join(path);
        match (self.folder.is_dir(), file.is_file()) {
            (false, _) => Err(self.refuse("it is not a folder")),
            (_, false) => Err(self.refuse(format_args!("it has no {path}"))),
            _ => fs::read(file).map_err(|error| self.refuse(format_args!("{path}: {error}"))),
        }
    }

    /// The failure of a folder that is not what it should be.
    pub fn refuse(&self, cause: impl Display) -> Failure {
        Failure::new(format_args!(
            "{} is not a web player: {cause}\n\
             --player takes the folder that `web/build` writes, or this release's web archive unpacked",
            self.folder.display()
        ))
    }
}

/// Whether `web/build` would give a build's folder this name.
pub fn is_build_folder(name: &str) -> bool {
    name.strip_prefix(BUILD)
        .is_some_and(|sum| sum.parse::<u64>().is_ok())
}
