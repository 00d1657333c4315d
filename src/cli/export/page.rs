//! The player's page, made a pack's own.

use super::player::{Player, SLOT};
use crate::cli::status::Failure;
use crate::pack::Pack;

/// The page with the pack's code in it, and its words in place of the game's.
pub fn of_pack(player: &Player, pack: &Pack, code: &str) -> Result<String, Failure> {
    let (mut page, name) = (player.page.clone(), escaped(&pack.name));
    for (before, after, words) in [
        (SLOT, "\"", code),
        ("<title>", "</title>", &name),
        ("<h1>", "</h1>", &name),
        ("<canvas id=\"game\" aria-label=\"", "\"", &name),
        (
            "<meta name=\"description\" content=\"",
            "\"",
            &escaped(blurb(pack)),
        ),
    ] {
        let lack = || player.refuse(format_args!("its index.html has no {before}"));
        replace_between(&mut page, before, after, words).ok_or_else(lack)?;
    }
    Ok(page)
}

pub fn blurb(pack: &Pack) -> &str {
    match &*pack.blurb {
        "" => "A heat-flow puzzle game, made with Warmfront.",
        blurb => blurb,
    }
}

/// Puts `new` between the first `before` in `text` and the `after` that follows it.
pub fn replace_between(text: &mut String, before: &str, after: &str, new: &str) -> Option<()> {
    let start = text.find(before)? + before.len();
    let end = start + text[start..].find(after)?;
    text.replace_range(start..end, new);
    Some(())
}

/// `words` as they must be written to stay text, in an element or in an attribute.
pub fn escaped(words: &str) -> String {
    let mut text = String::new();
    for character in words.chars() {
        match character {
            '&' | '<' | '>' | '"' | '\'' | '\u{2028}' | '\u{2029}' => {
                text += &format!("&#{};", u32::from(character))
            }
            _ if character.is_control() && character != '\n' => text.push(' '),
            _ => text.push(character),
        }
    }
    text
}
