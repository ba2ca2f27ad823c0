// Vectors, seeded random numbers and array helpers.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

var random = new Random(42);
var bodies = new Body[4];
foreach (ref Body body in bodies.AsSpan())
    body = new(
        new Vector3(random.NextSingle(), random.NextSingle(), random.Next(-3, 3)),
        Vector3.Zero,
        1 + random.NextDouble());
for (int step = 0; step < 10; step++)
    for (int i = 0; i < bodies.Length; i++)
    {
        ref Body a = ref bodies[i];
        a.Velocity -= Vector3.Normalize(a.Position) * 0.01f;
        a.Position += a.Velocity;
    }
foreach (var body in bodies)
    Console.WriteLine(
        $"{body.Position:F3} {body.Position.Length():F3} "
            + $"{Vector3.Dot(body.Position, Vector3.UnitX):F2} {body.Mass:G4}");
Console.WriteLine(Vector2.Distance(new(0, 3), new(4, 0)) + " " + Vector2.One * 2);
int[] deck = [.. Enumerable.Range(1, 10)];
random.Shuffle(deck);
Console.WriteLine(
    string.Join(' ', deck) + " " + string.Concat(random.GetItems<char>("xyz", 5)) + " " + random.NextInt64(1000));
Span<byte> noise = new byte[4];
random.NextBytes(noise);
Console.WriteLine(Convert.ToHexStringLower(noise) + (Random.Shared.Next(5) < 5));
Console.WriteLine(
    $"{MathF.Sqrt(2):R} {Math.Clamp(1.5, 0, 1)} {Math.FusedMultiplyAdd(2, 3, 4)} "
        + $"{MathF.Sin(MathF.PI / 6):F4} {Math.Log2(10):F5} "
        + $"{Math.SinCos(0)} {double.DegreesToRadians(180):F3} {Math.CopySign(2, -1)}");
Console.WriteLine(
    $"{BitOperations.PopCount(0xFFu)} {BitOperations.RoundUpToPowerOf2(100u)} "
        + $"{BitOperations.TrailingZeroCount(48)} {BitConverter.SingleToInt32Bits(1f):X} {Convert.ToString(10, 2)}");
double[] samples = [.. bodies.Select(b => b.Mass)];
string[] names = ["a", "b", "c", "d"];
Array.Sort(samples, names);
Array.Resize(ref names, 5);
Array.Fill(names, "z", 4, 1);
Console.WriteLine(string.Concat(names) + Array.BinarySearch(samples, 9.0)
    + Array.ConvertAll(samples, s => (int)s).Length + Array.TrueForAll(samples, double.IsFinite));
int[] scratch = GC.AllocateUninitializedArray<int>(8);
Buffer.BlockCopy(deck, 0, scratch, 0, 32);
Console.WriteLine(scratch.AsSpan().SequenceEqual(deck.AsSpan(..8)) + " " + (GC.CollectionCount(0) >= 0)
    + (GC.GetTotalAllocatedBytes(true) > 0) + (Environment.ProcessorCount > 0));

record struct Body(Vector3 Position, Vector3 Velocity, double Mass);
