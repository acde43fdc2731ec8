//! The settings of a stage, such as `layout(triangles) in;`, which have to agree with each other and with its arrays.

use diagnostics::codes;
use dialect::{LayoutKind, LayoutTarget, Qualifier, Stage};

use super::Validator;
use super::declared::{Declared, Layout, Role, qualified_items};
use super::types::{is_unsized, lengths};
use crate::decl::vertex_count;
use crate::def::{DefId, Modifiers, Origin};

impl Layout<'_> {
    /// What it sets for the whole stage, if anything.
    fn setting(&self) -> Option<&'static str> {
        match self.known.kind {
            LayoutKind::Choice(setting) => Some(setting),
            LayoutKind::Number { .. } if self.known.uses.iter().all(|it| it.targets == [LayoutTarget::Default]) => {
                Some(self.known.name)
            }
            _ => None,
        }
    }
}

impl<'db> Declared<'db> {
    /// Within one declaration, the last qualifier for a setting overrides the others.
    fn choice_for(&self, setting: &str) -> Option<Layout<'db>> {
        self.layouts().filter(|layout| layout.setting() == Some(setting)).last()
    }
}

impl<'db> Validator<'db> {
    pub(super) fn stage_layout(&mut self, declared: &Declared<'db>) {
        if declared.role == Role::Default {
            self.earlier_settings(declared);
            for array in self.above().filter(|it| it.is_varying()) {
                if self.counting_layout(array.def()).is_some_and(|it| it.def() == self.def) {
                    self.vertex_array(&array, declared);
                }
            }
        } else if declared.is_varying()
            && self.counting_layout(self.def).is_none_or(|layout| self.above().any(|it| it.def() == layout.def()))
        {
            self.vertex_array(declared, declared);
        }
    }

    fn earlier_settings(&mut self, declared: &Declared<'db>) {
        let db = self.db;
        if let [first, second, ..] =
            declared.layouts().filter(|it| it.setting() == Some("grouping")).collect::<Vec<_>>()[..]
        {
            let message = format!("`{}` and `{}` exclude each other", first.known.name, second.known.name);
            self.report(codes::CONFLICTING_LAYOUT, second.at, message);
        }
        for own in declared.layouts() {
            let Some(setting) = own.setting().filter(|it| declared.choice_for(it).is_some_and(|it| it.at == own.at))
            else {
                continue;
            };
            let mut alike = self.above().filter(|it| it.role == declared.role && it.storage == declared.storage);
            let is_usable = |it: &Layout| it.known.uses.iter().any(|it| it.fits_storage(declared.storage));
            let Some(earlier) = alike.find_map(|it| it.choice_for(setting).filter(is_usable)) else { continue };
            let message = match (earlier.value(db), own.value(db)) {
                _ if earlier.known.name != own.known.name => {
                    format!("the {setting} is already `{}`", earlier.known.name)
                }
                (Some(value), Some(other)) if value != other => format!("`{setting}` is already {value}"),
                _ => continue,
            };
            self.report_conflict(codes::CONFLICTING_LAYOUT, own.at, message, earlier.at);
        }
    }

    /// The declaration that says how many elements an array of vertices or primitives has.
    fn counting_layout(&self, array: DefId) -> Option<Declared<'db>> {
        let (direction, setting) = self.counting_setting(array)?;
        let all = qualified_items(self.db, self.module).iter().filter_map(|&def| Declared::of(self.db, def));
        all.filter(|it| it.role == Role::Default && it.is_stored(direction)).find(|it| it.choice_for(setting).is_some())
    }

    fn counting_setting(&self, array: DefId) -> Option<(Qualifier, &'static str)> {
        let is_output = array.modifiers(self.db).contains(Modifiers::OUT);
        match (self.profile.stage?, is_output) {
            _ if !array.is_arrayed_by_stage(self.db, self.module) => None,
            (Stage::Geometry, false) => Some((Qualifier::In, "primitive")),
            (Stage::Hull, true) => Some((Qualifier::Out, "vertices")),
            (Stage::Mesh, true) if array.is_per_primitive(self.db) => Some((Qualifier::Out, "max_primitives")),
            (Stage::Mesh, true) => Some((Qualifier::Out, "max_vertices")),
            _ => None,
        }
    }

    /// An array of vertices has its length only below the layout that gives it.
    pub(super) fn early_length(&mut self, array: DefId, at: Origin) {
        if is_unsized(array.ty(self.db))
            && self.counting_layout(array).is_some_and(|layout| layout.def().is_declared_below(self.db, self.def))
        {
            self.report(
                codes::INVALID_ARRAY_LENGTH,
                at,
                "the layout that gives this array its length has to stand above",
            );
        }
    }

    /// Compares a stated length with the stage's. `later` is whichever of the two declarations comes last.
    fn vertex_array(&mut self, array: &Declared, later: &Declared) {
        let (db, def) = (self.db, array.def());
        if def.is_arrayed_by_stage(db, self.module)
            && let Some(length) = lengths(array.ty).next().flatten().and_then(|length| length.as_int())
            && let Some(count) = vertex_count(db, self.module, def).map(i128::from)
            && if self.is_in(Stage::Fragment) { length > count } else { length != count }
        {
            let message = format!("`{}` has {length} elements, but the stage gives it {count}", array.name);
            self.report(codes::WRONG_VERTEX_COUNT, later.at, message);
        }
    }
}
