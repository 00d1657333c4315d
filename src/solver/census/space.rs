//! The set of all legal placements: how large it is, and a fair draw from it.

use crate::rules::{Facing, Power, Puzzle};
use crate::solver::arena::SpotId;
use crate::solver::rng::Rng;
use crate::solver::stock::Stock;

/// Ways to split a total among several kinds, where taking `n` of a kind has a weight.
///
/// The counts pass 10⁸⁰ on the largest board, hence floats. Only sums, products and quotients are
/// taken, which every machine rounds alike.
#[derive(Debug)]
struct Split {
    weights: Vec<Vec<f64>>,
    /// `tails[kind][n]` is the weight of all ways to take `n` from that kind onwards.
    tails: Vec<Vec<f64>>,
}

impl Split {
    /// `ratio(kind, n)` is the weight of taking `n + 1` of a kind over that of taking `n`.
    fn new(kinds: usize, most: usize, ratio: impl Fn(usize, usize) -> f64) -> Self {
        let series = |kind| {
            let mut weights = vec![1.0];
            (0..most).for_each(|n| weights.push(weights[n] * ratio(kind, n)));
            weights
        };
        let weights: Vec<Vec<f64>> = (0..kinds).map(series).collect();
        let mut tails = vec![vec![0.0; most + 1]; kinds + 1];
        tails[kinds][0] = 1.0;
        for kind in (0..kinds).rev() {
            for total in 0..=most {
                let ways = (0..=total).map(|n| weights[kind][n] * tails[kind + 1][total - n]);
                tails[kind][total] = ways.sum();
            }
        }
        Self { weights, tails }
    }

    /// How many to take of each kind, `total` in all.
    fn draw(&self, mut total: usize, rng: &mut Rng) -> Vec<usize> {
        let take = |(weights, tail): (&Vec<f64>, &Vec<f64>)| {
            let taken = draw_index((0..=total).map(|n| weights[n] * tail[total - n]), rng);
            total -= taken;
            taken
        };
        self.weights
            .iter()
            .zip(&self.tails[1..])
            .map(take)
            .collect()
    }
}

/// An index, as likely as its weight.
fn draw_index(weights: impl Iterator<Item = f64> + Clone, rng: &mut Rng) -> usize {
    let mut point = rng.fraction() * weights.clone().sum::<f64>();
    let mut drawn = 0;
    for (index, weight) in weights.enumerate().filter(|&(_, weight)| weight > 0.0) {
        drawn = index;
        point -= weight;
        if point < 0.0 {
            break;
        }
    }
    drawn
}

/// Every legal placement. Heaters of equal power are interchangeable.
#[derive(Debug)]
pub(in crate::solver) struct Space {
    /// The first spot of each cell that takes a heater, by how many ways one can face there, less one.
    cells: [Vec<SpotId>; 4],
    cell_split: Split,
    power_split: Split,
    /// How many placements have each number of heaters.
    by_heaters: Vec<f64>,
}

impl Space {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (stock, most) = (Stock::new(puzzle.stock()), puzzle.stock().len());
        let powers: Vec<Power> = stock.kinds().collect();
        let mut cells: [Vec<SpotId>; 4] = Default::default();
        let mut next_spot = 0;
        let board = puzzle.board().size().cells();
        for pos in board.filter(|&pos| puzzle.check_cell(pos).is_ok()) {
            let open = |&facing: &Facing| puzzle.check_facing(pos, facing).is_ok();
            if let facings @ 1.. = Facing::ALL.into_iter().filter(open).count() {
                cells[facings - 1].push(next_spot);
                next_spot += (facings * powers.len()) as SpotId;
            }
        }
        // Choosing n of a kind's cells, each with its facings: C(cells, n) × facingsⁿ.
        let cell_split = Split::new(cells.len(), most, |kind, n| {
            (cells[kind].len().saturating_sub(n) * (kind + 1)) as f64 / (n + 1) as f64
        });
        // Dealing powers to k cells: k! over the factorial of each power's count.
        let power_split = Split::new(powers.len(), most, |kind, n| {
            f64::from(n < stock.count(powers[kind])) / (n + 1) as f64
        });
        let mut factorial = 1.0;
        let by_heaters = (0..=most).map(|heaters| {
            factorial *= heaters.max(1) as f64;
            (cell_split.tails[0][heaters] * power_split.tails[0][heaters] * factorial).round()
        });
        Self {
            by_heaters: by_heaters.collect(),
            cells,
            cell_split,
            power_split,
        }
    }

    /// How many there are, the empty one too, to about fifteen figures.
    pub fn placements(&self) -> f64 {
        self.by_heaters.iter().sum()
    }

    /// Fills the empty `spots` with any placement, each as likely as any other. The spots are
    /// those of an arena of the whole board.
    pub fn draw(&self, spots: &mut Vec<SpotId>, rng: &mut Rng) {
        let heaters = draw_index(self.by_heaters.iter().copied(), rng);
        let counts = self.power_split.draw(heaters, rng);
        let kinds = counts.iter().enumerate();
        let mut powers: Vec<_> = kinds
            .flat_map(|(kind, &n)| std::iter::repeat_n(kind, n))
            .collect();
        rng.shuffle(&mut powers);
        let mut taken = Vec::with_capacity(heaters);
        for (kind, count) in self.cell_split.draw(heaters, rng).into_iter().enumerate() {
            let goal = taken.len() + count;
            while taken.len() < goal {
                let first = self.cells[kind][rng.below(self.cells[kind].len())];
                if !taken.contains(&first) {
                    let within = rng.below(kind + 1) * counts.len() + powers[taken.len()];
                    spots.push(first + within as SpotId);
                    taken.push(first);
                }
            }
        }
    }
}
