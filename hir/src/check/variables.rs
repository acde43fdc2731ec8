//! Variables and parameters: their types, initialisers, storage and bindings.

use crate::def::ExprId;
use crate::header_constant;
use diagnostics::codes;

use super::{DeclValidator, contents};
use crate::def::{Annotation, DefKind, KnownAttribute, Local, LocalId, Modifiers, Part, Site, Stmt};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::infer::infer;
use crate::layout::{Access, BlockKind, Resource, Special, TextureShape};
use crate::ty::{Scalar, Ty, TyKind};

impl<'db> DeclValidator<'db> {
    /// The variables that the statements of its body declare.
    pub(super) fn declared_locals(&self) -> impl Iterator<Item = (LocalId, &'db Local)> + use<'db> {
        let store = &self.def.body(self.db).store;
        let ids = store.stmts.values().flat_map(|stmt| if let Stmt::Locals(ids) = stmt { ids.as_slice() } else { &[] });
        ids.map(|&id| (id, &store.locals[id])).filter(|(_, local)| !local.name.is_missing())
    }

    pub(super) fn variables(&mut self) {
        let db = self.db;
        if self.kind == DefKind::Variable && !self.name().is_missing() {
            let is_stored = self.has(Modifiers::STATIC) || self.has(Modifiers::GROUPSHARED);
            self.value_type(self.def.ty(db), is_stored && !self.has(Modifiers::EXTERN), Part::Header, Site::Name);
            if self.item.ty.is_none() && !self.item.has_body {
                self.report(codes::UNTYPED_VARIABLE, format!("`{}` needs a type or an initial value", self.name()));
            }
            self.storage();
            self.annotations();
        }
        if matches!(self.kind, DefKind::Function | DefKind::Constructor | DefKind::Subscript) {
            self.parameters();
        }
        for (id, local) in self.declared_locals() {
            // `let unused = f();` may take the result of a `void` function.
            let ty = infer(db, self.def, Part::Body).local_types.get(id);
            if let Some(&ty) = ty.filter(|ty| local.ty.is_some() || !ty.is_void()) {
                // An array can take its length from a parameter that has none yet.
                let takes_length = local.init.is_some() && matches!(ty.kind(), TyKind::Array { count: None, .. });
                self.value_type(ty, !takes_length, Part::Body, Site::Local(id));
            }
        }
    }

    fn value_type(&mut self, ty: Ty, needs_size: bool, part: Part, site: Site) {
        let db = self.db;
        let (code, message) = match ty.kind() {
            TyKind::Void => (codes::VOID_VARIABLE, "a variable cannot be `void`".to_owned()),
            TyKind::Array { .. } | TyKind::Struct(_)
                if needs_size && contents::is_unsized(db, Env::of(db, self.def), ty) =>
            {
                (
                    codes::UNSIZED_VARIABLE,
                    format!("`{}` has no fixed size, so it cannot be stored here", ty.display(db)),
                )
            }
            TyKind::Array { element, .. }
                if self.holds(element, |it| matches!(it, Special::Block(BlockKind::ParameterBlock, _))) =>
            {
                (codes::PARAMETER_BLOCK_ARRAY, "an array cannot hold a `ParameterBlock`".to_owned())
            }
            _ => return,
        };
        self.diagnostics.push(DefDiagnostic::new(code, self.origin(part, site), message));
    }

    fn holds(&self, ty: Ty, test: impl Fn(Special) -> bool) -> bool {
        contents::parts(self.db, Env::of(self.db, self.def), ty)
            .any(|part| Special::of(self.db, part).is_some_and(&test))
    }

    fn parameters(&mut self) {
        let mut follows_default = false;
        for (&id, param) in self.item.params.iter().zip(&self.def.signature(self.db).params) {
            let (name, site) = (param.name, Site::Local(id));
            if param.ty.is_void() {
                self.report_at(codes::VOID_VARIABLE, site, "a parameter cannot be `void`");
            } else if self.item.store.locals[id].ty.is_none() && !param.has_default {
                self.report_at(codes::UNTYPED_PARAMETER, site, format!("the parameter `{name}` needs a type"));
            } else if param.has_default && param.modifiers.contains(Modifiers::OUT) {
                self.report_at(
                    codes::OUTPUT_WITH_DEFAULT,
                    site,
                    format!("`{name}` is an output, so it cannot have a default"),
                );
            } else if follows_default && !param.has_default && !param.ty.is_pack() && !name.is_missing() {
                self.report_at(
                    codes::MISSING_DEFAULT_ARGUMENT,
                    site,
                    format!("`{name}` needs a default, because an earlier parameter has one"),
                );
            }
            follows_default |= param.has_default;
        }
    }

    fn storage(&mut self) {
        let (db, name) = (self.db, self.name());
        let (is_static, is_const, has_value) =
            (self.has(Modifiers::STATIC), self.has(Modifiers::CONST), self.item.has_body);
        let is_input = is_const || self.has(Modifiers::UNIFORM) || self.has(Modifiers::CONSTEXPR);
        let (specialized, pushed) =
            (self.attribute_site(KnownAttribute::SPECIALIZATION), self.attribute_site(&[KnownAttribute::PushConstant]));
        if let Some(site) = specialized.filter(|_| {
            self.def.ty(db).is_vector_or_matrix()
                || matches!(self.def.ty(db).kind(), TyKind::Struct(_) | TyKind::Array { .. })
        }) {
            self.report_at(
                codes::SPECIALIZATION_CONSTANT_TYPE,
                site,
                "a specialization constant must be a scalar or an enum",
            );
        }
        if (self.has(Modifiers::EXTERN) || self.has(Modifiers::EXPORT))
            && is_static != is_const
            && specialized.is_none()
        {
            self.report(codes::VARIABLE_LINK_SYMBOL, format!("to be linked, `{name}` has to be `static const`"));
        }
        if specialized.is_some() && pushed.is_some() {
            self.report(
                codes::PUSH_AND_SPECIALIZATION_CONSTANT,
                format!("`{name}` cannot be both a push constant and a specialization constant"),
            );
        } else if specialized.or(pushed).is_some() {
            if is_static {
                self.report(
                    codes::STATIC_PIPELINE_CONSTANT,
                    format!("the application supplies `{name}`, so it cannot be `static`"),
                );
            }
        } else if has_value && self.has(Modifiers::GROUPSHARED) {
            self.report(
                codes::INITIALIZED_GROUPSHARED,
                format!("`{name}` is `groupshared`, so it cannot have an initialiser"),
            );
        } else if is_static && is_const && !has_value && !self.has(Modifiers::EXTERN) && !self.def.is_requirement(db) {
            if !self.def.body(db).has_syntax_errors && self.def.outer_initializer(db).is_none() {
                self.report(codes::UNINITIALIZED_CONSTANT, format!("the constant `{name}` needs a value"));
            }
        } else if self.is_global() {
            if self.def.is_constant(db) && self.def.is_shader_parameter(db) {
                let message = format!(
                    "`{name}` is a shader parameter, so this value is ignored; a constant needs `static const`"
                );
                self.report(codes::IGNORED_CONST_INITIALIZER, message);
            } else if !is_static && is_input && has_value {
                self.report(codes::INITIALIZED_SHADER_PARAMETER, format!("`{name}` is a shader parameter, whose value comes from the application; for a constant, write `static const`"));
            } else if is_static && !is_const && self.holds(self.def.ty(db), |it| matches!(it, Special::Resource(_))) {
                self.report(codes::STATIC_RESOURCE, format!("`{name}` is `static`, so it cannot hold a resource"));
            }
        }
    }

    fn annotations(&mut self) {
        for annotation in &self.item.decorations.annotations {
            match *annotation {
                Annotation::BitWidth(width) if !self.is_global() => self.bit_field(width),
                Annotation::Register { register, .. } => self.register(register.as_str()),
                _ => {}
            }
        }
    }

    fn bit_field(&mut self, written: ExprId) {
        let Some(width) = self.def.bit_width(self.db) else {
            if header_constant(self.db, self.def, written).is_none_or(|it| !it.as_ty().is_some_and(Ty::has_error)) {
                self.report_at(
                    codes::NOT_A_CONSTANT,
                    Site::Expr(written),
                    "a bit-field's width must be an integer constant",
                );
            }
            return;
        };
        let ty = self.def.ty(self.db);
        let shown = ty.display(self.db);
        match ty.kind() {
            _ if self.has(Modifiers::STATIC) => {
                self.report(codes::STATIC_BIT_FIELD, "a `static` member cannot be a bit-field")
            }
            TyKind::Scalar(scalar) if scalar.is_integer() => {
                if width > scalar.bits() {
                    self.report(
                        codes::BIT_FIELD_TOO_WIDE,
                        format!("{width} bits do not fit in the {} of `{shown}`", scalar.bits()),
                    );
                }
            }
            TyKind::Error => {}
            kind => {
                let is_discrete = matches!(kind, TyKind::Enum(_) | TyKind::Scalar(Scalar::Bool));
                let code = if is_discrete { codes::BOOL_OR_ENUM_BIT_FIELD } else { codes::NON_INTEGER_BIT_FIELD };
                self.report(code, format!("a bit-field must be an integer, not `{shown}`"));
            }
        }
    }

    fn register(&mut self, register: &str) {
        let mut ty = self.def.ty(self.db);
        while let TyKind::Array { element, .. } = ty.kind() {
            ty = element;
        }
        let expected = match Special::of(self.db, ty) {
            Some(Special::Block(BlockKind::ConstantBuffer, _)) => 'b',
            Some(Special::Resource(Resource::Sampler)) => 's',
            Some(Special::Resource(Resource::Texture(texture))) if texture.is_combined => return,
            Some(Special::Resource(Resource::Dynamic | Resource::SubpassInput(_) | Resource::StorageBuffer(_))) => {
                return;
            }
            Some(Special::Resource(resource)) => {
                if resource.access() == Access::Read {
                    't'
                } else {
                    'u'
                }
            }
            _ => return,
        };
        let class = register.trim_end_matches(|digit: char| digit.is_ascii_digit()).to_ascii_lowercase();
        if matches!(class.as_str(), "b" | "s" | "t" | "u") && !class.starts_with(expected) {
            let is_sampled = matches!(Special::of(self.db, ty), Some(Special::Resource(Resource::Texture(it))) if it.shape != TextureShape::Buffer);
            let is_swapped =
                (expected, class.as_str()) == ('s', "t") || is_sampled && (expected, class.as_str()) == ('t', "s");
            self.report(
                if is_swapped { codes::SWAPPED_REGISTER_CLASS } else { codes::WRONG_REGISTER_CLASS },
                format!("`{}` goes in a `{expected}` register, not in `{register}`", self.name()),
            );
        } else if !register.starts_with(expected) && !register.starts_with("space") {
            let message = format!("`{}` goes in a `{expected}` register, not in `{register}`", self.name());
            self.report(codes::UNKNOWN_REGISTER_CLASS, message);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn types() {
        expect_codes(
            "void nothing; // E30009
            var untyped; // E30620
            void empty() { let _nothing = empty(); }
            static int open[]; // E30071
            static int counted[] = { 1 };
            Texture2D bindless[];
            struct S { ParameterBlock<int> block; }
            S blocks[2]; // E30028
            void f() { int _open[]; } // E30071
            struct Bits { uint8_t wide : 9; float real : 1; uint fine : 32; } // E31300 E31301",
        );
    }

    #[test]
    fn storage() {
        expect_codes(
            "const int a = 1; // E31224
            static const int b; // E31225
            extern static const int c;
            groupshared int d = 1; // E30623
            static Texture2D e; // E30076
            [vk::constant_id(0)] const int f = 1;
            [vk::constant_id(1)] const int2 g; // E31218
            [vk::push_constant] static int h; // E31219
            RWTexture2D<float> i : register(t0); // E31222
            Texture2D j[2] : register(t0, space1);",
        );
        expect_codes("//- /a.hlsl\nconst int a = 1; // W92001\nstatic Texture2D e;");
    }

    #[test]
    fn defaults() {
        expect_codes("void f(int a = 1, int b); // E30704\nvoid g(out int a = 1); // E30700");
    }
}
