// What the VM supplies to the plugs. A `type` is the VM's own number for one: `Types.Of` gives it.
namespace System.Runtime;

// The bindings that the built-in library declares with other types. Its Runtime/Shared/Vm.cs has the rest.
internal static partial class Vm
{
    [MethodImpl(InternalCall)] internal static extern RuntimeType TypeObject(nint type);
    [MethodImpl(InternalCall)] internal static extern string TypeName(nint type, NameStyle style);
    [MethodImpl(InternalCall)] internal static extern nint NewHandle(object target, GCHandleType kind);
}

internal enum NameStyle { Text, Simple, FullName, Namespace, AsDefined }
