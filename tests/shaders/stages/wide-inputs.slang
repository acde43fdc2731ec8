// Three or four 64-bit components fill two locations.
//@ only: spirv
//@ has spirv: OpDecorate %weight Location 2
[shader("vertex")]
float4 place(double4 position : POSITION, float weight : WEIGHT) : SV_Position { return float4(position) * weight; }
