// MetadataImport: the columns of ECMA-335 II.22 by token. Its scope is a module, and a result of 0 means success.
using System.Reflection;

namespace Plugs;

internal static unsafe class Metadata
{
    public static nint GetMetadataImport(RuntimeModule module) => module.m_pData;

    public static bool IsValidToken(nint module, int token) =>
        Tables.TableOf(token) == Table.Literal
        || !Tables.IsNil(token) && (token & Tables.RowMask) <= Tables.Count(module, Tables.TableOf(token));

    public static void Enum(nint module, int kind, int parent, ref int length, int* few, ObjectHandleOnStack many)
    {
        var table = (Table)kind;
        nint* rows = table switch
        {
            Table.ExportedType => null,
            Table.TypeDef => Tables.Naming(module, Table.NestedClass, 1, parent),
            Table.MethodDef => Tables.Naming(module, Table.MethodSemantics, 2, parent),
            Table.CustomAttribute => Tables.Naming(module, table, 0, parent),
            _ => Tables.Members(module, table, parent),
        };
        // An accessor is two numbers: its method and its role.
        int count = rows == null ? Tables.Count(module, table) : Kept.Count(rows) * (table == Table.MethodDef ? 2 : 1);
        Span<int> tokens = new(few, length);
        if (count > length) tokens = (int[])(Unsafe.AsRef<object>(many._ptr) = new int[count]);
        length = count;
        for (int i = 0; i < count; i++)
        {
            tokens[i] = table switch
            {
                Table.ExportedType => Tables.Row(table, i + 1),
                Table.TypeDef => Tables.Cell(module, (int)rows[i], 0),
                Table.MethodDef => Tables.Cell(module, (int)rows[i / 2], 1 - i % 2),
                _ => (int)rows[i],
            };
        }
    }

    public static int GetParentToken(nint module, int token, out int it) => Give(out it, Tables.TableOf(token) switch
    {
        Table.TypeDef => Tables.RowAbout(module, Table.NestedClass, 0, token) is not 0 and int nesting
            ? Tables.Cell(module, nesting, 1)
            : (int)Table.TypeDef,
        Table.MemberRef or Table.MethodSpec or Table.CustomAttribute => Tables.Cell(module, token, 0),
        Table.GenericParam => Tables.Cell(module, token, 2),
        _ => Tables.Owner(module, token),
    });

    private static int Give(out int result, int value)
    {
        result = value;
        return 0;
    }

    private static int Give(out ConstArray result, byte* kept)
    {
        result = default;
        Unsafe.AsRef(in result.m_constArray) = (nint)kept;
        Unsafe.AsRef(in result.m_length) = kept == null ? 0 : Kept.Size(kept);
        return 0;
    }

    public static int GetName(nint module, int token, out byte* name)
    {
        int column =
            Tables.TableOf(token) switch { Table.MethodDef or Table.GenericParam => 3, Table.Param => 2, _ => 1 };
        name = Tables.TextAt(module, token, column);
        return 0;
    }

    public static int GetNamespace(nint module, int token, out byte* name)
    {
        name = Tables.TextAt(module, token, 2);
        return 0;
    }

    public static int GetUserString(nint module, int token, out char* text, out int length)
    {
        text = Tables.Literal(module, token);
        return Give(out length, Kept.Size(text) / sizeof(char));
    }

    public static int GetDefaultValue(
        nint module, int token, out long bits, out char* text, out int length, out int kind)
    {
        text = null;
        (bits, length, kind) = (0, 0, (int)CorElementType.ELEMENT_TYPE_VOID);
        if (Tables.RowAbout(module, Table.Constant, 1, token) is not (not 0 and int row)) return 0;
        byte* value = Tables.BlobAt(module, row, 2);
        kind = (byte)Tables.Cell(module, row, 0);
        bool isText = kind == (int)CorElementType.ELEMENT_TYPE_STRING;
        // What is kept is padded with zeros.
        if (isText) text = (char*)value;
        else bits = *(long*)value;
        return Give(out length, Kept.Size(value) / (isText ? sizeof(char) : 1));
    }

    public static int GetScopeProps(nint module, out Guid id)
    {
        id = *Tables.Guid(module, Tables.Cell(module, Tables.Row(Table.Module, 1), 2));
        return 0;
    }

    public static int GetEventProps(nint module, int token, out void* name, out int flags)
    {
        name = Tables.TextAt(module, token, 1);
        return Give(out flags, Tables.Cell(module, token, 0));
    }

    public static int GetPropertyProps(
        nint module, int token, out void* name, out int flags, out ConstArray signature) =>
        GetEventProps(module, token, out name, out flags) | Give(out signature, Tables.BlobAt(module, token, 2));

    public static int GetFieldDefProps(nint module, int token, out int flags) =>
        Give(out flags, Tables.Cell(module, token, 0));

    public static int GetParamDefProps(nint module, int token, out int place, out int flags) =>
        Give(out flags, Tables.Cell(module, token, 0)) | Give(out place, Tables.Cell(module, token, 1));

    public static int GetGenericParamProps(nint module, int token, out int flags) =>
        Give(out flags, Tables.Cell(module, token, 1));

    public static int GetCustomAttributeProps(nint module, int token, out int constructor, out ConstArray value) =>
        Give(out constructor, Tables.Cell(module, token, 1)) | Give(out value, Tables.BlobAt(module, token, 2));

    public static int GetSigOfMethodDef(nint module, int token, ref ConstArray signature) =>
        Give(out signature, Tables.BlobAt(module, token, 4));

    public static int GetSigOfFieldDef(nint module, int token, ref ConstArray signature) =>
        Give(out signature, Tables.BlobAt(module, token, 2));

    public static int GetMemberRefProps(nint module, int token, out ConstArray signature) =>
        Give(out signature, Tables.BlobAt(module, token, 2));

    public static int GetSignatureFromToken(nint module, int token, ref ConstArray signature) =>
        Give(out signature, Tables.BlobAt(module, token, Tables.TableOf(token) switch
        {
            Table.MethodDef => 4,
            Table.Field => 2,
            _ => 0,
        }));

    public static int GetClassLayout(nint module, int token, out int pack, out int size)
    {
        int row = Tables.RowAbout(module, Table.ClassLayout, 2, token);
        (pack, size) = row == 0 ? (0, 0) : (Tables.Cell(module, row, 0), Tables.Cell(module, row, 1));
        return 0;
    }

    public static int GetFieldOffset(nint module, int _, int field, out int offset, out bool isFound)
    {
        int row = Tables.RowAbout(module, Table.FieldLayout, 1, field);
        isFound = row != 0;
        return Give(out offset, isFound ? Tables.Cell(module, row, 0) : 0);
    }

    public static int GetPInvokeMap(nint module, int token, out int flags, out byte* function, out byte* library)
    {
        int row = Tables.RowAbout(module, Table.ImplMap, 1, token);
        function = Tables.TextAt(module, row, 2);
        library = Tables.TextAt(module, Tables.Cell(module, row, 3), 0);
        return Give(out flags, Tables.Cell(module, row, 0));
    }

    public static int GetFieldMarshal(nint module, int token, ref ConstArray value) =>
        Give(out value, Tables.RowAbout(module, Table.FieldMarshal, 0, token) is not 0 and int row
            ? Tables.BlobAt(module, row, 1)
            : null);

    // ECMA-335 II.23.4, with what .NET adds. Whatever follows the first number may be left out.
    public static bool GetMarshalAs(
        nint start, int size, out int kind, out int variant, out byte* variantType, out int variantTypeSize,
        out int element, out int sizeParameter, out int count, out byte* marshaler, out int marshalerSize,
        out byte* cookie, out int cookieSize, out int interfaceParameter)
    {
        var blob = new Blob(0, (void*)start, size);
        int Number() => blob.IsEmpty ? 0 : blob.Number();
        byte* Text(out int length) => (length = Number()) == 0 ? null : blob.Take(length);
        variantType = marshaler = cookie = null;
        variant = variantTypeSize = element = sizeParameter = count = 0;
        marshalerSize = cookieSize = interfaceParameter = 0;
        switch ((UnmanagedType)(kind = Number()))
        {
            case UnmanagedType.ByValTStr or UnmanagedType.ByValArray: (count, element) = (Number(), Number()); break;
            case UnmanagedType.LPArray: (element, sizeParameter, count) = (Number(), Number(), Number()); break;
            case UnmanagedType.SafeArray: variant = Number(); variantType = Text(out variantTypeSize); break;
            case UnmanagedType.Interface or UnmanagedType.IUnknown or UnmanagedType.IDispatch:
                interfaceParameter = Number();
                break;
            case UnmanagedType.CustomMarshaler:
                Text(out _);
                Text(out _);
                marshaler = Text(out marshalerSize);
                cookie = Text(out cookieSize);
                break;
        }
        return true;
    }

    public static bool EqualsCaseInsensitive(void* left, void* right, int size)
    {
        Span<char> a = stackalloc char[size], b = stackalloc char[size];
        var utf8 = System.Text.Encoding.UTF8;
        return MemoryExtensions.Equals(
            a[..utf8.GetChars(new ReadOnlySpan<byte>(left, size), a)],
            b[..utf8.GetChars(new ReadOnlySpan<byte>(right, size), b)],
            StringComparison.OrdinalIgnoreCase);
    }
}
