// Calls, fields and delegates through reflection, and the libraries that are built on them.
using System;
using System.Collections.Generic;
using System.Dynamic;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text.Json;
using System.Text.RegularExpressions;
using static Meter;

var target = new Doubler();
MethodInfo apply = typeof(Worker).GetMethod("Apply"), many = typeof(Worker).GetMethod("Many");
Both("invoke", () => apply.Invoke(target, [2]));
Both("invoker", () => MethodInvoker.Create(apply).Invoke(target, 2));
Both("construct", () => Activator.CreateInstance(typeof(List<int>), 5));
Both("by reference", () =>
{
    object[] arguments = [1, null, (int?)3];
    typeof(Worker).GetMethod("Change").Invoke(null, arguments);
    return arguments;
});
Both("in a box", () =>
{
    object counter = new Counter();
    typeof(Counter).GetMethod("Add").Invoke(counter, null);
    return ((Counter)counter).Count;
});
Print(typeof(string).GetConstructor([typeof(char), typeof(int)]).Invoke(['x', 3]));
Print(typeof(int[]).GetMethod("Get").Invoke(new[] { 4, 5 }, [1]), typeof(int?).GetProperty("Value").GetValue(5));
Print(Thrown(() => apply.Invoke(null, [2])), Thrown(() => apply.Invoke(target, ["x"])));
Print(Thrown(() => apply.Invoke(target, [-1])), Thrown(() => typeof(Broken).GetField("Value").GetValue(null)));

// More than four arguments lie outside any frame's variables, and the method moves them.
for (int round = 0; round < 3; round++)
{
    object[] arguments = [$"a{round}", $"b{round}", (short)round, $"d{round}", $"e{round}", null];
    Print(many.Invoke(null, arguments), arguments);
}

foreach (FieldInfo field in typeof(Worker).GetFields())
    Both(field.Name, () =>
    {
        field.SetValue(target, field.GetValue(target));
        return field.GetValue(target);
    });
Print(Thrown(() => typeof(string).GetField("Empty").SetValue(null, "x")));

var counted = new Counter();
FieldInfo count = typeof(Counter).GetField("Count");
count.SetValueDirect(__makeref(counted), 4);
Print(counted.Count, Thrown(() => count.SetValueDirect(__makeref(target), 4)).Split(':')[0]);
foreach (Type type in (Type[])[typeof(Action), typeof(void), typeof(int[]), typeof(List<>), typeof(string)])
    Print(Thrown(() => RuntimeHelpers.GetUninitializedObject(type)));

var open = apply.CreateDelegate<Func<Worker, int, int>>();
var closed = apply.CreateDelegate<Func<int, int>>(target);
var onFirst = typeof(string).GetMethod("IsNullOrEmpty").CreateDelegate<Func<bool>>("");
var onBox = typeof(int).GetMethod("ToString", []).CreateDelegate<Func<string>>(5);
Both("delegates", () => (open(target, 1), closed(2), onFirst(), onBox(), closed.DynamicInvoke(3)));
Print(open.Method.DeclaringType, closed.Method.DeclaringType, closed == target.Apply);
Print(Thrown(() => apply.CreateDelegate<Func<Worker, long, int>>()));
Print(Hidden.NameOf(Hidden.Make()));

Expression<Func<Worker, int>> tree = worker => worker.Apply(worker.Number) + 1;
Func<Worker, int> compiled = tree.Compile();
Both("expression", () => compiled(target));
Print(Enumerable.Range(1, 6).AsQueryable().Where(number => number % 2 == 0).OrderByDescending(number => number));
dynamic late = target, bag = new ExpandoObject();
bag.Size = 2;
Both("dynamic", () => (late.Apply(2), bag.Size + 1));
Print(Thrown(() => late.Missing()));
var regex = new Regex(@"(\w+)@(\d{2,})\b", RegexOptions.Compiled | RegexOptions.IgnoreCase);
Both("regex", () => regex.Replace("ab@123 c@4", "$2-$1"));
Both("to json", () => JsonSerializer.Serialize(new Order(7, ["tea"], DayOfWeek.Monday)));
Both("from json", () => JsonSerializer.Deserialize<Order>("""{"Id":7,"Items":["tea"],"Day":1}""").Items);

record Order(int Id, List<string> Items, DayOfWeek Day);

struct Counter
{
    public int Count;

    public void Add() => Count++;
}

class Broken
{
    public static int Value = 1;

    static Broken() => throw new InvalidOperationException();
}

public class Worker
{
    public int Number = 3;
    public int? Maybe;
    public DateTime Date = new(2020, 1, 1);
    public static (int, string) Pair = (1, "one");
    [ThreadStatic] public static string OfThread;

    public virtual int Apply(int number) => number;

    public static void Change(ref int number, out string text, ref int? maybe) =>
        (number, text, maybe) = (number + 1, "set", null);

    public static string Many(string a, string b, int c, string d, ref string e, out long f)
    {
        GC.Collect();
        (e, f) = (e + a, c);
        GC.Collect();
        return a + b + c + d;
    }
}

public class Doubler : Worker
{
    public override int Apply(int number) => number < 0 ? throw new ArgumentException("negative") : number * 2;
}

static class Hidden
{
    private const string Name = "Hidden+Secret";

    private class Secret
    {
        private string Tell() => "told";
    }

    [UnsafeAccessor(UnsafeAccessorKind.Constructor)]
    [return: UnsafeAccessorType(Name)]
    public static extern object Make();

    [UnsafeAccessor(UnsafeAccessorKind.Method, Name = "Tell")]
    public static extern string NameOf([UnsafeAccessorType(Name)] object secret);
}
