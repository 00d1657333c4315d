//! Levels played in the window, and the colours that they leave on the screen.

use warmfront::campaign::{Campaign, Entry};
use warmfront::level::{self, Level};
use warmfront::picture::{Palette, Scale, colour};
use warmfront::rules::Tile;
use warmfront::sim::Simulation;

use crate::desktop::Desktop;
use crate::screenshot::{Point, Screenshot, apart};

const NO_ARGUMENTS: [&str; 0] = [];

/// Places the stored solution: a digit for the power, then a drag the way each heater faces.
fn place_solution(desktop: &Desktop, level: &Level) {
    let size = level.puzzle().board().size();
    let grid = desktop.board(size);
    for heater in level.solution().unwrap() {
        desktop.keys(&heater.power.to_string());
        desktop.drag(&[
            grid.centre(heater.pos),
            grid.centre(size.step(heater.pos, heater.facing).unwrap()),
        ]);
    }
    desktop.point_at(Point { x: 2, y: 2 });
}

/// Whether all bare floor has the colour that the legend gives to its temperature at `tick`.
fn shows_tick(screen: &Screenshot, level: &Level, tick: u32) -> bool {
    // The house may have moved over for the verdict.
    let Some(grid) = screen.board(level.puzzle().board().size()) else {
        return false;
    };
    let (placement, scale) = (level.par_placement().unwrap(), Scale::for_level(level));
    let mut run = Simulation::placed(level.puzzle(), &placement);
    run.run_to(tick);
    let cells = level.puzzle().board().tiles().zip(run.temperatures());
    let mut bare =
        cells.filter(|((pos, tile), _)| *tile == Tile::Floor && placement.on_cell(*pos).is_none());
    bare.all(|((pos, _), degrees)| {
        let share = scale.share(degrees as f32);
        // Frost pales the coldest.
        let slack = if share < 0.17 { 30 } else { 16 };
        apart(screen.tint(grid, pos), Palette::Ember.tint(share)) <= slack
    })
}

/// Places the solution of the level on screen, and runs it to its winning tick.
pub fn warm_up(desktop: &Desktop, Entry { id, level, .. }: &Entry) {
    place_solution(desktop, level);
    let par = level.par().unwrap();
    assert!(
        !shows_tick(&desktop.screenshot(), level, par.ticks),
        "{id} starts cold"
    );
    desktop.keys("space plus plus");
    desktop.wait_until("the room to warm", |desktop| {
        shows_tick(&desktop.screenshot(), level, par.ticks)
    });
}

/// Waits for the window's title to name the level, and wins it.
pub fn win(desktop: &Desktop, entry: &Entry) {
    desktop.wait_until(&entry.id, |desktop| {
        desktop.title().starts_with(&entry.level.draft().name)
    });
    win_untitled(desktop, entry);
}

pub fn win_untitled(desktop: &Desktop, entry @ Entry { id, level, .. }: &Entry) {
    warm_up(desktop, entry);
    let par = level.par().unwrap();
    let best = |desktop: &Desktop| desktop.store().progress().best(id, level.puzzle());
    assert_eq!(desktop.wait_for("the win to be saved", best).score, par);
}

#[test]
fn the_first_chapter_is_won_by_clicks_and_keys() {
    let campaign = Campaign::built_in();
    let mut desktop = Desktop::new();
    desktop.launch(NO_ARGUMENTS);
    for entry in &campaign.levels()[campaign.chapters()[0].levels.clone()] {
        win(&desktop, entry);
        desktop.keys("n");
    }
}

#[test]
fn clicks_land_at_scale_factor_two_after_the_window_was_hidden_and_shrunk() {
    let mut desktop = Desktop::with_scale_factor(2);
    desktop.launch(NO_ARGUMENTS);
    let first = &Campaign::built_in().levels()[0];
    let size = first.level.puzzle().board().size();
    let before = desktop.board(size);
    desktop.resize(1, 1);
    desktop.set_shown(false);
    desktop.resize(1600, 1200);
    desktop.set_shown(true);
    desktop.wait_until("the board to fit the new window", |desktop| {
        desktop.board(size) != before
    });
    win(&desktop, first);
}

#[test]
fn dragging_the_timeline_gives_the_board_of_a_straight_run() {
    let campaign = Campaign::built_in();
    let level = &campaign.levels()[campaign.find("the-pantry").unwrap()].level;
    let (par, deadline) = (
        level.par().unwrap().ticks,
        level.puzzle().deadline() as usize,
    );
    let mut desktop = Desktop::new();
    std::fs::write(
        desktop.folder().join("pantry.ron"),
        level::to_ron(level.draft()),
    )
    .unwrap();
    desktop.launch(["play", "pantry.ron"]);
    place_solution(&desktop, level);
    desktop.keys("space");
    let wait_for_tick = |tick| {
        desktop.wait_until(&format!("tick {tick}"), |desktop| {
            shows_tick(&desktop.screenshot(), level, tick)
        })
    };
    wait_for_tick(par);

    // The lowest red on screen is the deadline's notch, and the track is filled from its start.
    let screen = desktop.screenshot();
    let end = screen.find(colour::BAD).next_back().unwrap();
    let is_filled = |&x: &usize| apart(screen.at(Point { x, y: end.y - 8 }), colour::ACCENT) < 10;
    let start = (0..end.x).find(is_filled).unwrap();
    let pixels_a_tick = (end.x - start) as f32 / deadline as f32;
    let at = |tick: u32| Point {
        x: end.x - (pixels_a_tick * (deadline - tick as usize) as f32) as usize,
        y: end.y - 8,
    };
    for (from, to) in [(par, 1), (1, par - 1), (par - 1, 2), (2, par + 3)] {
        desktop.drag(&[at(from), at(from.midpoint(to)), at(to)]);
        wait_for_tick(to.min(par));
    }
}
