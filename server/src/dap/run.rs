//! The run of the shader: serves the client from the interpreter's hooks, and reports how the run has ended.

use std::ops::ControlFlow;

use interpreter::{Halt, Image, Inspector, Invocation, Observer, Paused, Resources, Settings, Trap};
use serde_json::{Value, json};

use super::THREAD;
use super::debuggee::Debuggee;
use super::session::{Session, State};
use super::stepping::Motion;
use super::stop::Stop;

/// Of each buffer that is printed at the end.
const MAX_PRINTED_ELEMENTS: usize = 64;

pub struct Run<'a> {
    session: &'a mut Session,
    debuggee: &'a Debuggee,
    /// The invocation in focus has run a statement.
    has_begun: bool,
}

impl<'a> Run<'a> {
    pub fn execute(session: &'a mut Session, debuggee: &'a Debuggee, mut resources: Resources<'_>) {
        let settings = Settings {
            stop_at_nan: debuggee.settings.stop_at_nan || session.stops_at_nan,
            is_cancelled: session.connection.is_ending.clone(),
            ..debuggee.settings.clone()
        };
        session.connection.output("console", &debuggee.notes);
        let mut run = Self { session, debuggee, has_begun: false };
        let outcome = debuggee.launch.execute(&mut resources, &settings, 1, &mut run);

        let (results, connection) =
            (outcome.as_ref().map(|it| run.results(&resources, it.as_ref())), &mut run.session.connection);
        match &results {
            Ok(results) => connection.output("console", results),
            Err(Halt::Trap(trap)) => {
                let sources = &debuggee.sources;
                connection.output("stderr", &sources.describe(&debuggee.launch.locate(&sources.db, trap)));
            }
            Err(Halt::Request(message)) => connection.output("stderr", &format!("{message}\n")),
            Err(Halt::Cancelled) => {}
        }
        if outcome != Err(Halt::Cancelled) {
            connection.event("exited", json!({ "exitCode": u8::from(outcome.is_err()) }));
        }
        connection.event("terminated", json!({}));
    }

    /// The written buffers, and the pixel of the invocation in focus.
    fn results(&self, resources: &Resources<'_>, picture: Option<&Image>) -> String {
        let buffers = Inspector::new(resources).written_buffers(MAX_PRINTED_ELEMENTS);
        let pixel = match self.debuggee.settings.focus {
            Some(focus) if !self.has_begun => Some(format!("The shader has run no statement for {focus}.\n")),
            Some(Invocation::Pixel([x, y]) | Invocation::Thread([x, y, 0])) => {
                let pixel = picture.and_then(|it| it.pixel([x, y]));
                pixel.map(|[r, g, b, a]| format!("pixel ({x}, {y}) = ({r:?}, {g:?}, {b:?}, {a:?})\n"))
            }
            _ => None,
        };
        buffers + &pixel.unwrap_or_default()
    }

    /// Answers the requests that have come in the meantime.
    fn poll(&mut self) {
        while let Some(request) = self.session.connection.poll() {
            self.session.handle(&request, State::Running(self.debuggee));
        }
    }

    /// Returns when the client lets the shader go on. `event` has the reason.
    fn stop(&mut self, mut event: Value, paused: Option<&Paused<'_>>, trap: Option<&Trap>) {
        if self.session.is_ending() {
            return;
        }
        (event["threadId"], event["allThreadsStopped"]) = (THREAD.into(), true.into());
        // With only one thread, a client does not show its name.
        if let Some(paused) = paused {
            let cause = if paused.is_break { " at debugBreak" } else { "" };
            event["description"] = format!("Paused{cause} in {}", paused.invocation).into();
        }
        self.session.connection.event("stopped", event);
        let mut stop = Stop::new(self.debuggee, paused, trap);
        while let Some(request) = self.session.next_request()
            && !self.session.handle(&request, State::Stopped(self.debuggee, &mut stop))
        {}
    }

    /// The body of the `stopped` event, if the statement is one to stop at.
    fn arrive(&mut self, paused: &Paused<'_>) -> Option<Value> {
        let (Session { stepper, breakpoints, connection, .. }, depth) = (&mut *self.session, paused.frames().count());
        let Some(statement) = self.debuggee.statements.get(&paused.origin()) else {
            stepper.enter(depth);
            return None;
        };
        let starts_visit = stepper.arrive(depth, (statement.span.file, statement.start.line), paused.origin());
        let hits = breakpoints.check(self.debuggee, paused, stepper, starts_visit);
        connection.output("console", &hits.log);
        match stepper.reason(starts_visit) {
            _ if !hits.ids.is_empty() => Some(json!({ "reason": "breakpoint", "hitBreakpointIds": hits.ids })),
            _ if paused.is_break => Some(json!({ "reason": "breakpoint" })),
            reason => reason.map(|reason| json!({ "reason": reason })),
        }
    }
}

impl Observer for Run<'_> {
    fn statement(&mut self, paused: &Paused<'_>) -> ControlFlow<()> {
        self.has_begun = true;
        self.poll();
        if let Some(event) = self.arrive(paused) {
            self.stop(event, Some(paused), None);
        }
        if self.session.is_ending() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn trapped(&mut self, trap: &Trap, paused: &Paused<'_>) {
        if self.debuggee.settings.focus.is_some() {
            self.stop(json!({ "reason": "exception", "text": trap.message }), Some(paused), Some(trap));
        }
    }

    fn printed(&mut self, text: &str) {
        self.session.connection.output("stdout", text);
        self.poll();
    }

    fn progressed(&mut self, done: u64, total: u64) {
        self.poll();
        if self.session.stepper.motion == Motion::Pause && done < total {
            let description = format!("Paused after {done} of {total} groups");
            self.stop(json!({ "reason": "pause", "description": description }), None, None);
        }
    }
}
