// Constant data, wherever the compiler puts it.
// It builds a span in place when it is bound for a local, a field or an `out` parameter.
using System;
using System.Text;

ReadOnlySpan<byte> text = "ab"u8, none = ""u8, bytes = [1, 2, 3], old = new byte[] { 4, 5, 6, 7, 8 };
ReadOnlySpan<sbyte> signed = [-1, 2];
ReadOnlySpan<bool> flags = [true, false, true];
ReadOnlySpan<Level> levels = [Level.High, Level.Low];
ReadOnlySpan<char> letters = ['x', 'é'];
ReadOnlySpan<int> ints = [1, -2];
ReadOnlySpan<long> longs = [1L << 40];
ReadOnlySpan<double> reals = [0.5, -1];
Show(text);
Show(none);
Show(bytes);
Show(old);
Show(signed);
Show(flags);
Show(levels);
Show(letters);
Show(ints);
Show(longs);
Show(reals);

for (int i = 0; i < 3; i++)
{
    text = i == 0 ? "first"u8 : i == 1 ? "seven.."u8 : "é"u8 + "€"u8;
    GC.Collect();
    Console.WriteLine(Encoding.UTF8.GetString(text) + " " + Encoding.UTF8.GetString(Pick(i)));
}

var reader = new Reader { Rest = "field"u8 };
Show(reader.Rest);
reader.Rest = [9, 8];
Show(reader.Rest);
Show(new Reader().Rest);
Fill(out text);
Show(text);
Show(Tables<string>.Digits[3..5]);
Show(Tables<int>.Primes);
Console.WriteLine(Tables<int>.Digits == Tables<long>.Digits);
Console.WriteLine("abc"u8 is [(byte)'a', .. var rest] && rest.SequenceEqual("bc"u8));
ref readonly byte third = ref "xyz"u8[2];
Console.WriteLine(third);
try { Console.WriteLine("ab"u8[args.Length + 2]); }
catch (IndexOutOfRangeException) { Console.WriteLine("the terminator is not in the span"); }

long before = GC.GetAllocatedBytesForCurrentThread();
text = "never seen before"u8;
Console.WriteLine(GC.GetAllocatedBytesForCurrentThread() - before + text.Length);

Show<Level>(new[] { Level.Low, Level.High, Level.High, Level.Low });
Span<short> copy = [1, 2, 3, 4];
copy[0] = 5;
Show<short>(copy);
Console.WriteLine(new[,] { { 1.5f, 2 }, { 3, 4.5f } }[1, 1]);

static void Show<T>(ReadOnlySpan<T> items) => Console.WriteLine(string.Join(" ", items.ToArray()));
static void Fill(out ReadOnlySpan<byte> target) => target = "out"u8;
static ReadOnlySpan<byte> Pick(int i) => i switch { 0 => "zero"u8, 1 => [0x31], _ => default };

enum Level : byte { Low, High }

ref struct Reader()
{
    public ReadOnlySpan<byte> Rest = "start"u8;
}

static class Tables<T>
{
    public static ReadOnlySpan<byte> Digits => "0123456789"u8;
    public static ReadOnlySpan<ushort> Primes => [2, 3, 5, 7];
}
