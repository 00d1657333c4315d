//! Scales, moods and labels: what the numbers are shown as.

use warmfront::campaign::{Campaign, Entry, theme_of};
use warmfront::level::Theme;
use warmfront::picture::{Mood, Scale, goal_labels};
use warmfront::rules::{Band, Stepper};

use super::{PANTRY, hall, read};

#[test]
fn a_scale_covers_the_solution_of_every_campaign_level() {
    for Entry { id, level, .. } in Campaign::built_in().levels() {
        let mut run = Stepper::new(level.puzzle(), level.par_placement().unwrap());
        let mut hottest = 0;
        while run.ending().is_none() {
            run.step();
            hottest = hottest.max(*run.state().temperatures.iter().max().unwrap());
        }
        let top = Scale::for_level(level).top();
        assert_eq!(top, (hottest - hottest / 10).max(8), "{id}");
    }
}

#[test]
fn with_no_solution_the_goals_set_the_scale_but_a_far_off_maximum_does_not() {
    assert_eq!(Scale::for_puzzle(read(PANTRY).puzzle()).top(), 30);
    let level = read(&PANTRY.replace("max: 26", "max: 1000000"));
    assert_eq!(Scale::for_puzzle(level.puzzle()).top(), 25);
}

#[test]
fn a_chapter_gives_its_theme_to_levels_that_name_none() {
    let campaign = Campaign::built_in();
    let banquet = &campaign.levels()[campaign.find("the-banquet").unwrap()];
    let mut draft = banquet.level.draft().clone();
    assert_eq!((draft.theme, theme_of(&draft)), (None, Theme::Kitchen));
    draft.name = "Another".into();
    assert_eq!(theme_of(&draft), Theme::Cottage);
    draft.theme = Some(Theme::Parlour);
    assert_eq!(theme_of(&draft), Theme::Parlour);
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
