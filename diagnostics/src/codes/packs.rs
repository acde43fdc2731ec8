//! Errors in packs, and in the `expand` and `each` that run over them.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// The arguments of a declaration with several packs cannot be divided equally among them.
    UNEVEN_PACK_ARGUMENTS {
        number: 30075;
        phase: Inference;
        level: Error;
        example: check("
            struct Zip<each A, each B> {}
            static Zip<int, int, int> zip;
        ");
    }

    /// The operand of `countof` is not a pack, a tuple or an array.
    COUNTOF_OPERAND {
        number: 30083;
        phase: Inference;
        level: Error;
        example: check("int f(float value) { return countof(value); }");
    }

    /// `each` or a query on packs is applied to something other than a pack or a tuple.
    EXPECTED_PACK {
        number: 30103;
        phase: Inference;
        level: Error;
        example: check("void f(int value) { expand each value; }");
    }

    /// `each` stands outside any `expand`.
    EACH_OUTSIDE_EXPAND {
        number: 30104;
        phase: Inference;
        level: Error;
        example: check("void f<each T>(expand each T values) { each values; }");
    }

    /// An `expand` has no `each` to run over.
    EXPAND_WITHOUT_EACH {
        number: 30105;
        phase: Inference;
        level: Error;
        example: check("void f(int value) { expand value; }");
    }

    /// The type of a variable or field is a pack. Hold a `Tuple`.
    PACK_VARIABLE {
        number: 30106;
        phase: Validation;
        level: Off, slang: Error;
        example: check("struct Row<each T> { expand each T cells; }");
    }

    /// A variadic parameter is an output or a reference.
    OUTPUT_PACK {
        number: 30107;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void clear<each T>(out expand each T items) {}");
    }

    /// The first or last item is taken of a pack that may be empty. Add `where nonempty(T)`.
    POSSIBLY_EMPTY_PACK {
        number: 30410;
        phase: Inference;
        level: Error;
        example: check("void f<each T>(expand each T values) { let head = __first(values); }");
    }

    /// `nonempty` is applied to something other than a variadic parameter.
    NON_EMPTY_WITHOUT_PACK {
        number: 30413;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f<T>() where nonempty(T) {}");
    }

    /// A pack is empty, but a `where` clause requires items.
    EMPTY_PACK {
        number: 30414;
        phase: Inference;
        level: Error;
        example: check("
            void print<each T>(expand each T values) where nonempty(T) {}
            void f() { print(); }
        ");
    }

    /// A `nonempty` constraint is `optional`.
    OPTIONAL_NON_EMPTY {
        number: 30415;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f<each T>() where optional nonempty(T) {}");
    }

    /// A member requires items of a pack that its type declares.
    NON_EMPTY_ON_OUTER_PACK {
        number: 30416;
        phase: Validation;
        level: Off, slang: Error;
        example: check("struct Row<each T> { void first<U>() where nonempty(T) {} }");
    }

    /// The length of a pack is constrained to something other than an integer.
    COUNT_CONSTRAINT_WITHOUT_NUMBER {
        number: 30432;
        phase: Validation;
        level: Off, slang: Error;
        example: check("void f<each T>() where countof(T) == int {}");
    }

    /// Nested `expand`s produce more expressions than one function may have.
    EXPANSION_LIMIT {
        number: 39997;
        phase: Inference;
        level: Error;
        example: check("
            #define AGAIN(x) makeTuple(expand makeTuple(each t, x))
            void f(Tuple<int, int, int, int, int, int, int, int, int, int, int, int, int, int, int, int> t)
            {
                AGAIN(AGAIN(AGAIN(AGAIN(AGAIN(AGAIN(0))))));
            }
        ");
    }

    /// The axes or lengths of a shape operation do not fit its operands.
    INVALID_SHAPE_OPERATION {
        number: 39999;
        phase: Inference;
        level: Error;
        example: check("
            #language slang 2026
            struct Grid<let each SIZE : int> {}
            static Grid<__shapeReduce((2, 3), 2)> grid;
        ");
    }

    /// `countof` in a `where` clause is applied to something other than a variadic parameter.
    COUNT_CONSTRAINT_WITHOUT_PACK {
        number: 30430;
        phase: Validation;
        level: Error;
        example: check("void f<T>() where countof(int[2]) == 2 {}");
    }

    /// A member constrains the length of a pack that its type declares.
    COUNT_CONSTRAINT_ON_OUTER_PACK {
        number: 30431;
        phase: Validation;
        level: Error;
        example: check("struct List<each T> { void f() where countof(T) == 2 {} }");
    }

    /// A constraint on the length of a pack is `optional`.
    OPTIONAL_COUNT_CONSTRAINT {
        number: 30434;
        phase: Validation;
        level: Error;
        example: check("struct List<each T> where optional countof(T) == 2 {}");
    }

    /// `countof` stands on the right of a constraint. It belongs on the left.
    REVERSED_COUNT_CONSTRAINT {
        number: 30437;
        phase: Validation;
        level: Error;
        example: check("struct List<let N : int, each T> where N == countof(T) {}");
    }

    /// An ordinary generic parameter follows a variadic one.
    PARAMETER_AFTER_PACK {
        number: 30522;
        phase: Validation;
        level: Error;
        example: check("struct List<each T, U> {}");
    }
}
