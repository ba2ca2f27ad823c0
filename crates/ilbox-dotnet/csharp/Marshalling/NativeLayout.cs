// Where native code has the fields of a struct or a class.
using System.Collections.Generic;
using System.Reflection;
using Plugs;

namespace System.Runtime;

internal sealed unsafe class NativeLayout
{
    private const int DefaultPack = 8;

    // A type that is still being laid out has null, so one that holds itself is found out.
    private static readonly Dictionary<Type, NativeLayout> s_known = [];

    private readonly List<(string Name, int Managed, int Native, NativeField Form)> _fields = [];
    internal readonly int Size, Alignment = 1;

    internal static NativeLayout Of(Type type)
    {
        lock (s_known)
        {
            if (s_known.TryGetValue(type, out NativeLayout known)) return known ?? throw Unfit(type);
            s_known[type] = null;
            try { return known = s_known[type] = new NativeLayout(type); }
            finally { if (known == null) s_known.Remove(type); }
        }
    }

    private static ArgumentException Unfit(Type type) => new($"The type '{type}' has no layout in native memory.");

    private NativeLayout(Type type)
    {
        if (type.IsAutoLayout) throw Unfit(type);
        StructLayoutAttribute asked = type.StructLayoutAttribute;
        int start = 0, pack = asked.Pack == 0 ? DefaultPack : asked.Pack;
        if (type.IsClass && type.BaseType != typeof(object) && Of(type.BaseType) is { _fields.Count: > 0 } inherited)
        {
            _fields.AddRange(inherited._fields);
            (start, Alignment) = (inherited.Size, Math.Min(inherited.Alignment, pack));
        }

        int end = start;
        const BindingFlags Own =
            BindingFlags.DeclaredOnly | BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        FieldInfo[] fields = type.GetFields(Own);
        Array.Sort(fields, (a, b) => a.MetadataToken - b.MetadataToken);
        int copies = type.GetCustomAttribute<InlineArrayAttribute>()?.Length ?? 1;
        foreach (FieldInfo field in fields)
        {
            var form = NativeField.Of(field, isWide: asked.CharSet == CharSet.Unicode) ?? throw Unfit(type);
            int alignment = Math.Min(form.Alignment, pack);
            int managed = RuntimeFieldHandle.GetInstanceFieldOffset((RtFieldInfo)field);
            for (int copy = 0; copy < copies; copy++, managed += Clr.ValueSize(Types.Of(field.FieldType)))
            {
                int native = type.IsExplicitLayout
                    ? start + field.GetCustomAttribute<FieldOffsetAttribute>().Value
                    : Aligned(end, alignment);
                _fields.Add((field.Name, managed, native, form));
                end = Math.Max(end, checked(native + form.Size));
            }
            Alignment = Math.Max(Alignment, alignment);
        }
        Size = asked.Size > 0 ? Math.Max(end, start + asked.Size) : Math.Max(1, Aligned(end, Alignment));
    }

    private static int Aligned(int offset, int alignment) => (offset + alignment - 1) / alignment * alignment;

    internal int OffsetOf(string name) => _fields.FindLast(field => field.Name == name).Native;

    internal void Convert(Conversion conversion, ref byte managed, byte* native)
    {
        if (conversion == Conversion.ToNative) NativeMemory.Clear(native, (nuint)Size);
        foreach (var field in _fields)
            field.Form.Convert(conversion, ref Unsafe.Add(ref managed, field.Managed), native + field.Native);
    }
}
