// A buffer with a counter keeps the order of its matrices.
//@ only: hlsl
//@ has hlsl: row_major float2x2 value;
//@ lacks hlsl: StructuredBuffer<float2x2>
typedef row_major float2x2 Rows;
ConsumeStructuredBuffer<Rows> source;
AppendStructuredBuffer<Rows> sink;

[shader("compute")]
[numthreads(1, 1, 1)]
void computeMain() { sink.Append(source.Consume()); }
