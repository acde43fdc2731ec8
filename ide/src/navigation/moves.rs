//! The edits that keep imports and includes working when files or folders move.
//!
//! A path keeps its style. One that is relative to its file stays so, and any other keeps as much of its start as
//! still leads the right way, be that a search path or a virtual prefix.

use std::path::{Path, PathBuf};

use dialect::MODULE_SUFFIX;
use hir::source::{module_paths, normalize};
use hir::{Db, Inclusion, Span};

use crate::base::source::SourceView;
use crate::base::words::is_identifier;
use crate::{Edit, links};

/// A file or a folder that is about to move.
pub struct Move {
    pub from: PathBuf,
    pub to: PathBuf,
}

/// The edits to one file, at its place before the moves.
pub fn edits_for_moves(db: &dyn Db, inclusion: Inclusion, moves: &[Move]) -> Vec<Edit> {
    let source = SourceView::new(db, inclusion);
    let search_paths = &source.module().config(db).options(db).search_paths;
    let edit = |(range, target): (syntax::TextRange, hir::File)| {
        let is_include = source.directive_at(range.start()).is_some();
        let (from, written) = (source.file.path(db), source.text(range));
        // `module a;` and `implementing a;` state a name, which stays.
        let keyword = source.raw_tokens_before(range.start()).next().map(|token| source.text(token.range));
        matches!(keyword?, "include" | "import" | "__include").then_some(())?;

        let link = Link { db, from: from.parent()?, target: target.path(db), moved_from: &moved(from, moves), moves };
        let text = link.respell(written, is_include, search_paths).filter(|text| text != written)?;
        Some(Edit { span: Span { file: source.file, range }, text })
    };
    links(db, inclusion).into_iter().filter_map(edit).collect()
}

fn moved(path: &Path, moves: &[Move]) -> PathBuf {
    let new = moves.iter().filter_map(|it| Some((path.strip_prefix(&it.from).ok()?, it)));
    let innermost = new.min_by_key(|(rest, _)| rest.components().count());
    innermost.map_or_else(|| path.to_owned(), |(rest, it)| normalize(&it.to.join(rest)))
}

struct Link<'a> {
    db: &'a dyn Db,
    /// The folder of the file that holds it.
    from: &'a Path,
    /// That file, after the moves.
    moved_from: &'a Path,
    target: &'a Path,
    moves: &'a [Move],
}

impl Link<'_> {
    fn respell(&self, written: &str, is_include: bool, search_paths: &[PathBuf]) -> Option<String> {
        let quoted = written.strip_prefix(['"', '<']).and_then(|rest| rest.strip_suffix(['"', '>']));
        if is_include {
            let old = quoted?.replace('\\', "/");
            let path = match written.starts_with('<') {
                true => self.new_path(&old, search_paths)?,
                false => self.unshadowed_path(&old, search_paths)?,
            };
            // Only a path in quotes is looked for beside its file.
            return Some(if written.starts_with('<') && !path.starts_with("..") {
                format!("<{path}>")
            } else {
                format!("\"{path}\"")
            });
        }

        let name = quoted.map_or_else(|| written.replace('.', "/"), str::to_owned);
        let spellings = module_paths(&name);
        let has_own_name = |path: &&String| Path::new(path).file_name() == self.target.file_name();
        let path = self.unshadowed_path(spellings.iter().find(has_own_name).or(spellings.first())?, search_paths)?;
        let stem = path.strip_suffix(MODULE_SUFFIX)?;

        let dotted = stem.replace('-', "_");
        if quoted.is_none() && dotted.split('/').all(is_identifier) && module_paths(&dotted).contains(&path) {
            return Some(dotted.replace('/', "."));
        }
        Some(format!("\"{}\"", if name.ends_with(MODULE_SUFFIX) { &path } else { stem }))
    }

    /// As [`Self::new_path`], for a path that is first looked for beside its file, where another file may answer to it.
    fn unshadowed_path(&self, old: &str, search_paths: &[PathBuf]) -> Option<String> {
        let (folder, target) = (self.moved_from.parent()?, moved(self.target, self.moves));
        let new = self.new_path(old, search_paths);
        let beside = normalize(&folder.join(new.as_deref().unwrap_or(old)));
        let stays = moved(&beside, self.moves) == beside && self.db.file(&beside).text(self.db).is_some();
        let is_unchanged = new.is_none() && folder == self.from;
        match stays && !is_unchanged && beside != target {
            true => pathdiff::diff_paths(&target, folder).map(|path| with_slashes(&path)),
            false => new,
        }
    }

    /// `None` if the old path still serves.
    fn new_path(&self, old: &str, search_paths: &[PathBuf]) -> Option<String> {
        let (folder, target) = (self.moved_from.parent()?, moved(self.target, self.moves));
        let relative = || pathdiff::diff_paths(&target, folder).map(|path| with_slashes(&path));
        if normalize(&self.from.join(old)) == self.target {
            return if normalize(&folder.join(old)) == target { None } else { relative() };
        }
        if target == self.target {
            return None;
        }

        // Each step back along the written path is one folder up from the target.
        let segments: Vec<_> = old.split('/').collect();
        for (kept, above) in (0..segments.len()).rev().zip(self.target.ancestors().skip(1)) {
            // A folder that only the workspace search found may itself move.
            let is_found_anywhere = kept == 0 && !search_paths.iter().any(|path| path == above);
            let base = if is_found_anywhere { moved(above, self.moves) } else { above.to_owned() };
            if let Ok(rest) = target.strip_prefix(base) {
                return Some(
                    segments[..kept].iter().copied().chain([with_slashes(rest).as_str()]).collect::<Vec<_>>().join("/"),
                );
            }
            let (segment, name) = (segments[kept.saturating_sub(1)], above.file_name().unwrap_or_default());
            if !name.eq_ignore_ascii_case(segment) {
                break;
            }
        }
        search_paths.iter().find_map(|path| target.strip_prefix(path).ok()).map(with_slashes).or_else(relative)
    }
}

fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
