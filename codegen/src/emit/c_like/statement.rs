//! Functions, statements and structured control flow.

use super::choice::is_choice;
use super::plan::Fate;
use super::printer::Line;
use super::{Dialect, Expr, Form, Precedence, Printer};
use crate::ir::*;

impl<'m, D: Dialect> Printer<'m, D> {
    pub(super) fn function(&mut self, id: FunctionId, function: &'m Function) -> Result<()> {
        self.origin = function.origin;
        let scope = self.names.begin_block();
        let mut names = Vec::new();
        for (index, parameter) in (0..).zip(&function.parameters) {
            let name = if self.has_data(parameter.ty) { self.local_name(&parameter.name) } else { String::new() };
            self.body.variables.insert(Value(index), Expr::atom(name.clone(), parameter.ty));
            names.push(name);
        }
        let name = self.function_name(id)?;
        let mut signature = D::signature(self, id, &name, &names)?;
        let last = signature.pop().unwrap_or_default();
        signature.into_iter().for_each(|line| self.line(line));
        if matches!(function.linkage, Linkage::Import(_)) {
            self.line(format!("{last};"));
        } else {
            let mut body = self.nested(|p| {
                std::mem::take(&mut p.body.prologue).into_iter().for_each(|line| p.line(line));
                p.statements(&function.body)?;
                if function.is_left(&function.body) { Ok(()) } else { p.unreachable() }
            })?;
            body.pop_if(|line| line.text == "return;" && line.depth == 0);
            self.braces(last, body, "");
        }
        self.names.end_block(scope);
        Ok(())
    }

    pub(super) fn current(&self) -> Result<&'m Function> {
        self.body.function.ok_or_else(|| self.malformed("code outside a function"))
    }

    /// A value or place as an operand.
    pub fn value(&mut self, value: Value) -> Result<Expr> {
        let value = self.initial_value(value)?;
        self.operand(value)
    }

    /// As [`Self::value`], but it may be a list in braces.
    fn initial_value(&mut self, value: Value) -> Result<Expr> {
        match self.body.variables.get(&value) {
            Some(variable) => Ok(variable.clone()),
            None => self.compute(value, true),
        }
    }

    fn compute(&mut self, value: Value, is_used: bool) -> Result<Expr> {
        let instruction = &self.current()?[value];
        let user = self.origin;
        if !instruction.op.floats() {
            self.origin = instruction.origin.or(user);
        }
        let is_aggregate = instruction.op == Op::Construct && instruction.ty.scalar().is_none();
        let operand = |&arg: &Value| if is_aggregate { self.initial_value(arg) } else { self.value(arg) };
        let args = instruction.args.iter().map(operand).collect::<Result<Vec<_>>>()?;
        self.body.is_result_used = is_used;
        let result = match &args[..] {
            [condition] if is_choice(instruction) => self.choice(instruction, condition)?,
            _ => self.operation(&instruction.op, &args, instruction.ty.held())?,
        };
        self.origin = user;
        Ok(result)
    }

    /// The lines that `print` emits, in a scope of their own.
    pub(super) fn nested(&mut self, print: impl FnOnce(&mut Self) -> Result<()>) -> Result<Vec<Line>> {
        let (outer, scope, origin) = (std::mem::take(&mut self.body.lines), self.names.begin_block(), self.origin);
        print(self)?;
        self.names.end_block(scope);
        self.origin = origin;
        Ok(std::mem::replace(&mut self.body.lines, outer))
    }

    fn block(&mut self, block: &[Value]) -> Result<Vec<Line>> {
        self.nested(|p| p.statements(block))
    }

    pub(super) fn indented(&mut self, lines: Vec<Line>) {
        self.body.lines.extend(lines.into_iter().map(|line| Line {
            depth: line.depth + 1,
            is_expression: false,
            ..line
        }));
    }

    fn braces(&mut self, head: impl AsRef<str>, body: Vec<Line>, tail: &str) {
        self.line(format!("{} {{", head.as_ref()));
        self.indented(body);
        self.line(format!("}}{tail}"));
    }

    /// The instructions of a block that print anything themselves.
    fn printed(&self, block: &[Value]) -> Vec<Value> {
        block
            .iter()
            .copied()
            .filter(|&it| !matches!(self.body.plan.fate(it), Fate::Folded | Fate::DeclaredByStore))
            .collect()
    }

    pub(super) fn statements(&mut self, block: &[Value]) -> Result<()> {
        let function = self.current()?;
        let printed = self.printed(block);
        let mut statements = printed.iter().copied().peekable();
        while let Some(value) = statements.next() {
            // A variable that only the next loop uses goes into its header.
            let is_counted = |&next: &Value| {
                matches!(function[next].op, Op::Loop(_))
                    && self.body.plan.fate(value) == Fate::Declares
                    && function[function[value].args[1]].ty.is_scalar()
                    && self.body.plan.ends_within(function[value].args[0], next)
            };
            match statements.next_if(is_counted) {
                Some(region) => {
                    let scope = self.names.begin_block();
                    let initial = self.detached(value)?;
                    self.origin = function[region].origin.or(self.origin);
                    if self.repeat(region, initial)? && !D::COUNTER_OUTLIVES_LOOP {
                        self.names.end_block(scope);
                    }
                }
                None => self.statement(value)?,
            }
        }
        Ok(())
    }

    /// The lines of one statement, whose names stay taken.
    fn detached(&mut self, value: Value) -> Result<Vec<Line>> {
        let before = self.body.lines.len();
        self.statement(value)?;
        Ok(self.body.lines.split_off(before))
    }

    fn statement(&mut self, value: Value) -> Result<()> {
        let function = self.current()?;
        let instruction = &function[value];
        self.origin = instruction.origin.or(self.origin);
        match (&instruction.op, &instruction.args[..], self.body.plan.fate(value)) {
            (Op::Local, ..) => self.declare(value, None)?,
            (Op::Store, &[local, initial], Fate::Declares) => {
                let is_defined = function.constant(initial) != Some(&Constant::Undefined);
                let initial = is_defined.then(|| self.initial_value(initial)).transpose()?;
                self.declare(local, initial)?;
            }
            (Op::Store, &[_, stored], _) if function.constant(stored) == Some(&Constant::Undefined) => {}
            (Op::Scope, ..) => self.scope(value)?,
            (Op::If(_), &[condition], _) if !is_choice(instruction) => self.branch(instruction, condition)?,
            (Op::Loop(_), ..) => _ = self.repeat(value, Vec::new())?,
            (Op::Switch(cases), &[selector], _) => self.switch(value, cases, selector)?,
            (Op::While, &[condition], _) => {
                let condition = self.value(condition)?;
                self.line(format!("if ({}) {{ break; }}", Expr::prefix("!", &condition, condition.ty)));
            }
            (Op::Break(region), ..) if self.body.regions.last() == Some(region) => self.line("break;"),
            (Op::Break(_), ..) => return Err(self.malformed("a break out of several regions")),
            (Op::Continue(_), ..) => self.line("continue;"),
            (Op::Return, &[result], _) if self.has_data(function.result) => {
                let result = self.value(result)?;
                self.line(format!("return {result};"));
            }
            (Op::Return, results, _) => {
                results.iter().try_for_each(|&result| self.value(result).map(drop))?;
                self.line(self.body.implicit_result.as_ref().map_or("return;".into(), |it| format!("return {it};")));
            }
            (Op::Unreachable, ..) => self.unreachable()?,
            (_, _, Fate::Statement { is_used: true }) => {
                let initial = self.compute(value, true)?;
                self.declare(value, Some(initial))?;
            }
            _ => {
                let result = self.compute(value, false)?;
                if is_choice(instruction) {
                    self.stable(&result)?;
                } else if !result.is_simple() {
                    self.effect(result);
                }
            }
        }
        Ok(())
    }

    fn declare(&mut self, value: Value, initial: Option<Expr>) -> Result<()> {
        let instruction = &self.current()?[value];
        let name = instruction.name.as_deref().unwrap_or("tmp");
        let variable = match initial {
            Some(initial) if instruction.op == Op::Precise && D::HAS_PRECISE => {
                let name = self.local_name(name);
                let declarator = D::declarator(self, instruction.ty, &name)?;
                self.line(format!("precise {declarator} = {initial};"));
                Expr::atom(name, instruction.ty)
            }
            Some(made @ Expr { form: Form::Temporary, .. })
                if instruction.op != Op::Local && (instruction.name.is_none() || made.text.starts_with(name)) =>
            {
                made
            }
            // What the source has a variable for is one here too, though the passes have found it never changes.
            Some(initial) if instruction.op != Op::Local && instruction.name.is_none() => {
                self.immutable(name, &Expr { ty: instruction.ty, ..initial })?
            }
            initial => self.variable(name, instruction.ty.held(), initial.as_ref())?,
        };
        self.body.variables.insert(value, variable.with_form(Form::Plain));
        Ok(())
    }

    /// Compilers insist on a result on every path, even one that is never taken.
    fn unreachable(&mut self) -> Result<()> {
        let ty = self.current()?.result;
        if self.has_data(ty) {
            let zero = self.constant(ty, &Constant::zero(ty))?;
            let zero = self.operand(zero)?;
            self.line(format!("return {zero};"));
        } else if let Some(outputs) = self.body.implicit_result.clone() {
            self.line(format!("return {outputs};"));
        }
        Ok(())
    }

    fn hint(&mut self, region: &Op) {
        if let Some(hint) = D::hint(self, region) {
            self.line(hint);
        }
    }

    fn branch(&mut self, region: &Instruction, condition: Value) -> Result<()> {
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

    fn scope(&mut self, region: Value) -> Result<()> {
        let function = self.current()?;
        let [block] = &function[region].blocks[..] else { return Err(self.malformed("a scope")) };
        if !function.any(block, &mut |it| it.op == Op::Break(region)) {
            return self.statements(block);
        }
        let mut body = self.within(region, |p| p.block(block))?;
        if D::IS_WGSL {
            let end = Line { depth: 0, text: "break;".into(), origin: self.origin, is_expression: false };
            body.extend((!function.is_left(block)).then_some(end));
            self.braces("loop", body, "");
        } else {
            body.pop_if(|line| line.text == "break;" && line.depth == 0);
            self.braces("do", body, " while (false);");
        }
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
    fn repeat(&mut self, region: Value, initial: Vec<Line>) -> Result<bool> {
        let function = self.current()?;
        let [body, continuing] = &function[region].blocks[..] else { return Err(self.malformed("a loop")) };
        let (body, continuing) = (self.printed(body), self.printed(continuing));
        let last_test =
            self.plain_condition(continuing.first().copied().filter(|_| continuing.len() == 1 && !D::IS_WGSL))?;
        if let Some(condition) = last_test {
            let lines = self.within(region, |p| p.block(&body))?;
            self.body.lines.extend(initial);
            self.hint(&function[region].op);
            self.braces("do", lines, &format!(" while ({condition});"));
            return Ok(false);
        }

        let mut step = self.within(region, |p| p.block(&continuing))?;
        let is_plain_step = step.iter().all(|line| line.is_expression) && (step.len() < 2 || !D::IS_WGSL);
        if D::IS_WGSL && !is_plain_step {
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
            (true, None) if D::IS_WGSL => "loop".into(),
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

    fn switch(&mut self, region: Value, cases: &[Case], selector: Value) -> Result<()> {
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
                if D::IS_WGSL {
                    let falls = blocks[index..].iter().take_while(|block| !function.is_left(block)).count();
                    (labels, reached) = (vec![labels.join(", ")], &blocks[index..blocks.len().min(index + falls + 1)]);
                }
                let is_last = index + 1 == cases.len();
                let body = p.within(region, |p| {
                    p.nested(|p| {
                        p.statements(&reached.concat())?;
                        // GLSL wants a statement after the last label, and HLSL a `break`.
                        if is_last && !D::IS_WGSL && !function.is_left(&blocks[index]) {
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
            if D::IS_WGSL && !cases.iter().any(|case| case.is_default) {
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
