//! The calls of the first release, whose only piece was the heater.

use super::{
    Degrees, Ending, Heater, Kind, Piece, Placement, Power, Puzzle, Refusal, Score, Stepper,
    Switches,
};

impl Puzzle {
    /// [`check_piece`](Self::check_piece), among heaters alone.
    pub fn check_heater(&self, placed: &[Heater], heater: Heater) -> Result<(), Refusal> {
        self.check_piece(Placement::from(placed).pieces(), heater.into())
    }

    /// [`check_pieces`](Self::check_pieces), for heaters alone.
    pub fn check_placement(&self, placement: &[Heater]) -> Result<(), (usize, Refusal)> {
        self.check_pieces(&placement.into())
    }

    /// [`count_left`](Self::count_left), for the heaters of one power.
    pub fn left(&self, placed: &[Heater], power: Power) -> usize {
        self.count_left(Placement::from(placed).pieces(), Kind::Heater(power))
    }

    /// [`legal_part`](Self::legal_part), for heaters alone.
    pub fn keep_legal(&self, heaters: impl IntoIterator<Item = Heater>) -> Vec<Heater> {
        (self.legal_part(heaters.into_iter().map(Piece::Heater))).heaters()
    }

    /// What each cell gains in the first tick from the fixed pieces and `placement` together.
    pub fn wind(&self, placement: &[Heater]) -> Vec<Degrees> {
        let airflow = self.airflow(&placement.into(), Switches::default());
        airflow.wind().to_vec()
    }

    /// Runs `placement` to its end, legal or not, and shows `watch` the board after every tick.
    pub fn replay_with(&self, placement: &[Heater], mut watch: impl FnMut(&[Degrees])) -> Ending {
        let mut run = Stepper::new(self, placement);
        loop {
            let ending = run.step();
            watch(&run.state().temperatures);
            if let Some(ending) = ending {
                return ending;
            }
        }
    }

    /// [`Placement::ending`], for heaters alone.
    pub fn replay(&self, placement: &[Heater]) -> Ending {
        Placement::from(placement).ending(self)
    }

    /// [`Placement::score`], for heaters alone.
    pub fn score(&self, placement: &[Heater]) -> Option<Score> {
        Placement::from(placement).score(self)
    }
}
