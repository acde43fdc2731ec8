//! Locals, and uses of globals.

use hir::def::Modifiers;
use hir::ty::{DeclRef, Operation, Ty, TyKind};
use hir::typed::{ExprId, LocalId};
use hir::{Db, Instance, Name};

use super::call::resolve;
use super::function::lower_function;
use super::{Frame, Lowerer, Operand};
use crate::ir::{Block, Constant, Error, Major, MemoryLayout, Op, Origin, Result, Value};
use crate::lower::Context;
use crate::lower::global::{Class, VariableType, classify, variable_type};
use crate::lower::key::{Callable, FunctionKey, Lifetime, Variable};
use crate::lower::types::unsupported;

/// The value of a `static const` whose initialiser folds.
#[salsa::tracked(cycle_result = |_, _, _, _| None)]
pub(in crate::lower) fn folded_value(db: &dyn Db, context: Context, decl: DeclRef) -> Option<Constant> {
    let key = FunctionKey::new(db, context, Callable::Initializer(Variable::Declared(decl)));
    let lowered = hir::with_stack(|| lower_function(db, key, None));
    let function = lowered.errors.is_empty().then_some(&lowered.function)?;
    let [only] = function.body[..] else { return None };
    function.constant(*function[only].args.first()?).cloned()
}

impl Lowerer<'_> {
    pub(super) fn local(&mut self, local: LocalId) -> Result<Operand> {
        let operand = match (self.frame.locals.get(local), self.lasting(local)) {
            (Some(operand), _) => operand.clone(),
            (None, Some(variable)) => self.variable(variable)?,
            // Its declaration was in code that cannot be reached.
            (None, None) => self.allocate(local)?,
        };
        Ok(operand.declared(self.frame.body.locals[local].modifiers))
    }

    fn local_type(&self, local: LocalId) -> Ty {
        self.concrete(self.frame.body.locals[local].ty)
    }

    /// The global behind a `static` or `groupshared` local.
    fn lasting(&self, local: LocalId) -> Option<Variable> {
        let declared = &self.frame.body.locals[local];
        let lifetime = match declared.modifiers {
            modifiers if modifiers.contains(Modifiers::GROUPSHARED) => Lifetime::Group,
            modifiers if modifiers.contains(Modifiers::STATIC) && !modifiers.contains(Modifiers::CONST) => {
                Lifetime::Thread
            }
            _ => return None,
        };
        let (owner, ty) = (self.frame.owner?, self.local_type(local));
        Some(Variable::Local { owner, origin: declared.origin, name: declared.name, ty, lifetime })
    }

    /// Gives a local memory of its own.
    pub(super) fn allocate(&mut self, local: LocalId) -> Result<Operand> {
        self.allocate_as(local, self.local_type(local))
    }

    fn allocate_as(&mut self, local: LocalId, ty: Ty) -> Result<Operand> {
        let lowered = self.types.lower(ty)?;
        let operand = if lowered.is_void() {
            Operand::value(ty, self.nothing())
        } else {
            let place = self.builder.emit(Op::Local, &[], lowered.place());
            self.name_after(place, local);
            Operand::memory(ty, place)
        };
        self.frame.locals.insert(local, operand.clone());
        Ok(operand)
    }

    /// Gives a local its memory ahead of its declaration.
    pub(super) fn hoist(&mut self, local: LocalId) -> Result<()> {
        if self.lasting(local).is_none() {
            self.allocate(local)?;
            self.frame.hoisted.push(local);
        }
        Ok(())
    }

    fn name_after(&mut self, value: Value, local: LocalId) {
        let name = self.frame.body.locals[local].name;
        if !name.is_missing() && self.frame.owner.is_some() {
            self.builder.name(value, name.as_str());
            self.mark_local(local, value);
        }
    }

    pub(super) fn declare(&mut self, local: LocalId, init: Option<ExprId>) -> Result<()> {
        if let Some(variable) = self.lasting(local) {
            return init.map_or(Ok(()), |init| self.initialize_once(variable, init));
        }
        let value = init.map(|init| self.precise_value(init)).transpose()?;
        match (value, self.frame.hoisted.contains(&local)) {
            (Some(value), true) => {
                let place = self.local(local)?;
                self.assign(&place, &value)
            }
            (Some(value), false) => self.bind(local, value),
            (None, true) => Ok(()),
            (None, false) => self.allocate(local).map(drop),
        }
    }

    /// Gives a local its first value. One that never changes is just that value, with its precise type.
    pub(super) fn bind(&mut self, local: LocalId, mut value: Operand) -> Result<()> {
        let modifiers = self.frame.body.locals[local].modifiers;
        if self.frame.mutations.contains(local) {
            let declared = self.local_type(local);
            let is_unsized = matches!(declared.kind(), TyKind::Array { count: None, .. });
            let place = self.allocate_as(local, if is_unsized { value.ty } else { declared })?;
            return self.assign(&place.declared(modifiers), &value);
        }
        if value.is_value() {
            let first = self.read(&value)?;
            let first = self.qualified(first, modifiers);
            self.name_after(first, local);
            value = Operand::value(value.ty, first);
        }
        self.frame.locals.insert(local, value);
        Ok(())
    }

    /// A `static` local is initialised when its declaration is first reached.
    fn initialize_once(&mut self, variable: Variable, init: ExprId) -> Result<()> {
        let Variable::Local { owner, origin, name, ty, .. } = variable else { return Ok(()) };
        let name = Name::new(&format!("{name}_initialized"));
        let flag =
            self.variable(Variable::Local { owner, origin, name, ty: Ty::bool(), lifetime: Lifetime::Thread })?;
        let done = self.read(&flag)?;
        let initialize = self.block(|this| {
            let (place, value, done) = (this.variable(variable)?, this.value_as(init, ty)?, this.builder.bool(true));
            this.write(&place, value)?;
            this.write(&flag, done)
        })?;
        self.builder.branch(done, Block::new(), initialize);
        Ok(())
    }

    fn variable(&mut self, variable: Variable) -> Result<Operand> {
        let VariableType { source: ty, lowered, is_wrapped } = variable_type(&mut self.types, variable)?;
        let place = self.builder.global(variable.id(self.db), lowered);
        if is_wrapped {
            let block = self.builder.load(place);
            return Ok(Operand::memory(ty, self.builder.content(block)));
        }
        Ok(Operand::memory(ty, place))
    }

    pub(super) fn global(&mut self, decl: DeclRef) -> Result<Operand> {
        let (db, context) = (self.db, self.types.context);
        let decl = match resolve(db, context, decl) {
            Instance::Decl(found) => *found,
            Instance::Synthesized { body, args } => return self.expand_body(Frame::new(db, body, *args), &[]),
            Instance::Dynamic => {
                let name = decl.def.name(db);
                return Err(unsupported(format!("'{name}' is used here without a value that tells whose it is")));
            }
            _ => return Err(self.unresolved(decl)),
        };
        if decl.def.is_library(db) && decl.def.modifiers(db).contains(hir::def::Modifiers::EXTERN) {
            let name = decl.def.name(db);
            return Err(unsupported(format!("the application defines '{name}'; give its value with `-D {name}=...`")));
        }
        if classify(db, decl.def) == Class::Constant {
            let ty = self.types.env.type_of(db, decl);
            let lowered = self.types.lower(ty)?;
            // A table stays a global, so that it keeps its name and is emitted once.
            if (lowered.scalar().is_some() || lowered.part_count().is_none())
                && let Some(constant) = folded_value(db, context, decl)
            {
                return Ok(Operand::value(ty, self.builder.constant(lowered, constant.clone())));
            }
        }
        Ok(self.variable(Variable::Declared(decl))?.declared(decl.def.modifiers_in(db, self.types.env.module())))
    }

    /// A compile-time integer, which may be left to a specialisation constant to decide.
    pub(super) fn symbolic(&mut self, constant: Ty, ty: Ty) -> Result<Value> {
        if let TyKind::Pack(items) = constant.kind() {
            let values = items.iter().zip(ty.pack_items().as_slice()).map(|(&item, &ty)| self.symbolic(item, ty));
            let values = values.collect::<Result<Vec<_>>>()?;
            return self.construct(ty, &values);
        }
        let value = match constant.kind() {
            TyKind::Int(value) => return self.integer(value, ty),
            TyKind::Constant(decl) => {
                let global = self.global(decl)?;
                self.read(&global)?
            }
            TyKind::Operation(operation, operands) => match (operation, operands.as_slice()) {
                (Operation::Unary(op, scalar), &[operand]) => {
                    let operand = self.symbolic(operand, Ty::scalar(scalar))?;
                    self.unary(op, operand)
                }
                (Operation::Binary(op, scalar), &[lhs, rhs]) => {
                    let (lhs, rhs) = (self.symbolic(lhs, Ty::scalar(scalar))?, self.symbolic(rhs, Ty::scalar(scalar))?);
                    self.binary(op, lhs, rhs)?
                }
                (Operation::Convert(scalar), &[operand]) => self.symbolic(operand, Ty::scalar(scalar))?,
                (Operation::Select, &[condition, then, otherwise]) => {
                    let condition = self.symbolic(condition, Ty::bool())?;
                    let (then, otherwise) = (self.symbolic(then, ty)?, self.symbolic(otherwise, ty)?);
                    self.builder.select(condition, then, otherwise)
                }
                // The front end has measured all but the types whose size only the whole program decides.
                (Operation::SizeOf | Operation::AlignOf, &[measured, ref stated @ ..]) => {
                    let rule = stated.first().and_then(|&layout| hir::layout::named_packing(self.db, layout));
                    let layout = rule.map_or(MemoryLayout::NATURAL, |rule| MemoryLayout::new(rule, Major::Row));
                    let measured = self.types.lower(measured).and_then(|it| self.types.require_layout(it))?;
                    let (size, alignment) = (layout.size_of(measured), layout.footprint(measured).alignment);
                    self.builder.uint(if operation == Operation::SizeOf { size } else { alignment })
                }
                _ => return self.types.integer(constant).and_then(|value| self.integer(value, ty)),
            },
            TyKind::Each(pack) => return Err(unsupported(format!("'{}' has no value", pack.display(self.db)))),
            _ => return Err(Error::internal(Origin::NONE, "a constant has no value")),
        };
        self.convert_numeric(value, ty)
    }
}
