//! The order of the folders, and every way in which a tree of sources can break it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use super::links::Link;
use super::modules::{Crate, Sources};

/// Within each of these folders, an entry may use those before it. The folder's own `mod.rs` or
/// `lib.rs` comes last. Any other folder takes the place of the entry that it lies in.
const ORDERS: [(&str, &str); 3] = [
    (
        "",
        "rules level pack campaign solver daily store sim picture game cli main",
    ),
    (
        "game",
        "core platform input ui board shared screens app testing",
    ),
    (
        "game/screens",
        "play editor workshop sandbox endless daily rules menus",
    ),
];

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// A file or folder that has no place in the order.
    Unknown(PathBuf),
    /// A file that no module declares, and so would go unchecked.
    Stray(PathBuf),
    WrongWay(Step),
    Circle(Vec<Step>),
}

/// A file, and the path by which it uses another.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub file: PathBuf,
    pub uses: String,
}

impl From<&Link<'_>> for Step {
    fn from(link: &Link) -> Self {
        let (file, uses) = (link.from.to_owned(), link.by.clone());
        Self { file, uses }
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let told = |step: &Step| format!("{} uses {}", step.file.display(), step.uses);
        match self {
            Self::Unknown(path) => write!(f, "not in the order: {}", path.display()),
            Self::Stray(path) => write!(f, "in no module: {}", path.display()),
            Self::WrongWay(step) => write!(f, "wrong way: {}", told(step)),
            Self::Circle(steps) => {
                let steps: Vec<_> = steps.iter().map(told).collect();
                write!(f, "circle: {}", steps.join("; "))
            }
        }
    }
}

/// Every Rust file at any depth under `root`.
pub fn sources(root: &Path) -> Sources {
    let (mut sources, mut folders) = (Sources::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|it| it.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|it| it == "rs") {
                let text = std::fs::read_to_string(&path).unwrap();
                sources.insert(path.strip_prefix(root).unwrap().to_owned(), text);
            }
        }
    }
    sources
}

pub fn faults(sources: &Sources) -> BTreeSet<Fault> {
    let found = Crate::read(sources);
    let mut faults = BTreeSet::new();
    for file in sources.keys() {
        if found.test_only.iter().any(|it| file.starts_with(it)) {
            continue;
        }
        let unknown = ORDERS.map(|order| rank(file, order).and_then(Result::err));
        faults.extend(unknown.into_iter().flatten().map(Fault::Unknown));
        if file != "main.rs" && found.modules.iter().all(|it| it.file != *file) {
            faults.insert(Fault::Stray(file.clone()));
        }
    }
    // One link stands for all between two files, and the longest path says the most.
    let mut links = found.links();
    links.sort_by_key(|it| (it.from, it.to, !it.depends, !it.by.len()));
    links.dedup_by_key(|it| (it.from, it.to));
    for link in &links {
        let points_ahead = |order| match (rank(link.from, order), rank(link.to, order)) {
            (Some(Ok(from)), Some(Ok(to))) => from < to,
            _ => false,
        };
        if ORDERS.into_iter().any(points_ahead) {
            faults.insert(Fault::WrongWay(link.into()));
        }
    }
    links.retain(|link| link.depends);
    faults.extend(links.iter().filter_map(|link| circle(link, &links)));
    faults
}

/// The place of `file` in the order of `folder`, if it lies there, or else its unknown entry.
fn rank(file: &Path, (folder, order): (&str, &str)) -> Option<Result<usize, PathBuf>> {
    let entry = Path::new(file.strip_prefix(folder).ok()?.iter().next()?);
    let mut order = order.split(' ').chain(["mod", "lib"]);
    let place = order.position(|name| entry.with_extension("") == *name);
    Some(place.ok_or_else(|| Path::new(folder).join(entry)))
}

/// The shortest circle that `first` is part of.
fn circle<'a>(first: &'a Link<'a>, links: &'a [Link<'a>]) -> Option<Fault> {
    let mut reached_by = BTreeMap::from([(first.to, first)]);
    let mut queue = VecDeque::from([first.to]);
    while !reached_by.contains_key(first.from) {
        let file = queue.pop_front()?;
        let onward = &links[links.partition_point(|link| link.from < file)..];
        for link in onward.iter().take_while(|link| link.from == file) {
            reached_by.entry(link.to).or_insert_with(|| {
                queue.push_back(link.to);
                link
            });
        }
    }
    let back = |link: &&Link| (link.from != first.from).then(|| reached_by[link.from]);
    let backwards = std::iter::successors(Some(reached_by[first.from]), back);
    let mut steps: Vec<Step> = backwards.map(Step::from).collect();
    steps.reverse();
    // The same circle is found from each of its links.
    let start = (0..steps.len()).min_by_key(|&index| &steps[index])?;
    steps.rotate_left(start);
    Some(Fault::Circle(steps))
}
