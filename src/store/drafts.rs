//! The editor's unsaved work.
//!
//! Each draft is a numbered document. A copy of the game writes over one, or deletes it, only
//! if no other copy has it open and it still holds what this copy last saw in it. Otherwise the
//! copy takes a new number, and both drafts survive.

use std::cmp::Reverse;
use std::io;

use super::backend::enter;
use super::documents::{Reported, Turn};
use super::slots::{Slot, Slots, Written};
use super::{Store, StoredDraft};

/// What a notice names when the trouble is with no one draft.
const ANY_DRAFT: &str = "draft-*.ron";

impl Store {
    /// Every draft with its key, the latest first, except those open in another running copy.
    ///
    /// Saving under one of these keys continues that draft. Where several were saved under one
    /// key, all but one come back with a number after it.
    pub fn drafts(&self) -> Vec<(String, StoredDraft)> {
        let mut slots = enter(&self.slots);
        let names = self.backend.names().unwrap_or_else(|error| {
            self.unreadable(ANY_DRAFT, &error);
            Vec::new()
        });
        let claimed_here =
            |name: &str| (slots.values()).any(|slot| slot.name == name && slot.claim.is_some());
        let mut found: Vec<(String, Written)> = (names.into_iter())
            .filter(|name| is_draft(name))
            .filter(|name| claimed_here(name) || !matches!(self.backend.claim(name), Ok(None)))
            .filter_map(|name| self.load(&name).map(|written| (name, written)))
            .collect();
        found.sort_by_key(|(_, written)| Reverse(written.at));
        // Only what this copy has open keeps its key: the rest may have changed hands.
        slots.retain(|_, slot| slot.claim.is_some() || found.iter().any(|now| slot.holds(now)));
        let list = |(name, written): (String, Written)| {
            let known = slots.iter().find(|(_, slot)| slot.name == name);
            let key = known.map_or_else(|| free_key(&slots, &written.key), |(key, _)| key.clone());
            slots.entry(key.clone()).or_insert_with(|| Slot {
                name,
                seen: Some(written.clone()),
                claim: None,
            });
            (key, written.into_draft())
        };
        found.into_iter().map(list).collect()
    }

    /// Keeps `draft` under `key`, which may be any text. If that fails, returns false and leaves
    /// a notice. The draft counts as open in this copy until it is discarded or the copy ends.
    pub fn save_draft(&self, key: &str, draft: &StoredDraft) -> bool {
        self.write_draft(key, draft).is_ok()
    }

    /// Deletes the draft that this copy saved or listed under `key`, unless another copy has taken
    /// it up since.
    pub fn discard_draft(&self, key: &str) {
        let mut slots = enter(&self.slots);
        let Some(slot) = slots.get_mut(key) else {
            return;
        };
        let removed = self.turn().and_then(|turn| {
            if self.is_ours(slot, &turn) {
                self.backend.remove(&slot.name)?;
            }
            Ok(())
        });
        match removed {
            Ok(()) => drop(slots.remove(key)),
            Err(error) => _ = self.not_saved(&slot.name, &error),
        }
    }

    fn write_draft(&self, key: &str, draft: &StoredDraft) -> Result<(), Reported> {
        let mut slots = enter(&self.slots);
        let failed = |error| self.not_saved(ANY_DRAFT, &error);
        let turn = self.turn().map_err(failed)?;
        let stamps = slots.values().filter_map(|slot| slot.seen.as_ref());
        let latest = stamps.map(|seen| seen.at).max().unwrap_or_default();
        let written = Written::new(key, latest.next(), draft);
        let old = slots.remove(key);
        let slot = match old.and_then(|mut slot| self.is_ours(&mut slot, &turn).then_some(slot)) {
            Some(slot) => slot,
            None => self.new_slot(&slots, &turn).map_err(failed)?,
        };
        let slot = slots.entry(key.to_owned()).or_insert(slot);
        self.write(&slot.name, &written, &turn)?;
        slot.seen = Some(written);
        Ok(())
    }

    /// Claims the slot if it can, and says whether changing it would lose nobody else's work.
    fn is_ours(&self, slot: &mut Slot, turn: &Turn) -> bool {
        if slot.claim.is_none() {
            slot.claim = self.backend.claim(&slot.name).ok().flatten();
        }
        let unchanged = |now: Option<Written>| now.is_none() || now == slot.seen;
        slot.claim.is_some() && self.reload(&slot.name, turn).is_ok_and(unchanged)
    }

    fn new_slot(&self, slots: &Slots, _: &Turn) -> io::Result<Slot> {
        let mut taken = self.backend.names()?;
        taken.extend(slots.values().map(|slot| slot.name.clone()));
        let mut number = 0_u64;
        loop {
            number += 1;
            let name = format!("draft-{number}.ron");
            if !taken.contains(&name)
                && let claim @ Some(_) = self.backend.claim(&name)?
            {
                let seen = None;
                return Ok(Slot { name, seen, claim });
            }
        }
    }
}

fn is_draft(name: &str) -> bool {
    let number = name.strip_prefix("draft-");
    let number = number.and_then(|rest| rest.strip_suffix(".ron"));
    number.is_some_and(|number| number.parse::<u64>().is_ok())
}

/// `key`, or if that is in use, `key` with the first number after it that is not.
fn free_key(slots: &Slots, key: &str) -> String {
    let (mut free, mut number) = (key.to_owned(), 1);
    while slots.contains_key(&free) {
        number += 1;
        free = format!("{key} ({number})");
    }
    free
}
