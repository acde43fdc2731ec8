// Stands in for Metal's library, so that a C++ compiler can check the names and types in generated Metal. It only
// declares. Address spaces and attributes are not checked.
#pragma once
#include <cstddef>
#include <type_traits>

#define constant const
#define device
#define thread
#define threadgroup
#define kernel
#define vertex
#define fragment
#define is_function_constant_defined(name) true

// Some of the library's macros, which a shader's own names must not meet.
#define FLT_MIN 1.175494351e-38f
#define FLT_MAX 3.402823466e+38f
#define FLT_EPSILON 1.192092896e-7f
#define HALF_MAX 65504.0h
#define MAXHALF 65504.0h
#define M_PI_F 3.14159265f
#define USHRT_MAX 65535

typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;

struct half
{
    ushort bits;
    half() = default;
    half(float);
    operator float() const;
    half operator-() const;
};
half operator""h(long double);

namespace metal
{
template <bool condition, class T = int> using when = std::enable_if_t<condition, T>;
template <class T> constexpr bool is_float = std::is_same_v<T, float> || std::is_same_v<T, half>;

template <class T, int N> struct vec;

// What a scalar or a vector is made of. Nothing else has a shape.
template <class T, class = int> struct shape;
template <class T> struct shape<T, when<std::is_arithmetic_v<T> || is_float<T>>>
{
    static constexpr int width = 1;
    using scalar = T;
    template <class U> using of = U;
};
template <class T, int N> struct shape<vec<T, N>, int>
{
    static constexpr int width = N;
    using scalar = T;
    template <class U> using of = vec<U, N>;
};
template <class T> using scalar = typename shape<T>::scalar;
template <class T, class U> using like = typename shape<T>::template of<U>;
template <class T> using number = like<T, scalar<T>>;
template <class T> using real = when<is_float<scalar<T>>, T>;
template <class T> using integer = when<std::is_integral_v<scalar<T>>, T>;

// A swizzle of several components is never assigned to, so a constant can stand for it.
#define EACH_4(a, b, c) a##b##c##x, a##b##c##y, a##b##c##z, a##b##c##w
#define EACH_16(a, b) EACH_4(a, b, x), EACH_4(a, b, y), EACH_4(a, b, z), EACH_4(a, b, w)
#define EACH_64(a) EACH_16(a, x), EACH_16(a, y), EACH_16(a, z), EACH_16(a, w)

template <class T, int N> struct vec
{
    T x, y, z, w;
    static const vec<T, 2> EACH_16(, );
    static const vec<T, 3> EACH_64();
    static const vec<T, 4> EACH_64(x), EACH_64(y), EACH_64(z), EACH_64(w);

    vec() = default;
    vec(T);
    template <class U> explicit vec(vec<U, N>);
    template <class... Parts, when<(sizeof...(Parts) > 1) && (shape<Parts>::width + ... + 0) == N> = 0> vec(Parts...);
    T& operator[](size_t);
    T operator[](size_t) const;

#define ARITHMETIC(op) friend vec operator op(vec, vec) { return {}; } vec& operator op##=(vec);
    ARITHMETIC(+) ARITHMETIC(-) ARITHMETIC(*) ARITHMETIC(/) ARITHMETIC(%)
    ARITHMETIC(&) ARITHMETIC(|) ARITHMETIC(^) ARITHMETIC(<<) ARITHMETIC(>>)
#define COMPARISON(op) vec<bool, N> operator op(vec) const;
    COMPARISON(==) COMPARISON(!=) COMPARISON(<) COMPARISON(<=) COMPARISON(>) COMPARISON(>=)
    template <class Matrix, class = decltype(Matrix::columns)> vec& operator*=(Matrix);
    vec operator-() const;
    vec operator~() const;
    vec<bool, N> operator!() const;
};

template <class T, int N> struct packed_vec
{
    T components[N];
    packed_vec& operator=(vec<T, N>);
    operator vec<T, N>() const;
    T& operator[](size_t);
    T operator[](size_t) const;
};

template <class T, int Columns, int Rows> struct matrix
{
    vec<T, Rows> columns[Columns];
    matrix() = default;
    template <class... Parts, when<sizeof...(Parts) == Columns && (std::is_same_v<Parts, vec<T, Rows>> && ...)> = 0>
    matrix(Parts...);
    vec<T, Rows>& operator[](size_t);
    vec<T, Rows> operator[](size_t) const;
    matrix operator+(matrix) const;
    matrix operator-(matrix) const;
    matrix operator*(T) const;
    vec<T, Rows> operator*(vec<T, Columns>) const;
    template <int K> matrix<T, K, Rows> operator*(matrix<T, K, Columns>) const;
    friend matrix operator*(T, matrix) { return {}; }
    friend vec<T, Columns> operator*(vec<T, Rows>, matrix) { return {}; }
};

#define VECTORS(T) typedef vec<T, 2> T##2; typedef vec<T, 3> T##3; typedef vec<T, 4> T##4;
VECTORS(bool) VECTORS(char) VECTORS(uchar) VECTORS(short) VECTORS(ushort) VECTORS(int) VECTORS(uint) VECTORS(long)
VECTORS(ulong) VECTORS(half) VECTORS(float)
#define FLOATS(T, N) typedef packed_vec<T, N> packed_##T##N; \
    typedef matrix<T, N, 2> T##N##x2; typedef matrix<T, N, 3> T##N##x3; typedef matrix<T, N, 4> T##N##x4;
FLOATS(half, 2) FLOATS(half, 3) FLOATS(half, 4) FLOATS(float, 2) FLOATS(float, 3) FLOATS(float, 4)

template <class T, size_t N> struct array
{
    T elements[N];
    T& operator[](size_t);
    const T& operator[](size_t) const;
};

#define ONE(kind, name) template <class T> kind<T> name(T);
#define TWO(kind, name) template <class T> kind<T> name(T, T);
#define THREE(kind, name) template <class T> kind<T> name(T, T, T);
ONE(real, acos) ONE(real, acosh) ONE(real, asin) ONE(real, asinh) ONE(real, atan) ONE(real, atanh) ONE(real, ceil)
ONE(real, cos) ONE(real, cosh) ONE(real, dfdx) ONE(real, dfdy) ONE(real, exp) ONE(real, exp2) ONE(real, floor)
ONE(real, fract) ONE(real, fwidth) ONE(real, log) ONE(real, log2) ONE(real, normalize) ONE(real, rint) ONE(real, rsqrt)
ONE(real, saturate) ONE(real, sign) ONE(real, sin) ONE(real, sinh) ONE(real, sqrt) ONE(real, tan) ONE(real, tanh)
ONE(real, trunc) TWO(real, atan2) TWO(real, cross) TWO(real, fmod) TWO(real, pow) TWO(real, reflect) TWO(real, step)
THREE(real, faceforward) THREE(real, fma) THREE(real, mix) THREE(real, smoothstep)
ONE(number, abs) TWO(number, min) TWO(number, max) THREE(number, clamp)
ONE(integer, clz) ONE(integer, ctz) ONE(integer, popcount) ONE(integer, reverse_bits)
template <class T> integer<T> extract_bits(T, uint, uint);
template <class T> integer<T> insert_bits(T, T, uint, uint);
template <class T> real<T> ldexp(T, like<T, int>);
template <class T> real<T> frexp(T, like<T, int>&);
template <class T> real<T> refract(T, T, scalar<T>);
template <class T> like<real<T>, bool> isnan(T);
template <class T> like<real<T>, bool> isinf(T);
template <class T, int N> real<T> dot(vec<T, N>, vec<T, N>);
template <class T, int N> real<T> distance(vec<T, N>, vec<T, N>);
template <class T, int N> real<T> length(vec<T, N>);
template <class T> T select(T, T, like<T, bool>);
template <class T> when<std::is_same_v<scalar<T>, bool>, bool> any(T);
template <class T> when<std::is_same_v<scalar<T>, bool>, bool> all(T);
template <class T, int C, int R> matrix<T, R, C> transpose(matrix<T, C, R>);
template <class T, int N> T determinant(matrix<T, N, N>);
template <class T> constexpr size_t bytes = sizeof(scalar<T>) * (shape<T>::width == 3 ? 4 : shape<T>::width);
template <class To, class From> when<bytes<To> == bytes<From>, To> as_type(From);

template <class T> using shared = when<!std::is_same_v<scalar<T>, bool>, T>;
ONE(shared, simd_broadcast_first) ONE(shared, simd_max) ONE(shared, simd_min) ONE(shared, simd_product)
ONE(shared, simd_sum) ONE(shared, simd_prefix_exclusive_product) ONE(shared, simd_prefix_exclusive_sum)
ONE(shared, simd_prefix_inclusive_product) ONE(shared, simd_prefix_inclusive_sum)
ONE(integer, simd_and) ONE(integer, simd_or) ONE(integer, simd_xor)
template <class T> shared<T> simd_shuffle(T, ushort);
template <class T> shared<T> quad_shuffle(T, ushort);
template <class T> shared<T> quad_shuffle_xor(T, ushort);
struct simd_vote { typedef ulong vote_t; explicit operator vote_t() const; };
simd_vote simd_ballot(bool);
bool simd_all(bool), simd_any(bool), simd_is_first(), simd_is_helper_thread();

enum class mem_flags { mem_none, mem_device, mem_threadgroup, mem_texture };
mem_flags operator|(mem_flags, mem_flags);
void threadgroup_barrier(mem_flags), simdgroup_barrier(mem_flags), discard_fragment();
struct os_log { void log(const char*, ...) const; } extern const os_log_default;

enum memory_order { memory_order_relaxed, memory_order_seq_cst };
enum thread_scope { thread_scope_threadgroup, thread_scope_device };
void atomic_thread_fence(mem_flags, memory_order, thread_scope);
template <class T> struct atomic { typedef T value; };
#define ATOMIC(kind, name) template <class T> kind<T> atomic_##name##_explicit(atomic<T>*, T, memory_order);
ATOMIC(number, exchange) ATOMIC(number, fetch_add) ATOMIC(number, fetch_sub) ATOMIC(integer, fetch_and)
ATOMIC(integer, fetch_or) ATOMIC(integer, fetch_xor) ATOMIC(integer, fetch_min) ATOMIC(integer, fetch_max)
template <class T> T atomic_load_explicit(atomic<T>*, memory_order);
template <class T> void atomic_store_explicit(atomic<T>*, T, memory_order);
template <class T> bool atomic_compare_exchange_weak_explicit(atomic<T>*, T*, T, memory_order, memory_order);

enum class access { sample, read, write, read_write };
enum class component { x, y, z, w };
struct sampler {};
struct bias { explicit bias(float); };
struct level { explicit level(float); };
struct min_lod_clamp { explicit min_lod_clamp(float); };
struct gradient2d { gradient2d(float2, float2); };
struct gradient3d { gradient3d(float3, float3); };
struct gradientcube { gradientcube(float3, float3); };

// `Layer` is `uint` for an array, and otherwise nothing.
template <class T, class Texel, class At, class... Layer> struct any_texture
{
    using Index = like<At, uint>;
    template <class... Options> Texel sample(sampler, At, Layer..., Options...) const;
    template <class... Options> T sample_compare(sampler, At, Layer..., float, Options...) const;
    vec<T, 4> gather(sampler, At, Layer..., int2 = {}, component = {}) const;
    vec<T, 4> gather(sampler, At, Layer..., component) const;
    vec<T, 4> gather_compare(sampler, At, Layer..., float, int2 = {}) const;
    Texel read(Index, Layer..., uint = 0) const;
    void write(Texel, Index, Layer...) const;
    void fence();
    float calculate_clamped_lod(sampler, At) const, calculate_unclamped_lod(sampler, At) const;
    uint get_width(uint = 0) const, get_height(uint = 0) const, get_depth(uint = 0) const;
    uint get_array_size() const, get_num_mip_levels() const, get_num_samples() const;
    Texel atomic_load(Index, Layer...) const;
    void atomic_store(Index, Layer..., Texel) const;
#define TEXEL_ATOMIC(name) Texel atomic_##name(Index, Layer..., Texel) const;
    TEXEL_ATOMIC(exchange) TEXEL_ATOMIC(fetch_add) TEXEL_ATOMIC(fetch_sub) TEXEL_ATOMIC(fetch_and)
    TEXEL_ATOMIC(fetch_or) TEXEL_ATOMIC(fetch_xor) TEXEL_ATOMIC(fetch_min) TEXEL_ATOMIC(fetch_max)
};
#define TEXTURE(name, ...) template <class T, access = access::sample> struct name : any_texture<T, vec<T, 4>, __VA_ARGS__> {};
#define DEPTH(name, ...) template <class T, access = access::sample> struct name : any_texture<T, T, __VA_ARGS__> {};
TEXTURE(texture1d, float) TEXTURE(texture1d_array, float, uint) TEXTURE(texture_buffer, float) TEXTURE(texture3d, float3)
TEXTURE(texture2d, float2) TEXTURE(texture2d_array, float2, uint) DEPTH(depth2d, float2) DEPTH(depth2d_array, float2, uint)
TEXTURE(texture2d_ms, float2) TEXTURE(texture2d_ms_array, float2, uint)
TEXTURE(texturecube, float3) TEXTURE(texturecube_array, float3, uint) DEPTH(depthcube, float3) DEPTH(depthcube_array, float3, uint)

namespace raytracing
{
struct instancing;
struct triangle_data;
template <class...> struct acceleration_structure {};
struct ray { ray(float3 origin, float3 direction, float min_distance, float max_distance); };
enum class intersection_type { none, triangle, bounding_box };
enum class forced_opacity { none, opaque, non_opaque };
enum class opacity_cull_mode { none, opaque, non_opaque };
enum class triangle_cull_mode { none, front, back };
enum class geometry_cull_mode { none, triangle, bounding_box };

struct intersection_params
{
    void accept_any_intersection(bool), force_opacity(forced_opacity), set_opacity_cull_mode(opacity_cull_mode);
    void set_triangle_cull_mode(triangle_cull_mode), set_geometry_cull_mode(geometry_cull_mode);
};

template <class...> struct intersection_query
{
    intersection_query();
    intersection_query(const intersection_query&) = delete;
    void reset(ray, acceleration_structure<instancing>, uint mask, intersection_params);
    void abort(), commit_triangle_intersection(), commit_bounding_box_intersection(float);
    bool next(), is_candidate_non_opaque_bounding_box();
    float get_ray_min_distance(), get_candidate_triangle_distance(), get_committed_distance();
    float3 get_world_space_ray_origin(), get_world_space_ray_direction();
#define HIT(type, verb, name) type verb##_candidate_##name(), verb##_committed_##name();
    HIT(intersection_type, get, intersection_type) HIT(bool, is, triangle_front_facing)
    HIT(uint, get, instance_id) HIT(uint, get, user_instance_id) HIT(uint, get, geometry_id) HIT(uint, get, primitive_id)
    HIT(float2, get, triangle_barycentric_coord) HIT(float3, get, ray_origin) HIT(float3, get, ray_direction)
    HIT(float4x3, get, object_to_world_transform) HIT(float4x3, get, world_to_object_transform)
};
} // namespace raytracing
} // namespace metal

#define HALF(op) half operator op(half, half); half& operator op##=(half&, half);
HALF(+) HALF(-) HALF(*) HALF(/)
half operator++(half&, int), operator--(half&, int);

#undef ONE
#undef TWO
#undef THREE
#undef HALF
#undef HIT
#undef DEPTH
#undef TEXTURE
