//! The macro table: every definition that each name has had in a unit.

use std::sync::Arc;

use smol_str::SmolStr;

use super::versioned_map::{Time, VersionedMap};
use super::{Macro, PredefinedMacros};

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct MacroTable {
    definitions: VersionedMap<SmolStr, Arc<Macro>>,
    /// A bit for the first letter of each name. Most names are no macros, which this tells without hashing them.
    initials: u128,
}

fn initial(name: &str) -> u128 {
    1u128.wrapping_shl(name.bytes().next().unwrap_or_default().into())
}

impl MacroTable {
    pub fn starting_with(PredefinedMacros(predefined): &PredefinedMacros) -> Self {
        let initials = predefined.keys().fold(0, |all, name| all | initial(name));
        Self { definitions: VersionedMap::starting_with(predefined.clone()), initials }
    }

    /// Defines or undefines a macro from `time` on. Times must not decrease.
    pub fn set(&mut self, name: SmolStr, time: Time, definition: Option<Arc<Macro>>) {
        self.initials |= initial(&name);
        self.definitions.set(name, time, definition);
    }

    pub fn get(&self, name: &str, time: Time) -> Option<&Arc<Macro>> {
        if self.initials & initial(name) == 0 { None } else { self.definitions.get(name, time) }
    }

    pub fn all(&self, time: Time) -> impl Iterator<Item = &Arc<Macro>> {
        self.definitions.entries(time).map(|(_, definition)| definition)
    }
}
