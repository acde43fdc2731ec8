//! For a target whose entry points take their varyings as parameters, as the source's do.

use super::Wrapper;
use crate::ir::*;

impl Wrapper<'_> {
    /// A new function with the stage's signature less its uniforms, which calls the old one.
    pub(super) fn without_uniforms(&mut self, stage: &StageFunction) -> Result<StageFunction> {
        let function = self.module.function(stage.function)?.clone();
        let is_uniform = |supply: &StageParameter| matches!(supply, StageParameter::Uniform(_));
        let kept = function.parameters.iter().zip(&stage.parameters).filter(|(_, supply)| !is_uniform(supply));
        let (parameters, supplies) = kept.map(|(parameter, supply)| (parameter.clone(), supply.clone())).unzip();
        self.builder = Builder::new(function.name.clone(), parameters, function.result, function.origin);

        let (mut uniforms, mut own) = (self.declare_uniforms(&function, stage).into_iter(), (0..).map(Value));
        let mut args = Vec::new();
        for (parameter, supply) in function.parameters.iter().zip(&stage.parameters) {
            let source = if is_uniform(supply) { uniforms.next() } else { own.next() };
            args.extend(source.map(|source| self.builder.argument(source, parameter)));
        }
        let result = self.builder.call(stage.function, &args, function.result);
        self.builder.ret(Some(result).filter(|_| !function.result.is_void()));
        let function = self.module.add_function(self.builder.function.clone());
        Ok(StageFunction { function, parameters: supplies, result: stage.result.clone() })
    }
}
