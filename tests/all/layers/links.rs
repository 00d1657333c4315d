//! Which file uses which, with every name followed to the file that defines it.

use std::path::Path;

use super::modules::Crate;

/// One file's use of something in another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link<'a> {
    pub from: &'a Path,
    pub to: &'a Path,
    /// The path as it is written.
    pub by: String,
    /// False where the file only passes a name on, or names a module on the way to its items.
    pub depends: bool,
}

/// What a path leads to. Both hold the index of a module.
#[derive(Clone, Copy, PartialEq)]
enum Found {
    Module(usize),
    ItemIn(usize),
}

/// The lookups under way, so that two globs of each other come to an end.
type Trail = Vec<(usize, String)>;

impl Crate {
    pub fn links(&self) -> Vec<Link<'_>> {
        let mut links = Vec::new();
        for (id, module) in self.modules.iter().enumerate() {
            let mut link = |route: &[String], is_reexport: bool, is_glob: bool| {
                for found in self.follow(id, route, &mut Trail::new()) {
                    let (to, depends) = match found {
                        // A glob may bring a trait, which the code never names.
                        Found::Module(to) if is_glob => (to, !is_reexport),
                        Found::Module(to) if self.ancestors(id).any(|it| it == to) => continue,
                        Found::Module(to) => (to, false),
                        Found::ItemIn(to) => (to, !is_reexport),
                    };
                    links.push(Link {
                        from: &module.file,
                        to: &self.modules[to].file,
                        by: route.join("::"),
                        depends,
                    });
                }
            };
            for import in &module.imports {
                link(&import.route, import.is_reexport, import.name.is_none());
            }
            for route in &module.mentions {
                link(route, false, false);
            }
        }
        links.retain(|link| link.from != link.to);
        links
    }

    fn ancestors(&self, id: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(id), |&id| self.modules[id].parent)
    }

    /// Where `route` leads from module `from`: nowhere for another crate's item, and to several
    /// places where platforms differ.
    fn follow(&self, from: usize, route: &[String], trail: &mut Trail) -> Vec<Found> {
        let mut reached = vec![Found::Module(from)];
        for name in route {
            // A function may share its name with its module, and only the module has members.
            let modules = reached.iter().filter_map(|&found| match found {
                Found::Module(id) => Some(id),
                Found::ItemIn(_) => None,
            });
            let modules: Vec<_> = modules.collect();
            if modules.is_empty() {
                break;
            }
            let members = modules.into_iter().map(|id| self.member(id, name, trail));
            reached = members.flatten().collect();
        }
        reached
    }

    fn member(&self, id: usize, name: &str, trail: &mut Trail) -> Vec<Found> {
        let module = &self.modules[id];
        match name {
            "crate" => return vec![Found::Module(0)],
            "self" => return vec![Found::Module(id)],
            "super" => return module.parent.map(Found::Module).into_iter().collect(),
            _ => {}
        }
        let children = self.modules.iter().enumerate();
        let children = children.filter(|(_, it)| it.parent == Some(id) && it.name == name);
        let mut found: Vec<_> = children.map(|(child, _)| Found::Module(child)).collect();
        found.extend(module.defines.contains(name).then_some(Found::ItemIn(id)));
        let lookup = (id, name.to_owned());
        if trail.contains(&lookup) {
            return found;
        }
        trail.push(lookup);
        let named = |name| (module.imports.iter()).filter(move |it| it.name.as_deref() == name);
        for import in named(Some(name)) {
            found.extend(self.follow(id, &import.route, trail));
        }
        if found.is_empty() && named(Some(name)).next().is_none() {
            for glob in named(None) {
                for source in self.follow(id, &glob.route, trail) {
                    if let Found::Module(source) = source {
                        found.extend(self.member(source, name, trail));
                    }
                }
            }
        }
        trail.pop();
        found
    }
}
