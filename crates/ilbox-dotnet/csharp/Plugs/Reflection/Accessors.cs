// An [UnsafeAccessor] whose signature has `object` in it, which [UnsafeAccessorType] may replace by a type's name.
using System.Reflection;

namespace Plugs;

internal static unsafe class Accessors
{
    public static nint ResolveGenericParamToTypeHandle(nint accessor, bool isMethods, uint index)
    {
        nint* arguments =
            isMethods ? Reflect.MethodArguments(accessor) : Reflect.Arguments(Reflect.MethodOwner(accessor));
        return index < Kept.Count(arguments) ? Types.HandleOf(arguments[index]) : 0;
    }

    internal static nint For(nint accessor)
    {
        ref nint made = ref Thunks.Made.For(accessor).Accessor;
        if (made == 0) made = Reflect.FunctionPointer(Write(accessor));
        return made;
    }

    private static nint Write(nint accessor)
    {
        var declared = (MethodInfo)Methods.Behind(accessor);
        var attribute = declared.GetCustomAttribute<UnsafeAccessorAttribute>();
        nint* written = Reflect.MethodTypes(accessor);
        int count = Kept.Count(written);
        Span<nint> types = stackalloc nint[count];
        for (int i = 0; i < count; i++)
            types[i] = Meant(i == 0 ? declared.ReturnParameter : declared.GetParametersAsSpan()[i - 1], accessor);

        UnsafeAccessorKind kind = attribute.Kind;
        bool constructs = kind == UnsafeAccessorKind.Constructor;
        if (!constructs && count < 2) throw new BadImageFormatException("Invalid usage of UnsafeAccessorAttribute.");
        RuntimeType owner = Vm.TypeObject(types[constructs ? 0 : 1]);
        if (owner.IsByRef) owner = (RuntimeType)owner.GetElementType();
        string name = constructs ? ".ctor" : attribute.Name ?? declared.Name;
        bool isStatic = kind is UnsafeAccessorKind.StaticField or UnsafeAccessorKind.StaticMethod;

        byte* room = stackalloc byte[Writer.RoomFor(count)];
        var code = new Writer(name, written, count, room);
        for (int i = isStatic ? 2 : 1; i < count; i++)
        {
            code.Argument(i - 1);
            if (types[i] != written[i] && written[i] == Types.Of(typeof(object))) code.Type(Op.Castclass, types[i]);
        }
        if (kind is UnsafeAccessorKind.Field or UnsafeAccessorKind.StaticField)
            code.Field(isStatic ? Op.Ldsflda : Op.Ldflda, FieldOf(owner, name, isStatic, Clr.Element(types[0])));
        else if (constructs)
            code.Method(Op.Newobj, MethodOf(owner, name, false, Types.Of(typeof(void)), types[1..], accessor));
        else
            code.Method(
                isStatic || owner.IsValueType ? Op.Call : Op.Callvirt,
                MethodOf(owner, name, isStatic, types[0], types[2..], accessor));
        return code.Return();
    }

    private static nint Meant(ParameterInfo parameter, nint accessor) =>
        Types.Of(parameter.GetCustomAttribute<UnsafeAccessorTypeAttribute>() is { } named
            ? TypeNameResolver.GetTypeHelper(
                named.TypeName, Assemblies.Behind(Methods.ModuleOf(accessor)), true, false, accessor)
            : parameter.ParameterType);

    private static nint FieldOf(RuntimeType owner, string name, bool isStatic, nint type)
    {
        var flags = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
        FieldInfo field = owner.GetField(name, flags | (isStatic ? BindingFlags.Static : BindingFlags.Instance));
        return field is RtFieldInfo found && Types.Of(found.FieldType) == type
            ? found.GetFieldDesc()
            : throw new MissingFieldException(owner.FullName, name);
    }

    private static nint MethodOf(
        RuntimeType owner, string name, bool isStatic, nint returns, Span<nint> taken, nint accessor)
    {
        nint* arguments = Reflect.MethodArguments(accessor);
        int arity = Kept.Count(arguments);
        for (int i = 0; Reflect.MethodAt(Types.Of(owner), i) is not 0 and nint method; i++)
        {
            if (Kept.String(Reflect.MethodName(method)) != name || Methods.IsStatic(method) != isStatic) continue;
            if (Kept.Count(Reflect.MethodArguments(method)) != arity) continue;
            nint instance = Reflect.Instantiate(method, arguments, arity);
            ReadOnlySpan<nint> types = Kept.Items(Reflect.MethodTypes(instance));
            if (types[0] == returns && types[1..].SequenceEqual(taken)) return instance;
        }
        throw new MissingMethodException(owner.FullName, name);
    }
}
