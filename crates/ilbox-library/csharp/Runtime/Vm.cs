// What the VM supplies to the library. A `type` is the value of a RuntimeTypeHandle.
// Null or out-of-range arguments throw. Unchecked.cs has the calls that check nothing.
namespace System.Runtime;

internal static class Vm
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

    // A field's `.data` as an array, which is made once and counts as no allocation.
    [MethodImpl(InternalCall)] internal static extern T[] FieldData<T>(IntPtr field);
    // How many bytes of a field's `.data` lie from `start` on: 0 if it leads anywhere else.
    [MethodImpl(InternalCall)] internal static extern int DataLeft<T>(ref T start);

    // The same bits as another type.
    [MethodImpl(InternalCall)] internal static extern long DoubleBits(double x);
    [MethodImpl(InternalCall)] internal static extern double BitsDouble(long x);
    [MethodImpl(InternalCall)] internal static extern int SingleBits(float x);
    [MethodImpl(InternalCall)] internal static extern float BitsSingle(int x);

    // Objects.
    [MethodImpl(InternalCall)] internal static extern string NewString(int length);
    [MethodImpl(InternalCall)] internal static extern string Intern(string text);
    [MethodImpl(InternalCall)] internal static extern object Clone(object o);
    [MethodImpl(InternalCall)] internal static extern int IdentityHash(object o);
    [MethodImpl(InternalCall)] internal static extern void MakeMulticast(Delegate d);

    // Types. Names count as no allocation. ElementType gives an array's element, an enum's
    // underlying type or a Nullable's value, and otherwise 0. Runtime/TypeFacts.cs names the styles and kinds.
    [MethodImpl(InternalCall)] internal static extern IntPtr TypeOf(object o);
    [MethodImpl(InternalCall)] internal static extern Type TypeObject(IntPtr type);
    [MethodImpl(InternalCall)] internal static extern string TypeName(IntPtr type, int style);
    [MethodImpl(InternalCall)] internal static extern int TypeKind(IntPtr type);
    [MethodImpl(InternalCall)] internal static extern IntPtr BaseType(IntPtr type);
    [MethodImpl(InternalCall)] internal static extern IntPtr ElementType(IntPtr type);
    [MethodImpl(InternalCall)] internal static extern bool IsTypeAssignable(IntPtr from, IntPtr to);
    [MethodImpl(InternalCall)] internal static extern bool IsGenericType(IntPtr type);

    // For ValueType, which on .NET compares bits where it can and otherwise boxes each field.
    // HashedObject is the first non-null field if it is a reference, or a box of it if it has its own GetHashCode.
    // ValueHash takes that object's hash code.
    [MethodImpl(InternalCall)] internal static extern bool CanCompareBits(object box);
    [MethodImpl(InternalCall)] internal static extern bool BitsEqual(object a, object b);
    [MethodImpl(InternalCall)] internal static extern int FieldCount(object box);
    [MethodImpl(InternalCall)] internal static extern object FieldValue(object box, int index);
    [MethodImpl(InternalCall)] internal static extern object HashedObject(object box);
    [MethodImpl(InternalCall)] internal static extern int ValueHash(object box, int hashOfObject);

    // Enums, whose values are sorted as unsigned. EnumBits extends any boxed integer or enum by its sign.
    [MethodImpl(InternalCall)] internal static extern long EnumBits(object box);
    [MethodImpl(InternalCall)] internal static extern object BoxBits(IntPtr type, long bits);
    [MethodImpl(InternalCall)] internal static extern bool IsFlagsEnum(IntPtr type);
    [MethodImpl(InternalCall)] internal static extern int EnumCount(IntPtr type);
    [MethodImpl(InternalCall)] internal static extern string EnumName(IntPtr type, int index);
    [MethodImpl(InternalCall)] internal static extern long EnumValue(IntPtr type, int index);

    // Arrays, by flat index. SetElement is false for a value of the wrong type. CopyElements is false,
    // with nothing done, if the elements need casts, boxing or widening.
    [MethodImpl(InternalCall)] internal static extern int Rank(Array a);
    [MethodImpl(InternalCall)] internal static extern int DimensionLength(Array a, int dimension);
    [MethodImpl(InternalCall)] internal static extern int LowerBound(Array a, int dimension);
    [MethodImpl(InternalCall)] internal static extern object GetElement(Array a, int flatIndex);
    [MethodImpl(InternalCall)] internal static extern bool SetElement(Array a, int flatIndex, object value);
    [MethodImpl(InternalCall)]
    internal static extern bool CopyElements(Array from, int fromIndex, Array to, int toIndex, int count);
    [MethodImpl(InternalCall)] internal static extern void ClearElements(Array a, int flatIndex, int count);
    [MethodImpl(InternalCall)] internal static extern void InitializeArray(Array a, IntPtr field);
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

    // The collector. BeginFinalizers is false if they are already running.
    [MethodImpl(InternalCall)] internal static extern void Collect(int generation);
    [MethodImpl(InternalCall)] internal static extern int Generation(object o);
    [MethodImpl(InternalCall)] internal static extern int CollectionCount(int generation);
    [MethodImpl(InternalCall)] internal static extern long BytesInUse();
    [MethodImpl(InternalCall)] internal static extern long ThreadAllocatedBytes();
    [MethodImpl(InternalCall)] internal static extern long TotalAllocatedBytes();
    [MethodImpl(InternalCall)] internal static extern void SuppressFinalize(object o);
    [MethodImpl(InternalCall)] internal static extern void ReRegisterForFinalize(object o);
    [MethodImpl(InternalCall)] internal static extern bool BeginFinalizers();
    [MethodImpl(InternalCall)] internal static extern object NextFinalizable();
    [MethodImpl(InternalCall)] internal static extern void EndFinalizers();

    // Handles, whose kind is a GCHandleType. A bad handle throws InvalidOperationException.
    [MethodImpl(InternalCall)] internal static extern IntPtr NewHandle(object target, int kind);
    [MethodImpl(InternalCall)] internal static extern object HandleTarget(IntPtr h);
    [MethodImpl(InternalCall)] internal static extern void SetHandleTarget(IntPtr h, object target);
    [MethodImpl(InternalCall)] internal static extern void FreeHandle(IntPtr h);
    [MethodImpl(InternalCall)] internal static extern IntPtr PinnedAddress(IntPtr h);

    // Stops the run, since a gap in ilbox is never the program's to catch. `gap` follows "ilbox's class library lacks".
    // It never returns, and its type lets a caller say so with `throw`.
    [MethodImpl(InternalCall)] internal static extern Exception Refuse(string gap);

    // The process, and what Entry reports back.
    [MethodImpl(InternalCall)] internal static extern void Exit(int code);
    [MethodImpl(InternalCall)] internal static extern int GetExitCode();
    [MethodImpl(InternalCall)] internal static extern void SetExitCode(int code);
    [MethodImpl(InternalCall)] internal static extern bool HasStackRoom();
    [MethodImpl(InternalCall)] internal static extern string PendingMessage();
    [MethodImpl(InternalCall)] internal static extern void InitializationFailed(IntPtr type, object exception);
    [MethodImpl(InternalCall)] internal static extern void Report(string text);
}
