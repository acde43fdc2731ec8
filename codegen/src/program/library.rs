//! A module compiled without entry points: its public functions, for a linker to join with the shaders that import it.
//!
//! A function is only exported if its code is the same in every program. So it has no generic parameter and no
//! parameter that needs legalising, and it reaches no variable and nothing that is decided when a program is linked.

use hir::Db;
use hir::decl::Visibility;
use hir::def::{DefId, DefKind, Modifiers};
use hir::layout::{self, ProgramLayout};

use super::generate::generate;
use super::{Failure, Options, Output, Target};
use crate::ir::{self, Listing, Origin, Storage};
use crate::lower::{self, Context, Request, Symbol};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Library {
    pub exports: Vec<Symbol>,
    /// The other public functions, each with the reason.
    left_out: Vec<(String, String)>,
}

#[salsa::tracked]
pub(super) fn library(db: &dyn Db, context: Context) -> Library {
    let module = context.module(db);
    let layout = layout::program_layout(db, module, &[], context.layout(db));
    let mut reached = module.reachable(db).iter().filter(|it| !it.is_library(db)).flat_map(|&it| declarations(db, it));
    let link_time = reached.find(|def| def.modifiers(db).contains(Modifiers::EXTERN));
    let (mut exports, mut left_out) = (Vec::new(), Vec::new());
    for def in declarations(db, module).into_iter().filter(|&def| is_public_function(db, def)) {
        let symbol = Symbol { decl: def.identity(db), name: link_name(db, def).into() };
        let verdict = match link_time {
            _ if !symbol.decl.args.is_empty() => Err("it is generic".to_owned()),
            Some(open) => Err(format!("its code may depend on '{}', which is decided at link time", open.name(db))),
            None => stands_alone(db, context, &layout, &symbol),
        };
        match verdict {
            Ok(()) => exports.push(symbol),
            Err(reason) => left_out.push((symbol.name.to_string(), reason)),
        }
    }
    Library { exports, left_out }
}

/// At file scope, in namespaces and in types, in source order.
pub(super) fn declarations(db: &dyn Db, module: hir::Module) -> Vec<DefId> {
    let mut pending: Vec<DefId> = module.items(db).iter().rev().copied().collect();
    let mut found = Vec::new();
    while let Some(def) = pending.pop() {
        if matches!(def.kind(db), DefKind::Namespace | DefKind::Struct | DefKind::Extension) {
            pending.extend(def.children(db).iter().rev());
        }
        found.push(def);
    }
    found
}

fn is_public_function(db: &dyn Db, def: DefId) -> bool {
    def.kind(db) == DefKind::Function
        && def.item(db).has_body
        && def.visibility(db) == Visibility::Public
        && layout::entry_points(db, def.module(db)).iter().all(|entry| entry.function.def != def)
}

/// `lighting.Lamp.shade(float3, int)`
fn link_name(db: &dyn Db, def: DefId) -> String {
    let params: Vec<String> = def.signature(db).params.iter().map(|param| param.ty.display(db).to_string()).collect();
    format!("{}.{}({})", def.module(db).name(db), def.qualified_name(db), params.join(", "))
}

/// An error says why not.
fn stands_alone(db: &dyn Db, context: Context, layout: &ProgramLayout, symbol: &Symbol) -> Result<(), String> {
    let reason = |failure| match failure {
        Failure::Code(errors) => errors.into_iter().next().map(|error| error.message).unwrap_or_default(),
        Failure::Source(diagnostics) => {
            diagnostics.into_iter().next().map(|diagnostic| diagnostic.message).unwrap_or_default()
        }
        Failure::Request(message) => message,
    };
    let request = Request { exports: std::slice::from_ref(symbol), ..Request::new(layout) };
    let module = lower::link(db, context, &request).map_err(|errors| reason(Failure::Code(errors)))?;
    if lower::depends_on_program(db, &module) {
        return Err("it uses values of interface type, whose layout depends on the program".to_owned());
    }
    let exported = module.functions.values().filter(|function| function.linkage != ir::Linkage::Internal);
    let mut signature = exported.flat_map(|it| it.parameters.iter().map(|param| param.ty).chain([it.result]));
    if let Some(ty) = signature.find(|&ty| !ty.is_plain_data()) {
        return Err(format!("its signature has a '{ty}', which needs legalising"));
    }
    let mut used = module.functions.values().flat_map(|function| function.globals()).map(|id| &module.globals[&id]);
    if let Some(global) = used.find(|global| !matches!(global.storage, Storage::Constant { .. })) {
        return Err(format!("it uses the global '{}', which belongs to the program", global.name));
    }
    generate(db, context, module, context.target(db), &Options::default(), Listing::default()).map(drop).map_err(reason)
}

pub(super) fn compile_library(
    db: &dyn Db,
    context: Context,
    layout: &ProgramLayout,
    target: Target,
    options: &Options,
) -> Result<Output, Failure> {
    let library = library(db, context);
    let left_out = library.left_out.iter().map(|(name, reason)| format!("left out {name}: {reason}"));
    if library.exports.is_empty() {
        let summary = "there is no entry point, and no public function that can be compiled by itself";
        return Err(Failure::Request(
            std::iter::once(summary.to_owned()).chain(left_out).collect::<Vec<_>>().join("\n"),
        ));
    }
    let request = Request { exports: &library.exports, ..Request::new(layout) };
    let module = lower::link(db, context, &request).map_err(Failure::Code)?;
    let mut preface = Listing::default();
    left_out.for_each(|remark| preface.line(Origin::NONE, format_args!("{} {remark}", target.comment_marker())));
    if options.embed_downstream_ir && target == Target::Ir {
        let binary = generate(db, context, module.clone(), Target::Spirv, options, Listing::default())?;
        embed(&mut preface, &library.exports, binary.code.as_bytes());
    }
    generate(db, context, module, target, options, preface)
}

fn embed(listing: &mut Listing, exports: &[Symbol], binary: &[u8]) {
    listing.line(Origin::NONE, format_args!("embedded spirv ({} bytes) {{", binary.len()));
    exports.iter().for_each(|symbol| listing.line(Origin::NONE, format_args!("  available \"{}\"", symbol.name)));
    for row in binary.as_chunks().0.chunks(8) {
        let words: Vec<String> = row.iter().map(|&word| format!("{:08x}", u32::from_le_bytes(word))).collect();
        listing.line(Origin::NONE, format_args!("  {}", words.join(" ")));
    }
    listing.line(Origin::NONE, "}");
    listing.blank_line();
}

/// What the libraries of the modules that a program imports provide.
pub(super) fn imports(db: &dyn Db, context: Context) -> Vec<Symbol> {
    let root = context.module(db);
    let imported = root.reachable(db).iter().filter(|&&module| module != root && !module.is_library(db));
    let own_context =
        |&module| Context::new(db, module, context.target(db), context.layout(db).clone(), context.features(db));
    let exports = imported.flat_map(|module| &library(db, own_context(module)).exports);
    // A derivative is made from the function's body.
    exports.filter(|symbol| !symbol.decl.def.has_concrete_derivative(db)).cloned().collect()
}
