//! Reference search: finds every place that names a symbol.
//!
//! The symbol is first widened to its *family*: all the declarations that must keep one name, such as a requirement and
//! the members that meet it. The search then narrows to the files that spell the name and can see the symbol. Only the
//! bodies that remain are inferred.

use hir::def::{DefId, DefKind};
use hir::source::FileIdentity;
use hir::{Db, File, Inclusion, Span, Unit};
use rustc_hash::{FxHashMap, FxHashSet};

use super::occurrences::{Occurrence, collect, spells};
use crate::Workspace;
use crate::base::directive::Directive;
use crate::base::identity::{SymbolKey, key, key_span, keys, witnesses};
use crate::base::source::SourceView;
use crate::base::symbol::Symbol;

#[derive(Clone, Copy)]
pub(crate) enum SearchScope<'a> {
    File,
    /// Each file in its usual context, and all that the starting file reaches.
    Workspace(&'a dyn Workspace),
    /// Each file in every context that reads it, since a rename must not miss a meaning.
    Everywhere(&'a dyn Workspace),
}

pub(crate) struct Search<'db> {
    db: &'db dyn Db,
    symbol: Symbol,
    family: FxHashSet<SymbolKey>,
    declarations: Vec<DefId>,
    /// Everything that is spelled like the symbol.
    candidates: Vec<Occurrence<'db>>,
}

impl<'db> Search<'db> {
    pub fn new(start: SourceView<'db>, symbol: Symbol, reach: SearchScope<'_>) -> Self {
        let db = start.db;
        let is_local = matches!(
            symbol,
            Symbol::Local(_) | Symbol::GenericParam(_) | Symbol::Label { .. } | Symbol::MacroParam { .. }
        );
        let mut words = vec![symbol.name(db).as_str()];
        if let Some(def) = symbol.def().filter(|def| def.kind(db) == DefKind::Constructor) {
            words.extend(def.signature(db).result.decl(db).map(|ty| ty.def.name(db).as_str()));
        }
        let mut candidates = Vec::new();
        for word in words.into_iter().filter(|word| !word.is_empty()) {
            // A local that a macro declares is the macro's, and so is used wherever the macro is.
            let is_confined = is_local && key_span(db, symbol).is_none_or(|span| !is_in_directive(db, span));
            for inclusion in inclusions(start, word, if is_confined { SearchScope::File } else { reach }) {
                db.unwind_if_revision_cancelled();
                collect(SourceView::new(db, inclusion), word, symbol, &mut candidates);
            }
        }
        let mut search =
            Self { db, symbol, family: key(db, symbol).into_iter().collect(), declarations: Vec::new(), candidates };
        if let Some(def) = symbol.def() {
            search.widen(def, reach);
        }
        search
    }

    fn widen(&mut self, def: DefId, reach: SearchScope<'_>) {
        let db = self.db;
        self.family.extend(keys(db, def));
        let declared = self.candidates.iter().filter(|it| it.token.is_some() && it.is_declaration());
        let namesakes = declared.filter_map(|it| it.symbols().first()?.def()).filter(|it| it.name(db) == def.name(db));
        let mut others: Vec<_> = namesakes.map(|def| (def, keys(db, def))).collect();
        if let (Some(_), SearchScope::Workspace(workspace) | SearchScope::Everywhere(workspace)) =
            (def.container(db), reach)
        {
            // An extension can make a member meet a requirement that the member's own module never sees.
            for (requirement, witness) in extensions(db, workspace).flat_map(|it| witnesses(db, it, def.name(db))) {
                let shared = [keys(db, requirement), keys(db, witness)].concat();
                others.extend([(requirement, shared.clone()), (witness, shared)]);
            }
        }
        loop {
            let (joined, rest): (Vec<_>, _) =
                others.into_iter().partition(|(_, keys)| keys.iter().any(|key| self.family.contains(key)));
            if joined.is_empty() {
                return;
            }
            for (def, keys) in joined {
                self.declarations.push(def);
                self.family.extend(keys);
            }
            others = rest;
        }
    }

    /// The members of the family that lie within reach.
    pub fn declarations(&self) -> impl Iterator<Item = DefId> {
        self.declarations.iter().copied()
    }

    pub fn candidates(&self) -> &[Occurrence<'db>] {
        &self.candidates
    }

    pub fn is_match(&self, candidate: &Occurrence<'db>) -> bool {
        let mut symbols = candidate.symbols();
        symbols.extend(candidate.token.as_ref().and_then(|token| candidate.source.constructor_called(token)));
        symbols.into_iter().any(|symbol| key(self.db, symbol).is_some_and(|key| self.family.contains(&key)))
    }

    /// One for each reading of a place, so that a place may come several times.
    pub fn occurrences(&self) -> Vec<Occurrence<'db>> {
        let homes = self.homes();
        let mut sees = FxHashMap::default();
        let is_wanted = |candidate: &&Occurrence<'db>| {
            self.db.unwind_if_revision_cancelled();
            let unit = candidate.source.inclusion.unit(self.db);
            *sees.entry(unit).or_insert_with(|| homes.as_ref().is_none_or(|homes| self.sees(unit, homes)))
                && self.is_match(candidate)
        };
        self.candidates.iter().filter(is_wanted).cloned().collect()
    }

    /// The files that declare the family; `None` if it is visible everywhere.
    fn homes(&self) -> Option<FxHashSet<FileIdentity>> {
        let mut homes = FxHashSet::from_iter([self.symbol.span(self.db)?.file.identity(self.db)]);
        homes.extend(
            self.family.iter().filter_map(|key| if let SymbolKey::At(file, ..) = key { Some(*file) } else { None }),
        );
        if matches!(self.symbol, Symbol::Macro { .. }) {
            self.add_other_definers(&mut homes);
        }
        homes.iter().all(|home| !home.is_library(self.db)).then_some(homes)
    }

    /// A header that uses a macro ties together the definitions of all its includers.
    fn add_other_definers(&self, homes: &mut FxHashSet<FileIdentity>) {
        loop {
            let seeing = self.candidates.iter().filter(|it| self.sees(it.source.inclusion.unit(self.db), homes));
            let places: FxHashSet<_> = seeing.map(|it| it.span).collect();
            let meanings = self.candidates.iter().filter(|it| places.contains(&it.span)).flat_map(Occurrence::symbols);
            let known = homes.len();
            homes.extend(
                meanings
                    .filter(|it| matches!(it, Symbol::Macro { .. }))
                    .filter_map(|it| Some(it.span(self.db)?.file.identity(self.db))),
            );
            if homes.len() == known {
                return;
            }
        }
    }

    fn sees(&self, unit: Unit, homes: &FxHashSet<FileIdentity>) -> bool {
        let db = self.db;
        let reads =
            |unit: &Unit| unit.plan(db).inclusions().iter().any(|it| homes.contains(&File::from(it.file).identity(db)));
        match self.symbol {
            Symbol::Decl(_) => unit.module(db).reachable(db).iter().flat_map(|module| module.units(db)).any(reads),
            _ => reads(&unit),
        }
    }
}

/// The workspace's extensions that add a conformance.
fn extensions(db: &dyn Db, workspace: &dyn Workspace) -> impl Iterator<Item = DefId> {
    let files =
        workspace.files().into_iter().filter(|&file| spells(db, file, "extension") || spells(db, file, "__extension"));
    let declarations = files.flat_map(|file| hir::all_declarations(db, workspace.inclusion(file))).copied();
    declarations.filter(|def| def.kind(db) == DefKind::Extension && !def.item(db).bases.is_empty())
}

fn is_in_directive(db: &dyn Db, span: Span) -> bool {
    let is_in_body =
        |it: Directive<'_>| it.range.contains_range(span.range) && it.parameters().all(|it| it != span.range);
    Directive::all(span.file.lexed(db)).any(is_in_body)
}

/// The inclusions whose trees may hold `word`.
fn inclusions(start: SourceView<'_>, word: &str, reach: SearchScope<'_>) -> Vec<Inclusion> {
    let db = start.db;
    let (SearchScope::Workspace(workspace) | SearchScope::Everywhere(workspace)) = reach else {
        return vec![start.inclusion];
    };
    let reached = start.module().reachable(db).iter().filter(|module| !module.is_library(db));
    let reached: Vec<_> = reached.flat_map(|module| module.inclusions(db)).copied().collect();
    let files = workspace.files();

    let spelling: FxHashSet<_> = files
        .iter()
        .copied()
        .chain(reached.iter().map(|it| it.file(db)))
        .filter(|&file| spells(db, file, word))
        .collect();
    // A macro carries the word into files that do not spell it.
    let is_in_macro = |&file: &File| {
        let lexed = file.lexed(db);
        let mut definitions = Directive::all(lexed).filter(|it| it.defined_name().is_some());
        definitions.any(|it| it.operands[1..].iter().any(|token| &lexed.text()[token.range] == word))
    };
    let is_everywhere = matches!(reach, SearchScope::Everywhere(_));
    let travels = is_everywhere || spelling.iter().any(is_in_macro);
    let mut found = vec![start.inclusion];
    for file in files.into_iter().filter(|file| travels || spelling.contains(file)) {
        db.unwind_if_revision_cancelled();
        let inclusion = workspace.inclusion(file);
        found.push(inclusion);
        if is_everywhere {
            found.extend(inclusion.unit(db).inclusions(db));
        }
    }
    found.extend(reached);
    let mut seen = FxHashSet::default();
    found.retain(|&inclusion| (travels || spelling.contains(&inclusion.file(db))) && seen.insert(inclusion));
    found
}
