// Enums, nullables, wide tuples and extension members.
using System;
using System.Collections.Generic;
using System.Linq;

Access access = Access.Read | Access.Write;
Console.WriteLine(
    $"{access} {access:D} {access:X} {access.HasFlag(Access.Read)} {(Access)64} {access & ~Access.Read,8}");
foreach (Level level in Enum.GetValues<Level>()) Console.Write($"{Enum.GetName(level)}={(byte)level} ");
Console.WriteLine(string.Join("|", Enum.GetNames<Access>()) + Enum.IsDefined((Level)9));
Console.WriteLine(Enum.TryParse("read, execute", ignoreCase: true, out Access parsed) + " " + parsed);
Span<char> buffer = new char[16];
Console.WriteLine(Enum.TryFormat(Level.High, buffer, out int written) + " " + buffer[..written].ToString());
Console.WriteLine(
    Next(Level.Low) + " " + Comparer<Level>.Default.Compare(Level.Low, Level.High) + " " + Convert.ToInt32(Level.High));
int? missing = null, present = 5;
Console.WriteLine(
    $"[{missing + present}] {present * 2} {missing ?? -1} "
        + $"{missing.GetValueOrDefault(7)} {missing < present} {Nullable.Compare(missing, present)}");
try { _ = missing!.Value; } catch (InvalidOperationException e) { Console.WriteLine(e.Message); }
Settings? settings = new() { Name = "main", Retries = 3 };
settings?.Tags = ["a"];
Console.WriteLine(settings! with { Tags = null, Level = Level.High });
var (low, high) = (Level.Low, Level.High);
(low, high) = (high, low);
var wide = (1, 2L, "three", 4.0, '5', true, low, high, 9u);
Console.WriteLine(wide + " " + (wide == wide with { Item1 = 1 }) + " " + (1, "b").CompareTo((1, "a")));
Console.WriteLine("level".Shout + " " + string.Twice("ab") + " " + new[] { 1, 2 }.IsLong);
Console.WriteLine(
    $"{typeof(List<int>).Name} {nameof(Dictionary<,>)} "
        + $"{typeof(Level).IsEnum} {typeof(int?).IsValueType} {default(Level?) is null}");
nint handle = 40;
nuint size = 8;
Console.WriteLine($"{handle + 2} {size:X2} {nint.Size} {nint.MaxValue} {Math.Max(handle, 3)}");
UInt128 product = (UInt128)ulong.MaxValue * 10;
Console.WriteLine(
    product + " " + (ulong)(product >> 64) + " " + Math.BigMul(ulong.MaxValue, 10UL, out ulong lower) + " " + lower);

static T Next<T>(T value) where T : struct, Enum
{
    T[] all = Enum.GetValues<T>();
    return all[(Array.IndexOf(all, value) + 1) % all.Length];
}
[Flags] enum Access { None = 0, Read = 1, Write = 2, Execute = 4 }
enum Level : byte { Low = 1, Middle, High }

record Settings
{
    public required string Name { get; init; }
    public int? Retries { get; init; }
    public Level Level { get; init; }
    public string[]? Tags { get; set; }
}

static class Extensions
{
    extension(string text)
    {
        public string Shout => text.ToUpper() + "!";
        public static string Twice(string s) => s + s;
    }

    extension<T>(IEnumerable<T> items) { public bool IsLong => items.Skip(5).Any(); }
}
