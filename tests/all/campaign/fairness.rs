//! The way to the ending rewards the idea, not the last degree.

use warmfront::campaign::Entry;
use warmfront::solver::{Fair, Fairness, Job};

use super::main_way;

/// The levels on the way that miss a test. Each misses just the one.
const EXCUSED: [(Fair, &[&str]); 3] = [
    // Each teaches a rule, and the plain move is the lesson.
    (
        Fair::GreedFails,
        &[
            "first-light",
            "about-face",
            "personal-space",
            "sorbet",
            "single-file",
            "the-side-door",
            "the-long-way-round",
        ],
    ),
    // It teaches the tray and the stove, so nobody may pass it by.
    (Fair::Slack, &["the-pantry"]),
    // Two of the best rooms. Ranges wide enough for slack let a rival spoil their idea.
    (Fair::Slack, &["crossed-arms", "the-thaw"]),
];

fn missed(entry: &Entry) -> Vec<Fair> {
    let level = &entry.level;
    let (solution, decoy) = (level.par_placement(), level.draft().stored_decoy());
    let test = Fairness::test(level.puzzle(), &solution.unwrap(), decoy.as_ref());
    test.finish().missed().collect()
}

#[test]
fn every_level_on_the_way_has_slack_and_defeats_its_decoy_and_greed() {
    for entry in main_way() {
        let excused = (EXCUSED.iter()).filter(|(_, ids)| ids.contains(&entry.id.as_str()));
        let excused = Vec::from_iter(excused.map(|&(test, _)| test));
        assert_eq!(missed(entry), excused, "{}", entry.id);
    }
}
