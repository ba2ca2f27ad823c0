// ModuleBuilder: the tokens by which an emitted assembly mentions things.
using System.Collections.Generic;
using System.Reflection;
using static System.Reflection.CorElementType;

namespace Plugs;

internal static unsafe class References
{
    public static int GetStringConstant(QCallModule m, string text, int _) => Emit.AddLiteral(m._module, text);

    public static int GetTokenFromSig(QCallModule m, byte[] signature, int size) =>
        Rows.Add(m._module, Table.StandAloneSig, Rows.Blob(m._module, signature, size));

    public static int GetTokenFromTypeSpec(QCallModule m, byte[] signature, int size) =>
        Rows.Add(m._module, Table.TypeSpec, Rows.Blob(m._module, signature, size));

    public static int DefineMethodSpec(QCallModule m, int method, byte[] arguments, int size) =>
        Rows.Add(m._module, Table.MethodSpec, method, Rows.Blob(m._module, arguments, size));

    public static int GetMemberRefFromSignature(QCallModule m, int owner, string name, byte[] signature, int size) =>
        Rows.Add(
            m._module, Table.MemberRef, owner, Emit.AddText(m._module, name), Rows.Blob(m._module, signature, size));

    public static int GetArrayMethodToken(QCallModule m, int array, string name, byte[] signature, int size) =>
        GetMemberRefFromSignature(m, array, name, signature, size);

    public static int GetMemberRef(QCallModule m, QCallModule from, int owner, int member) =>
        Imported(m, owner, from._module, member);

    public static int GetMemberRefOfMethodInfo(QCallModule m, int owner, RuntimeMethodHandleInternal method) =>
        Imported(m, owner, Methods.ModuleOf(method.Value), Reflect.MethodToken(method.Value));

    public static int GetMemberRefOfFieldInfo(QCallModule m, int owner, QCallTypeHandle type, int field) =>
        Imported(m, owner, Reflect.TypeModule(Types.Of(type)), field);

    public static int GetTypeRef(QCallModule m, string name, QCallModule from, int outer) =>
        TypeRef(m._module, System.Reflection.Metadata.TypeName.Unescape(name), from._module, outer);

    private static int TypeRef(nint module, string name, nint from, int outer)
    {
        if (Tables.IsNil(outer))
        {
            int* reference = stackalloc int[7];
            reference[6] = Emit.AddText(module, Reflect.ReferenceName(from, module));
            outer =
                from == module ? Tables.Row(Table.Module, 1) : Emit.AddRow(module, Table.AssemblyRef, 0, reference, 7);
        }
        (int simple, int space) = Rows.Name(module, name);
        return Rows.Add(module, Table.TypeRef, outer, simple, space);
    }

    // A reference to the type that a token of another module names.
    private static int ImportedType(nint module, nint from, int token)
    {
        if (Tables.TableOf(token) != Table.TypeDef)
        {
            nint type = Tables.TypeOf(from, token);
            (from, token) = (Reflect.TypeModule(type), Reflect.TypeToken(type));
        }
        int outer = Modules.Behind(from).MetadataImport.GetParentToken(token);
        outer = Tables.IsNil(outer) ? 0 : ImportedType(module, from, outer);
        return TypeRef(module, Tables.FullNameAt(from, token, 1), from, outer);
    }

    private static int Imported(QCallModule m, int owner, nint from, int member)
    {
        int nameColumn = Tables.TableOf(member) == Table.MethodDef ? 3 : 1;
        string name = Kept.String(Tables.TextAt(from, member, nameColumn));
        byte* kept = Tables.BlobAt(from, member, nameColumn + 1);
        byte[] signature =
            from == m._module ? Kept.Bytes(kept).ToArray() : new Translation(m._module, from, kept).Whole();
        return GetMemberRefFromSignature(m, owner, name, signature, signature.Length);
    }

    // Copies a signature, with this module's tokens in place of another's.
    private sealed class Translation(nint module, nint from, byte* kept)
    {
        private readonly List<byte> _bytes = [];
        private Blob _blob = new(from, kept, Kept.Size(kept));
        private byte* _copied = kept;

        internal byte[] Whole()
        {
            Types(1 + _blob.Header(out _));
            CopyUpToHere();
            return _bytes.ToArray();
        }

        private void CopyUpToHere()
        {
            for (; _copied < _blob.At; _copied++) _bytes.Add(*_copied);
        }

        private void Types(int count)
        {
            for (; count > 0; count--)
            {
                switch ((CorElementType)_blob.Byte())
                {
                    case ELEMENT_TYPE_CMOD_OPT or ELEMENT_TYPE_CMOD_REQD: Token(); count++; break;
                    case ELEMENT_TYPE_CLASS or ELEMENT_TYPE_VALUETYPE: Token(); break;
                    case ELEMENT_TYPE_PTR or ELEMENT_TYPE_BYREF or ELEMENT_TYPE_SZARRAY: count++; break;
                    case ELEMENT_TYPE_VAR or ELEMENT_TYPE_MVAR: _blob.Number(); break;
                    case ELEMENT_TYPE_ARRAY: Types(1); _blob.Shape(); break;
                    case ELEMENT_TYPE_GENERICINST: Types(1); count += _blob.Number(); break;
                    case ELEMENT_TYPE_FNPTR: count += 1 + _blob.Header(out _); break;
                }
            }
        }

        // In the longest form of a number, which fits any TypeRef.
        private void Token()
        {
            CopyUpToHere();
            uint coded = 0xC000_0001 | (uint)(ImportedType(module, from, _blob.Token()) & Tables.RowMask) << 2;
            for (int shift = 24; shift >= 0; shift -= 8) _bytes.Add((byte)(coded >> shift));
            _copied = _blob.At;
        }
    }
}
