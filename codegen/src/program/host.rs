//! What an application calls by name, besides shaders: functions of host C++, CUDA kernels, and PyTorch's entry points.
//!
//! All are linked as exports. In the binding for PyTorch a kernel is only a signature, since its code is in the CUDA output.

use std::sync::Arc;

use hir::Db;
use hir::def::{DefId, DefKind, KnownAttribute, Modifiers};
use hir::typed::Derivative;

use super::generate::generate;
use super::library::declarations;
use super::{Failure, Output, Selection, Target, TargetProgram, checked_layout, conformers};
use crate::ir::{self, BoundKernel, Linkage, Listing, StaticLifetime};
use crate::lower::{self, Context, Request, Symbol, encode_origin};

pub(super) struct Interface {
    target: Target,
    functions: Vec<DefId>,
}

impl Interface {
    /// `None` where the output is only made of shaders.
    pub fn of(db: &dyn Db, context: Context) -> Option<Self> {
        let target =
            Some(context.target(db)).filter(|it| matches!(it, Target::HostCpp | Target::Torch | Target::Cuda))?;
        let is_called = |def: &DefId| {
            let has = |attribute| def.has_attribute(db, attribute);
            match target {
                Target::Cuda => has(KnownAttribute::CudaKernel),
                Target::Torch => has(KnownAttribute::CudaKernel) || has(KnownAttribute::TorchEntryPoint),
                _ => has(KnownAttribute::DllExport) || def.modifiers(db).contains(Modifiers::EXTERN_CPP),
            }
        };
        let modules = context.module(db).reachable(db).iter().filter(|module| !module.is_library(db));
        let defined = modules.flat_map(|&module| declarations(db, module));
        let defined = defined.filter(|def| def.kind(db) == DefKind::Function && def.item(db).has_body);
        let functions: Vec<_> = defined.filter(is_called).collect();
        (target != Target::Cuda || !functions.is_empty()).then_some(Self { target, functions })
    }

    pub fn compile(&self, db: &dyn Db, program: TargetProgram, selection: Selection) -> Result<Output, Failure> {
        let exports = self.symbols(db)?;
        let differentiated =
            self.functions.iter().filter(|&&def| self.target == Target::Cuda && has_derivatives(db, def));
        let derivatives: Vec<_> =
            differentiated.flat_map(|def| Derivative::ALL.map(|mode| (def.identity(db), mode))).collect();
        let (context, conformers) = (selection.context(db), conformers(db, program)?);
        let layout = checked_layout(db, selection)?;
        let request =
            Request { conformers: &conformers, exports: &exports, derivatives: &derivatives, ..Request::new(layout) };
        let mut module = lower::link(db, context, &request).map_err(Failure::Code)?;
        module.export_statics =
            if self.target == Target::Cuda { StaticLifetime::Call } else { StaticLifetime::Process };
        match self.target {
            Target::Cuda => name_derivatives(&mut module)?,
            Target::Torch => self.bind_kernels(db, &exports, &mut module),
            _ => {}
        }
        generate(db, context, module, self.target, program.options(db), Listing::default())
    }

    /// One for each function.
    fn symbols(&self, db: &dyn Db) -> Result<Vec<Symbol>, Failure> {
        if self.functions.is_empty() {
            let marks = match self.target {
                Target::Torch => "'[TorchEntryPoint]' or '[CudaKernel]'",
                _ => "'__extern_cpp' or '[DllExport]'",
            };
            return Err(Failure::Request(format!("the target '{}' needs a function with {marks}", self.target)));
        }
        let mut symbols: Vec<Symbol> = Vec::new();
        for &def in &self.functions {
            let prefix = if def.has_attribute(db, KnownAttribute::AutoPyBindCuda) { BoundKernel::PREFIX } else { "" };
            let symbol = Symbol { decl: def.identity(db), name: format!("{prefix}{}", def.name(db)).into() };
            let obstacle = match def.signature(db) {
                _ if !symbol.decl.args.is_empty() => "it is generic",
                signature if signature.receiver.is_some() => "it is a method",
                signature if signature.throws.is_some() => "it throws",
                _ if symbols.iter().any(|other| other.name == symbol.name) => "another function has its name",
                _ => {
                    symbols.push(symbol);
                    continue;
                }
            };
            let message = format!("`{}` cannot be exported, because {obstacle}", def.name(db));
            return Err(ir::Error::unsupported(encode_origin(db, hir::def::Origin::name_of(def)), message).into());
        }
        Ok(symbols)
    }

    /// Makes the kernels imports, and lists those that Python launches directly.
    fn bind_kernels(&self, db: &dyn Db, symbols: &[Symbol], module: &mut ir::Module) {
        for (&def, symbol) in self.functions.iter().zip(symbols) {
            let is_it = |function: &&mut Arc<ir::Function>| function.linkage == Linkage::Export(symbol.name.clone());
            let kernel = module.functions.values_mut().find(is_it);
            let Some(kernel) = kernel.filter(|_| def.has_attribute(db, KnownAttribute::CudaKernel)) else { continue };
            Arc::make_mut(kernel).linkage = Linkage::Import(symbol.name.clone());
            if def.has_attribute(db, KnownAttribute::AutoPyBindCuda) {
                let (name, has_derivatives) = (def.name(db).as_str().into(), has_derivatives(db, def));
                module.bound_kernels.push(BoundKernel { name, signature: kernel.clone(), has_derivatives });
            }
        }
    }
}

/// Whether Python can launch the derivatives of the kernel too.
fn has_derivatives(db: &dyn Db, kernel: DefId) -> bool {
    kernel.has_attribute(db, KnownAttribute::AutoPyBindCuda) && kernel.has_concrete_derivative(db)
}

/// Gives the exported derivatives of kernels the names that the binding launches. It passes them the same arguments.
fn name_derivatives(module: &mut ir::Module) -> ir::Result<()> {
    for id in module.roots() {
        let derivative = module.function(id)?;
        let Some((direction, kernel)) = derivative.differentiation.derivative_of else { continue };
        let kernel = module.function(kernel)?;
        let Linkage::Export(name) = &kernel.linkage else { continue };
        let types =
            |function: &ir::Function| function.parameters.iter().map(ir::Parameter::passed_type).collect::<Vec<_>>();
        if types(kernel) != types(derivative) {
            let message = format!("the kernel `{}` has a differentiable parameter; mark it `no_diff`", kernel.name);
            return Err(ir::Error::unsupported(kernel.origin, message));
        }
        let name = format!("{name}{}", BoundKernel::suffix(direction));
        Arc::make_mut(&mut module.functions[&id]).linkage = Linkage::Export(name.into());
    }
    Ok(())
}
