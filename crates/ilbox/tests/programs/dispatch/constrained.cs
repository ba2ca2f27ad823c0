// `constrained.` calls a struct's own method in place, and boxes only to reach an inherited one.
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

interface ITally
{
    void Bump();
    int Read();
    void BumpTwice() { Bump(); Bump(); }
    string With<U>(U other);
}

struct Own : ITally
{
    int count;
    public void Bump() => count++;
    int ITally.Read() => count;
    public void BumpTwice() => count += 2;
    public string With<U>(U other) => ++count + " with " + other;
    public override int GetHashCode() => count;
    public override string ToString() => "own";
}

// The default BumpTwice runs on a box, so its changes are lost.
struct Inherits : ITally
{
    int count;
    public void Bump() => count++;
    public int Read() => count;
    string ITally.With<U>(U other) => ++count + " and " + other;
    public new string ToString() => "hides, and does not override";
}

class Shared : ITally
{
    int count;
    public void Bump() => count++;
    public int Read() => count;
    public string With<U>(U other) => ++count + " beside " + other;
    public override string ToString() => "shared";
}

enum Colour { Red, Green }

static class Program
{
    static void Bump<T>(ref T tally) where T : ITally => tally.Bump();
    static void BumpTwice<T>(ref T tally) where T : ITally => tally.BumpTwice();

    static void Try<T>(string name, T tally) where T : ITally
    {
        T[] array = { tally };
        Bump(ref array[0]);
        BumpTwice(ref array[0]);
        Console.WriteLine("{0}: {1}, {2}, {3}", name, array[0].With(1.5), array[0].Read(), array[0].ToString());
        Cost("  Bump", () => Bump(ref tally));
        Cost("  BumpTwice", () => BumpTwice(ref tally));
        Cost("  GetHashCode", () => tally.GetHashCode());
    }

    static string Text<T>(T value) => value.ToString();
    static int Hash<T>(T value) => value.GetHashCode();
    static bool Same<T>(T x, T y) => x.Equals(y);
    static string TypeOf<T>(T value) => value.GetType().Name;

    static void Main()
    {
        Try("Own", new Own());
        Try("Inherits", new Inherits());
        Try("Shared", new Shared());
        Try<ITally>("boxed Inherits", new Inherits());
        Console.WriteLine(
            "{0} {1} [{2}] {3} {4} {5}", Text(Colour.Green), Text<int?>(3), Text<int?>(null), Hash(Colour.Green),
            Hash<int?>(null), Same<int?>(null, null));
        Console.WriteLine("{0} {1} {2}", TypeOf<int?>(3), TypeOf<object>(Colour.Red), TypeOf(new int[0]));
        Fails("null reference", () => Text<string>(null));
        Fails("GetType of an empty Nullable", () => TypeOf<int?>(null));
        Cost("enum GetHashCode", () => Hash(Colour.Green));
        Cost("enum Equals", () => Same(Colour.Green, Colour.Red));
        Cost("int Equals", () => Same(1, 2));
    }

    static void Fails(string what, Action action)
    {
        try { action(); Console.WriteLine(what + ": no exception"); }
        catch (Exception e) { Console.WriteLine(what + ": " + e.GetType().Name); }
    }
}
