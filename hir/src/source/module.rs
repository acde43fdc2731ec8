//! Modules: their parts, their imports and their language.
//!
//! Only [`has_acyclic_imports`] calls itself for another module, so cyclic imports need no care elsewhere.

use dialect::{Dialect, MODULE_SUFFIX, Profile};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use syntax::{FileId, PreprocessedText};

use super::header::{Reference, header, targets, uses_visibility};
use super::inclusion::Sources;
use super::{FileStatus, LanguageVersion, Options, ReferenceKind, search, stdlib};
use crate::{Config, Database, Db, File, Inclusion, Name, Unit, with_stack};

type OrderedSet<T> = IndexSet<T, FxBuildHasher>;

/// A primary file with its parts and everything that they `#include`. The standard library is one module too.
// Never reclaimed, which is what makes it sound without the database's lifetime.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub struct Module {
    #[returns(copy)]
    pub file: File,
    #[returns(copy)]
    pub config: Config,
}

impl Module {
    /// The module that `file` belongs to: the one that it says it is `implementing`, if that one includes it, and
    /// otherwise its own.
    pub fn for_file(db: &dyn Db, file: File, config: Config) -> Self {
        if stdlib::name_of(db, file).is_some() { stdlib::module(db) } else { owner(db, Self::new(db, file, config)) }
    }

    /// This module as the root of a compilation. slangc knows a module by its name once it has loaded it, so an import
    /// that no search finds still works after another file's import of the same name.
    pub fn as_program(self, db: &Database) -> Self {
        let (options, loaded) = (self.config(db).options(db), imports_known_by_name(db, self));
        if loaded.is_empty() {
            return self;
        }
        Self::new(db, self.file(db), db.config(&Options { loaded_modules: loaded.clone(), ..options.clone() }))
    }

    /// This module as the root of a compilation in which a file that is imported by several paths is one module, as it
    /// is in slangc. The first of those paths stands for all.
    pub fn with_unique_imports(self, db: &dyn Db) -> Self {
        let (options, aliases) = (self.config(db).options(db), module_aliases(db, self));
        if aliases.is_empty() {
            return self;
        }
        let module_aliases = [&options.module_aliases[..], aliases].concat();
        Self::new(db, self.file(db), db.config(&Options { module_aliases, ..options.clone() }))
    }

    pub fn primary_unit(self, db: &dyn Db) -> Unit {
        Unit::new(db, self, self.file(db))
    }

    /// The primary file's, then those of the parts as they are first included.
    pub fn units(self, db: &dyn Db) -> &[Unit] {
        units(db, self)
    }

    /// Those of all its units.
    pub fn inclusions(self, db: &dyn Db) -> &[Inclusion] {
        inclusions(db, self)
    }

    /// The first inclusion of `file`, else the first of the same file by another path.
    pub fn inclusion_of(self, db: &dyn Db, file: File) -> Option<Inclusion> {
        let inclusions = || self.inclusions(db).iter().copied();
        inclusions()
            .find(|it| it.file(db) == file)
            .or_else(|| inclusions().find(|it| it.file(db).is_same_file(db, file)))
    }

    /// Each program that its file embeds, starting with the module itself. Only a ShaderLab file has more than one.
    pub fn programs(self, db: &dyn Db) -> Vec<Self> {
        let mut programs = vec![self];
        if dialect::is_shaderlab(self.file(db).path(db)) && self.config(db).options(db).forced_branch.is_none() {
            let others = super::file::directives(db, self.file(db)).embedded_programs().skip(1);
            let root = self.primary_unit(db).root(db);
            programs.extend(others.map(|marker| root.with_branch_taken(db, marker).module(db)));
        }
        programs
    }

    /// The first inclusion whose tree holds the text of `file`: one of that file, or one that it is spliced into.
    pub fn inclusion_holding(self, db: &dyn Db, file: File) -> Option<Inclusion> {
        self.inclusion_of(db, file).or_else(|| {
            let mut readings = self.units(db).iter().flat_map(|unit| unit.plan(db).inclusions());
            let as_read = readings.find(|planned| file.is_same_file(db, planned.file.into()))?.file;
            let (unit, index) = self.first_reading(db, as_read.into())?;
            unit.inclusion_at(db, index)
        })
    }

    /// The first unit that reads `file`, and the index of that reading in its plan.
    pub(crate) fn first_reading(self, db: &dyn Db, file: File) -> Option<(Unit, u32)> {
        self.units(db).iter().find_map(|&unit| {
            let index = unit.plan(db).inclusions().iter().position(|planned| planned.file == FileId::from(file))?;
            Some((unit, index as u32))
        })
    }

    /// The modules whose public names it sees: those that it imports, and what those `__exported import`.
    pub fn imports(self, db: &dyn Db) -> &[Module] {
        visible_imports(db, self)
    }

    /// The modules that its own `import` declarations name.
    pub fn direct_imports(self, db: &dyn Db) -> &[Module] {
        &dependencies(db, self).imports
    }

    /// Itself, then all that it imports, however indirectly.
    pub fn reachable(self, db: &dyn Db) -> &[Module] {
        reachable(db, self)
    }

    /// Whether names can be missing because an import or include, here or in a module that it sees, has failed.
    pub fn is_incomplete(self, db: &dyn Db) -> bool {
        is_incomplete(db, self)
    }

    /// Whether its primary file says `implementing`, though no module has an `__include` of it.
    pub fn is_orphaned_part(self, db: &dyn Db) -> bool {
        membership(db, self.primary_unit(db)).is_some_and(|it| it.kind == ReferenceKind::Implementing)
    }

    /// The name after `module`, or else the file's.
    pub fn name(self, db: &dyn Db) -> Name {
        name(db, self)
    }

    pub fn language_version(self, db: &dyn Db) -> LanguageVersion {
        language_version(db, self)
    }

    /// Whether it has no `module`, no `__include` and no visibility keyword, which makes everything in it public.
    pub fn is_legacy(self, db: &dyn Db) -> bool {
        is_legacy(db, self)
    }

    /// Whether it says `public module`.
    pub fn is_public(self, db: &dyn Db) -> bool {
        header(db, self.primary_unit(db).root(db)).is_public
    }

    pub fn dialect(self, db: &dyn Db) -> Dialect {
        dialect_of(db, self)
    }

    /// Its version, extensions and stage, which only matter in a dialect that has profiles.
    pub fn profile(self, db: &dyn Db) -> &Profile {
        profile(db, self)
    }

    /// The profile as it changes down the unit. Empty if [`Self::profile`] holds throughout.
    pub(crate) fn profile_changes(self, db: &dyn Db) -> &[Profile] {
        profile_changes(db, self)
    }

    pub fn is_library(self, db: &dyn Db) -> bool {
        self == stdlib::module(db)
    }

    /// Its primary file with the includes read and the macros expanded.
    pub fn preprocessed_text(self, db: &dyn Db) -> PreprocessedText {
        PreprocessedText::new(self.primary_unit(db).plan(db), &Sources { db, config: self.config(db) })
    }
}

/// The references of some inclusions that are meant to bring in a file, each with that file if it was found.
fn links<'db>(
    db: &'db dyn Db,
    inclusions: &'db [Inclusion],
) -> impl DoubleEndedIterator<Item = (&'db Reference, Option<File>)> {
    inclusions.iter().flat_map(move |&inclusion| {
        let pairs = header(db, inclusion).references.iter().zip(targets(db, inclusion));
        pairs.filter_map(|(reference, found)| Some((reference, found.as_ref()?.as_ref().ok().copied())))
    })
}

/// The `module` or `implementing` of a unit.
pub(crate) fn membership(db: &dyn Db, unit: Unit) -> Option<&Reference> {
    header(db, unit.root(db)).membership()
}

#[salsa::tracked]
fn units(db: &dyn Db, module: Module) -> Vec<Unit> {
    if module.is_library(db) {
        return stdlib::files(db).iter().map(|&file| Unit::new(db, module, file)).collect();
    }
    let mut units = OrderedSet::default();
    let companions = module.config(db).options(db).companions.iter().filter(|(first, _)| *first == module.file(db));
    let mut pending = Vec::from_iter(companions.rev().map(|&(_, file)| Unit::new(db, module, file)));
    pending.push(module.primary_unit(db));
    while let Some(unit) = pending.pop() {
        if units.insert(unit) {
            let parts = links(db, unit.inclusions(db)).filter(|(it, _)| it.kind == ReferenceKind::Include);
            // Files are parsed in order, since a thread that preloads them starts at the other end.
            let parts = Vec::from_iter(parts.filter_map(|(_, file)| Some(Unit::new(db, module, file?))));
            pending.extend(parts.into_iter().rev());
        }
    }
    units.into_iter().collect()
}

#[salsa::tracked]
fn inclusions(db: &dyn Db, module: Module) -> Vec<Inclusion> {
    if module.is_library(db) {
        return module.units(db).iter().map(|unit| unit.root(db)).collect();
    }
    module.units(db).iter().flat_map(|unit| unit.inclusions(db)).copied().collect()
}

#[derive(Debug, Default, PartialEq, Eq)]
struct Dependencies {
    imports: Vec<Module>,
    /// Those of the imports that its importers see too.
    exported: Vec<Module>,
    /// Whether some of its own declarations, or of those that it exports, could not be loaded.
    lacks_exports: bool,
    lacks_imports: bool,
}

#[salsa::tracked]
fn dependencies(db: &dyn Db, module: Module) -> Dependencies {
    let mut result = Dependencies::default();
    if module.is_library(db) {
        return result;
    }
    result.lacks_exports =
        module.is_orphaned_part(db) || module.units(db).iter().any(|unit| unit.plan(db).has_failed_include);
    for (&Reference { kind, .. }, file) in links(db, module.inclusions(db)) {
        match file {
            None if kind == ReferenceKind::Import => result.lacks_imports = true,
            None => result.lacks_exports = true,
            Some(file) if kind.is_import() => {
                // Importing a part is an error. Its module stands in, so that its names are not there twice.
                let imported = owner(db, Module::new(db, file, module.config(db).for_imports(db)));
                result.imports.push(imported);
                result.exported.extend((kind == ReferenceKind::ExportedImport).then_some(imported));
            }
            Some(_) => {}
        }
    }
    result
}

/// `start`, then all that `next` leads to from them, breadth first.
fn closure<'db>(start: &[Module], next: impl Fn(Module) -> &'db [Module]) -> Vec<Module> {
    let mut modules: OrderedSet<Module> = start.iter().copied().collect();
    let mut visited = 0;
    while let Some(&module) = modules.get_index(visited) {
        modules.extend(next(module));
        visited += 1;
    }
    modules.into_iter().collect()
}

#[salsa::tracked]
fn visible_imports(db: &dyn Db, module: Module) -> Vec<Module> {
    let mut modules = closure(&dependencies(db, module).imports, |module| &dependencies(db, module).exported);
    modules.retain(|&imported| imported != module);
    modules
}

#[salsa::tracked]
fn reachable(db: &dyn Db, module: Module) -> Vec<Module> {
    closure(&[module], |module| module.direct_imports(db))
}

/// The imports that fail under `root`, but whose name an import that slangc follows earlier has found.
#[salsa::tracked]
fn imports_known_by_name(db: &dyn Db, root: Module) -> Vec<(String, File)> {
    let imports = |module: Module| links(db, module.inclusions(db)).filter(|(it, _)| it.kind.is_import()).rev();
    let (mut loaded, mut known) = (FxHashMap::default(), OrderedSet::default());
    let mut visited = FxHashSet::from_iter([root.file(db)]);
    let mut pending: Vec<_> = if root.is_library(db) { Vec::new() } else { imports(root).collect() };
    while let Some((Reference { path, .. }, file)) = pending.pop() {
        let Some(file) = file else {
            known.extend(loaded.get(path).map(|&file| (path.clone(), file)));
            continue;
        };
        loaded.entry(path).or_insert(file);
        if visited.insert(file) {
            pending.extend(imports(Module::new(db, file, root.config(db))));
        }
    }
    known.into_iter().collect()
}

/// The files that `root` reaches under a second path, each with the same file under the first.
#[salsa::tracked]
fn module_aliases(db: &dyn Db, root: Module) -> Vec<(File, File)> {
    let mut first_by_identity = FxHashMap::default();
    let files = root.reachable(db).iter().map(|module| module.file(db));
    let pairs = files.map(|file| (file, *first_by_identity.entry(file.identity(db)).or_insert(file)));
    pairs.filter(|(file, first)| file != first).collect()
}

/// Whether no cycle lies among all that it imports. Unlike [`reachable`], this costs each module only its own imports.
#[salsa::tracked(returns(copy), cycle_result = |_, _, _| false)]
pub(crate) fn has_acyclic_imports(db: &dyn Db, module: Module) -> bool {
    module.direct_imports(db).iter().all(|&import| with_stack(|| has_acyclic_imports(db, import)))
}

/// Whether its imports lead back to it.
#[salsa::tracked(returns(copy))]
pub(crate) fn is_in_cycle(db: &dyn Db, module: Module) -> bool {
    // A root with options of its own comes back as another module.
    let config = module.config(db);
    if config.for_imports(db) == config && has_acyclic_imports(db, module) {
        return false;
    }
    module
        .reachable(db)
        .iter()
        .any(|&other| dependencies(db, other).imports.iter().any(|it| it.file(db) == module.file(db)))
}

#[salsa::tracked(returns(copy))]
fn is_incomplete(db: &dyn Db, module: Module) -> bool {
    let own = dependencies(db, module);
    // Its host supplies the `#version` line, and most often declarations with it.
    let is_fragment = module.dialect(db).rules().preprocessor.has_profiles && module.profile(db).edition.is_none();
    is_fragment
        || own.lacks_imports
        || own.lacks_exports
        || module.imports(db).iter().any(|&it| dependencies(db, it).lacks_exports)
}

#[salsa::tracked]
fn profile(db: &dyn Db, module: Module) -> Profile {
    module.primary_unit(db).plan(db).profile.clone()
}

#[salsa::tracked(returns(deref))]
fn profile_changes(db: &dyn Db, module: Module) -> Vec<Profile> {
    module.primary_unit(db).plan(db).profile_changes.iter().map(|(_, profile)| profile.clone()).collect()
}

/// Of `module` and the modules that it exports, the first that lacks a file whose names it would pass on.
pub(crate) fn lacking_exports(db: &dyn Db, module: Module) -> Option<Module> {
    closure(&[module], |it| &dependencies(db, it).exported).into_iter().find(|&it| dependencies(db, it).lacks_exports)
}

/// The name of a module at `path`, which has no folders and no extension.
pub(crate) fn simple_name(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.strip_suffix(MODULE_SUFFIX).unwrap_or(name)
}

#[salsa::tracked(returns(copy))]
fn name(db: &dyn Db, module: Module) -> Name {
    match membership(db, module.primary_unit(db)) {
        Some(Reference { kind: ReferenceKind::Module, path, .. }) if !path.is_empty() => Name::new(simple_name(path)),
        _ => Name::new(&module.file(db).path(db).file_stem().unwrap_or_default().to_string_lossy()),
    }
}

#[salsa::tracked(returns(copy))]
fn dialect_of(db: &dyn Db, module: Module) -> Dialect {
    module.config(db).options(db).dialect_of(db, module.file(db))
}

#[salsa::tracked(returns(copy))]
fn language_version(db: &dyn Db, module: Module) -> LanguageVersion {
    match module.primary_unit(db).plan(db).language_version {
        None => module.config(db).options(db).language_version,
        Some(2026..) => LanguageVersion::V2026,
        Some(2025) => LanguageVersion::V2025,
        Some(_) => LanguageVersion::Legacy,
    }
}

#[salsa::tracked(returns(copy))]
fn is_legacy(db: &dyn Db, module: Module) -> bool {
    let is_modern = |&inclusion: &Inclusion| {
        header(db, inclusion).references.iter().any(|reference| !reference.kind.is_import())
            || uses_visibility(db, inclusion)
    };
    module.is_library(db) || !module.inclusions(db).iter().any(is_modern)
}

/// The module that includes the primary file of `alone` as a part, or else `alone`.
#[salsa::tracked(returns(copy))]
fn owner(db: &dyn Db, alone: Module) -> Module {
    let (file, config) = (alone.file(db), alone.config(db));
    let Some(Reference { kind: ReferenceKind::Implementing, path, .. }) = membership(db, alone.primary_unit(db)) else {
        return alone;
    };
    // Parts tend to lie in folders below their primary file, where no import would look.
    let spellings = [search::module_paths(path), search::module_paths(simple_name(path))].concat();
    let folders = || file.path(db).ancestors().skip(1);
    let above = folders().flat_map(|folder| spellings.iter().map(|spelling| super::normalize(&folder.join(spelling))));
    let imported = std::iter::once_with(|| search::find_module(db, config, file, path).ok()).flatten();
    // A primary file need not be named after its module.
    let neighbours = folders().take(2).flat_map(|folder| {
        let entries = db.folder(folder).entries(db).iter().filter(|entry| entry.ends_with(MODULE_SUFFIX));
        entries.take(MAX_NEIGHBOURS).map(|entry| db.file(&folder.join(entry)))
    });
    let candidates = above.map(|path| db.file(&path)).chain(imported).chain(neighbours);
    let mut modules =
        candidates.filter(|it| *it.status(db) == FileStatus::Present).map(|it| Module::new(db, it, config));
    let includes_file = |module: &Module| {
        membership(db, module.primary_unit(db)).is_none_or(|it| it.kind == ReferenceKind::Module)
            && module.units(db).iter().any(|unit| unit.file(db) == file)
    };
    modules.find(includes_file).unwrap_or(alone)
}

/// How many files of a folder are parsed in search of a part's primary file.
const MAX_NEIGHBOURS: usize = 100;
