//! Progress in a pack whose files change.

use warmfront::pack::Pack;
use warmfront::store::{PackScope, Progress, Store};

use super::{Scratch, room};

fn having_won(name: &str, pack: &Pack, scope: &PackScope) -> Progress {
    let (mut progress, index) = (Progress::default(), pack.find(name).unwrap());
    let (level, ids) = (&pack.levels()[index].level, progress.ids_in(pack, scope));
    assert!(progress.record_win(&ids[index], level.puzzle(), level.par_placement().unwrap()));
    progress
}

fn won(progress: &Progress, pack: &Pack, scope: &PackScope) -> Vec<String> {
    let all = pack.levels().iter().zip(progress.ids_in(pack, scope));
    let won = all.filter(|(_, id)| progress.ever_won(id));
    won.map(|(entry, _)| entry.path.clone()).collect()
}

#[test]
fn a_win_stays_with_its_level_when_files_are_added_swapped_and_edited() {
    let scratch = Scratch::with(["1.ron", "2.ron"]);
    let scope = Store::in_memory().scope_of(&scratch.root());
    let progress = having_won("1", &scratch.read(), &scope);
    let won = || won(&progress, &scratch.read(), &scope);
    scratch.write("1.ron", room("Harder", 7));
    assert_eq!(won(), ["1.ron"]);
    scratch.write("1.ron", room("Renamed", 0));
    scratch.rename("1.ron", "3.ron");
    scratch.rename("2.ron", "1.ron");
    scratch.write("0.ron", room("New", 8));
    assert_eq!(won(), ["3.ron"]);
}

#[test]
fn twins_in_one_pack_and_in_two_folders_of_one_name_are_won_apart() {
    let [mine, other] = [(); 2].map(|()| Scratch::with(["1/a.ron"]));
    mine.write("2/a.ron", room("a", 0));
    mine.write("2/b.ron", room("a", 0));
    let scope = |scratch: &Scratch| Store::in_memory().scope_of(&scratch.root());
    let progress = having_won("a", &mine.read(), &scope(&mine));
    assert_eq!(won(&progress, &mine.read(), &scope(&mine)), ["1/a.ron"]);
    assert!(won(&progress, &other.read(), &scope(&other)).is_empty());
    assert!(!progress.ever_won("a"));
}

#[test]
fn a_later_edition_of_a_sent_pack_keeps_its_wins_but_another_pack_gets_none() {
    let (scratch, scope) = (Scratch::with(["1-a.ron"]), PackScope::named("Winter"));
    let progress = having_won("a", &scratch.read(), &scope);
    scratch.write("0-new.ron", room("New", 8));
    assert_eq!(won(&progress, &scratch.read(), &scope), ["1-a.ron"]);
    assert!(won(&progress, &scratch.read(), &PackScope::named("Summer")).is_empty());
    scratch.write("1-a.ron", room("a", 5));
    assert!(won(&progress, &scratch.read(), &scope).is_empty());
}
