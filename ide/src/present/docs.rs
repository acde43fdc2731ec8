//! Doc comments, with the Doxygen commands that shader code commonly uses turned into prose.

/// The comment as paragraphs, with its parameters and result listed.
pub(crate) fn render(comment: &str) -> String {
    let line = |line: &str| match command(line) {
        Some(("param" | "tparam", rest)) => {
            let (name, text) = parameter_entry(rest);
            format!("- `{name}`: {text}")
        }
        Some(("return" | "returns", rest)) => format!("\nReturns: {}", rest.trim()),
        Some(("note" | "remark" | "remarks", rest)) => format!("\n{}", rest.trim()),
        Some(("brief", rest)) => rest.trim().to_owned(),
        Some(("code" | "endcode", _)) => "```".to_owned(),
        _ => line.to_owned(),
    };
    comment.lines().map(line).collect::<Vec<_>>().join("\n")
}

/// What the comment on a function says about its parameter `name`.
pub(crate) fn of_parameter(comment: &str, name: &str) -> Option<String> {
    let mut lines = comment.lines();
    let first = lines.find_map(|line| match command(line)? {
        ("param", rest) => Some(parameter_entry(rest)).filter(|entry| entry.0 == name).map(|entry| entry.1),
        _ => None,
    })?;
    let continued = lines.take_while(|line| command(line).is_none() && !line.trim().is_empty()).map(str::trim);
    Some(std::iter::once(first).chain(continued).collect::<Vec<_>>().join(" "))
}

/// The word after a line's leading `\` or `@`, and the rest of the line.
fn command(line: &str) -> Option<(&str, &str)> {
    let text = line.trim_start().strip_prefix(['\\', '@'])?;
    Some(text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len())))
}

/// Splits `[in] name text` into the name and the text.
fn parameter_entry(entry: &str) -> (&str, &str) {
    let entry = entry.trim();
    let entry = entry.strip_prefix('[').and_then(|rest| rest.split_once(']')).map_or(entry, |(_, rest)| rest.trim());
    entry.split_once(char::is_whitespace).map_or((entry, ""), |(name, text)| (name, text.trim()))
}

#[cfg(test)]
mod tests {
    const COMMENT: &str = "Mixes.\n\\param[in] a First\n  colour.\n@param t Weight.\n\\return The mix.";

    #[test]
    fn commands_become_prose() {
        assert_eq!(super::render(COMMENT), "Mixes.\n- `a`: First\n  colour.\n- `t`: Weight.\n\nReturns: The mix.");
    }

    #[test]
    fn a_parameter_has_its_own_text() {
        assert_eq!(super::of_parameter(COMMENT, "a").as_deref(), Some("First colour."));
        assert_eq!(super::of_parameter(COMMENT, "b"), None);
    }
}
