//! What several languages need to know of an entry point's interface and of the resources behind it.

use diagnostics::codes;
use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use super::{Expr, Printer, TargetLanguage};
use crate::ir::intrinsic::WaveOp;
use crate::ir::*;

/// An input or output variable of a stage.
#[derive(Clone)]
pub(super) struct StageVariable<'m> {
    pub id: GlobalId,
    pub ty: Type,
    pub name: String,
    pub leaf: &'m Varying,
}

/// The globals whose resources or variables are operand 0 of an instruction that passes the test.
pub(super) fn globals_used_where(
    module: &Module,
    test: impl Fn(&Function, &Instruction) -> bool,
) -> FxHashSet<GlobalId> {
    let mut found = FxHashSet::default();
    for function in module.functions.values() {
        function.walk(&function.body, &mut |_, instruction| {
            let mut source = instruction.args.first().filter(|_| test(function, instruction));
            while let Some(&value) = source {
                if let Op::Global(id) = function[value].op {
                    found.insert(id);
                }
                source = function[value].args.first();
            }
        });
    }
    found
}

impl<'m, L: TargetLanguage> Printer<'m, L> {
    pub fn entry_point_of(&self, function: FunctionId) -> Option<&'m EntryPoint> {
        self.module.entry_points.iter().find(|entry| entry.signature.function == function)
    }

    /// The globals that an entry point reaches, in the module's order.
    pub fn globals_of(&self, entry: &EntryPoint) -> Result<Vec<(GlobalId, &'m Global)>> {
        let mut used = FxHashSet::from_iter(entry.mentions.iter().map(|mention| mention.global));
        for id in self.module.reachable_from([entry.signature.function]) {
            used.extend(self.module.function(id)?.globals());
        }
        Ok(self.module.globals.iter().filter(|(id, _)| used.contains(*id)).map(|(&id, global)| (id, global)).collect())
    }

    /// Each primitive without operands that an entry point reaches, with its type. Some targets can only answer such a
    /// question through a parameter.
    pub fn queries_of(&self, entry: &EntryPoint) -> Result<Vec<(Intrinsic, Type)>> {
        let mut found = IndexSet::new();
        for id in self.module.reachable_from([entry.signature.function]) {
            let function = self.module.function(id)?;
            function.walk(&function.body, &mut |_, it| match it.op {
                Op::Intrinsic(query) if it.args.is_empty() => _ = found.insert((query, it.ty)),
                Op::Intrinsic(Intrinsic::Wave(WaveOp::Rotate)) => {
                    found.extend([WaveOp::LaneIndex, WaveOp::LaneCount].map(|op| (Intrinsic::Wave(op), Type::uint())));
                }
                _ => {}
            });
        }
        Ok(found.into_iter().collect())
    }

    /// The variable through which an entry point hands the answer to such a query on.
    pub fn implicit_global(&mut self, wish: &'static str, ty: Type, storage: &str) -> Result<Expr> {
        let name = self.once(wish, ty, |p, name| {
            let declarator = L::declarator(p, ty, name)?;
            p.declare_global(None, &format!("{storage}{declarator};"));
            Ok(())
        })?;
        Ok(Expr::atom(name, ty))
    }

    /// An entry point's inputs or outputs, for a target that has them as parameters and fields of the result.
    pub fn stage_variables(&self, entry: &EntryPoint, are_outputs: bool) -> Result<Vec<StageVariable<'m>>> {
        let own = self.module.function(entry.signature.function)?.globals();
        let mut variables = Vec::new();
        for (id, global) in self.globals_of(entry)? {
            let leaves = match (&global.storage, are_outputs) {
                (Storage::Input(leaves), false) | (Storage::Output(leaves), true) => leaves,
                _ => continue,
            };
            match &leaves[..] {
                [leaf] if own.contains(&id) || entry.mentions.iter().any(|it| it.global == id) => {
                    variables.push(StageVariable { id, ty: global.ty, name: self.name_of(id), leaf })
                }
                _ => return Err(self.unsupported(format_args!("the use of `{}` outside its entry point", global.name))),
            }
        }
        Ok(variables)
    }

    /// The scalars and vectors of a varying, one for each of its locations.
    pub fn locations(&mut self, varying: &Expr) -> Result<Vec<Expr>> {
        if !varying.ty.is_matrix() && varying.ty.scalar().is_some() {
            return Ok(vec![varying.clone()]);
        }
        let mut all = Vec::new();
        for index in 0..varying.ty.part_count().unwrap_or(0) {
            let part = self.part(varying, index)?;
            all.extend(self.locations(&part)?);
        }
        Ok(all)
    }

    /// As [`globals_used_where`], by the operation alone.
    pub fn globals_used_by(&self, test: impl Fn(&Op) -> bool) -> FxHashSet<GlobalId> {
        globals_used_where(self.module, |_, instruction| test(&instruction.op))
    }

    pub fn fixed_thread_group(&self, entry: &EntryPoint) -> Result<[u32; 3]> {
        match entry.attributes.thread_group.unwrap_or([Extent::Fixed(1); 3]) {
            [Extent::Fixed(x), Extent::Fixed(y), Extent::Fixed(z)] => Ok([x, y, z]),
            _ => Err(self.unsupported("a thread group whose size is a specialisation constant")),
        }
    }

    /// The size of the thread group as a constant.
    pub fn workgroup_size(&mut self, ty: Type) -> Result<Expr> {
        let sizes = self.module.entry_points.iter().filter(|entry| entry.stage.has_thread_groups());
        let mut sizes = sizes.map(|entry| self.fixed_thread_group(entry)).collect::<Result<Vec<_>>>()?;
        sizes.dedup();
        let [size] = sizes[..] else {
            return Err(self.unsupported("the size of a thread group that entry points disagree on"));
        };
        self.constant(ty, &Constant::Composite(size.map(|threads| Constant::Int(threads.into())).into()))
    }

    /// Gives the entry points their own names. Fails unless each is of one of these stages.
    pub fn admit_entry_points(&mut self, stages: &[Stage]) -> Result<()> {
        for entry in &self.module.entry_points {
            if !stages.contains(&entry.stage) {
                self.origin = entry.origin;
                return Err(self.unsupported(format_args!("the {} shader `{}`", entry.stage, entry.name)));
            }
            self.name_function(entry.signature.function, &entry.name);
        }
        Ok(())
    }

    pub fn unknown_system_value(&self, leaf: &Varying) -> Error {
        let message = format!("{} has no system value `{}`", L::NAME, leaf.semantic.as_deref().unwrap_or_default());
        Error::new(self.origin, codes::UNSUPPORTED_SYSTEM_VALUE, message)
    }

    pub fn clashing_bindings(&self, first: &str, second: &str) -> Error {
        self.unsupported(format_args!("`{first}` and `{second}` at the same binding of one entry point"))
    }

    /// The sampler of a combined texture, or the counter of a buffer, that is two globals.
    pub fn companion(&self, resource: &Expr) -> Result<Expr> {
        let (id, subscripts) = self.handle(resource)?;
        let name = self.companions.get(&id).ok_or_else(|| self.malformed("a resource without its companion"))?;
        Ok(Expr::atom(format!("{name}{subscripts}"), Type::void()))
    }

    /// The name of the sampler or the counter that goes with a global.
    pub fn name_companion(&mut self, id: GlobalId, role: &str) -> String {
        if let Some(known) = self.companions.get(&id) {
            return known.clone();
        }
        let name = self.global_name(&format!("{}_{role}", self.name_of(id)));
        self.companions.insert(id, name.clone());
        name
    }
}
