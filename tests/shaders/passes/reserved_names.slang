// Names that are free in the source, and reserved in some target.

struct Names
{
    int Technique;     //@ lacks hlsl: int Technique;
    int attachmentEXT;
    int CHAR_BIT;      //@ lacks cuda: int CHAR_BIT;
    int M_PI_2;
    int INT32_WIDTH;
}

RWStructuredBuffer<Names> names; //@ given names: 1..5
static int RAY_FLAG;             //@ lacks hlsl: int RAY_FLAG;

[numthreads(1, 1, 1)]
void computeMain()
{
    for (int round = 0; round < names[0].attachmentEXT; round++)
        RAY_FLAG += names[0].INT32_WIDTH;
    names[0].Technique = RAY_FLAG; //@ expect names: 10 2 3 4 5
}
