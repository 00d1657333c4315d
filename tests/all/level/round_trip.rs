//! Whatever is written reads back the same.

use fastrand::Rng;
use proptest::prelude::*;
use warmfront::level::{GoalSpec, Level, LevelFile, Picture, Problem, Theme, share};
use warmfront::rules::{
    Band, Board, Border, Digit, Effect, Facing, Kind, Letter, Placement, Pos, Power, Setting, Size,
    Tile,
};

use super::saved_files::savings;
use super::*;
use crate::rooms::seeded;

fn text(rng: &mut Rng) -> String {
    let awkward = [
        "\"", "\\", "\n", "\r", "\t", "\0", "\u{1b}", "\u{a0}", "\u{feff}", "//", "”",
    ];
    let length = rng.usize(..6);
    let piece = |_| match rng.bool() {
        true => rng.choice(awkward).unwrap().to_owned(),
        false => rng.char(..).to_string(),
    };
    (0..length).map(piece).collect()
}

fn placement(rng: &mut Rng, is_mixed: bool) -> Option<Placement> {
    let count = rng.bool().then(|| rng.usize(..4))?;
    let piece = |_| {
        let pos = Pos::new(rng.u16(..4), rng.choice([0, 1, 2, 300, u16::MAX]).unwrap());
        let power = Power::new(rng.u8(4..=6)).unwrap();
        let kinds = [Kind::Heater(power), Kind::Cooler(power), Kind::Screen];
        let kind = kinds[if is_mixed { rng.usize(..3) } else { 0 }];
        kind.at(pos, rng.choice(Facing::ALL).unwrap())
    };
    Some((0..count).map(piece).collect())
}

/// Adds some of all that a level of heaters lacks.
fn add_pieces(draft: &mut Draft, rng: &mut Rng) {
    let size = draft.board.size();
    let digit = |rng: &mut Rng| Digit::all().nth(rng.usize(..9)).unwrap();
    for edge in size.edges() {
        let borders = [Border::Rail, Border::Door(digit(rng))];
        if let Some(&border) = borders.get(rng.usize(..16)) {
            draft.board.set_border(edge, Some(border));
        }
    }
    for _ in 0..rng.usize(..5) {
        let (digit, does) = (digit(rng), *rng.choice(Effect::ALL).unwrap());
        let (at, latch) = (rng.choice([0, 1, 14, 1_000_000]).unwrap(), rng.bool());
        draft
            .board
            .set_tile(size.pos(rng.usize(..size.area())), Tile::Thermostat(digit));
        draft.thermostats.insert(digit, Setting { at, does, latch });
    }
    draft.theme = Theme::ALL.get(rng.usize(..2 * Theme::ALL.len())).copied();
    draft.coolers = (0..rng.usize(..3))
        .filter_map(|_| Power::new(rng.u8(..12)))
        .collect();
    draft.screens = rng.usize(..4);
    draft.hold = rng.choice([0, 1, 1, 5, u32::MAX]).unwrap();
    draft.fixed = placement(rng, true).unwrap_or_default();
}

/// Anything that an editor could draw, and worse.
fn any_draft(seed: u64) -> Draft {
    let rng = &mut Rng::with_seed(seed);
    let mut board = Board::new(Size::new(rng.u16(1..7), rng.u16(1..7)));
    let plain = [Tile::Floor, Tile::Socket, Tile::Reserved, Tile::Solid].repeat(4);
    let goals = Letter::all().map(Tile::Goal);
    let tiles: Vec<_> = plain
        .into_iter()
        .chain(Facing::ALL.map(Tile::Fixed))
        .chain(goals)
        .collect();
    for pos in board.size().cells() {
        board.set_tile(pos, *rng.choice(&tiles).unwrap());
    }
    for edge in board.size().edges() {
        board.set_wall(edge, rng.u8(..4) == 0);
    }
    let mut draft = Draft::new(board);
    (draft.name, draft.brief, draft.hint) = (text(rng), text(rng), text(rng));
    draft.heaters = (0..rng.usize(..19))
        .filter_map(|_| Power::new(rng.u8(..12)))
        .collect();
    draft.deadline = rng.choice([0, 1, 40, 100, u32::MAX]).unwrap();
    for letter in Letter::all().take(rng.usize(..6)).skip(rng.usize(..2)) {
        let mut degrees = || rng.choice([0, 0, 7, 300, -1, i32::MAX]).unwrap();
        let (min, max) = (degrees(), degrees());
        let mut spec = GoalSpec::new(Band {
            min,
            max: rng.bool().then_some(max),
        });
        spec.picture = Picture::ALL
            .get(rng.usize(..2 * Picture::ALL.len()))
            .copied();
        draft.goals.insert(letter, spec);
    }
    let is_mixed = rng.u8(..3) > 0;
    if is_mixed {
        add_pieces(&mut draft, rng);
    }
    draft.set_solution(placement(rng, is_mixed).as_ref());
    draft.set_decoy(placement(rng, is_mixed).as_ref());
    draft
}

/// A random draft, mended until it is a level.
fn any_level(seed: u64) -> Level {
    let mut draft = any_draft(seed);
    let warm = |min| GoalSpec::new(Band { min, max: None });
    loop {
        match Level::new(draft.clone()).map_err(|invalid| invalid.problems()[0]) {
            Ok(level) => return level,
            Err(Problem::BoardSize(_)) => draft.board = Board::new(Size::new(2, 9)),
            Err(Problem::TooManyHeaters(_)) => draft.heaters.truncate(16),
            Err(Problem::TooManyPieces(_)) => draft.heaters.truncate(10),
            Err(Problem::Hold { deadline, .. }) => draft.hold = deadline,
            Err(Problem::Setting { digit, .. }) => {
                draft.thermostats.get_mut(&digit).unwrap().at = 9
            }
            Err(Problem::RepeatedDigit { pos, .. }) => draft.board.set_tile(pos, Tile::Floor),
            Err(Problem::IllegalFixed { piece, .. }) => draft.fixed.retain(|it| it != piece),
            Err(problem) if let Some(edge) = problem.edge() => draft.board.set_border(edge, None),
            Err(Problem::Deadline(_)) => draft.deadline = 200,
            Err(Problem::BlockedHeater { heater, .. }) => {
                draft.board.set_tile(heater.pos, Tile::Floor)
            }
            Err(
                Problem::UndefinedLetter { letter, .. }
                | Problem::Temperature { letter, .. }
                | Problem::MinAboveMax { letter, .. },
            ) => _ = draft.goals.insert(letter, warm(1_000_000)),
            Err(Problem::NothingToWarm) => {
                draft.goals.insert(Letter::A, warm(1));
                draft.board.set_tile(Pos::new(0, 0), Tile::Goal(Letter::A));
            }
            Err(problem) => panic!("{problem}"),
        }
    }
}

/// `text` with a numbered comment after some of its punctuation, and those comments.
fn commented(text: &str, seed: u64) -> (String, Vec<String>) {
    let mut rng = Rng::with_seed(seed);
    let (mut out, mut comments) = (String::new(), Vec::new());
    let (mut in_text, mut escaped) = (false, false);
    for c in text.chars() {
        out.push(c);
        in_text ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        if !in_text && "([{,:)]}".contains(c) && rng.u8(..5) == 0 {
            let note = format!("note {}.", comments.len());
            out += &if rng.bool() {
                format!("/* {note} */")
            } else {
                format!(" // {note}\n")
            };
            comments.push(note);
        }
    }
    (out, comments)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_draft_survives_being_written(seed: u64) {
        let draft = any_draft(seed);
        let text = level::to_ron(&draft);
        prop_assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
        prop_assert!(ron::from_str::<ron::Value>(&text).is_ok(), "not RON: {}", text);
        prop_assert_eq!(ron::from_str(&text), Ok(LevelFile::from(&draft)));
        prop_assert_eq!(level::read_draft(text.as_bytes(), "test.ron")?.draft, draft);
    }

    #[test]
    fn any_level_survives_a_file_and_a_share_code(seed: u64) {
        let level = any_level(seed);
        prop_assert_eq!(&read(&level::to_ron_checked(level.draft())?)?.level, &level);
        prop_assert_eq!(share::decode(&share::encode(&level)?)?, level);
    }

    #[test]
    fn any_rewrite_holds_the_new_draft_and_every_comment(old: u64, new: u64) {
        let (text, comments) = commented(&level::to_ron(&any_draft(old)), old);
        let bytes = Rng::with_seed(new).choice(savings(&text)).unwrap();
        prop_assert_eq!(&level::rewrite(&bytes, "test.ron", &any_draft(old))?, &bytes);

        let rewritten = level::rewrite(&bytes, "test.ron", &any_draft(new))?;
        prop_assert_eq!(level::read_draft(&rewritten, "test.ron")?.draft, any_draft(new));
        let ascii: String = rewritten.iter().filter(|&&byte| byte != 0).map(|&b| b as char).collect();
        for comment in comments {
            prop_assert_eq!(ascii.matches(&comment).count(), 1, "{} in {}", comment, ascii);
        }
    }
}

#[test]
fn the_canonical_form_is_the_one_that_the_manual_shows() {
    let (_comment, level) = PANTRY.split_once('\n').unwrap();
    assert_eq!(level::to_ron(&draft(PANTRY)), level);
}
