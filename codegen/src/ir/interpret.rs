//! Runs IR on the CPU, so that tests can check what a program computes without a driver.
//!
//! It knows one thread, plain data and structured buffers. Anything else, like any undefined behaviour that it
//! notices, fails the test.

use rustc_hash::FxHashMap;

use super::*;

const MAX_STEPS: usize = 1_000_000;

#[derive(Clone, Debug)]
enum Datum {
    Value(Constant),
    /// A place, a pointer to it, or the handle of the buffer there.
    Location(Location),
}

#[derive(Clone, Debug)]
struct Location {
    cell: usize,
    path: Vec<u32>,
}

enum Flow {
    Next,
    Break(Value),
    Continue(Value),
    Return(Datum),
}

struct Activation<'a> {
    function: &'a Function,
    values: FxHashMap<Value, Datum>,
    loops: Vec<Value>,
}

pub struct Interpreter<'a> {
    module: &'a Module,
    cells: Vec<(Type, Constant)>,
    globals: FxHashMap<GlobalId, Location>,
    buffer_length: u32,
    steps: usize,
}

impl<'a> Interpreter<'a> {
    /// Every structured buffer has `buffer_length` elements, which start undefined.
    pub fn new(module: &'a Module, buffer_length: u32) -> Self {
        Self { module, cells: Vec::new(), globals: FxHashMap::default(), buffer_length, steps: 0 }
    }

    /// Runs the first entry point with zero for every parameter.
    pub fn run(&mut self) {
        let id = self.module.entry_points[0].signature.function;
        let zeros = self.module.functions[&id].parameters.iter().map(|it| Datum::Value(Constant::zero(it.ty)));
        self.call(id, zeros.collect());
    }

    /// The elements of the buffer of this name, up to the last that was written.
    pub fn buffer(&mut self, name: &str) -> Vec<Constant> {
        let (&id, _) = self.module.globals.iter().find(|(_, global)| global.name == name).expect("no such buffer");
        let location = self.global(id);
        let (ty, content) = &self.cells[location.cell];
        let mut elements: Vec<_> = (0..self.buffer_length).filter_map(|index| content.part(*ty, index)).collect();
        while elements.pop_if(|last| *last == Constant::Undefined).is_some() {}
        elements
    }

    fn allocate(&mut self, ty: Type, content: Constant) -> Location {
        self.cells.push((ty, content));
        Location { cell: self.cells.len() - 1, path: Vec::new() }
    }

    fn global(&mut self, id: GlobalId) -> Location {
        if let Some(known) = self.globals.get(&id) {
            return known.clone();
        }
        let global = &self.module.globals[&id];
        let location = match (global.ty.as_resource(), &global.storage) {
            (Some(Resource::StructuredBuffer { element, .. }), _) => {
                self.allocate(Type::array(*element, self.buffer_length), Constant::Undefined)
            }
            (_, Storage::Specialization { default: value, .. } | Storage::Table(value)) => {
                self.allocate(global.ty, value.clone())
            }
            (_, storage) => {
                let first = storage.initializer().map(|initializer| self.call(initializer, Vec::new()).value());
                self.allocate(global.ty, first.unwrap_or(Constant::Undefined))
            }
        };
        self.globals.insert(id, location.clone());
        location
    }

    fn call(&mut self, id: FunctionId, args: Vec<Datum>) -> Datum {
        let function = &*self.module.functions[&id];
        let mut activation = Activation { function, values: (0..).map(Value).zip(args).collect(), loops: Vec::new() };
        match self.block(&mut activation, &function.body) {
            Flow::Return(result) => result,
            _ => Datum::Value(Constant::Undefined),
        }
    }

    fn operand(&mut self, activation: &Activation, value: Value) -> Datum {
        match &activation.function[value].op {
            Op::Constant(constant) => Datum::Value(constant.clone()),
            Op::Global(id) => Datum::Location(self.global(*id)),
            _ => activation.values[&value].clone(),
        }
    }

    fn block(&mut self, activation: &mut Activation, block: &[Value]) -> Flow {
        for &value in block {
            self.steps += 1;
            assert!(self.steps < MAX_STEPS, "the program does not end");
            match self.instruction(activation, value) {
                Flow::Break(region) if region == value => {}
                Flow::Next => {}
                flow => return flow,
            }
        }
        Flow::Next
    }

    fn instruction(&mut self, activation: &mut Activation, value: Value) -> Flow {
        let function = activation.function;
        let Instruction { op, args, blocks, ty, .. } = &function[value];
        let operands: Vec<Datum> = args.iter().map(|&arg| self.operand(activation, arg)).collect();
        let integer = |at: usize| operands[at].clone().value().as_int().expect("an undefined value decides something");
        match op {
            Op::Scope => self.block(activation, &blocks[0]),
            Op::If(_) => self.block(activation, &blocks[usize::from(integer(0) == 0)]),
            Op::Loop(_) => self.repeat(activation, value, blocks),
            Op::While if integer(0) == 0 => Flow::Break(*activation.loops.last().expect("a test outside a loop")),
            Op::While | Op::StaticAssert => Flow::Next,
            Op::Switch(cases) => {
                let labelled = cases.iter().position(|case| case.values.contains(&integer(0)));
                let first = labelled.or_else(|| cases.iter().position(|case| case.is_default));
                self.block(activation, &blocks[first.unwrap_or(blocks.len())..].concat())
            }
            Op::Break(region) => Flow::Break(*region),
            Op::Continue(region) => Flow::Continue(*region),
            Op::Return => Flow::Return(operands.into_iter().next().unwrap_or(Datum::Value(Constant::Undefined))),
            _ => {
                let types: Vec<Type> = args.iter().map(|&arg| function[arg].ty).collect();
                let result = self.compute(op, operands, &types, *ty);
                activation.values.insert(value, result);
                Flow::Next
            }
        }
    }

    fn repeat(&mut self, activation: &mut Activation, region: Value, blocks: &[Block]) -> Flow {
        activation.loops.push(region);
        let mut flows = blocks.iter().cycle().map(|block| self.block(activation, block));
        let flow =
            flows.find(|flow| !matches!(flow, Flow::Next) && !matches!(flow, Flow::Continue(it) if *it == region));
        activation.loops.pop();
        flow.expect("a loop has blocks")
    }

    fn compute(&mut self, op: &Op, mut operands: Vec<Datum>, types: &[Type], ty: Type) -> Datum {
        let mut take = || operands.remove(0);
        Datum::Value(match op {
            Op::Local => return Datum::Location(self.allocate(ty.held(), Constant::Undefined)),
            Op::Call(callee) => return self.call(*callee, operands),
            Op::AddressOf | Op::Deref => return take(),
            Op::Load if ty.as_resource().is_some() => return take(),
            Op::Field(index) => return take().part(*index),
            Op::Index | Op::Element => return take().part(take().value().as_int().expect("an undefined index") as u32),
            Op::Load => {
                let Location { cell, path } = take().location();
                let step = |(ty, whole): (Type, Constant), &index: &u32| {
                    assert!(Some(index) < ty.part_count(), "an index is out of bounds");
                    ty.part(index).zip(whole.part(ty, index)).expect("a composite has its parts")
                };
                path.iter().fold(self.cells[cell].clone(), step).1
            }
            Op::Store => {
                let Location { cell, path } = take().location();
                let (ty, whole) = &mut self.cells[cell];
                *whole = replaced(*ty, whole, &path, take().value());
                Constant::Undefined
            }
            _ => pure(op, &operands.into_iter().map(Datum::value).collect::<Vec<_>>(), types, ty),
        })
    }
}

fn replaced(ty: Type, whole: &Constant, path: &[u32], new: Constant) -> Constant {
    let Some((&index, rest)) = path.split_first() else { return new };
    let mut parts: Vec<Constant> = (0..).zip(ty.parts()).filter_map(|(at, _)| whole.part(ty, at)).collect();
    let part = parts.get_mut(index as usize).expect("an index is out of bounds");
    *part = replaced(ty.part(index).expect("a composite has its parts"), part, rest, new);
    Constant::Composite(parts.into())
}

fn pure(op: &Op, operands: &[Constant], types: &[Type], ty: Type) -> Constant {
    let known: Vec<_> = types.iter().copied().zip(operands).collect();
    let result = match (op, operands) {
        (Op::Select, [Constant::Bool(condition), a, b]) => Some(if *condition { a } else { b }.clone()),
        (Op::ExtractAt, [whole, index]) => index.as_int().and_then(|index| whole.part(types[0], index as u32)),
        (Op::Bitcast, [value]) => {
            let mut bytes = vec![0; [types[0], ty].iter().map(|&it| MemoryLayout::NATURAL.stride(it) as usize).sum()];
            write_bytes(types[0], value, &mut bytes);
            Some(read_bytes(ty, &bytes))
        }
        _ => evaluate(op, &known, ty),
    };
    result.unwrap_or_else(|| panic!("{op:?} of {operands:?} has no value"))
}

fn offsets(ty: Type) -> Vec<u32> {
    match ty.element() {
        Some(element) => {
            (0..).zip(ty.parts()).map(|(index, _)| index * MemoryLayout::NATURAL.stride(element)).collect()
        }
        None => MemoryLayout::NATURAL.offsets(ty),
    }
}

fn write_bytes(ty: Type, value: &Constant, bytes: &mut [u8]) {
    if let TypeKind::Scalar(scalar) = *ty.kind() {
        let size = scalar.bits() as usize / 8;
        bytes[..size].copy_from_slice(&value.to_bits(scalar).unwrap_or(0).to_le_bytes()[..size]);
    }
    for ((index, part), offset) in (0..).zip(ty.parts()).zip(offsets(ty)) {
        write_bytes(part, &value.part(ty, index).expect("a composite has its parts"), &mut bytes[offset as usize..]);
    }
}

fn read_bytes(ty: Type, bytes: &[u8]) -> Constant {
    if let TypeKind::Scalar(scalar) = *ty.kind() {
        let bits = bytes[..scalar.bits() as usize / 8].iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
        return Constant::from_bits(scalar, bits);
    }
    Constant::Composite(ty.parts().zip(offsets(ty)).map(|(part, at)| read_bytes(part, &bytes[at as usize..])).collect())
}

impl Datum {
    fn value(self) -> Constant {
        let Datum::Value(value) = self else { panic!("a handle or pointer is used as data") };
        value
    }

    fn location(self) -> Location {
        let Datum::Location(location) = self else { panic!("data is used as a place") };
        location
    }

    fn part(self, index: u32) -> Datum {
        let mut location = self.location();
        location.path.push(index);
        Datum::Location(location)
    }
}
