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
    T load_forward<T : __BuiltinFloatingPointType>(uint i) { return T(diff.load(i)); }

    /// The derivative of the element that is read.
    T load_forward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i)
    {
        return T(diff.load(i));
    }

    /// Passes `dOut` back to the element that was read.
    void load_backward<T : __BuiltinFloatingPointType>(uint i, T dOut)
    {
        __tensorAdd(*diff.data_ptr_at(i), float(dOut));
    }

    /// Passes `dOut` back to the element that was read.
    void load_backward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i, T dOut)
    {
        __tensorAdd(*diff.data_ptr_at(i), float(dOut));
    }

    /// Writes the derivative of an element.
    void store_forward<T : __BuiltinFloatingPointType>(uint i, T dx) { diff.store(i, float(dx)); }

    /// Writes the derivative of an element.
    void store_forward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i, T dx)
    {
        diff.store(i, float(dx));
    }

    /// The gradient of the element that was written.
    T store_backward<T : __BuiltinFloatingPointType>(uint i)
    {
        return T(__tensorExchange(*diff.data_ptr_at(i), 0.0));
    }

    /// The gradient of the element that was written.
    T store_backward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i)
    {
        return T(__tensorExchange(*diff.data_ptr_at(i), 0.0));
    }

    /// The derivative of the element that is read.
    T loadOnce_forward<T : __BuiltinFloatingPointType>(uint i) { return T(diff.load(i)); }

    /// The derivative of the element that is read.
    T loadOnce_forward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i)
    {
        return T(diff.load(i));
    }

    /// Passes `dOut` back to the element that was read.
    void loadOnce_backward<T : __BuiltinFloatingPointType>(uint i, T dOut)
    {
        diff.store(i, float(dOut));
    }

    /// Passes `dOut` back to the element that was read.
    void loadOnce_backward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i, T dOut)
    {
        diff.store(i, float(dOut));
    }

    /// Writes the derivative of an element.
    void storeOnce_forward<T : __BuiltinFloatingPointType>(uint i, T dx)
    {
        diff.store(i, float(dx));
    }

    /// Writes the derivative of an element.
    void storeOnce_forward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i, T dx)
    {
        diff.store(i, float(dx));
    }

    /// The gradient of the element that was written.
    T storeOnce_backward<T : __BuiltinFloatingPointType>(uint i) { return T(diff.load(i)); }

    /// The gradient of the element that was written.
    T storeOnce_backward<T : __BuiltinFloatingPointType, let N : int>(vector<uint, N> i)
    {
        return T(diff.load(i));
    }
}

/// A tensor whose reads and writes can be differentiated.
struct DiffTensorView<T : __BuiltinFloatingPointType = float, A : IDiffTensorWrapper = AtomicAdd>
{
    /// The values.
    TensorView<T> primal;
    /// The gradients.
    A diff;

    /// The number of dimensions.
    uint dims() { return primal.dims(); }

    /// The size along dimension `i`.
    uint size(uint i) { return primal.size(i); }

    /// The bytes from one element to the next along dimension `i`.
    uint stride(uint i) { return primal.stride(i); }

    /// The element at this position.
    [Differentiable]
    [ForwardDerivative(__loadForward)] [BackwardDerivative(__loadBackward)]
    T load(uint x) { return primal.load(x); }

    /// The element at this position.
    [Differentiable]
    [ForwardDerivative(__loadAtForward)] [BackwardDerivative(__loadAtBackward)]
    T load<let N : int>(vector<uint, N> index) { return primal.load(index); }

    /// Writes the element at this position.
    [Differentiable]
    [ForwardDerivative(__storeForward)] [BackwardDerivative(__storeBackward)]
    void store(uint x, T val) { primal.store(x, val); }

    /// Writes the element at this position.
    [Differentiable]
    [ForwardDerivative(__storeAtForward)] [BackwardDerivative(__storeAtBackward)]
    void store<let N : int>(vector<uint, N> index, T val) { primal.store(index, val); }

    /// The element at this position, which no other thread touches.
    [Differentiable]
    [ForwardDerivative(__loadOnceForward)] [BackwardDerivative(__loadOnceBackward)]
    T loadOnce(uint x) { return primal.load(x); }

    /// The element at this position, which no other thread touches.
    [Differentiable]
    [ForwardDerivative(__loadOnceAtForward)] [BackwardDerivative(__loadOnceAtBackward)]
    T loadOnce<let N : int>(vector<uint, N> index) { return primal.load(index); }

    /// Writes the element at this position, which no other thread touches.
    [Differentiable]
    [ForwardDerivative(__storeOnceForward)] [BackwardDerivative(__storeOnceBackward)]
    void storeOnce(uint x, T val) { primal.store(x, val); }

    /// Writes the element at this position, which no other thread touches.
    [Differentiable]
    [ForwardDerivative(__storeOnceAtForward)] [BackwardDerivative(__storeOnceAtBackward)]
    void storeOnce<let N : int>(vector<uint, N> index, T val) { primal.store(index, val); }

    /// The element at this position.
    __subscript(uint x) -> T
    {
        [Differentiable] get { return load(x); }
        [Differentiable] [nonmutating] set { store(x, newValue); }
    }

    /// The element at this position.
    __subscript(uint x, uint y) -> T
    {
        [Differentiable] get { return load(uint2(x, y)); }
        [Differentiable] [nonmutating] set { store(uint2(x, y), newValue); }
    }

    /// The element at this position.
    __subscript(uint x, uint y, uint z) -> T
    {
        [Differentiable] get { return load(uint3(x, y, z)); }
        [Differentiable] [nonmutating] set { store(uint3(x, y, z), newValue); }
    }

    /// The element at this position.
    __subscript(uint x, uint y, uint z, uint w) -> T
    {
        [Differentiable] get { return load(uint4(x, y, z, w)); }
        [Differentiable] [nonmutating] set { store(uint4(x, y, z, w), newValue); }
    }

    /// The element at this position.
    __subscript(uint2 index) -> T
    {
        [Differentiable] get { return load(index); }
        [Differentiable] [nonmutating] set { store(index, newValue); }
    }

    /// The element at this position.
    __subscript(uint3 index) -> T
    {
        [Differentiable] get { return load(index); }
        [Differentiable] [nonmutating] set { store(index, newValue); }
    }

    /// The element at this position.
    __subscript(uint4 index) -> T
    {
        [Differentiable] get { return load(index); }
        [Differentiable] [nonmutating] set { store(index, newValue); }
    }

    DifferentialPair<T> __loadForward(uint x)
    {
        let derivative = diff.load_forward<T>(x);
        return diffPair(primal.load(x), __slang_noop_cast<T.Differential>(derivative));
    }

    void __loadBackward(uint x, T.Differential gradient)
    {
        diff.load_backward<T>(x, __slang_noop_cast<T>(gradient));
    }

    DifferentialPair<T> __loadAtForward<let N : int>(vector<uint, N> index)
    {
        let derivative = diff.load_forward<T, N>(index);
        return diffPair(primal.load(index), __slang_noop_cast<T.Differential>(derivative));
    }

    void __loadAtBackward<let N : int>(vector<uint, N> index, T.Differential gradient)
    {
        diff.load_backward<T, N>(index, __slang_noop_cast<T>(gradient));
    }

    void __storeForward(uint x, DifferentialPair<T> val)
    {
        primal.store(x, val.p);
        diff.store_forward<T>(x, __slang_noop_cast<T>(val.d));
    }

    void __storeBackward(uint x, inout DifferentialPair<T> val)
    {
        let gradient = diff.store_backward<T>(x);
        val = diffPair(val.p, __slang_noop_cast<T.Differential>(gradient));
    }

    void __storeAtForward<let N : int>(vector<uint, N> index, DifferentialPair<T> val)
    {
        primal.store(index, val.p);
        diff.store_forward<T, N>(index, __slang_noop_cast<T>(val.d));
    }

    void __storeAtBackward<let N : int>(vector<uint, N> index, inout DifferentialPair<T> val)
    {
        let gradient = diff.store_backward<T, N>(index);
        val = diffPair(val.p, __slang_noop_cast<T.Differential>(gradient));
    }

    DifferentialPair<T> __loadOnceForward(uint x)
    {
        let derivative = diff.loadOnce_forward<T>(x);
        return diffPair(primal.load(x), __slang_noop_cast<T.Differential>(derivative));
    }

    void __loadOnceBackward(uint x, T.Differential gradient)
    {
        diff.loadOnce_backward<T>(x, __slang_noop_cast<T>(gradient));
    }

    DifferentialPair<T> __loadOnceAtForward<let N : int>(vector<uint, N> index)
    {
        let derivative = diff.loadOnce_forward<T, N>(index);
        return diffPair(primal.load(index), __slang_noop_cast<T.Differential>(derivative));
    }

    void __loadOnceAtBackward<let N : int>(vector<uint, N> index, T.Differential gradient)
    {
        diff.loadOnce_backward<T, N>(index, __slang_noop_cast<T>(gradient));
    }

    void __storeOnceForward(uint x, DifferentialPair<T> val)
    {
        primal.store(x, val.p);
        diff.storeOnce_forward<T>(x, __slang_noop_cast<T>(val.d));
    }

    void __storeOnceBackward(uint x, inout DifferentialPair<T> val)
    {
        let gradient = diff.storeOnce_backward<T>(x);
        val = diffPair(val.p, __slang_noop_cast<T.Differential>(gradient));
    }

    void __storeOnceAtForward<let N : int>(vector<uint, N> index, DifferentialPair<T> val)
    {
        primal.store(index, val.p);
        diff.storeOnce_forward<T, N>(index, __slang_noop_cast<T>(val.d));
    }

    void __storeOnceAtBackward<let N : int>(vector<uint, N> index, inout DifferentialPair<T> val)
    {
        let gradient = diff.storeOnce_backward<T, N>(index);
        val = diffPair(val.p, __slang_noop_cast<T.Differential>(gradient));
    }
}
