//! The capabilities of an entry point, against its stage, a target and a profile.

use diagnostics::codes;

use crate::capability::{Capabilities, Features, Need, Point, Reach, Use, declared, named, spell_features, trace};
use crate::def::{DefId, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::layout::{EntryPoint, Stage, stage_names};
use crate::{Db, File, Module};

/// What a compile offers its entry points.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Profile {
    /// The capability that `-profile` stands for, such as `sm_6_0`.
    pub version: Option<String>,
    /// `-capability`, and what follows a `+` in `-profile`.
    pub capabilities: Vec<String>,
    /// `-restrictive-capability-check`
    pub is_restrictive: bool,
}

/// The features that a profile gives one target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Offer(Features);

/// What a capability asks of a target, beyond being that target.
#[derive(Clone, Copy, Default)]
pub struct Demand {
    pub features: u32,
    /// How many of them are not on offer.
    pub lacking: u32,
}

impl Offer {
    /// `None` if `capability` is not of this target.
    pub fn demand(self, target: &str, capability: &str) -> Option<Demand> {
        let point = Point::new(target, Stage::Compute.name())?;
        let wanted = named(capability)?.at(point)? & !named(target)?.at(point)?;
        Some(Demand { features: wanted.count_ones(), lacking: (wanted & !self.0).count_ones() })
    }
}

const DEFAULT_SPIRV: &str = "spirv_1_5";

/// The versions that hold where only `-capability` is given.
const DEFAULT_VERSIONS: [&str; 5] = [DEFAULT_SPIRV, "sm_latest", "GLSL_latest", "metallib_latest", "_cuda_sm_9_0"];

impl Profile {
    /// Takes a `-profile` such as `cs_6_0`, `glsl_450` or `spirv_1_4+spvRayQueryKHR`.
    pub fn set(&mut self, profile: &str) {
        let mut parts = profile.split('+');
        self.version = parts.next().and_then(|first| first.split_once('_')).map(|(family, version)| match family {
            "spirv" | "metallib" => format!("{family}_{version}"),
            "glsl" => format!("GLSL_{version}"),
            _ => format!("sm_{version}"),
        });
        self.capabilities.extend(parts.map(str::to_owned));
    }

    /// What decides between the cases of a `__target_switch` for `target`.
    pub fn offer(&self, target: &str) -> Offer {
        let features = |point| self.features(point).or_else(|| named(DEFAULT_SPIRV)?.at(point));
        Offer(Point::new(target, Stage::Compute.name()).and_then(features).unwrap_or_default())
    }

    /// `None` if it sets no limit at `point`.
    fn features(&self, point: Point) -> Option<Features> {
        let at_point = |name: &str| named(name)?.at(point);
        let version = match &self.version {
            Some(version) => at_point(version)?,
            None if self.capabilities.is_empty() => return None,
            None if self.capabilities.iter().any(|name| name.starts_with("spirv_") || name.starts_with("sm_")) => 0,
            None => DEFAULT_VERSIONS.into_iter().find_map(at_point)?,
        };
        Some(self.capabilities.iter().filter_map(|name| at_point(name)).fold(version, |all, more| all | more))
    }
}

/// What `entry` uses that its stage, `target` or the profile lacks. `target` is a capability, such as `spirv`.
pub fn check_capabilities(db: &dyn Db, entry: EntryPoint, target: &str, profile: &Profile) -> Vec<DefDiagnostic> {
    let (def, name, stage) = (entry.function.def, entry.name(db), entry.stage);
    let is_checked = codes::UNAVAILABLE_CAPABILITY.is_enabled(def.dialect(db))
        && !def.module(db).config(db).options(db).ignores_capabilities;
    let Some(point) = Point::new(target, stage.name()).filter(|_| is_checked) else {
        return Vec::from_iter(misplaced_discard(db, entry));
    };
    let (own, at) = (declared(db, def).unwrap_or_else(Capabilities::any), Origin::name_of(def));
    let Some(own_features) = own.at(point) else {
        let message = format!("`[require]` rules out `{name}` as a {stage} shader for `{target}`");
        return vec![DefDiagnostic::new(codes::UNAVAILABLE_CAPABILITY, at, message)];
    };

    let marks = stage_names(db, def).into_iter().filter_map(|name| named(&name)).chain(named(stage.name()));
    let of_stage = marks.filter_map(|mark| mark.at(point)).fold(0, |all, more| all | more);
    let of_target = named(target).and_then(|it| it.at(point)).unwrap_or_default();
    let trace = trace(db, def, Reach::Compiled(point, profile.offer(target).0 | of_target | of_stage));
    let traced = |code, need: &Need<'_>, message: String| DefDiagnostic {
        related: trace.chain(db, need),
        ..DefDiagnostic::new(code, at, message)
    };
    let unavailable = trace.needs.iter().filter(|need| is_unavailable(db, need, point)).map(|need| {
        let message = format!("`{name}` uses {}, which a {stage} shader for `{target}` cannot", describe(db, need));
        traced(codes::UNAVAILABLE_CAPABILITY, need, message)
    });
    let mut diagnostics: Vec<_> = unavailable.collect();

    let Some(offered) = profile.features(point).map(|given| given | own_features | of_stage) else {
        return diagnostics;
    };
    let lacking = |need: &Need<'_>| need.features.unwrap_or_default() & !offered;
    if let Some(first) = trace.needs.iter().find(|need| lacking(need) != 0) {
        let missing = spell_features(point, trace.needs.iter().fold(0, |all, need| all | lacking(need)));
        let code = if profile.is_restrictive { codes::CAPABILITY_OUTSIDE_PROFILE } else { codes::PROFILE_UPGRADED };
        diagnostics.push(traced(code, first, format!("`{name}` needs {missing}, which the profile lacks")));
    }
    diagnostics
}

/// Our targets compile more of the library than slangc's, and each says itself what it cannot. Only stages count here.
fn is_unavailable(db: &dyn Db, need: &Need<'_>, point: Point) -> bool {
    match need.source {
        &Use::Decl(def, _) if def.is_library(db) => declared(db, def).is_some_and(|it| !it.has_stage_of(point)),
        _ => need.features.is_none(),
    }
}

fn describe(db: &dyn Db, need: &Need<'_>) -> String {
    match need.source {
        Use::Decl(def, _) => format!("`{}`", def.name(db)),
        Use::Discard(_) => "`discard`".to_owned(),
        Use::Late(name, _) => format!("`{name}`"),
        Use::Switch(..) => "a switch with no case for it".to_owned(),
    }
}

/// What can be said of an entry point without a target, or in a dialect that has no capabilities.
pub(in crate::check) fn misplaced_discard(db: &dyn Db, entry: EntryPoint) -> Option<DefDiagnostic> {
    let (def, module) = (entry.function.def, entry.function.def.module(db));
    let is_checked =
        !def.dialect(db).rules().grammar.has_qualifiers && !module.config(db).options(db).ignores_capabilities;
    if !is_checked || entry.stage == Stage::Fragment || !may_discard(db, module) {
        return None;
    }
    let related = path_to_discard(db, def).clone()?;
    let message = format!("`{}` is a {} shader, but only a fragment shader can `discard`", entry.name(db), entry.stage);
    let diagnostic = DefDiagnostic::new(codes::DISCARD_OUTSIDE_FRAGMENT_SHADER, Origin::name_of(def), message);
    DefDiagnostic { related, ..diagnostic }.for_dialect(def.dialect(db))
}

/// A query, so that an edit to what an entry point calls does not have the entry point checked again.
#[salsa::tracked]
fn path_to_discard(db: &dyn Db, def: DefId) -> Option<Vec<(Origin, String)>> {
    let trace = trace(db, def, Reach::Within(def.module(db)));
    trace.needs.iter().find(|need| matches!(need.source, Use::Discard(_))).map(|need| trace.chain(db, need))
}

/// Most modules with other stages do not, which saves inferring all that their entry points call.
#[salsa::tracked(returns(copy))]
fn may_discard(db: &dyn Db, module: Module) -> bool {
    let mut files = module.units(db).iter().flat_map(|unit| unit.plan(db).inclusions());
    let mut macros = module.config(db).options(db).macros.iter();
    files.any(|it| mentions_discard(db, it.file.into())) || macros.any(|(_, text)| text.contains("discard"))
}

#[salsa::tracked(returns(copy))]
fn mentions_discard(db: &dyn Db, file: File) -> bool {
    let lexed = file.lexed(db);
    lexed.text().contains("discard") && lexed.tokens().iter().any(|token| &lexed.text()[token.range] == "discard")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::expect_codes;
    use crate::fixture::Fixture;

    /// Each message for the first entry point, with the notes of its chain.
    fn check(source: &str, target: &str, profile: &str) -> Vec<String> {
        let (fixture, mut offered) = (Fixture::new(source), Profile::default());
        offered.set(profile);
        let entry = crate::layout::entry_points(&fixture.db, fixture.module())[0];
        let spell =
            |it: DefDiagnostic| it.related.into_iter().fold(it.message, |text, (_, note)| format!("{text}; {note}"));
        check_capabilities(&fixture.db, entry, target, &offered).into_iter().map(spell).collect()
    }

    #[test]
    fn the_profile_has_to_offer_what_is_used() {
        let source = r#"float total() { return WaveActiveSum(1.0); }
            [shader("compute")] [numthreads(1, 1, 1)] void main() { total(); }"#;
        let lacking = "`main` needs `sm_6_0`, which the profile lacks; through `total`; `WaveActiveSum` is used here";
        assert_eq!(check(source, "hlsl", "cs_5_0"), [lacking]);
        assert!(check(source, "hlsl", "cs_6_0").is_empty());
        assert!(check(source, "hlsl", "").is_empty());
        assert_eq!(check(source, "spirv", "spirv_1_3").len(), 1);
        assert!(check(source, "spirv", "spirv_1_3+spvGroupNonUniformArithmetic").is_empty());
    }

    #[test]
    fn a_switch_needs_what_its_compiled_case_does() {
        let source = |cases| format!(r#"[shader("compute")] void main() {{ __target_switch {{ {cases} }} }}"#);
        let with_default = source("case spvGroupNonUniformArithmetic: WaveActiveSum(1.0); default: return;");
        assert!(check(&with_default, "spirv", "spirv_1_3").is_empty());
        assert!(check(&with_default, "spirv", "spirv_1_3+spvGroupNonUniformArithmetic").is_empty());
        assert_eq!(check(&source("case spvShaderClockKHR: return;"), "spirv", "spirv_1_3").len(), 1);

        let costly_default = source("case spvShaderClockKHR: return; default: WaveActiveSum(1.0);");
        assert!(check(&costly_default, "spirv", "spirv_1_3")[0].contains("`WaveActiveSum` is used here"));
        assert!(check(&costly_default, "spirv", "spirv_1_3+spvShaderClockKHR").is_empty());
    }

    #[test]
    fn everything_unavailable_is_reported() {
        let source = r#"[require(hlsl)] void direct3d() {}
            [shader("vertex")] void main() { direct3d(); __target_switch { case spirv: IgnoreHit(); case hlsl: return; } }"#;
        assert_eq!(check(source, "spirv", "").len(), 2);
        assert!(check(source, "hlsl", "").is_empty());
    }

    #[test]
    fn a_capability_can_name_the_stage() {
        let source = r#"[shader("ser_motion_raygen")] void main() { DispatchRaysIndex(); }"#;
        expect_codes(source);
        assert!(check(source, "spirv", "").is_empty());
    }

    #[test]
    fn only_fragments_discard() {
        expect_codes(
            r#"void reject() { discard; }
            [shader("fragment")] void fragment() { reject(); }
            [shader("compute")] [numthreads(1, 1, 1)] void compute() { reject(); } // E36117"#,
        );
    }
}
