typealias Rows = matrix<float, 2, 2, kRowMajorMatrixLayout>;
typealias Columns = matrix<float, 2, 2, kColumnMajorMatrixLayout>;

//@ given bytes: 1.0 2.0 3.0 4.0
//@ expect bytes: 1.0 2.0 3.0 4.0 2.0 3.0 1.0 3.0 2.0 4.0
RWByteAddressBuffer bytes;

[numthreads(1, 1, 1)]
void computeMain()
{
    float2x2 m = bytes.Load<Rows>(0);
    bytes.Store(16, m[0][1]);
    bytes.Store(20, bytes.Load<Columns>(0)[0][1]);
    bytes.Store<Columns>(24, m);
}
