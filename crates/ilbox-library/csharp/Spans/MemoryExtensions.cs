// Making spans and changing them, and the searches that C# calls only on read-only ones.
using System.Collections;
using System.Collections.Generic;

namespace System;

public static partial class MemoryExtensions
{
    public static Span<T> AsSpan<T>(this T[] array) => new(array);
    public static Span<T> AsSpan<T>(this T[] array, int start) => new Span<T>(array).Slice(start);
    public static Span<T> AsSpan<T>(this T[] array, int start, int length) => new(array, start, length);
    public static Span<T> AsSpan<T>(this T[] array, Index startIndex) =>
        array.AsSpan(startIndex.GetOffset(array?.Length ?? 0));
    public static Span<T> AsSpan<T>(this T[] array, Range range) =>
        new(array, range.Resolve(array?.Length ?? 0, out int count), count);
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment) => segment;
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start) => segment.AsSpan().Slice(start);
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start, int length) =>
        segment.AsSpan().Slice(start, length);
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, Range range) =>
        segment.AsSpan(range.Resolve(segment.Count, out int count), count);
    public static Memory<T> AsMemory<T>(this T[] array) => new(array);
    public static Memory<T> AsMemory<T>(this T[] array, int start) => new Memory<T>(array).Slice(start);
    public static Memory<T> AsMemory<T>(this T[] array, int start, int length) => new(array, start, length);
    public static Memory<T> AsMemory<T>(this T[] array, Range range) =>
        new(array, range.Resolve(array?.Length ?? 0, out int count), count);
    public static Memory<T> AsMemory<T>(this T[] array, Index startIndex) =>
        array.AsMemory(startIndex.GetOffset(array?.Length ?? 0));
    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment) => segment;
    public static void CopyTo<T>(this T[] source, Span<T> destination) =>
        (source == null ? default : ReadOnlySpan<T>.Borrow(source)).CopyTo(destination);
    public static void CopyTo<T>(this T[] source, Memory<T> destination) => source.CopyTo(destination.Span);

    public static void Reverse<T>(this Span<T> span)
    {
        for (int low = 0, high = span._length - 1; low < high; low++, high--)
        {
            ref T near = ref Unchecked.Add(ref span._reference, low);
            ref T far = ref Unchecked.Add(ref span._reference, high);
            (near, far) = (far, near);
        }
    }

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue)
    {
        for (int at; (at = SpanSearch.IndexOf<T>(span, oldValue)) >= 0; span = span.Slice(at + 1)) span[at] = newValue;
    }

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue, IEqualityComparer<T> comparer)
    {
        for (int at; (at = SpanSearch.IndexOf<T>(span, oldValue, comparer)) >= 0; span = span.Slice(at + 1))
            span[at] = newValue;
    }

    public static void Replace<T>(this ReadOnlySpan<T> source, Span<T> destination, T oldValue, T newValue)
    {
        source.CopyTo(destination);
        destination.Slice(0, source._length).Replace(oldValue, newValue);
    }

    public static void Sort<T>(this Span<T> span) => Sorting.Sort(span, (IComparer<T>)null);
    public static void Sort<T>(this Span<T> span, Comparison<T> comparison) => Sorting.Sort(span, comparison);
    // A struct comparer is boxed, as on .NET.
    public static void Sort<T, TComparer>(this Span<T> span, TComparer comparer) where TComparer : IComparer<T>
    {
        if (span._length > 1) Sorting.Sort(span, comparer);
    }

    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items) =>
        Sort(keys, items, (IComparer<TKey>)null);
    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items, Comparison<TKey> comparison) =>
        Sort(keys, items, Comparer<TKey>.Create(comparison));

    public static void Sort<TKey, TValue, TComparer>(this Span<TKey> keys, Span<TValue> items, TComparer comparer)
        where TComparer : IComparer<TKey>
    {
        if (keys._length != items._length)
            throw new ArgumentException("Length of items must be same as length of keys.");
        if (keys._length > 1) Sorting.Sort(keys, items, comparer);
    }

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.IndexOf(span, value, comparer) >= 0;
    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.IndexOf(span, value, comparer);
    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer) =>
        SpanSearch.Find(span, value, false, comparer);
    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.IndexOfAny(span, 1, value, value, value, true, true, comparer);
    public static int Count<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.Count(span, value, comparer);
    public static int Count<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) => SpanSearch.Count(span, value);
    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value) => SpanSearch.IsAt(span, 0, value);
    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.IsAt(span, 0, value, comparer);
    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer) =>
        SpanSearch.StartsWith(span, value, comparer);
    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value) =>
        SpanSearch.IsAt(span, span._length - 1, value);
    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.IsAt(span, span._length - 1, value, comparer);
    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer) =>
        SpanSearch.EndsWith(span, value, comparer);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) =>
        SpanSearch.IndexOfAny(span, 1, value, value, value, false, true);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.IndexOfAny(span, 1, value, value, value, false, false, comparer);
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value) => span.IndexOfAnyExcept(value) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        span.IndexOfAnyExcept(value, comparer) >= 0;
    public static int CountAny<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values) =>
        span.CountAny(values.Values);

    public static int CountAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values)
    {
        int count = 0;
        foreach (T item in span) count += SpanSearch.IndexOf(values, item) >= 0 ? 1 : 0;
        return count;
    }

    // C# 13 and earlier call these on a writable span.
    public static int IndexOfAny<T>(this Span<T> span, T value0, T value1) =>
        ((ReadOnlySpan<T>)span).IndexOfAny(value0, value1);
    public static int IndexOfAny<T>(this Span<T> span, T value0, T value1, T value2) =>
        ((ReadOnlySpan<T>)span).IndexOfAny(value0, value1, value2);
    public static int IndexOfAny<T>(this Span<T> span, ReadOnlySpan<T> values) =>
        ((ReadOnlySpan<T>)span).IndexOfAny(values);

    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, Buffers.SearchValues<T> separators) =>
        new(source, separators.Values, true);
    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, T separator) => new(source, separator);
    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separator) =>
        new(source, separator, false);
    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separators) =>
        new(source, separators, true);

    public ref struct SpanSplitEnumerator<T> : IEnumerator<Range>
    {
        private readonly ReadOnlySpan<T> _source, _separators;
        private readonly T _separator;
        private readonly bool _isSingle, _isAny;
        private int _start, _end, _next;

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, T separator)
        {
            _source = source;
            _separator = separator;
            _isSingle = true;
        }

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, ReadOnlySpan<T> separators, bool isAny)
        {
            _source = source;
            _separators = separators;
            _isAny = isAny;
        }

        public ReadOnlySpan<T> Source => _source;
        public Range Current => _start.._end;
        public SpanSplitEnumerator<T> GetEnumerator() => this;

        public bool MoveNext()
        {
            if ((uint)_next > (uint)_source._length) return false;
            int found = Find(_source.Slice(_start = _next));
            _end = found < 0 ? _source._length : _start + found;
            _next = found < 0 ? -1 : _end + (_isSingle || _isAny ? 1 : _separators._length);
            return true;
        }

        private int Find(ReadOnlySpan<T> rest)
        {
            if (_isSingle) return SpanSearch.IndexOf(rest, _separator);
            if (_separators._length > 0)
                return _isAny ? rest.IndexOfAny(_separators) : SpanSearch.Find(rest, _separators, false);
            // With no separators, text is split at white space.
            for (int i = 0; Vm.IsAssignable<T, char>() && _isAny && i < rest._length; i++)
                if (char.IsWhiteSpace((char)(object)rest[i])) return i;
            return -1;
        }

        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => throw new NotSupportedException();
        void IDisposable.Dispose() { }
    }
}
