//! How settings reach the server.
//!
//! Those that a notification carries apply at once. The server asks only at the start, and after a notification that
//! carries none.

use std::time::{Duration, Instant};

use project::config::settings::{Assignment, Settings, assignments};
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value, json};
use tower_lsp_server::jsonrpc::Id;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::notification::{DidChangeConfiguration, Exit, Notification};
use tower_lsp_server::ls_types::request::{Request, Shutdown, WorkspaceConfiguration};

use super::Server;
use crate::lsp::Event;
use crate::lsp::extensions::SetVariantParams;

/// How long a client that says it has settings may take to send them before the defaults apply.
const SETTINGS_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct SettingsSync {
    /// The latest request for settings, and the keys that notifications have set since, which its answer cannot undo.
    asked: Option<(Id, FxHashSet<String>)>,
    /// Until the first settings arrive, everything else waits here, so that nothing is analysed with the wrong ones.
    waiting: Option<(Instant, Vec<Event>)>,
    /// The last value received for each key. Clients repeat all their settings whenever one changes.
    received: FxHashMap<String, Value>,
    /// The keys of the latest answer.
    answered: FxHashSet<String>,
    /// The defaults, with the initialisation options applied.
    initial: Settings,
}

impl SettingsSync {
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.waiting.as_ref().map(|&(deadline, _)| deadline)
    }

    /// Gives the event back if it is to be handled now.
    pub(super) fn defer(&mut self, event: Event) -> Option<Event> {
        let Some((deadline, deferred)) = &mut self.waiting else { return Some(event) };
        match &event {
            Event::Response(_) => return Some(event),
            Event::Notification { method, .. } if method == DidChangeConfiguration::METHOD => return Some(event),
            Event::Notification { method, .. } if method == Exit::METHOD => *deadline = Instant::now(),
            Event::Request { method, .. } if method == Shutdown::METHOD => *deadline = Instant::now(),
            _ => {}
        }
        deferred.push(event);
        None
    }
}

/// For a value that is meant for this server alone, in which a client may or may not repeat the section's name.
fn section_assignments(section: &Value) -> Vec<Assignment> {
    let named = assignments(section);
    if named.is_empty() { assignments(&json!({ "slang": section })) } else { named }
}

impl Server {
    pub(super) fn on_initialization_options(&mut self, options: Value) {
        self.apply(section_assignments(&options), &[]);
        self.configuration.initial = self.state.settings().clone();
    }

    pub(super) fn ask_for_first_settings(&mut self) {
        if self.ask_for_settings() {
            self.configuration.waiting = Some((Instant::now() + SETTINGS_TIMEOUT, Vec::new()));
        }
        let notifying = self.state.client().workspace.as_ref().and_then(|workspace| workspace.did_change_configuration);
        if notifying.is_some_and(|notifying| notifying.dynamic_registration == Some(true)) {
            self.register(DidChangeConfiguration::METHOD, Some(json!({ "section": "slang" })));
        }
    }

    pub(super) fn on_configuration(&mut self, settings: &Value) {
        let carried = assignments(settings);
        if carried.is_empty() {
            self.ask_for_settings();
            return;
        }
        if let Some((_, newer)) = &mut self.configuration.asked {
            newer.extend(carried.iter().map(|assignment| assignment.key.clone()));
        }
        self.apply(carried, &[]);
        self.stop_waiting();
    }

    /// An answer is the client's whole state, so a key that the last one had and this one lacks has been removed.
    pub(super) fn on_settings_answer(&mut self, id: &Id, answer: Option<Value>) {
        let Some((_, newer)) = self.configuration.asked.take_if(|(asked, _)| asked == id) else { return };
        if let Some(answer) = answer {
            let mut assignments = section_assignments(&answer[0]);
            let keys = assignments.iter().map(|assignment| assignment.key.clone()).collect();
            let earlier = std::mem::replace(&mut self.configuration.answered, keys);
            let removed = earlier.difference(&self.configuration.answered).filter(|key| !newer.contains(*key));
            let removed: Vec<_> = removed.cloned().collect();
            assignments.retain(|assignment| !newer.contains(&assignment.key));
            self.apply(assignments, &removed);
        }
        self.stop_waiting();
    }

    /// Holds until the `slang.variant` setting itself changes.
    pub(super) fn set_variant(&mut self, params: SetVariantParams) {
        self.change_workspace(|workspace| workspace.settings.variant = params.variant.unwrap_or_default());
        self.recheck_closed_files();
        self.background.refresh_client = true;
    }

    pub(super) fn stop_waiting_if_overdue(&mut self) {
        if self.configuration.deadline().is_some_and(|deadline| deadline <= Instant::now()) {
            self.stop_waiting();
        }
    }

    fn stop_waiting(&mut self) {
        for event in self.configuration.waiting.take().map(|(_, deferred)| deferred).unwrap_or_default() {
            self.guarded(|server| server.receive(event));
        }
    }

    /// Returns whether the client can be asked.
    fn ask_for_settings(&mut self) -> bool {
        let can_answer = self.state.client().workspace.as_ref().is_some_and(|it| it.configuration == Some(true));
        if can_answer {
            let items = vec![lsp::ConfigurationItem { scope_uri: None, section: Some("slang".to_owned()) }];
            let id = self.client.request::<WorkspaceConfiguration>(lsp::ConfigurationParams { items });
            self.configuration.asked = Some((id, FxHashSet::default()));
        }
        can_answer
    }

    fn apply(&mut self, assignments: Vec<Assignment>, removed: &[String]) {
        let mut settings = self.state.settings().clone();
        for key in removed {
            self.configuration.received.remove(key);
            settings.copy_from(&self.configuration.initial, key);
        }
        for assignment in assignments {
            let previous = self.configuration.received.insert(assignment.key.clone(), assignment.value.clone());
            if previous.as_ref() != Some(&assignment.value)
                && let Err(message) = settings.assign(&assignment)
            {
                self.client.warn(message);
            }
        }
        if settings != *self.state.settings() {
            self.change_workspace(|workspace| workspace.settings = settings);
            self.state.db().garbage().note_replaced_options();
            self.recheck_closed_files();
            self.background.refresh_client = !self.state.documents.is_empty();
            self.background.published.repeat = true;
        }
    }
}
