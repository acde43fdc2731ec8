//! `T(args)`: casts, the built-in constructors of vectors and matrices, declared constructors, and the member-wise one
//! that a struct gets when it declares none.

use smallvec::SmallVec;

use super::coerce::Operand;
use super::overload::{Candidate, Functions};
use super::{Checker, Typed};
use crate::decl::{Parameter, Signature, Visibility};
use crate::def::{DefId, DefKind, ExprId, Origin};
use crate::diagnostic::Finding;
use crate::env::{Field, Solver, Source};
use crate::lookup::children_named;
use crate::ty::{DeclRef, Ty, TyKind};
use crate::typed::ExprKind;
use crate::{LanguageVersion, Name};

/// Structs that contain themselves are reported elsewhere, and this keeps walks over their fields finite.
pub(super) const MAX_STRUCT_NESTING: u32 = 32;

impl Checker<'_> {
    pub(super) fn construct(&mut self, ty: Ty, mut args: Vec<Operand>, call: Option<ExprId>, at: Origin) -> Typed {
        if ty.has_error() {
            return self.unknown(at);
        }
        if let [Operand::Value(value)] = args[..]
            && let Some(plan) = self.converter().explicit(self.type_of(value), ty, self.integer_literal(value))
        {
            let converted = self.apply(value, &plan);
            return if self.type_of(converted) == ty { converted } else { self.add(ExprKind::Error, ty, at) };
        }
        if let [Operand::Value(value)] = args[..]
            && let Some(converted) = self.call_conversion_operator(value, ty, at)
        {
            return converted;
        }
        if let Some(value) = self.try_construct(ty, &args, call, at) {
            return value;
        }
        let is_built_in =
            ty.element().as_scalar().is_some() || matches!(ty.kind(), TyKind::Enum(_)) || ty.pointee(self.db).is_some();
        if args.iter().any(|arg| self.has_error(arg)) {
            return self.add(ExprKind::Error, ty, at);
        } else if let [Operand::List(..)] = args[..] {
            return self.coerce(args.remove(0), ty);
        } else if args.is_empty() && (is_built_in || ty.element().is_abstract()) {
            return self.add(ExprKind::Default, ty, at);
        } else if !is_built_in
            && self.is_plain_aggregate(ty)
            && let Some(value) = self.speculate(|checker| checker.initialize(ty, args.clone(), at))
        {
            return value;
        }
        self.report_no_constructor(ty, &args, at);
        self.add(ExprKind::Error, ty, at)
    }

    /// HLSL's `operator float()`.
    fn call_conversion_operator(&mut self, value: Typed, to: Ty, at: Origin) -> Option<Typed> {
        let (db, TyKind::Struct(decl)) = (self.db, self.type_of(value).kind()) else { return None };
        let converts = |member: &DeclRef| {
            let target = member.def.name(db).as_str().strip_prefix("operator").map(str::trim_start);
            let is_conversion = member.def.kind(db) == DefKind::Function
                && target.is_some_and(|target| !target.starts_with(|first: char| first.is_ascii_punctuation()));
            is_conversion && member.def.signature(db).params.is_empty() && self.env.signature(db, *member).result == to
        };
        let members = if self.is_hlsl { decl.def.children(db) } else { &[] };
        let operator = members.iter().map(|&def| decl.with_def(def)).find(converts)?;
        let candidates = vec![Candidate::new(operator, Some(value), Source::Own)];
        Some(self.call_functions(Functions::new(operator.def.name(db), candidates, None, at), Vec::new(), None, at))
    }

    /// By the best constructor of any kind that takes `args`.
    pub(super) fn try_construct(
        &mut self,
        ty: Ty,
        args: &[Operand],
        call: Option<ExprId>,
        at: Origin,
    ) -> Option<Typed> {
        if ty.is_vector_or_matrix()
            && args.len() > 1
            && let Some(value) = self.construct_from_parts(ty, args, at)
        {
            return Some(value);
        }
        let constructors = self.constructors(ty, at);
        let declared = self.choose(&constructors, args).ok();
        self.record_call(call, &constructors, declared.as_ref().map(|(fit, _)| fit.decl));
        let memberwise =
            self.memberwise_parameters(ty).and_then(|params| Some((self.arguments_cost(&params, args).ok()?, params)));
        match (declared, memberwise) {
            (Some((fit, rival)), memberwise) if memberwise.as_ref().is_none_or(|(cost, _)| fit.cost <= *cost) => {
                if let Some(rival) = rival.filter(|_| !args.iter().any(|arg| self.has_error(arg))) {
                    self.report_ambiguity(&constructors, args, [fit.decl.def, rival]);
                }
                Some(self.complete_call(&constructors, fit, args.to_vec(), at))
            }
            (_, memberwise) => {
                let params = memberwise?.1;
                let given = args.len();
                let values =
                    self.pass_arguments(&params[..given.min(params.len())], args.to_vec(), at, &mut |checker, _, _| {
                        checker.unknown(at)
                    });
                Some(self.assemble(ty, &mut values.into_iter(), at, 0))
            }
        }
    }

    pub(super) fn constructors(&self, ty: Ty, at: Origin) -> Functions {
        let db = self.db;
        // A concrete type's constructor requirements are met by what else is tried here.
        let members = self.env.members(db, ty, Name::constructor()).iter().filter(|member| {
            (ty.is_abstract() || !member.source.is_interface() || member.decl.def.is_implemented(db))
                && self.is_visible(member.decl.def)
        });
        Functions::new(
            Name::constructor(),
            members.map(|member| Candidate::new(member.decl, None, member.source)).collect(),
            None,
            at,
        )
    }

    pub(super) fn has_own_constructor(&self, ty: Ty) -> bool {
        matches!(ty.kind(), TyKind::Struct(decl) if !children_named(self.db, decl.def, Name::constructor()).is_empty())
    }

    pub(super) fn report_no_constructor(&mut self, ty: Ty, args: &[Operand], at: Origin) {
        let (name, constructors) = (self.show(ty), self.constructors(ty, at));
        let is_numeric = self.converter().numeric_class(ty.element()).is_some();
        if let Some(params) = self.memberwise_parameters(ty)
            && let Err(misfit) = self.arguments_cost(&params, args)
        {
            let finding = self.misfit_finding(&name, &misfit, args, at);
            let declared = ty.decl(self.db).map(|decl| Origin::name_of(decl.def));
            self.report(
                declared
                    .into_iter()
                    .fold(finding, |finding, at| finding.with_related(at, "it is built from its fields in order")),
            );
        } else if !is_numeric
            && let Err(misfits) = self.choose(&constructors, args)
            && !misfits.is_empty()
        {
            self.report_misfits(&constructors, args, misfits);
        } else if let [only] = args {
            self.error(
                30019,
                self.operand_origin(only),
                format!("`{}` cannot be converted to `{name}`", self.show_operand(only)),
            );
        } else {
            self.error(39999, at, format!("`{name}` cannot be made from ({})", self.show_operands(args)));
        }
    }

    /// A vector from scalars and shorter vectors, or a matrix from its elements, its rows, or a matrix and one more row.
    /// A scalar also fills a part that the count of arguments leaves for a vector, unless it could be another's.
    fn construct_from_parts(&mut self, ty: Ty, args: &[Operand], at: Origin) -> Option<Typed> {
        let shapes = part_types(ty, args.len())?;
        let mut costed = Vec::new();
        for parts in &shapes {
            let costs = args.iter().zip(parts).map(|(arg, &part)| self.part_cost(arg, part));
            costed.extend(costs.sum::<Option<u32>>().map(|cost| (cost, parts)));
        }
        costed.sort_by_key(|&(cost, _)| cost);
        let parts = match costed[..] {
            [(best, _), (next, _), ..] if best == next && !args.iter().any(|arg| self.has_error(arg)) => return None,
            [(_, parts), ..] => parts,
            [] => return None,
        };
        let is_spread = |(arg, part): (&Operand, &Ty)| {
            part.is_vector_or_matrix() && self.operand_type(arg).is_some_and(|found| found.as_scalar().is_some())
        };
        if matches!(ty.kind(), TyKind::Vector { .. }) && args.iter().zip(parts).any(is_spread) {
            let message = format!("too few components for `{}`, so the scalar is repeated", self.show(ty));
            let is_removed = self.module.language_version(self.db) >= LanguageVersion::V2026;
            self.report(if is_removed {
                Finding::error(31207, at, message)
            } else {
                Finding::warning(31200, at, message)
            });
        }
        let values = args.iter().zip(parts).map(|(arg, &part)| self.part(arg, part)).collect();
        Some(self.add(ExprKind::Construct(values), ty, at))
    }

    /// Inside a constructor the elements convert as in a cast, so only the shapes compete.
    fn part_cost(&mut self, arg: &Operand, part: Ty) -> Option<u32> {
        match self
            .operand_type(arg)
            .map(|found| found.element())
            .filter(|&found| self.converter().explicit(found, part.element(), None).is_some())
        {
            Some(element) if !element.has_error() => {
                let found = self.operand_type(arg)?;
                Some(self.converter().built_in(found.with_element(part.element()), part, None)?.cost)
            }
            _ => self.coercion_cost(arg, part),
        }
    }

    fn part(&mut self, arg: &Operand, part: Ty) -> Typed {
        if let Operand::Value(value) = *arg
            && let Some(plan) = self.converter().explicit(self.type_of(value), part, self.integer_literal(value))
        {
            self.record_expected(self.origin_of(value), part);
            return self.apply(value, &plan);
        }
        self.coerce(arg.clone(), part)
    }

    /// The parameters of the member-wise constructor, if `ty` has one: a base's first, then the fields that are as
    /// visible as the struct. Trailing fields that have a default may be left out.
    pub(super) fn memberwise_parameters(&self, ty: Ty) -> Option<Vec<Parameter>> {
        let mut params = Vec::new();
        self.collect_memberwise(ty, &mut params, 0)?;
        let required = params.iter().rposition(|param| !param.has_default).map_or(0, |last| last + 1);
        params[..required].iter_mut().for_each(|param| param.has_default = false);
        Some(params)
    }

    fn collect_memberwise(&self, ty: Ty, params: &mut Vec<Parameter>, depth: u32) -> Option<()> {
        let db = self.db;
        let has_fields = match ty.kind() {
            TyKind::Struct(decl) => !decl.def.has_attribute(db, "__opaque") && ty.optional_value(db).is_none(),
            kind => matches!(kind, TyKind::Differential(_)),
        };
        if !has_fields || (depth == 0 && self.has_own_constructor(ty)) || depth > MAX_STRUCT_NESTING {
            return None;
        }
        for field in self.env.fields(db, ty) {
            if is_base(ty, field, db) {
                self.collect_memberwise(field.ty, params, depth + 1)?;
            } else if self.is_memberwise(field) {
                params.push(Parameter {
                    has_default: self.may_be_omitted(ty, field),
                    ..Parameter::new(field.name, field.ty)
                });
            }
        }
        Some(())
    }

    fn may_be_omitted(&self, owner: Ty, field: &Field) -> bool {
        let db = self.db;
        let takes_nothing = |def: &DefId| def.signature(db).params.iter().all(|param| param.has_default);
        self.initializer(owner, field).is_some()
            || holds_throughout(field.ty, |ty, parts| match ty.kind() {
                TyKind::Array { element, .. } => {
                    parts.push(element);
                    true
                }
                TyKind::Struct(decl) if decl.def.has_attribute(db, "__opaque") => ty.pointee(db).is_some(),
                TyKind::Struct(decl) if self.has_own_constructor(ty) => {
                    children_named(db, decl.def, Name::constructor()).iter().any(takes_nothing)
                }
                TyKind::Struct(_) => {
                    let unset = self.env.fields(db, ty).iter().filter(|inner| self.initializer(ty, inner).is_none());
                    parts.extend(unset.map(|inner| inner.ty));
                    true
                }
                _ => true,
            })
    }

    fn is_memberwise(&self, field: &Field) -> bool {
        if field.is_bit_field(self.db) {
            return false;
        }
        let is_as_visible = |def: DefId| {
            let limit = def.parent(self.db).map_or(Visibility::Public, |parent| parent.visibility(self.db));
            def.visibility(self.db) >= limit.max(Visibility::Internal)
        };
        field.decl.is_none_or(|decl| {
            is_as_visible(decl.def)
                || (!decl.def.item(self.db).has_body
                    && self.is_visible(decl.def)
                    && decl.def.visibility(self.db) != Visibility::Private)
        })
    }

    fn initializer(&self, owner: Ty, field: &Field) -> Option<DeclRef> {
        field.decl.filter(|decl| matches!(owner.kind(), TyKind::Struct(_)) && decl.def.item(self.db).has_body)
    }

    /// A struct from the arguments of its member-wise constructor.
    fn assemble(&mut self, ty: Ty, values: &mut std::vec::IntoIter<Typed>, at: Origin, depth: u32) -> Typed {
        let mut fields = Vec::new();
        for field in self.env.fields(self.db, ty) {
            let given = match is_base(ty, field, self.db) && depth <= MAX_STRUCT_NESTING {
                true => Some(self.assemble(field.ty, values, at, depth + 1)),
                false => {
                    if self.is_memberwise(field) {
                        values.next()
                    } else {
                        None
                    }
                }
            };
            fields.push(given.unwrap_or_else(|| self.field_default(ty, field, at)));
        }
        self.add(ExprKind::Construct(fields), ty, at)
    }

    pub(super) fn field_default(&mut self, owner: Ty, field: &Field, at: Origin) -> Typed {
        match self.initializer(owner, field) {
            Some(decl) => self.add(ExprKind::FieldInitializer(decl), field.ty, at),
            None => self.default_value(field.ty, at),
        }
    }

    pub(super) fn default_value(&mut self, ty: Ty, at: Origin) -> Typed {
        self.call_default_constructor(ty, at).unwrap_or_else(|| self.add(ExprKind::Default, ty, at))
    }

    fn call_default_constructor(&mut self, ty: Ty, at: Origin) -> Option<Typed> {
        let is_user_type = match ty.kind() {
            TyKind::Struct(decl) => !decl.def.is_library(self.db) || self.has_own_constructor(ty),
            _ => ty.is_abstract() && !ty.is_interface(),
        };
        let constructors = is_user_type.then(|| self.constructors(ty, at))?;
        let (fit, _) = self.choose(&constructors, &[]).ok()?;
        Some(self.complete_call(&constructors, fit, Vec::new(), at))
    }

    /// What a variable declared without an initialiser starts as, if anything.
    pub(super) fn implicit_initializer(&mut self, ty: Ty, at: Origin) -> Option<Typed> {
        let is_cleared = self.module.config(self.db).options(self.db).zero_initialize;
        let has_initializers = self.env.fields(self.db, ty).iter().any(|field| self.initializer(ty, field).is_some());
        self.call_default_constructor(ty, at)
            .or_else(|| (is_cleared || has_initializers).then(|| self.add(ExprKind::Default, ty, at)))
    }

    /// Whether `ty` can be filled from a flat or partial list, as in C.
    pub(super) fn is_plain_aggregate(&self, whole: Ty) -> bool {
        let db = self.db;
        let is_private = |field: &Field| field.decl.is_some_and(|decl| decl.def.visibility(db) == Visibility::Private);
        holds_throughout(whole, |ty, parts| match ty.kind() {
            TyKind::Array { element, .. } => {
                parts.extend((ty != whole).then_some(element));
                true
            }
            TyKind::Struct(decl) if decl.def.has_attribute(db, "__opaque") => ty != whole && ty.pointee(db).is_some(),
            TyKind::Struct(decl) if ty != whole && decl.def.is_library(db) => true,
            TyKind::Struct(_) | TyKind::Differential(_) => {
                let fields = self.env.fields(db, ty);
                parts.extend(fields.iter().map(|field| field.ty));
                !self.has_own_constructor(ty) && !fields.iter().any(is_private)
            }
            _ => ty != whole,
        })
    }

    /// The generic struct `decl` with the arguments that its constructor's arguments imply, as in `Pair(1, 2.0)`.
    pub(super) fn deduce_from_arguments(&mut self, decl: DeclRef, args: &[Operand]) -> Option<Ty> {
        let (db, open) = (self.db, decl.def.ty(self.db));
        let declared =
            children_named(db, open.decl(db)?.def, Name::constructor()).iter().map(|def| def.signature(db).clone());
        let memberwise = self.memberwise_parameters(open).map(|params| Signature::new(params, open));
        let is_alias = open.decl(db)?.def != decl.def;
        declared.chain(memberwise).filter(|_| !is_alias && !args.is_empty()).find_map(|signature| {
            let mut solver = Solver::new(db, self.env, decl);
            self.match_arguments(&mut solver, &signature, args).ok()?;
            Some(self.env.instantiate(db, open, solver.finish().ok()?.0))
        })
    }
}

/// Whether `test` holds for `whole` and for the parts that it names in turn. It sees each type once.
fn holds_throughout(whole: Ty, mut test: impl FnMut(Ty, &mut Vec<Ty>) -> bool) -> bool {
    /// Only a struct that holds ever larger instances of itself has more, and that is reported elsewhere.
    const MAX_TYPES: usize = 256;
    let (mut pending, mut seen) = (Vec::new(), SmallVec::<[Ty; 8]>::new());
    let mut next = Some(whole);
    while let Some(ty) = next.filter(|_| seen.len() < MAX_TYPES) {
        if !seen.contains(&ty) {
            seen.push(ty);
            if !test(ty, &mut pending) {
                return false;
            }
        }
        next = pending.pop();
    }
    true
}

fn is_base(owner: Ty, field: &Field, db: &dyn crate::Db) -> bool {
    field.decl.is_none() && owner.tuple_pack(db).is_none()
}

/// Every way to make the vector or matrix `ty` from `count` parts.
fn part_types(ty: Ty, count: usize) -> Option<Vec<Vec<Ty>>> {
    let length = |count: Ty| usize::try_from(count.as_int()?).ok();
    let sized = |count: usize| Ty::int_value(count as i128);
    match ty.kind() {
        TyKind::Vector { element, count: total } => {
            let total = length(total)?;
            let part = |width| if width == 1 { element } else { Ty::vector(element, sized(width)) };
            let widths = if total <= 4 {
                compositions(total, count)
            } else {
                Vec::from_iter((total == count).then(|| vec![1; count]))
            };
            Some(widths.into_iter().map(|widths| widths.into_iter().map(part).collect()).collect())
        }
        TyKind::Matrix { element, rows, columns } => {
            let (height, row) = (length(rows)?, Ty::vector(element, columns));
            let elements = (Some(count) == height.checked_mul(length(columns)?)).then(|| vec![element; count]);
            let by_rows = (count == height && elements.is_none()).then(|| vec![row; count]);
            let extended =
                (count == 2 && height > 2).then(|| vec![Ty::matrix(element, sized(height - 1), columns), row]);
            Some([elements, by_rows, extended].into_iter().flatten().collect())
        }
        _ => None,
    }
}

/// Every list of `count` positive widths that add up to `total`.
fn compositions(total: usize, count: usize) -> Vec<Vec<usize>> {
    if count == 0 {
        return Vec::from_iter((total == 0).then(Vec::new));
    }
    let with_first =
        |first| compositions(total - first, count - 1).into_iter().map(move |rest| [vec![first], rest].concat());
    (1..=total).flat_map(with_first).collect()
}
