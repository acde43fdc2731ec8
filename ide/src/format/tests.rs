use expect_test::{Expect, expect};

use super::*;

fn style(options: &str) -> Style {
    let is_name = !options.is_empty() && !options.contains(':');
    let options =
        if is_name { ClangFormat::named(options) } else { ClangFormat::parse(options, "Cpp").unwrap().unwrap() };
    options.apply_to(Style::default()).unwrap()
}

#[track_caller]
fn check(options: &str, text: &str, expected: Expect) {
    let style = style(options);
    let formatted = format(text, &style).unwrap();
    expected.assert_eq(&formatted);
    assert_eq!(apply(text, &document_edits(text, &style).unwrap()), formatted);
    assert_eq!(document_edits(&formatted, &style).unwrap(), []);
}

fn apply(text: &str, edits: &[Edit]) -> String {
    let mut text = text.to_owned();
    for edit in edits.iter().rev() {
        text.replace_range(std::ops::Range::<usize>::from(edit.range), &edit.text);
    }
    text
}

#[test]
fn declarations() {
    check(
        "",
        "import a . b ;\n\n\n\nnamespace n{\nenum E:uint{A=1,B}\n[ numthreads( 1,1,1 ) ]\n__generic < T : I >\nstruct S<let N:int>:I where T==int{\nvector < T , N > v [ 2 ] :POSITION;int*p;\nproperty x:int{get{return 1;}}\nS operator +( S s ){\nreturn s;}\n} ;\n}",
        expect![[r#"
            import a.b;

            namespace n
            {
            enum E : uint { A = 1, B }
            [numthreads(1, 1, 1)]
            __generic<T : I>
            struct S<let N: int> : I where T == int
            {
                vector<T, N> v[2] : POSITION;
                int*p;
                property x: int { get { return 1; } }
                S operator +(S s)
                {
                    return s;
                }
            };
            }
        "#]],
    );
}

#[test]
fn statements_and_expressions() {
    check(
        "",
        "void f(){\nfor(int i=0;i<N;++i)a[i]=- -b*( float )c.x+g<V<T> >(i,!d)?1: ::e;\nif(a){\nb ( ) ;c++;}else if(b)\nreturn;else{\n}\nswitch(a){\ncase 1:{\nbreak;}\ndefault:g();break;\n}\ndo{\nlet h=(int x)=>{\nreturn x;};}while(a);for(;;){}}",
        expect![[r#"
            void f()
            {
                for (int i = 0; i < N; ++i) a[i] = - -b * (float)c.x + g<V<T> >(i, !d) ? 1 : ::e;
                if (a)
                {
                    b();
                    c++;
                }
                else if (b)
                    return;
                else
                {
                }
                switch (a)
                {
                case 1: {
                    break;
                }
                default: g(); break;
                }
                do
                {
                    let h = (int x) => {
                        return x;
                    };
                } while (a);
                for (;;) {}
            }
        "#]],
    );
}

#[test]
fn comments_directives_and_every_branch() {
    check(
        "",
        "void f()\n{\n// above\nint  a;  // beside\n         // and on\n  #define   A(x)  x+1\n#if A\nif(a){\n#else\nif(b){\n#endif\ng(/*x=*/1);\n// last\n}\n#if 0\n  not   code\n#endif\n// clang-format off\n  int  m = 1;\n// clang-format on\nint  n;\n}\n",
        expect![[r#"
            void f()
            {
                // above
                int a;   // beside
                         // and on
              #define   A(x)  x+1
            #if A
                if (a)
                {
            #else
                if (b)
                {
            #endif
                    g(/*x=*/1);
                    // last
                }
            #if 0
              not   code
            #endif
                // clang-format off
              int  m = 1;
            // clang-format on
                int n;
            }
        "#]],
    );
}

#[test]
fn continued_and_long_lines() {
    check(
        "ColumnLimit: 50",
        "void f(int first,\nint second)\n{\nfloat value = first * second + another_function(first, second) * scale;\ncall(\nfirst,\nsecond\n);\nint table[] = {\n1,   2,\n100, 200\n};\nsome_function(first_argument, second_argument, third_argument);\n}\n",
        expect![[r#"
            void f(int first,
                   int second)
            {
                float value = first * second +
                    another_function(first, second) * scale;
                call(
                    first,
                    second
                );
                int table[] = {
                    1,   2,
                    100, 200
                };
                some_function(first_argument, second_argument,
                              third_argument);
            }
        "#]],
    );
}

#[test]
fn styles() {
    let text = "struct S\n{\nvoid f()\n{\nif (a)\n{\nswitch (a)\n{\ncase 1:\nbreak;\n}\n}\nelse\n{\ng();\n}\n}\n};\n";
    check(
        "Google",
        text,
        expect![[r#"
        struct S {
          void f() {
            if (a) {
              switch (a) {
                case 1:
                  break;
              }
            } else {
              g();
            }
          }
        };
    "#]],
    );
    check(
        "---\nLanguage: Java\nIndentWidth: 7\n---\nLanguage: Cpp\nUseTab: Always # tabs\nBreakBeforeBraces: Custom\nBraceWrapping:\n  AfterFunction: true\nBasedOnStyle: LLVM\nIndentWidth: 8",
        text,
        expect![[r#"
            struct S {
            	void f()
            	{
            		if (a) {
            			switch (a) {
            			case 1:
            				break;
            			}
            		} else {
            			g();
            		}
            	}
            };
        "#]],
    );
    assert_eq!(format(text, &style("{DisableFormat: true}")).unwrap(), text);
}

#[test]
fn a_marker_may_give_its_reason() {
    let kept =
        "// clang-format off: a table\nint  a;\n/* clang-format on: not yet */\nint  b;\n// clang-format on: done\n";
    assert_eq!(format(&format!("{kept}int  c;\n"), &Style::default()).unwrap(), format!("{kept}int c;\n"));
}

#[test]
fn line_ends_and_a_byte_order_mark_stay() {
    let formatted = format("\u{feff}void f(){\r\nint a;int b;}", &Style::default()).unwrap();
    assert_eq!(formatted, "\u{feff}void f()\r\n{\r\n    int a;\r\n    int b;\r\n}\r\n");
}

#[test]
fn what_needs_a_macro_from_a_header_is_only_indented() {
    check(
        "",
        "#include \"a.h\"\nBEGIN\nvoid f( IN(int)  a ){\nLOG( a  b );\nint  c;}\n",
        expect![[r##"
        #include "a.h"
        BEGIN
        void f( IN(int)  a ){
            LOG( a  b );
            int c;
        }
    "##]],
    );
}

#[test]
fn what_does_not_parse_is_refused() {
    for text in ["int a = ;", "#include \"a.h\"\nvoid f() {", "#include \"a.h\"\nint a = \"open;"] {
        assert!(format(text, &Style::default()).is_err(), "{text}");
    }
}

#[test]
fn a_range_changes_only_its_lines() {
    let text = "void f()\n{\nint  a;\nint  b=1;\nint  c=;\n}\n";
    let at = offset(text.find("b=").unwrap());
    let edits = range_edits(text, TextRange::empty(at), &Style::default()).unwrap();
    assert_eq!(apply(text, &edits), "void f()\n{\nint  a;\n    int b = 1;\nint  c=;\n}\n");
}

#[test]
fn typing_formats_the_line_or_the_block() {
    let typed = |text: &str| {
        let (before, after) = text.split_once("$0").unwrap();
        let text = format!("{before}{after}");
        let style = Style { keeps_line_breaks: true, ..Style::default() };
        apply(&text, &on_type_edits(&text, TextSize::of(before), &style))
    };
    assert_eq!(typed("void f() {\nint  a;\na=1;$0\n}"), "void f() {\nint  a;\n    a = 1;\n}");
    assert_eq!(typed("int  a;\nvoid f(){\na=1;\n  }$0"), "int  a;\nvoid f() {\n    a = 1;\n}");
    assert_eq!(typed("int  a; // b;$0"), "int  a; // b;");
}
