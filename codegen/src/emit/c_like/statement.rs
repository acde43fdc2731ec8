//! Functions, blocks and the statements in them.

use super::choice::is_choice;
use super::printer::Line;
use super::schedule::Fate;
use super::{Expr, Form, Precedence, Printer, TargetLanguage};
use crate::ir::*;

impl<'m, L: TargetLanguage> Printer<'m, L> {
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
        let mut signature = L::signature(self, id, &name, &names)?;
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

    pub(super) fn block(&mut self, block: &[Value]) -> Result<Vec<Line>> {
        self.nested(|p| p.statements(block))
    }

    pub(super) fn indented(&mut self, lines: Vec<Line>) {
        self.body.lines.extend(lines.into_iter().map(|line| Line {
            depth: line.depth + 1,
            is_expression: false,
            ..line
        }));
    }

    pub(super) fn braces(&mut self, head: impl AsRef<str>, body: Vec<Line>, tail: &str) {
        self.line(format!("{} {{", head.as_ref()));
        self.indented(body);
        self.line(format!("}}{tail}"));
    }

    /// The instructions of a block that print anything themselves.
    pub(super) fn printed(&self, block: &[Value]) -> Vec<Value> {
        block
            .iter()
            .copied()
            .filter(|&it| !matches!(self.body.schedule.fate(it), Fate::Folded | Fate::DeclaredByStore))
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
                    && self.body.schedule.fate(value) == Fate::Declares
                    && function[function[value].args[1]].ty.is_scalar()
                    && self.body.schedule.ends_within(function[value].args[0], next)
            };
            match statements.next_if(is_counted) {
                Some(region) => {
                    let scope = self.names.begin_block();
                    let initial = self.detached(value)?;
                    self.origin = function[region].origin.or(self.origin);
                    if self.repeat(region, initial)? && !L::COUNTER_OUTLIVES_LOOP {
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
        match (&instruction.op, &instruction.args[..], self.body.schedule.fate(value)) {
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
        let earlier =
            self.body.schedule.predecessor(value).and_then(|earlier| self.body.variables.get(&earlier)).cloned();
        let variable = match initial {
            Some(initial) if instruction.op == Op::Precise && L::HAS_PRECISE => {
                let name = self.local_name(name);
                let declarator = L::declarator(self, instruction.ty, &name)?;
                self.line(format!("precise {declarator} = {initial};"));
                Expr::atom(name, instruction.ty)
            }
            Some(initial)
                if initial.precedence != Precedence::Initializer
                    && let Some(variable) = earlier =>
            {
                self.store(&variable, &initial)?;
                variable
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
}
