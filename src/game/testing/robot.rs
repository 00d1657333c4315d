//! The whole game with no display, played through its own inputs. Tests and benchmarks drive it.

use std::time::{Duration, Instant};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::input_focus::InputFocus;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::ui::UiStack;
use bevy::window::WindowResized;
use bevy::winit::WinitPlugin;

use crate::game::app::{Start, assemble, engine};
use crate::game::board::{Drawing, Heat, Room, Setting, View};
use crate::game::core::{Go, Motion, Preferences, Screen};
use crate::game::input::{Chord, Control, Input, Inputs};
use crate::game::platform::{Clock, PrivateClipboard};
use crate::game::screens::editor::Document;
use crate::game::screens::play::Placed;
use crate::game::screens::sandbox::Sandbox;
use crate::game::shared::naming::slot_name;
use crate::game::shared::playback::Playback;
use crate::game::ui::Tip;
use crate::level::Draft;
use crate::picture::scene::{Floor, Item};
use crate::rules::{Degrees, Heater, Piece, Placement, Pos, Power};
use crate::store::{Settings, Store};

/// The game time that passes in one of a robot's frames.
const FRAME: Duration = Duration::from_millis(50);
/// How long a robot waits before it calls a wait a hang.
const PATIENCE: Duration = Duration::from_secs(120);

/// A player who sees the text on screen and has a mouse and a keyboard.
pub struct Robot {
    app: App,
}

impl Robot {
    /// What its clock says until it is set: noon on a Monday.
    pub const FIRST_TIME: &str = "2027-01-04T12:00";

    /// Starts the game with its saves in `store`.
    pub fn new(store: Store, start: Start) -> Self {
        let plugins = engine(WgpuSettings {
            backends: None,
            ..default()
        });
        let plugins = plugins
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        let mut app = assemble(plugins, store, start);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.init_resource::<PrivateClipboard>();
        app.finish();
        app.cleanup();
        let mut robot = Self { app };
        robot.set_clock(Self::FIRST_TIME);
        robot.frames(4);
        robot
    }

    /// The app, for whatever the other methods do not reach.
    pub fn app(&mut self) -> &mut App {
        &mut self.app
    }

    /// Lets this many frames pass.
    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Queues `input` and runs frames until the game has taken it.
    pub fn input(&mut self, input: Input) {
        self.app.world_mut().resource_mut::<Inputs>().push(input);
        while self.app.world().resource::<Inputs>().is_waiting() {
            self.frames(1);
        }
    }

    /// Presses keys, named as their labels are and separated by spaces.
    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            self.input(Input::Key(Chord::named(name)));
            self.frames(2);
        }
    }

    /// Types `text` into the field that has the keys, as an input method does.
    pub fn write(&mut self, text: &str) {
        let (window, value) = (Entity::PLACEHOLDER, text.to_owned());
        let commit = Ime::Commit { window, value };
        self.app.world_mut().write_message(commit);
        self.frames(3);
    }

    /// The robot's own clipboard.
    pub fn clipboard(&mut self) -> &mut String {
        let clipboard = self.app.world_mut().resource_mut::<PrivateClipboard>();
        &mut clipboard.into_inner().0
    }

    /// The draft in the editor.
    pub fn draft(&self) -> Draft {
        self.app.world().resource::<Document>().draft().clone()
    }

    /// Presses `button` at the first point of the window, moves through the rest, and lets go.
    pub fn drag(&mut self, button: MouseButton, points: &[Vec2]) {
        for (index, &point) in points.iter().enumerate() {
            self.input(Input::Move(point));
            if index == 0 {
                self.input(Input::Press(button));
            }
        }
        self.input(Input::Release(button));
        self.frames(2);
    }

    /// The middle of a cell, in the window.
    pub fn cell(&self, pos: Pos) -> Vec2 {
        let view = self.app.world().resource::<View>();
        view.to_window(View::centre(pos))
    }

    /// The part of the window that the house covers.
    pub fn house(&self) -> Rect {
        self.app.world().resource::<View>().house()
    }

    /// Where to press and where to let go, to put `piece` down: on its cell and the way that it
    /// faces, or on its edge.
    pub fn stroke(&self, piece: Piece) -> [Vec2; 2] {
        let size = self.app.world().resource::<Room>().size();
        let (pos, facing) = piece.place();
        let [cell, front] = [pos, size.step(pos, facing).unwrap_or(pos)].map(|it| self.cell(it));
        match piece {
            Piece::Heater(_) | Piece::Cooler(_) => [cell, front],
            Piece::Screen(_) => [cell.lerp(front, 0.45); 2],
        }
    }

    /// Chooses the piece in the tray, or by its power where there is none, and makes its stroke.
    pub fn place(&mut self, piece: impl Into<Piece>) {
        let piece = piece.into();
        match (self.button(&slot_name(piece.kind())), piece.kind().power()) {
            (Some(slot), _) => self.drag(MouseButton::Left, &[slot]),
            (None, power) => self.keys(&power.map_or(0, Power::get).to_string()),
        }
        self.drag(MouseButton::Left, &self.stroke(piece));
    }

    /// The middle of the first control on the top layer that has the text or the name `label`.
    pub fn button(&self, label: &str) -> Option<Vec2> {
        let world = self.app.world();
        let control = self.reachable().find(|&node| says(world, node, label))?;
        Some(self.bounds(control)?.center())
    }

    /// Whether the keyboard is on a control that has the text `label` on it.
    pub fn is_focused(&self, label: &str) -> bool {
        let world = self.app.world();
        world
            .resource::<InputFocus>()
            .get()
            .is_some_and(|control| says(world, control, label))
    }

    /// Clicks the control that [`button`](Self::button) finds.
    ///
    /// # Panics
    /// If there is none.
    pub fn click(&mut self, label: &str) {
        self.drag(MouseButton::Left, &[self.expect_button(label)]);
    }

    pub(super) fn expect_button(&self, label: &str) -> Vec2 {
        let missing = || panic!("no button says {label:?} on:\n{}", self.text());
        self.button(label).unwrap_or_else(missing)
    }

    /// Where every control that can be used lies in the window, and whether it is a track.
    pub fn controls(&self) -> Vec<(Rect, bool)> {
        let world = self.app.world();
        let is_track = |node| matches!(world.get(node), Some(Control::Track(_)));
        let control = |node| Some((self.bounds(node)?, is_track(node)));
        self.reachable().filter_map(control).collect()
    }

    /// The controls of the top layer, in reading order.
    fn reachable(&self) -> impl Iterator<Item = Entity> {
        let world = self.app.world();
        let nodes = world.resource::<UiStack>().uinodes.iter().copied();
        nodes.filter(|&node| world.get::<TabIndex>(node).is_some())
    }

    fn bounds(&self, node: Entity) -> Option<Rect> {
        let world = self.app.world();
        let density = world.resource::<View>().density;
        let (middle, size) = (
            world.get::<UiGlobalTransform>(node)?.translation,
            world.get::<ComputedNode>(node)?.size,
        );
        Some(Rect::from_center_size(middle / density, size / density))
    }

    /// All the text in the panels, a line for each piece.
    pub fn text(&self) -> String {
        let world = self.app.world();
        let nodes = world.resource::<UiStack>().uinodes.iter();
        let pieces = nodes.filter_map(|&node| world.get::<Text>(node));
        pieces
            .map(|text| text.as_str())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Runs frames until `done`.
    ///
    /// # Panics
    /// If that takes minutes.
    pub fn wait_until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !done(self) {
            assert!(
                began.elapsed() < PATIENCE,
                "waited in vain for {what} on:\n{}",
                self.text()
            );
            self.frames(1);
        }
    }

    /// Runs frames until the panels say `words`.
    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(words, |robot| robot.text().contains(words));
    }

    /// Whether the game would go to sleep now.
    pub fn is_asleep(&self) -> bool {
        self.app.world().resource::<Motion>().is_asleep()
    }

    /// The scene on the board: all that stands in it, and its floor.
    pub fn scene(&self) -> (Vec<Item>, Floor) {
        let world = self.app.world();
        let (Setting(setting), Drawing(list)) = (world.resource(), world.resource());
        ([&setting[..], &list.items].concat(), list.floor.clone())
    }

    /// Whether nothing moves any more, but for snow and the like.
    pub fn at_rest(&self) -> bool {
        self.app.world().resource::<Motion>().at_rest()
    }

    /// The heaters that the player has placed.
    pub fn placed(&self) -> Vec<Heater> {
        self.pieces().heaters()
    }

    /// All that the player has placed.
    pub fn pieces(&self) -> Placement {
        self.app.world().resource::<Placed>().now().clone()
    }

    /// The tick on show, while a run is.
    pub fn tick(&self) -> Option<u32> {
        Some(self.app.world().get_resource::<Playback>()?.now().tick)
    }

    /// The temperatures that the board shows, row by row.
    pub fn temperatures(&self) -> Vec<Degrees> {
        let world = self.app.world();
        (0..world.resource::<Room>().size().area())
            .map(|index| world.resource::<Heat>().degrees(index))
            .collect()
    }

    /// The sandbox's room at the start and after each change along its timeline.
    pub fn sandbox_rooms(&self) -> Vec<(Draft, Placement)> {
        let plans = self.app.world().resource::<Sandbox>().now().plans();
        let mut rooms: Vec<_> = plans
            .map(|it| (it.draft().clone(), it.pieces().clone()))
            .collect();
        rooms.dedup();
        rooms
    }

    /// Goes straight to a screen that needs no level.
    pub fn jump(&mut self, screen: Screen) {
        self.input(Input::Intent(Go::To(screen).into()));
        self.frames(3);
    }

    /// Gives the window this many physical pixels and this scale factor.
    pub fn resize(&mut self, size: UVec2, scale_factor: f32) {
        let world = self.app.world_mut();
        let mut windows = world.query::<(Entity, &mut Window)>();
        let Ok((window, mut state)) = windows.single_mut(world) else {
            return;
        };
        state.resolution.set_scale_factor(scale_factor);
        state.resolution.set_physical_resolution(size.x, size.y);
        let (width, height) = (state.width(), state.height());
        world.write_message(WindowResized {
            window,
            width,
            height,
        });
        self.frames(3);
    }

    /// Stops the clock at a local time, written as [`FIRST_TIME`](Self::FIRST_TIME) is.
    ///
    /// # Panics
    /// If it is written otherwise.
    pub fn set_clock(&mut self, time: &str) {
        let time = time.parse().expect("a date and a time");
        self.app.insert_resource(Clock(Some(time)));
    }

    /// Replaces the player's settings.
    pub fn set_settings(&mut self, settings: Settings) {
        **self.app.world_mut().resource_mut::<Preferences>() = settings;
    }

    /// Closes the game as closing its window does.
    pub fn quit(mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.frames(1);
    }
}

fn says(world: &World, node: Entity, label: &str) -> bool {
    let own = world.get::<Text>(node).is_some_and(|text| text.0 == label);
    let is_named = world.get::<Tip>(node).is_some_and(|tip| tip.name == label);
    own || is_named
        || world
            .get::<Children>(node)
            .is_some_and(|children| children.iter().any(|child| says(world, child, label)))
}
