//- /main.hlsl
template<typename T> T twice(T value) { return value + value; }

// Operators are methods of their first operand.
struct Complex
{
    float re, im;
    Complex operator+(Complex other) { Complex sum = { re + other.re, im + other.im }; return sum; }
    float operator[](int index) { return index == 0 ? re : im; }
    operator float() { return re; }
};

void uses(Complex z)
{
    let a = z + z; // : Complex
    let b = z[1]; // : float
    let c = (float)z; // : float
    let d = twice(2); // : int
    // A loop's variable outlives the loop.
    for (int i = 0; i < 2; i++) {}
    let e = i; // : int
}

BlendState Additive { BlendEnable[0] = TRUE; };
