//! What a client can ask while the shader is stopped: its frames, variables and expressions, and the trap.

use std::ops::Range;

use hir::def::{DefId, Origin};
use hir::diagnostic::Diagnostic;
use interpreter::{Frame, Paused, Trap, Variable};
use project::run::{Surroundings, Watch, spell_type};
use serde::Deserialize;
use serde_json::{Value, json};

use super::debuggee::Debuggee;
use super::{Answer, parse};

/// Of a value on one line. Its parts can be opened for the rest.
pub const MAX_VALUE_BYTES: usize = 200;

/// A longer list of elements is cut into ranges, for a client that does not ask for pages itself.
const MAX_LISTED: u32 = 1000;

pub struct Stop<'a> {
    debuggee: &'a Debuggee,
    /// None between two thread groups.
    pub paused: Option<&'a Paused<'a>>,
    trap: Option<Diagnostic>,
    /// From the innermost, and never empty. A frame's id is one more than its index.
    frames: Vec<ShownFrame>,
    /// A `variablesReference` is one more than an index.
    containers: Vec<Container>,
}

struct ShownFrame {
    /// None in the code around the entry point.
    frame: Option<Frame>,
    function: DefId,
    /// Decides which macros an expression has.
    source: Origin,
    span: hir::Span,
}

#[derive(Clone)]
struct Container {
    contents: Contents,
    /// In whose language the types are spelled.
    function: DefId,
}

#[derive(Clone)]
enum Contents {
    List(Vec<Variable>),
    /// With the expression that gives the whole.
    Parts(Variable, Range<u32>, String),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct VariablesArguments {
    variables_reference: usize,
    filter: Option<String>,
    #[serde(default)]
    start: u32,
    /// Zero for all.
    #[serde(default)]
    count: u32,
}

impl<'a> Stop<'a> {
    pub fn new(debuggee: &'a Debuggee, paused: Option<&'a Paused<'a>>, trap: Option<&Trap>) -> Self {
        let (db, entry) = (&debuggee.sources.db, debuggee.launch.function);
        let show = |frame: Frame| {
            let source = codegen::source_of(frame.origin).or(codegen::source_of(frame.function))?;
            let span = debuggee.statements.get(&frame.origin).map_or_else(|| source.span(db), |it| it.span);
            Some(ShownFrame { function: codegen::source_of(frame.function)?.def, frame: Some(frame), source, span })
        };
        let mut frames: Vec<_> = paused.into_iter().flat_map(Paused::frames).filter_map(show).collect();
        if frames.is_empty() {
            let source = Origin::name_of(entry);
            frames.push(ShownFrame { frame: None, function: entry, source, span: source.span(db) });
        }
        // A read of what was never written traps later, where the value is used, and that can be in another function.
        let top = &mut frames[0];
        let is_here = |source: &Origin| top.frame.is_none() || source.def == top.function;
        if let Some(source) = trap.and_then(|trap| codegen::source_of(trap.origin)).filter(is_here) {
            (top.function, top.source, top.span) = (source.def, source, source.span(db));
        }
        let trap = trap.map(|trap| debuggee.launch.locate(db, trap));
        Self { debuggee, paused, trap, frames, containers: Vec::new() }
    }

    pub fn stack_trace(&self, arguments: &Value) -> Value {
        let number = |key: &str| arguments[key].as_u64().filter(|&it| it > 0).map(|it| it as usize);
        let describe = |(id, shown): (u32, &ShownFrame)| {
            let mut frame = self.debuggee.sources.place(shown.span);
            (frame["id"], frame["name"]) = (id.into(), shown.function.qualified_name(&self.debuggee.sources.db).into());
            frame
        };
        let wanted = (1..).zip(&self.frames).skip(number("startFrame").unwrap_or(0));
        let frames: Vec<_> = wanted.take(number("levels").unwrap_or(usize::MAX)).map(describe).collect();
        json!({ "stackFrames": frames, "totalFrames": self.frames.len() })
    }

    /// The innermost, unless the arguments name another.
    fn frame(&self, arguments: &Value) -> Answer<&ShownFrame> {
        let index = arguments["frameId"].as_u64().unwrap_or(1).checked_sub(1);
        index.and_then(|index| self.frames.get(index as usize)).ok_or_else(|| "there is no such frame".to_owned())
    }

    pub fn scopes(&mut self, arguments: &Value) -> Answer {
        let ShownFrame { frame, function, .. } = self.frame(arguments)?;
        let Some(paused) = self.paused else { return Ok(json!({ "scopes": [] })) };
        let (locals, function) = (frame.iter().flat_map(|frame| paused.locals(frame)).collect(), *function);
        let globals = [paused.inspector.parameters(), paused.globals()].concat();
        let [locals, globals] = [locals, globals].map(|list| self.register(Contents::List(list), function));
        Ok(json!({ "scopes": [
            { "name": "Locals", "presentationHint": "locals", "variablesReference": locals, "expensive": false },
            { "name": "Globals", "variablesReference": globals, "expensive": false },
        ] }))
    }

    pub fn variables(&mut self, arguments: &Value) -> Answer {
        let VariablesArguments { variables_reference, filter, start, count } = parse(arguments)?;
        let found = variables_reference.checked_sub(1).and_then(|index| self.containers.get(index));
        let (Some(Container { contents, function }), Some(paused)) = (found.cloned(), self.paused) else {
            return Err("there is no such variable".to_owned());
        };
        let page = |all: Range<u32>| {
            let first = all.start.saturating_add(start).min(all.end);
            first..if count == 0 { all.end } else { first.saturating_add(count).min(all.end) }
        };
        let kind = if matches!(&contents, Contents::Parts(whole, ..) if is_array(whole)) { "indexed" } else { "named" };

        let variables: Vec<_> = match contents {
            _ if filter.is_some_and(|filter| filter != kind) => Vec::new(),
            Contents::List(list) => {
                let shown = page(0..list.len() as u32).map(|index| &list[index as usize]);
                shown.map(|variable| self.describe(paused, variable, variable.name.clone(), function)).collect()
            }
            Contents::Parts(whole, all, path) if page(all.clone()).len() > MAX_LISTED.max(count) as usize => {
                let range = |part: Range<u32>| {
                    let name = format!("[{}..{}]", part.start, part.end - 1);
                    let reference = self.register(Contents::Parts(whole.clone(), part, path.clone()), function);
                    json!({ "name": name, "value": "", "variablesReference": reference })
                };
                ranges(page(all)).map(range).collect()
            }
            Contents::Parts(whole, all, path) => {
                let describe = |part: Variable| {
                    let dot = if part.name.starts_with('[') { "" } else { "." };
                    self.describe(paused, &part, format!("{path}{dot}{}", part.name), function)
                };
                page(all).filter_map(|index| paused.inspector.part(&whole, index)).map(describe).collect()
            }
        };
        Ok(json!({ "variables": variables }))
    }

    pub fn evaluate(&mut self, arguments: &Value) -> Answer {
        let paused = self.paused.ok_or("no thread is running between two thread groups")?;
        let (db, text) = (&self.debuggee.sources.db, arguments["expression"].as_str().unwrap_or_default().trim());
        let &ShownFrame { ref frame, function, source, .. } = self.frame(arguments)?;
        let watch = Watch::parse(db, text, source)?;
        let value = Surroundings::new(db, paused, frame.as_ref(), function).evaluate(&watch)?;

        let is_path = text.chars().all(|letter| letter.is_alphanumeric() || "_.[]".contains(letter));
        let path = if is_path { text.to_owned() } else { format!("({text})") };
        let mut described = self.describe(paused, &value, path, function);
        if let Some(members) = described.as_object_mut() {
            members.retain(|key, _| !["name", "evaluateName"].contains(&key.as_str()));
            let result = members.remove("value");
            members.insert("result".to_owned(), result.into());
        }
        Ok(described)
    }

    pub fn exception_info(&self) -> Answer {
        let trap = self.trap.as_ref().ok_or("the shader has not trapped")?;
        // The editor shows it at the top frame, so the places are worth stating only if there are others.
        let is_plain = trap.related.is_empty() && trap.at == self.frames[0].span;
        let places = (!is_plain).then(|| self.debuggee.sources.describe(trap));
        let mut details = json!({ "message": trap.message, "typeName": trap.code.to_string() });
        places.into_iter().for_each(|places| details["stackTrace"] = places.into());
        Ok(
            json!({ "exceptionId": trap.code.name(), "description": trap.message, "breakMode": "always", "details": details }),
        )
    }

    fn describe(&mut self, paused: &Paused<'_>, variable: &Variable, path: String, function: DefId) -> Value {
        let mut described = json!({
            "name": variable.name,
            "value": paused.inspector.display(variable, MAX_VALUE_BYTES),
            "type": spell_type(function.dialect(&self.debuggee.sources.db), variable.ty()),
            "evaluateName": path,
            "variablesReference": 0,
        });
        let count = paused.inspector.part_count(variable);
        if count > 0 {
            described[if is_array(variable) { "indexedVariables" } else { "namedVariables" }] = count.into();
            let parts = Contents::Parts(variable.clone(), 0..count, path);
            described["variablesReference"] = self.register(parts, function).into();
        }
        described
    }

    fn register(&mut self, contents: Contents, function: DefId) -> usize {
        self.containers.push(Container { contents, function });
        self.containers.len()
    }
}

fn is_array(variable: &Variable) -> bool {
    variable.ty().element().is_some() && variable.ty().scalar().is_none()
}

/// Cuts a long range into at most [`MAX_LISTED`] shorter ones.
fn ranges(all: Range<u32>) -> impl Iterator<Item = Range<u32>> {
    let (length, end) = (MAX_LISTED.pow((all.end - all.start - 1).ilog(MAX_LISTED)), all.end);
    all.step_by(length as usize).map(move |first| first..first.saturating_add(length).min(end))
}
