//! The module that Python imports: PyTorch's entry points, and a launcher for each kernel that is bound by itself.
//!
//! To Python a struct, an array or a vector is a tuple of its parts, and a `TensorView` is a tensor. The functions
//! `__funcinfo__NAME` and `__typeinfo__NAME` tell slangtorch the names of parameters and fields.

use indexmap::IndexSet;

use super::super::printer::braced;
use super::super::quoted;
use super::exports::{Exports, with_c_linkage};
use super::{Expr, Writer};
use crate::ir::*;

pub(super) const SUPPORT: &str = include_str!("torch.h");

/// The first field of the library's `TensorView`.
const VIEW_FIELD: &str = "__tensorData";
/// Longer arrays make tuples that no compiler gets through.
const MAX_TUPLE: u32 = 256;

/// The element, if `ty` is a `TensorView`.
fn viewed_element(ty: Type) -> Option<Type> {
    Some(ty.fields().first().filter(|field| field.name == VIEW_FIELD)?.ty.as_pointer()?.pointee)
}

/// What Python knows a struct as, and nothing for any other type.
fn python_name(ty: Type) -> &'static str {
    ty.as_struct().filter(|_| viewed_element(ty).is_none()).map_or("", |definition| &definition.name)
}

fn strings<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    format!("std::make_tuple({})", texts.into_iter().map(quoted).collect::<Vec<_>>().join(", "))
}

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    pub(super) fn bind_to_python(&mut self, exports: &mut Exports) -> Result<()> {
        let mut definitions = Vec::new();
        for (&id, function) in &self.module.functions {
            self.origin = function.origin;
            match &function.linkage {
                Linkage::Import(symbol) => {
                    let (declaration, (method, arguments)) =
                        (self.kernel_declaration(function, symbol)?, self.method_of_shader(id)?);
                    exports.in_namespace.extend([declaration, braced(&method, &[launch(symbol, &arguments)], "")]);
                }
                Linkage::Export(name) => definitions.push((name.to_string(), self.torch_entry_point(id, function)?)),
                _ => {}
            }
        }
        for kernel in &self.module.bound_kernels {
            self.origin = kernel.signature.origin;
            self.bind_kernel(kernel, exports, &mut definitions)?;
        }
        definitions.extend(self.struct_descriptions());

        let definition = |(name, lambda): &(String, String)| format!("module.def({}, {lambda});", quoted(name));
        let lines: Vec<_> =
            definitions.iter().map(definition).collect::<Vec<_>>().join("\n").lines().map(String::from).collect();
        exports.in_namespace.push(braced("static void bind_to_python(pybind11::module_& module)", &lines, ""));
        exports
            .at_top_level
            .push("PYBIND11_MODULE(TORCH_EXTENSION_NAME, module) { torch_binding::bind_to_python(module); }".into());
        Ok(())
    }

    fn kernel_declaration(&mut self, kernel: &Function, symbol: &str) -> Result<String> {
        self.require_kernel(kernel)?;
        let types: Vec<_> =
            kernel.parameters.iter().map(|parameter| parameter.ty).filter(|&ty| self.has_data(ty)).collect();
        if let Some(ty) = types.iter().find(|ty| ty.contains(&|part| matches!(part.kind(), TypeKind::Foreign(_)))) {
            return Err(self.unsupported(format_args!("a `{ty}` in a kernel; take a `TensorView`")));
        }
        let types = types.into_iter().map(|ty| self.type_name(ty)).collect::<Result<Vec<_>>>()?;
        Ok(with_c_linkage(&format!("void {symbol}({});", types.join(", "))))
    }

    fn torch_entry_point(&mut self, id: FunctionId, function: &Function) -> Result<String> {
        let (parameters, arguments) = self.python_parameters(function)?;
        let call = format!("instance.{}({})", self.function_name(id)?, arguments.join(", "));
        let body = match self.has_data(function.result) {
            true => {
                let result = self.convert_for_python(&Expr::atom("result", function.result))?;
                vec![format!("auto result = {call};"), format!("return {result};")]
            }
            false => vec![format!("{call};")],
        };
        Ok(braced(&format!("[]({})", parameters.join(", ")), &body, ""))
    }

    fn bind_kernel(
        &mut self,
        kernel: &BoundKernel,
        exports: &mut Exports,
        definitions: &mut Vec<(String, String)>,
    ) -> Result<()> {
        let size = Type::vector(Scalar::U32, 3);
        let (size_type, (parameters, arguments)) =
            (self.python_type(size)?, self.python_parameters(&kernel.signature)?);
        let parameters = [vec![format!("{size_type} blockSize"), format!("{size_type} gridSize")], parameters].concat();
        let [grid, block] = [self.python_argument("gridSize", size)?, self.python_argument("blockSize", size)?];
        let derivative = |direction| format!("{}{}", kernel.name, BoundKernel::suffix(direction));
        let derivatives =
            [Direction::Forward, Direction::Backward].map(|it| kernel.has_derivatives.then(|| derivative(it)));
        for name in std::iter::once(kernel.name.to_string()).chain(derivatives.iter().flatten().cloned()) {
            let symbol = format!("{}{name}", BoundKernel::PREFIX);
            exports.in_namespace.push(self.kernel_declaration(&kernel.signature, &symbol)?);
            let body = [format!("torch_support::configure({grid}, {block});"), launch(&symbol, &arguments)];
            definitions.push((name, braced(&format!("[]({})", parameters.join(", ")), &body, "")));
        }
        let declared = &kernel.signature.parameters;
        let names =
            strings(["__blockSize", "__gridSize"].into_iter().chain(declared.iter().map(|it| it.name.as_str())));
        let types = strings(declared.iter().map(|parameter| python_name(parameter.ty)));
        let [forward, backward] = derivatives.map(|name| quoted(&name.unwrap_or_default()));
        let description = format!("[] {{ return std::make_tuple({names}, {types}, {forward}, {backward}); }}");
        definitions.push((format!("__funcinfo__{}", kernel.name), description));
        Ok(())
    }

    /// Of every struct in the parameters of the bound kernels. Instances of one generic share theirs.
    fn struct_descriptions(&self) -> IndexSet<(String, String)> {
        let parameters = self.module.bound_kernels.iter().flat_map(|kernel| &kernel.signature.parameters);
        let (mut pending, mut descriptions) = (parameters.map(|it| it.ty).collect::<Vec<_>>(), IndexSet::new());
        while let Some(ty) = pending.pop().map(Type::without_arrays) {
            let names = strings(ty.fields().iter().map(|field| field.name.as_str()));
            let types = strings(ty.fields().iter().map(|field| python_name(field.ty)));
            if !python_name(ty).is_empty() {
                descriptions.insert((
                    format!("__typeinfo__{ty}"),
                    format!("[] {{ return std::make_tuple({names}, {types}); }}"),
                ));
                pending.extend(ty.parts());
            }
        }
        descriptions
    }

    /// The parameters that Python sees, and the arguments that are made of them.
    fn python_parameters(&mut self, function: &Function) -> Result<(Vec<String>, Vec<String>)> {
        let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
        for (parameter, name) in function.parameters.iter().zip(self.argument_names(function)) {
            if parameter.mode != Mode::In {
                return Err(self.unsupported(format_args!("passing `{}` back to Python; return it", parameter.name)));
            }
            parameters.push(format!("{} {name}", self.python_type(parameter.ty)?));
            if !name.is_empty() {
                arguments.push(self.python_argument(&name, parameter.ty)?.text);
            }
        }
        Ok((parameters, arguments))
    }

    fn python_type(&mut self, ty: Type) -> Result<String> {
        match (ty.kind(), ty.part_count()) {
            _ if viewed_element(ty).is_some() => Ok("torch::Tensor".into()),
            (TypeKind::Scalar(Scalar::F16), _) => Ok("float".into()),
            (TypeKind::Scalar(_) | TypeKind::Foreign(_), _) => self.type_name(ty),
            (_, Some(0..=MAX_TUPLE)) => {
                let parts = ty.parts().map(|part| self.python_type(part)).collect::<Result<Vec<_>>>()?;
                Ok(format!("std::tuple<{}>", parts.join(", ")))
            }
            _ => Err(self.unsupported(format_args!("passing a `{ty}` between Python and a function"))),
        }
    }

    /// A `ty` from the value `given`, which has its [`Self::python_type`].
    fn python_argument(&mut self, given: &str, ty: Type) -> Result<Expr> {
        if let Some(element) = viewed_element(ty) {
            let scalar = element.scalar().ok_or_else(|| self.unsupported(format_args!("a tensor of `{element}`")))?;
            let (view, scalar) = (self.type_name(ty)?, self.type_name(scalar.into())?);
            return Ok(Expr::atom(
                format!("torch_support::view_of<{view}, {scalar}, {}>({given})", element.width()),
                ty,
            ));
        }
        match ty.kind() {
            _ if !self.has_data(ty) => Ok(Expr::nothing(ty)),
            TypeKind::Scalar(Scalar::F16) => self.convert(&Expr::atom(given, Type::float()), Scalar::F16),
            TypeKind::Scalar(_) | TypeKind::Foreign(_) => Ok(Expr::atom(given, ty)),
            _ => {
                let part = |(index, part)| self.python_argument(&format!("std::get<{index}>({given})"), part);
                let parts = ty.parts().enumerate().map(part).collect::<Result<Vec<_>>>()?;
                self.operation(&Op::Construct, &parts, ty)
            }
        }
    }

    fn convert_for_python(&mut self, value: &Expr) -> Result<Expr> {
        self.python_type(value.ty)?;
        match value.ty.part_count() {
            _ if viewed_element(value.ty).is_some() => Err(self.unsupported("returning a `TensorView` to Python")),
            None if value.ty == Scalar::F16.into() => self.convert(value, Scalar::F32),
            None => Ok(value.clone()),
            Some(count) => {
                let part = |index| self.part(value, index).and_then(|part| self.convert_for_python(&part));
                Ok(Expr::call("std::make_tuple", &(0..count).map(part).collect::<Result<Vec<_>>>()?, value.ty))
            }
        }
    }
}

fn launch(symbol: &str, arguments: &[String]) -> String {
    format!("torch_support::launch({});", [&[format!("exports::{symbol}")], arguments].concat().join(", "))
}
