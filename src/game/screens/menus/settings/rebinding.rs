//! Which keys a shortcut may have, and what becomes of the one that had the key before.

use crate::game::core::{Scope, Shortcut};
use crate::game::input::{Bindings, Chord};

/// Why a shortcut cannot have a key.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("{0} is kept for {1}.")]
    Reserved(Chord, &'static str),
    #[error("{chord} is the key for “{}”, which cannot take {old} in exchange.", .owner.description())]
    Taken {
        chord: Chord,
        owner: Shortcut,
        old: Chord,
    },
}

/// The shortcuts that must take `shortcut`'s old key if it is to have `chord`.
pub fn displaced(
    bindings: &Bindings,
    shortcut: Shortcut,
    chord: &Chord,
) -> Result<Vec<Shortcut>, Refusal> {
    if let Some(purpose) = reserved(shortcut, chord) {
        return Err(Refusal::Reserved(chord.clone(), purpose));
    }
    let old = bindings.chord(shortcut);
    let owners: Vec<Shortcut> = rivals(bindings, shortcut, chord).collect();
    let stuck = |&&owner: &&Shortcut| {
        reserved(owner, &old).is_some() || rivals(bindings, owner, &old).any(|it| it != shortcut)
    };
    match owners.iter().find(stuck) {
        Some(&owner) => Err(Refusal::Taken {
            chord: chord.clone(),
            owner,
            old,
        }),
        None => Ok(owners),
    }
}

/// The other shortcuts that have `chord` somewhere that `shortcut` works.
fn rivals(
    bindings: &Bindings,
    shortcut: Shortcut,
    chord: &Chord,
) -> impl Iterator<Item = Shortcut> {
    Shortcut::ALL.iter().copied().filter(move |&other| {
        let (ours, theirs) = (shortcut.scope(), other.scope());
        other != shortcut
            && bindings.chord(other) == *chord
            && (ours.covers(theirs) || theirs.covers(ours))
    })
}

/// What `chord` is needed for, if that keeps it from `shortcut`.
fn reserved(shortcut: Shortcut, chord: &Chord) -> Option<&'static str> {
    match chord.key() {
        "Tab" | "↑" | "→" | "↓" | "←" => Some("moving about"),
        "Enter" => Some("pressing buttons"),
        "Space" if shortcut.scope() == Scope::Anywhere => Some("pressing buttons in menus"),
        "Esc" if shortcut != Shortcut::Back => Some("going back"),
        key if key.parse::<u8>().is_ok() => Some("choosing a heater's power"),
        _ => None,
    }
}
