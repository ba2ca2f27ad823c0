// Enums, conversions, maths, delegates, types and exceptions.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Threading;
using System.Runtime.InteropServices;
static class Check
{
    // Prints a result, or the exception that took its place.
    public static void Show(Func<object> question)
    {
        try
        {
            Console.WriteLine(question() is var answer && answer is Array parts ? Describe(parts) : answer ?? "null");
        }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
    }

    static string Describe(Array parts)
    {
        string all = "";
        foreach (object part in parts) all += "[" + part + "]";
        return all;
    }

    public static object Sink;
    // Prints the bytes that a second call allocates.
    public static void Cost(string what, Func<object> work)
    {
        Sink = work();
        long start = GC.GetAllocatedBytesForCurrentThread();
        Sink = work();
        long bytes = GC.GetAllocatedBytesForCurrentThread() - start;
        Console.WriteLine(what + ": " + bytes);
    }
}
[Flags] enum Access : byte { None, Read = 1, Write = 2, Both = 3, Own = 128 }
enum Signed : sbyte { Low = -1, Zero, One }
enum Wide : ulong { Top = ulong.MaxValue }
struct Pair { public int A; public string B; }
struct Real { public double X; }
class Thrower { public Thrower() { throw new InvalidOperationException("no"); } }
class Broken { public static int X; static Broken() { throw new FormatException(); } }

class Calls
{
    public static string Log = "";
    public static void A() { Log += "a"; }
    public static void B() { Log += "b"; }
    public static string Run(Action f) { Log = ""; f?.Invoke(); return Log; }
    public static T New<T>() where T : new() => new T();
}

static class Program
{
    static void Main()
    {
        Check.Show(() => (Access)131);
        Check.Show(() => (Access)4);
        Check.Show(() => ((Access)131).ToString("X"));
        Check.Show(() => Access.Both.ToString("D"));
        Check.Show(() => Signed.Low);
        Check.Show(() => (Signed)(-5));
        Check.Show(() => Signed.Low.ToString("x"));
        Check.Show(() => Wide.Top.ToString("D"));
        Check.Show(() => (Wide)5);
        Check.Show(() => Signed.One.ToString("Q"));
        Check.Show(() => string.Format("{0:D} {0,6} {1:F}", Access.Own, (Signed)1));
        Check.Show(() => Enum.GetNames(typeof(Signed)));
        Check.Show(() => Enum.GetValues(typeof(Access)));
        Check.Show(() => Enum.Parse(typeof(Access), "read , Own", true));
        Check.Show(() => Enum.Parse<Signed>("-1"));
        Check.Show(() => Enum.Parse<Signed>("x"));
        Check.Show(() => Enum.IsDefined(typeof(Signed), "One"));
        Check.Show(() => Enum.GetUnderlyingType(typeof(Wide)));
        Check.Show(() => Signed.Low.CompareTo(Signed.One));
        Check.Show(() => Signed.Low.GetHashCode());
        Check.Show(() => Wide.Top.GetHashCode());
        Check.Show(() => Access.Read.HasFlag(Signed.One));
        Check.Show(() => Access.Read.Equals((byte)1));
        Check.Show(() => Enum.ToObject(typeof(Access), 2));
        Check.Show(() => ((short)-2).GetHashCode());
        Check.Show(() => ((sbyte)-2).GetHashCode());
        Check.Show(() => 'a'.GetHashCode());
        Check.Show(() => (-2L).GetHashCode());
        Check.Show(() => 1.5.GetHashCode());
        Check.Show(() => 1.5f.GetHashCode());
        Check.Show(() => double.NaN.GetHashCode());
        Check.Show(() => ((byte)9).CompareTo((byte)1));
        Check.Show(() => double.NaN.CompareTo(1.0));
        Check.Show(() => 1.CompareTo("a"));
        Check.Show(() => 1.Equals(1L));
        Check.Show(() => uint.MaxValue);
        Check.Show(() => uint.MaxValue.ToString("N0"));
        Check.Show(() => uint.Parse("4294967295"));
        Check.Show(() => byte.Parse("256"));
        Check.Show(() => int.Parse("ff", NumberStyles.HexNumber));
        Check.Show(() => int.Parse(null));
        Check.Show(() => float.Parse("0.1"));
        Check.Show(() => double.Parse("x"));
        Check.Show(() => bool.Parse(" tRue "));
        Check.Show(() => new IntPtr(-5));
        Check.Show(() => UIntPtr.Zero);
        Check.Show(() => char.ConvertFromUtf32(0x1F4E6));
        Check.Show(() => ((IConvertible)2.5).ToInt32(null));
        Check.Show(() => ((IConvertible)"12").ToDouble(null));
        Check.Show(() => Convert.ToInt32(3.5));
        Check.Show(() => Convert.ToByte(-1));
        Check.Show(() => Convert.ToInt64(1e19));
        Check.Show(() => Convert.ToUInt64(1e19));
        Check.Show(() => Convert.ToInt32((object)'a'));
        Check.Show(() => Convert.ToInt32((object)Signed.Low));
        Check.Show(() => Convert.ToInt32(new object()));
        Check.Show(() => Convert.ToInt32((object)null));
        Check.Show(() => Convert.ToDouble((object)uint.MaxValue));
        Check.Show(() => Convert.ToChar(65));
        Check.Show(() => Convert.ToBoolean((object)2));
        Check.Show(() => Convert.ToString(-1, 16));
        Check.Show(() => Convert.ToString(-1L, 8));
        Check.Show(() => Convert.ToInt32("-12", 10));
        Check.Show(() => Convert.ToInt32("0xFFFFFFFF", 16));
        Check.Show(() => Convert.ToByte("100000000", 2));
        Check.Show(() => Convert.ChangeType(5, typeof(long)).GetType());
        Check.Show(() => Convert.ChangeType("5", typeof(double)).GetType());
        Check.Show(() => BitConverter.ToString(BitConverter.GetBytes(1.5f)));
        Check.Show(() => BitConverter.ToInt16(new byte[] { 0, 254, 255 }, 1));
        Check.Show(() => Math.Round(2.345, 2));
        Check.Show(() => Math.Round(2.5, MidpointRounding.AwayFromZero));
        Check.Show(() => Math.Max(-0.0, 0.0));
        Check.Show(() => Math.Min(0.0, -0.0));
        Check.Show(() => Math.Min(1, double.NaN));
        Check.Show(() => Math.Log(8, 2));
        Check.Show(() => Math.IEEERemainder(7, 2));
        Check.Show(() => Math.IEEERemainder(5, 2));
        Check.Show(() => Math.Clamp(9, 1, 3));
        Check.Show(() => Math.Clamp(1, 3, 2));
        Check.Show(() => Math.Sign(-0.1));
        Check.Show(() => Math.Abs(-1.5f));
        Check.Show(() => MathF.Sin(1));
        Check.Show(() => MathF.Sqrt(2));
        Check.Show(() => Math.Pow(1, double.NaN));
        Check.Show(() => Math.Pow(-1, double.PositiveInfinity));
        Check.Show(() => Math.Asinh(0.7));
        Check.Show(() => Math.Acosh(1.7));
        Check.Show(() => Math.Atanh(0.7));
        Action a = Calls.A, b = Calls.B, aba = a + b + a, ab = a + b;
        Check.Show(() => Calls.Run(aba));
        Check.Show(() => Calls.Run(aba - a));
        Check.Show(() => Calls.Run(aba - ab));
        Check.Show(() => Calls.Run(aba - aba));
        Check.Show(() => Calls.Run(ab + ab - (b + a)));
        Check.Show(() => Calls.Run(aba + a) + Calls.Run(aba + b));
        Check.Show(() => aba == ab + a);
        Check.Show(() => a == new Action(Calls.A));
        Check.Show(() => a == b);
        Check.Show(() => aba.GetInvocationList().Length);
        Check.Show(() => a.Target);
        Check.Show(() => Delegate.Combine(a, new Func<int>(() => 1)));
        Check.Cost(@"a + b", () => a + b);
        Check.Cost(@"ab + a", () => ab + a);
        Check.Cost(@"aba + a", () => aba + a);
        Check.Cost(@"aba - a", () => aba - a);
        Check.Cost(@"ab - a", () => ab - a);
        Check.Show(() => typeof(List<int>));
        Check.Show(() => typeof(int[]).Name);
        Check.Show(() => typeof(Pair).Namespace);
        Check.Show(() => typeof(Access).BaseType);
        Check.Show(() => typeof(object).BaseType);
        Check.Show(() => typeof(int?).IsValueType);
        Check.Show(() => Nullable.GetUnderlyingType(typeof(int?)));
        Check.Show(() => typeof(int[]).GetElementType());
        Check.Show(() => typeof(IComparable).IsAssignableFrom(typeof(int)));
        Check.Show(() => Type.GetTypeCode(typeof(Wide)));
        Check.Show(() => Calls.New<Pair>());
        Check.Show(() => Calls.New<List<int>>().Count);
        Check.Show(() => Calls.New<Thrower>());
        Check.Show(() => Broken.X);
        Check.Show(() => ((int?)null).Value);
        Check.Show(() => ((int?)3).Equals(3));
        Check.Show(() => new Pair { A = 1, B = "x" }.Equals(new Pair { A = 1, B = "x" }));
        Check.Show(() => new Real { X = 0.0 }.Equals(new Real { X = -0.0 }));
        Check.Cost(
            @"new Pair { A = 1 }.Equals(new Pair { A = 1 })", () => new Pair { A = 1 }.Equals(new Pair { A = 1 }));
        Check.Cost(@"new Real().Equals(new Real())", () => new Real().Equals(new Real()));
        Check.Cost(@"new Pair { B = ""x"" }.GetHashCode()", () => new Pair { B = "x" }.GetHashCode());
        Check.Cost(@"Access.Read.ToString()", () => Access.Read.ToString());
        Check.Cost(@"((Access)131).ToString()", () => ((Access)131).ToString());
        Check.Cost(@"((Access)4).ToString()", () => ((Access)4).ToString());
        Check.Cost(@"new Pair().ToString()", () => new Pair().ToString());
        Check.Show(() => new Exception().Message);
        Check.Show(() => new Exception("a", new FormatException("b")).ToString());
        Check.Show(() => new ArgumentException("m", "p").Message);
        Check.Show(() => new ArgumentOutOfRangeException("p", 3, "m").Message);
        Check.Show(() => new ArgumentNullException("p").HResult);
        Check.Cost(@"new Exception(""m"")", () => new Exception("m"));
        Check.Cost(@"new ArgumentException(""m"")", () => new ArgumentException("m"));
        Check.Cost(@"new InvalidOperationException()", () => new InvalidOperationException());
        Check.Cost(@"new TypeLoadException(""m"")", () => new TypeLoadException("m"));
        Check.Cost(@"new WeakReference(a)", () => new WeakReference(a));
        Check.Cost(@"new Lazy<int>(() => 1)", () => new Lazy<int>(() => 1));
        Check.Show(() => Guid.Parse("{01234567-89ab-cdef-0123-456789ABCDEF}"));
        Check.Show(() => new Guid(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11).GetHashCode());
        Check.Show(() => Guid.Empty.ToString("N"));
        Check.Show(() => Guid.NewGuid() == Guid.NewGuid());
        Check.Cost(@"Guid.Empty", () => Guid.Empty);
        Check.Show(() => new Lazy<string>(() => "made").Value);
        Check.Show(() => new WeakReference(a, true).TrackResurrection);
        Check.Show(() => new WeakReference(a).Target == (object)a);
        Check.Show(() => default(GCHandle).Target);
        int n = 1;
        lock (a)
            Check.Show(() =>
                Monitor.IsEntered(a) + " " + Interlocked.CompareExchange(ref n, 5, 1) + Interlocked.Increment(ref n));
        Check.Show(() => { Monitor.Enter(n); Monitor.Exit(n); return "unlocked"; });
    }
}
