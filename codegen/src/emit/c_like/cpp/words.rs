//! The names that C++, CUDA and the output's own declarations take.

pub const KEYWORDS: &str = "
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class co_await
    co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default delete do
    double dynamic_cast else enum explicit export extern false float for friend goto if inline int long main mutable
    namespace new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast
    requires restrict return short signed size_t sizeof static static_assert static_cast struct switch template this
    thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while
    xor xor_eq
";

pub(super) const OWN_TYPES: &str =
    "Array Buffer CombinedTexture CountedBuffer ITexture Shader SurfaceObject TextureObject";

/// With the math library's functions, which are the IR's by name.
pub(super) const BUILTINS: &str = "
    atomically atomicAdd atomicAnd atomicCAS atomicExch atomicMax atomicMin atomicOr atomicXor bit_cast blockDim blockIdx
    clock64 combine_lanes fabs fibers fmax fmin globalParams gridDim is_infinite is_nan lane_index load_bytes memcpy
    printf read_lane rint select shader store_bytes threadIdx
";

const MACROS: &str = "
    assert BIG_ENDIAN BUFSIZ BYTE_ORDER EOF errno FILENAME_MAX HUGE_VAL INFINITY linux LITTLE_ENDIAN MAXFLOAT NAN NULL
    offsetof RAND_MAX SIZE_MAX SNAN stderr stdin stdout TMP_MAX unix
";

/// Whether a standard header, or the compiler, may define this.
pub fn is_macro(name: &str) -> bool {
    let is_limit =
        ["INT", "UINT"].iter().any(|it| name.starts_with(it)) && ["_MIN", "_MAX"].iter().any(|it| name.ends_with(it));
    is_limit || super::lists(MACROS, name) || ["M_", "FP_", "SEEK_"].iter().any(|prefix| name.starts_with(prefix))
}
