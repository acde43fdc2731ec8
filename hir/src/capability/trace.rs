//! Traces: all that a declaration needs for one target and stage, each need with the chain of uses that leads to it.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::set::{Features, Point};
use super::{Case, Use, declared, named, uses};
use crate::Db;
use crate::def::{DefId, Origin};

/// Something that cannot be used at the point, or only with features.
pub(crate) struct Need<'db> {
    pub source: &'db Use,
    /// `None` if it cannot be used.
    pub features: Option<Features>,
    /// The index of the last step that leads to it.
    step: Option<usize>,
}

pub(crate) struct Trace<'db> {
    /// The nearest first.
    pub needs: Vec<Need<'db>>,
    /// Each use of a declaration that was followed, with the index of the step before it.
    steps: Vec<(DefId, Origin, Option<usize>)>,
}

impl Trace<'_> {
    /// The uses from the traced declaration down to `need`, each with a note.
    pub fn chain(&self, db: &dyn Db, need: &Need<'_>) -> Vec<(Origin, String)> {
        let last = match need.source {
            Use::Decl(def, _) => format!("`{}` is used here", def.name(db)),
            Use::Discard(_) => "`discard` is used here".to_owned(),
            Use::Late(name, _) => format!("`{name}` is required here"),
            Use::Switch(..) => "in the cases of this switch".to_owned(),
        };
        let steps = std::iter::successors(need.step, |&step| self.steps[step].2).map(|step| self.steps[step]);
        let mut chain = vec![(need.source.origin(), last)];
        chain.extend(steps.map(|(def, at, _)| (at, format!("through `{}`", def.name(db)))));
        chain.reverse();
        chain
    }
}

/// Follows the uses of `def` breadth first, taking in each switch the case for `point`.
pub(crate) fn trace(db: &dyn Db, def: DefId, point: Point) -> Trace<'_> {
    let mut trace = Trace { needs: Vec::new(), steps: Vec::new() };
    let (mut pending, mut seen) = (VecDeque::from([(uses(db, def), None)]), FxHashSet::from_iter([def]));
    while let Some((sources, step)) = pending.pop_front() {
        for source in sources {
            let features = match source {
                &Use::Decl(used, _) if !seen.insert(used) => continue,
                &Use::Decl(used, at) => {
                    if !used.is_library(db) {
                        pending.push_back((uses(db, used), Some(trace.steps.len())));
                        trace.steps.push((used, at, step));
                    }
                    let Some(declared) = declared(db, used) else { continue };
                    declared.at(point)
                }
                Use::Discard(_) => named("fragment").and_then(|fragment| fragment.at(point)),
                Use::Late(name, _) if let Some(features) = named(name.as_str()).and_then(|it| it.at(point)) => {
                    Some(features)
                }
                Use::Late(..) => continue,
                Use::Switch(cases, _) => least_demanding(cases, point).map(|(case, features)| {
                    pending.push_back((&case.uses, step));
                    features
                }),
            };
            trace.needs.push(Need { source, features, step });
        }
    }
    trace
}

fn least_demanding(cases: &[Case], point: Point) -> Option<(&Case, Features)> {
    let taken = cases.iter().filter_map(|case| Some((case, case.scope(cases).at(point)?)));
    taken.min_by_key(|(_, features)| features.count_ones())
}
