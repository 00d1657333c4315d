//! What screens, coolers, thermostats, doors and holding do, worked by hand.

use warmfront::level;
use warmfront::rules::{
    Digit, Edge, Ending, Facing, Kind, Outcome, Phase, Piece, Placement, Pos, Power, Puzzle,
    Refusal, Stepper,
};
use warmfront::sim::{Cut, Door, Simulation, Wall};

/// A room of two rows, with these fields.
fn room(fields: &str, top: &str, between: &str, bottom: &str) -> Puzzle {
    let map = format!("+-+-+-+-+\n|{top}|\n+{between}+\n|{bottom}|\n+-+-+-+-+");
    let text = format!("({fields}, map: \"{map}\")");
    let draft = level::read_draft(text.as_bytes(), "test.ron")
        .unwrap()
        .draft;
    draft.puzzle()
}

/// A stove that warms one cell, shut in by itself, by 4° a tick: 5 less the ring's 1.
fn oven(fields: &str) -> Puzzle {
    room(fields, "1|> A|.", "-+-+-+-", ". . . .")
}

fn fan(kind: fn(Power) -> Kind, row: u16, col: u16, facing: Facing, power: u8) -> Piece {
    kind(Power::new(power).unwrap()).at(Pos::new(row, col), facing)
}

#[test]
fn a_cooler_takes_no_cell_below_zero_and_the_ledger_says_so() {
    let puzzle = room("goals: {}", "> . . .", " + + + ", ". . . .");
    let cooler = fan(Kind::Cooler, 0, 3, Facing::Left, 6);
    let mut run = Stepper::new(&puzzle, Placement::from_iter([cooler]));
    let frame = run.step_traced();
    assert_eq!(frame.after(Phase::Spread), [0, 0, 0, 3, 0, 0, 4, 3]);
    let ledger = frame.account(run.airflow(), Pos::new(0, 2));
    assert_eq!((ledger.wind[0].1, ledger.floor), (4, 2));
    assert_eq!(ledger.chill, [(cooler.fan().unwrap(), -6)]);
}

#[test]
fn a_thermostat_follows_the_tick_before_and_a_latch_keeps_it_on() {
    let ons = |latch| {
        let fields = format!(
            "goals: {{}}, thermostats: {{'1': (at: 2, does: Cut, latch: {latch})}}, fixed: [(row: 1, col: 1, facing: Right, power: 3)]"
        );
        let puzzle = room(&fields, ". 1|. .", "-+-+-+-", ". . . .");
        let mut run = Stepper::new(&puzzle, Placement::default());
        [(); 5].map(|()| {
            let state = run.step_traced().state().clone();
            (state.on.is_on(Digit::ONE), state.temperatures[1])
        })
    };
    let (on, off) = (true, false);
    assert_eq!(ons(false), [(off, 2), (on, 1), (off, 2), (on, 1), (off, 2)]);
    assert_eq!(ons(true), [(off, 2), (on, 1), (on, 0), (on, 0), (on, 0)]);
}

#[test]
fn a_hold_is_won_on_its_last_tick_and_loses_to_a_maximum_or_the_deadline() {
    let ending = |fields| Placement::default().ending(&oven(fields));
    let at = |outcome, tick| Ending { outcome, tick };
    assert_eq!(ending("goals: {'A': (min: 3)}"), at(Outcome::Won, 1));
    assert_eq!(
        ending("hold: 4, goals: {'A': (min: 3)}"),
        at(Outcome::Won, 4)
    );
    assert_eq!(
        ending("hold: 4, deadline: 4, goals: {'A': (min: 4)}"),
        at(Outcome::TimedOut, 4)
    );
    assert_eq!(
        ending("hold: 2, goals: {'A': (min: 3, max: 3)}"),
        at(Outcome::Overheated, 2)
    );
}

#[test]
fn a_door_is_a_wall_that_comes_and_goes_and_a_cut_marks_the_heaters() {
    let fields = "goals: {}, thermostats: {'1': (at: 1, does: Open), '2': (at: 1, does: Cut)}";
    let puzzle = room(fields, "> 1 21.", " + + + ", ". . . .");
    let mut sim = Simulation::placed(&puzzle, &Placement::default());
    let mut after_a_tick = || {
        sim.step();
        let world = sim.world_mut();
        let shut = world.query::<(&Door, &Wall)>().iter(world).count();
        (shut, world.query::<&Cut>().iter(world).count())
    };
    assert_eq!([after_a_tick(), after_a_tick()], [(1, 0), (0, 1)]);
}

#[test]
fn each_piece_is_refused_for_its_own_reason() {
    let fields = "heaters: [5], coolers: [4], screens: 2, goals: {}, thermostats: {'1': (at: 1, does: Shut)}, fixed: [(row: 2, col: 1, facing: Up, piece: Cooler)]";
    let puzzle = room(fields, ". .1.|1", " + + + ", ". . . #");
    let screen = |row, col, side| Kind::Screen.at(Pos::new(row, col), side);
    let placed = [
        fan(Kind::Cooler, 0, 1, Facing::Left, 4),
        screen(1, 1, Facing::Right),
    ];
    for (piece, refusal) in [
        (screen(0, 0, Facing::Up), Refusal::OnFrame),
        (screen(0, 0, Facing::Left), Refusal::OnFrame),
        (screen(1, 2, Facing::Down), Refusal::OnFrame),
        (screen(5, 5, Facing::Down), Refusal::OffBoard),
        (screen(0, 2, Facing::Right), Refusal::OnWall),
        (screen(0, 1, Facing::Right), Refusal::OnDoor),
        (screen(1, 2, Facing::Right), Refusal::BesideSolid),
        (screen(0, 0, Facing::Down), Refusal::Faced),
        (screen(0, 0, Facing::Right), Refusal::Faced),
        (screen(1, 2, Facing::Left), Refusal::OnScreen),
        (fan(Kind::Heater, 0, 1, Facing::Down, 5), Refusal::OnCooler),
        (
            fan(Kind::Heater, 1, 0, Facing::Right, 5),
            Refusal::OnFixedCooler,
        ),
        (
            fan(Kind::Heater, 0, 3, Facing::Left, 5),
            Refusal::OnThermostat,
        ),
        (fan(Kind::Heater, 0, 2, Facing::Left, 5), Refusal::FacesDoor),
        (
            fan(Kind::Heater, 1, 2, Facing::Left, 5),
            Refusal::FacesScreen,
        ),
        (
            fan(Kind::Cooler, 1, 2, Facing::Up, 5),
            Refusal::NoSuchCooler(Power::CLASSIC),
        ),
        (
            fan(Kind::Cooler, 1, 2, Facing::Up, 4),
            Refusal::NoCoolerLeft(Power::new(4).unwrap()),
        ),
    ] {
        assert_eq!(puzzle.check_piece(&placed, piece), Err(refusal), "{piece}");
    }
    let last = Piece::Screen(Edge::Below(Pos::new(0, 1)));
    assert_eq!(puzzle.check_piece(&placed, last), Ok(()));
    let full = [placed[1], last];
    assert_eq!(
        puzzle.check_piece(&full, screen(0, 2, Facing::Down)),
        Err(Refusal::NoScreenLeft)
    );
}
