// First in, first out, in a ring that doubles.
using System.Runtime;

namespace System.Collections.Generic;

public class Queue<T> : IReadOnlyCollection<T>, ICollection
{
    private T[] _items;
    private int _head, _tail, _size, _version;

    public Queue() => _items = Array.Empty<T>();
    public Queue(int capacity) => _items = capacity >= 0 ? new T[capacity] : throw Faults.Negative("capacity");

    public Queue(IEnumerable<T> collection)
    {
        _items = Sizing.Gather(collection, out _size);
        if (_size < _items.Length) _tail = _size;
    }

    public int Count => _size;
    public int Capacity => _items.Length;

    public void Enqueue(T item)
    {
        if (_size == _items.Length) EnsureCapacity(_size + 1);
        int tail = _tail;
        _items[tail] = item;
        _tail = ++tail == _items.Length ? 0 : tail;
        _size++;
        _version++;
    }

    public T Dequeue()
    {
        if (_size == 0) throw Faults.EmptyQueue();
        int head = _head;
        T item = _items[head];
        if (Vm.ContainsReferences<T>()) _items[head] = default;
        _head = ++head == _items.Length ? 0 : head;
        _size--;
        _version++;
        return item;
    }

    public T Peek() => _size > 0 ? _items[_head] : throw Faults.EmptyQueue();

    public bool TryDequeue(out T result)
    {
        bool any = _size > 0;
        result = any ? Dequeue() : default;
        return any;
    }

    public bool TryPeek(out T result)
    {
        result = _size > 0 ? _items[_head] : default;
        return _size > 0;
    }

    public void Clear()
    {
        if (Vm.ContainsReferences<T>() && _size > 0) Vm.ClearElements(_items, 0, _items.Length);
        _head = _tail = _size = 0;
        _version++;
    }

    public bool Contains(T item)
    {
        foreach (T held in this)
            if (Defaults.Equal(held, item)) return true;
        return false;
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) throw Faults.Negative("capacity");
        if (capacity > _items.Length) Resize(Sizing.Doubled(_items.Length, Math.Max(capacity, _items.Length + 4)));
        return _items.Length;
    }

    public void TrimExcess()
    {
        if (_size < (int)(_items.Length * 0.9)) Resize(_size);
    }

    private void Resize(int capacity)
    {
        T[] items = new T[capacity];
        Unroll(items, 0);
        _items = items;
        _head = 0;
        _tail = _size == capacity ? 0 : _size;
        _version++;
    }

    private void Unroll(Array array, int index)
    {
        Faults.CheckDestination(array, index, _size);
        int first = Math.Min(_size, _items.Length - _head);
        ArrayCopy.Copy(_items, _head, array, index, first);
        ArrayCopy.Copy(_items, 0, array, index + first, _size - first);
    }

    public void CopyTo(T[] array, int arrayIndex) => Unroll(array, arrayIndex);

    public T[] ToArray()
    {
        T[] array = _size == 0 ? Array.Empty<T>() : new T[_size];
        Unroll(array, 0);
        return array;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _size == 0 ? VectorEnumerator<T>.Empty : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Unroll(array, index);

    public struct Enumerator : IEnumerator<T>
    {
        private readonly Queue<T> _queue;
        private readonly int _version;
        private int _taken;
        private T _current;

        internal Enumerator(Queue<T> queue) { _queue = queue; _version = queue._version; }

        public bool MoveNext()
        {
            Queue<T> queue = _queue;
            if (_version != queue._version) throw Faults.Modified();
            if (_taken < queue._size)
            {
                _current = queue._items[(uint)(queue._head + _taken++) % (uint)queue._items.Length];
                return true;
            }
            _current = default;
            return false;
        }

        public T Current => _current;
        public void Dispose() => _taken = int.MaxValue;
        object IEnumerator.Current => _current;
        void IEnumerator.Reset() => this = _version == _queue._version ? new(_queue) : throw Faults.Modified();
    }
}
