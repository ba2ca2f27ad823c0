// Pooled builders and a custom interpolation handler.
using System;
using System.Buffers;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

var builder = new PooledBuilder(8);
for (int i = 1; i <= 5; i++) { builder.Append(i * 1.25, "F2"); builder.Append(", "); }
builder.Append(TimeSpan.FromMinutes(3));
builder.Append(DayOfWeek.Friday);
builder.Append(Guid.Empty, "N");
Console.WriteLine(builder.ToString());
builder.Dispose();
var logger = new Logger { Enabled = true };
logger.Log($"{Expensive()} items in {0.5,6:F2} s");
logger.Enabled = false;
logger.Log($"{Expensive()} never");
using var numbers = new PooledList<string>();
for (int i = 0; i < 20; i++) numbers.Add($"n{i * 7 % 10}");
numbers.Span.Sort(string.CompareOrdinal);
Console.WriteLine(string.Join(' ', numbers.Span[..5]) + numbers.Span.Count("n3") + numbers.Span.LastIndexOf("n0"));
Span<char> shout = "mixed Case".ToCharArray();
shout.Replace(' ', '_');
Span<char> upper = new char[shout.Length];
((ReadOnlySpan<char>)shout).ToUpperInvariant(upper);
Console.WriteLine(
    $"{upper} {shout.SequenceCompareTo(upper) > 0} "
        + $"{MemoryExtensions.Equals(shout, upper, StringComparison.OrdinalIgnoreCase)} "
        + $"{string.GetHashCode(upper) == upper.ToString().GetHashCode()}");

static int Expensive() { Console.Write("(computed) "); return 3; }

ref struct PooledBuilder(int capacity)
{
    char[] chars = ArrayPool<char>.Shared.Rent(capacity);
    int length;

    public void Append(scoped ReadOnlySpan<char> text)
    {
        while (!text.TryCopyTo(chars.AsSpan(length))) Grow();
        length += text.Length;
    }

    public void Append<T>(T value, string? format = null) where T : ISpanFormattable
    {
        int written;
        while (!value.TryFormat(chars.AsSpan(length), out written, format, null)) Grow();
        length += written;
    }

    void Grow()
    {
        char[] larger = ArrayPool<char>.Shared.Rent(chars.Length * 2);
        chars.AsSpan(0, length).CopyTo(larger);
        Dispose();
        chars = larger;
    }

    public void Dispose() => ArrayPool<char>.Shared.Return(chars);
    public override string ToString() => new(chars, 0, length);
}
sealed class PooledList<T> : IDisposable
{
    T[] items = [];
    int count;
    public Span<T> Span => new(items, 0, count);

    public void Add(T item)
    {
        if (count == items.Length)
        {
            T[] larger = ArrayPool<T>.Shared.Rent(Math.Max(4, count * 2));
            items.CopyTo(larger, 0);
            Dispose();
            items = larger;
        }
        items[count++] = item;
    }

    public void Dispose() => ArrayPool<T>.Shared.Return(items, RuntimeHelpers.IsReferenceOrContainsReferences<T>());
}
class Logger
{
    public bool Enabled;

    public void Log([InterpolatedStringHandlerArgument("")] ref Handler message)
    {
        if (Enabled) Console.WriteLine(message.Finish());
    }
}
[InterpolatedStringHandler]
ref struct Handler
{
    DefaultInterpolatedStringHandler inner;

    public Handler(int literal, int holes, Logger logger, out bool enabled)
    {
        if (enabled = logger.Enabled) inner = new(literal, holes);
    }

    public void AppendLiteral(string text) => inner.AppendLiteral(text);
    public void AppendFormatted<T>(T value, int alignment = 0, string? format = null) =>
        inner.AppendFormatted(value, alignment, format);
    public string Finish() => inner.ToStringAndClear();
}
