//! Every way in which a draft can change.

use super::resizing::resize;
use crate::game::shared::choosers::FIRST_SETTING;
use crate::level::patch::Symmetry;
use crate::level::{Draft, GoalSpec, Picture, Theme, limits};
use crate::rules::{
    Band, Border, Degrees, Digit, Edge, Facing, Kind, Letter, Piece, Placement, Pos, Power,
    Setting, Tile,
};

/// What a new goal asks for until the designer says otherwise.
const FIRST_BAND: Band = Band { min: 20, max: None };

/// A change to a draft.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Makes these cells this tile. A letter or a digit gets an entry if it has none.
    Paint(Vec<Pos>, Tile),
    /// Draws this on these edges, or erases what is there.
    Borders(Vec<Edge>, Option<Border>),
    /// Builds this heater or cooler in, in place of whatever is on its cell.
    Build(Piece),
    /// Takes out the heater or cooler on this cell.
    Unbuild(Pos),
    /// Moves this side outwards by so many cells, as far as the limits allow.
    Resize(Facing, i32),
    /// Mirrors or turns the whole room.
    Turn(Symmetry),
    Name(String),
    Brief(String),
    Hint(String),
    Theme(Theme),
    Deadline(u32),
    Hold(u32),
    /// Offers the player one more piece.
    Offer(Kind),
    /// Offers one fewer.
    Withdraw(Kind),
    /// Gives the letter an entry, if it has none.
    AddGoal(Letter),
    /// Removes the letter's entry and its cells.
    RemoveGoal(Letter),
    Min(Letter, Degrees),
    Max(Letter, Option<Degrees>),
    /// Sets both at once, and gives the letter an entry if it has none.
    Range(Letter, Band),
    Picture(Letter, Picture),
    /// Gives the digit an entry, if it has none.
    AddThermostat(Digit),
    /// Removes the digit's entry, its cell and its doors.
    RemoveThermostat(Digit),
    Setting(Digit, Setting),
    Solution(Option<Placement>),
    Decoy(Option<Placement>),
    /// Puts a whole other draft in its place.
    Replace(Box<Draft>),
}

impl Edit {
    pub fn apply(self, draft: &mut Draft) {
        match self {
            Self::Paint(cells, tile) => cells.into_iter().for_each(|pos| paint(draft, pos, tile)),
            Self::Borders(edges, border) => {
                for edge in edges {
                    draft.board.set_border(edge, border);
                    if let Some(Border::Door(digit)) = border {
                        Self::AddThermostat(digit).apply(draft);
                    }
                }
            }
            Self::Build(piece) => build(draft, piece),
            Self::Unbuild(pos) => match draft.board.fixed_heater(pos) {
                Some(_) => draft.board.set_tile(pos, Tile::Floor),
                None => draft.fixed.retain(|piece| piece.place().0 != pos),
            },
            Self::Resize(side, by) => resize(draft, side, by),
            Self::Turn(symmetry) => symmetry.apply(draft),
            Self::Name(name) => draft.name = name,
            Self::Brief(brief) => draft.brief = brief,
            Self::Hint(hint) => draft.hint = hint,
            // Naming the default would cost the level its `WF1` code.
            Self::Theme(theme) => draft.theme = (theme != Theme::default()).then_some(theme),
            Self::Deadline(deadline) => draft.deadline = deadline,
            Self::Hold(hold) => draft.hold = hold,
            Self::Offer(_) if draft.pieces_offered() >= limits::HEATERS => {}
            Self::Offer(Kind::Heater(power)) => draft.heaters.push(power),
            Self::Offer(Kind::Cooler(power)) => draft.coolers.push(power),
            Self::Offer(Kind::Screen) => draft.screens += 1,
            Self::Withdraw(Kind::Heater(power)) => withdraw(&mut draft.heaters, power),
            Self::Withdraw(Kind::Cooler(power)) => withdraw(&mut draft.coolers, power),
            Self::Withdraw(Kind::Screen) => draft.screens = draft.screens.saturating_sub(1),
            Self::AddGoal(letter) => _ = goal(draft, letter),
            Self::RemoveGoal(letter) => {
                draft.goals.remove(&letter);
                clear(draft, Tile::Goal(letter));
            }
            Self::Min(letter, min) => goal(draft, letter).band.min = min,
            Self::Max(letter, max) => goal(draft, letter).band.max = max,
            Self::Range(letter, band) => goal(draft, letter).band = band,
            Self::Picture(letter, picture) => goal(draft, letter).picture = Some(picture),
            Self::AddThermostat(digit) => {
                _ = draft.thermostats.entry(digit).or_insert(FIRST_SETTING)
            }
            Self::RemoveThermostat(digit) => {
                draft.thermostats.remove(&digit);
                clear(draft, Tile::Thermostat(digit));
                let doors = draft.board.doors().filter(|door| door.1 == digit);
                Self::Borders(doors.map(|door| door.0).collect(), None).apply(draft);
            }
            Self::Setting(digit, setting) => _ = draft.thermostats.insert(digit, setting),
            Self::Solution(solution) => draft.set_solution(solution.as_ref()),
            Self::Decoy(decoy) => draft.set_decoy(decoy.as_ref()),
            Self::Replace(other) => *draft = *other,
        }
    }
}

fn goal(draft: &mut Draft, letter: Letter) -> &mut GoalSpec {
    let first = GoalSpec::new(FIRST_BAND);
    draft.goals.entry(letter).or_insert(first)
}

fn withdraw(powers: &mut Vec<Power>, power: Power) {
    if let Some(index) = powers.iter().rposition(|&it| it == power) {
        powers.remove(index);
    }
}

fn paint(draft: &mut Draft, pos: Pos, tile: Tile) {
    match tile {
        Tile::Goal(letter) => _ = goal(draft, letter),
        // A digit stands on one cell only, so painting it moves it.
        Tile::Thermostat(digit) => {
            clear(draft, tile);
            Edit::AddThermostat(digit).apply(draft);
        }
        Tile::Floor | Tile::Socket | Tile::Reserved | Tile::Solid | Tile::Fixed(_) => {}
    }
    if tile != Tile::Reserved {
        Edit::Unbuild(pos).apply(draft);
    }
    draft.board.set_tile(pos, tile);
}

/// A classic heater on plain floor is a mark on the map, so that its level keeps a `WF1` code.
fn build(draft: &mut Draft, piece: Piece) {
    let (pos, facing) = piece.place();
    Edit::Unbuild(pos).apply(draft);
    let on_rug = draft.board.tile(pos) == Tile::Reserved;
    if piece.kind() == Kind::Heater(Power::CLASSIC) && !on_rug {
        return draft.board.set_tile(pos, Tile::Fixed(facing));
    } else if !on_rug {
        draft.board.set_tile(pos, Tile::Floor);
    }
    draft.fixed.push(piece);
}

/// Makes plain floor of every cell that is `tile`.
fn clear(draft: &mut Draft, tile: Tile) {
    for pos in draft.board.size().cells() {
        if draft.board.tile(pos) == tile {
            draft.board.set_tile(pos, Tile::Floor);
        }
    }
}
