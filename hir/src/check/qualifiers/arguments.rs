//! Arguments that their type alone does not make valid: constants, interpolants, memory and images.

use std::ops::RangeInclusive;

use diagnostics::codes;
use dialect::{AtomicAccess, BuiltInFunction, BuiltInParameter, Qualifier, Scalar};

use super::Validator;
use super::constants::Constancy;
use super::declared::Declared;
use super::place::{Base, Code};
use super::types::{Opaque, scalar_of};
use crate::constant::Value;
use crate::decl::Parameter;
use crate::def::{DefId, DefKind, Modifiers, Origin, Part};
use crate::layout::TextureShape;
use crate::typed::{ExprId, ExprKind};

/// `gl_MinProgramTexelOffset` to `gl_MaxProgramTexelOffset`
const TEXEL_OFFSETS: RangeInclusive<i128> = -8..=7;
const COMPONENTS: RangeInclusive<i128> = 0..=3;
const VARIABLE_GATHER_OFFSETS: &str = "400 es320 GL_ARB_gpu_shader5 GL_NV_gpu_shader5 GL_EXT_gpu_shader5 \
                                       GL_OES_gpu_shader5 GL_EXT_texture_offset_non_const";

impl Validator<'_> {
    /// The rules that apply to the calls of one of the library's functions.
    pub(super) fn built_in_role(&self, callee: DefId) -> Option<BuiltInFunction> {
        callee.is_library(self.db).then(|| BuiltInFunction::from_name(callee.name(self.db).as_str()))?
    }

    pub(super) fn calls(&mut self, code: &Code) {
        let db = self.db;
        for &expr in &code.exprs {
            let Some((callee, args)) = code.call(expr) else { continue };
            let (params, role) = (&callee.signature(db).params, self.built_in_role(callee));
            for (param, &arg) in params.iter().zip(args) {
                match callee.is_library(db) {
                    _ if matches!(code.body.exprs[arg].kind, ExprKind::DefaultArgument { .. }) => {}
                    true => self.constant_argument(code, role, param, arg),
                    false => self.handle_argument(code, param, arg),
                }
            }
            if let (Some(role), Some(&first)) = (role, args.first()) {
                self.first_argument(code, role, first);
                self.tensor_arguments(code, role, args);
                self.memory_semantics(code, role, params, args, code.body.exprs[expr].origin);
            }
        }
    }

    pub(super) fn refuse_argument(&mut self, at: Origin, message: impl Into<String>) {
        self.report(codes::INVALID_ARGUMENT, at, message);
    }

    fn constant_argument(&mut self, code: &Code, role: Option<BuiltInFunction>, param: &Parameter, arg: ExprId) {
        let (name, at) = (param.name, code.body.exprs[arg].origin);
        let kind = BuiltInParameter::from_name(name.as_str());
        let is_variable = self.constancy(Part::Body).at(at) == Constancy::Variable;
        match (role, kind) {
            (Some(BuiltInFunction::Gather), Some(BuiltInParameter::Offset)) if is_variable => {
                return self.require(at, VARIABLE_GATHER_OFFSETS, "an offset that is not constant");
            }
            (Some(BuiltInFunction::Gather), Some(BuiltInParameter::Offset)) => return,
            _ if !param.modifiers.contains(Modifiers::CONSTEXPR) => return,
            (_, Some(BuiltInParameter::Offset)) if is_variable => {
                return self.require(at, "GL_EXT_texture_offset_non_const", "an offset that is not constant");
            }
            _ if is_variable => {
                return self.report(
                    codes::CONSTANT_REQUIRED,
                    at,
                    format!("the argument for `{name}` has to be constant"),
                );
            }
            _ => {}
        }

        let Some(value) = code.constants.value(arg) else { return };
        let mut numbers = value.parts().iter().filter_map(|it| if let Value::Int(it) = *it { Some(it) } else { None });
        let range = match kind {
            Some(BuiltInParameter::Offset) => TEXEL_OFFSETS,
            Some(BuiltInParameter::Component) => COMPONENTS,
            Some(BuiltInParameter::ClusterSize) if numbers.any(|size| size.count_ones() != 1) => {
                return self.refuse_argument(at, "the size of a cluster has to be a power of two");
            }
            _ => return,
        };
        if numbers.any(|number| !range.contains(&number)) {
            self.refuse_argument(at, format!("`{name}` has to lie between {} and {}", range.start(), range.end()));
        }
    }

    /// A sampler or an image that is passed to one of the program's own functions.
    fn handle_argument(&mut self, code: &Code, param: &Parameter, arg: ExprId) {
        let (db, at) = (self.db, code.body.exprs[arg].origin);
        match Opaque::of(db, code.ty(arg)) {
            Some(Opaque::Texture(_))
                if code.call(arg).is_some_and(|(it, args)| it.kind(db) == DefKind::Constructor && args.len() > 1) =>
            {
                self.refuse_argument(
                    at,
                    "a texture and a sampler can be combined only in the call of a built-in function",
                );
            }
            Some(Opaque::Image(_)) => {
                let place = code.place(arg);
                let kept =
                    Modifiers::READ_ONLY | Modifiers::WRITE_ONLY | Modifiers::VOLATILE | Modifiers::GLOBALLY_COHERENT;
                let dropped = place.modifiers & kept & !param.modifiers;
                if !dropped.is_empty() {
                    let word = if dropped == Modifiers::GLOBALLY_COHERENT { "coherent" } else { dropped.word() };
                    self.refuse_argument(
                        at,
                        format!("this image is `{word}`, so the parameter `{}` has to be too", param.name),
                    );
                } else if let Some(format) =
                    self.format_of(code, arg).flatten().filter(|_| !param.modifiers.contains(Modifiers::WRITE_ONLY))
                {
                    self.refuse_argument(
                        at,
                        format!(
                            "the parameter `{}` would lose the format `{format}`, unless it is `writeonly`",
                            param.name
                        ),
                    );
                }
            }
            _ => {}
        }
    }

    /// The format of an image variable, if it is known whether it has one.
    fn format_of(&self, code: &Code, image: ExprId) -> Option<Option<&'static str>> {
        let place = code.place(image);
        if matches!(place.base, Base::Local(_))
            && place.member.is_none()
            && !self.profile.has("GL_ARB_bindless_texture")
        {
            return Some(None);
        }
        let declared = Declared::of(self.db, place.global().filter(|_| place.member.is_none())?)?;
        Some(declared.image_format().map(|format| format.known.name))
    }

    fn first_argument(&mut self, code: &Code, role: BuiltInFunction, arg: ExprId) {
        let (db, place, at) = (self.db, code.place(arg), code.body.exprs[arg].origin);
        let (reads, writes) = (role.reads_image(), role.writes_image());
        match role {
            _ if code.body.exprs[arg].kind == ExprKind::Error => {}
            BuiltInFunction::Interpolation => self.interpolant(code, arg),
            BuiltInFunction::ExplicitLevel => {
                if let Some(Opaque::Texture(texture)) = Opaque::of(db, code.ty(arg))
                    && texture.is_shadow
                    && (texture.shape == TextureShape::Cube || texture.shape == TextureShape::D2 && texture.is_array)
                {
                    let subject = format!("a stated mip level for `{}`", self.show(code.ty(arg)));
                    self.require(at, "GL_EXT_texture_shadow_lod", &subject);
                }
            }
            BuiltInFunction::Atomic(access)
                if access != AtomicAccess::Load
                    && place.modifiers.contains(Modifiers::READ_ONLY)
                    && place.base != Base::Referent =>
            {
                self.refuse_argument(at, "this memory is `readonly`");
            }
            BuiltInFunction::Subgroup => {
                let requirement = match scalar_of(code.ty(arg)) {
                    Some(Scalar::Int8 | Scalar::UInt8) => "GL_EXT_shader_subgroup_extended_types_int8",
                    Some(Scalar::Int16 | Scalar::UInt16) => "GL_EXT_shader_subgroup_extended_types_int16",
                    Some(Scalar::Int64 | Scalar::UInt64) => "GL_EXT_shader_subgroup_extended_types_int64",
                    Some(Scalar::Half) => "GL_EXT_shader_subgroup_extended_types_float16",
                    _ => return,
                };
                self.require(at, requirement, &format!("`{}` in a subgroup operation", self.show(code.ty(arg))));
            }
            BuiltInFunction::Atomic(_) => {
                let is_shared = |it: &Qualifier| {
                    matches!(it, Qualifier::Buffer | Qualifier::Shared | Qualifier::TaskPayload | Qualifier::Task)
                };
                let is_memory = match place.base {
                    Base::Global(def) => def.qualifiers(db).iter().any(is_shared),
                    base => base == Base::Referent,
                };
                if !is_memory && place.base != Base::Value && !self.surely_has("GL_EXT_spirv_intrinsics") {
                    self.refuse_argument(at, "an atomic operation needs a member of a `buffer` or a `shared` variable");
                }
            }
            _ if reads && place.modifiers.contains(Modifiers::WRITE_ONLY) => {
                self.refuse_argument(at, "this image is `writeonly`")
            }
            _ if writes && place.modifiers.contains(Modifiers::READ_ONLY) => {
                self.refuse_argument(at, "this image is `readonly`")
            }
            BuiltInFunction::ImageAtomic(_) => {
                let is_half = self.surely_has("GL_NV_shader_atomic_fp16_vector");
                let is_atomic =
                    |format: &str| format.starts_with("r32") || format.starts_with("r64") || format == "size1x32";
                if self.format_of(code, arg).is_some_and(|format| !format.is_some_and(is_atomic)) && !is_half {
                    self.refuse_argument(
                        at,
                        "an atomic operation needs an image whose format is `r32i`, `r32ui` or `r32f`",
                    );
                }
            }
            _ => {}
        }
    }

    fn interpolant(&mut self, code: &Code, arg: ExprId) {
        let (db, place, at) = (self.db, code.place(arg), code.body.exprs[arg].origin);
        if !place.global().is_some_and(|def| def.modifiers(db).contains(Modifiers::IN)) {
            self.refuse_argument(at, "only an input, or an element or member of one, can be interpolated");
        } else if place.has_swizzle {
            self.require(at, "440", "interpolating a swizzle");
        } else if place.member.is_some_and(|member| member.enclosing_block(db).is_none()) {
            self.require(at, "110", "interpolating a field of a struct");
        }
    }
}
