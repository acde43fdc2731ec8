//! Pipeline stages and their spellings.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Vertex,
    Hull,
    Domain,
    Geometry,
    Fragment,
    Compute,
    RayGeneration,
    Intersection,
    AnyHit,
    ClosestHit,
    Miss,
    Callable,
    Mesh,
    Amplification,
}

use Stage::*;

impl Stage {
    pub const ALL: [Self; 14] = [
        Vertex,
        Hull,
        Domain,
        Geometry,
        Fragment,
        Compute,
        RayGeneration,
        Intersection,
        AnyHit,
        ClosestHit,
        Miss,
        Callable,
        Mesh,
        Amplification,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Vertex => "vertex",
            Hull => "hull",
            Domain => "domain",
            Geometry => "geometry",
            Fragment => "fragment",
            Compute => "compute",
            RayGeneration => "raygeneration",
            Intersection => "intersection",
            AnyHit => "anyhit",
            ClosestHit => "closesthit",
            Miss => "miss",
            Callable => "callable",
            Mesh => "mesh",
            Amplification => "amplification",
        }
    }

    /// As `-stage` and `[shader]` spell it.
    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "pixel" => Some(Fragment),
            "task" => Some(Amplification),
            "tesscontrol" => Some(Hull),
            "tesseval" => Some(Domain),
            "raygen" => Some(RayGeneration),
            _ => Self::ALL.into_iter().find(|stage| stage.name() == name),
        }
    }

    /// The stage that a `-profile` such as `ps_6_0` or `glsl_vertex` implies.
    pub fn from_profile(profile: &str) -> Option<Self> {
        match profile.split_once('_')? {
            ("vs", _) => Some(Vertex),
            ("hs", _) | ("glsl", "tess_control") => Some(Hull),
            ("ds", _) | ("glsl", "tess_eval") => Some(Domain),
            ("gs", _) => Some(Geometry),
            ("ps", _) => Some(Fragment),
            ("cs", _) => Some(Compute),
            ("ms", _) => Some(Mesh),
            ("as", _) => Some(Amplification),
            ("glsl", stage) => Self::from_name(stage),
            _ => None,
        }
    }

    pub fn is_ray_tracing(self) -> bool {
        matches!(self, RayGeneration | Intersection | AnyHit | ClosestHit | Miss | Callable)
    }

    pub fn has_thread_groups(self) -> bool {
        matches!(self, Compute | Mesh | Amplification)
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
