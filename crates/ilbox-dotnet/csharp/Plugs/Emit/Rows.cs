// Adds rows to an emitted module, with the columns of ECMA-335 II.22.
namespace Plugs;

internal static unsafe class Rows
{
    internal static int Add(nint module, Table table, int a, int b = 0, int c = 0, int d = 0) =>
        AddTo(module, table, 0, a, b, c, d);

    // A member of a type, or a parameter of a method. A type that names no row is that of the globals.
    internal static int AddTo(nint module, Table table, int owner, int a, int b, int c = 0, int d = 0, int e = 0)
    {
        int* cells = stackalloc int[] { a, b, c, d, e };
        return Emit.AddRow(module, table, owner == (int)Table.TypeDef ? Modules.GlobalType : owner, cells, 5);
    }

    internal static int Blob(nint module, ReadOnlySpan<byte> bytes) =>
        Emit.AddBlob(module, ref MemoryMarshal.GetReference(bytes), bytes.Length);

    internal static int Blob(nint module, byte[] bytes, int size) => Blob(module, bytes.AsSpan(0, size));

    // The indices of a type's name and its namespace.
    internal static (int, int) Name(nint module, string full) =>
        full.LastIndexOf('.') is > 0 and int dot
            ? (Emit.AddText(module, full[(dot + 1)..]), Emit.AddText(module, full[..dot]))
            : (Emit.AddText(module, full), 0);
}
