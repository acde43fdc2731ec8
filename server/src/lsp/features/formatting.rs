//! Formatting a document, a range, or what has just been typed.

use ide::format::{self, Edit, Style};
use project::config::StyleRequest;
use syntax::SyntaxError;
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;

use crate::lsp::{Lines, Router, Snapshot, refuse};

type Edits = Result<Option<Vec<lsp::TextEdit>>>;

pub fn register(router: &mut Router) {
    router.on::<lsp::request::Formatting>(document);
    router.on::<lsp::request::RangeFormatting>(range);
    router.on::<lsp::request::OnTypeFormatting>(on_type);
}

pub fn advertise(capabilities: &mut lsp::ServerCapabilities) {
    capabilities.document_formatting_provider = Some(lsp::OneOf::Left(true));
    capabilities.document_range_formatting_provider = Some(lsp::OneOf::Left(true));
    capabilities.document_on_type_formatting_provider = Some(lsp::DocumentOnTypeFormattingOptions {
        first_trigger_character: "}".to_owned(),
        more_trigger_character: Some(vec![";".to_owned()]),
    });
}

fn document(snapshot: &Snapshot, params: lsp::DocumentFormattingParams) -> Edits {
    answer(snapshot, &params.text_document.uri, &params.options, true, |text, _, style| {
        format::document_edits(text, style)
    })
}

fn range(snapshot: &Snapshot, params: lsp::DocumentRangeFormattingParams) -> Edits {
    let changes_lines = snapshot.settings().format.line_breaks_in_range;
    answer(snapshot, &params.text_document.uri, &params.options, changes_lines, |text, lines, style| {
        format::range_edits(text, lines.text_range(params.range), style)
    })
}

fn on_type(snapshot: &Snapshot, params: lsp::DocumentOnTypeFormattingParams) -> Edits {
    let (settings, at) = (&snapshot.settings().format, &params.text_document_position);
    if !settings.on_type {
        return Ok(None);
    }
    let edits =
        answer(snapshot, &at.text_document.uri, &params.options, settings.line_breaks_on_type, |text, lines, style| {
            Ok(format::on_type_edits(text, lines.offset(at.position), style))
        });
    // A mistake in the style is reported when formatting is asked for, not at every semicolon.
    Ok(edits.unwrap_or_default())
}

/// A file that does not parse gets no edits and no error, since its diagnostics already say why.
fn answer(
    snapshot: &Snapshot,
    uri: &lsp::Uri,
    options: &lsp::FormattingOptions,
    changes_lines: bool,
    edits: impl FnOnce(&str, &Lines, &Style) -> std::result::Result<Vec<Edit>, SyntaxError>,
) -> Edits {
    let (db, file, settings) = (snapshot.db(), snapshot.file(uri)?, &snapshot.settings().format);
    let (workspace, path) = (&snapshot.workspace, file.path(db));
    let request = StyleRequest {
        style: &settings.style,
        fallback: &settings.fallback_style,
        base_folder: workspace.base_folder(path.parent().unwrap_or(path)),
        default: Style::indented(options.tab_size as usize, !options.insert_spaces),
    };
    let Some(mut style) = request.resolve(workspace.system(), path).map_err(refuse)? else { return Ok(None) };
    style.keeps_line_breaks = !changes_lines;

    let lines = snapshot.lines(file);
    let edits = edits(file.text(db).as_deref().unwrap_or_default(), &lines, &style).unwrap_or_default();
    let edits: Vec<_> = edits.into_iter().map(|edit| lsp::TextEdit::new(lines.range(edit.range), edit.text)).collect();
    Ok(Some(edits).filter(|edits| !edits.is_empty()))
}
