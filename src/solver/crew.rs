//! Workers that divide a tree among themselves.

use super::job::Worker;

/// A worker with a part of a tree to search.
pub(super) trait Hand: Worker + Sized {
    /// Another for the same tree, with nothing to do.
    fn helper(&self) -> Self;

    fn is_idle(&self) -> bool;

    /// The part of the whole tree that it has yet to search.
    fn share(&self) -> f64;

    /// Hands some of that to the idle `other`.
    fn share_with(&mut self, other: &mut Self);
}

#[derive(Debug)]
pub(super) struct Crew<H>(Vec<H>);

impl<H: Hand> Crew<H> {
    pub fn new(first: H) -> Self {
        Self(vec![first])
    }

    pub fn hands(&mut self) -> &mut [H] {
        &mut self.0
    }

    pub fn workers(&mut self) -> impl Iterator<Item = &mut dyn Worker> {
        self.0.iter_mut().map(|hand| hand as &mut dyn Worker)
    }

    pub fn is_done(&self) -> bool {
        self.0.iter().all(H::is_idle)
    }

    /// Roughly how much of the tree is behind them, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        (1.0 - self.0.iter().map(H::share).sum::<f64>()).clamp(0.0, 1.0)
    }

    /// Has each busy hand share with an idle one, or with a new one up to `limit` in all. Those with
    /// the most to do come first.
    pub fn share_out(&mut self, limit: usize) {
        let hands = &mut self.0;
        let (idle, mut busy): (Vec<_>, Vec<_>) =
            (0..hands.len()).partition(|&index| hands[index].is_idle());
        let mut helpers = idle.into_iter().chain(hands.len()..limit).peekable();
        if helpers.peek().is_none() {
            return;
        }
        // The bits of a float that is not negative sort as its value does. An empty sum is −0.
        busy.sort_by_cached_key(|&index| std::cmp::Reverse(hands[index].share().abs().to_bits()));
        for (giver, helper) in busy.into_iter().zip(helpers) {
            if helper == hands.len() {
                hands.push(hands[giver].helper());
            }
            if let Ok([giver, helper]) = hands.get_disjoint_mut([giver, helper]) {
                giver.share_with(helper);
            }
        }
    }
}

/// Takes from `stack` half of each branch, and every second one that cannot be halved.
pub(super) fn halve<B>(stack: &mut Vec<B>, halve: impl Fn(&mut B) -> Option<B>) -> Vec<B> {
    let (mut given, mut give) = (Vec::new(), false);
    for mut branch in std::mem::take(stack) {
        let half = halve(&mut branch);
        give ^= half.is_none();
        match half {
            None if !give => given.push(branch),
            _ => {
                given.extend(half);
                stack.push(branch);
            }
        }
    }
    given
}
