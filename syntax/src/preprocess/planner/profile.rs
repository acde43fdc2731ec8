//! `#version` and `#extension`, which make up the unit's profile.

use std::sync::Arc;

use diagnostics::codes;
use dialect::{Edition, Profile};

use super::{Planner, Reading};
use crate::preprocess::directives::Directive;
use crate::preprocess::predefined;
use crate::{SyntaxKind, TextRange, literal};

impl Planner<'_> {
    pub(super) fn version(&mut self, directive: &Directive, reading: &mut Reading) {
        let keyword = directive.keyword_range();
        let Some((number, rest)) = directive.tokens().split_first().filter(|(it, _)| it.kind == SyntaxKind::IntLiteral)
        else {
            return reading.report(codes::MISSING_VERSION, keyword, "`#version` needs the number of a GLSL version");
        };
        if self.plan.profile.edition.is_some() {
            return reading.report(codes::INVALID_VERSION, keyword, "a unit can have only one `#version` line");
        }
        if self.open_files.len() == 1 && (self.has_code || reading.directive > 0) {
            reading.report(codes::INVALID_VERSION, keyword, "only comments can stand above `#version`");
        }

        let profile = rest.first().map(|word| word.text.as_str());
        match Edition::parse(literal::integer_value(&number.text).0, profile) {
            Ok(edition) => self.plan.profile.edition = Some(edition),
            Err(message) => reading.report(codes::INVALID_VERSION, number.span.range, message),
        }
        if self.plan.profile.edition.is_some()
            && self.plan.profile.has("es300")
            && self.sources.directives(reading.file).has_lowered_version
            && self.open_files.len() == 1
        {
            reading.report(
                codes::INVALID_VERSION,
                keyword,
                "from GLSL ES 3.00 on, `#version` has to be the very first line",
            );
        }
        self.define_profile_macros();
    }

    /// Those that the options define keep their values.
    pub(super) fn define_profile_macros(&mut self) {
        if !self.rules().has_profiles {
            return;
        }
        let time = self.tick();
        for (name, value) in self.plan.profile.macros() {
            if self.lookup(name).is_none() {
                self.plan.macros.set(name.into(), time, predefined::define(name, &value.to_string()).map(Arc::new));
            }
        }
    }

    pub(super) fn extension(&mut self, directive: &Directive, reading: &mut Reading) {
        let (name, behavior) = match directive.tokens() {
            [name, colon, behavior] if colon.kind == SyntaxKind::Colon => (name, behavior),
            _ => {
                let message = "this line has to read `#extension NAME : require`";
                return reading.report(codes::MALFORMED_EXTENSION, directive.keyword_range(), message);
            }
        };
        match behavior.text.as_str() {
            "require" | "enable" if name.text == "all" => {
                let message = "`all` can only be given `warn` or `disable`";
                reading.report(codes::MALFORMED_EXTENSION, behavior.span.range, message);
            }
            "require" | "enable" | "warn" => {
                self.change_profile(|profile| _ = profile.enable(&name.text));
                if !self.plan.profile.enable(&name.text) {
                    let message = format!("the extension `{}` is not known", name.text);
                    reading.report(codes::UNKNOWN_EXTENSION, name.span.range, message);
                }
            }
            "disable" => self.change_profile(|profile| profile.disable(&name.text)),
            other => {
                let message = format!("`{other}` is none of `require`, `enable`, `warn` and `disable`");
                reading.report(codes::MALFORMED_EXTENSION, behavior.span.range, message);
            }
        }
    }

    /// Changes the extensions that are in force from here on. Above all code, that needs no record of its own.
    fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        if !self.rules().has_profiles {
            return;
        }
        let time = self.tick();
        let changes = &mut self.plan.profile_changes;
        let (since, before) = changes.pop().unwrap_or_else(|| (0, self.plan.profile.clone()));
        let mut after = before.clone();
        change(&mut after);
        match self.has_code && after != before {
            true => changes.extend([(since, before), (time, after)]),
            false => changes.push((since, after)),
        }
    }

    pub(super) fn finish_profile(&mut self) {
        let (whole, changes) = (&self.plan.profile, &mut self.plan.profile_changes);
        for (_, profile) in changes.iter_mut() {
            (profile.edition, profile.stage) = (whole.edition, whole.stage);
            profile.has_vulkan_memory_model = whole.has_vulkan_memory_model;
        }
        if changes.iter().all(|(_, profile)| profile == whole) {
            changes.clear();
        }
    }

    /// For `#define` and `#undef`.
    pub(super) fn check_macro_name(&self, name: &str, range: TextRange, reading: &mut Reading) {
        let profile = &self.plan.profile;
        let is_predefined = matches!(name, "__LINE__" | "__FILE__" | "__VERSION__");
        let is_reserved = name.starts_with("GL_")
            || name == "defined"
            || profile.is_es() && is_predefined
            || profile.has("es100-100") && name.contains("__");
        if is_reserved && !profile.has("GL_EXT_spirv_intrinsics") {
            reading.report(codes::RESERVED_MACRO_NAME, range, format!("the name `{name}` is reserved"));
        }
    }
}
