//! Statements.

use std::cmp::Reverse;

use hir::def::{KnownAttribute, TargetCase};
use hir::layout::Stage;
use hir::typed::{Case, ExprId, Hint, StmtId, StmtKind};

use super::Lowerer;
use super::exit::Enclosing;
use crate::Target;
use crate::ir::{self, BranchHint, Constant, LoopHints, Op, Result, Unroll};
use crate::lower::types::unsupported;

impl Lowerer<'_> {
    pub(super) fn statement(&mut self, stmt: StmtId) -> Result<()> {
        let stmt = &self.frame.body.stmts[stmt];
        if !matches!(stmt.kind, StmtKind::Block(_) | StmtKind::Defer(_)) {
            self.step_at(stmt.origin);
        }
        self.at(stmt.origin, |this| match &stmt.kind {
            StmtKind::Block(stmts) => this.in_lexical_block(|this| this.scoped(stmts).map(|()| this.mark_end())),
            StmtKind::Expr(expr) => this.discard(*expr),
            StmtKind::Local { local, init } => this.declare(*local, *init),
            StmtKind::If { condition, then, otherwise, hints } => this.lower_if(*condition, *then, *otherwise, hints),
            StmtKind::Loop { condition, step, body, tests_first, hints } => {
                this.lower_loop(*condition, *step, *body, *tests_first, hints)
            }
            StmtKind::Switch { value, cases, .. } => this.switch(*value, cases),
            StmtKind::TargetSwitch { on_stage, cases } => this.target_switch(*on_stage, cases),
            StmtKind::Labeled { label, body } => this.breakable(|this, region| {
                this.inside(Enclosing::Labeled(*label, region), |this| this.scoped(&[*body]))
            }),
            StmtKind::Break(label) => this.lower_break(*label),
            StmtKind::Continue => this.lower_continue(),
            StmtKind::Return(value) => this.lower_return(*value),
            StmtKind::Discard => {
                this.builder.effect(Op::Discard, &[]);
                Ok(())
            }
            StmtKind::Defer(deferred) => {
                this.enclosing.push(Enclosing::Defer(*deferred));
                Ok(())
            }
            StmtKind::Throw(error) => {
                let value = this.precise_value(*error)?;
                this.throw(&value, this.type_of(*error))
            }
            StmtKind::Catch { body, local, handler } => this.catch(*body, *local, *handler),
            StmtKind::IntrinsicAsm { text, args } => this.intrinsic_asm(text, args),
        })
    }

    fn lower_if(&mut self, condition: ExprId, then: StmtId, otherwise: Option<StmtId>, hints: &[Hint]) -> Result<()> {
        let condition = self.value(condition)?;
        // The arm that is not taken need not even make sense for these generic arguments.
        if let Some(known) = self.known_bool(condition) {
            return self.scoped(if known { Some(then) } else { otherwise }.as_slice());
        }
        let hint = hints.iter().find_map(|hint| match hint.attribute? {
            KnownAttribute::Flatten => Some(BranchHint::Flatten),
            KnownAttribute::Branch => Some(BranchHint::Branch),
            _ => None,
        });
        let region = self.builder.open(Op::If(hint.unwrap_or_default()), &[condition]);
        let arms =
            vec![self.block(|this| this.scoped(&[then]))?, self.block(|this| this.scoped(otherwise.as_slice()))?];
        self.builder.close(region, arms);
        Ok(())
    }

    fn lower_loop(
        &mut self,
        condition: Option<ExprId>,
        step: Option<ExprId>,
        body: StmtId,
        tests_first: bool,
        hints: &[Hint],
    ) -> Result<()> {
        let region = self.builder.open(Op::Loop(self.loop_hints(hints)), &[]);
        let body = self.block(|this| {
            this.test(condition.filter(|_| tests_first))?;
            this.inside(Enclosing::Loop(region), |this| this.scoped(&[body]))
        })?;
        let continuing = self.block(|this| {
            if let Some(step) = step {
                this.step_at(this.frame.body.exprs[step].origin);
                this.discard(step)?;
            }
            this.test(condition.filter(|_| !tests_first))
        })?;
        self.builder.close(region, vec![body, continuing]);
        Ok(())
    }

    fn test(&mut self, condition: Option<ExprId>) -> Result<()> {
        if let Some(condition) = condition {
            self.step_at(self.frame.body.exprs[condition].origin);
            let condition = self.value(condition)?;
            if self.known_bool(condition) != Some(true) {
                self.builder.effect(Op::While, &[condition]);
            }
        }
        Ok(())
    }

    fn loop_hints(&self, hints: &[Hint]) -> LoopHints {
        let mut lowered = LoopHints::default();
        for hint in hints {
            let count =
                hint.argument.and_then(|count| self.types.length(self.concrete(count)).ok()).filter(|&it| it > 0);
            let Some(attribute) = hint.attribute else { continue };
            match attribute {
                KnownAttribute::Unroll if lowered.unroll != Unroll::Force => lowered.unroll = Unroll::Hint,
                KnownAttribute::Loop => lowered.unroll = Unroll::Never,
                KnownAttribute::MaxIters => lowered.max_iterations = count,
                KnownAttribute::ForceUnroll => {
                    lowered = LoopHints { unroll: Unroll::Force, max_iterations: count.or(lowered.max_iterations) };
                }
                _ => {}
            }
        }
        lowered
    }

    fn switch(&mut self, value: ExprId, cases: &[Case]) -> Result<()> {
        let mut value = self.value(value)?;
        let scalar = self.builder.ty(value).scalar().filter(|scalar| scalar.is_integer()).unwrap_or(ir::Scalar::I32);
        value = self.builder.fold_convert(value, scalar);
        // What one case declares, the later ones see.
        let body = self.frame.body;
        for &stmt in cases.iter().rev().skip(1).rev().flat_map(|case| &case.body) {
            if let StmtKind::Local { local, .. } = body.stmts[stmt].kind {
                self.hoist(local)?;
            }
        }
        let labels = cases.iter().map(|case| {
            let values = case.labels.iter().flatten().map(|&label| {
                let label = self.types.integer(self.concrete(label))?;
                Ok(Constant::int(scalar, label as i64).as_int().unwrap_or_default())
            });
            Ok(ir::Case { values: values.collect::<Result<_>>()?, is_default: case.labels.contains(&None) })
        });
        let region = Op::Switch(labels.collect::<Result<_>>()?);
        let region = self.builder.open(region, &[value]);
        let blocks = self.inside(Enclosing::Switch(region), |this| {
            cases.iter().map(|case| this.block(|this| this.scoped(&case.body))).collect::<Result<Vec<_>>>()
        })?;
        if !blocks.is_empty() {
            self.builder.close(region, blocks);
        }
        Ok(())
    }

    fn target_switch(&mut self, on_stage: bool, cases: &[TargetCase<StmtId>]) -> Result<()> {
        let target = self.types.context.target(self.db);
        let stage = if on_stage { self.types.stage()? } else { None };
        if on_stage && stage.is_none() {
            return Err(unsupported("'__stage_switch' needs all entry points of the output to have one stage"));
        }
        let labels = cases.iter().flat_map(|case| case.labels.iter().map(move |label| (case, label.as_str())));
        let default = labels.clone().find(|&(_, label)| label == "default").map(|(case, _)| case);
        let chosen = match on_stage {
            true => {
                labels.clone().find(|&(_, label)| Stage::from_name(label) == stage).map(|(case, _)| case).or(default)
            }
            false => self.case_for_target(labels, default),
        };
        let Some(case) = chosen else {
            let wanted = stage.map_or(target.name(), Stage::name);
            return Err(unsupported(format!("this switch has no case for '{wanted}'")));
        };
        self.breakable(|this, region| this.inside(Enclosing::Switch(region), |this| this.scoped(&case.body)))
    }

    /// The most demanding case that the profile allows, else the `default`, else the one that lacks least.
    fn case_for_target<'a, T: Copy>(
        &self,
        labels: impl Iterator<Item = (T, &'a str)>,
        default: Option<T>,
    ) -> Option<T> {
        let (target, offer) = (self.types.context.target(self.db), self.types.context.features(self.db).offer);
        let demands = labels.filter_map(|(case, label)| {
            let demand = offer.demand(target.name(), label);
            let is_asked_for = demand.is_some_and(|it| it.features > 0 && it.lacking == 0);
            (is_asked_for || names_target(label, target)).then(|| (case, demand.unwrap_or_default()))
        });
        match demands.min_by_key(|(_, demand)| (demand.lacking, Reverse(demand.features))) {
            Some((case, demand)) if demand.lacking == 0 || default.is_none() => Some(case),
            _ => default,
        }
    }
}

/// Whether a capability is the target, one of its versions, or an extension that only it has.
pub(in crate::lower) fn names_target(label: &str, target: Target) -> bool {
    let prefixes: &[&str] = match target {
        Target::Ir | Target::Spirv | Target::SpirvAsm => &["spirv", "_spirv_", "SPV_", "spv"],
        Target::Hlsl => &["hlsl", "_sm_"],
        Target::Glsl => &["glsl", "_GLSL_", "_GL_"],
        Target::Wgsl => &["wgsl"],
        Target::Metal => &["metal"],
        Target::Cuda => &["cuda", "_cuda_"],
        Target::Cpp | Target::HostCpp | Target::Torch => &["cpp"],
        Target::C => return label == "c",
        Target::CppStructs | Target::RustStructs => &[],
    };
    // NVIDIA's variants are only for those who ask for them.
    prefixes.iter().any(|prefix| label.starts_with(prefix)) && !label.ends_with("NV") && !label.contains("nvapi")
}
