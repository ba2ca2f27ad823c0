// Arrays of two dimensions have an op of their own: bounds, lower bounds, structs and covariance.
using System;

struct Cell { public int Number; public string Name; }

static class Program
{
    static void Try(Action action)
    {
        try { action(); Console.WriteLine("ok"); }
        catch (Exception error) { Console.WriteLine(error.GetType().Name); }
    }

    static void Main()
    {
        var grid = (long[,])Array.CreateInstance(typeof(long), new[] { 2, 3 }, new[] { -1, 10 });
        for (int row = -2; row < 2; row++)
            for (int column = 9; column < 14; column++)
                Try(() => grid[row, column] = row * 100 + column);
        foreach (long value in grid) Console.WriteLine(value);
        Try(() => grid[int.MinValue, int.MaxValue]++);

        var cells = new Cell[2, 2];
        int index = 0;
        cells[index, ++index] = new Cell { Number = ++index, Name = "a" + index };
        cells[1, 1] = cells[0, 1];
        cells[1, 1].Number += 5;
        foreach (Cell cell in cells) Console.WriteLine(cell.Number + " " + cell.Name);

        object[,] objects = new string[1, 1];
        Try(() => objects[0, 0] = "text");
        Try(() => objects[0, 0] = 1);
        Try(() => { ref object element = ref objects[0, 0]; });
        objects = null;
        Try(() => objects[0, 0] = null);
    }
}
