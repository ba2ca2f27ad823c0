// What the runtime does for the library: types, arrays, enums, delegates, structs, exceptions and one thread.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using static Meter;

Type[] types =
[
    typeof(int?), typeof(string), typeof(Dictionary<,>), typeof(int[,]), typeof(Access[][]), typeof(IList<Point>),
    typeof(Secret.Inner<string>), typeof(void), typeof(int*), typeof(Span<int>), typeof(int).MakeByRefType(),
];
foreach (Type it in types)
{
    Print(it, it.Name, it.Namespace, it.FullName, it.BaseType, it.DeclaringType, Type.GetTypeCode(it));
    Print(it.IsClass, it.IsValueType, it.IsSealed, it.IsPublic, it.IsGenericType, it.IsArray, it.IsByRefLike);
}
Print(typeof(List<Point>).AssemblyQualifiedName, typeof(int[]).GetInterfaces().Select(it => it.Name).Order());
Print(typeof(int?).IsAssignableFrom(typeof(int)), typeof(IList).IsInstanceOfType(new Point[0]));
Both("activator", () => (Activator.CreateInstance<Point>(), Activator.CreateInstance(typeof(int?))));
Both("instance", () => Activator.CreateInstance(typeof(List<>).MakeGenericType(typeof(int))));
Print(new[] { typeof(string), typeof(IList), typeof(Stream) }.Select(it => Thrown(() => Activator.CreateInstance(it))));
Print(((Point)Activator.CreateInstance(typeof(Point))).Y, typeof(Numbers<>).BaseType, typeof(Span<>).IsByRefLike);
Print(typeof(Point[]).Assembly == typeof(Sign).Assembly, typeof(int).Assembly.GetName().Name, typeof(Point).Assembly);
Print(typeof(Point).Assembly.Location, typeof(Enumerable).Assembly.GetManifestResourceNames());
RuntimeHelpers.RunClassConstructor(typeof(Late).TypeHandle);
Print(Secret.Log);

Both("enums", () => (Enum.GetValues<Sign>(), Enum.Parse<Access>("Read, Run"), (Access)7, Sign.Less.ToString("X")));
Both("order", () => new[] { Sign.More, Sign.Less }.Order().ToList());
Both("arrays", () =>
{
    Array grid = Array.CreateInstance(typeof(long), [2, 2], [1, 1]);
    grid.SetValue((short)3, 2, 1);
    (object[] boxes, int?[] optional, Point[] points) = (new object[1], new int?[2], new Point[1]);
    Array.Copy(new[] { 5 }, boxes, 1);
    ((IList)optional)[1] = 4;
    points.Initialize();
    return (grid.Clone(), grid.GetLowerBound(1), boxes, optional, points[0].Y);
});
Both("delegates", () =>
{
    Func<int> one = () => 1, two = Secret.Two, three = one + two + one;
    return ((three - one)(), three == one + two + one, two.Target, new HashSet<Func<int>> { one, three, one }.Count);
});
Both("structs", () => (new Point().Equals(new Point()), new Named("a", 1).Equals(new Named("a", 1))));

Secret secret = Accessors.New(4);
Accessors.Number(secret)++;
Accessors.Text(null) = "set";
Print(Accessors.Times(secret, 2), Accessors.Read(null), Accessors<int>.Items([1]).Length);

Action[] faults =
[
    () => Escaped = (string)(object)1, () => Escaped = 1 / Secret.Log.IndexOf('r'), () => Escaped = Broken.Number,
    () => ((object[])new string[1])[0] = 1, () => Array.Copy(new object[] { 1 }, new string[1], 1),
    () => Escaped = new string('x', int.MaxValue), () => File.ReadAllText("/no/such/file"),
    () => new List<object> { 1, "a" }.Sort(), () => Monitor.Exit(secret), () => Monitor.Pulse(secret),
    () => Recur(),
];
foreach (Action fault in faults) Print(Thrown(fault));

lock (secret) Print(Monitor.IsEntered(secret), Monitor.Wait(secret, 1));
Thread thread = Thread.CurrentThread;
Print(thread.ManagedThreadId, thread.IsBackground, thread.ThreadState, new ThreadLocal<int>(() => 4).Value);
Both("await", () =>
{
    var source = new TaskCompletionSource<int>();
    Task<int> next = Next(source.Task);
    source.SetResult(1);
    return next.Result;
});

Environment.SetEnvironmentVariable("ILBOX_TEST", "set");
Print(Environment.GetEnvironmentVariables()["ILBOX_TEST"], Environment.GetCommandLineArgs(), AppContext.BaseDirectory);
Print(AppDomain.CurrentDomain.FriendlyName, Console.IsOutputRedirected, Console.ReadLine());

static async Task<int> Next(Task<int> task) => await task + 1;

static int Recur()
{
    RuntimeHelpers.EnsureSufficientExecutionStack();
    return Recur() + 1;
}

[Flags] enum Access { Read = 1, Write = 2, Run = 4 }
enum Sign : sbyte { Less = -1, More = 1 }
struct Point() { public int X, Y = 2; }
struct Named(string name, double weight) { public string Name = name; public double Weight = weight; }
class Numbers<T> : List<int>;
static class Late { static Late() => Secret.Log = "ran"; }
static class Broken { public static int Number = int.Parse("q"); static Broken() { } }

class Secret
{
    public static string Log;
    private static string text;
    private int number;
    private Secret(int start) => number = start;
    public static int Two() => 2;
    private int Times(int factor) => number * factor;
    private static string Read() => text;
    public class Inner<T>;
}

static class Accessors
{
    [UnsafeAccessor(UnsafeAccessorKind.Constructor)] public static extern Secret New(int start);
    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "number")] public static extern ref int Number(Secret of);
    [UnsafeAccessor(UnsafeAccessorKind.StaticField, Name = "text")] public static extern ref string Text(Secret _);
    [UnsafeAccessor(UnsafeAccessorKind.Method)] public static extern int Times(Secret of, int factor);
    [UnsafeAccessor(UnsafeAccessorKind.StaticMethod)] public static extern string Read(Secret _);
}

static class Accessors<T>
{
    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "_items")] public static extern ref T[] Items(List<T> of);
}
