// Records, list patterns, and switches on strings and spans.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;

Expr tree = new Add(new Number(2), new Multiply(new Variable("x"), new Number(1)));
Console.WriteLine(tree);
Console.WriteLine(Simplify(tree) == new Add(new Number(2), new Variable("x")));
foreach (int[] list in new int[][] { [], [1], [1, 2], [0, 5, 6, 9], [3, 4, 5] }) Console.WriteLine(Shape(list));
foreach (string word in "get put post delete head options patch trace other".Split(' '))
    Console.Write(Verb(word) + "" + SpanVerb(word) + " ");
Console.WriteLine();
foreach (object? value in new object?[]
{
    5, -1L, 2.5, "", "text", null, (1, "a"), 'q', new List<int> { 1, 2 }, DayOfWeek.Sunday,
})
    Console.WriteLine(value switch
    {
        int and > 0 and < 10 => "digit",
        long or double => $"number {value}",
        string { Length: 0 } => "empty",
        string and [var first, .. var rest] => first + "+" + rest,
        (int n, string s) => $"pair {n}{s}",
        char c when char.IsLetter(c) => "letter",
        List<int> and [_, var last] => $"ends in {last}",
        Enum e => $"{e.GetType().Name}.{e}",
        null => "null",
        _ => throw new UnreachableException(),
    });
try { Console.WriteLine((3, true) switch { (1, _) => "one", (_, false) => "no" }); }
catch (InvalidOperationException e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }

static Expr Simplify(Expr e) => e switch
{
    Multiply(var x, Number(1)) => Simplify(x),
    Add add => add with { Left = Simplify(add.Left), Right = Simplify(add.Right) },
    _ => e,
};
static string Shape(int[] list) => list switch
{
    [] => "empty",
    [var x] => $"one {x}",
    [_, _] => "two",
    [0, .. var middle, 9] => $"framed {middle.Length}",
    [.., var last] => $"last {last}",
};

static int Verb(string s) => s switch
{
    "get" => 1, "put" => 2, "post" => 3, "delete" => 4, "head" => 5, "options" => 6, "patch" => 7, "trace" => 8,
    _ => 0,
};

static int SpanVerb(ReadOnlySpan<char> s) => s switch
{
    "get" => 1, "put" => 2, "post" => 3, "delete" => 4, "head" => 5, "options" => 6, "patch" => 7, ['t', ..] => 8,
    _ => 0,
};

abstract record Expr;
sealed record Number(double Value) : Expr;
sealed record Variable(string Name) : Expr;
sealed record Add(Expr Left, Expr Right) : Expr;
sealed record Multiply(Expr Left, Expr Right) : Expr;
