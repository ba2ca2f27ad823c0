// A line that says "reached" or "unreached" needs what it names, and ilbox lacks that.
using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

interface IShape { int Area(); }

class Made : IShape
{
    public int Area() => new Uri("a:b").Port; // reached: System.Uri
}

class NeverMade : IShape
{
    public int Area() => new Version(1, 2).Major; // unreached: System.Version
}

class Eager
{
    public static int Count = Path.GetTempPath().Length; // reached: files
}

class Holder<T>
{
    public int Size()
    {
        Span<int> numbers = stackalloc int[2]; // unreached: stackalloc
        return numbers.Length;
    }
}

class Drain : MemoryStream
{
    public static bool Matches() => Regex.IsMatch("a", "a"); // unreached: Regex
}

unsafe struct Window
{
    int* start;

    public ref int At(int index) => ref start[index]; // unreached: pointers
}

static class Program
{
    [DllImport("c")]
    static extern int getpid();

    [UnsafeAccessor(UnsafeAccessorKind.Constructor)]
    static extern Made Make();

    static unsafe int Several(Stream stream, int* pointer)
    { // reached: System.IO.Stream
        var pattern = new Regex("a"); // reached: Regex
        Span<int> numbers = stackalloc int[4]; // reached: stackalloc
        bool matches = pattern.IsMatch("a", *pointer); // reached: unmanaged pointer
        var both = new Dictionary<Uri, Version>(); // reached: System.Version
        Make(); // reached: Program::Make
        return getpid(); // reached: P/Invoke
    }

    static int Log(int number) => number;

    static int Log(string text) => new Regex(text).GetHashCode(); // unreached: Regex

    static IEnumerable<int> Lazily()
    {
        yield return Environment.TickCount; // reached: clock
    }

    static unsafe void Main(string[] arguments)
    {
        IShape shape = new Made();
        Func<int> later = () => Console.WindowWidth; // reached: get_WindowWidth
        try
        {
            Log(shape.Area() + Eager.Count + later() + Several(null, null)); // reached: System.IO.Stream
            foreach (int number in Lazily()) Log(number);
        }
        catch (Exception)
        {
            Console.WriteLine("swallowed");
        }
        finally
        {
            Console.WriteLine("went on");
        }
    }
}
