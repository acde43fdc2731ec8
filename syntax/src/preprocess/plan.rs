//! The include plan: the active branches, included files and macro history that a unit's directives decide. It holds
//! no file offsets, so ordinary typing leaves it equal.

use std::sync::Arc;

use dialect::{Dialect, Profile};
use smol_str::SmolStr;

use super::macro_table::MacroTable;
use super::versioned_map::{Time, VersionedMap};
use super::{DirectiveSpan, FileId, Macro, Options, Sources, WarningLevel, planner};
use crate::error::LocalDiagnostic;
use crate::{Lexed, TextRange, TextSize};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct IncludePlan {
    pub(crate) dialect: Dialect,
    pub(super) inclusions: Vec<PlannedInclusion>,
    pub(super) macros: MacroTable,
    pub(super) warnings: VersionedMap<u32, WarningLevel>,
    /// Each `#pragma pack_matrix` with its time, and whether it says `row_major` or `column_major`, if either.
    pub(super) row_major: Vec<(Time, Option<bool>)>,
    /// The year that `#language` names.
    pub language_version: Option<u32>,
    /// What the options, `#version` and `#extension` say.
    pub profile: Profile,
    /// The profile from each time on, if an `#extension` stands below code or disables something. Else it is empty.
    pub profile_changes: Vec<(Time, Profile)>,

    /// Whether some active `#include` brought nothing, so that names may be missing.
    pub has_failed_include: bool,
    /// Whether one of those names a header that comes with Unity, which is only a warning.
    pub(super) lacks_unity_headers: bool,
    /// The function and the stage that each `#pragma vertex` or the like names.
    pub entry_points: Vec<(SmolStr, &'static str)>,
    /// The path of each `#include` that several files match, with its [message](super::ResolvedInclude::ambiguity).
    pub ambiguous_includes: Vec<(DirectiveSpan, String)>,
}

/// One reading of a file: the root, or an `#include` that no guard or `#pragma once` stopped.
#[derive(Debug, PartialEq, Eq)]
pub struct PlannedInclusion {
    pub file: FileId,
    /// How many earlier inclusions of the unit read the same file.
    pub occurrence: u32,
    /// The index of the inclusion that holds the `#include`, and the directive's index there.
    pub parent: Option<(u32, u32)>,
    /// Whether it stands inside a declaration. Then its tokens are spliced into the parent's tree, and it has none.
    pub is_spliced: bool,
    pub(crate) start: Time,
    /// One for each directive of the file.
    pub(crate) steps: Vec<Step>,
    /// By directive, with ranges counted from its `#`.
    pub(crate) diagnostics: Vec<(u32, LocalDiagnostic)>,
}

/// The state after a directive.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub time: Time,
    pub is_active: bool,
    pub effect: Option<Box<Effect>>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Include {
        /// Counted from the `#`.
        path: TextRange,
        target: Option<FileId>,
        inclusion: Option<u32>,
    },
    /// `#line`: the number of the next line and a file name. No number restores both.
    Line(Option<u32>, Option<SmolStr>),
    /// Warnings that are off for the next line.
    Suppress(Vec<u32>),
}

impl PlannedInclusion {
    /// The time after this many of the file's directives.
    pub(crate) fn time_after(&self, directives: usize) -> Time {
        self.steps[..directives.min(self.steps.len())].last().map_or(self.start, |step| step.time)
    }
}

impl IncludePlan {
    pub fn new(root: FileId, options: &Options, sources: &dyn Sources) -> Self {
        planner::run(root, options, sources)
    }

    /// In the order in which they start; the root is the first.
    pub fn inclusions(&self) -> &[PlannedInclusion] {
        &self.inclusions
    }

    /// What `name` means at an offset of an inclusion, whose file has the tokens `lexed`.
    pub fn macro_at(&self, inclusion: u32, lexed: &Lexed, offset: TextSize, name: &str) -> Option<&Arc<Macro>> {
        self.lookup(name, self.time_at(inclusion, lexed, offset))
    }

    /// The macros that are defined at an offset of an inclusion, in no particular order.
    pub fn macros_at(&self, inclusion: u32, lexed: &Lexed, offset: TextSize) -> impl Iterator<Item = &Arc<Macro>> {
        self.macros.all(self.time_at(inclusion, lexed, offset))
    }

    /// What the pragmas before an offset of an inclusion say about the warning `code`.
    pub fn warning_level(&self, inclusion: u32, lexed: &Lexed, offset: TextSize, code: u32) -> Option<WarningLevel> {
        let steps = &self.inclusions.get(inclusion as usize)?.steps;
        // The warning can be about a directive, so the pragma can be the last one but one.
        let is_suppressed = (0..lexed.directives_before(offset)).rev().take(2).any(|index| {
            let effect = steps.get(index).and_then(|step| step.effect.as_deref());
            let line = || lexed.directive_range(index as u32).map(|range| lexed.line_of(range.end()) + 1);
            matches!(effect, Some(Effect::Suppress(codes)) if codes.contains(&code))
                && line() == Some(lexed.line_of(offset))
        });
        if is_suppressed {
            return Some(WarningLevel::Disabled);
        }
        self.warnings.get(&code, self.time_at(inclusion, lexed, offset)).copied()
    }

    /// What the unit's pragmas leave in force for the warning `code`.
    pub fn final_warning_level(&self, code: u32) -> Option<WarningLevel> {
        self.warnings.get(&code, Time::MAX).copied()
    }

    pub fn has_matrix_order_pragma(&self) -> bool {
        !self.row_major.is_empty()
    }

    /// Whether the last `#pragma pack_matrix` before an offset of an inclusion says `row_major`, if there is one.
    pub fn packs_rows(&self, inclusion: u32, lexed: &Lexed, offset: TextSize) -> Option<bool> {
        let now = self.time_at(inclusion, lexed, offset);
        self.row_major.iter().rfind(|&&(time, _)| time <= now)?.1
    }

    /// Which of [`Self::profile_changes`] is in force at an offset of an inclusion.
    pub fn profile_index(&self, inclusion: u32, lexed: &Lexed, offset: TextSize) -> Option<usize> {
        let now = self.time_at(inclusion, lexed, offset);
        self.profile_changes.iter().rposition(|&(time, _)| time <= now)
    }

    pub(crate) fn lookup(&self, name: &str, time: Time) -> Option<&Arc<Macro>> {
        self.macros.get(name, time)
    }

    /// Inside a directive, this is the time before it.
    fn time_at(&self, inclusion: u32, lexed: &Lexed, offset: TextSize) -> Time {
        let started = lexed.directives_before(offset);
        let last = started.checked_sub(1).and_then(|index| lexed.directive_range(index as u32));
        let finished = started - usize::from(last.is_some_and(|range| offset <= range.end()));
        self.inclusions.get(inclusion as usize).map_or(0, |inclusion| inclusion.time_after(finished))
    }
}
