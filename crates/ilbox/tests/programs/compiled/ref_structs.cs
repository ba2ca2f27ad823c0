// Ref fields, inline arrays and ref struct enumerators.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

var ring = new Ring();
for (int i = 0; i < 11; i++) ring.Push(i * i);
foreach (int value in ring.Items) Console.Write(value + " ");
Span<int> view = ring.Items;
view[2..5].Reverse();
Console.WriteLine($"{ring.Items[^1]} {ring.Items[2..4].Length} {view.IndexOf(25)} {view.BinarySearch(49)}");

int total = 0;
var counter = new Counter(ref total);
using (var words = new Words("the quick  brown fox"))
    foreach (var word in words) counter.Add(word.Length);
Console.WriteLine(total);
Console.WriteLine(Apply("hello".AsSpan(), static text => text.Length));

var particles = new List<Particle> { new(1, 1), new(2, -1) };
foreach (ref var p in CollectionsMarshal.AsSpan(particles)) p.X += p.Speed;
Console.WriteLine(string.Join(" ", particles));
ref readonly int least = ref Least(view);
Console.WriteLine(least);

new Span<int>(ref total)[0]++;
Console.WriteLine(total + " " + view.Overlaps(view[1..]) + " " + view[..3].CommonPrefixLength(view));

static ref readonly int Least(ReadOnlySpan<int> values)
{
    ref readonly int best = ref values[0];
    foreach (ref readonly int value in values) if (value < best) best = ref value;
    return ref best;
}
static R Apply<T, R>(T value, Func<T, R> f) where T : allows ref struct => f(value);

record struct Particle(float X, float Speed);
[InlineArray(8)] struct Eight<T> { T first; }
struct Ring { public Eight<int> Items; int next; public void Push(int value) => Items[next++ & 7] = value; }

readonly ref struct Counter(ref int target)
{
    readonly ref int total = ref target;
    public void Add(int n) => total += n;
}

ref struct Words(ReadOnlySpan<char> text) : IDisposable
{
    ReadOnlySpan<char> rest = text;
    public ReadOnlySpan<char> Current { get; private set; }
    public readonly Words GetEnumerator() => this;
    public bool MoveNext()
    {
        rest = rest.TrimStart();
        int end = rest.IndexOf(' ') is >= 0 and var at ? at : rest.Length;
        Current = rest[..end];
        rest = rest[end..];
        return !Current.IsEmpty;
    }
    public void Dispose() => Console.Write("disposed ");
}
