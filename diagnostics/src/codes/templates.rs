//! Errors in templates, their specialisations and their instantiation.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// A template is declared in a language that has none. They need HLSL 2021; Slang has generics instead.
    TEMPLATES_UNAVAILABLE {
        number: 90700;
        phase: Validation;
        level: Error;
        example: check("
            template<typename T> T twice(T value) { return value + value; }
        ");
    }

    /// A template parameter is variadic, which HLSL does not allow.
    UNSUPPORTED_TEMPLATE_PARAMETER {
        number: 90701;
        phase: Parsing;
        level: Error;
        example: check("
            //- a.hlsl
            template<typename... Items> struct List {};
        ");
    }

    /// The arguments of a call give a template parameter two different values. Convert one, or give it in `<>`.
    CONFLICTING_DEDUCTION {
        number: 90702;
        phase: Inference;
        level: Error;
        example: check("
            //- a.hlsl
            template<typename T> T larger(T a, T b) { return a > b ? a : b; }
            float f(float x, int n) { return larger(x, n); }
        ");
    }

    /// A template's signature or default argument makes no sense with these arguments.
    TEMPLATE_SUBSTITUTION {
        number: 90703;
        phase: Inference;
        level: Error;
        example: check("
            //- a.hlsl
            template<typename T> typename T::Item first(T list) { return list.head; }
            int f() { return first(1); }
        ");
    }

    /// Several partial specialisations match, and none is more specialised than the others.
    AMBIGUOUS_SPECIALIZATION {
        number: 90704;
        phase: Inference;
        level: Error;
        example: check("
            //- a.hlsl
            template<typename A, typename B> struct Pair {};
            template<typename A> struct Pair<A, int> {};
            template<typename B> struct Pair<int, B> {};
            static Pair<int, int> both;
        ");
    }

    /// A specialisation matches no template, or specialises a function only partly.
    INVALID_SPECIALIZATION {
        number: 90705;
        phase: Validation;
        level: Error;
        example: check("
            //- a.hlsl
            template<typename T> T twice(T value) { return value + value; }
            template<> float twice(int value) { return 0; }
        ");
    }

    /// A struct template is used with arguments for which it has no definition.
    UNDEFINED_TEMPLATE {
        number: 90706;
        phase: Inference;
        level: Error;
        example: check("
            //- a.hlsl
            template<typename T> struct Traits;
            static Traits<int> traits;
        ");
    }

    /// Templates instantiate one another without end. A recursive template needs a specialisation that stops it.
    TEMPLATE_RECURSION {
        number: 90707;
        phase: Inference;
        level: Error;
        example: check("
            //- a.hlsl
            template<int N> int count() { return count<N + 1>(); }
            int f() { return count<0>(); }
        ");
    }

    /// A template's argument depends on a parameter of a Slang generic, which is checked before that is known.
    GENERIC_TEMPLATE_ARGUMENT {
        number: 90708;
        phase: Inference;
        level: Error;
        example: check("
            //- a.hlsl
            template<typename T> struct Box { T value; };
            void f<T>(Box<T> box) {}
        ");
    }

    /// The condition of a `_Static_assert` is false. In a template it is tested for each instance.
    FALSE_STATIC_ASSERTION {
        number: 90709;
        phase: Inference;
        level: Error;
        example: check(r#"
            //- a.hlsl
            _Static_assert(sizeof(int) == 8, "needs wide integers");
        "#);
    }
}
