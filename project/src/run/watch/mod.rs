//! A debugger's expressions: watches, hovers and the conditions of breakpoints.
//!
//! The project's own parser reads them, with the macros of the place that they are for. They change nothing, and what
//! they cannot compute is refused: assignments, and calls of anything but the library's arithmetic.

mod call;
mod expression;
mod name;

use hir::Db;
use hir::def::{DefId, Origin};
use interpreter::{Frame, Paused, Variable};
use rustc_hash::FxHashSet;
use syntax::SyntaxKind;
use syntax::ast::{self, AstNode};

/// An error is a message for the user.
type Result<T> = std::result::Result<T, String>;

pub struct Watch(ast::Expr);

/// What an expression can see.
pub struct Surroundings<'a> {
    db: &'a dyn Db,
    paused: &'a Paused<'a>,
    locals: Vec<Variable>,
    /// Its parameters are then not the shader's.
    has_caller: bool,
    /// Its module has the constants, and its dialect decides what operators mean.
    function: DefId,
}

impl Watch {
    pub fn parse(db: &dyn Db, text: &str, place: Origin) -> Result<Self> {
        let source = format!("{}void __watch() {{ return ({text}\n); }}", definitions(db, text, place));
        let parse = syntax::parse_as(&source, place.def.dialect(db));
        if let Some(error) = parse.errors().iter().find(|error| error.is_error()) {
            return Err(error.message.clone());
        }
        // Brackets in the text can close the ones around it.
        let mut statements = parse.syntax().descendants().filter_map(ast::Stmt::cast).skip(1);
        let only = statements.next().filter(|_| statements.next().is_none()).and_then(|it| it.exprs().next());
        only.filter(|it| it.kind() == SyntaxKind::ParenExpr).map(Self).ok_or_else(|| "this is not an expression".into())
    }
}

/// A `#define` for each macro that `text` names, however indirectly.
fn definitions(db: &dyn Db, text: &str, place: Origin) -> String {
    let macros: Vec<_> = place.def.inclusion(db).macros_at(db, place.span(db).range.start()).collect();
    let (mut lines, mut pending, mut seen) = (String::new(), vec![text.to_owned()], FxHashSet::default());
    while let Some(text) = pending.pop() {
        let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        for named in words.filter_map(|word| macros.iter().find(|it| it.name == word)) {
            let is_built_in = named.definition.is_none() && named.name.starts_with("__");
            if !is_built_in && seen.insert(&named.name) {
                lines += &format!("#define {} {}\n", named.signature(), named.replacement());
                pending.push(named.replacement());
            }
        }
    }
    lines
}

impl<'a> Surroundings<'a> {
    /// Without a frame there are no locals.
    pub fn new(db: &'a dyn Db, paused: &'a Paused<'a>, frame: Option<&Frame>, function: DefId) -> Self {
        let locals = frame.map(|frame| paused.locals(frame)).unwrap_or_default();
        Self { db, paused, locals, has_caller: frame.is_some_and(Frame::has_caller), function }
    }

    pub fn evaluate(&self, watch: &Watch) -> Result<Variable> {
        self.value(&watch.0)
    }

    pub fn holds(&self, condition: &Watch) -> Result<bool> {
        self.truth(&condition.0)
    }

    fn dialect(&self) -> dialect::Dialect {
        self.function.dialect(self.db)
    }
}
