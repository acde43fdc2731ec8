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
    let refuse = |what: String| {
        let message = format!("{what} cannot be compiled for the target `{target}`");
        Err(Error::unsupported(encode_origin(db, Origin::name_of(def)), message))
    };
    if let Some(modifier) = def.modifiers(db).iter().find(|&modifier| support::of_modifier(modifier).refuses(target)) {
        return refuse(format!("`{}`", modifier.word()));
    }

    for attribute in def.attributes(db) {
        let Some(known) = attribute.known else { continue };
        if support::of_attribute(known).refuses(target) {
            return refuse(format!("`[{}]`", attribute.name));
        }
        let word = |index| word(db, def, attribute, index);
        let (list, item) = match (known, target) {
            (KnownAttribute::GlslExtension, Target::Glsl) => (&mut module.extensions, word(0)),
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

/// An argument that is a name or a string.
fn word(db: &dyn Db, def: DefId, attribute: &Attribute, index: usize) -> Option<Name> {
    match &def.item(db).store.exprs[*attribute.args.get(index)?] {
        Expr::Name(name) => Some(name.as_str().into()),
        Expr::Literal(Literal::String(text)) => Some(Name::from(&**text)),
        _ => None,
    }
}
