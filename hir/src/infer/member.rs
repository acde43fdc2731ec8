//! `base.name` and `base[index]`: members of values, types and namespaces, swizzles, and subscripts.

use super::call::is_dynamic;
use super::coerce::Operand;
use super::name::{Found, Term, Want};
use super::overload::{Candidate, Functions};
use super::{Checker, Purpose, Symbol, Typed};
use crate::Name;
use crate::constant::Value;
use crate::def::{Access, DefId, DefKind, Expr, ExprId, Origin, Part, Site};
use crate::diagnostic::Finding;
use crate::env::Source;
use crate::lookup::{children_named, namespace_path};
use crate::ty::{DeclRef, Scalar, Ty, TyKind};
use crate::typed::{Callee, Derivative, ExprKind};

impl Checker<'_> {
    pub(super) fn member(&mut self, expr: ExprId, base: ExprId, name: Name, access: Access, want: Want) -> Term {
        // `value.Type` is a type too, so only `::` rules a value out.
        let base_term = match self.term_wanting(base, if access == Access::Scope { Want::Type } else { Want::Anything })
        {
            Term::Generic(decl) => Term::Type(self.without_arguments(base, decl)),
            Term::Functions(mut functions) if name == "fwd_diff" || name == "bwd_diff" => {
                functions.derivatives.push(if name == "fwd_diff" { Derivative::Forward } else { Derivative::Backward });
                return Term::Functions(functions);
            }
            Term::Functions(functions) => Term::Value(self.function_value(functions)),
            other => other,
        };
        match base_term {
            _ if name.is_missing() => Term::Error,
            Term::Namespace(path) => self.namespace_member(expr, path, name, want),
            Term::Type(ty) if !ty.is_error() => self.static_member(expr, base, ty, name, want),
            Term::Value(value) if access == Access::Arrow => {
                let target = self.dereference(value, self.focus(expr));
                self.value_member(expr, target, name)
            }
            Term::Value(value) => self.value_member(expr, value, name),
            _ => Term::Error,
        }
    }

    pub(super) fn namespace_member(&mut self, expr: ExprId, path: Name, name: Name, want: Want) -> Term {
        let mut found = Found::default();
        self.offer_namespace(&mut found, want, path, name);
        if found.is_empty() && want == Want::Type {
            return self.namespace_member(expr, path, name, Want::Anything);
        }
        if found.is_empty() && !self.module.is_incomplete(self.db) {
            let scope =
                if path.is_missing() { "at file scope".to_owned() } else { format!("in the namespace `{path}`") };
            self.unknown_with_suggestion(30027, expr, format!("there is no `{name}` {scope}"), name, None);
        }
        self.found_term(expr, name, found)
    }

    fn static_member(&mut self, expr: ExprId, base: ExprId, ty: Ty, name: Name, want: Want) -> Term {
        let db = self.db;
        let mut found = Found::default();
        // A nested type or constant is found without the bases, which may be what mentions it.
        if let Some(decl) = ty.decl(db).filter(|_| !ty.is_abstract()) {
            let own =
                children_named(db, decl.def, name).iter().filter(|def| def.kind(db).is_type() || def.is_constant(db));
            self.offer(&mut found, want, own.map(|&def| Candidate::new(decl.with_def(def), None, Source::Own)));
        }
        if found.is_empty() {
            // `Base.method()` inside a member of `Base`, or of what derives from it, is a call on `this`.
            let is_within = self.receiver.is_some_and(|this| self.env.conforms(db, this.ty, ty));
            let this = if is_within { self.this_value(self.at(expr)) } else { self.selecting_value(base, ty) };
            let members = self.env.members(db, ty, name).iter();
            self.offer(
                &mut found,
                Want::Anything,
                members.map(|member| Candidate::new(member.decl, this, member.source)),
            );
        }
        if found.is_empty() {
            self.no_such_member(expr, ty, name);
        }
        self.found_term(expr, name, found)
    }

    /// The `value` in `value.Type`, which alone tells which type that is if it has an interface type.
    fn selecting_value(&mut self, mut path: ExprId, ty: Ty) -> Option<Typed> {
        while let (true, &Expr::Member { base, .. }) = (is_dynamic(ty), &self.store.exprs[path]) {
            match self.term(base) {
                Term::Value(value) => return Some(value),
                _ => path = base,
            }
        }
        None
    }

    fn value_member(&mut self, expr: ExprId, mut base: Typed, name: Name) -> Term {
        loop {
            let ty = self.type_of(base);
            if ty.is_error() {
                return Term::Error;
            }
            if let Some(value) = self.built_in_member(expr, base, name) {
                return Term::Value(value);
            }
            let mut found = Found::default();
            // The user's field goes before a member of the library's wrapper around it.
            let contents = ty.pointee(self.db).or_else(|| ty.group_contents(self.db));
            if contents.is_none_or(|contents| self.env.members(self.db, contents, name).is_empty()) {
                self.offer_members(&mut found, base, name);
            }
            if !found.is_empty() {
                return self.found_term(expr, name, found);
            }
            let Some(inner) = self.dereferenced(base) else {
                self.no_such_member(expr, ty, name);
                return Term::Error;
            };
            base = inner;
        }
    }

    pub(super) fn offer_members(&mut self, found: &mut Found, base: Typed, name: Name) {
        let members = self.env.members(self.db, self.type_of(base), name).iter();
        self.offer(found, Want::Anything, members.map(|member| Candidate::new(member.decl, Some(base), member.source)));
    }

    /// What a pointer, parameter group or descriptor handle leads to.
    pub(super) fn dereferenced(&mut self, value: Typed) -> Option<Typed> {
        let (db, ty) = (self.db, self.type_of(value));
        match ty.pointee(db).or_else(|| ty.group_contents(db)) {
            Some(target) => Some(self.wrap(value, ExprKind::Deref(value), target)),
            None => ty.handle_target(db).map(|target| self.coerce_value(value, target)),
        }
    }

    pub(super) fn dereference(&mut self, value: Typed, at: Origin) -> Typed {
        let ty = self.type_of(value);
        match self.dereferenced(value) {
            Some(target) => target,
            None if ty.has_error() => self.unknown(at),
            None => self.fail(30101, at, format!("`{}` is not a pointer, so it cannot be dereferenced", self.show(ty))),
        }
    }

    fn no_such_member(&mut self, expr: ExprId, ty: Ty, name: Name) {
        let db = self.db;
        // A base that could not be resolved may be what declares it.
        if ty.has_error() || self.env.supertypes(db, ty).iter().any(|supertype| supertype.ty.is_error()) {
            return;
        }
        let similar = self.suggestion(name, || {
            self.env.all_members(db, ty).into_iter().map(|member| member.decl.def.name(db).as_str())
        });
        let message = match ty.kind() {
            TyKind::Vector { count, .. } if swizzle_components(name).is_some() => {
                format!("`{}` has {} components, too few for `{name}`", self.show(ty), self.show(count))
            }
            _ => format!("`{}` has no member `{name}`", self.show(ty)),
        };
        self.unknown_with_suggestion(30027, expr, message, name, similar);
    }

    fn built_in_member(&mut self, expr: ExprId, base: Typed, name: Name) -> Option<Typed> {
        let (db, ty) = (self.db, self.type_of(base));
        let sized = |element, count: usize| {
            if count == 1 { element } else { Ty::vector(element, Ty::int_value(count as i128)) }
        };
        let holds = |count: Ty, index: u8| count.as_int().is_none_or(|count| i128::from(index) < count);
        let mut symbol = Symbol::Builtin;
        let (kind, result) = match ty.kind() {
            TyKind::Vector { element, count } => {
                let components =
                    swizzle_components(name).filter(|picked| picked.iter().all(|&index| holds(count, index)))?;
                let result = sized(element, components.len());
                (ExprKind::Swizzle { base, components }, result)
            }
            TyKind::Scalar(_) | TyKind::Param(_) | TyKind::Associated(_) => {
                let components = swizzle_components(name).filter(|picked| picked.iter().all(|&index| index == 0))?;
                self.converter().numeric_class(ty)?;
                let result = sized(ty, components.len());
                (ExprKind::Swizzle { base, components }, result)
            }
            TyKind::Matrix { element, rows, columns } => {
                let fits = |picked: &Vec<(u8, u8)>| {
                    picked.iter().all(|&(row, column)| holds(rows, row) && holds(columns, column))
                };
                let components = matrix_components(name).filter(fits)?;
                let result = sized(element, components.len());
                (ExprKind::MatrixSwizzle { base, components }, result)
            }
            TyKind::Differential(_) => {
                let (index, field) =
                    self.env.fields(db, ty).iter().enumerate().find(|(_, field)| field.name == name)?;
                symbol = field.decl.map_or(symbol, Symbol::Decl);
                (ExprKind::Field { base, index: index as u32 }, field.ty)
            }
            _ => self.tuple_member(base, name)?,
        };
        self.record_symbol(expr, symbol);
        Some(self.add(kind, result, self.at(expr)))
    }

    /// `tuple._1` and `tuple._2_0`
    fn tuple_member(&mut self, base: Typed, name: Name) -> Option<(ExprKind, Ty)> {
        let indices = name.as_str().strip_prefix('_')?.split('_');
        let elements = self.type_of(base).tuple_elements(self.db)?;
        let components: Vec<u8> = indices.map(|index| index.parse().ok()).collect::<Option<_>>()?;
        let known = &elements[..elements.iter().position(|element| element.is_pack()).unwrap_or(elements.len())];
        let picked: Vec<_> =
            components.iter().map(|&index| known.get(usize::from(index)).copied()).collect::<Option<_>>()?;
        Some(match (&components[..], &picked[..]) {
            (&[index], &[ty]) => (ExprKind::Field { base, index: index.into() }, ty),
            _ => (ExprKind::Swizzle { base, components }, Ty::tuple(self.db, &picked)),
        })
    }

    /// What a name or member means, once it is known to be this one declaration.
    pub(super) fn declaration_term(&mut self, expr: ExprId, candidate: Candidate) -> Term {
        let (db, decl) = (self.db, candidate.decl);
        if decl.def.kind(db) == DefKind::Namespace {
            self.record_symbol(expr, Symbol::Namespace(decl.def));
            return Term::Namespace(namespace_path(db, Some(decl.def)));
        }
        self.record_symbol(expr, Symbol::Decl(decl));
        self.check_use(self.focus(expr), candidate);
        if decl.args.len() < decl.def.generics(db).params.len() {
            Term::Generic(decl)
        } else if decl.def.kind(db).is_type() {
            Term::Type(self.declared_type(decl, self.at(expr)))
        } else {
            Term::Value(self.declaration_value(candidate, self.at(expr)))
        }
    }

    /// Reports the use of something deprecated or removed, or of a member that an `optional` constraint may not provide.
    pub(super) fn check_use(&mut self, at: Origin, candidate: Candidate) {
        if self.purpose == Purpose::Check {
            self.check_deprecation(at, candidate.decl.def);
        }
        if candidate.source == Source::OptionalInterface && self.conformance_tests == 0 && self.part == Part::Body {
            let name = candidate.decl.def.name(self.db);
            self.error(
                30403,
                at,
                format!("the constraint that provides `{name}` is optional, so test for it with `is` first"),
            );
        }
    }

    pub(super) fn declaration_value(&mut self, Candidate { decl, receiver, .. }: Candidate, at: Origin) -> Typed {
        let (db, def) = (self.db, decl.def);
        let mut ty = self.env.type_of(db, decl);
        let receiver = match receiver {
            // Which type's constant this is, is only known from the value.
            Some(value) if def.is_static(db) && def.is_requirement(db) && is_dynamic(self.type_of(value)) => {
                let callee = Callee::Function { decl, derivatives: Vec::new() };
                return self.add(ExprKind::Call { callee, receiver, args: Vec::new() }, ty, at);
            }
            _ if def.is_static(db) => None,
            Some(receiver) => Some(self.as_receiver(receiver, decl, at)),
            None => return self.needs_instance(def, at),
        };
        let kind = match (def.kind(db), receiver) {
            (DefKind::EnumCase, _) => {
                // While an enum's cases are being defined they are plain integers.
                if let Some(parent) = def
                    .parent(db)
                    .filter(|_| self.def.kind(db) == DefKind::EnumCase && def.parent(db) == self.def.parent(db))
                {
                    ty = parent.underlying_type(db);
                }
                ExprKind::Constant(Ty::new(TyKind::Constant(decl)))
            }
            (DefKind::Property, Some(base))
                if self.type_of(base).optional_value(db).is_some() && def.is_library(db) && !def.is_implemented(db) =>
            {
                if def.name(db) == "hasValue" {
                    ExprKind::HasValue(base)
                } else {
                    ExprKind::Unwrap(base)
                }
            }
            (DefKind::Property, _) => ExprKind::Storage { decl, receiver, args: Vec::new() },
            (DefKind::Variable, Some(base)) => match self.field_index(base, decl) {
                Some(index) => ExprKind::Field { base, index },
                None => ExprKind::Error,
            },
            _ => ExprKind::Global(decl),
        };
        self.add(kind, ty, at)
    }

    /// Counted from the declarations, so that no other field's type is needed, which might depend on this expression.
    fn field_index(&self, base: Typed, field: DeclRef) -> Option<u32> {
        let position = field.def.parent(self.db)?.own_fields(self.db).iter().position(|&def| def == field.def)?;
        Some(position as u32 + u32::from(self.env.base_struct(self.db, self.type_of(base)).is_some()))
    }

    pub(super) fn needs_instance(&mut self, def: DefId, at: Origin) -> Typed {
        let message = format!("`{}` belongs to an instance, and there is none here", def.qualified_name(self.db));
        self.report(
            Finding::error(30100, at, message).with_related(Origin::name_of(def), "declared here, without `static`"),
        );
        self.unknown(at)
    }

    /// `value` as the type that declares `member`, which may be a base of its own.
    pub(super) fn as_receiver(&mut self, mut value: Typed, member: DeclRef, at: Origin) -> Typed {
        let db = self.db;
        // An implicit receiver is made before it is known which name needs it.
        let mut implicit = Some(value);
        while let Some(part) = implicit.filter(|&part| self.origin_of(part).site == Site::Name) {
            self.out.body.exprs[part].origin = at;
            implicit = if let ExprKind::Deref(buffer) = *self.kind_of(part) { Some(buffer) } else { None };
        }
        let Some(container) = member.def.container(db) else { return value };
        let declaring = self.env.instantiate(db, container.this_type(db), member.args);
        let mut visited = Vec::new();
        while self.type_of(value) != declaring
            && let Some(base) = self.env.base_struct(db, self.type_of(value)).filter(|base| !visited.contains(base))
        {
            visited.push(base);
            value = self.wrap(value, ExprKind::Field { base: value, index: 0 }, base);
        }
        value
    }

    pub(super) fn subscript(&mut self, expr: Option<ExprId>, mut base: Typed, args: Vec<Operand>, at: Origin) -> Typed {
        let db = self.db;
        loop {
            let ty = self.type_of(base);
            let element = self.built_in_element(ty);
            if let (Some((element, count)), &[Operand::Value(index)]) = (element, &args[..]) {
                let index_type = self.type_of(index);
                let is_plain = index_type.has_error() || self.converter().plan(index_type, Ty::int(), None).is_some();
                if is_plain || self.converter().numeric_class(index_type).is_some() || !self.declares_subscript(ty) {
                    let index = self.index(index, count);
                    return self.add(ExprKind::Element { base, index }, element, at);
                }
            }
            if let (Some(elements), &[Operand::Value(index)]) = (ty.tuple_elements(db), &args[..])
                && let Some(Value::Int(position)) = self.evaluate(index)
                && let Some(&element) = usize::try_from(position).ok().and_then(|position| elements.get(position))
            {
                return self.add(ExprKind::Field { base, index: position as u32 }, element, at);
            }
            let mut found = Found::default();
            self.offer_members(&mut found, base, Name::subscript());
            if self.is_hlsl {
                self.offer_members(&mut found, base, Name::operator("[]"));
            }
            if ty.has_error() {
                return self.unknown(at);
            } else if !found.candidates.is_empty() {
                return self.call_functions(
                    Functions::new(Name::subscript(), found.candidates, expr, at),
                    args,
                    None,
                    at,
                );
            }
            let Some(inner) = self.dereferenced(base) else {
                return self.fail(30013, at, format!("`{}` cannot be indexed", self.show(ty)));
            };
            base = inner;
        }
    }

    fn declares_subscript(&self, ty: Ty) -> bool {
        self.env.members(self.db, ty, Name::subscript()).iter().any(|member| !member.source.is_interface())
    }

    /// The type of an element, and how many there are.
    fn built_in_element(&self, ty: Ty) -> Option<(Ty, Option<Ty>)> {
        match ty.kind() {
            TyKind::Array { element, count } => Some((element, count)),
            TyKind::Vector { element, count } => Some((element, Some(count))),
            TyKind::Matrix { element, rows, columns } => Some((Ty::vector(element, columns), Some(rows))),
            TyKind::Expand(_) if ty.each().captured_packs().is_empty() => Some((ty.each(), None)),
            _ => Some((ty.pointee(self.db)?, None)),
        }
    }

    fn index(&mut self, index: Typed, count: Option<Ty>) -> Typed {
        let ty = self.type_of(index);
        let is_integer = ty
            .as_scalar()
            .map_or_else(|| self.env.conforms_to_library(self.db, ty, "__BuiltinIntegerType"), Scalar::is_integer);
        let index = if is_integer { index } else { self.coerce_value(index, Ty::int()) };
        if let (Some(position), Some(count)) = (self.integer_literal(index), count.and_then(Ty::as_int))
            && !(0..count).contains(&position)
            && count > 0
            && self.purpose == Purpose::Check
        {
            let message = format!("the index {position} is out of bounds for a length of {count}");
            self.report(Finding::warning(30029, self.origin_of(index), message));
        }
        index
    }
}

fn swizzle_components(name: Name) -> Option<Vec<u8>> {
    let component = |letter| "xyzw".find(letter).or_else(|| "rgba".find(letter)).map(|index| index as u8);
    name.as_str().chars().map(component).collect::<Option<Vec<_>>>().filter(|picked| picked.len() <= 4)
}

/// `_m01_m10` counts from zero, and `_12_21` from one.
fn matrix_components(name: Name) -> Option<Vec<(u8, u8)>> {
    let component = |text: &str| match *text.as_bytes() {
        [b'm', row @ b'0'..=b'3', column @ b'0'..=b'3'] => Some((row - b'0', column - b'0')),
        [row @ b'1'..=b'4', column @ b'1'..=b'4'] => Some((row - b'1', column - b'1')),
        _ => None,
    };
    let picked: Vec<_> = name.as_str().strip_prefix('_')?.split('_').map(component).collect::<Option<_>>()?;
    (picked.len() <= 4).then_some(picked)
}
