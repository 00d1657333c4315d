//! The rules in words.

use super::examples;
use super::slide::Slide;

/// One page of the rules.
pub struct Topic {
    pub name: &'static str,
    /// The part of the game that it governs.
    pub when: &'static str,
    pub headline: &'static str,
    pub words: &'static [&'static str],
    pub example: fn() -> Vec<Slide>,
}

pub const TOPICS: [Topic; 11] = [
    Topic {
        name: "Spread",
        when: "Each tick · first of four phases",
        headline: "Every heater blows once",
        words: &[
            "Every cell starts at 0°. Each tick then runs four phases: spread, mix, cool and check.",
            "The cell in front of a heater gains the heater's power. From there the wind goes on to the three cells ahead, and is 1 weaker with every step.",
            "One heater warms a cell once a tick at most. Different heaters add up, and none blocks another's wind.",
        ],
        example: examples::spread,
    },
    Topic {
        name: "Walls",
        when: "Each tick · while heat spreads",
        headline: "Walls cast shadows",
        words: &[
            "Wind crosses no wall. A diagonal step goes sideways first, then forward, and needs both of those edges open.",
            "So the wind slips round a wall that stands across its way, and a wall alongside cuts off the whole flank.",
            "A solid cell has walls on all four sides, and stays at 0°.",
        ],
        example: examples::walls,
    },
    Topic {
        name: "Mix",
        when: "Each tick · second of four phases",
        headline: "Heat evens out",
        words: &[
            "Across every open edge, a quarter of the difference moves from the warmer cell to the colder.",
            "The quarter is rounded down, so neighbours less than 4° apart exchange nothing.",
            "Every edge is worked out from the temperatures before mixing, and then all the heat moves at once.",
        ],
        example: examples::mix,
    },
    Topic {
        name: "Cool",
        when: "Each tick · third of four phases",
        headline: "The outer ring is cold",
        words: &[
            "Every cell in the first or last row or column loses 1°, unless it is at 0° already.",
            "A corner loses 1° like the rest, not 2°. Cells further in lose nothing, even beside a wall.",
        ],
        example: examples::cool,
    },
    Topic {
        name: "Check",
        when: "Each tick · last of four phases",
        headline: "Is it over?",
        words: &[
            "The first of these that holds ends the run.",
            "1.  Too warm: some goal is above its maximum.",
            "2.  Won: every goal is at or above its minimum, all at this same tick.",
            "3.  Out of time: this tick is the deadline.",
        ],
        example: examples::check,
    },
    Topic {
        name: "Placing",
        when: "Before the run",
        headline: "Stand your pieces",
        words: &[
            "Place as many of the level's pieces as you like, one to a cell or an edge. Once the run starts, nothing moves.",
            "A level with sockets takes heaters and coolers on those only. Any other takes them on plain floor.",
            "Neither can face a wall, a door, a screen, a solid cell or the edge of the room.",
        ],
        example: examples::placing,
    },
    Topic {
        name: "Score",
        when: "After a win",
        headline: "Sooner is better",
        words: &[
            "Fewer ticks is better, and then fewer pieces. Par is the tick at which the best placement wins.",
            "A win earns one star. Two stars allow a quarter more than par, rounded up, and at least two ticks more. Par earns three.",
            "The laurel is for par with the fewest pieces.",
        ],
        example: examples::score,
    },
    Topic {
        name: "Screens",
        when: "A piece to place",
        headline: "A wall of your own",
        words: &[
            "A screen stands on an edge between two cells, and is a wall for the whole run. It stops wind and mixing alike.",
            "It cannot stand on a door, or in front of a heater or a cooler. A level with rails takes screens on those only.",
        ],
        example: examples::screens,
    },
    Topic {
        name: "Coolers",
        when: "A piece to place",
        headline: "A cone of cold",
        words: &[
            "A cooler stands like a heater and has the same cone, but takes those degrees away.",
            "Coolers blow after all the heaters have. No cell goes below 0°, so cold cannot be saved up.",
        ],
        example: examples::coolers,
    },
    Topic {
        name: "Doors",
        when: "Part of the room",
        headline: "Thermostats work doors",
        words: &[
            "A thermostat is on during a tick if the tick before left its cell at or above its setting. With a latch it stays on for good.",
            "Its wire leads to its doors, which carry its digit. Some open their doors while they are on, and some shut them. A shut door is a wall.",
        ],
        example: examples::thermostats,
    },
    Topic {
        name: "Holding",
        when: "Part of the room",
        headline: "Keep the balance",
        words: &[
            "A thermostat that is wired to the heaters cuts them all while it is on. Coolers go on.",
            "Where a goal wears beads, every minimum must be met for that many ticks in a row. One tick that misses starts the count again.",
        ],
        example: examples::holding,
    },
];
