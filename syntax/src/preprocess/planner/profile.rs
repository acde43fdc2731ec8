//! `#version` and `#extension`, which make up the unit's profile.

use std::sync::Arc;

use diagnostics::codes;
use dialect::Edition;

use super::{Planner, Reading};
use crate::preprocess::directives::Directive;
use crate::preprocess::predefined;
use crate::{SyntaxKind, literal};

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

        let profile = rest.first().map(|word| word.text.as_str());
        match Edition::parse(literal::integer_value(&number.text).0, profile) {
            Ok(edition) => self.plan.profile.edition = Some(edition),
            Err(message) => reading.report(codes::INVALID_VERSION, number.span.range, message),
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
                if !self.plan.profile.enable(&name.text) {
                    let message = format!("the extension `{}` is not known", name.text);
                    reading.report(codes::UNKNOWN_EXTENSION, name.span.range, message);
                }
            }
            "disable" => {}
            other => {
                let message = format!("`{other}` is none of `require`, `enable`, `warn` and `disable`");
                reading.report(codes::MALFORMED_EXTENSION, behavior.span.range, message);
            }
        }
    }
}
