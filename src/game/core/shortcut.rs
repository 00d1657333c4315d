//! Every shortcut, with its default key.

use super::screen::Scope;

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
            pub fn default_key(self) -> &'static str {
                match self { $(Self::$name => $key,)* }
            }
        }
    };
}

shortcuts! {
    Back: "Esc", Anywhere, "Back, or the menu";
    Rules: "F1", Anywhere, "The rules";
    Rotate: "R", Board, "Turn a piece";
    Move: "V", Board, "Pick a piece up, or put it down";
    Remove: "X", Board, "Take back";
    Undo: "Z", Board, "Undo";
    Redo: "Shift+Z", Board, "Redo";
    Run: "Space", Board, "Run or pause";
    ZoomIn: "PageUp", Board, "Zoom in";
    ZoomOut: "PageDown", Board, "Zoom out";
    ZoomToFit: "F", Board, "Fit the board";
    Edit: "E", Play, "Back to placing";
    NextHeater: "Q", Play, "Choose another piece";
    Clear: "C", Play, "Take all back";
    Hint: "H", Play, "Hint";
    Attempts: "A", Play, "Earlier attempts";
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
    CopyCode: "Ctrl+C", Board, "Copy the code, or a selection";
    PasteCode: "Ctrl+V", Anywhere, "Paste a share code";
    Save: "Ctrl+S", Editor, "Save";
    SaveAs: "Ctrl+Shift+S", Editor, "Save under another name";
    NextGoal: "G", Editor, "Paint another goal";
    NextThermostat: "U", Editor, "Place another thermostat";
    NextPower: "Q", Editor, "Build in another power";
    DrawRails: "L", Editor, "Draw rails";
    AddIce: "I", Editor, "Paint new ice";
    RaiseMin: "+", Editor, "Raise a minimum or a setting";
    LowerMin: "-", Editor, "Lower a minimum or a setting";
    RaiseMax: ".", Editor, "Raise a maximum";
    LowerMax: ",", Editor, "Lower a maximum";
    Select: "S", Editor, "Select";
    SelectAll: "Ctrl+A", Editor, "Select the whole room";
    Cut: "Ctrl+X", Editor, "Cut the selection";
    Fill: "Shift+F", Editor, "Fill the selection";
    Mirror: "H", Editor, "Mirror left and right";
    Flip: "Shift+H", Editor, "Flip top and bottom";
    NextPage: "T", Editor, "Turn the side panel's page";
    ShowTicks: "M", Board, "Map the best ticks";
    Tune: "Shift+T", Editor, "Tune the numbers";
    ShowBest: "B", Editor, "Show the best win";
}

impl Shortcut {
    /// Whether holding its key or its button asks for it again and again.
    pub fn repeats(self) -> bool {
        use Shortcut::*;
        matches!(
            self,
            Undo | Redo
                | ZoomIn
                | ZoomOut
                | Faster
                | Slower
                | TickBack
                | TickForward
                | PhaseBack
                | PhaseForward
                | RaiseMin
                | LowerMin
                | RaiseMax
                | LowerMax
        )
    }
}
