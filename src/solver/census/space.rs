//! The set of all legal placements: how large it is, and a fair draw from it.

use crate::rules::{Facing, Kind, Puzzle};
use crate::solver::arena::{Arena, SpotId};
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

/// Every legal choice of screens with every legal choice of heaters and coolers, which is every
/// legal placement and those in which something faces a screen. Pieces of one kind are alike.
#[derive(Debug)]
pub(in crate::solver) struct Space {
    /// The first spot of each cell that takes a fan, by how many ways one can face there, less one.
    cells: [Vec<SpotId>; 4],
    cell_split: Split,
    power_split: Split,
    /// How many placements have each number of heaters and coolers, and no screen.
    by_fans: Vec<f64>,
    /// How many edges take a screen.
    edges: usize,
    /// How many ways there are to stand each number of screens.
    by_screens: Vec<f64>,
}

impl Space {
    pub fn new(puzzle: &Puzzle) -> Self {
        let stock = Stock::new(puzzle);
        let (powers, most) = (Vec::from_iter(stock.fan_kinds()), stock.fans());
        let edges = puzzle
            .board()
            .size()
            .edges()
            .take_while(|_| stock.has(Kind::Screen));
        let edges = edges
            .filter(|&edge| puzzle.check_edge(edge).is_ok())
            .count();
        let mut by_screens = vec![1.0];
        for n in 0..stock.count(Kind::Screen).min(edges) {
            by_screens.push(by_screens[n] * (edges - n) as f64 / (n + 1) as f64);
        }
        let mut cells: [Vec<SpotId>; 4] = Default::default();
        let mut next_spot = edges as SpotId;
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
        // Dealing kinds to k cells: k! over the factorial of each kind's count.
        let power_split = Split::new(powers.len(), most, |kind, n| {
            f64::from(n < stock.count(powers[kind])) / (n + 1) as f64
        });
        let mut factorial = 1.0;
        let by_fans = (0..=most).map(|fans| {
            factorial *= fans.max(1) as f64;
            (cell_split.tails[0][fans] * power_split.tails[0][fans] * factorial).round()
        });
        Self {
            by_fans: by_fans.collect(),
            edges,
            by_screens,
            cells,
            cell_split,
            power_split,
        }
    }

    /// How many there are, the empty one too, to about fifteen figures.
    pub fn placements(&self) -> f64 {
        self.by_fans.iter().sum::<f64>() * self.screenings()
    }

    /// How many ways there are to stand the screens, with none among them.
    pub fn screenings(&self) -> f64 {
        self.by_screens.iter().sum()
    }

    /// Fills the empty `spots` with any placement, each as likely as any other, and says whether it
    /// is legal. The `arena` must be of the whole board.
    pub fn draw(&self, arena: &Arena, spots: &mut Vec<SpotId>, rng: &mut Rng) -> bool {
        self.draw_fans(spots, rng);
        if self.edges == 0 {
            return true;
        }
        let fans = spots.len();
        let all = fans + draw_index(self.by_screens.iter().copied(), rng);
        while spots.len() < all {
            let screen = rng.below(self.edges) as SpotId;
            if !spots.contains(&screen) {
                spots.push(screen);
            }
        }
        let (fans, screens) = spots.split_at(fans);
        arena.pieces(screens).all(|screen| arena.fits(fans, screen))
    }

    fn draw_fans(&self, spots: &mut Vec<SpotId>, rng: &mut Rng) {
        let fans = draw_index(self.by_fans.iter().copied(), rng);
        let counts = self.power_split.draw(fans, rng);
        let kinds = counts.iter().enumerate();
        let mut powers: Vec<_> = kinds
            .flat_map(|(kind, &n)| std::iter::repeat_n(kind, n))
            .collect();
        rng.shuffle(&mut powers);
        let mut taken = Vec::with_capacity(fans);
        for (kind, count) in self.cell_split.draw(fans, rng).into_iter().enumerate() {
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
