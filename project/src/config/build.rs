//! Build options, and the parser for the compiler flags that set them. Flags are spelled as `slangc` or DXC does.

use std::mem;
use std::path::{Path, PathBuf};

use codegen::{Conformance, EntryRequest, Target};
use dialect::Dialect;
use hir::layout::{ImpliedFormats, Stage};
use hir::source::{LanguageVersion, normalize};

use super::{dxc, foreign_flags, glslang, nearest, slangc, suggest};

/// Flags from one place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layer {
    /// Where relative paths start.
    pub base: PathBuf,
    pub flags: Vec<String>,
}

impl Layer {
    pub fn new(base: &Path) -> Self {
        Self { base: base.to_owned(), flags: Vec::new() }
    }

    pub fn push(&mut self, flag: &str, value: impl Into<String>) {
        self.flags.extend([flag.to_owned(), value.into()]);
    }

    pub fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|word| word == flag)
    }

    /// Adds `flag`, and as many of `rest` as it takes, if they are valid.
    pub fn take(&mut self, flag: String, rest: &mut dyn Iterator<Item = String>) -> Result<(), String> {
        for translate in [dxc::translate, glslang::translate, slangc::translate] {
            let Some(translated) = translate(&flag, rest)? else { continue };
            let mut words = translated.into_iter();
            while let Some(flag) = words.next() {
                self.take(flag, &mut words)?;
            }
            return Ok(());
        }
        let mut values = Vec::new();
        BuildOptions::default().apply_flag(&flag, &mut rest.inspect(|value| values.push(value.clone())), &self.base)?;
        self.flags.push(flag);
        self.flags.append(&mut values);
        Ok(())
    }
}

/// Everything that decides how one file is analysed and compiled.
#[derive(Clone, Debug, Default)]
pub struct BuildOptions {
    pub source: hir::source::Options,
    pub codegen: codegen::Options,
    /// Of the file that is compiled, and not of its imports.
    pub language: Option<Dialect>,
    pub targets: Vec<Target>,
    pub entries: Vec<EntryRequest>,
    /// Whether options that are missing may be [assumed](crate::assume).
    pub assumes: bool,
    /// `-heterogeneous`: the C++ carries the code of the other target.
    pub heterogeneous: bool,
    /// `-line-directive-mode standard`
    pub line_directives: bool,
    /// The flags that `slangc` can be given as they are: all but paths, macros, targets, entry points and our own.
    pub slangc_flags: Vec<String>,
    /// From a `-stage` that precedes every `-entry`, or from `-profile`.
    stage: Option<Stage>,
    /// From `-fspv-target-env` or `--target-env`. It decides the version of SPIR-V, unless a `-profile` names one.
    environment: Option<&'static str>,
    /// Whether an `-O` flag is given.
    states_optimization: bool,
}

impl BuildOptions {
    /// Search paths of a later layer are tried first, and its targets and entry points replace those before it.
    pub fn apply(&mut self, layer: &Layer) {
        let mut earlier_paths = mem::take(&mut self.source.search_paths);
        let earlier_targets = mem::take(&mut self.targets);
        let earlier_entries = mem::take(&mut self.entries);
        let mut words = layer.flags.iter().cloned();
        while let Some(flag) = words.next() {
            let mut taken = vec![flag.clone()];
            let applied =
                self.apply_flag(&flag, &mut words.by_ref().inspect(|word| taken.push(word.clone())), &layer.base);
            if let Err(message) = applied {
                tracing::error!("a layer holds a flag that was never validated: {message}");
            }
            if !NOT_FOR_SLANGC.iter().any(|ours| flag.starts_with(ours)) {
                self.slangc_flags.append(&mut taken);
            }
        }
        let stage = self.stage.take().map(|stage| stage.name().to_owned());
        if self.entries.is_empty() && layer.has("-stage") {
            self.entries.push(EntryRequest { name: "main".to_owned(), stage: None });
        }
        for entry in self.entries.iter_mut().filter(|entry| entry.stage.is_none()) {
            entry.stage.clone_from(&stage);
        }
        self.source.search_paths.append(&mut earlier_paths);
        if self.targets.is_empty() {
            self.targets = if layer.has("-spirv") { vec![Target::Spirv] } else { earlier_targets };
        }
        if layer.flags.windows(2).any(|pair| pair[0] == "-profile" && pair[1].contains("spirv_")) {
            self.environment = None;
        }
        if self.source.dialect_settings.is_for_spirv {
            self.take_defaults_of_dxc();
        }
        if let Some(Err(message)) = self.environment.map(|profile| self.codegen.set_spirv_version(profile)) {
            tracing::error!("an environment has no valid profile: {message}");
        }
        if self.entries.is_empty() {
            self.entries = earlier_entries;
        }
    }

    /// With `-spirv` the output takes the place of DXC's, so it must ask no more of the host than that does.
    fn take_defaults_of_dxc(&mut self) {
        self.codegen.prefer_earliest_spirv();
        self.codegen.optimize |= !self.states_optimization;
        self.codegen.layout.image_formats.get_or_insert(ImpliedFormats::All);
    }

    fn apply_flag(
        &mut self,
        flag: &str,
        mut rest: &mut dyn Iterator<Item = String>,
        base: &Path,
    ) -> Result<(), String> {
        let mut value = || rest.next().ok_or_else(|| format!("'{flag}' needs a value"));
        let path = |text: &str| normalize(&base.join(text.replace('\\', "/")));
        let (source, codegen) = (&mut self.source, &mut self.codegen);
        match flag {
            "-I" => source.search_paths.push(path(&value()?)),
            "-D" => define(&mut source.macros, &value()?)?,
            "-std" => source.language_version = parse_language_version(&value()?)?,
            "-lang" => self.language = Some(parse_language(&value()?)?),
            "-unscoped-enum" => source.unscoped_enums = true,
            "-enable-experimental-dynamic-dispatch" => source.unrestricted_dyn = true,
            "-zero-initialize" => source.zero_initialize = true,
            "-disable-short-circuit" => source.disable_short_circuit = true,
            "-experimental-feature" => source.experimental_features = true,
            "-warnings-disable" => source.warnings.disabled.extend(parse_codes(&value()?)?),
            "-warnings-as-errors" => match value()?.as_str() {
                "all" => source.warnings.all_as_errors = true,
                codes => source.warnings.as_errors.extend(parse_codes(codes)?),
            },
            "-no-warnings" => source.warnings.all_disabled = true,
            _ if let Some(name) = flag.strip_prefix("-fspv-target-env=") => {
                self.environment = Some(dxc::environment_profile(name)?)
            }
            "--search-workspace" => source.search_workspace = true,
            "--no-search-workspace" => source.search_workspace = false,
            "--assume" | "--no-assume" => self.assumes = flag == "--assume",
            "--include-prefix" => {
                let mapping = value()?;
                let (prefix, folder) = mapping.split_once('=').ok_or("'--include-prefix' takes PREFIX=FOLDER")?;
                source.include_prefixes.insert(0, (prefix.replace('\\', "/"), path(folder)));
            }
            "-target" => self.targets.push(parse_target(&value()?)?),
            "--layout-of" => codegen.layout_of = Some(parse_target(&value()?)?),
            "-entry" => self.entries.push(EntryRequest { name: value()?, stage: None }),
            "-specialize" => {
                let argument = value()?;
                if let Some(EntryRequest { name, .. }) = self.entries.last_mut() {
                    let start = name.strip_suffix('>').map_or_else(|| format!("{name}<"), |open| format!("{open}, "));
                    *name = format!("{start}{argument}>");
                }
            }
            "-stage" => {
                let stage = parse_stage(&value()?)?;
                source.stage = Some(stage);
                match self.entries.last_mut() {
                    Some(entry) => entry.stage = Some(stage.name().to_owned()),
                    None => self.stage = Some(stage),
                }
            }
            _ if let Some(name) = glslang::environment_name(flag) => {
                let (api, profile) = glslang::environment(name)?;
                (source.client_api, self.environment) = (Some(api), Some(profile));
            }
            "-profile" => {
                let profile = value()?;
                validate_profile(&profile)?;
                codegen.set_profile(&profile)?;
                self.stage = self.stage.or(Stage::from_profile(&profile));
            }
            "-capability" => codegen.add_capabilities(&value()?)?,
            "-restrictive-capability-check" => codegen.profile.is_restrictive = true,
            "-ignore-capabilities" => source.ignores_capabilities = true,
            "-conformance" => {
                let text = value()?;
                let wrong = || format!("'-conformance' takes TYPE:INTERFACE or TYPE:INTERFACE=ID, not '{text}'");
                codegen.conformances.push(Conformance::parse(&text).ok_or_else(wrong)?);
            }
            "-dump-ir-after" => codegen.after_pass = Some(value()?),
            "-O" | "-O0" | "-O1" | "-O2" | "-O3" => {
                (codegen.optimize, self.states_optimization) = (flag != "-O0", true)
            }
            "-fvk-use-gl-layout" => codegen.std430_byte_buffers = true,
            "-fvk-invert-y" => codegen.invert_y = true,
            "-fvk-use-dx-position-w" => codegen.dx_position_w = true,
            "-fvk-support-nonzero-base-vertex" => codegen.subtracts_base_vertex = true,
            "-fvk-support-nonzero-base-instance" => codegen.subtracts_base_instance = true,
            "-heterogeneous" => self.heterogeneous = true,
            "-line-directive-mode" => {
                self.line_directives = match value()?.as_str() {
                    "standard" => true,
                    "none" | "default" => false,
                    other => {
                        return Err(format!(
                            "unknown line directive mode '{other}'; the choices are: none, default, standard"
                        ));
                    }
                }
            }
            "-embed-downstream-ir" => codegen.embed_downstream_ir = true,
            "-incomplete-library" => codegen.incomplete_library = true,
            _ => {
                if codegen.layout.apply_flag(flag, &mut rest)?
                    || codegen.spirv.apply_flag(flag, &mut rest)?
                    || source.dialect_settings.apply_flag(flag, rest)?
                {
                    return Ok(());
                } else if let Some(folder) = flag.strip_prefix("-I") {
                    source.search_paths.push(path(folder));
                } else if let Some(definition) = flag.strip_prefix("-D") {
                    define(&mut source.macros, definition)?;
                } else if let Some(code) = flag.strip_prefix("-Wno-") {
                    source.warnings.disabled.extend(parse_codes(code)?);
                } else if let Some(Ok(codes)) = flag.strip_prefix("-W").map(parse_codes) {
                    source.warnings.disabled.retain(|code| !codes.contains(code));
                } else if slangc::refused_flag(flag).is_some() {
                    return Err(slangc::refusal(&[flag.to_owned()]));
                } else {
                    return Err(foreign_flags::refusal(flag).unwrap_or_else(|| unknown_flag(flag)));
                }
            }
        }
        Ok(())
    }
}

fn unknown_flag(flag: &str) -> String {
    let guess = nearest(flag, FLAGS).map(|known| format!("did you mean '{known}'? ")).unwrap_or_default();
    format!("the flag '{flag}' is not supported; {guess}`slang-analyzer --help` lists the flags")
}

/// How the flags start that are left out of [`BuildOptions::slangc_flags`].
#[rustfmt::skip]
const NOT_FOR_SLANGC: &[&str] = &[
    "-I", "-D", "--", "-target", "-entry", "-stage", "-lang", "-dump-ir-after", "-HV", "-spirv", "-enable-16bit-types",
    "-no-warnings", "-specialize", "-fspv-target-env", "-fvk-auto-shift-bindings", "-fvk-bind-register",
    "-fvk-support-nonzero-base", "-fspv-use-unknown-image-format",
];

/// For messages. `slang-analyzer --help` describes them.
#[rustfmt::skip]
const FLAGS: &[&str] = &[
    "-I", "-D", "-std", "-lang", "-target", "-entry", "-stage", "-profile", "-o", "-O0", "-E", "-no-codegen",
    "-capability", "-restrictive-capability-check", "-ignore-capabilities",
    "-reflection-json", "-conformance", "-allow-glsl", "-unscoped-enum", "-zero-initialize", "-disable-short-circuit",
    "-experimental-feature", "-warnings-disable", "-warnings-as-errors", "-matrix-layout-row-major",
    "-matrix-layout-column-major", "-force-glsl-scalar-layout", "-fvk-use-scalar-layout", "-fvk-use-dx-layout",
    "-fvk-use-gl-layout", "-fvk-use-c-layout", "-fvk-b-shift", "-fvk-t-shift", "-fvk-u-shift", "-fvk-s-shift",
    "-fvk-invert-y", "-fvk-use-dx-position-w", "-fvk-use-entrypoint-name",
    "-fvk-bind-globals", "-bindless-space-index", "-dump-ir-after", "--include-prefix", "--no-search-workspace",
    "-embed-downstream-ir", "-incomplete-library", "-heterogeneous", "-line-directive-mode", "--variant", "--format",
    "--search-workspace", "--assume", "--no-assume", "-HV", "-enable-16bit-types", "-spirv", "-T", "-Zpr", "-Zpc", "-Od",
    "-WX", "-no-warnings", "-fvk-auto-shift-bindings", "-fvk-bind-register", "-specialize", "-g0", "-g1", "-g2", "-g3",
    "-debug-info-include-source", "-fp-mode", "-denorm-mode-fp32", "-spirv-resource-heap-stride",
    "-spirv-sampler-heap-stride", "-spirv-unified-descriptor-heap-stride", "-depfile", "-source-embed-style",
    "-source-embed-name", "--layout-of", "-fvk-support-nonzero-base-vertex", "-fvk-support-nonzero-base-instance",
    "-fspv-use-unknown-image-format", "--target-env",
];

/// Adds or replaces a macro, which is given as `NAME` or `NAME=VALUE`.
pub fn define(macros: &mut Vec<(String, String)>, definition: &str) -> Result<(), String> {
    let (name, replacement) = definition.split_once('=').unwrap_or((definition, ""));
    let name = name.trim();
    let identifier = name.split('(').next().unwrap_or_default();
    let is_identifier = identifier.starts_with(|first: char| !first.is_ascii_digit())
        && identifier.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    if !is_identifier {
        return Err(format!("'{definition}' is not a macro definition, which is NAME or NAME=VALUE"));
    }
    macros.retain(|(earlier, _)| earlier != name);
    let stated = definition.contains('=').then(|| hir::source::Options::replacement(replacement.trim()));
    macros.push((name.to_owned(), stated.unwrap_or_default()));
    Ok(())
}

fn parse_target(name: &str) -> Result<Target, String> {
    slangc::target_named(name).ok_or_else(|| {
        let choices = suggest(name, Target::ALL.map(Target::name));
        match name.starts_with("dxil") || name.starts_with("dxbc") {
            true => {
                format!("unknown target '{name}': DXIL and DXBC are not generated, but 'hlsl' is for DXC; {choices}")
            }
            false => format!("unknown target '{name}'; {choices}"),
        }
    })
}

fn parse_stage(name: &str) -> Result<Stage, String> {
    Stage::from_name(name)
        .ok_or_else(|| format!("unknown stage '{name}'; {}", suggest(name, Stage::ALL.map(Stage::name))))
}

fn parse_language(name: &str) -> Result<Dialect, String> {
    Dialect::from_name(name).ok_or_else(|| {
        format!("the language '{name}' is not supported; {}", suggest(name, Dialect::ALL.map(Dialect::name)))
    })
}

fn parse_language_version(name: &str) -> Result<LanguageVersion, String> {
    match name {
        "legacy" | "default" | "2018" => Ok(LanguageVersion::Legacy),
        "2025" => Ok(LanguageVersion::V2025),
        "2026" | "latest" => Ok(LanguageVersion::V2026),
        _ => Err(format!("unknown language version '{name}'; the choices are: legacy, 2025, 2026, latest")),
    }
}

fn validate_profile(profile: &str) -> Result<(), String> {
    let is_version = |text: &str| text.split('_').all(|part| part.parse::<u16>().is_ok());
    let known = match profile.split('+').next().and_then(|name| name.split_once('_')) {
        Some(("sm" | "lib" | "spirv" | "vs" | "hs" | "ds" | "gs" | "ps" | "cs" | "ms" | "as", version)) => {
            is_version(version)
        }
        Some(("glsl", version)) => is_version(version) || Stage::from_profile(profile).is_some(),
        _ => false,
    };
    known.then_some(()).ok_or_else(|| {
        format!("unknown profile '{profile}'; profiles look like sm_6_5, ps_5_0, lib_6_3, glsl_450 or spirv_1_5")
    })
}

fn parse_codes(list: &str) -> Result<Vec<u32>, String> {
    let parse = |code: &str| {
        let digits = code.trim().trim_start_matches(['E', 'W']);
        let number = digits.parse().ok().or_else(|| diagnostics::number_of_warning(code.trim()));
        number.ok_or_else(|| format!("'{code}' is not the number or the name of a warning; `explain` lists them"))
    };
    list.split(',').map(parse).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build(layers: &[&str]) -> Result<BuildOptions, String> {
        let mut build = BuildOptions::default();
        for flags in layers {
            let mut layer = Layer::new(Path::new("/base"));
            let mut words = flags.split(' ').map(str::to_owned);
            while let Some(flag) = words.next() {
                layer.take(flag, &mut words)?;
            }
            build.apply(&layer);
        }
        Ok(build)
    }

    #[test]
    fn a_later_layer_takes_precedence() {
        let build = build(&["-Ia -DX=1 -DY -target hlsl", "-I b -I../c -D X=2 -target glsl"]).unwrap();
        assert_eq!(build.source.search_paths, ["/base/b", "/c", "/base/a"].map(PathBuf::from));
        assert_eq!(build.source.macros, [("Y".into(), String::new()), ("X".into(), "2".into())]);
        assert_eq!(build.targets, [Target::Glsl]);
    }

    #[test]
    fn a_stage_belongs_to_the_entry_point_beside_it() {
        let entries = |flags| {
            let entries = build(&[flags]).unwrap().entries;
            entries.iter().map(|it| format!("{}:{}", it.name, it.stage.as_deref().unwrap_or("?"))).collect::<Vec<_>>()
        };
        assert_eq!(entries("-entry a -stage vertex -entry b"), ["a:vertex", "b:?"]);
        assert_eq!(entries("-stage pixel -entry a"), ["a:fragment"]);
        assert_eq!(entries("-profile cs_6_0 -entry a"), ["a:compute"]);
        assert_eq!(entries("-stage compute"), ["main:compute"]);
    }

    #[test]
    fn dxc_spells_the_same_options() {
        let build = build(&["-E shade -T ps_6_2 -spirv -Zpr -WX -nologo"]).unwrap();
        assert_eq!(build.entries, [EntryRequest { name: "shade".into(), stage: Some("fragment".into()) }]);
        assert_eq!(build.targets, [Target::Spirv]);
        assert!(build.codegen.layout.row_major && build.source.warnings.all_as_errors);
        assert!(build.source.macros.contains(&("__SHADER_TARGET_MINOR".into(), "2".into())));
    }

    #[test]
    fn warnings_can_be_named_as_in_dxc() {
        let disabled = |flags| Vec::from_iter(build(&[flags]).unwrap().source.warnings.disabled);
        assert_eq!(disabled("-Wno-unused-variable -Wno-for-redefinition -Wshadow"), [0; 0]);
        assert_eq!(disabled("-Wno-ignored-attributes"), [31002]);
        assert_eq!(disabled("-Wno-unknown-attributes -Wunknown-attributes"), [0; 0]);
    }

    #[test]
    fn every_flag_that_is_offered_is_supported_and_documented() {
        const COMMAND_LINE_ONLY: [&str; 8] = [
            "-depfile",
            "-source-embed-style",
            "-source-embed-name",
            "-o",
            "-no-codegen",
            "-reflection-json",
            "--variant",
            "--format",
        ];
        for flag in FLAGS {
            let is_refused = build(&[flag]).is_err_and(|message| message.contains("not supported"));
            assert_eq!(is_refused, COMMAND_LINE_ONLY.contains(flag), "{flag}");
            assert!(include_str!("../../../server/src/cli/help.txt").contains(flag), "{flag}");
        }
    }

    #[test]
    fn mistakes_are_named() {
        for (flags, part) in [
            ("-targte spirv", "did you mean '-target'"),
            ("-target dxil", "spirv-asm"),
            ("-entry", "'-entry' needs a value"),
            ("-D=1", "not a macro definition"),
            ("-profile fast", "unknown profile 'fast'"),
            ("-warnings-disable 1,x", "'x'"),
            ("-Wno-unused-valeu", "'unused-valeu'"),
            ("--target-env vulkanX", "not 'vulkanX'"),
            ("-fspv-target-env=vulkan2", "unknown environment 'vulkan2'"),
            ("-S frag", "glslang's '-S' is not supported; use '-stage'"),
            ("-Fhout.h", "DXC's '-Fh' is not supported; for a C array"),
        ] {
            let message = build(&[flags]).unwrap_err();
            assert!(message.contains(part), "{flags}: {message}");
        }
    }
}
