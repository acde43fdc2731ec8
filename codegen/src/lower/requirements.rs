//! What a declaration that the program reaches asks of the target: an extension, a prelude, or something it cannot give.

use hir::Db;
use hir::def::{Attribute, DefId, Expr, KnownAttribute, Literal, Origin};

use super::body::names_target;
use super::key::encode_origin;
use crate::ir::{Error, Module, Name, Result};
use crate::{Target, support};

const NVAPI_HEADER: &str = "#include \"nvHLSLExtns.h\"";

/// Adds to `module` what `def` needs there, or refuses `def`.
pub(super) fn add_requirements(db: &dyn Db, def: DefId, target: Target, module: &mut Module) -> Result<()> {
    if def.is_library(db) {
        return Ok(());
    }
    super::qualifiers::check_declaration(db, def)?;
    let refuse = |what: String| {
        let message = format!("{what} cannot be compiled for the target `{target}`");
        Err(Error::unsupported(encode_origin(db, Origin::name_of(def)), message))
    };
    // HLSL gives a struct's matrices one order, wherever it lies.
    if target == Target::Hlsl
        && def.orders_nested_matrices(db)
        && super::qualifiers::holds_nested_matrix(db, def.ty(db), 0)
    {
        return refuse("`row_major` for the matrices inside a struct".to_owned());
    }
    if let Some(modifier) = def.modifiers(db).iter().find(|&modifier| support::of_modifier(modifier).refuses(target)) {
        return refuse(format!("`{}`", modifier.word()));
    }

    if def.layout_qualifier(db, &["primitive_culling"]).is_some() {
        match target {
            Target::Spirv => module.capabilities.push(rspirv::spirv::Capability::RayTraversalPrimitiveCullingKHR),
            Target::Glsl => {
                module.extensions.push("GL_EXT_ray_flags_primitive_culling".into());
                module.preludes.push("layout(primitive_culling);".into());
            }
            _ => {}
        }
    }

    if def.layout_qualifier(db, &["post_depth_coverage"]).is_some() && target != Target::Spirv {
        return refuse("`layout(post_depth_coverage)`".to_owned());
    }

    // The header also holds the attributes of the parameters, and the body those of locals and statements.
    let in_header = &def.item(db).store.attributes;
    let spell = |attribute: &Attribute| format!("`[{}]`", attribute.name.as_str().replace("vk_", "vk::"));
    let is_refused = |it: &&Attribute| it.known.is_some_and(|known| support::of_attribute(known).refuses(target));
    if let Some(attribute) = in_header.values().chain(def.attributes_in_body(db)).find(is_refused) {
        return refuse(spell(attribute));
    }
    let needs_header = [KnownAttribute::SpirvCapability, KnownAttribute::SpirvExtension];
    if let Some(attribute) = def.attributes_in_body(db).find(|it| target == Target::Spirv && it.is_any(&needs_header)) {
        return refuse(format!("{} inside a function", spell(attribute)));
    }

    for attribute in in_header.values() {
        let Some(known) = attribute.known else { continue };
        if known == KnownAttribute::SpirvCapability && target == Target::Spirv {
            let Some(capability) = number(db, def, attribute).and_then(rspirv::spirv::Capability::from_u32) else {
                return refuse(format!("the unknown capability in {}", spell(attribute)));
            };
            module.capabilities.push(capability);
        }
        let word = |index| word(db, def, attribute, index);
        let (list, item) = match (known, target) {
            (KnownAttribute::GlslExtension, Target::Glsl) => (&mut module.extensions, word(0)),
            (KnownAttribute::SpirvExtension, Target::Spirv) => (&mut module.extensions, word(0)),
            (KnownAttribute::WgslExtension, Target::Wgsl) => (&mut module.extensions, word(0)),
            (KnownAttribute::RequiresNvapi, Target::Hlsl) => (&mut module.preludes, Some(NVAPI_HEADER.into())),
            (KnownAttribute::RequirePrelude, _) if word(0).is_some_and(|label| names_target(&label, target)) => {
                (&mut module.preludes, word(1))
            }
            _ => continue,
        };
        list.extend(item.filter(|item| !list.contains(item)));
    }
    Ok(())
}

/// Adds to `module` what the pragmas of `source` ask for. Only Vulkan has a choice of memory models.
pub(super) fn add_pragmas(db: &dyn Db, source: hir::Module, target: Target, module: &mut Module) {
    match target {
        _ if !source.profile(db).has_vulkan_memory_model => {}
        Target::Spirv => module.capabilities.push(rspirv::spirv::Capability::VulkanMemoryModel),
        Target::Glsl => {
            module.extensions.push("GL_KHR_memory_scope_semantics".into());
            module.preludes.push("#pragma use_vulkan_memory_model".into());
        }
        _ => {}
    }
}

/// The first argument, if it is a number.
pub(super) fn number(db: &dyn Db, def: DefId, attribute: &Attribute) -> Option<u32> {
    match hir::header_constant(db, def, *attribute.args.first()?)? {
        hir::Value::Int(number) => number.try_into().ok(),
        _ => None,
    }
}

/// An argument that is a name or a string.
fn word(db: &dyn Db, def: DefId, attribute: &Attribute, index: usize) -> Option<Name> {
    match &def.item(db).store.exprs[*attribute.args.get(index)?] {
        Expr::Name(name) => Some(name.as_str().into()),
        Expr::Literal(Literal::String(text)) => Some(Name::from(&**text)),
        _ => None,
    }
}
