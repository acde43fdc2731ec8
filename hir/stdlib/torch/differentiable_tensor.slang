// Tensors that carry gradients.

/// Where the gradients of a `DiffTensorView` go.
interface IDiffTensorWrapper
{
    /// The derivative of the element that is read.
    T load_forward<T : __BuiltinFloatingPointType>(uint i);

    /// The derivative of the element that is read.
    T load_forward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i);

    /// Passes `dOut` back to the element that was read.
    void load_backward<T : __BuiltinFloatingPointType>(uint i, T dOut);

    /// Passes `dOut` back to the element that was read.
    void load_backward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i, T dOut);

    /// Writes the derivative of an element.
    void store_forward<T : __BuiltinFloatingPointType>(uint i, T dx);

    /// Writes the derivative of an element.
    void store_forward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i, T dx);

    /// The gradient of the element that was written.
    T store_backward<T : __BuiltinFloatingPointType>(uint i);

    /// The gradient of the element that was written.
    T store_backward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i);

    /// The derivative of the element that is read.
    T loadOnce_forward<T : __BuiltinFloatingPointType>(uint i);

    /// The derivative of the element that is read.
    T loadOnce_forward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i);

    /// Passes `dOut` back to the element that was read.
    void loadOnce_backward<T : __BuiltinFloatingPointType>(uint i, T dOut);

    /// Passes `dOut` back to the element that was read.
    void loadOnce_backward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i, T dOut);

    /// Writes the derivative of an element.
    void storeOnce_forward<T : __BuiltinFloatingPointType>(uint i, T dx);

    /// Writes the derivative of an element.
    void storeOnce_forward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i, T dx);

    /// The gradient of the element that was written.
    T storeOnce_backward<T : __BuiltinFloatingPointType>(uint i);

    /// The gradient of the element that was written.
    T storeOnce_backward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i);
}

/// Sums gradients into a tensor with atomic additions.
struct AtomicAdd : IDiffTensorWrapper
{
    /// The gradients.
    TensorView<float> diff;

    /// The derivative of the element that is read.
    T load_forward<T : __BuiltinFloatingPointType>(uint i);

    /// The derivative of the element that is read.
    T load_forward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i);

    /// Passes `dOut` back to the element that was read.
    void load_backward<T : __BuiltinFloatingPointType>(uint i, T dOut);

    /// Passes `dOut` back to the element that was read.
    void load_backward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i, T dOut);

    /// Writes the derivative of an element.
    void store_forward<T : __BuiltinFloatingPointType>(uint i, T dx);

    /// Writes the derivative of an element.
    void store_forward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i, T dx);

    /// The gradient of the element that was written.
    T store_backward<T : __BuiltinFloatingPointType>(uint i);

    /// The gradient of the element that was written.
    T store_backward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i);

    /// The derivative of the element that is read.
    T loadOnce_forward<T : __BuiltinFloatingPointType>(uint i);

    /// The derivative of the element that is read.
    T loadOnce_forward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i);

    /// Passes `dOut` back to the element that was read.
    void loadOnce_backward<T : __BuiltinFloatingPointType>(uint i, T dOut);

    /// Passes `dOut` back to the element that was read.
    void loadOnce_backward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i, T dOut);

    /// Writes the derivative of an element.
    void storeOnce_forward<T : __BuiltinFloatingPointType>(uint i, T dx);

    /// Writes the derivative of an element.
    void storeOnce_forward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i, T dx);

    /// The gradient of the element that was written.
    T storeOnce_backward<T : __BuiltinFloatingPointType>(uint i);

    /// The gradient of the element that was written.
    T storeOnce_backward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i);
}

/// A tensor whose reads and writes can be differentiated.
struct DiffTensorView<T : __BuiltinFloatingPointType = float, A : IDiffTensorWrapper = AtomicAdd>
{
    /// The values.
    TensorView<T> primal;
    /// The gradients.
    A diff;

    /// The number of dimensions.
    uint dims();

    /// The size along dimension `i`.
    uint size(uint i);

    /// The bytes from one element to the next along dimension `i`.
    uint stride(uint i);

    /// The element at this position.
    [Differentiable]
    T load(uint x);

    /// The element at this position.
    [Differentiable]
    T load<let N : int>(vector<uint, N> index);

    /// Writes the element at this position.
    [Differentiable]
    void store(uint x, T val);

    /// Writes the element at this position.
    [Differentiable]
    void store<let N : int>(vector<uint, N> index, T val);

    /// The element at this position, which no other thread touches.
    [Differentiable]
    T loadOnce(uint x);

    /// The element at this position, which no other thread touches.
    [Differentiable]
    T loadOnce<let N : int>(vector<uint, N> index);

    /// Writes the element at this position, which no other thread touches.
    [Differentiable]
    void storeOnce(uint x, T val);

    /// Writes the element at this position, which no other thread touches.
    [Differentiable]
    void storeOnce<let N : int>(vector<uint, N> index, T val);

    /// The element at this position.
    __subscript(uint x) -> T { [Differentiable] get; [Differentiable] [nonmutating] set; }

    /// The element at this position.
    __subscript(uint x, uint y) -> T { [Differentiable] get; [Differentiable] [nonmutating] set; }

    /// The element at this position.
    __subscript(
        uint x, uint y, uint z) -> T { [Differentiable] get; [Differentiable] [nonmutating] set; }

    /// The element at this position.
    __subscript(
        uint x, uint y, uint z,
        uint w) -> T { [Differentiable] get; [Differentiable] [nonmutating] set; }

    /// The element at this position.
    __subscript(uint2 index) -> T { [Differentiable] get; [Differentiable] [nonmutating] set; }

    /// The element at this position.
    __subscript(uint3 index) -> T { [Differentiable] get; [Differentiable] [nonmutating] set; }

    /// The element at this position.
    __subscript(uint4 index) -> T { [Differentiable] get; [Differentiable] [nonmutating] set; }
}
