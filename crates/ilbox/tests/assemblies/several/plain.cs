// A dependency that has no PDB.
namespace Plain
{
    public static class Wrapper
    {
        public static object Wrap(long value) => Inner(value);

        public static object Nest(int depth) => depth == 0 ? Inner(0) : Nest(depth - 1);

        static object Inner(long value) => value;
    }
}

namespace Common { public class Item { public byte A; } }
