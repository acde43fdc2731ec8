use expect_test::expect;

use super::check_compute;

#[test]
fn stores_are_forwarded_through_fields_and_folded() {
    check_compute(
        "struct Pair { int a; int b; }",
        "Pair p; p.a = 2; p.b = p.a * 3; Pair q = p; data[0] = q.a + q.b;",
        expect![[r#"
        uniform @data: RWStructuredBuffer<int> [set 0 binding 0]

        entry compute "main" threads(1, 1, 1)
        fn main() {
          %0: RWStructuredBuffer<int> = load @data
          %1: &int = %0[0u]
          store %1, 8
        }
    "#]],
    );
}

#[test]
fn a_branch_forgets_only_what_it_writes() {
    check_compute(
        "",
        "int2 v = int2(1, 2); if (data[0] > 0) v.x = 5; data[1] = v.x; data[2] = v.y;",
        expect![[r#"
        uniform @data: RWStructuredBuffer<int> [set 0 binding 0]

        entry compute "main" threads(1, 1, 1)
        fn main() {
          %v: &int2 = local
          store %v, int2(1, 2)
          %0: RWStructuredBuffer<int> = load @data
          %1: &int = %0[0u]
          %2: int = load %1
          %3: bool = %2 > 0
          if %3 {
            %4: &int = %v[0]
            store %4, 5
          }
          %5: RWStructuredBuffer<int> = load @data
          %6: &int = %5[1u]
          %7: &int = %v[0]
          %8: int = load %7
          store %6, %8
          %9: RWStructuredBuffer<int> = load @data
          %10: &int = %9[2u]
          store %10, 2
        }
    "#]],
    );
}

#[test]
fn a_loop_forgets_what_it_writes_before_it_starts() {
    check_compute(
        "",
        "int step = 2; int sum = 0; while (sum < data[0]) sum += step; data[1] = sum;",
        expect![[r#"
        uniform @data: RWStructuredBuffer<int> [set 0 binding 0]

        entry compute "main" threads(1, 1, 1)
        fn main() {
          %sum: &int = local
          store %sum, 0
          'loop: loop {
            %0: int = load %sum
            %1: RWStructuredBuffer<int> = load @data
            %2: &int = %1[0u]
            %3: int = load %2
            %4: bool = %0 < %3
            while %4
            %5: int = load %sum
            %sum_1: int = %5 + 2
            store %sum, %sum_1
          }
          %6: RWStructuredBuffer<int> = load @data
          %7: &int = %6[1u]
          %8: int = load %sum
          store %7, %8
        }
    "#]],
    );
}

#[test]
fn an_inlined_early_return_becomes_an_else() {
    check_compute(
        "[ForceInline] int clip(int x) { if (x < 0) return 0; return x * 2; }",
        "data[0] = clip(data[1]);",
        expect![[r#"
        uniform @data: RWStructuredBuffer<int> [set 0 binding 0]

        entry compute "main" threads(1, 1, 1)
        fn main() {
          %0: RWStructuredBuffer<int> = load @data
          %1: &int = %0[0u]
          %2: RWStructuredBuffer<int> = load @data
          %3: &int = %2[1u]
          %4: int = load %3
          %5: &int = local
          %6: bool = %4 < 0
          if %6 {
            store %5, 0
          } else {
            %7: int = %4 * 2
            store %5, %7
          }
          %8: int = load %5
          store %1, %8
        }
    "#]],
    );
}

#[test]
fn a_forced_loop_is_unrolled_past_continue_and_break() {
    check_compute(
        "",
        "[ForceUnroll] for (int i = 0; i < 9; i++) { if (i == 1) continue; if (i == 3) break; data[i] = i * i; }",
        expect![[r#"
        uniform @data: RWStructuredBuffer<int> [set 0 binding 0]

        entry compute "main" threads(1, 1, 1)
        fn main() {
          %0: RWStructuredBuffer<int> = load @data
          %1: &int = %0[0u]
          store %1, 0
          %2: RWStructuredBuffer<int> = load @data
          %3: &int = %2[2u]
          store %3, 4
        }
    "#]],
    );
}

#[test]
fn a_forced_loop_that_never_ends_is_an_error() {
    check_compute(
        "",
        "[ForceUnroll] for (int i = 0; i >= 0; i++) { data[0] = i; }",
        expect!["E40020: the loop cannot be unrolled: it does not end within 4096 iterations"],
    );
}

#[test]
fn a_jump_out_of_two_loops_goes_by_a_flag() {
    check_compute(
        "",
        "outer: while (data[0] > 0) { while (data[1] > 0) { if (data[2] > 0) break outer; } } InterlockedAdd(data[3], 1);",
        expect![[r#"
            uniform @data: RWStructuredBuffer<int> [set 0 binding 0]

            entry compute "main" threads(1, 1, 1)
            fn main() {
              %done: &bool = local
              store %done, false
              'scope: scope {
                'loop: loop {
                  %0: RWStructuredBuffer<int> = load @data
                  %1: &int = %0[0u]
                  %2: int = load %1
                  %3: bool = %2 > 0
                  while %3
                  'loop_1: loop {
                    %4: RWStructuredBuffer<int> = load @data
                    %5: &int = %4[1u]
                    %6: int = load %5
                    %7: bool = %6 > 0
                    while %7
                    %8: RWStructuredBuffer<int> = load @data
                    %9: &int = %8[2u]
                    %10: int = load %9
                    %11: bool = %10 > 0
                    if %11 {
                      store %done, true
                      break 'loop_1
                    }
                  }
                  %12: bool = load %done
                  if %12 {
                    break 'loop
                  }
                }
                %13: bool = load %done
                if %13 {
                  break 'scope
                }
              }
              %14: RWStructuredBuffer<int> = load @data
              %15: &int = %14[3u]
              %16: int = atomic add(%15, 1, 0)
            }
        "#]],
    );
}

#[test]
fn a_constant_array_is_a_table_and_a_static_is_initialised_first() {
    check_compute(
        "static const int primes[3] = { 2, 3, 5 }; static int late = early + 1; static int early = data[0];",
        "data[1] = primes[late] + primes[2];",
        expect![[r#"
            uniform @data: RWStructuredBuffer<int> [set 0 binding 0]
            static @late: int
            table @primes: int[3] = int[3](2, 3, 5)
            static @early: int

            entry compute "main" threads(1, 1, 1)
            fn main() {
              %0: RWStructuredBuffer<int> = load @data
              %1: &int = %0[0u]
              %2: int = load %1
              store @early, %2
              %3: int = load @early
              %4: int = %3 + 1
              store @late, %4
              %5: RWStructuredBuffer<int> = load @data
              %6: &int = %5[1u]
              %7: int = load @late
              %8: &int = @primes[%7]
              %9: int = load %8
              %10: int = %9 + 5
              store %6, %10
            }
        "#]],
    );
}

#[test]
fn a_bit_cast_between_aggregates_becomes_shifts() {
    check_compute(
        "struct Halves { uint16_t low; uint16_t high; }",
        "data[0] = bit_cast<Halves>(data[1]).high;",
        expect![[r#"
        uniform @data: RWStructuredBuffer<int> [set 0 binding 0]

        entry compute "main" threads(1, 1, 1)
        fn main() {
          %0: RWStructuredBuffer<int> = load @data
          %1: &int = %0[0u]
          %2: RWStructuredBuffer<int> = load @data
          %3: &int = %2[1u]
          %4: int = load %3
          %5: uint = bitcast %4
          %6: uint = %5 >> 16u
          %7: uint16_t = convert %6
          %8: int = convert %7
          store %1, %8
        }
    "#]],
    );
}

#[test]
fn an_unused_result_takes_its_function_with_it() {
    check_compute(
        "int twice(int x) { return x * 2; }",
        "int unused = twice(data[0]); data[1] = 1;",
        expect![[r#"
        uniform @data: RWStructuredBuffer<int> [set 0 binding 0]

        entry compute "main" threads(1, 1, 1)
        fn main() {
          %0: RWStructuredBuffer<int> = load @data
          %1: &int = %0[1u]
          store %1, 1
        }
    "#]],
    );
}

#[test]
fn recursion_is_an_error() {
    check_compute(
        "int ping(int x) { return pong(x); } int pong(int x) { return ping(x); }",
        "data[0] = ping(1);",
        expect!["E55201: `ping` is recursive, which a shader cannot be"],
    );
}

#[test]
fn a_static_assertion_is_settled_after_inlining() {
    let small = "void small(constexpr int n) { if (n > 3) static_assert(false, \"too large\"); data[0] = n; }";
    check_compute(
        small,
        "small(1);",
        expect![[r#"
        uniform @data: RWStructuredBuffer<int> [set 0 binding 0]

        entry compute "main" threads(1, 1, 1)
        fn main() {
          %0: RWStructuredBuffer<int> = load @data
          %1: &int = %0[0u]
          store %1, 1
        }
    "#]],
    );
    check_compute(small, "small(4);", expect!["E41400: static assertion failed: too large"]);
    check_compute(
        "void any(int n) { static_assert(n > 3, \"unknown\"); }",
        "any(4);",
        expect!["E41402: the condition of this static assertion is not known at compile time"],
    );
}
