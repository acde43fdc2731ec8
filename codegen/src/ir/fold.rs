//! Adding an instruction only where no value that exists already will do.

use diagnostics::codes;
use smallvec::SmallVec;

use super::evaluate::Known;
use super::*;

impl Builder {
    /// As [`Builder::emit`], but folds constants and sees through what builds a composite or a pointer.
    pub fn fold(&mut self, op: Op, args: &[Value], ty: Type) -> Value {
        if !op.is_pure() || op.floats() {
            return self.emit(op, args, ty);
        }
        let known: Option<SmallVec<[Known; 4]>> =
            args.iter().map(|&arg| Some((self.ty(arg), self.function.constant(arg)?))).collect();
        if let Some(constant) = known.and_then(|known| evaluate(&op, &known, ty)) {
            return self.constant(ty, constant);
        }
        self.simpler(&op, args, ty).unwrap_or_else(|| self.emit(op, args, ty))
    }

    pub fn fold_extract(&mut self, composite: Value, index: u32) -> Value {
        let ty = self.ty(composite).part(index).unwrap_or_else(Type::void);
        self.fold(Op::Extract(index), &[composite], ty)
    }

    /// For an operation whose result has the type of `a`.
    pub fn fold_binary(&mut self, op: BinaryOp, a: Value, b: Value) -> Value {
        self.fold(Op::Binary(op), &[a, b], self.ty(a))
    }

    pub fn fold_convert(&mut self, value: Value, scalar: Scalar) -> Value {
        self.fold(Op::Convert, &[value], self.ty(value).with_scalar(scalar))
    }

    /// Fails if the condition is known to be false, and adds an [`Op::StaticAssert`] unless it is known to be true.
    pub fn static_assert(&mut self, condition: Value, message: Value) -> Result<()> {
        let text = match (self.known_int(condition), self.function.constant(message)) {
            (Some(0), Some(Constant::String(text))) => format!("static assertion failed: {text}"),
            (Some(0), _) => "static assertion failed".to_owned(),
            (Some(_), _) => return Ok(()),
            (None, _) => {
                self.effect(Op::StaticAssert, &[condition, message]);
                return Ok(());
            }
        };
        Err(Error::new(self.origin, codes::STATIC_ASSERTION_FAILED, text))
    }

    fn known_int(&self, value: Value) -> Option<i64> {
        self.function.constant(value)?.as_int()
    }

    fn simpler(&mut self, op: &Op, args: &[Value], ty: Type) -> Option<Value> {
        let &first = args.first()?;
        let source = &self.function[first];
        match (op, args) {
            (Op::Convert | Op::Bitcast | Op::Construct | Op::Splat, [_]) if source.ty == ty => Some(first),
            (Op::Select, &[_, a, b]) => Some(if self.function.constant(first)?.as_bool()? { a } else { b }),
            (Op::Unary(UnaryOp::Not), _) if source.op == *op => source.args.first().copied(),
            (Op::Binary(op), &[a, b]) => self.identity(*op, a, b),
            (Op::Extract(index), _) => self.part_of(first, *index),
            (Op::ExtractAt, &[_, index]) => {
                let index = u32::try_from(self.known_int(index)?).ok()?;
                (index < source.ty.part_count()?).then(|| self.fold_extract(first, index))
            }
            (Op::Swizzle(components), _) if source.ty == ty && components.iter().copied().eq(0..ty.width() as u8) => {
                Some(first)
            }
            (Op::Swizzle(components), _) => {
                let (Op::Swizzle(inner), &[vector]) = (&source.op, &source.args[..]) else { return None };
                let combined =
                    components.iter().map(|&index| inner.get(usize::from(index)).copied()).collect::<Option<_>>()?;
                Some(self.fold(Op::Swizzle(combined), &[vector], ty))
            }
            (Op::Construct, _) => {
                let &whole = source.args.first().filter(|&&whole| self.ty(whole) == ty)?;
                let is_part = |(index, &arg)| {
                    self.function[arg].op == Op::Extract(index) && self.function[arg].args[..] == [whole]
                };
                (0..).zip(args).all(is_part).then_some(whole)
            }
            (Op::Deref, _) if source.op == Op::AddressOf => {
                source.args.first().copied().filter(|&place| self.ty(place) == ty)
            }
            (Op::Offset, &[_, count]) if self.known_int(count) == Some(0) => Some(first),
            (Op::Offset, &[_, count]) if source.op == Op::AddressOf => self.neighbour(first, count),
            (Op::Bitcast, _)
                if source.op == Op::AddressOf && ty.as_pointer()?.pointee == source.ty.as_pointer()?.pointee =>
            {
                let place = *source.args.first()?;
                Some(self.emit(Op::AddressOf, &[place], ty))
            }
            _ => None,
        }
    }

    /// Floats are left alone, for the sake of signed zeros and NaNs.
    fn identity(&self, op: BinaryOp, a: Value, b: Value) -> Option<Value> {
        use BinaryOp::*;
        let is_bool = self.ty(a) == Type::bool();
        match (op, self.known_int(a), self.known_int(b)) {
            (Add | Subtract | Or | Xor | ShiftLeft | ShiftRight, _, Some(0)) | (Multiply | Divide, _, Some(1)) => {
                Some(a)
            }
            (Add | Or | Xor, Some(0), _) | (Multiply, Some(1), _) => Some(b),
            (And | Multiply, Some(0), _) => Some(a),
            (And | Multiply, _, Some(0)) => Some(b),
            (And, _, Some(1)) | (Or, Some(1), _) if is_bool => Some(a),
            (And, Some(1), _) | (Or, _, Some(1)) if is_bool => Some(b),
            _ => None,
        }
    }

    fn part_of(&mut self, composite: Value, index: u32) -> Option<Value> {
        let Instruction { op, args, ty, .. } = &self.function[composite];
        let (whole, index) = match (op, &args[..]) {
            (Op::Construct, parts) if Some(parts.len() as u32) == ty.part_count() => {
                return parts.get(index as usize).copied();
            }
            (Op::Construct, parts) => {
                let components =
                    parts.iter().flat_map(|&part| (0..self.ty(part).width()).map(move |index| (part, index)));
                let (part, index) = components.into_iter().nth(index as usize)?;
                if self.ty(part).is_scalar() {
                    return Some(part);
                }
                (part, index)
            }
            (Op::Splat, &[scalar]) => return Some(self.fold(Op::Splat, &[scalar], ty.element()?)),
            (Op::Insert(replaced), &[_, part]) if *replaced == index => return Some(part),
            (Op::Swizzle(components), &[vector]) => (vector, (*components.get(index as usize)?).into()),
            _ => return None,
        };
        Some(self.fold_extract(whole, index))
    }

    /// `&a[i] + n` is `&a[i + n]`, where `a` is a variable or a buffer, and so has no address to compute with.
    fn neighbour(&mut self, pointer: Value, count: Value) -> Option<Value> {
        let element = *self.function[pointer].args.first()?;
        let Instruction { op, args, ty, .. } = self.function[element].clone();
        let (Op::Index | Op::Element, &[array, index]) = (&op, &args[..]) else { return None };
        if self.function[self.function.root(array)].op == Op::Deref {
            return None;
        }
        let count = self.fold_convert(count, self.ty(index).scalar()?);
        let index = self.fold_binary(BinaryOp::Add, index, count);
        let element = self.emit(op, &[array, index], ty);
        Some(self.emit(Op::AddressOf, &[element], self.ty(pointer)))
    }
}
