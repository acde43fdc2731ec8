//! Functions with C linkage: those that the module exports, and those that it imports from the application.
//!
//! The code stays in the methods of `Shader`, and each of these forwards a call to or from one of them.

use super::super::printer::braced;
use super::plain_memory::GLOBALS;
use super::{Caller, Writer, family, words};
use crate::ir::*;

/// Declarations that follow the struct `Shader`.
#[derive(Default)]
pub(super) struct Exports {
    /// In the namespace of the types.
    pub in_namespace: Vec<String>,
    pub at_top_level: Vec<String>,
}

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    pub(super) fn exports(&mut self) -> Result<Exports> {
        let mut exports = Exports::default();
        if self.language.caller != Caller::Launcher {
            exports.in_namespace.push("static Shader instance;".into());
        }
        if self.language.caller == Caller::Python {
            self.bind_to_python(&mut exports)?;
            return Ok(exports);
        }
        for (&id, function) in &self.module.functions {
            self.origin = function.origin;
            match &function.linkage {
                Linkage::Export(name) if IS_CUDA && self.module.export_statics == StaticLifetime::Call => {
                    exports.at_top_level.push(format!("namespace shader {{\n{}\n}}", self.kernel_function(id, name)?));
                }
                Linkage::Export(name) if self.language.caller == Caller::Application => {
                    self.export(id, name, &mut exports)?
                }
                Linkage::Import(name) if self.language.caller == Caller::Application => {
                    let (declaration, arguments) = self.forwarder(id, name)?;
                    let (method, _) = self.method_of_shader(id)?;
                    exports.in_namespace.push(with_c_linkage(&format!("{declaration};")));
                    exports.in_namespace.push(braced(
                        &method,
                        &[format!("return exports::{name}({});", arguments.join(", "))],
                        "",
                    ));
                }
                _ => {}
            }
        }
        Ok(exports)
    }

    fn export(&mut self, id: FunctionId, name: &str, exports: &mut Exports) -> Result<()> {
        let (function, method) = (self.module.function(id)?, self.function_name(id)?);
        if name != "main" {
            let (declaration, arguments) = self.forwarder(id, name)?;
            let call = format!("return instance.{method}({});", arguments.join(", "));
            exports.in_namespace.push(with_c_linkage(&braced(&declaration, &[call], "")));
        } else if function.parameters.is_empty() && [Type::int(), Type::void()].contains(&function.result) {
            let result = if function.result.is_void() { "" } else { "return " };
            exports.at_top_level.push(braced("int main()", &[format!("{result}shader::instance.{method}();")], ""));
        } else {
            return Err(self.unsupported("a `main` that has parameters, or whose result is no `int`"));
        }
        Ok(())
    }

    fn kernel_function(&mut self, id: FunctionId, name: &str) -> Result<String> {
        self.require_kernel(self.module.function(id)?)?;
        let ((declaration, arguments), method) = (self.forwarder(id, name)?, self.function_name(id)?);
        let mut body = vec!["Shader thread = {};".to_owned()];
        body.extend(
            self.language.declared.contains(GLOBALS).then(|| format!("thread.{GLOBALS} = &SLANG_globalParams;")),
        );
        body.push(format!("thread.{method}({});", arguments.join(", ")));
        Ok(with_c_linkage(&braced(&format!("__global__ {declaration}"), &body, "")))
    }

    pub(super) fn require_kernel(&self, function: &Function) -> Result<()> {
        if !function.result.is_void() || function.parameters.iter().any(|parameter| parameter.mode != Mode::In) {
            return Err(self.unsupported("a kernel with a result or an `out` parameter"));
        }
        Ok(())
    }

    /// The declaration of a function `name` with the signature of `id`, and the names of its parameters.
    fn forwarder(&mut self, id: FunctionId, name: &str) -> Result<(String, Vec<String>)> {
        if words::is_reserved(name) {
            return Err(self.unsupported(format_args!("an exported function that is called `{name}`")));
        }
        self.declaration_as(id, name)
    }

    /// The same for the definition of the method that stands for an import.
    pub(super) fn method_of_shader(&mut self, id: FunctionId) -> Result<(String, Vec<String>)> {
        let name = format!("Shader::{}", self.function_name(id)?);
        self.declaration_as(id, &name)
    }

    fn declaration_as(&mut self, id: FunctionId, name: &str) -> Result<(String, Vec<String>)> {
        let mut names = self.argument_names(self.module.function(id)?);
        let declaration = family::signature(self, id, name, &names, "")?;
        names.retain(|name| !name.is_empty());
        Ok((declaration, names))
    }

    /// Names that nothing in a forwarding function can clash with. A parameter without data has an empty one.
    pub(super) fn argument_names(&mut self, function: &Function) -> Vec<String> {
        let scope = self.names.begin_block();
        let name = |it: &Parameter| {
            if self.has_data(it.ty) { self.local_name(&format!("{}_in", it.name)) } else { String::new() }
        };
        let names = function.parameters.iter().map(name).collect();
        self.names.end_block(scope);
        names
    }
}

/// In a namespace of its own, where its exact name clashes with no helper.
pub(super) fn with_c_linkage(function: &str) -> String {
    format!("namespace exports {{\nextern \"C\" {function}\n}}")
}
