// Pseudo-random numbers. With a seed they are .NET's; without one they differ from one
// instance to the next, but are the same in every run.
using System.Collections;

namespace System;

public class Random
{
    private static Random s_shared;

    private readonly RandomSource _source;

    public Random() => _source = new UnseededSource();
    public Random(int Seed) => _source = new SubtractiveSource(Seed);
    public static Random Shared => s_shared ??= new Random();

    protected virtual double Sample() => _source.Next() * (1.0 / int.MaxValue);
    public virtual double NextDouble() => Sample();
    public virtual int Next() => _source.Next();
    public virtual int Next(int maxValue) =>
        maxValue >= 0 ? (int)(Sample() * maxValue) : throw Faults.Negative("maxValue");

    public virtual int Next(int minValue, int maxValue)
    {
        long range = (long)maxValue - minValue;
        if (range < 0) throw Backwards();
        if (range <= int.MaxValue) return (int)(Sample() * range) + minValue;
        // One draw has only 31 bits, so a second gives the sign.
        double wide = _source.Next();
        if (_source.Next() % 2 == 0) wide = -wide;
        return (int)((long)((wide + (int.MaxValue - 1)) / (2.0 * int.MaxValue - 1) * range) + minValue);
    }

    public virtual long NextInt64() => NextInt64(0, long.MaxValue);
    public virtual long NextInt64(long maxValue) =>
        maxValue >= 0 ? NextInt64(0, maxValue) : throw Faults.Negative("maxValue");

    public virtual long NextInt64(long minValue, long maxValue)
    {
        if (minValue > maxValue) throw Backwards();
        ulong range = (ulong)(maxValue - minValue), drawn;
        if (range <= 1) return minValue;
        int spareBits = 0;
        while ((long)((range - 1) << spareBits) >= 0) spareBits++;
        do
            drawn = ((uint)Next(1 << 22) | (ulong)(uint)Next(1 << 22) << 22 | (ulong)(uint)Next(1 << 20) << 44)
                >> spareBits;
        while (drawn >= range);
        return (long)drawn + minValue;
    }

    public virtual float NextSingle()
    {
        float drawn;
        do drawn = (float)Sample(); while (drawn >= 1);
        return drawn;
    }

    public virtual void NextBytes(byte[] buffer) => Fill(buffer ?? throw Faults.Null("buffer"));
    public virtual void NextBytes(Span<byte> buffer) => Fill(buffer);

    private void Fill(Span<byte> buffer)
    {
        for (int i = 0; i < buffer.Length; i++) buffer[i] = (byte)_source.Next();
    }

    // A shuffle only swaps, so it may borrow an array that is really of another element type.
    public void Shuffle<T>(T[] values) => Shuffle(Span<T>.Borrow(values ?? throw Faults.Null("values")));

    public void Shuffle<T>(Span<T> values)
    {
        for (int i = 0; i < values.Length - 1; i++)
        {
            int other = Next(i, values.Length);
            (values[i], values[other]) = (values[other], values[i]);
        }
    }

    public T[] GetItems<T>(T[] choices, int length) =>
        GetItems(ReadOnlySpan<T>.Borrow(choices ?? throw Faults.Null("choices")), length);

    public T[] GetItems<T>(ReadOnlySpan<T> choices, int length)
    {
        Require.NotNegative(length, "length");
        var items = new T[length];
        GetItems(choices, items.AsSpan());
        return items;
    }

    public void GetItems<T>(ReadOnlySpan<T> choices, Span<T> destination)
    {
        if (choices.IsEmpty) throw new ArgumentException("Span may not be empty.", "choices");
        for (int i = 0; i < destination.Length; i++) destination[i] = choices[Next(choices.Length)];
    }

    public string GetString(ReadOnlySpan<char> choices, int length)
    {
        Require.NotNegative(length, "length");
        string text = Spans.BlankText(length, out Span<char> chars);
        GetItems(choices, chars);
        return text;
    }

    private static Exception Backwards() =>
        new ArgumentOutOfRangeException("minValue", "'minValue' cannot be greater than maxValue.");
}

internal abstract class RandomSource
{
    // From 0 up to, but not including, int.MaxValue.
    internal abstract int Next();
}

// Knuth's subtractive generator, with .NET's lags and seeding. Slot 0 is unused.
internal sealed class SubtractiveSource : RandomSource
{
    private const int Slots = 55, Stride = 21, GoldenRatioDigits = 161803398;

    private readonly int[] _state = new int[Slots + 1];
    private int _lead, _lag = Stride;

    internal SubtractiveSource(int seed)
    {
        int previous = _state[Slots] = GoldenRatioDigits - (seed == int.MinValue ? int.MaxValue : Math.Abs(seed));
        int current = 1;
        for (int i = 1; i < Slots; i++)
        {
            _state[i * Stride % Slots] = current;
            int next = Wrap(previous - current);
            previous = current;
            current = next;
        }
        for (int round = 0; round < 4; round++)
            for (int i = 1; i <= Slots; i++) _state[i] = Wrap(_state[i] - _state[1 + (i + 30) % Slots]);
    }

    private static int Wrap(int difference) => difference < 0 ? difference + int.MaxValue : difference;

    internal override int Next()
    {
        int drawn = _state[_lead = _lead % Slots + 1] - _state[_lag = _lag % Slots + 1];
        if (drawn == int.MaxValue) drawn--;
        return _state[_lead] = drawn < 0 ? drawn + int.MaxValue : drawn;
    }
}

// The small fast counting generator, SFC64. Its 32 bytes of state match .NET's unseeded one in size.
internal sealed class UnseededSource : RandomSource
{
    private static ulong s_instances;

    private ulong _a, _b, _c, _counter;

    internal UnseededSource()
    {
        _a = _b = _c = ++s_instances * 0x9E3779B97F4A7C15;
        for (int i = 0; i < 12; i++) Next();
    }

    internal override int Next()
    {
        ulong drawn = _a + _b + ++_counter;
        _a = _b ^ _b >> 11;
        _b = _c * 9;
        _c = (_c << 24 | _c >> 40) + drawn;
        return (int)(drawn % int.MaxValue);
    }
}
