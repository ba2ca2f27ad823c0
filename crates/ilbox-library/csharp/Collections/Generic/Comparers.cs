// Comparer objects. The default ones are made on first use and defer to Defaults.
namespace System.Collections.Generic;

public abstract class EqualityComparer<T> : IEqualityComparer, IEqualityComparer<T>
{
    private static EqualityComparer<T> s_default;

    public static EqualityComparer<T> Default => s_default ??= new DefaultEqualityComparer<T>();

    public static EqualityComparer<T> Create(Func<T, T, bool> equals, Func<T, int> getHashCode = null) =>
        new DelegateEqualityComparer<T>(equals ?? throw Faults.Null("equals"), getHashCode);

    public abstract bool Equals(T x, T y);
    public abstract int GetHashCode(T obj);

    bool IEqualityComparer.Equals(object x, object y) =>
        x == y || (x != null && y != null && Equals(Boxed.Operand<T>(x), Boxed.Operand<T>(y)));
    int IEqualityComparer.GetHashCode(object obj) => obj == null ? 0 : GetHashCode(Boxed.Operand<T>(obj));
}

internal sealed class DefaultEqualityComparer<T> : EqualityComparer<T>
{
    public override bool Equals(T x, T y) => Defaults.Equal(x, y);
    public override int GetHashCode(T obj) => obj == null ? 0 : obj.GetHashCode();
}

internal sealed class DelegateEqualityComparer<T>(Func<T, T, bool> equals, Func<T, int> hash) : EqualityComparer<T>
{
    public override bool Equals(T x, T y) => equals(x, y);
    public override int GetHashCode(T obj) => hash == null ? throw new NotSupportedException() : hash(obj);
}

public sealed class ReferenceEqualityComparer : IEqualityComparer<object>, IEqualityComparer
{
    private static ReferenceEqualityComparer s_instance;

    private ReferenceEqualityComparer() { }
    public static ReferenceEqualityComparer Instance => s_instance ??= new ReferenceEqualityComparer();
    public new bool Equals(object x, object y) => x == y;
    public int GetHashCode(object obj) => obj == null ? 0 : Runtime.Vm.IdentityHash(obj);
}

public abstract class Comparer<T> : IComparer, IComparer<T>
{
    private static Comparer<T> s_default;

    public static Comparer<T> Default => s_default ??= new DefaultComparer<T>();
    public static Comparer<T> Create(Comparison<T> comparison) =>
        new ComparisonComparer<T>(comparison ?? throw Faults.Null("comparison"));
    public abstract int Compare(T x, T y);

    int IComparer.Compare(object x, object y) =>
        x == null ? (y == null ? 0 : -1) : y == null ? 1 : Compare(Boxed.Operand<T>(x), Boxed.Operand<T>(y));
}

internal sealed class DefaultComparer<T> : Comparer<T>
{
    public override int Compare(T x, T y) => Defaults.Compare(x, y);
}

internal sealed class ComparisonComparer<T>(Comparison<T> comparison) : Comparer<T>
{
    public override int Compare(T x, T y) => comparison(x, y);
}
