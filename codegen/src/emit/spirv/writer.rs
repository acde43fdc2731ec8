//! Collects instructions in the sections of a module, and hands out ids.

use std::fmt::Display;
use std::sync::LazyLock;

use indexmap::{IndexMap, IndexSet};
use rspirv::binary::Assemble;
use rspirv::dr::{Instruction, Operand};
use rspirv::grammar;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Binary, Id, Version, capabilities, spv};
use crate::ir::Origin;

/// The grammar by opcode. rspirv's own look-up searches its whole table.
static GRAMMAR: LazyLock<FxHashMap<spv::Op, &'static grammar::Instruction<'static>>> =
    LazyLock::new(|| grammar::INSTRUCTION_TABLE.iter().map(|class| (class.opcode, class)).collect());

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub instruction: Instruction,
    pub origin: Origin,
    /// Takes the place of the instruction's opcode.
    pub unlisted: Option<&'static Unlisted>,
}

/// The start of an instruction that is newer than rspirv's grammar.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Unlisted {
    /// What follows `Op` in assembly.
    pub text: &'static str,
    pub opcode: u32,
    pub literals: &'static [u32],
}

impl Line {
    pub fn new(op: spv::Op, result_type: Option<Id>, result_id: Option<Id>, operands: Vec<Operand>) -> Line {
        let class = GRAMMAR.get(&op).copied().unwrap_or_else(|| grammar::INSTRUCTION_TABLE.get(op));
        Line {
            instruction: Instruction { class, result_type, result_id, operands },
            origin: Origin::NONE,
            unlisted: None,
        }
    }

    /// An instruction without a result.
    pub fn plain(op: spv::Op, operands: Vec<Operand>) -> Line {
        Line::new(op, None, None, operands)
    }

    pub fn unlisted(start: &'static Unlisted, operands: Vec<Operand>) -> Line {
        Line { unlisted: Some(start), ..Line::plain(spv::Op::Nop, operands) }
    }

    pub fn assemble_into(&self, words: &mut Vec<u32>) {
        let first = words.len();
        self.instruction.assemble_into(words);
        if let Some(Unlisted { opcode, literals, .. }) = self.unlisted {
            let count = (words.len() - first + literals.len()) as u32;
            words.splice(first..=first, [count << 16 | opcode].into_iter().chain(literals.iter().copied()));
        }
    }

    /// How many words it is assembled to.
    pub fn word_count(&self, scratch: &mut Vec<u32>) -> usize {
        let Instruction { result_type, result_id, operands, .. } = &self.instruction;
        if self.unlisted.is_none()
            && operands.iter().all(|it| matches!(it, Operand::IdRef(_) | Operand::LiteralBit32(_)))
        {
            return 1 + usize::from(result_type.is_some()) + usize::from(result_id.is_some()) + operands.len();
        }
        scratch.clear();
        self.assemble_into(scratch);
        scratch.len()
    }

    pub fn at(self, origin: Origin) -> Line {
        Line { origin, ..self }
    }

    pub fn opcode(&self) -> spv::Op {
        self.instruction.class.opcode
    }
}

/// Ids as operands.
pub(super) fn ids(ids: &[Id]) -> Vec<Operand> {
    ids.iter().map(|&id| Operand::IdRef(id)).collect()
}

/// Something in the code that only a later version of SPIR-V has.
pub(super) struct Need {
    pub version: Version,
    pub feature: String,
    pub origin: Origin,
}

#[derive(Default)]
pub(super) struct Writer {
    pub version: Version,
    /// The one with the latest version.
    need: Option<Need>,
    last_id: Id,
    /// With the source of the first instruction that needs each.
    capabilities: IndexMap<spv::Capability, Origin, FxBuildHasher>,
    /// Where the instruction being translated comes from.
    pub origin: Origin,
    unlisted_capabilities: IndexSet<&'static Unlisted, FxBuildHasher>,
    extensions: IndexSet<String, FxBuildHasher>,
    instruction_sets: Vec<(String, Id)>,
    /// Entry points, and after them their execution modes.
    pub entry_points: Vec<Line>,
    strings: Vec<Line>,
    names: Vec<Line>,
    named: FxHashSet<Id>,
    pub annotations: Vec<Line>,
    decorated: FxHashSet<(Id, spv::Decoration)>,
    /// Types, constants and global variables.
    pub declarations: Vec<Line>,
    shared: FxHashMap<(spv::Op, Option<Id>, Vec<Operand>), Id>,
    pub code: Vec<Line>,
}

impl Writer {
    pub fn new(version: Version) -> Writer {
        let mut writer = Writer { version, ..Writer::default() };
        writer.capability(spv::Capability::Shader);
        writer
    }

    pub fn new_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    /// Declares a capability, and the extension that brings it. Those that SPIR-V's grammar ties to
    /// an opcode or an enumerant are declared without being asked for.
    pub fn capability(&mut self, capability: spv::Capability) {
        self.capabilities.entry(capability).or_insert(self.origin);
    }

    pub fn has_capability(&self, capability: spv::Capability) -> bool {
        self.capabilities.contains_key(&capability)
    }

    pub fn remove_capability(&mut self, capability: spv::Capability) {
        self.capabilities.shift_remove(&capability);
    }

    /// Notes that `feature` exists only from `version` on.
    pub fn require_version(&mut self, version: Version, feature: impl Display, origin: Origin) {
        if version > self.need.as_ref().map_or(self.version, |need| need.version) {
            self.need = Some(Need { version, feature: feature.to_string(), origin });
        }
    }

    pub fn unlisted_capability(&mut self, declaration: &'static Unlisted) {
        self.unlisted_capabilities.insert(declaration);
    }

    pub fn extension(&mut self, name: &str) {
        self.extensions.insert(name.to_owned());
    }

    /// The id of an extended instruction set.
    pub fn instruction_set(&mut self, name: &str) -> Id {
        if let Some(&(_, id)) = self.instruction_sets.iter().find(|(known, _)| *known == name) {
            return id;
        }
        if name.starts_with("NonSemantic.") {
            self.extension("SPV_KHR_non_semantic_info");
        }
        let id = self.new_id();
        self.instruction_sets.push((name.to_owned(), id));
        id
    }

    pub fn string(&mut self, text: &str) -> Id {
        let id = self.new_id();
        self.strings.push(Line::new(spv::Op::String, None, Some(id), vec![text.into()]));
        id
    }

    /// An `OpSource` or its continuation, which stand among the strings.
    pub fn source(&mut self, op: spv::Op, operands: Vec<Operand>) {
        self.strings.push(Line::plain(op, operands));
    }

    /// An id keeps the first name that it is given.
    pub fn name(&mut self, id: Id, name: &str) {
        if !name.is_empty() && self.named.insert(id) {
            self.names.push(Line::plain(spv::Op::Name, vec![Operand::IdRef(id), name.into()]));
        }
    }

    pub fn remove_names(&mut self, ids: &FxHashSet<Id>) {
        let target = |line: &Line| line.instruction.operands.first().and_then(Operand::id_ref_any);
        self.names.retain(|line| target(line).is_none_or(|id| !ids.contains(&id)));
    }

    pub fn name_member(&mut self, id: Id, member: u32, name: &str) {
        self.names.push(Line::plain(spv::Op::MemberName, vec![Operand::IdRef(id), member.into(), name.into()]));
    }

    /// Decorating an id in the same way again does nothing.
    pub fn decorate(&mut self, id: Id, decoration: spv::Decoration, operands: &[Operand]) {
        if self.decorated.insert((id, decoration)) {
            let operands = [&[Operand::IdRef(id), decoration.into()], operands].concat();
            self.annotations.push(Line::plain(spv::Op::Decorate, operands));
        }
    }

    pub fn decorate_member(&mut self, id: Id, member: u32, decoration: spv::Decoration, operands: &[Operand]) {
        let operands = [&[Operand::IdRef(id), member.into(), decoration.into()], operands].concat();
        self.annotations.push(Line::plain(spv::Op::MemberDecorate, operands));
    }

    /// A type, constant or variable with an id of its own, which can therefore be decorated.
    pub fn declare(&mut self, op: spv::Op, result_type: Option<Id>, operands: Vec<Operand>, origin: Origin) -> Id {
        let id = self.new_id();
        self.declarations.push(Line::new(op, result_type, Some(id), operands).at(origin));
        id
    }

    /// A type or constant that shares its id with every equal one.
    pub fn share(&mut self, op: spv::Op, result_type: Option<Id>, operands: Vec<Operand>) -> Id {
        let key = (op, result_type, operands);
        if let Some(&id) = self.shared.get(&key) {
            return id;
        }
        let id = self.declare(op, result_type, key.2.clone(), Origin::NONE);
        self.shared.insert(key, id);
        id
    }

    pub fn finish(mut self, has_entry_points: bool) -> (Binary, Option<Need>) {
        if !has_entry_points {
            self.capability(spv::Capability::Linkage);
        }
        let sections =
            [&self.entry_points, &self.strings, &self.names, &self.annotations, &self.declarations, &self.code];
        capabilities::complete(
            sections.into_iter().flatten(),
            self.version,
            &mut self.capabilities,
            &mut self.extensions,
        );
        for (capability, origin) in self.capabilities.clone() {
            self.require_version(
                Version::needed_for(capability),
                format_args!("the capability `{capability:?}`"),
                origin,
            );
        }
        let sections = [self.entry_points, self.strings, self.names, self.annotations, self.declarations];

        let addressing = if self.capabilities.contains_key(&spv::Capability::PhysicalStorageBufferAddresses) {
            spv::AddressingModel::PhysicalStorageBuffer64
        } else {
            spv::AddressingModel::Logical
        };
        let memory = if self.capabilities.contains_key(&spv::Capability::VulkanMemoryModel) {
            spv::MemoryModel::Vulkan
        } else {
            spv::MemoryModel::GLSL450
        };
        let mut lines = Vec::with_capacity(sections.iter().map(Vec::len).sum::<usize>() + 32);
        lines.extend(self.capabilities.into_keys().map(|used| Line::plain(spv::Op::Capability, vec![used.into()])));
        lines.extend(self.unlisted_capabilities.into_iter().map(|used| Line::unlisted(used, Vec::new())));
        lines.extend(self.extensions.into_iter().map(|name| Line::plain(spv::Op::Extension, vec![name.into()])));
        for (name, id) in self.instruction_sets {
            lines.push(Line::new(spv::Op::ExtInstImport, None, Some(id), vec![name.into()]));
        }
        lines.push(Line::plain(spv::Op::MemoryModel, vec![addressing.into(), memory.into()]));
        sections.into_iter().for_each(|mut section| lines.append(&mut section));
        (Binary { version: self.version, bound: self.last_id + 1, preamble: lines, code: self.code }, self.need)
    }
}
