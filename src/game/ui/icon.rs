//! The white line drawings on buttons, from `assets/art/icons`.

use super::drawing::Drawing;

macro_rules! icons {
    ($($name:ident: $file:literal,)*) => {
        /// A small white picture, for [`icon`](super::icon) to show and `ink` to tint.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Icon {
            $($name,)*
        }

        impl From<Icon> for Drawing {
            fn from(icon: Icon) -> Self {
                match icon {
                    $(Icon::$name => Self::new(
                        concat!("icons/", $file),
                        include_str!(concat!("../../../assets/art/icons/", $file, ".svg")),
                    ),)*
                }
            }
        }
    };
}

icons! {
    Attempts: "attempts",
    Back: "back",
    Calendar: "calendar",
    Chart: "chart",
    Close: "close",
    Copy: "copy",
    Cut: "cut",
    Down: "down",
    Edit: "edit",
    Endless: "endless",
    Fit: "fit",
    Flame: "flame",
    Flip: "flip",
    Heart: "heart",
    Hint: "hint",
    House: "house",
    Left: "left",
    Lock: "lock",
    Menu: "menu",
    Minus: "minus",
    Mirror: "mirror",
    Paste: "paste",
    Pause: "pause",
    Play: "play",
    Plus: "plus",
    Quit: "quit",
    Redo: "redo",
    Replay: "replay",
    Right: "right",
    Rotate: "rotate",
    Rules: "rules",
    Save: "save",
    Select: "select",
    Settings: "settings",
    Share: "share",
    StepBack: "step_back",
    StepOn: "step_on",
    TakeBack: "take_back",
    Undo: "undo",
    Up: "up",
}
