//! Errors in the grammar.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// Code is nested too deeply, or a chain of operators is too long. Split it with local variables.
    NESTING_LIMIT {
        number: 15999;
        phase: Parsing;
        level: Error;
        example: check("
            #define OPEN ((((((((((((((((((((((((((((((((
            #define DEEP OPEN OPEN OPEN OPEN OPEN OPEN OPEN OPEN
            static int a = DEEP DEEP DEEP DEEP DEEP 1;
        ");
    }

    /// The grammar does not allow this token here, or needs one that is missing.
    UNEXPECTED_TOKEN {
        number: 20001;
        phase: Parsing;
        level: Error;
        example: check("int f() { return 1 }");
    }

    /// Something other than a function is named after an operator.
    OPERATOR_NAME_ON_VARIABLE {
        number: 20020;
        phase: Parsing;
        level: Error;
        example: check("int operator+;");
    }

    /// An `import`, `module`, `implementing` or `__include` stands inside a type or a function.
    MISPLACED_IMPORT {
        number: 30102;
        phase: Parsing;
        level: Error;
        example: check("struct Light { import shadows; }");
    }

    /// An `import` or `__include` has a modifier such as `public`. To pass a module on, write `__exported import`.
    MODIFIED_IMPORT {
        number: 31201;
        phase: Parsing;
        level: Error;
        example: check("public import shadows;");
    }
}
