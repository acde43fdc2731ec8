//! A whole random program: its structs, `static`s and functions, and an entry point that writes out all that it has.

use std::rc::Rc;

use super::expression::Expression;
use super::place::Place;
use super::statement::{Context, EXPRESSION_DEPTH, Statement};
use super::value::{INT, Scalar, Type, Value};

/// The value of every variable, by its slot. Without recursion, one slot for each is enough.
pub type State = Vec<Value>;

/// The slots of the two variables of the prelude.
pub const INPUT: usize = 0;
pub const DIGEST: usize = 1;

pub const INPUT_LENGTH: usize = 8;

const PRELUDE: &str = "\
StructuredBuffer<int> input;
RWStructuredBuffer<uint> output;
static uint digest = 0;

interface IKeyed { int key(); }
int keyOf<T : IKeyed>(T keyed) { return keyed.key(); }
T pick<T>(bool isFirst, T a, T b) { if (isFirst) return a; return b; }
T last<T : __BuiltinArithmeticType, let N : int>(vector<T, N> v) { return v[N - 1]; }
Array<T, 2> arrayOf<T>(T a, T b) { return { a, b }; }
Array<T, 3> arrayOf<T>(T a, T b, T c) { return { a, b, c }; }
void exchange<T>(inout T a, inout T b) { let old = a; a = b; b = old; }
bool tick(inout int count) { return ++count % 2 == 0; }
";

pub struct Generator {
    pub random: fastrand::Rng,
    pub scope: Vec<Variable>,
    pub structs: Vec<Struct>,
    pub functions: Vec<Function>,
    slots: usize,
}

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub ty: Type,
    pub slot: usize,
    pub storage: Storage,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    Local,
    Static,
    ReadOnly,
}

#[derive(Clone)]
pub struct Struct {
    pub ty: Type,
    /// The result of its method `key`, when the slot `this` holds it.
    pub key: Expression,
    pub this: usize,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<(Variable, Mode)>,
    pub result: Type,
    pub body: Statement,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    In,
    Out,
    InOut,
}

/// A test shader, with the directives that give its input and expect its results.
pub fn generate(seed: u64) -> String {
    let random = fastrand::Rng::with_seed(seed);
    let mut generator =
        Generator { random, scope: Vec::new(), structs: Vec::new(), functions: Vec::new(), slots: DIGEST + 1 };
    let input: Vec<_> = (0..INPUT_LENGTH).map(|_| generator.number(Scalar::Int)).collect();
    let mut sections = vec![format!("//@ given input: {}\n{PRELUDE}", join(input.iter().map(f64::to_string), " "))];
    sections.extend((0..2).map(|_| generator.structure()));

    let statics = Statement::sequence((0..2).map(|_| generator.declaration()).collect());
    generator.scope.iter_mut().for_each(|variable| variable.storage = Storage::Static);
    sections.extend(statics.text.lines().map(|line| format!("static {line}")));
    sections.extend((0..3).map(|_| generator.function()));

    let locals = Statement::sequence((0..4).map(|_| generator.declaration()).collect());
    let body = generator.statements(10, Context { depth: 2, in_loop: false, result: None });
    let mut main = Statement::sequence(vec![locals, body]);

    let mut state = vec![Value::Number(0.0); generator.slots];
    state[INPUT] = Value::Parts(input.into_iter().map(Value::Number).collect());
    (statics.run)(&mut state);
    (main.run)(&mut state);

    main.text += &results(&generator.scope, &state);
    sections.push(format!("[numthreads(1, 1, 1)]\nvoid computeMain()\n{}\n", main.braced().text));
    sections.join("\n\n")
}

/// Statements that write out each scalar of the variables, each with its expected value.
fn results(variables: &[Variable], state: &State) -> String {
    let leaves = variables.iter().flat_map(|it| it.ty.leaves(&it.name).into_iter().zip(state[it.slot].numbers()));
    let digest = (("digest".to_owned(), Scalar::Uint), state[DIGEST].number());
    let write = |(index, ((text, scalar), number)): (usize, ((String, Scalar), f64))| match scalar {
        Scalar::Float => format!("\noutput[{index}] = asuint({text}); //@ expect output: {number:?}"),
        Scalar::Bool | Scalar::Int | Scalar::Uint => {
            format!("\noutput[{index}] = uint({text}); //@ expect output: {}", number as i64)
        }
    };
    [digest].into_iter().chain(leaves).enumerate().map(write).collect()
}

fn join(items: impl Iterator<Item = String>, separator: &str) -> String {
    items.collect::<Vec<_>>().join(separator)
}

impl Generator {
    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.random.usize(..options.len())].clone()
    }

    /// A component type that goes with this shape.
    pub fn scalar_for(&mut self, shape: &Type) -> Scalar {
        let all = [Scalar::Float, Scalar::Int, Scalar::Uint, Scalar::Bool];
        self.pick(if let Type::Matrix(..) = shape { &all[..2] } else { &all })
    }

    pub fn random_type(&mut self) -> Type {
        let shape = match self.random.u32(..10) {
            0 => return Type::Array(Rc::new(self.random_type()), self.random.usize(2..=3)),
            1 if !self.structs.is_empty() => return self.structs[self.random.usize(..self.structs.len())].ty.clone(),
            2 => Type::Matrix(Scalar::Float, self.random.usize(2..=4), self.random.usize(2..=3)),
            3..6 => Type::Vector(Scalar::Float, self.random.usize(2..=4)),
            _ => INT,
        };
        shape.with(self.scalar_for(&shape))
    }

    /// Puts a new variable in scope.
    pub fn declare(&mut self, ty: Type, storage: Storage) -> Variable {
        let variable = Variable { name: format!("v{}", self.slots), ty, slot: self.slots, storage };
        self.slots += 1;
        self.scope.push(variable.clone());
        variable
    }

    fn structure(&mut self) -> String {
        let fields: Rc<[Type]> = (0..self.random.usize(2..=3)).map(|_| self.random_type()).collect();
        let ty = Type::Struct(self.structs.len(), fields.clone());
        let this = self.declare(ty.clone(), Storage::ReadOnly).slot;
        self.scope[0].name = "this".to_owned();
        let key = self.expression(&INT, EXPRESSION_DEPTH);
        self.scope.clear();

        let fields = join(fields.iter().enumerate().map(|(index, field)| format!("{field} f{index};")), " ");
        let text = format!("struct {ty} : IKeyed\n{{\n    {fields}\n    int key() {{ return {}; }}\n}}", key.text);
        self.structs.push(Struct { ty, key, this });
        text
    }

    fn function(&mut self) -> String {
        let (scope, result) = (self.scope.len(), self.random_type());
        let (mut parameters, mut body) = (Vec::new(), Vec::new());
        for _ in 0..self.random.usize(1..=3) {
            let (ty, mode) = (self.random_type(), self.pick(&[Mode::In, Mode::Out, Mode::InOut]));
            // An `out` parameter is written before anything can read it.
            let first_value = (mode == Mode::Out).then(|| self.expression(&ty, 1));
            let parameter = self.declare(ty, Storage::Local);
            body.extend(first_value.map(|value| Statement::assign(Place::of(&parameter), value)));
            parameters.push((parameter, mode));
        }
        body.push(self.statements(4, Context { depth: 2, in_loop: false, result: Some(&result) }));
        body.push(self.return_statement(&result));
        self.scope.truncate(scope);

        let (name, body) = (format!("function{}", self.functions.len()), Statement::sequence(body).braced());
        let declare = |(it, mode): &(Variable, Mode)| match mode {
            Mode::In => format!("{} {}", it.ty, it.name),
            Mode::Out => format!("out {} {}", it.ty, it.name),
            Mode::InOut => format!("inout {} {}", it.ty, it.name),
        };
        let attribute = self.pick(&["", "[ForceInline]\n"]);
        let text = format!("{attribute}{result} {name}({})\n{}", join(parameters.iter().map(declare), ", "), body.text);
        self.functions.push(Function { name, parameters, result, body });
        text
    }
}
