//! Traces: all that a declaration needs for one target and stage, each need with the chain of uses that leads to it.

use std::cmp::Reverse;
use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::set::{AVAILABLE, Features, Point};
use super::{Case, Use, declared, named, uses};
use crate::def::{DefId, Origin};
use crate::{Db, Module};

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

/// How far a trace goes.
#[derive(Clone, Copy)]
pub(crate) enum Reach {
    /// Everywhere, taking in each switch the case that needs least at this point.
    At(Point),
    /// Everywhere, taking the cases that are compiled where these features are on offer.
    Compiled(Point, Features),
    /// Without a target: past no switch, and only within this module, so that an edit never waits for an import's bodies.
    Within(Module),
}

/// Follows the uses of `def` breadth first.
pub(crate) fn trace(db: &dyn Db, def: DefId, reach: Reach) -> Trace<'_> {
    let (point, module) = match reach {
        Reach::At(point) | Reach::Compiled(point, _) => (Some(point), None),
        Reach::Within(module) => (None, Some(module)),
    };
    let mut trace = Trace { needs: Vec::new(), steps: Vec::new() };
    let (mut pending, mut seen) = (VecDeque::from([(uses(db, def), None)]), FxHashSet::from_iter([def]));
    while let Some((sources, step)) = pending.pop_front() {
        for source in sources {
            let features = match source {
                &Use::Decl(used, _) if !seen.insert(used) => continue,
                &Use::Decl(used, at) => {
                    if !used.is_library(db) && module.is_none_or(|module| module == used.module(db)) {
                        pending.push_back((uses(db, used), Some(trace.steps.len())));
                        trace.steps.push((used, at, step));
                    }
                    let Some((point, declared)) = point.and_then(|it| Some((it, declared(db, used)?))) else {
                        continue;
                    };
                    declared.at(point)
                }
                Use::Discard(_) => point.and_then(|point| named("fragment")?.at(point)),
                Use::Late(name, _) if let Some(features) = point.and_then(|it| named(name.as_str())?.at(it)) => {
                    Some(features)
                }
                Use::Switch(cases, _) if let Some(point) = point => {
                    let taken = match reach {
                        Reach::Compiled(_, offered) => compiled(cases, point, offered),
                        _ => least_demanding(cases, point),
                    };
                    taken.map(|(case, features)| {
                        pending.push_back((&case.uses, step));
                        features
                    })
                }
                Use::Late(..) | Use::Switch(..) => continue,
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

/// The most demanding case that is on offer, else the `default`, else the one that lacks least. Lowering chooses alike.
fn compiled(cases: &[Case], point: Point, offered: Features) -> Option<(&Case, Features)> {
    let labels = cases.iter().flat_map(|case| case.labels.iter().map(move |label| (case, label.as_str())));
    let default = labels.clone().find(|&(_, label)| label == "default").map(|(case, _)| (case, AVAILABLE));
    let possible = labels.filter_map(|(case, label)| Some((case, named(label)?.at(point)?)));
    match possible.min_by_key(|(_, features)| ((features & !offered).count_ones(), Reverse(features.count_ones()))) {
        Some(best @ (_, features)) if features & !offered == 0 || default.is_none() => Some(best),
        _ => default,
    }
}
