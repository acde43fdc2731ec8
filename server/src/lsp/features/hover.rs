//! Hover and signature help.

use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::{HoverRequest, SignatureHelpRequest};

use super::convert::{self, capability};
use crate::lsp::{Router, Snapshot};

pub(super) fn register(router: &mut Router) {
    router.on::<HoverRequest>(hover).on::<SignatureHelpRequest>(signature_help);
}

pub(super) fn advertise(capabilities: &mut lsp::ServerCapabilities) {
    capabilities.hover_provider = Some(true.into());
    capabilities.signature_help_provider = Some(lsp::SignatureHelpOptions {
        trigger_characters: Some(["(", ",", "<"].map(String::from).into()),
        retrigger_characters: Some([")", ">"].map(String::from).into()),
        ..Default::default()
    });
}

fn hover(snapshot: &Snapshot, params: lsp::HoverParams) -> Result<Option<lsp::Hover>> {
    let position = convert::position(snapshot, &params.text_document_position_params)?;
    let formats = capability(snapshot.client(), |it| it.hover.as_ref()?.content_format.as_ref());
    let mut hover = ide::hover(snapshot.db(), position, &convert::layout_options(snapshot, position.inclusion));
    if let Some((hover, assumed)) = hover.as_mut().zip(snapshot.assumed_macro(position)) {
        snapshot.explain_assumption(&assumed, &mut hover.markup);
    }
    Ok(hover.map(|hover| lsp::Hover {
        contents: lsp::HoverContents::Markup(convert::markup(&hover.markup, formats)),
        range: Some(convert::range(snapshot, position.inclusion, hover.range)),
    }))
}

fn signature_help(snapshot: &Snapshot, params: lsp::SignatureHelpParams) -> Result<Option<lsp::SignatureHelp>> {
    let position = convert::position(snapshot, &params.text_document_position_params)?;
    let Some(help) = ide::signature_help(snapshot.db(), position) else { return Ok(None) };
    let client = capability(snapshot.client(), |it| it.signature_help.as_ref()?.signature_information.as_ref());
    let formats = client.and_then(|it| it.documentation_format.as_ref());
    let takes_offsets = client.and_then(|it| it.parameter_information.as_ref()?.label_offset_support) == Some(true);
    let takes_own_parameter = client.and_then(|it| it.active_parameter_support) == Some(true);
    let information = |signature: &ide::Signature| {
        let text = &signature.label.text;
        // Clients disagree on the unit of these offsets, so they are only given where every unit is the same.
        let label = |range: &std::ops::Range<usize>| match takes_offsets && text.is_ascii() {
            true => lsp::ParameterLabel::LabelOffsets([range.start as u32, range.end as u32]),
            false => lsp::ParameterLabel::Simple(text[range.clone()].to_owned()),
        };
        let parameters = signature.label.parameters.iter().zip(&signature.parameter_docs).map(|(range, docs)| {
            let documentation = docs.as_ref().map(|docs| convert::documentation(docs, formats));
            lsp::ParameterInformation { label: label(range), documentation }
        });
        lsp::SignatureInformation {
            label: text.clone(),
            documentation: signature.docs.as_ref().map(|docs| convert::documentation(docs, formats)),
            parameters: Some(parameters.collect()),
            active_parameter: takes_own_parameter.then_some(signature.active_parameter as u32),
        }
    };
    Ok(Some(lsp::SignatureHelp {
        signatures: help.signatures.iter().map(information).collect(),
        active_signature: Some(help.active as u32),
        active_parameter: help.signatures.get(help.active).map(|active| active.active_parameter as u32),
    }))
}
