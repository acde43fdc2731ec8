//@ given input: 3 4
//@ expect output: 7 12 1 2 3 120 9 5 14 -1 30 1 2 1 11 6
StructuredBuffer<int> input;
RWStructuredBuffer<int> output;

struct Add { int operator()(int a, int b) { return a + b; } };
struct Multiply { int operator()(int a, int b) { return a * b; } };
template<typename Operation> int combine(Operation operation) { return operation(input[0], input[1]); }

template<typename T> int tag(T value, int scale = 1);
template<typename T> int tag(T value, int scale) { return scale; }
template<> int tag<uint>(uint value, int scale) { return 2 * scale; }
template<typename T, int N> int tag(vector<T, N> value, int scale = 1) { return N * scale; }

template<uint N> struct Factorial { enum { value = N * Factorial<N - 1>::value }; };
template<> struct Factorial<0> { enum { value = 1 }; };

template<int N> int power(int base) { return base * power<N - 1>(base); }
template<> int power<0>(int base) { return 1; }

template<typename T> struct Box
{
    T value;
    T get();
    template<typename U> U scaled(U factor);
    int code() { return 0; }
};
template<typename T> T Box<T>::get() { return value; }
template<typename T> template<typename U> U Box<T>::scaled(U factor) { return (U)value * factor; }
template<> int Box<float>::code() { return -1; }
template<typename T> struct Box<T[2]>
{
    T first, second;
    T get();
};
template<typename T> T Box<T[2]>::get() { return first + second; }

// Each instance has its own.
template<typename T> int calls()
{
    static int count = 0;
    return ++count;
}

template<typename T> struct Offset : Box<T> { T plus(T more) { return this.value + more; } };
template<typename T> void swap(inout T a, inout T b) { T old = a; a = b; b = old; }

[numthreads(1, 1, 1)]
void computeMain()
{
    Add add;
    Multiply multiply;
    output[0] = combine(add);
    output[1] = combine(multiply);
    output[2] = tag(input[0]);
    output[3] = tag(uint(input[0]));
    output[4] = tag(float3(0, 0, 0));
    output[5] = Factorial<5>::value;
    output[6] = power<2>(input[0]);

    Box<int> whole = { 5 };
    Box<float> real = { 3.5 };
    Box<int[2]> pair = { 10, 20 };
    output[7] = whole.get() + whole.code();
    output[8] = (int)real.scaled(float(input[1]));
    output[9] = real.code();
    output[10] = pair.get();

    output[11] = calls<int>();
    output[12] = calls<int>();
    output[13] = calls<float>();

    Offset<int> offset;
    offset.value = 8;
    output[14] = offset.plus(input[0]);
    Box<int> other = { 6 };
    swap(whole, other);
    output[15] = whole.value;
}
