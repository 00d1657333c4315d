//! What the user asked for this frame.

use std::sync::Arc;

use bevy::ecs::system::{RunSystemError, RunSystemOnce};
use bevy::prelude::*;

use super::shortcut::Shortcut;
use super::step::Step;
use crate::rules::Facing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Asked>();
    app.add_systems(Update, serve.after(Step::Steer).before(Step::Act));
}

/// One thing that the user asked for. All but the last mean what the screen on show makes of them.
#[derive(Clone)]
pub enum Intent {
    /// A shortcut, by its key or its button.
    Shortcut(Shortcut),
    /// An arrow key that no button took.
    Arrow(Facing),
    /// The same with Shift held.
    ShiftArrow(Facing),
    /// Enter, with no button in focus.
    Confirm,
    /// A digit key.
    Digit(u8),
    /// A text field has been left.
    Field(FieldKey),
    /// The pointer is on the board.
    Pointer(StagePointer),
    /// A request that carries the system which serves it, so that no button can be a dead one.
    Call(Arc<dyn Fn(&mut World) -> Result<(), RunSystemError> + Send + Sync>),
}

impl Intent {
    /// Whether holding its key or its button asks for it again and again.
    pub fn repeats(&self) -> bool {
        match self {
            Self::Shortcut(shortcut) => shortcut.repeats(),
            Self::Arrow(_) => true,
            _ => false,
        }
    }
}

impl From<Shortcut> for Intent {
    fn from(shortcut: Shortcut) -> Self {
        Self::Shortcut(shortcut)
    }
}

/// The request to run `system` on `input`.
pub fn call<T: Clone + Send + Sync + 'static, M>(
    system: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
    input: T,
) -> Intent {
    Intent::Call(Arc::new(move |world| {
        world.run_system_once_with(system, input.clone())
    }))
}

/// The request to run `system`.
pub fn run<M>(system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static) -> Intent {
    Intent::Call(Arc::new(move |world| world.run_system_once(system)))
}

/// The request to give a resource this value.
pub fn set<R: Resource + Clone>(value: R) -> Intent {
    call(
        |In(value): In<R>, world: &mut World| world.insert_resource(value),
        value,
    )
}

/// What the pointer did on the stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// It moved with no button held.
    Hover,
    /// It left for a panel or another window.
    Leave,
    /// A button went down.
    Press(MouseButton),
    /// It moved with a button held since a press on the stage.
    Drag(MouseButton),
    /// That button came up.
    Release(MouseButton),
    /// The system took the finger away, or a second came down, so what it did is not meant.
    Cancel,
    /// The wheel turned by this many notches.
    Wheel(f32),
    /// A finger has rested where it pressed. It is still down, and may yet drag.
    Hold,
    /// Two fingers spread by this factor, while the point between them moved.
    Pinch(f32),
}

/// A gesture on the stage, with its places in the window in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StagePointer {
    /// What happened.
    pub gesture: Gesture,
    /// Where the pointer is.
    pub at: Vec2,
    /// Where it was before this input.
    pub from: Vec2,
}

/// The key by which a text field has just been left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKey {
    Enter,
    Esc,
    Tab,
}

/// This frame's intent. Unlike a message it is gone by the next frame, so a screen never acts on
/// the input that opened it. Taking it keeps it from every later system.
#[derive(Resource, Default)]
pub struct Asked(pub Option<Intent>);

impl Asked {
    pub fn shortcut(&self) -> Option<Shortcut> {
        match self.0 {
            Some(Intent::Shortcut(shortcut)) => Some(shortcut),
            _ => None,
        }
    }

    pub fn is(&self, shortcut: Shortcut) -> bool {
        self.shortcut() == Some(shortcut)
    }

    pub fn pointer(&self) -> Option<StagePointer> {
        match self.0 {
            Some(Intent::Pointer(pointer)) => Some(pointer),
            _ => None,
        }
    }
}

/// A run condition: the user asked for this shortcut.
pub fn on(shortcut: Shortcut) -> impl Fn(Res<Asked>) -> bool + Clone {
    move |asked| asked.is(shortcut)
}

/// A system can make a request too, by queueing it.
impl Command for Intent {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Self::Call(call) = self
            && let Err(error) = call(world)
        {
            warn!("a request was not served: {error}");
        }
    }
}

fn serve(world: &mut World) {
    if let Some(intent) = world.resource::<Asked>().0.clone() {
        intent.apply(world);
    }
}
