// Random decimals, through every operator and format.
// Not for --gc-stress: it makes thousands of strings.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

var random = new Random(7);
uint checksum = 0;
for (int i = 0; i < 1000; i++)
{
    decimal a = Draw(), b = Draw();
    int places = random.Next(29);
    var mode = (MidpointRounding)random.Next(5);
    // Math.Pow(10, 23) lies halfway between two doubles, and C libraries disagree on it.
    double real = random.NextDouble() * double.Parse($"1e{random.Next(-30, 30)}");
    string[] answers =
    [
        Try(() => a + b), Try(() => a - b), Try(() => a * b), Try(() => a / b),
        Try(() => a % b), Try(() => Math.Round(a, places, mode)),
        Try(() => (long)a), Try(() => decimal.Parse($"{a}{Math.Abs(b):0}e-{places}", NumberStyles.Float)),
        Try(() => a.CompareTo(b)),
        $"{(double)a} {a:F3} {a:N1} {a:E5} {a:G7} {a:P1} {a:#,0.00##} {a:G0} {a:R}",
        Try(() => (decimal)real), Try(() => (decimal)(float)real),
    ];
    string line = $"{a} {b}: {string.Join(" | ", answers)}";
    foreach (char unit in line) checksum = checksum * 31 + unit;
    if (i % 100 == 99) Console.WriteLine($"{line}\nchecksum {checksum:x8}");
}

decimal Draw()
{
    int words = random.Next(4);
    int low = words == 0 ? random.Next(1000) : random.Next() * 2;
    return new(
        low,
        words > 1 ? random.Next() * 2 : 0,
        words > 2 ? random.Next() * 2 >>> random.Next(32) : 0,
        random.Next(2) == 0,
        (byte)random.Next(random.Next(2) == 0 ? 4 : 29));
}

static string Try<T>(Func<T> compute)
{
    try { return compute()!.ToString()!; }
    catch (ArithmeticException e) { return e.GetType().Name; }
}
