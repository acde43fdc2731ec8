//! Translation units and inclusions. The preprocessor runs on a unit, and the parser on each inclusion in it.

use std::sync::Arc;

use dialect::Dialect;
use syntax::{
    DirectiveId, Directives, EditCache, FileId, IncludePlan, Lexed, Macro, Parse, ResolvedInclude, TextRange, TextSize,
    TreeCache,
};

use super::file::directives;
use super::search::Resolution;
use super::{Options, search};
use crate::{Config, Db, File, Module, Span};

/// A file that the preprocessor starts afresh on: a module's primary file or one of its `__include`d parts.
// The ids below are never reclaimed, which is what makes them sound without the database's lifetime.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub struct Unit {
    #[returns(copy)]
    pub module: Module,
    #[returns(copy)]
    pub file: File,
}

/// One reading of a file within a unit: the unit's own file, or the `occurrence`th `#include` of another.
///
/// A file that is included inside a declaration is no inclusion: its tokens are spliced into the includer's tree.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub struct Inclusion {
    #[returns(copy)]
    pub unit: Unit,
    #[returns(copy)]
    pub file: File,
    #[returns(copy)]
    pub occurrence: u32,
}

/// The database as the preprocessor sees it.
pub(super) struct Sources<'db> {
    pub db: &'db dyn Db,
    pub config: Config,
}

impl syntax::Sources for Sources<'_> {
    fn directives(&self, file: FileId) -> &Directives {
        directives(self.db, file.into())
    }

    fn lexed(&self, file: FileId) -> &Lexed {
        File::from(file).lexed(self.db)
    }

    fn tree_cache(&self, file: FileId) -> Option<&TreeCache> {
        Some(tree_cache(self.db, file.into()))
    }

    fn edit_cache(&self, file: FileId) -> Option<&EditCache> {
        File::from(file).edit_cache(self.db).as_ref()
    }

    fn path(&self, file: FileId) -> String {
        File::from(file).path(self.db).to_string_lossy().into_owned()
    }

    fn identity(&self, file: FileId) -> String {
        self.db.resolved_path(File::from(file).path(self.db)).real_path(self.db).to_string_lossy().into_owned()
    }

    fn resolve_include(&self, stack: &[FileId], path: &str, is_angled: bool) -> Result<ResolvedInclude, String> {
        let stack: Vec<_> = stack.iter().map(|&file| File::from(file)).collect();
        let Resolution { file, ambiguity } = search::find_include(self.db, self.config, &stack, path, is_angled)?;
        Ok(ResolvedInclude { file: file.into(), ambiguity })
    }
}

#[salsa::tracked(no_eq)]
fn tree_cache(db: &dyn Db, file: File) -> TreeCache {
    // Reading the text makes each edit start a new cache.
    file.text(db);
    TreeCache::default()
}

impl Unit {
    /// The inclusion of the unit's own file.
    pub fn root(self, db: &dyn Db) -> Inclusion {
        Inclusion::new(db, self, self.file(db), 0)
    }

    /// What its directives decide.
    pub fn plan(self, db: &dyn Db) -> &IncludePlan {
        plan(db, self.on_its_own(db))
    }

    /// In the order in which they start.
    pub fn inclusions(self, db: &dyn Db) -> &[Inclusion] {
        unit_inclusions(db, self)
    }

    /// The inclusion with an index in [`Self::plan`], or the one that it is spliced into.
    pub fn inclusion_at(self, db: &dyn Db, index: u32) -> Option<Inclusion> {
        let planned = self.plan(db).inclusions().get(index as usize)?;
        match planned.parent {
            Some((parent, _)) if planned.is_spliced => self.inclusion_at(db, parent),
            _ => Some(Inclusion::new(db, self, File::from(planned.file), planned.occurrence)),
        }
    }

    /// The same file as the primary file of a module. Nothing in a tree depends on the module, so a part shares its
    /// trees with this unit, which is parsed to find out what the part implements.
    fn on_its_own(self, db: &dyn Db) -> Self {
        let (module, file) = (self.module(db), self.file(db));
        if module.file(db) == file { self } else { Self::new(db, Module::new(db, file, module.config(db)), file) }
    }
}

#[salsa::tracked]
fn plan(db: &dyn Db, unit: Unit) -> IncludePlan {
    let (file, config) = (unit.file(db), unit.module(db).config(db));
    let options = config.options(db);
    let dialect = options.dialect_of(db, file);
    let stage = options.stage.or_else(|| dialect::stage_of_path(file.path(db)));
    let options = syntax::Options {
        dialect,
        macros: predefined(db, config, dialect).clone(),
        profile: dialect::Profile::new(stage, options.client_api),
        forced_branch: options.forced_branch.map(|(file, index)| DirectiveId { file: file.into(), index }),
    };
    IncludePlan::new(file.into(), &options, &Sources { db, config })
}

#[salsa::tracked]
fn predefined(db: &dyn Db, config: Config, dialect: Dialect) -> syntax::PredefinedMacros {
    let options = config.options(db);
    let assumed = options
        .assumed_macros
        .iter()
        .map(|(name, value)| (name.clone(), Options::replacement(value.known().unwrap_or(name))));
    syntax::PredefinedMacros::new(dialect, &Vec::from_iter(assumed.chain(options.macros.iter().cloned())))
}

#[salsa::tracked]
fn unit_inclusions(db: &dyn Db, unit: Unit) -> Vec<Inclusion> {
    let whole = unit.plan(db).inclusions().iter().filter(|planned| !planned.is_spliced);
    whole.map(|planned| Inclusion::new(db, unit, File::from(planned.file), planned.occurrence)).collect()
}

impl Inclusion {
    pub fn module(self, db: &dyn Db) -> Module {
        self.unit(db).module(db)
    }

    /// The text that a range of its tree comes from, which can be in a file that is spliced into it.
    pub fn span(self, db: &dyn Db, tree_range: TextRange) -> Span {
        parse(db, self).origin(tree_range).into()
    }

    /// The same reading of the file, but with the branch that starts at its `directive`th directive taken.
    pub fn with_branch_taken(self, db: &dyn Db, directive: u32) -> Self {
        let (unit, module, file) = (self.unit(db), self.module(db), self.file(db));
        if module.is_library(db) {
            return self;
        }
        let options = Options { forced_branch: Some((file, directive)), ..module.config(db).options(db).clone() };
        let module = Module::new(db, module.file(db), db.config(&options));
        Self::new(db, Unit::new(db, module, unit.file(db)), file, self.occurrence(db))
    }

    /// What `name` means to the preprocessor at an offset of the file.
    pub fn macro_at<'db>(self, db: &'db dyn Db, offset: TextSize, name: &str) -> Option<&'db Arc<Macro>> {
        self.unit(db).plan(db).macro_at(self.index(db)?, self.file(db).lexed(db), offset, name)
    }

    /// The macros that are defined at an offset of the file, in no particular order.
    pub fn macros_at(self, db: &dyn Db, offset: TextSize) -> impl Iterator<Item = &Arc<Macro>> {
        let (plan, lexed) = (self.unit(db).plan(db), self.file(db).lexed(db));
        self.index(db).into_iter().flat_map(move |index| plan.macros_at(index, lexed, offset))
    }

    /// Whether `#pragma pack_matrix` says `row_major` at a range of its tree, if it says anything there.
    pub(crate) fn packs_rows(self, db: &dyn Db, tree_range: TextRange) -> Option<bool> {
        let offset = parse(db, self).file_range(tree_range).start();
        self.unit(db).plan(db).packs_rows(self.index(db)?, self.file(db).lexed(db), offset)
    }

    /// Which of its module's changing profiles is in force at a range of its tree.
    pub(crate) fn profile_index(self, db: &dyn Db, tree_range: TextRange) -> Option<usize> {
        let offset = parse(db, self).file_range(tree_range).start();
        self.unit(db).plan(db).profile_index(self.index(db)?, self.file(db).lexed(db), offset)
    }

    /// The inclusion under which its tree is kept.
    pub(super) fn as_parsed(self, db: &dyn Db) -> Self {
        let unit = self.unit(db);
        let shared = unit.on_its_own(db);
        if shared == unit { self } else { Self::new(db, shared, self.file(db), self.occurrence(db)) }
    }

    /// Its index in the unit's plan; `None` once an edit has removed it.
    fn index(self, db: &dyn Db) -> Option<u32> {
        let key = (FileId::from(self.file(db)), self.occurrence(db), false);
        let mut inclusions = self.unit(db).plan(db).inclusions().iter();
        inclusions.position(|planned| (planned.file, planned.occurrence, planned.is_spliced) == key).map(|at| at as u32)
    }
}

/// The tree of an inclusion; an empty one once an edit has removed the inclusion.
pub fn parse(db: &dyn Db, inclusion: Inclusion) -> &Parse {
    parse_inclusion(db, inclusion.as_parsed(db))
}

#[salsa::tracked]
fn parse_inclusion(db: &dyn Db, inclusion: Inclusion) -> Parse {
    let unit = inclusion.unit(db);
    inclusion.file(db).parsed(db).add(inclusion);
    match inclusion.index(db) {
        Some(index) => Parse::new(unit.plan(db), index, &Sources { db, config: unit.module(db).config(db) }),
        None => Parse::empty(inclusion.file(db).into()),
    }
}
