//! What depends on a unit's interface: the types of its blocks, the lengths of its arrays and the size of its work group.

use dialect::Qualifier;

use crate::Name;
use crate::def::{DefId, DefKind, Expr, ExprId, KnownAttribute, Origin, WORK_GROUP_AXES};
use crate::infer::{InferenceContext, Symbol, Typed};
use crate::library::{KnownFunction, KnownType};
use crate::lookup;
use crate::ty::{Ty, TyKind};
use crate::typed::{Conversion, ExprKind, Literal};

impl InferenceContext<'_> {
    /// A buffer, a pointer, or for inputs and outputs the struct itself.
    pub(super) fn block_type(&mut self, members: ExprId) -> Ty {
        let (db, block, members) = (self.db, self.def, self.ty(members));
        let layout = |default| Ty::known(db, block.data_layout(db).unwrap_or(default), &[]);
        let buffer = |kind, default| Ty::known(db, kind, &[members, layout(default)]);

        if block.kind(db) == DefKind::TypeAlias && block.layout_qualifier(db, &["buffer_reference"]).is_some() {
            // glslang lets code write through a `readonly` reference, and real shaders do.
            Ty::pointer(db, members, false, layout(KnownType::Std430DataLayout))
        } else if block.has_any_attribute(db, &[KnownAttribute::PushConstant, KnownAttribute::ShaderRecord]) {
            buffer(KnownType::ConstantBuffer, KnownType::Std430DataLayout)
        } else if block.has_qualifier(db, Qualifier::Uniform) {
            buffer(KnownType::ConstantBuffer, KnownType::Std140DataLayout)
        } else if block.has_qualifier(db, Qualifier::Buffer) || block.has_qualifier(db, Qualifier::Heap) {
            buffer(KnownType::GlslShaderStorageBuffer, KnownType::Std430DataLayout)
        } else {
            members
        }
    }

    /// The type that `layout(buffer_reference) buffer Name;` declares, if no block defines it: an address of nothing.
    pub(crate) fn undefined_reference(&self, name: Name) -> Option<Ty> {
        let db = self.db;
        let declares = |def: &DefId| {
            let item = def.item(db);
            item.bases.iter().any(|&base| item.store.exprs[base] == Expr::Name(name))
                && def.layout_qualifier(db, &["buffer_reference"]).is_some()
        };
        let layout = || Ty::known(db, KnownType::Std430DataLayout, &[]);
        self.module.lone_qualifiers(db).iter().any(declares).then(|| Ty::pointer(db, Ty::void(), false, layout()))
    }

    /// `base.length()`, which is a constant unless the array ends a buffer.
    pub(super) fn length(&mut self, call: ExprId, callee: ExprId, base: ExprId, name: Name) -> Typed {
        let (value, at) = (self.value(base), self.at(call));
        let ty = self.body.type_of(value);
        let count = match ty.kind() {
            TyKind::Array { count, .. } => count,
            TyKind::Vector { count, .. } | TyKind::Matrix { rows: count, .. } => Some(count),
            _ => {
                let method = self.value_member(callee, value, name);
                return self.call(call, callee, method, &[]);
            }
        };
        self.record.symbol(callee, Symbol::Builtin);
        match count {
            Some(count) => self.body.add(ExprKind::Constant(count), Ty::int(), at),
            None => {
                let length = self.call_known(KnownFunction::TrailingLength, &[value], at);
                self.body.converted(length, Conversion::Numeric, Ty::int())
            }
        }
    }

    /// The value of `gl_WorkGroupSize`.
    pub(crate) fn work_group_size(&mut self, at: Origin) -> Typed {
        let db = self.db;
        // An attribute, which goes before the qualifiers, gives each entry point a size of its own.
        let states_size = |def: &DefId| def.has_attribute(db, KnownAttribute::NumThreads);
        if !self.rules().grammar.has_qualifiers || self.module.items(db).iter().any(states_size) {
            return self.call_known(KnownFunction::WorkgroupSize, &[], at);
        }
        let wants_stated = WORK_GROUP_AXES.iter().any(|axis| self.def.name(db) == axis.constant);
        let sizes = WORK_GROUP_AXES.map(|axis| {
            let kind = match lookup::global(db, self.module, Name::new(axis.constant)).first() {
                Some(constant) if !wants_stated => ExprKind::Global(constant.def.identity(db)),
                _ => {
                    let stated = self.module.stage_number(db, Qualifier::In, axis.qualifier);
                    ExprKind::Literal(Literal::Int(stated.unwrap_or(1).into()))
                }
            };
            self.body.add(kind, Ty::uint(), at)
        });
        self.body.add(ExprKind::Construct(sizes.into()), Ty::vector(Ty::uint(), Ty::int_value(3)), at)
    }
}
