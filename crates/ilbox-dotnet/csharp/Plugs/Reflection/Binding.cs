// Delegates that reflection makes, and the method that any delegate calls.
using System.Reflection;
using static System.DelegateBindingFlags;

namespace Plugs;

internal static unsafe class Binding
{
    public static nint GetInvokeMethod(Delegate self)
    {
        for (int i = 0; ; i++)
            if (Reflect.MethodAt(Vm.TypeOf(self), i) is nint method && Methods.IsNamed(method, "Invoke")) return method;
    }

    public static MethodInfo GetMethodImpl(Delegate self)
    {
        if (self._methodBase is MethodInfo known) return known;
        nint method = Reflect.DelegateMethod(self._methodPtr);
        if (Reflect.MethodOwner(method) == Types.Of(typeof(Writer))) method = Thunks.Made.For(method).Dispatched;
        var handle = new RuntimeMethodInfoStub(new RuntimeMethodHandleInternal(method), null);
        return (MethodInfo)(self._methodBase = RuntimeType.GetMethodBase(handle));
    }

    public static bool BindToMethodInfo(
        Delegate self, object target, IRuntimeMethodInfo method, RuntimeType _, DelegateBindingFlags flags) =>
        TryBind(self, target, method.Value.Value, flags);

    public static bool BindToMethodName(
        Delegate self, object target, RuntimeType type, string name, DelegateBindingFlags flags)
    {
        Span<char> own = stackalloc char[name.Length];
        var comparison =
            (flags & CaselessMatching) != 0 ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        for (; type != null; type = (RuntimeType)type.BaseType)
        {
            for (int i = 0; Reflect.MethodAt(Types.Of(type), i) is not 0 and nint method; i++)
            {
                bool fits =
                    System.Text.Encoding.UTF8.TryGetChars(Kept.Bytes(Reflect.MethodName(method)), own, out int length);
                if (fits && MemoryExtensions.Equals(own[..length], name, comparison)
                    && TryBind(self, target, method, flags))
                    return true;
            }
        }
        return false;
    }

    private static bool TryBind(Delegate self, object target, nint method, DelegateBindingFlags flags)
    {
        if (!Suits(GetInvokeMethod(self), target, method, flags, out bool isClosed)) return false;
        if (Methods.IsVirtual(method) && !Methods.IsStatic(method)
            && !Vm.TypeObject(Reflect.MethodOwner(method)).IsValueType)
        {
            if (target != null) method = Reflect.Override(Vm.TypeOf(target), method);
            else if (!isClosed) method = Thunks.Dispatcher(method);
        }
        Reflect.Bind(self, target, method, isClosed);
        return true;
    }

    // A closed delegate supplies the first argument itself, which for an instance method is `this`.
    private static bool Suits(nint invoke, object target, nint method, DelegateBindingFlags flags, out bool isClosed)
    {
        ReadOnlySpan<nint> given = Kept.Items(Reflect.MethodTypes(invoke));
        ReadOnlySpan<nint> taken = Kept.Items(Reflect.MethodTypes(method));
        (bool isStatic, nint owner) = (Methods.IsStatic(method), Reflect.MethodOwner(method));
        int extra = taken.Length + (isStatic ? 0 : 1) - given.Length;
        isClosed = extra == 1;
        var forbidding = (isStatic ? InstanceMethodOnly : StaticMethodOnly)
            | (isClosed ? OpenDelegateOnly : ClosedDelegateOnly)
            | (isClosed && target == null ? NeverCloseOverNull : 0);
        bool isRelaxed = (flags & RelaxedSignature) != 0;
        if (extra is not (0 or 1) || (flags & forbidding) != 0 || !isClosed && target != null) return false;
        if (Reflect.HasParameters(owner) || Reflect.IsUninstantiated(method) || !Fits(taken[0], given[0], isRelaxed))
            return false;
        for (int back = 1; back < Math.Min(given.Length, taken.Length); back++)
            if (!Fits(given[^back], taken[^back], isRelaxed)) return false;
        if (isClosed)
        {
            nint first = isStatic ? taken[1] : owner;
            return (!isStatic || IsReference(first))
                && (target == null || Vm.IsTypeAssignable(Vm.TypeOf(target), first));
        }
        if (isStatic) return true;
        return Fits(
            given[1], IsReference(owner) ? owner : Clr.Derive(owner, CorElementType.ELEMENT_TYPE_BYREF, 0), isRelaxed);
    }

    private static bool IsReference(nint type) => Clr.ElementKind(type)
        is CorElementType.ELEMENT_TYPE_CLASS or CorElementType.ELEMENT_TYPE_SZARRAY
            or CorElementType.ELEMENT_TYPE_ARRAY;

    private static bool Fits(nint from, nint to, bool isRelaxed) =>
        from == to
        || isRelaxed && IsReference(from) && Vm.IsTypeAssignable(from, to)
        || (Vm.TypeObject(from).IsEnum || Vm.TypeObject(to).IsEnum) && Clr.PrimitiveKind(from) == Clr.PrimitiveKind(to);
}
