// Reading a number from the start of UTF-8 text, and writing one. Utf8Text.cs.in holds the overloads.
using System.Globalization;
using System.Numerics;
using System.Text;

namespace System.Buffers
{
    public readonly struct StandardFormat(char symbol, byte precision) : IEquatable<StandardFormat>
    {
        public const byte NoPrecision = 255;

        private readonly byte _symbol = (byte)symbol;

        public char Symbol => (char)_symbol;
        public byte Precision { get; } = precision;
        public bool HasPrecision => Precision != NoPrecision;
        public bool IsDefault => _symbol == 0 && Precision == 0;
        public static implicit operator StandardFormat(char symbol) => new(symbol, NoPrecision);
        public bool Equals(StandardFormat other) => _symbol == other._symbol && Precision == other.Precision;
        public override bool Equals(object obj) => obj is StandardFormat other && Equals(other);
        public override int GetHashCode() => _symbol ^ Precision;
        public override string ToString() => _symbol == 0 ? "" : HasPrecision ? $"{Symbol}{Precision}" : $"{Symbol}";
    }
}

namespace System.Buffers.Text
{
    public static partial class Utf8Parser
    {
        private static bool TryParse<T>(
            ReadOnlySpan<byte> source, bool hasFraction, char format, out T value, out int bytesConsumed)
            where T : INumberBase<T>
        {
            int letter = format == 0 ? 'g' : format | 0x20;
            if (letter == 'n' && !hasFraction) throw Vm.Refuse("the format N in Utf8Parser");
            if (letter != 'g' && (hasFraction ? letter is not ('e' or 'f') : letter is not ('d' or 'r' or 'x')))
                throw new FormatException("Format specifier was invalid.");
            int end = letter == 'x' ? SkipDigits(source, 0, 16) : SkipDigits(source, SkipSign(source, 0), 10);
            if (hasFraction && SpanSearch.IsAt(source, end, (byte)'.')) end = SkipDigits(source, end + 1, 10);
            if (hasFraction && end < source.Length && (source[end] | 0x20) == 'e')
                end = letter == 'f' ? 0 : SkipDigits(source, SkipSign(source, end + 1), 10);
            if (hasFraction && end == SkipSign(source, 0)) end = SkipWord(source, end);
            NumberStyles style = letter == 'x' ? NumberStyles.HexNumber
                : hasFraction ? NumberStyles.Float
                : NumberStyles.Integer;
            bool parsed = Utf8Values.TryParse(source.Slice(0, end), style, null, out value);
            bytesConsumed = parsed ? end : 0;
            return parsed;
        }

        private static int SkipSign(ReadOnlySpan<byte> source, int at) =>
            at < source.Length && (char)source[at] is '+' or '-' ? at + 1 : at;

        private static int SkipWord(ReadOnlySpan<byte> source, int at)
        {
            string word = at == 0 && source.Length > 0 && source[0] == 'N' ? "NaN" : "Infinity";
            for (int i = 0; i < word.Length; i++)
                if (!SpanSearch.IsAt(source, at + i, (byte)word[i])) return at;
            return at + word.Length;
        }

        private static int SkipDigits(ReadOnlySpan<byte> source, int at, int radix)
        {
            while (at < source.Length && Convert.DigitValue((char)source[at]) < radix) at++;
            return at;
        }
    }

    public static partial class Utf8Formatter
    {
        private static bool Write<T>(T value, Span<byte> destination, out int bytesWritten, StandardFormat format)
            where T : IScratchFormattable
        {
            InlineArray4<char> buffer = default;
            Span<char> letters = InlineArrays.InlineArrayAsSpan<InlineArray4<char>, char>(ref buffer, 4);
            int digits = 0;
            letters[0] = format.Symbol;
            if (format.HasPrecision) format.Precision.TryFormat(letters.Slice(1), out digits, default, null);
            return Utf8Values.TryCopy(
                value, destination, out bytesWritten, letters.Slice(0, format.IsDefault ? 0 : 1 + digits));
        }
    }
}
