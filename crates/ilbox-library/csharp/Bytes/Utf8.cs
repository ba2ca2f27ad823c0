// Checking UTF-8 and ASCII text, and interpolating straight into UTF-8.
using System.Buffers;

namespace System.Text
{
    public static class Ascii
    {
        public static bool IsValid(ReadOnlySpan<byte> value) =>
            SpanSearch.IndexInRange<byte>(value, 0, 0x7F, false, false) < 0;
        public static bool IsValid(ReadOnlySpan<char> value) =>
            SpanSearch.IndexInRange(value, '\0', '\x7F', false, false) < 0;
        public static bool Equals(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right) => Match(left, right, false);
        public static bool Equals(ReadOnlySpan<byte> left, ReadOnlySpan<char> right) => Match(left, right, false);
        public static bool EqualsIgnoreCase(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right) =>
            Match(left, right, true);
        public static bool EqualsIgnoreCase(ReadOnlySpan<byte> left, ReadOnlySpan<char> right) =>
            Match(left, right, true);
        public static bool EqualsIgnoreCase(ReadOnlySpan<char> left, ReadOnlySpan<char> right) =>
            Match(left, right, true);

        private static bool Match<TLeft, TRight>(ReadOnlySpan<TLeft> left, ReadOnlySpan<TRight> right, bool ignoreCase)
        {
            if (left.Length != right.Length) return false;
            for (int i = 0; i < left.Length; i++)
            {
                long a = Bits.Widen(left[i]), b = Bits.Widen(right[i]);
                if (a > 0x7F || a != b && !(ignoreCase && (a ^ b) == 0x20 && char.IsAsciiLetter((char)a))) return false;
            }
            return true;
        }
    }
}

namespace System.Text.Unicode
{
    public static partial class Utf8
    {
        public static bool IsValid(ReadOnlySpan<byte> value)
        {
            for (int used; !value.IsEmpty; value = value.Slice(used))
                if (Rune.DecodeFromUtf8(value, out _, out used) != OperationStatus.Done) return false;
            return true;
        }

        public static bool TryWrite(
            Span<byte> destination, ref TryWriteInterpolatedStringHandler handler, out int bytesWritten) =>
            handler.Finish(out bytesWritten);

        public static bool TryWrite(
            Span<byte> destination,
            IFormatProvider provider,
            ref TryWriteInterpolatedStringHandler handler,
            out int bytesWritten) =>
            handler.Finish(out bytesWritten);

        public ref partial struct TryWriteInterpolatedStringHandler
        {
            private readonly IFormatProvider _provider;
            private Span<byte> _rest;
            private int _used;
            private bool _fits;

            public TryWriteInterpolatedStringHandler(
                int literalLength, int formattedCount, Span<byte> destination, out bool shouldAppend)
                : this(literalLength, formattedCount, destination, null, out shouldAppend) { }

            public TryWriteInterpolatedStringHandler(
                int literalLength,
                int formattedCount,
                Span<byte> destination,
                IFormatProvider provider,
                out bool shouldAppend)
            {
                _provider = provider;
                _rest = destination;
                _fits = shouldAppend = destination.Length >= literalLength;
            }

            public bool AppendFormatted(ReadOnlySpan<byte> utf8Value) =>
                Advance(utf8Value.TryCopyTo(_rest), utf8Value.Length);
            private bool Put(ref char start, int count) =>
                Take(Formatter.Hole(new ReadOnlySpan<char>(ref start, count), 0));
            private bool Take(int mark) => Advance(Utf8Values.Take(mark, _rest, out int count), count);

            private bool Advance(bool fits, int count)
            {
                if (!fits) return _fits = false;
                _rest = _rest.Slice(count);
                _used += count;
                return true;
            }

            internal bool Finish(out int bytesWritten)
            {
                bytesWritten = _fits ? _used : 0;
                return _fits;
            }
        }
    }
}
