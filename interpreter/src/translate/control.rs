//! Regions, jumps and calls, as labels at which lanes wait; and the markers that say where in the source a step is.

use codegen::ir::{BinaryOp, CallSite, Case, Event, Function, Instruction, Linkage, Marker, Op, Result, Value};
use rustc_hash::FxHashMap;

use super::place::{Place, Space};
use super::{Frame, Meaning, Operand, Translator};
use crate::code::{Action, Context, Local, Reference, Register};
use crate::machine::truncate;

/// How an inlined function returns.
pub(super) enum Exit {
    /// Only at its end, with this value.
    AtEnd(Option<Meaning>),
    Early {
        label: u32,
        result: Place,
    },
}

impl<'m> Translator<'m> {
    pub(super) fn inline(&mut self, function: &'m Function, arguments: Vec<Operand>) -> Result<Option<Meaning>> {
        if matches!(function.linkage, Linkage::Import(_)) {
            return Err(self.unsupported(format_args!("`{}`, which another module defines,", function.name)));
        }
        let caller = self.location;
        self.spend(function.instructions.len())?;
        let exit = match returns_early(function) {
            true => Exit::Early { label: self.new_label(), result: self.local(Default::default(), function.result)? },
            false => Exit::AtEnd(None),
        };
        let mut values: Vec<_> = arguments.into_iter().map(|argument| Some(argument.meaning)).collect();
        values.resize(function.instructions.len(), None);
        let mut frame = Frame {
            function,
            values,
            breaks: FxHashMap::default(),
            continues: FxHashMap::default(),
            loop_end: None,
            exit,
            origin: caller.origin,
            call: self.context().scope.clone().map(|scope| CallSite { origin: caller.origin, scope }),
        };

        self.nested(|this| {
            this.block(&mut frame, &function.body)?;
            this.location = caller;
            if let Exit::Early { label, .. } = frame.exit {
                this.place_label(label);
            }
            Ok(())
        })?;
        match frame.exit {
            Exit::AtEnd(result) => Ok(Some(result.unwrap_or_else(|| Vec::new().into()))),
            Exit::Early { result, .. } => Ok(Some(self.load(&result)?.into())),
        }
    }

    pub(super) fn region(&mut self, frame: &mut Frame<'m>, region: Value, operands: &[Operand]) -> Result<()> {
        let Instruction { op, blocks, .. } = &frame.function[region];
        let (end, origin) = (self.new_label(), self.location.origin);
        frame.breaks.insert(region, end);
        self.nested(|this| {
            match (op, &blocks[..], operands) {
                (Op::Scope, [body], _) => this.block(frame, body)?,
                (Op::If(_), [then, otherwise], [condition]) => {
                    let other = if otherwise.is_empty() { end } else { this.new_label() };
                    this.branch(condition.component(0), false, other);
                    this.block(frame, then)?;
                    if other != end {
                        this.jump(end);
                        this.place_label(other);
                        this.block(frame, otherwise)?;
                    }
                }
                (Op::Loop(_), [body, continuing], _) => {
                    let (start, next_round) = (this.code.steps.len() as u32, this.new_label());
                    let outer = frame.loop_end.replace(end);
                    frame.continues.insert(region, next_round);
                    this.block(frame, body)?;
                    this.place_label(next_round);
                    this.block(frame, continuing)?;
                    this.location.origin = origin;
                    this.effect(Action::Repeat { start }, &[]);
                    frame.loop_end = outer;
                }
                (Op::Switch(cases), _, [value]) => {
                    for (label, block) in this.dispatch(value, cases, end).into_iter().zip(blocks) {
                        this.place_label(label);
                        this.block(frame, block)?;
                    }
                }
                _ => return Err(this.malformed("a region lacks a block")),
            }
            this.place_label(end);
            Ok(())
        })
    }

    /// Sends each lane to its case, and gives the label of each case.
    fn dispatch(&mut self, value: &Operand, cases: &[Case], end: u32) -> Vec<u32> {
        let labels: Vec<u32> = cases.iter().map(|_| self.new_label()).collect();
        for (case, &label) in cases.iter().zip(&labels) {
            for &wanted in &case.values {
                let wanted = self.bits(truncate(wanted as u64, value.scalar()));
                let matches = self.binary(BinaryOp::Equal, value.scalar(), value.component(0), wanted);
                self.branch(matches, true, label);
            }
        }
        self.jump(cases.iter().position(|case| case.is_default).map_or(end, |default| labels[default]));
        labels
    }

    pub(super) fn leave(&mut self, frame: &mut Frame<'m>, op: &Op, operand: Option<&Operand>) -> Result<()> {
        match (op, &mut frame.exit, operand) {
            (Op::While, _, Some(condition)) if let Some(end) = frame.loop_end => {
                self.branch(condition.component(0), false, end);
            }
            (Op::Break(region), ..) if let Some(&end) = frame.breaks.get(region) => self.jump(end),
            (Op::Continue(region), ..) if let Some(&next_round) = frame.continues.get(region) => self.jump(next_round),
            (Op::Discard, ..) => self.discard(),
            (Op::Return, Exit::AtEnd(result), _) => *result = operand.map(|it| it.meaning.clone()),
            (Op::Unreachable, Exit::AtEnd(result), _) => {
                *result = Some(vec![Register::ZERO; self.scalar_count(frame.function.result)? as usize].into());
            }
            // Lanes get to an `Unreachable` only where a function ends without a value, which is then never written.
            (Op::Return | Op::Unreachable, Exit::Early { label, result }, _) => {
                self.store(result, operand.map_or(&[], Operand::scalars))?;
                self.jump(*label);
            }
            _ => return Err(self.malformed("a jump has no target")),
        }
        Ok(())
    }

    pub(super) fn discard(&mut self) {
        self.skipping(Action::Discard { next: 0 }, &[]);
    }

    fn new_label(&mut self) -> u32 {
        self.code.label_count += 1;
        self.code.label_count - 1
    }

    fn branch(&mut self, condition: Register, when: bool, label: u32) {
        self.skipping(Action::Branch { when, label, next: 0 }, &[condition]);
    }

    fn jump(&mut self, label: u32) {
        self.skipping(Action::Jump { label, next: 0 }, &[]);
    }

    fn place_label(&mut self, label: u32) {
        self.resolve_skips();
        self.skipping(Action::Label { label, next: 0 }, &[]);
    }

    /// Emits a step that can leave no lane active. The batch then skips to the next label that is not nested deeper,
    /// because no lane waits inside a region that it has not entered.
    fn skipping(&mut self, action: Action, operands: &[Register]) {
        self.unresolved.push(self.code.steps.len());
        self.effect(action, operands);
    }

    pub(super) fn resolve_skips(&mut self) {
        let here = self.code.steps.len() as u32;
        for position in self.unresolved.drain(..) {
            self.code.steps[position].action.next_mut().into_iter().for_each(|next| *next = here);
        }
    }

    fn nested(&mut self, translate: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let outer = std::mem::take(&mut self.unresolved);
        translate(self)?;
        let inner = std::mem::replace(&mut self.unresolved, outer);
        self.unresolved.extend(inner);
        Ok(())
    }

    pub(super) fn context(&self) -> &Context {
        &self.code.contexts[self.location.context as usize]
    }

    pub(super) fn enter(&mut self, context: Context) {
        self.location.context = self.code.contexts.len() as u32;
        self.code.contexts.push(context);
    }

    pub(super) fn marker(&mut self, frame: &Frame<'m>, marker: &Marker, holder: Option<&Operand>) -> Result<()> {
        let scope = frame.call.as_ref().map_or_else(|| marker.scope.clone(), |call| marker.scope.inlined_at(call));
        let mut local = self.context().local;
        // Unrolling and inlining leave no region around the locals of a scope that has ended.
        let frames = std::iter::successors(Some(&scope), |it| it.function().2.map(|call| &call.scope));
        let is_open = |declared: &&Local| frames.clone().flat_map(|it| it.enclosing()).any(|it| *it == *declared.scope);
        while let Some(ended) = local.map(|index| &self.code.locals[index as usize]).filter(|it| !is_open(it)) {
            local = ended.previous;
        }
        if let (Event::Variable { name, .. }, Some(holder)) = (&marker.event, holder) {
            let (registers, reference) = self.home_of(holder)?;
            let registers = registers.into_iter().map(|register| self.pin(register)).collect();
            let previous = local.replace(self.code.locals.len() as u32);
            self.code.locals.push(Local {
                name: name.clone(),
                ty: holder.ty.held(),
                scope: scope.clone(),
                registers,
                reference,
                previous,
            });
        }
        self.enter(Context { scope: Some(scope), local });
        if marker.event == Event::Statement {
            self.effect(Action::Statement { is_break: false }, &[]);
        }
        Ok(())
    }

    /// Where a debugger finds a variable.
    fn home_of(&mut self, holder: &Operand) -> Result<(Vec<Register>, Option<Reference>)> {
        let Meaning::Place(place) = &holder.meaning else {
            return self.spend(holder.scalars().len()).map(|()| (holder.scalars().to_vec(), None));
        };
        let (reference, base) = match place.space {
            Space::Registers => (Reference::Registers, Register(place.position.offset)),
            Space::Shared => (Reference::Shared(place.position), Register::ZERO),
            Space::Memory(resource) => (Reference::Memory(place.position), resource),
            Space::Handles => return Err(self.malformed("a resource is marked as a variable")),
        };
        Ok((vec![place.dynamic.unwrap_or(Register::ZERO), base], Some(reference)))
    }
}

fn returns_early(function: &Function) -> bool {
    let mut nested = function.body.iter().flat_map(|&value| &function[value].blocks);
    nested.any(|block| function.any(block, &mut |instruction| matches!(instruction.op, Op::Return | Op::Unreachable)))
}
