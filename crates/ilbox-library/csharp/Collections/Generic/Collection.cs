// A list whose subclass is told of each change.
using System.Collections.Generic;

namespace System.Collections.ObjectModel;

public class Collection<T>(IList<T> list) : IList<T>, IReadOnlyList<T>, IUntypedList<T>
{
    public Collection() : this(new List<T>()) { }

    protected IList<T> Items { get; } = list ?? throw Faults.Null("list");
    protected virtual void ClearItems() => Items.Clear();
    protected virtual void InsertItem(int index, T item) => Items.Insert(index, item);
    protected virtual void RemoveItem(int index) => Items.RemoveAt(index);
    protected virtual void SetItem(int index, T item) => Items[index] = item;

    public int Count => Items.Count;
    public T this[int index] { get => Items[index]; set => SetItem(Writable(index, Count), value); }
    public void Add(T item) => Insert(Count, item);
    public void Insert(int index, T item) => InsertItem(Writable(index, Count + 1), item);
    public void RemoveAt(int index) => RemoveItem(Writable(index, Count));
    public bool Contains(T item) => Items.Contains(item);
    public int IndexOf(T item) => Items.IndexOf(item);
    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

    public void Clear()
    {
        if (Items.IsReadOnly) throw Faults.ReadOnly();
        ClearItems();
    }

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    private int Writable(int index, int limit) =>
        Items.IsReadOnly ? throw Faults.ReadOnly() : (uint)index < (uint)limit ? index : throw Faults.Index();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection<T>.IsReadOnly => Items.IsReadOnly;
    bool IList.IsFixedSize => (Items as IList)?.IsFixedSize ?? Items.IsReadOnly;
}
