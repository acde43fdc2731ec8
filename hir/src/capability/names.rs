//! The names of capabilities and the library's needs, read on first use from the two tables beside this file.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::set::{AVAILABLE, Capabilities, Features, Point, STAGES, TARGETS};
use crate::Db;
use crate::def::{DefId, DefKind};

/// A version or extension of one target.
struct Feature {
    name: &'static str,
    bit: Features,
    /// What it builds on.
    bases: Features,
}

#[derive(Default)]
struct Names {
    meanings: FxHashMap<&'static str, Capabilities>,
    features: [Vec<Feature>; TARGETS.len()],
}

static NAMES: LazyLock<Names> = LazyLock::new(Names::read);

/// The words of each entry of a table, before and after its one operator.
fn entries(table: &'static str) -> impl Iterator<Item = (Vec<&'static str>, &'static str, Vec<&'static str>)> {
    let mut entries: Vec<Vec<&str>> = Vec::new();
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        match entries.last_mut().filter(|_| line.starts_with(' ')) {
            Some(words) => words.extend(line.split_whitespace()),
            None => entries.push(line.split_whitespace().collect()),
        }
    }
    entries.into_iter().filter_map(|mut words| {
        let mut rest = words.split_off(words.iter().position(|word| matches!(*word, ":" | "<" | "="))?);
        Some((words, rest.remove(0), rest))
    })
}

impl Names {
    fn read() -> Self {
        let mut names = Self::default();
        for (declared, operator, terms) in entries(include_str!("names.txt")) {
            let mut meaning = names.meaning(&terms);
            for name in declared {
                let own = if operator == "=" { meaning.clone() } else { names.add_feature(name, &meaning) };
                if operator == "<" {
                    meaning = own.clone();
                }
                names.meanings.insert(name, own);
            }
        }
        names
    }

    fn add_feature(&mut self, name: &'static str, base: &Capabilities) -> Capabilities {
        let Some(point) = base.points().next() else { return base.clone() };
        let features = &mut self.features[point.target];
        let bit = AVAILABLE.unbounded_shl(features.len() as u32 + 1);
        features.push(Feature { name, bit, bases: base.entry(point) });
        Capabilities::from_fn(|point| base.at(point).map_or(0, |bases| bases | bit))
    }

    fn meaning(&self, terms: &[&str]) -> Capabilities {
        let mut all = Capabilities::from_fn(|_| 0);
        for group in terms.split_inclusive(|word| word.ends_with(';')) {
            let mut parts = group.split(|&word| word == "in");
            let (terms, stages) = (parts.next().unwrap_or_default(), parts.next());
            let has = |point: Point| {
                stages.is_none_or(|all| all.iter().any(|it| it.trim_end_matches(';') == STAGES[point.stage]))
            };
            for term in
                terms.iter().filter_map(|&term| if term == "any" { Some(Capabilities::any()) } else { self.get(term) })
            {
                all = all.or(&Capabilities::from_fn(|point| if has(point) { term.entry(point) } else { 0 }));
            }
        }
        all
    }

    /// A listed name, or targets joined by `_`.
    fn get(&self, name: &str) -> Option<Capabilities> {
        self.meanings.get(name).cloned().or_else(|| {
            let targets = || name.split('_');
            let is_listed = |point: Point| targets().any(|target| target == point.target());
            targets().all(|it| TARGETS.contains(&it)).then(|| Capabilities::from_fn(|point| is_listed(point).into()))
        })
    }
}

pub(crate) fn named(name: &str) -> Option<Capabilities> {
    NAMES.get(name)
}

pub fn is_name(name: &str) -> bool {
    named(name).is_some()
}

/// The names that users are meant to write, in no order.
fn suggestions() -> impl Iterator<Item = &'static str> {
    NAMES.meanings.keys().copied().chain(TARGETS).filter(|name| !name.starts_with('_'))
}

/// What all of `names` ask for together. One that is unknown has been reported, and counts for nothing.
pub(crate) fn all_named<'a>(names: impl Iterator<Item = &'a str>) -> Capabilities {
    names.filter_map(named).fold(Capabilities::any(), |all, next| all.and(&next))
}

/// The names of `features` at `point`, without those that the others build on.
pub(crate) fn spell_features(point: Point, features: Features) -> String {
    let present = || NAMES.features[point.target].iter().filter(|feature| feature.bit & features != 0);
    let implied = present().fold(0, |all, feature| all | feature.bases);
    let names = present().filter(|feature| feature.bit & implied == 0).map(|it| it.name.trim_start_matches('_'));
    Vec::from_iter(names.map(|name| format!("`{name}`"))).join(", ")
}

pub(super) fn of_library(db: &dyn Db, def: DefId) -> Option<&'static Capabilities> {
    /// The index of each name's needs.
    type Table = (FxHashMap<&'static str, usize>, Vec<Capabilities>);
    static LIBRARY: LazyLock<Table> = LazyLock::new(|| {
        let (mut index, mut needs) = Table::default();
        for (names, _, alternatives) in entries(include_str!("library.txt")) {
            let each = alternatives.iter().map(|alternative| all_named(alternative.split('+')));
            index.extend(names.into_iter().map(|name| (name, needs.len())));
            needs.push(each.fold(Capabilities::from_fn(|_| 0), |all, next| all.or(&next)));
        }
        (index, needs)
    });

    let name = def.name(db);
    let position = match (def.kind(db), def.container(db)) {
        (DefKind::Function | DefKind::Struct, None) if def.parent(db).is_none() => LIBRARY.0.get(name.as_str()),
        (DefKind::Function, Some(_)) if !def.is_requirement(db) => LIBRARY.0.get(format!(".{name}").as_str()),
        _ => None,
    };
    LIBRARY.1.get(*position?)
}

/// How alike a name has to be to be suggested, from 0 to 1.
const MIN_SIMILARITY: f64 = 0.7;

/// The message for a name that is no capability.
pub fn unknown_name(name: &str) -> String {
    let scored = suggestions().map(|known| (strsim::normalized_levenshtein(name, known), known));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1))) {
        Some((score, similar)) if score >= MIN_SIMILARITY => {
            format!("there is no capability `{name}`; did you mean `{similar}`?")
        }
        _ => format!("there is no capability `{name}`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;
    use crate::{Name, library};

    #[test]
    fn the_tables_use_only_known_names() {
        let is_word = |term: &str| matches!(term, "any" | "in") || STAGES.contains(&term.trim_end_matches(';'));
        for (_, _, terms) in entries(include_str!("names.txt")).chain(entries(include_str!("library.txt"))) {
            for term in terms.iter().flat_map(|term| term.split('+')) {
                assert!(is_word(term) || is_name(term), "{term}");
            }
        }
        assert!(NAMES.features.iter().flatten().all(|feature| feature.bit != 0));
    }

    #[test]
    fn the_library_declares_what_is_listed() {
        let fixture = Fixture::new("");
        let db = &fixture.db;
        let members: Vec<_> = library::all(db).iter().flat_map(|def| def.children(db)).map(|it| it.name(db)).collect();
        for name in entries(include_str!("library.txt")).flat_map(|(names, ..)| names) {
            match name.strip_prefix('.') {
                Some(method) => assert!(members.contains(&Name::new(method)), "{name}"),
                None => assert!(!library::lookup(db, Name::new(name)).is_empty(), "{name}"),
            }
        }
    }
}
