//! The level's name, what is said under it, its stars, and the ways out.

use bevy::prelude::*;

use crate::game::core::Shortcut;
use crate::game::input::Bindings;
use crate::game::screens::play::session::{Origin, Session};
use crate::game::ui::widgets::{cut_to_fit, key_icon, shortened, stars};
use crate::game::ui::{Element, Icon, column, row, text, theme};
use crate::level::limits;
use crate::picture::font;
use crate::store::Stars;

fn title(session: &Session) -> String {
    match &session.origin {
        Origin::Pack(level) => level.title(),
        Origin::Daily(day) => day.written("%a %-d %B"),
        _ => session.level.draft().name.clone(),
    }
}

/// The name at `size`, or smaller and cut short if it would be wider than `room`.
pub fn name(session: &Session, size: f32, room: f32) -> Element {
    fitted(&title(session), size, room)
}

/// The same on a phone, where the level's number goes with its stars to a second line.
pub fn name_over_stars(session: &Session, size: f32, room: f32) -> Element {
    let (title, own) = (title(session), &session.level.draft().name);
    let number = title
        .strip_suffix(own)
        .map(|it| it.trim_end_matches([' ', '·']));
    let number = number.filter(|it| !it.is_empty() && !own.is_empty());
    let name = if number.is_some() { own } else { &title };
    let number = number.map(|it| text(it, theme::SMALL).bold().muted().one_line());
    let under = row().gap(6.0).child(number).child(earned(session, 15.0));
    column().grow().children([fitted(name, size, room), under])
}

fn fitted(name: &str, size: f32, room: f32) -> Element {
    let width = font::width(&shortened(name, limits::NAME_CHARS));
    let sizes = [size, theme::HEADLINE, theme::LARGE, theme::BODY].map(|it| it.min(size));
    let size = (sizes.into_iter().find(|&size| width * size <= room)).unwrap_or(theme::DETAIL);
    text(cut_to_fit(name, size, room), size).bold().one_line()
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
