//! Chapters, IDs and unlocking.

use warmfront::campaign::Campaign;

fn open_after(won: &[usize]) -> Vec<usize> {
    let campaign = Campaign::built_in();
    (0..=campaign.levels().len())
        .filter(|&index| campaign.is_open(index, |level| won.contains(&level)))
        .collect()
}

#[test]
fn the_first_chapter_keeps_the_order_that_the_prompts_teach_in() {
    let campaign = Campaign::built_in();
    let starters = &campaign.levels()[campaign.chapters()[0].levels.clone()];
    let ids: Vec<_> = starters.iter().map(|entry| &entry.id).collect();
    let expected = [
        "first-light",
        "about-face",
        "personal-space",
        "through-the-door",
        "the-draughty-sill",
        "sorbet",
        "single-file",
        "the-pantry",
    ];
    assert_eq!(ids, expected);
}

#[test]
fn every_level_is_found_by_its_id_and_lies_in_its_chapter() {
    let campaign = Campaign::built_in();
    for (index, entry) in campaign.levels().iter().enumerate() {
        assert_eq!(campaign.find(&entry.id), Some(index));
        assert!(campaign.chapters()[entry.chapter].levels.contains(&index));
    }
    assert_eq!(campaign.find("01-first-light"), None);
}

#[test]
fn three_levels_not_yet_won_are_open() {
    assert_eq!(open_after(&[]), [0, 1, 2]);
    assert_eq!(open_after(&[1, 2]), [0, 1, 2, 3, 4]);
}

#[test]
fn a_won_level_stays_open_wherever_it_moves_to() {
    assert_eq!(open_after(&[6]), [0, 1, 2, 6]);
}

#[test]
fn two_unbeaten_levels_do_not_block_the_rest() {
    let all: Vec<_> = (0..Campaign::built_in().levels().len()).collect();
    assert_eq!(open_after(&all[2..all.len() - 1]), all);
    assert_eq!(open_after(&all), all);
}
