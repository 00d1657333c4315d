//! What the scene says about a room, read from its list of items.

use bevy::math::{Rect, Vec2};
use warmfront::campaign::Campaign;
use warmfront::level::Level;
use warmfront::picture::colour::{Rgb, Wash};
use warmfront::picture::scene::{
    self, Backing, DrawList, Item, Layer, Lens, Mark, Medium, Plan, Shape, Warmth,
};
use warmfront::picture::{Palette, Scale, Sprite};
use warmfront::rules::{Edge, Facing, Kind, Piece, Placement, Pos, Power, Stepper, Switches, Tile};

use super::{PANTRY, read};

pub const FROZEN_DOOR: &str = include_str!("../../../examples/pieces/the-frozen-door.ron");
const INCUBATOR: &str = include_str!("../../../examples/pieces/the-incubator.ron");
const STOVE: &str = r#"(heaters: [3], coolers: [3], screens: 1, goals: {'A': (min: 9), 'I': (max: 4)}, map: "
    +-+-+-+-+-+
    |. . . . A|
    |> . . . .|
    |. . . . I|
    +-+-+-+-+-+")"#;

pub fn written(items: &[Item]) -> impl Iterator<Item = (&str, &Item)> {
    items.iter().filter_map(|item| match &item.shape {
        Shape::Words(words) => Some((words.text.as_str(), item)),
        _ => None,
    })
}

pub fn count(items: &[Item], sprite: Sprite) -> usize {
    let is_it = |item: &&Item| item.shape == Shape::Sprite(sprite);
    items.iter().filter(is_it).count()
}

pub fn middle(pos: Pos) -> Vec2 {
    Vec2::new(pos.col.into(), pos.row.into()) + 0.5
}

/// The words that hang from a point of this cell.
pub fn said_on(list: &DrawList, row: u16, col: u16) -> Vec<&str> {
    let cell = Rect::from_center_size(middle(Pos::new(row, col)), Vec2::ONE);
    let within = written(&list.items).filter(|(_, item)| cell.contains(item.at));
    within.map(|(text, _)| text).collect()
}

pub fn lens(level: &Level, cell: f32) -> Lens {
    Lens::new(
        Medium::Window,
        cell,
        Palette::Ember,
        Scale::for_level(level),
    )
}

/// The level with nothing placed, before a run.
pub fn planning(level: &Level, marks: Vec<Mark>) -> DrawList {
    planning_at(level, 80.0, marks)
}

/// The same in cells of this many pixels.
pub fn planning_at(level: &Level, cell: f32, marks: Vec<Mark>) -> DrawList {
    let empty = Placement::default();
    let airflow = level.puzzle().airflow(&empty, Switches::default());
    let warmth = Warmth {
        forecast: Some(airflow.wind().to_vec()),
        ..Warmth::default()
    };
    scene::compose(
        &Plan::of_level(level, &empty),
        &warmth,
        lens(level, cell),
        marks,
        None,
    )
}

/// The level after so many ticks of its solution, and its temperatures then.
fn running(level: &Level, ticks: u32, lens: Lens) -> (DrawList, Vec<i32>) {
    let placement = level.par_placement().unwrap();
    let mut run = Stepper::new(level.puzzle(), &placement);
    (0..ticks).for_each(|_| _ = run.step());
    let (mut plan, warmth) = (Plan::of_level(level, &placement), Warmth::of(run.state()));
    plan.switch(warmth.on);
    let list = scene::compose::<Wash>(&plan, &warmth, lens, Vec::new(), None);
    (list, warmth.cells)
}

#[test]
fn every_campaign_cell_says_its_temperature_legibly_and_only_cooling_cells_have_windows() {
    use Sprite::*;
    for entry in Campaign::built_in().levels() {
        let (level, board) = (&entry.level, entry.level.puzzle().board());
        for (cell, palette) in [(40.0, Palette::Beacon), (65.0, Palette::Ember)] {
            let lens = Lens {
                palette,
                ..lens(level, cell)
            };
            let (list, degrees) = running(level, level.par().unwrap().ticks - 1, lens);
            let mut windows = 0;
            for ((pos, tile), degrees) in board.tiles().zip(degrees) {
                let said = said_on(&list, pos.row, pos.col);
                let says = |text: &&str| text.trim_end_matches('°') == degrees.to_string();
                let place = format!("{} at {pos}: {said:?}", entry.id);
                assert!(tile == Tile::Solid || said.iter().any(says), "{place}");
                let outer = Facing::ALL.map(|side| board.size().step(pos, side).is_none());
                windows += outer
                    .iter()
                    .filter(|&&it| it && tile != Tile::Solid)
                    .count();
            }
            let all = [WindowWarm, WindowFrosted, SideWindowWarm, SideWindowFrosted];
            assert_eq!(
                all.map(|it| count(&list.items, it)).iter().sum::<usize>(),
                windows
            );
            for item in &list.items {
                let Shape::Words(words) = &item.shape else {
                    continue;
                };
                assert!(item.size.y * cell > 10.9, "{words:?} in {}", entry.id);
                if let Backing::Halo(ground) | Backing::Plate { fill: ground, .. } = words.backing {
                    assert!(words.ink.contrast(ground) >= 4.5, "{words:?}");
                }
            }
        }
    }
}

#[test]
fn no_character_or_tag_hides_a_wall() {
    assert!(Layer::Figures < Layer::Walls && Layer::Figures < Layer::Doors);
    for entry in Campaign::built_in().levels() {
        let (list, _) = running(&entry.level, 3, lens(&entry.level, 65.0));
        for wall in entry.level.puzzle().board().walls() {
            let [first, second] = wall.cells().map(middle);
            let along = (second - first).perp().abs();
            let top = Rect::from_center_size(first.midpoint(second), along * 0.8 + 0.14);
            for tag in list.items.iter().filter(|item| item.layer == Layer::Tags) {
                let tag = Rect::from_center_size(tag.at, tag.size);
                assert!(tag.intersect(top).is_empty(), "{} {wall}", entry.id);
            }
        }
    }
}

#[test]
fn heat_blends_through_a_door_only_while_it_is_open() {
    let level = read(FROZEN_DOOR);
    for (ticks, is_open) in [(5, false), (13, true)] {
        let lens = lens(&level, 80.0);
        let (list, degrees) = running(&level, ticks, lens);
        let heat = |x, y| list.floor.blend(Vec2::new(x, y)).x;
        assert!((heat(1.5, 1.5) - degrees[7] as f32 / lens.top).abs() < 0.003);
        assert_eq!((heat(3.999, 2.5) - heat(4.001, 2.5)).abs() < 0.01, is_open);
        assert_eq!(heat(4.001, 0.5), heat(4.5, 0.5), "beside a wall");
        assert_eq!(count(&list.items, Sprite::DoorLock), usize::from(!is_open));
        assert_eq!(count(&list.items, Sprite::LatchShut), usize::from(is_open));
        assert!(said_on(&list, 0, 2).contains(&"at 14"));
    }
}

#[test]
fn a_cut_heater_and_a_hold_are_shown() {
    let level = read(INCUBATOR);
    for (ticks, held, cut) in [(4, "2/15", 0), (12, "10/15", 1)] {
        let (list, _) = running(&level, ticks, lens(&level, 80.0));
        assert!(said_on(&list, 2, 3).contains(&held));
        assert_eq!(count(&list.items, Sprite::HeaterCut), cut);
    }
}

#[test]
fn a_cell_shows_its_whole_wind_with_the_held_share_set_off() {
    let (level, power) = (read(STOVE), Power::new(3).unwrap());
    let holding = |piece| planning(&level, vec![Mark::Cone(piece), Mark::Ghost(piece)]);
    assert_eq!(said_on(&planning(&level, Vec::new()), 1, 2), ["+4"]);

    let heater = holding(Kind::Heater(power).at(Pos::new(0, 2), Facing::Down));
    assert_eq!(said_on(&heater, 1, 2), ["+7", "+3"]);
    assert_eq!(said_on(&heater, 2, 1), ["+2"]);
    let cooler = holding(Kind::Cooler(power).at(Pos::new(0, 2), Facing::Down));
    assert_eq!(said_on(&cooler, 1, 2), ["+1", "−3"]);
    assert_eq!(said_on(&cooler, 2, 1), ["−2"]);
    let screen = holding(Piece::Screen(Edge::RightOf(Pos::new(1, 1))));
    assert_eq!(said_on(&screen, 1, 2), ["0", "−4"]);
    assert_eq!(said_on(&screen, 1, 3), ["+3"]);
}

#[test]
fn a_heater_warns_the_cold_goal_that_it_touches() {
    let (level, power) = (read(STOVE), Power::new(3).unwrap());
    let warnings = |kind: Kind, facing| {
        let list = planning(&level, vec![Mark::Cone(kind.at(Pos::new(2, 2), facing))]);
        count(&list.items, Sprite::BadgeWarning)
    };
    assert_eq!(warnings(Kind::Heater(power), Facing::Right), 1);
    assert_eq!(warnings(Kind::Heater(power), Facing::Left), 0);
    assert_eq!(warnings(Kind::Cooler(power), Facing::Right), 0);
}

#[test]
fn the_last_run_stays_in_sight_on_the_floor_and_on_the_tags() {
    let list = planning(&read(STOVE), vec![Mark::LastRun((10..25).collect())]);
    assert_eq!(said_on(&list, 1, 2), ["+4", "17°"]);
    assert!(said_on(&list, 0, 4).contains(&"14°"));
}

#[test]
fn a_win_thaws_the_room() {
    let level = read(FROZEN_DOOR);
    let frosted = |ticks| {
        let (list, _) = running(&level, ticks, lens(&level, 80.0));
        let cells = level.puzzle().board().tiles().zip(list.floor.cells);
        let frosted = cells.filter(|((_, tile), cell)| *tile != Tile::Solid && cell[1] > 127);
        frosted.map(|((_, tile), _)| tile).collect::<Vec<_>>()
    };
    assert!(frosted(12).contains(&Tile::Floor));
    assert_eq!(frosted(13), []);
}

#[test]
fn a_fine_board_is_exact_plain_tints() {
    let level = read(PANTRY);
    let lens = lens(&level, 6.0);
    let (list, degrees) = running(&level, 6, lens);
    let Rgb(r, g, b) = Palette::Ember.tint((255.0 * degrees[8] as f32 / lens.top).round() / 255.0);
    let colour = (list.floor).colour(Vec2::new(2.9, 1.9), &list.floor.ramp.shades());
    assert_eq!(colour, Some([r, g, b, 255]));
    assert_eq!(written(&list.items).count(), 0);
}

#[test]
fn a_character_under_a_wall_keeps_its_width_and_a_fern_its_face() {
    let level = read(
        r#"(heaters: [5], goals: {'A': (min: 9, picture: Fern)}, map: "
        +-+-+-+
        |. . A|
        +-+ +-+
        |A . A|
        + + +-+
        |. . .|
        +-+-+-+")"#,
    );
    let (plan, warmth) = (
        Plan::of_level(&level, &Placement::default()),
        Warmth::default(),
    );
    for (cell, under_a_wall) in [(96.0, 0.85), (64.0, 0.85), (48.0, 0.7), (40.0, 0.7)] {
        let list = scene::compose::<Wash>(&plan, &warmth, lens(&level, cell), Vec::new(), None);
        let corner = |item: &Item| item.at - item.pivot * item.size;
        let is_fern = |item: &&Item| matches!(item.shape, Shape::Sprite(Sprite::Goal(..)));
        let ferns: Vec<_> = list.items.iter().filter(is_fern).collect();
        assert!(
            ferns[1].size.x >= under_a_wall,
            "{} at {cell}",
            ferns[1].size
        );
        let ranges = written(&list.items).filter(|(text, _)| *text == "≥9");
        for (fern, (_, range)) in ferns.iter().zip(ranges) {
            // A fern's mouth ends 59 units down its 64, and words are 1.42 of their font high.
            let mouth = corner(fern).y + fern.size.y * 59.0 / 64.0;
            let tag = range.at.y - range.pivot.y * 1.42 * range.size.y;
            assert!(mouth < tag + 0.02, "{mouth} is under {tag} at {cell}");
        }
    }
}

#[test]
fn no_two_neighbours_are_the_same_furniture() {
    for entry in Campaign::built_in().levels() {
        let (list, _) = running(&entry.level, 0, lens(&entry.level, 65.0));
        let furniture = list.items.iter().filter(|it| it.layer == Layer::Furniture);
        for one in furniture.clone() {
            let mut beside =
                (furniture.clone()).filter(|it| (0.9..1.1).contains(&it.at.distance(one.at)));
            assert!(beside.all(|it| it.shape != one.shape), "{}", entry.id);
        }
    }
}
