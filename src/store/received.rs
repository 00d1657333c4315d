//! Levels and packs that came with no file, kept so that the workshop can open them again.

use super::documents::Store;

const DOCUMENT: &str = "received.ron";
const MOST_KEPT: usize = 200;

impl Store {
    /// Each one's code or, where no code can hold it, its text. The latest is first.
    pub fn received(&self) -> Vec<String> {
        self.load(DOCUMENT).unwrap_or_default()
    }

    /// Puts `text` first among those.
    pub fn keep_received(&self, text: &str) {
        self.change_received(text, true);
    }

    /// Takes it off them.
    pub fn forget_received(&self, text: &str) {
        self.change_received(text, false);
    }

    fn change_received(&self, text: &str, first: bool) {
        let change = |kept: Vec<String>| {
            let others = kept.into_iter().filter(|other| other != text);
            let all = first.then(|| text.to_owned()).into_iter().chain(others);
            all.take(MOST_KEPT).collect()
        };
        self.update(DOCUMENT, change).ok();
    }
}
