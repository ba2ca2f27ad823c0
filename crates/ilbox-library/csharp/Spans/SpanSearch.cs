// The loops behind MemoryExtensions. A null comparer means the default, and a search that fails gives -1.
// Each span is the method's own copy, so a comparer cannot change its bounds.
using System.Collections.Generic;
using System.Text;

namespace System;

internal static class SpanSearch
{
    private static bool Equal<T>(T x, T y, IEqualityComparer<T> comparer) =>
        comparer == null ? Defaults.Equal(x, y) : comparer.Equals(x, y);

    internal static int IndexOf<T>(ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null)
    {
        if (Vm.IsAssignable<T, char>() && comparer == null)
            return CharSpans.FindChar(ref Spans.AsChar(ref span._reference), span._length, (char)(object)value);
        for (int i = 0; i < span._length; i++)
        {
            T item = Unchecked.Add(ref span._reference, i);
            if (comparer != null ? comparer.Equals(item, value)
                : Vm.IsAssignable<T, int>() ? (int)(object)item == (int)(object)value
                : Vm.IsAssignable<T, byte>() ? (byte)(object)item == (byte)(object)value
                : Defaults.Equal(item, value)) return i;
        }
        return -1;
    }

    // The first or last element that is, or is not, one of `values`.
    internal static int IndexOfAny<T>(
        ReadOnlySpan<T> span, ReadOnlySpan<T> values, bool wanted, bool backwards, IEqualityComparer<T> comparer = null)
    {
        for (int step = backwards ? -1 : 1, i = backwards ? span._length - 1 : 0;
             (uint)i < (uint)span._length;
             i += step)
        {
            if (IndexOf(values, Unchecked.Add(ref span._reference, i), comparer) >= 0 == wanted) return i;
        }
        return -1;
    }

    // The same for `count` values that are given one by one.
    internal static int IndexOfAny<T>(
        ReadOnlySpan<T> span,
        int count,
        T a,
        T b,
        T c,
        bool wanted,
        bool backwards,
        IEqualityComparer<T> comparer = null)
    {
        for (int step = backwards ? -1 : 1, i = backwards ? span._length - 1 : 0;
             (uint)i < (uint)span._length;
             i += step)
        {
            T item = Unchecked.Add(ref span._reference, i);
            if ((Equal(item, a, comparer)
                || count > 1 && Equal(item, b, comparer)
                || count > 2 && Equal(item, c, comparer)) == wanted)
            {
                return i;
            }
        }
        return -1;
    }

    internal static int IndexInRange<T>(ReadOnlySpan<T> span, T low, T high, bool wanted, bool backwards)
    {
        for (int step = backwards ? -1 : 1, i = backwards ? span._length - 1 : 0;
             (uint)i < (uint)span._length;
             i += step)
        {
            if ((Defaults.Compare(span[i], low) >= 0 && Defaults.Compare(span[i], high) <= 0) == wanted) return i;
        }
        return -1;
    }

    internal static int Find<T>(
        ReadOnlySpan<T> span, ReadOnlySpan<T> value, bool backwards, IEqualityComparer<T> comparer = null)
    {
        if (Vm.IsAssignable<T, char>() && comparer == null)
            return CharSpans.Find(
                ref Spans.AsChar(ref span._reference), span._length,
                ref Spans.AsChar(ref value._reference), value._length,
                false, backwards);
        for (int last = span._length - value._length, step = backwards ? -1 : 1, i = backwards ? last : 0;
             i >= 0 && i <= last;
             i += step)
        {
            if (CommonPrefix(span.Slice(i), value, comparer) == value._length) return i;
        }
        return -1;
    }

    internal static int CommonPrefix<T>(ReadOnlySpan<T> a, ReadOnlySpan<T> b, IEqualityComparer<T> comparer = null)
    {
        int i = 0;
        while (i < a._length
            && i < b._length
            && Equal(Unchecked.Add(ref a._reference, i), Unchecked.Add(ref b._reference, i), comparer))
        {
            i++;
        }
        return i;
    }

    internal static bool StartsWith<T>(
        ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null)
    {
        if (value._length > span._length) return false;
        return Vm.IsAssignable<T, char>() && comparer == null
            ? CharSpans.Compare(
                ref Spans.AsChar(ref span._reference), value._length,
                ref Spans.AsChar(ref value._reference), value._length,
                false) == 0
            : CommonPrefix(span, value, comparer) == value._length;
    }

    internal static bool EndsWith<T>(
        ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null) =>
        value._length <= span._length && StartsWith(span.Slice(span._length - value._length), value, comparer);

    internal static bool IsAt<T>(ReadOnlySpan<T> span, int index, T value, IEqualityComparer<T> comparer = null) =>
        (uint)index < (uint)span._length && Equal(span[index], value, comparer);

    internal static int Compare<T>(ReadOnlySpan<T> a, ReadOnlySpan<T> b, IComparer<T> comparer = null)
    {
        for (int i = 0, order; i < a._length && i < b._length; i++)
            if ((order = comparer == null ? Defaults.Compare(a[i], b[i]) : comparer.Compare(a[i], b[i])) != 0)
                return order;
        return Vm.IsAssignable<T, char>() || Vm.IsAssignable<T, byte>()
            ? a._length - b._length
            : a._length.CompareTo(b._length);
    }

    internal static int Count<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null)
    {
        int count = 0;
        for (int at; value._length > 0 && (at = Find(span, value, false, comparer)) >= 0; count++)
            span = span.Slice(at + value._length);
        return count;
    }

    internal static int Count<T>(ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null)
    {
        int count = 0;
        for (int at; (at = IndexOf(span, value, comparer)) >= 0; count++) span = span.Slice(at + 1);
        return count;
    }

    // Gives the complement of the position where a missing value belongs.
    internal static int BinarySearch<T, TProbe>(ReadOnlySpan<T> span, TProbe probe)
        where TProbe : IComparable<T>, allows ref struct
    {
        if (probe == null) throw new ArgumentNullException("comparable");
        int low = 0;
        for (int high = span._length - 1; low <= high;)
        {
            int middle = low + (high - low >> 1), order = probe.CompareTo(span[middle]);
            if (order == 0) return middle;
            if (order > 0) low = middle + 1; else high = middle - 1;
        }
        return ~low;
    }

    internal ref struct Probe<T, TComparer>(T value, TComparer comparer) : IComparable<T>
        where TComparer : IComparer<T>, allows ref struct
    {
        private TComparer _comparer = comparer;

        public int CompareTo(T other) =>
            _comparer == null ? throw new ArgumentNullException("comparer") : _comparer.Compare(value, other);
    }

    // Where a span starts, and how long it is, without the `unwanted` values at its ends.
    internal static int Trim<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> unwanted, bool head, bool tail, out int length)
    {
        int start = 0, end = span._length;
        while (head && start < end && IndexOf(unwanted, span[start]) >= 0) start++;
        while (tail && start < end && IndexOf(unwanted, span[end - 1]) >= 0) end--;
        length = end - start;
        return start;
    }

    // The same for white space.
    internal static int Trim(ReadOnlySpan<char> span, bool head, bool tail, out int length)
    {
        int start = 0, end = span._length;
        while (head && start < end && char.IsWhiteSpace(Unchecked.Add(ref span._reference, start))) start++;
        while (tail && start < end && char.IsWhiteSpace(Unchecked.Add(ref span._reference, end - 1))) end--;
        length = end - start;
        return start;
    }
}
