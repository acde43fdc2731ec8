//! Runs the compiler on one shader for one target, and checks the case's assertions about what it prints.

use std::path::PathBuf;
use std::process::Command;

use end_to_end::{AssertionKind, Run, ShaderCase, tools};
use tempfile::TempDir;

use crate::BINARY;
use crate::execute::Reflection;

pub struct Trial<'a> {
    pub case: &'a ShaderCase,
    pub target: &'a str,
    folder: TempDir,
    /// The text of everything that has been compiled.
    output: String,
    /// The errors of each compilation that was refused.
    refusals: Vec<String>,
}

pub struct EntryPoint {
    pub name: String,
    pub stage: String,
}

impl EntryPoint {
    pub fn flags(&self) -> [&str; 4] {
        ["-entry", &self.name, "-stage", &self.stage]
    }
}

impl<'a> Trial<'a> {
    pub fn new(case: &'a ShaderCase, target: &'a str) -> Self {
        Self { case, target, folder: tempfile::tempdir().unwrap(), output: String::new(), refusals: Vec::new() }
    }

    fn compiler(&self, target: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(["compile", "-target", target]).args(&self.case.flags).arg(&self.case.path);
        command.current_dir(self.folder.path());
        command
    }

    pub fn reflection(&self, target: &str) -> Result<Reflection, String> {
        Reflection::parse(&tools::succeed(self.compiler(target).args(["-no-codegen", "-reflection-json", "-"]))?)
    }

    pub fn entry_points(&self) -> Result<Vec<EntryPoint>, String> {
        let mut entry_points = self.reflection("spirv")?.entry_points();
        // The reflection names no stage of ray tracing, so that is read off the nearest attribute before the function.
        let source = std::fs::read_to_string(&self.case.path).unwrap();
        for entry in entry_points.iter_mut().filter(|entry| entry.stage.is_empty()) {
            let before = source.split(&format!("void {}(", entry.name)).next().unwrap_or_default();
            let attribute = before.rsplit_once("shader(\"").and_then(|(_, rest)| rest.split('"').next());
            let attribute = attribute.or(dialect::stage_of_path(&self.case.path).map(dialect::Stage::name));
            entry.stage = attribute.ok_or(format!("`{}` has no stage", entry.name))?.to_owned();
        }
        Ok(entry_points)
    }

    /// Compiles one entry point, or all. Gives the path of the output, or `None` for a refusal that the case expects.
    pub fn compile(&mut self, entry: Option<&EntryPoint>) -> Result<Option<PathBuf>, String> {
        let extension = if self.target == "spirv" { "spv" } else { self.target };
        let path = self.folder.path().join(format!("out-{}.{extension}", entry.map_or("all", |entry| &entry.name)));
        let mut compiler = self.compiler(self.target);
        compiler.args(entry.into_iter().flat_map(EntryPoint::flags)).arg("-o").arg(&path);
        let run = Run::from(compiler.output().unwrap());

        let mut refusals = self.case.assertions(AssertionKind::Refuses, self.target);
        match run.status {
            Some(0) if self.target == "spirv" => {
                self.output += &tools::succeed(tools::command("spirv-dis").arg(&path))?
            }
            Some(0) => self.output += &std::fs::read_to_string(&path).unwrap(),
            Some(1) if refusals.any(|refusal| refusal.matches(&run.stderr)) => {
                self.refusals.push(run.stderr);
                return Ok(None);
            }
            status => return Err(format!("the compiler ended with {status:?}:\n{}", run.stderr)),
        }
        Ok(Some(path))
    }

    pub fn expects_refusals(&self) -> bool {
        self.case.assertions(AssertionKind::Refuses, self.target).next().is_some()
    }

    /// For `refused-by`: the whole file gets an error and no output.
    pub fn expect_refusal(&self) -> Result<(), String> {
        let run = Run::from(self.compiler(self.target).output().unwrap());
        let is_refused = run.status == Some(1) && run.stdout.is_empty();
        if is_refused { Ok(()) } else { Err(format!("expected a refusal, but got {run:?}")) }
    }

    /// It is for when everything has been compiled.
    pub fn check_assertions(&self) -> Result<(), String> {
        let Self { output, refusals, .. } = self;
        let assertions = |kind| self.case.assertions(kind, self.target);
        if let Some(missing) = assertions(AssertionKind::Has).find(|it| !it.matches(output)) {
            return Err(format!("no `{}` in:\n{output}", missing.pattern));
        }
        if let Some(present) = assertions(AssertionKind::Lacks).find(|it| output.is_empty() || it.matches(output)) {
            return Err(format!("expected output without `{}`, but got:\n{output}", present.pattern));
        }

        let file = self.case.path.file_name().unwrap().to_string_lossy();
        match assertions(AssertionKind::Refuses).find(|it| !refusals.iter().any(|run| it.is_reported_in(run, &file))) {
            Some(missing) => Err(format!("no error `{}` at its line in:\n{}", missing.pattern, refusals.concat())),
            None => Ok(()),
        }
    }
}
