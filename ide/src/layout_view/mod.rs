//! The layout view: a program's bindings as tables, and each of its structs as a byte map.
//!
//! It only presents a [`ProgramLayout`], the one that code generation uses, and places nothing itself. Every cell is
//! finished text, so that an editor has nothing to decide.

mod bindings;
mod byte_map;
mod footprint;
mod text;

use dialect::Dialect;
use hir::def::{DefId, Origin};
use hir::layout::{Options, ProgramLayout};
use hir::ty::Ty;
use hir::{Db, Env, File, Module, Span};
pub use text::Text;

#[derive(Debug, Default)]
pub struct LayoutView {
    pub tables: Vec<Table>,
    pub maps: Vec<ByteMap>,
    /// The inputs and outputs of each stage.
    pub interfaces: Vec<Table>,
    /// Sentences about what is not shown.
    pub notes: Vec<String>,
}

/// A descriptor set, a register space, the inputs of a stage or the like.
#[derive(Debug)]
pub struct Table {
    pub title: String,
    /// What its slots are called: `Binding`, `Register`, `Location`.
    pub slot_heading: &'static str,
    pub bindings: Vec<Binding>,
}

#[derive(Debug)]
pub struct Binding {
    pub slot: String,
    pub label: Label,
}

/// A struct under one packing rule.
#[derive(Debug)]
pub struct ByteMap {
    pub title: String,
    pub summary: String,
    pub at: Option<Span>,
    /// By offset.
    pub regions: Vec<Region>,
}

/// A field, or the padding between two.
#[derive(Debug)]
pub struct Region {
    pub offset: u64,
    /// `None` for an unsized array.
    pub size: Option<u64>,
    /// `None` for padding.
    pub label: Option<Label>,
    pub strips: Vec<Strip>,
}

/// What a region has in some neighbouring rows of the map, which are all alike.
#[derive(Debug, PartialEq, Eq)]
pub struct Strip {
    /// A character for each byte of a row: `#` for data, `.` for padding, and a space outside the region.
    pub bytes: String,
    /// How many rows it stands for, such as `x4`; `...` if more follow that are not drawn. Empty for one.
    pub repeat: String,
}

#[derive(Debug)]
pub struct Label {
    pub name: String,
    pub ty: String,
    pub remark: String,
    pub at: Option<Span>,
}

impl LayoutView {
    /// `file` is the one that the user asks about. If it has no entry point, its structs are shown even where no
    /// parameter holds them.
    pub fn new(db: &dyn Db, module: Module, file: File, program: &ProgramLayout, options: &Options) -> Self {
        let context = Context { db, module, env: Env::linked(module), dialect: module.dialect(db), options };
        let mut notes = Vec::new();
        let [tables, interfaces] = bindings::tables(context, program, &mut notes);
        let maps = byte_map::maps(context, program, file, &mut notes);
        if tables.is_empty() && maps.is_empty() {
            notes.push("There are no shader parameters.".to_owned());
        }
        Self { tables, maps, interfaces, notes }
    }

    /// Adds the view of another program, with `prefix` before its titles and notes.
    pub fn append(&mut self, prefix: &str, other: Self) {
        let prefixed = |text: &str| format!("{prefix}{text}");
        let retitled = |table: Table| Table { title: prefixed(&table.title), ..table };
        self.tables.extend(other.tables.into_iter().map(retitled));
        self.interfaces.extend(other.interfaces.into_iter().map(retitled));
        self.maps.extend(other.maps.into_iter().map(|map| ByteMap { title: prefixed(&map.title), ..map }));
        self.notes.extend(other.notes.iter().map(|note| prefixed(note)));
    }
}

#[derive(Clone, Copy)]
struct Context<'a> {
    db: &'a dyn Db,
    module: Module,
    env: Env,
    dialect: Dialect,
    options: &'a Options,
}

impl Context<'_> {
    fn spell(self, ty: Ty) -> String {
        ty.display_in(self.db, self.dialect).to_string()
    }

    /// Where the user's code declares `def`, if it does.
    fn place_of(self, def: Option<DefId>) -> Option<Span> {
        def.filter(|def| !def.is_library(self.db)).map(|def| Origin::name_of(def).span(self.db))
    }
}

/// `1 byte`, `2 bytes`.
fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
