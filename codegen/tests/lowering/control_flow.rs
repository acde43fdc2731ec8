use super::check;

#[test]
fn logical_operators_skip_their_right_side() {
    check(
        "bool noisy(int id, bool result) { emit(id); return result; }
        void test() { if (noisy(1, false) && noisy(2, true) || noisy(3, true) || noisy(4, true)) emit(5); }",
        "1 3 5",
    );
}

#[test]
fn continue_goes_to_the_step_or_the_test() {
    check(
        "void test() {
            for (int i = 0; i < 4; i++) { if (i % 2 == 0) continue; emit(i); }
            int n = 0; do { if (++n < 3) continue; emit(n); } while (n < 3);
        }",
        "1 3 3",
    );
}

#[test]
fn a_label_lets_break_leave_several_loops() {
    check(
        "void test() { outer: for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++) { if (i == 1) break outer; emit(j); } }",
        "0 1 2",
    );
}

#[test]
fn cases_fall_through_and_share_their_locals() {
    check(
        "void run(int n) { switch (n) { case 0: int x = 5; emit(x); case 1: x = 6; emit(x); break; default: emit(9); } }
        void test() { run(0); run(1); run(2); }",
        "5 6 6 9",
    );
}

#[test]
fn deferred_statements_run_at_every_exit_latest_first() {
    check(
        "int run() {
            int n = 1;
            defer emit(n);
            for (int i = 0; i < 2; i++) { defer emit(10 + i); defer n++; if (i == 1) return n * 100; }
            return 0;
        }
        void test() { emit(run()); }",
        "10 11 3 200",
    );
}

#[test]
fn an_error_unwinds_to_the_handler_of_its_type() {
    check(
        "enum Fault { Small = 1, Large = 2 }
        int checked(int n) throws Fault { defer emit(-1); if (n > 9) throw Fault.Large; return n; }
        int doubled(int n) throws Fault { return 2 * try checked(n); }
        void test() { do { emit(try doubled(4)); emit(try doubled(10)); emit(0); } catch (e: Fault) { emit(int(e)); } }",
        "-1 8 -1 2",
    );
}

#[test]
fn a_target_switch_takes_the_case_of_the_target() {
    check(
        "int which() { __target_switch { case hlsl: return 1; case spirv: return 2; default: return 3; } }
        int other() { __target_switch { case hlsl: return 1; default: return 3; } }
        void test() { emit(which()); emit(other()); }",
        "2 3",
    );
}
