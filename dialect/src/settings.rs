//! Settings: the compiler flags that choose a variant of a dialect. A dialect that has no variants ignores them.

use crate::GlslSupport;

/// The year that `-HV` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Version {
    V2016,
    V2017,
    V2018,
    V2021,
    /// The draft after 2021.
    V202x,
}

impl Version {
    pub const ALL: [Self; 5] = [Self::V2016, Self::V2017, Self::V2018, Self::V2021, Self::V202x];

    pub fn name(self) -> &'static str {
        match self {
            Self::V2016 => "2016",
            Self::V2017 => "2017",
            Self::V2018 => "2018",
            Self::V2021 => "2021",
            Self::V202x => "202x",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Settings {
    /// `-HV`. Without it the dialect is lenient: it also accepts what other versions and compilers do.
    pub version: Option<Version>,
    /// `-enable-16bit-types`
    pub has_16_bit_types: bool,
    /// `-spirv`
    pub is_for_spirv: bool,
    /// No flag but the file's extension says this: see [`is_effect`](crate::is_effect).
    pub is_effect: bool,
    /// `-allow-glsl`, or what the file itself asks for.
    pub glsl_support: GlslSupport,
}

impl Settings {
    pub(crate) const NONE: Self = Self {
        version: None,
        has_16_bit_types: false,
        is_for_spirv: false,
        is_effect: false,
        glsl_support: GlslSupport::None,
    };

    /// How many different values there are for HLSL.
    pub(crate) const COUNT: usize = (Version::ALL.len() + 1) * 8;

    /// A number below [`Self::COUNT`] that no other value has.
    pub(crate) fn index(self) -> usize {
        let version = self.version.map_or(0, |version| version as usize + 1);
        let switches = [self.has_16_bit_types, self.is_for_spirv, self.is_effect];
        switches.into_iter().fold(version, |index, is_on| index * 2 + usize::from(is_on))
    }

    /// Whether `-HV` is given, so that only what that version allows is valid.
    pub(crate) fn is_strict(self) -> bool {
        self.version.is_some()
    }

    /// Takes `flag`, with its value from `rest`, if it is one of the settings.
    pub fn apply_flag(&mut self, flag: &str, rest: &mut dyn Iterator<Item = String>) -> Result<bool, String> {
        match flag {
            "-enable-16bit-types" => self.has_16_bit_types = true,
            "-allow-glsl" => self.glsl_support = GlslSupport::Declarations,
            "-spirv" => self.is_for_spirv = true,
            _ => {
                let year = match flag.strip_prefix("-HV") {
                    None => return Ok(false),
                    Some("") => rest.next().ok_or("'-HV' needs a value")?,
                    Some(attached) => attached.to_owned(),
                };
                let choices = Version::ALL.map(Version::name).join(", ");
                let version = Version::ALL.into_iter().find(|version| version.name() == year);
                self.version =
                    Some(version.ok_or(format!("unknown HLSL version '{year}'; the choices are: {choices}"))?);
            }
        }
        Ok(true)
    }
}
