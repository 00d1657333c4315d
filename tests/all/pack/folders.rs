//! Reading a folder.

use warmfront::level::Theme;
use warmfront::pack::{Error, Heading, Pack, folder, names};

use super::{Scratch, ids, room, with_side_rooms};

fn chapters(pack: &Pack) -> Vec<(&str, usize)> {
    let all = pack.chapters().iter();
    all.map(|it| (&*it.name, it.levels.len())).collect()
}

#[test]
fn numbers_in_names_are_compared_as_numbers_however_long() {
    let huge = "9".repeat(50);
    let sorted = [
        "01", "1", "2-b", "10-a", &huge, "a", "a2b9", "a2b10", "a10", "방2", "방10",
    ];
    let mut names = sorted;
    names.reverse();
    names.sort_by(|a, b| names::compare(a, b));
    assert_eq!(names, sorted);
}

#[test]
fn an_id_is_the_stem_less_any_number_that_stands_apart() {
    for (path, id) in [
        ("2-b/10-x-y.ron", "x-y"),
        ("03 porch.RON", "porch"),
        ("1. porch.ron", "porch"),
        ("7.ron", "7"),
        ("2nd.ron", "2nd"),
        ("level3.ron", "level3"),
    ] {
        assert_eq!(names::id(path), id);
    }
}

#[test]
fn folders_are_chapters_and_loose_levels_keep_their_places_among_them() {
    let scratch = Scratch::with([
        "10-last.ron",
        "9-cold_rooms/10-d.ron",
        "9-cold_rooms/9-c.ron",
        "9-cold_rooms/deeper/e.ron",
        "2-b.ron",
        "1-a.ron",
        ".git/hidden.ron",
    ]);
    scratch.write("notes.txt", "not a level");
    scratch.write("._1-a.ron", [0, 5, 22, 7]);
    scratch.write("5-empty/chapter.txt", "Nothing here");
    let pack = scratch.read();
    assert_eq!(ids(&pack), ["a", "b", "c", "d", "e", "last"]);
    let expected = [
        ("my-pack", 2),
        ("Cold rooms", 2),
        ("Deeper", 1),
        ("my-pack", 1),
    ];
    assert_eq!(chapters(&pack), expected);
    assert_eq!((pack.broken.len(), pack.warnings.len()), (0, 0));
    assert_eq!(pack.title(3), "2.2  d");
}

#[test]
fn a_heading_is_read_as_people_save_it() {
    let utf16 = "\u{feff}겨울\r\n춥다"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    let cases: [(&[u8], _, _, _); 7] = [
        (b"Name", "Name", "", Theme::Cottage),
        (
            b"\xef\xbb\xbfName\r\nBlurb\r\n",
            "Name",
            "Blurb",
            Theme::Cottage,
        ),
        (
            b"\n Name \r\rBlurb\rIceHouse",
            "Name",
            "Blurb",
            Theme::IceHouse,
        ),
        (b"Name\nKitchen\n", "Name", "Kitchen", Theme::Cottage),
        (b"Name\nOne.\nTwo.\n", "Name", "One. Two.", Theme::Cottage),
        (b"", "", "", Theme::Cottage),
        (&Vec::from_iter(utf16), "겨울", "춥다", Theme::Cottage),
    ];
    for (bytes, name, blurb, theme) in cases {
        let read = Heading::read(bytes, "").unwrap();
        assert_eq!(
            (&*read.name, &*read.blurb, read.theme),
            (name, blurb, theme)
        );
        assert_eq!(Heading::read(read.to_string().as_bytes(), ""), Ok(read));
    }
}

#[test]
fn the_top_heading_names_the_pack_and_one_that_is_not_text_only_warns() {
    let scratch = Scratch::with(["a.ron", "b/c.ron"]);
    scratch.write("Chapter.TXT", "Winter\nShort days.");
    scratch.write("b/chapter.txt", b"Caf\xe9");
    let pack = scratch.read();
    assert_eq!((&*pack.name, &*pack.blurb), ("Winter", "Short days."));
    assert_eq!(chapters(&pack), [("Winter", 1), ("B", 1)]);
    assert!(pack.broken.is_empty());
    assert!(pack.warnings[0].to_string().contains("not UTF-8"));
}

#[test]
fn side_rooms_are_named_by_their_chapter_and_take_no_number() {
    let scratch = with_side_rooms();
    let pack = scratch.read();
    let side = pack.levels().iter().filter(|entry| entry.is_side_room);
    assert_eq!(Vec::from_iter(side.map(|it| &it.id)), ["x", "y"]);
    assert_eq!(chapters(&pack), [("One", 5), ("Two", 5)]);
    assert_eq!([5, 6].map(|it| pack.title(it)), ["Side room · y", "2.1  e"]);
    assert_eq!(pack.warnings, []);

    scratch.write("2-two/chapter.txt", "Side rooms: y, x");
    let warning = scratch.read().warnings[0].to_string();
    assert!(warning.contains("has the ID `x`"), "{warning}");
}

#[test]
fn a_broken_level_is_left_out_and_a_folder_with_no_other_is_refused() {
    let scratch = Scratch::with([""; 0]);
    assert!(matches!(
        folder::read(&scratch.root()),
        Err(Error::Empty(_))
    ));
    assert!(folder::read(&scratch.beside("gone")).is_err());
    scratch.write("b.ron", "(goals: 3");
    assert!(matches!(
        folder::read(&scratch.root()),
        Err(Error::Broken(_))
    ));
    scratch.write("a.ron", room("a", 0));
    scratch.write("c.ron", room("c", 1));
    let pack = scratch.read();
    assert_eq!(ids(&pack), ["a", "c"]);
    assert!(pack.broken[0].origin().ends_with("b.ron"));
}

#[cfg(unix)]
#[test]
fn links_that_loop_add_nothing() {
    let scratch = Scratch::with(["a.ron", "b/c.ron"]);
    std::fs::write(scratch.beside("outside.ron"), room("outside", 9)).unwrap();
    for (link, target) in [
        ("b/up", ".."),
        ("out", ".."),
        ("x", "x"),
        ("y.ron", "y.ron"),
    ] {
        std::os::unix::fs::symlink(target, scratch.root().join(link)).unwrap();
    }
    let pack = scratch.read();
    assert_eq!(ids(&pack), ["a", "c"]);
    assert!(matches!(&pack.broken[..], [only] if only.origin().ends_with("y.ron")));
}

#[test]
fn a_pack_holds_a_thousand_levels_and_no_more() {
    let scratch = Scratch::with((1..=1000).map(|number| format!("{number}.ron")));
    let pack = scratch.read();
    assert_eq!(pack.levels()[999].id, "1000");
    let code = warmfront::pack::code::encode(&pack).unwrap();
    assert!(warmfront::pack::code::decode(&code) == Ok(pack));
    scratch.write("more.ron", room("more", 0));
    assert_eq!(folder::read(&scratch.root()), Err(Error::TooMany));
}
