// A typed buffer of small matrices, which is checked but not compiled.

namespace __hlsl
{
    extension<T : __BuiltinType> matrix<T, 2, 2> : ITexelElement
    {
        /// The type of a component.
        typealias Element = T;
        /// The number of components.
        static const int elementCount = 4;
    }
}
