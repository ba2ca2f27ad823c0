// Prints what an operation gives and what one warm call of it allocates. It is compiled with every program.
using System;
using System.Collections;
using System.Linq;
using System.Runtime.CompilerServices;

static class Meter
{
    public static object Escaped;

    public static void Print(params object[] values) => Console.WriteLine(Text(values));

    public static string Text(object value) => value switch
    {
        string text => text,
        IEnumerable items => $"[{string.Join(", ", items.Cast<object>().Select(Text))}]",
        ITuple tuple => Text(Enumerable.Range(0, tuple.Length).Select(index => tuple[index])),
        _ => value?.ToString() ?? "null",
    };

    public static string Thrown(Action work)
    {
        try
        {
            work();
            return "nothing";
        }
        catch (Exception thrown)
        {
            return $"{thrown.GetType().Name}: {thrown.Message}";
        }
    }

    public static void Both(string name, Func<object> work)
    {
        Print(name, work());
        Show(name, work);
    }

    public static void Show(string name, Func<object> work)
    {
        for (int i = 0; i < 5; i++)
            Escaped = work();

        long least = long.MaxValue;
        for (int i = 0; i < 5; i++)
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            Escaped = work();
            least = Math.Min(least, GC.GetAllocatedBytesForCurrentThread() - before);
        }
        Console.WriteLine($"bytes {name} {least}");
    }
}
