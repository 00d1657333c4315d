//! Where documents are kept: a folder, memory, or whatever else can hold text by name.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Keeps other copies of the game out until it is dropped, or its process dies.
pub type Lock = Box<dyn Send + Sync>;

/// Named text documents, which other copies of the game may be using too.
pub trait Backend: Send + Sync {
    /// The document, if there is one. What is there but is not text is `InvalidData`.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Replaces the document whole, or not at all.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Gives the document a name that is not in use.
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;

    /// Deletes the document, if there is one.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Every name in use.
    fn names(&self) -> io::Result<Vec<String>>;

    /// Waits until no other copy is changing any document.
    fn lock(&self) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    /// Has every wait for the lock, now or later, fail with `TimedOut` once `patience` has passed.
    fn stop_waiting_after(&self, _patience: Duration) {}

    /// Marks one document as open in this copy, unless it is open in another.
    fn claim(&self, _name: &str) -> io::Result<Option<Lock>> {
        Ok(Some(Box::new(())))
    }

    /// The folder that holds the documents, if they are files.
    fn folder(&self) -> Option<&Path> {
        None
    }
}

/// Documents that last as long as the process. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<BTreeMap<String, String>>>);

impl Backend for Memory {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(enter(&self.0).get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        enter(&self.0).insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let mut documents = enter(&self.0);
        let text = documents.remove(name).ok_or(io::ErrorKind::NotFound)?;
        documents.insert(new_name.to_owned(), text);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        enter(&self.0).remove(name);
        Ok(())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(enter(&self.0).keys().cloned().collect())
    }
}

/// Locks `mutex` even if a thread panicked in it, since that is no reason to stop saving or playing.
pub(crate) fn enter<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
