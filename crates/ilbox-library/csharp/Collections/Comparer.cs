// The order of boxed values.
namespace System.Collections;

public sealed class Comparer : IComparer
{
    public static readonly Comparer Default = new(), DefaultInvariant = Default;

    private Comparer() { }
    public int Compare(object a, object b) => Boxed.Compare(a, b);
}

// Apart from Comparer, whose static constructor allocates.
internal static class Boxed
{
    internal static int Compare(object a, object b)
    {
        if (a == b) return 0;
        if (a == null) return -1;
        if (b == null) return 1;
        if (a is IComparable first) return first.CompareTo(b);
        if (b is IComparable second) return -second.CompareTo(a);
        throw new ArgumentException("At least one object must implement IComparable.");
    }

    internal static T Operand<T>(object value) =>
        value is T typed
            ? typed
            : throw new ArgumentException("Type of argument is not compatible with the generic comparer.");
}
