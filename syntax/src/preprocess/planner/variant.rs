//! Unity's programs in the planner: which ShaderLab blocks are read, and which keywords the default variant defines.

use std::sync::Arc;

use diagnostics::codes;

use super::{Branch, Conditional, Planner, Reading};
use crate::preprocess::directives::Directive;
use crate::preprocess::plan::Effect;
use crate::preprocess::token::Token;
use crate::preprocess::{DirectiveId, FileId, Macro, unity};
use crate::{TextRange, shaderlab};

impl Planner<'_> {
    fn reads_unity(&self) -> bool {
        self.rules().has_program_pragmas
    }

    /// Unity reads a program's pragmas before its code, so their macros hold from the first line.
    pub(super) fn choose_variant(&mut self, root: FileId) {
        let directives = self.sources.directives(root);
        let forced = self.forced.as_ref().filter(|(file, _)| *file == root);
        let is_forced =
            |block: &shaderlab::Block| forced.is_some_and(|(_, values)| values.contains_key(&block.directive));
        self.blocks = shaderlab::program_blocks(&directives.blocks, is_forced);
        if !self.reads_unity() {
            return;
        }

        let (mut is_read, mut has_kernel) = (true, false);
        for (index, directive) in (0..).zip(&directives.list) {
            if directives.blocks.binary_search_by_key(&index, |block| block.directive).is_ok() {
                is_read = self.blocks.iter().any(|block| block.directive == index);
            }
            if !is_read || directive.keyword() != "pragma" {
                continue;
            }
            let at = DirectiveId { file: root, index };
            self.define_default_keyword(directive, at);
            if matches!(unity::entry_point(directive.tokens()), Some(("compute", _))) && !has_kernel {
                has_kernel = true;
                unity::kernel_macros(directive).iter().for_each(|tokens| self.predefine(tokens, at));
            }
        }
    }

    /// Runs `HLSLPROGRAM` or another marker that opens a block.
    pub(super) fn open_block(&mut self, marker: TextRange, reading: &mut Reading) -> Option<Effect> {
        let block = self.blocks.iter().find(|block| block.directive == reading.directive && reading.inclusion == 0);
        let branch = if block.is_some() { Branch::Taken } else { Branch::Done };
        reading.conditionals.push(Conditional {
            directive: reading.directive,
            keyword: marker,
            branch,
            has_else: false,
        });
        block?.is_cg.then(|| self.include_file(unity::IMPLICIT_HEADER, false, marker, reading))
    }

    pub(super) fn program_pragma(&mut self, pragma: &Directive, reading: &Reading) {
        if !self.reads_unity() {
            return;
        }
        self.define_default_keyword(pragma, DirectiveId { file: reading.file, index: reading.directive });
        let entry_point = unity::entry_point(pragma.tokens());
        self.plan.entry_points.extend(entry_point.map(|(stage, function)| (function.text.clone(), stage)));
        // Unity generates the rest of a surface shader, with includes that depend on its options.
        self.plan.has_failed_include |= pragma.tokens().first().is_some_and(|word| word.text == "surface");
    }

    pub(super) fn report_missing_file(&mut self, name: &str, message: String, at: TextRange, reading: &mut Reading) {
        if !(self.reads_unity() && unity::is_own_header(name)) {
            reading.report(codes::INCLUDE_NOT_FOUND, at, message);
        } else if !std::mem::replace(&mut self.plan.lacks_unity_headers, true) {
            let message = format!("Unity's own `{name}` was not found, so unknown names are not reported in this file");
            reading.report(codes::MISSING_UNITY_HEADER, at, message);
        }
    }

    /// A keyword of the set that is defined already, as by `-D`, replaces the default.
    fn define_default_keyword(&mut self, pragma: &Directive, at: DirectiveId) {
        let set = unity::keyword_set(pragma.tokens());
        if let Some(Some(default)) = set.first()
            && set.iter().flatten().all(|keyword| self.lookup(&keyword.text).is_none())
        {
            self.predefine(&unity::flag(default), at);
        }
    }

    fn predefine(&mut self, tokens: &[Token], at: DirectiveId) {
        let definition = Macro::parse(Some(at), TextRange::default(), tokens, &mut Vec::new());
        if let Some(definition) = definition.filter(|it| self.lookup(&it.name).is_none()) {
            let time = self.tick();
            self.plan.macros.set(definition.name.clone(), time, Some(Arc::new(definition)));
        }
    }
}
