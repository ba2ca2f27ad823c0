// Methods and types that are made at run time, and assemblies that are loaded then.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Loader;
using System.Xml.Serialization;
using static Meter;

var factorial = new DynamicMethod("Factorial", typeof(int), [typeof(int)]);
ILGenerator il = factorial.GetILGenerator();
(Label recurse, LocalBuilder result) = (il.DefineLabel(), il.DeclareLocal(typeof(int)));
il.Emit(OpCodes.Ldarg_0);
il.Emit(OpCodes.Brtrue, recurse);
il.Emit(OpCodes.Ldc_I4_1);
il.Emit(OpCodes.Ret);
il.MarkLabel(recurse);
il.BeginExceptionBlock();
foreach (OpCode op in (OpCode[])[OpCodes.Ldarg_0, OpCodes.Ldarg_0, OpCodes.Ldc_I4_1, OpCodes.Sub]) il.Emit(op);
il.Emit(OpCodes.Call, factorial);
il.Emit(OpCodes.Mul_Ovf);
il.Emit(OpCodes.Stloc, result);
il.BeginCatchBlock(typeof(OverflowException));
il.Emit(OpCodes.Pop);
il.EmitWriteLine("overflowed");
il.EndExceptionBlock();
il.Emit(OpCodes.Ldloc, result);
il.Emit(OpCodes.Ret);
var compute = factorial.CreateDelegate<Func<int, int>>();
Both("dynamic method", () => compute(5));
Print(compute(13), factorial.Invoke(null, [4]), compute.Method.Name);

var invalid = new DynamicMethod("Invalid", typeof(int), []);
invalid.GetILGenerator().Emit(OpCodes.Ret);
Print(Kind(() => invalid.CreateDelegate<Func<int>>()()));

var builder = AssemblyBuilder.DefineDynamicAssembly(new AssemblyName("Made"), AssemblyBuilderAccess.Run);
ModuleBuilder module = builder.DefineDynamicModule("Made");
TypeBuilder child = module.DefineType("Made.Child", TypeAttributes.Public, typeof(Plugin));
FieldBuilder text = child.DefineField("Text", typeof(string), FieldAttributes.Public);
il = child.DefineMethod("Run", MethodAttributes.Public | MethodAttributes.Virtual, typeof(int), []).GetILGenerator();
il.Emit(OpCodes.Ldarg_0);
il.Emit(OpCodes.Ldstr, "ran");
il.Emit(OpCodes.Stfld, text);
il.Emit(OpCodes.Newobj, typeof(List<int>).GetConstructor([]));
il.Emit(OpCodes.Callvirt, typeof(List<int>).GetProperty("Count").GetMethod);
il.Emit(OpCodes.Ret);
child.SetCustomAttribute(new(typeof(ObsoleteAttribute).GetConstructor([typeof(string)]), ["old"]));
TypeBuilder holder = module.DefineType("Made.Holder`1", TypeAttributes.Public);
holder.DefineField("Held", holder.DefineGenericParameters("T")[0], FieldAttributes.Public);
EnumBuilder colour = module.DefineEnum("Colour", TypeAttributes.Public, typeof(int));
colour.DefineLiteral("Red", 3);

Type made = child.CreateType();
var plugin = (Plugin)Activator.CreateInstance(made);
Both("emitted override", () => plugin.Run());
Print(made.GetField("Text").GetValue(plugin), made.GetCustomAttribute<ObsoleteAttribute>().Message);
Print(Activator.CreateInstance(holder.CreateType().MakeGenericType(made)), Enum.ToObject(colour.CreateType(), 3));
Print(made.AssemblyQualifiedName, made.Assembly.IsDynamic, made.Assembly.GetTypes());

// These attributes become flags and layouts. An assembly may mention another that has its name.
var twin = AssemblyBuilder.DefineDynamicAssembly(new AssemblyName("Made"), AssemblyBuilderAccess.Run);
ModuleBuilder twinModule = twin.DefineDynamicModule("Made");
Print(twinModule.DefineType("Made.Child", TypeAttributes.Public, made).CreateType().BaseType == made);
TypeBuilder packed = twinModule.DefineType("Packed", TypeAttributes.Sealed, typeof(ValueType));
Type layout = typeof(StructLayoutAttribute);
packed.SetCustomAttribute(
    new(layout.GetConstructor([typeof(LayoutKind)]), [LayoutKind.Sequential], [layout.GetField("Pack")], [1]));
packed.SetCustomAttribute(new(typeof(SerializableAttribute).GetConstructor([]), []));
packed.DefineField("Small", typeof(byte), FieldAttributes.Public);
packed.DefineField("Large", typeof(long), FieldAttributes.Public);
Print(packed.CreateType().Attributes, RuntimeHelpers.SizeOf(packed.CreateType().TypeHandle));
Print(DispatchProxy.Create<IComparable, Proxy>().CompareTo(null));

var serializer = new XmlSerializer(typeof(Plugin));
var xml = new StringWriter();
serializer.Serialize(xml, new Plugin { Names = ["a", "b"] });
Print(((Plugin)serializer.Deserialize(new StringReader(xml.ToString()))).Names);

Assembly own = typeof(Plugin).Assembly;
Print(own.FullName, own.EntryPoint, own.GetExportedTypes(), own == Assembly.GetExecutingAssembly());
Print(own.GetReferencedAssemblies().Select(name => name.Name), AssemblyName.GetAssemblyName(own.Location));
Print(Assembly.Load("System.Xml.Linq").GetName().Name, Assembly.LoadFrom(own.Location) == own);
Print(Thrown(() => Assembly.Load("Absent")), Kind(() => Assembly.Load([1, 2])));
AppDomain.CurrentDomain.AssemblyResolve += (_, wanted) => wanted.Name.StartsWith("Alias") ? own : null;
Print(Assembly.Load("Alias") == own);

// Each further copy has types and statics of its own.
Plugin.Count = 50;
var context = new AssemblyLoadContext("apart");
Assembly[] copies = [Assembly.Load(File.ReadAllBytes(own.Location)), context.LoadFromAssemblyPath(own.Location)];
foreach (Type copy in copies.Select(assembly => assembly.GetType("Plugin")))
    Print(copy == typeof(Plugin), copy.GetField("Count").GetValue(null));
Print(AssemblyLoadContext.GetLoadContext(copies[1]).Name, context.Assemblies.Count());

static string Kind(Action work) => Thrown(work).Split(':')[0];

public class Plugin
{
    public static int Count;

    public List<string> Names { get; set; }

    public virtual int Run() => -1;
}

public class Proxy : DispatchProxy
{
    protected override object Invoke(MethodInfo method, object[] arguments) => method.Name.Length;
}
