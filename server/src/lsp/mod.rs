//! The language server.
//!
//! One thread carries messages ([`transport`]). One owns all state and applies every change in the order of arrival
//! ([`server`]). Requests and diagnostics run on workers, each with a [`Snapshot`]; a change unwinds them.

mod assumptions;
mod client;
mod diagnostics;
mod extensions;
mod features;
mod frames;
mod library;
mod lines;
mod output;
mod router;
mod server;
mod snapshot;
mod tolerance;
mod transport;
mod uri;
mod watcher;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

pub use frames::{read_body, replace_lone_surrogates};
use futures::channel::oneshot;
pub use lines::Lines;
pub use router::{Router, refuse};
use serde_json::Value;
pub use snapshot::Snapshot;
use tower_lsp_server::jsonrpc::{self, Id, Response};

use crate::threads;

type Reply = oneshot::Sender<jsonrpc::Result<Value>>;

enum Event {
    Request {
        id: Id,
        method: String,
        params: Value,
        reply: Reply,
    },
    Notification {
        method: String,
        params: Value,
    },
    Response(Response),
    /// These paths have changed on disk.
    Stale(BTreeSet<PathBuf>),
    /// There is evidence that the published diagnostics did not have.
    FoundEvidence,
    /// A worker has something for the server's thread to do.
    Finished(Box<dyn FnOnce(&mut server::Server) + Send>),
}

/// Serves one client on standard input and output. Returns whether it asked for a shutdown before it left.
pub fn serve() -> std::io::Result<bool> {
    let (events, inbox) = mpsc::channel();
    let (outgoing, outbox) = futures::channel::mpsc::unbounded();
    let is_shut_down = Arc::new(AtomicBool::new(false));
    let (own_events, flag) = (events.clone(), is_shut_down.clone());
    threads::spawn("server", move || server::run(&inbox, own_events, client::Client::new(outgoing), flag));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let (output, written) = output::start()?;
    runtime.block_on(transport::run(events, outbox, output));
    written.wait(transport::GRACE);
    // A read of standard input may never return.
    runtime.shutdown_background();
    Ok(is_shut_down.load(Ordering::Relaxed))
}
