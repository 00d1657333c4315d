//! The kernel on its own, for tests and benchmarks to hold against the plain rules.

use std::sync::Arc;

use fearless_simd::Level;

use super::{Batch, FINE, Kernel, LANES, Rule, Sifter};
use crate::rules::{Ending, Outcome, Placement, Puzzle};
use crate::solver::arena::{Arena, Survey};
use crate::solver::job::{Meter, Work};

/// Some placements, ready to run to the deadline on one instruction set.
#[derive(Debug)]
pub struct Probe {
    /// The instruction set.
    pub name: &'static str,
    arena: Arc<Arena>,
    batches: Vec<Batch>,
    kernel: Kernel,
}

impl Probe {
    /// A probe for each instruction set that this processor has, the one the solver picks first.
    ///
    /// # Panics
    /// If a piece could not stand where it does even alone.
    pub fn all(puzzle: &Puzzle, placements: &[Placement]) -> Vec<Self> {
        let arena = Survey::whole(Arc::new(puzzle.clone())).finish();
        let spot = |piece| arena.find(piece).expect("the piece is legal");
        let mut batches = vec![Batch::default(); placements.len().div_ceil(LANES)];
        for (index, placement) in placements.iter().enumerate() {
            (batches[index / LANES].push(&[])).extend(placement.iter().map(spot));
        }
        let probe = |(name, level)| Self {
            name,
            arena: Arc::clone(&arena),
            batches: batches.clone(),
            kernel: Kernel::on(level),
        };
        instruction_sets().into_iter().map(probe).collect()
    }

    fn run<T>(&mut self, rule: Rule, read: impl Fn(&Kernel, usize) -> T) -> Vec<T> {
        let (arena, mut results) = (&*self.arena, Vec::new());
        for batch in &self.batches {
            (self.kernel).start(arena, batch, rule, arena.puzzle.deadline());
            while !self.kernel.advance(arena, &mut Meter::new(Work(1 << 16))) {}
            results.extend((0..batch.lanes().len()).map(|lane| read(&self.kernel, lane)));
        }
        results
    }

    /// How each placement's run ends.
    pub fn endings(&mut self) -> Vec<Ending> {
        let timed_out = Ending {
            outcome: Outcome::TimedOut,
            tick: self.arena.puzzle.deadline(),
        };
        self.run(Rule::Exact, |kernel, lane| {
            kernel.ending(lane).unwrap_or(timed_out)
        })
    }

    /// Which placements the quick first run keeps, if it suits the room. All must have the same
    /// screens and a heater last.
    pub fn sifted(&self) -> Option<Vec<Placement>> {
        let (arena, deadline) = (&*self.arena, self.arena.puzzle.deadline());
        let first = self
            .batches
            .first()?
            .lanes()
            .first()
            .filter(|_| Sifter::suits(arena, deadline))?;
        let (mut sifter, mut kept) = (Sifter::new(self.kernel.level, arena, first), Vec::new());
        for batch in &self.batches {
            for (&last, start) in batch.lanes().iter().filter_map(|it| it.split_last()) {
                sifter.fill(start, [last].into_iter());
            }
            sifter.run(arena, deadline, &mut Meter::new(Work(1)));
            let mut survivors = Batch::default();
            sifter.hand_on(&mut survivors);
            kept.extend(
                survivors
                    .lanes()
                    .iter()
                    .map(|it| arena.pieces(it).collect()),
            );
        }
        Some(kept)
    }

    /// For each placement, every cell in degrees at the deadline. The runs must last that long.
    /// Under a bound, all placements must have the same screens, and list them first.
    pub fn boards(&mut self, rule: Rule) -> Vec<Vec<f64>> {
        let window = self.arena.window;
        self.run(rule, |kernel, lane| {
            let cells = window.size.cells().filter_map(|pos| window.index(pos));
            let degrees = |cell| kernel.temperature(lane, cell) as f64 / FINE as f64;
            cells.map(degrees).collect()
        })
    }
}

fn instruction_sets() -> Vec<(&'static str, Level)> {
    #[cfg(not(target_arch = "wasm32"))]
    use fearless_simd::Simd;

    #[cfg(not(target_arch = "wasm32"))]
    let best = Level::new();
    let sets = [
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("AVX-512", best.as_avx512().map(Simd::level)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("AVX2", best.as_avx2().map(Simd::level)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("SSE4.2", best.as_sse4_2().map(Simd::level)),
        #[cfg(target_arch = "aarch64")]
        ("NEON", best.as_neon().map(Simd::level)),
        ("baseline", Some(Level::baseline())),
    ];
    let present = |(name, level): (_, Option<_>)| Some((name, level?));
    sets.into_iter().filter_map(present).collect()
}
