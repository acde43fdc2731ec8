#version 450
//@ only: spirv glsl
layout(binding = 0) uniform sampler2D pairs; //@ texture pairs: rg32f 2x2
                                             //@ sampler pairs: nearest
                                             //@ given pairs: 0.0..7.0
layout(binding = 1) uniform texture2D depths; //@ texture depths: depth 2x2
                                              //@ given depths: 0.2 0.4 0.6 0.8
layout(binding = 2) uniform samplerShadow closer; //@ sampler closer: less
layout(binding = 3) buffer results { float y[]; };

void main()
{
    // Without derivatives, the largest level is sampled.
    y[0] = texture(pairs, vec2(0.75, 0.25)).y; //@ expect results: 3.0
    y[1] = textureProj(pairs, vec3(0.5, 1.5, 2)).x; //@ expect results: 4.0
    y[2] = textureProj(pairs, vec4(1.5, 1.5, 9, 2)).x; //@ expect results: 6.0
    y[3] = textureLodOffset(pairs, vec2(0.25), 0, ivec2(1, 0)).x; //@ expect results: 2.0
    y[4] = texelFetchOffset(pairs, ivec2(0), 0, ivec2(0, 1)).y; //@ expect results: 5.0
    y[5] = textureGather(pairs, vec2(0.5), 1).y; //@ expect results: 7.0
    y[6] = textureSize(pairs, 0).x; //@ expect results: 2.0

    // The reference is in the coordinate, and is divided too.
    y[7] = texture(sampler2DShadow(depths, closer), vec3(0.75, 0.25, 0.5)); //@ expect results: 0.0
    y[8] = textureProj(sampler2DShadow(depths, closer), vec4(0.5, 1.5, 1, 2)); //@ expect results: 1.0
    y[9] = textureGather(sampler2DShadow(depths, closer), vec2(0.5), 0.7).y; //@ expect results: 1.0
}
