//! The globals of a thread, and the exported functions that start threads.

use super::super::printer::braced;
use super::plain_memory::{COUNTERS, GLOBALS, is_declared_uniform, loops_over_groups, loops_over_threads, target_of};
use super::{Caller, Cpp, Expr, Form, TargetLanguage, Writer};
use crate::ir::*;

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    pub(super) fn declare_cpp_global(&mut self, id: GlobalId, global: &Global, name: String) -> Result<Expr> {
        if is_declared_uniform(id, global) {
            if self.language.caller != Caller::Launcher {
                return Err(self.unsupported(format_args!("the shader parameter `{}` outside a shader", global.name)));
            }
            let (place, declarator) =
                (self.declared_uniform(id)?, Cpp::declarator(self, self.parameter_block(), GLOBALS)?);
            if self.language.declared.insert(GLOBALS.into()) {
                self.declare_global(Some(id), &format!("{declarator};"));
            }
            let is_texture = matches!(global.ty.without_arrays().as_resource(), Some(Resource::Texture(_)));
            return Ok(if is_texture { place.with_form(Form::Handle(id, String::new())) } else { place });
        }
        let declarator = Cpp::declarator(self, global.ty, &name)?;
        match &global.storage {
            Storage::Uniform(_) | Storage::Static { .. } | Storage::Constant { .. } | Storage::Input(_) => {
                self.declare_global(Some(id), &format!("{declarator};"));
            }
            Storage::GroupShared(_) => {
                self.declare_helper(&format!(
                    "{} {declarator};",
                    if IS_CUDA { "__shared__" } else { "static thread_local" }
                ));
            }
            Storage::Table(constant) | Storage::Specialization { default: constant, .. } => {
                let initial = self.constant(global.ty, constant)?;
                // CUDA initialises no variable of the device by calling a function.
                if IS_CUDA && (initial.text.contains('(') || global.ty.is_scalar()) {
                    self.declare_global(Some(id), &format!("{declarator} = {initial};"));
                } else {
                    self.declare_helper(&format!("static {}{declarator} = {initial};", Cpp::<IS_CUDA>::DEVICE));
                }
            }
            Storage::Output(_) | Storage::Payload(_) => {
                return Err(self.unsupported(format_args!("the output `{}`", global.name)));
            }
        }
        Ok(Expr::atom(name, global.ty))
    }

    pub(super) fn kernels(&mut self) -> Result<String> {
        let mut text = String::new();
        if IS_CUDA && self.language.declared.contains(GLOBALS) {
            let pointer = self.type_name(self.parameter_block())?;
            text += &format!(
                "extern \"C\" {{\n__constant__ shader::{} SLANG_globalParams;\n}}\n\n",
                pointer.trim_end_matches('*')
            );
        }
        for entry in &self.module.entry_points {
            self.origin = entry.origin;
            text += &(self.kernel(entry)? + "\n\n");
        }
        Ok(text)
    }

    fn kernel(&mut self, entry: &EntryPoint) -> Result<String> {
        let [x, y, z] = self.fixed_thread_group(entry)?;
        let name = self.function_name(entry.signature.function)?;
        let (mut before, mut thread, mut parameters) =
            (Vec::new(), vec!["shader::Shader thread = {};".to_owned()], Vec::new());
        if self.language.declared.contains(GLOBALS) {
            let source = if IS_CUDA {
                "&SLANG_globalParams".into()
            } else {
                format!("(decltype(thread.{GLOBALS}))globalParams")
            };
            thread.push(format!("thread.{GLOBALS} = {source};"));
        }
        let [group, local] = if IS_CUDA {
            [["blockIdx.x", "blockIdx.y", "blockIdx.z"], ["threadIdx.x", "threadIdx.y", "threadIdx.z"]]
        } else {
            COUNTERS
        };
        for (id, global) in self.globals_of(entry)? {
            let member = format!("thread.{}", self.name_of(id));
            let value = match &global.storage {
                Storage::Input(leaves) => self.thread_input(leaves, [group, local], [x, y, z])?,
                Storage::Uniform(_) if is_declared_uniform(id, global) => continue,
                Storage::Uniform(_) if !IS_CUDA => format!("(decltype({member}))entryParams"),
                // A launch passes each uniform as an argument of its own.
                Storage::Uniform(_) => {
                    let (content, memory) = target_of(global.ty).ok_or_else(|| self.malformed(&global.name))?;
                    let stored = self.stored_type(content, memory)?;
                    let (holder, names) = (self.type_name(stored)?, self.field_names(stored).to_vec());
                    let names = stored.fields().iter().zip(names).filter(|(field, _)| self.has_data(field.ty));
                    let names: Vec<_> = names.map(|(_, name)| name).collect();
                    parameters.extend(names.iter().map(|name| format!("decltype(shader::{holder}::{name}) {name}_in")));
                    before.push(format!("shader::{holder} uniforms = {{{}_in}};", names.join("_in, ")));
                    "&uniforms".into()
                }
                _ => continue,
            };
            thread.push(format!("{member} = {value};"));
        }
        thread.push(format!("thread.{name}();"));
        if IS_CUDA {
            return Ok(braced(
                &format!("extern \"C\" __global__ void {name}({})", parameters.join(", ")),
                &[before, thread].concat(),
                "",
            ));
        }
        let mut body = loops_over_groups();
        let threads = if self.language.has_fibers && self.waits_for_group(entry)? {
            thread.insert(0, format!("uint32_t x = index % {x}, y = index / {x} % {y}, z = index / {x} / {y};"));
            braced(&format!("fibers::run({x} * {y} * {z}, [&](uint32_t index)"), &thread, ");")
        } else {
            loops_over_threads([x, y, z], &thread)
        };
        body.extend(threads.lines().map(String::from));
        Ok(braced(&format!("extern \"C\" void {name}(void* groups, void* entryParams, void* globalParams)"), &body, ""))
    }
}
