// A module's metadata by token (ECMA-335 II.22). A bad token throws BadImageFormatException.
// Each pointer leads to a copy that lasts for the run: `Kept` gives its length.
namespace System.Runtime;

internal static unsafe class Tables
{
    [MethodImpl(InternalCall)] internal static extern int Count(nint module, Table table);
    // A column that names a row gives its token.
    [MethodImpl(InternalCall)] internal static extern int Cell(nint module, int token, int column);
    // The rows that have a token in a column.
    [MethodImpl(InternalCall)] internal static extern nint* Naming(nint module, Table table, int column, int subject);
    // A type's fields, methods, properties or events, or a method's parameters, and the way back.
    [MethodImpl(InternalCall)] internal static extern nint* Members(nint module, Table table, int owner);
    [MethodImpl(InternalCall)] internal static extern int Owner(nint module, int member);

    [MethodImpl(InternalCall)] internal static extern byte* Text(nint module, int index);
    [MethodImpl(InternalCall)] internal static extern byte* Blob(nint module, int index);
    [MethodImpl(InternalCall)] internal static extern char* Literal(nint module, int token);
    [MethodImpl(InternalCall)] internal static extern Guid* Guid(nint module, int index);

    // The instructions at an address. Their facts are the locals' token, the stack's depth, whether locals are
    // zeroed, and then six numbers for each handler.
    [MethodImpl(InternalCall)] internal static extern byte* Code(nint module, int address);
    [MethodImpl(InternalCall)] internal static extern nint* CodeFacts(nint module, int address);
    [MethodImpl(InternalCall)] internal static extern Headers* Headers(nint module);
    [MethodImpl(InternalCall)] internal static extern byte* RuntimeVersion(nint module);

    // What a token stands for, given the generic arguments of a type and of a method.
    [MethodImpl(InternalCall)]
    internal static extern nint ResolveType(nint module, int token, nint* ofType, int count, nint* ofMethod, int more);
    [MethodImpl(InternalCall)]
    internal static extern nint ResolveMethod(
        nint module, int token, nint* ofType, int count, nint* ofMethod, int more);
    [MethodImpl(InternalCall)]
    internal static extern nint ResolveField(nint module, int token, nint* ofType, int count, nint* ofMethod, int more);

    internal static nint TypeOf(nint module, int token) => ResolveType(module, token, null, 0, null, 0);
    internal static byte* TextAt(nint module, int token, int column) => Text(module, Cell(module, token, column));
    internal static byte* BlobAt(nint module, int token, int column) => Blob(module, Cell(module, token, column));

    // A type's name with its namespace, which is in the next column.
    internal static string FullNameAt(nint module, int token, int column)
    {
        string name = Kept.String(TextAt(module, token, column));
        string space = Kept.String(TextAt(module, token, column + 1));
        return space.Length == 0 ? name : space + "." + name;
    }

    // The first row that has a token in a column, or 0.
    internal static int RowAbout(nint module, Table table, int column, int subject) =>
        Kept.Items(Naming(module, table, column, subject)) is [var first, ..] ? (int)first : 0;

    internal static Table TableOf(int token) => (Table)(token & ~RowMask);
    internal static bool IsNil(int token) => (token & RowMask) == 0;
    internal static int Row(Table table, int row) => (int)table | row;
    internal const int RowMask = 0xFF_FFFF;
}

internal static unsafe class Kept
{
    internal static int Size(void* kept) => (int)((long*)kept)[-1];
    internal static int Count(nint* kept) => Size(kept) / sizeof(nint);
    internal static ReadOnlySpan<nint> Items(nint* kept) => new(kept, Count(kept));
    internal static ReadOnlySpan<byte> Bytes(byte* kept) => new(kept, Size(kept));
    internal static string String(byte* kept) => Text.Encoding.UTF8.GetString(kept, Size(kept));

    // As .NET's runtime does, it makes even an empty one.
    internal static byte[] Copy(byte* kept)
    {
        var copy = new byte[Size(kept)];
        Bytes(kept).CopyTo(copy);
        return copy;
    }
}

[StructLayout(LayoutKind.Sequential)]
internal struct Headers
{
    public nint EntryPoint, Flags, Machine, IsWide, Metadata, MetadataSize;
}

internal enum Table
{
    Module = 0, TypeRef = 0x01 << 24, TypeDef = 0x02 << 24, Field = 0x04 << 24, MethodDef = 0x06 << 24,
    Param = 0x08 << 24, InterfaceImpl = 0x09 << 24, MemberRef = 0x0A << 24, Constant = 0x0B << 24,
    CustomAttribute = 0x0C << 24, FieldMarshal = 0x0D << 24, ClassLayout = 0x0F << 24, FieldLayout = 0x10 << 24,
    StandAloneSig = 0x11 << 24, Event = 0x14 << 24, Property = 0x17 << 24, MethodSemantics = 0x18 << 24,
    MethodImpl = 0x19 << 24, ModuleRef = 0x1A << 24, TypeSpec = 0x1B << 24, ImplMap = 0x1C << 24,
    FieldRva = 0x1D << 24, Assembly = 0x20 << 24, AssemblyRef = 0x23 << 24, ExportedType = 0x27 << 24,
    ManifestResource = 0x28 << 24, NestedClass = 0x29 << 24, GenericParam = 0x2A << 24, MethodSpec = 0x2B << 24,
    GenericParamConstraint = 0x2C << 24, Literal = 0x70 << 24,
}
