//! Calls that depend on the type inside a dynamic value: of a requirement, or of a generic that is given one.

use hir::decl::Direction;
use hir::ty::{DeclRef, Ty, TyKind};

use super::Member;
use crate::ir::{Result, Value};
use crate::lower::body::{Header, Lowerer, Operand};
use crate::lower::key::Callable;
use crate::lower::types::unsupported;

/// Which generic argument of a call is replaced by the type inside which operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::lower) struct Opening {
    argument: usize,
    /// Counts the receiver. `None` for a static member, whose receiver is passed for the sake of its tag.
    operand: Option<usize>,
}

impl Opening {
    pub fn has_extra_receiver(self) -> bool {
        self.operand.is_none()
    }
}

/// Whether `param` occurs in `ty` other than as the type that an associated type belongs to.
fn holds(ty: Ty, param: Ty) -> bool {
    let mut found = ty == param;
    if !matches!(ty.kind(), TyKind::Associated(_)) {
        ty.kind().for_each_child(|child| found |= holds(child, param));
    }
    found
}

impl Lowerer<'_> {
    fn is_this(&self, decl: DeclRef, argument: usize) -> bool {
        decl.def.generics(self.db).params.get(argument).is_some_and(|param| param.declaration(self.db).is_none())
    }

    /// A `This` is always opened. Another argument is if it is constrained and exactly one operand has its type:
    /// two might hold different types, so that the function has to work on the unions themselves.
    pub fn opening(&self, decl: DeclRef) -> Option<Opening> {
        let db = self.db;
        let mut dynamic = (0..decl.args.len()).filter(|&argument| self.types.is_dynamic(decl.args[argument]));
        dynamic.find_map(|argument| {
            let signature = decl.def.signature(db);
            if self.is_this(decl, argument) {
                return Some(Opening { argument, operand: signature.receiver.map(|_| 0) });
            }
            let param = *decl.def.generics(db).identity.get(argument)?;
            let receiver = signature.receiver.map(|receiver| (receiver.ty, receiver.direction));
            let operands = receiver.into_iter().chain(signature.params.iter().map(|it| (it.ty, it.direction)));
            let mut users = operands.enumerate().filter(|&(_, (ty, _))| holds(ty, param));
            let (operand, (ty, direction)) = users.next()?;
            let mut predicates = decl.def.ancestors(db).flat_map(|scope| scope.predicates(db));
            let is_constrained = predicates.any(|it| !it.is_optional && it.bound_on(param).is_some());
            (ty == param && direction != Direction::Out && users.next().is_none() && is_constrained)
                .then_some(Opening { argument, operand: Some(operand) })
        })
    }

    pub fn call_opening(
        &mut self,
        decl: DeclRef,
        opening: Opening,
        receiver: Option<Operand>,
        args: Vec<Operand>,
    ) -> Result<Operand> {
        let dynamic = decl.args[opening.argument];
        let header = Header::declared(&self.types, decl);
        let receiver = receiver.filter(|_| header.has_receiver || opening.has_extra_receiver());
        if opening.has_extra_receiver() && receiver.is_none() {
            let (name, ty) = (decl.def.name(self.db), dynamic.display(self.db));
            return Err(unsupported(format!("'{name}' is used here without a value that tells which '{ty}' is meant")));
        }
        let selector = receiver.iter().chain(&args).nth(opening.operand.unwrap_or(0)).map_or(dynamic, |it| it.ty);
        if !self.types.is_dynamic(selector) {
            if self.types.root(dynamic) == Some(dynamic) {
                // The values of associated types that come out of the call need a tag.
                self.note_conformer(dynamic, selector, header.result);
            }
            return self.call(with_argument(decl, opening.argument, selector), receiver, args);
        }
        if header.returns_place {
            return Err(unsupported("a 'ref' accessor cannot be called on a value of interface type"));
        }
        // An operand may be a more precise union than the one declared.
        let decl = if opening.has_extra_receiver() { decl } else { with_argument(decl, opening.argument, selector) };
        let operands: Vec<Operand> = receiver.into_iter().chain(args).collect();
        let header = Header::dispatching(&self.types, decl, opening, selector).refined(&self.types, &operands);
        self.invoke(Callable::Dispatch { decl, params: header.param_types(), opening }, &header, &operands)
    }

    fn note_conformer(&mut self, root: Ty, conformer: Ty, result: Ty) {
        if result.contains(&mut |part| part != root && self.types.root(part) == Some(root)) {
            self.types.add_member(root, conformer);
        }
    }

    /// The body of a [`Callable::Dispatch`].
    pub fn dispatch(&mut self, decl: DeclRef, opening: Opening, header: &Header, params: &[Operand]) -> Result<Value> {
        let at = opening.operand.unwrap_or(0);
        let is_changed = header.params[at].direction.writes();
        self.with_content(&params[at], header.result, is_changed, |this, member, content| {
            let mut operands = params.to_vec();
            operands[at] = content;
            let receiver = header.has_receiver.then(|| operands.remove(0));
            let result = this.call(this.opened_call(decl, opening, member), receiver, operands)?;
            this.coerce(&result, header.result)
        })
    }

    /// Runs `case` on what a dynamic operand holds, and puts that back if it `is_changed`. Each case gives a `result`.
    pub fn with_content(
        &mut self,
        dynamic: &Operand,
        result: Ty,
        is_changed: bool,
        mut case: impl FnMut(&mut Self, Member, Operand) -> Result<Value>,
    ) -> Result<Value> {
        let union = self.read(dynamic)?;
        self.for_member(union, dynamic.ty, result, |this, member| {
            let content = this.unpack(union, member.ty)?;
            if !is_changed {
                return case(this, member, Operand::value(member.ty, content));
            }
            let content = Operand::memory(member.ty, this.builder.temporary(content));
            let result = case(this, member, content.clone())?;
            this.assign(dynamic, &content)?;
            Ok(result)
        })
    }

    /// Runs `case` for the static member that `decl` is in the type inside `selector`. Each case gives a `result`.
    pub fn with_static_member(
        &mut self,
        (decl, opening): (DeclRef, Opening),
        selector: &Operand,
        result: Ty,
        mut case: impl FnMut(&mut Self, DeclRef) -> Result<Value>,
    ) -> Result<Value> {
        if !self.types.is_dynamic(selector.ty) {
            return case(self, with_argument(decl, opening.argument, selector.ty));
        }
        self.with_content(selector, result, false, |this, member, _| {
            case(this, this.opened_call(decl, opening, member))
        })
    }

    fn opened_call(&self, decl: DeclRef, opening: Opening, member: Member) -> DeclRef {
        match self.types.root(decl.args[opening.argument]) {
            Some(root) if self.is_this(decl, opening.argument) => {
                self.types.opened_at(decl, opening.argument, root, member.conformer)
            }
            _ => with_argument(decl, opening.argument, member.ty),
        }
    }
}

fn with_argument(decl: DeclRef, argument: usize, ty: Ty) -> DeclRef {
    let args = decl.args.iter().enumerate().map(|(at, &arg)| if at == argument { ty } else { arg });
    DeclRef { def: decl.def, args: args.collect() }
}
