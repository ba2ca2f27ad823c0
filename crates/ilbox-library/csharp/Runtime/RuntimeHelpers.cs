namespace System.Runtime.CompilerServices;

public static class RuntimeHelpers
{
    public static void InitializeArray(Array array, RuntimeFieldHandle fldHandle) => Vm.InitializeArray(array, fldHandle._value);
    public static int GetHashCode(object o) => o == null ? 0 : Vm.IdentityHash(o);
    public static bool IsReferenceOrContainsReferences<T>() => !Vm.IsValueType<T>() || Vm.ContainsReferences<T>();

    public static new bool Equals(object o1, object o2) =>
        o1 == o2 || o1 is ValueType && o2 != null && Vm.TypeOf(o1) == Vm.TypeOf(o2) && Vm.BitsEqual(o1, o2);

    // A boxed struct is copied; primitives and enums cannot change, so their boxes are shared.
    public static object GetObjectValue(object obj) => obj != null && Vm.TypeKind(Vm.TypeOf(obj)) == Kind.Struct ? Vm.Clone(obj) : obj;
}

// The C# compiler looks for these names to learn what the runtime can do.
public static class RuntimeFeature
{
    public const string DefaultImplementationsOfInterfaces = nameof(DefaultImplementationsOfInterfaces);
    public const string NumericIntPtr = nameof(NumericIntPtr);
}

public static class Unsafe
{
    [IL("sizeof !!0", "ret")]
    public static extern int SizeOf<T>();
}
