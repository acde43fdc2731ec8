//! Splitting a Markdown file into tests. The code blocks under one heading are one test.

use dialect::Dialect;
use hir::LanguageVersion;
use hir::source::Options;

const FENCE: &str = "```";

#[derive(Default)]
pub struct Test<'a> {
    pub heading: &'a str,
    /// The first is the file that is checked, along with all that it imports and includes.
    pub files: Vec<SourceFile<'a>>,
    pub options: Options,
}

pub struct SourceFile<'a> {
    pub path: String,
    /// Each with its number in the Markdown file.
    pub lines: Vec<(usize, &'a str)>,
}

pub fn parse(text: &str) -> Result<Vec<Test<'_>>, String> {
    let mut tests = vec![Test::default()];
    let mut lines = (1..).zip(text.lines());
    while let Some((number, line)) = lines.next() {
        if line.starts_with('#') {
            tests.push(Test { heading: line.trim_start_matches('#').trim(), ..Test::default() });
        } else if let Some(info) = line.strip_prefix(FENCE) {
            let test = tests.last_mut().expect("there is a test from the start");
            let file = test.open_block(info).map_err(|error| format!("line {number}: {error}"))?;
            file.lines.extend(lines.by_ref().take_while(|&(_, line)| line != FENCE));
        }
    }
    tests.retain(|test| !test.files.is_empty());
    if tests.is_empty() { Err("there is no code block".to_owned()) } else { Ok(tests) }
}

impl<'a> Test<'a> {
    /// Reads the `LANGUAGE [PATH] [FLAGS]` after a fence, and returns the file that the block adds to.
    fn open_block(&mut self, info: &str) -> Result<&mut SourceFile<'a>, String> {
        let mut words = info.split_whitespace().peekable();
        let dialect = words.next().and_then(Dialect::from_name);
        let dialect =
            dialect.ok_or_else(|| format!("a block's language is one of {:?}", Dialect::ALL.map(Dialect::name)))?;
        let path = match words.next_if(|word| !word.starts_with('-')) {
            Some(path) => format!("/{path}"),
            None => format!("/main.{}", dialect.usual_extension()),
        };
        while let Some(flag) = words.next() {
            apply_flag(&mut self.options, flag, &mut words).ok_or_else(|| format!("cannot read the flag `{flag}`"))?;
        }

        let index = self.files.iter().position(|file| file.path == path).unwrap_or_else(|| {
            self.files.push(SourceFile { path, lines: Vec::new() });
            self.files.len() - 1
        });
        Ok(&mut self.files[index])
    }
}

/// The command line's flags that bear on checking.
fn apply_flag<'a>(options: &mut Options, flag: &str, values: &mut impl Iterator<Item = &'a str>) -> Option<()> {
    match flag {
        "-std" => {
            options.language_version = match values.next()? {
                "legacy" => LanguageVersion::Legacy,
                "2025" => LanguageVersion::V2025,
                "2026" => LanguageVersion::V2026,
                _ => return None,
            }
        }
        "-D" => {
            let definition = values.next()?;
            let (name, value) = definition.split_once('=').unwrap_or((definition, "1"));
            options.macros.push((name.to_owned(), value.to_owned()));
        }
        "-I" => options.search_paths.push(format!("/{}", values.next()?).into()),
        "-stage" => options.stage = Some(dialect::Stage::from_name(values.next()?)?),
        "-unscoped-enum" => options.unscoped_enums = true,
        "-enable-experimental-dynamic-dispatch" => options.unrestricted_dyn = true,
        "-zero-initialize" => options.zero_initialize = true,
        "-disable-short-circuit" => options.disable_short_circuit = true,
        "-experimental-feature" => options.experimental_features = true,
        _ => options.dialect_settings.apply_flag(flag, &mut values.map(str::to_owned)).ok()?.then_some(())?,
    }
    Some(())
}

#[test]
fn a_block_that_would_not_run_is_refused() {
    assert!(parse("```slnag\n```").is_err());
    assert!(parse("```slang -std 1999\n```").is_err());
    assert!(parse("Only prose.").is_err());
}
