// To generic code a char is a ushort that is parsed and printed as a character. None of this is public on Char itself.
using System.Globalization;

namespace System.Numerics;

internal interface ICharMath : ICharArithmetic, IBinaryInteger<char>, IUnsignedNumber<char>, IPrimitiveInteger
{
    static char IBitwiseOperators<char, char, char>.operator &(char left, char right) => (char)(left & right);
    static char IBitwiseOperators<char, char, char>.operator |(char left, char right) => (char)(left | right);
    static char IBitwiseOperators<char, char, char>.operator ^(char left, char right) => (char)(left ^ right);
    static char IBitwiseOperators<char, char, char>.operator ~(char value) => (char)~value;
    static char IShiftOperators<char, int, char>.operator <<(char value, int amount) => (char)(value << (amount & 15));
    static char IShiftOperators<char, int, char>.operator >>(char value, int amount) => (char)(value >> (amount & 15));
    static char IShiftOperators<char, int, char>.operator >>>(char value, int amount) => (char)(value >> (amount & 15));

    static char INumberBase<char>.Abs(char value) => value;
    static bool INumberBase<char>.IsNegative(char value) => false;
    static bool INumberBase<char>.IsPositive(char value) => true;
    static bool INumberBase<char>.IsEvenInteger(char value) => value % 2 == 0;
    static bool INumberBase<char>.IsOddInteger(char value) => value % 2 != 0;
    static bool IBinaryNumber<char>.IsPow2(char value) => ushort.IsPow2(value);
    static char IBinaryNumber<char>.Log2(char value) => (char)ushort.Log2(value);
    static char IBinaryInteger<char>.PopCount(char value) => (char)ushort.PopCount(value);
    static char IBinaryInteger<char>.LeadingZeroCount(char value) => (char)ushort.LeadingZeroCount(value);
    static char IBinaryInteger<char>.TrailingZeroCount(char value) => (char)ushort.TrailingZeroCount(value);
    static char IBinaryInteger<char>.RotateLeft(char value, int amount) => (char)ushort.RotateLeft(value, amount);
    static char IBinaryInteger<char>.RotateRight(char value, int amount) => (char)ushort.RotateRight(value, amount);
    int IBinaryInteger<char>.GetByteCount() => sizeof(char);

    static char IBuiltInNumber<char>.From(long value, Narrowing narrowing) => Narrowed(value, narrowing);
    static char IBuiltInNumber<char>.From(double value, Narrowing narrowing) => Narrowed(value, narrowing);
    static char IBuiltInNumber<char>.From(decimal value, Narrowing narrowing) => Narrowed(value, narrowing);
    static char IBuiltInNumber<char>.From(Int128 value, Narrowing narrowing) => Narrowed(value, narrowing);
    static char IBuiltInNumber<char>.From(UInt128 value, Narrowing narrowing) => Narrowed(value, narrowing);
    private static char Narrowed<T>(T value, Narrowing narrowing) where T : INumberBase<T> =>
        (char)INumberBase<ushort>.Create(value, narrowing);

    static char INumberBase<char>.Parse(string s, NumberStyles style, IFormatProvider provider) => char.Parse(s);
    static char INumberBase<char>.Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) =>
        char.ParseOne(s);
    static bool INumberBase<char>.TryParse(string s, NumberStyles style, IFormatProvider provider, out char result) =>
        char.TryParse(s, out result);
    static bool INumberBase<char>.TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out char result) =>
        char.TryParseOne(s, out result);
}
