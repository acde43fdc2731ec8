//! Calls: finding what runs, and passing arguments to it.

use hir::decl::Direction;
use hir::def::{DefKind, KnownAttribute};
use hir::ty::{DeclRef, Ty, TyKind};
use hir::typed::{self, Callee, ExprId, Root, StmtKind};
use hir::{Db, Instance};

use super::derivative::is_differentiable_requirement;
use super::header::passing;
use super::mutation::receiver_direction;
use super::{Frame, Header, Lowerer, Operand};
use crate::ir::{self, Error, Mode, Origin, Result, Value};
use crate::lower::Context;
use crate::lower::derivative::is_transparent;
use crate::lower::key::{Callable, FunctionKey};
use crate::lower::types::unsupported;

/// How deep the library's one-line functions are expanded into each other before one is called instead.
const MAX_EXPANSION_DEPTH: u32 = 12;

/// Gives a synthesised body the lifetime of the database.
#[salsa::tracked]
pub(super) fn resolve(db: &dyn Db, context: Context, decl: DeclRef) -> Instance {
    context.env(db).resolve(db, decl)
}

/// An argument that was passed as a temporary, and is owed that temporary's last value.
struct WriteBack {
    argument: Operand,
    temporary: Operand,
}

/// The expression of a body that is nothing else.
fn sole_expression(body: &typed::Body) -> Option<ExprId> {
    let mut stmt = match body.root? {
        Root::Value(expr) => return Some(expr),
        Root::Block(stmt) => stmt,
    };
    loop {
        match &body.stmts[stmt].kind {
            StmtKind::Block(stmts) if stmts.len() == 1 => stmt = stmts[0],
            StmtKind::Return(Some(expr)) | StmtKind::Expr(expr) => return Some(*expr),
            _ => return None,
        }
    }
}

impl<'db> Lowerer<'db> {
    pub(super) fn call_expression(
        &mut self,
        callee: &Callee,
        receiver: Option<ExprId>,
        args: &[ExprId],
    ) -> Result<Operand> {
        match callee {
            Callee::Function { decl, derivatives } if !derivatives.is_empty() => {
                self.call_derivative(*decl, derivatives, receiver, args)
            }
            Callee::Function { decl, .. } => {
                let signature = decl.def.signature(self.db);
                let decl = self.concrete_decl(*decl);
                let receiver = match (receiver, receiver_direction(self.db, decl.def)) {
                    (Some(receiver), Some(direction)) => Some(self.argument(receiver, direction)?),
                    (Some(receiver), None) => Some(self.static_receiver(receiver, decl)?),
                    (None, _) => None,
                };
                let args =
                    args.iter().zip(&signature.params).map(|(&arg, param)| self.argument(arg, passing(self.db, param)));
                let args = args.collect::<Result<_>>()?;
                if is_differentiable_requirement(self.db, decl) {
                    return self.call_requirement(decl, receiver, args);
                }
                self.call(decl, receiver, args)
            }
            Callee::Value(function) => {
                let function = self.precise_value(*function)?;
                let header = match function.ty.kind() {
                    TyKind::FunctionItem(decl) => Header::declared(&self.types, decl),
                    _ => Header::lambda(&self.types, function.ty),
                };
                let directions = header.params.iter().skip(header.has_receiver.into()).map(|param| param.direction);
                let args = args.iter().zip(directions.chain(std::iter::repeat(Direction::In)));
                let args = args.map(|(&arg, direction)| self.argument(arg, direction)).collect::<Result<_>>()?;
                self.call_value(function, args)
            }
        }
    }

    pub(super) fn argument(&mut self, expr: ExprId, direction: Direction) -> Result<Operand> {
        if direction == Direction::In { self.precise_value(expr) } else { self.operand(expr) }
    }

    /// The value through which a static member is named. It may select a member of an associated type.
    fn static_receiver(&mut self, expr: ExprId, callee: DeclRef) -> Result<Operand> {
        let ty = self.type_of(expr);
        if self.types.is_dynamic(ty) && !callee.args.contains(&ty) {
            return Ok(Operand::value(ty, self.value(expr)?));
        }
        self.operand(expr)
    }

    /// `in` arguments have been read already. A static callee ignores the receiver.
    pub fn call(&mut self, decl: DeclRef, receiver: Option<Operand>, args: Vec<Operand>) -> Result<Operand> {
        let db = self.db;
        let decl = with_known_lengths(db, decl, receiver.as_ref(), &args);
        let is_primitive = decl.def.has_attribute(db, KnownAttribute::Primitive);
        if !is_primitive && let Some(opening) = self.opening(decl) {
            return self.call_opening(decl, opening, receiver, args);
        }
        if decl.def.kind(db) == DefKind::Variable {
            return self.global(decl);
        }
        let instance = resolve(db, self.types.context, decl);
        let (called, decl) = (decl.def, if let Instance::Decl(found) = instance { *found } else { decl });
        if decl.def.may_change_receiver(db) && receiver_direction(db, decl.def) != receiver_direction(db, called) {
            let name = decl.def.qualified_name(db);
            return Err(unsupported(format!(
                "'{name}' changes its fields, so the requirement that it meets needs '[mutating]'"
            )));
        }
        let header = Header::declared(&self.types, decl);
        let mut operands: Vec<Operand> = receiver.filter(|_| header.has_receiver).into_iter().chain(args).collect();
        let expandable = match instance {
            _ if decl.def.has_attribute(db, KnownAttribute::Primitive) => {
                return self.primitive(decl, &header, &operands);
            }
            Instance::Decl(_) if is_transparent(db, decl.def) => Some((hir::typed_body(db, decl), decl.args)),
            Instance::Decl(_) => None,
            Instance::Synthesized { body, args } => Some((&**body, *args)),
            Instance::Lambda(_) if header.has_receiver => {
                let function = operands.remove(0);
                let args = self.spread(operands)?;
                return self.call_value(function, args);
            }
            Instance::DifferentialZero(primal) => return self.synthesized_dzero(decl, *primal, header.result),
            Instance::DifferentialAdd(primal) if operands.len() == 2 => {
                return self.synthesized_dadd(decl, *primal, &operands[0], &operands[1]);
            }
            _ => return Err(self.unresolved(decl)),
        };
        let header = header.refined(&self.types, &operands);
        match expandable {
            Some((body, args)) if self.can_expand(decl, &header, body) => {
                self.expand_call(Frame::new(db, body, args), &header, &operands)
            }
            _ => self.invoke(Callable::Declared { decl, params: header.param_types() }, &header, &operands),
        }
    }

    pub(super) fn unresolved(&self, decl: DeclRef) -> Error {
        let name = decl.def.qualified_name(self.db);
        if decl.def.is_library(self.db) {
            return unsupported(format!("'{name}' can be checked but not compiled"));
        }
        Error::unresolved(Origin::NONE, &name)
    }

    /// Most of the library forwards to a primitive. Expanding that here keeps constants constant and saves a pass work.
    fn can_expand(&self, decl: DeclRef, header: &Header, body: &typed::Body) -> bool {
        self.frame.depth < MAX_EXPANSION_DEPTH
            && header.throws.is_none()
            && !decl.def.has_attribute(self.db, KnownAttribute::NoInline)
            && sole_expression(body).is_some()
            && (decl.def.kind(self.db) != DefKind::Constructor || returns_value(body))
    }

    fn expand_call(&mut self, mut frame: Frame<'db>, header: &Header, operands: &[Operand]) -> Result<Operand> {
        let mut passed = Vec::with_capacity(operands.len());
        for (param, operand) in header.params.iter().zip(operands) {
            passed.push(match param.direction {
                _ if operand.ty != param.ty && !param.direction.writes() => {
                    Operand::value(param.ty, self.coerce(operand, param.ty)?)
                }
                Direction::In => self.snapshot(operand.clone())?,
                _ => operand.clone(),
            });
        }
        frame.this = header.has_receiver.then(|| passed.remove(0));
        let result = self.expand_body(frame, &passed)?;
        match result {
            _ if header.result.is_void() => Ok(Operand::value(header.result, self.nothing())),
            result if header.returns_place || result.is_plain() => Ok(result),
            result => self.snapshot(result),
        }
    }

    /// Lowers a body that is one expression into the current function.
    pub(super) fn expand_body(&mut self, frame: Frame<'db>, args: &[Operand]) -> Result<Operand> {
        let body = frame.body;
        let expr =
            sole_expression(body).ok_or_else(|| Error::internal(Origin::NONE, "a value lacks its expression"))?;
        self.in_frame(frame, |this| {
            for (&param, arg) in body.params.iter().zip(args) {
                match Direction::of(body.locals[param].modifiers) {
                    Direction::In if arg.is_value() => this.bind(param, arg.clone())?,
                    _ => drop(this.frame.locals.insert(param, arg.clone())),
                }
            }
            this.operand(expr)
        })
    }

    fn call_value(&mut self, function: Operand, args: Vec<Operand>) -> Result<Operand> {
        match function.ty.kind() {
            TyKind::FunctionItem(decl) => {
                let args = self.regrouped(args, &Header::declared(&self.types, decl))?;
                self.call(decl, None, args)
            }
            TyKind::Lambda { .. } => {
                let header = Header::lambda(&self.types, function.ty);
                let (callable, args) = (Callable::Lambda(function.ty), self.regrouped(args, &header)?);
                self.invoke(callable, &header, &std::iter::once(function).chain(args).collect::<Vec<_>>())
            }
            TyKind::Function { result, .. } => {
                let union = self.read(&function)?;
                let value = self.for_member(union, function.ty, result, |this, member| {
                    let function = Operand::value(member.ty, this.unpack(union, member.ty)?);
                    let value = this.call_value(function, args.clone())?;
                    this.coerce(&value, result)
                });
                Ok(Operand::value(result, value?))
            }
            _ => Err(unsupported(format!("a '{}' cannot be called", function.ty.display(self.db)))),
        }
    }

    pub fn invoke(&mut self, callable: Callable, header: &Header, operands: &[Operand]) -> Result<Operand> {
        let callee = FunctionKey::new(self.db, self.types.context, callable).id();
        let result = header.lower_result(&mut self.types)?;
        let returned = self.pass(header, operands, |this, args| Ok(this.builder.call(callee, args, result)))?;
        Ok(match header.throws {
            Some(error) => Operand::value(header.result, self.check_outcome(returned, error)?),
            None if header.returns_place => Operand::memory(header.result, self.builder.deref(returned)),
            None => Operand::value(header.result, returned),
        })
    }

    /// Gives `call` a value or place for each parameter, and afterwards writes back what went through temporaries.
    pub(super) fn pass(
        &mut self,
        header: &Header,
        operands: &[Operand],
        call: impl FnOnce(&mut Self, &[Value]) -> Result<Value>,
    ) -> Result<Value> {
        if operands.len() != header.params.len() {
            return Err(Error::internal(Origin::NONE, "a call has the wrong number of arguments"));
        }
        let (mut args, mut owed) = (Vec::with_capacity(operands.len()), Vec::new());
        for ((param, lowered), operand) in header.params.iter().zip(header.lower_params(&mut self.types)?).zip(operands)
        {
            args.push(self.pass_one(operand, param.ty, &lowered, &mut owed)?);
        }
        let result = call(self, &args)?;
        for WriteBack { argument, temporary } in owed {
            self.assign(&argument, &temporary)?;
        }
        Ok(result)
    }

    fn pass_one(
        &mut self,
        operand: &Operand,
        ty: Ty,
        param: &ir::Parameter,
        owed: &mut Vec<WriteBack>,
    ) -> Result<Value> {
        if param.mode == Mode::In {
            return self.coerce(operand, ty);
        }
        let is_same = operand.ty == ty || self.types.lower(operand.ty)? == param.ty;
        if is_same && let Some(place) = self.address(operand, matches!(param.mode, Mode::Ref | Mode::ConstRef))? {
            return Ok(place);
        }
        let temporary = self.builder.emit(ir::Op::Local, &[], param.ty.place());
        let copy = Operand::memory(ty, temporary);
        if param.mode != Mode::Out {
            self.assign(&copy, operand)?;
        }
        if param.mode != Mode::ConstRef && !operand.is_value() {
            owed.push(WriteBack { argument: operand.clone(), temporary: copy });
        }
        Ok(temporary)
    }
}

fn returns_value(body: &typed::Body) -> bool {
    body.stmts.values().any(|stmt| matches!(stmt.kind, StmtKind::Return(Some(_))))
}

/// Puts the length of the array that is passed where the generic arguments have none: for an unsized array type, and
/// for the -1 that is the length in a member of an unsized array.
fn with_known_lengths(db: &dyn Db, decl: DeclRef, receiver: Option<&Operand>, args: &[Operand]) -> DeclRef {
    let received = receiver.and_then(|it| if let TyKind::Array { count, .. } = it.ty.kind() { count } else { None });
    decl.map(&mut |arg| match arg.kind() {
        TyKind::Int(-1) => received.unwrap_or(arg),
        TyKind::Array { count: None, .. } => {
            let mut passed = decl.def.signature(db).params.iter().zip(args);
            passed.find(|(param, _)| param.ty.substitute(decl.args) == arg).map_or(arg, |(_, operand)| operand.ty)
        }
        _ => arg,
    })
}
