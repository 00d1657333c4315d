//! Documents in the browser's local storage.

use std::io::{self, ErrorKind};

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use super::{Backend, Store};

/// Local storage is shared with every other page on the same host.
const PREFIX: &str = "warmfront/";

impl Store {
    /// The store in the browser's local storage.
    pub fn open() -> Self {
        Self::over(LocalStorage)
    }
}

struct LocalStorage;

impl Backend for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        storage()?.get_item(&key(name)).map_err(explain)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        storage()?.set_item(&key(name), text).map_err(explain)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let text = self.read(name)?.ok_or(ErrorKind::NotFound)?;
        self.write(new_name, &text)?;
        self.remove(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        storage()?.remove_item(&key(name)).map_err(explain)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let storage = storage()?;
        let count = storage.length().map_err(explain)?;
        let keys = (0..count).filter_map(|index| storage.key(index).ok().flatten());
        Ok(keys
            .filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()))
            .collect())
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
    storage.ok_or_else(|| io::Error::other("the browser does not let this site keep data"))
}

fn explain(error: JsValue) -> io::Error {
    io::Error::other(match error.dyn_into::<DomException>() {
        Ok(error) if error.name() == "QuotaExceededError" => {
            "the browser's storage for this site is full".to_owned()
        }
        Ok(error) => error.message(),
        Err(other) => format!("{other:?}"),
    })
}
