//! The words and pictures of generated levels.

use crate::level::Picture;

/// Something that stands on a goal cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Thing {
    pub picture: Picture,
    pub noun: &'static str,
}

/// A kind of place, and what is found there.
#[derive(Debug)]
pub(super) struct Theme {
    pub places: [&'static str; 4],
    pub warm: [Thing; 4],
    pub cold: Thing,
}

const fn thing(picture: Picture, noun: &'static str) -> Thing {
    Thing { picture, noun }
}

const FERN: Thing = thing(Picture::Fern, "the fern");
const CAT: Thing = thing(Picture::Cat, "the cat");
const ORCHID: Thing = thing(Picture::Orchid, "the orchid");
const LEMON: Thing = thing(Picture::Lemon, "the lemon tree");
const SEEDLING: Thing = thing(Picture::Seedling, "the seedling");
const BREAD: Thing = thing(Picture::Bread, "the bread");
const EGG: Thing = thing(Picture::Egg, "the egg");
const KETTLE: Thing = thing(Picture::Kettle, "the kettle");

pub(super) const THEMES: [Theme; 4] = [
    Theme {
        places: ["Greenhouse", "Orangery", "Conservatory", "Palm House"],
        warm: [FERN, ORCHID, LEMON, SEEDLING],
        cold: thing(Picture::Ice, "the ice"),
    },
    Theme {
        places: ["Kitchen", "Bakehouse", "Scullery", "Tea Room"],
        warm: [BREAD, KETTLE, EGG, CAT],
        cold: thing(Picture::Sorbet, "the sorbet"),
    },
    Theme {
        places: ["Parlour", "Library", "Attic", "Gallery"],
        warm: [CAT, FERN, KETTLE, ORCHID],
        cold: thing(Picture::Candle, "the candle"),
    },
    Theme {
        places: ["Barn", "Potting Shed", "Boathouse", "Hayloft"],
        warm: [EGG, SEEDLING, CAT, LEMON],
        cold: thing(Picture::Snowman, "the snowman"),
    },
];

/// The things' nouns as a phrase, such as "the cat, the fern and the egg".
pub(super) fn listed(things: &[Thing]) -> String {
    let nouns: Vec<_> = things.iter().map(|thing| thing.noun).collect();
    match nouns.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => nouns.concat(),
    }
}
