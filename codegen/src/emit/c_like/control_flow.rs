//! Branches, scopes, loops and switches, each in the form nearest to the source's that the language has.

use super::printer::Line;
use super::{Expr, Precedence, Printer, TargetLanguage};
use crate::ir::*;

impl<L: TargetLanguage> Printer<'_, L> {
    fn hint(&mut self, region: &Op) {
        if let Some(hint) = L::hint(self, region) {
            self.line(hint);
        }
    }

    pub(super) fn branch(&mut self, region: &Instruction, condition: Value) -> Result<()> {
        let [then, otherwise] = &region.blocks[..] else { return Err(self.malformed("a branch")) };
        let condition = self.value(condition)?;
        let is_chain = matches!(self.printed(otherwise)[..], [only] if matches!(self.current()?[only].op, Op::If(_)));
        let (then, mut otherwise) = (self.block(then)?, self.block(otherwise)?);
        self.hint(&region.op);
        if then.is_empty() {
            self.braces(format!("if ({})", Expr::prefix("!", &condition, condition.ty)), otherwise, "");
            return Ok(());
        }
        self.line(format!("if ({condition}) {{"));
        self.indented(then);
        match otherwise.first_mut() {
            None => self.line("}"),
            Some(first) if is_chain && first.text.starts_with("if (") => {
                first.text.insert_str(0, "} else ");
                self.body.lines.append(&mut otherwise);
            }
            Some(_) => self.braces("} else", otherwise, ""),
        }
        Ok(())
    }

    fn within<T>(&mut self, region: Value, print: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.body.regions.push(region);
        let printed = print(self);
        self.body.regions.pop();
        printed
    }

    pub(super) fn scope(&mut self, region: Value) -> Result<()> {
        let function = self.current()?;
        let [block] = &function[region].blocks[..] else { return Err(self.malformed("a scope")) };
        if !function.any(block, &mut |it| it.op == Op::Break(region)) {
            return self.statements(block);
        }
        let mut body = self.within(region, |p| p.block(block))?;
        let end = Line { depth: 0, text: "break;".into(), origin: self.origin, is_expression: false };
        body.extend((!function.is_left(block)).then_some(end));
        // WGSL has no `do`, and slangc makes invalid SPIR-V of `do { } while (false)` around a loop.
        self.braces(if L::IS_WGSL { "loop" } else { "for (;;)" }, body, "");
        Ok(())
    }

    /// The condition of a `While`, if printing it takes no statements.
    fn plain_condition(&mut self, test: Option<Value>) -> Result<Option<Expr>> {
        let function = self.current()?;
        let Some(test) = test.filter(|&test| function[test].op == Op::While) else { return Ok(None) };
        let mut condition = None;
        let needed = self.nested(|p| {
            condition = Some(p.value(function[test].args[0])?);
            Ok(())
        })?;
        Ok(condition.filter(|_| needed.is_empty()))
    }

    /// Prints a loop after the lines `initial`, and tells whether those went into its header.
    pub(super) fn repeat(&mut self, region: Value, initial: Vec<Line>) -> Result<bool> {
        let function = self.current()?;
        let [body, continuing] = &function[region].blocks[..] else { return Err(self.malformed("a loop")) };
        let (body, continuing) = (self.printed(body), self.printed(continuing));
        let last_test =
            self.plain_condition(continuing.first().copied().filter(|_| continuing.len() == 1 && !L::IS_WGSL))?;
        if let Some(condition) = last_test {
            let lines = self.within(region, |p| p.block(&body))?;
            self.body.lines.extend(initial);
            self.hint(&function[region].op);
            self.braces("do", lines, &format!(" while ({condition});"));
            return Ok(false);
        }

        let mut step = self.within(region, |p| p.block(&continuing))?;
        let is_plain_step = step.iter().all(|line| line.is_expression) && (step.len() < 2 || !L::IS_WGSL);
        if L::IS_WGSL && !is_plain_step {
            self.body.lines.extend(initial);
            return self.loop_with_continuing(region, &body, step).map(|()| false);
        }
        let needs_flag = !is_plain_step && function.any(&body, &mut |it| it.op == Op::Continue(region));
        let condition = self.plain_condition(body.first().copied().filter(|_| !needs_flag))?;
        let body = &body[usize::from(condition.is_some())..];
        let has_counter = initial.len() == 1 && is_plain_step && !step.is_empty();
        let start = if has_counter { initial[0].text.clone() } else { ";".into() };
        self.body.lines.extend(initial.into_iter().filter(|_| !has_counter));
        // A `continue` must reach the step, so the step comes first and is skipped once.
        let started = Expr::atom("false", Type::bool());
        let started = needs_flag.then(|| self.variable("started", Type::bool(), Some(&started))).transpose()?;
        let mut lines = self.nested(|p| {
            p.within(region, |p| {
                if let Some(started) = &started {
                    p.braces(format!("if ({started})"), std::mem::take(&mut step), "");
                    p.effect(format_args!("{started} = true"));
                }
                p.statements(body)?;
                if is_plain_step || needs_flag || function.is_left(body) { Ok(()) } else { p.statements(&continuing) }
            })
        })?;
        lines.pop_if(|line| line.text == "continue;" && line.depth == 0);

        let condition = condition.map(|condition| condition.text);
        let steps: Vec<_> = step.iter().filter(|_| is_plain_step).map(|line| line.text.trim_end_matches(';')).collect();
        let head = match (steps.is_empty(), condition) {
            (true, None) if L::IS_WGSL => "loop".into(),
            (true, condition) => format!("while ({})", condition.as_deref().unwrap_or("true")),
            (false, Some(condition)) => format!("for ({start} {condition}; {})", steps.join(", ")),
            (false, None) => format!("for ({start}; {})", steps.join(", ")),
        };
        self.hint(&function[region].op);
        self.braces(head, lines, "");
        Ok(has_counter)
    }

    fn loop_with_continuing(&mut self, region: Value, body: &[Value], mut step: Vec<Line>) -> Result<()> {
        if let Some(last) = step.last_mut()
            && let Some(condition) = last.text.strip_prefix("if ").and_then(|test| test.strip_suffix(" { break; }"))
        {
            last.text = format!("break if {condition};");
        }
        let lines = self.nested(|p| {
            p.within(region, |p| p.statements(body))?;
            p.braces("continuing", step, "");
            Ok(())
        })?;
        self.braces("loop", lines, "");
        Ok(())
    }

    pub(super) fn switch(&mut self, region: Value, cases: &[Case], selector: Value) -> Result<()> {
        let function = self.current()?;
        let selector = self.value(selector)?;
        let (selector, cases) = self.word_selector(&selector, cases)?;
        let lines = self.nested(|p| {
            let blocks = &function[region].blocks;
            for (index, case) in cases.iter().enumerate() {
                let values = case.values.iter().map(|&value| Ok(p.constant(selector.ty, &Constant::Int(value))?.text));
                let mut labels = values.collect::<Result<Vec<_>>>()?;
                labels.extend(case.is_default.then(|| "default".into()));
                let mut reached = &blocks[index..=index];
                if L::IS_WGSL {
                    let falls = blocks[index..].iter().take_while(|block| !function.is_left(block)).count();
                    (labels, reached) = (vec![labels.join(", ")], &blocks[index..blocks.len().min(index + falls + 1)]);
                }
                let is_last = index + 1 == cases.len();
                let body = p.within(region, |p| {
                    p.nested(|p| {
                        p.statements(&reached.concat())?;
                        // GLSL wants a statement after the last label, and HLSL a `break`.
                        if is_last && !L::IS_WGSL && !function.is_left(&blocks[index]) {
                            p.line("break;");
                        }
                        Ok(())
                    })
                })?;
                let label = |text: String| if text == "default" { "default:".into() } else { format!("case {text}:") };
                let last = labels.pop().map(label).unwrap_or_default();
                labels.into_iter().for_each(|text| p.line(label(text)));
                p.braces(last, body, "");
            }
            if L::IS_WGSL && !cases.iter().any(|case| case.is_default) {
                p.line("default: {}");
            }
            Ok(())
        })?;
        self.braces(format!("switch ({selector})"), lines, "");
        Ok(())
    }

    /// Every target switches on 32-bit integers, and some on nothing else.
    fn word_selector(&mut self, selector: &Expr, cases: &[Case]) -> Result<(Expr, Vec<Case>)> {
        match selector.ty.scalar() {
            Some(Scalar::I32 | Scalar::U32) => Ok((selector.clone(), cases.to_vec())),
            Some(Scalar::I64 | Scalar::U64) => {
                let selector = self.stable(selector)?;
                let (mut chosen, mut numbered) = (self.int(-1)?, Vec::new());
                for (number, case) in (0..).zip(cases) {
                    for &value in &case.values {
                        let value = self.constant(selector.ty, &Constant::Int(value))?;
                        let matches = Expr::infix(&selector, "==", &value, Precedence::Equality, Type::bool());
                        let operands = [matches, self.int(number)?, chosen];
                        chosen = self.operation(&Op::Select, &operands, Type::int())?;
                    }
                    numbered.push(Case { values: vec![number], is_default: case.is_default });
                }
                Ok((chosen, numbered))
            }
            _ => Ok((self.convert(selector, Scalar::I32)?, cases.to_vec())),
        }
    }
}
