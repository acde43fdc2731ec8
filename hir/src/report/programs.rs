//! Embedded programs: merges the diagnostics of the programs that one ShaderLab file holds.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use crate::diagnostic::Diagnostic;
use crate::{Db, Module};

/// What `check` reports in any program of `module`, once. Code is inactive only if it is so in all of them.
pub(super) fn in_each_program(
    db: &dyn Db,
    module: Module,
    check: impl Fn(Module) -> Vec<Diagnostic>,
) -> Vec<Diagnostic> {
    let mut reports: Vec<_> = module.programs(db).into_iter().map(check).collect();
    if reports.len() == 1 {
        return reports.remove(0);
    }

    let is_inactive_in = |report: &Vec<Diagnostic>, branch: &Diagnostic| {
        let mut branches = report.iter().filter(|it| it.code == codes::INACTIVE_BRANCH && it.at.file == branch.at.file);
        branches.any(|it| it.at.range.contains_range(branch.at.range))
    };
    let (mut seen, mut lacks_headers) = (FxHashSet::default(), false);
    let merged = reports.iter().flatten().filter(|it| {
        seen.insert((it.at, it.code, &it.message))
            && (it.code != codes::INACTIVE_BRANCH || reports.iter().all(|report| is_inactive_in(report, it)))
            && (it.code != codes::MISSING_UNITY_HEADER || !std::mem::replace(&mut lacks_headers, true))
    });
    merged.cloned().collect()
}
