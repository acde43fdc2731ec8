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
    clock64 combine_lanes exports instance fabs fibers fmax fmin globalParams gridDim is_infinite is_nan lane_index load_bytes memcpy
    printf read_lane rint select shader store_bytes threadIdx std torch torch_support bind_to_python
";

/// Those of C's headers and of CUDA's runtime, apart from the families in [`is_macro`].
const MACROS: &str = "
    alloca assert be16toh be32toh be64toh BIG_ENDIAN BUFSIZ BYTE_ORDER CHAR_BIT CLOCKS_PER_SEC EOF errno EXIT_FAILURE
    EXIT_SUCCESS htobe16 htobe32 htobe64 htole16 htole32 htole64 INFINITY issubnormal L_ctermid L_cuserid L_tmpnam
    le16toh le32toh le64toh linux LITTLE_ENDIAN LONG_BIT math_errhandling MATH_ERREXCEPT MATH_ERRNO MAX_CANON MAX_INPUT
    MAXFLOAT M_PI_2 M_PI_4 M_SQRT1_2 NAN NFDBITS NGREG NULL NZERO offsetof P_tmpdir PDP_ENDIAN PIPE_BUF stderr stdin
    stdout strdupa strndupa TIME_UTC TIMER_ABSTIME unix WCONTINUED WEXITED WEXITSTATUS WIFCONTINUED WIFEXITED WIFSIGNALED
    WIFSTOPPED WNOHANG WNOWAIT WORD_BIT WSTOPPED WSTOPSIG WTERMSIG WUNTRACED
";

const MACRO_PREFIXES: &str = "
    ADJ_ CLOCK_ CU_ CUDA FD_ FP_ HUGE_VAL M_ MOD_ NL_ PTHREAD_ REG_ RENAME_ SEEK_ SNAN STA_ cuda
";

/// The limits of types and of the system, and the makers of constants such as `INT64_C`.
const MACRO_SUFFIXES: &str = "_C _MAX _MIN _WIDTH";

/// Whether a standard header, or the compiler, may define this. A family leaves out the names that end in a number
/// after an underscore, so that such a suffix sets a name apart.
pub fn is_macro(name: &str) -> bool {
    let is_numbered = name.rsplit_once('_').is_some_and(|(_, tail)| tail.parse::<u32>().is_ok());
    let is_upper_case = !name.contains(|c: char| c.is_ascii_lowercase());
    let is_in_family = MACRO_PREFIXES.split_whitespace().any(|prefix| name.starts_with(prefix))
        || is_upper_case && (name.starts_with('_') || MACRO_SUFFIXES.split(' ').any(|suffix| name.ends_with(suffix)));
    super::lists(MACROS, name) || is_in_family && !is_numbered
}

/// Whether nothing that is declared in C++ can have this name.
pub fn is_reserved(name: &str) -> bool {
    super::lists(KEYWORDS, name) || is_macro(name)
}
