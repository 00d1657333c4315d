//! Share codes.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use warmfront::level::share::{self, Error};
use warmfront::level::{Format, GoalSpec, Level, Picture, Problem};
use warmfront::rules::{Band, Board, Letter, Size, Tile};

use super::*;

/// Codes that people hold must open for good, so these two never change.
const PANTRY_CODE: &str = "WF1-DcqhDsIwFEDR2z66EBQChXpyim8ABw5Bgh6k0CasS8ojBNdPZ-aos7qkqOehWP3116GOepss6SPW8tZvtjR9TMf4slyeanPN97jDB-n9YeO2nHAdi47GHmEJa6A1CHAE551IkFn-HphryA";
const SAMPLER_CODE: &str = "WF1-Hcy7DcIwFIVhXzuOcQiPZAKzQDag4E2IBD0dIPNobAlZIEokWiRExQiUlJR0MAuCHbih-L_uHPm5XL_n4_t-i0dGKztXeqPXO7dcmUUSpU7NJsZYp6Zaba1JPJCcn4ZhAwiQJgbQehzqkEfbhADrIF4X4T3E7yMiRQoDRGZIMEaKTPh7yl4y8DgRWVgqV6pRXMvH_1cKkvqUP4Ew_gMNkJVp";

/// The level of [`SAMPLER_CODE`]: every tile, facing and picture of version 1.
const SAMPLER: &str = include_str!("sampler.ron");

/// A code with a true checksum round any bytes.
fn sealed(version: u32, packed: &[u8]) -> String {
    let mut bytes = miniz_oxide::deflate::compress_to_vec(packed, 1);
    let mut hasher = crc32fast::Hasher::new_with_initial(version);
    hasher.update(&bytes);
    bytes.extend(hasher.finalize().to_le_bytes());
    format!("WF{version}-{}", URL_SAFE_NO_PAD.encode(bytes))
}

#[test]
fn codes_that_were_given_out_still_open() {
    assert_eq!(share::decode(PANTRY_CODE).unwrap().draft(), &draft(PANTRY));
    assert_eq!(
        share::decode(SAMPLER_CODE).unwrap().draft(),
        &draft(SAMPLER)
    );
    assert_eq!(read(PANTRY_CODE).unwrap().format, Format::Share);
}

#[test]
fn a_code_is_short_and_safe_in_a_url() {
    let code = share::encode(&read(PANTRY).unwrap().level).unwrap();
    assert!(code.len() < 160, "{code}");
    assert!(
        code.chars()
            .all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_')
    );
}

#[test]
fn a_pasted_code_may_be_wrapped_and_quoted() {
    let (head, tail) = PANTRY_CODE.split_at(70);
    for pasted in [
        format!("\n  {head}\r\n\t{tail} \n"),
        format!("`{head}\u{200b}{tail}`"),
    ] {
        assert_eq!(draft(&pasted), draft(PANTRY));
    }
}

#[test]
fn a_code_or_a_link_may_end_a_sentence() {
    let link = format!("https://example.com/warmfront/#{PANTRY_CODE}");
    for code in [PANTRY_CODE, &link] {
        for (before, after) in [("", "."), ("", "!\n"), ("(", "),"), ("“", "”?"), ("", "。")] {
            let level = share::decode(&format!("{before}{code}{after}")).unwrap();
            assert_eq!(level.draft(), &draft(PANTRY));
        }
    }
}

#[test]
fn a_link_to_the_web_page_stands_for_its_code() {
    let link = format!("https://example.com/games/warmfront/#{PANTRY_CODE}");
    assert!(share::is_code(&link));
    assert_eq!(share::decode(&link).unwrap().draft(), &draft(PANTRY));
    assert_eq!(
        share::decode("https://example.com/#top"),
        Err(Error::NotACode)
    );
}

#[test]
fn any_character_changed_lost_or_cut_off_is_damage() {
    for at in 0..PANTRY_CODE.len() {
        let (head, tail) = (&PANTRY_CODE[..at], &PANTRY_CODE[at + 1..]);
        let other = if PANTRY_CODE[at..].starts_with('2') {
            '3'
        } else {
            '2'
        };
        let cut = (at >= "WF1-".len()).then(|| head.to_owned());
        for code in [format!("{head}{other}{tail}"), format!("{head}{tail}")]
            .into_iter()
            .chain(cut)
        {
            assert_eq!(share::decode(&code), Err(Error::Damaged), "{code}");
            assert_error(&format!("§{code}"), "damaged");
        }
    }
    assert_eq!(share::decode("hello"), Err(Error::NotACode));
}

#[test]
fn a_sound_code_of_a_newer_version_is_refused_as_such() {
    assert_eq!(share::decode(&sealed(3, b"anything")), Err(Error::Newer(3)));
}

#[test]
fn a_forged_code_is_held_to_the_limits() {
    assert_eq!(
        share::decode(&sealed(1, &vec![0; 1 << 20])),
        Err(Error::TooLarge)
    );
    let huge_board = [0, 0, 0, 0, 1, 0, 0xff, 0xff, 3, 0xff, 0xff, 3];
    assert_eq!(share::decode(&sealed(1, &huge_board)), Err(Error::TooLarge));
    let endless_name = [0xff, 0xff, 0xff, 0xff, 0x0f, b'a'];
    assert_eq!(
        share::decode(&sealed(1, &endless_name)),
        Err(Error::Damaged)
    );

    let bare_floor = sealed(1, &[0, 0, 0, 0, 1, 0, 2, 2, 0, 0, 0, 0, 0, 0]);
    let Err(Error::Invalid(invalid)) = share::decode(&bare_floor) else {
        panic!("a level with no goal opened");
    };
    assert_eq!(invalid.problems(), [Problem::NothingToWarm]);
}

#[test]
fn a_board_with_no_cells_is_not_even_a_draft() {
    for [rows, cols] in [[0, 0], [3, 0], [0, 3]] {
        let code = sealed(1, &[0, 0, 0, 0, 1, 0, rows, cols, 0, 0]);
        let report = level::read_draft(code.as_bytes(), "code").unwrap_err();
        assert!(report.to_string().contains("damaged"), "{report}");
    }
}

#[test]
fn the_largest_level_fits_in_a_code() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut draft = Draft::new(Board::new(Size::new(256, 256)));
    for pos in draft.board.size().cells() {
        draft
            .board
            .set_tile(pos, Tile::Goal(Letter::new(rng.uppercase()).unwrap()));
    }
    let mut spec = GoalSpec::new(Band {
        min: 999_999,
        max: Some(1_000_000),
    });
    spec.picture = Some(Picture::Candle);
    draft.goals = Letter::all().map(|letter| (letter, spec)).collect();
    (draft.name, draft.brief, draft.hint) =
        ("🔥".repeat(200), "🔥".repeat(2000), "🔥".repeat(2000));
    let level = Level::new(draft).unwrap();
    assert!(share::decode(&share::encode(&level).unwrap()) == Ok(level));
}
