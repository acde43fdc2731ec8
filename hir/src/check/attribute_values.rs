//! The arguments of attributes: those that have to be constants or literals, and the values that each attribute takes.

use diagnostics::{Code, codes};

use super::DeclValidator;
use crate::def::{Annotation, Attribute, DefId, DefKind, Expr, ExprId, KnownAttribute, Modifiers, Part, Site};
use crate::diagnostic::DefDiagnostic;
use crate::infer::{Symbol, infer};
use crate::layout::{Decorated, ImageFormat};
use crate::library::KnownType;
use crate::{Value, header_constant};

const MAX_ANY_VALUE_SIZE: i128 = i16::MAX as i128;

impl DeclValidator<'_> {
    /// `declared` is the `attribute_syntax` or struct that declares `attribute`.
    pub(super) fn attribute_arguments(&mut self, part: Part, attribute: &Attribute, declared: DefId) {
        let db = self.db;
        if !self.is_enabled(codes::NON_CONSTANT_ATTRIBUTE_ARGUMENT) {
            return;
        }
        let params = &declared.signature(db).params;
        for (index, &arg) in attribute.args.iter().enumerate() {
            let ty = params.get(index).map(|param| param.ty);
            let is_number = declared.kind(db) == DefKind::Struct || ty.is_some_and(|ty| ty.as_scalar().is_some());
            let (code, wanted) = match ty {
                None if params.is_empty() && declared.kind(db) == DefKind::Attribute => {
                    (codes::SURPLUS_ATTRIBUTE_ARGUMENT, "no arguments")
                }
                _ if is_number && !attribute.is(KnownAttribute::Unroll) && self.names_variable(part, arg) => {
                    (codes::NON_CONSTANT_ATTRIBUTE_ARGUMENT, "a constant")
                }
                Some(ty) if ty.is_known(db, KnownType::String) && self.is_no_text(part, arg) => {
                    (codes::ATTRIBUTE_EXPECTS_LITERAL, "a string literal")
                }
                _ => continue,
            };
            let message = format!("`[{}]` takes {wanted}", attribute.name);
            return self.diagnostics.push(DefDiagnostic::new(code, self.origin(part, Site::Expr(arg)), message));
        }
    }

    fn names_variable(&self, part: Part, expr: ExprId) -> bool {
        let db = self.db;
        match infer(db, self.def, part).symbols.get(expr) {
            Some(Symbol::Decl(decl)) => decl.def.kind(db) == DefKind::Variable && !decl.def.is_constant(db),
            Some(&Symbol::Local { def, part, id }) => {
                let modifiers = def.store(db, part).locals[id].decorations.modifiers;
                !modifiers.intersects(Modifiers::CONST | Modifiers::LET | Modifiers::CONSTEXPR)
            }
            _ => false,
        }
    }

    /// A literal number is reported as such.
    fn is_no_text(&self, part: Part, expr: ExprId) -> bool {
        let ty = infer(self.db, self.def, part).types.get(expr).copied();
        let is_literal = matches!(self.def.store(self.db, part).exprs[expr], Expr::Literal(_));
        ty.and_then(|ty| ty.as_scalar()).is_some_and(|scalar| !is_literal || scalar == dialect::Scalar::Bool)
    }

    /// What is wrong with an attribute of the declaration itself.
    pub(super) fn attribute_problem(&self, attribute: &Attribute) -> Option<(Code, String)> {
        let (db, def) = (self.db, self.def);
        let first = || header_constant(db, def, *attribute.args.first()?);
        let (code, message) = match attribute.known? {
            KnownAttribute::Format if let Some(Value::String(name)) = first() => {
                let message = || format!("there is no image format `{name}`");
                return ImageFormat::from_name(&name).is_none().then(|| (codes::UNKNOWN_IMAGE_FORMAT, message()));
            }
            KnownAttribute::AnyValueSize if matches!(first(), Some(Value::Int(size)) if size > MAX_ANY_VALUE_SIZE) => {
                return Some((codes::ANY_VALUE_SIZE_LIMIT, format!("the limit is {MAX_ANY_VALUE_SIZE} bytes")));
            }
            KnownAttribute::AttributeUsage if !self.item.generics.is_empty() => {
                (codes::GENERIC_ATTRIBUTE, "an attribute cannot be generic")
            }
            KnownAttribute::AttributeUsage if matches!(first(), Some(Value::Int(targets)) if targets.count_ones() != 1) => {
                (codes::INVALID_ATTRIBUTE_TARGET, "this takes one target; repeat the attribute for another")
            }
            KnownAttribute::DerivativeGroupLinear if def.has_attribute(db, KnownAttribute::DerivativeGroupQuad) => {
                (codes::CONFLICTING_DERIVATIVE_GROUPS, "threads are grouped in quads or in lines, not in both")
            }
            KnownAttribute::NoDiscard if self.kind == DefKind::Function && def.signature(db).result.is_void() => {
                (codes::NO_DISCARD_WITHOUT_RESULT, "this function has no result to discard")
            }
            KnownAttribute::MaybeDifferentiable if !def.is_requirement(db) => {
                (codes::MAYBE_DIFFERENTIABLE_DEFINITION, "only a requirement can leave that open")
            }
            KnownAttribute::Shader if first() == Some(Value::String("node".into())) => {
                (codes::INVALID_NODE_LAUNCH, self.node_problem()?)
            }
            _ => return None,
        };
        Some((code, message.to_owned()))
    }

    fn node_problem(&self) -> Option<&'static str> {
        use KnownAttribute::{NodeDispatchGrid, NodeLaunch, NodeMaxDispatchGrid, NumThreads};
        let node = Decorated::of(self.db, self.def);
        let Some(Value::String(mode)) = node.argument(NodeLaunch, 0) else {
            return (!node.has(NodeLaunch)).then_some("a node needs `[NodeLaunch]`");
        };
        match &*mode {
            "thread" if node.has(NumThreads) => Some("a node that is launched by thread has no `[numthreads]`"),
            "broadcasting" | "coalescing" if !node.has(NumThreads) => Some("this node needs `[numthreads]`"),
            "thread" | "coalescing" if node.has(NodeDispatchGrid) || node.has(NodeMaxDispatchGrid) => {
                Some("only a broadcasting node has a grid")
            }
            "thread" | "broadcasting" | "coalescing" => None,
            _ => Some("a node is launched by \"broadcasting\", \"coalescing\" or \"thread\""),
        }
    }

    pub(super) fn field_annotations(&mut self) {
        let (db, annotations) = (self.db, &self.item.decorations.annotations);
        if self.kind != DefKind::Variable {
            return;
        }
        if self.def.parent(db).is_some_and(|parent| parent.has_attribute(db, KnownAttribute::RayPayload))
            && !annotations.iter().any(|it| matches!(it, Annotation::PayloadAccess { .. }))
        {
            let message = format!("say which stages use `{}`, as in `: read(caller) : write(miss)`", self.name());
            self.report(codes::MISSING_PAYLOAD_ACCESS, message);
        }
        for annotation in annotations {
            if let Annotation::PackOffset { component: Some(component), .. } = annotation
                && !matches!(component.as_str(), "x" | "y" | "z" | "w")
            {
                self.report(codes::INVALID_PACK_COMPONENT, format!("a register has no component `{component}`"));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn constants() {
        expect_codes(
            "static const int FIXED = 8;
            [vk::constant_id(0)] const int CHOSEN = 8;
            uniform int given;
            [numthreads(FIXED, CHOSEN, 1)] void a() {}
            [numthreads(given, 1, 1)] void b() {} // E39999
            void c(int count) { [unroll(count)] while (count > 0) count--; }",
        );
    }
}
