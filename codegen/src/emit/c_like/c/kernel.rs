//! The globals of a thread, and the exported functions that run one thread after another.

use super::super::cpp::plain_memory::{COUNTERS, GLOBALS, is_declared_uniform, loops_over_groups, loops_over_threads};
use super::super::printer::braced;
use super::{C, Expr, TargetLanguage, Writer};
use crate::ir::*;

/// An application may run groups in parallel.
const PER_THREAD: &str = "static _Thread_local";

impl Writer<'_> {
    /// Leaves the entry point's name to its kernel.
    pub(super) fn name_kernel(&mut self, entry: &EntryPoint) -> Result<()> {
        self.origin = entry.origin;
        if self.fixed_thread_group(entry)? != [1; 3] && self.waits_for_group(entry)? {
            return Err(self.unsupported("a barrier at which the threads of a group wait; the target `cpp` can"));
        }
        let (id, name) = (entry.signature.function, self.function_name(entry.signature.function)?);
        self.name_function(id, &format!("{name}_thread"));
        self.language.kernels.insert(id, name);
        Ok(())
    }

    pub(super) fn declare_c_global(&mut self, id: GlobalId, global: &Global, name: String) -> Result<Expr> {
        match &global.storage {
            Storage::Uniform(_) if is_declared_uniform(id, global) => {
                let (place, declarator) =
                    (self.declared_uniform(id)?, C::declarator(self, self.parameter_block(), GLOBALS)?);
                if self.language.declared.insert(GLOBALS.into()) {
                    self.declare_global(Some(id), &format!("{PER_THREAD} {declarator};"));
                }
                return Ok(place);
            }
            Storage::Table(value) | Storage::Specialization { default: value, .. } => {
                let (declarator, value) = (C::declarator(self, global.ty, &name)?, self.initializer(global.ty, value)?);
                self.declare_global(Some(id), &format!("static {declarator} = {value};"));
            }
            Storage::Output(_) | Storage::Payload(_) => {
                return Err(self.unsupported(format_args!("the output `{}`", global.name)));
            }
            _ => self.declare_variable(id, PER_THREAD, global.ty, &name)?,
        }
        Ok(Expr::atom(name, global.ty))
    }

    /// Only braces, since a compound literal is no constant in C.
    fn initializer(&mut self, ty: Type, constant: &Constant) -> Result<String> {
        let parts = match constant {
            _ if ty.part_count().is_none() => return Ok(self.constant(ty, constant)?.to_string()),
            Constant::Composite(parts) => ty.parts().zip(parts.iter()),
            _ => return Ok("{0}".into()),
        };
        let mut listed = Vec::new();
        for (ty, part) in parts {
            if self.has_data(ty) {
                listed.push(self.initializer(ty, part)?);
            }
        }
        let listed = listed.join(", ");
        Ok(if ty.as_struct().is_some() { format!("{{{listed}}}") } else { format!("{{{{{listed}}}}}") })
    }

    pub(super) fn c_kernel(&mut self, entry: &EntryPoint) -> Result<String> {
        self.origin = entry.origin;
        let (id, size) = (entry.signature.function, self.fixed_thread_group(entry)?);
        let (mut body, mut thread) = (Vec::new(), Vec::new());
        body.extend(self.language.declared.contains(GLOBALS).then(|| format!("{GLOBALS} = parameters;")));
        for (id, global) in self.globals_of(entry)? {
            let name = self.name_of(id);
            match &global.storage {
                _ if !self.has_data(global.ty) => {}
                Storage::Input(leaves) => {
                    let (ty, value) = (self.type_name(global.ty)?, self.thread_input(leaves, COUNTERS, size)?);
                    thread.push(format!("{name} = ({ty}){{{value}}};"));
                }
                Storage::Static { .. } => thread.push(format!("{name} = ({}){{0}};", self.type_name(global.ty)?)),
                Storage::Uniform(_) if !is_declared_uniform(id, global) => body.push(format!("{name} = entryParams;")),
                _ => {}
            }
        }
        thread.push(format!("{}();", self.function_name(id)?));
        body.extend(loops_over_groups());
        body.extend(loops_over_threads(size, &thread).lines().map(String::from));
        let name = self.language.kernels.get(&id).cloned().unwrap_or_default();
        Ok(braced(&format!("void {name}(void* groups, void* entryParams, void* parameters)"), &body, ""))
    }
}
