//! Struct storage: finds the buffer that holds a struct, which decides the layout that hover and hints show.

use hir::def::{Access, DefId, Expr, Keyword, Part, UnaryOp};
use hir::layout::{
    Api, Options, Packing, Special, buffer_kind, buffer_packing, pointer_packing, shader_parameters, stated_packing,
};
use hir::ty::{Ty, TyKind};
use hir::{Db, Env, Module};
use indexmap::IndexSet;

/// How many types the search visits. Only a generic that expands for ever gets near.
const MAX_VISITS: usize = 20_000;

/// A kind of memory, with the rule by which it lays data out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Storage {
    /// Completes a sentence: "in a constant buffer".
    pub place: &'static str,
    pub packing: Packing,
}

impl Storage {
    pub fn constant_buffer(packing: Packing) -> Self {
        Self { place: "in a constant buffer", packing }
    }

    fn structured_buffer(packing: Packing) -> Self {
        Self { place: "in a structured buffer", packing }
    }

    fn push_constant(packing: Packing, api: Api) -> Self {
        if api == Api::Vulkan { Self { place: "in a push constant", packing } } else { Self::constant_buffer(packing) }
    }
}

/// Where the search for stored types starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Roots {
    Parameters,
    /// The pointers and buffers that the module's own code makes. Finding them means inferring bodies.
    Code,
}

/// The memory in which the shader parameters keep a `ty`, else that in which the code does, else the two usual kinds
/// of buffer.
pub(crate) fn storage_of(db: &dyn Db, module: Module, ty: Ty, target: &Options) -> Vec<Storage> {
    let uses = |roots| -> Vec<_> {
        let stored = stored_types(db, module, roots, target.clone()).iter();
        stored.filter(|&&(stored, _)| stored == ty).map(|&(_, storage)| storage).collect()
    };
    [Roots::Parameters, Roots::Code].into_iter().map(uses).find(|uses| !uses.is_empty()).unwrap_or_else(|| {
        vec![
            Storage::constant_buffer(target.constant_buffer_packing()),
            Storage::structured_buffer(target.structured_buffer_packing()),
        ]
    })
}

/// Each type that is in memory, with that memory, nearest to a root first.
#[salsa::tracked(returns(deref))]
fn stored_types(db: &dyn Db, module: Module, roots: Roots, target: Options) -> Vec<(Ty, Storage)> {
    let env = Env::linked(module);
    let mut found = match roots {
        Roots::Parameters => parameter_types(db, module, &target),
        Roots::Code => {
            let declarations = module.inclusions(db).iter().flat_map(|&it| hir::all_declarations(db, it));
            declarations.flat_map(|&def| references_in(db, def)).map(|&ty| (ty, None)).collect()
        }
    };
    let mut visited = 0;
    while let Some(&(ty, storage)) = found.get_index(visited).filter(|_| visited < MAX_VISITS) {
        visited += 1;
        match (ty.kind(), Special::of(db, ty)) {
            (TyKind::Array { element, .. }, _) => found.extend([(element, storage)]),
            (_, Some(Special::Block(_, content))) => {
                found.insert((content, Some(Storage::constant_buffer(buffer_packing(db, ty, &target)))));
            }
            (_, Some(Special::Resource(resource))) => {
                let mut storage = Storage::structured_buffer(buffer_packing(db, ty, &target));
                if matches!(resource, hir::layout::Resource::StorageBuffer(_)) {
                    storage.place = "in a storage buffer";
                }
                found.extend(resource.buffer_element().map(|element| (element, Some(storage))));
            }
            (_, Some(Special::Pointer(pointee))) => {
                let storage = Storage { place: "behind a pointer", packing: pointer_packing(db, ty, &target) };
                found.insert((pointee, Some(storage)));
            }
            (_, Some(Special::Handle(inner) | Special::Optional(inner))) => found.extend([(inner, storage)]),
            _ => found.extend(env.fields(db, ty).iter().map(|field| (field.ty, storage))),
        }
    }
    found.into_iter().filter_map(|(ty, storage)| Some((ty, storage?))).collect()
}

fn parameter_types(db: &dyn Db, module: Module, target: &Options) -> IndexSet<(Ty, Option<Storage>)> {
    let pushed = |kind, stated: Option<Packing>| {
        Storage::push_constant(stated.unwrap_or(target.unbound_buffer_packing(kind)), target.api)
    };
    let globals =
        shader_parameters(db, module).iter().map(|&def| match (buffer_kind(db, def), Special::of(db, def.ty(db))) {
            (kind @ Some(_), Some(Special::Block(_, content))) => {
                (content, Some(pushed(kind, stated_packing(db, def.ty(db)))))
            }
            (kind @ Some(_), _) => (def.ty(db), Some(pushed(kind, None))),
            (None, _) => (def.ty(db), Some(Storage::constant_buffer(target.constant_buffer_packing()))),
        });

    let parameters =
        hir::layout::entry_points(db, module).iter().flat_map(|entry| entry.parameters(db, Env::linked(module)));
    let uniforms =
        parameters.filter(|parameter| parameter.role.is_uniform()).map(|it| (it.ty, Some(pushed(None, None))));
    globals.chain(uniforms).collect()
}

/// The types of pointers and resources that a declaration names or computes.
#[salsa::tracked(returns(deref))]
fn references_in(db: &dyn Db, def: DefId) -> Vec<Ty> {
    let parts = [Part::Header, Part::Body].into_iter();
    let parts = parts.filter(|&part| def.store(db, part).exprs.values().any(may_make_reference));
    let types = parts.flat_map(|part| hir::infer::infer(db, def, part).types.values().copied());
    let references: IndexSet<Ty> = types.filter(|&ty| !ty.is_generic() && Special::of(db, ty).is_some()).collect();
    references.into_iter().collect()
}

/// Code without any of these only passes on the pointers and buffers that other declarations make.
fn may_make_reference(expr: &Expr) -> bool {
    matches!(
        expr,
        Expr::Pointer(_)
            | Expr::Generic { .. }
            | Expr::Member { access: Access::Arrow, .. }
            | Expr::Unary { op: UnaryOp::AddressOf | UnaryOp::Deref, .. }
            | Expr::Keyword { keyword: Keyword::AddressOf, .. }
    )
}
