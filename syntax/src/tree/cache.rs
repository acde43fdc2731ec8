//! What spares lexing and building a tree again. None of it ever changes a result.

use std::sync::{Arc, Mutex, PoisonError};

use rowan::GreenNode;

use super::Tree;
use super::blueprint::Blueprint;
use super::reader::Piece;
use crate::Lexed;

/// Beyond this many different trees of one text, the oldest is forgotten.
const CAPACITY: usize = 8;

/// Shares a header's tree among the units that preprocess it alike, which most do. It holds the trees of one text, each
/// with the preprocessor's output that it was built from.
#[derive(Debug, Default)]
pub struct TreeCache(Mutex<Vec<(Vec<Piece>, Arc<Tree>)>>);

impl TreeCache {
    pub(super) fn get_or_build(&self, pieces: Vec<Piece>, build: impl FnOnce(&[Piece]) -> Tree) -> Arc<Tree> {
        let mut trees = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, tree)) = trees.iter().find(|(known, _)| *known == pieces) {
            return Arc::clone(tree);
        }
        let tree = Arc::new(build(&pieces));
        if trees.len() == CAPACITY {
            trees.remove(0);
        }
        trees.push((pieces, Arc::clone(&tree)));
        tree
    }
}

/// The last tokens and tree of a file under edit. The next ones take from them what has not changed.
#[derive(Debug, Default)]
pub struct EditCache {
    lexed: Mutex<Option<Arc<Lexed>>>,
    tree: Mutex<Option<(Blueprint, GreenNode)>>,
}

impl EditCache {
    pub fn lex(&self, text: Arc<str>) -> Arc<Lexed> {
        let mut last = self.lexed.lock().unwrap_or_else(PoisonError::into_inner);
        let lexed = match last.take() {
            Some(earlier) if earlier.text() == &*text => earlier,
            Some(earlier) => Arc::new(earlier.edited(text)),
            None => Arc::new(Lexed::new(text)),
        };
        last.insert(lexed).clone()
    }

    pub(super) fn build(&self, blueprint: Blueprint) -> GreenNode {
        let mut last = self.tree.lock().unwrap_or_else(PoisonError::into_inner);
        let green = last.take().map_or_else(|| blueprint.build(), |(earlier, tree)| blueprint.rebuild(&earlier, &tree));
        *last = Some((blueprint, green.clone()));
        green
    }
}
