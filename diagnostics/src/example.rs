//! The example of an entry: what `explain` prints, and what a test runs to see the diagnostic raised.

#[derive(Clone, Copy, Debug)]
pub enum Example {
    /// `slang-analyzer check` reports it.
    Check(Source),
    /// `slang-analyzer compile` reports it, given these flags.
    Compile(&'static str, Source),
    /// `slang-analyzer run` reports it, given these flags.
    Run(&'static str, Source),
    /// Only the language server reports it.
    Editor(Source),
    /// No source text raises it, for this reason.
    Impossible(&'static str),
}

/// The text of one or more files. A line `//- NAME` starts a file, and text before any such line is `main.slang`.
#[derive(Clone, Copy, Debug)]
pub struct Source(&'static str);

pub(crate) const fn check(text: &'static str) -> Example {
    Example::Check(Source(text))
}

pub(crate) const fn compile(flags: &'static str, text: &'static str) -> Example {
    Example::Compile(flags, Source(text))
}

pub(crate) const fn run(flags: &'static str, text: &'static str) -> Example {
    Example::Run(flags, Source(text))
}

pub(crate) const fn editor(text: &'static str) -> Example {
    Example::Editor(Source(text))
}

pub(crate) const fn impossible(reason: &'static str) -> Example {
    Example::Impossible(reason)
}

impl Source {
    /// Each file's name and text, without the indentation of the declaration. The first is the one to check.
    pub fn files(self) -> Vec<(&'static str, String)> {
        let text = self.0.trim_start_matches(['\r', '\n']).trim_end();
        let indentation = &text[..text.len() - text.trim_start().len()];

        let mut files = vec![("main.slang", String::new())];
        for line in text.lines().map(|line| line.strip_prefix(indentation).unwrap_or(line)) {
            if let Some(name) = line.strip_prefix("//- ") {
                files.push((name, String::new()));
            } else if let Some((_, text)) = files.last_mut() {
                text.extend([line, "\n"]);
            }
        }
        files.retain(|(_, text)| !text.is_empty());
        files
    }
}
