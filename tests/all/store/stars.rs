//! Stars against par.

use warmfront::rules::Score;
use warmfront::store::Stars;

fn stars(ticks: u32, heaters: usize, par: u32) -> Stars {
    let par = Score {
        ticks: par,
        heaters: 2,
    };
    Stars::of(Score { ticks, heaters }, par)
}

#[test]
fn two_stars_reach_a_quarter_past_par_rounded_up_and_at_least_two_ticks() {
    for (par, last_for_two) in [(1, 3), (4, 6), (8, 10), (9, 12), (12, 15), (13, 17)] {
        let counts = [par, par + 1, last_for_two, last_for_two + 1];
        let counts = counts.map(|ticks| stars(ticks, 2, par).count);
        assert_eq!(counts, [3, 2, 2, 1], "par {par}");
    }
}

#[test]
fn the_mark_needs_par_and_the_fewest_heaters() {
    assert!(stars(9, 2, 9).fewest_heaters);
    assert!(!stars(9, 3, 9).fewest_heaters);
    assert!(!stars(10, 1, 9).fewest_heaters);
    assert_eq!(stars(9, 3, 9).count, 3);
    assert_eq!(stars(8, 3, 9), stars(9, 2, 9));
}
