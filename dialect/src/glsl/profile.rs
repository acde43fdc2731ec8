//! Profiles: the version, extensions, stage and API of a unit, which decide how much of the language it has.
//!
//! A *requirement* is a list of alternatives with spaces between them, of which one has to hold. An empty list holds.
//!
//! | Alternative | Holds |
//! |---|---|
//! | `130`, `es300` | in that version of desktop GLSL or of GLSL ES, and in later ones |
//! | `110-130`, `es100-100` | in that range of versions |
//! | `compatibility` | on the desktop up to 1.40, and in the compatibility profile |
//! | `GL_EXT_name` | if that extension is enabled; a final `*` stands for any ending |
//! | `vulkan`, `opengl` | unless the other API is chosen |
//! | `a+b` | if both do |
//!
//! Without a `#version` line the host supplies one, so every requirement holds.

use std::fmt;

use crate::Stage;

/// Each line is an extension, followed by those that it enables too.
const EXTENSIONS: &str = include_str!("extensions.txt");

const DESKTOP_VERSIONS: [u16; 13] = [110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460];
const ES_VERSIONS: [u16; 4] = [100, 300, 310, 320];
/// From this desktop version on there are profiles, and the default is the core one.
const FIRST_WITH_PROFILES: u16 = 150;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Profile {
    pub edition: Option<Edition>,
    pub stage: Option<Stage>,
    pub api: Option<ClientApi>,
    /// `#pragma STDGL invariant(all)`
    pub has_invariant_outputs: bool,
    /// `#pragma use_vulkan_memory_model`
    pub has_vulkan_memory_model: bool,
    /// Those that are enabled anywhere in the unit.
    extensions: Vec<&'static str>,
}

/// What `#version` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edition {
    pub version: u16,
    pub kind: ProfileKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ProfileKind {
    Core,
    Compatibility,
    Es,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClientApi {
    Vulkan,
    OpenGl,
}

/// Why a requirement does not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lack {
    /// The rest of a sentence, such as "needs GLSL 4.20 or `GL_ARB_x`".
    pub message: String,
    /// One that would meet the requirement.
    pub extension: Option<&'static str>,
}

pub fn known_extensions() -> impl Iterator<Item = &'static str> {
    EXTENSIONS.lines().filter_map(|line| line.split(' ').next())
}

impl Edition {
    /// From the operands of `#version`. An error says what is wrong with them.
    pub fn parse(version: u64, profile: Option<&str>) -> Result<Self, String> {
        let mut known = DESKTOP_VERSIONS.into_iter().chain(ES_VERSIONS);
        let version =
            known.find(|&known| u64::from(known) == version).ok_or(format!("there is no GLSL version {version}"))?;
        let is_es = ES_VERSIONS.contains(&version);
        let kind = match profile {
            None if version == ES_VERSIONS[0] => ProfileKind::Es,
            None if is_es => return Err(format!("version {version} needs `es` after it")),
            None if version < FIRST_WITH_PROFILES => ProfileKind::Compatibility,
            None => ProfileKind::Core,
            Some(_) if version < FIRST_WITH_PROFILES => return Err(format!("version {version} has no profiles")),
            Some("es") if is_es => ProfileKind::Es,
            Some("core") if !is_es => ProfileKind::Core,
            Some("compatibility") if !is_es => ProfileKind::Compatibility,
            Some(other) => return Err(format!("version {version} has no profile `{other}`")),
        };
        Ok(Self { version, kind })
    }

    /// What can follow `#version`, the latest first.
    pub fn all_spellings() -> Vec<String> {
        let es = ES_VERSIONS[1..].iter().rev().map(|version| format!("{version} es"));
        DESKTOP_VERSIONS.iter().rev().map(u16::to_string).chain(es).chain([ES_VERSIONS[0].to_string()]).collect()
    }

    pub fn is_es(self) -> bool {
        self.kind == ProfileKind::Es
    }

    /// The first and last version of an alternative that is about this edition's line, desktop or ES.
    fn range(self, alternative: &str) -> Option<(u16, u16)> {
        let range = if self.is_es() { alternative.strip_prefix("es")? } else { alternative };
        match range.split_once('-') {
            Some((first, last)) => first.parse().ok().zip(last.parse().ok()),
            None => Some((range.parse().ok()?, u16::MAX)),
        }
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = if self.is_es() { "GLSL ES" } else { "GLSL" };
        write!(f, "{line} {}.{:02}", self.version / 100, self.version % 100)
    }
}

impl Profile {
    /// Before any directive.
    pub fn new(stage: Option<Stage>, api: Option<ClientApi>) -> Self {
        Self { stage, api, ..Self::default() }
    }

    /// Enables an extension, or with `all` every one. Returns whether it is known.
    pub fn enable(&mut self, name: &str) -> bool {
        let mut lines =
            EXTENSIONS.lines().filter(|line| name == "all" || line.split(' ').next() == Some(name)).peekable();
        let is_known = lines.peek().is_some();
        for extension in lines.flat_map(|line| line.split(' ')) {
            if let Err(position) = self.extensions.binary_search(&extension) {
                self.extensions.insert(position, extension);
            }
        }
        is_known
    }

    /// Disables an extension, or with `all` every one. Those that it enabled stay.
    pub fn disable(&mut self, name: &str) {
        self.extensions.retain(|&extension| name != "all" && extension != name);
    }

    pub fn with_api(&self, api: ClientApi) -> Self {
        Self { api: Some(api), ..self.clone() }
    }

    pub fn is_es(&self) -> bool {
        self.edition.is_some_and(Edition::is_es)
    }

    pub fn has(&self, requirement: &str) -> bool {
        let holds = |alternative: &str| alternative.split('+').all(|term| self.holds(term));
        requirement.is_empty() || requirement.split_whitespace().any(holds)
    }

    fn holds(&self, term: &str) -> bool {
        let Some(edition) = self.edition else { return true };
        match term {
            "vulkan" => self.api != Some(ClientApi::OpenGl),
            "opengl" => self.api != Some(ClientApi::Vulkan),
            "compatibility" => edition.kind == ProfileKind::Compatibility,
            _ if let Some(prefix) = term.strip_suffix('*') => self.extensions.iter().any(|it| it.starts_with(prefix)),
            _ if term.starts_with("GL_") => self.extensions.binary_search(&term).is_ok(),
            _ => edition.range(term).is_some_and(|(first, last)| (first..=last).contains(&edition.version)),
        }
    }

    /// `None` if the requirement holds.
    pub fn lacks(&self, requirement: &str) -> Option<Lack> {
        /// More alternatives than this would only make a message harder to read.
        const MAX_CHOICES: usize = 2;
        let edition = self.edition.filter(|_| !self.has(requirement))?;
        let unmet = |alternative| Vec::from_iter(str::split(alternative, '+').filter(|term| !self.holds(term)));
        let describe = |terms: &Vec<&str>| {
            let parts: Option<Vec<_>> = terms.iter().map(|term| remedy(edition, term)).collect();
            Some(parts?.join(" with "))
        };
        let alternatives: Vec<_> = requirement.split_whitespace().map(unmet).collect();
        let choices: Vec<_> = alternatives.iter().filter_map(describe).take(MAX_CHOICES).collect();

        let mut single = alternatives.iter().filter(|terms| terms.len() == 1 && describe(terms).is_some());
        let extension = single.find_map(|terms| known_extensions().find(|&known| known == terms[0]));
        let message = match choices.is_empty() {
            true => format!("is not in {edition}"),
            false => format!("needs {}", choices.join(" or ")),
        };
        Some(Lack { message, extension })
    }

    /// The macros that are defined from the `#version` line on.
    pub fn macros(&self) -> Vec<(&'static str, u16)> {
        let Edition { version, kind } = self.edition.unwrap_or(Edition { version: 460, kind: ProfileKind::Core });
        let is_es = kind == ProfileKind::Es;
        let has_profiles = !is_es && version >= FIRST_WITH_PROFILES;
        let flags = [
            ("GL_ES", is_es),
            ("GL_FRAGMENT_PRECISION_HIGH", is_es || version >= 130),
            ("GL_core_profile", has_profiles),
            ("GL_compatibility_profile", has_profiles && kind == ProfileKind::Compatibility),
        ];
        let flags = flags.into_iter().filter_map(|(name, is_set)| is_set.then_some(name));
        let stage = self.stage.filter(|_| !is_es).map(stage_macro);
        let extensions = known_extensions().filter(|name| suits(name, is_es));

        let mut macros: Vec<_> = flags.chain(stage).chain(extensions).map(|name| (name, 1)).collect();
        macros.push(("__VERSION__", version));
        // Where the API is open, a version that is new enough is most often written for Vulkan.
        let is_likely_vulkan = self.edition.is_some() && self.has("450 es310");
        if self.api.map_or(is_likely_vulkan, |api| api == ClientApi::Vulkan) {
            macros.push(("VULKAN", 100));
        }
        macros
    }
}

/// A requirement in words, such as "GLSL 1.30 or GLSL ES 3.00".
pub fn describe_requirement(requirement: &str) -> String {
    let number = |digits: &str| digits.split_at_checked(1).map(|(major, minor)| format!("{major}.{minor}"));
    let term = |term: &str| match term {
        "vulkan" => "Vulkan".to_owned(),
        "opengl" => "OpenGL".to_owned(),
        "compatibility" => "the compatibility profile".to_owned(),
        _ if term.starts_with("GL_") => format!("`{term}`"),
        _ => {
            let (line, range) = term.strip_prefix("es").map_or(("GLSL", term), |range| ("GLSL ES", range));
            let mut ends = Vec::from_iter(range.split('-').filter_map(number));
            ends.dedup();
            format!("{line} {}", ends.join(" to "))
        }
    };
    let alternative = |alternative: &str| Vec::from_iter(alternative.split('+').map(term)).join(" with ");
    Vec::from_iter(requirement.split_whitespace().map(alternative)).join(" or ")
}

/// What to do about a term that does not hold, if anything can be done in this edition.
fn remedy(edition: Edition, term: &str) -> Option<String> {
    match term {
        "vulkan" => Some("Vulkan".to_owned()),
        "opengl" => Some("OpenGL".to_owned()),
        "compatibility" => (!edition.is_es()).then(|| "the compatibility profile".to_owned()),
        _ if term.starts_with("GL_") => suits(term, edition.is_es()).then(|| format!("`{term}`")),
        _ => {
            let (version, _) = edition.range(term).filter(|&(first, _)| first > edition.version)?;
            Some(Edition { version, ..edition }.to_string())
        }
    }
}

/// Whether an extension's vendor publishes for that line of versions.
fn suits(extension: &str, is_es: bool) -> bool {
    let others: &[&str] = if is_es { &["GL_ARB_", "GL_AMD_", "GL_3DL_"] } else { &["GL_OES_", "GL_ANDROID_"] };
    !others.iter().any(|prefix| extension.starts_with(prefix))
}

fn stage_macro(stage: Stage) -> &'static str {
    match stage {
        Stage::Vertex => "GL_VERTEX_SHADER",
        Stage::Hull => "GL_TESSELLATION_CONTROL_SHADER",
        Stage::Domain => "GL_TESSELLATION_EVALUATION_SHADER",
        Stage::Geometry => "GL_GEOMETRY_SHADER",
        Stage::Fragment => "GL_FRAGMENT_SHADER",
        Stage::Compute => "GL_COMPUTE_SHADER",
        Stage::RayGeneration => "GL_RAY_GENERATION_SHADER_EXT",
        Stage::Intersection => "GL_INTERSECTION_SHADER_EXT",
        Stage::AnyHit => "GL_ANY_HIT_SHADER_EXT",
        Stage::ClosestHit => "GL_CLOSEST_HIT_SHADER_EXT",
        Stage::Miss => "GL_MISS_SHADER_EXT",
        Stage::Callable => "GL_CALLABLE_SHADER_EXT",
        Stage::Mesh => "GL_MESH_SHADER_NV",
        Stage::Amplification => "GL_TASK_SHADER_NV",
    }
}

#[cfg(test)]
mod tests {
    use super::{Edition, Profile};

    fn profile(version: u64, kind: Option<&str>) -> Profile {
        Profile { edition: Some(Edition::parse(version, kind).unwrap()), ..Profile::default() }
    }

    #[test]
    fn a_lack_names_what_this_line_of_versions_can_do() {
        let requirement = "430 es310 GL_ARB_compute_shader";
        let desktop = profile(330, None).lacks(requirement).unwrap();
        assert_eq!(desktop.message, "needs GLSL 4.30 or `GL_ARB_compute_shader`");
        assert_eq!(desktop.extension, Some("GL_ARB_compute_shader"));
        assert_eq!(profile(300, Some("es")).lacks(requirement).unwrap().message, "needs GLSL ES 3.10");
        assert_eq!(profile(450, None).lacks("110-130").unwrap().message, "is not in GLSL 4.50");
        assert_eq!(Profile::default().lacks(requirement), None);
    }

    #[test]
    fn an_extension_enables_those_that_it_builds_on() {
        let mut profile = profile(450, None);
        assert!(profile.enable("GL_KHR_shader_subgroup_vote"));
        assert!(profile.has("450+GL_KHR_shader_subgroup_basic"));
        assert!(!profile.has("460+GL_KHR_shader_subgroup_basic GL_KHR_shader_subgroup_quad"));
    }
}
