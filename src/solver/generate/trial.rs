//! One room's way through the tests of a real puzzle.

use super::difficulty::Recipe;
use super::finder::Finder;
use super::needs::Needs;
use super::sketch::Sketch;
use super::stuck::Climbs;
use crate::level::{Draft, Level};
use crate::rules::{Edge, Piece};
use crate::solver::census::Census;
use crate::solver::fairness::Fairness;
use crate::solver::job::{Job, Meter};
use crate::solver::quality::{KeyMove, ObviousWin, Stability};
use crate::solver::rng::Rng;
use crate::solver::script::Script;
use crate::solver::search::{Solution, Until};

/// How often a room's ranges are widened to give its solution slack. Each time, another placement
/// may become the best.
const WIDENINGS: u32 = 2;

/// The tests in order, each with the job that decides it.
#[derive(Debug)]
enum Test {
    /// The fastest placement of heaters before any maximum is set.
    Greedy(Finder),
    Par(Finder),
    Needed(Needs),
    Fair(Box<Script<Fairness>>),
    Obvious(ObviousWin),
    Key(KeyMove),
    Stable(Box<Stability>),
    Stuck(Box<Climbs>),
    Rarity(Box<Census>),
}

/// The [`Job`] that gives a room as a level, or nothing if it fails a test.
#[derive(Debug)]
pub(super) struct Trial {
    recipe: Recipe,
    rng: Rng,
    sketch: Sketch,
    /// `None` once one has failed.
    test: Option<Test>,
    par: u32,
    widenings: u32,
    /// The room as it last was when it needed all of its pieces.
    promising: Option<Draft>,
}

impl Trial {
    /// Draws a room, unless the drawing goes wrong. `seed` is only for its name.
    pub fn new(seed: u64, recipe: Recipe, mut rng: Rng) -> Option<Self> {
        let mut sketch = Sketch::new(&recipe, &mut rng)?;
        sketch.draft.name = format!("{} No. {seed}", sketch.place);
        let search = Finder::new(&sketch.draft.puzzle(), recipe.sorts, Until::Fastest, 0);
        Some(Self {
            recipe,
            rng,
            sketch,
            test: Some(Test::Greedy(search)),
            par: 0,
            widenings: 0,
            promising: None,
        })
    }

    /// Sets a maximum that rules `greedy` out, and offers the other pieces.
    fn spoil(&mut self, greedy: Solution) -> Option<Test> {
        self.sketch.spoil(greedy.placement, &mut self.rng)?;
        self.sketch.offer(&self.recipe, &mut self.rng);
        // A maximum cannot bring a win sooner, but another piece can.
        let heaters_alone = self.sketch.draft.screens + self.sketch.draft.coolers.len() == 0;
        let no_win_by = if heaters_alone {
            greedy.score.ticks - 1
        } else {
            0
        };
        let (puzzle, sorts) = (self.sketch.draft.puzzle(), self.recipe.sorts);
        Some(Test::Par(Finder::new(
            &puzzle,
            sorts,
            Until::Best,
            no_win_by,
        )))
    }

    /// Starts again from par with other ranges, if the room has earned that.
    fn retune(&mut self) -> Option<Test> {
        let promising = self.promising.as_mut()?;
        promising.deadline = *self.recipe.par.end();
        while let Some(left) = self.recipe.retunes.checked_sub(1) {
            self.recipe.retunes = left;
            if let Some(draft) = Sketch::retuned(promising, &mut self.rng) {
                let par = Finder::new(&draft.puzzle(), self.recipe.sorts, Until::Best, 0);
                (self.sketch.draft, self.widenings) = (draft, 0);
                return Some(Test::Par(par));
            }
        }
        None
    }

    /// Goes on with a room that is fair, and starts again from par with one that lacks only slack.
    fn weigh(&mut self, fairness: Fairness) -> Option<Test> {
        let draft = &mut self.sketch.draft;
        match (fairness.missed().count(), fairness.slack) {
            (0, _) => Some(Test::Obvious(ObviousWin::new(&draft.puzzle(), self.par))),
            (1, Err(mends)) if !mends.is_empty() && self.widenings < WIDENINGS => {
                self.widenings += 1;
                mends.iter().for_each(|change| change.apply(draft));
                let par = Finder::new(&draft.puzzle(), self.recipe.sorts, Until::Best, 0);
                Some(Test::Par(par))
            }
            _ => None,
        }
    }

    /// Takes `best` as the solution, if it suits the recipe, and sets the deadline from it.
    fn set_par(&mut self, best: Solution) -> Option<Test> {
        let (draft, score) = (&mut self.sketch.draft, best.score);
        // One piece may stay in the box, so long as two are out of it.
        let fewest = (draft.pieces_offered() - 1).max(2);
        self.par = score.ticks;
        draft.deadline = score.ticks + score.ticks.div_ceil(2) + 1;
        draft.set_solution(Some(&best.pieces));
        (self.recipe.par.contains(&score.ticks) && score.heaters >= fewest)
            .then(|| Test::Needed(Needs::new(draft, self.recipe.sorts, score.ticks)))
    }
}

/// The part of a hint that tells of the key move, without saying where it is.
fn start_with(key: Piece) -> String {
    match key {
        Piece::Heater(fan) | Piece::Cooler(fan) => {
            let (name, power, facing) = (key.kind().name(), fan.power, fan.facing);
            format!(" Start with a {name} of power {power} that blows {facing}.")
        }
        Piece::Screen(Edge::RightOf(_)) => " Start with a screen between two columns.".into(),
        Piece::Screen(Edge::Below(_)) => " Start with a screen between two rows.".into(),
    }
}

impl Job for Trial {
    type Output = Option<Level>;

    fn advance(&mut self, meter: &mut Meter) -> Option<Option<Level>> {
        while let Some(test) = &mut self.test {
            let (draft, par) = (&mut self.sketch.draft, self.par);
            let solution = draft.stored_solution().unwrap_or_default();
            let next = match test {
                Test::Greedy(job) => job.advance(meter)?.and_then(|it| self.spoil(it)),
                Test::Par(job) => job.advance(meter)?.and_then(|it| self.set_par(it)),
                Test::Needed(job) => job.advance(meter)?.then(|| {
                    self.promising = Some(draft.clone());
                    let (puzzle, decoy) = (draft.puzzle(), draft.stored_decoy());
                    // Seeds with heaters alone are older than these tests, and keep their levels.
                    match self.recipe.sorts.is_empty() {
                        true => Test::Obvious(ObviousWin::new(&puzzle, par)),
                        false => {
                            Test::Fair(Box::new(Fairness::test(&puzzle, &solution, decoy.as_ref())))
                        }
                    }
                }),
                Test::Fair(job) => {
                    let fairness = job.advance(meter)?;
                    self.weigh(fairness)
                }
                Test::Obvious(job) => (job.advance(meter)?.is_none())
                    .then(|| Test::Key(KeyMove::new(&draft.puzzle(), &solution, par))),
                Test::Key(job) => job.advance(meter)?.map(|key| {
                    draft.hint += &start_with(key);
                    Test::Stable(Box::new(Stability::new(&draft.puzzle(), &solution)))
                }),
                Test::Stable(job) => (job.advance(meter)?)
                    .then(|| Test::Stuck(Box::new(Climbs::new(&draft.puzzle(), par)))),
                Test::Stuck(job) => (self.recipe.stuck.contains(&job.advance(meter)?))
                    .then(|| Test::Rarity(Box::new(Census::quick(&draft.puzzle())))),
                Test::Rarity(job) => {
                    let histogram = job.advance(meter)?;
                    let rarity = histogram.tried / histogram.total_wins().max(1);
                    let kept = self.recipe.rarity.contains(&rarity);
                    return Some(Level::new(draft.clone()).ok().filter(|_| kept));
                }
            };
            self.test = next.or_else(|| self.retune());
        }
        Some(None)
    }
}
