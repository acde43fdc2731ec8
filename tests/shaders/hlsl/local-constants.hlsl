static const int length = 2;

RWStructuredBuffer<int> results;

[numthreads(1, 1, 1)]
void main()
{
    typedef int Outer[length];
    const int length = 3;
    {
        const int length = 7;
    }
    typedef int Inner[length];
    const int divisor = 2;
    struct Row
    {
        int cells[length + 1];
        int halved() { return cells[0] / divisor; }
    };
    Row row = { 12, 0, 0, 0 };

    results[0] = sizeof(Outer); //@ expect results: 8
    results[1] = sizeof(Inner); //@ expect results: 12
    results[2] = sizeof(Row); //@ expect results: 16
    results[3] = row.halved(); //@ expect results: 6
}
