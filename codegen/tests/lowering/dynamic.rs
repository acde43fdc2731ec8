use super::{check, check_with, lower};

const SHAPES: &str = "
    interface IShape { associatedtype Key; Key key(); int area(); int rate(Key k); [mutating] void grow(); static int sides(); }
    struct Square : IShape {
        typealias Key = int;
        int side;
        int key() { return side; }
        int area() { return side * side; }
        int rate(int k) { return k + 100; }
        [mutating] void grow() { side++; }
        static int sides() { return 4; }
    }
    struct Wedge : IShape {
        typealias Key = float2;
        float2 size;
        float2 key() { return size; }
        int area() { return int(size.x * size.y / 2); }
        int rate(float2 k) { return int(k.y); }
        [mutating] void grow() { size *= 2; }
        static int sides() { return 3; }
    }
    IShape make(int kind) { if (kind == 0) return Square(3); return Wedge(float2(2, 5)); }
";

#[track_caller]
fn check_shapes(source: &str, expected: &str) {
    check(&format!("{SHAPES}{source}"), expected);
}

#[test]
fn a_call_goes_to_the_type_inside() {
    check_shapes(
        "void test() { for (int i = 0; i < 2; i++) { emit(make(i).area()); emit(make(i).sides()); } }",
        "9 4 5 3",
    );
}

#[test]
fn a_mutating_method_changes_the_value() {
    check_shapes("void test() { IShape all[] = { make(0), make(1) }; all[1].grow(); emit(all[1].area()); }", "20");
}

#[test]
fn an_associated_type_follows_its_value() {
    check_shapes("void test() { for (int i = 0; i < 2; i++) { let s = make(i); emit(s.rate(s.key())); } }", "103 5");
}

#[test]
fn a_generic_is_instantiated_for_each_type_inside() {
    check_shapes(
        "T grown<T : IShape>(T shape) { emit(T.sides()); var copy = shape; copy.grow(); return copy; }
        void test() { emit(grown(make(0)).area()); emit(grown(make(1)).area()); }",
        "4 16 3 20",
    );
}

#[test]
fn is_and_as_look_at_the_tag() {
    check_shapes(
        "void test() { let s = make(1); emit(s is Square ? 1 : 0); if (let w = s as Wedge) emit(w.size.y); }",
        "0 5",
    );
}

#[test]
fn a_conformance_gives_the_id_and_the_data_is_packed() {
    check_with(
        &["Square:IShape=7", "Wedge:IShape=2"],
        &format!(
            "{SHAPES}void test() {{
                emit(createDynamicObject<IShape>(opaque(7), 6).area());
                emit(createDynamicObject<IShape>(opaque(2), float2(4, 4)).area());
            }}"
        ),
        "36 8",
    );
}

#[test]
fn a_value_keeps_its_type_through_an_upcast() {
    check(
        "interface IBase { int id(); }
        interface IMore : IBase {}
        struct Plain : IBase { int id() { return 1; } }
        struct A : IMore { int id() { return 2; } }
        struct B : IMore { int n; int id() { return n; } }
        IMore more(int kind) { if (kind == 0) return A(); return B(9); }
        void test() { IBase b = Plain(); emit(b.id()); b = more(1); emit(b.id()); b = more(0); emit(b.id()); }",
        "1 9 2",
    );
}

#[test]
fn a_known_type_needs_no_union() {
    let source = "int area(IShape shape) { return shape.area(); } void test() { IShape s = Square(2); emit(area(s)); }";
    let module = lower(&format!("{SHAPES}{source}"), &[]).unwrap();
    let text = codegen::ir::print(&module).text;
    assert!(text.contains("Square_area") && !text.contains("IShape"), "{text}");
}

#[test]
fn a_value_selects_static_constants_and_members_of_associated_types() {
    check(
        "interface ICodec { static int decode(int n); }
        interface IFormat { static const int width; associatedtype Codec : ICodec; }
        struct Twice : ICodec { static int decode(int n) { return 2 * n; } }
        struct Negated : ICodec { static int decode(int n) { return -n; } }
        struct Narrow : IFormat { static const int width = 8; typealias Codec = Twice; }
        struct Wide : IFormat { static const int width = 32; typealias Codec = Negated; }
        IFormat pick(int n) { if (n == 0) return Narrow(); return Wide(); }
        void test() { for (int i = 0; i < 2; i++) { let f = pick(i); emit(f.Codec::decode(f.width)); } }",
        "16 -32",
    );
}

#[test]
fn a_ref_accessor_reaches_into_whatever_a_value_holds() {
    check(
        "interface ICell { property content : int { [mutating] ref; } }
        struct Left : ICell { int a; int b; property content : int { [mutating] ref { return a; } } }
        struct Right : ICell { int a; int b; property content : int { [mutating] ref { return b; } } }
        void test() {
            ICell cell = Left(1, 2);
            if (opaque(1) > 0) cell = Right(3, 4);
            cell.content += 10;
            emit(cell.content);
        }",
        "14",
    );
}

#[test]
fn an_unknown_id_counts_as_the_highest() {
    check_with(
        &["High:IValue=7", "Low:IValue=1"],
        "interface IValue { int get(); }
        struct High : IValue { int get() { return 7; } }
        struct Low : IValue { int get() { return 1; } }
        void test() { emit(createDynamicObject<IValue>(opaque(3), 0).get()); }",
        "7",
    );
}
