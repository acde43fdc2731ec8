//! Unity projects: the macros and the include folders that Unity's own build gives every shader.

use std::path::{Path, PathBuf};

use super::Layer;
use crate::files;
use crate::system::System;

/// Those of a build for Direct3D 11, which has the most features. Unity's headers choose their code by them.
const MACROS: [&str; 4] = ["SHADER_API_D3D11=1", "SHADER_API_DESKTOP=1", "SHADER_TARGET=50", "UNITY_COMPILER_HLSL=1"];
/// For a project that does not state its version: 2022.3.
const DEFAULT_VERSION: &str = "202230";

/// The options for a shader in `folder`. They are empty outside a Unity project or package.
pub(crate) fn layer(system: &dyn System, folder: &Path) -> Layer {
    let mut layer = Layer::new(folder);
    let is_file = |path: PathBuf| system.metadata(&path).is_ok();
    let project = folder.ancestors().find(|it| is_file(it.join("Packages/manifest.json")));
    let package = folder.ancestors().find(|it| manifest(system, it).is_some_and(|json| json.get("unity").is_some()));
    if project.is_none() && package.is_none() {
        return layer;
    }

    let editor = project.and_then(|project| editor_version(system, project));
    let version = editor.as_deref().and_then(version_number).unwrap_or_else(|| DEFAULT_VERSION.to_owned());
    for definition in MACROS.map(str::to_owned).into_iter().chain([format!("UNITY_VERSION={version}")]) {
        layer.push("-D", definition);
    }
    let built_in = editor.and_then(|editor| built_in_headers(system, &editor));
    for path in project.into_iter().chain(built_in.as_deref()) {
        layer.push("-I", path.to_string_lossy());
    }

    // A later prefix wins, and a package in the project replaces the cached one.
    let holders = project.into_iter().flat_map(|it| [it.join("Library/PackageCache"), it.join("Packages")]);
    let siblings = package.filter(|_| project.is_none()).and_then(Path::parent).map(Path::to_owned);
    for package in holders.chain(siblings).flat_map(|holder| system.subfolders(&holder)) {
        if let Some(name) = package_name(system, &package) {
            layer.push("--include-prefix", format!("Packages/{name}={}", package.display()));
        }
    }
    layer
}

fn manifest(system: &dyn System, package: &Path) -> Option<serde_json::Value> {
    serde_json::from_str(&files::read(system, &package.join("package.json")).ok()?.text).ok()
}

/// A cached package's folder is `NAME@VERSION`. Any other can be called anything.
fn package_name(system: &dyn System, package: &Path) -> Option<String> {
    let name = match package.file_name()?.to_str()?.split_once('@') {
        Some((name, _)) => name.to_owned(),
        None => manifest(system, package)?.get("name")?.as_str()?.to_owned(),
    };
    (!name.contains('=')).then_some(name)
}

/// Such as `2022.3.10f1`.
fn editor_version(system: &dyn System, project: &Path) -> Option<String> {
    let text = files::read(system, &project.join("ProjectSettings/ProjectVersion.txt")).ok()?.text;
    let version = text.lines().find_map(|line| line.strip_prefix("m_EditorVersion:"))?.trim();
    version.chars().all(|it| it.is_ascii_alphanumeric() || it == '.').then(|| version.to_owned())
}

/// The value of `UNITY_VERSION`. From Unity 6 on, it has more digits for the minor version and the patch.
fn version_number(editor: &str) -> Option<String> {
    const UNITY_6: u32 = 6000;
    let mut numbers = editor.split(|it: char| !it.is_ascii_digit()).map(str::parse::<u32>);
    let (major, minor, patch) = (numbers.next()?.ok()?, numbers.next()?.ok()?, numbers.next()?.ok()?);
    Some(if major >= UNITY_6 { format!("6{minor:03}{patch:04}") } else { format!("{major}{minor}{}", patch.min(9)) })
}

/// The `CGIncludes` of that editor, where Unity Hub installs it by default.
fn built_in_headers(system: &dyn System, editor: &str) -> Option<PathBuf> {
    let under = |variable| Some(PathBuf::from(system.environment_variable(variable)?));
    let installs = [
        (under("ProgramFiles"), "Editor/Data"),
        (under("HOME"), "Editor/Data"),
        (Some("/Applications".into()), "Unity.app/Contents"),
    ];
    let folder = |(top, data): (Option<PathBuf>, &str)| {
        Some(top?.join("Unity/Hub/Editor").join(editor).join(data).join("CGIncludes"))
    };
    installs.into_iter().filter_map(folder).find(|folder| system.is_folder(folder))
}
