// Its recorded path is the same as that of the program's own source.
using System;
using BenchmarkDotNet.Attributes;

namespace Shapes
{
    public static class Util
    {
        public static object Boxed(int side) => side;

        public static void Fail() => throw new InvalidOperationException("no shape");
    }

    public enum Size { Small = 1, Large = 3 }

    public class Grid<T> { public T Corner; }

    public abstract class Suite
    {
        [Params(Size.Small, Size.Large)] public Size Size { get; set; }

        [Benchmark] public Grid<long>[] Inherited() => new Grid<long>[(int)Size];
    }
}

namespace Common { public class Item { public long A, B; } }
