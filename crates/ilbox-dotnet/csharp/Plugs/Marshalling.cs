// Marshal, for structs and for classes with a fixed layout. `NativeLayout` converts those that are not plain bytes.
using System.Reflection;

namespace Plugs;

internal static unsafe class Marshalling
{
    public static int SizeOfHelper(RuntimeType type, bool _) =>
        type == typeof(bool) ? 4
        : type == typeof(char) ? 1
        : Clr.PlainSize(Types.Of(type)) is > 0 and int size ? size
        : NativeLayout.Of(type).Size;

    public static nint OffsetOf(Type t, string fieldName)
    {
        ArgumentNullException.ThrowIfNull(t);
        const BindingFlags Any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        FieldInfo field = t.GetField(fieldName, Any) ?? throw new ArgumentException(
            SR.Format(SR.Argument_OffsetOfFieldNotFound, t.FullName), nameof(fieldName));
        return NativeLayout.Of(field.DeclaringType).OffsetOf(field.Name);
    }

    public static void StructureToPtr(object structure, nint ptr, bool deletesOld)
    {
        ArgumentNullException.ThrowIfNull(ptr, nameof(ptr));
        ArgumentNullException.ThrowIfNull(structure);
        Type type = structure.GetType();
        if (type.IsGenericType) throw new ArgumentException(SR.Argument_NeedNonGenericObject, nameof(structure));
        if (deletesOld) Convert(Conversion.Free, type, ref structure.GetRawData(), ptr, nameof(structure));
        Convert(Conversion.ToNative, type, ref structure.GetRawData(), ptr, nameof(structure));
    }

    public static void PtrToStructureHelper(nint ptr, object structure, bool allowsStructs)
    {
        if (!allowsStructs && structure is ValueType)
            throw new ArgumentException(SR.Argument_StructMustNotBeValueClass, nameof(structure));
        Convert(Conversion.ToManaged, structure.GetType(), ref structure.GetRawData(), ptr, nameof(structure));
    }

    public static void DestroyStructure(nint ptr, Type structuretype)
    {
        ArgumentNullException.ThrowIfNull(ptr, nameof(ptr));
        ArgumentNullException.ThrowIfNull(structuretype);
        if (structuretype is not RuntimeType)
            throw new ArgumentException(SR.Argument_MustBeRuntimeType, nameof(structuretype));
        if (structuretype.IsGenericType)
            throw new ArgumentException(SR.Argument_NeedNonGenericType, nameof(structuretype));
        Convert(Conversion.Free, structuretype, ref Unsafe.NullRef<byte>(), ptr, nameof(structuretype));
    }

    private static void Convert(Conversion conversion, Type type, ref byte managed, nint native, string parameter)
    {
        if (Clr.PlainSize(Types.Of(type)) is > 0 and int size)
            NativeField.Copy(conversion, ref managed, (byte*)native, size);
        else if (type.IsAutoLayout)
            throw new ArgumentException(SR.Argument_MustHaveLayoutOrBeBlittable, parameter);
        else
            NativeLayout.Of(type).Convert(conversion, ref managed, (byte*)native);
    }
}
