//! Breakpoints: the statements that each binds to, and whether it is hit.

use std::collections::BTreeMap;

use codegen::ir::Origin;
use hir::def::Site;
use interpreter::Paused;
use project::run::{Surroundings, Watch};
use serde::Deserialize;
use serde_json::{Value, json};

use super::debuggee::Debuggee;
use super::sources::Statement;
use super::stepping::Stepper;
use super::stop::MAX_VALUE_BYTES;
use super::{Answer, parse};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Wish {
    line: u32,
    column: Option<u32>,
    condition: Option<String>,
    hit_condition: Option<String>,
    log_message: Option<String>,
}

struct Breakpoint {
    id: u32,
    wish: Wish,
    /// An error says why it cannot be hit.
    binding: Answer<Binding>,
    hits: u64,
}

struct Binding {
    /// In the order of the text, and never empty.
    statements: Vec<Origin>,
    /// It is for one statement of its line, not for the line.
    is_inline: bool,
    condition: Option<Watch>,
    counts: Box<dyn Fn(u64) -> bool>,
}

/// What the breakpoints at a statement ask for.
#[derive(Default)]
pub struct Hits {
    pub ids: Vec<u32>,
    pub log: String,
}

#[derive(Default)]
pub struct Breakpoints {
    /// By the client's name for their file.
    files: BTreeMap<String, Vec<Breakpoint>>,
    last_id: u32,
}

impl Breakpoints {
    /// Answers `setBreakpoints`.
    pub fn set(&mut self, arguments: &Value, debuggee: Option<&Debuggee>) -> Answer {
        let path = arguments["source"]["path"].as_str().ok_or("the source has no path")?;
        let lines = arguments["lines"].as_array().into_iter().flatten().map(|line| json!({ "line": line }));
        let wishes: Vec<Wish> = parse(&arguments.get("breakpoints").cloned().unwrap_or_else(|| lines.collect()))?;
        let create = |wish| {
            self.last_id += 1;
            let binding =
                debuggee.map_or_else(|| Err("The shader is not launched yet.".into()), |it| bind(it, path, &wish));
            Breakpoint { id: self.last_id, wish, binding, hits: 0 }
        };
        let breakpoints: Vec<_> = wishes.into_iter().map(create).collect();
        let described: Vec<_> = breakpoints.iter().map(|it| it.describe(debuggee)).collect();
        self.files.insert(path.to_owned(), breakpoints);
        Ok(json!({ "breakpoints": described }))
    }

    /// Binds those that were set before the launch, and describes them anew.
    pub fn bind_all(&mut self, debuggee: &Debuggee) -> Vec<Value> {
        let mut described = Vec::new();
        for (path, breakpoints) in &mut self.files {
            for breakpoint in breakpoints {
                breakpoint.binding = bind(debuggee, path, &breakpoint.wish);
                described.push(breakpoint.describe(Some(debuggee)));
            }
        }
        described
    }

    /// `stepper` has been told of the statement that `paused` is at.
    pub fn check(
        &mut self,
        debuggee: &Debuggee,
        paused: &Paused<'_>,
        stepper: &mut Stepper,
        starts_visit: bool,
    ) -> Hits {
        let (mut hits, origin) = (Hits::default(), paused.origin());
        for Breakpoint { id, wish, binding, hits: count } in self.files.values_mut().flatten() {
            let Some(binding) = binding.as_ref().ok().filter(|it| it.statements.contains(&origin)) else { continue };
            let (db, place) = (&debuggee.sources.db, debuggee.statements[&origin].source);
            let surroundings = Surroundings::new(db, paused, paused.frames().next().as_ref(), place.def);
            let holds = match binding.condition.as_ref().map(|condition| surroundings.holds(condition)) {
                None => starts_visit || binding.is_inline,
                Some(Ok(holds)) => holds,
                // The variable of a `for` exists only at the later statements of its line.
                Some(Err(_)) if binding.statements.last() != Some(&origin) => false,
                Some(Err(reason)) => {
                    hits.log += &format!("The condition of this breakpoint cannot be computed: {reason}\n");
                    hits.ids.push(*id);
                    continue;
                }
            };
            if !holds || !stepper.note_hit(*id) {
                continue;
            }
            *count += 1;
            let show = |text: &str| {
                let value = Watch::parse(db, text, place).and_then(|watch| surroundings.evaluate(&watch));
                value.map_or_else(|reason| format!("<{reason}>"), |it| paused.inspector.display(&it, MAX_VALUE_BYTES))
            };
            match given(wish.log_message.as_ref()) {
                _ if !(binding.counts)(*count) => {}
                Some(message) => hits.log += &(interpolate(message, show) + "\n"),
                None => hits.ids.push(*id),
            }
        }
        hits
    }
}

impl Breakpoint {
    fn describe(&self, debuggee: Option<&Debuggee>) -> Value {
        let mut described = match (&self.binding, debuggee) {
            (Ok(binding), Some(it)) => it.sources.place(it.statements[&binding.statements[0]].span),
            (binding, _) => {
                let reason = if debuggee.is_some() { "failed" } else { "pending" };
                json!({ "line": self.wish.line, "message": binding.as_ref().err(), "reason": reason })
            }
        };
        // A client would show a column as a second breakpoint within the line, and has its own spelling of the path.
        if let Some(members) = described.as_object_mut() {
            members.retain(|key, _| key != "source" && (key != "column" || self.wish.column.is_some()));
        }
        (described["id"], described["verified"]) = (self.id.into(), self.binding.is_ok().into());
        described
    }
}

fn given(text: Option<&String>) -> Option<&str> {
    text.map(|text| text.trim()).filter(|text| !text.is_empty())
}

fn bind(debuggee: &Debuggee, path: &str, wish: &Wish) -> Answer<Binding> {
    let Debuggee { sources, launch, .. } = debuggee;
    let (db, file) = (&sources.db, sources.file(path));
    let wanted = sources.numbering.read(wish.line, wish.column.unwrap_or(0));
    let is_near = |statement: &Statement| {
        let function = hir::def::Origin::in_header(statement.source.def, Site::Whole);
        statement.span.file.is_same_file(db, file) && sources.lines(function.span(db)).contains(&wanted.line)
    };
    let mut near: Vec<_> = debuggee.statements.iter().filter(|(_, statement)| is_near(statement)).collect();
    near.sort_by_key(|&(origin, statement)| (statement.span.range.start(), origin));

    // Inside a long statement it moves back to its start, and on any other line without one it moves on.
    let next = near.partition_point(|(_, it)| (it.start.line, it.start.column) < (wanted.line, wanted.column));
    let (before, after) = (near[..next].last().map(|it| it.1), near.get(next).map(|it| it.1));
    let is_around = |it: &&Statement| {
        sources.lines(it.span).contains(&wanted.line)
            && after
                .is_none_or(|after| after.start.line > wanted.line && !it.span.range.contains_range(after.span.range))
    };
    let first = before.filter(is_around).or(after).or(before);
    let first = first.ok_or_else(|| format!("`{}` runs no code here.", launch.shader.name()))?;

    let is_inline = wish.column.is_some() && first.start.line == wanted.line;
    near.retain(|(_, it)| if is_inline { it.start == first.start } else { it.start.line == first.start.line });
    let condition = given(wish.condition.as_ref()).map(|text| Watch::parse(db, text, first.source)).transpose();
    Ok(Binding {
        statements: near.into_iter().map(|(&origin, _)| origin).collect(),
        is_inline,
        condition: condition.map_err(|reason| format!("The condition is wrong: {reason}."))?,
        counts: hit_test(given(wish.hit_condition.as_ref()).unwrap_or(">0"))
            .ok_or("A hit count is such as 5, >=5 or %5.")?,
    })
}

fn hit_test(text: &str) -> Option<Box<dyn Fn(u64) -> bool>> {
    let (operator, digits) = text.split_at(text.find(|letter: char| letter.is_ascii_digit())?);
    let test: fn(u64, u64) -> bool = match operator.trim() {
        "" | "=" | "==" => |hits, number| hits == number,
        ">" => |hits, number| hits > number,
        ">=" => |hits, number| hits >= number,
        "<" => |hits, number| hits < number,
        "<=" => |hits, number| hits <= number,
        "%" => u64::is_multiple_of,
        _ => return None,
    };
    let number = digits.parse().ok()?;
    Some(Box::new(move |hits| test(hits, number)))
}

/// Replaces each `{expression}`.
fn interpolate(mut message: &str, show: impl Fn(&str) -> String) -> String {
    let mut text = String::new();
    while let Some((before, (expression, after))) =
        message.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    {
        text = text + before + &show(expression);
        message = after;
    }
    text + message
}
