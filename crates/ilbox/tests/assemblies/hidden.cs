using System;
using System.Collections.Generic;

var numbers = new List<int> { 1, 2, 3 };
var cell = new Cell(new Point());
int total = 0;
for (int round = 0; round < 10; round++)
{
    total += Sum(numbers);
    cell.GetHashCode();
}
Console.WriteLine(total);
if (args.Length > 0)
    Console.WriteLine(numbers[7]);

static int Sum(IEnumerable<int> items)
{
    int sum = 0;
    foreach (int item in items)
        sum += item;
    return sum;
}

struct Point { public int X, Y; }

record struct Cell(Point Corner);
