// Tensors shared with PyTorch, for CUDA kernels and their host functions.

/// A kernel's access to a tensor.
struct TensorView<T>
{
    // The binding for PyTorch fills these in, and knows the type by the name of the first.
    T* __tensorData;
    uint __strides[5];
    uint __sizes[5];
    uint __dimensions;

    T* __at(uint offset) { return (T*)(uint64_t(__tensorData) + offset); }

    /// The number of dimensions.
    uint dims() { return __dimensions; }

    /// The size along dimension `i`.
    uint size(uint i) { return __sizes[i]; }

    /// The bytes from one element to the next along dimension `i`.
    uint stride(uint i) { return __strides[i]; }

    /// The address of the first element.
    T* data_ptr() { return __tensorData; }

    /// The address of an element.
    T* data_ptr_at(uint x) { return __at(x * __strides[0]); }

    /// The address of an element.
    T* data_ptr_at<let N : int>(vector<uint, N> index)
    {
        uint offset = 0;
        [ForceUnroll] for (int i = 0; i < N; i++) offset += index[i] * __strides[i];
        return __at(offset);
    }

    /// The element at this position.
    T load(uint x) { return *data_ptr_at(x); }

    /// The element at this position.
    T load(uint x, uint y) { return *__at(x * __strides[0] + y * __strides[1]); }

    /// The element at this position.
    T load(uint x, uint y, uint z)
    {
        return *__at(x * __strides[0] + y * __strides[1] + z * __strides[2]);
    }

    /// The element at this position.
    T load(uint x, uint y, uint z, uint w)
    {
        return *__at(x * __strides[0] + y * __strides[1] + z * __strides[2] + w * __strides[3]);
    }

    /// The element at this position.
    T load(uint i0, uint i1, uint i2, uint i3, uint i4)
    {
        return *__at(i0 * __strides[0] + i1 * __strides[1] + i2 * __strides[2] + i3 * __strides[3] +
            i4 * __strides[4]);
    }

    /// The element at this position.
    T load<let N : int>(vector<uint, N> index) { return *data_ptr_at(index); }

    /// Writes the element at this position.
    void store(uint x, T val) { *data_ptr_at(x) = val; }

    /// Writes the element at this position.
    void store(uint x, uint y, T val) { *__at(x * __strides[0] + y * __strides[1]) = val; }

    /// Writes the element at this position.
    void store(uint x, uint y, uint z, T val)
    {
        *__at(x * __strides[0] + y * __strides[1] + z * __strides[2]) = val;
    }

    /// Writes the element at this position.
    void store(uint x, uint y, uint z, uint w, T val)
    {
        *__at(x * __strides[0] + y * __strides[1] + z * __strides[2] + w * __strides[3]) = val;
    }

    /// Writes the element at this position.
    void store(uint i0, uint i1, uint i2, uint i3, uint i4, T val)
    {
        *__at(i0 * __strides[0] + i1 * __strides[1] + i2 * __strides[2] + i3 * __strides[3] + i4 *
            __strides[4]) = val;
    }

    /// Writes the element at this position.
    void store<let N : int>(vector<uint, N> index, T val) { *data_ptr_at(index) = val; }

    /// The element at this position.
    __subscript(uint x) -> T
    {
        [nonmutating] ref
        {
            return *data_ptr_at(x);
        }
    }

    /// The element at this position.
    __subscript(uint x, uint y) -> T
    {
        [nonmutating] ref
        {
            return *__at(x * __strides[0] + y * __strides[1]);
        }
    }

    /// The element at this position.
    __subscript(uint x, uint y, uint z) -> T
    {
        [nonmutating] ref
        {
            return *__at(x * __strides[0] + y * __strides[1] + z * __strides[2]);
        }
    }

    /// The element at this position.
    __subscript(uint x, uint y, uint z, uint w) -> T
    {
        [nonmutating] ref
        {
            return *__at(x * __strides[0] + y * __strides[1] + z * __strides[2] + w * __strides[3]);
        }
    }

    /// The element at this position.
    __subscript(uint i0, uint i1, uint i2, uint i3, uint i4) -> T
    {
        [nonmutating] ref
        {
            return *__at(i0 * __strides[0] + i1 * __strides[1] + i2 * __strides[2] + i3 *
                __strides[3] + i4 * __strides[4]);
        }
    }

    /// The element at this position.
    __subscript(uint2 index) -> T
    {
        [nonmutating] ref
        {
            return *data_ptr_at(index);
        }
    }

    /// The element at this position.
    __subscript(uint3 index) -> T
    {
        [nonmutating] ref
        {
            return *data_ptr_at(index);
        }
    }

    /// The element at this position.
    __subscript(uint4 index) -> T
    {
        [nonmutating] ref
        {
            return *data_ptr_at(index);
        }
    }

    /// Atomically adds `val` to the element, and stores what was there.
    void InterlockedAdd(uint x, T val, out T oldVal) { oldVal = __tensorAdd(*data_ptr_at(x), val); }

    /// Atomically adds `val` to the element, and stores what was there.
    void InterlockedAdd<let N : int>(vector<uint, N> index, T val, out T oldVal)
    {
        oldVal = __tensorAdd(*data_ptr_at(index), val);
    }

    /// Atomically takes the lesser of `val` and the element, and stores what was there.
    void InterlockedMin(uint x, T val, out T oldVal) { oldVal = __tensorMin(*data_ptr_at(x), val); }

    /// Atomically takes the lesser of `val` and the element, and stores what was there.
    void InterlockedMin<let N : int>(vector<uint, N> index, T val, out T oldVal)
    {
        oldVal = __tensorMin(*data_ptr_at(index), val);
    }

    /// Atomically takes the greater of `val` and the element, and stores what was there.
    void InterlockedMax(uint x, T val, out T oldVal) { oldVal = __tensorMax(*data_ptr_at(x), val); }

    /// Atomically takes the greater of `val` and the element, and stores what was there.
    void InterlockedMax<let N : int>(vector<uint, N> index, T val, out T oldVal)
    {
        oldVal = __tensorMax(*data_ptr_at(index), val);
    }

    /// Atomically ands `val` into the element, and stores what was there.
    void InterlockedAnd(uint x, T val, out T oldVal) { oldVal = __tensorAnd(*data_ptr_at(x), val); }

    /// Atomically ands `val` into the element, and stores what was there.
    void InterlockedAnd<let N : int>(vector<uint, N> index, T val, out T oldVal)
    {
        oldVal = __tensorAnd(*data_ptr_at(index), val);
    }

    /// Atomically ors `val` into the element, and stores what was there.
    void InterlockedOr(uint x, T val, out T oldVal) { oldVal = __tensorOr(*data_ptr_at(x), val); }

    /// Atomically ors `val` into the element, and stores what was there.
    void InterlockedOr<let N : int>(vector<uint, N> index, T val, out T oldVal)
    {
        oldVal = __tensorOr(*data_ptr_at(index), val);
    }

    /// Atomically xors `val` into the element, and stores what was there.
    void InterlockedXor(uint x, T val, out T oldVal) { oldVal = __tensorXor(*data_ptr_at(x), val); }

    /// Atomically xors `val` into the element, and stores what was there.
    void InterlockedXor<let N : int>(vector<uint, N> index, T val, out T oldVal)
    {
        oldVal = __tensorXor(*data_ptr_at(index), val);
    }

    /// Atomically puts `val` in place of the element, and stores what was there.
    T InterlockedExchange(uint x, T val, out T oldVal)
    {
        return oldVal = __tensorExchange(*data_ptr_at(x), val);
    }

    /// Atomically puts `val` in place of the element, and stores what was there.
    T InterlockedExchange<let N : int>(vector<uint, N> index, T val, out T oldVal)
    {
        return oldVal = __tensorExchange(*data_ptr_at(index), val);
    }

    /// Atomically replaces the element with `val` if it equals `compare`.
    void InterlockedCompareExchange(uint x, T compare, T val)
    {
        __tensorCompareExchange(*data_ptr_at(x), compare, val);
    }

    /// Atomically replaces the element with `val` if it equals `compare`.
    void InterlockedCompareExchange<let N : int>(vector<uint, N> index, T compare, T val)
    {
        __tensorCompareExchange(*data_ptr_at(index), compare, val);
    }

    /// A view of `tensor`.
    __implicit_conversion(10)
    __init(TorchTensor<T> tensor) { return tensor.getView(); }
}

[__primitive("atomic add")]
T __tensorAdd<T>(__ref T place, T value);

[__primitive("atomic min")]
T __tensorMin<T>(__ref T place, T value);

[__primitive("atomic max")]
T __tensorMax<T>(__ref T place, T value);

[__primitive("atomic and")]
T __tensorAnd<T>(__ref T place, T value);

[__primitive("atomic or")]
T __tensorOr<T>(__ref T place, T value);

[__primitive("atomic xor")]
T __tensorXor<T>(__ref T place, T value);

[__primitive("atomic exchange")]
T __tensorExchange<T>(__ref T place, T value);

[__primitive("atomic compare_exchange")]
T __tensorCompareExchange<T>(__ref T place, T compare, T value);

[__primitive("zero")]
T __tensorZero<T>();

/// A host function's handle to a tensor.
[__opaque]
struct TorchTensor<T>
{
    /// The number of dimensions.
    uint dims() { __intrinsic_asm "uint($0.dim())"; }

    /// The size along dimension `i`.
    uint size(uint i) { __intrinsic_asm "uint($0.size($1))"; }

    /// The bytes from one element to the next along dimension `i`.
    uint stride(uint i) { return getView().stride(i); }

    /// A view that can be passed to a kernel.
    TensorView<T> getView()
    {
        __requireTensorElement<T>();
        __intrinsic_asm "torch_support::view_of<$TR, $S1, $N1>($0)", this, __tensorZero<T>();
    }

    /// The address of the first element.
    T* data_ptr() { return getView().data_ptr(); }

    /// A new tensor of this size.
    static TorchTensor<T> alloc(uint x)
    {
        __requireTensorElement<T>();
        __intrinsic_asm "torch_support::allocate<$S0>($*1)", __tensorZero<T>(), x;
    }

    /// A new tensor of this size.
    static TorchTensor<T> alloc(uint x, uint y)
    {
        __requireTensorElement<T>();
        __intrinsic_asm "torch_support::allocate<$S0>($*1)", __tensorZero<T>(), x, y;
    }

    /// A new tensor of this size.
    static TorchTensor<T> alloc(uint x, uint y, uint z)
    {
        __requireTensorElement<T>();
        __intrinsic_asm "torch_support::allocate<$S0>($*1)", __tensorZero<T>(), x, y, z;
    }

    /// A new tensor of this size.
    static TorchTensor<T> alloc(uint x, uint y, uint z, uint w)
    {
        __requireTensorElement<T>();
        __intrinsic_asm "torch_support::allocate<$S0>($*1)", __tensorZero<T>(), x, y, z, w;
    }

    /// A new tensor of this size.
    static TorchTensor<T> alloc(uint i0, uint i1, uint i2, uint i3, uint i4)
    {
        __requireTensorElement<T>();
        __intrinsic_asm "torch_support::allocate<$S0>($*1)", __tensorZero<T>(), i0, i1, i2, i3, i4;
    }

    /// A new tensor with the shape of `other`.
    static TorchTensor<T> emptyLike(TorchTensor<T> other)
    {
        __requireTensorElement<T>();
        __intrinsic_asm "torch_support::allocate_like<$S0>($1)", __tensorZero<T>(), other;
    }

    /// A new tensor of zeros with the shape of `other`.
    static TorchTensor<T> zerosLike(TorchTensor<T> other)
    {
        let result = emptyLike(other);
        result.fillZero();
        return result;
    }

    /// Sets every element to zero.
    void fillZero() { __intrinsic_asm "$0.zero_()"; }

    /// Sets every element to `val`.
    void fillValue(T val) { __intrinsic_asm "$0.fill_($1)"; }
}

/// This thread's position in its block.
uint3 cudaThreadIdx()
{
    __target_switch
    {
    case cuda:
        __intrinsic_asm "$TR{threadIdx.x, threadIdx.y, threadIdx.z}";
    }
}

/// This block's position in the grid.
uint3 cudaBlockIdx()
{
    __target_switch
    {
    case cuda:
        __intrinsic_asm "$TR{blockIdx.x, blockIdx.y, blockIdx.z}";
    }
}

/// The size of a block.
uint3 cudaBlockDim()
{
    __target_switch
    {
    case cuda:
        __intrinsic_asm "$TR{blockDim.x, blockDim.y, blockDim.z}";
    }
}

/// Waits for the work on PyTorch's current stream.
void syncTorchCudaStream() { __synchronize(__tensorZero<TorchTensor<float>>()); }

// These two take a tensor so that they compile only where tensors do.

void __synchronize(TorchTensor<float> unused)
{
    __intrinsic_asm "at::cuda::getCurrentCUDAStream().synchronize()";
}

void __configure(TorchTensor<float> unused, uint3 grid, uint3 block)
{
    __intrinsic_asm "torch_support::configure($1, $2)";
}

/// What `__dispatch_kernel` does before it calls the kernel.
void __configureLaunch(uint3 grid, uint3 block)
{
    __configure(__tensorZero<TorchTensor<float>>(), grid, block);
}

void __requireTensorElement<T>()
{
    static_assert(
        __isFloat<T>() || __isInt<T>() || __isBool<T>(), "a tensor holds built-in numbers");
}
