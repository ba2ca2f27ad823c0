// Either end of an order with several keys is found in one pass, and ties keep their places.
using System;
using System.Collections.ObjectModel;
using System.Linq;

var random = new Random(5);
foreach (int count in (int[])[0, 1, 2, 7, 30])
{
    var rows = Enumerable.Range(0, count)
        .Select(id => (Id: id, A: random.Next(3), B: random.Next(2), C: random.Next(2)))
        .ToList();
    var byThree = rows.OrderBy(row => row.A).ThenByDescending(row => row.B).ThenBy(row => row.C);
    var byTwo = rows.Select(row => row.A).OrderDescending().ThenBy(a => -a);
    Console.WriteLine(
        $"{byThree.FirstOrDefault()} {byThree.LastOrDefault()} "
            + $"{byThree.ElementAtOrDefault(1)} {byTwo.FirstOrDefault()} {byTwo.LastOrDefault()}");
    Console.WriteLine(
        string.Join(" ", byThree.ToArray().Select(row => row.Id)) + " " + byThree.ToList().SequenceEqual(byThree));
    Console.WriteLine(
        $"{Bytes(() => byThree.FirstOrDefault())} {Bytes(() => byThree.LastOrDefault())} "
            + $"{Bytes(() => byThree.ToArray())} {Bytes(() => byThree.ToList())}");
}

var (least, most) = Tuple.Create(1, 9);
ReadOnlyCollection<int> ends = [least, most];
Console.WriteLine(string.Join("..", ends));

static long Bytes(Action action)
{
    action();
    long before = GC.GetAllocatedBytesForCurrentThread();
    action();
    return GC.GetAllocatedBytesForCurrentThread() - before;
}
