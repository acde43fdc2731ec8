// A struct moves through a byte buffer in its natural layout.
//@ given bytes: 7 1 1.0 2.0 3.0 4.0
RWByteAddressBuffer bytes;
RWStructuredBuffer<float> output;

struct Record
{
    int count;
    bool isSet;
    column_major float2x2 matrix;
}

[numthreads(1, 1, 1)]
void computeMain()
{
    var record = bytes.Load<Record>(0);
    //@ expect output: 7.0 3.0
    output[0] = record.isSet ? record.count : 0;
    output[1] = record.matrix[0][1];

    record.matrix[1][0] = 9;
    bytes.Store(0, record);
    //@ expect bytes: 7 1 1.0 9.0 3.0 4.0
}
