//! The runs that are known, and what they have to say against a setting of the dials.

use super::contest::{Candidate, Contest};
use super::outcome::Threat;
use super::region::Region;
use crate::rules::{Piece, Placement, Puzzle};
use crate::solver::fairness::{CLEAR_LEAD, Fair};
use crate::solver::greed::greedy_plan;
use crate::solver::numbers::{Course, Dials, Shift};
use crate::solver::quality::Nudge;
use crate::solver::script::Clerk;

#[derive(Debug)]
struct Runner {
    placement: Placement,
    course: Course,
}

/// The room with its thermostats set one way, and the runs that have been made in it.
#[derive(Debug)]
struct Track {
    /// The move of a thermostat that makes it, unless it is the level's own room.
    nudge: Option<Nudge>,
    room: Puzzle,
    own: Course,
    rivals: Vec<Runner>,
}

/// Numbers under which the level would not pass, and the rival that is why.
pub(super) struct Objection<'a> {
    pub region: Region,
    pub rival: &'a Placement,
    pub threat: Threat,
}

#[derive(Debug)]
pub(super) struct Ledger {
    pub dials: Dials,
    solution: Placement,
    decoy: Option<Runner>,
    greed: Course,
    /// The level's own room is the first.
    tracks: Vec<Track>,
    shifts: Vec<Shift>,
}

impl Ledger {
    /// Opens one on `puzzle`, whose runs are kept up to tick `horizon`.
    pub async fn open(
        clerk: &Clerk,
        puzzle: &Puzzle,
        horizon: u32,
        solution: &Placement,
        decoy: Option<&Placement>,
    ) -> Self {
        let (dials, room) = (Dials::of(puzzle), puzzle.clone().with_deadline(horizon));
        let greed = greedy_plan(clerk, puzzle).await;
        let mut shifts = Vec::from_iter(Nudge::all(puzzle).into_iter().map(Nudge::shift));
        shifts.retain(|&shift| shift != Shift::NONE);
        let mut ledger = Self {
            greed: Course::record(clerk, (&room, &dials), &greed, None).await,
            dials,
            solution: solution.clone(),
            decoy: None,
            tracks: Vec::new(),
            shifts,
        };
        if let Some(decoy) = decoy {
            ledger.decoy = Some(ledger.run(clerk, &room, decoy.clone()).await);
        }
        ledger.add_track(clerk, None, room).await;
        ledger
    }

    async fn run(&self, clerk: &Clerk, room: &Puzzle, placement: Placement) -> Runner {
        let course = Course::record(clerk, (room, &self.dials), &placement, None).await;
        Runner { placement, course }
    }

    async fn add_track(&mut self, clerk: &Clerk, nudge: Option<Nudge>, room: Puzzle) {
        let own = self.run(clerk, &room, self.solution.clone()).await.course;
        self.tracks.push(Track {
            nudge,
            room,
            own,
            rivals: Vec::new(),
        });
    }

    /// Records the run of a `rival` that a search found, under a `nudge` if it took one.
    pub async fn enter(&mut self, clerk: &Clerk, nudge: Option<Nudge>, rival: Placement) {
        let nudge = nudge.filter(|it| matches!(it, Nudge::Setting(..)));
        let known = self.tracks.iter().position(|track| track.nudge == nudge);
        let index = known.unwrap_or(self.tracks.len());
        if let (None, Some(it)) = (known, nudge) {
            let room = it.room(&self.tracks[0].room);
            self.add_track(clerk, nudge, room).await;
        }
        let runner = self.run(clerk, &self.tracks[index].room, rival).await;
        self.tracks[index].rivals.push(runner);
    }

    /// The solution's run in the level's own room.
    pub fn own(&self) -> &Course {
        &self.tracks[0].own
    }

    /// About the work of an [`objection`](Self::objection) to numbers that give this `par`.
    pub fn effort(&self, par: u32) -> usize {
        let rivals: usize = self.tracks.iter().map(|it| it.rivals.len()).sum();
        (10 + rivals) * (50 + 10 * par as usize)
    }

    /// Of all that the known runs have against `candidate`, what leaves its region in fewest parts.
    pub fn objection<'a>(&'a self, candidate: Candidate) -> Option<Objection<'a>> {
        let home = &self.tracks[0];
        let plain = Contest::new(&self.dials, &home.own, Shift::NONE, candidate);
        let mut found = Vec::new();
        let mut race = |contest: &Contest, rivals: &[&'a Runner], threat: Threat| {
            let lead = threat.lead();
            if (rivals.iter()).all(|it| contest.is_caught_by(&it.course, lead)) {
                let courses = Vec::from_iter(rivals.iter().map(|it| &it.course));
                found.extend(contest.catches(&courses, lead).map(|region| Objection {
                    region,
                    rival: &rivals[0].placement,
                    threat,
                }));
            }
        };
        if let Some(decoy) = &self.decoy {
            race(&plain, &[decoy], Threat::Decoy);
        }
        for rival in &home.rivals {
            match rival.placement.len() < self.solution.len() {
                true => race(&plain, &[rival], Threat::Leaner),
                false => race(&plain, &[rival], Threat::Faster),
            }
        }
        let close = (home.rivals.iter()).filter(|it| plain.is_caught_by(&it.course, CLEAR_LEAD));
        let close = Vec::from_iter(close);
        let without = |piece: Piece| {
            let others = close
                .iter()
                .filter(|it| !it.placement.pieces().contains(&piece));
            others
                .min_by_key(|it| it.course.win(candidate.notches))
                .copied()
        };
        if let Some(ways) = self
            .solution
            .iter()
            .map(without)
            .collect::<Option<Vec<_>>>()
        {
            race(&plain, &ways, Threat::NoKeyMove);
        }
        let shifted = self.shifts.iter().map(|&shift| (home, shift));
        for (track, shift) in shifted.chain(self.tracks[1..].iter().map(|it| (it, Shift::NONE))) {
            let contest = Contest::new(&self.dials, &track.own, shift, candidate);
            (track.rivals.iter()).for_each(|it| race(&contest, &[it], Threat::Unstable));
        }
        (found.into_iter()).min_by_key(|it| candidate.within.parts_outside(&it.region))
    }

    /// If `test` does not hold for `candidate`, a region in all of which it does not.
    pub fn unfair(&self, test: Fair, candidate: Candidate) -> Option<Region> {
        let contest = |shift| Contest::new(&self.dials, self.own(), shift, candidate);
        let race = |shift, rival| contest(shift).catches(&[rival], CLEAR_LEAD).last();
        match test {
            Fair::Slack => contest(Shift::NARROWER).loss(),
            Fair::DecoyFailsWidely => race(Shift::WIDER, &self.decoy.as_ref()?.course),
            Fair::GreedFails => race(Shift::NONE, &self.greed),
        }
    }
}
