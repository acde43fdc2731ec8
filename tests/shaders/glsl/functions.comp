#version 450
//@ given inputs: 1.0..4.0
layout(binding = 0) readonly buffer inputs { float x[]; };
layout(binding = 1) buffer results { float y[]; };

// 1 if `m` is the identity.
float closeness(mat4 m)
{
    mat4 error = m - mat4(1);
    return 1 + length(error[0]) + length(error[1]) + length(error[2]) + length(error[3]);
}

void main()
{
    float a = x[0], b = x[1], c = x[2], d = x[3];
    y[0] = mod(-c, b); //@ expect results: 1.0
    y[1] = sign(-b) / 2; //@ expect results: -0.5
    y[2] = dot(mix(vec2(a), vec2(c), bvec2(false, true)), vec2(10, 1)); //@ expect results: 13.0
    y[3] = atan(a, -a); //@ expect results: 2.35619
    y[4] = roundEven(b + 0.5); //@ expect results: 2.0
    y[5] = max(vec2(a, d), 2).x + step(b, vec2(a, c)).y; //@ expect results: 3.0

    // The geometric functions take scalars too.
    y[6] = length(-b); //@ expect results: 2.0
    y[7] = normalize(-c); //@ expect results: -1.0
    y[8] = faceforward(a, b, c); //@ expect results: -1.0
    y[9] = reflect(b, a); //@ expect results: -2.0

    mat4 m = mat4(a, b, 0, d, c, -a, b, 0, d, 1, c, -b, 2, d, -c, 5);
    y[10] = closeness(m * inverse(m)); //@ expect results: 1.0
    y[11] = closeness(mat4(mat3(m) * inverse(mat3(m)))); //@ expect results: 1.0
    y[12] = closeness(mat4(mat2(m) * inverse(mat2(m)))); //@ expect results: 1.0
    y[13] = outerProduct(vec2(a, b), vec3(c, d, 5))[2][1]; //@ expect results: 10.0
    y[14] = matrixCompMult(m, m)[1][0]; //@ expect results: 9.0

    float whole;
    y[15] = modf(-b - 0.25, whole); //@ expect results: -0.25
    y[16] = whole; //@ expect results: -2.0
}
