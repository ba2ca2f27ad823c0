// What passing values as objects costs: the boxes, the params array and the strings.
using System;
static class Meter
{
    public static object Sink;
    public static bool Warm;
    static long start;
    public static void Start() { start = GC.GetAllocatedBytesForCurrentThread(); }

    public static void Stop(string what)
    {
        long n = GC.GetAllocatedBytesForCurrentThread() - start;
        if (Warm) Console.WriteLine(what + ": " + n);
    }
}
static class Program
{
    static int width = 1920, height = 1080;
    static double scale = 1.5;
    static void Log(params object[] parts) { Meter.Sink = parts; }
    static void Costs()
    {
        Meter.Start(); Log(); Meter.Stop("params, no arguments");
        Meter.Start(); Log("a", "b"); Meter.Stop("params, two strings");
        Meter.Start(); Log(width, height, scale); Meter.Stop("params, three values");
        Meter.Start(); Meter.Sink = string.Format("{0}x{1}", width, height); Meter.Stop("Format, two boxes");
        Meter.Start();
        Meter.Sink = string.Format("{0}x{1} {0}x{1} {2}{3}", new object[] { width, height, 'p', true });
        Meter.Stop("Format, four boxes");
        Meter.Start();
        Meter.Sink = string.Concat(width.ToString(), "x", height.ToString());
        Meter.Stop("Concat of strings");
    }
    static void Main()
    {
        Console.WriteLine(string.Concat((object)width, (object)"x", (object)height));
        Console.WriteLine(string.Concat(new object[] { 1, '+', 2L, null, "=", 3.0, false }));
        Console.WriteLine(string.Format("{1} {0} {1} {{{2}}}", 'a', scale, null));
        Console.WriteLine(string.Format("[{0,6}][{0,-6}][{1:X4}][{1:D5}][{2:F2}]", width, 255, scale));
        Console.WriteLine(string.Format("{0}/{1}/{2}/{3}", width, height, scale, width > height));
        try { Console.WriteLine(string.Format("{0} {1}", width)); }
        catch (FormatException) { Console.WriteLine("FormatException"); }
        Costs(); Meter.Warm = true; Costs();
    }
}
