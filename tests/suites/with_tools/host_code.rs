//! Builds and runs what `host-cpp` and `torch` give.

use std::process::Command;

use end_to_end::{Sandbox, tools};

use crate::BINARY;

const HOST_FUNCTIONS: &str = r#"
//- main.slang
__extern_cpp int roll(int sides);
static int total = roll(100);
[DllExport] void lerp(int by, inout int sum) { sum += by; total += by; }
export __extern_cpp int main()
{
    let rolled = roll(3);
    total += rolled;
    printf("%d", total);
    return 0;
}
//- host.cpp
extern "C" void lerp(int by, int* sum);
extern "C" int roll(int sides)
{
    int sum = sides;
    if (sides == 3) lerp(20, &sum);
    return sum;
}
//- uniform.slang
uniform int level;
[DllExport] int get() { return level; }
"#;

const TORCH: &str = r#"
//- kernels.slang
[AutoPyBindCUDA] [CudaKernel] [Differentiable]
void square(DiffTensorView input, DiffTensorView output, no_diff float gain)
{
    let at = cudaThreadIdx().x;
    if (at < input.size(0))
        output[at] = gain * input[at] * input[at];
}

struct Shift { float2 by; }

[CudaKernel]
void shift(TensorView<float> from, TensorView<float> to, Shift amount)
{
    to[cudaThreadIdx().x] += from.load(cudaThreadIdx().x) + amount.by.y;
}

[TorchEntryPoint]
TorchTensor<float> shifted(TorchTensor<float> values, Shift amount)
{
    let result = TorchTensor<float>.zerosLike(values);
    __dispatch_kernel(shift, uint3(1), uint3(values.size(0) - 1, 1, 1))(values, result, amount);
    return result;
}
//- host.cpp
#include "cuda.h"
#include "kernels.cu"
#include "torch/extension.h"
Index threadIdx, blockIdx, blockDim, gridDim;
void import_extension(pybind11::module_&);

template <class A, class B, class C>
bool run(void (*kernel)(A, B, C), const void* wanted, void** arguments)
{
    if ((const void*)kernel == wanted) kernel(*(A*)arguments[0], *(B*)arguments[1], *(C*)arguments[2]);
    return (const void*)kernel == wanted;
}

void cudaLaunchKernel(const void* kernel, dim3, dim3 block, void** arguments, size_t, at::cuda::Stream)
{
    using namespace shader::exports;
    for (threadIdx.x = 0; threadIdx.x < block.x; threadIdx.x++)
        run(shift, kernel, arguments) || run(__kernel__square, kernel, arguments)
            || run(__kernel__square_fwd_diff, kernel, arguments) || run(__kernel__square_bwd_diff, kernel, arguments);
}

int main()
{
    using std::tuple, torch::Tensor;
    using Size = tuple<unsigned, unsigned, unsigned>;
    using Pair = tuple<Tensor, tuple<Tensor>>;
    pybind11::module_ module;
    import_extension(module);
    auto tensor = [](std::vector<float> values) { return Tensor{std::make_shared<std::vector<float>>(values)}; };
    auto print = [](Tensor tensor) { for (float value : *tensor.values) printf("%g ", value); };
    auto launch = [&](const char* name, Pair input, Pair output) {
        std::any_cast<void (*)(Size, Size, Pair, Pair, float)>(module.functions.at(name))({4, 1, 1}, {1, 1, 1}, input, output, 10);
    };
    Tensor x = tensor({2, 3}), dx = tensor({1, 0}), y = tensor({0, 0}), dy = tensor({0, 0});
    launch("square", {x, {dx}}, {y, {dy}}), print(y);
    launch("square_fwd_diff", {x, {dx}}, {y, {dy}}), print(dy);
    dx.zero_(), dy.fill_(1), launch("square_bwd_diff", {x, {dx}}, {y, {dy}}), print(dx);
    print(std::any_cast<Tensor (*)(Tensor, tuple<tuple<float, float>>)>(module.functions.at("shifted"))(x, {{0, 5}}));
    x.type = torch::kInt32;
    try { launch("square", {x, {dx}}, {y, {dy}}); } catch (std::exception& error) { printf("%s", error.what()); }
    return !module.functions.count("__funcinfo__square") || !module.functions.count("__typeinfo__DiffTensorView");
}
//- ATen/cuda/CUDAContext.h
"#;

fn build_and_run(sandbox: &Sandbox, generated: &str) -> String {
    let mut compiler = tools::cpp_compiler();
    tools::succeed(compiler.current_dir(sandbox.root()).args(["-I.", generated, "host.cpp", "-o", "host"])).unwrap();
    tools::succeed(&mut Command::new(sandbox.path("host"))).unwrap()
}

#[test]
fn host_functions_call_the_application_and_keep_their_statics() {
    let sandbox = Sandbox::new(BINARY, HOST_FUNCTIONS);
    sandbox.run("compile main.slang -target host-cpp -o main.cpp").expect(0, &[]);
    assert_eq!(build_and_run(&sandbox, "main.cpp"), "143");
    sandbox.run("compile uniform.slang -target host-cpp").expect(1, &["`level` outside a shader"]);
}

#[test]
fn the_binding_launches_kernels_and_their_derivatives() {
    let sandbox = Sandbox::new(BINARY, TORCH);
    let cuda = include_str!("../../hosts/cuda.h").replace("extern const struct", "extern struct");
    sandbox.write(
        "cuda.h",
        cuda + "float atomicAdd(float* at, float x) { return (*at += x) - x; }
        float atomicExch(float* at, float x) { float old = *at; *at = x; return old; }",
    );
    sandbox.write("torch/extension.h", include_str!("../../hosts/torch.h"));
    sandbox.run("compile kernels.slang -target cuda -o kernels.cu -target torch -o binding.cpp").expect(0, &[]);
    let expected = "40 90 40 0 40 60 7 0 a tensor has another type than the kernel declares";
    assert_eq!(build_and_run(&sandbox, "binding.cpp"), expected);
}
