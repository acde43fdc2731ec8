//! Reads, writes and subscripts that the storage, the qualifiers or the type of a variable forbid.

use diagnostics::codes;
use dialect::{Qualifier, Stage};
use rustc_hash::FxHashSet;

use super::Validator;
use super::arrays::ends_buffer;
use super::built_ins::{MAX_DISTANCES, is_distances};
use super::constants::Constancy;
use super::declared::qualified_items;
use super::place::{Base, Code};
use super::types::{Opaque, is_unsized};
use crate::constant::{Value, with_default_values};
use crate::decl::vertex_count;
use crate::def::{DefId, KnownAttribute, Modifiers, Origin, Part};
use crate::library::KnownFunction;
use crate::ty::TyKind;
use crate::typed::{Conversion, ExprId, ExprKind, StmtKind};

const DYNAMIC_INDEXING: &str =
    "110-120 400 es100-100 es320 GL_ARB_gpu_shader5 GL_NV_gpu_shader5 GL_EXT_gpu_shader5 GL_OES_gpu_shader5";
const ES_DYNAMIC_INDEXING: &str = "110 es320 GL_EXT_gpu_shader5 GL_OES_gpu_shader5";

impl Validator<'_> {
    pub(super) fn accesses(&mut self, code: &Code) {
        let db = self.db;
        // What glslang does not count as read: targets, indices, unused values and the wholes of parts.
        let unused = code
            .stmts
            .iter()
            .filter_map(|&it| if let StmtKind::Expr(it) = code.body.stmts[it].kind { Some(it) } else { None });
        let mut unread = FxHashSet::from_iter(unused);
        for &expr in &code.exprs {
            unread.extend(code.whole(expr));
            match code.body.exprs[expr].kind {
                ExprKind::Update { place, yields_old: true, .. } => self.write(code, place),
                ExprKind::Assign { place, .. } | ExprKind::Update { place, .. } => {
                    unread.insert(place);
                    self.write(code, place);
                }
                ExprKind::Element { base, index } => {
                    unread.insert(index);
                    self.subscript(code, base, index);
                }
                _ if let Some((callee, &[array])) = code.call(expr)
                    && KnownFunction::TrailingLength.is(db, callee) =>
                {
                    unread.insert(array);
                    self.run_time_length(code, array, code.body.exprs[expr].origin);
                }
                ExprKind::Global(decl) if self.is_left_out(decl.def) => {
                    let message = format!("the `gl_PerVertex` above leaves out `{}`", decl.def.name(db));
                    self.report(codes::FORBIDDEN_ACCESS, code.body.exprs[expr].origin, message);
                }
                _ => {}
            }
            let Some((callee, args)) = code.call(expr) else { continue };
            for (param, &arg) in callee.signature(db).params.iter().zip(args).filter(|(it, _)| it.direction.writes()) {
                unread.insert(arg);
                if Opaque::of(db, param.ty).is_none() {
                    self.write(code, arg);
                }
            }
        }

        for &expr in code.exprs.iter().filter(|expr| !unread.contains(expr)) {
            let is_data = || Opaque::of(db, code.ty(expr)).is_none() && code.ty(expr).pointee(db).is_none();
            if code.whole(expr).is_some() && code.place(expr).modifiers.contains(Modifiers::WRITE_ONLY) && is_data() {
                self.report(
                    codes::FORBIDDEN_ACCESS,
                    code.body.exprs[expr].origin,
                    "this is `writeonly`, so it cannot be read",
                );
            }
        }
    }

    fn write(&mut self, code: &Code, target: ExprId) {
        let (db, place, at) = (self.db, code.place(target), code.body.exprs[target].origin);
        let reason = match place.base {
            Base::Local(_) | Base::Global(_)
                if let Some((ty, kind)) = self.opaque_in(code.ty(target))
                    && self.is_immovable(kind)
                    && !place.modifiers.contains(Modifiers::UNIFORM) =>
            {
                &format!("`{}` cannot be assigned", self.show(ty))
            }
            Base::Global(def)
                if def.has_qualifier(db, Qualifier::HitAttribute)
                    && self.stage_outside(&[Stage::Intersection]).is_some() =>
            {
                "only an intersection shader can write a hit attribute"
            }
            Base::Global(def) if def.has_qualifier(db, Qualifier::TaskPayload) && self.is_in(Stage::Mesh) => {
                "only a task shader can write its payload"
            }
            Base::Global(def) if def.has_attribute(db, KnownAttribute::ShaderRecord) => "a shader record is read-only",
            Base::Global(def) if def.name(db) == "gl_FragDepth" && self.profile.is_es() && self.has_early_tests() => {
                "with `early_fragment_tests`, `gl_FragDepth` cannot be written"
            }
            Base::Global(def)
                if self.is_in(Stage::Hull)
                    && def.modifiers(db).contains(Modifiers::OUT)
                    && def.is_arrayed_by_stage(db, self.module)
                    && place.first_index.is_some_and(|index| !self.is_invocation_id(code, index)) =>
            {
                "an invocation can write only its own vertex, which needs `[gl_InvocationID]`"
            }
            _ => return,
        };
        self.report(codes::FORBIDDEN_ACCESS, at, reason);
    }

    fn has_early_tests(&self) -> bool {
        self.module.stage_word(self.db, Qualifier::In, &["early_fragment_tests"]).is_some()
    }

    fn is_invocation_id(&self, code: &Code, index: ExprId) -> bool {
        match code.body.exprs[index].kind {
            ExprKind::Global(decl) => decl.def.name(self.db) == "gl_InvocationID",
            ExprKind::Convert { conversion: Conversion::Identity, .. } | ExprKind::Error => true,
            _ => false,
        }
    }

    fn subscript(&mut self, code: &Code, base: ExprId, index: ExprId) {
        let (db, ty, at) = (self.db, code.ty(base), code.body.exprs[index].origin);
        if ty.pointee(db).is_some() {
            return self.reference_arithmetic(ty, at);
        }
        let TyKind::Array { count, .. } = ty.kind() else { return };
        if let Some(Value::Int(position)) = code.constants.value(index) {
            // Inference knows the other lengths.
            let default = count.filter(|count| count.is_unresolved() && matches!(count.kind(), TyKind::Constant(_)));
            let default = default.and_then(|count| with_default_values(db, count).as_int());
            let variable = code.place(base).member.or(code.place(base).global());
            let default = default.or(variable.filter(|it| is_distances(it.name(db))).map(|_| MAX_DISTANCES));
            if count.is_none() && position < 0 || default.is_some_and(|length| position >= length) {
                self.report(codes::INDEX_OUT_OF_BOUNDS, at, format!("the index {position} is out of bounds"));
            }
        }
        if self.constancy(Part::Body).at(at) == Constancy::Variable {
            self.variable_subscript(code, base, at);
        }
    }

    fn variable_subscript(&mut self, code: &Code, base: ExprId, at: Origin) {
        let (db, ty, place) = (self.db, code.ty(base), code.place(base));
        let variable = place.global().filter(|def| place.member.is_none() && !def.is_library(db));
        let has = |qualifier| variable.is_some_and(|def| def.has_qualifier(db, qualifier));
        let is_descriptor = has(Qualifier::Uniform) || has(Qualifier::Buffer);
        let is_block = variable.is_some_and(|def| def.block_members(db).is_some());
        let opaque = Opaque::of(db, ty);
        if let ExprKind::Global(array) = code.body.exprs[base].kind {
            self.early_length(array.def, at);
        }

        if is_unsized(ty) && is_descriptor && (is_block || opaque.is_some()) {
            let requirement = "GL_EXT_nonuniform_qualifier GL_EXT_descriptor_heap";
            self.require(at, requirement, "a variable index into an array of resources without a length");
        } else if is_unsized(ty) && self.lacks_length(code, base) {
            self.report(codes::INVALID_ARRAY_LENGTH, at, "this array needs a length before a variable can index it");
        } else if matches!(opaque, Some(Opaque::Texture(_) | Opaque::Image(_))) {
            self.require(at, DYNAMIC_INDEXING, "a variable index into an array of samplers or images");
        } else if is_block && is_descriptor {
            let requirement = if has(Qualifier::Uniform) { DYNAMIC_INDEXING } else { ES_DYNAMIC_INDEXING };
            self.require(at, requirement, "a variable index into an array of blocks");
        } else if has(Qualifier::Out) && self.is_in(Stage::Fragment) {
            self.require(at, "110", "a variable index into an array of a fragment shader's outputs");
        }
    }

    fn run_time_length(&mut self, code: &Code, array: ExprId, at: Origin) {
        if is_unsized(code.ty(array)) && self.lacks_length(code, array) {
            self.report(codes::INVALID_ARRAY_LENGTH, at, "this array has no length yet");
        }
    }

    /// Whether nothing, not even the host, gives an unsized array its length.
    fn lacks_length(&self, code: &Code, array: ExprId) -> bool {
        let (db, place) = (self.db, code.place(array));
        match (place.base, place.member) {
            (_, Some(member)) => {
                let mut owners = place.global().into_iter().chain([member]);
                !member.is_library(db)
                    && !ends_buffer(db, member)
                    && !owners.any(|it| it.has_qualifier(db, Qualifier::PerView))
            }
            (Base::Global(def), None) if def.is_arrayed_by_stage(db, self.module) => {
                self.profile.edition.is_some() && !def.is_library(db) && vertex_count(db, self.module, def).is_none()
            }
            (Base::Global(def), None) if def.is_library(db) => {
                self.profile.edition.is_some() && is_distances(def.name(db))
            }
            (Base::Global(def), None) => {
                self.profile.stage.is_some() || !def.modifiers(db).intersects(Modifiers::IN | Modifiers::OUT)
            }
            (Base::Local(local), None) => !code.body.params.contains(&local),
            _ => false,
        }
    }

    /// `gl_WorkGroupSize` has its value only below the sizes.
    pub(super) fn work_group_size(&mut self, at: Origin) {
        let db = self.db;
        let states_size = |def: &DefId| def.layout_qualifiers(db).any(|it| it.name.as_str().starts_with("local_size"));
        let first = qualified_items(db, self.module).iter().copied().find(states_size);
        if self.profile.edition.is_some() && first.is_none_or(|first| first.is_declared_below(db, self.def)) {
            self.report(
                codes::FORBIDDEN_ACCESS,
                at,
                "`gl_WorkGroupSize` needs a `layout(local_size_x = N) in;` above it",
            );
        }
    }
}
