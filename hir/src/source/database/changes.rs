//! Input changes. Every change first drops the [`Draft`], except typing in the body that it was made for.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use salsa::{Durability, Setter};
use syntax::EditCache;

use super::{Database, IN_EDITOR, ON_DISK, ReadError, TYPED, sorted, split};
use crate::source::draft::Draft;
use crate::source::stdlib;
use crate::{Db, File};

impl Database {
    /// Gives a file the text that an editor holds, or the reason why it has none. The library's files stay as they are.
    pub fn set_file_text(&mut self, path: &Path, content: Result<Arc<str>, ReadError>) -> File {
        if stdlib::text_at(path).is_some() {
            return self.file(path);
        }
        let file = self.inputs.files.get_or_load(path, || self.new_file(path, content.clone(), IN_EDITOR));
        // Making a text less durable has all that depends on it computed again, so it is best done while nothing does.
        if file.edit_cache(self).is_none() && file.parsed(self).is_empty() {
            self.set_text(file, file.text(self).clone(), IN_EDITOR);
        }
        if !content.as_ref().is_ok_and(|text| self.type_in_body(file, text)) {
            self.update_file(file, content, IN_EDITOR);
        }
        file
    }

    /// Asks the host again for the texts at these paths and for where they lead, and for every folder listing and search
    /// by name. Tells whether anything changed.
    pub fn reload<'a>(&mut self, paths: impl IntoIterator<Item = &'a Path>) -> bool {
        let (mut changed, mut resolved) = (self.reload_listings(), FxHashSet::default());
        for path in paths {
            changed |= self.reload_file(path);
            for part in path.ancestors().take_while(|&part| resolved.insert(part)) {
                changed |= self.reload_resolved_path(part);
            }
        }
        changed
    }

    fn reload_file(&mut self, path: &Path) -> bool {
        let Some(file) = self.inputs.files.get(path).filter(|_| stdlib::text_at(path).is_none()) else { return false };
        let changed = self.update_file(file, self.inputs.host.read(path), ON_DISK);
        if file.edit_cache(self).is_some() {
            self.set_text(file, file.text(self).clone(), ON_DISK);
        }
        changed
    }

    fn reload_listings(&mut self) -> bool {
        let folders: Vec<_> = self.inputs.folders.0.read().keys().cloned().collect();
        let names: Vec<_> = self.inputs.namesakes.0.read().keys().cloned().collect();
        let changed = folders.iter().fold(false, |changed, folder| self.reload_folder(folder) | changed);
        names.iter().fold(changed, |changed, name| self.reload_namesakes(name) | changed)
    }

    /// Sets the text if it changes only the inside of one body, or seems to, and tells whether it did.
    fn type_in_body(&mut self, file: File, text: &Arc<str>) -> bool {
        if file.edit_cache(self).is_none() || file.text(self).as_ref() == Some(text) {
            return false;
        }
        // The queries below must not wait for a thread whose work is about to be cancelled.
        salsa::Database::trigger_cancellation(self);
        let Some(draft) = unless_panicking(|| Draft::before_edit(self, file, text)) else { return false };
        if !file.draft(self).as_ref().is_some_and(|current| current.is_about_same_body(&draft)) {
            if file.draft(self).is_none() {
                self.end_draft();
            }
            file.set_draft(self).to(Some(draft));
            *self.inputs.drafted.lock() = Some(file);
        }
        file.set_text(self).with_durability(TYPED).to(Some(text.clone()));
        if !unless_panicking(|| file.draft(self).as_ref().is_some_and(|draft| draft.holds(self, file))) {
            self.end_draft();
        }
        true
    }

    fn end_draft(&mut self) {
        let Some(file) = self.inputs.drafted.lock().take() else { return };
        file.set_draft(self).to(None);
        self.set_text(file, file.text(self).clone(), IN_EDITOR);
    }

    fn set_text(&mut self, file: File, text: Option<Arc<str>>, durability: Durability) {
        self.end_draft();
        file.set_text(self).with_durability(durability).to(text);
        file.parsed(self).clear();
        let is_in_editor = durability == IN_EDITOR;
        if file.edit_cache(self).is_some() != is_in_editor {
            file.set_edit_cache(self).with_durability(durability).to(is_in_editor.then(EditCache::default));
            file.set_draft(self).with_durability(durability).to(None);
        }
    }

    fn update_file(&mut self, file: File, content: Result<Arc<str>, ReadError>, durability: Durability) -> bool {
        let (text, status) = split(content);
        let has_new_text = *file.text(self) != text;
        if has_new_text {
            self.set_text(file, text, durability);
        }
        self.replace(file.status(self).clone(), status, |db, status| _ = file.set_status(db).to(status)) || has_new_text
    }

    fn reload_resolved_path(&mut self, path: &Path) -> bool {
        let Some(resolved) = self.inputs.resolved_paths.get(path) else { return false };
        let (old, new) = (resolved.real_path(self).clone(), self.inputs.host.real_path(path));
        self.replace(old, new, |db, path| _ = resolved.set_real_path(db).to(path))
    }

    fn reload_folder(&mut self, path: &Path) -> bool {
        let Some(folder) = self.inputs.folders.get(path) else { return false };
        let (old, new) = (folder.entries(self).clone(), sorted(self.inputs.host.entries(path)));
        self.replace(old, new, |db, entries| _ = folder.set_entries(db).to(entries))
    }

    fn reload_namesakes(&mut self, name: &str) -> bool {
        let Some(namesakes) = self.inputs.namesakes.get(name) else { return false };
        let (old, new) = (namesakes.paths(self).clone(), sorted(self.inputs.host.files_named(name)));
        self.replace(old, new, |db, paths| _ = namesakes.set_paths(db).to(paths))
    }

    /// Salsa's setters never compare, so this does, and tells whether there was a change.
    fn replace<T: PartialEq>(&mut self, old: T, new: T, set: impl FnOnce(&mut Self, T)) -> bool {
        let changed = old != new;
        if changed {
            self.end_draft();
            set(self, new);
        }
        changed
    }
}

/// A text must be stored even if parsing it, or the one before it, hits a bug. The next request then reports that.
fn unless_panicking<T: Default>(work: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_default()
}
