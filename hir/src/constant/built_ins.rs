//! The built-in functions that a constant expression can call, in a dialect that allows that.

use super::Value;
use crate::ty::Scalar;

/// `scalar` is that of the result. `None` for another function, or if an argument is not a plain number.
pub(super) fn call(function: &str, args: &[Value], scalar: Scalar) -> Option<Value> {
    if let ("mul", [left, right]) = (function, args) {
        return product(left, right, scalar);
    }
    let vectors = args.iter().map(|arg| arg.parts().iter().map(number).collect()).collect::<Option<Vec<Vec<f64>>>>()?;
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let results = match (function, &vectors[..]) {
        ("dot", [a, b]) => vec![dot(a, b)],
        ("length", [a]) => vec![dot(a, a).sqrt()],
        ("normalize", [a]) => a.iter().map(|part| part / dot(a, a).sqrt()).collect(),
        ("distance", [a, b]) => vec![a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()],
        ("cross", [a, b]) if a.len() == 3 && b.len() == 3 => {
            [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i]).into()
        }
        ("reflect", [ray, normal]) => ray.iter().zip(normal).map(|(r, n)| r - 2.0 * dot(normal, ray) * n).collect(),
        ("faceforward", [normal, ray, reference]) => {
            normal.iter().map(|&part| if dot(reference, ray) < 0.0 { part } else { -part }).collect()
        }
        ("all", [a]) => vec![a.iter().all(|&part| part != 0.0).into()],
        ("any", [a]) => vec![a.iter().any(|&part| part != 0.0).into()],
        _ => {
            // A scalar stands for each component.
            let at = |index| Vec::from_iter(vectors.iter().filter_map(|it| it.get(index).or(it.first()).copied()));
            let width = vectors.iter().map(Vec::len).max()?;
            (0..width).map(|index| componentwise(function, &at(index))).collect::<Option<_>>()?
        }
    };

    let value = |&result: &f64| match scalar.is_float() {
        true => Value::float(scalar.round(result)),
        false => Value::Int(scalar.wrap(result as i128)),
    };
    Some(if let [only] = &results[..] { value(only) } else { Value::Composite(results.iter().map(value).collect()) })
}

/// Of two matrices, or of a matrix and a vector.
fn product(left: &Value, right: &Value, scalar: Scalar) -> Option<Value> {
    let is_matrix = |value: &Value| matches!(value.parts().first(), Some(Value::Composite(_)));
    let parts: Option<_> = if is_matrix(left) {
        left.parts().iter().map(|row| product(row, right, scalar)).collect()
    } else if is_matrix(right) {
        let column = |index| right.parts().iter().map(|row| row.parts().get(index).cloned()).collect::<Option<_>>();
        (0..right.parts()[0].parts().len())
            .map(|index| product(left, &Value::Composite(column(index)?), scalar))
            .collect()
    } else {
        return (left.parts().len() == right.parts().len())
            .then(|| call("dot", &[left.clone(), right.clone()], scalar))?;
    };
    parts.map(Value::Composite)
}

/// An integer only if an `f64` holds it exactly.
fn number(value: &Value) -> Option<f64> {
    match *value {
        Value::Int(value) => (value.unsigned_abs() >> f64::MANTISSA_DIGITS == 0).then_some(value as f64),
        Value::Float(value) => Some(value.get()),
        _ => None,
    }
}

fn componentwise(function: &str, args: &[f64]) -> Option<f64> {
    Some(match (function, args) {
        ("abs", &[x]) => x.abs(),
        ("sign", &[x]) => f64::from(x > 0.0) - f64::from(x < 0.0),
        ("floor", &[x]) => x.floor(),
        ("ceil", &[x]) => x.ceil(),
        ("trunc", &[x]) => x.trunc(),
        ("round" | "roundEven", &[x]) => x.round_ties_even(),
        ("fract", &[x]) => x - x.floor(),
        ("mod", &[x, y]) => x - y * (x / y).floor(),
        ("min", &[x, y]) => x.min(y),
        ("max", &[x, y]) => x.max(y),
        ("clamp", &[x, low, high]) => x.max(low).min(high),
        ("mix", &[x, y, weight]) => x * (1.0 - weight) + y * weight,
        ("step", &[edge, x]) => (x >= edge).into(),
        ("smoothstep", &[low, high, x]) => {
            let t = ((x - low) / (high - low)).clamp(0.0, 1.0);
            t * t * (3.0 - 2.0 * t)
        }
        ("isnan", &[x]) => x.is_nan().into(),
        ("isinf", &[x]) => x.is_infinite().into(),
        ("floatBitsToInt" | "floatBitsToUint", &[x]) => (x as f32).to_bits().into(),

        ("pow", &[x, y]) => x.powf(y),
        ("exp", &[x]) => x.exp(),
        ("exp2", &[x]) => x.exp2(),
        ("log", &[x]) => x.ln(),
        ("log2", &[x]) => x.log2(),
        ("sqrt", &[x]) => x.sqrt(),
        ("inversesqrt", &[x]) => x.sqrt().recip(),

        ("radians", &[x]) => x.to_radians(),
        ("degrees", &[x]) => x.to_degrees(),
        ("sin", &[x]) => x.sin(),
        ("cos", &[x]) => x.cos(),
        ("tan", &[x]) => x.tan(),
        ("asin", &[x]) => x.asin(),
        ("acos", &[x]) => x.acos(),
        ("atan", &[x]) => x.atan(),
        ("atan", &[y, x]) => y.atan2(x),

        ("not", &[x]) => (x == 0.0).into(),
        ("equal", &[x, y]) => (x == y).into(),
        ("notEqual", &[x, y]) => (x != y).into(),
        ("lessThan", &[x, y]) => (x < y).into(),
        ("lessThanEqual", &[x, y]) => (x <= y).into(),
        ("greaterThan", &[x, y]) => (x > y).into(),
        ("greaterThanEqual", &[x, y]) => (x >= y).into(),
        _ => return None,
    })
}
