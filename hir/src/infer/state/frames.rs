//! Function frames: what `return`, `break` and `throw` can leave, and what each lambda captures.
//!
//! There is no frame in a header or an initialiser, except inside a lambda.

use crate::Name;
use crate::ty::Ty;
use crate::typed::{LocalId, StmtId};

/// The function and the lambdas inside it that are being checked, innermost last.
#[derive(Default)]
pub(crate) struct FrameStack(Vec<FunctionFrame>);

#[derive(Default)]
pub(crate) struct FunctionFrame {
    /// `None` for a lambda until its first `return`.
    pub result: Option<Ty>,
    pub throws: Option<Ty>,
    /// Innermost last.
    pub control_scopes: Vec<ControlScope>,
    /// For a lambda, how many bindings were in scope where it starts. It captures those that it uses.
    outer_bindings: Option<usize>,
    pub captures: Vec<LocalId>,
    pub captures_this: bool,
    /// Kept only for a lambda, whose result type can still be converted.
    pub returns: Vec<StmtId>,
}

/// A statement that a jump or a thrown error can leave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ControlScope {
    Loop,
    Switch,
    Labeled(Name),
    Defer,
    /// Catches errors of this type, or all.
    Catch(Option<Ty>),
}

impl FrameStack {
    pub fn push_function(&mut self, result: Ty, throws: Option<Ty>) {
        self.0.push(FunctionFrame { result: Some(result), throws, ..FunctionFrame::default() });
    }

    pub fn push_lambda(&mut self, outer_bindings: usize) {
        self.0.push(FunctionFrame { outer_bindings: Some(outer_bindings), ..FunctionFrame::default() });
    }

    pub fn pop(&mut self) -> FunctionFrame {
        self.0.pop().unwrap_or_default()
    }

    pub fn current(&self) -> Option<&FunctionFrame> {
        self.0.last()
    }

    pub fn is_outermost(&self) -> bool {
        self.0.len() == 1
    }

    pub fn is_in_lambda(&self) -> bool {
        self.current().is_some_and(|frame| frame.outer_bindings.is_some())
    }

    /// Those of the current frame, innermost last.
    pub fn control_scopes(&self) -> &[ControlScope] {
        self.current().map_or(&[], |frame| &frame.control_scopes)
    }

    pub fn enter(&mut self, scope: ControlScope) {
        if let Some(frame) = self.0.last_mut() {
            frame.control_scopes.push(scope);
        }
    }

    pub fn leave(&mut self) {
        if let Some(frame) = self.0.last_mut() {
            frame.control_scopes.pop();
        }
    }

    pub fn set_result(&mut self, ty: Ty) {
        if let Some(frame) = self.0.last_mut() {
            frame.result = Some(ty);
        }
    }

    pub fn note_return(&mut self, stmt: StmtId) {
        if let Some(lambda) = self.0.last_mut().filter(|frame| frame.outer_bindings.is_some()) {
            lambda.returns.push(stmt);
        }
    }

    /// Adds `local`, which is the `binding`th in scope, to the captures of the lambdas that started after it.
    pub fn capture(&mut self, binding: usize, local: LocalId) {
        for frame in &mut self.0 {
            if frame.outer_bindings.is_some_and(|outer| binding < outer) && !frame.captures.contains(&local) {
                frame.captures.push(local);
            }
        }
    }

    pub fn capture_this(&mut self) {
        self.0.iter_mut().for_each(|frame| frame.captures_this = true);
    }

    pub fn is_captured(&self, local: LocalId) -> bool {
        self.current().is_some_and(|frame| frame.captures.contains(&local))
    }
}
