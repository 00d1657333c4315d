//! The crate's modules as `syn` reads them: what each defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMod, UseTree, Visibility};

/// The text of every file, by its path from `src`.
pub type Sources = BTreeMap<PathBuf, String>;

/// The segments of a Rust path.
pub type Route = Vec<String>;

pub struct Import {
    /// What the module calls it, or `None` for a glob.
    pub name: Option<String>,
    pub route: Route,
    pub is_reexport: bool,
}

#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    pub name: String,
    pub parent: Option<usize>,
    pub defines: BTreeSet<String>,
    pub imports: Vec<Import>,
    /// The paths in its code.
    pub mentions: BTreeSet<Route>,
}

/// Every module on every platform, the root first.
#[derive(Default)]
pub struct Crate {
    pub modules: Vec<Module>,
    /// Files and folders that only tests compile.
    pub test_only: Vec<PathBuf>,
}

impl Crate {
    pub fn read(sources: &Sources) -> Self {
        let mut found = Self::default();
        found.read_file(sources, "lib.rs".into(), PathBuf::new(), "crate", None);
        found
    }

    fn read_file(
        &mut self,
        sources: &Sources,
        file: PathBuf,
        folder: PathBuf,
        name: &str,
        parent: Option<usize>,
    ) {
        let syntax = syn::parse_file(&sources[&file])
            .unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        self.read_items(sources, &syntax.items, file, folder, name, parent);
    }

    /// `folder` is where the files of the module's children lie.
    fn read_items(
        &mut self,
        sources: &Sources,
        items: &[Item],
        file: PathBuf,
        folder: PathBuf,
        name: &str,
        parent: Option<usize>,
    ) {
        let mut reader = Reader::default();
        items.iter().for_each(|item| reader.top_item(item));
        let id = Some(self.modules.len());
        self.modules.push(Module {
            file: file.clone(),
            name: name.to_owned(),
            parent,
            ..reader.module
        });
        for child in reader.children {
            let name = child.ident.to_string();
            let own = folder.join(&name);
            let usual = [own.with_extension("rs"), own.join("mod.rs")];
            let moved = moved_to(&child.attrs).map(|path| tidy(&file.with_file_name(path)));
            let moved: Vec<_> = moved.collect();
            if is_test_only(&child) {
                self.test_only.extend(moved.into_iter().chain(usual));
                self.test_only.push(own);
            } else if let Some((_, items)) = &child.content {
                self.read_items(sources, items, file.clone(), own, &name, id);
            } else {
                let moved = moved.into_iter().map(|it| (it.with_file_name(""), it));
                for (folder, file) in moved.chain(usual.map(|it| (own.clone(), it))) {
                    if sources.contains_key(&file) {
                        self.read_file(sources, file, folder, &name, id);
                    }
                }
            }
        }
    }
}

#[derive(Default)]
struct Reader {
    module: Module,
    children: Vec<ItemMod>,
}

impl Reader {
    fn top_item(&mut self, item: &Item) {
        let name = match item {
            Item::Mod(child) => return self.children.push(child.clone()),
            _ if is_test_only(item) => return,
            Item::Macro(call) if call.mac.path.is_ident("cfg_select") => {
                let arms = call.mac.tokens.clone().into_iter();
                let arms = arms.filter_map(|token| match token {
                    TokenTree::Group(arm) => syn::parse2::<syn::File>(arm.stream()).ok(),
                    _ => None,
                });
                return (arms.flat_map(|arm| arm.items)).for_each(|item| self.top_item(&item));
            }
            Item::Macro(it) => it.ident.as_ref(),
            Item::Const(it) => Some(&it.ident),
            Item::Enum(it) => Some(&it.ident),
            Item::Fn(it) => Some(&it.sig.ident),
            Item::Static(it) => Some(&it.ident),
            Item::Struct(it) => Some(&it.ident),
            Item::Trait(it) => Some(&it.ident),
            Item::Type(it) => Some(&it.ident),
            Item::Union(it) => Some(&it.ident),
            _ => None,
        };
        self.module.defines.extend(name.map(ToString::to_string));
        self.visit_item(item);
    }

    fn import(&mut self, tree: &UseTree, mut route: Route, is_reexport: bool) {
        let (last, alias) = match tree {
            UseTree::Path(path) => {
                route.push(path.ident.to_string());
                return self.import(&path.tree, route, is_reexport);
            }
            UseTree::Group(group) => {
                let each = |tree| self.import(tree, route.clone(), is_reexport);
                return group.items.iter().for_each(each);
            }
            UseTree::Name(it) => (Some(&it.ident), None),
            UseTree::Rename(it) => (Some(&it.ident), Some(it.rename.to_string())),
            UseTree::Glob(_) => (None, None),
        };
        route.extend(last.filter(|&it| it != "self").map(ToString::to_string));
        self.module.imports.push(Import {
            name: last.and(alias.or(route.last().cloned())),
            route,
            is_reexport,
        });
    }

    /// A macro's arguments have no grammar, so every run of `a::b::c` counts as a path.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut route, mut before) = (Route::new(), String::new());
        for token in tokens {
            match &token {
                TokenTree::Punct(mark) => {
                    before.push(mark.as_char());
                    continue;
                }
                TokenTree::Ident(word) if before == "::" => route.push(word.to_string()),
                TokenTree::Ident(_) if before == "." => {}
                TokenTree::Ident(word) => {
                    let ended = std::mem::replace(&mut route, vec![word.to_string()]);
                    self.module.mentions.insert(ended);
                }
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Literal(_) => {}
            }
            before.clear();
        }
        self.module.mentions.insert(route);
    }
}

impl Visit<'_> for Reader {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_reexport = !matches!(item.vis, Visibility::Inherited);
        self.import(&item.tree, Route::new(), is_reexport);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let route = path.segments.iter().map(|it| it.ident.to_string());
        self.module.mentions.insert(route.collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.scan(call.tokens.clone());
    }

    fn visit_meta_list(&mut self, attribute: &syn::MetaList) {
        self.scan(attribute.tokens.clone());
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if !is_test_only(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if !is_test_only(statement) {
            visit::visit_stmt(self, statement);
        }
    }

    // `pub(in path)` uses nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn is_test_only(code: &impl ToTokens) -> bool {
    let leading = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<TokenStream>().map(|_| attributes)
    };
    let attributes = leading.parse2(code.to_token_stream()).unwrap();
    attributes.iter().any(|attribute| {
        let text = attribute.meta.to_token_stream().to_string();
        let text = text.replace(' ', "");
        text == "cfg(test)" || text.starts_with("cfg(all(test,")
    })
}

/// The files that `#[path]` and `#[cfg_attr(…, path)]` name.
fn moved_to(attributes: &[Attribute]) -> impl Iterator<Item = String> {
    attributes.iter().filter_map(|attribute| {
        let text = attribute.meta.to_token_stream().to_string();
        let (_, rest) = text.split_once("path = \"")?;
        Some(rest.split_once('"')?.0.to_owned())
    })
}

/// `path` with no `..` in it.
fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = tidied.pop(),
            _ => tidied.push(part),
        }
    }
    tidied
}
