//! Making a [`Table`], a little at a time. Each bound is run only for what the cheaper ones leave.

use std::mem;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use super::aim::Aim;
use super::branch::Node;
use super::envelope::Enveloped;
use super::listing::Listing;
use super::narrowing::Narrowing;
use super::table::{Cooling, EntryId, Table};
use super::terrain::Terrain;
use crate::rules::Degrees;
use crate::solver::arena::Arena;
use crate::solver::job::Meter;
use crate::solver::kernel::{Batch, Kernel, LANES, Rule};
use crate::solver::sums::Sway;

/// How many spots are listed between two looks at the meter.
const SPOTS_AT_ONCE: usize = 256;

/// A table, and those of its entries that can be part of a win.
pub(super) struct Tabled {
    pub table: Arc<Table>,
    pub options: Vec<EntryId>,
}

#[derive(Debug)]
enum Stage {
    Weighing(Box<Sway>),
    Listing(Listing),
    /// The kernel is running a bound for the options from this index on, or for none of them.
    Running(Rule, usize),
    Done,
}

/// Tables what can be added to `node`, which has all of its screens.
#[derive(Debug)]
pub(super) struct Tabler {
    pub node: Node,
    aim: Aim,
    terrain: Arc<Terrain>,
    level: Level,
    stage: Stage,
    table: Table,
    enveloped: Vec<Enveloped>,
    options: Vec<EntryId>,
    /// The options whose floors have run and not overheated.
    survivors: Vec<EntryId>,
}

/// What a tabler borrows from its walker, and has to itself until it is done.
pub(super) struct Tools<'a> {
    pub kernel: &'a mut Kernel,
    pub batch: &'a mut Batch,
}

impl Tabler {
    pub fn new(node: Node, terrain: &Arc<Terrain>, aim: Aim) -> Box<Self> {
        let arena = &*terrain.arena;
        let ticks = first_met(arena, aim.after + 1)..=first_met(arena, aim.by);
        let sway = Sway::new(arena, &terrain.weights, arena.screened(&node.placed), ticks);
        Box::new(Self {
            table: Table {
                placed: node.placed.len(),
                kinds: node.stock.fan_kinds().collect(),
                singles: terrain.weights.singles.len(),
                ..Table::default()
            },
            node,
            aim,
            terrain: Arc::clone(terrain),
            level: Level::new(),
            stage: Stage::Weighing(Box::new(sway)),
            enveloped: Vec::new(),
            options: Vec::new(),
            survivors: Vec::new(),
        })
    }

    /// Works until the meter runs out or the table is complete.
    pub fn work(&mut self, tools: &mut Tools, meter: &mut Meter) -> Option<Tabled> {
        while meter.running() {
            self.stage = match mem::replace(&mut self.stage, Stage::Done) {
                Stage::Weighing(mut sway) => match sway.advance(self.level, meter) {
                    true => Stage::Listing(self.start_listing(*sway)),
                    false => Stage::Weighing(sway),
                },
                Stage::Listing(listing) => self.list(listing, tools, meter),
                Stage::Running(rule, first) => {
                    match tools.kernel.advance(&self.terrain.arena, meter) {
                        true => self.note(rule, first, tools, meter),
                        false => Stage::Running(rule, first),
                    }
                }
                Stage::Done => {
                    return Some(Tabled {
                        table: Arc::new(mem::take(&mut self.table)),
                        options: mem::take(&mut self.options),
                    });
                }
            };
        }
        None
    }

    fn start_listing(&mut self, sway: Sway) -> Listing {
        let Terrain { arena, weights, .. } = &*self.terrain;
        let ticks = first_met(arena, self.aim.by);
        self.enveloped = Enveloped::choose(&weights.singles, sway.slack(), ticks);
        Listing::new(sway, &self.node, arena, &mut self.table)
    }

    fn list(&mut self, mut listing: Listing, tools: &mut Tools, meter: &mut Meter) -> Stage {
        meter.charge(12 * listing.spots.len().min(SPOTS_AT_ONCE));
        let (purpose, terrain, table) = ((&self.node, self.aim.by), &self.terrain, &mut self.table);
        dispatch!(self.level, _ => listing.list(SPOTS_AT_ONCE, purpose, terrain, table));
        if !listing.spots.is_empty() {
            return Stage::Listing(listing);
        }
        self.options = (0..self.table.entries.len() as EntryId).collect();
        self.narrow(meter);
        if self.node.room == 1 || self.options.is_empty() {
            // Any other bound costs more than the run that it could save a last piece.
            Stage::Done
        } else if self.enveloped.is_empty() {
            self.start_floors(tools)
        } else {
            self.run(Rule::Ceiling, 0, tools)
        }
    }

    fn narrow(&mut self, meter: &mut Meter) {
        let narrowing = Narrowing::new(
            &self.table,
            self.node.stock,
            self.node.room,
            self.table.need,
        );
        dispatch!(self.level, _ => narrowing.by_sums(&mut self.options, meter));
    }

    fn start_floors(&mut self, tools: &mut Tools) -> Stage {
        let (arena, counts_cooling) = (&self.terrain.arena, !self.table.rim.is_empty());
        let tells =
            self.terrain.floors_tell || counts_cooling && Rule::Floor.holds_in(&arena.puzzle);
        if !tells || self.options.is_empty() {
            return Stage::Done;
        }
        if counts_cooling {
            self.table.coolings = vec![Cooling::NONE; self.table.entries.len()];
        }
        self.run(self.terrain.floor(self.aim.after + 1), 0, tools)
    }

    /// Starts `rule` for a batch of options from the index `first` on. The ceiling is the node's own.
    fn run(&self, rule: Rule, first: usize, tools: &mut Tools) -> Stage {
        let (arena, placed) = (&self.terrain.arena, &self.node.placed);
        let options = self.options[first..].iter().take(LANES);
        let spots = options.map(|&id| self.table.entries[id as usize].spot);
        tools.batch.clear();
        let horizon = match rule {
            Rule::Ceiling => {
                tools.batch.push(placed);
                first_met(arena, self.aim.by)
            }
            Rule::Supply => {
                let screens =
                    Vec::from_iter(placed.iter().copied().filter(|&id| arena.is_screen(id)));
                spots.for_each(|spot| tools.batch.push(&screens).push(spot));
                first_met(arena, self.aim.by)
            }
            Rule::Exact | Rule::Floor | Rule::CloseFloor => {
                spots.for_each(|spot| tools.batch.push(placed).push(spot));
                self.aim.after + 1
            }
        };
        tools.kernel.start(arena, tools.batch, rule, horizon);
        Stage::Running(rule, first)
    }

    /// Takes in a finished batch, and starts whatever comes next.
    fn note(&mut self, rule: Rule, first: usize, tools: &mut Tools, meter: &mut Meter) -> Stage {
        if rule == Rule::Ceiling {
            for goal in &mut self.enveloped {
                goal.note_ceiling(tools.kernel, self.node.room, &mut self.table);
            }
            return self.run(Rule::Supply, 0, tools);
        }
        let next = self.options.len().min(first + LANES);
        for index in first..next {
            let (lane, id) = (index - first, self.options[index]);
            if rule == Rule::Supply {
                for goal in &self.enveloped {
                    goal.note_supply(tools.kernel, (lane, id), &mut self.table);
                }
            } else if tools.kernel.ending(lane).is_none() {
                self.survivors.push(id);
                self.note_cooling(tools.kernel, lane, id);
            }
        }
        if next < self.options.len() {
            self.run(rule, next, tools)
        } else if rule == Rule::Supply {
            self.narrow(meter);
            self.start_floors(tools)
        } else {
            self.options = mem::take(&mut self.survivors);
            Stage::Done
        }
    }

    fn note_cooling(&mut self, kernel: &Kernel, lane: usize, id: EntryId) {
        // The floor has run on through the ticks of holding.
        let held = Degrees::try_from(self.terrain.arena.puzzle.hold() - 1).unwrap_or(Degrees::MAX);
        if let Some(cooling) = self.table.coolings.get_mut(id as usize) {
            for (ticks, &cell) in cooling.0.iter_mut().zip(&self.table.rim) {
                *ticks = (kernel.cooled(lane, cell) - held).clamp(0, u8::MAX.into()) as u8;
            }
        }
    }
}

/// When a run that wins at `tick` first meets the minimums, on the way to holding them.
fn first_met(arena: &Arena, tick: u32) -> u32 {
    tick.saturating_sub(arena.puzzle.hold() - 1).max(1)
}
