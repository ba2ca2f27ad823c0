// What the VM supplies both to this library and to the plugs of .NET's, which compile this folder too.
namespace System.Runtime;

internal static partial class Vm
{
    // A field's `.data` as an array, which is made once and counts as no allocation.
    [MethodImpl(InternalCall)] internal static extern T[] FieldData<T>(IntPtr field);

    // Objects.
    [MethodImpl(InternalCall)] internal static extern string NewString(int length);
    [MethodImpl(InternalCall)] internal static extern string Intern(string text);
    [MethodImpl(InternalCall)] internal static extern object Clone(object o);
    [MethodImpl(InternalCall)] internal static extern int IdentityHash(object o);
    [MethodImpl(InternalCall)] internal static extern void MakeMulticast(Delegate d);
    [MethodImpl(InternalCall)] internal static extern void InitializeArray(Array a, IntPtr field);

    // Types.
    [MethodImpl(InternalCall)] internal static extern IntPtr TypeOf(object o);
    [MethodImpl(InternalCall)] internal static extern bool IsTypeAssignable(IntPtr from, IntPtr to);

    // For ValueType, which on .NET compares bits where it can and otherwise boxes each field.
    // HashedObject is the first non-null field if it is a reference, or a box of it if it has its own GetHashCode.
    // ValueHash takes that object's hash code.
    [MethodImpl(InternalCall)] internal static extern bool CanCompareBits(object box);
    [MethodImpl(InternalCall)] internal static extern bool BitsEqual(object a, object b);
    [MethodImpl(InternalCall)] internal static extern int FieldCount(object box);
    [MethodImpl(InternalCall)] internal static extern object FieldValue(object box, int index);
    [MethodImpl(InternalCall)] internal static extern object HashedObject(object box);
    [MethodImpl(InternalCall)] internal static extern int ValueHash(object box, int hashOfObject);

    // Enums, whose values are sorted as unsigned, but for .NET's library are as they were written.
    [MethodImpl(InternalCall)] internal static extern bool IsFlagsEnum(IntPtr type);
    [MethodImpl(InternalCall)] internal static extern int EnumCount(IntPtr type);
    [MethodImpl(InternalCall)] internal static extern string EnumName(IntPtr type, int index);
    [MethodImpl(InternalCall)] internal static extern long EnumValue(IntPtr type, int index);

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

    // Handles. A bad one throws InvalidOperationException.
    [MethodImpl(InternalCall)] internal static extern object HandleTarget(IntPtr h);
    [MethodImpl(InternalCall)] internal static extern void SetHandleTarget(IntPtr h, object target);
    [MethodImpl(InternalCall)] internal static extern void FreeHandle(IntPtr h);

    // The process, and what Entry reports back.
    [MethodImpl(InternalCall)] internal static extern void Exit(int code);
    [MethodImpl(InternalCall)] internal static extern int GetExitCode();
    [MethodImpl(InternalCall)] internal static extern void SetExitCode(int code);
    [MethodImpl(InternalCall)] internal static extern bool HasStackRoom();
    [MethodImpl(InternalCall)] internal static extern string PendingMessage();
    [MethodImpl(InternalCall)] internal static extern void InitializationFailed(IntPtr type, object exception);
    [MethodImpl(InternalCall)] internal static extern void Report(string text);
}
