namespace Plugs;

internal static unsafe class Objects
{
    public static object MemberwiseClone(object self) => Vm.Clone(self);
    public static int GetHashCode(object o) => Vm.IdentityHash(o);
    public static int TryGetHashCode(object o) => Vm.IdentityHash(o);
    public static bool ContentEquals(object a, object b) => Vm.BitsEqual(a, b);
    public static bool TryEnsureSufficientExecutionStack() => Vm.HasStackRoom();

    // .NET's own hashes the address of a method table, which differs from run to run.
    public static int GetHashCode(ValueType self) => Vm.ValueHash(self, Vm.HashedObject(self)?.GetHashCode() ?? 0);

    // .NET gets the fields by reflection. This allocates the same: an array of them, and two boxes for each.
    public static bool Equals(ValueType self, object other)
    {
        if (other == null || Vm.TypeOf(other) != Vm.TypeOf(self)) return false;
        if (Vm.CanCompareBits(self)) return Vm.BitsEqual(self, other);
        int count = Vm.FieldCount(self);
        if (count > 0) GC.KeepAlive(new System.Reflection.FieldInfo[count]);
        for (int i = 0; i < count; i++)
        {
            object mine = Vm.FieldValue(self, i), theirs = Vm.FieldValue(other, i);
            if (!(mine?.Equals(theirs) ?? theirs == null)) return false;
        }
        return true;
    }

    public static bool IsBitwiseEquatable<T>() =>
        typeof(T).IsPrimitive ? typeof(T) != typeof(float) && typeof(T) != typeof(double)
        : typeof(T).IsEnum || typeof(T).IsValueType && Bitwise<T>.IsEquatable;

    private static class Bitwise<T>
    {
        internal static readonly bool IsEquatable =
            typeof(T) == typeof(Guid) || typeof(T) == typeof(System.Text.Rune)
            || typeof(T) == typeof(Int128) || typeof(T) == typeof(UInt128)
            || Clr.IsBitwiseEquatable(Types.Of(typeof(T))) && !typeof(IEquatable<T>).IsAssignableFrom(typeof(T));
    }

    [IL("ldarg.0", "ldarg.1", "ceq", "ret")]
    public static extern bool EnumEquals<T>(T x, T y);

    // Small integers give their difference, as their own CompareTo does.
    public static int EnumCompareTo<T>(T x, T y)
    {
        long a = Widened(x), b = Widened(y);
        if (Unsafe.SizeOf<T>() < 4) return (int)(a - b);
        return Signs<T>.IsSigned ? a.CompareTo(b) : ((ulong)a).CompareTo((ulong)b);
    }

    [IL("ldarg.0", "conv.i8", "ret")]
    private static extern long Widened<T>(T value);

    private static class Signs<T>
    {
        internal static readonly bool IsSigned = Clr.PrimitiveKind(Types.Of(typeof(T)))
            is System.Reflection.CorElementType.ELEMENT_TYPE_I4 or System.Reflection.CorElementType.ELEMENT_TYPE_I8
            or System.Reflection.CorElementType.ELEMENT_TYPE_I;
    }
}
