//! Declarations as a dialect with qualifiers writes them, the library's among them.

use dialect::Qualifier;
use hir::Db;
use hir::def::{DefId, DefKind, Modifiers, Part};
use hir::ty::DeclRef;

use super::signature::written;

/// Anything but a function. `value` is that of a constant.
pub(super) fn declaration(db: &dyn Db, decl: DeclRef, value: Option<String>) -> String {
    let (def, name) = (decl.def, decl.def.name(db));
    let ty = def.ty(db).display_in(db, def.home_dialect(db)).to_string();
    let is_nameless_block = def.modifiers(db).contains(Modifiers::TRANSPARENT);
    match def.kind(db) {
        DefKind::Struct if !def.is_library(db) => format!("struct {name}"),
        kind if kind.is_type() || is_nameless_block => format!("{}{name}", prefix(db, def)),
        _ => {
            // The member of a block without an instance is used as a global, so the block says what it is.
            let block = def.enclosing_block(db).filter(|block| block.modifiers(db).contains(Modifiers::TRANSPARENT));
            let storage = block.map(|block| words(block.qualifiers(db))).unwrap_or_default();
            let value = value.map(|value| format!(" = {value}")).unwrap_or_default();
            format!("{}{storage}{ty} {name}{value}", prefix(db, def))
        }
    }
}

/// Its qualifiers, each with a space after it.
fn prefix(db: &dyn Db, def: DefId) -> String {
    if def.is_library(db) {
        let has = |modifier| def.modifiers(db).contains(modifier);
        let word = match def.kind(db) {
            DefKind::Property => "in ",
            _ if has(Modifiers::CONST) => "const ",
            _ if has(Modifiers::OUT) => "out ",
            _ if has(Modifiers::IN) => "in ",
            _ if has(Modifiers::UNIFORM) => "uniform ",
            _ => "",
        };
        return word.to_owned();
    }
    let entries = def.layout_qualifiers(db).map(|entry| match entry.args.first() {
        Some(&value) => format!("{} = {}", entry.name, written(db, def, Part::Header, value)),
        None => entry.name.to_string(),
    });
    let entries = Vec::from_iter(entries).join(", ");
    let layout = if entries.is_empty() { entries } else { format!("layout({entries}) ") };
    layout + &words(def.qualifiers(db))
}

pub(crate) fn words(qualifiers: &[Qualifier]) -> String {
    qualifiers.iter().flat_map(|qualifier| [qualifier.word(), " "]).collect()
}
