//! A debugging session: answers each request, whether the shader is yet to start, running, stopped or done.

use std::sync::atomic::Ordering;

use project::system::OsSystem;
use serde_json::{Value, json};

use super::breakpoints::Breakpoints;
use super::connection::{Connection, Request};
use super::debuggee::Debuggee;
use super::run::Run;
use super::sources::Numbering;
use super::stepping::{Motion, Stepper};
use super::stop::Stop;
use super::{Answer, THREAD, parse};

const NAN_FILTER: &str = "nan";

pub struct Session {
    pub connection: Connection,
    pub breakpoints: Breakpoints,
    pub stepper: Stepper,
    /// The client has asked to stop at the first NaN.
    pub stops_at_nan: bool,
    numbering: Numbering,
    is_configured: bool,
    has_left: bool,
}

/// What a request is answered from.
pub enum State<'s, 'a> {
    Unlaunched,
    /// Before the run and after it too.
    Running(&'a Debuggee),
    Stopped(&'a Debuggee, &'s mut Stop<'a>),
}

impl Session {
    pub fn new(connection: Connection) -> Self {
        let (breakpoints, stepper, stops_at_nan, numbering, is_configured, has_left) = Default::default();
        Self { connection, breakpoints, stepper, stops_at_nan, numbering, is_configured, has_left }
    }

    pub fn serve(&mut self) {
        while let Some(request) = self.next_request() {
            if request.command != "launch" {
                self.handle(&request, State::Unlaunched);
            } else if let Err(message) = self.launch(&request) {
                self.connection.output("stderr", &format!("{message}\n"));
                self.connection.respond(&request, Err(message));
            }
        }
    }

    /// None once the client has left.
    pub fn next_request(&mut self) -> Option<Request> {
        if self.has_left { None } else { self.connection.wait() }
    }

    pub fn is_ending(&self) -> bool {
        self.connection.is_ending.load(Ordering::Relaxed)
    }

    /// Unless it fails, this is the rest of the session.
    fn launch(&mut self, request: &Request) -> Answer<()> {
        let debuggee = Debuggee::new(&request.arguments, self.numbering)?;
        let resources = debuggee.launch.resources(&OsSystem)?;
        self.connection.respond(request, Ok(Value::Null));
        for breakpoint in self.breakpoints.bind_all(&debuggee) {
            self.connection.event("breakpoint", json!({ "reason": "changed", "breakpoint": breakpoint }));
        }
        if debuggee.stops_on_entry {
            self.stepper.motion = Motion::Entry;
        }

        // After a request that ends the run, that is cancelled at once.
        while !self.is_configured
            && let Some(request) = self.next_request()
        {
            self.handle(&request, State::Running(&debuggee));
            self.is_configured |= request.command == "terminate";
        }
        Run::execute(self, &debuggee, resources);
        while let Some(request) = self.next_request() {
            self.handle(&request, State::Running(&debuggee));
        }
        Ok(())
    }

    /// Returns whether a stopped shader is to go on, if only to end.
    pub fn handle(&mut self, request: &Request, state: State<'_, '_>) -> bool {
        let (command, is_stopped) = (request.command.as_str(), matches!(state, State::Stopped(..)));
        let motion = match command {
            "continue" => Some(Motion::Continue),
            "stepIn" => Some(Motion::In),
            "next" => Some(Motion::Over),
            "stepOut" => Some(Motion::Out),
            _ => None,
        };
        let answer = match motion {
            Some(motion) if is_stopped => {
                self.stepper.resume(motion);
                Ok(if motion == Motion::Continue { json!({ "allThreadsContinued": true }) } else { Value::Null })
            }
            Some(_) => Err("the shader is not stopped".to_owned()),
            None => self.answer(command, &request.arguments, state),
        };
        self.connection.respond(request, answer);
        if command == "initialize" {
            self.connection.event("initialized", json!({}));
        }
        motion.is_some() || matches!(command, "disconnect" | "terminate")
    }

    fn answer(&mut self, command: &str, arguments: &Value, state: State<'_, '_>) -> Answer {
        let (debuggee, stop) = match state {
            State::Unlaunched => (None, None),
            State::Running(debuggee) => (Some(debuggee), None),
            State::Stopped(debuggee, stop) => (Some(debuggee), Some(stop)),
        };
        match (command, stop) {
            ("initialize", _) => {
                self.numbering = parse(arguments)?;
                return Ok(capabilities());
            }
            ("setBreakpoints", _) => return self.breakpoints.set(arguments, debuggee),
            ("setExceptionBreakpoints", _) => {
                self.stops_at_nan = arguments["filters"].as_array().is_some_and(|it| it.contains(&NAN_FILTER.into()));
            }
            ("configurationDone", _) => self.is_configured = true,
            ("threads", stop) => {
                // A trap can be that of any invocation.
                let shown = stop.and_then(|it| it.paused).map(|it| it.invocation);
                let name = shown.or(debuggee.and_then(|it| it.settings.focus)).map(|it| it.to_string());
                return Ok(json!({ "threads": [{ "id": THREAD, "name": name.as_deref().unwrap_or("shader") }] }));
            }
            ("pause", None) => self.stepper.motion = Motion::Pause,
            ("pause" | "terminate", _) => {}
            ("disconnect", _) => self.has_left = true,

            ("stackTrace", Some(stop)) => return Ok(stop.stack_trace(arguments)),
            ("scopes", Some(stop)) => return stop.scopes(arguments),
            ("variables", Some(stop)) => return stop.variables(arguments),
            ("evaluate", Some(stop)) => return stop.evaluate(arguments),
            ("exceptionInfo", Some(stop)) => return stop.exception_info(),
            ("stackTrace" | "scopes" | "variables" | "evaluate" | "exceptionInfo", None) => {
                return Err("the shader is not stopped".to_owned());
            }
            ("launch", _) => return Err("a shader is launched already".to_owned()),
            _ => return Err(format!("the request '{command}' is not supported")),
        }
        Ok(Value::Null)
    }
}

fn capabilities() -> Value {
    let description = "Stop where an operation makes a NaN of numbers. A change applies from the next launch.";
    json!({
        "supportsConfigurationDoneRequest": true,
        "supportsConditionalBreakpoints": true,
        "supportsHitConditionalBreakpoints": true,
        "supportsLogPoints": true,
        "supportsEvaluateForHovers": true,
        "supportsExceptionInfoRequest": true,
        "supportsTerminateRequest": true,
        "exceptionBreakpointFilters": [{ "filter": NAN_FILTER, "label": "First NaN", "description": description }],
    })
}
