// Stands in for what NVRTC declares by itself, so that a C++ compiler can check the names and types in generated CUDA.
#include <math.h>
#include <stdio.h>
#include <string.h>

#define __constant__
#define __device__
#define __global__
#define __shared__

extern const struct Index { unsigned x, y, z; } threadIdx, blockIdx, blockDim, gridDim;

void __syncthreads(), __syncwarp(), __threadfence(), __threadfence_block();
int __popc(unsigned), __ffs(int), __clz(int), __any_sync(unsigned, int), __all_sync(unsigned, int);
unsigned __brev(unsigned), __activemask(), __ballot_sync(unsigned, int), __shfl_sync(unsigned, unsigned, int);
template <class T> unsigned __match_any_sync(unsigned, T);
long long clock64();

#define ATOMICS(T) \
    T atomicAdd(T*, T), atomicExch(T*, T), atomicMin(T*, T), atomicMax(T*, T), atomicCAS(T*, T, T); \
    T atomicAnd(T*, T), atomicOr(T*, T), atomicXor(T*, T);
ATOMICS(int) ATOMICS(unsigned) ATOMICS(unsigned long long)
long long atomicMin(long long*, long long), atomicMax(long long*, long long);
float atomicAdd(float*, float), atomicExch(float*, float);
double atomicAdd(double*, double);
unsigned short atomicCAS(unsigned short*, unsigned short, unsigned short);
