//! What is open, and what comes next.

use warmfront::pack::{Pack, Visit, Way};

use super::{Scratch, with_side_rooms};

/// Each level goes by its ID, which is one letter.
fn way(pack: &Pack, won: &str, begun: &str) -> Way {
    pack.way(|index| match &*pack.levels()[index].id {
        id if won.contains(id) => Visit::Won,
        id if begun.contains(id) => Visit::Begun,
        _ => Visit::Untried,
    })
}

fn open(pack: &Pack, won: &str, begun: &str) -> String {
    let (way, all) = (way(pack, won, begun), pack.levels().iter().enumerate());
    let open = all.filter(|&(index, _)| way.is_open(index));
    open.map(|(_, entry)| &*entry.id).collect()
}

#[test]
fn a_side_room_opens_with_its_chapter_and_neither_blocks_nor_opens_another() {
    let pack = with_side_rooms().read();
    assert_eq!(open(&pack, "", ""), "abcx");
    assert_eq!(open(&pack, "x", ""), "abcx");
    assert_eq!(open(&pack, "a", ""), "abcdx");
    assert_eq!(open(&pack, "ab", ""), "abcdxye");
    let away = ["d", "y", "e", "h"].map(|id| way(&pack, "", "").wins_away(pack.find(id).unwrap()));
    assert_eq!(away, [1, 2, 2, 5]);
}

#[test]
fn next_and_the_ending_pass_side_rooms_by() {
    let pack = with_side_rooms().read();
    let [d, x, e] = ["d", "x", "e"].map(|id| pack.find(id).unwrap());
    let midway = way(&pack, "abcd", "");
    assert_eq!([midway.to_win(d + 1), midway.after(d)], [Some(e); 2]);
    assert_eq!([midway.resume(Some(d)), midway.resume(Some(x))], [e, x]);
    assert!(way(&pack, "abcdefgh", "").is_finished());
    assert!(!way(&pack, "abcdefgxy", "").is_finished());
}

#[test]
fn wins_and_pieces_that_are_scattered_through_a_new_order_keep_their_rooms_open() {
    let pack = with_side_rooms().read();
    assert_eq!(open(&pack, "h", "f"), "abcxyfh");
    let (way, f) = (way(&pack, "h", "f"), pack.find("f").unwrap());
    assert_eq!(way.resume(Some(f)), f);
    assert_eq!(way.resume(pack.find("h")), 0);
    assert_eq!(way.resume(pack.find("e")), f);
}

#[test]
fn a_pack_of_nothing_but_side_rooms_still_has_a_way() {
    let scratch = Scratch::with(["a.ron", "b.ron"]);
    scratch.write("chapter.txt", "Side rooms: a, b");
    assert_eq!(way(&scratch.read(), "a", "").to_win(0), Some(1));
}
