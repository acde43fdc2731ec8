//! Preloading: reads and parses the files of a program on other cores, ahead of the query that walks them one by one.
//! No file can be parsed until the directives of its unit have run, so the library is loaded meanwhile.
//!
//! It only fills the database's caches, so it changes no result.

use hir::def::DefKind;
use hir::env::Env;
use hir::{Database, File, Module, Name};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use syntax::SyntaxKind;

use super::Workspace;

impl Workspace {
    /// On all cores. The server does without that, because each thread that parses keeps a heap of its own.
    pub fn preload(&self, db: &Database, file: File) {
        let (own, other) = (db.clone(), db.clone());
        rayon::join(move || self.load_program(&own, file), move || load_library(&other, file));
    }

    fn load_program(&self, db: &Database, file: File) {
        let root = self.owning_module(db, file);
        let (mut level, mut seen) = (vec![root], FxHashSet::from_iter([root]));
        while !level.is_empty() {
            level = level.into_par_iter().map_with(db.clone(), |db, module| load(db, module)).flatten_iter().collect();
            level.retain(|&module| seen.insert(module));
        }
    }

    /// On this thread, from the last file to the first, so that it meets a query on another thread half-way.
    pub fn preload_backwards(&self, db: &Database, file: File) {
        load_library(db, file);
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

/// Resolves the headers of the library's types and functions that `file` seems to name.
fn load_library(db: &Database, file: File) {
    let (lexed, mut seen) = (file.lexed(db), FxHashSet::default());
    let words = lexed.tokens().iter().filter(|token| token.kind == SyntaxKind::Ident);
    let words = words.map(|token| &lexed.text()[token.range]).filter(|&word| seen.insert(word));
    for &def in words.flat_map(|word| hir::library::lookup(db, Name::new(word))) {
        match def.kind(db) {
            DefKind::Function => _ = (def.signature(db), def.predicates(db)),
            DefKind::TypeAlias if def.ty(db).as_scalar().is_some() => _ = Env::of(db, def).supertypes(db, def.ty(db)),
            _ => {}
        }
    }
}
