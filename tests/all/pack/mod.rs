//! Packs: their folders, their codes, the way through them, and the commands that take them.

mod codes;
mod commands;
mod export;
mod folders;
mod saves;
mod way;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use warmfront::pack::{Pack, folder};

/// A level that its one heater wins at tick 2. Each `variant` is another puzzle.
pub fn room(name: &str, variant: usize) -> String {
    let deadline = 30 + variant;
    format!(
        "(name: {name:?}, heaters: [5], deadline: {deadline}, goals: {{'A': (min: 8)}},
        map: \"+-+-+-+-+\n|. . . .|\n|. . A .|\n|. . . .|\n+-+-+-+-+\",
        solution: [(row: 2, col: 1, facing: Right)])"
    )
}

/// A pack's folder, called `my-pack`, in a scratch folder of its own.
pub struct Scratch(TempDir);

impl Scratch {
    /// With a different level at each of `paths`, named by its ID.
    pub fn with(paths: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let scratch = Self(TempDir::new().unwrap());
        fs::create_dir(scratch.root()).unwrap();
        for (variant, path) in paths.into_iter().enumerate() {
            let id = warmfront::pack::names::id(path.as_ref());
            scratch.write(path.as_ref(), room(id, variant));
        }
        scratch
    }

    pub fn root(&self) -> PathBuf {
        self.beside("my-pack")
    }

    pub fn beside(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.root().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn rename(&self, from: &str, to: &str) {
        fs::rename(self.root().join(from), self.root().join(to)).unwrap();
    }

    pub fn read(&self) -> Pack {
        folder::read(&self.root()).unwrap()
    }
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

pub fn ids(pack: &Pack) -> Vec<&str> {
    pack.levels().iter().map(|entry| &*entry.id).collect()
}

/// Two chapters of four levels and a side room each: `a` to `d` and `x`, then `y` and `e` to `h`.
pub fn with_side_rooms() -> Scratch {
    let first = ["1-a", "2-b", "3-c", "4-d", "5-x"].map(|it| format!("1-one/{it}.ron"));
    let second = ["1-y", "2-e", "3-f", "4-g", "5-h"].map(|it| format!("2-two/{it}.ron"));
    let scratch = Scratch::with(first.iter().chain(&second));
    scratch.write("1-one/chapter.txt", "One\nFirst.\nKitchen\nSide rooms: x\n");
    scratch.write("2-two/chapter.txt", "side rooms : y,");
    scratch
}
