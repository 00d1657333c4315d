//! A pack's code, and whatever else is pasted.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use warmfront::campaign::Campaign;
use warmfront::level::{self, share};
use warmfront::pack::{Error, Parcel, code};

use super::{Scratch, ids, room, with_side_rooms};

fn sealed(version: u32, contents: &[u8]) -> String {
    let mut bytes = miniz_oxide::deflate::compress_to_vec(contents, 1);
    let mut sum = crc32fast::Hasher::new_with_initial(version);
    sum.update(&bytes);
    bytes.extend(sum.finalize().to_le_bytes());
    format!("WFP{version}-{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn contents(code: &str) -> Vec<u8> {
    let bytes = URL_SAFE_NO_PAD.decode(&code["WFP1-".len()..]).unwrap();
    miniz_oxide::inflate::decompress_to_vec(&bytes[..bytes.len() - 4]).unwrap()
}

fn level_code(name: &str, variant: usize) -> String {
    let read = level::read(room(name, variant).as_bytes(), "").unwrap();
    share::encode(&read.level).unwrap()
}

fn names(text: &str) -> Result<Vec<String>, Error> {
    let levels = Parcel::of_text(text, "Pasted")?.into_levels();
    Ok(levels.iter().map(|it| it.draft().name.clone()).collect())
}

#[test]
fn a_code_holds_the_whole_pack() {
    for pack in [&with_side_rooms().read(), &**Campaign::built_in()] {
        let code = code::encode(pack).unwrap();
        assert!(code.starts_with("WFP1-"));
        assert_eq!(code::decode(&format!("“{code}”\n")).as_ref(), Ok(pack));
        assert_eq!(share::decode(&code), Err(share::Error::Pack));
    }
}

#[test]
fn a_code_that_is_cut_changed_or_newer_is_refused_without_a_panic() {
    let code = code::encode(&Scratch::with(["a.ron", "b/c.ron"]).read()).unwrap();
    let damaged = Err(Error::Code(share::Error::Damaged));
    assert_eq!(code::decode(&code[..code.len() - 1]), damaged);
    let contents = contents(&code);
    assert_eq!(
        code::decode(&sealed(2, &contents)),
        Err(share::Error::Newer(2).into())
    );
    assert_eq!(code::decode(&sealed(1, &[0, 0, 0])), damaged);
    for at in 0..contents.len() {
        assert!(code::decode(&sealed(1, &contents[..at])).is_err());
        for byte in [0, 0x7f, 0xff] {
            let mut changed = contents.clone();
            changed[at] = byte;
            let pack = code::decode(&sealed(1, &changed));
            assert!(
                pack.iter()
                    .flat_map(|it| it.chapters())
                    .all(|it| !it.levels.is_empty())
            );
        }
    }
}

#[test]
fn a_code_past_the_limits_is_refused() {
    assert_eq!(
        code::decode(&sealed(1, &vec![0; 9 << 20])),
        Err(Error::TooLarge)
    );
    // The pack's name and blurb and one chapter, then its name, blurb and theme and one level.
    let before = [b"\x07my-pack\0\x01", &b"\x07my-pack\0\0"[..]].concat();
    let one = contents(&code::encode(&Scratch::with(["a.ron"]).read()).unwrap());
    let level = &one.strip_prefix(&before[..]).unwrap()[1..];
    let with = |count: usize| {
        let number = [count as u8 | 0x80, (count >> 7) as u8];
        code::decode(&sealed(
            1,
            &[&before[..], &number, &level.repeat(count)].concat(),
        ))
    };
    assert_eq!(with(1000).unwrap().levels().len(), 1000);
    assert_eq!(with(1001), Err(Error::TooMany));
}

#[test]
fn several_codes_in_a_message_are_a_pack_and_a_damaged_one_is_named() {
    let [a, b, c] = [("a", 0), ("b", 1), ("c", 2)].map(|(name, it)| level_code(name, it));
    let wrapped = format!("{}\r\n{}", &b[..20], &b[20..]);
    for text in [
        format!("{a} {b} {c}"),
        format!("{a},{b},{c}"),
        format!("Try these:\n1. {a}\n2. {wrapped}\n3. https://example.org/#{c} and tell me"),
    ] {
        assert_eq!(names(&text).unwrap(), ["a", "b", "c"], "{text}");
    }
    let both = Parcel::of_text(&format!("{a}\n{b}"), "");
    assert!(matches!(both, Ok(Parcel::Pack(pack)) if pack.name == "a and 1 more"));
    assert!(matches!(
        Parcel::of_text(&format!("Here: {wrapped}!"), ""),
        Ok(Parcel::Level(_))
    ));
    let error = names(&format!("{a}\n{}\n{c}", &b[..b.len() - 2])).unwrap_err();
    assert!(error.to_string().starts_with("code 2 of 3 does not open"));
    assert_eq!(names(&format!("{a} ").repeat(1001)), Err(Error::TooMany));
}

#[test]
fn the_text_of_a_level_is_taken_in_either_format() {
    let quoting = format!("// After {}\n{}", level_code("other", 1), room("Mine", 0));
    assert_eq!(names(&quoting).unwrap(), ["Mine"]);
    assert_eq!(names("2 3 1\n1 0 5\n0 0 0\n0\n").unwrap(), ["Pasted"]);
    let unplayable = room("Cold", 0).replace("min: 8", "max: 8");
    assert!(matches!(
        Parcel::of_text(&unplayable, ""),
        Ok(Parcel::Draft(_))
    ));
    assert!(matches!(names("(goals: 3"), Err(Error::Broken(_))));
    for text in ["", "eggs, milk"] {
        assert_eq!(names(text), Err(Error::Unknown));
    }
}

#[test]
fn files_are_a_pack_in_the_order_of_their_names_whichever_came_first() {
    let file = |path: &str| (path.to_owned(), room("Room", path.len()).into_bytes());
    let files = ["winter/10-b.ron", "winter/x/c.ron", "winter/9-a.ron"].map(file);
    let Ok(Parcel::Pack(pack)) = Parcel::of_files(&files) else {
        panic!("no pack");
    };
    assert_eq!((&*pack.name, ids(&pack)), ("winter", vec!["a", "b", "c"]));
    assert_eq!(pack.chapters().len(), 2);
    assert!(matches!(
        Parcel::of_files(&[file("a.ron")]),
        Ok(Parcel::Level(_))
    ));
    assert!(matches!(Parcel::of_files(&[]), Err(Error::Empty(_))));
}
