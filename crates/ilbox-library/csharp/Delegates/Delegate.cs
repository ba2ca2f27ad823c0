// The VM supplies each delegate type's constructor and Invoke. A multicast delegate holds an array
// of single ones, of which the first `_invocationCount` are its own.
namespace System;

public abstract class Delegate : ICloneable
{
    internal object _target, _methodBase;
    internal IntPtr _methodPtr, _methodPtrAux;

    private object[] List => (object[])((MulticastDelegate)this)._invocationList;
    private int Count => List == null ? 1 : (int)((MulticastDelegate)this)._invocationCount;
    private Delegate At(int index) => List is { } list ? (Delegate)list[index] : this;

    public object Target => At(Count - 1)._target;
    public bool HasSingleTarget => Count == 1;
    public virtual object Clone() => Vm.Clone(this);

    public virtual Delegate[] GetInvocationList()
    {
        var singles = new Delegate[Count];
        for (int i = 0; i < singles.Length; i++) singles[i] = At(i);
        return singles;
    }

    public override bool Equals(object obj) =>
        obj is Delegate other && Vm.TypeOf(this) == Vm.TypeOf(other) && Count == other.Count && HasRun(0, other);

    public override int GetHashCode() => RuntimeHelpers.GetHashCode(Target) * 33 + GetType().GetHashCode();
    public static bool operator ==(Delegate d1, Delegate d2) => Equals(d1, d2);
    public static bool operator !=(Delegate d1, Delegate d2) => !Equals(d1, d2);

    public static Delegate Combine(params Delegate[] delegates)
    {
        Delegate all = null;
        for (int i = 0; i < delegates?.Length; i++) all = Combine(all, delegates[i]);
        return all;
    }

    // As on .NET, the array doubles, and is shared for as long as the slots to be filled are free.
    public static Delegate Combine(Delegate a, Delegate b)
    {
        if (a is null || b is null) return a ?? b;
        RequireSameType(a, b);
        int kept = a.Count, count = checked(kept + b.Count);
        object[] list = a.List;
        bool fits = list != null && count <= list.Length;
        for (int i = kept; fits && i < count; i++)
            fits = list[i] == null || SameCall((Delegate)list[i], b.At(i - kept));
        if (!fits)
        {
            int capacity = list == null ? count : list.Length;
            while (capacity < count) capacity = checked(capacity * 2);
            list = new object[capacity];
            for (int i = 0; i < kept; i++) list[i] = a.At(i);
        }
        for (int i = kept; i < count; i++) list[i] ??= b.At(i - kept);
        return Multicast(list, count);
    }

    // Removes the last run of `value`'s targets.
    public static Delegate Remove(Delegate source, Delegate value)
    {
        if (source is null || value is null) return source;
        RequireSameType(source, value);
        int removed = value.Count, count = source.Count - removed, start = count;
        while (start >= 0 && !source.HasRun(start, value)) start--;
        if (start < 0) return source;
        if (count <= 1) return count == 0 ? null : source.At(start == 0 ? removed : 0);
        int capacity = source.List.Length;
        while (capacity / 2 >= count) capacity /= 2;
        var list = new object[capacity];
        for (int i = 0; i < count; i++) list[i] = source.At(i < start ? i : i + removed);
        return Multicast(list, count);
    }

    public static Delegate RemoveAll(Delegate source, Delegate value)
    {
        for (Delegate rest; (object)(rest = Remove(source, value)) != (object)source;) source = rest;
        return source;
    }

    public static InvocationListEnumerator<TDelegate> EnumerateInvocationList<TDelegate>(TDelegate d)
        where TDelegate : Delegate => new(d);

    public struct InvocationListEnumerator<TDelegate> where TDelegate : Delegate
    {
        private readonly Delegate _all;
        private int _next;

        internal InvocationListEnumerator(Delegate all) => _all = all;

        public TDelegate Current { get; private set; }
        public InvocationListEnumerator<TDelegate> GetEnumerator() => this;
        public bool MoveNext() => (Current = _next < _all?.Count ? (TDelegate)_all.At(_next++) : null) is not null;
    }

    private bool HasRun(int start, Delegate run)
    {
        for (int i = run.Count - 1; i >= 0; i--)
            if (!SameCall(At(start + i), run.At(i))) return false;
        return true;
    }

    private static bool SameCall(Delegate a, Delegate b) =>
        a._target == b._target && a._methodPtr == b._methodPtr && a._methodPtrAux == b._methodPtrAux;

    private static void RequireSameType(Delegate a, Delegate b)
    {
        if (Vm.TypeOf(a) != Vm.TypeOf(b)) throw new ArgumentException("Delegates must be of the same type.");
    }

    private static Delegate Multicast(object[] list, int count)
    {
        var result = (MulticastDelegate)Vm.Clone(list[0]);
        result._invocationList = list;
        result._invocationCount = count;
        Vm.MakeMulticast(result);
        return result;
    }
}

public abstract class MulticastDelegate : Delegate
{
    internal object _invocationList;
    internal IntPtr _invocationCount;

    public static bool operator ==(MulticastDelegate d1, MulticastDelegate d2) => Equals(d1, d2);
    public static bool operator !=(MulticastDelegate d1, MulticastDelegate d2) => !Equals(d1, d2);
}
