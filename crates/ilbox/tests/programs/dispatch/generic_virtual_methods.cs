// A generic virtual method is chosen by the object's class, then specialised by the call's types.
using System;
using System.Collections.Generic;

interface IMapper { U Map<T, U>(T value, Func<T, U> map); }

abstract class Base : IMapper
{
    public virtual string Name<T>() => "Base<" + typeof(T).Name + ">";
    public abstract T Pick<T>(T first, T second);
    public virtual U Map<T, U>(T value, Func<T, U> map) => map(value);
    public virtual string Nest<T>(int depth) => depth == 0 ? typeof(T).ToString() : Nest<List<T>>(depth - 1);
}

class Middle<S> : Base
{
    public override string Name<T>() => "Middle<" + typeof(S).Name + "," + typeof(T).Name + "> on " + base.Name<T[]>();
    public override T Pick<T>(T first, T second) => first;
}

class Leaf : Middle<long>
{
    public sealed override T Pick<T>(T first, T second) => second;
    public override U Map<T, U>(T value, Func<T, U> map) => default;
    public override string Nest<T>(int depth) => "." + base.Nest<T>(depth);
}

class Hider : Middle<string>, IMapper
{
    public new virtual string Name<T>() => "Hider";
    U IMapper.Map<T, U>(T value, Func<T, U> map) { map(value); return map(value); }
}

struct Counting : IMapper
{
    public int Calls;
    public U Map<T, U>(T value, Func<T, U> map) { Calls++; return map(value); }
}

static class Program
{
    static void Main()
    {
        foreach (Base item in new Base[] { new Middle<byte>(), new Leaf(), new Hider() })
        {
            int calls = 0;
            Console.WriteLine("{0} | {1}", item.Name<int>(), new Func<string>(item.Name<string>)());
            Console.WriteLine(
                "  {0} {1} {2} {3}", item.Pick(1.5, 2.5), item.Pick("a", "b"),
                item.Pick((1L, "x", 2L), (3L, "y", 4L)), item.Pick<int?>(null, 1));
            Console.WriteLine(
                "  {0} {1}", ((IMapper)item).Map("four", text => text.Length + calls++), item.Nest<int>(2));
        }
        Console.WriteLine(new Hider().Name<int>());
        IMapper box = new Counting();
        Console.WriteLine("{0} {1} {2}", box.Map(2, n => n * 0.25), box.Map('c', c => (c, c)), ((Counting)box).Calls);
    }
}
