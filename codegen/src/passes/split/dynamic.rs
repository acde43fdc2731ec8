//! Resources that are chosen at run time, or kept where store forwarding loses sight of them.
//!
//! Such a resource is held as a `uint2`: the tag of the site that it came from, and its index in
//! that site's arrays. Using it is a switch over the sites of its type that the module lets escape.

use std::rc::Rc;

use super::resources::{Meaning, Path, Resources};
use crate::ir::*;

/// One of several meanings, by the tag in `selector`.
#[derive(Clone)]
pub(super) struct Choice {
    selector: Value,
    options: Rc<[(i64, Meaning)]>,
}

fn tagged() -> Type {
    Type::vector(Scalar::U32, 2)
}

/// The type with a tag and an index in place of each resource.
pub(super) fn as_data(ty: Type) -> Type {
    match ty.kind() {
        _ if !ty.holds_resource() => ty,
        TypeKind::Place(held) => as_data(*held).place(),
        TypeKind::Array(element, length) => Type::new(TypeKind::Array(as_data(*element), *length)),
        TypeKind::Struct(definition) => {
            let fields = definition.fields().iter().map(|field| Field { ty: as_data(field.ty), ..field.clone() });
            Type::structure(definition.name.clone(), fields.collect())
        }
        _ => tagged(),
    }
}

impl Resources<'_, '_> {
    /// A value of the type that [`as_data`] gives.
    pub fn data(&mut self, meaning: &Meaning) -> Result<Value> {
        let origin = self.copier.builder.origin;
        match meaning {
            Meaning::Path(path) => self.escape(path),
            Meaning::Plain(value) => Ok(*value),
            Meaning::Choice(_) => Err(Error::internal(origin, "a choice of resources was left open")),
        }
    }

    fn escape(&mut self, path: &Path) -> Result<Value> {
        let ty = path.site.ty;
        if let Some(data) = path.data.filter(|_| !ty.holds_resource()) {
            return Ok(self.copier.builder.load(data));
        }
        if path.sampler.is_some() {
            let message = "a combined texture from the descriptor heap cannot be chosen at run time; choose its handle";
            return Err(Error::unsupported(self.copier.builder.origin, message));
        }
        if ty.as_resource().is_some() {
            let (tag, builder) = (self.uniforms.escaped.insert_full(path.site.clone()).0, &mut self.copier.builder);
            let (tag, index) = (builder.uint(tag as u32), path.index.unwrap_or_else(|| builder.uint(0)));
            let index = builder.fold_convert(index, Scalar::U32);
            return Ok(builder.fold(Op::Construct, &[tag, index], tagged()));
        }
        let Some(count) = ty.part_count() else {
            let message = format!("a `{ty}` cannot be copied, since its length is not known");
            return Err(Error::unsupported(self.copier.builder.origin, message));
        };
        let escape_part = |index| {
            let part = self.part(path, index);
            self.escape(&part)
        };
        let parts = (0..count).map(escape_part).collect::<Result<Vec<_>>>()?;
        Ok(self.copier.builder.fold(Op::Construct, &parts, as_data(ty)))
    }

    /// The paths that a resource of type `ty` may stand for, where it has become data.
    pub fn resolve(&mut self, meaning: Meaning, ty: Type) -> Meaning {
        let held = match meaning {
            Meaning::Plain(held) if self.copier.builder.ty(held) == tagged() => held,
            Meaning::Choice(Choice { selector, options }) => {
                let options = options.iter().map(|(tag, option)| (*tag, self.resolve(option.clone(), ty))).collect();
                return Meaning::Choice(Choice { selector, options });
            }
            known => return known,
        };
        self.chooses = true;
        let builder = &mut self.copier.builder;
        let (selector, index) = (builder.fold_extract(held, 0), builder.fold_extract(held, 1));
        // Whether the lanes agree on the index has been lost with the rest.
        let index = builder.fold(Op::NonUniform, &[index], Type::uint());
        let known_tag = builder.function.constant(selector).and_then(Constant::as_int);
        let sites = (0..).zip(&self.uniforms.escaped).filter(|(_, site)| site.ty == ty);
        let mut options: Vec<_> = sites
            .map(|(tag, site)| {
                let path = Path { site: site.clone(), index: site.count.map(|_| index), data: None, sampler: None };
                (tag, Meaning::Path(Box::new(path)))
            })
            .collect();
        if let Some(known) = options.iter().position(|(tag, _)| Some(*tag) == known_tag || options.len() == 1) {
            return options.swap_remove(known).1;
        }
        if options.is_empty() {
            let message = format!("this `{ty}` is never given a shader parameter to stand for");
            self.first_unassigned.get_or_insert(Error::unsupported(builder.origin, message));
        }
        Meaning::Choice(Choice { selector, options: options.into() })
    }

    /// Rewrites an instruction once for each option of the operand `chosen`.
    pub fn apply_to_each(&mut self, old: Value, args: &[Meaning], chosen: usize) -> Result<Meaning> {
        let Meaning::Choice(Choice { selector, options }) = &args[chosen] else { return self.apply(old, args) };
        let instruction = &self.copier.source[old];
        let (mut args, ty) = (args.to_vec(), instruction.ty);
        // Finding a place or a resource touches no memory, so it can be done for every option at once.
        let is_path = |(_, option): &(i64, Meaning)| matches!(option, Meaning::Path(_));
        if ty.is_place() || (ty.holds_resource() && instruction.op.only_reads() && options.iter().all(is_path)) {
            let apply = |(tag, option): &(i64, Meaning)| {
                args[chosen] = option.clone();
                Ok((*tag, self.apply(old, &args)?))
            };
            return Ok(Meaning::Choice(Choice {
                selector: *selector,
                options: options.iter().map(apply).collect::<Result<_>>()?,
            }));
        }
        let result = (!ty.is_void()).then(|| self.copier.builder.emit(Op::Local, &[], as_data(ty).place()));
        let case = |(index, (tag, _)): (usize, &(i64, Meaning))| Case {
            values: vec![*tag],
            is_default: index + 1 == options.len(),
        };
        let switch = self.copier.builder.open(Op::Switch(options.iter().enumerate().map(case).collect()), &[*selector]);
        let mut blocks = Vec::new();
        for (_, option) in options.iter() {
            self.copier.builder.begin_block();
            args[chosen] = option.clone();
            let meaning = self.apply(old, &args)?;
            if let Some(result) = result {
                let value = self.data(&meaning)?;
                self.copier.builder.store(result, value);
            }
            self.copier.builder.effect(Op::Break(switch), &[]);
            blocks.push(self.copier.builder.end_block());
        }
        self.copier.builder.close(switch, blocks);
        Ok(Meaning::Plain(result.map_or(switch, |result| self.copier.builder.load(result))))
    }
}
