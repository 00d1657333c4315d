//! The stack of panels, and which of their controls the keyboard can reach.

use bevy::input_focus::tab_navigation::{TabGroup, TabIndex};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::EditableText;

use super::element::{Element, column};
use super::reconcile::Pass;
use crate::game::core::{Modal, Motion, Overlay, Screen, Step};

/// Layers are laid out no smaller than this. In a window shrunk to nothing, a stretched node's margin
/// would give it a negative size, at which Bevy panics.
const LEAST: Vec2 = Vec2::new(320.0, 280.0);

pub(super) fn plugin(app: &mut App) {
    let roots = [0, 1, 2, 3].map(|depth| {
        let root = (
            Name::new("Layer"),
            Node::default(),
            GlobalZIndex(depth),
            TabGroup::default(),
        );
        app.world_mut().spawn(root).id()
    });
    app.insert_resource(Layers {
        roots,
        wanted: default(),
        focus_beneath: None,
    });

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
    /// The name of the button that is pointed at.
    Tip,
}

#[derive(Resource)]
pub struct Layers {
    roots: [Entity; 4],
    wanted: [Option<Element>; 4],
    /// Where the focus goes back to when the dialog closes.
    focus_beneath: Option<Entity>,
}

pub trait AddView {
    /// Puts what `view` returns on `layer`, in every frame in which `when` holds.
    fn add_view<V: Into<Option<Element>> + 'static, M, N>(
        &mut self,
        layer: Layer,
        when: impl SystemCondition<N>,
        view: impl IntoSystem<(), V, M>,
    );
}

impl AddView for App {
    fn add_view<V: Into<Option<Element>> + 'static, M, N>(
        &mut self,
        layer: Layer,
        when: impl SystemCondition<N>,
        view: impl IntoSystem<(), V, M>,
    ) {
        let show = move |In(view): In<V>, mut layers: ResMut<Layers>| {
            layers.wanted[layer as usize] = view.into()
        };
        self.add_systems(Update, view.pipe(show).run_if(when).in_set(Step::Describe));
    }
}

fn sync(world: &mut World, windows: &mut QueryState<&Window>) {
    let window = windows.single(world).map_or(1.0, Window::scale_factor);
    let screen = *world.resource::<State<Screen>>().get();
    let overlay = *world.resource::<State<Overlay>>().get();
    let mut layers = world.resource_mut::<Layers>();
    let (roots, [base, dialog, toast, tip]) = (layers.roots, std::mem::take(&mut layers.wanted));
    let modal = dialog.is_some();
    let trees = [
        base.map(|base| base.keyed(screen)),
        dialog.map(|dialog| dialog.keyed(overlay)),
        toast,
        tip,
    ];
    let top = if modal { Layer::Dialog } else { Layer::Screen } as usize;

    let before = world.resource::<InputFocus>().get();
    let mut autofocus = None;
    for (depth, (root, tree)) in roots.into_iter().zip(trees).enumerate() {
        let mut pass = Pass::new(world, window, depth == top);
        let whole = (column().cover())
            .style(|node| (node.min_width, node.min_height) = (px(LEAST.x), px(LEAST.y)));
        pass.update(world, root, whole.child(tree));
        autofocus = autofocus.or(pass.autofocus);
    }

    // A field that has just come has taken the focus.
    let mut focus = world.resource::<InputFocus>().get();
    if world.resource_mut::<Modal>().set_if_neq(Modal(modal)) {
        let beneath = std::mem::replace(&mut world.resource_mut::<Layers>().focus_beneath, before);
        focus = focus.filter(|_| focus != before).or(beneath);
    }
    let takes_keys =
        |node: EntityRef| node.contains::<TabIndex>() || node.contains::<EditableText>();
    let focus = focus
        .filter(|&node| world.get_entity(node).is_ok_and(takes_keys))
        .or(autofocus);
    if focus != before {
        world.resource_mut::<Motion>().keep_awake();
        let mut keys = world.resource_mut::<InputFocus>();
        match focus {
            Some(node) => keys.set(node, FocusCause::Navigated),
            None => keys.clear(),
        }
    }
}
