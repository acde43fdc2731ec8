//! Path completion: the files and folders that an `import`, `__include` or `#include` can name.

use std::path::{Path, PathBuf};

use dialect::MODULE_SUFFIX;
use syntax::{RawToken, SyntaxKind as K, TextRange, TextSize};

use super::{List, Proximity};
use crate::SymbolKind;
use crate::base::directive::Directive;
use crate::base::words::is_identifier;

const MODULE_KEYWORDS: [&str; 4] = ["import", "__import", "__include", "implementing"];

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// `import a.b`
    Dotted,
    /// `import "a/b.slang"`
    QuotedModule,
    QuotedHeader,
    /// `#include <a/b.h>`, which is not looked for beside the file.
    AngledHeader,
}

impl List<'_> {
    /// Tells whether the cursor is in a path.
    pub(super) fn paths(&mut self, directive: Option<&Directive<'_>>, current: Option<RawToken>) -> bool {
        let (source, offset) = (self.source, self.position.offset);
        let is_keyword = |token: &RawToken| MODULE_KEYWORDS.contains(&source.text(token.range));
        let string = current.filter(|&token| token.kind == K::StringLiteral && self.is_inside(token));
        let (style, opening) = match (directive, string) {
            (Some(directive), _) if directive.keyword != "include" => return false,
            (Some(_), Some(string)) => (Style::QuotedHeader, string.range.start() + TextSize::new(1)),
            (Some(directive), None) => match directive.operands.first() {
                Some(open) if open.kind == K::Lt && open.range.end() <= offset => {
                    (Style::AngledHeader, open.range.end())
                }
                _ => return false,
            },
            (None, Some(string)) if source.raw_tokens_before(string.range.start()).next().is_some_and(is_keyword) => {
                (Style::QuotedModule, string.range.start() + TextSize::new(1))
            }
            (None, Some(_)) => return false,
            (None, None) => {
                let mut before = source.raw_tokens_before(self.result.range.start()).peekable();
                while before.next_if(|token| token.kind == K::Dot).is_some() {
                    before.next_if(|token| token.kind == K::Ident);
                }
                let Some(keyword) = before.next().filter(|token| is_keyword(token)) else { return false };
                (Style::Dotted, keyword.range.end())
            }
        };
        let typed = source.text(TextRange::new(opening.min(offset), offset));
        let separators: &[char] = if style == Style::Dotted { &['.'] } else { &['/', '\\'] };
        let folder = &typed[..typed.rfind(separators).map_or(0, |index| index + 1)];
        if style != Style::Dotted {
            self.result.range = TextRange::new(opening + TextSize::of(folder), offset);
        }
        for root in self.folders(&folder.trim().replace(separators, "/"), style) {
            self.entries(&root, style);
        }
        true
    }

    /// The folders that the path typed so far can stand for.
    fn folders(&self, typed: &str, style: Style) -> Vec<PathBuf> {
        let db = self.source.db;
        let options = self.source.module().config(db).options(db);
        let beside = self.source.file.path(db).parent().filter(|_| style != Style::AngledHeader);
        let roots = beside.into_iter().chain(options.search_paths.iter().map(PathBuf::as_path));
        // Where the search of the workspace has found this file's other paths, they show where paths start.
        let own = self.source.file.path(db);
        let linked = self.source.links().filter(|_| options.search_workspace);
        let shown = linked.filter_map(|(_, target)| own.ancestors().find(|shared| target.path(db).starts_with(shared)));
        let roots: indexmap::IndexSet<_> = roots.chain(shown.filter(|_| style != Style::AngledHeader)).collect();
        let prefixed = options.include_prefixes.iter().filter_map(|(prefix, folder)| {
            Some(folder.join(typed.strip_prefix(prefix.trim_end_matches('/'))?.strip_prefix('/')?))
        });
        prefixed
            .chain(roots.into_iter().map(|root| root.join(typed)))
            .map(|path| hir::source::normalize(&path))
            .collect()
    }

    fn entries(&mut self, folder: &Path, style: Style) {
        let db = self.source.db;
        for entry in db.folder(folder).entries(db).iter().filter(|entry| !entry.starts_with('.')) {
            let path = folder.join(entry);
            let (label, kind) = match (entry.strip_suffix(MODULE_SUFFIX), style) {
                _ if path == *self.source.file.path(db) => continue,
                (Some(stem), Style::Dotted) => (stem.replace('-', "_"), SymbolKind::File),
                (Some(_), _) => (entry.clone(), SymbolKind::File),
                (None, Style::QuotedHeader | Style::AngledHeader) if dialect::is_source(&path) => {
                    (entry.clone(), SymbolKind::File)
                }
                _ if !entry.contains('.') && !db.folder(&path).entries(db).is_empty() => {
                    (entry.clone(), SymbolKind::Folder)
                }
                _ => continue,
            };
            if style != Style::Dotted || is_identifier(&label) {
                self.add(&label, kind, Proximity::Local);
            }
        }
    }
}
