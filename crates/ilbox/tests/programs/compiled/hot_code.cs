// What machine code could get wrong: each loop runs until it is compiled, and then does something new.
// Not for --gc-stress
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

static class Program
{
    const int Rounds = 9000;

    static void Main()
    {
        Show("phases", Phases());
        Show("aliases", Aliases());
        Show("covariance", Covariance());
        Show("bounds", Bounds());
        Show("pointer into a running frame", PointerIntoRunningFrame());
        Show("small fields", SmallFields());
        Show("floats as bits", FloatsAsBits());
        Show("handlers", Handlers());
        Show("large structs", LargeStructs());
        Show("division", Division());
        Show("delegates", Delegates());
        Show("deep", Deep(30_000));
        Show("roots", Roots());
        Show("ref fields", RefFields());
        Show("longest string", LongestString());
    }

    static void Show(string name, long value) => Console.WriteLine(name + " " + value);

    interface IValue { int Get(); }
    sealed class One : IValue { public int Get() => 1; }
    class Two : IValue { public virtual int Get() => 2; }
    sealed class Three : Two { public override int Get() => 3; }
    struct Held(int value) : IValue { public int Get() => value++; }

    static long Phases()
    {
        IValue[] values = [new One(), new Two(), new Three(), new Held(4), new Held(50), null];
        long sum = 0;
        foreach (IValue value in values)
            for (int i = 0; i < Rounds; i++)
            {
                try { sum += value.Get() + (value is Two ? 100 : 0) + (value as Held? ?? default).Get(); }
                catch (NullReferenceException) { return sum + i; }
            }
        return -1;
    }

    sealed class Cell { public int Count; public int[] Items; }
    static int s_count;

    static int Through(Cell a, Cell b, ref int count, int[] other)
    {
        int sum = 0;
        for (int i = 0; i < 20; i++)
        {
            sum += a.Count + a.Items[i & 3] + s_count + count;
            b.Count++;
            sum += a.Count;
            count++;
            sum += a.Count + a.Items[0] + s_count;
            other[0]++;
            if (i == 10) b.Items = other;
        }
        return sum;
    }

    static long Aliases()
    {
        long sum = 0;
        for (int i = 0; i < Rounds; i++)
        {
            Cell a = new() { Items = new int[4] }, b = i % 2 == 0 ? a : new() { Items = new int[4] };
            int[] other = i % 3 == 0 ? a.Items : [5, 6, 7, 8];
            int local = 0;
            sum += Through(a, b, ref i % 5 == 0 ? ref a.Count : ref i % 5 == 1 ? ref a.Items[0] : ref local, other);
            sum += Through(a, b, ref s_count, other) + local;
        }
        return sum;
    }

    static long Covariance()
    {
        object[][] arrays = [new object[1], new IValue[1], new Two[1], new Three[1]];
        long stored = 0;
        foreach (object[] array in arrays)
            for (int i = 0; i < Rounds; i++)
            {
                try { array[0] = i < Rounds - 3 ? new Three() : i % 2 == 0 ? new Two() : "text"; stored++; }
                catch (ArrayTypeMismatchException) { stored += 1_000_000; }
            }
        return stored;
    }

    static long Sum(int[] items, int first, int end, int step)
    {
        long sum = 0;
        try { for (int i = first; i < end; i += step) sum += items[i]; }
        catch (IndexOutOfRangeException) { sum = -sum; }
        return sum;
    }

    static long SumShrinking(int[] items, int[] shorter, int when)
    {
        long sum = 0;
        try
        {
            for (int i = 0; i < items.Length; i++)
            {
                if (i == when) items = shorter;
                if (i == when + 100) i -= 1000;
                sum += items[i];
            }
        }
        catch (IndexOutOfRangeException) { sum = -sum; }
        return sum;
    }

    static long Bounds()
    {
        int[] items = new int[64];
        for (int i = 0; i < items.Length; i++) items[i] = i + 1;
        long sum = 0;
        for (int i = 0; i < Rounds; i++)
            sum += Sum(items, 0, 64, 1) + SumShrinking(items, items, i % 64) + SumShrinking(items, items, 99);
        return sum + Sum(items, 0, 65, 1) + Sum(items, -1, 9, 1) + Sum(items, 5, 64, -1)
            + Sum(items, 63, int.MaxValue, int.MaxValue) + SumShrinking(items, [1], 9) + SumShrinking(items, [], -70);
    }

    static long PointerIntoRunningFrame()
    {
        int first = 0, second = 0;
        ref int chosen = ref first;
        var span = new Span<int>(ref second);
        for (int i = 0; i < Rounds; i++)
        {
            chosen += second & 3;
            span[0] += first & 7 | 1;
            if (i == Rounds - 9) chosen = ref second;
        }
        return (long)first << 32 | (uint)second;
    }

    [StructLayout(LayoutKind.Sequential, Pack = 1)]
    struct Packed { public byte A; public int B; public short C; public long D; public sbyte E; }
    struct Odd { public byte A, B, C; }
    struct Mixed { public bool Flag; public Odd Odd; public float X; public char Letter; public Packed Packed; }

    static Mixed Stir(Mixed it, int i)
    {
        it.Flag = !it.Flag;
        it.Odd = new Odd { A = it.Odd.C, B = (byte)i, C = (byte)(it.Odd.A + it.Odd.B) };
        it.X = it.X * -0.5f + i;
        it.Letter += (char)it.Packed.E;
        it.Packed.B -= it.Packed.C;
        it.Packed.C += (short)(i * 37);
        it.Packed.D = it.Packed.D * 31 + it.Packed.B;
        it.Packed.E = (sbyte)(it.Packed.D >> 3);
        it.Packed.A ^= it.Odd.C;
        return it;
    }

    static long SmallFields()
    {
        var (it, copies) = (new Mixed(), new Mixed[2]);
        for (int i = 0; i < Rounds; i++)
        {
            copies[i & 1] = Stir(it, i);
            it = i % 7 == 0 ? (Mixed)(object)copies[0] : copies[i & 1];
        }
        return it.Packed.D + it.Packed.A + it.Letter + (long)it.X + it.Odd.C + (it.Flag ? 1 : 0);
    }

    [StructLayout(LayoutKind.Explicit)]
    struct Bits
    {
        [FieldOffset(0)] public double Wide;
        [FieldOffset(0)] public long Whole;
        [FieldOffset(0)] public int Low;
        [FieldOffset(4)] public float High;
    }

    static long FloatsAsBits()
    {
        var (bits, sum) = (new Bits { Wide = -1.5 }, 0L);
        for (int i = 0; i < Rounds; i++)
        {
            if (i % 3 == 0) bits.Wide = -i / 7.0;
            else if (i % 3 == 1) bits.Whole = -i;
            else bits.High = -i;
            if (i % 5 == 0) bits.Low ^= int.MinValue;
            long narrow = i % 2 == 0 ? bits.Low : 0x8000_0000L;
            sum = sum * 3 + bits.Whole + narrow + BitConverter.SingleToInt32Bits(bits.High);
        }
        return sum;
    }

    static int Fail(int i) => i % 1000 == 999 ? throw new InvalidOperationException() : i;

    static int Guarded(int i, ref int cleanups)
    {
        int seen = i;
        try
        {
            seen *= 2;
            if (i % 3 == 0) return seen;
            seen += Fail(i);
        }
        finally { cleanups += seen & 3; }
        return seen + 1;
    }

    static long Handlers()
    {
        var (sum, cleanups, last) = (0L, 0, 0);
        for (int i = 0; i < Rounds; i++)
        {
            try { last = i; sum += Guarded(i, ref cleanups); last = -1; }
            catch (InvalidOperationException) when (++last % 2000 == 0) { sum += last; }
            catch (InvalidOperationException) { sum -= last; }
        }
        return sum + cleanups;
    }

    struct Eight { public long A, B, C, D, E, F, G; public string Text; }
    struct Large { public Eight First, Second, Third; }

    static Large Turn(Large it, int i) => new()
    {
        First = it.Third,
        Second = it.First,
        Third = it.Second with { G = it.First.G + i, Text = "t" + i % 9 },
    };

    static long LargeStructs()
    {
        Large it = default;
        for (int i = 0; i < Rounds; i++) it = i % 4 == 0 ? (Large)(object)Turn(it, i) : Turn(Turn(it, 1), i);
        return it.First.G + it.Second.G + it.Third.Text.Length;
    }

    static long Division()
    {
        int[] numbers = [7, -1, 0, int.MinValue, int.MaxValue, 2];
        long sum = 0;
        for (int i = 0; i < Rounds; i++)
        {
            bool isLate = i > Rounds - 100;
            int a = isLate ? numbers[i % 6] : i, b = isLate ? numbers[i / 6 % 6] : 3;
            try { sum += a / b + (uint)a % (uint)b + checked(a * b) + checked((byte)(b + 1)) + (long)(a * 1e10); }
            catch (DivideByZeroException) { sum += 1; }
            catch (OverflowException) { sum += 1000; }
        }
        return sum;
    }

    static int Five(int a, int b, int c, int d, int e) => a + 2 * b + 3 * c + 4 * d + 5 * e;
    struct Scaler(int by) { public int Scale(int a, int b, int c, int d, int e) => by * (a - e) + d; }

    static long Delegates()
    {
        int offset = 3;
        List<Func<int, int, int, int, int, int>> all = [Five, new Scaler(2).Scale, (a, b, c, d, e) => e + offset];
        all.AddRange([all[0] + all[1], (a, b, c, d, e) => a, (a, b, c, d, e) => d]);
        long sum = 0;
        for (int i = 0; i < 3 * Rounds; i++) sum += all[i < Rounds ? 0 : i % all.Count](i, 1, 2, i & 7, 4);
        return sum;
    }

    static long Deep(int depth) => depth == 0 ? 0 : Deep(depth - 1) + new string('x', depth % 70).Length;

    struct Pair { public long A, B; }
    ref struct Pointing { public ref Pair To; }

    static long ThroughRefField(long n)
    {
        Pair pair;
        (pair.A, pair.B) = (n, n * 7);
        scoped Pointing pointing = default;
        ref Pointing alias = ref pointing;
        if (n % 2 != 0) s_count++;
        pointing.To = ref pair;
        long first = pointing.To.A;
        return first + alias.To.B;
    }

    static long RefFields()
    {
        long sum = 0;
        for (int i = 0; i < Rounds; i++) sum += ThroughRefField(i);
        return sum;
    }

    static long LongestString()
    {
        long sum = 0;
        for (int i = 0; i <= Rounds; i++)
        {
            try { sum += new string('\0', i < Rounds ? i % 3 : 0x3FFF_FFE0).Length; }
            catch (OutOfMemoryException) { sum = -sum; }
        }
        return sum;
    }

    // The variable is never read again, and is a root all the same.
    static int Survives(int i)
    {
        object kept = null;
        if (i >= 0) kept = new int[1];
        var weak = new WeakReference(kept);
        if (i % 3000 == 2999) GC.Collect();
        return weak.IsAlive ? 1 : 0;
    }

    static long Roots()
    {
        long alive = 0;
        for (int i = 0; i < Rounds; i++) alive += Survives(i);
        return alive;
    }
}
