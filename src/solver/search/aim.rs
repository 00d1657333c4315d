//! What a round is for, and what it costs.

/// The wins that a round looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Aim {
    /// Every win by this tick is known already.
    pub after: u32,
    pub by: u32,
    pub pieces: usize,
}

/// What a round has had to do.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Effort {
    pub tables: u64,
    pub nodes: u64,
    pub runs: u64,
}

impl std::ops::AddAssign for Effort {
    fn add_assign(&mut self, more: Self) {
        self.tables += more.tables;
        self.nodes += more.nodes;
        self.runs += more.runs;
    }
}
