//! The compilers to compare with: which files each takes, how it is called, and how its errors are read.

use std::path::Path;

pub struct Judge {
    pub name: &'static str,
    pub program: &'static str,
    extensions: &'static [&'static str],
    /// What makes it check a file, and what gives slang-analyzer the same meaning.
    flags: &'static [&'static str],
    own_flags: &'static [&'static str],
    /// For both, each with its value, unless the user gives that flag.
    defaults: &'static [[&'static str; 2]],
}

/// An error, with the file and the line if it names them.
#[derive(Debug, PartialEq)]
pub struct Error {
    pub place: Option<(String, u32)>,
    pub message: String,
}

const GLSL_STAGES: &[&str] = &[
    "vert", "frag", "comp", "geom", "tesc", "tese", "mesh", "task", "rgen", "rint", "rahit", "rchit", "rmiss", "rcall",
];
const NOWHERE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

pub const JUDGES: [Judge; 4] = [
    Judge {
        name: "slangc",
        program: "slangc",
        extensions: &["slang"],
        flags: &["-no-codegen"],
        own_flags: &[],
        defaults: &[],
    },
    Judge {
        name: "dxc",
        program: "dxc",
        extensions: &["hlsl"],
        flags: &[],
        own_flags: &[],
        defaults: &[["-T", "lib_6_6"], ["-HV", "2021"]],
    },
    Judge {
        name: "glslang",
        program: "glslang",
        extensions: GLSL_STAGES,
        flags: &["-V", "-o", NOWHERE],
        own_flags: &[],
        defaults: &[["--target-env", "vulkan1.3"]],
    },
    Judge {
        name: "glslang-opengl",
        program: "glslang",
        extensions: GLSL_STAGES,
        flags: &[],
        own_flags: &["--target-env", "opengl"],
        defaults: &[],
    },
];

impl Judge {
    /// glslang also takes `a.frag.glsl`.
    pub fn takes(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let extension = name.strip_suffix(".glsl").unwrap_or(&name).rsplit_once('.').map(|(_, extension)| extension);
        extension.is_some_and(|extension| self.extensions.contains(&extension))
    }

    /// Its flags and ours.
    pub fn flags(&self, given: &[String]) -> [Vec<String>; 2] {
        let is_given = |flag: &str| given.iter().any(|word| word.starts_with(flag));
        let shared = self.defaults.iter().filter(|[flag, _]| !is_given(flag)).flatten();
        let with = |own: &'static [&'static str]| {
            own.iter().chain(shared.clone()).map(|&it| it.to_owned()).chain(given.to_vec()).collect()
        };
        [with(self.flags), with(self.own_flags)]
    }
}

/// The first error in what any of the judges prints.
pub fn first_error(output: &str) -> Option<Error> {
    let lines: Vec<_> = output.lines().collect();
    let error = |(index, line): (usize, &&str)| {
        let (place, message) = if let Some(rest) = line.strip_prefix("ERROR: ") {
            rest.split_once(": ").filter(|(place, _)| parse_place(place).is_some()).unwrap_or(("", rest))
        } else if let Some(found) = [": error", ": fatal error"].iter().find_map(|mark| line.split_once(mark)) {
            found
        } else {
            let message = ["error", "fatal error"].iter().find_map(|mark| line.strip_prefix(mark))?;
            (lines.get(index + 1).and_then(|next| next.trim().strip_prefix("--> ")).unwrap_or_default(), message)
        };
        Some(Error { place: parse_place(place), message: message.trim_start_matches(':').trim().to_owned() })
    };
    lines.iter().enumerate().find_map(error)
}

/// `FILE:LINE`, `FILE:LINE:COLUMN` or `FILE(LINE)`.
fn parse_place(text: &str) -> Option<(String, u32)> {
    let split = |text: &'_ str| {
        let (file, number) = text.trim_end_matches(')').rsplit_once([':', '('])?;
        Some((file.to_owned(), number.parse().ok()?))
    };
    let (file, last) = split(text)?;
    split(&file).or(Some((file, last)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_judges_errors_are_read() {
        for output in [
            "warning[E1]: w\n --> x.slang:1:1\nerror[E2]: bad\n --> C:/a b.h:7:20\n",
            "C:/a b.h(7): error 2: bad\n",
            "In file included from x.hlsl:1:\nC:/a b.h:7:20: fatal error: bad\n",
            "x.frag\nERROR: C:/a b.h:7: 'x' : bad\nERROR: 1 compilation errors.\n",
        ] {
            let error = first_error(output).unwrap();
            assert!(error.place == Some(("C:/a b.h".to_owned(), 7)) && error.message.ends_with("bad"), "{error:?}");
        }
        assert_eq!(first_error("ERROR: Linking fragment stage: no main").unwrap().place, None);
        assert_eq!(first_error("a.hlsl:1:1: warning: unused"), None);
    }
}
