use super::check;

#[test]
fn arguments_are_read_from_left_to_right() {
    check(
        "int digits(int a, int b, int c) { return a * 100 + b * 10 + c; }
        void test() { int n = 1; emit(digits(n, ++n, n++)); emit(n); }",
        "122 3",
    );
}

#[test]
fn an_in_parameter_is_a_copy() {
    check("int bump(int n) { n += 5; return n; } void test() { int n = 1; emit(bump(n)); emit(n); }", "6 1");
}

#[test]
fn swizzled_and_converted_arguments_are_written_back() {
    check(
        "void flip(inout float2 v) { v = v.yx; }
        void twice(inout int n) { n *= 2; }
        void test() {
            float3 v = float3(1, 2, 3); flip(v.zx); emit(v.x); emit(v.y); emit(v.z);
            uint n = 4; twice(n); emit(n);
        }",
        "3 2 1 8",
    );
}

#[test]
fn a_property_is_read_once_and_written_back() {
    check(
        "struct Body {
            int2 halved;
            property int2 size { get { emit(-1); return halved * 2; } set { emit(-2); halved = newValue / 2; } }
        }
        void test() { Body b = { int2(1, 2) }; b.size.y = 10; emit(b.halved.x); emit(b.halved.y); }",
        "-1 -2 1 5",
    );
}

#[test]
fn the_index_of_an_updated_subscript_is_evaluated_once() {
    check(
        "struct Ring { int items[2]; __subscript(int i) -> int { get { return items[i % 2]; } set { items[i % 2] = newValue; } } }
        void test() { Ring r = { { 10, 20 } }; int i = 3; r[i++] += 1; emit(r.items[1]); emit(i); }",
        "21 4",
    );
}

#[test]
fn a_ref_accessor_gives_the_place_itself() {
    check(
        "static int cells[2];
        struct View { __subscript(int i) -> int { ref { return cells[1 - i]; } } }
        void test() { View v; v[0] = 7; v[0]++; emit(cells[1]); }",
        "8",
    );
}

#[test]
fn default_arguments_see_generic_parameters() {
    check("int scale<let N : int>(int x, int by = N + 1) { return x * by; } void test() { emit(scale<2>(5)); }", "15");
}

#[test]
fn a_lambda_captures_by_value() {
    check(
        "int apply(IFunc<int, int> f, int x) { return f(x); }
        void test() { int base = 3; let add = (int x) => x + base; base = 100; emit(add(1)); emit(apply(add, 2)); }",
        "4 5",
    );
}

#[test]
fn a_function_can_be_an_argument() {
    check(
        "int square(int x) { return x * x; }
        int twice(functype(int) -> int f, int x) { return f(f(x)); }
        void test() { emit(twice(square, 3)); }",
        "81",
    );
}

#[test]
fn a_static_local_is_initialised_once() {
    check(
        "int next(int from) { static int n = from; return n++; } void test() { emit(next(5)); emit(next(9)); }",
        "5 6",
    );
}

#[test]
fn a_compound_assignment_reads_its_place_after_the_right_side() {
    check("int next(inout int n) { n += 10; return 1; } void test() { int n = 1; n += next(n); emit(n); }", "12");
}

#[test]
fn a_declaration_can_name_an_operator() {
    check(
        "__intrinsic_op(cmpGT) bool2 above(int2 a, int2 b); void test() { emit(above(int2(1, 5), 3).y ? 1 : 0); }",
        "1",
    );
}
