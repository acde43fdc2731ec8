// Small scalars, odd matrices and `bool`s in every kind of memory, and resources chosen at run time.
//@ only: spirv

struct Record
{
    half3 small;
    uint8_t tiny;
    bool2 flags;
    row_major float2x3 rows;
    column_major float2x3 columns;
    int2x2 counts;
    double wide;
    Record* next;
}

ConstantBuffer<Record> constants;
RWStructuredBuffer<Record> records;
AppendStructuredBuffer<float> log;
RWByteAddressBuffer bytes;
Texture2D<float> day;
Texture2D<float> night;
DescriptorHandle<Texture2D<float>> anywhere;
[vk::constant_id(0)] const int width = 4;
groupshared Record staged;

[shader("compute")]
[numthreads(width, 1, 1)]
void computeMain(uint thread : SV_DispatchThreadID, uniform Record* first)
{
    staged = constants;
    records[thread] = staged;
    *first.next = records[0];
    first[1].columns[thread] = records[1].rows[1];
    bytes.Store(8, records[2].small);

    Texture2D<float> skies[3] = { day, night, anywhere };
    log.Append(skies[thread][uint2(0)]);
}
