//! A description of a UI node and its children.

mod adapting;
mod controls;
mod layout;
mod paint;

use std::any::TypeId;
use std::hash::{BuildHasher, Hash};

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use super::art::Figure;
use super::drawing::Drawing;
use super::icon::Icon;
use super::theme;
use crate::game::core::Viewport;
use crate::game::input::Control;
use crate::picture::Sprite;

#[derive(Default)]
pub(super) enum Content {
    #[default]
    Nothing,
    Text {
        words: String,
        size: f32,
        bold: bool,
        layout: TextLayout,
    },
    Figure {
        figure: Figure,
        height: f32,
        /// Whether it repeats at that height, and is not stretched.
        is_tiled: bool,
    },
    Image(Handle<Image>),
}

/// What a control with no words on it is called, and its key.
#[derive(Component, Default, PartialEq)]
pub struct Tip {
    pub name: String,
    pub key: Option<String>,
}

type Adaptation = Box<dyn FnOnce(Element, &Viewport) -> Element + Send + Sync>;

/// A UI node as it should be now. Sizes are in the interface's own pixels.
#[derive(Default)]
pub struct Element {
    /// Boxed, because it is most of an element and the builder methods move the whole.
    pub(super) node: Box<Node>,
    pub(super) content: Content,
    /// The colour of text, or the tint of a picture.
    pub(super) ink: Color,
    pub(super) fill: Option<Color>,
    pub(super) transform: Option<UiTransform>,
    pub(super) border: Option<Color>,
    pub(super) control: Option<Control>,
    /// Whether it had a control, and so keeps the size of one.
    is_disabled: bool,
    glows: bool,
    pub(super) autofocus: bool,
    pub(super) tip: Option<Box<Tip>>,
    adaptations: Vec<Adaptation>,
    /// A node is respawned when this changes, and updated in place otherwise.
    pub(super) identity: u64,
    pub(super) extras: Vec<Box<dyn FnOnce(&mut EntityWorldMut) + Send + Sync>>,
    pub(super) children: Vec<Element>,
}

/// Children side by side, centred on one line.
pub fn row() -> Element {
    Element::default()
        .style(|node| (node.align_items, node.flex_shrink) = (AlignItems::Center, 0.0))
}

/// Children one under another, each as wide as the column.
pub fn column() -> Element {
    Element::default()
        .style(|node| (node.flex_direction, node.flex_shrink) = (FlexDirection::Column, 0.0))
}

/// Text, which wraps in a column and wherever it may `grow`.
pub fn text(words: impl Into<String>, size: f32) -> Element {
    let layout = TextLayout::linebreak(LineBreak::WordOrCharacter);
    let content = Content::Text {
        words: words.into(),
        size,
        bold: false,
        layout,
    };
    Element {
        content,
        ink: theme::TEXT,
        ..row()
    }
}

/// A square picture.
pub fn art(art: Sprite, side: f32) -> Element {
    figure(Figure::Art(art), side, side)
}

/// A cream icon.
pub fn icon(icon: Icon, side: f32) -> Element {
    drawing(icon.into(), side, side).ink(theme::TEXT)
}

/// A drawing, stretched to this size.
pub fn drawing(drawing: Drawing, width: f32, height: f32) -> Element {
    figure(Figure::Drawing(drawing), width, height)
}

fn figure(figure: Figure, width: f32, height: f32) -> Element {
    let content = Content::Figure {
        figure,
        height,
        is_tiled: false,
    };
    Element { content, ..row() }.size(width, height)
}

/// A drawing `height` high, repeated over whatever size the element is given.
pub fn tiled(drawing: Drawing, height: f32) -> Element {
    let figure = Figure::Drawing(drawing);
    let content = Content::Figure {
        figure,
        height,
        is_tiled: true,
    };
    Element { content, ..row() }.height(height)
}

/// An image, stretched to the element's size.
pub fn image(image: Handle<Image>) -> Element {
    let content = Content::Image(image);
    Element { content, ..row() }
}

impl Element {
    /// Changes any part of the layout.
    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn child(self, child: impl Into<Option<Self>>) -> Self {
        self.children(child.into())
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Has the node respawned whenever `key` changes.
    pub fn keyed(mut self, key: impl Hash) -> Self {
        self.identity = FixedHasher.hash_one((self.identity, key));
        self
    }

    /// Adds components to the node once, when it is spawned.
    pub fn with<B: Bundle>(mut self, bundle: B) -> Self {
        self.extras.push(Box::new(|entity| {
            entity.insert(bundle);
        }));
        self.keyed(TypeId::of::<B>())
    }
}
