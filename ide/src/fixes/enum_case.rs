//! The quick fix that puts the name of its enum before a case.

use hir::def::DefKind;
use hir::ty::{Ty, TyKind};
use hir::{Name, lookup};
use syntax::SyntaxNode;

use crate::Edit;
use crate::base::source::SourceView;
use crate::rewrite::Proposal;
use crate::rewrite::spelling::spell;

/// `node` is the unknown `name`. If the enum that is expected there has the case, no other is proposed.
pub(super) fn qualify(source: SourceView<'_>, node: &SyntaxNode, name: Name) -> Vec<Proposal> {
    let (db, start) = (source.db, source.range_of(node).start());
    let has_case = |ty: &Ty| {
        let TyKind::Enum(decl) = ty.kind() else { return false };
        lookup::children_named(db, decl.def, name).iter().any(|it| it.kind(db) == DefKind::EnumCase)
    };
    let enums: Vec<_> = match source.expected_at(start).ty.filter(has_case) {
        Some(expected) => vec![expected],
        None => {
            let visible = lookup::visible_declarations(db, source.module(), source.def_around(node));
            let has_nested = |def: &hir::def::DefId| matches!(def.kind(db), DefKind::Namespace | DefKind::Struct);
            let nested = visible.iter().copied().filter(has_nested).flat_map(|def| def.children(db));
            let all = visible.iter().chain(nested).filter(|def| def.kind(db) == DefKind::Enum);
            all.map(|def| def.ty(db)).filter(has_case).collect::<indexmap::IndexSet<_>>().into_iter().collect()
        }
    };
    let qualifiers =
        enums.into_iter().filter_map(|ty| Some(spell(source, node, ty)? + source.dialect().idioms().scope_separator));
    qualifiers.map(|it| (format!("Change to `{it}{name}`"), vec![Edit::insert(source, start, it)])).collect()
}

#[cfg(test)]
mod tests {
    use crate::tests::{check_fix, check_no_fix};

    #[test]
    fn with_the_expected_enum() {
        let fixture = "enum A { On } enum B { On } bool f(B b) { return b == $0On; }";
        check_fix("Change to `B.On`", fixture, &fixture.replace("$0", "B."));
        check_no_fix("Change to `A.On`", fixture);
    }

    #[test]
    fn with_any_enum_that_has_it() {
        let code = "namespace n { enum class Mode { Fast }; } int f() { return (int)$0Fast; }";
        check_fix("Change to `n::Mode::Fast`", &format!("//- /main.hlsl\n{code}"), &code.replace("$0", "n::Mode::"));
    }
}
