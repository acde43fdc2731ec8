//! Debug information: `OpLine`, or NonSemantic.Shader.DebugInfo.100 with the source, scopes and variables.
//!
//! A line and a scope hold only to the end of a block. So they are stated before the first instruction that they apply to
//! in each, which is never between a merge instruction and its branch. The library's functions get no information, so that
//! a debugger steps over them.

mod scopes;
mod sources;
mod types;

use std::path::Path;
use std::sync::Arc;

use rspirv::dr::Operand;
use rustc_hash::FxHashMap;
pub use sources::{Position, Sources};
use spv::NonsemanticShaderDebuginfo100Op as Info;

use super::writer::{Line, ids};
use super::{DebugLevel, Emitter, Id, spv};
use crate::ir::*;

pub(super) const INSTRUCTION_SET: &str = "NonSemantic.Shader.DebugInfo.100";

/// What has been described in the module.
#[derive(Default)]
pub(super) struct Described<'m> {
    positions: FxHashMap<Origin, Option<Position<'m>>>,
    files: FxHashMap<&'m Path, Id>,
    strings: FxHashMap<Name, Id>,
    types: FxHashMap<Type, Id>,
    unit: Option<Id>,
    empty_expression: Option<Id>,
}

/// What has been described in the current function.
#[derive(Default)]
pub(super) struct InFunction {
    /// Its `DebugFunction`.
    own: Option<Id>,
    /// That of the last marker.
    scope: Option<Arc<LexicalScope>>,
    scopes: FxHashMap<Arc<LexicalScope>, scopes::Scope>,
    variables: FxHashMap<(Arc<Marker>, Origin, Type), Id>,
    /// What holds in the current block.
    stated_scope: Option<scopes::Scope>,
    stated_line: Option<(Id, u32)>,
    /// The last instruction has to be followed directly by the next.
    is_joined: bool,
}

impl Emitter<'_> {
    /// States the scope and the line of an instruction that is about to be added, where they are new.
    pub(super) fn locate(&mut self, op: spv::Op) {
        use spv::Op::{Function, FunctionEnd, FunctionParameter, Label, LoopMerge, Phi, SelectionMerge};
        let is_joined = std::mem::replace(&mut self.body.debug.is_joined, matches!(op, SelectionMerge | LoopMerge));
        if op == Label {
            (self.body.debug.stated_scope, self.body.debug.stated_line) = (None, None);
        }
        let is_outside_block = matches!(op, Function | FunctionParameter | Label | Phi | FunctionEnd);
        if self.options.debug == DebugLevel::Names || is_joined || is_outside_block {
            return;
        }
        if self.options.debug == DebugLevel::Full && !self.state_scope() {
            return;
        }
        let Some(Position { line, column, .. }) = self.position(self.body.origin) else { return };
        let file = self.file(self.body.origin);
        if self.body.debug.stated_line.replace((file, line)) == Some((file, line)) {
            return;
        }
        if self.options.debug == DebugLevel::Full {
            let [line, column] = [line, column].map(|number| self.uint(number));
            self.annotate(Info::DebugLine, &[file, line, line, column, column]);
        } else {
            let operands = vec![Operand::IdRef(file), line.into(), column.into()];
            self.body.code.push(Line::plain(spv::Op::Line, operands).at(self.body.origin));
        }
    }

    /// Describes a variable of the module that holds a `ty`.
    pub(super) fn describe_global(&mut self, variable: Id, global: &Global, ty: Type) {
        const IS_DEFINITION: u32 = 8;
        if self.options.debug == DebugLevel::Full {
            let ([file, line, column], name) = (self.place_of(global.origin), self.text(&global.name));
            let (ty, unit, flags) = (self.debug_type(ty), self.unit(), self.uint(IS_DEFINITION));
            self.describe(Info::DebugGlobalVariable, &[name, ty, file, line, column, unit, name, variable, flags]);
        }
    }

    /// An instruction of the set, among the module's declarations.
    fn describe(&mut self, info: Info, operands: &[Id]) -> Id {
        let line = self.info(info, operands);
        let id = line.instruction.result_id.unwrap_or_default();
        self.out.declarations.push(line);
        id
    }

    /// An instruction of the set, in the current block.
    fn annotate(&mut self, info: Info, operands: &[Id]) {
        let line = self.info(info, operands);
        self.body.code.push(line.at(self.body.origin));
    }

    fn info(&mut self, info: Info, operands: &[Id]) -> Line {
        let (void, set) = (self.ty(Type::void()), self.out.instruction_set(INSTRUCTION_SET));
        let head = vec![Operand::IdRef(set), Operand::LiteralExtInstInteger(info as u32)];
        Line::new(spv::Op::ExtInst, Some(void), Some(self.out.new_id()), [head, ids(operands)].concat())
    }

    fn text(&mut self, text: &str) -> Id {
        *self.described.strings.entry(text.into()).or_insert_with(|| self.out.string(text))
    }
}

/// What the instruction with this number in the set with this name is called, if that is the set of debug information.
pub(super) fn instruction_name(set: &str, number: u32) -> Option<String> {
    Info::from_u32(number).filter(|_| set == INSTRUCTION_SET).map(|info| format!("{info:?}"))
}
