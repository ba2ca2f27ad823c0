using System.Reflection;

namespace Plugs;

internal static unsafe class Arrays
{
    public static void InitializeArray(Array array, RuntimeFieldHandle field)
    {
        ArgumentNullException.ThrowIfNull(array);
        Vm.InitializeArray(array, field.Value);
    }

    public static ReadOnlySpan<T> CreateSpan<T>(RuntimeFieldHandle field) => Vm.FieldData<T>(field.Value);

    public static void InternalCreate(
        QCallTypeHandle type, int rank, int* lengths, int* lowerBounds, bool isArrayType, ObjectHandleOnStack result)
    {
        RuntimeType element = Types.Behind(type);
        if (isArrayType) element = (RuntimeType)element.GetElementType();
        string refusal =
            element == typeof(void) ? SR.GetResourceString("NotSupported_VoidArray")
            : element.ContainsGenericParameters ? SR.GetResourceString("NotSupported_OpenType")
            : element.IsByRef ? SR.GetResourceString("NotSupported_ByRefArray")
            : element.IsByRefLike ? SR.GetResourceString("NotSupported_ByRefLikeArray")
            : null;
        if (refusal != null) throw new NotSupportedException(refusal);
        Types.Give(result, Clr.NewArray(Types.Of(element), rank, lengths, lowerBounds));
    }

    public static CorElementType GetCorElementTypeOfElementType(Array self) =>
        Clr.PrimitiveKind(Clr.Element(Vm.TypeOf(self)));

    public static delegate*<ref byte, void> GetElementConstructorEntrypoint(QCallTypeHandle arrayType) =>
        (delegate*<ref byte, void>)Clr.DefaultConstructor(Clr.Element(Types.Of(arrayType)), mustBePublic: false);
}
