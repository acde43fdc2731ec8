#version 450
#extension GL_EXT_scalar_block_layout : require
//@ only: spirv glsl
//@ given camera: 0.0..19.0
//@ given tight: 0.0..7.0
layout(local_size_x = 1, local_size_x_id = 3) in; //@ has spirv: SpecId 3
layout(binding = 0) uniform Camera
{
    float scale[2];
    mat2x3 columns;
} camera;
layout(scalar, row_major) buffer;
layout(binding = 1) buffer Tight { float first; mat2x3 rows; } tight;
layout(binding = 2, std430) buffer results { float y[]; };

shared float cache[max(2, int(sqrt(9.0)))];

void main()
{
    y[0] = camera.scale[1]; //@ expect results: 4.0
    y[1] = camera.columns[1][2]; //@ expect results: 14.0
    y[2] = tight.rows[1][1]; //@ expect results: 4.0
    cache[gl_LocalInvocationIndex] = gl_WorkGroupSize.x;
    barrier();
    y[3] = cache[0] + float(y.length() >= 4); //@ expect results: 2.0
}
