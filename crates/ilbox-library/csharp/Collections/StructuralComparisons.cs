// Comparers that look inside arrays and tuples.
namespace System.Collections;

public static class StructuralComparisons
{
    private static Structural s_comparer;

    public static IComparer StructuralComparer => s_comparer ??= new();
    public static IEqualityComparer StructuralEqualityComparer => s_comparer ??= new();

    private sealed class Structural : IComparer, IEqualityComparer
    {
        public int Compare(object x, object y) =>
            x is IStructuralComparable parts && y != null ? parts.CompareTo(y, this) : Comparer.Default.Compare(x, y);
        public new bool Equals(object x, object y) =>
            x is IStructuralEquatable parts ? parts.Equals(y, this) : object.Equals(x, y);
        public int GetHashCode(object obj) =>
            obj is IStructuralEquatable parts ? parts.GetHashCode(this) : obj?.GetHashCode() ?? 0;
    }
}
