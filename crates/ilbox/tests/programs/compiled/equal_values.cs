// Values of the library's types that are equal hash alike, whichever way the hash is asked for.
using System;
using System.Buffers;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Numerics;
using System.Text;

double otherNaN = BitConverter.Int64BitsToDouble(0x7FF8000000000001);
int[] numbers = [1, 2, 3];
Same("zero", 0.0, -0.0);
Same("NaN", double.NaN, otherNaN);
Same("narrow NaN", float.NaN, BitConverter.Int32BitsToSingle(0x7FC00001));
Same("decimal", 100m, 100.000000000000000000000000m);
Same("negative decimal", -1.5m, -1.50m);
Same("decimal zero", 0m, new decimal(0, 0, 0, true, 5));
Same<decimal?>("nullable", 1.0m, 1.00m);
Same("tuple", (1.0m, 0.0), (1.00m, -0.0));
Same("long tuple", (1, 2, 3, 4, 5, 6, 7, 8, 1.0m), (1, 2, 3, 4, 5, 6, 7, 8, 1.00m));
Same("class tuple", Tuple.Create(double.NaN, 1.0m), Tuple.Create(otherNaN, 1.00m));
Same("anonymous", new { A = 1.0m, B = 0f }, new { A = 1.00m, B = -0f });
Same("entry", new DictionaryEntry(1.0m, 2), new DictionaryEntry(1.00m, 2));
Same("vector", new Vector2(0f, float.NaN), new Vector2(-0f, -float.NaN));
Same("wide vector", new Vector4(1, 2, 0f, 0f), new Vector4(1, 2, -0f, -0f));
Same("date", new DateTime(5, DateTimeKind.Utc), new DateTime(5, DateTimeKind.Local));
Same("range", 1..^2, new Range(1, ^2));
Same("segment", new ArraySegment<int>(numbers, 1, 1), new ArraySegment<int>(numbers).Slice(1, 1));
Same("memory", numbers.AsMemory(1), new Memory<int>(numbers, 1, 2));
Same("immutable array", ImmutableArray<int>.Empty, ImmutableArray.Create<int>());
Same("format", new StandardFormat('X', 2), new StandardFormat('X', 2));
Same("encoding", new UTF8Encoding(), new UTF8Encoding(false));
Same("encoding with a mark", Encoding.UTF8, new UTF8Encoding(true));
Same("other encoding", Encoding.UTF8, Encoding.Default);
Same("string", "ab", new string(['a', 'b']));
Same("type", typeof(int[]), numbers.GetType());
Same("negative enum", Small.Below, (Small)(-1));
Same("long enum", Large.Below, (Large)(-1));
Same("wide enum", Unsigned.Top, (Unsigned)uint.MaxValue);

var shape = new Circle();
Func<string> name = shape.Name, viaBase = ((Shape)shape).Name, viaInterface = ((INamed)shape).Name;
Same("delegate", name, viaBase);
Same("delegate of an interface", name, viaInterface);
Same("static delegate", new Func<double, double>(Math.Sqrt), new Func<double, double>(Math.Sqrt));
Same("multicast", name + viaBase, viaBase + name);
Same("multicast, cut down", name + name - name, name);

foreach (var (a, b) in new[] { ("ÀÉ", "àé"), ("Σ", "ς"), ("ß", "SS"), ("ı", "I"), ("𐐀", "𐐨"), ("ǅ", "ǆ") })
{
    StringComparer comparer = StringComparer.OrdinalIgnoreCase;
    Console.WriteLine(
        $"{a} {b}: {comparer.Equals(a, b)} {comparer.GetHashCode(a) == comparer.GetHashCode(b)} "
            + $"{string.GetHashCode(a.AsSpan(), StringComparison.OrdinalIgnoreCase) == comparer.GetHashCode(b)}");
}

IEqualityComparer structural = StructuralComparisons.StructuralEqualityComparer;
Structural(new[] { 1.0m }, new[] { 1.00m });
Structural((numbers, 1), (new[] { 1, 2, 3 }, 1));
Structural((numbers, 1), (numbers, 2));
Structural((1, 2), (1L, 2));
Structural(ValueTuple.Create(numbers), ValueTuple.Create(new[] { 1, 2, 3 }));
Structural(ValueTuple.Create(), ValueTuple.Create());
Structural((1, 2, 3, 4, 5, 6, 7, 8, numbers), (1, 2, 3, 4, 5, 6, 7, 8, new[] { 1, 2, 3 }));
Structural(Tuple.Create(numbers), Tuple.Create(new[] { 1, 2, 3 }));
Structural(ImmutableArray.Create(1, 2, 3), ImmutableArray.Create(1, 2, 3));
Structural(ImmutableArray.Create(1, 2, 3), numbers);
Structural(default(ImmutableArray<int>), default(ImmutableArray<int>));
Structural(default(ImmutableArray<int>), ImmutableArray.Create(1));
Console.WriteLine(structural.GetHashCode((1, "a")) == (1, "a").GetHashCode());
Console.WriteLine(structural.GetHashCode(ValueTuple.Create(5)) + " " + structural.GetHashCode(ValueTuple.Create()));
Order((numbers, 1), (new[] { 1, 2, 4 }, 0));
Order((1, 2), (1L, 2));
Order(Tuple.Create(1, 2), (1, 2));
Order(ImmutableArray.Create(1, 3), ImmutableArray.Create(1, 2));
Order(default(ImmutableArray<int>), default(ImmutableArray<int>));
Order(default(ImmutableArray<int>), ImmutableArray.Create(1));

static void Same<T>(string label, T a, T b)
{
    int hash = a.GetHashCode();
    bool isAlike = hash == b.GetHashCode() && hash == ((object)b).GetHashCode()
        && hash == EqualityComparer<T>.Default.GetHashCode(b);
    Console.WriteLine($"{label}: {Equals(a, b)} {EqualityComparer<T>.Default.Equals(a, b)} {isAlike}");
}

void Structural(object a, object b) =>
    Console.WriteLine(
        structural.Equals(a, b) ? $"equal {structural.GetHashCode(a) == structural.GetHashCode(b)}" : "no");

static void Order(object a, object b)
{
    try { Console.WriteLine(StructuralComparisons.StructuralComparer.Compare(a, b)); }
    catch (ArgumentException) { Console.WriteLine("not comparable"); }
}

enum Small : sbyte { Below = -1 }
enum Large : long { Below = -1 }
enum Unsigned : uint { Top = uint.MaxValue }
interface INamed { string Name(); }
class Shape { public virtual string Name() => "shape"; }
class Circle : Shape, INamed { public override string Name() => "circle"; }
