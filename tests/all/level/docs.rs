//! The levels that the manual prints.

use std::fs;
use std::path::Path;

use super::*;

#[test]
fn every_level_in_the_docs_loads_without_a_warning() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = [root.to_owned(), root.join("docs")].map(|folder| fs::read_dir(folder).unwrap());
    let pages = folders
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    let mut levels = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text
            .split("```ron")
            .skip(1)
            .filter_map(|rest| rest.split("```").next());
        for block in blocks.filter(|block| block.contains("map:")) {
            let loaded = level::read(block.as_bytes(), &page.to_string_lossy());
            let loaded = loaded.unwrap_or_else(|report| panic!("{report}"));
            assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
            levels += 1;
        }
    }
    assert!(levels > 0, "the docs print no level");
}
