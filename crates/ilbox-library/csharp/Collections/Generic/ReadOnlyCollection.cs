// A view of a list that refuses changes.
using System.Collections.Generic;

namespace System.Collections.ObjectModel;

public class ReadOnlyCollection<T> : IList<T>, IReadOnlyList<T>, IUntypedList<T>
{
    private static ReadOnlyCollection<T> s_empty;

    private readonly IList<T> _list;

    public ReadOnlyCollection(IList<T> list) => _list = list ?? throw Faults.Null("list");
    public static ReadOnlyCollection<T> Empty => s_empty ??= new(Array.Empty<T>());
    protected IList<T> Items => _list;
    public int Count => _list.Count;
    public T this[int index] => _list[index];
    public bool Contains(T value) => _list.Contains(value);
    public int IndexOf(T value) => _list.IndexOf(value);
    public void CopyTo(T[] array, int index) => _list.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => _list.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => _list.GetEnumerator();
    bool ICollection<T>.IsReadOnly => true;
    T IList<T>.this[int index] { get => _list[index]; set => throw Faults.ReadOnly(); }
    void ICollection<T>.Add(T item) => throw Faults.ReadOnly();
    void ICollection<T>.Clear() => throw Faults.ReadOnly();
    bool ICollection<T>.Remove(T item) => throw Faults.ReadOnly();
    void IList<T>.Insert(int index, T item) => throw Faults.ReadOnly();
    void IList<T>.RemoveAt(int index) => throw Faults.ReadOnly();
}

// What a collection expression calls.
public static class ReadOnlyCollection
{
    public static ReadOnlyCollection<T> CreateCollection<T>(ReadOnlySpan<T> values) =>
        values.IsEmpty ? ReadOnlyCollection<T>.Empty : new(values.ToArray());
}
