//@ only: spirv glsl hlsl
struct Ticket { globallycoherent uint next; };
struct Holder { volatile RWStructuredBuffer<int> flag; };

//@ has spirv: OpMemberDecorate %Ticket... Coherent
//@ has glsl: coherent buffer tickets
//@ has hlsl: globallycoherent RWStructuredBuffer<Ticket>
RWStructuredBuffer<Ticket> tickets;

//@ has spirv: OpDecorate %holder_flag Volatile
//@ has glsl: volatile buffer holder_flag
uniform Holder holder;

//@ has spirv: OpDecorate %passed Coherent
RWByteAddressBuffer passed;

//@ has spirv: OpDecorate %turn Volatile
volatile groupshared int turn;

void publish(globallycoherent RWByteAddressBuffer to, uint value) { to.Store(0, value); }

[numthreads(1, 1, 1)]
void computeMain()
{
    while (holder.flag[0] == turn) {}
    publish(passed, tickets[0].next);
}
