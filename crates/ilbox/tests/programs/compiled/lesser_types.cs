// Small types that programs meet now and then.
using System;
using System.Collections.ObjectModel;
using System.Globalization;
using System.IO;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

var writer = new StringWriter(CultureInfo.InvariantCulture);
writer.Write(1.5m);
writer.WriteLine($" x{2}");
writer.Write("{0}\r\nlast", 3);
using var reader = new StringReader(writer.ToString());
while (reader.ReadLine() is { } line) Console.WriteLine($"[{line}]");

var items = new Doubling { 1, 2 };
items.Insert(0, 5);
Console.WriteLine(string.Join(",", items));

var grid = new Cell[2, 2];
var row = new Cell[2];
grid.Initialize();
row.Initialize();
new int[1].Initialize();
Console.WriteLine(grid[1, 1].Value + row[1].Value);
Console.WriteLine(
    $"{Unsafe.SizeOf<decimal>()} {Unsafe.SizeOf<(byte, Int128)>()} {RuntimeFeature.IsSupported("ByRefFields")}");

float[] floats = [1.5f, -2];
byte[] bytes = new byte[8];
Buffer.BlockCopy(floats, 0, bytes, 0, 8);
Buffer.BlockCopy(bytes, 2, bytes, 3, 4);
Buffer.BlockCopy(bytes, 1, floats, 0, 7);
Console.WriteLine(Convert.ToHexString(bytes) + " " + floats[0]);

var failure = new AggregateException("many", new InvalidOperationException("a"), new ArgumentException("b"));
failure.Data["attempt"] = 1;
try { ExceptionDispatchInfo.Capture(failure).Throw(); }
catch (AggregateException e) { Console.WriteLine($"{e.Message} {e.InnerExceptions.Count} {e.Data["attempt"]}"); }

struct Cell { public int Value; public Cell() => Value = 21; }

class Doubling : Collection<int>
{
    protected override void InsertItem(int index, int item) => base.InsertItem(index, 2 * item);
}
