//! The IR as text, for people.

use std::fmt::Write;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::*;

pub fn print(module: &Module) -> Listing {
    let mut namer = Namer::default();
    let globals = module.globals.iter().map(|(&id, global)| (id, namer.unique(&global.name))).collect();
    let order = module.reachable_from(module.roots().into_iter().chain(module.functions.keys().copied()));
    let order: Vec<_> = order.into_iter().filter_map(|id| Some((id, module.functions.get(&id)?))).collect();
    let functions = order.iter().map(|(id, function)| (*id, namer.unique(&function.name))).collect();
    let mut printer = Printer { out: Listing::default(), globals, functions, values: Vec::new(), namer };

    for ty in structs(module) {
        let fields = joined(ty.fields().iter().map(|field| format!("{}: {}", field.name, field.ty)));
        printer.out.line(Origin::NONE, format_args!("struct {ty} {{ {fields} }}"));
    }
    printer.separate();
    for (id, global) in &module.globals {
        printer.global(*id, global);
    }
    for (id, function) in order {
        printer.separate();
        for entry in module.entry_points.iter().filter(|entry| entry.signature.function == id) {
            printer.entry_point(entry);
        }
        printer.function(id, function);
    }
    printer.out
}

fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

/// Every struct that the module mentions, after those that it holds.
fn structs(module: &Module) -> Vec<Type> {
    fn visit(ty: Type, seen: &mut IndexSet<Type, FxBuildHasher>, order: &mut Vec<Type>) {
        if ty.scalar().is_some() || !seen.insert(ty) {
            return;
        }
        match *ty.kind() {
            TypeKind::Array(inner, _)
            | TypeKind::SpecializedArray(inner, _)
            | TypeKind::Place(inner)
            | TypeKind::Pointer(Pointer { pointee: inner, .. })
            | TypeKind::Resource(
                Resource::Block { content: inner, .. } | Resource::StructuredBuffer { element: inner, .. },
            ) => {
                visit(inner, seen, order);
            }
            TypeKind::Struct(_) => {
                ty.fields().iter().for_each(|field| visit(field.ty, seen, order));
                order.push(ty);
            }
            _ => {}
        }
    }
    let (mut seen, mut order) = Default::default();
    module.globals.values().for_each(|global| visit(global.ty, &mut seen, &mut order));
    for function in module.functions.values() {
        let signature = function.parameters.iter().map(|parameter| parameter.ty).chain([function.result]);
        signature.for_each(|ty| visit(ty, &mut seen, &mut order));
        function.walk(&function.body, &mut |_, instruction| visit(instruction.ty, &mut seen, &mut order));
    }
    order
}

fn constant_text(ty: Type, constant: &Constant) -> String {
    let suffix = ty
        .scalar()
        .map_or("", |scalar| ["", "i8", "i16", "", "i64", "u8", "u16", "u", "u64", "h", "", "d"][scalar as usize]);
    match constant {
        Constant::Bool(value) => value.to_string(),
        Constant::Int(value) if ty.scalar() == Some(Scalar::U64) => format!("{}{suffix}", *value as u64),
        Constant::Int(value) => format!("{value}{suffix}"),
        Constant::Float(value) if ty.scalar() == Some(Scalar::F64) => format!("{:?}{suffix}", value.0),
        Constant::Float(value) => format!("{:?}{suffix}", value.0 as f32),
        Constant::String(text) => format!("{text:?}"),
        Constant::Composite(parts) => {
            format!("{ty}({})", joined(ty.parts().zip(parts.iter()).map(|(ty, part)| constant_text(ty, part))))
        }
        Constant::Zero => format!("{ty}(0)"),
        Constant::Undefined => "undefined".to_owned(),
    }
}

/// `ExtractAt` as `extract_at`. Anything in parentheses is left out.
fn word(variant: impl std::fmt::Debug) -> String {
    let mut word = String::new();
    for letter in format!("{variant:?}").chars().take_while(char::is_ascii_alphanumeric) {
        if letter.is_ascii_uppercase() && !word.is_empty() {
            word.push('_');
        }
        word.push(letter.to_ascii_lowercase());
    }
    word
}

struct Printer {
    out: Listing,
    globals: FxHashMap<GlobalId, String>,
    functions: FxHashMap<FunctionId, String>,
    /// The names of the current function's values and regions.
    values: Vec<String>,
    namer: Namer,
}

impl Printer {
    fn separate(&mut self) {
        if !self.out.text.is_empty() && !self.out.text.ends_with("\n\n") {
            self.out.blank_line();
        }
    }

    fn function_name(&self, id: FunctionId) -> &str {
        self.functions.get(&id).map_or("?", String::as_str)
    }

    fn global(&mut self, id: GlobalId, global: &Global) {
        let mut line = format!("{} @{}: {}", word(&global.storage), self.globals[&id], global.ty);
        let notes: Vec<String> = match &global.storage {
            Storage::Uniform(uniform) => {
                let slot = |binding: &Binding| match binding.slot {
                    Slot::Indexed { set, index } | Slot::Heap { set, index } => format!("set {set} binding {index}"),
                    slot => word(slot),
                };
                uniform.bindings.iter().map(slot).collect()
            }
            Storage::Input(varyings) | Storage::Output(varyings) => {
                let position = |varying: &Varying| match varying.location {
                    Some(location) => format!("location {location}"),
                    None => varying.semantic.as_deref().unwrap_or("?").to_owned(),
                };
                varyings.iter().map(position).collect()
            }
            Storage::Specialization { id, .. } => vec![format!("id {id}")],
            Storage::Payload(kind) => vec![word(kind)],
            _ => Vec::new(),
        };
        if !notes.is_empty() {
            line += &format!(" [{}]", notes.join(", "));
        }
        if let Storage::Table(value) | Storage::Specialization { default: value, .. } = &global.storage {
            line += &format!(" = {}", constant_text(global.ty, value));
        } else if let Some(initializer) = global.storage.initializer() {
            line += &format!(" = {}()", self.function_name(initializer));
        }
        self.out.line(global.origin, line);
    }

    fn entry_point(&mut self, entry: &EntryPoint) {
        let extent = |extent: Extent| match extent {
            Extent::Fixed(threads) => threads.to_string(),
            Extent::Specialized(id) => format!("@{}", self.globals.get(&id).map_or("?", String::as_str)),
        };
        let threads =
            entry.attributes.thread_group.map(|group| format!(" threads({})", joined(group.into_iter().map(extent))));
        self.out
            .line(entry.origin, format_args!("entry {} {:?}{}", entry.stage, entry.name, threads.unwrap_or_default()));
        for name in entry.mentions.iter().filter_map(|mention| self.globals.get(&mention.global)) {
            self.out.line(entry.origin, format_args!("  keeps @{name}"));
        }
    }

    fn function(&mut self, id: FunctionId, function: &Function) {
        self.name_values(function);
        let parameters = function.parameters.iter().zip(&self.values).map(|(parameter, name)| match parameter.mode {
            Mode::In => format!("%{name}: {}", parameter.ty),
            mode => format!("{} %{name}: {}", word(mode).replace('_', ""), parameter.ty),
        });
        let mut header = format!("fn {}({})", self.function_name(id), joined(parameters));
        if !function.result.is_void() {
            header += &format!(" -> {}", function.result);
        }
        match &function.linkage {
            Linkage::Internal | Linkage::Undefined => {}
            Linkage::Export(name) => header += &format!(" export {name:?}"),
            Linkage::Import(name) => return self.out.line(function.origin, format_args!("{header} import {name:?}")),
        }
        self.out.line(function.origin, format_args!("{header} {{"));
        self.block(function, &function.body, 1);
        self.out.line(function.origin, "}");
    }

    fn name_values(&mut self, function: &Function) {
        self.namer = Namer::default();
        self.values = vec![String::new(); function.instructions.len()];
        for (value, parameter) in self.values.iter_mut().zip(&function.parameters) {
            *value = self.namer.unique(&parameter.name);
        }
        let mut numbers = 0..;
        function.walk(&function.body, &mut |value, instruction| {
            self.values[value.index()] = match (&instruction.name, &instruction.op) {
                (_, op @ (Op::Scope | Op::Loop(_) | Op::Switch(_))) => self.namer.unique(&word(op)),
                _ if instruction.ty.is_void() => return,
                (Some(name), _) => self.namer.unique(name),
                (None, _) => numbers.next().unwrap_or_default().to_string(),
            };
        });
    }

    fn operand(&self, function: &Function, value: Value) -> String {
        match &function[value].op {
            Op::Constant(constant) => constant_text(function[value].ty, constant),
            Op::Global(id) => format!("@{}", self.globals.get(id).map_or("?", String::as_str)),
            _ => format!("%{}", self.values[value.index()]),
        }
    }

    fn block(&mut self, function: &Function, block: &[Value], depth: usize) {
        let indent = "  ".repeat(depth);
        for &value in block {
            let Instruction { op, blocks, ty, origin, .. } = &function[value];
            let mut line = indent.clone();
            if !ty.is_void() {
                let _ = write!(line, "%{}: {ty} = ", self.values[value.index()]);
            }
            line += &self.operation(function, value);
            if blocks.is_empty() {
                self.out.line(*origin, line);
                continue;
            }
            self.out.line(*origin, format_args!("{line} {{"));
            for (index, nested) in blocks.iter().enumerate() {
                match op {
                    Op::Switch(cases) => {
                        let case = cases.get(index).cloned().unwrap_or_default();
                        let labels =
                            case.values.iter().map(i64::to_string).chain(case.is_default.then(|| "default".to_owned()));
                        self.out.line(*origin, format_args!("{indent}case {}:", joined(labels)));
                    }
                    _ if index == 0 || nested.is_empty() => {}
                    Op::Loop(_) => self.out.line(*origin, format_args!("{indent}}} continuing {{")),
                    _ => self.out.line(*origin, format_args!("{indent}}} else {{")),
                }
                self.block(function, nested, depth + 1);
            }
            self.out.line(*origin, format_args!("{indent}}}"));
        }
    }

    fn operation(&self, function: &Function, value: Value) -> String {
        let Instruction { op, args, .. } = &function[value];
        let operands: Vec<String> = args.iter().map(|&arg| self.operand(function, arg)).collect();
        let list = operands.join(", ");
        let part =
            |index: u32| match args.first().and_then(|&whole| function[whole].ty.held().fields().get(index as usize)) {
                Some(field) => format!(".{}", field.name),
                None => format!("[{index}]"),
            };
        let text = match (op, &operands[..]) {
            (Op::Binary(op), [a, b]) => format!("{a} {} {b}", op.symbol()),
            (Op::Unary(op), _) => format!("{} {list}", word(op)),
            (Op::Field(index) | Op::Extract(index), _) => format!("{list}{}", part(*index)),
            (Op::Index | Op::ExtractAt | Op::Element | Op::Texel, [whole, index]) => format!("{whole}[{index}]"),
            (Op::Insert(index), [whole, new]) => format!("{whole} with {} = {new}", part(*index)),
            (Op::Swizzle(components), _) => {
                let letters = components.iter().filter_map(|&index| "xyzw".chars().nth(index.into()));
                format!("{list}.{}", letters.collect::<String>())
            }
            (Op::Call(callee), _) => format!("call {}({list})", self.function_name(*callee)),
            (Op::Intrinsic(intrinsic), _) => format!("{intrinsic}({list})"),
            (Op::SpirvAsm(asm), _) => {
                let opcodes: Vec<&str> =
                    asm.instructions.iter().map(|instruction| instruction.opcode.as_str()).collect();
                format!("spirv_asm {{ {} }}({list})", opcodes.join("; "))
            }
            (Op::Marker(marker), _) => match &marker.event {
                Event::Variable { name, .. } => format!("variable {name} is {list}"),
                event => format!("{} in {}", word(event), marker.scope.function().0),
            },
            (Op::TargetCode(text), _) => format!("target_code {text:?}({list})"),
            (Op::Scope | Op::Loop(_) | Op::Switch(_), _) => {
                format!("'{}: {} {list}", self.values[value.index()], word(op))
            }
            (Op::Break(region) | Op::Continue(region), _) => format!("{} '{}", word(op), self.values[region.index()]),
            _ => format!("{} {list}", word(op)),
        };
        text.trim_end().to_owned()
    }
}
