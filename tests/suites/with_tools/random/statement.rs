//! Random statements: declarations, assignments, calls and control flow.

use std::rc::Rc;

use super::expression::Expression;
use super::place::Place;
use super::program::{DIGEST, Generator, Mode, State, Storage, Variable};
use super::value::{BOOL, INT, Scalar, Type, UINT, Value};

/// How deep the operations in one expression nest.
pub const EXPRESSION_DEPTH: u32 = 2;

#[derive(Clone)]
pub struct Statement {
    pub text: String,
    pub run: Rc<dyn Fn(&mut State) -> Option<Jump>>,
}

pub enum Jump {
    Break,
    Continue,
    Return(Value),
}

/// What encloses a statement.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// How many blocks may still be nested.
    pub depth: u32,
    pub in_loop: bool,
    /// `None` in the entry point, which must reach its end.
    pub result: Option<&'a Type>,
}

impl Statement {
    fn new(text: String, run: impl Fn(&mut State) -> Option<Jump> + 'static) -> Self {
        Self { text, run: Rc::new(run) }
    }

    fn simple(text: String, run: impl Fn(&mut State) + 'static) -> Self {
        Self::new(text, move |state| {
            run(state);
            None
        })
    }

    pub fn assign(place: Place, value: Expression) -> Self {
        Self::simple(format!("{} = {};", place.text, value.text), move |state| {
            *place.resolve(state) = (value.evaluate)(state);
        })
    }

    fn initialize(variable: &Variable, value: Expression) -> Self {
        let assignment = Self::assign(Place::of(variable), value);
        Self { text: format!("{} {}", variable.ty, assignment.text), ..assignment }
    }

    pub fn sequence(statements: Vec<Self>) -> Self {
        let text = statements.iter().map(|statement| statement.text.as_str()).collect::<Vec<_>>().join("\n");
        Self::new(text, move |state| statements.iter().find_map(|statement| (statement.run)(state)))
    }

    pub fn braced(self) -> Self {
        Self { text: format!("{{\n    {}\n}}", self.text.replace('\n', "\n    ")), ..self }
    }
}

impl Generator {
    pub fn statements(&mut self, count: usize, context: Context<'_>) -> Statement {
        Statement::sequence((0..count).map(|_| self.statement(context)).collect())
    }

    fn block(&mut self, context: Context<'_>) -> Statement {
        let (scope, count) = (self.scope.len(), self.random.usize(1..=3));
        let body = self.statements(count, Context { depth: context.depth - 1, ..context });
        self.scope.truncate(scope);
        body.braced()
    }

    fn statement(&mut self, context: Context<'_>) -> Statement {
        let chosen = match self.random.u32(..if context.depth == 0 { 14 } else { 20 }) {
            0..2 => Some(self.declaration()),
            2..5 => self.assignment(),
            5 => self.swizzled_assignment(),
            6 => self.exchange(),
            7 => self.conditional_effect(),
            8..10 => self.call(),
            10..12 => self.jump(context),
            12..14 => None,
            14..16 => Some(self.branch(context)),
            16..19 => Some(self.repetition(context)),
            _ => Some(self.switch(context)),
        };
        chosen.unwrap_or_else(|| self.observation())
    }

    pub fn declaration(&mut self) -> Statement {
        let ty = self.random_type();
        let value = self.expression(&ty, EXPRESSION_DEPTH);
        Statement::initialize(&self.declare(ty, Storage::Local), value)
    }

    /// Mixes a value into the digest, which is one of the program's results.
    fn observation(&mut self) -> Statement {
        let value = self.expression(&UINT, EXPRESSION_DEPTH + 1);
        Statement::simple(format!("digest = digest * 31u + {};", value.text), move |state| {
            let digest = state[DIGEST].number() * 31.0 + (value.evaluate)(state).number();
            state[DIGEST] = Value::Number(Scalar::Uint.wrap(digest as i64));
        })
    }

    fn writable_place(&mut self, ty: &Type) -> Option<Place> {
        self.place(ty, |variable| variable.storage != Storage::ReadOnly)
    }

    fn assignment(&mut self) -> Option<Statement> {
        let ty = self.type_in_scope();
        let (place, value) = (self.writable_place(&ty)?, self.expression(&ty, EXPRESSION_DEPTH));
        let Some(scalar) = ty.scalar().filter(|it| matches!(it, Scalar::Int | Scalar::Uint) && self.random.bool())
        else {
            return Some(Statement::assign(place, value));
        };
        Some(Statement::simple(format!("{} -= {};", place.text, value.text), move |state| {
            let (value, old) = ((value.evaluate)(state), place.resolve(state));
            *old = Value::componentwise(&[old.clone(), value], &|it| scalar.wrap((it[0] - it[1]) as i64));
        }))
    }

    fn swizzled_assignment(&mut self) -> Option<Statement> {
        let ty = self.type_in_scope();
        let Type::Vector(scalar, width) = ty else { return None };
        let (place, value) = (self.writable_place(&ty)?, self.expression(&Type::Vector(scalar, 2), EXPRESSION_DEPTH));
        let chosen = self.two_of(width);
        let letters = chosen.map(|index| ["x", "y", "z", "w"][index]).concat();
        Some(Statement::simple(format!("{}.{letters} = {};", place.text, value.text), move |state| {
            let (value, vector) = ((value.evaluate)(state), place.resolve(state));
            chosen.iter().zip(value.parts()).for_each(|(&index, part)| *vector.at(&[index]) = part.clone());
        }))
    }

    /// Two different indices below `count`.
    fn two_of(&mut self, count: usize) -> [usize; 2] {
        let first = self.random.usize(..count);
        [first, (first + self.random.usize(1..count)) % count]
    }

    /// Passes two parts of one variable by reference.
    fn exchange(&mut self) -> Option<Statement> {
        let ty = self.type_in_scope();
        let (whole, parts) = (self.writable_place(&ty)?, ty.parts());
        let [first, second] =
            (parts.len() > 1).then(|| self.two_of(parts.len())).filter(|it| parts[it[0]] == parts[it[1]])?;
        let [a, b] = [first, second].map(|index| whole.clone().part(&ty, index).text);
        Some(Statement::simple(format!("exchange({a}, {b});"), move |state| {
            if let Value::Parts(parts) = whole.resolve(state) {
                parts.swap(first, second);
            }
        }))
    }

    /// A side effect that `&&`, `||` or `?:` may skip.
    fn conditional_effect(&mut self) -> Option<Statement> {
        let (counter, condition) = (self.writable_place(&INT)?, self.expression(&BOOL, EXPRESSION_DEPTH));
        let (template, runs_if) = self.pick(&[("$0 && $1", true), ("$0 || $1", false), ("$0 ? $1 : true", true)]);
        let value = template.replace("$0", &condition.text).replace("$1", &format!("tick({})", counter.text));
        let variable = self.declare(BOOL, Storage::Local);
        Some(Statement::simple(format!("bool {} = {value};", variable.name), move |state| {
            let result = if (condition.evaluate)(state).is_true() == runs_if {
                let counter = counter.resolve(state);
                *counter = Value::Number(Scalar::Int.wrap(counter.number() as i64 + 1));
                counter.number() % 2.0 == 0.0
            } else {
                template != "$0 && $1"
            };
            state[variable.slot] = Value::Number(result.into());
        }))
    }

    fn call(&mut self) -> Option<Statement> {
        let function = self.random.choice(&self.functions)?.clone();
        let (mut preparation, mut arguments, mut places) = (Vec::new(), Vec::new(), Vec::<(usize, Place)>::new());
        for (parameter, mode) in &function.parameters {
            if *mode == Mode::In {
                arguments.push(self.expression(&parameter.ty, 1));
                continue;
            }
            // The callee can see a `static`, so passing one would make an alias.
            let is_free = |slot| places.iter().all(|(_, place)| place.slot != slot);
            let place = self.place(&parameter.ty, |it| it.storage == Storage::Local && is_free(it.slot));
            let place = place.unwrap_or_else(|| {
                let value = self.expression(&parameter.ty, 0);
                let variable = self.declare(parameter.ty.clone(), Storage::Local);
                preparation.push(Statement::initialize(&variable, value));
                Place::of(&variable)
            });
            arguments.push(place.clone().load());
            places.push((parameter.slot, place));
        }

        let result = self.declare(function.result.clone(), Storage::Local);
        let list = arguments.iter().map(|argument| argument.text.as_str()).collect::<Vec<_>>().join(", ");
        let text = format!("{} {} = {}({list});", result.ty, result.name, function.name);
        preparation.push(Statement::simple(text, move |state| {
            let paths: Vec<_> = places.iter().map(|(_, place)| place.locate(state)).collect();
            for ((parameter, _), argument) in function.parameters.iter().zip(&arguments) {
                state[parameter.slot] = (argument.evaluate)(state);
            }
            let Some(Jump::Return(value)) = (function.body.run)(state) else { panic!("a function ends in `return`") };
            for ((parameter, place), path) in places.iter().zip(paths) {
                *state[place.slot].at(&path) = state[*parameter].clone();
            }
            state[result.slot] = value;
        }));
        Some(Statement::sequence(preparation))
    }

    pub fn return_statement(&mut self, ty: &Type) -> Statement {
        let value = self.expression(ty, EXPRESSION_DEPTH);
        Statement::new(format!("return {};", value.text), move |state| Some(Jump::Return((value.evaluate)(state))))
    }

    /// It is under a condition, so that no code is unreachable.
    fn jump(&mut self, context: Context<'_>) -> Option<Statement> {
        let jump = match self.random.u32(..3) {
            0 if context.in_loop => Statement::new("break;".into(), |_| Some(Jump::Break)),
            1 if context.in_loop => Statement::new("continue;".into(), |_| Some(Jump::Continue)),
            _ => self.return_statement(context.result?),
        };
        let condition = self.expression(&BOOL, EXPRESSION_DEPTH);
        Some(Statement::new(format!("if ({}) {}", condition.text, jump.text), move |state| {
            if (condition.evaluate)(state).is_true() { (jump.run)(state) } else { None }
        }))
    }

    fn branch(&mut self, context: Context<'_>) -> Statement {
        let (condition, then) = (self.expression(&BOOL, EXPRESSION_DEPTH), self.block(context));
        let otherwise = self.random.bool().then(|| self.block(context));
        let tail = otherwise.as_ref().map(|block| format!("\nelse\n{}", block.text)).unwrap_or_default();
        Statement::new(format!("if ({})\n{}{tail}", condition.text, then.text), move |state| {
            if (condition.evaluate)(state).is_true() { (then.run)(state) } else { (otherwise.as_ref()?.run)(state) }
        })
    }

    /// In each form of loop the body sees the counter go from 1 to the number of rounds.
    fn repetition(&mut self, context: Context<'_>) -> Statement {
        let (rounds, scope) = (self.random.u32(1..=3), self.scope.len());
        let counter = self.declare(INT, Storage::ReadOnly);
        let body = self.block(Context { in_loop: true, ..context });
        self.scope.truncate(scope);

        let (i, block) = (&counter.name, &body.text);
        let text = match self.random.u32(..4) {
            0 => format!("for (int {i} = 1; {i} <= {rounds}; {i}++)\n{block}"),
            1 => format!("[ForceUnroll]\nfor (int {i} = 1; {i} <= {rounds}; {i}++)\n{block}"),
            2 => format!("int {i} = 0;\nwhile ({i}++ < {rounds})\n{block}"),
            _ => format!("int {i} = 1;\ndo\n{block}\nwhile (++{i} <= {rounds});"),
        };
        Statement::new(text, move |state| {
            for round in 1..=rounds {
                state[counter.slot] = Value::Number(round.into());
                match (body.run)(state) {
                    None | Some(Jump::Continue) => {}
                    Some(Jump::Break) => break,
                    returning @ Some(Jump::Return(_)) => return returning,
                }
            }
            None
        })
    }

    /// The selector is 0 to 3, and 3 has no case of its own. A case may fall through.
    fn switch(&mut self, context: Context<'_>) -> Statement {
        let selector = self.expression(&UINT, EXPRESSION_DEPTH);
        let mut labels = ["case 0:", "case 1: case 2:", "default:"];
        self.random.shuffle(&mut labels);
        let case = |label| {
            let block = self.block(context);
            let mut parts = vec![Statement { text: format!("{label}\n{}", block.text), ..block }];
            parts.extend((self.random.u32(..3) != 0).then(|| Statement::new("break;".into(), |_| Some(Jump::Break))));
            Statement::sequence(parts)
        };
        let cases = labels.map(case);

        let body = Statement::sequence(cases.to_vec()).braced().text;
        Statement::new(format!("switch ({} % 4u)\n{body}", selector.text), move |state| {
            let own = format!("case {}:", (selector.evaluate)(state).number() % 4.0);
            let find = |text: &str| labels.iter().position(|label| label.contains(text));
            let jump = cases[find(&own).or(find("default"))?..].iter().find_map(|case| (case.run)(state));
            jump.filter(|jump| !matches!(jump, Jump::Break))
        })
    }
}
