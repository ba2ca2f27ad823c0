namespace System.Runtime.InteropServices;

public enum GCHandleType { Weak, WeakTrackResurrection, Normal, Pinned }

public struct GCHandle : IEquatable<GCHandle>
{
    private IntPtr _handle;

    private GCHandle(IntPtr handle) => _handle = handle;

    public static GCHandle Alloc(object value) => Alloc(value, GCHandleType.Normal);

    public static GCHandle Alloc(object value, GCHandleType type) =>
        type is >= GCHandleType.Weak and <= GCHandleType.Pinned
            ? new(Vm.NewHandle(value, (int)type))
            : throw new ArgumentOutOfRangeException("type");

    private readonly IntPtr Allocated =>
        _handle != 0 ? _handle : throw new InvalidOperationException("Handle is not initialized.");
    public readonly bool IsAllocated => _handle != 0;
    public readonly object Target { get => Vm.HandleTarget(Allocated); set => Vm.SetHandleTarget(Allocated, value); }
    public readonly IntPtr AddrOfPinnedObject() => Vm.PinnedAddress(Allocated);

    public void Free()
    {
        Vm.FreeHandle(Allocated);
        _handle = 0;
    }

    public static IntPtr ToIntPtr(GCHandle value) => value._handle;
    public static GCHandle FromIntPtr(IntPtr value) => new(new GCHandle(value).Allocated);
    public static explicit operator IntPtr(GCHandle value) => value._handle;
    public static explicit operator GCHandle(IntPtr value) => FromIntPtr(value);
    public readonly bool Equals(GCHandle other) => _handle == other._handle;
    public override readonly bool Equals(object o) => o is GCHandle other && Equals(other);
    public override readonly int GetHashCode() => _handle.GetHashCode();
    public static bool operator ==(GCHandle a, GCHandle b) => a._handle == b._handle;
    public static bool operator !=(GCHandle a, GCHandle b) => a._handle != b._handle;
}
