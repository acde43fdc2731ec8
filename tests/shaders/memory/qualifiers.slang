//@ only: spirv glsl hlsl
struct Ticket { globallycoherent uint next; };
struct Holder { globallycoherent RWStructuredBuffer<int> flag; };

//@ has spirv: OpMemberDecorate %Ticket... Coherent
//@ has glsl: coherent buffer tickets
//@ has hlsl: globallycoherent RWStructuredBuffer<Ticket>
RWStructuredBuffer<Ticket> tickets;

//@ has spirv: OpDecorate %holder_flag Coherent
//@ has glsl: coherent buffer holder_flag
uniform Holder holder;

RWByteAddressBuffer result;

//@ has spirv: OpDecorate %turn Volatile
volatile groupshared int turn;

[numthreads(1, 1, 1)]
void computeMain()
{
    while (holder.flag[0] == turn) {}
    result.Store(0, tickets[0].next);
}
