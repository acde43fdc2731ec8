int depth() { return 1; }
namespace sea { int tide() { return 2; } }
