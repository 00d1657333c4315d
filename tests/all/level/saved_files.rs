//! Files as text editors save them.

use warmfront::level::Format;

use super::*;

/// `text` as it might be found on disk.
pub fn savings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let indented = |step: &str| {
        let lines = text.split_inclusive('\n').map(|line| {
            let body = line.trim_start_matches("    ");
            step.repeat((line.len() - body.len()) / 4) + body
        });
        lines.collect::<String>().into_bytes()
    };
    vec![
        text.into(),
        marked.as_str().into(),
        little(&marked.replace('\n', "\r\n")),
        big(&marked),
        little(text),
        big(text),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        indented("\t"),
        indented("\u{a0}\u{a0}"),
        text.trim_end().into(),
    ]
}

#[test]
fn every_way_of_saving_reads_the_same() {
    let ron = pantry("The Pantry", "온풍기 🔥");
    for (clean, format) in [(&*ron, Format::Ron), (ROOM, Format::Classic)] {
        let spaced = format!("\n \n{}", clean.replace('\n', " \t\n\n"));
        for bytes in savings(clean).into_iter().chain([spaced.into()]) {
            let loaded = level::read(&bytes, "test.ron").unwrap();
            assert_eq!(
                (loaded.level.draft(), loaded.format),
                (&draft(clean), format)
            );
            assert!(loaded.warnings.is_empty());
        }
    }
}

#[test]
fn line_ends_inside_text_read_the_same() {
    for line_end in ["\r\n", "\r"] {
        let text = pantry("ferns ", "ferns\n").replace('\n', line_end);
        assert_eq!(
            draft(&text).brief,
            "Warm both ferns\nwithout melting the ice."
        );
    }
}

#[test]
fn an_error_is_on_the_same_line_however_the_file_is_saved() {
    for bytes in savings(&pantry("| >", "| ?")) {
        let report = level::read(&bytes, "test.ron").unwrap_err();
        let diagnostic = &report.diagnostics()[0];
        let excerpt = diagnostic.excerpt.as_ref().unwrap();
        assert_eq!(diagnostic.place.unwrap().line, 16);
        assert_eq!(&excerpt.text[excerpt.cause.clone()], "?");
    }
}

#[test]
fn a_classic_file_may_be_spaced_any_way() {
    for text in [
        ROOM.replace(' ', "\t"),
        ROOM.replace('\n', " "),
        ROOM.replace(' ', "\u{a0}\n"),
    ] {
        assert_eq!(draft(&text), draft(ROOM));
    }
}

#[test]
fn any_other_encoding_is_named() {
    let latin: Vec<u8> = pantry("Pantry", "Café").chars().map(|c| c as u8).collect();
    let utf32: Vec<u8> = "\u{feff}()"
        .chars()
        .flat_map(|c| u32::from(c).to_le_bytes())
        .collect();
    for (bytes, words) in [
        (
            &latin[..],
            "x:4:19: error: this is not UTF-8: the file seems to be in a legacy encoding",
        ),
        (&latin[..], "save the file as UTF-8"),
        (&utf32, "UTF-32"),
        (
            b"\xff\xfe(\0\0\xd8)\0",
            "x:1:2: error: the file's UTF-16 encoding is damaged",
        ),
        (b"\xff\xfe(\0)", "UTF-16 encoding is damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
    ] {
        let report = level::read(bytes, "x").unwrap_err().to_string();
        assert!(report.contains(words), "{report}");
    }
}

#[test]
fn a_file_is_read_by_its_path() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("방 [1].TXT");
    std::fs::write(&path, ROOM).unwrap();
    assert_eq!(
        level::read_file(&path).unwrap().level.draft().name,
        "방 [1]"
    );
    let missing = level::read_file(&folder.path().join("gone.ron")).unwrap_err();
    assert!(
        missing
            .to_string()
            .ends_with("gone.ron: there is no such file"),
        "{missing}"
    );
}
