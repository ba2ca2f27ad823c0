namespace System.Runtime.CompilerServices;

public static class RuntimeHelpers
{
    public static void InitializeArray(Array array, RuntimeFieldHandle fldHandle) =>
        Vm.InitializeArray(array, fldHandle._value);
    public static ReadOnlySpan<T> CreateSpan<T>(RuntimeFieldHandle fldHandle) => Vm.FieldData<T>(fldHandle._value);
    public static int GetHashCode(object o) => o == null ? 0 : Vm.IdentityHash(o);
    public static bool IsReferenceOrContainsReferences<T>() where T : allows ref struct =>
        !Vm.IsValueType<T>() || Vm.ContainsReferences<T>();
    public static bool TryEnsureSufficientExecutionStack() => Vm.HasStackRoom();

    // A record calls this before it prints its members, which may lead back to it.
    public static void EnsureSufficientExecutionStack()
    {
        if (!Vm.HasStackRoom()) throw new InsufficientExecutionStackException();
    }

    // What C# makes of `array[1..^1]`. The result has the array's own type.
    public static T[] GetSubArray<T>(T[] array, Range range)
    {
        int start = range.Resolve(Collections.Faults.LengthOf(array), out int count);
        if (Vm.IsValueType<T>() || !Spans.IsCovariant(array)) return new ReadOnlySpan<T>(array, start, count).ToArray();
        Array part = Vm.NewVector(Vm.ElementType(Vm.TypeOf(array)), count);
        Vm.CopyElements(array, start, part, 0, count);
        return (T[])part;
    }

    public static new bool Equals(object o1, object o2) =>
        o1 == o2 || o1 is ValueType && o2 != null && Vm.TypeOf(o1) == Vm.TypeOf(o2) && Vm.BitsEqual(o1, o2);

    // A boxed struct is copied; primitives and enums cannot change, so their boxes are shared.
    public static object GetObjectValue(object obj) =>
        obj != null && Vm.TypeKind(Vm.TypeOf(obj)) == Kind.Struct ? Vm.Clone(obj) : obj;
}

// The C# compiler looks for these names to learn what the runtime can do.
public static class RuntimeFeature
{
    public const string ByRefFields = nameof(ByRefFields);
    public const string ByRefLikeGenerics = nameof(ByRefLikeGenerics);
    public const string DefaultImplementationsOfInterfaces = nameof(DefaultImplementationsOfInterfaces);
    public const string NumericIntPtr = nameof(NumericIntPtr);
    public const string VirtualStaticsInInterfaces = nameof(VirtualStaticsInInterfaces);

    public static bool IsSupported(string feature) =>
        feature is ByRefFields or ByRefLikeGenerics or DefaultImplementationsOfInterfaces or NumericIntPtr
            or VirtualStaticsInInterfaces or "CovariantReturnsOfClasses" or "PortablePdb";
}

// Only the members that are in fact safe.
public static class Unsafe
{
    [IL("sizeof !!0", "ret")]
    public static extern int SizeOf<T>() where T : allows ref struct;

    [IL(".locals init (!!0& nothing)", "ldloc.0", "ret")]
    public static extern ref T NullRef<T>() where T : allows ref struct;

    [IL(".locals init (!!0& nothing)", "ldarg.0", "ldloc.0", "ceq", "ret")]
    public static extern bool IsNullRef<T>(ref T source) where T : allows ref struct;

    [IL("ldarg.0", "ldarg.1", "ceq", "ret")]
    public static extern bool AreSame<T>(ref T left, ref T right) where T : allows ref struct;

    [IL("ret")]
    public static extern void SkipInit<T>(out T value) where T : allows ref struct;
}

public class StrongBox<T>
{
    public T Value;

    public StrongBox() { }
    public StrongBox(T value) => Value = value;
}
