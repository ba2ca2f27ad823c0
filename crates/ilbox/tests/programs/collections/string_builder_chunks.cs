// StringBuilder's capacity and bytes show that its chunks are .NET's, through appends and edits.
using System;
using System.Text;
using static Meter;

static class Meter
{
    public static object Sink;

    // The first run pays for whatever is made once.
    public static void Cost(string what, Action action)
    {
        action();
        long before = GC.GetAllocatedBytesForCurrentThread();
        action();
        long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
        Console.WriteLine(what + ": " + bytes);
    }
}

static class Program
{
    static void Edit(StringBuilder text, Random random)
    {
        int at = random.Next(text.Length + 1), count = random.Next(Math.Min(30, text.Length - at + 1));
        switch (random.Next(13))
        {
            case 0: text.Append("abcabcabcabcabcabcabcabcab", 0, random.Next(27)); break;
            case 1: text.Append('c', random.Next(25)); break;
            case 2: text.Append(random.Next(600)); break;
            case 3: text.Insert(at, "<inserted text, rather long>"); break;
            case 4: text.Insert(at, 'b'); break;
            case 5: text.Insert(at, -42); break;
            case 6: text.Remove(at, count); break;
            case 7: text.Replace("ab", "[A-B]"); break;
            case 8: text.Replace("text, rather", "a"); break;
            case 9: text.Replace('c', 'a', at, count); break;
            case 10: text.Length -= count; break;
            case 11: text.Append('.').Append(0.25).Append(true); break;
            case 12: text.Replace("aa", "ba", at, count); break;
        }
    }

    static void Main()
    {
        for (int seed = 0; seed < 12; seed++)
        {
            StringBuilder text = null;
            Cost("seed " + seed, () =>
            {
                var random = new Random(seed);
                text = new StringBuilder();
                for (int i = 0; i < 30; i++) Edit(text, random);
            });
            Console.WriteLine("  {0} of {1}: {2}", text.Length, text.Capacity, text);
            Console.WriteLine("  cleared: " + text.Clear().Capacity);
        }
        Cost("empty", () => Sink = new StringBuilder());
        Cost("from a long string", () => Sink = new StringBuilder("twenty-one characters"));
        Cost("past the largest chunk", () =>
        {
            var text = new StringBuilder();
            for (int i = 0; i < 3000; i++) text.Append("0123456789");
            Sink = text;
        });
        Cost("AppendFormat", () => Sink = new StringBuilder(64).AppendFormat("{0,5}|{1:F1}", 12345, 2.5));

        var joined = new StringBuilder().AppendJoin(", ", new object[] { 1, null, "x" })
            .Append(new StringBuilder("0123456789").Append("abcdefghij"), 5, 14);
        Console.WriteLine(
            "{0} {1} {2}",
            joined.Append(joined), joined.ToString(3, 20), joined.Equals(new StringBuilder(joined.ToString())));
        Fails("read past the end", () => Console.WriteLine(joined[joined.Length]));
        Fails("write past the end", () => joined[joined.Length] = 'x');
        Fails("remove too much", () => joined.Remove(1, joined.Length));
        Fails("part past the end", () => joined.Append("abc", 2, 2));
        Fails("replace nothing", () => joined.Replace("", "x"));
        Fails("over the maximum", () => new StringBuilder(2, 4).Append("abcde"));
    }

    static void Fails(string what, Action action)
    {
        try { action(); Console.WriteLine(what + ": no exception"); }
        catch (Exception e) { Console.WriteLine(what + ": " + e.GetType().Name); }
    }
}
