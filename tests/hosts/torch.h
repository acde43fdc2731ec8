// Stands in for PyTorch, pybind11 and CUDA's runtime, so that a generated binding can be compiled and run on the CPU.
#pragma once
#include <any>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#define TORCH_CHECK(holds, message) if (!(holds)) throw std::runtime_error(message)
#define C10_CUDA_CHECK(call) call
#define PYBIND11_MODULE(name, module) void import_extension(pybind11::module_& module)

struct dim3
{
    unsigned x, y, z;
    dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
};

namespace at::cuda {
struct Stream { void synchronize() {} };
inline Stream getCurrentCUDAStream() { return {}; }
}

void cudaLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t, at::cuda::Stream);

namespace pybind11 {
struct module_
{
    std::map<std::string, std::any> functions;
    template <class Function> void def(const char* name, Function function) { functions[name] = +function; }
};
}

namespace torch {
enum ScalarType { kBool, kUInt8, kInt8, kInt16, kInt32, kInt64, kFloat16, kFloat32, kFloat64 };
enum Device { kCUDA };

struct TensorOptions
{
    ScalarType type;
    TensorOptions device(Device) const { return *this; }
    TensorOptions dtype(ScalarType type) const { return {type}; }
};

// One dimension of floats.
struct Tensor
{
    std::shared_ptr<std::vector<float>> values;
    ScalarType type = kFloat32;

    bool is_cuda() const { return true; }
    bool is_contiguous() const { return true; }
    ScalarType scalar_type() const { return type; }
    int64_t dim() const { return 1; }
    int64_t size(int64_t) const { return values->size(); }
    int64_t stride(int64_t) const { return 1; }
    void* data_ptr() const { return values->data(); }
    void fill_(float value) const { values->assign(values->size(), value); }
    void zero_() const { fill_(0); }
};

inline Tensor empty(std::vector<int64_t> sizes, TensorOptions options)
{
    return {std::make_shared<std::vector<float>>(sizes[0], -1), options.type};
}

inline Tensor empty_like(const Tensor& other, TensorOptions options) { return empty({other.size(0)}, options); }
}
