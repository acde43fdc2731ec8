//! Operations on expressions, as C has them, and the pieces that languages build their own from.

use super::{Expr, Form, Precedence, Printer, TargetLanguage};
use crate::ir::*;

impl<L: TargetLanguage> Printer<'_, L> {
    /// `ty` is the type of the result, or what it holds if it is a place.
    pub fn operation(&mut self, op: &Op, args: &[Expr], ty: Type) -> Result<Expr> {
        let result = match op {
            Op::Constant(constant) => return self.constant(ty, constant),
            // Every target takes either kind of integer as an index, so a literal needs no suffix.
            Op::Element
                if let [buffer, index] = args
                    && index.ty != Type::int()
                    && let Some(at @ 0..=0x7fff_ffff) = index.as_int() =>
            {
                let index = self.int(at)?;
                return self.operation(op, &[buffer.clone(), index], ty);
            }
            Op::Global(id) => return self.global(*id),
            Op::Call(callee) => self.call(*callee, args, ty)?,
            // A vector of one component is a scalar, which no target's geometric functions take.
            Op::Intrinsic(Intrinsic::Math(op))
                if args.first().is_some_and(|first| first.ty.is_scalar())
                    && let Some(expanded) = self.expand(*op, args, ty)? =>
            {
                expanded
            }
            Op::Intrinsic(Intrinsic::Cooperative(_)) => return Err(self.unsupported("this cooperative operation")),
            Op::Intrinsic(intrinsic) => L::intrinsic(self, *intrinsic, args, ty)?,
            Op::TargetCode(code) => self.template(code, args, ty)?,
            Op::SpirvAsm(_) => return Err(self.unsupported("a `spirv_asm` block")),
            _ if !ty.is_void() && !self.has_data(ty) => Expr::nothing(ty),
            _ => match L::operation(self, op, args, ty)? {
                Some(own) => own,
                None => self.common_operation(op, args, ty)?,
            },
        };
        if *op == Op::Construct && ty.width() > 1 {
            return Ok(result.with_form(Form::Parts(args.to_vec())));
        }
        if self.has_data(ty) { Ok(result) } else { self.evaluated(Expr { ty, ..result }) }
    }

    fn call(&mut self, callee: FunctionId, args: &[Expr], ty: Type) -> Result<Expr> {
        let (mut passed, mut copies) = (Vec::new(), Vec::new());
        for (arg, parameter) in args.iter().zip(&self.module.function(callee)?.parameters) {
            let reference = L::reference(arg).filter(|_| !matches!(arg.form, Form::Stored(..) | Form::StoredRow(_)));
            passed.push(match reference {
                _ if !self.has_data(parameter.ty) => continue,
                _ if parameter.mode == Mode::In => L::argument(arg),
                Some(reference) => reference,
                None => {
                    let value = self.operation(&Op::Load, std::slice::from_ref(arg), arg.ty)?;
                    let copy = self.variable(&parameter.name, arg.ty, Some(&value))?;
                    copies.extend((parameter.mode != Mode::ConstRef).then(|| [arg.clone(), copy.clone()]));
                    L::reference(&copy).unwrap_or(copy)
                }
            });
        }
        let mut result = Expr::call(self.function_name(callee)?, &passed, ty);
        if !copies.is_empty() {
            result = self.evaluated(result)?;
        }
        for operands in copies {
            self.operation(&Op::Store, &operands, Type::void())?;
        }
        Ok(result)
    }

    /// Evaluates an expression now, so that statements can follow it.
    pub fn evaluated(&mut self, value: Expr) -> Result<Expr> {
        if self.has_data(value.ty) {
            return self.stable(&value);
        }
        if !value.is_simple() {
            self.effect(&value);
        }
        Ok(Expr::nothing(value.ty))
    }

    fn common_operation(&mut self, op: &Op, args: &[Expr], ty: Type) -> Result<Expr> {
        Ok(match (op, args) {
            (Op::Field(index) | Op::Extract(index), [whole]) => self.part(whole, *index)?,
            (Op::Index | Op::ExtractAt, [whole, index]) => match whole.form {
                Form::Stored(stored, memory) => self.stored_index(whole, index, stored, memory)?,
                Form::StoredRow(_) => self.stored_component(whole, index)?,
                _ => self.element(whole, index, ty),
            },
            (Op::Element, [buffer, index]) => buffer.subscript(index, ty),
            (Op::Texel, [_, _, _]) => return Err(self.unsupported("an atomic operation on one sample of a texel")),
            (Op::Texel, _) => Expr::nothing(ty).with_form(Form::Texel(args.to_vec())),
            (Op::Load, [place]) => self.load(place)?,
            (Op::Store, [place, value]) => {
                self.store(place, value)?;
                Expr::nothing(ty)
            }
            (Op::Unary(UnaryOp::Negate), [operand]) => Expr::prefix("-", operand, ty),
            (Op::Unary(UnaryOp::Not), [operand]) => Expr::prefix(if is_boolean(ty) { "!" } else { "~" }, operand, ty),
            (Op::Binary(op), [left, right]) => self.common_binary(*op, left, right, ty)?,
            (Op::Select, [condition, then, otherwise]) if condition.ty.is_scalar() => {
                Expr::conditional(condition, then, otherwise)
            }
            (Op::Select, _) => self.by_parts(op, args, ty)?,
            (Op::Splat, [scalar]) if ty.is_matrix() => {
                let scalar = self.stable(scalar)?;
                let row = self.splat(&scalar, ty.element().unwrap_or(ty))?;
                let rows = vec![row; ty.part_count().unwrap_or(0) as usize];
                self.operation(&Op::Construct, &rows, ty)?.with_form(Form::Splat(Box::new(scalar)))
            }
            (Op::Splat, [scalar]) => {
                Expr::call(self.type_name(ty)?, args, ty).with_form(Form::Splat(Box::new(scalar.clone())))
            }
            (Op::Convert | Op::Construct, _) => Expr::call(self.type_name(ty)?, args, ty),
            (Op::Insert(index), [whole, part]) => {
                let copy = self.variable("tmp", ty, Some(whole))?;
                let place = self.part(&copy, *index)?;
                self.store(&place, part)?;
                copy
            }
            (Op::Swizzle(components), [vector]) => vector.swizzle(components.iter().map(|&component| component.into())),
            (Op::Detach | Op::NonUniform | Op::Precise, [value]) => value.clone(),
            (Op::Discard, []) => {
                self.line("discard;");
                Expr::nothing(ty)
            }
            (Op::Deref | Op::AddressOf | Op::Offset, _) => return Err(self.unsupported("a pointer")),
            (Op::FromHeap | Op::FromHeapOfKind, _) => return Err(self.unsupported("a descriptor handle")),
            (Op::Bitcast, [value]) => {
                return Err(self.unsupported(format_args!("the bits of `{}` as `{ty}`", value.ty)));
            }
            _ => return Err(self.malformed(format_args!("{op:?}"))),
        })
    }

    pub fn common_binary(&mut self, op: BinaryOp, left: &Expr, right: &Expr, ty: Type) -> Result<Expr> {
        use BinaryOp::*;
        if is_boolean(left.ty) && !matches!(op, Equal | NotEqual) {
            return match op {
                Xor => self.binary(NotEqual, left, right),
                And | Or if !ty.is_scalar() => self.by_parts(&Op::Binary(op), &[left.clone(), right.clone()], ty),
                And => Ok(Expr::infix(left, "&&", right, Precedence::And, ty)),
                Or => Ok(Expr::infix(left, "||", right, Precedence::Or, ty)),
                _ => {
                    let (left, right) = (self.convert(left, Scalar::I32)?, self.convert(right, Scalar::I32)?);
                    let result = self.binary(op, &left, &right)?;
                    self.convert(&result, Scalar::Bool)
                }
            };
        }
        // A scalar mixes with a vector in arithmetic, so it need not be spread first.
        let (left, right) = match (&left.form, &right.form) {
            _ if !matches!(op, Add | Subtract | Multiply | Divide) || ty.is_matrix() || !L::MIXES_SCALARS => {
                (left, right)
            }
            (_, Form::Splat(scalar)) => (left, &**scalar),
            (Form::Splat(scalar), _) => (&**scalar, right),
            _ => (left, right),
        };
        Ok(Expr::infix(left, op.symbol(), right, Precedence::of(op), ty))
    }

    /// A field, element, row or component.
    pub fn part(&mut self, whole: &Expr, index: u32) -> Result<Expr> {
        let ty = whole.ty.part(index).ok_or_else(|| self.malformed(format_args!("part {index} of `{}`", whole.ty)))?;
        if whole.ty.as_struct().is_none() {
            let index = self.int(index.into())?;
            return self.operation(&Op::Index, &[whole.clone(), index], ty);
        }
        if !self.has_data(ty) {
            return Ok(Expr::nothing(ty));
        }
        if let Form::Stored(stored, memory) = whole.form {
            return Ok(self.stored_field(whole, index as usize, stored, memory));
        }
        Ok(whole.member(&self.field_names(whole.ty)[index as usize], ty))
    }

    pub(super) fn element(&mut self, whole: &Expr, index: &Expr, ty: Type) -> Expr {
        match (&whole.form, index.as_int()) {
            (Form::Texel(texel), _) => {
                Expr::nothing(ty).with_form(Form::Texel([texel, std::slice::from_ref(index)].concat()))
            }
            (Form::Handle(id, before), _) => {
                whole.subscript(index, ty).with_form(Form::Handle(*id, format!("{before}[{index}]")))
            }
            (_, Some(component)) if (0..whole.ty.width().into()).contains(&component) && whole.ty.width() > 1 => {
                whole.swizzle([component as u32]).with_form(Form::Component)
            }
            _ if let Some(elements) = L::ELEMENTS.filter(|_| whole.ty.part_count().is_some()) => {
                whole.member(elements, whole.ty).subscript(index, ty)
            }
            _ if whole.ty.width() > 1 => whole.subscript(index, ty).with_form(Form::Component),
            (_, Some(position)) => whole.subscript(position, ty),
            _ => whole.subscript(index, ty),
        }
    }

    /// Applies `op` to each row of matrices or each component of vectors. A scalar operand serves for all.
    pub fn by_parts(&mut self, op: &Op, args: &[Expr], ty: Type) -> Result<Expr> {
        let args = args.iter().map(|arg| self.stable(arg)).collect::<Result<Vec<_>>>()?;
        let mut parts = Vec::new();
        for (index, part) in (0..).zip(ty.parts()) {
            let operand = |arg: &Expr| match &arg.form {
                _ if arg.ty.is_scalar() => Ok(arg.clone()),
                Form::Splat(scalar) => self.splat(scalar, arg.ty.element().unwrap_or(arg.ty)),
                _ => self.part(arg, index),
            };
            let operands = args.iter().map(operand).collect::<Result<Vec<_>>>()?;
            parts.push(self.operation(op, &operands, part)?);
        }
        self.operation(&Op::Construct, &parts, ty)
    }

    pub fn binary(&mut self, op: BinaryOp, left: &Expr, right: &Expr) -> Result<Expr> {
        let ty = if op.is_comparison() { left.ty.with_scalar(Scalar::Bool) } else { left.ty };
        self.operation(&Op::Binary(op), &[left.clone(), right.clone()], ty)
    }

    /// The same shape with another component type.
    pub fn convert(&mut self, value: &Expr, scalar: Scalar) -> Result<Expr> {
        let ty = value.ty.with_scalar(scalar);
        match value.as_int() {
            _ if ty == value.ty => Ok(value.clone()),
            Some(number) => self.constant(ty, &Constant::int(scalar, number)),
            None => self.operation(&Op::Convert, std::slice::from_ref(value), ty),
        }
    }

    /// The same bits with another component type of that width.
    pub fn bitcast(&mut self, value: &Expr, scalar: Scalar) -> Result<Expr> {
        let ty = value.ty.with_scalar(scalar);
        if ty == value.ty { Ok(value.clone()) } else { self.operation(&Op::Bitcast, std::slice::from_ref(value), ty) }
    }

    pub fn splat(&mut self, scalar: &Expr, ty: Type) -> Result<Expr> {
        if ty.is_scalar() { Ok(scalar.clone()) } else { self.operation(&Op::Splat, std::slice::from_ref(scalar), ty) }
    }

    /// A vector of these scalars and vectors, which have one component type.
    pub fn vector(&mut self, parts: &[Expr]) -> Result<Expr> {
        let [first, rest @ ..] = parts else { return Err(self.malformed("an empty vector")) };
        let ty = Type::vector(first.ty.scalar().unwrap_or(Scalar::F32), parts.iter().map(|part| part.ty.width()).sum());
        if rest.is_empty() { Ok(first.clone()) } else { self.operation(&Op::Construct, parts, ty) }
    }
}

pub(super) fn is_boolean(ty: Type) -> bool {
    ty.scalar() == Some(Scalar::Bool)
}
