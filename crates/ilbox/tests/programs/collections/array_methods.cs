// System.Array's methods, and arrays seen through the collection interfaces.
using System;
using System.Collections;
using System.Collections.Generic;

static class Program
{
    static Array Copied(Array from, Array to)
    {
        Array.Copy(from, to, from.Length);
        return to;
    }

    static void Main()
    {
        int[] numbers = { 1, 2, 3, 4, 5, 6, 7 };
        Array.Copy(numbers, 0, numbers, 2, 4); Show("overlap upwards", numbers);
        Array.Copy(numbers, 3, numbers, 1, 4); Show("overlap downwards", numbers);
        Array.Fill(numbers, 9, 1, 5);
        Array.Clear(numbers, 2, 1);
        Array.Reverse(numbers, 0, 3);
        Array.Resize(ref numbers, 8);
        Show("edited", numbers);
        Console.WriteLine(
            "{0} {1} {2} {3} {4} {5}",
            Array.IndexOf(numbers, 9, 2), Array.LastIndexOf(numbers, 9), Array.Find(numbers, n => n > 5),
            Array.FindLastIndex(numbers, n => n == 1), Array.TrueForAll(numbers, n => n < 9),
            Array.IndexOf((Array)numbers, 9L));
        Show("FindAll", Array.FindAll(numbers, n => n % 9 != 0));
        Show("ConvertAll", Array.ConvertAll(numbers, n => "#" + n));
        Console.WriteLine(Array.Empty<int>() == Array.Empty<int>());

        Show("boxing", Copied(new[] { 1, 2 }, new IComparable[2]));
        Show("unboxing", Copied(new object[] { 1, 2 }, new int[2]));
        Show("widening", Copied(new[] { -1, 2 }, new double[2]));
        Show("widening bytes", Copied(new byte[] { 200 }, new short[1]));
        Show("casting", Copied(new object[] { "a", null }, new string[2]));
        Fails("narrowing", () => Copied(new long[1], new int[1]));
        Fails("losing the sign", () => Copied(new int[1], new ulong[1]));
        Fails("unrelated", () => Copied(new string[1], new int[1]));
        Fails("bad element", () => Copied(new object[] { 1 }, new string[1]));
        Fails("null into a value", () => Copied(new object[1], new int[1]));
        Fails("ranks differ", () => Copied(new int[1, 1], new int[1]));
        Fails("too short", () => Copied(new int[2], new int[1]));
        Fails("Clear past the end", () => Array.Clear(numbers, 7, 2));

        Array longs = new long[] { 5, 6, 7 };
        longs.SetValue(40, 0); longs.SetValue(null, 1); Show("SetValue", longs);
        Fails("SetValue narrows", () => longs.SetValue(1.5, 0));
        Fails("SetValue of a string", () => longs.SetValue("1", 0));
        Array shorts = new short[] { 3, -1, 2 };
        Array.Sort(shorts); Show("untyped Sort", shorts);
        Console.WriteLine(Array.BinarySearch(shorts, (short)2));
        Array.Reverse(shorts); Show("untyped Reverse", shorts);

        IList<object> covariant = new[] { "a", "b" };
        IReadOnlyList<int> view = numbers;
        Console.WriteLine(
            "{0} {1} {2} {3} {4} {5}", covariant.Count, covariant.IndexOf("b"), covariant.IsReadOnly,
            ((IList)numbers).IsReadOnly, view[1], view.Count);
        Fails("store of the wrong class", () => covariant[0] = 1);
        Fails("Add", () => covariant.Add("c"));
        Fails("index through IList<T>", () => Console.WriteLine(view[8]));
        Fails("index through IList", () => Console.WriteLine(((IList)numbers)[8]));
    }

    static void Show(string what, IEnumerable items)
    {
        Console.Write(what + ":");
        foreach (object item in items) Console.Write(" " + item);
        Console.WriteLine();
    }

    static void Fails(string what, Action action)
    {
        try { action(); Console.WriteLine(what + ": no exception"); }
        catch (Exception e) { Console.WriteLine(what + ": " + e.GetType().Name); }
    }
}
