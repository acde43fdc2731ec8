//! A temporary workspace, and the binary run in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::{Client, Options};

pub struct Sandbox {
    binary: PathBuf,
    root: PathBuf,
    /// Holds the workspace and, beside it, the server's cache.
    folder: TempDir,
}

/// A finished command.
#[derive(Debug)]
pub struct Run {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

impl Run {
    /// Asserts the exit status, and that each of `parts` was printed.
    #[track_caller]
    pub fn expect(self, status: i32, parts: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        for part in parts {
            assert!(
                self.stdout.contains(part) || self.stderr.contains(part),
                "no `{part}` in:\n{}{}",
                self.stdout,
                self.stderr
            );
        }
        self
    }
}

impl Sandbox {
    /// `files` is the text of several files, each after a line `//- NAME`. The indentation of those lines is removed.
    pub fn new(binary: impl Into<PathBuf>, files: &str) -> Self {
        let folder = tempfile::Builder::new().prefix("slang-analyzer-").tempdir().unwrap();
        // Every test thereby covers a path that needs escaping.
        let root = folder.path().canonicalize().unwrap().join("my shäders");
        fs::create_dir(&root).unwrap();
        let sandbox = Self { binary: binary.into(), root, folder };
        let indent = files.split("//- ").next().unwrap().rsplit('\n').next().unwrap();
        for file in files.trim_end().split("//- ").skip(1) {
            let mut lines = file.trim_end().lines();
            let name = lines.next().unwrap();
            sandbox.write(
                name,
                lines.flat_map(|line| [line.strip_prefix(indent).unwrap_or(line), "\n"]).collect::<String>(),
            );
        }
        sandbox
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.binary);
        command.current_dir(&self.root).env("XDG_CACHE_HOME", self.folder.path().join("cache"));
        command.env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs the binary with arguments that are separated by spaces.
    pub fn run(&self, arguments: &str) -> Run {
        self.command().args(arguments.split_whitespace()).output().unwrap().into()
    }

    /// Starts the server for a client without settings.
    pub fn serve(&self) -> Client {
        self.serve_with(Options::default())
    }

    pub fn serve_with(&self, options: Options) -> Client {
        Client::start(self.command(), &self.root, options)
    }
}
