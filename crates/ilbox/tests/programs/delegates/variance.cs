// Variance converts a delegate or an interface without a copy, and only between reference types.
using System;
using System.Collections.Generic;

interface ISource<out T> { T Get(); }
interface ISink<in T> { string Put(T item); }

class Pipe<T> : ISource<T>, ISink<T>
{
    public T Held;
    public T Get() => Held;
    public string Put(T item) => typeof(T).Name + " took " + item;
}

// An exact match wins over a variant one.
class Both : ISource<string>, ISource<object>
{
    string ISource<string>.Get() => "as string";
    object ISource<object>.Get() => "as object";
}

static class Program
{
    static string Describe(object item) => "<" + item + ">";

    static void Main()
    {
        Func<object, string> wide = Describe;
        Func<string, object> narrow = wide, bound = Describe;
        Console.WriteLine(
            "{0} {1} {2} {3}",
            narrow("x"), (object)narrow == (object)wide, narrow.GetType() == bound.GetType(), narrow.Equals(bound));
        Fails("combining needs the exact type", () => narrow += bound);

        object[] values =
        {
            new Func<string>(() => ""), new Func<int>(() => 0),
            new Func<int[]>(() => null), new Func<Func<string>>(() => null),
            new Action<object>(_ => { }), new Action<Action<string>>(_ => { }),
            new Func<string>[0], new List<string>(), new List<int>(),
        };
        foreach (object value in values)
            Console.WriteLine(
                "{0} {1} {2} {3} {4} {5} {6} {7}",
                value is Func<object>, value is Func<IComparable>, value is Func<Func<object>>,
                value is Action<string>, value is Action<int>, value is Action<Action<object>>,
                value is IEnumerable<Func<object>>, value is IEnumerable<object>);

        ISource<IComparable> source = new Pipe<string> { Held = "held" };
        ISink<string[]> sink = new Pipe<object>();
        Func<object> get = source.Get;
        Console.WriteLine("{0} {1} {2}", source.Get(), sink.Put(new string[0]), get());
        Console.WriteLine("{0}, {1}", ((ISource<object>)new Both()).Get(), ((ISource<IComparable>)new Both()).Get());
        Fails("a value type is invariant", () => ((ISource<object>)(object)new Pipe<int>()).Get());
    }

    static void Fails(string what, Action action)
    {
        try { action(); Console.WriteLine(what + ": no exception"); }
        catch (Exception e) { Console.WriteLine(what + ": " + e.GetType().Name); }
    }
}
