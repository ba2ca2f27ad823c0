// A call of a generic interface's method on a T[] comes here, with the array as `this`.
using System.Collections.Generic;

namespace System;

internal sealed class VectorInterfaces<T>
{
    public IEnumerator<T> GetEnumerator() => Unsafe.As<SZArrayHelper>(this).GetEnumerator<T>();
    public void CopyTo(T[] array, int index) => Unsafe.As<SZArrayHelper>(this).CopyTo(array, index);
    public int get_Count() => Unsafe.As<T[]>(this).Length;
    public T get_Item(int index) => Unsafe.As<SZArrayHelper>(this).get_Item<T>(index);
    public void set_Item(int index, T value) => Unsafe.As<SZArrayHelper>(this).set_Item(index, value);
    public void Add(T value) => Unsafe.As<SZArrayHelper>(this).Add(value);
    public bool Contains(T value) => Unsafe.As<SZArrayHelper>(this).Contains(value);
    public bool get_IsReadOnly() => true;
    public void Clear() => Unsafe.As<SZArrayHelper>(this).Clear<T>();
    public int IndexOf(T value) => Unsafe.As<SZArrayHelper>(this).IndexOf(value);
    public void Insert(int index, T value) => Unsafe.As<SZArrayHelper>(this).Insert(index, value);
    public bool Remove(T value) => Unsafe.As<SZArrayHelper>(this).Remove(value);
    public void RemoveAt(int index) => Unsafe.As<SZArrayHelper>(this).RemoveAt<T>(index);
}
