// A constructor starts by running its base's default constructor, and then the initialisers of its own fields.

RWStructuredBuffer<int> output;
static int built = 0;

struct Engine
{
    int power = 1;
    int gears = 2;
    __init() { power = 5; built++; }
    __init(int power) { this.power = power; }
}

struct Car : Engine
{
    int speed = power + 10;
    __init() { gears += 1; }
    __init(int gears) { this.gears = gears; }
}

struct Taxi : Car
{
    int fare;
    __init() { fare = speed + 1; }
}

struct Seat<T : __BuiltinIntegerType>
{
    T row;
    __init(T row = T(9)) { this.row = row; }
}

struct Bench : Seat<int> { __init() {} }

[numthreads(1, 1, 1)]
void computeMain()
{
    Car car;
    output[0] = car.power; output[1] = car.gears; output[2] = car.speed; //@ expect output: 5 3 15
    Car racer = Car(7);
    output[3] = racer.power; output[4] = racer.gears;                    //@ expect output: 5 7
    Taxi taxi;
    output[5] = taxi.power; output[6] = taxi.fare;                       //@ expect output: 5 16
    output[7] = built;                                                   //@ expect output: 3
    Bench bench;
    output[8] = bench.row;                                               //@ expect output: 9
}
