namespace outer { namespace inner {
    int hidden() { return 4; }
    int twice(int x);
    struct Pair { int first; int sum(); static int zero(); };
} }
