//! Markup for a hover or a documentation pane, as Markdown or as plain text.
//!
//! Whatever comes from a source file stays text: it cannot become a link, an image or HTML. Of a comment's own
//! Markdown, emphasis, lists and code survive.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markup {
    blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Block {
    Code(String),
    Prose(String),
    /// The label, and a URI that does not come from a source file.
    Link(String, String),
}

impl Markup {
    pub(crate) fn code(&mut self, code: impl Into<String>) {
        self.blocks.push(Block::Code(code.into()));
    }

    /// Adds paragraphs, which may hold fenced code.
    pub fn prose(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<&str> = text.lines().collect();
        for (index, run) in lines.split(|line| line.trim_start().starts_with("```")).enumerate() {
            let text = run.join("\n").trim_matches('\n').to_owned();
            if !text.trim().is_empty() {
                self.blocks.push(if index % 2 == 0 { Block::Prose(text) } else { Block::Code(text) });
            }
        }
    }

    pub fn link(&mut self, label: String, uri: String) {
        self.blocks.push(Block::Link(label.replace(char::is_control, " "), uri));
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.blocks.extend(other.blocks);
    }

    pub fn to_markdown(&self) -> String {
        let render = |block: &Block| match block {
            Block::Code(code) => {
                let longest_run = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
                let fence = "`".repeat(longest_run.max(2) + 1);
                format!("{fence}slang\n{code}\n{fence}")
            }
            Block::Prose(text) => text.lines().map(escape_line).collect::<Vec<_>>().join("\n"),
            Block::Link(label, uri) => {
                let escaped =
                    label.chars().flat_map(|it| it.is_ascii_punctuation().then_some('\\').into_iter().chain([it]));
                format!("[{}](<{uri}>)", escaped.collect::<String>())
            }
        };
        self.blocks.iter().map(render).collect::<Vec<_>>().join("\n\n")
    }

    pub fn to_plain_text(&self) -> String {
        let texts: Vec<&str> = self
            .blocks
            .iter()
            .map(|(Block::Code(text) | Block::Prose(text) | Block::Link(text, _))| text.as_str())
            .collect();
        texts.join("\n\n")
    }
}

/// Leaves `code spans` as they are and disarms the rest.
fn escape_line(line: &str) -> String {
    // Indentation would start a code block, in which the escapes show.
    let mut rest = line.trim_start();
    let mut escaped = String::new();
    while let Some(next) = rest.chars().next() {
        if let Some(span) = code_span(rest) {
            escaped.push_str(span);
            rest = &rest[span.len()..];
            continue;
        }
        let starts_heading = next == '#' && escaped.is_empty();
        if starts_heading || matches!(next, '\\' | '`' | '[' | ']' | '<' | '>' | '&' | '~' | '|') {
            escaped.push('\\');
        }
        escaped.push(next);
        rest = &rest[next.len_utf8()..];
    }
    escaped
}

/// The code span that starts `text`, if every renderer agrees on where it ends: a table cuts one at a `|`, and a
/// backtick after it would lengthen its delimiter.
fn code_span(text: &str) -> Option<&str> {
    let (code, after) = text.strip_prefix('`')?.split_once('`')?;
    (!code.is_empty() && !code.contains('|') && !after.starts_with('`')).then(|| &text[..code.len() + 2])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(comment: &str, markdown: &str) {
        let mut markup = Markup::default();
        markup.prose(comment);
        assert_eq!(markup.to_markdown(), markdown);
    }

    #[test]
    fn links_and_html_stay_text() {
        check("[run](command:workbench.action.quit)", r"\[run\](command:workbench.action.quit)");
        check("<img src=x> &lt; <command:a>", r"\<img src=x\> \&lt; \<command:a\>");
        check(r"\[a](b)", r"\\\[a\](b)");
    }

    #[test]
    fn code_and_emphasis_survive() {
        check("*Reads* `items[i] < n`.", "*Reads* `items[i] < n`.");
        check("Use:\n```hlsl\nf<T>(a[0]);\n```\nDone.", "Use:\n\n```slang\nf<T>(a[0]);\n```\n\nDone.");
    }

    #[test]
    fn doubtful_code_spans_are_escaped() {
        check("`<b> | x`", r"\`\<b\> \| x\`");
        check("`<b>", r"\`\<b\>");
    }

    #[test]
    fn code_cannot_close_its_fence() {
        let mut markup = Markup::default();
        markup.code("#define S ```");
        assert_eq!(markup.to_markdown(), "````slang\n#define S ```\n````");
    }
}
