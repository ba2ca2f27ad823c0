// `stackalloc` and function pointers, in loops that run until they are compiled.
using System;

unsafe
{
    long sum = 0;
    // More than the stack holds, unless each frame gives its bytes back.
    for (int i = 0; i < 40_000; i++) sum += Nested(i % 4, i) + Sometimes(i);
    Console.WriteLine(sum);

    var functions = stackalloc delegate*<int, long, double, int, int, long>[] { &First, &Second };
    for (int i = 0; i < 20_000; i++) sum += functions[i < 10_000 ? 0 : i % 2](i, sum, 0.5, 3, i);
    Console.WriteLine(sum);

    int counter = 0;
    int* address = &counter;
    for (int i = 0; i < 20_000; i++) *address += (counter & 3) + 1;
    Console.WriteLine(counter);

    for (int i = 0; i < 20_000; i++)
    {
        try { sum += Read(i == 19_999 ? (int*)8 : address); }
        catch (NullReferenceException) { Console.WriteLine(i); }
    }
}

static long Nested(int depth, int seed)
{
    Span<int> own = stackalloc int[500 + depth];
    long before = own[499];
    own.Fill(seed);
    // These leave machine code with the frames still holding their bytes.
    if (seed % 997 == 0) GC.Collect(0);
    try { before += depth > 0 ? Nested(depth - 1, seed + 1) : seed % 1009 == 0 ? throw new TimeoutException() : 0; }
    catch (TimeoutException) { before -= 1; }
    Span<byte> later = stackalloc byte[64];
    later.Fill(255);
    return before + own[0] + own[^1];
}

static int Sometimes(int i)
{
    Span<long> bytes = i % 3 == 0 ? stackalloc long[1000] : new long[1];
    bytes[0] += i;
    return (int)bytes[0];
}

static long First(int a, long b, double c, int d, int e) => a + b % 7 + (long)(c * d) - e;
static long Second(int a, long b, double c, int d, int e) => a - b % 5 + e;
static unsafe int Read(int* pointer) => pointer != null ? *pointer : 0;
