//! Layout qualifiers: their names, values and places, and what each needs beside it.

use diagnostics::codes;
use dialect::{LayoutKind, LayoutQualifier, LayoutTarget, LayoutUse, Qualifier};

use super::Validator;
use super::constants::Constancy;
use super::declared::{Declared, Layout, Role};
use super::types::{Opaque, is_array, is_matrix};
use crate::Db;
use crate::def::{AttributeForm, Expr, Literal};

const CONSTANT_EXPRESSIONS: &str = "440 GL_ARB_enhanced_layouts";

impl Layout<'_> {
    /// Whether it says what holds anyway, which every API accepts.
    pub fn is_implied(&self, db: &dyn Db) -> bool {
        self.known.name == "set" && self.value(db) == Some(0)
    }
}

impl<'db> Validator<'db> {
    pub(super) fn layout_qualifiers(&mut self, declared: &Declared<'db>) {
        for (written, at) in declared.attributes().filter(|(it, _)| it.form == AttributeForm::LayoutQualifier) {
            if !written.name.is_missing() && LayoutQualifier::named(written.name.as_str()).is_none() {
                self.report(
                    codes::UNKNOWN_LAYOUT_QUALIFIER,
                    at,
                    format!("there is no layout qualifier `{}`", written.name),
                );
            }
        }
        for layout in declared.layouts() {
            let reported = self.diagnostics.len();
            self.layout_place(declared, layout);
            if self.diagnostics.len() == reported {
                self.layout_value(declared, layout);
                self.layout_subject(declared, layout);
            }
        }
    }

    fn layout_place(&mut self, declared: &Declared, layout: Layout) {
        let (name, at) = (layout.known.name, layout.at);
        let target = match declared.role {
            Role::Default => LayoutTarget::Default,
            Role::Global | Role::TypeAlone => LayoutTarget::Variable,
            Role::Block => LayoutTarget::Block,
            Role::Member => LayoutTarget::Member,
            Role::Amendment if declared.has_layout("buffer_reference") => LayoutTarget::Block,
            Role::Amendment if name == "constant_id" => return,
            role => {
                return self.report(codes::MISPLACED_LAYOUT_QUALIFIER, at, format!("{} has no layout", role.noun()));
            }
        };
        let in_stage = Vec::from_iter(layout.known.uses.iter().filter(|it| it.fits_stage(self.profile.stage)));
        if let Some(stage) = self.profile.stage.filter(|_| in_stage.is_empty()) {
            return self.report(codes::WRONG_STAGE, at, format!("`{name}` is not available in the {stage} stage"));
        }

        let fitting = in_stage.iter().filter(|it| it.fits_storage(declared.storage) && it.targets.contains(&target));
        let lacks: Option<Vec<_>> = fitting.map(|it| self.lack(at, it.requirement)).collect();
        match lacks.map(|lacks| lacks.into_iter().next()) {
            Some(Some(lack)) if !layout.is_implied(self.db) => self.report_lack(at, &format!("`{name}` here"), lack),
            Some(None) => {
                let usable = in_stage.iter().filter(|it| self.profile.has(it.requirement)).copied();
                let message = misplacement(name, usable.chain(in_stage.first().copied()), declared);
                self.report(codes::MISPLACED_LAYOUT_QUALIFIER, at, message);
            }
            _ => {}
        }
    }

    fn layout_value(&mut self, declared: &Declared, layout: Layout) {
        let (name, at) = (layout.known.name, layout.at);
        let (value, min, max) = match (layout.known.kind, layout.written.args.first()) {
            (LayoutKind::Number { min, max }, Some(&value)) => (value, min, max),
            (LayoutKind::Number { .. }, None) => {
                return self.report(
                    codes::INVALID_LAYOUT_VALUE,
                    at,
                    format!("`{name}` needs a value, as in `{name} = 1`"),
                );
            }
            (_, Some(_)) => return self.report(codes::INVALID_LAYOUT_VALUE, at, format!("`{name}` takes no value")),
            (_, None) => return,
        };
        // A heap's offset can be read from a uniform.
        let ty = self.inference(at.part).types.get(value).filter(|ty| !ty.has_error() && name != "heap_offset");
        let Some(ty) = ty else { return };

        let is_alignment = matches!(name, "align" | "buffer_reference_align" | "descriptor_stride");
        let fault = match layout.value(self.db) {
            _ if !ty.as_scalar().is_some_and(|scalar| scalar.is_integer()) => "an integer".to_owned(),
            _ if self.constancy(at.part).of(value) != Constancy::Constant => "known when it is compiled".to_owned(),
            Some(number) if number < min.into() => format!("at least {min}"),
            Some(number) if number > max.into() => format!("at most {max}"),
            Some(number) if is_alignment && number.count_ones() != 1 => "a power of two".to_owned(),
            _ if matches!(declared.store().exprs[value], Expr::Literal(Literal::Int(..))) => return,
            _ => return self.require(at, CONSTANT_EXPRESSIONS, "an expression as the value of a layout qualifier"),
        };
        self.report(codes::INVALID_LAYOUT_VALUE, at, format!("`{name}` has to be {fault}"));
    }

    /// What a layout qualifier needs of the type, the name and the other qualifiers of its declaration.
    fn layout_subject(&mut self, declared: &Declared, layout: Layout) {
        let (name, ty, opaque) = (layout.known.name, declared.ty, Opaque::of(self.db, declared.ty));
        let is_variable = matches!(declared.role, Role::Global | Role::TypeAlone);
        let is_unbound = |it: &Layout| it.known.name == "push_constant" || it.known.name.starts_with("shaderRecord");
        let fault = match name {
            _ if ty.has_error() && declared.role != Role::Default => return,
            "binding" | "set" if let Some(other) = declared.layouts().find(is_unbound) => {
                &format!("cannot stand beside `{}`", other.known.name)
            }
            "binding" if is_variable && opaque.is_none() && !ty.innermost().is_library_struct(self.db) => {
                "needs a block or an opaque type"
            }
            "push_constant" if is_array(ty) => "cannot qualify an array of blocks",
            "offset" if is_variable && opaque != Some(Opaque::AtomicCounter) => {
                "needs a member of a block or an `atomic_uint`"
            }
            "input_attachment_index" if opaque != Some(Opaque::SubpassInput) => "needs a subpass input",
            "constant_id" if ty.as_scalar().is_none() && (!ty.is_library_struct(self.db) || opaque.is_some()) => {
                "needs a scalar"
            }
            "component" | "index" if is_variable && !declared.has_layout("location") => "needs a `location` beside it",
            "component" if is_matrix(ty.innermost()) || self.is_struct(ty.innermost()) => "needs a scalar or a vector",
            "origin_upper_left" | "pixel_center_integer" if declared.name != "gl_FragCoord" => {
                "is only for `gl_FragCoord`"
            }
            _ if layout.known.kind == LayoutKind::Choice("depth") && is_variable && declared.name != "gl_FragDepth" => {
                "is only for `gl_FragDepth`"
            }
            "descriptor_heap" if is_variable && !is_array(ty) => "needs an array",
            "descriptor_heap" if matches!(opaque, Some(Opaque::Texture(it)) if it.is_combined) => {
                "needs the texture and its sampler to be declared apart"
            }
            "std430" if declared.is_stored(Qualifier::Uniform) && !declared.has_layout("push_constant") => {
                return self.require(layout.at, "GL_EXT_scalar_block_layout", "`std430` for uniforms");
            }
            _ => return,
        };
        self.report(codes::MISPLACED_LAYOUT_QUALIFIER, layout.at, format!("`{name}` {fault}"));
    }
}

/// Says whether the storage or the form of `declared` is at fault.
fn misplacement<'a>(name: &str, uses: impl Iterator<Item = &'a LayoutUse> + Clone, declared: &Declared) -> String {
    if let Some(first) = uses.clone().find(|it| it.fits_storage(declared.storage)) {
        return match (first.targets, declared.storage) {
            ([LayoutTarget::Default], Some(storage)) => {
                format!("`{name}` stands alone, as in `layout({name}) {};`", storage.word())
            }
            _ => format!("`{name}` cannot qualify {}", declared.role.noun()),
        };
    }
    let mut words: Vec<_> =
        uses.flat_map(|it| it.storage.iter().take(2)).map(|it| format!("`{}`", it.word())).collect();
    words.sort();
    words.dedup();
    format!("`{name}` needs {} beside it", words.join(" or "))
}
