//! Bodies: a function's block with its parameters, or an initialiser.
//!
//! The body of a struct is the initialiser of its base: a call of the constructor that takes no arguments.

use crate::Name;
use crate::decl::{Direction, Receiver};
use crate::def::{self, DefKind, ExprId, KnownAttribute, Modifiers, Origin, Part, Site, StmtId};
use crate::infer::convert::coerce::Operand;
use crate::infer::state::BindingKind;
use crate::infer::{InferenceContext, Symbol, Typed};
use crate::ty::{Ty, TyKind};
use crate::typed::{self, ExprKind, Root, StmtKind};

impl InferenceContext<'_> {
    pub(crate) fn infer_body(&mut self) -> Option<Root> {
        let (db, def) = (self.db, self.def);
        match def.body(db).root {
            Some(def::Root::Block(block)) => Some(Root::Block(self.function_body(block))),
            Some(def::Root::Initializer(value)) => Some(Root::Value(self.initial_value(value))),
            None if let Some(outer) = def.outer_initializer(db) => {
                let value = self.body.add(ExprKind::Global(outer.identity(db)), outer.ty(db), Origin::name_of(def));
                Some(Root::Value(self.coerce_value(value, def.ty(db))))
            }
            None if def.kind(db) == DefKind::Variable
                && (def.is_field(db) || def.modifiers(db).contains(Modifiers::STATIC))
                && !def.is_constant(db) =>
            {
                self.implicit_initializer(self.env.normalize(db, def.ty(db)), Origin::name_of(def)).map(Root::Value)
            }
            None if def.kind(db) == DefKind::Struct => {
                let base = self.env.base_struct(db, def.ty(db)).filter(|_| !def.item(db).bases.is_empty());
                base.and_then(|base| self.call_default_constructor(base, Origin::name_of(def))).map(Root::Value)
            }
            None => None,
        }
    }

    /// Opens the function's frame, and returns its result type.
    pub(crate) fn open_function(&mut self) -> Ty {
        let (db, def) = (self.db, self.def);
        let signature = self.env.signature(db, def.identity(db));
        self.receiver = match def.kind(db) {
            DefKind::Constructor => Some(Receiver { ty: signature.result, direction: Direction::InOut }),
            _ => signature.receiver,
        };
        let owners = def.parent(db).filter(|_| def.kind(db).is_accessor()).into_iter().chain([def]);
        let mut declared = owners.flat_map(|owner| owner.item(db).params.iter().map(move |&id| (owner, id)));
        for param in &signature.params {
            let (origin, symbol) = match declared.next() {
                Some((def, id)) => {
                    (Origin::in_header(def, Site::Local(id)), Symbol::Local { def, part: Part::Header, id })
                }
                None => (Origin::name_of(def), Symbol::Builtin),
            };
            let local = self.body.add_local(param.name, param.ty, param.modifiers, origin);
            self.body.add_param(local);
            self.scopes.declare(param.name, BindingKind::Local(local, symbol));
        }
        self.frames.push_function(signature.result, signature.throws);
        signature.result
    }

    fn function_body(&mut self, block: StmtId) -> typed::StmtId {
        let (db, result) = (self.db, self.open_function());
        let is_built_in_place = matches!(result.kind(), TyKind::Struct(decl) if decl.def.has_attribute(db, KnownAttribute::NonCopyableType));
        let name = is_built_in_place.then(|| Name::new("__return_val"));
        match name.filter(|&name| self.store.exprs.values().any(|expr| *expr == def::Expr::Name(name))) {
            Some(name) => self.with_named_result(name, result, block),
            None => self.stmt(block),
        }
    }

    /// A body that builds its result in a variable, which is returned at the end.
    fn with_named_result(&mut self, name: Name, ty: Ty, block: StmtId) -> typed::StmtId {
        let at = Origin::name_of(self.def);
        let local = self.body.add_local(name, ty, Modifiers::empty(), at);
        self.scopes.declare(name, BindingKind::Local(local, Symbol::Builtin));
        let (init, result) = (self.body.add(ExprKind::Default, ty, at), self.body.read_local(local, at));
        let stmts = vec![
            self.body.add_stmt(StmtKind::Local { local, init: Some(init) }, at),
            self.stmt(block),
            self.body.add_stmt(StmtKind::Return(Some(result)), at),
        ];
        self.body.add_stmt(StmtKind::Block(stmts), at)
    }

    fn initial_value(&mut self, value: ExprId) -> Typed {
        let (db, def) = (self.db, self.def);
        if def.is_field(db) {
            let this = def.container(db).map(|container| container.this_type(db));
            self.receiver = this.map(|ty| Receiver { ty, direction: Direction::In });
        }
        let ty = match def.parent(db).filter(|_| def.kind(db) == DefKind::EnumCase) {
            Some(parent) => Some(parent.underlying_type(db)),
            None => def.written_type(db).map(|ty| self.env.normalize(db, ty)),
        };
        let value = self.initializer_for(ty, value);
        if def.kind(db) == DefKind::EnumCase {
            self.compile_time_integer(value);
        }
        value
    }

    /// The value for a variable of type `ty`, whose type it completes where that is missing or lacks a length.
    pub(super) fn initializer_for(&mut self, ty: Option<Ty>, value: ExprId) -> Typed {
        let Some(ty) = ty.map(Ty::unordered) else { return self.value(value) };
        match (self.operand(value), ty.kind()) {
            (Operand::List(items, at), TyKind::Array { .. }) => self.initialize(ty, items, at),
            (Operand::Value(value), TyKind::Array { element, count: None })
                if let TyKind::Array { element: found, .. } = self.body.type_of(value).kind()
                    && found == element =>
            {
                value
            }
            (operand, _) => {
                let value = self.coerce(operand, ty);
                if self.body.type_of(value) == ty { value } else { self.body.wrap(value, ExprKind::Error, ty) }
            }
        }
    }
}
