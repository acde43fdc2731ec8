template<typename T> struct IsConst { static const int value = 0; };
template<typename T> struct IsConst<const T> { static const int value = 1; };
template<typename T> struct Twice { static T of(T value) { return value * 2; } };
template<template<typename> class Step, typename T> T repeat(T value) { return Step<T>::of(Step<T>::of(value)); }
template<typename T, int N> int count(T text[N]) { return N - 1; }

RWStructuredBuffer<int> results;

[numthreads(1, 1, 1)]
void main(uint thread : SV_DispatchThreadID)
{
    results[0] = IsConst<int>::value; //@ expect results: 0
    results[1] = IsConst<const int>::value; //@ expect results: 1
    results[2] = repeat<Twice>(3); //@ expect results: 12
    results[3] = count("text"); //@ expect results: 4
    results[4] = "AB"[thread + 1]; //@ expect results: 66
}
