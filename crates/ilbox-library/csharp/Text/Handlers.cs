// Where the text of an interpolated string goes. Handler.cs.in holds what the handlers share.
//
// None keeps text in Scratch between calls, because a hole may throw and the compiler writes no `finally`.
using System.Buffers;
using System.Text;

namespace System.Runtime.CompilerServices
{
    // As on .NET, the buffer is rented, so only the first string of a run pays for it.
    [InterpolatedStringHandler]
    public ref partial struct DefaultInterpolatedStringHandler
    {
        private const int ShortestBuffer = 256, CharsPerHole = 11;

        private readonly IFormatProvider _provider;
        private char[] _rented;
        private Span<char> _chars;
        // Never more than the length of `_chars`, even if IL runs a constructor on a live handler.
        private int _used;

        public DefaultInterpolatedStringHandler(int literalLength, int formattedCount)
        {
            int guess = literalLength + formattedCount * CharsPerHole;
            _rented = ArrayPool<char>.Shared.Rent(guess > ShortestBuffer ? guess : ShortestBuffer);
            _chars = new(ref Unchecked.VectorData(_rented), _rented.Length);
            _used = 0;
        }

        public DefaultInterpolatedStringHandler(int literalLength, int formattedCount, IFormatProvider provider)
            : this(literalLength, formattedCount) => _provider = provider;

        public DefaultInterpolatedStringHandler(
            int literalLength, int formattedCount, IFormatProvider provider, Span<char> initialBuffer)
        {
            _provider = provider;
            _chars = initialBuffer;
            _used = 0;
        }

        public ReadOnlySpan<char> Text => _chars.Slice(0, _used);
        public override string ToString() => Spans.NewText(ref _chars._reference, _used);

        public string ToStringAndClear()
        {
            string text = Spans.NewText(ref _chars._reference, _used);
            Clear();
            return text;
        }

        public void Clear()
        {
            char[] rented = _rented;
            (_rented, _used) = (null, 0);
            _chars = default;
            if (rented != null) ArrayPool<char>.Shared.Return(rented);
        }

        private void Put(ref char start, int count)
        {
            while (count > _chars._length - _used) Grow(count);
            Unchecked.Copy(ref start, ref Unchecked.Add(ref _chars._reference, _used), count);
            _used += count;
        }

        private void Take(int mark)
        {
            int room = _chars._length - _used;
            int count = Scratch.Take(mark, ref Unchecked.Add(ref _chars._reference, _used), room);
            if (count <= room) _used += count;
            else GrowAndTake(mark, count);
        }

        private void GrowAndTake(int mark, int count)
        {
            try
            {
                Grow(count);
                Take(mark);
            }
            finally { Scratch.Release(mark); }
        }

        private void Grow(int extra)
        {
            long needed = (long)_used + extra;
            long doubled = Math.Clamp(2L * _chars._length, ShortestBuffer, Array.LengthLimit);
            if (needed > Array.LengthLimit) throw new OutOfMemoryException();
            char[] old = _rented, larger = ArrayPool<char>.Shared.Rent((int)Math.Max(needed, doubled));
            Text.CopyTo(larger);
            _chars = _rented = larger;
            if (old != null) ArrayPool<char>.Shared.Return(old);
        }
    }
}

namespace System.Text
{
    public sealed partial class StringBuilder
    {
        // The handler has done the work by the time that these are called.
        public StringBuilder Append(ref AppendInterpolatedStringHandler handler) => this;
        public StringBuilder Append(IFormatProvider provider, ref AppendInterpolatedStringHandler handler) => this;
        public StringBuilder AppendLine(ref AppendInterpolatedStringHandler handler) => AppendLine();
        public StringBuilder AppendLine(IFormatProvider provider, ref AppendInterpolatedStringHandler handler) =>
            AppendLine();

        public partial struct AppendInterpolatedStringHandler
        {
            private readonly StringBuilder _text;
            private readonly IFormatProvider _provider;

            public AppendInterpolatedStringHandler(
                int literalLength, int formattedCount, StringBuilder stringBuilder) =>
                _text = stringBuilder;

            public AppendInterpolatedStringHandler(
                int literalLength, int formattedCount, StringBuilder stringBuilder, IFormatProvider provider)
            {
                _text = stringBuilder;
                _provider = provider;
            }

            private void Put(ref char start, int count)
            {
                if (count > 0) _text.Append(ref start, count);
            }

            private void Take(int mark) => _text.Take(mark);
        }
    }
}

namespace System
{
    public static partial class MemoryExtensions
    {
        public ref partial struct TryWriteInterpolatedStringHandler
        {
            private readonly IFormatProvider _provider;
            private Span<char> _rest;
            private int _used;
            private bool _fits;

            public TryWriteInterpolatedStringHandler(
                int literalLength, int formattedCount, Span<char> destination, out bool shouldAppend)
                : this(literalLength, formattedCount, destination, null, out shouldAppend) { }

            public TryWriteInterpolatedStringHandler(
                int literalLength,
                int formattedCount,
                Span<char> destination,
                IFormatProvider provider,
                out bool shouldAppend)
            {
                _provider = provider;
                _rest = destination;
                _fits = shouldAppend = destination._length >= literalLength;
            }

            internal bool Finish(out int charsWritten)
            {
                charsWritten = _fits ? _used : 0;
                return _fits;
            }

            private bool Put(ref char start, int count)
            {
                if (count <= _rest._length) Unchecked.Copy(ref start, ref _rest._reference, count);
                return Advance(count);
            }

            private bool Take(int mark)
            {
                int count = Scratch.Take(mark, ref _rest._reference, _rest._length);
                Scratch.Release(mark);
                return Advance(count);
            }

            private bool Advance(int count)
            {
                if (count > _rest._length) return _fits = false;
                _rest = _rest.Slice(count);
                _used += count;
                return true;
            }
        }
    }
}
