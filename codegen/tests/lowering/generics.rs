use super::check;

#[test]
fn requirements_reach_members_defaults_and_fields() {
    check(
        "interface IShape { property int sides { get; set; } static const int id; int doubled() { return sides * 2; } }
        struct Square : IShape { int sides; static const int id = 9; }
        void grow<T : IShape>(inout T shape) { shape.sides++; emit(shape.doubled()); emit(T.id); }
        void test() { Square s = { 4 }; grow(s); emit(s.sides); }",
        "10 9 5",
    );
}

#[test]
fn a_constant_condition_ends_a_recursive_instantiation() {
    check(
        "int factorial<let N : int>() { if (N <= 1) return 1; else return N * factorial<N - 1>(); }
        void test() { emit(factorial<5>()); }",
        "120",
    );
}

#[test]
fn an_expansion_runs_once_for_each_element() {
    check(
        "interface ITell { int tell(); }
        struct One : ITell { int tell() { return 1; } }
        struct Held : ITell { int n; int tell() { return n; } }
        void all<each T : ITell>(expand each T items) { expand emit((each items).tell()); emit(countof(T)); }
        void test() { all(One(), Held(7)); all(); }",
        "1 7 2 0",
    );
}

#[test]
fn an_unsized_parameter_takes_the_length_of_its_argument() {
    check(
        "int sum(int items[]) { int total = 0; for (int i = 0; i < items.getCount(); i++) total += items[i]; return total; }
        void test() { int two[] = { 1, 2 }; int three[] = { 1, 2, 3 }; emit(sum(two)); emit(sum(three)); }",
        "3 6",
    );
}

#[test]
fn link_time_declarations_take_their_definitions() {
    check(
        "
//- /user.slang
import settings;
export static const int count = 3;
struct Fast : IRate { static int rate() { return 7; } }
export struct Rate : IRate = Fast;
void test() { emit(total()); }
//- /settings.slang
public interface IRate { static int rate(); }
extern static const int count = 1;
extern struct Rate : IRate;
public int total() { return count * Rate.rate(); }",
        "21",
    );
}

#[test]
fn written_arguments_are_shared_evenly_among_packs() {
    check(
        "struct Halves<each A, each B> { static int first() { return countof(A); } }
        int split<each T>() { return Halves<expand each T, int, bool, half>.first(); }
        void test() { emit(split<float>()); }",
        "2",
    );
}
