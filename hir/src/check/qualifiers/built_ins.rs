//! Redeclarations of the built-in variables and blocks, which can change little about them.

use std::collections::BTreeSet;

use diagnostics::codes;
use dialect::Qualifier::{In, Out, Smooth};
use dialect::{QualifierClass, Stage};

use super::Validator;
use super::declared::{Declared, Role, qualified_items};
use super::types::{is_array, lengths};
use crate::Name;
use crate::def::{DefId, DefKind, Expr, Modifiers, WORK_GROUP_AXES};
use crate::lookup::{in_namespace, prelude};
use crate::ty::Ty;

const VARIABLES: &str = "130 es320 GL_EXT_shader_io_blocks GL_OES_shader_io_blocks GL_EXT_conservative_depth \
                         GL_EXT_clip_cull_distance GL_ARB_conservative_depth";
const BLOCKS: &str = "410 es320 GL_ARB_separate_shader_objects GL_EXT_shader_io_blocks GL_OES_shader_io_blocks";
/// `gl_MaxClipDistances` and `gl_MaxCullDistances`
pub(super) const MAX_DISTANCES: i128 = 8;

pub(super) fn has_reserved_prefix(name: Name) -> bool {
    name.as_str().starts_with("gl_")
}

pub(super) fn is_distances(name: Name) -> bool {
    name == "gl_ClipDistance" || name == "gl_CullDistance"
}

/// What a unit needs to declare this variable again, if it can.
fn redeclaration_requirement(name: &str) -> Option<&'static str> {
    Some(match name {
        "gl_TexCoord" | "gl_LastFragData" => "",
        "gl_EnableOpacityMicromapEXT" => "GL_EXT_opacity_micromap_ray_query_mode",
        "gl_Position" | "gl_PointSize" | "gl_ClipVertex" | "gl_FogFragCoord" => {
            "130-140+GL_ARB_separate_shader_objects"
        }
        "gl_FragCoord"
        | "gl_FragDepth"
        | "gl_FragDepthEXT"
        | "gl_ClipDistance"
        | "gl_CullDistance"
        | "gl_Color"
        | "gl_SecondaryColor"
        | "gl_FrontColor"
        | "gl_BackColor"
        | "gl_FrontSecondaryColor"
        | "gl_BackSecondaryColor"
        | "gl_FragStencilRefARB"
        | "gl_SampleMask"
        | "gl_Layer"
        | "gl_ShadingRateEXT"
        | "gl_PrimitiveShadingRateEXT" => VARIABLES,
        _ if name.starts_with("gl_Primitive") && name.contains("Indices") => VARIABLES,
        _ => return None,
    })
}

impl<'db> Validator<'db> {
    pub(super) fn built_in(&mut self, declared: &Declared<'db>) {
        match declared.role {
            _ if self.surely_has("GL_EXT_spirv_intrinsics") => {}
            Role::Block if declared.is_built_in() => self.built_in_block(declared),
            Role::Global if declared.is_built_in() => {
                self.built_in_variable(declared);
            }
            _ => {}
        }
    }

    /// The library's declarations of a name, which the unit's own would hide.
    pub(super) fn library_namesakes(&self, name: Name) -> impl Iterator<Item = DefId> + use<'db> {
        let (db, module, profile) = (self.db, self.module, self.profile);
        let entries = prelude(db, module).flat_map(move |path| in_namespace(db, module, path, name));
        entries.map(|entry| entry.def).filter(move |def| def.is_available(db, profile))
    }

    /// Whether code above this declaration mentions `name`.
    pub(super) fn is_used_above(&self, name: Name) -> bool {
        let db = self.db;
        let above = self.module.items(db).iter().take_while(|&&def| def != self.def);
        let mut exprs = above.flat_map(|def| def.body(db).store.exprs.values());
        exprs.any(|expr| *expr == Expr::Name(name))
    }

    fn refuse_redeclaration(&mut self, declared: &Declared, message: String) {
        self.report(codes::INVALID_REDECLARATION, declared.at, message);
    }

    fn built_in_variable(&mut self, declared: &Declared<'db>) {
        let (db, name) = (self.db, declared.name);
        // The constant that `local_size_x_id` declares is the compiler's own.
        if WORK_GROUP_AXES.iter().any(|axis| name == axis.constant) {
            return;
        }
        let Some(requirement) = redeclaration_requirement(name.as_str()) else {
            return self.refuse_prefix(name, declared.at);
        };
        self.require(declared.at, requirement, &format!("declaring `{name}` again"));

        if declared.has_layout("constant_id") {
            return self
                .refuse_redeclaration(declared, format!("`{name}` takes an id as `layout(constant_id = N) {name};`"));
        }
        self.repeated_built_in(declared);

        let Some(original) = self.library_namesakes(name).next().filter(|_| self.profile.stage.is_some()) else {
            return;
        };
        let direction = |modifiers: Modifiers| modifiers & (Modifiers::IN | Modifiers::OUT);
        let is_fixed = name.as_str().starts_with("gl_Frag") || is_distances(name);
        let interpolation = declared.of_class(QualifierClass::Interpolation).find(|&it| it != Smooth);
        let is_repeated = name == "gl_FragCoord" && self.above().any(|it| it.name == name);
        let has_storage = declared.storage.is_some() || is_fixed;
        self.built_in_type(declared, original.ty(db));
        if has_storage
            && direction(declared.decorations.modifiers) != direction(original.modifiers(db))
            && name != "gl_LastFragData"
        {
            self.refuse_redeclaration(
                declared,
                format!("`{name}` has to stay `{}`", direction(original.modifiers(db)).word()),
            );
        } else if let Some(qualifier) = interpolation.filter(|_| is_fixed) {
            self.refuse_redeclaration(declared, format!("`{name}` cannot be made `{}`", qualifier.word()));
        } else if !is_array(declared.ty) && is_fixed && self.is_used_above(name) && !is_repeated {
            self.refuse_redeclaration(declared, format!("`{name}` has to be declared again before it is used"));
        }
    }

    /// A later declaration can add nothing.
    fn repeated_built_in(&mut self, declared: &Declared<'db>) {
        let words = |it: &Declared| BTreeSet::from_iter(it.layouts().map(|layout| layout.known.name));
        if let Some(earlier) = self.above().find(|it| it.name == declared.name && it.role == Role::Global)
            && (words(&earlier) != words(declared) || earlier.ty != declared.ty)
        {
            let message = format!("`{}` has to be declared alike each time", declared.name);
            self.report_conflict(codes::INVALID_REDECLARATION, declared.at, message, earlier.at);
        }
    }

    fn built_in_type(&mut self, declared: &Declared, original: Ty) {
        let (name, ty) = (declared.name, declared.ty);
        let length = lengths(ty).next().flatten().and_then(|length| length.as_int());
        if !ty.has_error() && (ty.innermost() != original.innermost() || is_array(ty) != is_array(original)) {
            self.refuse_redeclaration(declared, format!("`{name}` has to keep its type, `{}`", self.show(original)));
        } else if is_distances(name) && length.is_some_and(|length| length > MAX_DISTANCES) {
            self.refuse_redeclaration(declared, format!("`{name}` can have at most {MAX_DISTANCES} elements"));
        }
    }

    fn built_in_block(&mut self, block: &Declared<'db>) {
        let Some(name) = block.block_name() else { return };
        let instance = Some(block.name).filter(|_| !block.decorations.modifiers.contains(Modifiers::TRANSPARENT));
        let expected = match (name.as_str(), block.storage, self.profile.stage) {
            ("gl_PerVertex" | "gl_PerFragment", _, None) => instance.map(|it| it.as_str()),
            ("gl_PerVertex", Some(In), Some(Stage::Hull | Stage::Domain | Stage::Geometry)) => Some("gl_in"),
            ("gl_PerVertex", Some(Out), Some(Stage::Hull)) => Some("gl_out"),
            ("gl_PerVertex", Some(Out), Some(Stage::Vertex | Stage::Domain | Stage::Geometry)) => None,
            ("gl_PerFragment", Some(In), Some(Stage::Fragment)) => None,
            ("gl_MeshPerVertexEXT", Some(Out), _) => Some("gl_MeshVerticesEXT"),
            ("gl_MeshPerPrimitiveEXT", Some(Out), _) => Some("gl_MeshPrimitivesEXT"),
            ("gl_MeshPerVertexNV", Some(Out), _) => Some("gl_MeshVerticesNV"),
            ("gl_MeshPerPrimitiveNV", Some(Out), _) => Some("gl_MeshPrimitivesNV"),
            _ => {
                return self
                    .refuse_redeclaration(block, format!("this stage has no such block `{name}` to declare again"));
            }
        };
        self.require(block.at, BLOCKS, &format!("declaring `{name}` again"));

        let names: Vec<_> = instance.map_or_else(|| block.members().map(|it| it.name).collect(), |it| vec![it]);
        let has_fixed_length = block.is_stored(In) && !self.is_in(Stage::Geometry);
        let is_passed_through = block.has_layout("passthrough");
        if instance.map(|it| it.as_str()) != expected && !is_passed_through {
            let message = match expected {
                Some(expected) => format!("this `{name}` has to keep the instance name `{expected}`"),
                None => format!("this `{name}` cannot have an instance name"),
            };
            self.refuse_redeclaration(block, message);
        } else if self.above().any(|it| it.block_name() == Some(name) && it.storage == block.storage) {
            self.refuse_redeclaration(block, format!("`{name}` can be declared again only once"));
        } else if let Some(used) = names.into_iter().find(|&it| !has_fixed_length && self.is_used_above(it)) {
            self.refuse_redeclaration(block, format!("`{name}` has to be declared again before `{used}` is used"));
        } else if instance.is_some() != is_array(block.ty) && !is_passed_through && self.profile.stage.is_some() {
            self.refuse_redeclaration(block, format!("`{}` has to stay an array", block.name));
        }
        block.members().for_each(|member| self.built_in_member(name, &member));
    }

    fn built_in_member(&mut self, block: Name, member: &Declared) {
        let (db, name) = (self.db, member.name);
        let original = self.library_namesakes(block).flat_map(|it| it.children(db)).find(|it| it.name(db) == name);
        let original = original.filter(|it| it.kind(db) == DefKind::Variable).map(|it| it.ty(db));
        if !member.is_built_in() {
            self.refuse_redeclaration(member, format!("`{block}` has no member `{name}`"));
        } else if let Some(layout) = member.layouts().find(|it| matches!(it.known.name, "location" | "component")) {
            self.refuse_redeclaration(member, format!("`{name}` cannot be given a `{}`", layout.known.name));
        } else if let Some(original) = original {
            self.built_in_type(member, original);
        }
    }

    /// Whether `def` is an output of `gl_PerVertex` that the unit's own declaration of that block leaves out.
    pub(super) fn is_left_out(&self, def: DefId) -> bool {
        let db = self.db;
        let is_member =
            matches!(def.name(db).as_str(), "gl_Position" | "gl_PointSize" | "gl_ClipDistance" | "gl_CullDistance");
        let replaces_it = |&block: &DefId| {
            block.name(db) == "gl_PerVertex" && block.has_qualifier(db, Out) && self.def.is_declared_below(db, block)
        };
        is_member && def.is_library(db) && qualified_items(db, self.module).iter().any(replaces_it)
    }
}
