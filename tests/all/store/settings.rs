//! Settings, also as people edit them by hand.

use warmfront::store::{Backend, Memory, Settings, Store};

fn read(fields: &str) -> Settings {
    let memory = Memory::default();
    let text = format!("\u{feff}(version: 1,\r\ndata: ({fields}))");
    memory.write("settings.ron", &text).unwrap();
    let store = Store::over(memory);
    let settings = store.settings();
    assert_eq!(store.take_notices(), []);
    settings
}

#[test]
fn settings_come_back_as_saved() {
    let store = Store::in_memory();
    assert_eq!(store.settings(), Settings::default());
    let settings = Settings {
        numbers: false,
        volume: 0.3,
        keys: [("undo".to_owned(), "\"\\ㅋ\n".to_owned())].into(),
        ..Settings::default()
    };
    assert!(store.save_settings(&settings));
    assert_eq!(store.settings(), settings);
}

#[test]
fn what_is_left_out_has_its_default_and_numbers_are_clamped() {
    assert_eq!(read(""), Settings::default());
    assert_eq!(read("volume: NaN, interface_scale: NaN"), read(""));
    let numbers = |settings: Settings| (settings.volume, settings.interface_scale);
    assert_eq!(numbers(read("volume: 7, interface_scale: 0")), (1.0, 0.75));
    assert_eq!(
        numbers(read("volume: -1, interface_scale: inf")),
        (0.0, 2.0)
    );
}
