// What the VM supplies to the plugs. A `type` is the VM's own number for one: `Types.Of` gives it.
namespace System.Runtime;

// The bindings that the built-in library has too. Its Runtime/Vm.cs describes them.
internal static class Vm
{
    [MethodImpl(InternalCall)] internal static extern T[] FieldData<T>(nint field);

    [MethodImpl(InternalCall)] internal static extern string NewString(int length);
    [MethodImpl(InternalCall)] internal static extern string Intern(string text);
    [MethodImpl(InternalCall)] internal static extern object Clone(object o);
    [MethodImpl(InternalCall)] internal static extern int IdentityHash(object o);
    [MethodImpl(InternalCall)] internal static extern void MakeMulticast(Delegate d);

    [MethodImpl(InternalCall)] internal static extern nint TypeOf(object o);
    [MethodImpl(InternalCall)] internal static extern RuntimeType TypeObject(nint type);
    [MethodImpl(InternalCall)] internal static extern string TypeName(nint type, NameStyle style);
    [MethodImpl(InternalCall)] internal static extern bool IsTypeAssignable(nint from, nint to);

    [MethodImpl(InternalCall)] internal static extern bool CanCompareBits(object box);
    [MethodImpl(InternalCall)] internal static extern bool BitsEqual(object a, object b);
    [MethodImpl(InternalCall)] internal static extern int FieldCount(object box);
    [MethodImpl(InternalCall)] internal static extern object FieldValue(object box, int index);
    [MethodImpl(InternalCall)] internal static extern object HashedObject(object box);
    [MethodImpl(InternalCall)] internal static extern int ValueHash(object box, int hashOfObject);

    [MethodImpl(InternalCall)] internal static extern bool IsFlagsEnum(nint type);
    [MethodImpl(InternalCall)] internal static extern int EnumCount(nint type);
    [MethodImpl(InternalCall)] internal static extern string EnumName(nint type, int index);
    [MethodImpl(InternalCall)] internal static extern long EnumValue(nint type, int index);

    [MethodImpl(InternalCall)] internal static extern void InitializeArray(Array a, nint field);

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

    [MethodImpl(InternalCall)] internal static extern nint NewHandle(object target, GCHandleType kind);
    [MethodImpl(InternalCall)] internal static extern object HandleTarget(nint handle);
    [MethodImpl(InternalCall)] internal static extern void SetHandleTarget(nint handle, object target);
    [MethodImpl(InternalCall)] internal static extern void FreeHandle(nint handle);

    [MethodImpl(InternalCall)] internal static extern void Exit(int code);
    [MethodImpl(InternalCall)] internal static extern int GetExitCode();
    [MethodImpl(InternalCall)] internal static extern void SetExitCode(int code);
    [MethodImpl(InternalCall)] internal static extern bool HasStackRoom();
    [MethodImpl(InternalCall)] internal static extern string PendingMessage();
    [MethodImpl(InternalCall)] internal static extern void InitializationFailed(nint type, object exception);
    [MethodImpl(InternalCall)] internal static extern void Report(string text);
}

internal enum NameStyle { Text, Simple, FullName, Namespace }
