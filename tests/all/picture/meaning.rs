//! Scales, moods and labels: what the numbers are shown as.

use warmfront::picture::{Mood, Scale, goal_labels};
use warmfront::rules::Band;

use super::{PANTRY, hall, read};

#[test]
fn the_pantry_runs_to_thirty() {
    let level = read(PANTRY);
    assert_eq!(Scale::for_level(&level).top(), 30);
    assert_eq!(Scale::for_puzzle(level.puzzle()).top(), 30);
}

#[test]
fn a_far_off_maximum_leaves_the_scale_alone() {
    let level = read(&PANTRY.replace("max: 26", "max: 1000000"));
    assert_eq!(Scale::for_level(&level).top(), 25);
}

#[test]
fn a_run_fills_its_scale_whatever_the_goal_asks() {
    for level in [
        hall(6, 6, 3, 100),
        hall(9, 9, 1_000_000, 100),
        hall(100, 100, 1_000_000, 600),
    ] {
        let mut hottest = 0;
        level
            .puzzle()
            .replay_with(&[], |cells| hottest = *cells.iter().max().unwrap());
        let top = Scale::for_level(&level).top();
        assert!(
            (hottest / 3..=hottest * 2).contains(&top),
            "{top} for {hottest}"
        );
    }
}

#[test]
fn shares_are_linear_and_clamped() {
    let shares = [-5.0, 0.0, 10.0, 40.0, 99.0].map(|degrees| Scale::new(40).share(degrees));
    assert_eq!(shares, [0.0, 0.0, 0.25, 1.0, 1.0]);
    assert_eq!(Scale::new(0).share(0.0), 0.0);
}

#[test]
fn moods_follow_the_range() {
    use Mood::*;
    let mood = |min, max| move |degrees| Mood::of(Band { min, max }, degrees);
    assert_eq!(
        [9, 10, 19, 20, 26, 27].map(mood(20, Some(26))),
        [Cold, Stirring, Stirring, Content, Content, Spoiled]
    );
    assert_eq!(
        [0, 3, 4, 6, 7].map(mood(0, Some(6))),
        [Content, Content, Stirring, Stirring, Spoiled]
    );
    assert_eq!([0, 1].map(mood(0, Some(0))), [Content, Spoiled]);
    assert_eq!(
        [0, 1, i32::MAX].map(mood(1, None)),
        [Cold, Content, Content]
    );
}

#[test]
fn only_a_letter_with_several_cells_is_numbered() {
    assert_eq!(goal_labels(read(PANTRY).puzzle()), ["A1", "I", "A2"]);
}
