//! Garbage collection: replaces the database with a new one, since salsa never frees the ids of declarations and
//! options that are gone, nor the analysis of closed files.
//!
//! It costs what opening the files did, so it normally waits until the user rests.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hir::{Database, Db, File};

use super::Server;
use crate::threads;

const IDLE_DELAY: Duration = Duration::from_secs(2);
/// The level of garbage at which renewal no longer waits.
const URGENT: usize = 2;

impl Server {
    /// When the database should be renewed, if it should.
    pub(super) fn renewal_deadline(&self) -> Option<Instant> {
        let last_change = self.background.last_change().filter(|_| self.pending.is_empty())?;
        match self.state.db.garbage().level() {
            0 => None,
            1..URGENT => Some(last_change + IDLE_DELAY),
            _ => Some(last_change),
        }
    }

    pub(super) fn renew_if_due(&mut self) {
        if self.renewal_deadline().is_none_or(|deadline| Instant::now() < deadline) {
            return;
        }
        // No worker may be left to put an id of the old database anywhere.
        salsa::Database::trigger_cancellation(&mut self.state.db);
        let old = std::mem::replace(&mut self.state.db, Database::new(self.state.workspace.loader.clone()));
        let new = &self.state.db;
        let carry = |file: File| new.file(file.path(&old));
        let workspace = Arc::make_mut(&mut self.state.workspace);
        workspace.open = workspace.open.iter().copied().map(carry).collect();
        workspace.pins = workspace.pins.iter().map(|(&header, &includer)| (carry(header), carry(includer))).collect();
        let documents = self.state.documents.iter().map(|(&file, document)| (carry(file), document.clone()));
        self.state.documents = Arc::new(documents.collect());
        self.background.change_files(carry);
        self.state.caches().forget_declarations();
        self.edited = self.state.documents.keys().copied().collect();
        self.pass_on_texts();
        self.change_workspace(|_| {});

        threads::free(old);
    }
}
