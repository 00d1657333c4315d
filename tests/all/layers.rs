//! No module imports from one below it.

use std::path::{Path, PathBuf};

const LAYERS: [&str; 9] = [
    "rules", "level", "campaign", "solver", "store", "sim", "picture", "game", "cli",
];

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match std::fs::read_dir(&path) {
        Ok(entries) => entries
            .flat_map(|entry| sources(entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn imports_point_up_the_layers() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (depth, layer) in LAYERS.into_iter().enumerate() {
        for file in sources(root.join(layer)) {
            let source = std::fs::read_to_string(&file).unwrap();
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            for lower in &LAYERS[depth + 1..] {
                assert!(
                    !code.contains(&format!("crate::{lower}")),
                    "{} uses `{lower}`",
                    file.display()
                );
            }
        }
    }
}
