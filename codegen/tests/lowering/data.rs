use super::check;

#[test]
fn fields_start_with_their_initialisers() {
    check(
        "struct Inner { int a = 4; int b; }
        struct Outer { Inner pair[2]; int c = 7; __init(int more) { c += more; } }
        void test() { Outer o = Outer(1); emit(o.pair[1].a); emit(o.c); }",
        "4 8",
    );
}

#[test]
fn bit_fields_share_a_word_and_keep_their_sign() {
    check(
        "struct Bits { int low : 3; uint high : 5; uint next : 30; }
        void test() {
            Bits b = {}; b.low = -2; b.high = 33; b.next = 6; b.high++;
            emit(b.low); emit(b.high); emit(b.next); emit(bit_cast<uint2>(b).x);
        }",
        "-2 2 6 22",
    );
}

#[test]
fn swizzles_store_only_their_components() {
    check(
        "void test() {
            int4 v = int4(1, 2, 3, 4); v.wy = int2(8, 9); v.zyx.xy += 10;
            emit(v.x); emit(v.y); emit(v.z); emit(v.w);
            int2x2 m = int2x2(1, 2, 3, 4); m._m01_m10 = m._m10_m01; emit(m[0][1]); emit(m[1][0]);
        }",
        "1 19 13 8 3 2",
    );
}

#[test]
fn shapes_are_truncated_and_refilled_row_by_row() {
    check(
        "void test() {
            int3x3 m = int3x3(opaque(1), 2, 3, 4, 5, 6, 7, 8, 9);
            let corner = (int2x2)m; emit(corner[1][0]); emit(int4(corner).w);
        }",
        "4 5",
    );
}

#[test]
fn optionals_and_tuples_hold_their_values() {
    check(
        "Optional<int> half(int n) { if (n % 2 == 1) return none; return n / 2; }
        void test() {
            if (let h = half(8)) emit(h);
            emit(half(3).hasValue ? 1 : 0);
            var t = makeTuple(1, 2.5); t._0 += 2; emit(t._0); emit(t._1_0._0);
        }",
        "4 0 3 2.5",
    );
}

#[test]
fn reinterpret_sees_the_natural_layout() {
    check(
        "struct Tail { uint8_t b; uint16_t c; }
        struct Small { uint8_t a; Tail tail; }
        void test() { Small s = { uint8_t(opaque(1)), { 2, 3 } }; emit(reinterpret<uint2>(s).x); emit(reinterpret<uint2>(s).y); }",
        "131073 3",
    );
}

#[test]
fn reinterpret_follows_the_order_of_each_matrix() {
    check(
        "struct Both { int2x2 columns; row_major int2x2 rows; }
        struct Words { int at[8]; }
        void test() {
            let m = int2x2(opaque(1), 2, 3, 4);
            let words = reinterpret<Words>(Both(m, m)); emit(words.at[1]); emit(words.at[5]);
            emit(reinterpret<Both>(words).columns[0][1]);
        }",
        "3 2 2",
    );
}

#[test]
fn a_list_passes_over_bit_fields() {
    check(
        "struct Mixed { uint a : 4; int gap : 0; uint b; }
        void test() { Mixed m = { 7 }; emit(m.a); emit(m.b); m.a = 15; emit(m.gap); }",
        "0 7 0",
    );
}

#[test]
fn globals_are_initialised_from_each_other() {
    check(
        "static const int table[] = { 3, 5, 8 };
        static int last = table[2] + first;
        static const int first = table[0];
        [vk::constant_id(4)] const int gain = 6;
        void test() { emit(last); emit(table[opaque(1)] * gain); }",
        "11 30",
    );
}

#[test]
fn a_float_literal_is_rounded_once() {
    check("void test() { emit(16777217.00000000000000001f); emit(16777217.0f); }", "16777218 16777216");
}
