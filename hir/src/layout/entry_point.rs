//! Entry points: finds them, and reads their stage, attributes and the roles of their parameters.

use std::sync::Arc;

use super::explicit::Decorated;
use super::spelling::named_instance;
use super::varying::semantic_of;
use super::{EntryPoint, Execution, Extent, Special, Stage};
use crate::decl::{Direction, Predicate, PredicateKind};
use crate::def::{Decorations, DefId, DefKind, FloatBits, KnownAttribute, Modifiers, Origin, Site};
use crate::library::KnownType;
use crate::ty::{Args, DeclRef, Major, Param, Ty, TyKind};
use crate::{Db, Env, Module, Name, Value, header_constant, header_function};

/// What marks the vertices that a geometry shader receives.
pub(crate) const TOPOLOGIES: Modifiers = Modifiers::POINT
    .union(Modifiers::LINE)
    .union(Modifiers::TRIANGLE)
    .union(Modifiers::LINE_ADJ)
    .union(Modifiers::TRIANGLE_ADJ);

/// The functions of `module` that `[shader]` marks, or `[numthreads]` alone, in source order.
#[salsa::tracked]
pub fn entry_points(db: &dyn Db, module: Module) -> Vec<EntryPoint> {
    let with_stage =
        |def: DefId| Some(EntryPoint { function: def.identity(db), stage: *declared_stages(db, def).first()? });
    functions(db, module).into_iter().filter(|def| def.item(db).generics.is_empty()).filter_map(with_stage).collect()
}

/// The entry point that `-entry name -stage stage` selects. A generic one is named with its arguments, as
/// `blur<half, 3>`. An error names the choices.
pub fn find_entry_point(db: &dyn Db, module: Module, text: &str, stage: Option<Stage>) -> Result<EntryPoint, String> {
    let (name, args) = named_instance(db, module, text)
        .ok_or_else(|| format!("the arguments of `{text}` are not types or integers"))?;
    let is_named = |def: &DefId| def.name(db) == name || def.qualified_name(db) == name.replace("::", ".");
    let own = functions(db, module);
    let imported = || module.imports(db).iter().flat_map(|&import| functions(db, import)).filter(is_named).collect();
    let named: Vec<DefId> =
        Some(own.into_iter().filter(is_named).collect()).filter(|it: &Vec<_>| !it.is_empty()).unwrap_or_else(imported);
    // Of several overloads or a prototype and its definition, take the one that is meant to be an entry point.
    let rank = |def: &DefId| (declared_stages(db, *def).is_empty(), !def.item(db).has_body);
    let Some(def) = named.into_iter().min_by_key(rank) else {
        let known: Vec<_> = entry_points(db, module).iter().map(|entry| format!("`{}`", entry.name(db))).collect();
        return Err(match known.as_slice() {
            [] => format!("there is no function `{name}`, and none is marked with `[shader]`"),
            _ => format!("there is no function `{name}`; the entry points are {}", known.join(", ")),
        });
    };
    let function = instantiated(db, module, def, args)?;
    let stage = stage.or_else(|| declared_stages(db, def).first().copied()).ok_or_else(|| {
        let stages = Stage::ALL.map(Stage::name).join(", ");
        format!("`{name}` has no `[shader]` attribute, so `-stage` must name one of: {stages}")
    })?;
    Ok(EntryPoint { function, stage })
}

fn instantiated(db: &dyn Db, module: Module, def: DefId, args: Args) -> Result<DeclRef, String> {
    let (env, name, params) = (Env::linked(module), def.name(db), &def.generics(db).params);
    let fits = |(param, arg): (&Param, &Ty)| param.is_value == arg.as_int().is_some();
    if params.len() != args.len() || !params.iter().zip(args.iter()).all(fits) {
        let names: Vec<_> = params.iter().map(|param| param.name(db).as_str()).collect();
        return Err(match names.as_slice() {
            [] => format!("`{name}` is not generic"),
            _ => format!("`{name}` is generic, so it must be named with its arguments: `{name}<{}>`", names.join(", ")),
        });
    }
    for predicate in def.predicates(db).iter().filter(|it| !it.is_optional) {
        let Predicate { subject, kind, .. } = predicate.map(&mut |ty| env.instantiate(db, ty, args));
        match kind {
            PredicateKind::Conforms(bound) if !env.conforms(db, subject, bound) => {
                return Err(format!("`{name}` needs `{}` to conform to `{}`", subject.display(db), bound.display(db)));
            }
            PredicateKind::Equals(other) if subject != other => {
                return Err(format!("`{name}` needs `{}` to be `{}`", subject.display(db), other.display(db)));
            }
            _ => {}
        }
    }
    Ok(DeclRef { def, args })
}

/// The functions at file scope and in namespaces.
pub(super) fn functions(db: &dyn Db, module: Module) -> Vec<DefId> {
    let mut pending: Vec<DefId> = module.items(db).iter().rev().copied().collect();
    let mut functions = Vec::new();
    while let Some(def) = pending.pop() {
        match def.kind(db) {
            DefKind::Function => functions.push(def),
            DefKind::Namespace => pending.extend(def.children(db).iter().rev()),
            _ => {}
        }
    }
    functions
}

/// The stages that a function's attributes name or imply.
pub(crate) fn declared_stages(db: &dyn Db, function: DefId) -> Vec<Stage> {
    if function.dialect(db).rules().preprocessor.has_profiles {
        let is_main = function.name(db) == "main" && function.item(db).has_body;
        return Vec::from_iter(function.module(db).profile(db).stage.filter(|_| is_main));
    }
    if !function.has_attribute(db, KnownAttribute::Shader) {
        let decorated = Decorated::of(db, function);
        let stage = if decorated.has(KnownAttribute::OutputTopology) { Stage::Mesh } else { Stage::Compute };
        return decorated.has(KnownAttribute::NumThreads).then_some(stage).into_iter().collect();
    }
    stage_names(db, function).iter().filter_map(|name| stage_named(name)).collect()
}

/// What each `[shader]` of `function` says.
pub(crate) fn stage_names(db: &dyn Db, function: DefId) -> Vec<Arc<str>> {
    let marks = function.attributes(db).filter(|attribute| attribute.is(KnownAttribute::Shader));
    let values = marks.filter_map(|mark| header_constant(db, function, *mark.args.first()?));
    values.filter_map(|value| if let Value::String(name) = value { Some(name) } else { None }).collect()
}

/// `[shader]` also takes any capability that has just one stage.
pub(crate) fn stage_named(name: &str) -> Option<Stage> {
    Stage::from_name(name).or_else(|| {
        let meaning = crate::capability::named(name)?;
        let first = meaning.points().next()?.stage();
        meaning.points().all(|point| point.stage() == first).then(|| Stage::from_name(first))?
    })
}

impl EntryPoint {
    pub fn name(self, db: &dyn Db) -> Name {
        self.function.def.name(db)
    }

    pub fn execution(self, db: &dyn Db) -> Execution {
        let def = self.function.def;
        // Where a dialect has both, the function's own attributes count in place of the unit's qualifiers.
        if def.dialect(db).rules().grammar.has_qualifiers && !def.has_any_attribute(db, KnownAttribute::EXECUTION) {
            return super::stage_qualifiers::execution(db, def.module(db), self.stage);
        }
        let decorated = Decorated::of(db, def);
        let number = |known| decorated.number(known, 0);
        let word = |known| match decorated.argument(known, 0)? {
            Value::String(word) => Some(Name::new(&word.to_ascii_lowercase())),
            _ => None,
        };
        let max_tess_factor = decorated.argument(KnownAttribute::MaxTessFactor, 0).and_then(|factor| match factor {
            Value::Float(factor) => Some(factor),
            Value::Int(factor) => Some(FloatBits::new(factor as f64)),
            _ => None,
        });
        let patch_function =
            decorated.attribute(KnownAttribute::PatchConstantFunc).and_then(|it| it.args.first().copied());
        Execution {
            thread_group_size: decorated
                .has(KnownAttribute::NumThreads)
                .then(|| [0, 1, 2].map(|axis| extent(decorated, self.function.args, axis))),
            wave_size: number(KnownAttribute::WaveSize),
            early_depth_stencil: decorated.has(KnownAttribute::EarlyDepthStencil),
            max_vertex_count: number(KnownAttribute::MaxVertexCount),
            max_primitive_count: None,
            input_primitive: None,
            instances: number(KnownAttribute::Instance),
            domain: word(KnownAttribute::Domain),
            partitioning: word(KnownAttribute::Partitioning),
            output_topology: word(KnownAttribute::OutputTopology),
            output_control_points: number(KnownAttribute::OutputControlPoints),
            max_tess_factor,
            patch_constant_function: patch_function.and_then(|argument| match header_constant(db, def, argument) {
                Some(Value::String(name)) => {
                    let any = || Some(find_entry_point(db, def.module(db), &name, Some(Stage::Hull)).ok()?.function);
                    overload_with_tess_factors(db, def.module(db), &name).or_else(any)
                }
                _ => header_function(db, def, argument),
            }),
        }
    }

    pub fn parameters(self, db: &dyn Db, env: Env) -> Vec<Parameter<'_>> {
        let def = self.function.def;
        let item = def.item(db);
        let signature = env.signature(db, self.function);
        let parameters = item.params.iter().zip(&signature.params).map(|(&local, parameter)| {
            let mut parameter = Parameter {
                name: parameter.name,
                ty: env.instantiate(db, parameter.ty, self.function.args),
                is_input: parameter.direction != Direction::Out,
                is_output: matches!(parameter.direction, Direction::Out | Direction::InOut | Direction::Ref),
                written_type: item.store.locals[local].ty,
                role: Role::Varying,
                major: Major::of(parameter.modifiers),
                decorations: &item.store.locals[local].decorations,
                origin: Origin::in_header(def, Site::Local(local)),
            };
            parameter.role = parameter.find_role(db, env, self.stage);
            parameter
        });
        parameters.collect()
    }
}

/// The last function of this name that gives a patch its `SV_TessFactor`.
fn overload_with_tess_factors(db: &dyn Db, module: Module, name: &str) -> Option<DeclRef> {
    let is_factor = |decorations: &Decorations| semantic_of(decorations).is_some_and(|it| it.is("SV_TessFactor"));
    let gives_factors = |def: &DefId| {
        let (item, fields) = (def.item(db), Env::linked(module).fields(db, def.signature(db).result));
        fields.iter().filter_map(|field| field.decl).any(|field| is_factor(&field.def.item(db).decorations))
            || item.params.iter().any(|&param| is_factor(&item.store.locals[param].decorations))
    };
    let is_candidate = |def: &DefId| def.name(db) == name && def.item(db).has_body && def.item(db).generics.is_empty();
    functions(db, module).into_iter().filter(is_candidate).rfind(gives_factors).map(|def| def.identity(db))
}

fn extent(function: Decorated, args: Args, axis: usize) -> Extent {
    let (db, def) = (function.db, function.owner);
    let Some(&argument) = function.attribute(KnownAttribute::NumThreads).and_then(|attribute| attribute.args.get(axis))
    else {
        return Extent::Fixed(1);
    };
    let value = header_constant(db, def, argument).and_then(|value| value.as_ty());
    let value = value.map(|count| Env::linked(def.module(db)).instantiate(db, count, args));
    match value.map(Ty::kind) {
        Some(TyKind::Int(count)) => Extent::Fixed(count.try_into().unwrap_or(1)),
        Some(TyKind::Constant(constant)) => Extent::Specialized(constant.def),
        _ => Extent::Fixed(1),
    }
}

/// A parameter of an entry point.
pub struct Parameter<'db> {
    pub name: Name,
    pub ty: Ty,
    pub is_input: bool,
    pub is_output: bool,
    pub written_type: Option<crate::def::ExprId>,
    pub role: Role,
    /// The order of its matrices, where it or its type states one.
    pub major: Option<Major>,
    pub decorations: &'db Decorations,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Varying,
    Uniform,
    /// Uniform without saying so, because the stage has no other way to supply it.
    ImplicitlyUniform,
    /// The vertices of a geometry shader's primitive.
    Primitive,
    Patch,
    Stream,
    MeshVertices,
    MeshIndices,
    MeshPrimitives,
    /// What an amplification shader hands to its mesh shaders.
    MeshPayload,
}

impl Role {
    pub fn is_uniform(self) -> bool {
        matches!(self, Self::Uniform | Self::ImplicitlyUniform)
    }

    pub fn is_mesh_output(self) -> bool {
        matches!(self, Self::MeshVertices | Self::MeshIndices | Self::MeshPrimitives)
    }
}

impl Parameter<'_> {
    fn find_role(&self, db: &dyn Db, env: Env, stage: Stage) -> Role {
        let has = |modifiers| self.decorations.modifiers.intersects(modifiers);
        let is = |known| self.ty.is_known(db, known);
        let mut innermost = self.ty;
        while let TyKind::Array { element, .. } = innermost.kind() {
            innermost = element;
        }
        let has_inputs =
            !matches!(stage, Stage::Compute | Stage::Amplification | Stage::RayGeneration | Stage::Intersection);
        match Special::of(db, innermost) {
            _ if has(Modifiers::UNIFORM) => Role::Uniform,
            Some(Special::Resource(_) | Special::Block(..) | Special::Pointer(_)) => Role::Uniform,
            Some(Special::Patch { .. }) => Role::Patch,
            Some(Special::Stream(_)) => Role::Stream,
            _ if has(Modifiers::VERTICES) || is(KnownType::OutputVertices) => Role::MeshVertices,
            _ if has(Modifiers::INDICES) || is(KnownType::OutputIndices) => Role::MeshIndices,
            _ if has(Modifiers::PRIMITIVES) || is(KnownType::OutputPrimitives) => Role::MeshPrimitives,
            _ if has(Modifiers::PAYLOAD) => Role::MeshPayload,
            _ if has(TOPOLOGIES) || stage == Stage::Geometry && innermost != self.ty => Role::Primitive,
            _ if has_inputs || semantic_of(self.decorations).is_some() || has_semantics(db, env, self.ty, 0) => {
                Role::Varying
            }
            _ => Role::ImplicitlyUniform,
        }
    }
}

/// Whether `ty` is a struct whose every leaf has a semantic.
fn has_semantics(db: &dyn Db, env: Env, ty: Ty, depth: usize) -> bool {
    const MAX_DEPTH: usize = 8;
    let fields = if matches!(ty.kind(), TyKind::Struct(_)) && depth < MAX_DEPTH { env.fields(db, ty) } else { &[][..] };
    !fields.is_empty()
        && fields.iter().all(|field| {
            field.decl.is_some_and(|decl| semantic_of(&decl.def.item(db).decorations).is_some())
                || has_semantics(db, env, field.ty, depth + 1)
        })
}
