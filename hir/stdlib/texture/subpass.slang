// Reading what an earlier subpass wrote to this pixel.

/// An input attachment.
[__opaque]
struct __SubpassImpl<T, let isMS : int> {}

extension<T> __SubpassImpl<T, 0>
{
    /// The value under this fragment.
    [__primitive("subpass_load")]
    T SubpassLoad();
}

extension<T> __SubpassImpl<T, 1>
{
    /// One sample of the value under this fragment.
    [__primitive("subpass_load")]
    T SubpassLoad(int sample);
}

/// An attachment that an earlier subpass wrote.
typealias SubpassInput<T = float4, let isMS : int = 0> = __SubpassImpl<T, isMS>;

/// A multisampled attachment that an earlier subpass wrote.
typealias SubpassInputMS<T = float4, let isMS : int = 1> = __SubpassImpl<T, isMS>;
