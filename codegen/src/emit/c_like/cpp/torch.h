#include <ATen/cuda/CUDAContext.h>
#include <string.h>
#include <torch/extension.h>

#include <tuple>
#include <type_traits>

namespace torch_support {

// A tensor of unsigned integers holds the signed ones of the same size, but for bytes.
template <class T>
torch::ScalarType type_of() {
    if (std::is_same<T, bool>::value) return torch::kBool;
    if (std::is_same<T, uint8_t>::value) return torch::kUInt8;
    if (!std::is_integral<T>::value) return sizeof(T) == 2 ? torch::kFloat16 : sizeof(T) == 4 ? torch::kFloat32 : torch::kFloat64;
    return sizeof(T) == 1 ? torch::kInt8 : sizeof(T) == 2 ? torch::kInt16 : sizeof(T) == 4 ? torch::kInt32 : torch::kInt64;
}

template <class T, class... Sizes>
torch::Tensor allocate(Sizes... sizes) {
    return torch::empty({int64_t(sizes)...}, torch::TensorOptions().device(torch::kCUDA).dtype(type_of<T>()));
}

template <class T>
torch::Tensor allocate_like(const torch::Tensor& other) {
    return torch::empty_like(other, torch::TensorOptions().device(torch::kCUDA).dtype(type_of<T>()));
}

template <class View, class T, int Components>
View view_of(const torch::Tensor& tensor) {
    struct {
        void* data;
        uint32_t strides[5], sizes[5], dimensions;
    } raw = {};
    TORCH_CHECK(tensor.is_cuda(), "a kernel needs its tensors on a CUDA device");
    TORCH_CHECK(tensor.scalar_type() == type_of<T>(), "a tensor has another type than the kernel declares");
    TORCH_CHECK(tensor.dim() <= 5, "a tensor has more than five dimensions");
    TORCH_CHECK(Components == 1 || tensor.is_contiguous(), "a tensor of vectors has to be contiguous");
    raw.data = tensor.data_ptr();
    raw.dimensions = uint32_t(tensor.dim());
    for (uint32_t i = 0; i < raw.dimensions; i++) {
        int64_t stride = tensor.stride(i) * int64_t(sizeof(T));
        TORCH_CHECK(stride * tensor.size(i) <= UINT32_MAX, "a tensor is too large for offsets of 32 bits");
        raw.strides[i] = uint32_t(stride);
        raw.sizes[i] = uint32_t(tensor.size(i));
    }
    View view;
    static_assert(sizeof view == sizeof raw, "");
    memcpy(&view, &raw, sizeof raw);
    return view;
}

static thread_local dim3 grid, block;

template <class Size>
void configure(Size groups, Size threads) {
    grid = dim3(groups.x, groups.y, groups.z);
    block = dim3(threads.x, threads.y, threads.z);
}

template <class... Arguments>
void launch(void (*kernel)(Arguments...), Arguments... arguments) {
    void* addresses[] = {&arguments..., nullptr};
    C10_CUDA_CHECK(cudaLaunchKernel((const void*)kernel, grid, block, addresses, 0, at::cuda::getCurrentCUDAStream()));
}

} // namespace torch_support