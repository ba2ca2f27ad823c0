// Making strings, and comparing them. String.Search.cs and String.Edit.cs hold the rest.
using System.Collections;
using System.Collections.Generic;
using System.Text;

namespace System;

public sealed partial class String
    : IComparable, IComparable<string>, IEquatable<string>, IEnumerable<char>, ICloneable,
      IConvertible, IPlainParsable<string>
{
    public static readonly string Empty = "";

    public extern int Length { [MethodImpl(InternalCall)] get; }
    [IndexerName("Chars")] public extern char this[int index] { [MethodImpl(InternalCall)] get; }

    // The VM turns each `newobj` into a call of the Construct with the same parameters.
    [MethodImpl(InternalCall)] public extern String(char c, int count);
    [MethodImpl(InternalCall)] public extern String(char[] value);
    [MethodImpl(InternalCall)] public extern String(char[] value, int startIndex, int length);
    [MethodImpl(InternalCall)] public extern String(ReadOnlySpan<char> value);

    internal static string Ctor(char c, int count) => Editor.Repeat(c, count);
    internal static string Ctor(char[] value) => Editor.FromChars(value);
    internal static string Ctor(char[] value, int startIndex, int length) =>
        Editor.FromChars(value, startIndex, length);
    internal static string Ctor(ReadOnlySpan<char> value) => Spans.NewText(ref value._reference, value._length);

    public static string Create<TState>(int length, TState state, Buffers.SpanAction<char, TState> action)
        where TState : allows ref struct =>
        Editor.Create(length, state, action);

    public static string Create(IFormatProvider provider, ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();

    public static string Create(
        IFormatProvider provider, Span<char> initialBuffer, ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();

    public static implicit operator ReadOnlySpan<char>(string value) =>
        value is null ? default : new(ref Unchecked.StringData(value), value.Length);

    public static string Concat(string str0, string str1)
    {
        if (str0 is null || str0.Length == 0) return str1 ?? "";
        if (str1 is null || str1.Length == 0) return str0;
        string result = Vm.NewString(checked(str0.Length + str1.Length));
        ref char first = ref Unchecked.StringData(result);
        Unchecked.Copy(ref Unchecked.StringData(str0), ref first, str0.Length);
        Unchecked.Copy(ref Unchecked.StringData(str1), ref Unchecked.Add(ref first, str0.Length), str1.Length);
        return result;
    }

    public static string Concat(string str0, string str1, string str2) => Joiner.Concat(str0, str1, str2, null);
    public static string Concat(string str0, string str1, string str2, string str3) =>
        Joiner.Concat(str0, str1, str2, str3);
    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1) => Joiner.Concat(str0, str1);
    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2) =>
        Joiner.Concat(str0, str1, str2);

    public static string Concat(
        ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2, ReadOnlySpan<char> str3) =>
        Joiner.Concat(str0, str1, str2, str3);

    public static string Concat(ReadOnlySpan<string> values) => Join(null, values);
    public static string Concat(ReadOnlySpan<object> args) => Joiner.Concat(args);
    public static string Concat(params string[] values) =>
        Join(null, values ?? throw new ArgumentNullException("values"));
    public static string Concat(object arg0) => arg0?.ToString() ?? "";
    public static string Concat(object arg0, object arg1) => Concat(arg0?.ToString(), arg1?.ToString());
    public static string Concat(object arg0, object arg1, object arg2) =>
        Concat(arg0?.ToString(), arg1?.ToString(), arg2?.ToString(), null);
    public static string Concat(object arg0, object arg1, object arg2, object arg3) =>
        Concat(arg0?.ToString(), arg1?.ToString(), arg2?.ToString(), arg3?.ToString());
    public static string Concat(params object[] args) => Joiner.Concat(args);
    public static string Concat(IEnumerable<string> values) => Joiner.Join(null, default, values);
    public static string Concat<T>(IEnumerable<T> values) => Joiner.Join(null, default, values);

    public static string Join(string separator, params string[] value) => Joiner.Join(separator, null, (object[])value);
    public static string Join(string separator, string[] value, int startIndex, int count) =>
        Joiner.Join(separator, null, value, startIndex, count);
    public static string Join(string separator, params object[] values) => Joiner.Join(separator, null, values);
    public static string Join(string separator, IEnumerable<string> values) => Joiner.Join(separator, null, values);
    public static string Join<T>(string separator, IEnumerable<T> values) => Joiner.Join(separator, null, values);
    public static string Join(char separator, params string[] value) => Joiner.Join(null, separator, (object[])value);
    public static string Join(char separator, string[] value, int startIndex, int count) =>
        Joiner.Join(null, separator, value, startIndex, count);
    public static string Join(char separator, params object[] values) => Joiner.Join(null, separator, values);
    public static string Join<T>(char separator, IEnumerable<T> values) => Joiner.Join(null, separator, values);
    public static string Join(string separator, ReadOnlySpan<string> value) => Joiner.Join(separator, null, value);
    public static string Join(string separator, ReadOnlySpan<object> values) => Joiner.Join(separator, null, values);
    public static string Join(char separator, ReadOnlySpan<string> value) => Joiner.Join(null, separator, value);
    public static string Join(char separator, ReadOnlySpan<object> values) => Joiner.Join(null, separator, values);

    public static string Format(string format, object arg0) => Composite.Format(null, format, 1, arg0);
    public static string Format(string format, object arg0, object arg1) =>
        Composite.Format(null, format, 2, arg0, arg1);
    public static string Format(string format, object arg0, object arg1, object arg2) =>
        Composite.Format(null, format, 3, arg0, arg1, arg2);
    public static string Format(string format, params object[] args) => Format(null, format, args);
    public static string Format(IFormatProvider provider, string format, object arg0) =>
        Composite.Format(provider, format, 1, arg0);
    public static string Format(IFormatProvider provider, string format, object arg0, object arg1) =>
        Composite.Format(provider, format, 2, arg0, arg1);
    public static string Format(IFormatProvider provider, string format, object arg0, object arg1, object arg2) =>
        Composite.Format(provider, format, 3, arg0, arg1, arg2);
    public static string Format(IFormatProvider provider, string format, params object[] args) =>
        Format(provider, format, Composite.Arguments(args));
    public static string Format(string format, ReadOnlySpan<object> args) => Composite.Format(null, format, args);
    public static string Format(IFormatProvider provider, string format, ReadOnlySpan<object> args) =>
        Composite.Format(provider, format, args);
    public static string Format<TArg0>(IFormatProvider provider, CompositeFormat format, TArg0 arg0) =>
        CompositeFormat.ToText(format, provider, 1, arg0, 0, 0, default);

    public static string Format<TArg0, TArg1>(
        IFormatProvider provider, CompositeFormat format, TArg0 arg0, TArg1 arg1) =>
        CompositeFormat.ToText(format, provider, 2, arg0, arg1, 0, default);

    public static string Format<TArg0, TArg1, TArg2>(
        IFormatProvider provider, CompositeFormat format, TArg0 arg0, TArg1 arg1, TArg2 arg2) =>
        CompositeFormat.ToText(format, provider, 3, arg0, arg1, arg2, default);

    public static string Format(IFormatProvider provider, CompositeFormat format, ReadOnlySpan<object> args) =>
        CompositeFormat.ToText(format, provider, args._length, 0, 0, 0, args);
    public static string Format(IFormatProvider provider, CompositeFormat format, params object[] args) =>
        Format(provider, format, Composite.Arguments(args));

    [MethodImpl(InternalCall)] private static extern bool HaveSameText(string a, string b);
    // Most strings that differ do so at once, which is found without a call of Rust.
    public static bool Equals(string a, string b)
    {
        if ((object)a == b) return true;
        if (a is null || b is null || a.Length != b.Length) return false;
        return a.Length == 0 || a[0] == b[0] && (a.Length == 1 || HaveSameText(a, b));
    }
    public static bool operator ==(string a, string b) => Equals(a, b);
    public static bool operator !=(string a, string b) => !Equals(a, b);
    public bool Equals(string value) => Length == value?.Length && Equals(this, value);
    public override bool Equals(object obj) => Equals(this, obj as string);
    public bool Equals(string value, StringComparison comparisonType) => Equals(this, value, comparisonType);
    public static bool Equals(string a, string b, StringComparison comparisonType) =>
        Compare(a, b, comparisonType) == 0;
    public override int GetHashCode() => Chars.Hash(this, false);
    public int GetHashCode(StringComparison comparisonType) => Chars.Hash(this, Chars.IgnoresCase(comparisonType));
    public static int GetHashCode(ReadOnlySpan<char> value) =>
        CharSpans.Hash(ref value._reference, value._length, false);
    public static int GetHashCode(ReadOnlySpan<char> value, StringComparison comparisonType) =>
        CharSpans.Hash(ref value._reference, value._length, Chars.IgnoresCase(comparisonType));

    public int CompareTo(string strB) => Compare(this, strB, false);
    public int CompareTo(object value) =>
        value is string text ? CompareTo(text) : Require.NullToCompare(value, "String");
    public static int CompareOrdinal(string strA, string strB) => Chars.Compare(strA, 0, strB, 0, int.MaxValue, false);
    public static int CompareOrdinal(string strA, int indexA, string strB, int indexB, int length) =>
        Chars.Compare(strA, indexA, strB, indexB, length, false);
    public static int Compare(string strA, string strB) => Compare(strA, strB, false);
    public static int Compare(string strA, string strB, bool ignoreCase) =>
        Chars.Compare(strA, 0, strB, 0, int.MaxValue, ignoreCase);
    public static int Compare(string strA, string strB, StringComparison comparisonType) =>
        Compare(strA, strB, Chars.IgnoresCase(comparisonType));
    public static int Compare(string strA, int indexA, string strB, int indexB, int length) =>
        Chars.Compare(strA, indexA, strB, indexB, length, false);

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, StringComparison comparisonType) =>
        Chars.Compare(strA, indexA, strB, indexB, length, Chars.IgnoresCase(comparisonType));

    public static bool IsNullOrEmpty(string value) => value is null || value.Length == 0;
    public static string Intern(string str) => Vm.Intern(str ?? throw new ArgumentNullException("str"));
    public static string Copy(string str) =>
        Spans.NewText(ref Unchecked.StringData(str ?? throw new ArgumentNullException("str")), str.Length);
    public override string ToString() => this;
    public string ToString(IFormatProvider provider) => this;
    public object Clone() => this;
    public TypeCode GetTypeCode() => TypeCode.String;
    public CharEnumerator GetEnumerator() => new(this);
    public StringRuneEnumerator EnumerateRunes() => new(this);
    static string IPlainParsable<string>.Parse(ReadOnlySpan<char> s) => new(s);
    static bool IPlainParsable<string>.TryParse(ReadOnlySpan<char> s, out string result) =>
        (result = new(s)) is not null;
    IEnumerator<char> IEnumerable<char>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public enum StringComparison
{
    CurrentCulture,
    CurrentCultureIgnoreCase,
    InvariantCulture,
    InvariantCultureIgnoreCase,
    Ordinal,
    OrdinalIgnoreCase,
}

public sealed class CharEnumerator : IEnumerator<char>, ICloneable
{
    private readonly string _text;
    private int _index = -1;

    internal CharEnumerator(string text) => _text = text;

    public object Clone() => MemberwiseClone();
    public bool MoveNext() => _index < _text.Length && ++_index < _text.Length;

    public char Current =>
        (uint)_index < (uint)_text.Length
            ? _text[_index]
            : throw new InvalidOperationException(
                _index < 0 ? "Enumeration has not started. Call MoveNext." : "Enumeration already finished.");

    object IEnumerator.Current => Current;
    public void Reset() => _index = -1;
    public void Dispose() { }
}
