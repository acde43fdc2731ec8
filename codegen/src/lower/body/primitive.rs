//! The library's `[__primitive]` functions.

use diagnostics::codes;
use hir::Db;
use hir::def::{DefId, DefKind, Expr, KnownAttribute, Literal};
use hir::layout::Api;
use hir::ty::{DeclRef, Scalar, Ty, TyKind};

use super::{Header, Lowerer, Operand};
use crate::ir::intrinsic::{BufferOp, LanguageOp, RayOp};
use crate::ir::{
    self, Error, Field, Inlining, Intrinsic, Major, MemoryLayout, Op, Origin, Resource, Result, Type, Value,
};
use crate::lower::types::unsupported;

fn primitive_name(db: &dyn Db, def: DefId) -> Option<&str> {
    match &def.item(db).store.exprs[*def.attribute(db, KnownAttribute::Primitive)?.args.first()?] {
        Expr::Literal(Literal::String(name)) => Some(name),
        _ => None,
    }
}

impl Lowerer<'_> {
    pub(super) fn is_buffer_element(&self, storage: DeclRef) -> bool {
        let accessor = self.types.env.accessor(self.db, storage, DefKind::RefAccessor);
        let name = accessor.and_then(|accessor| primitive_name(self.db, accessor.def));
        name.and_then(LanguageOp::from_name) == Some(LanguageOp::Element)
    }

    pub(super) fn primitive(&mut self, decl: DeclRef, header: &Header, operands: &[Operand]) -> Result<Operand> {
        let name = primitive_name(self.db, decl.def).unwrap_or_default();
        if let Some(op) = LanguageOp::from_name(name) {
            return self.language_primitive(op, decl, header.result, operands);
        }
        if let Some(lookup) = name.strip_prefix("lookup ") {
            let result = self.types.lower(header.result)?;
            let value = self
                .pass(header, operands, |this, args| super::lookup::lower(&mut this.builder, lookup, args, result))?;
            return Ok(Operand::value(header.result, value));
        }
        let intrinsic = Intrinsic::from_name(name).ok_or_else(|| unsupported(format!("'{name}' is no primitive")))?;
        let result = self.types.lower(header.result)?;
        let value = self.pass(header, operands, |this, args| {
            let mut spread = Vec::with_capacity(args.len());
            for (param, &arg) in header.params.iter().zip(args) {
                match param.ty.kind() {
                    TyKind::Pack(items) => {
                        let parts = (0..items.len()).map(|index| this.field(Operand::value(param.ty, arg), index));
                        for part in parts.collect::<Result<Vec<_>>>()? {
                            spread.push(this.read(&part)?);
                        }
                    }
                    _ => spread.push(arg),
                }
            }
            if let Intrinsic::Atomic(op) = intrinsic {
                super::lookup::address_texel(&mut this.builder, op, &mut spread, result);
            }
            let order = decl.args.get(decl.def.generics(this.db).parent_count).and_then(|moved| moved.matrix_order());
            Ok(match order {
                Some(major) => this.ordered_byte_access(intrinsic, spread, result, major),
                None => this.builder.intrinsic(intrinsic, &spread, result),
            })
        })?;
        Ok(Operand::value(header.result, value))
    }

    /// Only a field has an order in the IR, so a matrix that states one moves to and from a byte buffer in a struct.
    fn ordered_byte_access(&mut self, intrinsic: Intrinsic, mut args: Vec<Value>, result: Type, major: Major) -> Value {
        let holder = |ty| Type::structure("Ordered", vec![Field { major: Some(major), ..Field::new("value", ty) }]);
        match (intrinsic, args.last_mut()) {
            (Intrinsic::Buffer(BufferOp::ByteLoad), _) => {
                let loaded = self.builder.intrinsic(intrinsic, &args, holder(result));
                return self.builder.emit(Op::Extract(0), &[loaded], result);
            }
            (Intrinsic::Buffer(BufferOp::ByteStore), Some(stored)) => {
                *stored = self.builder.emit(Op::Construct, &[*stored], holder(self.builder.ty(*stored)));
            }
            _ => {}
        }
        self.builder.intrinsic(intrinsic, &args, result)
    }

    fn language_primitive(&mut self, op: LanguageOp, decl: DeclRef, ty: Ty, operands: &[Operand]) -> Result<Operand> {
        let value = match (op, operands) {
            (LanguageOp::Element, [holder, index]) => return self.buffer_element(holder, index, ty),
            (LanguageOp::Texel, [texture, position @ ..]) => {
                let texture = self.read(texture)?;
                let position = position.iter().map(|operand| self.read(operand)).collect::<Result<Vec<_>>>()?;
                return Ok(Operand::memory(ty, self.builder.texel(texture, &position)));
            }
            (LanguageOp::Combine, [texture, sampler]) => {
                let parts = [self.read(texture)?, self.read(sampler)?];
                self.builder.emit(Op::Combine, &parts, self.types.lower(ty)?)
            }
            (LanguageOp::ElementAddress, [buffer, index]) => {
                let element = self.buffer_element(buffer, index, ty.pointee(self.db).unwrap_or(ty))?;
                self.pointer_to(&element, ty)?
            }
            (LanguageOp::Zero, []) => self.zero(ty)?,
            (LanguageOp::Select, [condition, a, b]) => {
                let operands = [self.read(condition)?, self.coerce(a, ty)?, self.coerce(b, ty)?];
                self.builder.fold(Op::Select, &operands, self.builder.ty(operands[1]))
            }
            (LanguageOp::TrailingLength, [array]) => {
                let array = self.place_or_copy(array)?;
                let function = &self.builder.function;
                let base = |value: Value| function[value].args.first().copied();
                let content = base(array).filter(|&content| function[content].op == Op::Content);
                let block =
                    content.and_then(base).ok_or_else(|| unsupported("the length of this array is not known"))?;
                self.builder.intrinsic(Intrinsic::Buffer(BufferOp::Count), &[block, array], Type::uint())
            }
            (LanguageOp::AppendVertex | LanguageOp::RestartStrip, _) => {
                let args = operands.iter().map(|operand| self.read(operand)).collect::<Result<Vec<_>>>()?;
                let op = if op == LanguageOp::AppendVertex { Op::AppendVertex } else { Op::RestartStrip };
                self.builder.effect(op, &args);
                self.nothing()
            }
            (LanguageOp::StaticAssert, [condition, message]) => self.static_assert(condition, message)?,
            (LanguageOp::CreateDynamicObject, [id, data]) => {
                let (id, data) = (self.read(id)?, self.read(data)?);
                self.make_union(ty, id, data)?
            }
            (_, [operand]) => self.unary_primitive(op, operand, ty)?,
            (_, []) => {
                let subject = decl.args.get(decl.def.generics(self.db).parent_count).copied();
                let holds = subject.and_then(|subject| has_trait(op, subject));
                self.builder.bool(holds.ok_or_else(|| misused(op))?)
            }
            _ => return Err(misused(op)),
        };
        Ok(Operand::value(ty, value))
    }

    fn unary_primitive(&mut self, op: LanguageOp, operand: &Operand, ty: Ty) -> Result<Value> {
        if matches!(op, LanguageOp::Identity | LanguageOp::NonUniform | LanguageOp::Detach) {
            let value = self.coerce(operand, ty)?;
            return Ok(match op {
                LanguageOp::NonUniform => self.builder.emit(Op::NonUniform, &[value], self.builder.ty(value)),
                LanguageOp::Detach => self.builder.emit(Op::Detach, &[value], self.builder.ty(value)),
                _ => value,
            });
        }
        let (value, to) = (self.read(operand)?, self.types.lower(ty)?);
        let from = self.builder.ty(value);
        match op {
            LanguageOp::Convert => self.convert_numeric(value, ty),
            LanguageOp::Reinterpret => self.reinterpret(value, to),
            LanguageOp::BitCast if from == to => Ok(value),
            LanguageOp::BitCast => {
                let [own, wanted] = [from, to].map(|ty| MemoryLayout::NATURAL.size_of(ty));
                if own != wanted {
                    let (from, to) = (operand.ty.display(self.db), ty.display(self.db));
                    let message =
                        format!("a bit cast needs equal sizes, but '{from}' has {own} bytes and '{to}' {wanted}");
                    return Err(Error::new(Origin::NONE, codes::BIT_CAST_SIZE, message));
                }
                Ok(self.builder.fold(Op::Bitcast, &[value], to))
            }
            LanguageOp::CastResource => Ok(self.builder.emit(Op::FromHeap, &[value], to)),
            LanguageOp::FromHeap => Ok(self.handled_resource(Op::FromHeap, value, to)),
            LanguageOp::FromHeapOfKind => Ok(self.handled_resource(Op::FromHeapOfKind, value, to)),
            LanguageOp::StringHash => Ok(self.builder.fold(Op::StringHash, &[value], to)),
            _ => Err(misused(op)),
        }
    }

    /// With Vulkan's descriptor sets, the handle of an acceleration structure is its address rather than an index.
    fn handled_resource(&mut self, op: Op, handle: Value, ty: Type) -> Value {
        let is_vulkan = self.types.context.layout(self.db).api == Api::Vulkan;
        let is_typeless = self.types.context.features(self.db).typeless_heaps;
        if is_typeless && matches!(ty.as_resource(), Some(Resource::Texture(texture)) if texture.combined) {
            let indices = [0, 1].map(|heap| self.builder.component(handle, heap));
            return self.builder.emit(Op::FromHeap, &indices, ty);
        }
        if is_vulkan && !is_typeless && ty.as_resource() == Some(&Resource::AccelerationStructure) {
            let address = self.builder.bitcast(handle, ir::Scalar::U64.into());
            return self.builder.intrinsic(Intrinsic::Ray(RayOp::SceneAtAddress), &[address], ty);
        }
        let index = self.builder.component(handle, 0);
        self.builder.emit(op, &[index], ty)
    }

    /// Patches and a mesh shader's outputs are arrays.
    fn buffer_element(&mut self, holder: &Operand, index: &Operand, ty: Ty) -> Result<Operand> {
        let index = self.read(index)?;
        if self.types.lower(holder.ty)?.as_resource().is_none() {
            return Ok(self.index_into(holder.clone(), index, ty));
        }
        let buffer = self.read(holder)?;
        Ok(Operand::memory(ty, self.builder.element(buffer, index)))
    }

    fn static_assert(&mut self, condition: &Operand, message: &Operand) -> Result<Value> {
        let (condition, message) = (self.read(condition)?, self.read(message)?);
        // Inlining may yet show that a test of a parameter keeps it from being reached.
        if self.builder.function.inlining == Inlining::Always {
            self.builder.effect(Op::StaticAssert, &[condition, message]);
        } else {
            self.builder.static_assert(condition, message)?;
        }
        Ok(self.nothing())
    }
}

fn has_trait(op: LanguageOp, ty: Ty) -> Option<bool> {
    let test = |test: fn(Scalar) -> bool| Some(ty.element().as_scalar().is_some_and(test));
    match op {
        LanguageOp::IsFloat => test(Scalar::is_float),
        LanguageOp::IsHalf => test(|scalar| scalar == Scalar::Half),
        LanguageOp::IsInteger => test(Scalar::is_integer),
        LanguageOp::IsSignedInteger => test(Scalar::is_signed_integer),
        LanguageOp::IsUnsignedInteger => test(|scalar| scalar.is_integer() && !scalar.is_signed_integer()),
        LanguageOp::IsBool => test(|scalar| scalar == Scalar::Bool),
        LanguageOp::IsVector => Some(matches!(ty.kind(), TyKind::Vector { .. })),
        _ => None,
    }
}

fn misused(op: LanguageOp) -> Error {
    unsupported(format!("the primitive '{}' does not take these arguments", op.name()))
}
