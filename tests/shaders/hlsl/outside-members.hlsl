//@ flags: -HV 2021
//@ expect output: 6 2 8 4 9
RWStructuredBuffer<int> output;

struct Plain { static int count; static const int limit; };
int Plain::count = 5;
const int Plain::limit = 2;

template<typename T> struct Outer
{
    static T total;
    struct Inner { T value; T get(); };
};
template<typename T> T Outer<T>::total = sizeof(T);
template<typename T> T Outer<T>::Inner::get() { return value; }

[numthreads(1, 1, 1)]
void computeMain()
{
    _Static_assert(Plain::limit == 2, "known at compile time");
    output[0] = ++Plain::count;
    output[1] = Plain::limit;
    output[2] = Outer<int2>::total.y;
    output[3] = Outer<int>::total;
    Outer<int>::Inner inner = { 9 };
    output[4] = inner.get();
}
