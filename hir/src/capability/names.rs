//! The names of capabilities and the library's needs, read on first use from the two tables beside this file.

use std::sync::{LazyLock, OnceLock};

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

enum Meaning {
    /// A feature with all that it builds on, which is the same in every stage.
    Feature { target: usize, bits: Features },
    /// Most names are never used, and a set is large, so it is made when it is first asked for.
    Terms(Vec<&'static str>, OnceLock<Box<Capabilities>>),
}

#[derive(Default)]
struct Names {
    meanings: FxHashMap<&'static str, Meaning>,
    features: [Vec<Feature>; TARGETS.len()],
}

static NAMES: LazyLock<Names> = LazyLock::new(Names::read);

/// The words of each entry of a table, before and after its one operator.
fn entries(table: &'static str) -> impl Iterator<Item = (Vec<&'static str>, &'static str, Vec<&'static str>)> {
    let mut entries: Vec<Vec<&str>> = Vec::new();
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        match entries.last_mut().filter(|_| line.starts_with(' ')) {
            Some(words) => words.extend(line.split_ascii_whitespace()),
            None => entries.push(line.split_ascii_whitespace().collect()),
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
            if operator == "=" {
                let meanings = declared.into_iter().map(|name| (name, Meaning::Terms(terms.clone(), OnceLock::new())));
                names.meanings.extend(meanings);
            } else {
                names.add_features(&declared, &terms, operator == "<");
            }
        }
        names
    }

    fn add_features(&mut self, declared: &[&'static str], terms: &[&str], is_chain: bool) {
        let base = |term: &&str| match self.meanings.get(term) {
            Some(&Meaning::Feature { target, bits }) => Some((target, bits)),
            _ => Some((TARGETS.iter().position(|target| target == term)?, AVAILABLE)),
        };
        let bases = terms.iter().filter_map(base).reduce(|(target, all), (_, bits)| (target, all | bits));
        let Some((target, mut bases)) = bases else { return };
        for &name in declared {
            let bit = AVAILABLE.unbounded_shl(self.features[target].len() as u32 + 1);
            self.features[target].push(Feature { name, bit, bases });
            self.meanings.insert(name, Meaning::Feature { target, bits: bases | bit });
            if is_chain {
                bases |= bit;
            }
        }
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
        let listed = self.meanings.get(name).map(|meaning| match meaning {
            &Meaning::Feature { target, bits } => {
                Capabilities::from_fn(|at| if at.target == target { bits } else { 0 })
            }
            Meaning::Terms(terms, set) => Capabilities::clone(set.get_or_init(|| Box::new(self.meaning(terms)))),
        });
        listed.or_else(|| {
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
    /// The alternatives of an entry, and the set that they make once it is asked for.
    type Needs = (Vec<&'static str>, OnceLock<Box<Capabilities>>);
    static LIBRARY: LazyLock<(FxHashMap<&'static str, usize>, Vec<Needs>)> = LazyLock::new(|| {
        let (mut index, mut needs) = (FxHashMap::default(), Vec::new());
        for (names, _, alternatives) in entries(include_str!("library.txt")) {
            index.extend(names.into_iter().map(|name| (name, needs.len())));
            needs.push((alternatives, OnceLock::new()));
        }
        (index, needs)
    });

    let name = def.name(db);
    let position = match (def.kind(db), def.container(db)) {
        (DefKind::Function | DefKind::Struct, None) if def.parent(db).is_none() => LIBRARY.0.get(name.as_str()),
        (DefKind::Function, Some(_)) if !def.is_requirement(db) => LIBRARY.0.get(format!(".{name}").as_str()),
        _ => None,
    };
    let (alternatives, set) = &LIBRARY.1[*position?];
    let each = alternatives.iter().map(|alternative| all_named(alternative.split('+')));
    Some(set.get_or_init(|| Box::new(each.fold(Capabilities::from_fn(|_| 0), |all, next| all.or(&next)))))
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
