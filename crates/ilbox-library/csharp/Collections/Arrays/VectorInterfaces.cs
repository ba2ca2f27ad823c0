// An array seen through an interface, and the enumerators that come of it.
using System.Collections;
using System.Collections.Generic;
using System.Runtime;

namespace System;

// The VM sends a T[]'s generic interface calls here by name. `this` is the array, not an instance of this class.
internal sealed class VectorInterfaces<T>
{
    private VectorInterfaces() { }

    public IEnumerator<T> GetEnumerator()
    {
        T[] vector = Vector(this);
        return vector.Length == 0 ? VectorEnumerator<T>.Empty : new VectorEnumerator<T>(vector);
    }

    public int get_Count() => Vector(this).Length;
    public bool get_IsReadOnly() => true;

    public T get_Item(int index)
    {
        T[] vector = Vector(this);
        return (uint)index < (uint)vector.Length ? vector[index] : throw Faults.Index();
    }

    public void set_Item(int index, T value)
    {
        T[] vector = Vector(this);
        if ((uint)index >= (uint)vector.Length) throw Faults.Index();
        vector[index] = value;
    }

    public bool Contains(T item) => Array.IndexOf(Vector(this), item) >= 0;
    public int IndexOf(T item) => Array.IndexOf(Vector(this), item);
    public void CopyTo(T[] array, int arrayIndex) => ArrayCopy.CopyTo(Vector(this), array, arrayIndex);
    public void Add(T item) => throw Faults.FixedSize();
    public void Insert(int index, T item) => throw Faults.FixedSize();
    public bool Remove(T item) => throw Faults.FixedSize();
    public void RemoveAt(int index) => throw Faults.FixedSize();
    public void Clear() => throw Faults.ReadOnly();

    [IL("ldarg.0", "castclass !0[]", "ret")]
    private static extern T[] Vector(object self);
}

internal sealed class VectorEnumerator<T> : IEnumerator<T>
{
    private static VectorEnumerator<T> s_empty;

    private readonly T[] _vector;
    private readonly int _end;
    private int _index = -1;

    internal VectorEnumerator(T[] vector) { _vector = vector; _end = vector.Length; }

    // Every empty collection shares this one, so enumerating it through an interface is free.
    internal static IEnumerator<T> Empty => s_empty ??= new VectorEnumerator<T>(Array.Empty<T>());

    public bool MoveNext() => _index < _end && ++_index < _end;
    public T Current => (uint)_index < (uint)_end ? _vector[_index] : throw Faults.NoCurrent(_index >= 0);
    object IEnumerator.Current => Current;
    public void Reset() => _index = -1;
    public void Dispose() { }
}

internal sealed class ArrayEnumerator(Array array) : IEnumerator
{
    private int _index = -1;

    public bool MoveNext() => _index < array.Length && ++_index < array.Length;
    public object Current =>
        (uint)_index < (uint)array.Length ? Vm.GetElement(array, _index) : throw Faults.NoCurrent(_index >= 0);
    public void Reset() => _index = -1;
}
