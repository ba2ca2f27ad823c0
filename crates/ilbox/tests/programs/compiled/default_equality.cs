// A struct's default Equals and GetHashCode use its bits only when that is safe, and its fields otherwise.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

double otherNaN = BitConverter.Int64BitsToDouble(0x7FF8000000000001);
Pair("two ints", new Two<int, int>(1, 2), new(1, 3));
Pair("signed zero", new One<double>(0.0), new(-0.0));
Pair("narrow signed zero", new One<float>(0f), new(-0f));
Pair("two NaNs", new One<double>(double.NaN), new(otherNaN));
Pair("padding, second differs", new Two<byte, long>(1, 2), new(1, 3));
Pair("padding, equal", new Two<byte, long>(1, 2), new(1, 2));
Pair("padding, flags", new Two<bool, int>(true, 2), new(true, 2));
Pair("null first field", new Two<string, int>(null, 1), new(null, 2));
Pair("same name", new Two<string, int>("a", 1), new("a", 2));
Pair("boxed first field", new One<object>(1.0m), new(1.00m));
Pair("nested override", new One<Parity>(new(1)), new(new(3)));
Pair("deeply nested override", new One<One<Parity>>(new(new(1))), new(new(new(3))));
Pair("override after a null", new Two<string, Parity>(null, new(1)), new(null, new(3)));
Pair("override in second place", new Two<int, Parity>(1, new(1)), new(1, new(2)));
Pair("only Equals", new One<OnlyEquals>(new(1)), new(new(2)));
Pair("only GetHashCode", new One<OnlyHash>(new(1)), new(new(2)));
Pair("only IEquatable", new One<OnlyTyped>(new(1)), new(new(2)));
Pair("hidden, not overridden", new One<Hiding>(new(1)), new(new(2)));
Pair("nested float", new One<One<double>>(new(0.0)), new(new(-0.0)));
Pair("nested nulls", new Two<One<string>, int>(default, 1), new(default, 2));
Pair("nested plain", new Two<Two<int, int>, string>(new(1, 2), "a"), new(new(1, 3), "a"));
Pair("nested ints", new One<Two<int, int>>(new(1, 2)), new(new(1, 3)));
Pair("nested ints, then an int", new Two<One<int>, int>(new(1), 2), new(new(1), 3));
Pair("nested byte", new Two<One<byte>, byte>(new(1), 2), new(new(1), 3));
Pair("nullable", new One<int?>(1), new(2));
Pair("nullable without a value", new Two<int?, int>(null, 1), new(null, 2));
Pair("nullable decimal", new One<decimal?>(1.0m), new(1.00m));
Pair("nullable zero", new One<double?>(0.0), new(-0.0));
Pair("enum", new One<DayOfWeek>(DayOfWeek.Monday), new(DayOfWeek.Monday));
Pair("enum and padding", new Two<DayOfWeek, long>(DayOfWeek.Monday, 1), new(DayOfWeek.Monday, 1));
Pair("native int", new Two<nint, long>(1, 2), new(1, 3));
Pair("decimal scale", new One<decimal>(1.0m), new(1.00m));
Pair("kind of date", new One<DateTime>(new(5, DateTimeKind.Utc)), new(new(5)));
Pair("tuple", new One<(int, string)>((1, "a")), new((1, "b")));
Pair("wide integer", new One<Int128>(1), new(1));
Pair("guid", new One<Guid>(Guid.Empty), new(Guid.Empty));
Pair("record", new One<Point>(new(0.0)), new(new(-0.0)));
Pair("key and value", KeyValuePair.Create(1, "a"), KeyValuePair.Create(1, "b"));
Pair("decimal key", KeyValuePair.Create(1.0m, 1), KeyValuePair.Create(1.00m, 1));
Pair("empty", new Nothing(), new Nothing());
Pair("holds an empty", new Two<Nothing, byte>(default, 1), new(default, 2));
Pair("union", new Union { Whole = 1 }, new Union { Whole = 0x10001 });
Pair("union, small first", new SmallFirst { Whole = 1 }, new SmallFirst { Whole = 0x10001 });
Pair("union that adds up", new AddsUp { A = 1, C = 1 }, new AddsUp { A = 1, C = 2 });
Pair("union of twins", new Twins { A = 1 }, new Twins { A = 1 });
Pair("explicit, tight", new Swapped { A = 1, B = 2 }, new Swapped { A = 1, B = 3 });
Pair("explicit, with a gap", new Apart { A = 1, B = 2 }, new Apart { A = 1, B = 3 });
Pair("stated size", new Roomy { A = 1 }, new Roomy { A = 1 });
Pair("packed", new Packed { A = 1, B = 2 }, new Packed { A = 1, B = 3 });

Three first = default, second = default;
second[1] = 1;
Fails(() => first.Equals(second));
Fails(() => first.Equals(null));
Fails(() => first.GetHashCode());
Fails(() => new One<Three>(first).Equals(new One<Three>(first)));
Console.WriteLine(new One<Three>(first).GetHashCode() == new One<Three>(second).GetHashCode());

Console.WriteLine(new One<int>(1).GetHashCode() == new One<uint>(1).GetHashCode());
Console.WriteLine(new One<string>("a").GetHashCode() == "a".GetHashCode());
Console.WriteLine(new HashSet<One<decimal>> { new(1m), new(1.0m), new(1.00m), new(2m) }.Count);

static void Pair<T>(string label, T a, T b) where T : struct =>
    Console.WriteLine(
        $"{label}: equal {a.Equals(b)}, same hash {a.GetHashCode() == b.GetHashCode()}, "
            + $"{Bytes(() => a.Equals(b))} and {Bytes(() => a.GetHashCode())} bytes");

static long Bytes(Action work)
{
    work();
    work();
    long before = GC.GetAllocatedBytesForCurrentThread();
    work();
    return GC.GetAllocatedBytesForCurrentThread() - before;
}

static void Fails(Func<object> work)
{
    try { Console.WriteLine(work()); }
    catch (NotSupportedException failure) { Console.WriteLine(failure.Message); }
}

struct One<T>(T a) { public T A = a; }
struct Two<T, U>(T a, U b) { public T A = a; public U B = b; }
struct Nothing { }
record struct Point(double X);

struct Parity(int n)
{
    int N = n;
    public override bool Equals(object o) => o is Parity p && p.N % 2 == N % 2;
    public override int GetHashCode() => N % 2;
}

struct OnlyEquals(int n) { int N = n; public override bool Equals(object o) => true; }
struct OnlyHash(int n) { int N = n; public override int GetHashCode() => 7; }
struct OnlyTyped(int n) : IEquatable<OnlyTyped> { int N = n; public bool Equals(OnlyTyped o) => true; }
interface IHashed { int GetHashCode(); }
struct Hiding(int n) : IHashed { int N = n; public new int GetHashCode() => 7; }

[StructLayout(LayoutKind.Explicit)]
struct Union { [FieldOffset(0)] public int Whole; [FieldOffset(0)] public short Low; }
[StructLayout(LayoutKind.Explicit)]
struct SmallFirst { [FieldOffset(0)] public short Low; [FieldOffset(0)] public int Whole; }
[StructLayout(LayoutKind.Explicit)]
struct AddsUp { [FieldOffset(0)] public int A; [FieldOffset(0)] public short B; [FieldOffset(6)] public short C; }
[StructLayout(LayoutKind.Explicit)] struct Twins { [FieldOffset(0)] public int A; [FieldOffset(0)] public int B; }
[StructLayout(LayoutKind.Explicit)] struct Swapped { [FieldOffset(4)] public int A; [FieldOffset(0)] public int B; }
[StructLayout(LayoutKind.Explicit)] struct Apart { [FieldOffset(0)] public int A; [FieldOffset(8)] public int B; }
[StructLayout(LayoutKind.Sequential, Size = 16)] struct Roomy { public int A; }
[StructLayout(LayoutKind.Sequential, Pack = 1)] struct Packed { public byte A; public long B; }
[InlineArray(3)] struct Three { int item; }
