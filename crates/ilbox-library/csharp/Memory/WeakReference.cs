using System.Runtime.InteropServices;

namespace System;

public class WeakReference
{
    private WeakHandle _handle;

    public WeakReference(object target) : this(target, false) { }
    public WeakReference(object target, bool trackResurrection) => _handle = new WeakHandle(target, trackResurrection);
    ~WeakReference() => _handle.Free();

    public virtual bool IsAlive => _handle.Target != null;
    public virtual bool TrackResurrection => _handle.TracksResurrection;
    public virtual object Target { get => _handle.Target; set => _handle.Target = value; }
}

public sealed class WeakReference<T> where T : class
{
    private WeakHandle _handle;

    public WeakReference(T target) : this(target, false) { }
    public WeakReference(T target, bool trackResurrection) => _handle = new WeakHandle(target, trackResurrection);
    ~WeakReference() => _handle.Free();

    public bool TryGetTarget(out T target) => (target = (T)_handle.Target) != null;
    public void SetTarget(T target) => _handle.Target = target;
}

// A handle and its kind in one word, which keeps a weak reference at .NET's 24 bytes.
internal struct WeakHandle(object target, bool trackResurrection)
{
    private IntPtr _tagged = trackResurrection
        ? Vm.NewHandle(target, (int)GCHandleType.WeakTrackResurrection) << 1 | 1
        : Vm.NewHandle(target, (int)GCHandleType.Weak) << 1;

    internal readonly bool TracksResurrection => (_tagged & 1) != 0;

    internal readonly object Target
    {
        get => _tagged == 0 ? null : Vm.HandleTarget(_tagged >>> 1);
        set => Vm.SetHandleTarget(_tagged >>> 1, value);
    }

    internal void Free()
    {
        if (_tagged != 0) Vm.FreeHandle(_tagged >>> 1);
        _tagged = 0;
    }
}
