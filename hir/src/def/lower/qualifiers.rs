//! Lowers what qualifiers declare: interface blocks, defaults, subroutine types and the sizes of a work group.

use dialect::{NameKind, Qualifier, QualifierClass, Stage, Standing};
use rowan::TextRange;
use syntax::ast::{self, AstNode};

use super::{Lowering, name_of, range_of};
use crate::Name;
use crate::def::{Access, Attribute, AttributeForm, Decorations, Expr, ExprId, Item, KnownAttribute, Modifiers};
use crate::source::stdlib::TOP_LEVEL_NAMES;

/// The names that belong to one axis of a work group.
pub(crate) struct WorkGroupAxis {
    pub qualifier: &'static str,
    pub id_qualifier: &'static str,
    /// Of the specialisation constant that the id stands for.
    pub constant: &'static str,
}

pub(crate) const WORK_GROUP_AXES: [WorkGroupAxis; 3] = [
    WorkGroupAxis { qualifier: "local_size_x", id_qualifier: "local_size_x_id", constant: "gl_WorkGroupSize_x" },
    WorkGroupAxis { qualifier: "local_size_y", id_qualifier: "local_size_y_id", constant: "gl_WorkGroupSize_y" },
    WorkGroupAxis { qualifier: "local_size_z", id_qualifier: "local_size_z_id", constant: "gl_WorkGroupSize_z" },
];

impl Lowering<'_> {
    /// The modifiers that mean the same as `qualifier`.
    pub(super) fn implied_modifiers(&self, qualifier: Qualifier) -> Modifiers {
        use Qualifier::*;
        match qualifier {
            Attribute => Modifiers::IN,
            Varying if self.def.module(self.db).profile(self.db).stage == Some(Stage::Fragment) => Modifiers::IN,
            Varying => Modifiers::OUT,
            Buffer | Heap | TileImage => Modifiers::UNIFORM,
            Shared => Modifiers::GROUPSHARED,
            Flat => Modifiers::NO_INTERPOLATION,
            PerVertex | ExplicitInterpolation => Modifiers::PER_VERTEX,
            ScopedCoherent => Modifiers::GLOBALLY_COHERENT,
            Volatile => Modifiers::VOLATILE | Modifiers::GLOBALLY_COHERENT,
            NonUniform => Modifiers::NON_UNIFORM,
            RayPayload | RayPayloadIn | HitAttribute | CallableData | CallableDataIn | HitObjectAttribute
            | TaskPayload => Modifiers::STATIC,
            _ => Modifiers::from_word(qualifier.word()),
        }
    }

    /// A global that no qualifier gives another storage belongs to one invocation.
    pub(super) fn default_to_private(&self, decl: &ast::Decl, decorations: &mut Decorations) {
        let has_storage = decorations.qualifiers.iter().any(|it| it.class() == QualifierClass::Storage);
        if self.rules.grammar.has_qualifiers
            && self.def.parent(self.db).is_none()
            && !has_storage
            && !self.names_resource(decl)
        {
            decorations.modifiers |= Modifiers::STATIC;
        }
    }

    /// Whether the type of `decl` is written as one of the shared library's resources, which need no `uniform`.
    fn names_resource(&self, decl: &ast::Decl) -> bool {
        const FAMILIES: [&str; 6] = ["Texture", "Buffer", "Sampler", "ParameterBlock", "Acceleration", "Subpass"];
        decl.ty().and_then(|ty| ty.syntax().first_token()).is_some_and(|first| {
            let name = first.text();
            FAMILIES.iter().any(|family| name.contains(family))
                && TOP_LEVEL_NAMES.binary_search_by_key(&name, |entry| entry.0).is_ok()
                && (self.rules.library.standing)(NameKind::Global, name) == Standing::Own
        })
    }

    /// `layout(triangles) in;`, `invariant a, b;` or `precision highp float;`
    pub(super) fn lone_qualifiers(&mut self, decl: &ast::Decl, item: &mut Item) {
        self.locate(decl, None);
        item.decorations = self.decorations(decl.modifier_list());
        let operands = ast::children::<ast::Expr>(decl.syntax());
        item.bases = operands.map(|operand| self.expr(&operand)).collect();
    }

    /// `local_size_x_id = 1` declares `layout(constant_id = 1) const uint gl_WorkGroupSize_x`.
    pub(super) fn work_group_constant(&mut self, decl: &ast::Decl, axis: usize, item: &mut Item) {
        let Some(qualifier) = layout_qualifier(decl, WORK_GROUP_AXES[axis].id_qualifier) else { return };
        let at = range_of(&qualifier);
        (self.map.whole, self.map.name) = (range_of(decl), at);
        let id = self.required_expr(qualifier.operands().nth(1), qualifier.syntax());
        let attribute =
            Attribute::new(Name::new(KnownAttribute::ConstantId.name()), vec![id], AttributeForm::Bracketed);
        item.decorations.attributes.push(self.add_attribute(attribute, at));
        item.decorations.modifiers = Modifiers::CONST;
        item.ty = Some(self.add_expr(
            Expr::Name(Name::new("uint")),
            TextRange::empty(at.start()),
            TextRange::empty(at.start()),
        ));
    }

    /// Inside such a constant, `gl_WorkGroupSize` has the sizes that the source states.
    pub(super) fn work_group_size(&mut self, axis: usize) -> ExprId {
        let at = TextRange::default();
        let base = self.add_expr(Expr::Name(Name::new("gl_WorkGroupSize")), at, at);
        self.add_expr(Expr::Member { base, name: Name::new(&"xyz"[axis..=axis]), access: Access::Dot }, at, at)
    }

    /// `subroutine vec3 Shade(vec3 normal);` declares the type of such functions.
    pub(super) fn subroutine_type(&mut self, decl: &ast::Decl, item: &mut Item) {
        self.locate(decl, decl.name());
        let locals = self.params(decl.param_list());
        let params = locals.iter().filter_map(|&local| self.store.locals[local].ty).collect();
        let (result, at) = (self.required_expr(decl.ty(), decl.syntax()), TextRange::empty(self.map.name.start()));
        item.ty = Some(self.add_expr(Expr::FunctionType { params, result }, at, at));
    }

    /// The type `float[2][3]`, which the tree holds with its last length outermost.
    pub(super) fn array_of_arrays(&mut self, expr: &ast::Expr) -> Expr {
        let (mut element, mut lengths) = (expr.clone(), Vec::new());
        while element.kind() == syntax::SyntaxKind::IndexExpr
            && let Some(inner) = element.operands().next()
        {
            lengths.push(element.arg_list());
            element = inner;
        }
        let (mut base, first) = (self.expr(&element), lengths.pop().flatten());
        for length in lengths {
            let at = length.as_ref().map_or_else(|| range_of(expr), range_of);
            let args = self.args(length);
            base = self.add_expr(Expr::Index { base, args }, at, at);
        }
        Expr::Index { base, args: self.args(first) }
    }
}

pub(in crate::def) fn modifier_named(decl: &ast::Decl, word: &str) -> Option<ast::Modifier> {
    decl.modifier_list()?.modifiers().find(|modifier| ast::has_keyword(modifier.syntax(), word))
}

/// `name` or `name = value` in a `layout(...)` of `decl`.
pub(in crate::def) fn layout_qualifier(decl: &ast::Decl, name: &str) -> Option<ast::Expr> {
    let lists = decl.modifier_list()?.modifiers().filter_map(|modifier| modifier.arg_list());
    lists.flat_map(|list| list.args()).find(|qualifier| {
        let key = qualifier.operands().next().map_or_else(|| qualifier.name(), |key| key.name());
        name_of(key).as_str().eq_ignore_ascii_case(name)
    })
}
