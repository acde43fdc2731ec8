// What a texel can be.

/// A scalar or vector that a texture can hold.
[sealed]
interface ITexelElement
{
    /// The type of a component.
    associatedtype Element : __BuiltinType;
    /// The number of components.
    static const int elementCount;
    /// The texel with `value` in every component.
    __init(Element value);
}

extension<T : __BuiltinType> T : ITexelElement
{
    typealias Element = T;
    static const int elementCount = 1;
}

extension<T : __BuiltinType, let N : int> vector<T, N> : ITexelElement {}
