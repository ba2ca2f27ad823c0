using System;
using System.IO;
using System.Runtime.CompilerServices;
using System.Threading;

static class Program
{
    static void Threads()
    {
        new Thread(() => { }).Start();
    }

    static void Files()
    {
        Console.WriteLine(File.ReadAllText("notes.txt"));
    }

    static void Reflection()
    {
        Console.WriteLine("methods");
        foreach (var method in typeof(Program).GetMethods())
            Console.WriteLine(method.Name);
    }

    static unsafe void Pointers()
    {
        int number = 1;
        int* pointer = &number;
        *pointer = 2;
    }

    static void StackAlloc()
    {
        Span<int> numbers = stackalloc int[4];
        numbers[0] = 1;
    }

    static void Reinterpret()
    {
        int number = 1;
        Console.WriteLine(Unsafe.As<int, float>(ref number));
    }

    static void OtherAssembly()
    {
        Console.WriteLine(new BenchmarkDotNet.Attributes.BenchmarkAttribute());
    }

    static void Main()
    {
        Console.WriteLine("what is never called is never refused");
    }
}
