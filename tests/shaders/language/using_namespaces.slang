// Of functions that fit equally well, the module's own wins, and then the one whose namespace is nearest to the caller.

import _tides;

RWStructuredBuffer<int> output;

namespace land
{
    int height() { return 10; }
    int depth() { return 11; }
    int area() { return 12; }
    namespace hill { int height() { return 20; } }
}

int area() { return 30; }
int tide() { return 31; }

namespace sea { int ownTide() { return tide(); } }

int innerLast() { using namespace land; using namespace land::hill; return height(); }
int innerFirst() { using namespace land::hill; using namespace land; return height(); }
int innerOnly() { using namespace land::hill; return height(); }
int besideFileScope() { using namespace land; return area(); }
int besideImport() { using namespace land; return depth(); }

[numthreads(1, 1, 1)]
void computeMain()
{
    output[0] = innerLast();       //@ expect output: 10
    output[1] = innerFirst();      //@ expect output: 10
    output[2] = innerOnly();       //@ expect output: 20
    output[3] = besideFileScope(); //@ expect output: 30
    output[4] = besideImport();    //@ expect output: 11
    output[5] = sea::ownTide();    //@ expect output: 31
}
