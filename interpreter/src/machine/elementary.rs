//! The elementary functions that pictures spend their time in, as polynomials that can be vectorised.
//!
//! The system's library computes one value at a time. These work in `f64` without a branch, and are right to the last
//! place or two of an `f32`.

use std::f64::consts::{FRAC_1_PI, LN_2, LOG2_E, PI};

/// `f32` or `f64`. Halves are computed as `f32`.
pub(super) trait Real: num_traits::Float {
    fn widen(self) -> f64;
    fn narrow(value: f64) -> Self;
    fn round_to_even(self) -> Self;
    fn multiply_add(self, factor: Self, term: Self) -> Self;
    fn sine(self) -> Self;
    fn cosine(self) -> Self;
    fn exponential(self) -> Self;
    fn power_of_two(self) -> Self;

    #[inline(always)]
    fn of_bool(value: bool) -> Self {
        if value { Self::one() } else { Self::zero() }
    }
}

impl Real for f32 {
    #[inline(always)]
    fn widen(self) -> f64 {
        self.into()
    }

    #[inline(always)]
    fn narrow(value: f64) -> Self {
        value as f32
    }

    #[inline(always)]
    fn round_to_even(self) -> Self {
        self.round_ties_even()
    }

    /// The languages let a `float`'s round twice, and not every processor can fuse it.
    #[inline(always)]
    fn multiply_add(self, factor: Self, term: Self) -> Self {
        self * factor + term
    }

    #[inline(always)]
    fn sine(self) -> Self {
        sine_of_half_turns(self.widen() * FRAC_1_PI) as f32
    }

    #[inline(always)]
    fn cosine(self) -> Self {
        sine_of_half_turns(self.widen() * FRAC_1_PI + 0.5) as f32
    }

    #[inline(always)]
    fn exponential(self) -> Self {
        power_of_two(self.widen() * LOG2_E) as f32
    }

    #[inline(always)]
    fn power_of_two(self) -> Self {
        power_of_two(self.widen()) as f32
    }
}

impl Real for f64 {
    fn widen(self) -> f64 {
        self
    }

    fn narrow(value: f64) -> Self {
        value
    }

    fn round_to_even(self) -> Self {
        self.round_ties_even()
    }

    fn multiply_add(self, factor: Self, term: Self) -> Self {
        self.mul_add(factor, term)
    }

    fn sine(self) -> Self {
        self.sin()
    }

    fn cosine(self) -> Self {
        self.cos()
    }

    fn exponential(self) -> Self {
        self.exp()
    }

    fn power_of_two(self) -> Self {
        self.exp2()
    }
}

/// Adding it leaves the nearest integer in the low bits of the sum.
const ROUNDING_TERM: f64 = 1.5 * (1u64 << (f64::MANTISSA_DIGITS - 1)) as f64;

/// `1 / n!`, the coefficients of Taylor's series.
const INVERSE_FACTORIALS: [f64; 14] = {
    let (mut all, mut n) = ([1.0; 14], 1);
    while n < all.len() {
        all[n] = all[n - 1] / n as f64;
        n += 1;
    }
    all
};

/// The nearest integer in the low bits, and what is left: at most a half.
#[inline(always)]
fn split(value: f64) -> (u64, f64) {
    let shifted = value + ROUNDING_TERM;
    (shifted.to_bits(), value - (shifted - ROUNDING_TERM))
}

#[inline(always)]
fn sine_of_half_turns(half_turns: f64) -> f64 {
    let (whole, rest) = split(half_turns);
    // An argument too large to be split is not reduced enough.
    let angle = rest.clamp(-0.5, 0.5) * PI;
    let (square, mut sum) = (angle * angle, INVERSE_FACTORIALS[13]);
    for power in [11, 9, 7, 5, 3, 1] {
        sum = INVERSE_FACTORIALS[power] - square * sum;
    }
    // Each half turn changes the sign.
    f64::from_bits((angle * sum).to_bits() ^ whole << 63)
}

#[inline(always)]
fn power_of_two(exponent: f64) -> f64 {
    /// Beyond the range of an `f32`, but within that of an `f64`.
    const LIMIT: f64 = 200.0;
    let (whole, rest) = split(exponent.clamp(-LIMIT, LIMIT));
    let (argument, mut sum) = (rest * LN_2, INVERSE_FACTORIALS[8]);
    for power in [7, 6, 5, 4, 3, 2, 1, 0] {
        sum = INVERSE_FACTORIALS[power] + argument * sum;
    }
    sum * f64::from_bits(1f64.to_bits().wrapping_add(whole << (f64::MANTISSA_DIGITS - 1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_polynomials_agree_with_the_library() {
        for step in -20_000..20_000 {
            let x = step as f32 * 0.004_321;
            let pairs =
                [(x.sine(), x.sin()), (x.cosine(), x.cos()), (x.exponential(), x.exp()), (x.power_of_two(), x.exp2())];
            for (ours, theirs) in pairs {
                assert!((ours - theirs).abs() <= theirs.abs() * f32::EPSILON + 1e-12, "{ours} and {theirs} at {x}");
            }
        }
    }

    #[test]
    fn special_values_come_out_as_they_should() {
        assert_eq!((0f32.sine(), 0f32.cosine(), 10f32.power_of_two()), (0.0, 1.0, 1024.0));
        assert_eq!((f32::INFINITY.exponential(), f32::NEG_INFINITY.exponential()), (f32::INFINITY, 0.0));
        assert!(f32::INFINITY.sine().is_nan() && f32::NAN.power_of_two().is_nan());
        assert!(f32::MAX.sine().abs() <= 1.0);
    }
}
