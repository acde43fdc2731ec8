//! The primitives of the standard library: operations that targets have natively.
//!
//! A library function without a body names one with `[__primitive("name")]`. A name is a word,
//! followed by more words where the operation has variants: `"sin"`, `"atomic add"`,
//! `"sample bias offset"`. [`Display`](fmt::Display) prints the same spelling.
//!
//! Operands are the receiver, if any, and then the arguments in source order; a setter's new value
//! comes last. An `out`, `inout` or `__ref` argument, and a `[mutating]`, `[constref]` or `[__ref]`
//! receiver, is a *place*; everything else is a value. Semantics are HLSL's unless noted.

mod cooperative;
mod language;
mod math;
mod memory;
mod ray;
mod stage;
mod texture;
mod wave;

use std::fmt;

pub use cooperative::CooperativeOp;
pub use language::LanguageOp;
pub use math::MathOp;
pub use memory::{AtomicOp, Barrier, BufferOp, MemoryOrder};
pub use ray::{RayHit, RayHitProperty, RayOp, RayValue};
pub use stage::{Derivative, StageOp};
pub use texture::{TextureAccess, TextureFlags, TextureOp, TextureOperands, TextureQuery};
pub use wave::{WaveCombiner, WaveOp, WaveScan};

/// Declares a field-less enum together with the word that the library calls each variant.
macro_rules! named_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$doc])* $variant,)*
        }

        impl $name {
            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($word => Some(Self::$variant),)*
                    _ => None,
                }
            }

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }
    };
}
use named_enum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Intrinsic {
    Math(MathOp),
    /// `(x)`: the screen-space rate of change of a float scalar or vector.
    Derivative(Derivative),
    Texture(TextureOp),
    TextureQuery(TextureQuery),
    Buffer(BufferOp),
    Atomic(AtomicOp),
    Barrier(Barrier),
    Wave(WaveOp),
    /// `(value)`, or `(value, lanes)` for a partitioned or clustered scan. Scalars and vectors.
    WaveScan(WaveScan, WaveCombiner),
    Stage(StageOp),
    Ray(RayOp),
    /// `()`: an input of the current ray-tracing stage.
    RayValue(RayValue),
    /// `(query place)`: a property of one of a ray query's two hits.
    RayHit(RayHit, RayHitProperty),
    Cooperative(CooperativeOp),
}

/// What a pass must respect when it moves, merges or drops an intrinsic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// The result follows from the operands alone.
    Pure,
    /// The result depends on memory or on which invocations are active. It may be dropped when
    /// unused, but not moved across a write or into other control flow.
    Reads,
    /// It must stay, in order.
    Writes,
}

impl Intrinsic {
    pub fn from_name(name: &str) -> Option<Self> {
        let Some((family, variant)) = name.split_once(' ') else {
            return Self::from_word(name);
        };
        match family {
            "atomic" => AtomicOp::from_name(variant).map(Self::Atomic),
            "barrier" => Barrier::from_name(variant).map(Self::Barrier),
            _ => None,
        }
        .or_else(|| Some(Self::WaveScan(WaveScan::from_name(family)?, WaveCombiner::from_name(variant)?)))
        .or_else(|| Some(Self::RayHit(RayHit::from_name(family)?, RayHitProperty::from_name(variant)?)))
        .or_else(|| TextureOp::from_name(name).map(Self::Texture))
    }

    fn from_word(word: &str) -> Option<Self> {
        MathOp::from_name(word)
            .map(Self::Math)
            .or_else(|| Derivative::from_name(word).map(Self::Derivative))
            .or_else(|| TextureOp::from_name(word).map(Self::Texture))
            .or_else(|| TextureQuery::from_name(word).map(Self::TextureQuery))
            .or_else(|| BufferOp::from_name(word).map(Self::Buffer))
            .or_else(|| WaveOp::from_name(word).map(Self::Wave))
            .or_else(|| StageOp::from_name(word).map(Self::Stage))
            .or_else(|| RayOp::from_name(word).map(Self::Ray))
            .or_else(|| RayValue::from_name(word).map(Self::RayValue))
            .or_else(|| CooperativeOp::from_name(word).map(Self::Cooperative))
    }

    pub fn effect(self) -> Effect {
        match self {
            Self::Math(_) | Self::RayValue(RayValue::DispatchIndex | RayValue::DispatchSize) => Effect::Pure,
            Self::Derivative(_)
            | Self::TextureQuery(_)
            | Self::Wave(_)
            | Self::WaveScan(..)
            | Self::RayValue(_)
            | Self::RayHit(..) => Effect::Reads,
            Self::Atomic(_) | Self::Barrier(_) => Effect::Writes,
            Self::Texture(op) => op.effect(),
            Self::Buffer(op) => op.effect(),
            Self::Stage(op) => op.effect(),
            Self::Ray(op) => op.effect(),
            Self::Cooperative(op) => op.effect(),
        }
    }
}

impl fmt::Display for Intrinsic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Math(op) => f.write_str(op.name()),
            Self::Derivative(op) => f.write_str(op.name()),
            Self::Texture(op) => op.fmt(f),
            Self::TextureQuery(op) => f.write_str(op.name()),
            Self::Buffer(op) => f.write_str(op.name()),
            Self::Atomic(op) => write!(f, "atomic {}", op.name()),
            Self::Barrier(barrier) => write!(f, "barrier {}", barrier.name()),
            Self::Wave(op) => f.write_str(op.name()),
            Self::WaveScan(scan, combiner) => write!(f, "{} {}", scan.name(), combiner.name()),
            Self::Stage(op) => f.write_str(op.name()),
            Self::Ray(op) => f.write_str(op.name()),
            Self::Cooperative(op) => f.write_str(op.name()),
            Self::RayValue(value) => f.write_str(value.name()),
            Self::RayHit(hit, property) => write!(f, "{} {}", hit.name(), property.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_survive_a_round_trip() {
        for name in [
            "sin",
            "load",
            "sample compare level offset",
            "gather_green offsets status",
            "atomic compare_exchange",
            "barrier group_sync",
            "wave_prefix add",
            "committed instance_id",
        ] {
            assert_eq!(Intrinsic::from_name(name).map(|op| op.to_string()).as_deref(), Some(name));
        }
    }

    #[test]
    fn unknown_words_are_refused() {
        for name in ["", "sine", "sample sideways", "atomic", "sin offset"] {
            assert_eq!(Intrinsic::from_name(name), None, "{name}");
        }
    }

    #[test]
    fn texture_operands_follow_the_flags() {
        let op = TextureOp::from_name("sample gradient offset").unwrap();
        let operands = op.operands(&["t", "s", "uv", "dx", "dy", "o"]).unwrap();
        assert_eq!(operands.sampler, Some("s"));
        assert_eq!(operands.gradient, Some(["dx", "dy"]));
        assert_eq!(operands.offset, Some("o"));

        let combined = op.operands(&["t", "uv", "dx", "dy", "o"]).unwrap();
        assert_eq!((combined.sampler, combined.coordinate), (None, "uv"));
        assert!(op.operands(&["t", "uv"]).is_none());
    }
}
