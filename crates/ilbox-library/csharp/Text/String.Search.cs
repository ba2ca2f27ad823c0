// Finding things in a string.
using System.Text;

namespace System;

public sealed partial class String
{
    public bool Contains(char value) => IndexOf(value) >= 0;
    public bool Contains(char value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;
    public bool Contains(string value) => IndexOf(value) >= 0;
    public bool Contains(string value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;

    public bool StartsWith(char value) => Length > 0 && this[0] == value;
    public bool StartsWith(string value) => StartsWith(value, StringComparison.Ordinal);
    public bool StartsWith(string value, StringComparison comparisonType) =>
        Chars.Compare(this, 0, Sought(value), 0, value.Length, Chars.IgnoresCase(comparisonType)) == 0;

    public bool EndsWith(char value) => Length > 0 && this[Length - 1] == value;
    public bool EndsWith(string value) => EndsWith(value, StringComparison.Ordinal);

    public bool EndsWith(string value, StringComparison comparisonType) =>
        Sought(value).Length <= Length
            && Chars.Compare(this, Length - value.Length, value, 0, value.Length, Chars.IgnoresCase(comparisonType))
                == 0;

    public int IndexOf(char value) => Chars.FindChar(this, 0, Length, value);
    public int IndexOf(char value, StringComparison comparisonType) =>
        CharSpans.Find(ref Unchecked.StringData(this), Length, ref value, 1, Chars.IgnoresCase(comparisonType), false);
    public int IndexOf(char value, int startIndex) => IndexOf(value, startIndex, Length - startIndex);
    public int IndexOf(char value, int startIndex, int count)
    {
        Require.Range(startIndex, count, Length);
        return Chars.FindChar(this, startIndex, count, value);
    }

    public int IndexOf(string value) => Chars.Find(this, 0, Length, Sought(value), false);
    public int IndexOf(string value, StringComparison comparisonType) => IndexOf(value, 0, comparisonType);
    public int IndexOf(string value, int startIndex) => IndexOf(value, startIndex, StringComparison.Ordinal);
    public int IndexOf(string value, int startIndex, StringComparison comparisonType) =>
        IndexOf(value, startIndex, Length - startIndex, comparisonType);
    public int IndexOf(string value, int startIndex, int count) =>
        IndexOf(value, startIndex, count, StringComparison.Ordinal);
    public int IndexOf(string value, int startIndex, int count, StringComparison comparisonType)
    {
        Require.Range(startIndex, count, Length);
        return Chars.Find(this, startIndex, count, Sought(value), Chars.IgnoresCase(comparisonType));
    }

    public int IndexOfAny(char[] anyOf) => IndexOfAny(anyOf, 0);
    public int IndexOfAny(char[] anyOf, int startIndex) => Editor.IndexOfAny(this, anyOf, startIndex, false);
    public int LastIndexOfAny(char[] anyOf) => Editor.IndexOfAny(this, anyOf, 0, true);
    public int LastIndexOf(char value) => LastIndexOf(value, Length - 1);
    public int LastIndexOf(char value, int startIndex) => Editor.LastIndexOf(this, value, startIndex);
    public int LastIndexOf(string value) => LastIndexOf(value, StringComparison.Ordinal);
    public int LastIndexOf(string value, StringComparison comparisonType) =>
        Chars.FindLast(this, 0, Length, Sought(value), Chars.IgnoresCase(comparisonType));
    public int LastIndexOf(string value, int startIndex) => LastIndexOf(value, startIndex, StringComparison.Ordinal);

    public int LastIndexOf(string value, int startIndex, StringComparison comparisonType) =>
        Chars.FindLast(
            this, 0, startIndex == Length ? Length : startIndex + 1, Sought(value), Chars.IgnoresCase(comparisonType));

    public static bool IsNullOrWhiteSpace(string value) => Editor.IsBlank(value);
    private static string Sought(string value) => value ?? throw new ArgumentNullException("value");
}
