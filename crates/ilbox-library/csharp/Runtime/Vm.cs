// What the VM supplies to the library, beside what is in Shared/. A `type` is the value of a RuntimeTypeHandle.
// Null or out-of-range arguments throw. Unchecked.cs has the calls that check nothing.
namespace System.Runtime;

internal static partial class Vm
{
    // Constants when the caller is compiled; a branch on one costs nothing.
    [MethodImpl(InternalCall)] internal static extern bool IsValueType<T>() where T : allows ref struct;
    [MethodImpl(InternalCall)] internal static extern bool IsEnum<T>();
    [MethodImpl(InternalCall)] internal static extern bool IsNullable<T>();
    [MethodImpl(InternalCall)] internal static extern bool ContainsReferences<T>() where T : allows ref struct;
    [MethodImpl(InternalCall)] internal static extern bool IsAssignable<TFrom, TTo>();
    [MethodImpl(InternalCall)] internal static extern bool HasDefaultConstructor<T>() where T : allows ref struct;

    // Inline arrays. The length is a constant, and 0 unless TBuffer is an inline array of exactly TElement.
    [MethodImpl(InternalCall)] internal static extern int InlineLength<TBuffer, TElement>();

    // How many bytes of a field's `.data` lie from `start` on: 0 if it leads anywhere else.
    [MethodImpl(InternalCall)] internal static extern int DataLeft<T>(ref T start);

    // The same bits as another type.
    [MethodImpl(InternalCall)] internal static extern long DoubleBits(double x);
    [MethodImpl(InternalCall)] internal static extern double BitsDouble(long x);
    [MethodImpl(InternalCall)] internal static extern int SingleBits(float x);
    [MethodImpl(InternalCall)] internal static extern float BitsSingle(int x);

    // Types. Names count as no allocation. ElementType gives an array's element, an enum's
    // underlying type or a Nullable's value, and otherwise 0. Runtime/TypeFacts.cs names the styles and kinds.
    [MethodImpl(InternalCall)] internal static extern Type TypeObject(IntPtr type);
    [MethodImpl(InternalCall)] internal static extern string TypeName(IntPtr type, int style);
    [MethodImpl(InternalCall)] internal static extern int TypeKind(IntPtr type);
    [MethodImpl(InternalCall)] internal static extern IntPtr BaseType(IntPtr type);
    [MethodImpl(InternalCall)] internal static extern IntPtr ElementType(IntPtr type);
    [MethodImpl(InternalCall)] internal static extern bool IsGenericType(IntPtr type);

    // Enums. EnumBits extends any boxed integer or enum by its sign.
    [MethodImpl(InternalCall)] internal static extern long EnumBits(object box);
    [MethodImpl(InternalCall)] internal static extern object BoxBits(IntPtr type, long bits);

    // Arrays, by flat index. SetElement is false for a value of the wrong type. CopyElements is false,
    // with nothing done, if the elements need casts, boxing or widening.
    [MethodImpl(InternalCall)] internal static extern int Rank(Array a);
    [MethodImpl(InternalCall)] internal static extern int DimensionLength(Array a, int dimension);
    [MethodImpl(InternalCall)] internal static extern int LowerBound(Array a, int dimension);
    [MethodImpl(InternalCall)] internal static extern object GetElement(Array a, int flatIndex);
    [MethodImpl(InternalCall)] internal static extern bool SetElement(Array a, int flatIndex, object value);
    [MethodImpl(InternalCall)]
    internal static extern bool CopyElements(Array from, int fromIndex, Array to, int toIndex, int count);
    // Says whether it has: they must be of one type, and the ranges must lie in them.
    [MethodImpl(InternalCall)]
    internal static extern bool CopyBetweenVectors(Array from, int fromIndex, Array to, int toIndex, int count);
    [MethodImpl(InternalCall)] internal static extern void ClearElements(Array a, int flatIndex, int count);
    [MethodImpl(InternalCall)] internal static extern Array NewVector(IntPtr elementType, int length);
    [MethodImpl(InternalCall)]
    internal static extern Array NewArray(IntPtr elementType, int[] lengths, int[] lowerBounds);
    // An array of one ElementMaker<T>, or null unless the elements are structs with a default constructor.
    [MethodImpl(InternalCall)] internal static extern Array ElementMaker(Array a);

    // The bytes of an array that holds no references.
    [MethodImpl(InternalCall)] internal static extern long ByteLength(Array a);
    [MethodImpl(InternalCall)] internal static extern byte GetByte(Array a, int index);
    [MethodImpl(InternalCall)] internal static extern void SetByte(Array a, int index, byte value);
    [MethodImpl(InternalCall)]
    internal static extern void CopyBytes(Array from, int fromIndex, Array to, int toIndex, int count);

    // Handles, whose kind is a GCHandleType. A bad handle throws InvalidOperationException.
    [MethodImpl(InternalCall)] internal static extern IntPtr NewHandle(object target, int kind);
    [MethodImpl(InternalCall)] internal static extern IntPtr PinnedAddress(IntPtr h);

    // Stops the run, since a gap in ilbox is never the program's to catch. `gap` follows "ilbox's class library lacks".
    // It never returns, and its type lets a caller say so with `throw`.
    [MethodImpl(InternalCall)] internal static extern Exception Refuse(string gap);
}
