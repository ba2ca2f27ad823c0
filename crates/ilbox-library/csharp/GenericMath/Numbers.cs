// What generic code may ask of a number, and of an integer.
using System.Globalization;
using System.Text;

namespace System.Numerics;

public interface INumberBase<TSelf>
    : IAdditionOperators<TSelf, TSelf, TSelf>, ISubtractionOperators<TSelf, TSelf, TSelf>,
      IMultiplyOperators<TSelf, TSelf, TSelf>, IDivisionOperators<TSelf, TSelf, TSelf>, IIncrementOperators<TSelf>,
      IDecrementOperators<TSelf>, IUnaryNegationOperators<TSelf, TSelf>, IUnaryPlusOperators<TSelf, TSelf>,
      IAdditiveIdentity<TSelf, TSelf>, IMultiplicativeIdentity<TSelf, TSelf>, IEqualityOperators<TSelf, TSelf, bool>,
      IEquatable<TSelf>, ISpanFormattable, ISpanParsable<TSelf>, IUtf8SpanFormattable, IUtf8SpanParsable<TSelf>
    where TSelf : INumberBase<TSelf>
{
    static abstract TSelf Zero { get; }
    static abstract TSelf One { get; }
    static abstract int Radix { get; }

    static abstract TSelf Abs(TSelf value);
    static abstract TSelf MaxMagnitude(TSelf x, TSelf y);
    static abstract TSelf MaxMagnitudeNumber(TSelf x, TSelf y);
    static abstract TSelf MinMagnitude(TSelf x, TSelf y);
    static abstract TSelf MinMagnitudeNumber(TSelf x, TSelf y);
    static virtual TSelf MultiplyAddEstimate(TSelf left, TSelf right, TSelf addend) => left * right + addend;

    static abstract bool IsCanonical(TSelf value);
    static abstract bool IsComplexNumber(TSelf value);
    static abstract bool IsEvenInteger(TSelf value);
    static abstract bool IsFinite(TSelf value);
    static abstract bool IsImaginaryNumber(TSelf value);
    static abstract bool IsInfinity(TSelf value);
    static abstract bool IsInteger(TSelf value);
    static abstract bool IsNaN(TSelf value);
    static abstract bool IsNegative(TSelf value);
    static abstract bool IsNegativeInfinity(TSelf value);
    static abstract bool IsNormal(TSelf value);
    static abstract bool IsOddInteger(TSelf value);
    static abstract bool IsPositive(TSelf value);
    static abstract bool IsPositiveInfinity(TSelf value);
    static abstract bool IsRealNumber(TSelf value);
    static abstract bool IsSubnormal(TSelf value);
    static abstract bool IsZero(TSelf value);

    static virtual TSelf CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Create(value, Narrowing.Checked);
    static virtual TSelf CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Create(value, Narrowing.Saturating);
    static virtual TSelf CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Create(value, Narrowing.Truncating);

    // Either of the two types may be the one that knows the other.
    internal static TSelf Create<TOther>(TOther value, Narrowing narrowing) where TOther : INumberBase<TOther>
    {
        if (Vm.IsAssignable<TOther, TSelf>()) return (TSelf)(object)value;
        TSelf result;
        bool isKnown = narrowing switch
        {
            Narrowing.Checked =>
                TSelf.TryConvertFromChecked(value, out result) || TOther.TryConvertToChecked(value, out result),
            Narrowing.Saturating =>
                TSelf.TryConvertFromSaturating(value, out result) || TOther.TryConvertToSaturating(value, out result),
            _ => TSelf.TryConvertFromTruncating(value, out result) || TOther.TryConvertToTruncating(value, out result),
        };
        return isKnown ? result : throw new NotSupportedException();
    }

    protected static abstract bool TryConvertFromChecked<TOther>(TOther value, out TSelf result)
        where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertFromSaturating<TOther>(TOther value, out TSelf result)
        where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertFromTruncating<TOther>(TOther value, out TSelf result)
        where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertToChecked<TOther>(TSelf value, out TOther result)
        where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertToSaturating<TOther>(TSelf value, out TOther result)
        where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertToTruncating<TOther>(TSelf value, out TOther result)
        where TOther : INumberBase<TOther>;

    static abstract TSelf Parse(string s, NumberStyles style, IFormatProvider provider);
    static abstract TSelf Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider);
    static virtual TSelf Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) =>
        Utf8Values.Parse<TSelf>(utf8Text, style, provider);
    static abstract bool TryParse(string s, NumberStyles style, IFormatProvider provider, out TSelf result);
    static abstract bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out TSelf result);

    static virtual bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out TSelf result) =>
        Utf8Values.TryParse(utf8Text, style, provider, out result);

    static TSelf IUtf8SpanParsable<TSelf>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Utf8Values.Parse<TSelf>(utf8Text, provider);

    static bool IUtf8SpanParsable<TSelf>.TryParse(
        ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out TSelf result) =>
        Utf8Values.TryParse(utf8Text, provider, out result);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Utf8Values.Take(
            Formatter.Hole<object>(this, 0, format.ToString(), provider), utf8Destination, out bytesWritten);
}

public interface INumber<TSelf>
    : INumberBase<TSelf>, IComparable, IComparable<TSelf>, IComparisonOperators<TSelf, TSelf, bool>,
      IModulusOperators<TSelf, TSelf, TSelf>
    where TSelf : INumber<TSelf>
{
    static virtual TSelf Max(TSelf x, TSelf y) => x > y || TSelf.IsNaN(x) || x == y && TSelf.IsNegative(y) ? x : y;
    static virtual TSelf Min(TSelf x, TSelf y) => x < y || TSelf.IsNaN(x) || x == y && TSelf.IsNegative(x) ? x : y;
    static virtual TSelf MaxNumber(TSelf x, TSelf y) => TSelf.IsNaN(y) ? x : TSelf.IsNaN(x) ? y : TSelf.Max(x, y);
    static virtual TSelf MinNumber(TSelf x, TSelf y) => TSelf.IsNaN(y) ? x : TSelf.IsNaN(x) ? y : TSelf.Min(x, y);
    static virtual TSelf Clamp(TSelf value, TSelf min, TSelf max) =>
        min > max ? throw Math.BadRange(min, max) : value < min ? min : value > max ? max : value;
    static virtual TSelf CopySign(TSelf value, TSelf sign) =>
        TSelf.IsNegative(value) == TSelf.IsNegative(sign) ? value : checked(-value);
    static virtual int Sign(TSelf value) => value == TSelf.Zero ? 0 : TSelf.IsNegative(value) ? -1 : 1;
}

public interface ISignedNumber<TSelf> : INumberBase<TSelf> where TSelf : ISignedNumber<TSelf>
{
    static abstract TSelf NegativeOne { get; }
}

public interface IUnsignedNumber<TSelf> : INumberBase<TSelf> where TSelf : IUnsignedNumber<TSelf> { }

public interface IBinaryNumber<TSelf> : INumber<TSelf>, IBitwiseOperators<TSelf, TSelf, TSelf>
    where TSelf : IBinaryNumber<TSelf>
{
    static virtual TSelf AllBitsSet => ~TSelf.Zero;
    static abstract bool IsPow2(TSelf value);
    static abstract TSelf Log2(TSelf value);
}

public interface IBinaryInteger<TSelf> : IBinaryNumber<TSelf>, IShiftOperators<TSelf, int, TSelf>
    where TSelf : IBinaryInteger<TSelf>
{
    static virtual (TSelf Quotient, TSelf Remainder) DivRem(TSelf left, TSelf right) => (left / right, left % right);
    static virtual TSelf LeadingZeroCount(TSelf value) => throw Vm.Refuse("the default LeadingZeroCount");
    static abstract TSelf TrailingZeroCount(TSelf value);
    static abstract TSelf PopCount(TSelf value);
    static virtual TSelf RotateLeft(TSelf value, int rotateAmount) => throw Vm.Refuse("the default RotateLeft");
    static virtual TSelf RotateRight(TSelf value, int rotateAmount) => throw Vm.Refuse("the default RotateRight");
    int GetByteCount();
}
