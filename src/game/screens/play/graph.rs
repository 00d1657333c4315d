//! Each goal letter's coldest and warmest cell over time, against its range.

use bevy::prelude::*;
use resvg::tiny_skia::{self as skia, PathBuilder, Pixmap, Stroke, StrokeDash};

use super::attempts::Attempts;
use super::edit::Placed;
use super::session::{Session, is_running};
use crate::game::core::{Screen, Step, reset};
use crate::game::shared::playback::Playback;
use crate::game::ui::{Element, column, image, rgba_image, row, text, theme};
use crate::rules::{Degrees, Letter};
use crate::sim::{Curve, Curves};

/// In the interface's own pixels.
const SIZE: Vec2 = Vec2::new(theme::PANEL_INNER, 98.0);
/// The corners of the plot, which leaves room for the letters and the ticks.
const PLOT: Rect = Rect {
    min: Vec2::new(8.0, 17.0),
    max: Vec2::new(SIZE.x - 26.0, SIZE.y - 16.0),
};
const WARM_INKS: [Color; 4] = [
    theme::GOOD,
    theme::ACCENT,
    Color::srgb(0.96, 0.62, 0.85),
    theme::TEXT,
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Graph>();
    app.add_systems(Update, redraw.run_if(is_running).in_set(Step::Settle));
    app.add_systems(OnExit(Screen::Play), reset::<Graph>);
}

#[derive(Resource, Default)]
pub struct Graph {
    picture: Handle<Image>,
    /// Each letter, its colour, and how far down its line ends.
    letters: Vec<(Letter, Color, f32)>,
    axes: Axes,
    compares: bool,
    /// The tick and the pixels that the picture was drawn for.
    drawn: Option<(u32, UVec2)>,
}

#[derive(Clone, Copy, Default)]
struct Axes {
    ticks: usize,
    degrees: Degrees,
}

impl Axes {
    fn point(self, tick: usize, degrees: Degrees) -> Vec2 {
        let share = Vec2::new(
            tick as f32 / self.ticks as f32,
            1.0 - degrees as f32 / self.degrees as f32,
        );
        PLOT.min + share * PLOT.size()
    }
}

impl Graph {
    pub fn view(&self) -> Element {
        let small = |words: String| text(words, 11.0).one_line();
        let letters = self.letters.iter().map(|&(letter, ink, y)| {
            let letter = small(letter.to_string()).bold().ink(ink);
            letter.at(px(PLOT.max.x + 8.0), px(y - 7.0))
        });
        let note = self.compares.then(|| "faint: the attempt before".into());
        let under = [
            Some("0".into()),
            note,
            Some(format!("tick {}", self.axes.ticks)),
        ];
        let under = under
            .into_iter()
            .flatten()
            .map(|words| small(words).muted());
        let under = row()
            .at(px(PLOT.min.x), px(PLOT.max.y + 2.0))
            .width(PLOT.width())
            .children(under);
        let top = small(format!("{}°", self.axes.degrees))
            .muted()
            .at(px(PLOT.min.x), px(2));
        let picture = image(self.picture.clone()).cover().round(10.0);
        let parts = [picture, top, under.justify(JustifyContent::SpaceBetween)];
        column()
            .size(SIZE.x, SIZE.y)
            .clipped()
            .children(parts)
            .children(letters)
    }
}

fn redraw(
    mut graph: ResMut<Graph>,
    mut images: ResMut<Assets<Image>>,
    playback: Res<Playback>,
    attempts: Res<Attempts>,
    placement: Res<Placed>,
    session: Res<Session>,
    scale: Res<UiScale>,
    window: Single<&Window>,
) -> Result {
    let (tick, density) = (playback.now().tick, scale.0 * window.scale_factor());
    let pixels = (SIZE * density).round().as_uvec2().max(UVec2::ONE);
    if graph.drawn.replace((tick, pixels)) == Some((tick, pixels)) && !playback.is_added() {
        return Ok(());
    }
    let curves = playback.history().curves();
    let before = attempts.curves_before(&placement.heaters());
    let all = || before.into_iter().chain([curves]).flat_map(Curves::iter);
    let highest = |curve: &Curve| {
        let warmest = curve.points.iter().map(|point| point.warmest);
        warmest.fold(curve.band.max.unwrap_or(curve.band.min), i32::max)
    };
    let expected = session.level.par().map_or(10, |par| par.ticks);
    let expected = expected.min(session.puzzle().deadline()) as usize;
    let ticks = all()
        .map(|it| it.points.len() - 1)
        .fold(expected, usize::max);
    let degrees = (all().map(highest).fold(1, i32::max) + 4) / 5 * 5;
    let axes = Axes { ticks, degrees };
    let mut sheet = Sheet {
        pixmap: Pixmap::new(pixels.x, pixels.y).ok_or("the graph has no size")?,
        density,
        axes,
    };
    sheet.pixmap.fill(skia_colour(theme::SUNKEN));
    let now = [0, degrees].map(|degrees| axes.point(tick as usize, degrees));
    sheet.line(now, theme::MUTED.with_alpha(0.35), 1.0, false);
    let mut warm_inks = WARM_INKS.into_iter().cycle();
    graph.letters.clear();
    for curve in curves.iter() {
        let ink = if curve.band.min == 0 {
            theme::COLD
        } else {
            warm_inks.next().unwrap_or_default()
        };
        sheet.band(curve, ink);
        if let Some(earlier) = before.and_then(|before| before.get(curve.letter)) {
            sheet.curve(earlier, ink.with_alpha(0.3), 1.5);
        }
        sheet.curve(curve, ink, 2.0);
        let end = axes.point(0, curve.points.last().map_or(0, |last| last.warmest));
        graph.letters.push((curve.letter, ink, end.y));
    }
    spread_out(&mut graph.letters);
    (graph.axes, graph.compares) = (axes, before.is_some());
    if graph.picture == Handle::default() {
        graph.picture = images.reserve_handle();
    }
    images.insert(&graph.picture, rgba_image(pixels, sheet.pixmap.take()))?;
    Ok(())
}

/// Moves letters apart so that none covers another, and drops those that there is no room for.
fn spread_out(letters: &mut Vec<(Letter, Color, f32)>) {
    const LINE: f32 = 11.0;
    letters.truncate((PLOT.height() / LINE) as usize + 1);
    letters.sort_by(|a, b| a.2.total_cmp(&b.2));
    let (mut least, count) = (PLOT.min.y, letters.len());
    for (index, (.., y)) in letters.iter_mut().enumerate() {
        *y = y
            .min(PLOT.max.y - LINE * (count - 1 - index) as f32)
            .max(least);
        least = *y + LINE;
    }
}

fn skia_colour(colour: Color) -> skia::Color {
    let [red, green, blue, alpha] = colour.to_srgba().to_u8_array();
    skia::Color::from_rgba8(red, green, blue, alpha)
}

struct Sheet {
    pixmap: Pixmap,
    density: f32,
    axes: Axes,
}

impl Sheet {
    fn line(
        &mut self,
        points: impl IntoIterator<Item = Vec2>,
        colour: Color,
        width: f32,
        dashed: bool,
    ) {
        let mut path = PathBuilder::new();
        for Vec2 { x, y } in points {
            match path.is_empty() {
                true => path.move_to(x, y),
                false => path.line_to(x, y),
            }
        }
        let dash = StrokeDash::new(vec![4.0, 4.0], 0.0).filter(|_| dashed);
        let mut paint = skia::Paint::default();
        paint.set_color(skia_colour(colour));
        if let Some(path) = path.finish() {
            let stroke = Stroke {
                width,
                dash,
                line_join: skia::LineJoin::Bevel,
                ..default()
            };
            let scale = skia::Transform::from_scale(self.density, self.density);
            self.pixmap.stroke_path(&path, &paint, &stroke, scale, None);
        }
    }

    /// A minimum is a dashed line in the goal's colour, and a maximum a dashed line in red.
    fn band(&mut self, curve: &Curve, ink: Color) {
        let axes = self.axes;
        let level = |degrees| [axes.point(0, degrees), axes.point(axes.ticks, degrees)];
        if let Some(max) = curve.band.max {
            let (top, bottom) = (level(max), level(curve.band.min));
            let middle = [0, 1].map(|end| top[end].midpoint(bottom[end]));
            let height = (bottom[0].y - top[0].y).max(1.0);
            self.line(middle, ink.with_alpha(0.1), height, false);
            self.line(top, theme::BAD, 1.0, true);
        }
        if curve.band.min > 0 {
            self.line(level(curve.band.min), ink.with_alpha(0.7), 1.0, true);
        }
    }

    fn curve(&mut self, curve: &Curve, ink: Color, width: f32) {
        // A point every few pixels draws the same line, however long the run.
        let (axes, last) = (self.axes, curve.points.len() - 1);
        let ticks = (0..last).step_by(axes.ticks / 80 + 1).chain([last]);
        let warmest = |tick| axes.point(tick, curve.points[tick].warmest);
        self.line(ticks.clone().map(warmest), ink, width, false);
        if curve.points.iter().any(|it| it.coldest != it.warmest) {
            let coldest = |tick| axes.point(tick, curve.points[tick].coldest);
            self.line(ticks.map(coldest), ink, width, false);
        }
    }
}
