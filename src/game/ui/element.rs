//! A description of a UI node and its children.

use std::any::TypeId;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use super::art::Figure;
use super::drawing::Drawing;
use super::icon::Icon;
use super::theme;
use crate::game::core::{Intent, Shortcut, Viewport};
use crate::game::input::{Bindings, Control, Scrolls, Track};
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

    /// Leaves `change` until the window is known, so that a widget fits it without being told.
    pub fn adapt(
        mut self,
        change: impl FnOnce(Self, &Viewport) -> Self + Send + Sync + 'static,
    ) -> Self {
        self.adaptations.push(Box::new(change));
        self
    }

    /// Makes `change` in either of a phone's forms.
    pub fn on_phone(self, change: impl FnOnce(Self) -> Self + Send + Sync + 'static) -> Self {
        self.adapt(|it, viewport| if viewport.is_phone() { change(it) } else { it })
    }

    /// Leaves it out of any window but one that `suits`.
    pub fn shown_if(self, suits: fn(&Viewport) -> bool) -> Self {
        self.adapt(move |it, viewport| match suits(viewport) {
            true => it,
            false => row().style(|node| node.display = Display::None),
        })
    }

    /// With every change that was left for the window made.
    pub(super) fn adapted(mut self, viewport: &Viewport) -> Self {
        while !self.adaptations.is_empty() {
            let changes = std::mem::take(&mut self.adaptations).into_iter();
            self = changes.fold(self, |it, change| change(it, viewport));
        }
        if viewport.has_large_targets() && (self.control.is_some() || self.is_disabled) {
            for least in [&mut self.node.min_width, &mut self.node.min_height] {
                if !matches!(*least, Val::Px(theme::TARGET..)) {
                    *least = px(theme::TARGET);
                }
            }
        }
        self
    }

    pub fn child(self, child: impl Into<Option<Self>>) -> Self {
        self.children(child.into())
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| node.width = px(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    /// Takes whatever room its siblings leave, and no more.
    pub fn grow(self) -> Self {
        // Bevy measures text at its minimum size where one is set, so text must have none.
        let least = if matches!(self.content, Content::Text { .. }) {
            Val::Auto
        } else {
            px(0)
        };
        self.style(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis) = (1.0, 1.0, px(0));
            (node.min_width, node.min_height) = (least, least);
        })
    }

    /// Gives up some of its width or height where its parent is short of room.
    pub fn shrink(self) -> Self {
        self.style(|node| (node.flex_shrink, node.min_width, node.min_height) = (1.0, px(0), px(0)))
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub fn pad(self, sides: f32, ends: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(sides), px(ends)))
    }

    /// Lays its children out in this many columns of one width.
    pub fn grid(self, columns: u16) -> Self {
        self.style(|node| {
            node.display = Display::Grid;
            node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
        })
    }

    /// Its height, if it has been given one.
    pub fn fixed_height(&self) -> Option<f32> {
        match self.node.height {
            Val::Px(height) => Some(height),
            _ => None,
        }
    }

    /// Lets its children go on to further lines.
    pub fn wrapping(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Centres its children both ways, or its lines of text.
    pub fn centred(mut self) -> Self {
        if let Content::Text { layout, .. } = &mut self.content {
            layout.justify = Justify::Center;
        }
        self.style(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
    }

    /// Where its children stand across its direction.
    pub fn align(self, align: AlignItems) -> Self {
        self.style(|node| node.align_items = align)
    }

    /// Where its children stand along its direction.
    pub fn justify(self, justify: JustifyContent) -> Self {
        self.style(|node| node.justify_content = justify)
    }

    /// Leaves the flow, and stands this far from its parent's top left corner.
    pub fn at(self, left: Val, top: Val) -> Self {
        self.style(|node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, left, top)
        })
    }

    /// Covers its parent.
    pub fn cover(self) -> Self {
        self.at(px(0), px(0))
            .style(|node| (node.width, node.height) = (percent(100), percent(100)))
    }

    /// Draws it and its children this many times as large, about its middle, with no new layout.
    pub fn scaled(self, scale: f32) -> Self {
        let transform = Some(UiTransform::from_scale(Vec2::splat(scale)));
        Self { transform, ..self }
    }

    /// Hides what does not fit.
    pub fn clipped(self) -> Self {
        self.style(|node| node.overflow = Overflow::clip())
    }

    /// Scrolls what does not fit, with a bar beside it.
    pub fn scrolling(self) -> Self {
        self.style(|node| node.overflow = Overflow::scroll_y())
            .with(Scrolls)
    }

    /// Paints the background, which also shields whatever is behind from the pointer.
    pub fn fill(mut self, colour: Color) -> Self {
        self.fill = Some(colour);
        self
    }

    /// A filled box with round corners.
    pub fn plate(self, colour: Color, radius: f32) -> Self {
        self.fill(colour).round(radius)
    }

    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn border(mut self, width: f32, colour: Color) -> Self {
        self.border = Some(colour);
        self.style(|node| node.border = UiRect::all(px(width)))
    }

    /// Colours its text, or tints its picture.
    pub fn ink(self, ink: Color) -> Self {
        Self { ink, ..self }
    }

    /// Shows it, and all that is in it, by a light that is this share of the way to `colour`.
    pub fn shaded(mut self, colour: Color, share: f32) -> Self {
        if self.glows {
            return self;
        }
        let light = Color::WHITE.to_srgba().mix(&colour.to_srgba(), share);
        let shade = |it: Color| Srgba::from_vec4(it.to_srgba().to_vec4() * light.to_vec4()).into();
        (self.ink, self.fill) = (shade(self.ink), self.fill.map(shade));
        let children = self.children.into_iter();
        self.children = children.map(|it| it.shaded(colour, share)).collect();
        self
    }

    /// Gives it a light of its own, which no shade dims.
    pub fn glowing(self, glows: bool) -> Self {
        Self { glows, ..self }
    }

    pub fn muted(self) -> Self {
        self.ink(theme::MUTED)
    }

    pub fn bold(mut self) -> Self {
        if let Content::Text { bold, .. } = &mut self.content {
            *bold = true;
        }
        self
    }

    pub fn one_line(mut self) -> Self {
        if let Content::Text { layout, .. } = &mut self.content {
            layout.linebreak = LineBreak::NoWrap;
        }
        self
    }

    /// Makes it a button that asks for `request`.
    pub fn on_press(mut self, request: impl Into<Intent>) -> Self {
        self.control = Some(Control::Button(request.into()));
        self
    }

    /// Makes it a button for `shortcut`, whose key shows beside any name that it has been given.
    pub fn on_shortcut(mut self, shortcut: Shortcut, keys: &Bindings) -> Self {
        if let Some(tip) = &mut self.tip {
            tip.key = Some(keys.chord(shortcut).to_string());
        }
        self.on_press(shortcut)
    }

    /// Gives a control with no words a name, which shows when it is pointed at.
    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.tip.get_or_insert_default().name = name.into();
        self
    }

    /// Makes it a track at `value`, which asks for `request` of wherever it is dragged to.
    pub fn on_slide<T: Into<Intent>>(
        self,
        value: f32,
        step: f32,
        request: impl Fn(f32) -> T + Send + Sync + 'static,
    ) -> Self {
        let request = Arc::new(move |value| request(value).into());
        Self {
            control: Some(Control::Track(Track {
                value,
                step,
                request,
            })),
            ..self
        }
    }

    /// Takes the focus when nothing else has it.
    pub fn autofocus(self) -> Self {
        self.autofocus_if(true)
    }

    pub fn autofocus_if(self, autofocus: bool) -> Self {
        Self { autofocus, ..self }
    }

    /// Dims it and stops it from being used, unless `enabled`.
    pub fn enabled(mut self, enabled: bool) -> Self {
        if !enabled {
            self.is_disabled |= self.control.take().is_some();
            self.ink.set_alpha(self.ink.alpha() * 0.22);
            self.fill = self.fill.map(|fill| fill.mix(&theme::PANEL, 0.6));
            self.border = self.border.map(|it| it.with_alpha(it.alpha() * 0.3));
            let children = self.children.into_iter();
            self.children = children.map(|child| child.enabled(false)).collect();
        }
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
