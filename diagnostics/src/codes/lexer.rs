//! Errors in the characters of a file, and in its literals.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// A character stands outside a comment or string, where no token can contain it.
    ILLEGAL_CHARACTER {
        number: 10000;
        phase: Lexing;
        level: Error;
        example: check(r"static int a = 1 \ 2;");
    }

    /// A character literal holds no character, or several. Text goes in double quotes.
    CHARACTER_LITERAL_LENGTH {
        number: 10001;
        phase: Lexing;
        level: Error;
        example: check("static int a = 'ab';");
    }

    /// An integer starts with `0`, which makes it octal. `010` is eight.
    OCTAL_LITERAL {
        number: 10002;
        phase: Lexing;
        level: Warning;
        example: check("static int a = 010;");
    }

    /// An integer has a digit that its base lacks.
    INVALID_DIGIT {
        number: 10003;
        phase: Lexing;
        level: Error;
        example: check("static int a = 0b102;");
    }

    /// The file ends before a string or character literal is closed.
    END_OF_FILE_IN_LITERAL {
        number: 10004;
        phase: Lexing;
        level: Error;
        example: check(r#"static let text = R"(never closed"#);
    }

    /// The line ends before a string or character literal is closed. Only a raw string can span lines.
    END_OF_LINE_IN_LITERAL {
        number: 10005;
        phase: Lexing;
        level: Error;
        example: check(r#"static let text = "never closed;"#);
    }

    /// A backslash in a literal starts no known escape. Write `\\` for the backslash itself.
    INVALID_ESCAPE {
        number: 10007;
        phase: Lexing;
        level: Error;
        example: check(r#"static let path = "shaders\q";"#);
    }

    /// A Unicode escape has too few digits. `\u` takes four hexadecimal digits, and `\U` takes eight.
    INVALID_UNICODE_ESCAPE {
        number: 10008;
        phase: Lexing;
        level: Error;
        example: check(r#"static let text = "\u12";"#);
    }

    /// A numeric escape in a string does not fit in one byte. Use `\u` for a Unicode character.
    ESCAPE_OUT_OF_RANGE {
        number: 10009;
        phase: Lexing;
        level: Error;
        example: check(r#"static let text = "\x100";"#);
    }

    /// A raw string does not start with `R"`, an optional delimiter and `(`.
    INVALID_RAW_STRING {
        number: 10010;
        phase: Lexing;
        level: Error;
        example: check(r#"static let text = R"plain";"#);
    }

    /// The file ends after a line continuation, or holds a NUL character.
    UNEXPECTED_END_OF_INPUT {
        number: 10011;
        phase: Lexing;
        level: Error;
        example: check(r"
            int a;
            \
        ");
    }

    /// An integer literal does not fit in 64 bits.
    INTEGER_LITERAL_TOO_LARGE {
        number: 10012;
        phase: Lexing;
        level: Error;
        example: check("static let a = 99999999999999999999;");
    }

    /// A Unicode escape names a value that UTF-8 cannot encode.
    INVALID_CODE_POINT {
        number: 10013;
        phase: Lexing;
        level: Error;
        example: check(r#"static let text = "\U7FFFFFFF";"#);
    }
}
