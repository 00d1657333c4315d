//! `warmfront export`, from the real page round a made-up build. `web/test` plays the result.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use warmfront::pack::{Pack, code};

use super::{Scratch, room, text};
use crate::program::{Ran, command, finish, warmfront};

const HOSTILE: &str = "</title></script><!-- \"따뜻한\u{2028}방\" & <h1>";

/// What `web/build` writes, with each large file's name for its content.
fn player(scratch: &Scratch, build: &str) -> Option<PathBuf> {
    // A package from crates.io has no `web` folder.
    let page =
        Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("web/page")).filter(|it| it.is_dir())?;
    let site = scratch.beside(&format!("site-{build}"));
    fs::create_dir_all(site.join(build)).unwrap();
    let beside = "index.html offline.js manifest.json icon-192.png icon-512.png LICENSE.txt OFL.txt \
        Pretendard-Regular.otf.xz Pretendard-Bold.otf.xz";
    let within = "loader.js typing.js opening.js style.css warmfront.js warmfront.wasm.xz \
        xz-decompress.min.js icon.svg forest.svg stars.svg";
    for (folder, names) in [(site.clone(), beside), (site.join(build), within)] {
        for name in names.split_whitespace() {
            let text = fs::read_to_string(page.join(name)).unwrap_or(name.into());
            fs::write(folder.join(name), text.replace("@BUILD@", build)).unwrap();
        }
    }
    Some(site)
}

fn export(pack: &str, player: &Path, out: &Path) -> Ran {
    warmfront(
        &["export", pack, "--player", text(player), "-o", text(out)],
        "",
    )
}

fn between<'a>(page: &'a str, before: &str, after: &str) -> &'a str {
    page.split_once(before)
        .unwrap()
        .1
        .split_once(after)
        .unwrap()
        .0
}

fn pack_in(page: &Path) -> Pack {
    let page = fs::read_to_string(page).unwrap();
    code::decode(between(&page, "name=\"warmfront-pack\" content=\"", "\"")).unwrap()
}

fn decoded(address: &str) -> String {
    String::from_utf8(STANDARD.decode(address.split_once(',').unwrap().1).unwrap()).unwrap()
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let all = paths.flat_map(|path| match path.is_dir() {
        true => contents(&path),
        false => [(path.clone(), fs::read(path).unwrap())].into(),
    });
    all.collect()
}

#[test]
fn one_file_holds_everything_and_keeps_names_as_text() {
    let scratch = Scratch::with(["1-a.ron", "2-b.ron"]);
    scratch.write("3-c.ron", room(HOSTILE, 9));
    scratch.write("chapter.txt", format!("{HOSTILE}\n{HOSTILE}"));
    let Some(player) = player(&scratch, "build-1") else {
        return;
    };
    let out = scratch.beside("new/Game.HTML");
    let said = export(text(&scratch.root()), &player, &out).done();
    assert!(said.ends_with("Game.HTML: 3 levels.\n"), "{said}");
    assert_eq!(pack_in(&out), scratch.read());

    let page = fs::read_to_string(&out).unwrap();
    let name =
        "&#60;/title&#62;&#60;/script&#62;&#60;!-- &#34;따뜻한&#8232;방&#34; &#38; &#60;h1&#62;";
    assert_eq!(between(&page, "<title>", "</title>"), name);
    assert_eq!(page.matches(name).count(), 4);
    assert_eq!(
        page.matches("<script").count(),
        page.matches("</script>").count()
    );
    for attribute in [" src=\"", " href=\""] {
        assert!(
            page.split(attribute)
                .skip(1)
                .all(|it| it.starts_with("data:"))
        );
    }
    assert!(!page.contains("'self'") && !page.contains("<!--"));
    for name in ["warmfront.wasm.xz", "Pretendard-Bold.otf.xz"] {
        assert_eq!(
            decoded(between(&page, &format!("data-file=\"{name}\">"), "<")),
            name
        );
    }
    let style = decoded(between(&page, "\"stylesheet\" href=\"", "\""));
    assert!(
        style
            .split("url(\"")
            .skip(1)
            .all(|it| it.starts_with("data:"))
    );
}

#[test]
fn a_folder_is_exported_again_over_itself_and_keeps_what_was_added_to_it() {
    let scratch = Scratch::with(["1-a.ron"]);
    let [Some(old), Some(new)] = ["build-1", "build-2"].map(|it| player(&scratch, it)) else {
        return;
    };
    let (root, out) = (scratch.root(), scratch.beside("public"));
    fs::write(old.join("private.txt"), "").unwrap();
    fs::create_dir(&out).unwrap();
    export(text(&root), &old, &out).done();
    assert_eq!(contents(&out).len(), contents(&old).len() - 1);
    let worker = || fs::read(out.join("offline.js")).unwrap();
    let before = worker();

    scratch.write("chapter.txt", HOSTILE);
    fs::write(out.join("CNAME"), "example.org").unwrap();
    export(text(&root), &old, &out).done();
    assert_ne!(worker(), before);
    let manifest = fs::read(out.join("manifest.json")).unwrap();
    let manifest: serde_json::Value = serde_json::from_slice(&manifest).unwrap();
    assert_eq!(manifest["name"], HOSTILE);

    export(text(&root), &new, &out).done();
    let kept = ["CNAME", "build-1", "build-2"].map(|name| out.join(name).exists());
    assert_eq!(kept, [true, false, true]);
    assert_eq!(pack_in(&out.join("index.html")), scratch.read());
}

#[test]
fn a_level_or_a_code_does_for_the_pack_and_a_variable_for_the_player() {
    let scratch = Scratch::with(["1-a.ron", "2-b.ron"]);
    let Some(player) = player(&scratch, "build-1") else {
        return;
    };
    let (root, out) = (scratch.root(), scratch.beside("game.html"));
    let level = root.join("2-b.ron");
    let [whole, one] = [&root, &level].map(|it| warmfront(&["share", text(it)], "").done());
    for (pack, name, count) in [
        (text(&level), "b", 1),
        (whole.trim(), "my-pack", 2),
        (one.trim(), "b", 1),
    ] {
        let mut export = command(&["export", pack, "-o", text(&out)]);
        finish(export.env("WARMFRONT_PLAYER", &player), "").done();
        let pack = pack_in(&out);
        assert_eq!((&*pack.name, pack.levels().len()), (name, count));
    }
}

#[test]
fn what_is_refused_leaves_every_file_as_it_was() {
    let scratch = Scratch::with(["1-a.ron"]);
    let [Some(good), Some(cut), Some(old)] =
        ["build-1", "build-2", "build-3"].map(|it| player(&scratch, it))
    else {
        return;
    };
    let (root, ours, mine) = (
        scratch.root(),
        scratch.beside("ours"),
        scratch.beside("mine.html"),
    );
    export(text(&root), &good, &ours).done();
    fs::write(&mine, "<h1>My page</h1>").unwrap();
    fs::remove_file(cut.join("build-2/loader.js")).unwrap();
    fs::write(old.join("index.html"), "<script src=\"build-3/loader.js\">").unwrap();
    let broken = Scratch::with(["1-a.ron"]);
    broken.write("2-b.ron", "(");
    let (before, fresh) = (contents(&scratch.beside("")), scratch.beside("fresh"));

    for out in [&mine, &root, &good, &root.join("1-a.ron")] {
        export(text(&root), &good, out).assert_refused("did not write it");
    }
    for (player, cause) in [
        (&fresh, "it is not a folder"),
        (&root, "it has no index.html"),
        (&cut, "it has no build-2/loader.js"),
        (&old, "it is from a release that cannot play packs"),
        (&ours, "it is a game that was exported already"),
    ] {
        export(text(&root), player, &fresh)
            .assert_refused(&format!("is not a web player: {cause}"));
    }
    export(text(&broken.root()), &good, &fresh).assert_refused("2-b.ron does not load");
    assert!(contents(&scratch.beside("")) == before && !fresh.exists());
}
