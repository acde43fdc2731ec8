//! Type inference: turns a header or a body into its typed tree, with diagnostics and tables for the editor.
//!
//! An error is reported once, at its cause, and yields the error type, which every other rule accepts in silence.
//!
//! | Caller | Enters through |
//! |---|---|
//! | validation and the editor | [`infer`] |
//! | code generation | [`typed_body`] and [`default_argument`] |
//! | the layer below, which needs the types and constants in headers | `bridge` |
//!
//! The rules are methods of one `InferenceContext`, whose state is in `state`:
//!
//! | Folder | Checks |
//! |---|---|
//! | `header` | everything in a declaration outside its body, and its conformances |
//! | `stmt`, `expr` | statements and expressions |
//! | `name` | what a name or member means |
//! | `call` | calls, operators and subscripts |
//! | `construct` | casts, constructors and initialiser lists |
//! | `template` | uses of templates and of their parameters |
//!
//! Two engines decide without building or reporting anything: `overload` picks a candidate, and `convert` finds a
//! conversion sequence, which `convert::coerce` then applies.

pub(crate) mod bridge;
mod call;
mod construct;
mod context;
mod convert;
mod expr;
mod header;
mod name;
mod overload;
mod result;
mod state;
mod stmt;
mod synthesis;
mod template;

use context::{InferenceContext, InferenceMode};
use diagnostics::codes;
pub use header::related::header_function;
pub use result::{CallInfo, InferenceResult, Symbol};

use crate::Db;
use crate::def::{AttributeId, DefId, Origin, Part};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::ty::DeclRef;
use crate::typed::{self, ExprKind, Root};

/// An expression of the typed tree, whereas an `ExprId` is one as written.
type Typed = typed::ExprId;

#[salsa::tracked(cycle_result = circular, lru = 0)]
pub fn infer(db: &dyn Db, def: DefId, part: Part) -> InferenceResult {
    let mut ctx = InferenceContext::new(db, def, part, Env::of(db, def), InferenceMode::Check);
    let root = match part {
        Part::Header => {
            ctx.infer_header();
            None
        }
        Part::Body => ctx.infer_body(),
    };

    let mut result = ctx.finish(root);
    if def.is_in_template(db) {
        defer_errors(&mut result);
    }
    result.shrink_to_fit();
    result
}

/// What fails in a template may be valid for the arguments that it gets. Its instances have the diagnostics.
fn defer_errors(result: &mut InferenceResult) {
    result.diagnostics.clear();
    for expr in result.body.exprs.values_mut().filter(|expr| expr.kind == ExprKind::Error) {
        expr.kind = ExprKind::Unsupported("a template cannot be compiled without its arguments");
    }
}

/// The code that runs for `instance`: a function's block or a variable's initialiser.
///
/// The caller substitutes the instance's arguments into the types. Generic code is checked once, so all instances share
/// one body. An instance of a template is a declaration of its own, with its own body and no arguments.
pub fn typed_body(db: &dyn Db, instance: DeclRef) -> &typed::Body {
    &infer(db, instance.def, Part::Body).body
}

/// The default value of the `index`th parameter of `instance`, on the same terms as [`typed_body`].
pub fn default_argument(db: &dyn Db, instance: DeclRef, index: u32) -> &typed::Body {
    &infer_default_argument(db, instance.def, index).body
}

#[salsa::tracked(cycle_result = |_, _, _, _| InferenceResult::default())]
pub(crate) fn infer_default_argument(db: &dyn Db, def: DefId, index: u32) -> InferenceResult {
    let mut ctx = InferenceContext::new(db, def, Part::Header, Env::of(db, def), InferenceMode::Check);
    let item = def.item(db);
    let written = item.params.get(index as usize).and_then(|&param| item.store.locals[param].init);
    let param = def.signature(db).params.get(index as usize);

    let value = written.zip(param).map(|(written, param)| ctx.value_as(written, ctx.env.normalize(db, param.ty)));
    ctx.finish(value.map(Root::Value))
}

/// The `attribute_syntax` or struct that declares an attribute in the header of `def`.
pub fn attribute_declaration(db: &dyn Db, def: DefId, attribute: AttributeId) -> Option<DefId> {
    infer(db, def, Part::Header).attributes.get(attribute).copied()
}

pub(crate) fn keep_inferences(db: &mut dyn Db, count: usize) {
    infer::set_lru_capacity(db, count);
}

fn circular(db: &dyn Db, _: salsa::Id, def: DefId, _: Part) -> InferenceResult {
    InferenceResult { diagnostics: vec![circular_definition(db, def)], ..InferenceResult::default() }
}

fn circular_definition(db: &dyn Db, def: DefId) -> DefDiagnostic {
    DefDiagnostic::new(
        codes::CIRCULAR_DEFINITION,
        Origin::name_of(def),
        format!("`{}` is defined in terms of itself", def.name(db)),
    )
}
