// Generic definitions, their parameters and their instantiations.
using System.Reflection;

namespace Plugs;

internal static unsafe class Generics
{
    public static int GetGenericVariableIndex(RuntimeType type) => (int)Reflect.Parameter(Types.Of(type))->Index;

    public static nint GetDeclaringTypeHandleForGenericVariable(nint handle) =>
        Types.HandleOf(Reflect.Parameter(Types.Of((void*)handle))->Type);

    public static void GetDeclaringMethodForGenericParameter(QCallTypeHandle type, ObjectHandleOnStack result) =>
        Methods.Give(result, Reflect.Parameter(Types.Of(type))->Method);

    public static void GetConstraints(QCallTypeHandle type, ObjectHandleOnStack result) =>
        Give(result, Reflect.Constraints(Types.Of(type)), Interop.BOOL.FALSE);

    public static void GetInstantiation(QCallTypeHandle type, ObjectHandleOnStack result, Interop.BOOL isInternal) =>
        Give(result, Reflect.Arguments(Types.Of(type)), isInternal);

    internal static void Give(ObjectHandleOnStack result, nint* kept, Interop.BOOL isInternal)
    {
        ReadOnlySpan<nint> types = Kept.Items(kept);
        if (types.IsEmpty) return;
        bool isPublic = isInternal == Interop.BOOL.FALSE;
        Types.Give(result, isPublic ? Types.ArrayOf<Type>(types) : Types.ArrayOf<RuntimeType>(types));
    }

    internal static nint DefinitionOf(nint type) =>
        Kept.Count(Reflect.Arguments(type)) == 0 ? type : Clr.Instantiate(type, null, 0);

    public static void GetGenericTypeDefinition(QCallTypeHandle type, ObjectHandleOnStack result) =>
        Types.Give(result, Vm.TypeObject(DefinitionOf(Types.Of(type))));

    public static bool CompareCanonicalHandles(RuntimeType left, RuntimeType right) =>
        DefinitionOf(Types.Of(left)) == DefinitionOf(Types.Of(right));

    internal static nint* Numbers(nint* handles, int count, nint* room)
    {
        for (int i = 0; i < count; i++) room[i] = Types.Of((void*)handles[i]);
        return room;
    }

    internal static nint Instantiated(QCallTypeHandle type, nint* handles, int count)
    {
        nint* room = stackalloc nint[count];
        return Clr.Instantiate(Types.Of(type), Numbers(handles, count, room), count);
    }

    public static void Instantiate(QCallTypeHandle type, nint* handles, int count, ObjectHandleOnStack result)
    {
        nint made = Instantiated(type, handles, count);
        if (Reflect.UnfitForType(made) is >= 0 and int place)
        {
            nint argument = Reflect.Arguments(made)[place], parameter = Reflect.Arguments(Types.Of(type))[place];
            throw Unfit(Types.Behind(type), place, argument, parameter);
        }
        Types.Give(result, Vm.TypeObject(made));
    }

    internal static ArgumentException Unfit(MemberInfo definition, int place, nint argument, nint parameter)
    {
        (Type given, Type wanted) = (Vm.TypeObject(argument), Vm.TypeObject(parameter));
        string message = SR.Format(SR.Argument_GenConstraintViolation, place, given, definition, wanted);
        return definition is Type
            ? new(message, new TypeLoadException(message))
            : new(message, new System.Security.VerificationException(message));
    }
}
