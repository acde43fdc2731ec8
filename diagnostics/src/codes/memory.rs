//! Errors in `const`, `volatile` and the memory qualifiers.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// `const` stands before a pointer that is written with `*`. Write `const Ptr<T>` for a pointer that cannot
    /// change, and `ImmutablePtr<T>` for one through which nothing is written.
    CONST_POINTER {
        number: 20017;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(const int* values) {}");
    }

    /// `const` is a part of a type, where it can only qualify a variable.
    CONST_TYPE {
        number: 20018;
        phase: Validation;
        level: Off, slang: Error;
        example: check("typedef const int Count;");
    }

    /// `volatile` is a part of a type.
    VOLATILE_TYPE {
        number: 20019;
        phase: Validation;
        level: Off, slang: Error;
        example: check("typedef volatile int Count;");
    }

    /// An argument has a memory qualifier that its parameter lacks.
    DROPPED_MEMORY_QUALIFIER {
        number: 30048;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            globallycoherent RWByteAddressBuffer counters;
            void count(RWByteAddressBuffer buffer) {}
            void f() { count(counters); }
        ");
    }

    /// A pointer is `globallycoherent`. Use `loadCoherent` and `storeCoherent` instead.
    COHERENT_POINTER {
        number: 30078;
        phase: Validation;
        level: Off, slang: Error;
        example: check("globallycoherent int* counter;");
    }

    /// A `writeonly` variable is read.
    WRITE_ONLY_READ {
        number: 30119;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            writeonly int level;
            int f() { int copy = level; return copy; }
        ");
    }

    /// A memory qualifier is on a kind of declaration that cannot have it.
    MISPLACED_MEMORY_QUALIFIER {
        number: 31201;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f() { globallycoherent int count = 0; }");
    }

    /// A parameter that is no texture has a memory qualifier.
    MEMORY_QUALIFIER_WITHOUT_IMAGE {
        number: 31206;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f(readonly int count) {}");
    }

    /// `constexpr` on a local variable means no more than `const`.
    CONSTEXPR_VARIABLE {
        number: 31227;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("int f() { constexpr int count = 2; return count; }");
    }

    /// `volatile` is used, which is an error from Slang 2026 on.
    VOLATILE_REMOVED {
        number: 31230;
        phase: Validation;
        level: Off, slang: Error;
        example: check("
            #language slang 2026
            static volatile int count = 0;
        ");
    }

    /// `volatile` is used in Slang 2025, and the next version removes it.
    VOLATILE_DEPRECATED {
        number: 31231;
        phase: Validation;
        level: Off, slang: Warning;
        example: check("
            #language slang 2025
            static volatile int count = 0;
        ");
    }

    /// `row_major` or `column_major` is a part of a type that is no matrix.
    ORDER_WITHOUT_MATRIX {
        number: 39026;
        phase: Validation;
        level: Off, slang: Error;
        example: check("typedef row_major float4 Row;");
    }
}
