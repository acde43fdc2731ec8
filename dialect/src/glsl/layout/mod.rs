//! Layout qualifiers: the names in `layout(...)`, and where each can stand. Their case does not matter.

mod table;

use super::{Profile, Qualifier};
use crate::{Scalar, Stage};

#[derive(Clone, Copy, Debug)]
pub struct LayoutQualifier {
    pub name: &'static str,
    pub kind: LayoutKind,
    /// One of them has to fit.
    pub uses: &'static [LayoutUse],
    pub doc: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutKind {
    Word,
    /// It is followed by `=` and a value in this range.
    Number {
        min: u32,
        max: u32,
    },
    /// One of the words for this setting, of which a stage can choose only one.
    Choice(&'static str),
    /// The format of an image whose texels are read as this type.
    Format(Scalar),
    /// The older form of a format, which takes its type from the image.
    TexelSize,
}

/// Some of the declarations that can have a layout qualifier.
#[derive(Clone, Copy, Debug)]
pub struct LayoutUse {
    /// Empty for any, or none. `attribute` and `varying` count as `in` and `out`.
    pub storage: &'static [Qualifier],
    pub targets: &'static [LayoutTarget],
    /// Empty for all.
    pub stages: &'static [Stage],
    /// What a [`Profile`] needs.
    pub requirement: &'static str,
}

/// The forms of declaration that can have layout qualifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutTarget {
    /// Qualifiers alone, as in `layout(triangles) in;`.
    Default,
    Variable,
    Block,
    /// Of a block, whose storage it has.
    Member,
}

impl LayoutQualifier {
    pub const ALL: &[Self] = table::QUALIFIERS;

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|qualifier| qualifier.name.eq_ignore_ascii_case(name))
    }

    pub fn takes_value(&self) -> bool {
        matches!(self.kind, LayoutKind::Number { .. })
    }

    /// Whether some declaration of a unit with this profile can have it.
    pub fn is_available(&self, profile: &Profile) -> bool {
        self.uses.iter().any(|it| it.fits_stage(profile.stage) && profile.has(it.requirement))
    }
}

impl LayoutUse {
    /// An unknown stage may be any.
    pub fn fits_stage(&self, stage: Option<Stage>) -> bool {
        self.stages.is_empty() || stage.is_none_or(|stage| self.stages.contains(&stage))
    }

    pub fn fits_storage(&self, storage: Option<Qualifier>) -> bool {
        self.storage.is_empty() || storage.is_some_and(|storage| self.storage.contains(&storage))
    }
}

#[cfg(test)]
mod tests {
    use super::LayoutQualifier;
    use crate::known_extensions;

    #[test]
    fn each_has_its_own_name_and_needs_only_known_extensions() {
        for qualifier in LayoutQualifier::ALL {
            assert_eq!(LayoutQualifier::named(qualifier.name).map(|it| it.doc), Some(qualifier.doc));
            let terms = qualifier.uses.iter().flat_map(|it| it.requirement.split([' ', '+']));
            for extension in terms.filter(|term| term.starts_with("GL_")) {
                assert!(known_extensions().any(|known| known == extension), "{extension}");
            }
        }
    }
}
