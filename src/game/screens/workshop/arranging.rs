//! Changes to a pack's folder. None writes over a file that it was not asked to change.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::game::platform::files;
use crate::game::shared::gist;
use crate::level::{self, Level, Report};
use crate::pack::folder::{self, Hidden};
use crate::pack::{Heading, Pack, names};

/// A file or folder's old path and its new one.
pub type Move = (PathBuf, PathBuf);

fn heading_file(folder: &Path) -> Option<PathBuf> {
    let paths = fs::read_dir(folder).ok()?.flatten().map(|it| it.path());
    paths.filter(|path| folder::is_heading(path)).max()
}

/// What the `chapter.txt` in `folder` says, if there is one that reads.
pub fn heading(folder: &Path) -> Heading {
    let read = |path: PathBuf| Heading::read(&files::read(&path).ok()?, "").ok();
    heading_file(folder).and_then(read).unwrap_or_default()
}

pub fn pack_name(root: &Path) -> String {
    let written = Some(heading(root).name).filter(|name| !name.is_empty());
    written.unwrap_or_else(|| files::name(&root.canonicalize().unwrap_or(root.to_owned())))
}

/// Makes a folder for a pack or a chapter, last in `parent`.
pub fn create(parent: &Path, heading: &Heading) -> io::Result<PathBuf> {
    let path = files::free_path(parent, &files::stem(&heading.name, "pack"), "");
    fs::create_dir(&path)?;
    files::write(&path.join(names::HEADING), heading.to_string().as_bytes())?;
    Ok(path)
}

/// Removes a pack's folder, unless there is more in it than its name.
pub fn delete_empty(root: &Path) -> io::Result<()> {
    let heading = heading_file(root);
    if fs::read_dir(root)?.count() > heading.iter().count() {
        return Err(io::Error::other("there are other files in its folder"));
    }
    heading.map_or(Ok(()), fs::remove_file)?;
    fs::remove_dir(root)
}

/// Gives `level` a file of its own, last in `folder`.
pub fn add(folder: &Path, level: &Level) -> io::Result<PathBuf> {
    let text = level::to_ron_checked(level.draft()).map_err(io::Error::other)?;
    let path = files::free_path(folder, &files::stem(&level.draft().name, "level"), ".ron");
    files::write(&path, text.as_bytes())?;
    Ok(path)
}

/// Writes `pack` out as a new folder in `parent`. No name of a file is taken from it.
pub fn unpack(parent: &Path, pack: &Pack) -> io::Result<PathBuf> {
    let titled = |name: &String, blurb: &String| Heading {
        name: name.clone(),
        blurb: blurb.clone(),
        ..Heading::default()
    };
    let root = create(parent, &titled(&pack.name, &pack.blurb))?;
    for chapter in pack.chapters() {
        let mut heading = titled(&chapter.name, &chapter.blurb);
        let folder = match pack.chapters().len() == 1 && chapter.name == pack.name {
            true => root.clone(),
            false => create(&root, &heading)?,
        };
        heading.theme = chapter.theme;
        for entry in &pack.levels()[chapter.levels.clone()] {
            let file = add(&folder, &entry.level)?;
            let id = names::id(&folder::name(&file)).to_owned();
            heading.side_rooms.extend(entry.is_side_room.then_some(id));
        }
        files::write(&folder.join(names::HEADING), heading.to_string().as_bytes())?;
    }
    Ok(root)
}

/// Changes the name in the `chapter.txt` of `root`, and nothing else in it.
pub fn rename_pack(root: &Path, name: &str) -> io::Result<()> {
    let Some(path) = heading_file(root) else {
        return files::write(&root.join(names::HEADING), format!("{name}\n").as_bytes());
    };
    let (bytes, origin) = (files::read(&path).map_err(cause)?, files::name(&path));
    let old = Heading::read(&bytes, &origin).map_err(cause)?.name;
    let (mut text, encoding) = level::decode_text(&bytes, &origin).map_err(cause)?;
    let begins_line = |&(at, _): &(usize, _)| {
        let before = text[..at].rsplit(['\n', '\r']).next();
        !old.is_empty() && before.is_none_or(|it| it.trim().is_empty())
    };
    match text.match_indices(&*old).find(begins_line).map(|it| it.0) {
        Some(at) => text.replace_range(at..at + old.len(), name),
        None => text.insert_str(0, &format!("{name}\n")),
    }
    files::write(&path, &encoding.encode(&text))
}

/// Changes a level's name. Its file keeps its own, which saves and side rooms know it by.
pub fn rename_level(path: &Path, name: &str) -> io::Result<()> {
    let (bytes, origin) = (files::read(path).map_err(cause)?, files::name(path));
    let mut draft = level::read_draft(&bytes, &origin).map_err(cause)?.draft;
    draft.name = name.to_owned();
    files::write(
        path,
        &level::rewrite(&bytes, &origin, &draft).map_err(cause)?,
    )
}

/// Has two files of one folder change places. If the folder's numbers do not settle its order by
/// themselves, all that is in it is numbered anew.
pub fn swap(one: &Path, other: &Path) -> io::Result<Vec<Move>> {
    let mut order = folder::entries(one.parent().ok_or(ErrorKind::NotFound)?, Hidden::Skipped)?;
    order.retain(|path| !folder::is_heading(path));
    let number = |path: &PathBuf| names::split_number(&folder::name(path)).0;
    let numbers = Option::<Vec<_>>::from_iter(order.iter().map(number));
    let numbers = numbers.filter(|numbers| numbers.is_sorted_by(|a, b| a < b));
    let numbers = numbers.unwrap_or_else(|| (1..).take(order.len()).collect());
    let find = |path| {
        order
            .iter()
            .position(|it| it == path)
            .ok_or(ErrorKind::NotFound)
    };
    let (one, other) = (find(one)?, find(other)?);
    order.swap(one, other);
    let renumbered = |(path, number): (PathBuf, u32)| {
        let new = path.with_file_name(names::numbered(number, &folder::name(&path)));
        (new != path).then_some((path, new))
    };
    let moves = Vec::from_iter(order.into_iter().zip(numbers).filter_map(renumbered));
    move_all(&moves).map(|()| moves)
}

/// Makes all of `moves` or none. Each goes by way of a third name, since it may take another's.
fn move_all(moves: &[Move]) -> io::Result<()> {
    let aside = |path: &Path| path.with_file_name(format!("moving-{}", folder::name(path)));
    let out = moves.iter().map(|(old, _)| (old.clone(), aside(old)));
    let back = moves.iter().map(|(old, new)| (aside(old), new.clone()));
    let steps = Vec::from_iter(out.chain(back));
    for (done, (from, to)) in steps.iter().enumerate() {
        let moved = match to.symlink_metadata() {
            Ok(_) => Err(io::Error::other(format!(
                "{} is in the way",
                files::name(to)
            ))),
            Err(_) => fs::rename(from, to),
        };
        if moved.is_err() {
            for (from, to) in steps[..done].iter().rev() {
                fs::rename(to, from)?;
            }
            return moved;
        }
    }
    Ok(())
}

fn cause(report: Report) -> io::Error {
    io::Error::other(gist(&report))
}
