//! The query that lowers one function, and what surrounds each kind of body.

use diagnostics::codes;
use std::sync::{Arc, LazyLock};

use hir::def::{DefKind, KnownAttribute, Modifiers};
use hir::ty::{Args, DeclRef, Ty, TyKind};
use hir::typed::{self, Root, StmtId};
use hir::{Db, Instance};

use super::call::resolve;
use super::derivative::direction;
use super::initial::has_initializer;
use super::{Frame, Header, Lowerer, Operand};
use crate::Target;
use crate::ir::{
    self, Builder, Error, Function, Inlining, Linkage, MemoryQualifiers, Mode, Op, Origin, Result, Type, TypeKind,
};
use crate::lower::binding::memory_qualifiers;
use crate::lower::derivative::{extended_function, is_transparent, names_a_derivative};
use crate::lower::dynamic::{World, WorldUse};
use crate::lower::global::variable_type;
use crate::lower::key::{Callable, FunctionKey, Variable, encode_origin};
use crate::lower::types::Types;

/// The most instructions that a function of the library may have and still be inlined for its size alone.
const MAX_SMALL_FUNCTION: usize = 48;

static NO_BODY: LazyLock<typed::Body> = LazyLock::new(typed::Body::default);

#[derive(Debug, PartialEq, Eq)]
pub(in crate::lower) struct Lowered {
    /// Incomplete if there are errors.
    pub function: Arc<Function>,
    pub errors: Vec<Error>,
    /// An error that counts if the world that this was lowered in is the final one.
    pub provisional_error: Option<Error>,
    pub world_use: WorldUse,
    /// The types of the source that its own come from.
    pub types: Vec<Ty>,
    /// See [`ir::Module::qualified_handles`].
    pub qualified_handles: Vec<(Type, MemoryQualifiers)>,
}

/// Without a world this fails for a function that needs one, and says so in [`Lowered::world_use`].
#[salsa::tracked]
pub(in crate::lower) fn lower_function(db: &dyn Db, key: FunctionKey, world: Option<World>) -> Lowered {
    let callable = key.callable(db);
    let (name, origin) = describe(db, callable);
    let mut lowerer = Lowerer {
        db,
        types: Types::new(db, key.context(db), world),
        builder: Builder::new(name, Vec::new(), Type::void(), origin),
        conformer: None,
        provisional_error: None,
        errors: Vec::new(),
        failed_locals: Vec::new(),
        header: Header::without_params(Ty::void()),
        frame: Frame::new(db, &NO_BODY, Args::empty()),
        is_constructor: false,
        enclosing: Vec::new(),
    };
    let failure = lowerer.callable(callable).err();
    let qualified_handles = lowerer.qualified_handles();
    let Lowerer { types, builder, provisional_error, errors, .. } = lowerer;
    let located = |error: Error| Error { origin: error.origin.or(origin), ..error };
    Lowered {
        function: Arc::new(builder.finish()),
        errors: errors.into_iter().chain(failure).map(located).collect(),
        provisional_error,
        types: types.aggregates(),
        qualified_handles,
        world_use: types.world_use,
    }
}

fn describe(db: &dyn Db, callable: Callable) -> (String, Origin) {
    let origin = |decl: DeclRef| encode_origin(db, hir::def::Origin::name_of(decl.def));
    match callable {
        Callable::Declared { decl, .. } => (function_name(db, decl), origin(decl)),
        Callable::Dispatch { decl, .. } => (format!("dispatch_{}", function_name(db, decl)), Origin::NONE),
        Callable::Derived(derived) => {
            let name = function_name(db, derived.decl);
            (derived.modes().fold(name, |name, mode| direction(mode).name_of(&name).into()), origin(derived.decl))
        }
        Callable::Applied { original, apply } => {
            (ir::Direction::Backward.name_of(&function_name(db, original)).into(), origin(apply))
        }
        Callable::Lambda(ty) => match ty.kind() {
            TyKind::Lambda { owner, .. } => (format!("{}_lambda", function_name(db, owner)), origin(owner)),
            _ => ("lambda".into(), Origin::NONE),
        },
        Callable::Initializer(Variable::Declared(decl)) => (format!("init_{}", decl.def.name(db)), origin(decl)),
        Callable::Initializer(Variable::Local { name, .. }) => (format!("init_{name}"), Origin::NONE),
    }
}

/// `shade`, `Light_sample`, `Light_init`, `Light_get_power`.
fn function_name(db: &dyn Db, decl: DeclRef) -> String {
    let def = decl.def;
    if let Some(extended) = extended_function(db, def) {
        return format!("d_{}", function_name(db, extended));
    }
    let word = |def: hir::def::DefId| match def.name(db).as_str() {
        name if name
            .strip_prefix("operator")
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_punctuation())) =>
        {
            "operator"
        }
        name @ ("__init" | "__subscript") => &name[2..],
        name => name,
    };
    let own = match def.parent(db) {
        Some(storage) if def.kind(db).is_accessor() => format!("{}_{}", word(def), word(storage)),
        _ => word(def).to_owned(),
    };
    let owner = def.container(db).and_then(|container| container.this_type(db).substitute(decl.args).decl(db));
    owner.map_or_else(|| own.clone(), |owner| format!("{}_{own}", owner.def.name(db)))
}

impl<'db> Lowerer<'db> {
    fn callable(&mut self, callable: Callable) -> Result<()> {
        match callable {
            Callable::Declared { decl, params } => self.declared(decl, params),
            Callable::Dispatch { decl, params, opening } => {
                let selector = params.first().copied().unwrap_or_else(Ty::void);
                let header = Header::dispatching(&self.types, decl, opening, selector).with_param_types(params);
                let params = self.begin(header.clone())?;
                let result = self.dispatch(decl, opening, &header, &params)?;
                self.leave_with(result);
                Ok(())
            }
            Callable::Lambda(ty) => self.lambda(ty),
            Callable::Derived(derived) => self.derived(derived),
            Callable::Applied { original, apply } => self.applied(original, apply),
            Callable::Initializer(variable) => self.initializer(variable),
        }
    }

    fn qualified_handles(&mut self) -> Vec<(Type, MemoryQualifiers)> {
        let qualified = self.frame.body.locals.values().filter_map(|local| {
            let qualifiers = memory_qualifiers(local.modifiers) & MemoryQualifiers::VISIBILITY;
            let ty = (!qualifiers.is_empty()).then(|| self.concrete(local.ty))?;
            Some((self.types.lower(ty).ok()?.without_arrays(), qualifiers))
        });
        qualified.filter(|(ty, _)| ty.as_resource().is_some()).collect()
    }

    /// Gives the function its signature, and returns its parameters.
    pub(super) fn begin(&mut self, header: Header) -> Result<Vec<Operand>> {
        let (params, result) = (header.lower_params(&mut self.types)?, header.lower_result(&mut self.types)?);
        let operands = header.params.iter().zip(&params).enumerate().map(|(index, (param, lowered))| {
            let make = if lowered.mode == Mode::In { Operand::value } else { Operand::memory };
            make(param.ty, self.builder.parameter(index))
        });
        let operands = operands.collect();
        self.builder = Builder::like(&self.builder.function, params, result);
        self.builder.origin = self.builder.function.origin;
        self.header = header;
        Ok(operands)
    }

    fn declared(&mut self, decl: DeclRef, params: Args) -> Result<()> {
        let (db, def) = (self.db, decl.def);
        let mut params = self.begin(Header::declared(&self.types, decl).with_param_types(params))?;
        if self.is_defined_elsewhere(def) {
            self.builder.function.linkage = Linkage::Import(def.name(db).as_str().into());
            return Ok(());
        }
        let is_synthesized = if let Instance::Synthesized { body, args } = resolve(db, self.types.context, decl) {
            self.frame = Frame::new(db, body, *args);
            true
        } else {
            self.frame = self.frame_of(decl, hir::typed_body(db, decl));
            false
        };
        self.builder.function.inlining = if is_synthesized { Inlining::Always } else { self.inlining(decl) };
        let body = self.frame.body;
        match body.root {
            _ if !is_synthesized
                && (self.spirv_instruction(def)? || self.intrinsic_op(def)? || self.target_intrinsic(def)?) => {}
            Some(Root::Block(block)) => {
                if def.kind(db) == DefKind::Constructor {
                    self.begin_construction()?;
                } else if self.header.has_receiver {
                    self.frame.this = Some(params.remove(0));
                }
                self.lower_body(&body.params, params, block)?;
                let must_return = matches!(self.types.context.target(db), Target::Spirv | Target::Glsl | Target::Wgsl);
                if must_return && !is_synthesized && hir::check::surely_lacks_return(db, def) {
                    let message =
                        format!("on this target, every path through `{}` has to return a value", def.name(db));
                    return Err(Error::new(Origin::NONE, codes::MISSING_RETURN_FOR_TARGET, message));
                }
            }
            _ if names_a_derivative(db, def) => self.builder.function.linkage = Linkage::Undefined,
            _ => return Err(self.unresolved(decl)),
        }
        let is_small = self.builder.function.instructions.len() <= MAX_SMALL_FUNCTION;
        if is_transparent(db, def) && is_small && self.builder.function.inlining != Inlining::Never {
            self.builder.function.inlining = Inlining::Always;
        }
        Ok(())
    }

    /// Whether the application, or the CUDA output, has the code of this function.
    fn is_defined_elsewhere(&self, def: hir::def::DefId) -> bool {
        match self.types.context.target(self.db) {
            Target::Torch => def.has_attribute(self.db, KnownAttribute::CudaKernel),
            Target::HostCpp => def.modifiers(self.db).contains(Modifiers::EXTERN_CPP) && !def.item(self.db).has_body,
            _ => false,
        }
    }

    fn begin_construction(&mut self) -> Result<()> {
        let ty = self.header.result;
        let lowered = self.types.lower(ty)?;
        let this = Operand::memory(ty, self.builder.local("this", lowered));
        let first = self.value_before_constructor(ty)?;
        self.write(&this, first)?;
        self.frame.this = Some(this);
        self.is_constructor = true;
        Ok(())
    }

    /// As far as the signature and attributes tell.
    fn inlining(&self, decl: DeclRef) -> Inlining {
        let (db, function) = (self.db, &self.builder.function);
        let has = |attribute| decl.def.has_attribute(db, attribute);
        let types = || function.parameters.iter().map(ir::Parameter::passed_type).chain([function.result]);
        let needs_constants = types().any(|ty| ty.held().contains(&|part| *part.kind() == TypeKind::String))
            || self.header.params.iter().any(|param| param.modifiers.contains(Modifiers::CONSTEXPR));
        let is_thin = types().any(|ty| ty.is_place() || ty.holds_resource());
        if self.header.returns_place || needs_constants || (is_transparent(db, decl.def) && is_thin) {
            Inlining::Always
        } else if has(KnownAttribute::NoInline) {
            Inlining::Never
        } else if has(KnownAttribute::ForceInline) {
            Inlining::Always
        } else {
            Inlining::Default
        }
    }

    fn lower_body(&mut self, locals: &[typed::LocalId], params: Vec<Operand>, block: StmtId) -> Result<()> {
        self.begin_marking();
        self.mark_this();
        for (&local, param) in locals.iter().zip(params) {
            if param.is_value() {
                self.bind(local, param)?;
            } else {
                param.whole().into_iter().for_each(|place| self.mark_local(local, place));
                self.frame.locals.insert(local, param);
            }
        }
        self.scoped(&[block])?;
        if self.is_constructor || (self.header.result.is_void() && self.header.throws.is_some()) {
            self.lower_return(None)?;
        } else if !self.header.result.is_void() {
            self.builder.effect(Op::Unreachable, &[]);
        }
        Ok(())
    }

    fn lambda(&mut self, ty: Ty) -> Result<()> {
        let missing = || Error::internal(Origin::NONE, "a lambda has no body");
        let TyKind::Lambda { owner, index, .. } = ty.kind() else { return Err(missing()) };
        let body = hir::typed_body(self.db, owner);
        let lambda = body.lambdas.get(index as usize).ok_or_else(missing)?;
        let mut params = self.begin(Header::lambda(&self.types, ty))?;
        self.frame = self.frame_of(owner, body);
        let closure = params.remove(0);
        for (index, &local) in lambda.captures.iter().enumerate() {
            let captured = self.field(closure.clone(), index)?;
            self.bind(local, captured)?;
        }
        if lambda.captures_this {
            self.frame.this = Some(self.field(closure, lambda.captures.len())?);
        }
        self.lower_body(&lambda.params, params, lambda.body)
    }

    fn initializer(&mut self, variable: Variable) -> Result<()> {
        let ty = variable_type(&mut self.types, variable)?.source;
        self.begin(Header::without_params(ty))?;
        let value = match variable {
            Variable::Declared(decl) if decl.def.has_attribute(self.db, KnownAttribute::SpirvBuiltInInput) => {
                self.built_in_input(decl.def, ty)?
            }
            Variable::Declared(decl) if has_initializer(self.db, decl) => {
                let value = self.field_initializer(decl, None)?;
                self.coerce(&value, ty)?
            }
            _ => self.default_value(ty)?,
        };
        self.leave_with(value);
        Ok(())
    }
}
