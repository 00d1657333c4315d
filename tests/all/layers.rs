//! The source reads one way: a folder uses only those before it, and no files form a circle.

mod faults;
mod links;
mod modules;

use std::path::Path;

use faults::{faults, sources};

#[test]
fn imports_point_up_the_layers() {
    let found = faults(&sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")));
    let found: Vec<_> = found.iter().map(ToString::to_string).collect();
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

/// The faults of a made-up `src` that has `rules` and `sim`, with these files added or replaced.
fn faults_of(files: &[(&str, &str)]) -> Vec<String> {
    let base = [
        ("lib.rs", "mod rules; mod sim;"),
        ("rules/mod.rs", "mod a; mod b; pub use a::A; pub use b::B;"),
        ("rules/a.rs", "pub struct A;"),
        ("rules/b.rs", "use super::A; pub struct B(A);"),
        ("sim.rs", "use crate::rules::B; pub struct Sim(B);"),
    ];
    let files = base.iter().chain(files);
    let sources = files.map(|&(path, text)| (path.into(), text.to_owned()));
    let found = faults(&sources.collect());
    found.iter().map(ToString::to_string).collect()
}

/// Asserts that there is one fault, of this kind, and that it names all of `files`.
#[track_caller]
fn assert_one(found: &[String], kind: &str, files: &[&str]) {
    let fits = |fault: &str| fault.starts_with(kind) && files.iter().all(|it| fault.contains(it));
    assert!(matches!(found, [fault] if fits(fault)), "{found:#?}");
}

#[test]
fn a_tree_that_reads_one_way_passes() {
    assert_eq!(faults_of(&[]), [""; 0]);
}

#[test]
fn a_circle_is_found_however_it_is_spelled() {
    for spelling in [
        "use super::B;",
        "use super::b::B as Other;",
        "use crate::{rules::{b::{B}}};",
        "use super::b::{self as other}; fn f(_: other::B) {}",
        "use super::b::*;",
        "use super::*; fn f(_: Vec<B>) {}",
        "fn f() { use super::B; }",
        "fn f() { self::super::B::new(); }",
        "fn f() { println!(\"{}\", [crate::rules::B::NAME]); }",
        "mod inner { fn f(_: super::super::B) {} }",
        "#[require(super::B)] struct C;",
        "#[cfg(not(test))] use super::B;",
        "cfg_select! { unix => { use super::B; } _ => {} }",
    ] {
        let found = faults_of(&[("rules/a.rs", &format!("pub struct A; {spelling}"))]);
        assert_one(&found, "circle", &["rules/a.rs uses", "rules/b.rs uses"]);
    }
}

#[test]
fn a_circle_may_be_long_and_pass_through_globbed_reexports() {
    let found = faults_of(&[
        (
            "rules/mod.rs",
            "mod a; mod b; mod c; pub use {a::*, b::*, c::*};",
        ),
        ("rules/a.rs", "pub struct A(super::C);"),
        ("rules/c.rs", "pub struct C(super::B);"),
    ]);
    assert_one(&found, "circle", &["a.rs", "b.rs", "c.rs"]);
}

#[test]
fn a_parent_may_define_for_its_children_or_use_them_but_not_both() {
    let child = ("rules/a.rs", "pub struct A(super::Shared);");
    let defines = "mod a; mod b; pub use {a::A, b::B}; pub struct Shared;";
    assert_eq!(faults_of(&[child, ("rules/mod.rs", defines)]), [""; 0]);
    let both = format!("{defines} fn plugin(_: A) {{}}");
    let found = faults_of(&[child, ("rules/mod.rs", &both)]);
    assert_one(&found, "circle", &["rules/a.rs", "rules/mod.rs"]);
}

#[test]
fn every_platform_s_side_of_a_module_is_read() {
    let parent = r#"pub struct A; fn f() { side::go() }
        #[cfg_attr(unix, path = "desktop.rs")] #[cfg_attr(not(unix), path = "web.rs")] mod side;"#;
    let found = faults_of(&[
        ("rules/a.rs", parent),
        ("rules/desktop.rs", "pub fn go() {}"),
        ("rules/web.rs", "pub fn go(_: super::A) {}"),
    ]);
    assert_one(&found, "circle", &["rules/a.rs", "rules/web.rs"]);
}

#[test]
fn an_import_or_a_reexport_from_a_later_folder_is_found() {
    for spelling in ["use crate::sim;", "pub use crate::sim::Sim;"] {
        let found = faults_of(&[("rules/a.rs", &format!("pub struct A; {spelling}"))]);
        assert_one(&found, "wrong way", &["rules/a.rs"]);
    }
}

#[test]
fn the_game_and_its_screens_have_orders_of_their_own() {
    let game = |core, play| {
        faults_of(&[
            ("lib.rs", "mod rules; mod sim; mod game;"),
            ("game/mod.rs", "mod core; mod screens;"),
            ("game/core/mod.rs", core),
            ("game/screens/mod.rs", "mod play; mod editor;"),
            ("game/screens/play.rs", play),
            ("game/screens/editor.rs", "pub struct Editor;"),
        ])
    };
    let editor = "use crate::game::screens::editor::Editor;";
    assert_one(&game(editor, ""), "wrong way", &["game/core/mod.rs"]);
    assert_one(&game("", editor), "wrong way", &["game/screens/play.rs"]);
}

#[test]
fn a_folder_with_no_place_and_a_file_in_no_module_are_found() {
    let root = ("lib.rs", "mod rules; mod sim; mod utils;");
    let found = faults_of(&[root, ("utils/mod.rs", "")]);
    assert_one(&found, "not in the order", &["utils"]);
    let found = faults_of(&[("rules/lost.rs", "")]);
    assert_one(&found, "in no module", &["rules/lost.rs"]);
}

#[test]
fn tests_comments_and_strings_may_name_anything() {
    let a = r#"/// See [`crate::sim::Sim`].
        pub(in crate::rules) struct A;
        const TEXT: &str = "crate::sim::Sim";
        #[cfg(test)] use super::B;
        #[cfg(test)] mod tests;
        impl A { #[cfg(test)] fn f(_: crate::sim::Sim) {} }"#;
    let tests = ("rules/a/tests.rs", "use crate::sim::Sim;");
    assert_eq!(faults_of(&[("rules/a.rs", a), tests]), [""; 0]);
}
