// A dependency that has no PDB.
namespace Plain
{
    public static class Wrapper
    {
        public static object Wrap(long value) => Inner(value);

        static object Inner(long value) => value;
    }
}

namespace Common { public class Item { public byte A; } }
