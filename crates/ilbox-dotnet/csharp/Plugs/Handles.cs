// A handle is a number here, where on .NET it is the address of its target.
namespace Plugs;

internal static class Handles
{
    public static nint InternalAlloc(object value, GCHandleType kind) => Vm.NewHandle(value, kind);
    public static void InternalFree(nint handle) => Vm.FreeHandle(handle);
    public static object InternalGet(nint handle) => Vm.HandleTarget(handle);
    public static void InternalSet(nint handle, object value) => Vm.SetHandleTarget(handle, value);

    public static void CheckUninitialized(nint handle) => _ = handle == 0 ? throw new NullReferenceException() : 0;

    public static object InternalCompareExchange(nint handle, object value, object expected)
    {
        object found = InternalGet(handle);
        if (found == expected) InternalSet(handle, value);
        return found;
    }
}

internal static class DependentHandles
{
    public static nint InternalAlloc(object target, object dependent) => Clr.NewDependentHandle(target, dependent);
    public static object InternalGetTarget(nint handle) => Vm.HandleTarget(handle);
    public static void InternalSetDependent(nint handle, object dependent) => Clr.SetDependent(handle, dependent);
    public static void InternalSetTargetToNull(nint handle) => Vm.SetHandleTarget(handle, null);

    public static object InternalGetDependent(nint handle) =>
        Vm.HandleTarget(handle) == null ? null : Clr.Dependent(handle);

    public static object InternalGetTargetAndDependent(nint handle, out object dependent)
    {
        dependent = InternalGetDependent(handle);
        return Vm.HandleTarget(handle);
    }

    public static bool InternalFree(nint handle)
    {
        Vm.FreeHandle(handle);
        return true;
    }
}
