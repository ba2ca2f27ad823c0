// What a delegate calls for each kind of target, and what making one allocates.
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

interface ICounter { int Next(); }

struct Counter : ICounter
{
    public int Count;
    public int Next() => ++Count;
    public override string ToString() => "counter at " + Count;
}

struct Wide { public long A, B, C; public string Name; }

class Animal
{
    public virtual string Sound() => "...";
    public virtual string Tag<T>(T value) => "animal " + value;
}

class Dog : Animal
{
    public override string Sound() => "woof";
    public override string Tag<T>(T value) => "dog " + typeof(T).Name + " " + value;
    public Func<string> BaseSound() => base.Sound;
}

delegate ref int Pick(int[] items, ref int index, out string note);

static class Program
{
    static string Shout(this string text, int times) => (text ?? "null") + new string('!', times);
    static Wide Shift(Wide wide, double by) => new Wide { A = wide.B, B = wide.C, C = (long)by, Name = wide.Name };
    static Func<int> Bind<T>(T counter) where T : ICounter => counter.Next;

    static ref int PickNext(int[] items, ref int index, out string note)
    {
        note = "picked " + index;
        return ref items[index++];
    }

    static void Main()
    {
        Animal dog = new Dog();
        Func<string> sound = dog.Sound;
        Func<long, string> tag = dog.Tag;
        Console.WriteLine("{0} {1} {2} {3}", sound(), ((Dog)dog).BaseSound()(), tag(7), sound.Target == dog);

        Func<int, string> closed = "hey".Shout, closedOverNull = ((string)null).Shout;
        Func<string, int, string> open = Shout;
        Console.WriteLine(
            "{0} {1} {2} {3} {4}", closed(2), closedOverNull(1), open("ho", 3), closed.Target, open.Target == null);

        var counter = new Counter { Count = 10 };
        Func<int> next = counter.Next, other = counter.Next, generic = Bind(counter);
        next(); next();
        Console.WriteLine(
            "each has its own box: {0} {1} {2} {3} {4} {5}",
            next(), other(), generic(), counter.Count, next.Target, next == other);
        ICounter box = counter;
        Func<int> first = box.Next, second = box.Next;
        Func<string> describe = box.ToString, digits = 42.ToString;
        first(); second();
        Console.WriteLine("one shared box: {0} {1} {2}", describe(), first == second, digits());

        Func<Wide, double, Wide> shift = Shift;
        Wide wide = shift(shift(new Wide { A = 1, B = 2, C = 3, Name = "w" }, 4.5), 5.5);
        Console.WriteLine("{0} {1} {2} {3}", wide.A, wide.B, wide.C, wide.Name);

        int[] items = { 1, 2 };
        int index = 1;
        new Pick(PickNext)(items, ref index, out string note) = 9;
        Console.WriteLine("{0} {1} {2}", items[1], index, note);
        Console.WriteLine(new Func<Func<string>>(() => new Func<string>(sound.Invoke))()());

        Fails("virtual method of null", () => Sink = new Func<string>(((Animal)null).Sound));
        Fails("null delegate", () => ((Action)null)());
        Cost("on a class", () => Sink = new Func<string>(dog.Sound));
        Cost("on a struct", () => Sink = new Func<int>(counter.Next));
        Cost("on a box", () => Sink = new Func<int>(box.Next));
        Cost("calling", () => { next(); shift(default, 0); });
    }

    static void Fails(string what, Action action)
    {
        try { action(); Console.WriteLine(what + ": no exception"); }
        catch (Exception e) { Console.WriteLine(what + ": " + e.GetType().Name); }
    }
}
