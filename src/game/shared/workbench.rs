//! The arrangement that the editor and the sandbox share: a board, a side panel and a bar.
//!
//! A phone has no room for both beside the board, so there they are the two leaves of one sheet.

use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::game::board::stage;
use crate::game::core::{Form, Screen, Step, Viewport, reset, set};
use crate::game::ui::widgets::{Tone, chip, panel, shortened, snow_cap, top_line, tray};
use crate::game::ui::{Element, column, row, text, theme};

/// The sheet's width beside the board, and its share of the height below it when it is open wide.
const SHEET_WIDTH: f32 = 372.0;
const SHEET_SHARE: f32 = 0.46;

pub(super) fn plugin(app: &mut App) {
    let reset = reset::<Leaf>.run_if(state_changed::<Screen>);
    app.init_resource::<Leaf>();
    app.add_systems(Update, reset.in_set(Step::Steer));
}

/// What a phone's sheet shows.
#[derive(Resource, Clone, Copy, Default, PartialEq, Hash)]
pub enum Leaf {
    #[default]
    Bar,
    Side,
}

pub struct Workbench<'a> {
    pub name: &'a str,
    /// A few words under the name.
    pub line: &'a str,
    /// The buttons of the top line.
    pub menus: Vec<Element>,
    /// What goes under the board or, where height is scarce, under the bar.
    pub caption: Option<Element>,
    /// Each with the name of its leaf.
    pub bar: (&'a str, Element),
    pub side: (&'a str, Element),
}

impl Workbench<'_> {
    pub fn view(self, viewport: &Viewport, leaf: Leaf) -> Element {
        let margin = viewport.pick(theme::MARGIN, 6.0, 6.0);
        let header = top_line()
            .gap(6.0)
            .child(title(self.name, self.line, viewport));
        let header = header
            .children(self.menus)
            .style(|node| node.min_height = px(56));
        let (caption, under_bar) = match viewport.form {
            Form::Wide | Form::Portrait => (self.caption, None),
            Form::Landscape => (None, self.caption),
        };
        let caption = caption.map(|caption| {
            let plate = column().pad(8.0, 2.0).plate(theme::PANEL, 14.0);
            column().pad(margin, 0.0).child(plate.child(caption))
        });
        let board = column().grow().child(stage()).child(caption);
        let (screen, middle) = (column().cover(), row().grow().align(AlignItems::Stretch));
        let ((bar_name, bar), (side_name, side)) = (self.bar, self.side);
        if viewport.form == Form::Wide {
            let side = panel()
                .width(theme::PANEL_WIDTH)
                .pad(14.0, 14.0)
                .child(side.grow());
            let side = (side.child(snow_cap()))
                .style(|node| node.margin = UiRect::new(px(0), px(margin), px(8), px(0)));
            let bar = column().pad(margin, 12.0).child(tray().child(bar.grow()));
            return screen.children([header, middle.children([board, side]), bar]);
        }
        let tabs = [(bar_name, Leaf::Bar), (side_name, Leaf::Side)].map(|(name, it)| {
            let tab = chip(name, Tone::primary_if(it == leaf));
            tab.grow().on_press(set(it))
        });
        let content = match leaf {
            // The padding leaves room for the focus ring, which would otherwise be clipped.
            Leaf::Bar => (column().shrink().scrolling().pad(3.0, 3.0).gap(6.0))
                .child(bar)
                .child(under_bar),
            Leaf::Side => side.grow(),
        };
        let sheet = panel().pad(6.0, 10.0).gap(6.0).children([
            snow_cap(),
            row().gap(6.0).pad(3.0, 0.0).children(tabs),
            content.keyed(leaf),
        ]);
        if viewport.form == Form::Portrait {
            let sheet = sheet.round(0.0).style(|node| match leaf {
                Leaf::Bar => node.max_height = percent(100.0 * SHEET_SHARE),
                Leaf::Side => node.height = percent(100.0 * SHEET_SHARE),
            });
            screen.children([header, board, row().height(14.0), sheet])
        } else {
            let board = column()
                .grow()
                .children([header, board, row().height(margin)]);
            let sheet = sheet.width(SHEET_WIDTH.min(viewport.size.x / 2.0));
            screen.child(middle.children([board, sheet.style(|node| node.margin.top = px(12))]))
        }
    }
}

fn title(name: &str, line: &str, viewport: &Viewport) -> Element {
    // In the columns of a terminal, where Hangul counts double.
    let widest_large_name = viewport.pick(36, 14, 14);
    let name = shortened(name, viewport.pick(100, 40, 40));
    let sizes = match viewport.is_phone() {
        true => [theme::HEADLINE, theme::DETAIL, theme::SMALL],
        false => [theme::TITLE, theme::LARGE, theme::DETAIL],
    };
    let [large, small, under] = sizes;
    let size = if name.width() <= widest_large_name {
        large
    } else {
        small
    };
    let line = text(shortened(line, viewport.pick(200, 64, 64)), under).muted();
    column().grow().children([text(name, size).bold(), line])
}
