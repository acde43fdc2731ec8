//! An input or output that holds structs becomes a variable for each field: a mesh shader's array of
//! vertices or primitives, or a varying that is declared at global scope.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::ir::*;
use crate::passes::adapt::{adapt, without_bools};
use crate::passes::rewrite::{Copier, Rewrite};

pub(in crate::passes) fn varyings(module: &mut Module) -> Result<()> {
    let mut leaves = Leaves::default();
    let has_splits = module.globals.values().any(|global| leaves_to_split(global).is_some());
    for (id, function) in if has_splits { module.functions.clone() } else { Default::default() } {
        let mut pass =
            Varyings { module, leaves: &mut leaves, copier: Copier::new(&function), parts: FxHashMap::default() };
        pass.body()?;
        let function = pass.copier.builder.finish();
        module.functions.insert(id, Arc::new(function));
    }
    mention_outputs(module, &mut leaves)
}

/// The variable that each leaf has become.
type Leaves = FxHashMap<(GlobalId, FieldPath), GlobalId>;

/// An output that the stage never writes stays in its interface, because the next stage may declare it.
fn mention_outputs(module: &mut Module, leaves: &mut Leaves) -> Result<()> {
    // Among several entry points, nothing tells whose such an output is.
    if !matches!(&module.entry_points[..], [only] if only.stage != Stage::Fragment) {
        return Ok(());
    }
    let mut outputs = Vec::new();
    for (id, global) in module.globals.clone() {
        let Storage::Output(varyings) = &global.storage else { continue };
        for varying in varyings.iter().filter(|varying| varying.location.is_some()) {
            outputs.push(match leaves_to_split(&global) {
                Some(_) => Part::whole(id, &global).at(&varying.path).variable(module, leaves)?.0,
                None => id,
            });
        }
    }
    module.entry_points[0].mentions.extend(outputs.into_iter().map(|global| Mention { global, path: Vec::new() }));
    Ok(())
}

fn leaves_to_split(global: &Global) -> Option<&[Varying]> {
    let (Storage::Input(varyings) | Storage::Output(varyings)) = &global.storage else { return None };
    let is_struct = global.ty.without_arrays().as_struct().is_some();
    // A global of the source can also have another type than the pipeline's.
    let differs = match varyings.first()?.system_value() {
        Some(value) => {
            value.canonical_type().scalar().is_some()
                && global.ty.scalar().is_some()
                && value.canonical_type() != global.ty
        }
        None => without_bools(global.ty) != global.ty,
    };
    (is_struct || differs).then_some(varyings)
}

/// A place in a variable that is being split.
#[derive(Clone)]
struct Part {
    global: GlobalId,
    ty: Type,
    name: String,
    path: FieldPath,
    /// The length of each array on the way.
    lengths: Vec<u32>,
    /// The index in each of them.
    indices: Vec<Value>,
}

struct Varyings<'a> {
    module: &'a mut Module,
    leaves: &'a mut Leaves,
    copier: Copier<'a>,
    parts: FxHashMap<Value, Part>,
}

impl Part {
    fn whole(id: GlobalId, global: &Global) -> Part {
        let (path, lengths, indices) = Default::default();
        Part { global: id, ty: global.ty, name: global.name.to_string(), path, lengths, indices }
    }

    fn field(&self, index: u32) -> Part {
        let mut part = self.clone();
        if let Some(field) = self.ty.fields().get(index as usize) {
            (part.ty, part.name) = (field.ty, format!("{}_{}", self.name, field.name));
            part.path.push(index);
        }
        part
    }

    /// With `None`, any element.
    fn element(&self, index: Option<Value>) -> Part {
        let mut part = Part { ty: self.ty.element().unwrap_or(self.ty), ..self.clone() };
        part.lengths.push(self.ty.part_count().unwrap_or(1));
        part.indices.extend(index);
        part
    }

    /// The leaf that `path` leads to, in any element of the arrays on the way.
    fn at(mut self, path: &[u32]) -> Part {
        for &index in path {
            while matches!(self.ty.kind(), TypeKind::Array(..)) {
                self = self.element(None);
            }
            self = self.field(index);
        }
        self
    }

    /// The variable of a leaf. It may hold another type: that of a system value, or an integer for a `bool`.
    fn variable(&self, module: &mut Module, leaves: &mut Leaves) -> Result<(GlobalId, Type)> {
        let whole = module.global(self.global)?.clone();
        let varyings = leaves_to_split(&whole).unwrap_or_default();
        let varying = varyings.iter().find(|varying| varying.path == self.path);
        let varying = varying
            .ok_or_else(|| Error::unsupported(whole.origin, format!("`{}` cannot be an input or output", self.name)))?;
        if matches!(self.ty.kind(), TypeKind::Array(_, None)) {
            let message = format!("`{}` has to be declared with a length, to be indexed like this", self.name);
            return Err(Error::unsupported(whole.origin, message));
        }
        let held = match varying.system_value() {
            Some(SystemValue::ClipDistance | SystemValue::CullDistance) => {
                Type::array(Type::float(), self.ty.part_count().unwrap_or(1))
            }
            Some(value) => value.canonical_type(),
            None => without_bools(self.ty),
        };
        let ty = self.lengths.iter().rev().fold(held, |element, &length| Type::array(element, length));
        let id = *leaves.entry((self.global, self.path.clone())).or_insert_with(|| {
            let own = vec![Varying { path: Vec::new(), ..varying.clone() }];
            let storage = if whole.storage.is_read_only() { Storage::Input(own) } else { Storage::Output(own) };
            module.add_global(Global { name: self.name.as_str().into(), ty, storage, origin: whole.origin })
        });
        Ok((id, ty))
    }

    fn is_leaf(&self) -> bool {
        self.ty.without_arrays().as_struct().is_none()
    }
}

impl Varyings<'_> {
    fn part(&self, old: Value) -> Option<Part> {
        let Op::Global(id) = self.copier.source[old].op else { return self.parts.get(&old).cloned() };
        let global = self.module.globals.get(&id)?;
        leaves_to_split(global).map(|_| Part::whole(id, global))
    }

    fn nth(&mut self, whole: &Part, index: u32) -> Part {
        if whole.ty.as_struct().is_some() {
            whole.field(index)
        } else {
            whole.element(Some(self.copier.builder.int(index as i32)))
        }
    }

    fn leaf_place(&mut self, leaf: &Part) -> Result<Value> {
        let (id, ty) = leaf.variable(self.module, self.leaves)?;
        let builder = &mut self.copier.builder;
        let whole = builder.global(id, ty);
        Ok(leaf.indices.iter().fold(whole, |place, &index| builder.index(place, index)))
    }

    fn store(&mut self, part: &Part, value: Value) -> Result<()> {
        if !part.is_leaf() {
            return (0..part.ty.part_count().unwrap_or(0)).try_for_each(|index| {
                let (part, value) = (self.nth(part, index), self.copier.builder.fold_extract(value, index));
                self.store(&part, value)
            });
        }
        let (place, builder) = (self.leaf_place(part)?, &mut self.copier.builder);
        let value = adapt(builder, value, builder.ty(place).held());
        builder.store(place, value);
        Ok(())
    }

    fn load(&mut self, part: &Part) -> Result<Value> {
        if !part.is_leaf() {
            let load_part = |index| {
                let part = self.nth(part, index);
                self.load(&part)
            };
            let parts = (0..part.ty.part_count().unwrap_or(0)).map(load_part).collect::<Result<Vec<_>>>()?;
            return Ok(self.copier.builder.construct(part.ty, &parts));
        }
        let (place, builder) = (self.leaf_place(part)?, &mut self.copier.builder);
        let value = builder.load(place);
        Ok(adapt(builder, value, part.ty))
    }

    /// A leaf that needs no conversion is an ordinary place from here on.
    fn reach(&mut self, old: Value, part: Part) -> Result<()> {
        match part.is_leaf().then(|| self.leaf_place(&part)).transpose()? {
            Some(place) if self.copier.builder.ty(place).held() == part.ty => self.copier.set(old, place),
            _ => _ = self.parts.insert(old, part),
        }
        Ok(())
    }
}

impl<'f> Rewrite<'f> for Varyings<'f> {
    fn copier(&mut self) -> &mut Copier<'f> {
        &mut self.copier
    }

    fn instruction(&mut self, old: Value) -> Result<()> {
        let Instruction { op, args, origin, .. } = &self.copier.source[old];
        let Some(part) = args.iter().find_map(|&arg| self.part(arg)) else {
            self.copier.copy(old);
            return Ok(());
        };
        match (op, &args[..]) {
            (Op::Field(index), _) => self.reach(old, part.field(*index)),
            (Op::Index, &[_, index]) if !part.is_leaf() => {
                let index = self.copier.get(index);
                self.reach(old, part.element(Some(index)))
            }
            (Op::Store, &[_, value]) => {
                let value = self.copier.get(value);
                self.store(&part, value)
            }
            (Op::Load, _) => self.load(&part).map(|value| self.copier.set(old, value)),
            _ => {
                Err(Error::unsupported(*origin, format!("`{}` can only be read or written as a whole here", part.name)))
            }
        }
    }
}
