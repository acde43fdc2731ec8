//! Constant expressions, and the declarations that need one or cannot have an initialiser at all.
//!
//! Constancy is a matter of form: a built-in function of constants is constant, whether or not its value is computed.

use diagnostics::codes;
use dialect::Qualifier;
use la_arena::ArenaMap;

use super::Validator;
use super::declared::{Declared, Role};
use super::types::{is_unsized, scalar_of};
use crate::Db;
use crate::def::{DefId, DefKind, Expr, ExprId, Modifiers, Origin, Part, Root, Site, UnaryOp};
use crate::infer::{Symbol, infer};

/// When a value becomes known. What has an error counts as constant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Constancy {
    #[default]
    Constant,
    /// When the pipeline is created.
    Specialized,
    Variable,
}

impl Constancy {
    /// Creating a pipeline computes no functions, no arithmetic on floats or conversions to and from them.
    fn computed_if(self, is_beyond_specialization: bool) -> Self {
        if self == Self::Specialized && is_beyond_specialization { Self::Variable } else { self }
    }
}

/// That of each expression in one part of a declaration.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Constancies(ArenaMap<ExprId, Constancy>);

impl Constancies {
    pub fn of(&self, expr: ExprId) -> Constancy {
        self.0.get(expr).copied().unwrap_or_default()
    }

    /// Of the expression that a node of the typed tree was made from.
    pub fn at(&self, origin: Origin) -> Constancy {
        if let Site::Expr(expr) | Site::Focus(expr) = origin.site { self.of(expr) } else { Constancy::Constant }
    }

    fn of_all(&self, exprs: impl IntoIterator<Item = ExprId>) -> Constancy {
        exprs.into_iter().map(|expr| self.of(expr)).max().unwrap_or_default()
    }
}

/// Operands and the initialisers of locals come before their uses in the arena, so one pass will do.
#[salsa::tracked]
fn constancies(db: &dyn Db, def: DefId, part: Part) -> Constancies {
    let (store, inference) = (def.store(db, part), infer(db, def, part));
    let scalar = |expr| inference.types.get(expr).and_then(|&ty| scalar_of(ty));
    let is_float = |expr| scalar(expr).is_some_and(|it| it.is_float());
    let is_number = |expr| scalar(expr).is_some_and(|it| it.is_float() || it.is_integer());
    let mut all = Constancies::default();
    for (id, expr) in store.exprs.iter() {
        let constancy = match *expr {
            _ if inference.denotes_type.contains(&id) => Constancy::Constant,
            Expr::Name(_) => match inference.symbols.get(id) {
                Some(Symbol::Decl(decl)) => of_declaration(db, decl.def),
                Some(&Symbol::Local { def: owner, part: own, id }) if (owner, own) == (def, part) => {
                    let local = &store.locals[id];
                    let value = local.init.filter(|_| local.decorations.modifiers.contains(Modifiers::CONST));
                    value.map_or(Constancy::Variable, |value| all.of(value))
                }
                Some(Symbol::Local { part: Part::Header, .. }) => Constancy::Variable,
                _ => Constancy::Constant,
            },
            Expr::Call { callee, .. } if let Expr::Member { base, .. } = store.exprs[callee] => {
                let is_run_time = inference.types.get(base).is_some_and(|&ty| is_unsized(ty));
                if is_run_time { Constancy::Variable } else { Constancy::Constant }
            }
            Expr::Call { callee, ref args } => {
                let converts = |&arg: &ExprId| {
                    all.of(arg) == Constancy::Specialized
                        && is_float(arg) != is_float(id)
                        && is_number(arg)
                        && is_number(id)
                };
                let is_function = !inference.denotes_type.contains(&callee);
                all.of_all(args.iter().copied().chain([callee])).computed_if(is_function || args.iter().any(converts))
            }
            Expr::Index { base, ref args } => all.of_all(args.iter().copied().chain([base])),
            Expr::InitList(ref items) => all.of_all(items.iter().copied()),
            Expr::Paren(inner) | Expr::Member { base: inner, .. } => all.of(inner),
            Expr::Unary { op: UnaryOp::Plus | UnaryOp::Negate | UnaryOp::Not | UnaryOp::Complement, operand } => {
                all.of(operand)
            }
            Expr::Binary { lhs, rhs, .. } => all.of_all([lhs, rhs]).computed_if(is_float(lhs) || is_float(rhs)),
            Expr::Conditional { condition, then, otherwise } => all.of_all([condition, then, otherwise]),
            Expr::Unary { .. } | Expr::Assign { .. } | Expr::Comma(..) | Expr::Tuple(_) => Constancy::Variable,
            _ => Constancy::Constant,
        };
        all.0.insert(id, constancy);
    }
    all
}

fn of_declaration(db: &dyn Db, def: DefId) -> Constancy {
    match def.kind(db) {
        DefKind::Variable if def.is_specialization_constant(db) => Constancy::Specialized,
        DefKind::Variable if def.modifiers(db).contains(Modifiers::CONST) => Constancy::Constant,
        DefKind::Function if def.is_library(db) && !def.item(db).params.is_empty() => Constancy::Constant,
        // Inline SPIR-V can make a function an instruction on constants.
        DefKind::Function if def.attributes(db).any(|it| it.name == "spirv_instruction") => Constancy::Constant,
        DefKind::Variable | DefKind::Property | DefKind::Function => Constancy::Variable,
        _ => Constancy::Constant,
    }
}

impl<'db> Validator<'db> {
    pub(super) fn constancy(&self, part: Part) -> &'db Constancies {
        constancies(self.db, self.def, part)
    }

    pub(super) fn initializer(&mut self, declared: &Declared) {
        let (name, at, body) = (declared.name, declared.at, self.def.body(self.db));
        let value = match (declared.role, at.site, body.root) {
            (Role::Global, _, Some(Root::Initializer(value))) => Some(value),
            (Role::Local, Site::Local(id), _) => body.store.locals[id].init,
            (Role::Global, ..) => None,
            _ => return,
        };
        let Some(value) = value else {
            if declared.is_stored(Qualifier::Const) && !body.has_syntax_errors && !declared.has_inline_spirv() {
                self.report(codes::INVALID_INITIALIZER, at, format!("the constant `{name}` needs a value"));
            }
            return;
        };

        let constancy = self.constancy(Part::Body).of(value);
        let is_variable = constancy == Constancy::Variable;
        match (declared.role, declared.storage) {
            (Role::Global, Some(Qualifier::Const)) if is_variable => {
                self.report(
                    codes::CONSTANT_REQUIRED,
                    at,
                    format!("the value of the constant `{name}` has to be constant"),
                );
            }
            (Role::Local, Some(Qualifier::Const)) if is_variable => {
                self.require(at, "420 GL_ARB_shading_language_420pack", "a `const` whose value is not constant");
            }
            (Role::Global, None) if is_variable => {
                let requirement = "110 GL_EXT_shader_non_constant_global_initializers";
                self.require(at, requirement, "a global whose first value is not constant");
            }
            (Role::Global, Some(Qualifier::Uniform)) if constancy != Constancy::Constant => {
                self.report(
                    codes::CONSTANT_REQUIRED,
                    at,
                    format!("the default of the uniform `{name}` has to be constant"),
                );
            }
            (Role::Global, Some(Qualifier::Uniform)) => self.require(at, "120", "a default for a uniform"),
            (Role::Global, Some(Qualifier::Shared)) if body.store.exprs[value] == Expr::InitList(Vec::new()) => {}
            (Role::Global, Some(storage)) if storage != Qualifier::Const => {
                let message = format!("a variable that is `{}` cannot have an initialiser", storage.word());
                self.report(codes::INVALID_INITIALIZER, at, message);
            }
            _ => {}
        }
    }
}
