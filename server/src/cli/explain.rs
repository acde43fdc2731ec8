//! `slang-analyzer explain`

use diagnostics::{Code, Example, codes};
use dialect::Dialect;

use super::{Arguments, Failure, Outcome};

const MAX_SUGGESTIONS: usize = 5;

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    let mut entries = Vec::new();
    for argument in arguments {
        let called: Vec<_> = codes::all().filter(|code| code.is_called(&argument)).collect();
        if called.is_empty() {
            return Err(unknown(&argument).into());
        }
        entries.extend(called.into_iter().map(entry));
    }
    super::print(if entries.is_empty() { list() } else { entries.join("\n") }.as_bytes())
}

fn list() -> String {
    let mut all: Vec<_> = codes::all().collect();
    all.sort_by_key(|code| code.number());
    all.iter().map(|code| format!("{code} {}: {}\n", code.name(), code.summary())).collect()
}

fn entry(code: Code) -> String {
    let levels = Dialect::ALL.map(|dialect| format!("{} in {dialect}", code.describe_level(dialect))).join(", ");
    let (name, phase) = (code.name(), code.phase());
    format!("{code} {name}\nLevel: {levels}\nPhase: {phase}\n\n{}\n\n{}", code.explanation(), example(code.example()))
}

fn example(example: Example) -> String {
    let (title, source) = match example {
        Example::Check(source) => ("Example".to_owned(), source),
        Example::Compile(flags, source) => (format!("Example, compiled with `{flags}`"), source),
        Example::Run("", source) => ("Example, when it is run".to_owned(), source),
        Example::Run(flags, source) => (format!("Example, run with `{flags}`"), source),
        Example::Editor(source) => ("Example, in an editor".to_owned(), source),
        Example::Impossible(reason) => return format!("There is no example. {reason}\n"),
    };

    let files = source.files();
    let mut text = format!("{title}:\n");
    for (name, content) in &files {
        text.push('\n');
        if files.len() > 1 || !name.ends_with(dialect::MODULE_SUFFIX) {
            text += &format!("    // {name}\n");
        }
        text.extend(content.lines().map(|line| format!("    {line}\n")));
    }
    text
}

fn unknown(text: &str) -> String {
    let wanted = text.to_lowercase().replace('_', "-");
    let distance = |code: &Code| strsim::damerau_levenshtein(&wanted, &code.name());
    let is_similar = |code: &Code| code.name().contains(&wanted) || distance(code) <= wanted.len() / 3;
    let mut similar: Vec<_> = codes::all().filter(is_similar).collect();
    similar.sort_by_key(distance);

    let names: Vec<_> = similar.iter().take(MAX_SUGGESTIONS).map(|code| format!("'{}'", code.name())).collect();
    let advice = match names[..] {
        [] => "give a code such as E30015 or a name such as undefined-name.".to_owned(),
        _ => format!("did you mean {}?", names.join(" or ")),
    };
    format!("unknown diagnostic '{text}'; {advice} `slang-analyzer explain` lists them all")
}
