//! Counterparts: the built-ins that have one name in Slang and HLSL, and another in GLSL.
//!
//! A pair takes the same arguments and gives the same result. So `fmod` and `mod`, which differ for negative numbers,
//! are none.

const FUNCTIONS: &[(&str, &str)] = &[
    ("lerp", "mix"),
    ("frac", "fract"),
    ("rsqrt", "inversesqrt"),
    ("atan2", "atan"),
    ("mad", "fma"),
    ("ddx", "dFdx"),
    ("ddy", "dFdy"),
    ("ddx_fine", "dFdxFine"),
    ("ddy_fine", "dFdyFine"),
    ("ddx_coarse", "dFdxCoarse"),
    ("ddy_coarse", "dFdyCoarse"),
    ("countbits", "bitCount"),
    ("reversebits", "bitfieldReverse"),
    ("firstbitlow", "findLSB"),
    ("firstbithigh", "findMSB"),
    ("NonUniformResourceIndex", "nonuniformEXT"),
    ("WaveIsFirstLane", "subgroupElect"),
    ("WaveActiveAnyTrue", "subgroupAny"),
    ("WaveActiveAllTrue", "subgroupAll"),
    ("WaveActiveBallot", "subgroupBallot"),
    ("WaveReadLaneFirst", "subgroupBroadcastFirst"),
    ("WaveActiveSum", "subgroupAdd"),
    ("WaveActiveProduct", "subgroupMul"),
    ("WaveActiveMin", "subgroupMin"),
    ("WaveActiveMax", "subgroupMax"),
    ("WavePrefixSum", "subgroupExclusiveAdd"),
];

/// GLSL's name fixes the argument's type, so the other name can only replace it.
const REINTERPRETATIONS: &[(&str, &str)] = &[
    ("asint", "floatBitsToInt"),
    ("asuint", "floatBitsToUint"),
    ("asfloat", "intBitsToFloat"),
    ("asfloat", "uintBitsToFloat"),
];

/// Each scalar, with what stands for it before `vec` and `mat`.
const ELEMENTS: &[(&str, &str)] = &[("float", ""), ("int", "i"), ("uint", "u"), ("bool", "b"), ("double", "d")];

/// What other dialects call the built-in `name`. The caller finds out which of them its dialect has.
pub fn counterparts(name: &str) -> Vec<String> {
    let functions = FUNCTIONS.iter().map(|&(hlsl, glsl)| (hlsl.to_owned(), glsl.to_owned()));
    let pairs = functions.chain(ELEMENTS.iter().flat_map(|&(scalar, prefix)| numeric_types(scalar, prefix)));
    let both_ways = pairs.filter_map(|(hlsl, glsl)| match name {
        _ if name == hlsl => Some(glsl),
        _ => (name == glsl).then_some(hlsl),
    });
    let one_way = REINTERPRETATIONS.iter().filter(|&&(_, glsl)| name == glsl).map(|&(hlsl, _)| hlsl.to_owned());
    both_ways.chain(one_way).collect()
}

/// Matrices pair up so that `m[i]` has the same type in both. The short name of a square one comes first.
fn numeric_types(scalar: &str, prefix: &str) -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    for outer in 2..=4 {
        pairs.push((format!("{scalar}{outer}"), format!("{prefix}vec{outer}")));
        pairs.push((format!("{scalar}{outer}x{outer}"), format!("{prefix}mat{outer}")));
        pairs.extend((2..=4).map(|inner| (format!("{scalar}{outer}x{inner}"), format!("{prefix}mat{outer}x{inner}"))));
    }
    pairs
}
