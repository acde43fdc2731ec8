// Tensors shared with PyTorch, for CUDA kernels and their host functions.

/// A kernel's access to a tensor.
[__opaque]
struct TensorView<T>
{
    /// The number of dimensions.
    uint dims();

    /// The size along dimension `i`.
    uint size(uint i);

    /// The bytes from one element to the next along dimension `i`.
    uint stride(uint i);

    /// The address of the first element.
    T* data_ptr();

    /// The address of an element.
    T* data_ptr_at(uint x);

    /// The address of an element.
    T* data_ptr_at<let N : int>(vector<uint, N> index);

    /// The element at this position.
    T load(uint x);

    /// The element at this position.
    T load(uint x, uint y);

    /// The element at this position.
    T load(uint x, uint y, uint z);

    /// The element at this position.
    T load(uint x, uint y, uint z, uint w);

    /// The element at this position.
    T load(uint i0, uint i1, uint i2, uint i3, uint i4);

    /// The element at this position.
    T load<let N : int>(vector<uint, N> index);

    /// Writes the element at this position.
    void store(uint x, T val);

    /// Writes the element at this position.
    void store(uint x, uint y, T val);

    /// Writes the element at this position.
    void store(uint x, uint y, uint z, T val);

    /// Writes the element at this position.
    void store(uint x, uint y, uint z, uint w, T val);

    /// Writes the element at this position.
    void store(uint i0, uint i1, uint i2, uint i3, uint i4, T val);

    /// Writes the element at this position.
    void store<let N : int>(vector<uint, N> index, T val);

    /// The element at this position.
    __subscript(uint x) -> T { [nonmutating] ref; }

    /// The element at this position.
    __subscript(uint x, uint y) -> T { [nonmutating] ref; }

    /// The element at this position.
    __subscript(uint x, uint y, uint z) -> T { [nonmutating] ref; }

    /// The element at this position.
    __subscript(uint x, uint y, uint z, uint w) -> T { [nonmutating] ref; }

    /// The element at this position.
    __subscript(uint i0, uint i1, uint i2, uint i3, uint i4) -> T { [nonmutating] ref; }

    /// The element at this position.
    __subscript(uint2 index) -> T { [nonmutating] ref; }

    /// The element at this position.
    __subscript(uint3 index) -> T { [nonmutating] ref; }

    /// The element at this position.
    __subscript(uint4 index) -> T { [nonmutating] ref; }

    /// Atomically adds `val` to the element, and stores what was there.
    void InterlockedAdd(uint x, T val, out T oldVal);

    /// Atomically adds `val` to the element, and stores what was there.
    void InterlockedAdd<let N : int>(vector<uint, N> index, T val, out T oldVal);

    /// Atomically takes the lesser of `val` and the element, and stores what was there.
    void InterlockedMin(uint x, T val, out T oldVal);

    /// Atomically takes the lesser of `val` and the element, and stores what was there.
    void InterlockedMin<let N : int>(vector<uint, N> index, T val, out T oldVal);

    /// Atomically takes the greater of `val` and the element, and stores what was there.
    void InterlockedMax(uint x, T val, out T oldVal);

    /// Atomically takes the greater of `val` and the element, and stores what was there.
    void InterlockedMax<let N : int>(vector<uint, N> index, T val, out T oldVal);

    /// Atomically ands `val` into the element, and stores what was there.
    void InterlockedAnd(uint x, T val, out T oldVal);

    /// Atomically ands `val` into the element, and stores what was there.
    void InterlockedAnd<let N : int>(vector<uint, N> index, T val, out T oldVal);

    /// Atomically ors `val` into the element, and stores what was there.
    void InterlockedOr(uint x, T val, out T oldVal);

    /// Atomically ors `val` into the element, and stores what was there.
    void InterlockedOr<let N : int>(vector<uint, N> index, T val, out T oldVal);

    /// Atomically xors `val` into the element, and stores what was there.
    void InterlockedXor(uint x, T val, out T oldVal);

    /// Atomically xors `val` into the element, and stores what was there.
    void InterlockedXor<let N : int>(vector<uint, N> index, T val, out T oldVal);

    /// Atomically puts `val` in place of the element, and stores what was there.
    T InterlockedExchange(uint x, T val, out T oldVal);

    /// Atomically puts `val` in place of the element, and stores what was there.
    T InterlockedExchange<let N : int>(vector<uint, N> index, T val, out T oldVal);

    /// Atomically replaces the element with `val` if it equals `compare`.
    void InterlockedCompareExchange(uint x, T compare, T val);

    /// Atomically replaces the element with `val` if it equals `compare`.
    void InterlockedCompareExchange<let N : int>(vector<uint, N> index, T compare, T val);

    /// A view of `tensor`.
    __implicit_conversion(10)
    __init(TorchTensor<T> tensor);
}

/// A host function's handle to a tensor.
[__opaque]
struct TorchTensor<T>
{
    /// The number of dimensions.
    uint dims();

    /// The size along dimension `i`.
    uint size(uint i);

    /// The bytes from one element to the next along dimension `i`.
    uint stride(uint i);

    /// A view that can be passed to a kernel.
    TensorView<T> getView();

    /// The address of the first element.
    T* data_ptr();

    /// A new tensor of this size.
    static TorchTensor<T> alloc(uint x);

    /// A new tensor of this size.
    static TorchTensor<T> alloc(uint x, uint y);

    /// A new tensor of this size.
    static TorchTensor<T> alloc(uint x, uint y, uint z);

    /// A new tensor of this size.
    static TorchTensor<T> alloc(uint x, uint y, uint z, uint w);

    /// A new tensor of this size.
    static TorchTensor<T> alloc(uint i0, uint i1, uint i2, uint i3, uint i4);

    /// A new tensor with the shape of `other`.
    static TorchTensor<T> emptyLike(TorchTensor<T> other);

    /// A new tensor of zeros with the shape of `other`.
    static TorchTensor<T> zerosLike(TorchTensor<T> other);

    /// Sets every element to zero.
    void fillZero();

    /// Sets every element to `val`.
    void fillValue(T val);
}

/// This thread's position in its block.
uint3 cudaThreadIdx();

/// This block's position in the grid.
uint3 cudaBlockIdx();

/// The size of a block.
uint3 cudaBlockDim();

/// Waits for the work on PyTorch's current stream.
void syncTorchCudaStream();
