//! Builds a [`Function`] from top to bottom.
//!
//! The builder works out result types and leaves checking to the validator: an operand of the wrong
//! type gives an instruction that the validator rejects, never a panic. Whatever is added to a block
//! after it has been left is dropped.

use rustc_hash::FxHashMap;

use super::*;

pub struct Builder {
    /// Its `body` is the block being filled.
    pub function: Function,
    /// Given to each instruction that is added.
    pub origin: Origin,
    /// The blocks around the one being filled, outermost first.
    enclosing: Vec<Block>,
    constants: FxHashMap<(Type, Constant), Value>,
    globals: FxHashMap<GlobalId, Value>,
}

impl Builder {
    pub fn new(name: impl Into<Name>, parameters: Vec<Parameter>, result: Type, origin: Origin) -> Builder {
        let function = Function {
            name: name.into(),
            origin,
            parameters: Vec::new(),
            result,
            inlining: Inlining::Default,
            linkage: Linkage::Internal,
            differentiation: Differentiation::default(),
            instructions: Vec::new(),
            body: Block::new(),
        };
        let (constants, globals) = Default::default();
        let mut builder = Builder { function, origin, enclosing: Vec::new(), constants, globals };
        for (index, parameter) in (0..).zip(&parameters) {
            let value = builder.allocate(Op::Parameter(index), &[], parameter.passed_type());
            builder.function[value].name = Some(parameter.name.clone());
        }
        builder.function.parameters = parameters;
        builder
    }

    /// Starts a function with the name and attributes of another.
    pub fn like(model: &Function, parameters: Vec<Parameter>, result: Type) -> Builder {
        let mut builder = Builder::new(model.name.clone(), parameters, result, model.origin);
        builder.function.inlining = model.inlining;
        builder.function.linkage = model.linkage.clone();
        builder.function.differentiation = model.differentiation.clone();
        builder.function.instructions.reserve(model.instructions.len());
        builder
    }

    pub fn finish(self) -> Function {
        self.function
    }

    pub fn parameter(&self, index: usize) -> Value {
        Value(index as u32)
    }

    pub fn ty(&self, value: Value) -> Type {
        self.function[value].ty
    }

    /// Gives a result the source's name for it, unless it has one or is shared.
    pub fn name(&mut self, value: Value, name: impl Into<Name>) {
        let instruction = &mut self.function[value];
        if instruction.name.is_none() && !instruction.op.floats() {
            instruction.name = Some(name.into());
        }
    }

    fn allocate(&mut self, op: Op, args: &[Value], ty: Type) -> Value {
        let value = Value(self.function.instructions.len() as u32);
        let (args, origin) = (Operands::from_slice(args), self.origin);
        self.function.instructions.push(Instruction { op, args, blocks: Vec::new(), ty, origin, name: None });
        value
    }

    /// Adds any instruction that has no blocks.
    pub fn emit(&mut self, op: Op, args: &[Value], ty: Type) -> Value {
        match op {
            Op::Constant(constant) => self.constant(ty, constant),
            Op::Global(global) => self.global(global, ty.held()),
            op => {
                let value = self.allocate(op, args, ty);
                self.append(value);
                value
            }
        }
    }

    /// Adds an instruction that has no result.
    pub fn effect(&mut self, op: Op, args: &[Value]) {
        self.emit(op, args, Type::void());
    }

    /// Puts an instruction that is in no block at the end of the current one.
    pub fn append(&mut self, value: Value) {
        if !self.is_left() {
            self.function.body.push(value);
        }
    }

    /// Whether the current block has been left, so that nothing more can be added to it.
    pub fn is_left(&self) -> bool {
        self.function.is_left(&self.function.body)
    }
}

/// Floating values.
impl Builder {
    pub fn constant(&mut self, ty: Type, constant: Constant) -> Value {
        let key = (ty, if constant == Constant::Zero { Constant::zero(ty) } else { constant });
        if let Some(&known) = self.constants.get(&key) {
            return known;
        }
        let value = self.allocate(Op::Constant(key.1.clone()), &[], ty);
        self.constants.insert(key, value);
        value
    }

    pub fn bool(&mut self, value: bool) -> Value {
        self.constant(Type::bool(), Constant::Bool(value))
    }

    pub fn int(&mut self, value: i32) -> Value {
        self.constant(Type::int(), Constant::Int(value.into()))
    }

    pub fn uint(&mut self, value: u32) -> Value {
        self.constant(Type::uint(), Constant::Int(value.into()))
    }

    /// The integer in every component of any scalar, vector or matrix type.
    pub fn integer(&mut self, ty: Type, value: i64) -> Value {
        self.constant(ty, Constant::int(ty.scalar().unwrap_or(Scalar::I64), value).splat(ty))
    }

    /// The number in every component of any scalar, vector or matrix type.
    pub fn number(&mut self, ty: Type, value: f64) -> Value {
        self.constant(ty, Constant::float(ty.scalar().unwrap_or(Scalar::F64), value).splat(ty))
    }

    pub fn string(&mut self, text: impl Into<Name>) -> Value {
        self.constant(Type::new(TypeKind::String), Constant::String(text.into()))
    }

    pub fn zero(&mut self, ty: Type) -> Value {
        self.constant(ty, Constant::Zero)
    }

    pub fn undefined(&mut self, ty: Type) -> Value {
        self.constant(ty, Constant::Undefined)
    }

    /// The place of a global that holds `ty`.
    pub fn global(&mut self, global: GlobalId, ty: Type) -> Value {
        if let Some(&known) = self.globals.get(&global) {
            return known;
        }
        let value = self.allocate(Op::Global(global), &[], ty.place());
        self.globals.insert(global, value);
        value
    }
}

/// Places.
impl Builder {
    pub fn local(&mut self, name: impl Into<Name>, ty: Type) -> Value {
        let local = self.emit(Op::Local, &[], ty.place());
        self.name(local, name);
        local
    }

    /// A local without a name that holds the value.
    pub fn temporary(&mut self, value: Value) -> Value {
        let local = self.emit(Op::Local, &[], self.ty(value).place());
        self.store(local, value);
        local
    }

    fn emit_place(&mut self, op: Op, args: &[Value], held: Option<Type>) -> Value {
        self.emit(op, args, held.unwrap_or_else(Type::void).place())
    }

    pub fn field(&mut self, place: Value, index: u32) -> Value {
        self.emit_place(Op::Field(index), &[place], self.ty(place).held().part(index))
    }

    pub fn index(&mut self, place: Value, index: Value) -> Value {
        self.emit_place(Op::Index, &[place, index], self.ty(place).held().element())
    }

    /// The place of a field, element, row or component.
    pub fn part(&mut self, place: Value, index: u32) -> Value {
        if self.ty(place).held().as_struct().is_some() {
            return self.field(place, index);
        }
        let index = self.int(index as i32);
        self.index(place, index)
    }

    fn stored_in(&self, handle: Value) -> Option<Type> {
        match self.ty(handle).as_resource()? {
            Resource::Block { content: ty, .. }
            | Resource::StructuredBuffer { element: ty, .. }
            | Resource::Texture(Texture { element: ty, .. }) => Some(*ty),
            _ => None,
        }
    }

    pub fn content(&mut self, block: Value) -> Value {
        self.emit_place(Op::Content, &[block], self.stored_in(block))
    }

    pub fn element(&mut self, buffer: Value, index: Value) -> Value {
        self.emit_place(Op::Element, &[buffer, index], self.stored_in(buffer))
    }

    pub fn texel(&mut self, texture: Value, position: &[Value]) -> Value {
        self.emit_place(Op::Texel, &[&[texture], position].concat(), self.stored_in(texture))
    }

    pub fn deref(&mut self, pointer: Value) -> Value {
        self.emit_place(Op::Deref, &[pointer], self.ty(pointer).as_pointer().map(|pointer| pointer.pointee))
    }

    pub fn load(&mut self, place: Value) -> Value {
        self.emit(Op::Load, &[place], self.ty(place).held())
    }

    /// What a value is, or a place holds.
    pub fn read(&mut self, operand: Value) -> Value {
        if self.ty(operand).is_place() { self.load(operand) } else { operand }
    }

    /// A value or a place, whichever the parameter takes. A value goes by reference through a temporary.
    pub fn argument(&mut self, operand: Value, parameter: &Parameter) -> Value {
        match parameter.mode {
            Mode::In => self.read(operand),
            _ if self.ty(operand).is_place() => operand,
            _ => self.temporary(operand),
        }
    }

    pub fn store(&mut self, place: Value, value: Value) {
        self.effect(Op::Store, &[place, value]);
    }

    /// `place.zx = value`, which leaves the other components untouched.
    pub fn store_swizzle(&mut self, place: Value, components: &[u8], value: Value) {
        for (from, &to) in (0..).zip(components) {
            let component = self.component(value, from);
            let target = if self.ty(place).held().is_scalar() { place } else { self.part(place, to.into()) };
            self.store(target, component);
        }
    }
}

/// Values.
impl Builder {
    pub fn unary(&mut self, op: UnaryOp, a: Value) -> Value {
        self.emit(Op::Unary(op), &[a], self.ty(a))
    }

    pub fn binary(&mut self, op: BinaryOp, a: Value, b: Value) -> Value {
        let ty = match self.ty(a) {
            ty if !op.is_comparison() => ty,
            ty if ty.scalar().is_some() => ty.with_scalar(Scalar::Bool),
            _ => Type::bool(),
        };
        self.emit(Op::Binary(op), &[a, b], ty)
    }

    pub fn select(&mut self, condition: Value, a: Value, b: Value) -> Value {
        self.emit(Op::Select, &[condition, a, b], self.ty(a))
    }

    /// The same shape with another component type.
    pub fn convert(&mut self, value: Value, scalar: Scalar) -> Value {
        let ty = self.ty(value).with_scalar(scalar);
        if ty == self.ty(value) { value } else { self.emit(Op::Convert, &[value], ty) }
    }

    pub fn bitcast(&mut self, value: Value, ty: Type) -> Value {
        if ty == self.ty(value) { value } else { self.emit(Op::Bitcast, &[value], ty) }
    }

    pub fn construct(&mut self, ty: Type, parts: &[Value]) -> Value {
        match *parts {
            [whole] if self.ty(whole) == ty => whole,
            _ => self.emit(Op::Construct, parts, ty),
        }
    }

    pub fn splat(&mut self, ty: Type, scalar: Value) -> Value {
        if ty.is_scalar() { scalar } else { self.emit(Op::Splat, &[scalar], ty) }
    }

    pub fn extract(&mut self, composite: Value, index: u32) -> Value {
        self.emit(Op::Extract(index), &[composite], self.ty(composite).part(index).unwrap_or_else(Type::void))
    }

    pub fn extract_at(&mut self, composite: Value, index: Value) -> Value {
        self.emit(Op::ExtractAt, &[composite, index], self.ty(composite).element().unwrap_or_else(Type::void))
    }

    pub fn insert(&mut self, composite: Value, index: u32, part: Value) -> Value {
        self.emit(Op::Insert(index), &[composite, part], self.ty(composite))
    }

    /// A component of a vector, where a scalar counts as a vector of one.
    pub fn component(&mut self, vector: Value, index: u32) -> Value {
        if self.ty(vector).is_scalar() { vector } else { self.extract(vector, index) }
    }

    /// One to four components of a vector or a scalar.
    pub fn swizzle(&mut self, vector: Value, components: &[u8]) -> Value {
        let source = self.ty(vector);
        let ty = Type::vector(source.scalar().unwrap_or(Scalar::Bool), components.len() as u32);
        match *components {
            [only] => self.component(vector, only.into()),
            _ if source.is_scalar() => self.splat(ty, vector),
            _ => self.emit(Op::Swizzle(components.into()), &[vector], ty),
        }
    }

    pub fn call(&mut self, callee: FunctionId, args: &[Value], result: Type) -> Value {
        self.emit(Op::Call(callee), args, result)
    }

    pub fn intrinsic(&mut self, intrinsic: Intrinsic, args: &[Value], result: Type) -> Value {
        self.emit(Op::Intrinsic(intrinsic), args, result)
    }
}

/// Control flow. A region is [opened](Builder::open), its blocks are made between
/// [`begin_block`](Builder::begin_block) and [`end_block`](Builder::end_block), and it is [closed](Builder::close).
impl Builder {
    /// Starts a `Scope`, `If`, `Loop` or `Switch`. The result is the label for `Break` and `Continue`.
    pub fn open(&mut self, op: Op, args: &[Value]) -> Value {
        self.allocate(op, args, Type::void())
    }

    pub fn begin_block(&mut self) {
        self.enclosing.push(std::mem::take(&mut self.function.body));
    }

    #[must_use]
    pub fn end_block(&mut self) -> Block {
        std::mem::replace(&mut self.function.body, self.enclosing.pop().unwrap_or_default())
    }

    /// How many blocks are begun and not yet ended.
    pub fn depth(&self) -> usize {
        self.enclosing.len()
    }

    /// Adds an opened region, with its blocks, to the current block.
    pub fn close(&mut self, region: Value, blocks: Vec<Block>) {
        self.function[region].blocks = blocks;
        self.append(region);
    }

    /// The block of what `fill` adds.
    pub fn block(&mut self, fill: impl FnOnce(&mut Builder)) -> Block {
        self.begin_block();
        fill(self);
        self.end_block()
    }

    pub fn branch(&mut self, condition: Value, then: Block, otherwise: Block) {
        let region = self.open(Op::If(BranchHint::None), &[condition]);
        self.close(region, vec![then, otherwise]);
    }

    pub fn when(&mut self, condition: Value, then: impl FnOnce(&mut Builder)) {
        let then = self.block(then);
        self.branch(condition, then, Block::new());
    }

    pub fn ret(&mut self, value: Option<Value>) {
        let value = value.filter(|&value| !self.ty(value).is_void());
        self.effect(Op::Return, value.as_slice());
    }
}
