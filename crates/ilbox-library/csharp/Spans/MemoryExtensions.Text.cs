// The extensions for spans of chars. Comparison is ordinal, as it is for strings.
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace System
{
    public static partial class MemoryExtensions
    {
        public static ReadOnlySpan<char> AsSpan(this string text) =>
            text == null ? default : new(ref Unchecked.StringData(text), text.Length);
        public static ReadOnlySpan<char> AsSpan(this string text, int start) =>
            text.AsSpan(start, (text?.Length ?? 0) - start);
        public static ReadOnlySpan<char> AsSpan(this string text, Index startIndex) =>
            text.AsSpan(startIndex.GetOffset(text?.Length ?? 0));
        public static ReadOnlySpan<char> AsSpan(this string text, Range range) =>
            text.AsSpan(range.Resolve(text?.Length ?? 0, out int count), count);

        public static ReadOnlySpan<char> AsSpan(this string text, int start, int length)
        {
            int available = text == null ? 0 : text.Length;
            if ((uint)start > (uint)available || (uint)length > (uint)(available - start))
                throw Spans.OutOfRange("start");
            return text == null ? default : new(ref Unchecked.Add(ref Unchecked.StringData(text), start), length);
        }

        public static ReadOnlyMemory<char> AsMemory(this string text) => new(text, 0, text?.Length ?? 0);
        public static ReadOnlyMemory<char> AsMemory(this string text, int start) => text.AsMemory().Slice(start);
        public static ReadOnlyMemory<char> AsMemory(this string text, Index startIndex) =>
            text.AsMemory(startIndex.GetOffset(text?.Length ?? 0));
        public static ReadOnlyMemory<char> AsMemory(this string text, int start, int length) =>
            text.AsMemory().Slice(start, length);
        public static ReadOnlyMemory<char> AsMemory(this string text, Range range) =>
            text.AsMemory(range.Resolve(text?.Length ?? 0, out int count), count);

        public static int CompareTo(
            this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
            CharSpans.Compare(
                ref span._reference, span._length,
                ref other._reference, other._length,
                Chars.IgnoresCase(comparisonType));

        public static bool Equals(
            this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
            span.CompareTo(other, comparisonType) == 0;

        public static bool StartsWith(
            this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
            value._length <= span._length && span.Slice(0, value._length).CompareTo(value, comparisonType) == 0;

        public static bool EndsWith(
            this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
            value._length <= span._length
                && span.Slice(span._length - value._length).CompareTo(value, comparisonType) == 0;

        public static bool Contains(
            this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
            span.IndexOf(value, comparisonType) >= 0;

        public static int IndexOf(
            this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
            CharSpans.Find(
                ref span._reference, span._length,
                ref value._reference, value._length,
                Chars.IgnoresCase(comparisonType), false);

        public static int LastIndexOf(
            this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
            CharSpans.Find(
                ref span._reference, span._length,
                ref value._reference, value._length,
                Chars.IgnoresCase(comparisonType), true);

        public static bool IsWhiteSpace(this ReadOnlySpan<char> span) => span.TrimStart()._length == 0;

        public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, char trimChar) => span.Trim<char>(trimChar);
        public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, char trimChar) =>
            span.TrimStart<char>(trimChar);
        public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, char trimChar) =>
            span.TrimEnd<char>(trimChar);
        public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
            span.TrimStart(trimChars).TrimEnd(trimChars);

        public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
            trimChars._length == 0
                ? span.TrimStart()
                : span.Slice(SpanSearch.Trim(span, trimChars, true, false, out int length), length);

        public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
            trimChars._length == 0
                ? span.TrimEnd()
                : span.Slice(SpanSearch.Trim(span, trimChars, false, true, out int length), length);

        public static int ToUpper(this ReadOnlySpan<char> source, Span<char> destination, CultureInfo culture) =>
            Editor.ChangeCase(source, destination, true);
        public static int ToLower(this ReadOnlySpan<char> source, Span<char> destination, CultureInfo culture) =>
            Editor.ChangeCase(source, destination, false);
        public static int ToUpperInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
            Editor.ChangeCase(source, destination, true);
        public static int ToLowerInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
            Editor.ChangeCase(source, destination, false);

        public static int Split(
            this ReadOnlySpan<char> source, Span<Range> destination, char separator, StringSplitOptions options) =>
            Splitter.Split(source, new(separator), destination, options);

        public static int Split(
            this ReadOnlySpan<char> source,
            Span<Range> destination,
            ReadOnlySpan<char> separator,
            StringSplitOptions options) =>
            Splitter.Split(source, Separator.Whole(separator), destination, options);

        public static int SplitAny(
            this ReadOnlySpan<char> source,
            Span<Range> destination,
            ReadOnlySpan<char> separators,
            StringSplitOptions options) =>
            Splitter.Split(source, new(separators), destination, options);

        public static SpanLineEnumerator EnumerateLines(this ReadOnlySpan<char> span) => new(span);
        public static SpanRuneEnumerator EnumerateRunes(this ReadOnlySpan<char> span) => new(span);
        public static int IndexOfAny(this ReadOnlySpan<char> span, Buffers.SearchValues<string> values) =>
            ((Buffers.TextSearchValues)values).FindIn(span);
        public static bool ContainsAny(this ReadOnlySpan<char> span, Buffers.SearchValues<string> values) =>
            span.IndexOfAny(values) >= 0;

        public static bool TryWrite(
            this Span<char> destination, ref TryWriteInterpolatedStringHandler handler, out int charsWritten) =>
            handler.Finish(out charsWritten);

        public static bool TryWrite(
            this Span<char> destination,
            IFormatProvider provider,
            ref TryWriteInterpolatedStringHandler handler,
            out int charsWritten) =>
            handler.Finish(out charsWritten);
    }
}

namespace System.Text
{
    public ref struct SpanLineEnumerator : IEnumerator<ReadOnlySpan<char>>
    {
        private ReadOnlySpan<char> _rest, _line;
        private bool _hasMore;

        internal SpanLineEnumerator(ReadOnlySpan<char> text) { _rest = text; _hasMore = true; }

        public ReadOnlySpan<char> Current => _line;
        public SpanLineEnumerator GetEnumerator() => this;

        public bool MoveNext()
        {
            if (!_hasMore) return false;
            int end = 0;
            while (end < _rest._length && _rest[end] is not ('\n' or '\r' or '\f' or '\u0085' or '\u2028' or '\u2029'))
                end++;
            _line = _rest.Slice(0, end);
            _hasMore = end < _rest._length;
            if (_hasMore)
                _rest = _rest.Slice(end + (_rest[end] == '\r' && SpanSearch.IsAt(_rest, end + 1, '\n') ? 2 : 1));
            return true;
        }

        object IEnumerator.Current => throw new NotSupportedException();
        void IEnumerator.Reset() => throw new NotSupportedException();
        void IDisposable.Dispose() { }
    }
}
