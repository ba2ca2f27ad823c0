// Load contexts that each have their own version of a dependency, or none. The assemblies are written here.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.Loader;
using static Meter;

string first = Write("first/Dependency.dll", "Base", null, il => il.Emit(OpCodes.Ldc_I4_1));
string second = Write("second/Dependency.dll", "Base", null, il => il.Emit(OpCodes.Ldc_I4_2));
Type used = new AssemblyLoadContext("writer").LoadFromAssemblyPath(first).GetType("Base");
string plugin = Write("plugin/Plugin.dll", "Derived", used, il => il.Emit(OpCodes.Call, used.GetMethod("Run")));

foreach (string dependency in (string[])[first, second])
    Print(Run(new Resolving(dependency).LoadFromAssemblyPath(plugin)));
Print(Type.GetType("Base, Dependency"));

var late = new AssemblyLoadContext("late");
Assembly lacking = late.LoadFromAssemblyPath(plugin);
try { lacking.GetTypes(); }
catch (ReflectionTypeLoadException failure) { Print(failure.Types, failure.LoaderExceptions.Single().GetType()); }

var handled = new AssemblyLoadContext("handled");
Assembly helped = handled.LoadFromAssemblyPath(plugin);
handled.Resolving += (context, _) => context.LoadFromAssemblyPath(second);
Print(Run(helped), Thrown(() => handled.LoadFromAssemblyPath(first)).Split(':')[0]);

static object Run(Assembly plugin) => plugin.GetType("Derived").GetMethod("Run").Invoke(null, null);

static string Write(string file, string typeName, Type parent, Action<ILGenerator> number)
{
    string name = Path.GetFileNameWithoutExtension(file);
    var assembly = new PersistedAssemblyBuilder(new AssemblyName(name), typeof(object).Assembly);
    TypeBuilder type = assembly.DefineDynamicModule(name).DefineType(typeName, TypeAttributes.Public, parent);
    ILGenerator il =
        type.DefineMethod("Run", MethodAttributes.Public | MethodAttributes.Static, typeof(int), []).GetILGenerator();
    number(il);
    il.Emit(OpCodes.Ret);
    type.CreateType();
    Directory.CreateDirectory(Path.GetDirectoryName(file));
    assembly.Save(file);
    return Path.GetFullPath(file);
}

class Resolving(string component) : AssemblyLoadContext
{
    private readonly AssemblyDependencyResolver _resolver = new(component);

    protected override Assembly Load(AssemblyName name) =>
        _resolver.ResolveAssemblyToPath(name) is { } path ? LoadFromAssemblyPath(path) : null;
}
