//! A cache of header diagnostics, so that a header is checked once for all the programs in which it means the same.
//!
//! Each program has its own copy of a header's declarations, because a name can resolve differently in each. Two
//! copies have the same diagnostics if the header has the same syntax tree in both programs, and so does every file
//! that declares a name it mentions, directly or indirectly.

use std::sync::Arc;

use dialect::Dialect;
use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::{Green, SyntaxKind};

use super::{gather, source_diagnostics};
use crate::diagnostic::Diagnostic;
use crate::lookup::module_scope;
use crate::{Config, Db, File, Inclusion, LanguageVersion, Module, Name, parse};

/// Good for one revision of one database.
#[derive(Default)]
pub struct SharedHeaders {
    /// The first inclusion that had each meaning.
    first: Mutex<FxHashMap<HeaderKey, Inclusion>>,
    words: Mutex<FxHashMap<TreeId, Arc<Words>>>,
}

/// The address of a tree, which the units that preprocess a file alike share and the database keeps alive.
type TreeId = (File, usize);

/// All that the diagnostics of an inclusion depend on.
#[derive(PartialEq, Eq, Hash)]
struct HeaderKey {
    /// In the module's order, with a mark on the inclusion's own.
    trees: Vec<(TreeId, bool)>,
    imports: Vec<Module>,
    config: Config,
    language: (Dialect, LanguageVersion, [bool; 3]),
}

struct Words {
    mentioned: FxHashSet<Name>,
    /// Whether it can matter to code that mentions none of its names.
    is_pervasive: bool,
}

impl SharedHeaders {
    /// The same as [`super::module_diagnostics`].
    pub fn module_diagnostics(&self, db: &dyn Db, module: Module) -> Vec<Diagnostic> {
        // There the stage, the version and every lone qualifier bear on a header too.
        if module.dialect(db).rules().preprocessor.has_profiles {
            return super::module_diagnostics(db, module);
        }
        let inclusions = module.inclusions(db);
        let trees: Vec<TreeId> = inclusions.iter().map(|&it| (it.file(db), parse(db, it).green().address())).collect();
        let words: Vec<_> = inclusions.iter().zip(&trees).map(|(&it, &tree)| self.words(db, it, tree)).collect();
        let uses = direct_uses(db, module, &words);
        let flags = [module.is_legacy(db), module.is_public(db), module.is_incomplete(db)];
        let representative = |own: usize| {
            let reached = closure(&uses, own);
            let key = HeaderKey {
                trees: (0..trees.len()).filter(|&at| reached[at]).map(|at| (trees[at], at == own)).collect(),
                imports: module.imports(db).to_vec(),
                config: module.config(db),
                language: (module.dialect(db), module.language_version(db), flags),
            };
            *self.first.lock().entry(key).or_insert(inclusions[own])
        };
        let representatives: Vec<_> = (0..inclusions.len()).map(representative).collect();
        gather(db, module, &representatives, source_diagnostics(db, module))
    }

    fn words(&self, db: &dyn Db, inclusion: Inclusion, tree: TreeId) -> Arc<Words> {
        let known = self.words.lock().get(&tree).cloned();
        known.unwrap_or_else(|| {
            let words = Arc::new(Words::of(parse(db, inclusion).green()));
            self.words.lock().insert(tree, words.clone());
            words
        })
    }
}

impl Words {
    fn of(tree: &Green) -> Self {
        let mut spellings = FxHashSet::default();
        tree.for_each_token(&mut |kind, text| {
            if matches!(kind, SyntaxKind::Ident | SyntaxKind::Keyword) {
                spellings.insert(text);
            }
        });
        // Operators and attributes are not used by the name that declares them, and a derivative's function need not
        // mention it.
        let is_pervasive = spellings.iter().any(|word| {
            matches!(*word, "operator" | "__func_extension")
                || ["Attribute", "DerivativeOf", "SubstituteOf"].iter().any(|end| word.ends_with(end))
        });
        Self { mentioned: spellings.into_iter().map(Name::new).collect(), is_pervasive }
    }
}

/// For each of the module's inclusions, the indices of those whose declarations it can use.
fn direct_uses(db: &dyn Db, module: Module, words: &[Arc<Words>]) -> Vec<Vec<usize>> {
    let (inclusions, scope) = (module.inclusions(db), module_scope(db, module));
    let mut declared: FxHashMap<Inclusion, Vec<Name>> = FxHashMap::default();
    for def in scope.declarations() {
        declared.entry(def.inclusion(db)).or_default().push(def.name(db));
    }
    let extending: FxHashSet<_> = scope.extensions.iter().chain(&scope.usings).map(|def| def.inclusion(db)).collect();
    let can_use = |user: &Words, at: usize| {
        let mut names = declared.get(&inclusions[at]).into_iter().flatten();
        words[at].is_pervasive || extending.contains(&inclusions[at]) || names.any(|name| user.mentioned.contains(name))
    };
    words.iter().map(|user| (0..inclusions.len()).filter(|&at| can_use(user, at)).collect()).collect()
}

/// Which indices `start` leads to, itself included.
fn closure(uses: &[Vec<usize>], start: usize) -> Vec<bool> {
    let (mut reached, mut pending) = (vec![false; uses.len()], vec![start]);
    while let Some(at) = pending.pop() {
        if !std::mem::replace(&mut reached[at], true) {
            pending.extend(&uses[at]);
        }
    }
    reached
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;

    /// Checks a program for each of `owns`, which is its text around `#include`, and tells how many of them had the
    /// header's body inferred.
    #[track_caller]
    fn inferred_copies(header: &str, owns: [&str; 2]) -> usize {
        let [a, b] = owns.map(|own| own.replace('@', "\n#include \"shared.h\"\n"));
        let fixture = Fixture::new(&format!("//- /a.slang\n{a}\n//- /b.slang\n{b}\n//- /shared.h\n{header}\n"));
        let (db, shared) = (&fixture.db, SharedHeaders::default());
        let modules = [0, 1].map(|index| Module::new(db, fixture.files[index], fixture.config));
        let found = modules.map(|module| shared.module_diagnostics(db, module));
        let was_inferred = |module: &&Module| {
            let function = *module.inclusion_of(db, fixture.files[2]).unwrap().items(db).last().unwrap();
            fixture.executed(|| _ = crate::def_diagnostics(db, function)).is_empty()
        };
        let copies = modules.iter().filter(was_inferred).count();
        assert_eq!(found, modules.map(|module| crate::module_diagnostics(db, module)));
        copies
    }

    #[test]
    fn a_header_that_means_the_same_is_checked_once() {
        let owns = ["#define PASS 1\n@ int a() { return f(); }", "@ static float b;"];
        assert_eq!(inferred_copies("int f() { return unknown; }", owns), 1);
    }

    #[test]
    fn whatever_can_change_its_meaning_has_it_checked_again() {
        let header = "struct S {}; int f(S s) { return N + s.m() + (s + s); }";
        for own in [
            "#define N 1\n@",
            "static const int N = 1; @",
            "@ int f(S s) { return 1; }",
            "@ extension S { int m() { return 1; } }",
            "@ int operator+(S a, S b) { return 1; }",
            "cbuffer B { int N; } @",
            "namespace n { static const int M = 1; } using namespace n; @",
            "#language slang 2026\nmodule b; @",
        ] {
            assert_eq!(inferred_copies(header, ["@", own]), 2, "{own}");
        }
    }
}
