//! The site as a folder, for a static host.

use serde_json::{Map, Value};

use super::page::{blurb, replace_between};
use super::player::{MANIFEST, PAGE, Player, WORKER};
use crate::cli::status::Failure;
use crate::pack::Pack;

/// Every file with its path, the page first.
pub fn files(
    mut player: Player,
    page: String,
    pack: &Pack,
) -> Result<Vec<(String, Vec<u8>)>, Failure> {
    let mut manifest: Map<_, _> = serde_json::from_slice(&player.files[MANIFEST])
        .map_err(|error| player.refuse(format_args!("{MANIFEST}: {error}")))?;
    manifest.insert("name".into(), pack.name.clone().into());
    manifest.insert("description".into(), blurb(pack).into());
    let manifest = format!("{:#}\n", Value::Object(manifest));

    // A browser keeps the page that it has stored until the worker's own text changes.
    let mut worker = String::from_utf8_lossy(&player.files[WORKER]).into_owned();
    let edition = format!("{:08x}", crc32fast::hash(page.as_bytes()));
    replace_between(&mut worker, "const EDITION = \"", "\"", &edition)
        .ok_or_else(|| player.refuse(format_args!("its {WORKER} is another script")))?;

    player.files.insert(MANIFEST.into(), manifest.into());
    player.files.insert(WORKER.into(), worker.into());
    let page = (PAGE.to_owned(), page.into());
    Ok([page].into_iter().chain(player.files).collect())
}
