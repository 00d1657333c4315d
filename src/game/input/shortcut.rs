//! Every shortcut, its default key, and the player's own choices.

use bevy::prelude::*;

use super::Chord;
use crate::game::profile::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bindings>().init_resource::<Scope>();
    app.add_systems(PreUpdate, rebind.run_if(resource_changed::<Preferences>));
}

/// Where a shortcut works. As a resource it is where the player is, which each screen sets on entry.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// Everywhere, under dialogs too.
    #[default]
    Anywhere,
    /// Wherever there is a board to work on.
    Board,
    /// In a level and in the sandbox.
    Play,
    /// In the editor.
    Editor,
}

impl Scope {
    /// Whether a shortcut with this scope works in `place`.
    pub fn covers(self, place: Self) -> bool {
        self == place || self == Self::Anywhere || (self == Self::Board && place != Self::Anywhere)
    }
}

macro_rules! shortcuts {
    ($($name:ident: $key:literal, $scope:ident, $what:literal;)*) => {
        /// A request that has a key, and often a button as well.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Shortcut {
            $(#[doc = $what] $name,)*
        }

        impl Shortcut {
            /// Every shortcut.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// The name under which a rebinding is saved.
            pub fn id(self) -> &'static str {
                match self { $(Self::$name => stringify!($name),)* }
            }

            /// What it does, in a few words.
            pub fn description(self) -> &'static str {
                match self { $(Self::$name => $what,)* }
            }

            /// Where it works.
            pub fn scope(self) -> Scope {
                match self { $(Self::$name => Scope::$scope,)* }
            }

            /// The key it has until the player chooses another.
            pub fn default_chord(self) -> Chord {
                Chord::named(match self { $(Self::$name => $key,)* })
            }
        }
    };
}

shortcuts! {
    Back: "Esc", Anywhere, "Back, or the menu";
    Rules: "F1", Anywhere, "The rules";
    Rotate: "R", Board, "Rotate a heater";
    Remove: "X", Board, "Take back";
    Undo: "Z", Board, "Undo";
    Redo: "Shift+Z", Board, "Redo";
    Run: "Space", Board, "Run or pause";
    ZoomIn: "PageUp", Board, "Zoom in";
    ZoomOut: "PageDown", Board, "Zoom out";
    ZoomToFit: "F", Board, "Fit the board";
    Edit: "E", Play, "Back to placing";
    NextHeater: "Q", Play, "Choose another heater";
    Clear: "C", Play, "Take all back";
    Hint: "H", Play, "Hint";
    Next: "N", Play, "Go on after a win";
    Faster: "+", Play, "Faster";
    Slower: "-", Play, "Slower";
    TickBack: ",", Play, "Back a tick";
    TickForward: ".", Play, "On a tick";
    PhaseBack: "J", Play, "Back a phase";
    PhaseForward: "K", Play, "On a phase";
    ToStart: "Home", Play, "To the start";
    ToEnd: "End", Play, "To the end";
    SaveGif: "G", Play, "Save the run as a GIF";
    KeepDecoy: "D", Play, "Keep a playtest as the decoy";
    Playtest: "P", Board, "Playtest, or back to the editor";
    CopyCode: "Ctrl+C", Board, "Copy the share code";
    PasteCode: "Ctrl+V", Anywhere, "Paste a share code";
    Save: "Ctrl+S", Editor, "Save";
    SaveAs: "Ctrl+Shift+S", Editor, "Save under another name";
    NextGoal: "G", Editor, "Paint another goal";
    NextPage: "T", Editor, "Turn the side panel's page";
    ShowTicks: "M", Editor, "Map the best ticks";
    ShowBest: "B", Editor, "Show the best win";
}

/// The key of every shortcut.
#[derive(Resource, Default)]
pub struct Bindings(Vec<(Shortcut, Chord)>);

impl Bindings {
    /// The key of `shortcut`.
    pub fn chord(&self, shortcut: Shortcut) -> Chord {
        let bound = self.0.iter().find(|(other, _)| *other == shortcut);
        bound.map_or_else(|| shortcut.default_chord(), |(_, chord)| chord.clone())
    }

    /// What `chord` does in `place`. Unless the player has used them, a few keys work by habit.
    pub fn find(&self, chord: &Chord, place: Scope) -> Option<Shortcut> {
        let habit = match chord.to_string().as_str() {
            "Delete" | "Backspace" => Some(Shortcut::Remove),
            "Ctrl+Z" => Some(Shortcut::Undo),
            "Ctrl+Shift+Z" | "Ctrl+Y" => Some(Shortcut::Redo),
            _ => None,
        };
        let bound = self
            .0
            .iter()
            .filter(|(_, other)| other == chord)
            .map(|(shortcut, _)| *shortcut);
        bound
            .chain(habit)
            .find(|shortcut| shortcut.scope().covers(place))
    }
}

fn rebind(preferences: Res<Preferences>, mut bindings: ResMut<Bindings>) {
    let chosen = |shortcut: Shortcut| {
        preferences
            .keys
            .get(shortcut.id())
            .map(|name| Chord::named(name))
    };
    let bind = |&shortcut: &Shortcut| {
        (
            shortcut,
            chosen(shortcut).unwrap_or(shortcut.default_chord()),
        )
    };
    bindings.0 = Shortcut::ALL.iter().map(bind).collect();
}
