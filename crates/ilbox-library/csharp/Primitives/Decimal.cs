// A sign, 96 bits of digits, and a scale of up to 28 places. The arithmetic is in Rust.
using System.Globalization;
using System.Numerics;
using System.Text;

namespace System;

public readonly partial struct Decimal
    : IBuiltInNumber<decimal>, IBuiltInSigned<decimal>, IFloatingPoint<decimal>, IMinMaxValue<decimal>,
      IConvertible, IScratchFormattable
{
    private const int SignBit = int.MinValue, ScaleShift = 16, MostPlaces = 28;

    public const decimal Zero = 0, One = 1, MinusOne = -1,
        MaxValue = 79228162514264337593543950335m, MinValue = -MaxValue;

    private readonly int _flags;
    private readonly uint _hi32;
    private readonly ulong _lo64;

    private Decimal(ulong low, uint high, int flags) { _lo64 = low; _hi32 = high; _flags = flags; }
    public Decimal(int value) : this((long)value) { }
    public Decimal(uint value) => _lo64 = value;
    public Decimal(long value) : this((ulong)(value < 0 ? -value : value), 0, value < 0 ? SignBit : 0) { }
    public Decimal(ulong value) => _lo64 = value;
    public Decimal(float value) => this = Result(Decimals.FromFloat(value, 7));
    public Decimal(double value) => this = Result(Decimals.FromFloat(value, 15));
    public Decimal(int[] bits) : this((ReadOnlySpan<int>)(bits ?? throw new ArgumentNullException("bits"))) { }

    public Decimal(int lo, int mid, int hi, bool isNegative, byte scale)
        : this((ulong)mid << 32 | (uint)lo, (uint)hi, scale << ScaleShift | (isNegative ? SignBit : 0))
    {
        if (scale > MostPlaces) Require.Within(scale, MostPlaces, "scale");
    }

    public Decimal(ReadOnlySpan<int> bits) =>
        this = bits.Length == 4 && (bits[3] & 0x7F00FFFF) == 0 && (byte)(bits[3] >> ScaleShift) <= MostPlaces
            ? new((ulong)bits[1] << 32 | (uint)bits[0], (uint)bits[2], bits[3])
            : throw new ArgumentException("Decimal constructor requires an array or span of four valid decimal bytes.");

    public static int[] GetBits(decimal d) => [(int)d._lo64, (int)(d._lo64 >> 32), (int)d._hi32, d._flags];
    public byte Scale => (byte)(_flags >> ScaleShift);

    // A binding takes a decimal as two halves, and returns the low one.
    private ulong High => (ulong)_flags << 32 | _hi32;

    private static decimal Result(ulong low)
    {
        ulong high = Wide.High();
        return new(low, (uint)high, (int)(high >> 32));
    }

    public static decimal operator +(decimal d) => d;
    public static decimal operator -(decimal d) => new(d._lo64, d._hi32, d._flags ^ SignBit);
    public static decimal operator ++(decimal d) => d + 1;
    public static decimal operator --(decimal d) => d - 1;
    public static decimal operator +(decimal d1, decimal d2) =>
        Result(Decimals.Add(d1.High, d1._lo64, d2.High, d2._lo64));
    public static decimal operator -(decimal d1, decimal d2) => d1 + -d2;
    public static decimal operator *(decimal d1, decimal d2) =>
        Result(Decimals.Multiply(d1.High, d1._lo64, d2.High, d2._lo64));
    public static decimal operator /(decimal d1, decimal d2) =>
        Result(Decimals.Divide(d1.High, d1._lo64, d2.High, d2._lo64));
    public static decimal operator %(decimal d1, decimal d2) =>
        Result(Decimals.Remainder(d1.High, d1._lo64, d2.High, d2._lo64));
    public static bool operator ==(decimal d1, decimal d2) => Compare(d1, d2) == 0;
    public static bool operator !=(decimal d1, decimal d2) => Compare(d1, d2) != 0;
    public static bool operator <(decimal d1, decimal d2) => Compare(d1, d2) < 0;
    public static bool operator >(decimal d1, decimal d2) => Compare(d1, d2) > 0;
    public static bool operator <=(decimal d1, decimal d2) => Compare(d1, d2) <= 0;
    public static bool operator >=(decimal d1, decimal d2) => Compare(d1, d2) >= 0;
    public static decimal Add(decimal d1, decimal d2) => d1 + d2;
    public static decimal Subtract(decimal d1, decimal d2) => d1 - d2;
    public static decimal Multiply(decimal d1, decimal d2) => d1 * d2;
    public static decimal Divide(decimal d1, decimal d2) => d1 / d2;
    public static decimal Remainder(decimal d1, decimal d2) => d1 % d2;
    public static decimal Negate(decimal d) => -d;

    public static decimal Abs(decimal value) => new(value._lo64, value._hi32, value._flags & ~SignBit);
    public static int Sign(decimal d) => Compare(d, 0);
    public static decimal Max(decimal x, decimal y) => x >= y ? x : y;
    public static decimal Min(decimal x, decimal y) => x < y ? x : y;
    public static decimal Clamp(decimal value, decimal min, decimal max) =>
        min > max ? throw Math.BadRange(min, max) : value < min ? min : value > max ? max : value;
    public static decimal CopySign(decimal value, decimal sign) =>
        IsNegative(value) == IsNegative(sign) ? value : -value;
    public static bool IsCanonical(decimal value) =>
        Result(Decimals.Trim(value.High, value._lo64)).Scale == value.Scale;
    public static bool IsNegative(decimal value) => value._flags < 0;
    public static bool IsPositive(decimal value) => value._flags >= 0;
    public static bool IsInteger(decimal value) => value == Truncate(value);
    public static bool IsEvenInteger(decimal value) => value % 2 == 0;
    public static bool IsOddInteger(decimal value) => Abs(value % 2) == 1;

    public static decimal Ceiling(decimal d) => Round(d, 0, MidpointRounding.ToPositiveInfinity);
    public static decimal Floor(decimal d) => Round(d, 0, MidpointRounding.ToNegativeInfinity);
    public static decimal Truncate(decimal d) => Round(d, 0, MidpointRounding.ToZero);
    public static decimal Round(decimal d) => Round(d, 0, MidpointRounding.ToEven);
    public static decimal Round(decimal d, int decimals) => Round(d, decimals, MidpointRounding.ToEven);
    public static decimal Round(decimal d, MidpointRounding mode) => Round(d, 0, mode);

    public static decimal Round(decimal d, int decimals, MidpointRounding mode)
    {
        if ((uint)decimals > MostPlaces)
            throw new ArgumentOutOfRangeException(
                "decimals", "Decimal can only round to between 0 and 28 digits of precision.");
        if ((uint)mode > (uint)MidpointRounding.ToPositiveInfinity) throw Math.BadRounding(mode);
        return Result(Decimals.Round(d.High, d._lo64, decimals, mode));
    }

    public static int Compare(decimal d1, decimal d2) => Decimals.Compare(d1.High, d1._lo64, d2.High, d2._lo64);
    public int CompareTo(decimal value) => Compare(this, value);
    public int CompareTo(object value) =>
        value is decimal other ? Compare(this, other) : Require.NullToCompare(value, "Decimal");
    public static bool Equals(decimal d1, decimal d2) => d1 == d2;
    public bool Equals(decimal value) => this == value;
    public override bool Equals(object value) => value is decimal other && this == other;
    public TypeCode GetTypeCode() => TypeCode.Decimal;

    // Equal values differ only in trailing zeros, or in the sign of zero.
    public override int GetHashCode()
    {
        decimal plain = Result(Decimals.Trim(High, _lo64));
        return this == 0 ? 0 : plain._flags ^ (int)plain._hi32 ^ plain._lo64.GetHashCode();
    }

    public override string ToString() => Formatter.Text(this, null);
    public string ToString(string format) => Formatter.Text(this, format);
    void IScratchFormattable.AppendTo(ref char format, int length) => Decimals.Append(High, _lo64, ref format, length);

    public static decimal Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) =>
        Parsed(Decimals.Parse(ref s._reference, s._length, style, true));

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out decimal result)
    {
        bool parsed = Decimals.Parse(ref s._reference, s._length, style, false);
        result = Parsed(parsed);
        return parsed;
    }

    private static decimal Parsed(bool parsed) => parsed ? Result((ulong)Number.Parsed()) : default;

    public static implicit operator decimal(sbyte value) => new(value);
    public static implicit operator decimal(byte value) => new(value);
    public static implicit operator decimal(short value) => new(value);
    public static implicit operator decimal(ushort value) => new(value);
    public static implicit operator decimal(char value) => new(value);
    public static implicit operator decimal(int value) => new(value);
    public static implicit operator decimal(uint value) => new(value);
    public static implicit operator decimal(long value) => new(value);
    public static implicit operator decimal(ulong value) => new(value);
    public static explicit operator decimal(float value) => new(value);
    public static explicit operator decimal(double value) => new(value);
    public static explicit operator sbyte(decimal value) => (sbyte)value.Whole(127, true, "a signed byte");
    public static explicit operator byte(decimal value) => (byte)value.Whole(byte.MaxValue, false, "an unsigned byte");
    public static explicit operator short(decimal value) => (short)value.Whole(32767, true, "an Int16");
    public static explicit operator ushort(decimal value) => (ushort)value.Whole(ushort.MaxValue, false, "a UInt16");
    public static explicit operator char(decimal value) => (char)value.Whole(char.MaxValue, false, "a character");
    public static explicit operator int(decimal value) => (int)value.Whole(int.MaxValue, true, "an Int32");
    public static explicit operator uint(decimal value) => (uint)value.Whole(uint.MaxValue, false, "a UInt32");
    public static explicit operator long(decimal value) => (long)value.Whole(long.MaxValue, true, "an Int64");
    public static explicit operator ulong(decimal value) => value.Whole(ulong.MaxValue, false, "a UInt64");
    public static explicit operator float(decimal value) => (float)(double)value;
    public static explicit operator double(decimal value) => Decimals.ToFloat(value.High, value._lo64);
    public static byte ToByte(decimal value) => (byte)value;
    public static short ToInt16(decimal value) => (short)value;
    public static uint ToUInt32(decimal d) => (uint)d;
    public static ulong ToUInt64(decimal d) => (ulong)d;
    public static int ToInt32(decimal d) => (int)d;
    public static long ToInt64(decimal d) => (long)d;
    public static float ToSingle(decimal d) => (float)d;
    public static double ToDouble(decimal d) => (double)d;

    // The whole part in two's complement.
    private ulong Whole(ulong max, bool isSigned, string typePhrase)
    {
        decimal whole = Truncate(this);
        if (whole._hi32 != 0 || whole._lo64 > (_flags >= 0 ? max : isSigned ? max + 1 : 0))
            throw Convert.TooLarge(typePhrase);
        return _flags < 0 ? 0 - whole._lo64 : whole._lo64;
    }

    internal Int128 ToInt128()
    {
        decimal whole = Truncate(this);
        return _flags < 0 ? -new Int128(whole._hi32, whole._lo64) : new(whole._hi32, whole._lo64);
    }

    internal static decimal From(UInt128 magnitude, bool isNegative, Narrowing narrowing) =>
        magnitude._upper <= uint.MaxValue ? new(magnitude._lower, (uint)magnitude._upper, isNegative ? SignBit : 0)
            : narrowing == Narrowing.Checked ? throw Convert.TooLarge("a Decimal")
            : isNegative ? MinValue
            : MaxValue;

    private static decimal From(double value, int digits, Narrowing narrowing) =>
        narrowing == Narrowing.Checked || Math.Abs(value) < (double)MaxValue ? Result(Decimals.FromFloat(value, digits))
            : value < 0 ? MinValue
            : value > 0 ? MaxValue
            : 0;

    public static decimal CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<decimal>.Create(value, Narrowing.Checked);
    public static decimal CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<decimal>.Create(value, Narrowing.Saturating);
    public static decimal CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<decimal>.Create(value, Narrowing.Truncating);
    static decimal IBuiltInNumber<decimal>.From(long value, Narrowing narrowing) => value;
    static decimal IBuiltInNumber<decimal>.From(float value, Narrowing narrowing) => From(value, 7, narrowing);
    static decimal IBuiltInNumber<decimal>.From(double value, Narrowing narrowing) => From(value, 15, narrowing);
    static decimal IBuiltInNumber<decimal>.From(decimal value, Narrowing narrowing) => value;
    static decimal IBuiltInNumber<decimal>.From(Int128 value, Narrowing narrowing) =>
        From(value.Magnitude, value < 0, narrowing);
    static decimal IBuiltInNumber<decimal>.From(UInt128 value, Narrowing narrowing) => From(value, false, narrowing);
    static decimal INumberBase<decimal>.One => 1;
    static decimal IMinMaxValue<decimal>.MinValue => MinValue;
    static decimal IMinMaxValue<decimal>.MaxValue => MaxValue;
    static decimal IFloatingPointConstants<decimal>.E => 2.7182818284590452353602874714m;
    static decimal IFloatingPointConstants<decimal>.Pi => 3.1415926535897932384626433833m;
    static decimal IFloatingPointConstants<decimal>.Tau => 6.2831853071795864769252867666m;
}
