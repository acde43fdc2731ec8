//! The attributes of entry points and loops: where they stand, and the arguments that they take.

use diagnostics::codes;

use super::{Declared, Storage};
use crate::check::DeclValidator;
use crate::def::KnownAttribute::{self, *};
use crate::def::{Attribute, Expr, ExprId, Part, Site, Stmt};
use crate::infer::infer;
use crate::layout::Stage;
use crate::ty::{Ty, TyKind};
use crate::{Value, header_constant};

/// The attributes of functions, with the least and the most arguments.
const OF_FUNCTIONS: [(KnownAttribute, usize, usize); 13] = [
    (Shader, 1, 1),
    (NumThreads, 3, 3),
    (WaveSize, 1, 3),
    (EarlyDepthStencil, 0, 0),
    (MaxVertexCount, 1, 1),
    (Instance, 1, 1),
    (Domain, 1, 1),
    (Partitioning, 1, 1),
    (OutputTopology, 1, 1),
    (OutputControlPoints, 1, 1),
    (PatchConstantFunc, 1, 1),
    (MaxTessFactor, 1, 1),
    (NoInline, 0, 0),
];

const MAX_GROUP_SIZE: i128 = 1024;
const MAX_GROUP_DEPTH: i128 = 64;

fn choices(known: KnownAttribute) -> Option<&'static [&'static str]> {
    Some(match known {
        Domain => &["tri", "quad", "isoline"],
        Partitioning => &["integer", "pow2", "fractional_even", "fractional_odd"],
        OutputTopology => &["point", "line", "triangle", "triangle_cw", "triangle_ccw"],
        NodeLaunch => &["broadcasting", "coalescing", "thread"],
        _ => return None,
    })
}

fn range(known: KnownAttribute) -> Option<(i128, i128)> {
    match known {
        OutputControlPoints => Some((0, 32)),
        Instance => Some((1, 32)),
        MaxVertexCount => Some((1, 1024)),
        _ => None,
    }
}

impl DeclValidator<'_> {
    pub(super) fn restrict_function_attributes(&mut self, declared: Declared) {
        if matches!(declared.storage, Storage::Function | Storage::Method) {
            return;
        }
        let part = declared.at.part;
        for &id in &declared.decorations.attributes {
            let attribute = &self.def.store(self.db, part).attributes[id];
            if OF_FUNCTIONS.iter().any(|&(known, ..)| attribute.is(known)) {
                let message = format!("{} cannot have `[{}]`", declared.storage.noun(), attribute.name);
                self.refuse(codes::INVALID_ATTRIBUTE, self.origin(part, Site::Attribute(id)), message);
            }
        }
    }

    pub(super) fn restrict_attributes(&mut self) {
        for &id in &self.item.decorations.attributes {
            let attribute = &self.item.store.attributes[id];
            if let Some(message) = surplus_or_lack(attribute).or_else(|| self.unsuitable_argument(attribute)) {
                self.report_at(codes::INVALID_ATTRIBUTE, Site::Attribute(id), message);
            }
        }
        self.restrict_stage_marks();
        self.restrict_loop_hints();
    }

    fn unsuitable_argument(&self, attribute: &Attribute) -> Option<String> {
        let name = attribute.name;
        if name == "clipplanes" {
            return attribute.args.iter().find_map(|&plane| self.unsuitable_clip_plane(plane));
        }
        let known = attribute.known?;
        let values: Vec<_> = attribute.args.iter().map(|&arg| header_constant(self.db, self.def, arg)).collect();
        match values[..] {
            [Some(Value::String(ref word))] if known == Shader => {
                let stage = Stage::from_name(word)?;
                let spelling = if stage == Stage::Fragment { "pixel" } else { stage.name() };
                (**word != *spelling).then(|| format!("this stage is called `{spelling}`"))
            }
            [Some(Value::String(ref word))] => {
                let choices = choices(known)?;
                let is_choice = choices.iter().any(|choice| choice.eq_ignore_ascii_case(word));
                (!is_choice).then(|| format!("`[{name}]` takes one of {}, not `{word}`", choices.join(", ")))
            }
            [Some(Value::Int(value))] if !self.targets_vulkan() => {
                let (least, most) = range(known).filter(|&(least, most)| !(least..=most).contains(&value))?;
                Some(format!("`[{name}]` takes a number from {least} to {most}, not {value}"))
            }
            [Some(Value::Int(x)), Some(Value::Int(y)), Some(Value::Int(z))] if known == NumThreads => {
                let is_too_large = x.saturating_mul(y).saturating_mul(z) > MAX_GROUP_SIZE || z > MAX_GROUP_DEPTH;
                (is_too_large && !self.targets_vulkan()).then(|| {
                    format!("a thread group has at most {MAX_GROUP_SIZE} threads, and {MAX_GROUP_DEPTH} along z")
                })
            }
            _ => None,
        }
    }

    fn unsuitable_clip_plane(&self, plane: ExprId) -> Option<String> {
        let exprs = &self.item.store.exprs;
        let ty = infer(self.db, self.def, Part::Header).types.get(plane).filter(|ty| !ty.has_error())?;
        let is_variable = match &exprs[plane] {
            Expr::Name(_) | Expr::Member { .. } => true,
            Expr::Index { args, .. } => args.iter().all(|&index| header_constant(self.db, self.def, index).is_some()),
            _ => false,
        };
        let is_plane = ty.kind() == TyKind::Vector { element: Ty::float(), count: Ty::int_value(4) };
        (!is_variable || !is_plane).then(|| "a clip plane is a `float4` in a global variable".to_owned())
    }

    /// Reports each `[shader]` that the last one contradicts.
    fn restrict_stage_marks(&mut self) {
        let marks = self.item.decorations.attributes.iter().filter_map(|&id| {
            let attribute = Some(&self.item.store.attributes[id]).filter(|attribute| attribute.is(Shader))?;
            Some((id, header_constant(self.db, self.def, *attribute.args.first()?)?))
        });
        let marks: Vec<_> = marks.collect();
        let Some((_, last)) = marks.last() else { return };
        for (id, _) in marks.iter().filter(|(_, stage)| stage != last) {
            self.report_at(codes::INVALID_ATTRIBUTE, Site::Attribute(*id), "a function can be of only one stage");
        }
    }

    fn restrict_loop_hints(&mut self) {
        let store = &self.def.body(self.db).store;
        for stmt in store.stmts.values() {
            let Stmt::Attributed { attributes, .. } = stmt else { continue };
            let find =
                |known: &[KnownAttribute]| attributes.iter().copied().find(|&id| store.attributes[id].is_any(known));
            if let (Some(unroll), Some(other)) = (find(&[Unroll]), find(&[Loop, FastOpt])) {
                let message = format!("`[unroll]` and `[{}]` exclude each other", store.attributes[other].name);
                self.refuse(codes::INVALID_ATTRIBUTE, self.origin(Part::Body, Site::Attribute(unroll)), message);
            }
        }
    }
}

/// An attribute without any of the arguments that it needs is reported for every dialect, elsewhere.
fn surplus_or_lack(attribute: &Attribute) -> Option<String> {
    let &(_, least, most) = OF_FUNCTIONS.iter().find(|&&(known, ..)| attribute.is(known))?;
    let (given, plural) = (attribute.args.len(), if most == 1 { "" } else { "s" });
    (given > 0 && !(least..=most).contains(&given))
        .then(|| format!("`[{}]` takes {most} argument{plural}, not {given}", attribute.name))
}
