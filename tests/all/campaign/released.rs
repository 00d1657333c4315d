//! The promise to those who played the first release: what won still wins, for no fewer stars.

use std::sync::LazyLock;

use warmfront::campaign::{Campaign, Entry};
use warmfront::level::{Level, share};
use warmfront::pack::Visit;
use warmfront::rules::{Degrees, Facing, Goal, Placement, Puzzle};
use warmfront::store::{Backend, Memory, Progress, Stars, Store};

/// Each ID, with its level as it was.
static RELEASED: LazyLock<Vec<(&str, Level)>> = LazyLock::new(|| {
    let rows = include_str!("released.txt").lines().skip(1);
    let rows = rows.map(|row| row.split_once(' ').unwrap());
    rows.map(|(id, code)| (id, share::decode(code).unwrap()))
        .collect()
});

pub fn is_released(entry: &Entry) -> bool {
    RELEASED.iter().any(|(id, _)| *id == entry.id)
}

fn today(id: &str) -> &'static Level {
    let campaign = Campaign::built_in();
    let index = campaign.find(id).unwrap_or_else(|| panic!("{id} is gone"));
    &campaign.levels()[index].level
}

fn stars(level: &Level, placement: &Placement) -> Option<Stars> {
    Some(Stars::of(placement.score(level.puzzle())?, level.par()?))
}

/// Every legal placement, some more than once.
fn every_placement(puzzle: &Puzzle) -> Vec<Placement> {
    let mut all = vec![Placement::default()];
    for kind in puzzle.offered() {
        let cells = puzzle.board().tiles();
        let pieces = cells.flat_map(|(pos, _)| Facing::ALL.map(|facing| kind.at(pos, facing)));
        let so_far = all.clone();
        for piece in pieces {
            let fits = |placed: &&Placement| puzzle.check_piece(placed.pieces(), piece).is_ok();
            let with_piece = |placed: &Placement| placed.iter().chain([piece]).collect();
            all.extend(so_far.iter().filter(fits).map(with_piece));
        }
    }
    all
}

/// The save of one who reached par everywhere and saw the ending, as that release wrote it.
fn finished_save() -> Progress {
    let record = |(id, level): &(&str, Level)| {
        let heaters = level.solution().unwrap().iter().map(|it| {
            let (row, col, power) = (it.pos.row + 1, it.pos.col + 1, it.power.get());
            let facing = it.facing;
            format!("(row: {row}, col: {col}, facing: {facing:?}, power: {power}),")
        });
        let heaters = String::from_iter(heaters);
        format!("\"{id}\": (wins: [(edition: 1, placement: [{heaters}])]),")
    };
    let levels = String::from_iter(RELEASED.iter().map(record));
    let text = format!(
        "(version: 1, data: (last_level: (at: 1, value: Some(\"warmfront\")), \
         flags: [\"ending\"], levels: {{{levels}}}))"
    );
    let memory = Memory::default();
    memory.write("progress.ron", &text).unwrap();
    let store = Store::over(memory);
    let progress = store.progress();
    assert_eq!(store.take_notices(), []);
    progress
}

/// A run does not depend on the ranges, so every win is still one, and no later.
#[test]
fn every_room_is_the_same_and_no_range_is_narrower() {
    assert_eq!(RELEASED.len(), 43);
    let room = |puzzle: &Puzzle| {
        let mut stock = puzzle.stock().to_vec();
        stock.sort();
        puzzle.clone().with_goals(Vec::new()).with_stock(stock)
    };
    let most = |goal: &Goal| goal.band.max.unwrap_or(Degrees::MAX);
    for (id, level) in &*RELEASED {
        let (then, now) = (level.puzzle(), today(id).puzzle());
        assert_eq!(room(then), room(now), "{id}");
        for (then, now) in then.goals().iter().zip(now.goals()) {
            assert!(now.band.min <= then.band.min, "{id}");
            assert!(most(now) >= most(then), "{id}");
        }
    }
}

/// Stars are not saved but judged against today's par, so a par that falls could take one away.
#[test]
fn where_par_has_fallen_no_placement_earns_fewer_stars() {
    let fallen = (RELEASED.iter()).filter(|(id, then)| today(id).par() != then.par());
    let mut wins = 0;
    for (id, then) in fallen {
        for placement in every_placement(then.puzzle()) {
            if let Some(earned) = stars(then, &placement) {
                wins += 1;
                let now = stars(today(id), &placement);
                assert!(now >= Some(earned), "{id}: {placement:?}");
            }
        }
    }
    assert!(wins > 0);
}

#[test]
fn a_finished_save_keeps_every_star_and_laurel() {
    let progress = finished_save();
    for (id, _) in &*RELEASED {
        let best = progress.best(id, today(id).puzzle());
        assert_eq!(best.map(|it| it.score), today(id).par(), "{id}");
    }
}

#[test]
fn one_who_had_finished_goes_on_with_the_first_screen() {
    let (campaign, progress) = (Campaign::built_in(), finished_save());
    let way = campaign.way(
        |index| match progress.ever_won(&campaign.levels()[index].id) {
            true => Visit::Won,
            false => Visit::Untried,
        },
    );
    let next = way.resume(campaign.find(progress.last_level().unwrap()));
    assert_eq!(campaign.levels()[next].id, "the-cold-shelf");
    assert!(!way.is_finished());
}
