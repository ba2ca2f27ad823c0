// Generic math for the library's own numbers. The bodies are interfaces' defaults, so that a
// program pays to load them only if it uses them. A type's own public method comes before a default.
namespace System.Numerics;

// What a conversion does with a value that is out of range.
internal enum Narrowing { Checked, Saturating, Truncating }

internal interface IBuiltInNumber<T> : INumber<T> where T : IBuiltInNumber<T>
{
    static abstract T From(long value, Narrowing narrowing);
    static abstract T From(double value, Narrowing narrowing);
    static abstract T From(decimal value, Narrowing narrowing);
    static abstract T From(Int128 value, Narrowing narrowing);
    static abstract T From(UInt128 value, Narrowing narrowing);
    static virtual T From(float value, Narrowing narrowing) => T.From((double)value, narrowing);
    static virtual T From(ulong value, Narrowing narrowing) =>
        (long)value >= 0 ? T.From((long)value, narrowing) : T.From((UInt128)value, narrowing);

    private static bool TryFrom<TOther>(TOther value, Narrowing narrowing, out T result)
    {
        if (Vm.IsAssignable<TOther, double>())
            result = T.From((double)(object)value, narrowing);
        else if (Vm.IsAssignable<TOther, float>())
            result = T.From((float)(object)value, narrowing);
        else if (Vm.IsAssignable<TOther, uint>())
            result = T.From((long)(uint)(object)value, narrowing);
        else if (Vm.IsAssignable<TOther, ulong>() || Vm.IsAssignable<TOther, nuint>())
            result = T.From((ulong)Bits.Widen(value), narrowing);
        else if (Vm.IsAssignable<TOther, IPrimitiveInteger>())
            result = T.From(Bits.Widen(value), narrowing);
        else if (Vm.IsAssignable<TOther, decimal>())
            result = T.From((decimal)(object)value, narrowing);
        else if (Vm.IsAssignable<TOther, Int128>())
            result = T.From((Int128)(object)value, narrowing);
        else if (Vm.IsAssignable<TOther, UInt128>())
            result = T.From((UInt128)(object)value, narrowing);
        else
            return Unknown(out result);
        return true;
    }

    private static bool Unknown<TResult>(out TResult result)
    {
        result = default;
        return false;
    }

    static bool INumberBase<T>.TryConvertFromChecked<TOther>(TOther value, out T result) =>
        TryFrom(value, Narrowing.Checked, out result);
    static bool INumberBase<T>.TryConvertFromSaturating<TOther>(TOther value, out T result) =>
        TryFrom(value, Narrowing.Saturating, out result);
    static bool INumberBase<T>.TryConvertFromTruncating<TOther>(TOther value, out T result) =>
        TryFrom(value, Narrowing.Truncating, out result);
    static bool INumberBase<T>.TryConvertToChecked<TOther>(T value, out TOther result) => Unknown(out result);
    static bool INumberBase<T>.TryConvertToSaturating<TOther>(T value, out TOther result) => Unknown(out result);
    static bool INumberBase<T>.TryConvertToTruncating<TOther>(T value, out TOther result) => Unknown(out result);

    static int INumberBase<T>.Radix => Vm.IsAssignable<T, decimal>() ? 10 : 2;
    static T INumberBase<T>.Zero => default;
    static T IAdditiveIdentity<T, T>.AdditiveIdentity => default;
    static T IMultiplicativeIdentity<T, T>.MultiplicativeIdentity => T.One;
    static T IUnaryPlusOperators<T, T>.operator +(T value) => value;

    static bool INumberBase<T>.IsZero(T value) => value == default;
    static bool INumberBase<T>.IsCanonical(T value) => true;
    static bool INumberBase<T>.IsComplexNumber(T value) => false;
    static bool INumberBase<T>.IsImaginaryNumber(T value) => false;
    static bool INumberBase<T>.IsRealNumber(T value) => !T.IsNaN(value);
    static T INumberBase<T>.MaxMagnitudeNumber(T x, T y) => T.IsNaN(y) ? x : T.IsNaN(x) ? y : T.MaxMagnitude(x, y);
    static T INumberBase<T>.MinMagnitudeNumber(T x, T y) => T.IsNaN(y) ? x : T.IsNaN(x) ? y : T.MinMagnitude(x, y);
    static T INumberBase<T>.MaxMagnitude(T x, T y) => Numbers.ByMagnitude(x, y, true);
    static T INumberBase<T>.MinMagnitude(T x, T y) => Numbers.ByMagnitude(x, y, false);

    // The floats have their own.
    static bool INumberBase<T>.IsFinite(T value) => true;
    static bool INumberBase<T>.IsInteger(T value) => true;
    static bool INumberBase<T>.IsNormal(T value) => value != default;
    static bool INumberBase<T>.IsSubnormal(T value) => false;
    static bool INumberBase<T>.IsNaN(T value) => false;
    static bool INumberBase<T>.IsInfinity(T value) => false;
    static bool INumberBase<T>.IsNegativeInfinity(T value) => false;
    static bool INumberBase<T>.IsPositiveInfinity(T value) => false;
}

// Marks the integers that IL has instructions for.
internal interface IPrimitiveInteger { }

internal interface IBuiltInSigned<T> : ISignedNumber<T> where T : IBuiltInSigned<T>
{
    static T ISignedNumber<T>.NegativeOne => -T.One;
}

internal static class Numbers
{
    // NaN wins, and of two with one magnitude the negative is the lesser.
    internal static T ByMagnitude<T>(T x, T y, bool greater) where T : INumber<T>
    {
        if (T.IsNaN(x) || T.IsNaN(y)) return T.IsNaN(x) ? x : y;
        // Where the signs differ a sum cannot overflow, as Abs can.
        bool xIsGreater = T.IsNegative(x) == T.IsNegative(y)
            ? x > y != T.IsNegative(x)
            : x + y < T.Zero == T.IsNegative(x);
        return xIsGreater == greater ? x : y;
    }

    // An integer from any wider number. `cut` is the value's low bits, or its whole part.
    internal static T Fit<T>(bool isBelow, bool isAbove, T cut, Narrowing narrowing) where T : IMinMaxValue<T> =>
        !(isBelow || isAbove) || narrowing == Narrowing.Truncating ? cut
        : narrowing == Narrowing.Checked ? throw new OverflowException()
        : isBelow ? T.MinValue : T.MaxValue;

    internal static Exception NegativeLogarithm() =>
        new ArgumentOutOfRangeException("value", "Non-negative number required.");
}
