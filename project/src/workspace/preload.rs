//! Preloading: reads and parses the files of a program on all cores, before a query walks them one by one.
//!
//! It only fills the database's caches, so it changes no result. The server does without it, because each thread
//! that parses keeps a heap of its own.

use hir::{Database, File, Module};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::Workspace;

impl Workspace {
    pub fn preload(&self, db: &Database, file: File) {
        let root = self.owning_module(db, file);
        let (mut level, mut seen) = (vec![root], FxHashSet::from_iter([root]));
        while !level.is_empty() {
            level = level.into_par_iter().map_with(db.clone(), |db, module| load(db, module)).flatten_iter().collect();
            level.retain(|&module| seen.insert(module));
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
