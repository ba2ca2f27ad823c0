// A doubly linked list: one allocation for each item.
namespace System.Collections.Generic;

public sealed class LinkedListNode<T>
{
    internal LinkedList<T> _list;
    internal LinkedListNode<T> _next, _previous;
    internal T _item;

    public LinkedListNode(T value) => _item = value;
    public LinkedList<T> List => _list;
    public LinkedListNode<T> Next => _next;
    public LinkedListNode<T> Previous => _previous;
    public T Value { get => _item; set => _item = value; }
    public ref T ValueRef => ref _item;
}

public class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T>, ICollection
{
    // .NET finds the last node through the first, and has a field for serialization instead.
    private LinkedListNode<T> _first, _last;
    private int _count, _version;

    public LinkedList() { }

    public LinkedList(IEnumerable<T> collection)
    {
        foreach (T item in collection ?? throw Faults.Null("collection")) AddLast(item);
    }

    public int Count => _count;
    public LinkedListNode<T> First => _first;
    public LinkedListNode<T> Last => _last;

    public LinkedListNode<T> AddFirst(T value) => Link(null, new(value), _first);
    public LinkedListNode<T> AddLast(T value) => Link(_last, new(value), null);
    public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) => Link(Own(node)._previous, new(value), node);
    public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) => Link(Own(node), new(value), node._next);
    public void AddFirst(LinkedListNode<T> node) => Link(null, node, _first);
    public void AddLast(LinkedListNode<T> node) => Link(_last, node, null);
    public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode) =>
        Link(Own(node)._previous, newNode, node);
    public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Own(node), newNode, node._next);

    private LinkedListNode<T> Own(LinkedListNode<T> node) =>
        node == null ? throw Faults.Null("node")
            : node._list == this ? node
            : throw new InvalidOperationException("The LinkedList node does not belong to current LinkedList.");

    private LinkedListNode<T> Link(LinkedListNode<T> previous, LinkedListNode<T> node, LinkedListNode<T> next)
    {
        if (node == null) throw Faults.Null("node");
        if (node._list != null)
            throw new InvalidOperationException("The LinkedList node already belongs to a LinkedList.");
        node._list = this;
        node._previous = previous;
        node._next = next;
        if (previous == null) _first = node; else previous._next = node;
        if (next == null) _last = node; else next._previous = node;
        _count++;
        _version++;
        return node;
    }

    public void Remove(LinkedListNode<T> node)
    {
        LinkedListNode<T> previous = Own(node)._previous, next = node._next;
        if (previous == null) _first = next; else previous._next = next;
        if (next == null) _last = previous; else next._previous = previous;
        node._list = null;
        node._next = node._previous = null;
        _count--;
        _version++;
    }

    public bool Remove(T value)
    {
        LinkedListNode<T> node = Find(value);
        if (node != null) Remove(node);
        return node != null;
    }

    public void RemoveFirst() => Remove(_first ?? throw new InvalidOperationException("The LinkedList is empty."));
    public void RemoveLast() => Remove(_last ?? throw new InvalidOperationException("The LinkedList is empty."));

    public void Clear()
    {
        while (_first != null) Remove(_first);
    }

    public bool Contains(T value) => Find(value) != null;

    public LinkedListNode<T> Find(T value)
    {
        LinkedListNode<T> node = _first;
        while (node != null && !Defaults.Equal(node._item, value)) node = node._next;
        return node;
    }

    public LinkedListNode<T> FindLast(T value)
    {
        LinkedListNode<T> node = _last;
        while (node != null && !Defaults.Equal(node._item, value)) node = node._previous;
        return node;
    }

    public void CopyTo(T[] array, int index)
    {
        Faults.CheckDestination(array, index, _count);
        foreach (T item in this) array[index++] = item;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _count == 0 ? VectorEnumerator<T>.Empty : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    void ICollection<T>.Add(T value) => AddLast(value);
    bool ICollection<T>.IsReadOnly => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, array, index);

    public struct Enumerator : IEnumerator<T>
    {
        private readonly LinkedList<T> _list;
        private LinkedListNode<T> _next;
        private readonly int _version;
        private T _current;
        // 1 while there is a current item. An int, to be as large as .NET's.
        private int _onItem;

        internal Enumerator(LinkedList<T> list) { _list = list; _next = list._first; _version = list._version; }

        public bool MoveNext()
        {
            if (_version != _list._version) throw Faults.Modified();
            if (_next == null)
            {
                _onItem = 0;
                return false;
            }
            _current = _next._item;
            _next = _next._next;
            _onItem = 1;
            return true;
        }

        public T Current => _current;
        public void Dispose() { }
        object IEnumerator.Current => _onItem != 0 ? _current : throw Faults.NoCurrent();
        void IEnumerator.Reset() => this = _version == _list._version ? new(_list) : throw Faults.Modified();
    }
}
