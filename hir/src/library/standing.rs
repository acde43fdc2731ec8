//! Standing: how much of the library a dialect sees.
//!
//! A namespace whose name starts with `__` belongs to the dialects that have it in their prelude. For any other
//! declaration the dialect decides by its name.

use dialect::{Dialect, NameKind, Standing};

use crate::Db;
use crate::def::{DefId, DefKind};

impl DefId {
    /// What this declaration is to code in `dialect`. All that is not the library's is [`Standing::Own`].
    pub fn standing(self, db: &dyn Db, dialect: Dialect) -> Standing {
        if !self.is_library(db) {
            return Standing::Own;
        }
        let rules = dialect.rules();
        if let Some(prelude) = self.prelude(db) {
            let is_own = rules.scoping.prelude.contains(&prelude.name(db).as_str());
            return if is_own { Standing::Own } else { Standing::Absent };
        }
        let kind = match self.parent(db).map(|parent| parent.kind(db)) {
            None if self.kind(db) == DefKind::Attribute => NameKind::Attribute,
            None => NameKind::Global,
            Some(DefKind::Namespace) => return Standing::Own,
            Some(_) => NameKind::Member,
        };
        (rules.library.standing)(kind, self.name(db).as_str())
    }

    /// The dialect in whose terms it is shown: its module's, or the one whose prelude it is in.
    pub fn home_dialect(self, db: &dyn Db) -> Dialect {
        let prelude = self.prelude(db).map(|namespace| namespace.name(db).as_str());
        let has_it = |dialect: &Dialect| prelude.is_some_and(|name| dialect.rules().scoping.prelude.contains(&name));
        Dialect::ALL.into_iter().find(has_it).unwrap_or_else(|| self.dialect(db))
    }

    /// The prelude's namespace that this is, or lies in.
    pub(crate) fn prelude(self, db: &dyn Db) -> Option<Self> {
        let outermost = self.ancestors(db).last()?;
        let is_prelude = outermost.kind(db) == DefKind::Namespace && outermost.name(db).as_str().starts_with("__");
        (is_prelude && self.is_library(db)).then_some(outermost)
    }
}
