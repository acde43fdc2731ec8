//! Vulkan built-ins: the system value that each name in `[vk::builtin]` stands for.

use super::{Decorated, Semantic};
use crate::Value;
use crate::def::KnownAttribute;
use crate::ty::Scalar;

/// The semantic of `HelperInvocation`, for which the source has none.
pub const HELPER_LANE: &str = "SV_HelperLane";

pub(crate) struct BuiltIn {
    pub name: &'static str,
    semantic: &'static str,
    /// The types that it can have.
    pub scalars: &'static [Scalar],
}

const INTEGERS: &[Scalar] = &[Scalar::Int, Scalar::UInt];

impl BuiltIn {
    pub const ALL: &[Self] = &[
        Self { name: "BaseInstance", semantic: "SV_StartInstanceLocation", scalars: INTEGERS },
        Self { name: "BaseVertex", semantic: "SV_StartVertexLocation", scalars: INTEGERS },
        Self { name: "DeviceIndex", semantic: "SV_DeviceIndex", scalars: INTEGERS },
        Self { name: "DrawIndex", semantic: "SV_DrawIndex", scalars: INTEGERS },
        Self { name: "HelperInvocation", semantic: HELPER_LANE, scalars: &[Scalar::Bool] },
        Self { name: "PointSize", semantic: "SV_PointSize", scalars: &[Scalar::Float] },
        Self { name: "ViewportMaskNV", semantic: "NV_ViewportMask", scalars: INTEGERS },
    ];

    /// The one that a declaration names, if that is known.
    pub fn of(decorated: Decorated) -> Option<&'static Self> {
        let Value::String(name) = decorated.argument(KnownAttribute::BuiltIn, 0)? else { return None };
        Self::ALL.iter().find(|known| *known.name == *name)
    }

    pub fn semantic(&self) -> Semantic {
        Semantic::parse(self.semantic)
    }
}
