// What reflection says of types of every kind, open generics among them, and of their members and attributes.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using static Meter;

const BindingFlags All = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
Type[] parameters = typeof(Open<,>).GetGenericArguments();
Type[] types =
[
    typeof(int), typeof(int?), typeof(void), typeof(int*), typeof(int[,]), typeof(delegate*<int, void>),
    typeof(List<>), typeof(List<int>), typeof(List<>).MakeArrayType(), typeof(Dictionary<,>.Enumerator),
    typeof(Span<>), typeof(Action<>), typeof(Open<,>), typeof(Open<,>).BaseType, typeof(Open<,>.Nested),
    parameters[0], parameters[1], parameters[0].MakeByRefType(), typeof(IShape), typeof(Base), typeof(Derived),
    typeof(Open<,>).GetMethod("Convert").GetGenericArguments()[0],
];
foreach (Type type in types)
{
    Print(type, type.Name, type.Namespace, type.AssemblyQualifiedName, type.BaseType, type.DeclaringType);
    Print(type.Attributes, type.MetadataToken, type.IsValueType, type.IsVisible, type.ContainsGenericParameters);
    Print(type.GetInterfaces(), type.GetGenericArguments(), type.GetCustomAttributesData());
    Print(type.GetMembers(All).Select(member => $"{member.DeclaringType.Name}: {member}"));
    Print(types.Where(other => other.IsAssignableFrom(type)));
}

Print(parameters.Select(it => (it.GetGenericParameterConstraints(), it.GenericParameterAttributes)));
Print(Thrown(() => typeof(Open<,>).MakeGenericType(typeof(int), typeof(int))));
Print(Thrown(() => typeof(List<>).MakeGenericType(typeof(Span<int>))));
Print(Thrown(() => Activator.CreateInstance(typeof(List<>))));
Both("half open", () => typeof(Dictionary<,>).MakeGenericType(typeof(int), parameters[0]));
Both("by name", () => (Type.GetType("System.Collections.Generic.List`1[[Derived, types]]"), Type.GetType("None")));
Print(Type.GetType("open`2+nested[]", true, true), Thrown(() => Type.GetType("None", true)));
// What stands in for the runtime is no part of the library.
Print(Type.GetType("Plugs.Types"), typeof(object).Assembly.GetType("System.Runtime.Clr"));

MethodInfo area = typeof(Derived).GetMethod("Area");
Both("overrides", () => (area.GetBaseDefinition().DeclaringType, typeof(Derived).GetMethods().Length));
Both("interface map", () => typeof(Derived).GetInterfaceMap(typeof(IShape)).TargetMethods);
Print(typeof(List<>).GetInterfaceMap(typeof(IList)).TargetMethods.Select(method => method.Name));
Both("attributes", () => typeof(Derived).GetCustomAttributes(inherit: true));
Both("inherited attribute", () => area.GetCustomAttribute<NoteAttribute>());
Both("generic attribute", () => typeof(Laid).GetCustomAttributes(false));
Print(typeof(Laid).GetFields().Select(field => field.GetCustomAttributesData()));
Print(typeof(Base).GetMethod("Optional").GetParameters().Select(it => (it.Name, it.DefaultValue, it.IsOptional)));

MethodBody body = typeof(Base).GetMethod("Guarded").GetMethodBody();
Print(body.GetILAsByteArray(), body.MaxStackSize, body.LocalVariables, body.ExceptionHandlingClauses);
Print(typeof(Base).Module.ResolveMethod(area.MetadataToken), MethodBase.GetMethodFromHandle(area.MethodHandle));

[AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
class NoteAttribute(string text, DayOfWeek day, Type type, object boxed, int[] numbers) : Attribute
{
    public string[] Field;
    public object Property { get; set; }

    public override string ToString() => Text((text, day, type, boxed, numbers, Field, Property));
}

class TypedAttribute<T>(T value) : Attribute
{
    public override string ToString() => $"{typeof(T)} {value}";
}

interface IShape
{
    int Sides();
    int Corners() => Sides();
}

[Typed<int>(3), StructLayout(LayoutKind.Explicit, Size = 24)]
struct Laid
{
    [FieldOffset(0)] public int Number;
    [FieldOffset(8), MarshalAs(UnmanagedType.ByValTStr, SizeConst = 4)] public string Text;
}

class Open<T, U> : List<U[]>, IComparable<T> where T : class, IDisposable, new() where U : struct
{
    public enum Nested { Only }

    public int CompareTo(T other) => 0;
    public V Convert<V>(U value) where V : T => default;
}

[Note(null, DayOfWeek.Friday, typeof(List<>), new[] { "a" }, null, Property = DayOfWeek.Monday)]
class Base
{
    public const string Constant = "text";
    [ThreadStatic] public static int OfThread;
    public static long Shared;
    public volatile int Own;
    public event Action Changed;

    public virtual int this[int index] => index;

    [Note("on a method", 0, null, 1.5, [])]
    public virtual int Area() => 1;

    public void Optional(in int first, string text = "x", DayOfWeek day = DayOfWeek.Friday, decimal money = 1.5m) { }

    public static int Guarded(List<int> list)
    {
        try { return list[0]; }
        catch (ArgumentException) when (list.Count > 0) { return 1; }
        finally { list.Clear(); }
    }
}

[Note("s", DayOfWeek.Monday, typeof(Base), 2L, [1, 2], Field = ["x", null], Property = new object[] { 1, typeof(int) })]
class Derived : Base, IShape
{
    public override int Area() => 2;
    int IShape.Sides() => 4;
}
