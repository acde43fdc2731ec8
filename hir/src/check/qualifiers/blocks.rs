//! Interface blocks: the versions and stages that have each kind, and the names that a block takes.

use diagnostics::codes;
use dialect::Qualifier::*;
use dialect::Stage;

use super::Validator;
use super::declared::{Declared, Role, qualified_items};
use super::types::lengths;
use crate::def::{DefId, DefKind, Modifiers, Origin};
use crate::{Name, lookup};

const VARYING_BLOCKS: &str = "150 es320 GL_ARB_separate_shader_objects GL_EXT_shader_io_blocks GL_OES_shader_io_blocks \
                              GL_EXT_mesh_shader GL_NV_mesh_shader";

impl<'db> Validator<'db> {
    pub(super) fn block(&mut self, declared: &Declared<'db>) {
        self.sole_declaration(declared);
        match declared.role {
            Role::Block => {
                self.block_storage(declared);
                self.block_names(declared);
                if lengths(declared.ty).count() > 1 {
                    self.require(declared.at, "110", "an array of arrays of blocks");
                }
            }
            Role::Global | Role::Result => self.global_name(declared.name, declared.at),
            _ => {}
        }
    }

    /// What a stage can have only one of.
    fn sole_declaration(&mut self, declared: &Declared) {
        let kind = |it: &Declared| match it.role {
            Role::Block if it.has_layout("push_constant") && !it.has_layout("bank") => Some("block of push constants"),
            Role::Block if it.layouts().any(|it| it.known.name.starts_with("shaderRecord")) => Some("shader record"),
            Role::Global if it.has(TaskPayload) => Some("task payload"),
            _ => None,
        };
        if let Some(own) = kind(declared)
            && let Some(earlier) = self.above().find(|it| kind(it) == Some(own))
        {
            self.report_conflict(
                codes::INVALID_BLOCK,
                declared.at,
                format!("a stage can have only one {own}"),
                earlier.at,
            );
        }
    }

    fn block_storage(&mut self, block: &Declared) {
        let (at, stage) = (block.at, self.profile.stage);
        match block.storage {
            _ if self.def.parent(self.db).is_some() => {
                self.report(codes::INVALID_BLOCK, at, "a block has to stand at file scope")
            }
            Some(Uniform) => self.require(at, "140 es300 GL_ARB_uniform_buffer_object", "a uniform block"),
            Some(TaskPayload) => self.report(codes::INVALID_BLOCK, at, "a task payload is a variable, not a block"),
            Some(Shared) => self.require(at, "GL_EXT_shared_memory_block", "a `shared` block"),
            Some(In) if stage == Some(Stage::Vertex) || stage == Some(Stage::Mesh) && !block.has(Task) => {
                self.report(codes::WRONG_STAGE, at, "this stage cannot take its inputs as a block");
            }
            Some(Out) if stage == Some(Stage::Fragment) || stage == Some(Stage::Amplification) && !block.has(Task) => {
                self.report(codes::WRONG_STAGE, at, "this stage cannot give its outputs as a block");
            }
            Some(In | Out) => self.require(at, VARYING_BLOCKS, "a block of inputs or outputs"),
            None => self.report(
                codes::INVALID_BLOCK,
                at,
                "a block needs a storage, such as `uniform`, `buffer`, `in` or `out`",
            ),
            _ => {}
        }
    }

    fn block_names(&mut self, block: &Declared<'db>) {
        let db = self.db;
        let Some(name) = block.block_name().filter(|_| !block.is_built_in() && !block.declares_type()) else {
            return;
        };
        if let Some(earlier) = self.above().find(|it| it.block_name() == Some(name) && it.storage == block.storage) {
            let message = format!("there is already a block `{name}` with this storage");
            self.report_conflict(codes::REDECLARATION, block.at, message, earlier.at);
        } else if let Some(earlier) = self.namesake_above(name) {
            let message = format!("`{name}` is already declared, so it cannot name a block");
            self.report_conflict(codes::REDECLARATION, block.at, message, Origin::name_of(earlier));
        }

        if !self.def.modifiers(db).contains(Modifiers::TRANSPARENT) {
            if block.name == name {
                self.report(
                    codes::REDECLARATION,
                    block.at,
                    format!("a block and its instance cannot both be `{name}`"),
                );
            }
            return self.global_name(block.name, block.at);
        }
        for member in block.members().filter(|it| !it.is_built_in()) {
            if let Some(earlier) = self.namesake_above(member.name) {
                let message =
                    format!("this block has no instance name, and its member `{}` is already declared", member.name);
                self.report_conflict(codes::REDECLARATION, block.at, message, Origin::name_of(earlier));
            }
        }
    }

    /// A name at file scope against those that only blocks take: their own, and those of members without an instance.
    pub(super) fn global_name(&mut self, name: Name, at: Origin) {
        let db = self.db;
        if super::built_ins::has_reserved_prefix(name) || self.def.parent(db).is_some() {
            return;
        }
        self.built_in_function_name(name, at);
        let blocks = qualified_items(db, self.module).iter().copied().filter(|it| it.kind(db) == DefKind::Variable);
        let mut named =
            blocks.filter(|it| it.block_members(db).and_then(|members| members.block_name(db)) == Some(name));
        let member = || self.namesake_above(name).filter(|it| it.parent(db).is_some());
        if let Some(earlier) = named.find(|&block| self.def.is_declared_below(db, block)).or_else(member) {
            let message = format!("a block above already declares `{name}`");
            self.report_conflict(codes::REDECLARATION, at, message, Origin::name_of(earlier));
        }
    }

    /// The program's own declaration of `name` that is visible at file scope above this one.
    fn namesake_above(&self, name: Name) -> Option<DefId> {
        let db = self.db;
        let entries = lookup::global(db, self.module, name).iter().filter(|it| !it.def.is_library(db));
        entries.filter(|it| self.def.is_declared_below(db, it.buffer.unwrap_or(it.def))).map(|it| it.def).next()
    }
}
