// Each static method is an entry point for a test of `--dotnet`.
using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using BenchmarkDotNet.Attributes;

struct Point { public int X; public string Name; }

class Note { }

static unsafe class Uses
{
    static void Main() => Console.WriteLine(Regex.Replace("a1b22", "[0-9]+", "#"));

    static void Boxes()
    {
        string text = string.Format("{0}", 42);
        bool has = AttributeTargets.All.HasFlag(AttributeTargets.Class);
        var point = new Point { X = 1, Name = text };
        var set = new HashSet<Point> { point };
        set.Contains(point);
        IEnumerable<int> numbers = new List<int> { 1, 2, 3 };
        foreach (int number in numbers) { }
    }

    static void Dependent()
    {
        var table = new ConditionalWeakTable<object, Note>();
        var key = new object();
        table.Add(key, new Note());
        GC.Collect();
        GC.KeepAlive(key);
        GC.KeepAlive(table);
    }

    static void Pinned()
    {
        fixed (ushort* first = new ushort[100]) { GC.Collect(); *first = 1; }
    }

    static void Values()
    {
        var list = new List<int> { 7 };
        var ages = new Dictionary<string, int> { ["Ada"] = 36 };
        Type type = typeof(Point);
        Span<int> scratch = stackalloc int[4];
        int* block = stackalloc int[2];
        int local = 5;
        int* address = &local;
        int[] numbers = { 1, 2, 3 };
        fixed (int* second = &numbers[1]) *second = *address;
        byte* native = (byte*)NativeMemory.Alloc(8);
        var outside = new Span<byte>(native, 8);
        ReadOnlySpan<byte> constant = "abc"u8;
        NativeMemory.Free(native);
    }

    static void Append(string[] arguments)
    {
        long ticks = DateTime.UtcNow.Ticks;
        Directory.SetCurrentDirectory(arguments[0]);
        File.AppendAllText("log.txt", ticks + "\n");
        GC.Collect();
        Console.WriteLine("at " + ticks);
    }

    static void Wild()
    {
        for (int line = 0; line < 100; line++) Console.WriteLine(line);
        *(int*)0x7000_0000_0000_0000 = 1;
    }

    [DllImport("c")] static extern int getpid();

    static void Native() => getpid();
}

public class Costs
{
    [Params(RegexOptions.IgnoreCase)] public RegexOptions Options;

    [Benchmark] public string Text() => new string('x', 5);

    [Benchmark] public void Print() => Console.WriteLine("x");

    [Benchmark] public int Scratch() { Span<int> numbers = stackalloc int[4]; return numbers.Length; }
}

public class Logs
{
    [GlobalSetup] public void Enter() => Directory.SetCurrentDirectory("logs");

    public void First() => File.AppendAllText("log.txt", "1");

    public void Second() => File.AppendAllText("log.txt", "2");
}
