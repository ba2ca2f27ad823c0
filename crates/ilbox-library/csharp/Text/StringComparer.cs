using System.Collections;
using System.Collections.Generic;

namespace System;

// The culture-aware comparers are the ordinal ones, as in .NET's invariant globalization mode.
public abstract class StringComparer : IComparer, IEqualityComparer, IComparer<string>, IEqualityComparer<string>
{
    private static StringComparer s_ordinal, s_ignoreCase;

    public static StringComparer Ordinal => s_ordinal ??= new OrdinalComparer(StringComparison.Ordinal);
    public static StringComparer OrdinalIgnoreCase =>
        s_ignoreCase ??= new OrdinalComparer(StringComparison.OrdinalIgnoreCase);
    public static StringComparer InvariantCulture => Ordinal;
    public static StringComparer InvariantCultureIgnoreCase => OrdinalIgnoreCase;
    public static StringComparer CurrentCulture => Ordinal;
    public static StringComparer CurrentCultureIgnoreCase => OrdinalIgnoreCase;
    public static StringComparer FromComparison(StringComparison comparisonType) =>
        Text.Chars.IgnoresCase(comparisonType) ? OrdinalIgnoreCase : Ordinal;

    public abstract int Compare(string x, string y);
    public abstract bool Equals(string x, string y);
    public abstract int GetHashCode(string obj);

    public int Compare(object x, object y) =>
        x is string a && y is string b ? Compare(a, b) : Comparer.Default.Compare(x, y);
    public new bool Equals(object x, object y) => x is string a && y is string b ? Equals(a, b) : object.Equals(x, y);
    public int GetHashCode(object obj) => obj is null or string ? GetHashCode((string)obj) : obj.GetHashCode();
}

internal sealed class OrdinalComparer(StringComparison comparison)
    : StringComparer, IAlternateEqualityComparer<ReadOnlySpan<char>, string>
{
    public override int Compare(string x, string y) => string.Compare(x, y, comparison);
    public override bool Equals(string x, string y) => string.Equals(x, y, comparison);
    public override int GetHashCode(string obj) =>
        obj?.GetHashCode(comparison) ?? throw new ArgumentNullException("obj");
    public bool Equals(ReadOnlySpan<char> alternate, string other) =>
        other != null && alternate.Equals(other, comparison);
    public int GetHashCode(ReadOnlySpan<char> alternate) => string.GetHashCode(alternate, comparison);
    public string Create(ReadOnlySpan<char> alternate) => new(alternate);
}
