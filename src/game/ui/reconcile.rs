//! Brings UI nodes into line with their elements, touching only what differs.

use std::mem::{Discriminant, discriminant};

use bevy::ecs::component::Mutable;
use bevy::input_focus::InputFocus;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;

use super::art::Gallery;
use super::element::{Content, Element, Tip, row};
use super::theme;
use super::theme::Fonts;
use crate::game::core::Viewport;
use crate::game::input::{Control, Inputs, Pointing, Scrolls};

/// What a node was spawned as.
#[derive(Component, PartialEq)]
struct Identity(u64, Discriminant<Content>);

/// One walk over a tree.
pub(super) struct Pass {
    /// Whether this is the top layer, whose controls the keyboard can reach.
    is_on_top: bool,
    pub autofocus: Option<Entity>,
    fonts: Fonts,
    viewport: Viewport,
    hovered: Option<Entity>,
    pressed: Option<Entity>,
    focused: Option<Entity>,
    /// Physical pixels to one of the interface's own.
    density: f32,
}

impl Pass {
    /// `window` is the window's scale factor.
    pub fn new(world: &World, window: f32, is_on_top: bool) -> Self {
        // The ring goes round a field, and not round its text.
        let mut outwards = std::iter::successors(world.resource::<InputFocus>().get(), |&node| {
            world.get(node).map(ChildOf::parent)
        });
        let focused = outwards.find(|&node| world.get::<Control>(node).is_some());
        let (viewport, pointing) = (*world.resource::<Viewport>(), world.resource::<Pointing>());
        Self {
            is_on_top,
            autofocus: None,
            fonts: world.resource::<Fonts>().clone(),
            viewport,
            hovered: pointing.over.filter(|_| !viewport.by_finger),
            pressed: pointing.pressed(),
            focused: focused.filter(|_| world.resource::<Inputs>().are_by_key()),
            density: window * world.resource::<UiScale>().0,
        }
    }

    pub fn update(&mut self, world: &mut World, id: Entity, mut element: Element) {
        if element.node.overflow.y == OverflowAxis::Scroll
            && let Some(node) = world.get::<ComputedNode>(id)
        {
            add_bar(&mut element, node);
        }
        let picture = self.picture(world, &element.content);
        let mut entity = world.entity_mut(id);
        let mut fill = element.fill.unwrap_or(Color::NONE);
        if let Some(control) = element.control {
            if self.pressed == Some(id) {
                fill = fill.mix(&theme::INK, 0.15);
            } else if self.hovered == Some(id) {
                fill = fill.mix(&theme::FROST, 0.1);
            }
            match (self.is_on_top, entity.contains::<TabIndex>()) {
                (true, false) => _ = entity.insert(TabIndex(0)),
                (false, true) => _ = entity.remove::<TabIndex>(),
                _ => {}
            }
            if self.is_on_top && element.autofocus {
                self.autofocus.get_or_insert(id);
            }
            let is_focused = self.focused == Some(id);
            let ring = if is_focused { theme::TEXT } else { Color::NONE };
            set(&mut entity, Outline::new(px(2), px(1), ring));
            match entity.get_mut::<Control>() {
                Some(mut old) => *old = control,
                None => _ = entity.insert(control),
            }
        } else if entity.contains::<Control>() {
            entity.remove::<(Control, Outline, TabIndex)>();
        }
        match element.tip {
            Some(tip) => set(&mut entity, *tip),
            None if entity.contains::<Tip>() => _ = entity.remove::<Tip>(),
            None => {}
        }
        if let Some(transform) = element.transform {
            set(&mut entity, transform);
        }
        set(&mut entity, *element.node);
        set(&mut entity, BackgroundColor(fill));
        let border = element.border.unwrap_or(Color::NONE);
        if entity
            .get::<BorderColor>()
            .is_none_or(|old| old.top != border)
        {
            entity.insert(BorderColor::all(border));
        }
        if let Content::Text {
            words,
            size,
            bold,
            layout,
        } = element.content
        {
            set(&mut entity, Text(words));
            set(&mut entity, self.fonts.at(size, bold));
            set(&mut entity, TextColor(element.ink));
            // Blended as light, dark words come out thin. Drawn twice they weigh as in sRGB.
            if element.ink == theme::ON_ACCENT {
                let (offset, color) = (Vec2::ZERO, element.ink);
                set(&mut entity, TextShadow { offset, color });
            } else if entity.contains::<TextShadow>() {
                entity.remove::<TextShadow>();
            }
            let same = |old: &TextLayout| {
                (old.justify, old.linebreak) == (layout.justify, layout.linebreak)
            };
            if !entity.get().is_some_and(same) {
                entity.insert(layout);
            }
        } else if let Some((picture, mode)) = picture
            && !entity.get::<ImageNode>().is_some_and(|old| {
                old.image == picture && old.image_mode == mode && old.color == element.ink
            })
        {
            let image = ImageNode::new(picture).with_color(element.ink);
            entity.insert(image.with_mode(mode));
        }
        self.update_children(world, id, element.children);
    }

    fn picture(
        &self,
        world: &mut World,
        content: &Content,
    ) -> Option<(Handle<Image>, NodeImageMode)> {
        match *content {
            Content::Image(ref image) => Some((image.clone(), NodeImageMode::Stretch)),
            Content::Figure {
                figure,
                height,
                is_tiled,
            } => {
                let pixels = height * self.density;
                let image = world
                    .resource::<Gallery>()
                    .drawn(figure, pixels)
                    .unwrap_or_else(|| {
                        world.resource_scope(|world, mut gallery: Mut<Gallery>| {
                            let mut images = world.resource_mut::<Assets<Image>>();
                            gallery.draw(images.bypass_change_detection(), figure, pixels)
                        })
                    });
                let tiled = NodeImageMode::Tiled {
                    tile_x: true,
                    tile_y: true,
                    stretch_value: height / figure.height_for(pixels) as f32,
                };
                Some((
                    image,
                    if is_tiled {
                        tiled
                    } else {
                        NodeImageMode::Stretch
                    },
                ))
            }
            Content::Nothing | Content::Text { .. } => None,
        }
    }

    fn update_children(&mut self, world: &mut World, parent: Entity, children: Vec<Element>) {
        let old = world.get::<Children>(parent);
        let old: Vec<Entity> = old.map_or(Vec::new(), |old| old.to_vec());
        for &spare in old.iter().skip(children.len()) {
            world.despawn(spare);
        }
        for (index, child) in children.into_iter().enumerate() {
            let mut child = child.adapted(&self.viewport);
            let identity = Identity(child.identity, discriminant(&child.content));
            let id = match old.get(index) {
                Some(&id) if world.get(id) == Some(&identity) => id,
                replaced => {
                    if let Some(&id) = replaced {
                        world.despawn(id);
                    }
                    let mut entity = world.spawn((Node::default(), identity));
                    child.extras.drain(..).for_each(|add| add(&mut entity));
                    let id = entity.id();
                    world.entity_mut(parent).insert_child(index, id);
                    id
                }
            };
            self.update(world, id, child);
        }
    }
}

fn set<C: Component<Mutability = Mutable> + PartialEq>(entity: &mut EntityWorldMut, value: C) {
    match entity.get_mut::<C>() {
        Some(mut old) => _ = old.set_if_neq(value),
        None => _ = entity.insert(value),
    }
}

/// Gives `area` a scrollbar if, as it was last laid out in `node`, it has anything to scroll.
fn add_bar(area: &mut Element, node: &ComputedNode) {
    const SHORTEST: f32 = 0.12;
    let Some(hidden) = Scrolls::hidden(node) else {
        return;
    };
    let length = (node.size.y / node.content_size.y).max(SHORTEST);
    let top = (1.0 - length) * (node.scroll_position.y / hidden).min(1.0);
    let bar = row().at(Val::Auto, percent(100.0 * top)).width(5.0);
    let bar = bar.style(|bar| (bar.right, bar.height) = (px(1), percent(100.0 * length)));
    area.node.padding.right = px(Scrolls::GUTTER);
    area.children.push(
        bar.plate(theme::MUTED.with_alpha(0.5), 2.5)
            .with(IgnoreScroll(BVec2::TRUE)),
    );
}
