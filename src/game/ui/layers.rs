//! The stack of panels, and which of their controls the keyboard can reach.

use bevy::prelude::*;

use super::reconcile::Pass;
use super::{Element, column};
use crate::game::input::Focus;
use crate::game::motion::Motion;
use crate::game::screen::{Overlay, Screen, Step};

pub(super) fn plugin(app: &mut App) {
    let roots = [0, 1, 2].map(|depth| {
        let root = (Name::new("Layer"), Node::default(), GlobalZIndex(depth));
        app.world_mut().spawn(root).id()
    });
    app.insert_resource(Layers {
        roots,
        wanted: default(),
        focus_beneath: None,
    });
    app.init_resource::<Modal>().init_resource::<Reachable>();
    app.add_systems(Update, sync.in_set(Step::Sync));
}

/// A depth at which panels are drawn. A layer that no system shows anything on is empty.
#[derive(Clone, Copy)]
pub enum Layer {
    /// The screen itself.
    Screen,
    /// A dialog, which takes all input while it is there.
    Dialog,
    /// Passing messages.
    Toast,
}

#[derive(Resource)]
pub struct Layers {
    roots: [Entity; 3],
    wanted: [Option<Element>; 3],
    /// Where the focus goes back to when the dialog closes.
    focus_beneath: Option<Entity>,
}

/// Whether a dialog is open.
#[derive(Resource, Default, PartialEq)]
pub struct Modal(pub bool);

/// The controls of the top layer, in reading order.
#[derive(Resource, Default)]
pub struct Reachable(pub Vec<Entity>);

/// Puts what a view system returns on `layer` for this frame: `view.pipe(show(Layer::Screen))`.
pub fn show<V: Into<Option<Element>> + 'static>(layer: Layer) -> impl FnMut(In<V>, ResMut<Layers>) {
    move |In(view), mut layers| {
        if let Some(element) = view.into() {
            layers.wanted[layer as usize] = Some(element);
        }
    }
}

fn sync(world: &mut World) {
    let screen = *world.resource::<State<Screen>>().get();
    let overlay = *world.resource::<State<Overlay>>().get();
    let mut layers = world.resource_mut::<Layers>();
    let (roots, [base, dialog, toast]) = (layers.roots, std::mem::take(&mut layers.wanted));
    let modal = dialog.is_some();
    let trees = [
        base.map(|base| base.keyed(screen)),
        dialog.map(|dialog| dialog.keyed(overlay)),
        toast,
    ];
    let top = if modal { Layer::Dialog } else { Layer::Screen } as usize;

    let mut reachable = Vec::new();
    let mut autofocus = None;
    for (depth, (root, tree)) in roots.into_iter().zip(trees).enumerate() {
        let mut pass = Pass::new(world);
        pass.update(world, root, column().cover().child(tree));
        if depth == top {
            (reachable, autofocus) = (pass.controls, pass.autofocus);
        }
    }

    let mut focus = world.resource::<Focus>().0;
    if world.resource_mut::<Modal>().set_if_neq(Modal(modal)) {
        let mut layers = world.resource_mut::<Layers>();
        focus = std::mem::replace(&mut layers.focus_beneath, focus);
    }
    let focus = focus
        .filter(|control| reachable.contains(control))
        .or(autofocus);
    if world.resource_mut::<Focus>().set_if_neq(Focus(focus)) {
        world.resource_mut::<Motion>().keep_awake();
    }
    world.resource_mut::<Reachable>().0 = reachable;
}
