//- /main.slang
import library;

namespace lights.point { struct Light { float power; }; }
using namespace lights;

cbuffer Frame { float time; };

// A variable does not hide a type where only a type can stand.
struct Holder { Visible Visible; point::Light light; };

typealias Loop = Loop2; // E39999
typealias Loop2 = Loop; // E39999
static const int ONE = TWO; // E39999
static const int TWO = ONE; // E39999

void names(Holder holder)
{
    let a = holder.light.power + time; // : float
    let b = holder.Visible.open; // : int
    let c = holder.Visible.closed; // E30600
    time = 1; // E30011
    int a = 0; // E30200
}

// A member that is not the scope's own still hides a type of the library.
struct Node { enum Access { Open }; float matrix; };
extension Node { float get(Access access) { return access == Access.Open ? matrix : 0; } }

// One mistake gives one error.
void cascades()
{
    let a = missing(); // E30015
    let b = normalize(a.xyz) * 2;
    Missing c; // E30015
    c.field = b;
}

void jumps(int value)
{
    break; // E30003
    switch (value)
    {
    case 1: continue; // E30004
    case 0 + 1: break; // E30605
    }
}
//- /library.slang
module library;
public struct Visible { public int open; int closed; };
