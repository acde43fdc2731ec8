//! Attributes: their placement, their arguments, and the rules of individual attributes.

use crate::LanguageVersion;
use diagnostics::codes;

use super::DeclValidator;
use crate::constant::{Value, header_constant};
use crate::def::{
    Annotation, Attribute, AttributeForm, AttributeId, DefId, DefKind, Expr, KnownAttribute, Literal, Modifiers,
    Origin, Part, Site, Stmt,
};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::infer::infer;
use crate::layout::ImageFormat;
use crate::library::KnownType;
use crate::ty::TyKind;

/// Attributes of HLSL that mean nothing to Slang.
const DXC_ONLY: [&str; 3] = ["RootSignature", "clipplanes", "WaveOpsIncludeHelperLanes"];
/// Attributes that slangc takes only on a variable or parameter. DXC takes some on a function, for its result.
const OF_VARIABLES: &[KnownAttribute] = {
    use KnownAttribute::*;
    &[
        Location,
        BlendIndex,
        Offset,
        PushConstant,
        ShaderRecord,
        ConstantId,
        SpecializationConstant,
        InputAttachmentIndex,
        Format,
    ]
};
const PAYLOAD_STAGES: [&str; 4] = ["caller", "anyhit", "closesthit", "miss"];

/// What an attribute is written on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Decl(DefKind),
    Parameter,
    Local,
    Loop,
    If,
    Switch,
    OtherStatement,
}

impl Target {
    /// Whether it is of the class that `__attributeTarget` or `_AttributeTargets` calls `class`.
    fn is(self, class: &str) -> bool {
        use DefKind::*;
        match (class, self) {
            ("FuncDecl" | "Function", Self::Decl(kind)) => kind == Function,
            ("FunctionDeclBase", Self::Decl(kind)) => kind.is_callable(),
            ("AccessorDecl", Self::Decl(kind)) => kind.is_accessor(),
            ("AggTypeDecl", Self::Decl(kind)) => kind.is_type(),
            ("StructDecl" | "Struct", Self::Decl(kind)) => kind == Struct,
            ("EnumDecl", Self::Decl(kind)) => kind == Enum,
            ("InterfaceDecl", Self::Decl(kind)) => kind == Interface,
            ("Var", Self::Decl(Variable) | Self::Local) | ("Param", Self::Parameter) => true,
            ("LoopStmt", Self::Loop) | ("IfStmt", Self::If) | ("SwitchStmt", Self::Switch) => true,
            ("Stmt", Self::Loop | Self::If | Self::Switch | Self::OtherStatement) => true,
            _ => describe(class).is_none(),
        }
    }
}

fn describe(class: &str) -> Option<&'static str> {
    Some(match class {
        "FuncDecl" | "Function" | "FunctionDeclBase" => "a function",
        "AccessorDecl" => "an accessor",
        "AggTypeDecl" => "a type",
        "StructDecl" | "Struct" => "a struct",
        "EnumDecl" => "an enum",
        "InterfaceDecl" => "an interface",
        "Var" => "a variable",
        "Param" => "a parameter",
        "LoopStmt" => "a loop",
        "IfStmt" => "an `if`",
        "SwitchStmt" => "a `switch`",
        "Stmt" => "a statement",
        _ => return None,
    })
}

impl DeclValidator<'_> {
    pub(super) fn attributes(&mut self) {
        self.place_attributes(Part::Header, &self.item.decorations.attributes, Target::Decl(self.kind));
        for param in self.item.store.locals.values() {
            self.place_attributes(Part::Header, &param.decorations.attributes, Target::Parameter);
        }
        for (_, local) in self.declared_locals() {
            self.place_attributes(Part::Body, &local.decorations.attributes, Target::Local);
        }
        let stmts = &self.def.body(self.db).store.stmts;
        for stmt in stmts.values() {
            let Stmt::Attributed { attributes, stmt } = stmt else { continue };
            let target = match stmts[*stmt] {
                Stmt::Loop { .. } | Stmt::CompileTimeFor { .. } => Target::Loop,
                Stmt::If { .. } | Stmt::IfLet { .. } => Target::If,
                Stmt::Switch { .. } => Target::Switch,
                // The attribute is meant for what follows the label.
                Stmt::Labeled { .. } => continue,
                _ => Target::OtherStatement,
            };
            self.place_attributes(Part::Body, attributes, target);
        }
        for (index, &id) in self.item.decorations.attributes.iter().enumerate() {
            self.own_rules(id, &self.item.decorations.attributes[..index]);
        }
        self.payload_stages();
        self.field_annotations();
        self.late_attribute();
        self.com_interfaces();
    }

    fn place_attributes(&mut self, part: Part, attributes: &[AttributeId], target: Target) {
        for &id in attributes {
            let (attribute, at) =
                (&self.def.store(self.db, part).attributes[id], self.origin(part, Site::Attribute(id)));
            let name = attribute.name;
            if attribute.form == AttributeForm::LayoutQualifier
                && attribute.known.is_none()
                && ImageFormat::from_name(name.as_str()).is_none()
                && !name.is_missing()
            {
                let message = format!("`{name}` is not a supported layout qualifier");
                self.diagnostics.push(DefDiagnostic::new(codes::UNKNOWN_LAYOUT_QUALIFIER, at, message));
            }
            let Some(&declared) = infer(self.db, self.def, part).attributes.get(id) else {
                let is_for_dxc = DXC_ONLY.contains(&name.as_str());
                let code = if is_for_dxc { codes::HLSL_ONLY_ATTRIBUTE } else { codes::UNKNOWN_ATTRIBUTE };
                if attribute.form == AttributeForm::Bracketed
                    && !name.is_missing()
                    && !self.def.module(self.db).is_incomplete(self.db)
                {
                    self.diagnostics.push(DefDiagnostic::new(
                        code,
                        at,
                        format!("`[{name}]` is not a known attribute, so it has no effect"),
                    ));
                }
                continue;
            };
            self.argument_count(attribute, declared, at);
            self.literal_arguments(part, attribute, declared);
            self.attribute_arguments(part, attribute, declared);
            if attribute.is_any(OF_VARIABLES) && !target.is("Var") && !target.is("Param") {
                let message = format!("`[{name}]` belongs on a variable");
                self.diagnostics.push(DefDiagnostic::new(codes::MISPLACED_VARIABLE_ATTRIBUTE, at, message));
            }
            let classes = self.target_classes(declared);
            if !classes.is_empty() && !classes.iter().any(|class| target.is(class)) {
                let places: Vec<_> = classes.iter().filter_map(|class| describe(class)).collect();
                let message = format!("`[{name}]` belongs on {}", places.join(" or "));
                self.diagnostics.push(DefDiagnostic::new(codes::MISPLACED_ATTRIBUTE, at, message));
            }
        }
    }

    /// slangc ignores surplus arguments to its own attributes, and so does this.
    fn argument_count(&mut self, attribute: &Attribute, declared: DefId, at: Origin) {
        let (db, given) = (self.db, attribute.args.len());
        let (least, most) = if declared.kind(db) == DefKind::Struct {
            let fields = declared.own_fields(db);
            (fields.iter().filter(|field| !field.item(db).has_body).count(), fields.len())
        } else {
            let params = declared.item(db).store.locals.values();
            (params.filter(|param| param.init.is_none()).count(), usize::MAX)
        };
        if given < least || given > most {
            let (bound, count) = if given < least { ("at least", least) } else { ("at most", most) };
            let plural = if count == 1 { "" } else { "s" };
            self.diagnostics.push(DefDiagnostic::new(
                codes::ATTRIBUTE_ARGUMENT_COUNT,
                at,
                format!("`[{}]` takes {bound} {count} argument{plural}, not {given}", attribute.name),
            ));
        }
    }

    /// The checker converts all other arguments, and those of a user's attribute.
    fn literal_arguments(&mut self, part: Part, attribute: &Attribute, declared: DefId) {
        let db = self.db;
        for (&arg, ty) in attribute.args.iter().zip(declared.signature(db).params.iter().map(|param| param.ty)) {
            let is_string = ty.is_known(db, KnownType::String);
            let (code, found) = match self.def.store(db, part).exprs[arg] {
                Expr::Literal(Literal::String(_)) if ty.as_scalar().is_some() => {
                    (codes::ATTRIBUTE_EXPECTS_NUMBER, "a string")
                }
                Expr::Literal(
                    Literal::Int(..) | Literal::Float(..) | Literal::UntypedInt(_) | Literal::UntypedFloat(_),
                ) if is_string => (codes::ATTRIBUTE_EXPECTS_STRING, "a number"),
                _ => continue,
            };
            let message = format!("`[{}]` takes `{}` here, not {found}", attribute.name, ty.display(db));
            self.diagnostics.push(DefDiagnostic::new(code, self.origin(part, Site::Expr(arg)), message));
        }
    }

    fn target_classes(&self, declared: DefId) -> Vec<&'static str> {
        let store = &declared.item(self.db).store;
        let usages = store
            .attributes
            .values()
            .filter(|it| it.is_any(&[KnownAttribute::AttributeTarget, KnownAttribute::AttributeUsage]));
        let class = |&argument| match store.exprs[argument] {
            Expr::Name(name) | Expr::Member { name, .. } => Some(name.as_str()),
            _ => None,
        };
        usages.filter_map(|usage| class(usage.args.first()?)).collect()
    }

    /// An argument of the declaration's attribute `id`.
    fn argument(&self, id: AttributeId, index: usize) -> Option<Value> {
        header_constant(self.db, self.def, *self.item.store.attributes[id].args.get(index)?)
    }

    fn own_rules(&mut self, id: AttributeId, earlier: &[AttributeId]) {
        let (db, Some(known)) = (self.db, self.item.store.attributes[id].known) else { return };
        let (code, message) = match known {
            KnownAttribute::NumThreads if earlier.iter().any(|&other| self.item.store.attributes[other].is(known)) => {
                (codes::CONFLICTING_ATTRIBUTE, "`[numthreads]` is written twice".to_owned())
            }
            KnownAttribute::UnscopedEnum if self.has(Modifiers::CLASS) => {
                (codes::CONFLICTING_ATTRIBUTE, "an `enum class` cannot be unscoped".to_owned())
            }
            KnownAttribute::RemovedSince => match self.argument(id, 0) {
                Some(Value::Int(version)) if !(-1..=9999).contains(&version) => {
                    (codes::INVALID_REMOVAL_VERSION, format!("a language version is from -1 to 9999, not {version}"))
                }
                _ => return,
            },
            KnownAttribute::Com => match self.argument(id, 0) {
                Some(Value::String(text)) if !is_guid(&text) => {
                    (codes::INVALID_GUID, "a GUID has 32 hexadecimal digits".to_owned())
                }
                _ => return,
            },
            KnownAttribute::TreatAsDifferentiable
                if self.kind == DefKind::Function && self.def.is_requirement(db) && !self.item.has_body =>
            {
                (
                    codes::TREAT_AS_DIFFERENTIABLE_ON_REQUIREMENT,
                    "`[TreatAsDifferentiable]` belongs on a definition, not on a requirement".to_owned(),
                )
            }
            KnownAttribute::DerivativeMember if !self.def.is_field(db) => {
                (codes::MISPLACED_DERIVATIVE_MEMBER, "`[DerivativeMember]` belongs on a field".to_owned())
            }
            KnownAttribute::DerivativeMember => {
                let ty = self.def.ty(db);
                if ty.has_error() || Env::of(db, self.def).differential(db, ty).is_some() {
                    return;
                }
                (
                    codes::NON_DIFFERENTIABLE_DERIVATIVE_MEMBER,
                    format!("`{}` is not differentiable, so this field has no derivative", ty.display(db)),
                )
            }
            KnownAttribute::CudaKernel
                if !matches!(self.def.signature(db).result.kind(), TyKind::Void | TyKind::Error) =>
            {
                return self.report(codes::CUDA_KERNEL_RESULT, "a CUDA kernel must return `void`");
            }
            KnownAttribute::DerivativeGroupLinear | KnownAttribute::DerivativeGroupQuad => {
                self.derivative_group(known == KnownAttribute::DerivativeGroupQuad);
                let Some(problem) = self.attribute_problem(&self.item.store.attributes[id]) else { return };
                problem
            }
            _ if let Some(problem) = self.attribute_problem(&self.item.store.attributes[id]) => problem,
            _ => return,
        };
        let is_about_function =
            [codes::NO_DISCARD_WITHOUT_RESULT, codes::CONFLICTING_DERIVATIVE_GROUPS, codes::INVALID_NODE_LAUNCH]
                .contains(&code);
        self.report_at(code, if is_about_function { Site::Name } else { Site::Attribute(id) }, message);
    }

    fn late_attribute(&mut self) {
        let code = match self.def.module(self.db).language_version(self.db) {
            _ if !self.item.has_late_attribute => return,
            version if version >= LanguageVersion::V2026 => codes::ATTRIBUTE_AFTER_KEYWORD_REMOVED,
            version if version >= LanguageVersion::V2025 => codes::ATTRIBUTE_AFTER_KEYWORD,
            _ => return,
        };
        let site = self.item.decorations.attributes.last().map_or(Site::Name, |&id| Site::Attribute(id));
        self.report_at(code, site, "from Slang 2026 on, attributes have to stand before the whole declaration");
    }

    fn derivative_group(&mut self, is_quad: bool) {
        let Some(Site::Attribute(threads)) = self.attribute_site(&[KnownAttribute::NumThreads]) else { return };
        let count = |axis| match self.argument(threads, axis) {
            Some(Value::Int(count)) => Some(count % 4),
            _ => (axis >= self.item.store.attributes[threads].args.len()).then_some(1),
        };
        let (Some(x), Some(y), Some(z)) = (count(0), count(1), count(2)) else { return };
        if is_quad && (x % 2 != 0 || y % 2 != 0) {
            self.report(
                codes::QUAD_GROUP_SIZE,
                "`[DerivativeGroupQuad]` needs an even number of threads in both x and y",
            );
        } else if !is_quad && x * y * z % 4 != 0 {
            self.report(codes::LINEAR_GROUP_SIZE, "`[DerivativeGroupLinear]` needs a multiple of 4 threads in a group");
        }
    }

    fn payload_stages(&mut self) {
        for annotation in &self.item.decorations.annotations {
            if let Annotation::PayloadAccess { stages, .. } = annotation
                && let Some(stage) = stages.iter().find(|stage| !PAYLOAD_STAGES.contains(&stage.as_str()))
            {
                self.report(
                    codes::INVALID_PAYLOAD_STAGE,
                    format!("`{stage}` cannot access a payload; the stages are {}", PAYLOAD_STAGES.join(", ")),
                );
            }
        }
    }

    fn com_interfaces(&mut self) {
        let db = self.db;
        let is_com = |def: DefId| def.has_attribute(db, KnownAttribute::Com);
        if self.kind == DefKind::AssociatedType && self.def.parent(db).is_some_and(is_com) {
            self.report(codes::ASSOCIATED_TYPE_IN_COM_INTERFACE, "a `[COM]` interface cannot have an associated type");
        } else if self.kind == DefKind::Struct
            && !self.has(Modifiers::CLASS)
            && self.def.bases(db).iter().filter_map(|base| base.decl(db)).any(|base| is_com(base.def))
        {
            self.report(codes::STRUCT_WITH_COM_INTERFACE, "only a class can conform to a `[COM]` interface");
        } else if self.kind == DefKind::Interface
            && !is_com(self.def)
            && let Some(base) = self.def.bases(db).iter().filter_map(|base| base.decl(db)).find(|base| is_com(base.def))
        {
            self.report(
                codes::NON_COM_SUBINTERFACE,
                format!("`{}` must be `[COM]` to inherit from `{}`", self.name(), base.def.name(db)),
            );
        }
    }
}

fn is_guid(text: &str) -> bool {
    let digits = || text.chars().filter(|&character| character != '-');
    digits().count() == 32 && digits().all(|digit| digit.is_ascii_hexdigit())
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn placement() {
        expect_codes(
            "[__AttributeUsage(_AttributeTargets.Struct)] struct TagAttribute {}
            [Tag] struct Tagged {}
            [Tag(1)] struct Surplus {} // E31001
            [numthreads] void lacking() {} // E31001
            [Unheard(of)] void unknown() {} // W31000
            [Tag] int variable; // E31002
            [numthreads(1, 1, 1)] struct S {} // E31002
            void f(bool b) {
                [unroll] while (b) {}
                [unroll] if (b) {} // E31002
            }",
        );
    }

    #[test]
    fn rules_of_single_attributes() {
        expect_codes(
            r#"[UnscopedEnum] enum class E { A } // E31202
            [COM("1234")] interface I {} // E31123
            interface J : I {} // E31126
            [maxvertexcount("3")] void text() {} // E30019
            [deprecated(1)] void number() {} // E33071
            [DerivativeGroupQuad] [numthreads(2, 1, 1)] void quad() {} // E31210
            [DerivativeGroupLinear] [numthreads(2, 2)] void linear() {}
            struct Payload { float t : read(caller) : write(mis); } // E40001"#,
        );
    }
}
