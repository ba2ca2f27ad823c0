// The VM keeps a method's number in `_methodPtr`, and in `_methodPtrAux` how the target is passed.
namespace Plugs;

internal static class Delegates
{
    private const nint NoTarget = -1;

    public static bool Equals(Delegate self, object obj) =>
        obj is Delegate other && Vm.TypeOf(self) == Vm.TypeOf(other) && self._methodPtr == other._methodPtr
        && GetTarget(self) == GetTarget(other);

    public static object GetTarget(Delegate self) => self._methodPtrAux == NoTarget ? null : self._target;

    public static MulticastDelegate NewMulticastDelegate(MulticastDelegate self, object[] list, int count, bool _)
    {
        var result = Unsafe.As<MulticastDelegate>(Clr.NewObject(Vm.TypeOf(self)));
        result._invocationList = list;
        result._invocationCount = count;
        Vm.MakeMulticast(result);
        return result;
    }
}
