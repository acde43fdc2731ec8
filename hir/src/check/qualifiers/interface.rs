//! Inputs and outputs: the types and qualifiers that each stage allows them.

use diagnostics::codes;
use dialect::Qualifier::{self, *};
use dialect::{QualifierClass, Scalar, Stage};

use super::Validator;
use super::declared::{Declared, Role};
use super::types::{is_array, is_matrix, lengths};
use crate::ty::Ty;

impl Validator<'_> {
    pub(super) fn interface(&mut self, declared: &Declared) {
        if !declared.is_varying() || declared.ty.has_error() {
            return;
        }
        let is_input = declared.is_stored(In);
        self.patch(declared, is_input);
        if declared.is_built_in() {
            return;
        }

        let noun = if is_input { "an input" } else { "an output" };
        if self.is_in(Stage::Compute) {
            return self.report(codes::WRONG_STAGE, declared.at, format!("the compute stage cannot have {noun}"));
        }
        if self.scalars_in(declared.ty).any(|scalar| scalar == Scalar::Bool) && !declared.has(Task) {
            self.refuse_type(declared, noun, "be or hold a `bool`");
        }
        if self.parts_of(declared.ty).any(|part| part.pointee(self.db).is_some()) && !declared.has(Task) {
            self.refuse_type(declared, noun, "be or hold a buffer reference; pass its address as a `uvec2`");
        }
        let is_passed_through = declared.has_layout("passthrough");
        if self.def.is_arrayed_by_stage(self.db, self.module) && !is_array(declared.ty) && !is_passed_through {
            let message =
                format!("`{}` has to be an array, with an element for each vertex or primitive", declared.name);
            self.report(codes::INVALID_INTERFACE_TYPE, declared.at, message);
        }
        if declared.role == Role::Block {
            return;
        }

        self.flatness(declared, is_input);
        match (self.profile.stage, is_input) {
            (Some(Stage::Vertex), true) => self.vertex_input(declared),
            (Some(Stage::Fragment), false) => self.fragment_output(declared),
            (Some(Stage::Vertex), false) | (Some(Stage::Fragment), true) => self.interpolated(declared, noun),
            _ => {}
        }
    }

    fn refuse_type(&mut self, declared: &Declared, noun: &str, what: &str) {
        self.report(codes::INVALID_INTERFACE_TYPE, declared.at, format!("{noun} cannot {what}"));
    }

    fn refuse_qualifiers(&mut self, declared: &Declared, noun: &str, classes: &[QualifierClass]) {
        if let Some(qualifier) = classes.iter().find_map(|&class| declared.of_class(class).next()) {
            self.report(
                codes::MISPLACED_QUALIFIER,
                declared.at,
                format!("`{}` cannot qualify {noun}", qualifier.word()),
            );
        }
    }

    fn patch(&mut self, declared: &Declared, is_input: bool) {
        if !declared.has(Patch) {
            for member in declared.members().filter(|member| member.has(Patch)) {
                self.report(codes::MISPLACED_QUALIFIER, member.at, "`patch` belongs on the block, not on a member");
            }
            return;
        }
        if self.is_in(if is_input { Stage::Hull } else { Stage::Domain }) {
            let message = "`patch` is only for what tessellation control gives to tessellation evaluation";
            self.report(codes::MISPLACED_QUALIFIER, declared.at, message);
        }
        self.refuse_qualifiers(declared, "a `patch`", &[QualifierClass::Interpolation]);
    }

    fn flatness(&mut self, declared: &Declared, is_input: bool) {
        let is_interpolated = match is_input {
            true => self.is_in(Stage::Fragment),
            false => self.is_in(Stage::Vertex) && self.surely_has("es300-300"),
        };
        let is_whole = [Flat, PerVertex, ExplicitInterpolation].into_iter().any(|it: Qualifier| declared.has(it));
        if let Some(scalar) = self.scalars_in(declared.ty).find(|it| it.is_integer() || *it == Scalar::Double)
            && is_interpolated
            && !is_whole
        {
            let scalar = self.show(Ty::scalar(scalar));
            let message = format!("`{}` needs `flat`, because `{scalar}` cannot be interpolated", declared.name);
            self.report(codes::MISSING_FLAT, declared.at, message);
        }
    }

    fn vertex_input(&mut self, declared: &Declared) {
        let noun = "an input of a vertex shader";
        if self.is_struct(declared.ty.innermost()) {
            self.refuse_type(declared, noun, "be a struct");
        } else if is_array(declared.ty) {
            self.require(declared.at, "150", "an array as the input of a vertex shader");
        }
        if self.scalars_in(declared.ty).any(|scalar| scalar == Scalar::Double) {
            let requirement = "410 GL_ARB_vertex_attrib_64bit GL_NV_gpu_shader5";
            self.require(declared.at, requirement, "a `double` as the input of a vertex shader");
        }
        self.refuse_qualifiers(declared, noun, &[QualifierClass::Auxiliary, QualifierClass::Interpolation]);
    }

    fn fragment_output(&mut self, declared: &Declared) {
        let (noun, element) = ("an output of a fragment shader", declared.ty.innermost());
        if self.is_struct(element) || is_matrix(element) {
            self.refuse_type(declared, noun, "be a struct or a matrix");
        } else if self.scalars_in(element).any(|scalar| scalar.bits() == u64::BITS) {
            self.refuse_type(declared, noun, "have 64-bit components");
        } else if self.profile.is_es() && lengths(declared.ty).count() > 1 {
            self.refuse_type(declared, noun, "be an array of arrays in GLSL ES");
        }
        self.refuse_qualifiers(declared, noun, &[QualifierClass::Auxiliary, QualifierClass::Interpolation]);
    }

    /// What a vertex shader gives to a fragment shader.
    fn interpolated(&mut self, declared: &Declared, noun: &str) {
        let element = declared.ty.innermost();
        if self.is_struct(element) {
            self.require(declared.at, "150 es300", &format!("a struct as {noun}"));
        }
        let is_nested = |part: Ty| is_array(part) || self.is_struct(part);
        if self.profile.is_es() && self.parts_of(declared.ty).skip(1).any(is_nested) && !declared.has(PerVertex) {
            self.refuse_type(declared, noun, "nest arrays or structs in GLSL ES");
        }
    }
}
