// A Nullable has no box of its own: it boxes as null or as its value, and unboxes from either.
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

interface INamed { string Name { get; } }
enum Level : short { Low, High }

struct Record : INamed
{
    public byte Flag;
    public string Text;
    public long Number;
    public string Name => Text + Number;
}

static class Program
{
    static object Box<T>(T value) => value;
    static T Unbox<T>(object box) => (T)box;
    static bool Is<T>(object box) => box is T;
    static bool IsNull<T>(T value) => value == null;

    static void Main()
    {
        Record? record = new Record { Flag = 1, Text = "r" + Level.High, Number = 7 }, none = null;
        object box = record;
        Console.WriteLine(
            "{0} {1} {2} {3}",
            box.GetType().Name, ((INamed)record).Name, (INamed)none == null, ((Record?)box).Value.Name);
        Console.WriteLine(
            "{0} {1} {2} {3}", Box(none) == null, Unbox<Record?>(null).HasValue, Unbox<Level?>(Level.High),
            Unbox<double?>(Box<double?>(0.5)));
        Console.WriteLine(
            "{0} {1} {2} {3} {4}",
            Is<int?>(1), Is<int?>(null), Is<int?>(1L), Is<Level?>((short)1), Is<Level>(Box<Level?>(Level.Low)));
        Console.WriteLine("{0} {1} {2} [{3}]", IsNull(none), IsNull(record), (object)5 as int?, (object)"five" as int?);
        Console.WriteLine(
            "{0} {1} {2}", ((int?)3).Equals(3), ((int?)null).Equals(null), Nullable.GetUnderlyingType(typeof(Level?)));

        Fails("null to a value", () => Unbox<int>(Box<int?>(null)));
        Fails("another width", () => Unbox<long?>(1));
        Fails("enum to its underlying type", () => Unbox<short>(Level.High));
        Fails("enum to a Nullable of its underlying type", () => Unbox<short?>(Level.High));
        Fails("underlying type to a Nullable enum", () => Unbox<Level?>((short)1));
        Fails("Value of none", () => Sink = none.Value);

        Array array = new int?[] { 1, null, 3 };
        array.SetValue(null, 0);
        array.SetValue(2, 1);
        foreach (object item in array) Console.WriteLine(item?.GetType().Name + " " + item);

        Cost("box none", () => Sink = none);
        Cost("box byte?", () => Sink = Box<byte?>(1));
        Cost("box long?", () => Sink = Box<long?>(1));
        Cost("box Record?", () => Sink = record);
        Cost("unbox Record?", () => record = Unbox<Record?>(box));
        Cost("test for null", () => IsNull(record));
        Cost("Record?[3]", () => Sink = new Record?[3]);
    }

    static void Fails(string what, Action action)
    {
        try { action(); Console.WriteLine(what + ": no exception"); }
        catch (Exception e) { Console.WriteLine(what + ": " + e.GetType().Name); }
    }
}
