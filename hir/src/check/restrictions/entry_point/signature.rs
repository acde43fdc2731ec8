//! Signatures: the inputs and outputs of an entry point, with structs flattened.

use super::EntryValidator;
use crate::Name;
use crate::def::{KnownAttribute, Modifiers, Origin};
use crate::layout::{Decorated, MAX_DEPTH, Role, Semantic, Special, semantic_of};
use crate::ty::{Ty, TyKind};

/// Far more than any stage can have. A few nested structs can spell out billions.
const MAX_VISITS: usize = 1024;

/// A signature point: a list of varyings within which semantics and locations are unique.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Point {
    Input,
    /// What each vertex of an incoming patch or primitive has.
    VertexInput,
    Output,
    /// With the position of the stream's parameter.
    Stream(usize),
    PrimitiveOutput,
}

impl Point {
    pub fn is_input(self) -> bool {
        matches!(self, Self::Input | Self::VertexInput)
    }

    pub fn noun(self) -> &'static str {
        if self.is_input() { "input" } else { "output" }
    }
}

/// A parameter, result or field that is no struct.
#[derive(Clone, Copy)]
pub(super) struct Varying<'db> {
    pub name: Name,
    /// Without array dimensions.
    pub ty: Ty,
    pub point: Point,
    pub semantic: Option<Semantic>,
    /// Whether the semantic is that of a struct around it, so that its index is not the written one.
    pub is_inherited: bool,
    /// Whether it, or a struct around it, has a `[vk::location]`.
    pub is_located: bool,
    pub modifiers: Modifiers,
    pub decorated: Decorated<'db>,
    pub at: Origin,
}

impl<'db> EntryValidator<'db> {
    /// Those of the result, then those of the parameters.
    pub(super) fn varyings(&self) -> Vec<Varying<'db>> {
        let (db, def) = (self.db, self.def);
        let root = |name, ty, point, decorations, at| Varying {
            name,
            ty,
            point,
            semantic: semantic_of(decorations),
            is_inherited: false,
            is_located: false,
            modifiers: decorations.modifiers,
            decorated: Decorated { db, owner: def, decorations },
            at,
        };
        let result = def.signature(db).result;
        let mut roots =
            vec![root(def.name(db), result, Point::Output, &def.item(db).decorations, Origin::name_of(def))];
        for (position, parameter) in self.parameters.iter().enumerate() {
            let is_repeated = || self.parameters[..position].iter().any(|earlier| earlier.role == parameter.role);
            let points = match parameter.role {
                // That is a mistake of its own.
                role if role.is_mesh_output() && is_repeated() => continue,
                Role::Primitive | Role::Patch => [Some(Point::VertexInput), None],
                Role::Stream => [Some(Point::Stream(position)), None],
                Role::MeshVertices => [Some(Point::Output), None],
                Role::MeshPrimitives => [Some(Point::PrimitiveOutput), None],
                Role::MeshIndices | Role::MeshPayload => continue,
                _ => [parameter.is_input.then_some(Point::Input), parameter.is_output.then_some(Point::Output)],
            };
            let points = points.into_iter().flatten();
            roots.extend(
                points.map(|point| root(parameter.name, parameter.ty, point, parameter.decorations, parameter.origin)),
            );
        }

        let (mut varyings, mut visits) = (Vec::new(), 0);
        for root in roots {
            self.flatten(root, 0, &mut visits, &mut varyings);
        }
        varyings
    }

    fn flatten(&self, mut whole: Varying<'db>, depth: usize, visits: &mut usize, found: &mut Vec<Varying<'db>>) {
        let db = self.db;
        *visits += 1;
        whole.is_located |= whole.decorated.has(KnownAttribute::Location);
        whole.ty = match Special::of(db, whole.ty.innermost()) {
            Some(Special::Patch { element, .. } | Special::Stream(element) | Special::MeshOutput { element, .. }) => {
                element
            }
            _ => whole.ty,
        }
        .innermost();
        if whole.ty.is_void() || whole.ty.has_error() || depth > MAX_DEPTH || *visits > MAX_VISITS {
            return;
        }
        if !matches!(whole.ty.kind(), TyKind::Struct(_)) || whole.ty.known_type(db).is_some() {
            return found.push(whole);
        }

        for field in self.env.fields(db, whole.ty) {
            let mut part = Varying { ty: field.ty, is_inherited: whole.semantic.is_some(), ..whole };
            // A base struct has no declaration of its own.
            if let Some(decl) = field.decl {
                part.decorated = Decorated::of(db, decl.def);
                part.semantic = whole.semantic.or_else(|| semantic_of(part.decorated.decorations));
                part.modifiers = part.decorated.decorations.modifiers;
                (part.name, part.at) = (field.name, Origin::name_of(decl.def));
            }
            self.flatten(part, depth + 1, visits, found);
        }
    }
}
