//! The system's fonts, which Bevy falls back on where ours has no glyph.

use std::ffi::OsString;
use std::{env, fs, io, process};

use bevy::text::FontCx;

use crate::picture::font;

/// The variable that names fontconfig's settings.
const SETTINGS: &str = "FONTCONFIG_FILE";

/// Bevy's store of fonts, which has to be in the app before Bevy's plugins make their own.
pub fn system_fonts() -> Option<FontCx> {
    let mut fonts =
        font::unless_fontless(FontCx::default).or_else(|| with_a_font_lent().ok()?)?;
    font::prefer_plain_faces(&mut fonts.collection);
    Some(fonts)
}

/// Bevy has no way to make its store without asking fontconfig, and cannot take "none" for an
/// answer. So for that moment fontconfig is pointed at a folder that holds our own font.
fn with_a_font_lent() -> io::Result<Option<FontCx>> {
    let folder = env::temp_dir().join(format!("warmfront-font-{}", process::id()));
    fs::create_dir(&folder)?;
    let (settings, place) = (folder.join("fonts.conf"), folder.display());
    let xml = format!("<fontconfig><dir>{place}</dir><cachedir>{place}</cachedir></fontconfig>");
    let written = fs::write(&settings, xml).and(fs::write(folder.join("lent.otf"), font::REGULAR));
    let usual = env::var_os(SETTINGS);
    name_settings(Some(settings.into()));
    let fonts = written.map(|()| font::unless_fontless(FontCx::default));
    name_settings(usual);
    // A folder left among the temporary files is no reason not to play.
    let _ = fs::remove_dir_all(&folder);
    fonts
}

#[allow(
    unsafe_code,
    reason = "fontconfig can be told of a file in no other way"
)]
fn name_settings(file: Option<OsString>) {
    // SAFETY: Rust's own reads of the environment take the same lock as these, and no C library
    // has a thread before the engine starts.
    match file {
        Some(file) => unsafe { env::set_var(SETTINGS, file) },
        None => unsafe { env::remove_var(SETTINGS) },
    }
}
