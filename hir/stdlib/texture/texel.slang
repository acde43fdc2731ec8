// What a texel can be.

/// A scalar or vector that a texture can hold.
interface ITexelElement
{
    /// The type of a component.
    associatedtype Element : __BuiltinArithmeticType;
    /// The number of components.
    static const int elementCount;
    /// The texel with `value` in every component.
    __init(Element value);
}

extension<T : __BuiltinArithmeticType> T : ITexelElement
{
    typealias Element = T;
    static const int elementCount = 1;
}

extension<T : __BuiltinArithmeticType, let N : int> vector<T, N> : ITexelElement {}
