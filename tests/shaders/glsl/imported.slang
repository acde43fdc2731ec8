// The built-in module changes `*` and `==`, and leaves Slang's own functions alone.
import glsl;
RWStructuredBuffer<float> results; //@ given results: 1.0..4.0

[numthreads(1, 1, 1)]
void computeMain()
{
    let m = mat2(results[0], results[1], results[2], results[3]);
    let v = vec2(results[0], 10);
    results[0] = (m * v).x; //@ expect results: 31.0
    results[1] = v == vec2(1, 0) ? 1 : 2; //@ expect results: 2.0
    results[2] = mod(-v.y, 4); //@ expect results: 2.0
    results[3] = sign(v.y) / 2; //@ expect results: 0.0
}
