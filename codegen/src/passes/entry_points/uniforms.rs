//! An entry point's `uniform` parameters become globals.

use super::Wrapper;
use crate::ir::*;

impl Wrapper<'_> {
    /// The value of each uniform parameter. Those with ordinary data are the fields of one block.
    pub(super) fn declare_uniforms(&mut self, function: &Function, stage: &StageFunction) -> Vec<Value> {
        // Where a resource is a plain value, it has its place among the data.
        let keeps_handles = !self.options.split_resources;
        let uniforms =
            function.parameters.iter().zip(&stage.parameters).filter_map(|(parameter, supply)| match supply {
                StageParameter::Uniform(uniform) => {
                    Some((parameter, uniform, keeps_handles || parameter.ty.without_resources().is_some()))
                }
                _ => None,
            });
        let (mut fields, mut bindings) = (Vec::new(), vec![self.entry.uniforms.binding.clone()]);
        for (index, (parameter, uniform, _)) in (0..).zip(uniforms.clone().filter(|&(.., has_data)| has_data)) {
            fields.push(Field { major: uniform.major, ..Field::new(parameter.name.clone(), parameter.ty) });
            let as_field =
                |binding: &Binding| Binding { path: [&[index], &binding.path[..]].concat(), ..binding.clone() };
            bindings.extend(uniform.bindings.iter().map(as_field));
        }
        let content = (!fields.is_empty()).then(|| {
            let (content, layout) = (Type::structure("EntryPointParams", fields), self.entry.uniforms.layout);
            let ty = Resource::Block { kind: BlockKind::Constant, content, layout }.into();
            let block =
                self.declare("entryPointParams", ty, Storage::Uniform(Uniform { bindings, ..Uniform::default() }));
            let block = self.builder.load(block);
            self.builder.content(block)
        });
        let mut field_indices = 0..;
        let value_of = |(parameter, uniform, has_data): (&Parameter, &Uniform, bool)| {
            let place = match content.filter(|_| has_data) {
                Some(content) => self.builder.field(content, field_indices.next().unwrap_or_default()),
                None => self.declare(&parameter.name, parameter.ty, Storage::Uniform(uniform.clone())),
            };
            self.builder.load(place)
        };
        uniforms.map(value_of).collect()
    }
}
