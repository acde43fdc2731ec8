//! Availability: the versions, extensions and stages that have a declaration of the library.
//!
//! Each `[__available]` and `[__stages]` on the declaration and on the blocks around it has to hold. What depends on the
//! stage holds while the stage is unknown.

use dialect::{Lack, Profile, Stage, describe_requirement};

use crate::Db;
use crate::def::{Attribute, DefId, Expr, KnownAttribute, Literal};

/// One condition on the use of a declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Condition<'db> {
    /// A requirement on the [`Profile`], in the listed stages or else in all.
    Requirement { requirement: &'db str, stages: &'db str },
    /// The stage is one of those listed.
    Stages(&'db str),
}

impl DefId {
    /// Whether a unit with this profile can use it.
    pub fn is_available(self, db: &dyn Db, profile: &Profile) -> bool {
        self.conditions(db).all(|condition| condition.holds(profile))
    }

    /// Why a unit with this profile cannot use it. A wrong stage comes first, because no directive can mend that.
    pub(crate) fn lack(self, db: &dyn Db, profile: &Profile) -> Option<Lack> {
        let unmet = self.conditions(db).filter(|condition| !condition.holds(profile));
        match unmet.min_by_key(|condition| !matches!(condition, Condition::Stages(_)))? {
            Condition::Requirement { requirement, .. } => profile.lacks(requirement),
            Condition::Stages(_) => {
                let message = format!("is not available in the {} stage", profile.stage?);
                Some(Lack { message, extension: None })
            }
        }
    }

    /// A sentence for each condition on its use.
    pub fn availability(self, db: &dyn Db) -> Vec<String> {
        let list = |stages: &str| {
            Vec::from_iter(stages.split_whitespace().filter_map(Stage::from_name).map(Stage::name)).join(", ")
        };
        let sentence = |condition| match condition {
            Condition::Requirement { requirement, stages: "" } => {
                format!("Needs {}.", describe_requirement(requirement))
            }
            Condition::Requirement { requirement, stages } => {
                format!("In {}: needs {}.", list(stages), describe_requirement(requirement))
            }
            Condition::Stages(stages) => format!("Stages: {}.", list(stages)),
        };
        self.conditions(db).map(sentence).collect()
    }

    /// Its own come before those of the blocks around it. Only the library has any.
    fn conditions(self, db: &dyn Db) -> impl Iterator<Item = Condition<'_>> {
        let owners = self.is_library(db).then(|| self.ancestors(db)).into_iter().flatten();
        owners.flat_map(move |owner| owner.attributes(db).filter_map(move |it| Condition::of(db, owner, it)))
    }
}

impl<'db> Condition<'db> {
    fn of(db: &'db dyn Db, owner: DefId, attribute: &Attribute) -> Option<Self> {
        let text = |index: usize| match attribute.args.get(index).map(|&arg| &owner.item(db).store.exprs[arg]) {
            Some(Expr::Literal(Literal::String(text))) => &**text,
            _ => "",
        };
        match attribute.known? {
            KnownAttribute::Available => Some(Self::Requirement { requirement: text(0), stages: text(1) }),
            KnownAttribute::Stages => Some(Self::Stages(text(0))),
            _ => None,
        }
    }

    fn holds(self, profile: &Profile) -> bool {
        let is_among = |stages: &str| {
            profile.stage.map(|stage| stages.split_whitespace().any(|name| Stage::from_name(name) == Some(stage)))
        };
        match self {
            Self::Requirement { requirement, stages: "" } => profile.has(requirement),
            Self::Requirement { requirement, stages } => is_among(stages) != Some(true) || profile.has(requirement),
            Self::Stages(stages) => is_among(stages) != Some(false),
        }
    }
}
