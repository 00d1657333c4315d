//! Looks at a screen in every form of window, for words that cannot be read and buttons that cannot
//! be pressed.

use std::collections::{BTreeMap, BTreeSet};

use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::{CalculatedClip, UiStack};
use warmfront::game::Robot;
use warmfront::store::{Settings, Store};

use super::menus::title;

const TABLET: UVec2 = UVec2::new(1024, 768);
/// Windows with the interface scale asked for.
const SIZES: [(UVec2, f32); 7] = [
    (TABLET, 1.0),
    (Robot::PORTRAIT, 1.0),
    (Robot::LANDSCAPE, 1.0),
    (UVec2::new(960, 600), 1.0),
    (UVec2::new(800, 600), 1.0),
    (UVec2::new(1280, 720), 1.0),
    (UVec2::new(1280, 720), 2.0),
];
/// Lines of text have this much air in them, in pixels.
const AIR: f32 = 2.0;
/// The least side of a control under a finger, and the least size of any text.
const TARGET: f32 = 44.0;
const LEGIBLE: f32 = 11.0;

pub struct Words {
    pub text: String,
    pub bounds: Rect,
    /// The part of it that is not scrolled away.
    pub seen: Rect,
    /// What it must stay within.
    room: Rect,
    layer: Entity,
    size: FontSize,
}

pub fn bounds(world: &World, node: Entity) -> Rect {
    let size = world.get::<ComputedNode>(node).unwrap().size;
    Rect::from_center_size(
        world.get::<UiGlobalTransform>(node).unwrap().translation,
        size,
    )
}

pub fn words(world: &World, node: Entity) -> Option<Words> {
    let text = world
        .get::<Text>(node)
        .filter(|it| !it.is_empty())?
        .0
        .clone();
    let (own, glyphs) = (
        bounds(world, node),
        &world.get::<TextLayoutInfo>(node)?.glyphs,
    );
    let corner = own.min + world.get::<ComputedNode>(node)?.content_inset().min_inset;
    let ink = |glyph: &bevy::text::PositionedGlyph| {
        Rect::from_center_size(corner + glyph.position, glyph.atlas_info.rect.size())
    };
    let inked = glyphs.iter().map(ink).reduce(|all, next| all.union(next))?;
    let (mut room, mut seen, mut layer) = (Rect::new(-1e6, -1e6, 1e6, 1e6), inked, node);
    let (mut is_boxed, mut scrolls) = (false, false);
    while let Some(parent) = world.get::<ChildOf>(layer).map(ChildOf::parent) {
        layer = parent;
        let (style, mut limit) = (world.get::<Node>(parent)?, bounds(world, parent));
        // A number pinned to a bar stands over it.
        let is_painted = world.get::<BackgroundColor>(parent)?.0.alpha() > 0.0 && text != "you";
        if style.overflow.y == OverflowAxis::Scroll && limit.height() > 14.0 {
            (seen, scrolls) = (seen.intersect(limit), true);
        }
        if scrolls {
            (limit.min.y, limit.max.y) = (-1e6, 1e6);
        }
        if !style.overflow.is_visible()
            || is_painted && !is_boxed
            || world.get::<ChildOf>(parent).is_none()
        {
            room = room.intersect(limit);
        }
        is_boxed |= is_painted;
    }
    Some(Words {
        text,
        bounds: inked,
        seen,
        room,
        layer,
        size: world.get::<TextFont>(node)?.font_size,
    })
}

/// The first words on `node`, or else where it is.
fn describe(world: &World, node: Entity) -> String {
    fn first(world: &World, node: Entity) -> Option<String> {
        let inside = || {
            world
                .get::<Children>(node)?
                .iter()
                .find_map(|it| first(world, it))
        };
        world
            .get::<Text>(node)
            .map(|it| it.0.clone())
            .or_else(inside)
    }
    first(world, node).unwrap_or_else(|| format!("at {}", bounds(world, node).center()))
}

/// What is wrong with the controls of the top layer.
fn faults_of_controls(world: &World, window: Vec2, by_finger: bool) -> Vec<String> {
    let nodes = world.resource::<UiStack>().uinodes.iter().copied();
    let controls =
        nodes.filter(|&it| world.get::<TabIndex>(it).is_some() && !bounds(world, it).is_empty());
    let (mut faults, mut earlier) = (Vec::new(), Vec::<(Entity, Rect)>::new());
    for control in controls {
        let mut note =
            |fault: &str| faults.push(format!("the button {:?} {fault}", describe(world, control)));
        let outwards =
            std::iter::successors(Some(control), |&it| world.get(it).map(ChildOf::parent));
        let outwards = Vec::from_iter(outwards);
        let scrolls =
            |&it: &Entity| world.get::<Node>(it).unwrap().overflow.y == OverflowAxis::Scroll;
        let own = bounds(world, control);
        let seen = world
            .get::<CalculatedClip>(control)
            .map_or(own, |it| own.intersect(it.clip));
        let mut room = Rect::from_corners(Vec2::ZERO, window).inflate(1.0);
        if outwards.iter().any(scrolls) {
            (room.min.y, room.max.y) = (f32::MIN, f32::MAX);
        }
        if room.union(own) != room || !seen.is_empty() && seen.width() < own.width() - AIR {
            note("is cut or off the window");
        }
        if by_finger && own.size().min_element() < TARGET - 0.5 {
            note("is too small for a finger");
        }
        for (other, there) in earlier.iter().filter(|it| !outwards.contains(&it.0)) {
            if seen.intersect(*there).size().min_element() > AIR {
                note(&format!("lies on {:?}", describe(world, *other)));
            }
        }
        earlier.push((control, seen));
    }
    faults
}

/// Looks at screens, and remembers each fault with where it was seen.
#[derive(Default)]
pub struct Inspector(BTreeMap<String, BTreeSet<String>>);

impl Inspector {
    pub fn look(&mut self, robot: &mut Robot, screen: &str) {
        for (window, interface_scale) in SIZES {
            robot.set_settings(Settings {
                interface_scale,
                reduced_motion: true,
                ..Settings::default()
            });
            robot.resize(window, 1.0);
            let by_finger = [TABLET, Robot::PORTRAIT, Robot::LANDSCAPE].contains(&window);
            robot.use_finger(by_finger);
            let mut note = |fault| {
                let places = self.0.entry(fault).or_default();
                places.insert(format!("{screen} at {window} × {interface_scale}"))
            };
            let world = robot.app().world();
            for fault in faults_of_controls(world, window.as_vec2(), by_finger) {
                note(fault);
            }
            let nodes = world.resource::<UiStack>().uinodes.iter();
            let all: Vec<_> = nodes.filter_map(|&node| words(world, node)).collect();
            assert!(all.len() > 3, "{screen} has no text");
            for (index, one) in all.iter().enumerate() {
                if matches!(one.size, FontSize::Px(..LEGIBLE)) {
                    note(format!("{:?} is too small to read", one.text));
                }
                let room = one.room.inflate(AIR);
                if room.union(one.bounds) != room {
                    note(format!("{:?} is cut or sticks out", one.text));
                }
                for other in all[..index].iter().filter(|other| other.layer == one.layer) {
                    if one.seen.intersect(other.seen).size().min_element() > AIR {
                        note(format!("{:?} overlaps {:?}", one.text, other.text));
                    }
                }
            }
        }
        robot.set_settings(Settings::default());
        robot.resize(UVec2::new(1280, 720), 1.0);
        robot.frames(2);
    }

    pub fn visit(&mut self, robot: &mut Robot, buttons: &[&str]) {
        for button in buttons {
            robot.click(button);
            self.look(robot, button);
        }
    }

    pub fn approve(self) {
        let line = |(fault, places): (&String, &BTreeSet<_>)| format!("{fault} in {places:?}");
        let lines = Vec::from_iter(self.0.iter().map(line));
        assert!(lines.is_empty(), "\n{}", lines.join("\n"));
    }
}

#[test]
fn the_inspector_finds_text_that_is_cut_or_overlaps() {
    let (mut robot, mut inspector) = (title(&Store::in_memory()), Inspector::default());
    let world = robot.app().world_mut();
    let font = world
        .query_filtered::<&TextFont, With<Text>>()
        .iter(world)
        .next()
        .unwrap()
        .clone();
    let line = |words: &str| {
        let node = Node {
            position_type: PositionType::Absolute,
            ..default()
        };
        (Text::new(words), font.clone(), node)
    };
    let node = Node {
        width: px(40),
        height: px(200),
        overflow: Overflow::clip(),
        ..default()
    };
    world.spawn((node, children![line("Wwwwwwwwwwww"), line("W")]));
    inspector.look(&mut robot, "a mess");
    for fault in ["\"Wwwwwwwwwwww\" is cut", "\"W\" overlaps"] {
        assert!(
            inspector.0.keys().any(|it| it.contains(fault)),
            "{:?}",
            inspector.0
        );
    }
}
