//! All that a player must see to reason is in the scene before anything is placed, and uncovered.

use bevy::math::{Rect, Vec2};
use warmfront::picture::Sprite;
use warmfront::picture::scene::{self, DrawList, Item, Layer, Mark, Plan, Shape, Words};
use warmfront::rules::{Facing, Kind, Placement, Pos, Power};

use super::read;
use super::scene::{count, lens, middle, planning, planning_at, said_on, written};

/// Three thermostats in one row, whose wires must pass each other, and a cooler behind a door.
const WIRED: &str = r#"(heaters: [3], goals: {'A': (min: 9)},
    thermostats: {'1': (at: 11, does: Open, latch: true), '2': (at: 12, does: Shut), '3': (at: 13, does: Cut)},
    fixed: [(row: 2, col: 7, facing: Left, power: 4, piece: Cooler)], map: "
    +---+---+---+---+---+---+---+
    | . 2 1   2   3   . 1 .   . |
    | .   o   .   A   . 1 .   . |
    | .   .   .   .   . | .   . |
    +---+---+---+---+---+---+---+")"#;

fn bounds(item: &Item) -> Rect {
    let size = match &item.shape {
        Shape::Words(words) => {
            let [height, padding] = Words::PLATE;
            Vec2::new((words.width() + padding).max(height), height) * item.size.y
        }
        _ => item.size,
    };
    let corner = item.at - item.pivot * size;
    Rect::from_corners(corner, corner + size)
}

fn on_layer(list: &DrawList, layer: Layer) -> Vec<&Item> {
    list.items.iter().filter(|it| it.layer == layer).collect()
}

#[test]
fn no_goal_hides_a_rail_or_a_gap_in_a_wall() {
    let level = read(
        r#"(screens: 1, goals: {'A': (min: 9)}, map: "
        +---+---+---+---+---+
        | .   .   .   A   . |
        +   +...+---+   +---+
        | . : A : .   A   . |
        +   +...+   +   +   +
        | .   .   .   .   . |
        +---+---+---+---+---+")"#,
    );
    let rails = level.puzzle().board().rails().map(|rail| rail.cells());
    let edges: Vec<_> = rails.chain([[Pos::new(0, 3), Pos::new(1, 3)]]).collect();
    for cell in [40.0, 48.0, 65.0, 96.0] {
        let list = planning_at(&level, cell, Vec::new());
        let covers = list.items.iter().filter(|it| {
            matches!(it.layer, Layer::Tags | Layer::Words)
                || matches!(it.shape, Shape::Sprite(Sprite::Goal(..)))
        });
        for item in covers {
            for [first, second] in edges.iter().map(|cells| cells.map(middle)) {
                let along = (second - first).perp().abs();
                let edge = Rect::from_center_size(first.midpoint(second), along * 0.8 + 0.08);
                assert!(
                    bounds(item).intersect(edge).is_empty(),
                    "{item:?} at {cell}"
                );
            }
        }
    }
    let plan = Plan::of_level(&level, &Placement::default());
    let mut house = scene::house(&plan, lens(&level, 65.0));
    house.retain(|it| it.layer > Layer::Figures);
    assert_eq!(count(&house, Sprite::Rail), 4);
}

#[test]
fn a_thermostat_says_its_digit_and_what_it_does_and_its_doors_say_the_digit() {
    let level = read(WIRED);
    for (cell, names) in [
        (
            80.0,
            [
                ["1 opens", "at 11"],
                ["2 shuts", "at 12"],
                ["3 cuts", "at 13"],
            ],
        ),
        (38.0, [["1", "open 11"], ["2", "shut 12"], ["3", "cut 13"]]),
    ] {
        let list = planning_at(&level, cell, Vec::new());
        for (col, names) in (1..).zip(names) {
            let said = said_on(&list, 0, col);
            assert!(names.iter().all(|it| said.contains(it)), "{said:?}");
        }
        let doors = written(&list.items).filter(|it| it.1.layer == Layer::Doors);
        let mut doors: Vec<_> = doors.map(|(text, item)| (item.at.x as u8, text)).collect();
        doors.sort_unstable();
        assert_eq!(doors, [(1, "2"), (5, "1"), (5, "1")]);
        assert_eq!(count(&list.items, Sprite::LatchOpen), 1);
    }
}

#[test]
fn wires_in_one_row_keep_to_their_own_lanes() {
    let list = planning(&read(&WIRED.replace("A   . 1", "A   . |")), Vec::new());
    let wires = on_layer(&list, Layer::Wires);
    let [first, second] = [0, 1].map(|index| bounds(wires[index]));
    assert!(
        first.intersect(second).width() > 1.0,
        "they pass each other"
    );
    assert!(second.max.y - first.max.y > 0.1);
}

#[test]
fn a_held_heater_is_wired_to_a_cut_and_leaves_its_socket_in_sight() {
    let level = read(WIRED);
    let heater = Kind::Heater(Power::new(3).unwrap()).at(Pos::new(1, 1), Facing::Down);
    let held = planning(&level, vec![Mark::Cone(heater), Mark::Ghost(heater)]);
    let wires = |list: &DrawList| on_layer(list, Layer::Wires).len();
    assert_eq!((wires(&planning(&level, Vec::new())), wires(&held)), (2, 3));
    let is_socket = |it: &&Item| it.shape == Shape::Sprite(Sprite::Socket);
    assert!(on_layer(&held, Layer::Marks).iter().any(is_socket));
}

#[test]
fn a_fixed_piece_shows_where_it_will_blow_once_a_door_opens() {
    let outlines = |text: &str| -> Vec<Rect> {
        let list = planning(&read(text), Vec::new());
        let cones = on_layer(&list, Layer::Cone).into_iter();
        let lines = cones.filter(|it| matches!(it.shape, Shape::Line(_)));
        lines.map(bounds).collect()
    };
    let [outline] = outlines(WIRED)[..] else {
        panic!("one cooler has one outline");
    };
    assert!(outline.contains(middle(Pos::new(1, 4))), "{outline:?}");
    assert!(outline.max.x < 5.0, "{outline:?}");
    assert_eq!(outlines(&WIRED.replace("Open", "Shut")), []);
}

#[test]
fn a_hold_count_keeps_off_the_tag_above_it() {
    let level = read(
        r#"(heaters: [5], hold: 10, goals: {'A': (min: 9)}, thermostats: {'1': (at: 5, does: Cut)}, map: "
        +-+-+-+
        |. 1 .|
        |. A .|
        +-+-+-+")"#,
    );
    for cell in [40.0, 65.0, 96.0] {
        let list = planning_at(&level, cell, Vec::new());
        let (_, held) = written(&list.items).find(|it| it.0 == "0/10").unwrap();
        assert!(bounds(held).min.y >= 1.0);
    }
}
