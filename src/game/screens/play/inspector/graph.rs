//! The inspected cell's temperature over time, against its range or its setting.

use bevy::prelude::*;

use super::choosing::Inspected;
use super::sheet::Sheet;
use super::traces::Traces;
use crate::game::board::Room;
use crate::game::shared::playback::Playback;
use crate::game::ui::{Element, column, image, row, text, theme};
use crate::rules::{Band, Degrees, Pos};

/// In the interface's own pixels.
pub const WIDTH: f32 = 228.0;
const SIZE: Vec2 = Vec2::new(WIDTH, 88.0);
/// The corners of the plot, which leaves room for the labels.
const PLOT: Rect = Rect {
    min: Vec2::new(8.0, 17.0),
    max: Vec2::new(SIZE.x - 8.0, SIZE.y - 17.0),
};
/// The axis runs to the deadline or, where that is far off, to the first of these that is enough.
/// It never depends on how the run will end.
const SPANS: [usize; 5] = [40, 100, 300, 1000, 3000];

#[derive(Resource, Default)]
pub struct Graph {
    picture: Handle<Image>,
    /// `None` while there is nothing to show.
    axes: Option<Axes>,
    note: &'static str,
    /// The tick and the density that the picture was drawn for.
    drawn: Option<(usize, f32)>,
}

#[derive(Clone, Copy)]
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

    fn level(self, degrees: Degrees) -> [Vec2; 2] {
        [0, self.ticks].map(|tick| self.point(tick, degrees))
    }

    /// A point every few pixels draws the same line, however long the run.
    fn curve(self, line: &[Degrees]) -> impl Iterator<Item = Vec2> {
        let ticks = (0..line.len()).step_by(self.ticks / 80 + 1);
        let ticks = ticks.chain(line.len().checked_sub(1));
        ticks.map(move |tick| self.point(tick, line[tick]))
    }
}

impl Graph {
    pub fn view(&self) -> Option<Element> {
        let axes = self.axes?;
        let line = |top: f32, ends: [String; 2]| {
            let words = ends.map(|words| text(words, 11.0).one_line().muted());
            let line = row().at(px(PLOT.min.x), px(top)).width(PLOT.width());
            line.justify(JustifyContent::SpaceBetween).children(words)
        };
        Some(column().size(SIZE.x, SIZE.y).children([
            image(self.picture.clone()).cover().round(10.0),
            line(2.0, [format!("{}°", axes.degrees), self.note.into()]),
            line(
                PLOT.max.y + 2.0,
                ["0".into(), format!("tick {}", axes.ticks)],
            ),
        ]))
    }
}

pub(super) fn redraw(
    mut graph: ResMut<Graph>,
    mut images: ResMut<Assets<Image>>,
    playback: Option<Res<Playback>>,
    traces: Res<Traces>,
    inspected: Res<Inspected>,
    room: Res<Room>,
    scale: Res<UiScale>,
    window: Single<&Window>,
) -> Result {
    let (tick, is_playing) =
        playback.map_or((0, false), |it| (it.now().tick as usize, it.is_playing()));
    // In a long run, many ticks pass before the curve is a pixel longer.
    let stride = if is_playing {
        tick / PLOT.width() as usize + 1
    } else {
        1
    };
    let wanted = Some((tick - tick % stride, scale.0 * window.scale_factor()));
    if std::mem::replace(&mut graph.drawn, wanted) == wanted && !traces.is_changed() {
        return Ok(());
    }
    let [now, before] = &traces.lines;
    let now = &now[..now.len().min(tick + 1)];
    graph.axes = None;
    let Some(pos) = inspected
        .cell
        .filter(|_| !now.is_empty() || !before.is_empty())
    else {
        return Ok(());
    };
    let (band, deadline) = (band_at(&room, pos), room.puzzle.deadline() as usize);
    let span = SPANS
        .into_iter()
        .find(|&it| it + 1 >= now.len().max(before.len()));
    let top = (now.iter().chain(before).copied()).fold(band.max.unwrap_or(band.min), i32::max);
    let axes = Axes {
        ticks: span.map_or(deadline, |span| span.min(deadline)),
        degrees: (top.max(1) + 4) / 5 * 5,
    };
    let density = scale.0 * window.scale_factor();
    let mut sheet = Sheet::new(SIZE, density, theme::SUNKEN).ok_or("the graph has no size")?;
    if let Some(max) = band.max {
        let (top, bottom) = (axes.level(max), axes.level(band.min));
        let middle = [0, 1].map(|end| top[end].midpoint(bottom[end]));
        let height = (bottom[0].y - top[0].y).max(1.0);
        sheet.line(middle, theme::GOOD.with_alpha(0.12), height, false);
        sheet.line(top, theme::BAD, 1.0, true);
    }
    if band.min > 0 {
        sheet.line(axes.level(band.min), theme::GOOD, 1.0, true);
    }
    let (faintness, note) = match (now.is_empty(), before.is_empty()) {
        (true, _) => (1.0, "the last run"),
        (false, false) => (0.35, "faint: the attempt before"),
        (false, true) => (0.0, ""),
    };
    sheet.line(
        axes.curve(before),
        theme::TEXT.with_alpha(faintness),
        1.5,
        false,
    );
    sheet.line(axes.curve(now), theme::ACCENT, 2.0, false);
    (graph.axes, graph.note) = (Some(axes), note);
    if graph.picture == Handle::default() {
        graph.picture = images.reserve_handle();
    }
    images.insert(&graph.picture, sheet.into_image())?;
    Ok(())
}

/// The range of the goal on `pos`, or the readings at which the thermostat there is on.
fn band_at(room: &Room, pos: Pos) -> Band {
    let thermostat = room.puzzle.thermostats().iter().find(|it| it.pos == pos);
    let min = thermostat.map_or(0, |it| it.setting.at);
    room.goal_at(pos)
        .map_or(Band { min, max: None }, |goal| goal.band)
}
