//! Random expressions of a given type. None has a side effect.

use std::rc::Rc;

use super::program::{Generator, INPUT, INPUT_LENGTH, State};
use super::value::{BOOL, FLOAT_LIMIT, Scalar, Type, Value};

#[derive(Clone)]
pub struct Expression {
    pub text: String,
    pub evaluate: Rc<dyn Fn(&mut State) -> Value>,
}

/// Text in which `$0`, `$1` and `$2` are operands, with what it does to one component.
type Operation<T> = (&'static str, fn(T, T, T) -> T);

/// The result wraps around to the type.
const INTEGER: &[Operation<i64>] = &[
    ("($0 + $1)", |a, b, _| a + b),
    ("($0 - $1)", |a, b, _| a - b),
    ("($0 * $1)", |a, b, _| a.wrapping_mul(b)),
    ("($0 - ($1 - $2))", |a, b, c| a - (b - c)),
    ("($0 / (($1 & 15) + 1))", |a, b, _| a / ((b & 15) + 1)),
    ("($0 % (($1 & 15) + 1))", |a, b, _| a % ((b & 15) + 1)),
    ("($0 / 4)", |a, _, _| a / 4),
    ("($0 % 8)", |a, _, _| a % 8),
    ("($0 << ($1 & 31))", |a, b, _| a << (b & 31)),
    ("($0 >> ($1 & 31))", |a, b, _| a >> (b & 31)),
    ("($0 & $1 | $2)", |a, b, c| a & b | c),
    ("($0 ^ ~$1)", |a, b, _| a ^ !b),
    ("min($0, $1)", |a, b, _| a.min(b)),
    ("max($0, $1)", |a, b, _| a.max(b)),
];

const SIGNED: &[Operation<i64>] = &[
    ("(-$0)", |a, _, _| -a),
    ("abs($0 >> 1)", |a, _, _| (a >> 1).abs()),
    ("($0 / (-2 - ($1 & 7)))", |a, b, _| a / (-2 - (b & 7))),
    ("($0 % (-2 - ($1 & 7)))", |a, b, _| a % (-2 - (b & 7))),
    ("clamp($0, -9, 9)", |a, _, _| a.clamp(-9, 9)),
];

/// The library has these for scalars and vectors only.
const BITS: &[Operation<i64>] = &[
    ("countbits($0)", |a, _, _| a.count_ones().into()),
    ("reversebits($0)", |a, _, _| (a as u32).reverse_bits().into()),
    ("firstbithigh($0)", |a, _, _| a.checked_ilog2().map_or(-1, i64::from)),
    ("firstbitlow($0)", |a, _, _| if a == 0 { -1 } else { a.trailing_zeros().into() }),
];

/// Each keeps a whole number within the limit.
const FLOAT: &[Operation<f64>] = &[
    ("clamp($0 * $1 + $2, -100.0, 100.0)", |a, b, c| limited(a * b + c)),
    ("clamp($0 - ($1 + $2), -100.0, 100.0)", |a, b, c| limited(a - (b + c))),
    ("(($0 * $1) % 64.0)", |a, b, _| a * b % 64.0),
    ("fmod($0 - $1, -32.0)", |a, b, _| (a - b) % -32.0),
    ("floor($0 * 0.25)", |a, _, _| (a * 0.25).floor()),
    ("ceil($0 / 8.0)", |a, _, _| (a / 8.0).ceil()),
    ("trunc(($0 + $1) * 0.5)", |a, b, _| ((a + b) * 0.5).trunc()),
    ("(frac($0 * 0.125) * 8.0)", |a, _, _| a.rem_euclid(8.0)),
    ("(-$0)", |a, _, _| -a),
    ("abs($0)", |a, _, _| a.abs()),
    ("saturate($0)", |a, _, _| a.clamp(0.0, 1.0)),
    ("step($0, $1)", |a, b, _| f64::from(b >= a)),
    ("min($0, max($1, $2))", |a, b, c| a.min(b.max(c))),
];

const COMPARISONS: &[Operation<f64>] = &[
    ("($0 < $1)", |a, b, _| f64::from(a < b)),
    ("($0 >= $1)", |a, b, _| f64::from(a >= b)),
    ("($0 == $1)", |a, b, _| f64::from(a == b)),
    ("(!($0 > $1))", |a, b, _| f64::from(a <= b)),
];

const LOGIC: &[Operation<i64>] = &[
    ("(!$0)", |a, _, _| a ^ 1),
    ("($0 && $1)", |a, b, _| a & b),
    ("($0 || $1 && $2)", |a, b, c| a | b & c),
    ("($0 != $1)", |a, b, _| a ^ b),
];

fn limited(number: f64) -> f64 {
    number.clamp(-FLOAT_LIMIT, FLOAT_LIMIT)
}

impl Expression {
    pub fn new(text: String, evaluate: impl Fn(&mut State) -> Value + 'static) -> Self {
        Self { text, evaluate: Rc::new(evaluate) }
    }

    /// Fills the holes `$0`, `$1` and so on.
    fn of(template: &str, operands: Vec<Self>, function: impl Fn(&[Value]) -> Value + 'static) -> Self {
        let holes = operands.iter().enumerate();
        let text = holes.fold(template.to_owned(), |text, (index, it)| text.replace(&format!("${index}"), &it.text));
        Self::new(text, move |state| function(&operands.iter().map(|it| (it.evaluate)(state)).collect::<Vec<_>>()))
    }

    fn componentwise(template: &str, operands: Vec<Self>, function: impl Fn(&[f64]) -> f64 + 'static) -> Self {
        Self::of(template, operands, move |values| Value::componentwise(values, &function))
    }
}

impl Generator {
    /// `depth` is how many operations may still be nested.
    pub fn expression(&mut self, ty: &Type, depth: u32) -> Expression {
        let Some(depth) = depth.checked_sub(1) else { return self.leaf(ty) };
        match (self.random.u32(..16), ty.scalar()) {
            (0..2, _) => self.leaf(ty),
            (2..4, _) => self.choice(ty, depth),
            (4..6, _) | (_, None) => self.construction(ty, depth),
            (6..8, Some(scalar)) => self.conversion(ty, scalar, depth),
            (8..10, Some(scalar)) => self.reshaping(ty, scalar, depth),
            (_, Some(scalar)) => self.arithmetic(ty, scalar, depth),
        }
    }

    fn leaf(&mut self, ty: &Type) -> Expression {
        if self.random.u32(..5) != 0
            && let Some(place) = self.place(ty, |_| true)
        {
            return place.load();
        }
        let &Type::Scalar(scalar) = ty else { return self.construction(ty, 0) };
        if self.random.bool() {
            // What the compiler cannot know, it cannot fold.
            let index = self.random.usize(..INPUT_LENGTH);
            let input = Expression::new(format!("input[{index}]"), move |state| state[INPUT].parts()[index].clone());
            return convert(input, Scalar::Int, ty, scalar);
        }
        let number = self.number(scalar);
        Expression::new(scalar.literal(number), move |_| Value::Number(number))
    }

    /// Most are small, so that comparisons go both ways. The others are at the edges of the type.
    pub fn number(&mut self, scalar: Scalar) -> f64 {
        const EDGES: &[i64] = &[0, 1, -1, 0x7fff_ffff, 0x8000_0000, 0x1234_5678];
        match scalar {
            Scalar::Bool => f64::from(self.random.bool()),
            Scalar::Int | Scalar::Uint if self.random.u32(..4) == 0 => scalar.wrap(self.pick(EDGES)),
            Scalar::Uint => self.random.u32(..40).into(),
            Scalar::Int | Scalar::Float => self.random.i32(-20..=20).into(),
        }
    }

    fn choice(&mut self, ty: &Type, depth: u32) -> Expression {
        let is_select = matches!(ty, Type::Vector(..)) && self.random.bool();
        let condition = self.expression(&if is_select { ty.with(Scalar::Bool) } else { BOOL }, depth);
        let operands = vec![condition, self.expression(ty, depth), self.expression(ty, depth)];
        if is_select {
            return Expression::componentwise("select($0, $1, $2)", operands, |it| {
                it[if it[0] == 0.0 { 2 } else { 1 }]
            });
        }
        let template = self.pick(&["($0 ? $1 : $2)", "pick($0, $1, $2)"]);
        Expression::of(template, operands, |it| it[if it[0].is_true() { 1 } else { 2 }].clone())
    }

    /// A composite from its parts. A scalar is a struct's key instead, through an interface.
    fn construction(&mut self, ty: &Type, depth: u32) -> Expression {
        if let &Type::Scalar(scalar) = ty {
            let Some(keyed) = self.random.choice(&self.structs).cloned() else { return self.leaf(ty) };
            let value = self.expression(&keyed.ty, depth);
            let key = Expression::new(format!("keyOf({})", value.text), move |state| {
                state[keyed.this] = (value.evaluate)(state);
                (keyed.key.evaluate)(state)
            });
            return convert(key, Scalar::Int, ty, scalar);
        }
        let parts: Vec<_> = ty.parts().iter().map(|part| self.expression(part, depth)).collect();
        let holes = (0..parts.len()).map(|index| format!("${index}")).collect::<Vec<_>>().join(", ");
        let template = if let Type::Array(..) = ty { format!("arrayOf({holes})") } else { format!("{ty}({holes})") };
        Expression::of(&template, parts, |parts| Value::Parts(parts.to_vec()))
    }

    fn conversion(&mut self, ty: &Type, to: Scalar, depth: u32) -> Expression {
        let from = self.scalar_for(ty);
        convert(self.expression(&ty.with(from), depth), from, ty, to)
    }

    /// An operation whose operands have another shape than its result.
    fn reshaping(&mut self, ty: &Type, scalar: Scalar, depth: u32) -> Expression {
        let inner = self.random.usize(2..=4);
        let vector = Type::Vector(scalar, inner);
        let is_product = scalar == Scalar::Float && self.random.bool();
        let factors = match *ty {
            Type::Matrix(_, rows, columns) if is_product => {
                [Type::Matrix(scalar, rows, inner), Type::Matrix(scalar, inner, columns)]
            }
            Type::Vector(_, width) if is_product && self.random.bool() => [Type::Matrix(scalar, width, inner), vector],
            Type::Vector(_, width) if is_product => [vector, Type::Matrix(scalar, inner, width)],
            _ if is_product => [vector.clone(), vector],

            Type::Matrix(_, rows, columns) => {
                let matrix = self.expression(&Type::Matrix(scalar, columns, rows), depth);
                return Expression::of("transpose($0)", vec![matrix], |it| it[0].transposed());
            }
            Type::Vector(_, width) => {
                let chosen: Vec<_> = (0..width).map(|_| self.random.usize(..inner)).collect();
                let letters: String = chosen.iter().map(|&index| ["x", "y", "z", "w"][index]).collect();
                return Expression::of(&format!("$0.{letters}"), vec![self.expression(&vector, depth)], move |it| {
                    Value::Parts(chosen.iter().map(|&index| it[0].parts()[index].clone()).collect())
                });
            }
            _ => return self.reduction(&vector, scalar, depth),
        };
        let operands = factors.iter().map(|factor| self.expression(factor, depth)).collect();
        let template = if let Type::Scalar(_) = ty { "dot($0, $1)" } else { "mul($0, $1)" };
        let product = Expression::of(template, operands, |it| it[0].product(&it[1]));
        Expression::componentwise("clamp($0, -100.0, 100.0)", vec![product], |it| limited(it[0]))
    }

    /// A scalar from a vector.
    fn reduction(&mut self, vector: &Type, scalar: Scalar, depth: u32) -> Expression {
        let operands = vec![self.expression(vector, depth)];
        let reduce = |template, operands, function: fn(f64, f64) -> f64| {
            Expression::of(template, operands, move |it| {
                Value::Number(it[0].numbers().into_iter().reduce(function).unwrap())
            })
        };
        match scalar {
            Scalar::Bool if self.random.bool() => reduce("any($0)", operands, f64::max),
            Scalar::Bool => reduce("all($0)", operands, f64::min),
            Scalar::Int | Scalar::Uint | Scalar::Float => reduce("last($0)", operands, |_, last| last),
        }
    }

    fn arithmetic(&mut self, ty: &Type, scalar: Scalar, depth: u32) -> Expression {
        let integers = match scalar {
            Scalar::Float => return self.float_operation(FLOAT, ty, depth),
            Scalar::Bool if self.random.bool() => {
                let compared = self.pick(&[Scalar::Int, Scalar::Uint, Scalar::Float]);
                return self.float_operation(COMPARISONS, &ty.with(compared), depth);
            }
            Scalar::Bool => LOGIC,
            Scalar::Int if self.random.u32(..3) == 0 => SIGNED,
            Scalar::Uint if self.random.u32(..5) == 0 && !matches!(ty, Type::Matrix(..)) => BITS,
            Scalar::Int | Scalar::Uint => INTEGER,
        };
        let (template, function) = self.pick(integers);
        Expression::componentwise(template, self.operands(template, ty, depth), move |it| {
            let [a, b, c] = padded(it).map(|number| number as i64);
            scalar.wrap(function(a, b, c))
        })
    }

    fn float_operation(&mut self, table: &[Operation<f64>], operand: &Type, depth: u32) -> Expression {
        let (template, function) = self.pick(table);
        Expression::componentwise(template, self.operands(template, operand, depth), move |it| {
            let [a, b, c] = padded(it);
            function(a, b, c)
        })
    }

    fn operands(&mut self, template: &str, ty: &Type, depth: u32) -> Vec<Expression> {
        (0..template.matches('$').count()).map(|_| self.expression(ty, depth)).collect()
    }
}

fn padded(operands: &[f64]) -> [f64; 3] {
    std::array::from_fn(|index| operands.get(index).copied().unwrap_or(0.0))
}

/// The value as a `ty`, whose components are `to`s. It is first brought into that type's range.
fn convert(value: Expression, from: Scalar, ty: &Type, to: Scalar) -> Expression {
    let (operand, function): (_, fn(f64) -> f64) = match (from, to) {
        (Scalar::Int | Scalar::Uint, Scalar::Float) => ("$0 % 101", |number| number % 101.0),
        (Scalar::Float, Scalar::Uint) => ("abs($0)", f64::abs),
        (Scalar::Float, Scalar::Int) => ("$0 * 0.75", |number| number * 0.75),
        _ => ("$0", |number| number),
    };
    Expression::componentwise(&format!("{ty}({operand})"), vec![value], move |it| to.wrap(function(it[0]) as i64))
}
