namespace lights
{
    struct Spot { int power; };
    int dim(int power) { return power / 2; }
    int dim(float power) { return -1; }
    static const int full = 8;
    static const int least = 1;
}
namespace scene { using lights::Spot; }
using lights::dim;
static const int least = 5;

template<typename T> struct Meter { T value; T read(int scale) { return value * scale; } };
struct Probe : Meter<int>
{
    using Meter<int>::read;
    using Meter<int>::value;
    int read(float scale) { return -2; }
};

RWStructuredBuffer<int> results;

[numthreads(1, 1, 1)]
void main()
{
    using lights::full;
    scene::Spot spot = { full };
    results[0] = dim(spot.power); //@ expect results: 4
    results[1] = least; //@ expect results: 5
    Probe probe;
    probe.value = 3;
    results[2] = probe.read(least); //@ expect results: 15
}
