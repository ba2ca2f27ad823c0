// Combining and removing delegates: order, equality, results, exceptions and bytes.
using System;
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

delegate void Step(ref int value);

class Bell
{
    public event Action Rung;
    public void Ring() => Rung?.Invoke();
}

static class Program
{
    static void A() => Console.Write("a");
    static void B() => Console.Write("b");
    static void C() => Console.Write("c");

    static void Show(string what, Action action)
    {
        Console.Write(what + ": ");
        action?.Invoke();
        Console.WriteLine(" (" + (action?.GetInvocationList().Length ?? 0) + ")");
    }

    static void Main()
    {
        Action a = A, b = B, c = C, all = a + b + c + a + b;
        Show("all", all);
        Show("the last match goes", all - a);
        Show("a run goes", all - (b + c));
        Show("not a run", all - (a + c));
        Show("down to one", a + b - a);
        Show("down to none", all - all);
        Show("two lists", all + (c + c));
        Action stem = a + b + c, left = stem + a, right = stem + b;
        Show("left branch", left);
        Show("right branch", right);
        Show("their stem", stem);
        Console.WriteLine(
            "{0} {1} {2} {3}", a + b == new Action(A) + B, a + b == b + a, (object)(a + null) == a,
            (a + b).GetHashCode() == (a + b).GetHashCode());

        Func<long> results = () => 1;
        results += () => 2;
        Step steps = (ref int value) => value += 3;
        steps += (ref int value) => value *= 10;
        int number = 1;
        (steps + steps)(ref number);
        Func<(string, long, long), (string, long, long)> each = t => (t.Item1 += "lost", 0, 0);
        each += t => (t.Item1 + "!", t.Item3, t.Item2);
        Console.WriteLine("{0} {1} {2}", results(), number, each(("copy", 1, 2)));

        Fails(" stops at the throw", a + (() => throw new FormatException()) + b);
        Fails("different types", () => Delegate.Combine(a, results));

        var bell = new Bell();
        Action once = null;
        once = () => { bell.Rung -= once; bell.Rung -= B; A(); };
        bell.Rung += once; bell.Rung += B; bell.Rung += C;
        bell.Ring(); bell.Ring();
        Console.WriteLine();

        Action nothing = () => { }, twice = nothing + nothing;
        Cost("two", () => Sink = a + b);
        Cost("three", () => Sink = a + b + c);
        Cost("four", () => Sink = a + b + c + a);
        Cost("calling", twice);
    }

    static void Fails(string what, Action action)
    {
        try { action(); Console.WriteLine(what + ": no exception"); }
        catch (Exception e) { Console.WriteLine(what + ": " + e.GetType().Name); }
    }
}
