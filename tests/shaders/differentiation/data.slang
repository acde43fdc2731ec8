// Derivatives of structs, of output parameters, and written by hand.
//@ given zero: 0
StructuredBuffer<float> zero;
RWStructuredBuffer<float> output;

static int next = 0;
void emit(float value) { output[next++] = value; }

struct Particle : IDifferentiable
{
    int id;
    float2 position;
    no_diff float mass;

    [Differentiable]
    float energy() { return mass * dot(position, position); }
}

[Differentiable]
void advance(inout Particle particle, float step, out float energy)
{
    particle.position *= step;
    energy = particle.energy();
}

[ForwardDerivative(steepForward)]
[BackwardDerivative(steepBackward)]
float steep(float x) { return x; }
DifferentialPair<float> steepForward(DifferentialPair<float> x) { return diffPair(x.p, 10 * x.d); }
void steepBackward(inout DifferentialPair<float> x, float d) { x = diffPair(x.p, 100 * d); }

[Differentiable]
float mixed(float x) { return steep(x * x) + x * detach(x); }

static float calls = 0;

[Differentiable]
float counting(float x) { return x * ++calls; }

[Differentiable]
float twice(float x) { return counting(x) * counting(x); }

[Differentiable]
float cube(float x) { return x * x * x; }

[numthreads(1, 1, 1)]
void computeMain()
{
    // Keeps the compiler from working the answers out itself.
    let z = zero[0];

    //@ expect output: 2.0 60.0 24.0
    let particle = Particle(1, float2(z + 1, 2), 3);
    var pair = diffPair(particle, Particle.Differential(float2(1, 0)));
    DifferentialPair<float> energy;
    fwd_diff(advance)(pair, diffPair(2.0), energy);
    emit(pair.d.position.x);
    emit(energy.p);
    emit(energy.d);

    //@ expect output: 1.0 50.0 62.0
    pair = diffPair(particle, Particle.Differential(float2(0, 1)));
    var step = diffPair(2.0);
    bwd_diff(advance)(pair, step, 1.0);
    emit(pair.p.position.x);
    emit(pair.d.position.y);
    emit(step.d);

    //@ expect output: 63.0 603.0
    var x = diffPair(z + 3);
    bwd_diff(mixed)(x, 1.0);
    emit(fwd_diff(mixed)(diffPair(z + 3, 1.0)).d);
    emit(x.d);

    //@ expect output: 12.0 2.0
    bwd_diff(twice)(x, 1.0);
    emit(x.d);
    emit(calls);

    //@ expect output: 12.0
    emit(fwd_diff(fwd_diff(cube))(diffPair(diffPair(z + 2, 1.0), diffPair(1.0, 0.0))).d.d);
}
