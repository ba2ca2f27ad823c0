// A lexer over spans.
using System;
using System.Buffers;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

ReadOnlyMemory<char> source = "let área = 0x1F + 2.5e3 * (x_1 - 7) // done".AsMemory();
var lexer = new Lexer(source.Span);
var counts = new int[Enum.GetValues<Kind>().Length];
while (lexer.Next() is { Kind: not Kind.End } token)
{
    counts[(int)token.Kind]++;
    Console.Write($"{token.Kind}<{source[token.Range]}> ");
}
Console.WriteLine(string.Join(", ", counts.Select((n, i) => $"{(Kind)i}={n}")));
Span<int> a = [3, 1, 2], b = [.. a, .. a];
Span<string> names = ["c", "a", "b"];
a.Sort(names);
b.Sort(new Descending());
Console.WriteLine(
    $"{string.Concat(names!)} {b[0]} {b[..2] == b[..2]} {b.ToString()} {a is [1, 2, 3]} "
        + $"{b.IndexOf([2, 2])} {b.ContainsAnyInRange(4, 9)} {b.TrimStart(3).Length}");
Value value = new() { Real = 1.0 };
Console.WriteLine(
    $"{value.Bits:X16} {Unsafe.SizeOf<Value>()} {sizeof(decimal)} "
        + $"{CharUnicodeInfo.GetUnicodeCategory('á')} "
        + $"{CharUnicodeInfo.GetDecimalDigitValue('7')} {char.GetNumericValue('٣')}");
var grid = new Grid();
grid[1][2] = 5;
foreach (ref var row in grid) row[0]++;
Console.WriteLine(string.Join(",", ((Span<int>)grid[1]).ToArray()) + Sum([.. grid[1], 1]));
Console.WriteLine(Longest(["a", "ccc", "bb"]) + Visit(new Counter(), 3));
object[] mixed = ["a", 1]; ReadOnlySpan<object> covariant = (ReadOnlySpan<string>)["x", "y"];
Console.WriteLine(string.Join("", covariant) + string.Concat([.. mixed, 'c']) + "a,b;c".Split(',', ';').Length
    + "xxaxx".Trim('x') + "a b".Split(' ', 2)[1] + "Abc".Insert(1, "-").Remove(0, 1));
static int Sum(params List<int> values) => values.Sum();
static string Longest(params IReadOnlyList<string> words) => words.MaxBy(w => w.Length)!;

static int Visit<T>(T visitor, int n) where T : IVisitor, allows ref struct
{
    while (n-- > 0) visitor.Visit(n);
    return visitor.Total;
}

interface IVisitor { void Visit(int n); int Total { get; } }
ref struct Counter : IVisitor { public int Total { get; private set; } public void Visit(int n) => Total += n; }
[InlineArray(3)] struct Row { int cell; }
[InlineArray(2)] struct Grid { Row row; }
[StructLayout(LayoutKind.Explicit)]
struct Value { [FieldOffset(0)] public double Real; [FieldOffset(0)] public ulong Bits; }
struct Descending : IComparer<int> { public int Compare(int x, int y) => y.CompareTo(x); }
enum Kind { Name, Number, Symbol, End }
readonly record struct Token(Kind Kind, Range Range);
ref struct Lexer(ReadOnlySpan<char> text)
{
    static readonly SearchValues<char> Digits = SearchValues.Create("0123456789.xeABCDEF");
    static ReadOnlySpan<byte> Widths => [1, 1, 2];
    readonly ReadOnlySpan<char> text = text;
    int at;
    public Token Next()
    {
        at += Math.Max(0, text[at..].IndexOfAnyExcept(" \t"));
        int start = at;
        switch (text[at..])
        {
            case [] or ['/', '/', ..]: return new(Kind.End, ^0..);
            case [>= '0' and <= '9', ..] rest: at += rest.IndexOfAnyExcept(Digits); return new(Kind.Number, start..at);
            case [var c, ..] when char.IsLetter(c):
                while (char.IsLetterOrDigit(text[at]) || text[at] == '_') at++;
                return new(Kind.Name, start..at);
            default: at += Widths[0]; return new(Kind.Symbol, start..at);
        }
    }
}
