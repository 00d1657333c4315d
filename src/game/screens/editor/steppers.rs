//! Changing a goal's or a thermostat's numbers where it stands: by its steppers, the wheel or keys.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::document::{Document, Run, is_editing};
use super::number::Number;
use super::tools::{Brush, Toolbox};
use crate::game::board::{Cursor, Mark, Marks, View};
use crate::game::core::{
    Asked, Gesture, Intent, Modal, Screen, Shortcut, StagePointer, Step, reset,
};
use crate::game::ui::theme;
use crate::rules::{Degrees, Facing, Pos, Tile};

/// How far Shift and an arrow move a number.
const LEAP: Degrees = 5;

pub(super) fn plugin(app: &mut App) {
    let free = is_editing.and_then(resource_equals(Modal(false)));
    // What the steppers take must reach neither the cursor, the zoom nor the pen.
    let steer = steer.run_if(free).after(Step::Input).before(Step::Steer);
    app.init_resource::<Steppers>();
    app.add_systems(
        Update,
        (steer, follow.run_if(is_editing).in_set(Step::Show)),
    );
    app.add_systems(OnExit(Screen::Editor), reset::<Steppers>);
}

#[derive(Resource, Default)]
pub struct Steppers {
    /// The cell whose steppers are open, and the number that the arrows would change.
    pub open: Option<(Pos, Number)>,
    /// Whether the arrows do that, and leave the cursor where it is.
    pub has_arrows: bool,
    /// The part of a notch that a touchpad has turned so far.
    notches: f32,
    /// The number that the wheel is turning, or none in a zoom. The board may shift beneath the
    /// pointer meanwhile, so this holds until that moves.
    wheeled: Option<Option<(Pos, Number)>>,
}

#[derive(SystemParam)]
struct Stepping<'w> {
    steppers: ResMut<'w, Steppers>,
    document: ResMut<'w, Document>,
    toolbox: ResMut<'w, Toolbox>,
    view: ResMut<'w, View>,
    cursor: Res<'w, Cursor>,
    focus: Res<'w, InputFocus>,
}

fn steer(mut asked: ResMut<Asked>, mut stepping: Stepping) {
    let is_taken = match asked.0 {
        Some(Intent::Pointer(pointer)) => stepping.by_pointer(pointer),
        Some(Intent::Arrow(way)) => stepping.by_arrow(way, 1),
        Some(Intent::ShiftArrow(way)) => stepping.by_arrow(way, LEAP),
        Some(Intent::Confirm) => stepping.by_enter(),
        Some(Intent::Shortcut(Shortcut::RaiseMin)) => stepping.by_key(0, 1),
        Some(Intent::Shortcut(Shortcut::LowerMin)) => stepping.by_key(0, -1),
        Some(Intent::Shortcut(Shortcut::RaiseMax)) => stepping.by_key(1, 1),
        Some(Intent::Shortcut(Shortcut::LowerMax)) => stepping.by_key(1, -1),
        Some(Intent::Shortcut(Shortcut::Back)) => stepping.close(),
        _ => None,
    };
    if is_taken.is_some() {
        asked.0 = None;
    }
}

/// Each of these gives `Some` if it has taken the input for itself.
impl Stepping<'_> {
    fn by_pointer(&mut self, pointer: StagePointer) -> Option<()> {
        let cell = self.view.cell_at(pointer.at);
        let wheeled = self.steppers.wheeled.take();
        match pointer.gesture {
            Gesture::Wheel(notches) => {
                let stands = |&(pos, number): &(Pos, Number)| self.tile(pos) == number.tile();
                let meant = wheeled.unwrap_or_else(|| self.under_wheel(pointer.at));
                let meant = meant.filter(stands);
                self.steppers.wheeled = Some(meant);
                return self.by_wheel(meant?, notches);
            }
            Gesture::Press(MouseButton::Left) => {
                self.close();
                self.take_up(cell?);
            }
            Gesture::Release(MouseButton::Left) => self.open_in_hand(cell?)?,
            _ => {}
        }
        None
    }

    /// On a goal with both numbers, each half of the cell has one, as its tag does.
    fn under_wheel(&self, at: Vec2) -> Option<(Pos, Number)> {
        let pos = self.view.cell_at(at).filter(|_| self.view.is_detailed())?;
        let (draft, tile) = (self.document.draft(), self.tile(pos));
        let [_, upper] = Number::of(tile)?;
        match at.x > self.view.bounds(pos).center().x {
            true if upper.value(draft).is_some() => Some((pos, upper)),
            _ => Some((pos, Number::foremost(tile, draft)?)),
        }
    }

    /// Systems differ in how much a notch reports, so no turn counts for more than a degree.
    fn by_wheel(&mut self, (pos, number): (Pos, Number), notches: f32) -> Option<()> {
        let turned = self.steppers.notches + notches.clamp(-1.0, 1.0);
        self.steppers.notches = turned.fract();
        self.steppers.has_arrows = true;
        self.step(pos, number, turned as Degrees)
    }

    fn by_arrow(&mut self, way: Facing, by: Degrees) -> Option<()> {
        let (pos, number) = self.steppers.open.filter(|_| self.steppers.has_arrows)?;
        let all = Number::all(self.document.draft());
        let onwards = match way {
            Facing::Up => return self.step(pos, number, by),
            Facing::Down => return self.step(pos, number, -by),
            Facing::Right => 1,
            Facing::Left => all.len().saturating_sub(1),
        };
        let next = all[(all.iter().position(|&it| it == number)? + onwards) % all.len()];
        let pos = cell_of(next, pos, &self.document)?;
        self.steppers.open = Some((pos, next));
        self.view.reveal(pos);
        Some(())
    }

    fn by_enter(&mut self) -> Option<()> {
        if self.steppers.has_arrows {
            return self.close();
        }
        let pos = self.cursor.cell?;
        self.take_up(pos);
        self.open_in_hand(pos)
    }

    /// A key means what the cursor is on, and a stepper the cell that it belongs to.
    fn by_key(&mut self, end: usize, by: Degrees) -> Option<()> {
        let pointed = self.cursor.cell.filter(|_| self.focus.get().is_none());
        let open = self.steppers.open.map(|(pos, _)| pos);
        let numbers = |pos| Some((pos, Number::of(self.tile(pos))?));
        let (pos, numbers) = [pointed, open].into_iter().flatten().find_map(numbers)?;
        self.step(pos, numbers[end], by)
    }

    fn step(&mut self, pos: Pos, number: Number, by: Degrees) -> Option<()> {
        if by != 0 {
            let edit = number.stepped(by, self.document.draft());
            self.document.go_on(Run::Stepping(number), edit);
        }
        self.steppers.open = Some((pos, number));
        Some(())
    }

    /// The goal tool takes up the goal on `pos` and does not paint over it, unless the one in hand
    /// is on no cell yet. So does the thermostat tool.
    fn take_up(&mut self, pos: Pos) {
        let (tile, board) = (self.tile(pos), &self.document.draft().board);
        let stands = |held: Tile| board.tiles().any(|it| it.1 == held);
        let toolbox = &mut *self.toolbox;
        if let (Brush::Goal, Tile::Goal(letter)) = (toolbox.brush, tile)
            && stands(Tile::Goal(toolbox.letter))
        {
            toolbox.letter = letter;
        } else if let (Brush::Thermostat, Tile::Thermostat(digit)) = (toolbox.brush, tile)
            && stands(Tile::Thermostat(toolbox.digit))
        {
            toolbox.digit = digit;
        }
    }

    fn open_in_hand(&mut self, pos: Pos) -> Option<()> {
        let tile = self.toolbox.tile().filter(|&it| it == self.tile(pos))?;
        self.steppers.open = Some((pos, Number::foremost(tile, self.document.draft())?));
        self.steppers.has_arrows = true;
        Some(())
    }

    fn close(&mut self) -> Option<()> {
        self.steppers.has_arrows = false;
        self.steppers.open.take().map(|_| ())
    }

    fn tile(&self, pos: Pos) -> Tile {
        self.document.draft().board.tile(pos)
    }
}

/// A cell that has `number`: `pos`, if that does.
fn cell_of(number: Number, pos: Pos, document: &Document) -> Option<Pos> {
    let board = &document.draft().board;
    let mut cells = [pos].into_iter().chain(board.size().cells());
    cells.find(|&pos| board.tile(pos) == number.tile())
}

/// The steppers keep to their goal when it moves, and close when it goes or the tool changes.
fn follow(
    mut steppers: ResMut<Steppers>,
    document: Res<Document>,
    toolbox: Res<Toolbox>,
    mut marks: ResMut<Marks>,
    mut held: Local<Option<(Brush, Option<Tile>)>>,
) {
    let now = (toolbox.brush, toolbox.tile());
    let is_same_tool = held.replace(now).is_none_or(|before| before == now);
    let open = steppers.open;
    let open = open.filter(|(_, number)| is_same_tool || now.1 == Some(number.tile()));
    steppers.open = open.and_then(|(pos, it)| Some((cell_of(it, pos, &document)?, it)));
    match steppers.open {
        Some((pos, _)) => marks.add(Mark::Outline(pos, theme::ACCENT)),
        None => steppers.has_arrows = false,
    }
}
