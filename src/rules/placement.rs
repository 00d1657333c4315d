//! What the player has stood in a room.

use super::Heater;

/// The pieces that the player placed, in the order they were placed.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Placement {
    pub(crate) heaters: Vec<Heater>,
}

impl Placement {
    /// The heaters among them.
    pub fn heaters(&self) -> &[Heater] {
        &self.heaters
    }
}

impl From<Vec<Heater>> for Placement {
    fn from(heaters: Vec<Heater>) -> Self {
        Self { heaters }
    }
}

impl<T: AsRef<[Heater]> + ?Sized> From<&T> for Placement {
    fn from(heaters: &T) -> Self {
        heaters.as_ref().to_vec().into()
    }
}

impl From<&Self> for Placement {
    fn from(placement: &Self) -> Self {
        placement.clone()
    }
}

impl FromIterator<Heater> for Placement {
    fn from_iter<I: IntoIterator<Item = Heater>>(heaters: I) -> Self {
        Vec::from_iter(heaters).into()
    }
}

/// A placement equals a list of heaters if it holds those and nothing else.
impl<T: AsRef<[Heater]>> PartialEq<T> for Placement {
    fn eq(&self, list: &T) -> bool {
        let Self { heaters } = self;
        heaters == list.as_ref()
    }
}
