//! Work-done progress. Nothing is sent on the token until the client has accepted it.

use tower_lsp_server::jsonrpc::Id;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::WorkDoneProgressCreate;

use crate::lsp::client::Client;

const TOKEN: &str = "slang-analyzer/indexing";

#[derive(Default)]
pub(in crate::lsp::server) enum Progress {
    /// The client shows no progress, or has refused the token.
    #[default]
    Hidden,
    /// The request for the token, and the reports that wait for its answer.
    Requested(Id, Vec<lsp::WorkDoneProgress>),
    Shown,
}

impl Progress {
    pub fn request(client: &mut Client) -> Self {
        let id = client.request::<WorkDoneProgressCreate>(lsp::WorkDoneProgressCreateParams { token: token() });
        Self::Requested(id, Vec::new())
    }

    pub fn on_answer(&mut self, client: &Client, id: &Id, is_accepted: bool) {
        if let Self::Requested(requested, waiting) = self
            && requested == id
        {
            let waiting = std::mem::take(waiting);
            *self = if is_accepted { Self::Shown } else { Self::Hidden };
            waiting.into_iter().for_each(|report| self.report(client, report));
        }
    }

    pub fn report(&mut self, client: &Client, report: lsp::WorkDoneProgress) {
        match self {
            Self::Hidden => {}
            Self::Requested(_, waiting) => waiting.push(report),
            Self::Shown => {
                let value = lsp::ProgressParamsValue::WorkDone(report);
                client.notify::<lsp::notification::Progress>(lsp::ProgressParams { token: token(), value });
            }
        }
    }
}

fn token() -> lsp::ProgressToken {
    lsp::ProgressToken::String(TOKEN.to_owned())
}
