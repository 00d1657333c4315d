//! The level's name, what is said under it, its stars, and the ways out.

use bevy::prelude::*;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::campaign::Campaign;
use crate::game::core::Shortcut;
use crate::game::input::Bindings;
use crate::game::screens::play::session::{Origin, Session};
use crate::game::ui::widgets::{key_icon, shortened, stars};
use crate::game::ui::{Element, Icon, column, text, theme};
use crate::store::Stars;

/// The name at `size`, or smaller and cut short if it would be wider than `room`.
pub fn name(session: &Session, size: f32, room: f32) -> Element {
    // A character that takes one column in a terminal is about this share of its size wide.
    const COLUMN: f32 = 0.56;
    let name = match session.origin {
        Origin::Campaign(index) => Campaign::built_in().title(index),
        Origin::Daily(day) => day.written("%a %-d %B"),
        _ => session.level.draft().name.clone(),
    };
    let columns = |size: f32| (room / (COLUMN * size)) as usize;
    let mut sizes = [theme::HEADLINE, theme::LARGE]
        .into_iter()
        .map(|it| it.min(size));
    let fits = |&size: &f32| name.width() <= columns(size);
    let size = Some(size)
        .filter(fits)
        .or(sizes.find(fits))
        .unwrap_or(theme::DETAIL);
    let mut used = 0;
    let kept = name.chars().take(200).take_while(|letter| {
        used += letter.width().unwrap_or(1);
        used <= columns(size)
    });
    text(shortened(&name, kept.count()), size).bold().one_line()
}

pub fn brief(session: &Session, size: f32) -> Element {
    text(shortened(&session.level.draft().brief, usize::MAX), size).ink(theme::FROST)
}

/// The stars of the best win, on a level that has any to give.
pub fn earned(session: &Session, side: f32) -> Option<Element> {
    let par = session.level.par()?;
    Some(stars(session.best.map(|best| Stars::of(best, par)), side))
}

/// Par and the deadline, and any hold.
pub fn terms(session: &Session) -> Element {
    let (puzzle, par) = (session.puzzle(), session.level.par());
    let par = par.map_or("No par".into(), |par| format!("Par {}", par.ticks));
    let small = |words| text(words, theme::SMALL).bold().muted().one_line();
    column()
        .child(text(par, theme::BODY).bold().one_line())
        .child(small(format!("Deadline {}", puzzle.deadline())))
        .child((puzzle.hold() > 1).then(|| small(format!("Hold {}", puzzle.hold()))))
}

pub fn menu(session: &Session, keys: &Bindings) -> Element {
    match session.origin == Origin::Playtest {
        true => key_icon(Icon::Back, "Back", Shortcut::Back, keys),
        false => key_icon(Icon::Menu, "Menu", Shortcut::Back, keys),
    }
}
