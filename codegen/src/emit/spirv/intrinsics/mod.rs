//! The library's primitives.

use super::Emitter;
use super::function::Translation;
use crate::ir::{Intrinsic, Result, Type, Value};

impl Emitter<'_> {
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, _args: &[Value], _ty: Type) -> Result<Translation> {
        Err(self.unsupported(format_args!("`{intrinsic}`")))
    }
}
