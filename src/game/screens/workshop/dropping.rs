//! Files and folders that are dropped on the window or, in a browser, picked.

use bevy::prelude::*;

use super::receiving::receive;
use crate::game::core::{Step, call};
use crate::game::shared::open_pack::pack_error;
use crate::game::ui::Toast;
use crate::pack::Parcel;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take.in_set(Step::Advance));
}

/// Opens files, each with its path within what was dropped, or says why they could not be read.
fn open(
    In(files): In<Result<Vec<(String, Vec<u8>)>, String>>,
    mut commands: Commands,
    mut toast: ResMut<Toast>,
) {
    match files.and_then(|files| Parcel::of_files(&files).map_err(|it| pack_error(&it))) {
        Ok(parcel) => commands.queue(call(receive, parcel)),
        Err(cause) => toast.warn(format!("Nothing was opened: {cause}.")),
    }
}

#[cfg(target_arch = "wasm32")]
fn take(mut commands: Commands) {
    if let Some(files) = crate::game::platform::browser::opening::take() {
        commands.queue(call(open, files));
    }
}

/// One level or one folder is opened where it lies, and followed. Anything else is copied.
#[cfg(not(target_arch = "wasm32"))]
fn take(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<crate::game::core::Screen>>,
    bookmark: Res<super::bookmark::Bookmark>,
) {
    use std::path::PathBuf;

    use super::folders::{Errand, open_folder};
    use crate::game::core::Screen;
    use crate::game::platform::files;
    use crate::game::screens::editor::{Purpose, open_file};
    use crate::game::shared::gist;
    use crate::pack::code;

    let paths = Vec::from_iter(drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    }));
    let read = |path: &PathBuf| {
        Ok((
            files::name(path),
            files::read(path).map_err(|it| gist(&it))?,
        ))
    };
    let holds_pack =
        |path| read(path).is_ok_and(|it| code::is_code(&String::from_utf8_lossy(&it.1)));
    let is_in_pack = *screen == Screen::Workshop && bookmark.part.pack().is_some();
    match &paths[..] {
        [] => {}
        [path] if path.is_dir() => commands.queue(call(open_folder, (path.clone(), Errand::Map))),
        [path] if !is_in_pack && !holds_pack(path) => {
            let purpose = match **screen {
                Screen::Editor => Purpose::Edit,
                _ => Purpose::Play,
            };
            commands.queue(open_file(path.clone(), purpose));
        }
        paths => commands.queue(call(open, paths.iter().map(read).collect())),
    }
}
