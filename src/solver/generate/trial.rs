//! One room's way through the tests of a real puzzle.

use super::difficulty::Recipe;
use super::sketch::Sketch;
use super::stuck::Climbs;
use crate::level::Level;
use crate::solver::census::Census;
use crate::solver::job::{Job, Meter};
use crate::solver::quality::{KeyMove, ObviousWin, Stability};
use crate::solver::rng::Rng;
use crate::solver::search::{Query, Search, Shelf, Solution, Until};

/// The tests in order, each with the job that decides it.
#[derive(Debug)]
enum Test {
    /// The fastest placement before any maximum is set.
    Greedy(Search),
    Par(Search),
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
}

impl Trial {
    /// Draws a room, unless the drawing goes wrong. `seed` is only for its name.
    pub fn new(seed: u64, recipe: Recipe, mut rng: Rng) -> Option<Self> {
        let mut sketch = Sketch::new(&recipe, &mut rng)?;
        sketch.draft.name = format!("{} No. {seed}", sketch.place);
        let fastest = Query {
            until: Until::Fastest,
            ..Query::default()
        };
        let search = Search::asking(Shelf::new(&sketch.draft.puzzle()), fastest);
        Some(Self {
            recipe,
            rng,
            sketch,
            test: Some(Test::Greedy(search)),
            par: 0,
        })
    }

    /// Sets a maximum that rules `greedy` out, so that par cannot be sooner than it was.
    fn spoil(&mut self, greedy: Solution) -> Option<Test> {
        self.sketch.spoil(greedy.placement, &mut self.rng)?;
        let query = Query {
            no_win_by: greedy.score.ticks - 1,
            ..Query::default()
        };
        let shelf = Shelf::new(&self.sketch.draft.puzzle());
        Some(Test::Par(Search::asking(shelf, query)))
    }

    /// Takes `best` as the solution, if it suits the recipe, and sets the deadline from it.
    fn set_par(&mut self, best: Solution) -> Option<Test> {
        let (draft, score) = (&mut self.sketch.draft, best.score);
        // One heater may stay in the box, so long as two are out of it.
        let fewest = (draft.heaters.len() - 1).max(2);
        self.par = score.ticks;
        draft.deadline = score.ticks + score.ticks.div_ceil(2) + 1;
        draft.solution = Some(best.placement);
        (self.recipe.par.contains(&score.ticks) && score.heaters >= fewest)
            .then(|| Test::Obvious(ObviousWin::new(&draft.puzzle(), score.ticks)))
    }
}

impl Job for Trial {
    type Output = Option<Level>;

    fn advance(&mut self, meter: &mut Meter) -> Option<Option<Level>> {
        while let Some(test) = &mut self.test {
            let (draft, par) = (&mut self.sketch.draft, self.par);
            let solution = draft.stored_solution().unwrap_or_default();
            self.test = match test {
                Test::Greedy(job) => job.advance(meter)?.solution().and_then(|it| self.spoil(it)),
                Test::Par(job) => job
                    .advance(meter)?
                    .solution()
                    .and_then(|it| self.set_par(it)),
                Test::Obvious(job) => (job.advance(meter)?.is_none())
                    .then(|| Test::Key(KeyMove::new(&draft.puzzle(), &solution, par))),
                Test::Key(job) => job.advance(meter)?.map(|key| {
                    let Some(key) = key.fan() else {
                        return Test::Stuck(Box::new(Climbs::new(&draft.puzzle(), par)));
                    };
                    let (power, facing) = (key.power, key.facing);
                    draft.hint +=
                        &format!(" Start with a heater of power {power} that blows {facing}.");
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
        }
        Some(None)
    }
}
