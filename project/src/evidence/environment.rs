//! Folders outside the workspace in which shader libraries are installed: Python's packages, and SDKs.

use std::path::{Path, PathBuf};

use crate::files::VIRTUAL_ENVIRONMENT_MARK;
use crate::system::System;

const PYTHON_VARIABLES: [&str; 2] = ["VIRTUAL_ENV", "CONDA_PREFIX"];
const SDK_VARIABLES: [&str; 5] = ["SLANG_DIR", "SLANG_ROOT", "SLANG_SDK", "SLANG_PATH", "VULKAN_SDK"];

/// How far below `site-packages` or an SDK a search path can lie, as in `slangpy/slang` or `include/slang`.
const MAX_DEPTH: usize = 2;
const MAX_FOLDERS: usize = 10_000;

pub(crate) struct InstalledFolder {
    pub path: PathBuf,
    /// A phrase, such as "a package of the Python environment".
    pub origin: String,
}

/// The folders that could be search paths for a shader in `folder`.
pub(crate) fn installed_folders(system: &dyn System, folder: &Path, root: &Path) -> Vec<InstalledFolder> {
    let is_environment = |candidate: &PathBuf| system.metadata(&candidate.join(VIRTUAL_ENVIRONMENT_MARK)).is_ok();
    let above = folder.ancestors().take_while(|above| above.starts_with(root));
    let local = above.flat_map(|above| system.subfolders(above)).filter(is_environment);
    let active = PYTHON_VARIABLES.iter().filter_map(|name| folder_named_by(system, name));
    let packages = local.chain(active).flat_map(|environment| site_packages(system, &environment));
    let packages = packages.map(|packages| (packages, "a package of the Python environment".to_owned()));

    let sdks = SDK_VARIABLES.iter().filter_map(|name| {
        Some((folder_named_by(system, name)?, format!("the SDK that the environment variable {name} names")))
    });
    let folders = |(top, origin): (PathBuf, String)| {
        down_from(system, top).into_iter().map(move |path| InstalledFolder { path, origin: origin.clone() })
    };
    packages.chain(sdks).flat_map(folders).collect()
}

fn folder_named_by(system: &dyn System, variable: &str) -> Option<PathBuf> {
    let path = PathBuf::from(system.environment_variable(variable)?);
    path.is_absolute().then(|| hir::source::normalize(&path))
}

/// Windows has `Lib/site-packages`, and other systems `lib/python3.12/site-packages`.
fn site_packages(system: &dyn System, environment: &Path) -> Vec<PathBuf> {
    let parents = system.subfolders(&environment.join("lib")).into_iter().chain([environment.join("Lib")]);
    parents.map(|parent| parent.join("site-packages")).filter(|folder| system.is_folder(folder)).collect()
}

/// Breadth first.
fn down_from(system: &dyn System, top: PathBuf) -> Vec<PathBuf> {
    let (mut folders, mut level_start) = (vec![top], 0);
    for _ in 0..MAX_DEPTH {
        let level = folders[level_start..].iter().flat_map(|folder| system.subfolders(folder));
        let level: Vec<_> = level.take(MAX_FOLDERS).collect();
        level_start = folders.len();
        folders.extend(level);
    }
    folders
}
