// The attributes that metadata keeps as flags or as rows of their own (ECMA-335 II.21.2.1).
using System.Reflection;
using System.Text;

namespace Plugs;

internal static unsafe class PseudoAttributes
{
    private const int All = -1, Serializable = 0x2000, NotSerialized = 0x80;

    internal static bool TryApply(nint module, int owner, int constructor, ReadOnlySpan<byte> value)
    {
        // Tables.Cell would read the whole module again.
        int Cell(int token, int column) => Emit.SetCell(module, token, column, All, 0);
        if (Tables.TableOf(constructor) != Table.MemberRef) return false;
        int type = Cell(constructor, 0);
        if (Tables.TableOf(type) != Table.TypeRef) return false;

        bool Is(string space, string name) =>
            Cell(type, 1) == Emit.AddText(module, name) && Cell(type, 2) == Emit.AddText(module, space);
        bool Set(int column, int bits, int cleared = 0)
        {
            Emit.SetCell(module, owner, column, ~cleared, bits);
            return true;
        }
        const string Interop = "System.Runtime.InteropServices", Compiler = "System.Runtime.CompilerServices";
        fixed (byte* start = value)
        {
            var blob = new Blob(0, start, value.Length);
            switch (Tables.TableOf(owner))
            {
                case Table.TypeDef when Is("System", "SerializableAttribute"): return Set(0, Serializable);
                case Table.Field when Is("System", "NonSerializedAttribute"): return Set(0, NotSerialized);
                case Table.Param when Is(Interop, "InAttribute"): return Set(0, (int)ParameterAttributes.In);
                case Table.Param when Is(Interop, "OutAttribute"): return Set(0, (int)ParameterAttributes.Out);
                case Table.Param when Is(Interop, "OptionalAttribute"):
                    return Set(0, (int)ParameterAttributes.Optional);
                case Table.MethodDef when Is(Compiler, "MethodImplAttribute"):
                    return Set(1, Unsafe.ReadUnaligned<ushort>(blob.Take(4) + 2));
                case Table.Field when Is(Interop, "FieldOffsetAttribute"):
                    Rows.Add(module, Table.FieldLayout, Unsafe.ReadUnaligned<int>(blob.Take(6) + 2), owner);
                    return true;
                case Table.TypeDef when Is(Interop, "StructLayoutAttribute"):
                    (TypeAttributes flags, int pack, int size) = ReadLayout(ref blob);
                    if (pack != 0 || size != 0) Rows.Add(module, Table.ClassLayout, pack, size, owner);
                    return Set(0, (int)flags, cleared: (int)TypeAttributes.LayoutMask);
                default: return false;
            }
        }
    }

    private static (TypeAttributes, int, int) ReadLayout(ref Blob blob)
    {
        const byte EnumTag = 0x55;
        TypeAttributes flags = (LayoutKind)Unsafe.ReadUnaligned<int>(blob.Take(6) + 2) switch
        {
            LayoutKind.Sequential => TypeAttributes.SequentialLayout,
            LayoutKind.Explicit => TypeAttributes.ExplicitLayout,
            _ => TypeAttributes.AutoLayout,
        };
        (int pack, int size) = (0, 0);
        for (int named = Unsafe.ReadUnaligned<ushort>(blob.Take(2)); named > 0; named--)
        {
            if (blob.Take(2)[1] == EnumTag) Attributes.Utf8(ref blob);
            ReadOnlySpan<byte> name = Attributes.Utf8(ref blob);
            int number = Unsafe.ReadUnaligned<int>(blob.Take(4));
            if (Ascii.Equals(name, "Pack")) pack = number;
            else if (Ascii.Equals(name, "Size")) size = number;
            else if ((CharSet)number == CharSet.Unicode) flags |= TypeAttributes.UnicodeClass;
            else if ((CharSet)number == CharSet.Auto) flags |= TypeAttributes.AutoClass;
        }
        return (flags, pack, size);
    }
}
