// Arrays with several dimensions or with lower bounds: order, checks, covariance and bytes.
using System;
using System.Collections;
using System.Collections.Generic;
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

struct Cell { public byte Mark; public string Text; }

static class Program
{
    static T[,] Transposed<T>(T[,] grid)
    {
        var turned = new T[grid.GetLength(1), grid.GetLength(0)];
        for (int row = 0; row < grid.GetLength(0); row++)
            for (int column = 0; column < grid.GetLength(1); column++) turned[column, row] = grid[row, column];
        return turned;
    }

    static void Touch<T>(ref T element) { }

    static void Main()
    {
        int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
        grid[1, 0] += 40;
        Show("rows first", grid);
        Show("transposed", Transposed(grid));
        Show("of Nullable", Transposed(new double?[,] { { 0.5, null } }));
        var copy = (int[,])grid.Clone();
        Array.Copy(grid, 1, copy, 3, 2);
        Array.Clear(copy, 0, 1);
        Show("copied across rows", copy);

        var cube = new Cell[2, 3, 4];
        ref Cell corner = ref cube[1, 2, 3];
        for (int i = 0; i < 24; i++) cube[i / 12, i / 4 % 3, i % 4].Text = "cell " + i;
        GC.Collect();
        corner.Mark = 9;
        Console.WriteLine(
            "{0} {1} {2} {3}", cube[1, 2, 3].Mark, corner.Text, ((Cell)cube.GetValue(1, 0, 2)).Text, cube.Length);

        var years = (long[,])Array.CreateInstance(typeof(long), new[] { 2, 3 }, new[] { 2000, -1 });
        years[2001, -1] = 7;
        years.SetValue(8L, 2000, 1);
        Show("from " + years.GetLowerBound(0) + " to " + years.GetUpperBound(0), years);
        Array fromOne = Array.CreateInstance(typeof(string), new[] { 2 }, new[] { 1 });
        fromOne.SetValue("last", 2);
        Console.WriteLine(
            "{0} {1} {2} {3}",
            fromOne.GetType(), fromOne is string[], Array.IndexOf(fromOne, "last"), Array.IndexOf(fromOne, "none"));
        Console.WriteLine("{0} {1} {2}", cube.GetType(), new int[1][,].GetType(), new int[0, 5].GetUpperBound(0));

        object[,] covariant = new string[1, 1];
        object untyped = grid;
        Console.WriteLine(
            "{0} {1} {2} {3} {4}", untyped is uint[,], untyped is int[,,], untyped is object[,],
            untyped is IList, untyped is IEnumerable<int>);
        int minusOne = -1;
        Fails("column past its row", () => grid[0, 3] = 0);
        Fails("negative row", () => Sink = grid[minusOne, 0]);
        Fails("below the lower bound", () => years[0, 0] = 0);
        Fails("wrong class", () => covariant[0, 0] = 1);
        Fails("address of the wrong class", () => Touch(ref covariant[0, 0]));
        Fails("negative length", () => Sink = new int[2, minusOne]);
        Fails("too many elements", () => Sink = new byte[100000, 100000]);
        Fails("null array", () => Sink = ((int[,])null)[0, 0]);
        Fails("too few indices", () => grid.GetValue(0));
        Fails("no such dimension", () => grid.GetLength(2));

        Cost("int[2,3]", () => Sink = new int[2, 3]);
        Cost("byte[0,7]", () => Sink = new byte[0, 7]);
        Cost("byte[3,3,3]", () => Sink = new byte[3, 3, 3]);
        Cost("Cell[2,2]", () => Sink = new Cell[2, 2]);
        Cost("Clone from one", () => Sink = fromOne.Clone());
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
