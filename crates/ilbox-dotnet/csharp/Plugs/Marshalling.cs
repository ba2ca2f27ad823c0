// Marshal, for types whose bytes need no converting.
using System.StubHelpers;

namespace Plugs;

internal static unsafe class Marshalling
{
    private static int PlainSize(nint type) =>
        Clr.PlainSize(type) is > 0 and int size ? size : throw Clr.Refuse("marshalling that converts fields");

    public static int SizeOfHelper(QCallTypeHandle type, bool _) =>
        Types.Behind(type) == typeof(bool) ? 4 : Types.Behind(type) == typeof(char) ? 1 : PlainSize(Types.Of(type));

    public static bool TryGetStructMarshalStub(
        nint table, delegate*<ref byte, byte*, int, ref CleanupWorkListElement, void>* converter, nuint* size)
    {
        *converter = null;
        *size = (nuint)PlainSize(Types.Of((void*)table));
        return true;
    }
}
