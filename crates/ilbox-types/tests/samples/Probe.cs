// Prints what .NET makes of each type in an assembly, one line a type: `name answer`.
// Usage: Probe layout|dispatch ASSEMBLY < NAMES

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.CompilerServices;

const BindingFlags Declared =
    BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

Assembly assembly = Assembly.LoadFrom(args[1]);
while (Console.ReadLine() is string name)
{
    string answer;
    try
    {
        Type type = assembly.GetType(name, throwOnError: true);
        answer = args[0] == "layout" ? Layout(type) : Dispatch(type);
    }
    catch (Exception error) when (error is TypeLoadException or BadImageFormatException or InvalidProgramException)
    {
        answer = "refused";
    }
    Console.WriteLine($"{name} {answer}");
}

static IEnumerable<Type> FromRoot(Type type) =>
    type == typeof(object) ? [] : FromRoot(type.BaseType).Append(type);

static int Run(Action<ILGenerator> emit, object argument)
{
    var method = new DynamicMethod("", typeof(int), [typeof(object)], restrictedSkipVisibility: true);
    ILGenerator il = method.GetILGenerator();
    emit(il);
    il.Emit(OpCodes.Ret);
    return method.CreateDelegate<Func<object, int>>()(argument);
}

// A struct's `sizeof` or an instance's allocated bytes, then the offset of each field.
static string Layout(Type type)
{
    object instance = RuntimeHelpers.GetUninitializedObject(type);
    long before = GC.GetAllocatedBytesForCurrentThread();
    GC.KeepAlive(RuntimeHelpers.GetUninitializedObject(type));
    long size = GC.GetAllocatedBytesForCurrentThread() - before;
    if (type.IsValueType)
        size = RuntimeHelpers.SizeOf(type.TypeHandle);
    var fields = FromRoot(type).SelectMany(owner => owner.GetFields(Declared).OrderBy(field => field.MetadataToken));
    var offsets = fields.Select(field => Run(il =>
    {
        il.Emit(OpCodes.Ldarg_0);
        if (type.IsValueType)
            il.Emit(OpCodes.Unbox, type);
        il.Emit(OpCodes.Ldflda, field);
        il.Emit(OpCodes.Ldarg_0);
        il.Emit(OpCodes.Ldflda, typeof(StrongBox<byte>).GetField("Value"));
        il.Emit(OpCodes.Sub);
        il.Emit(OpCodes.Conv_I4);
    }, instance));
    return $"{size} bytes: {string.Join(" ", offsets)}".TrimEnd();
}

// Every method returns its own number. The answer pairs each virtual method with the one that ran.
static string Dispatch(Type type)
{
    if (type.IsAbstract)
        return "loads";
    object instance = RuntimeHelpers.GetUninitializedObject(type);
    var calls = FromRoot(type).Concat(type.GetInterfaces()).SelectMany(owner =>
        owner.GetMethods(Declared).Where(method => !method.IsPrivate).Select(method =>
        {
            string ran;
            try
            {
                ran = Run(il => { il.Emit(OpCodes.Ldarg_0); il.Emit(OpCodes.Callvirt, method); }, instance).ToString();
            }
            catch (Exception error) when (error is TypeLoadException or System.Runtime.AmbiguousImplementationException)
            {
                ran = "none";
            }
            return $"{owner}.{method.Name}={ran}".Replace("System.", "");
        }));
    return string.Join(" ", calls.Order(StringComparer.Ordinal).Prepend("loads"));
}
