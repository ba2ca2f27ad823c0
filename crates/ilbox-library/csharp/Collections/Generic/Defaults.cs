// Default equality and order for any T, boxing exactly where .NET does: only a struct that is
// not an enum or a Nullable, and lacks IEquatable<T> or IComparable<T>, goes through object.
using System.Runtime;

namespace System.Collections.Generic
{
    internal static class Defaults
    {
        internal static bool Equal<T>(T x, T y)
        {
            if (Vm.IsEnum<T>()) return SameBits(x, y);
            if (Vm.IsNullable<T>()) return NullableEquals(ref x, y);
            if (!Vm.IsValueType<T>())
            {
                if (x == null) return y == null;
                if (y == null) return false;
            }
            return Vm.IsAssignable<T, IEquatable<T>>() ? TypedEquals(ref x, y) : x.Equals(y);
        }

        internal static int Compare<T>(T x, T y)
        {
            if (Vm.IsEnum<T>() && Unsafe.SizeOf<T>() < 4) return (int)(Bits.Widen(x) - Bits.Widen(y));
            if (Vm.IsEnum<T>()) return SameBits(x, y) ? 0 : (IsUnsigned<T>() ? Below(x, y) : Less(x, y)) ? -1 : 1;
            if (Vm.IsNullable<T>()) return NullableCompare(ref x, y);
            if (!Vm.IsAssignable<T, IComparable<T>>()) return Boxed.Compare(x, y);
            if (!Vm.IsValueType<T>())
            {
                if (x == null) return y == null ? 0 : -1;
                if (y == null) return 1;
            }
            return TypedCompare(ref x, y);
        }

        private static bool IsUnsigned<T>()
        {
            Type underlying = Enum.GetUnderlyingType(typeof(T));
            return underlying == typeof(uint) || underlying == typeof(ulong);
        }

        [IL("ldarg.0", "ldarg.1", "ceq", "ret")]
        private static extern bool SameBits<T>(T x, T y);

        [IL("ldarg.0", "ldarg.1", "clt", "ret")]
        private static extern bool Less<T>(T x, T y);

        [IL("ldarg.0", "ldarg.1", "clt.un", "ret")]
        private static extern bool Below<T>(T x, T y);

        [IL("ldarg.0", "ldarg.1", "constrained. !!0",
            "callvirt instance bool class System.IEquatable`1<!!0>::Equals(!0)",
            "ret")]
        private static extern bool TypedEquals<T>(ref T x, T y);

        [IL("ldarg.0", "ldarg.1", "constrained. !!0",
            "callvirt instance int32 class System.IComparable`1<!!0>::CompareTo(!0)",
            "ret")]
        private static extern int TypedCompare<T>(ref T x, T y);

        [IL("ldarg.0", "ldarg.1", "constrained. !!0",
            "callvirt instance bool class System.INullable`1<!!0>::DefaultEquals(!0)",
            "ret")]
        private static extern bool NullableEquals<T>(ref T x, T y);

        [IL("ldarg.0", "ldarg.1", "constrained. !!0",
            "callvirt instance int32 class System.INullable`1<!!0>::DefaultCompare(!0)",
            "ret")]
        private static extern int NullableCompare<T>(ref T x, T y);
    }
}

namespace System
{
    // Lets code that knows only TSelf reach the type inside a Nullable, without a box.
    internal interface INullable<TSelf>
    {
        bool DefaultEquals(TSelf other);
        int DefaultCompare(TSelf other);
    }

    public partial struct Nullable<T> : INullable<T?>
    {
        bool INullable<T?>.DefaultEquals(T? other) =>
            hasValue == other.hasValue && (!hasValue || Collections.Generic.Defaults.Equal(value, other.value));

        int INullable<T?>.DefaultCompare(T? other) =>
            hasValue != other.hasValue ? (hasValue ? 1 : -1)
                : hasValue ? Collections.Generic.Defaults.Compare(value, other.value)
                : 0;
    }
}
