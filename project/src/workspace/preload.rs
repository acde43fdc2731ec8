//! Preloading: reads and parses the files of a program on other cores, ahead of the query that walks them one by one.
//!
//! It only fills the database's caches, so it changes no result.

use hir::{Database, File, Module};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::Workspace;

impl Workspace {
    /// On all cores. The server does without that, because each thread that parses keeps a heap of its own.
    pub fn preload(&self, db: &Database, file: File) {
        let root = self.owning_module(db, file);
        let (mut level, mut seen) = (vec![root], FxHashSet::from_iter([root]));
        while !level.is_empty() {
            level = level.into_par_iter().map_with(db.clone(), |db, module| load(db, module)).flatten_iter().collect();
            level.retain(|&module| seen.insert(module));
        }
    }

    /// On this thread, from the last file to the first, so that it meets a query on another thread half-way.
    pub fn preload_backwards(&self, db: &Database, file: File) {
        let root = self.owning_module(db, file);
        let (mut pending, mut seen) = (vec![root], FxHashSet::from_iter([root]));
        while let Some(module) = pending.pop() {
            module.primary_unit(db).inclusions(db).iter().rev().for_each(|&inclusion| _ = hir::parse(db, inclusion));
            pending.extend(module.direct_imports(db).iter().filter(|&&import| seen.insert(import)));
        }
    }
}

/// Parses the files of `module`, and returns its imports.
fn load(db: &Database, module: Module) -> Vec<Module> {
    module.primary_unit(db).inclusions(db).par_iter().for_each_with(db.clone(), |db, &inclusion| {
        inclusion.items(db);
    });
    module.direct_imports(db).to_vec()
}
