// A shader's own names keep clear of the macros and declarations of Metal's library.
//@ only: metal
uniform float FLT_MIN;
static float HALF_MAX = 2;
static float HALF_SIZE = 3; //@ has metal: float HALF_SIZE;
RWStructuredBuffer<float> output;

struct texture2d_array { float FLT_EPSILON; float MAXHALF; }

float simd_sum(float USHRT_MAX) { return WaveActiveSum(USHRT_MAX); }

[numthreads(1, 1, 1)]
void computeMain()
{
    texture2d_array values[2] = { { output[1], HALF_MAX++ }, { FLT_MIN, HALF_SIZE++ } };
    output[0] = simd_sum(values[uint(output[2])].FLT_EPSILON);
}
