// Arrays whose length follows from specialisation constants.

//@ only: spirv
[vk::constant_id(0)] const uint width = 3;
[vk::constant_id(1)] const bool doubled = true;
static const int count = doubled ? 2 * width : width;

groupshared int shared_values[count];
RWStructuredBuffer<int> output;

void fill(out int values[count])
{
    for (int i = 0; i < values.getCount(); i++)
        values[i] = i * i;
}

[numthreads(1, 1, 1)]
void computeMain()
{
    int values[count];
    fill(values);
    shared_values = values;

    //@ expect output: 6 25
    output[0] = values.getCount();
    output[1] = shared_values[count - 1];
}
