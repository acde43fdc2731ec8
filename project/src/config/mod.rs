//! Configuration, from editor settings, project files and the command line.
//!
//! Each of them is translated to a [`Layer`] of compiler flags, so an option has one meaning wherever it is given. A
//! [`BuildOptions`] is what remains when the layers are applied from the most general to the most specific.

mod build;
mod dxc;
mod edit;
mod foreign_flags;
mod format_style;
mod glslang;
mod init;
mod project;
mod project_file;
pub mod settings;
mod shader_tools;
pub mod slangc;
#[cfg(test)]
mod tests;
pub(crate) mod unity;

pub use build::{BuildOptions, Layer, define};
pub use edit::ProjectEdit;
pub use format_style::StyleRequest;
pub use init::init;
pub use project::{PROJECT_FILE, ProjectConfig, is_project_file, project_diagnostics};
pub use settings::{CommitCharacters, Settings};

/// Ends a message about a wrong name: the nearest of `choices` if one is near, else all of them.
pub fn suggest<'a>(wrong: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let choices: Vec<_> = choices.into_iter().collect();
    match nearest(wrong, &choices) {
        _ if choices.is_empty() => "there are none".to_owned(),
        Some(nearest) => format!("did you mean '{nearest}'? The choices are: {}", choices.join(", ")),
        None => format!("the choices are: {}", choices.join(", ")),
    }
}

/// The choice that `wrong` is likely to be a misspelling of.
fn nearest<'a>(wrong: &str, choices: &[&'a str]) -> Option<&'a str> {
    let (distance, nearest) = choices.iter().map(|&it| (strsim::damerau_levenshtein(wrong, it), it)).min()?;
    (distance <= wrong.len() / 3).then_some(nearest)
}
