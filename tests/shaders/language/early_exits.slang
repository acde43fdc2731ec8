// Errors, deferred statements and labelled breaks, which all leave several regions at once.

//@ given input: 2 7 3
StructuredBuffer<int> input;
RWStructuredBuffer<int> output;

enum Fault { TooLarge = 40 }

static int cleanups = 0;

int checked(int value) throws Fault
{
    defer cleanups++;
    if (value > 5)
        throw Fault.TooLarge;
    return value;
}

[numthreads(1, 1, 1)]
void computeMain()
{
    int total = 0;
    rounds: for (int round = 0; round < 4; round++)
    {
        for (int i = 0; i < 3; i++)
        {
            defer total += 100;
            do
            {
                total += try checked(input[i]);
            }
            catch (fault: Fault)
            {
                total += int(fault);
                if (round == 1)
                    break rounds;
            }
        }
    }
    //@ expect output: 587 5
    output[0] = total;
    output[1] = cleanups;
}
