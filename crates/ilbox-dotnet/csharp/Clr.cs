// The bindings that only .NET's own library needs. A `type` is the VM's number for one, and 0 is none.
using System.Reflection;

namespace System.Runtime;

internal static unsafe class Clr
{
    // Stops the run, naming the plugged method. It never returns, and its type lets a caller use `throw`.
    [MethodImpl(InternalCall)] internal static extern Exception Refuse(string feature);
    internal static Exception Absent() => new PlatformNotSupportedException();

    // Types. An enum's element type is that of a struct, and its primitive type that of its number.
    [MethodImpl(InternalCall)] internal static extern CorElementType ElementKind(nint type);
    [MethodImpl(InternalCall)] internal static extern CorElementType PrimitiveKind(nint type);
    [MethodImpl(InternalCall)] internal static extern int ValueSize(nint type);
    // The same for a struct that native code would lay out alike, and 0 for any other type.
    [MethodImpl(InternalCall)] internal static extern int PlainSize(nint type);
    [MethodImpl(InternalCall)] internal static extern int Rank(nint type);
    [MethodImpl(InternalCall)] internal static extern bool IsBitwiseEquatable(nint type);
    [MethodImpl(InternalCall)] internal static extern nint Element(nint type);
    [MethodImpl(InternalCall)] internal static extern nint Enclosing(nint type);
    [MethodImpl(InternalCall)] internal static extern nint Argument(nint type, int index);
    // With no arguments it gives the generic definition.
    [MethodImpl(InternalCall)] internal static extern nint Instantiate(nint type, nint* arguments, int count);
    // An array, a pointer or a managed pointer. `rank` is read only for an array with bounds.
    [MethodImpl(InternalCall)] internal static extern nint Derive(nint type, CorElementType kind, int rank);

    // Objects. None runs a constructor.
    [MethodImpl(InternalCall)] internal static extern object NewObject(nint type);
    [MethodImpl(InternalCall)] internal static extern Array NewVector(nint element, int length, bool isPinned);
    [MethodImpl(InternalCall)]
    internal static extern Array NewArray(nint element, int rank, int* lengths, int* lowerBounds);
    // The one object of a type for a key. It counts as no allocation.
    [MethodImpl(InternalCall)] internal static extern object Immortal(nint type, nint key);
    // A function pointer, or 0.
    [MethodImpl(InternalCall)] internal static extern nint DefaultConstructor(nint type, bool mustBePublic);
    [MethodImpl(InternalCall)] internal static extern void Initialize<T>();

    // What the C library gives, for a double or a float.
    [MethodImpl(InternalCall)] internal static extern double Calculate(CFunction function, double x, bool isNarrow);

    // Text. A message comes from the assembly of the method that asks.
    [MethodImpl(InternalCall)] internal static extern string Message(string key);
    [MethodImpl(InternalCall)] internal static extern string IsInterned(string text);

    // The collector.
    [MethodImpl(InternalCall)] internal static extern nint NewDependentHandle(object target, object dependent);
    [MethodImpl(InternalCall)] internal static extern object Dependent(nint handle);
    [MethodImpl(InternalCall)] internal static extern void SetDependent(nint handle, object dependent);
    [MethodImpl(InternalCall)] internal static extern long LastCollection(GCKind kind, Figure figure);
    [MethodImpl(InternalCall)] internal static extern long LastPause(GCKind kind);
    [MethodImpl(InternalCall)] internal static extern long TotalPause();
    [MethodImpl(InternalCall)] internal static extern void DeferCollections(long smallBytes, long largeBytes);
    [MethodImpl(InternalCall)] internal static extern void ResumeCollections();
    [MethodImpl(InternalCall)] internal static extern long Gen0Size();
    [MethodImpl(InternalCall)] internal static extern long HeapLimit();

    // The process. Past the last argument or variable there is null.
    [MethodImpl(InternalCall)] internal static extern string ProgramPath();
    [MethodImpl(InternalCall)] internal static extern string CommandLineArgument(int index);
    [MethodImpl(InternalCall)] internal static extern string HostProperty(string name);
    [MethodImpl(InternalCall)] internal static extern string VariableName(int index);
    [MethodImpl(InternalCall)] internal static extern string Variable(string name);
    [MethodImpl(InternalCall)] internal static extern void SetVariable(string name, string value);
    [MethodImpl(InternalCall)] internal static extern void Write(ref byte start, int count, bool isError);
    [MethodImpl(InternalCall)] internal static extern int Read(ref byte start, int room);
}

internal enum CFunction { Acosh, Asinh, Atanh, Cbrt }

// What the latest collection left behind. Each size is followed by those of gen 1, gen 2 and the large objects.
internal enum Figure
{
    Index, Generation, Compacted, HeapSize, Fragmented, Committed, Promoted, Pinned, FinalizationPending,
    SizeBefore, SizeAfter = SizeBefore + 4,
}
