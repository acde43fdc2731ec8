//! The tree cache: shares a header's tree among the units that preprocess it alike, which most do.

use std::sync::{Arc, Mutex, PoisonError};

use dialect::Dialect;

use super::Tree;
use super::reader::Piece;

/// Beyond this many different trees of one text, the oldest is forgotten.
const CAPACITY: usize = 8;

/// The trees of one text, each with the preprocessor's output that it was built from. It never changes a result.
#[derive(Debug, Default)]
pub struct TreeCache(Mutex<Vec<CachedTree>>);

#[derive(Debug)]
struct CachedTree {
    dialect: Dialect,
    pieces: Vec<Piece>,
    tree: Arc<Tree>,
}

impl TreeCache {
    pub(super) fn get_or_build(
        &self,
        dialect: Dialect,
        pieces: Vec<Piece>,
        build: impl FnOnce(&[Piece]) -> Tree,
    ) -> Arc<Tree> {
        let mut trees = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(cached) = trees.iter().find(|cached| cached.dialect == dialect && cached.pieces == pieces) {
            return Arc::clone(&cached.tree);
        }
        let tree = Arc::new(build(&pieces));
        if trees.len() == CAPACITY {
            trees.remove(0);
        }
        trees.push(CachedTree { dialect, pieces, tree: Arc::clone(&tree) });
        tree
    }
}
