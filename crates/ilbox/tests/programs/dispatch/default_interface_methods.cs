// A class's method beats any default, and among defaults the most specific interface wins.
using System;

interface IGreeter
{
    string Name => "nobody";
    string Greet() => Frame("hello, " + Name);
    string Wrap<T>(T value) => "default " + value;
    sealed string Twice() => Greet() + Greet();
    private static string Frame(string text) => "[" + text + "]";
}

interface ILoud : IGreeter
{
    string IGreeter.Greet() => "HELLO, " + Name;
    string IGreeter.Wrap<T>(T value) => "loud " + typeof(T).Name;
}

interface IQuiet : IGreeter { string IGreeter.Greet() => "psst"; }
interface IModerate : ILoud, IQuiet { string IGreeter.Greet() => "good day"; }
interface IUndecided : ILoud { abstract string IGreeter.Greet(); }

class Plain : IGreeter { }
class Loud : ILoud { public string Name => "loud"; }
class Diamond : IQuiet, IModerate, ILoud { }
class Decided : IUndecided { public string Greet() => "decided"; }
// Without naming the interface again, a new method does not implement it.
class Unlisted : Plain { public string Greet() => "unlisted"; }
class Listed : Plain, IGreeter { public virtual string Greet() => "listed"; }
class ListedThenLoud : Listed, ILoud { }
class PlainThenQuiet : Plain, IQuiet { }
struct Value : ILoud { public string Name => "a struct"; }

interface IHolder<out T> { string Holds() => "holds " + typeof(T).Name; }
interface IArrayHolder<T> : IHolder<T[]> { string IHolder<T[]>.Holds() => "holds many " + typeof(T).Name; }
class Holder : IHolder<int>, IHolder<string>, IArrayHolder<long> { }
class TextHolder : IHolder<string> { }

static class Program
{
    static void Main()
    {
        IGreeter[] all =
        {
            new Plain(), new Loud(), new Diamond(), new Decided(), new Unlisted(), new Listed(), new ListedThenLoud(),
            new PlainThenQuiet(), new Value(),
        };
        foreach (IGreeter greeter in all)
            Console.WriteLine(
                "{0}: {1} | {2} | {3}",
                greeter.GetType().Name, greeter.Twice(), greeter.Wrap(5), new Func<string>(greeter.Greet)());
        var holder = new Holder();
        Console.WriteLine(
            "{0}, {1}, {2}",
            ((IHolder<int>)holder).Holds(), ((IHolder<string>)holder).Holds(), ((IHolder<long[]>)holder).Holds());
        Console.WriteLine(((IHolder<object>)new TextHolder()).Holds());
    }
}
