//! Drafts that were discarded or replaced, kept for a while so that there is a way back.

use super::Store;

use super::forms::Stamp;
use super::slots::{StoredDraft, Written};

const DOCUMENT: &str = "discarded.ron";

impl Store {
    /// How long a discarded draft is kept, at the least.
    pub const DAYS_KEPT: u64 = 30;

    /// The discarded drafts, the latest first.
    pub fn discarded(&self) -> Vec<StoredDraft> {
        let kept: Vec<Written> = self.load(DOCUMENT).unwrap_or_default();
        kept.into_iter().map(Written::into_draft).collect()
    }

    /// Puts `draft` first among the discarded ones. If that fails, returns false and leaves a notice.
    pub fn keep_discarded(&self, draft: &StoredDraft) -> bool {
        let new = Written::new("", Stamp::default().next(), draft);
        self.change_discarded(draft, Some(new))
    }

    /// Deletes a discarded draft for good.
    pub fn forget_discarded(&self, draft: &StoredDraft) {
        self.change_discarded(draft, None);
    }

    fn change_discarded(&self, old: &StoredDraft, new: Option<Written>) -> bool {
        let stays = |kept: &Written| {
            kept.at.days_old() <= Self::DAYS_KEPT && kept.clone().into_draft() != *old
        };
        let change = |kept: Vec<Written>| {
            new.into_iter()
                .chain(kept.into_iter().filter(stays))
                .collect()
        };
        self.update(DOCUMENT, change).is_ok()
    }
}
