// Methods written in Rust never call back, so reflection calls and reaches things through small dynamic methods.
using System.Reflection;
using static Plugs.Op;

namespace Plugs;

internal static unsafe class Thunks
{
    // The arguments of a call lie in memory from `stackalloc`, where the collector does not look unasked.
    public static void RegisterForGCReporting(GCFrameRegistration* it) =>
        Reflect.ReportWords(Reflect.LevelOf(it), it->_pObjRefs, it->_numObjRefs, it->_maybeInterior != 0);

    public static void UnregisterForGCReporting(GCFrameRegistration* _) => Reflect.StopReporting();

    // Those that have been made for one method or field.
    internal sealed class Made
    {
        public nint Invoker, Constructor, Dispatcher, Accessor, Address;
        // For a dispatcher itself, the method that it calls.
        public nint Dispatched;
        internal static Made For(nint member) => Unsafe.As<Made>(Clr.Immortal(Types.Of(typeof(Made)), member));
    }

    public static object InvokeMethod(object target, void** arguments, Signature signature, bool constructs)
    {
        object result = Invoker(signature._pMethod.Value, constructs)(target, arguments);
        Type returns = signature.ReturnType.IsByRef ? signature.ReturnType.GetElementType() : signature.ReturnType;
        return returns.IsPointer ? Pointer.Box((void*)(nint)result, returns) : result;
    }

    // Calls a method on a target, with a managed pointer to each argument, and boxes the result.
    internal static delegate*<object, void**, object> Invoker(nint method, bool constructs)
    {
        ref nint made = ref constructs ? ref Made.For(method).Constructor : ref Made.For(method).Invoker;
        if (made == 0) made = Reflect.FunctionPointer(WriteInvoker(method, constructs));
        return (delegate*<object, void**, object>)made;
    }

    private static nint WriteInvoker(nint method, bool constructs)
    {
        ReadOnlySpan<nint> types = Kept.Items(Reflect.MethodTypes(method));
        nint* own = stackalloc nint[] { Types.Of(typeof(object)), Types.Of(typeof(object)), Types.Of(typeof(nint)) };
        byte* room = stackalloc byte[Writer.RoomFor(types.Length)];
        var code = new Writer("Invoke", own, 3, room);
        nint owner = Reflect.MethodOwner(method), pointer = *Reflect.Fields(Types.Of(typeof(ByReference)));
        bool hasTarget = !constructs && !Methods.IsStatic(method), isOnValue = Vm.TypeObject(owner).IsValueType;
        if (hasTarget) code.Argument(0);
        if (hasTarget && isOnValue) code.Type(Unbox, owner);
        for (int i = 1; i < types.Length; i++)
        {
            code.Argument(1);
            code.Add(LdcI4, (i - 1) * sizeof(nint));
            code.Add(Op.Add);
            code.Field(Ldfld, pointer);
            if (!Vm.TypeObject(types[i]).IsByRef) code.Type(Ldobj, types[i]);
        }
        code.Method(constructs ? Newobj : hasTarget && !isOnValue ? Callvirt : Call, method);
        RuntimeType returns = Vm.TypeObject(constructs ? owner : types[0]);
        if (returns.IsByRef) code.Type(Ldobj, Types.Of(returns = (RuntimeType)returns.GetElementType()));
        if (returns == typeof(void)) code.Add(Ldnull);
        else if (returns.IsPointer || returns.IsFunctionPointer) code.Type(Box, Types.Of(typeof(nint)));
        else if (returns.IsValueType) code.Type(Box, Types.Of(returns));
        return code.Return();
    }

    // A static method that makes a virtual call on its first argument.
    internal static nint Dispatcher(nint method)
    {
        ref nint made = ref Made.For(method).Dispatcher;
        if (made != 0) return made;
        ReadOnlySpan<nint> types = Kept.Items(Reflect.MethodTypes(method));
        nint* own = stackalloc nint[types.Length + 1];
        types.CopyTo(new Span<nint>(own + 1, types.Length));
        (own[0], own[1]) = (types[0], Reflect.MethodOwner(method));
        byte* room = stackalloc byte[Writer.RoomFor(types.Length)];
        var code = new Writer("Dispatch", own, types.Length + 1, room);
        for (int i = 0; i < types.Length; i++) code.Argument(i);
        code.Method(Callvirt, method);
        Made.For(made = code.Return()).Dispatched = method;
        return made;
    }

    internal static delegate*<ref byte> StaticField(nint field)
    {
        ref nint made = ref Made.For(field).Address;
        if (made == 0)
        {
            nint returns = Clr.Derive(Types.Of(typeof(byte)), CorElementType.ELEMENT_TYPE_BYREF, 0);
            byte* room = stackalloc byte[Writer.RoomFor(0)];
            var code = new Writer("Address", &returns, 1, room);
            code.Field(Ldsflda, field);
            made = Reflect.FunctionPointer(code.Return());
        }
        return (delegate*<ref byte>)made;
    }
}
