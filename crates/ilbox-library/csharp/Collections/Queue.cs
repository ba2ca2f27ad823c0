// The queue from before generics: a ring that starts with 32 slots.
using System.Runtime;

namespace System.Collections;

public class Queue : ICollection, ICloneable
{
    private object[] _items;
    private int _head, _tail, _size, _version;
    private readonly int _growthPercent;

    public Queue() : this(32, 2f) { }
    public Queue(int capacity) : this(capacity, 2f) { }

    public Queue(int capacity, float growFactor)
    {
        if (capacity < 0) throw Faults.Negative("capacity");
        if (!(growFactor >= 1 && growFactor <= 10)) throw Faults.OutOfRange("growFactor");
        _items = new object[capacity];
        _growthPercent = (int)(growFactor * 100);
    }

    public Queue(ICollection col) : this(col == null ? throw Faults.Null("col") : col.Count)
    {
        foreach (object item in col) Enqueue(item);
    }

    public virtual int Count => _size;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual void Enqueue(object obj)
    {
        if (_size == _items.Length) Resize(Math.Max((int)((long)_size * _growthPercent / 100), _size + 4));
        _items[_tail] = obj;
        _tail = (_tail + 1) % _items.Length;
        _size++;
        _version++;
    }

    public virtual object Dequeue()
    {
        if (_size == 0) throw Faults.EmptyQueue();
        object item = _items[_head];
        _items[_head] = null;
        _head = (_head + 1) % _items.Length;
        _size--;
        _version++;
        return item;
    }

    public virtual object Peek() => _size > 0 ? _items[_head] : throw Faults.EmptyQueue();
    private object At(int position) => _items[(uint)(_head + position) % (uint)_items.Length];

    public virtual bool Contains(object obj)
    {
        for (int i = 0; i < _size; i++)
            if (Equals(At(i), obj)) return true;
        return false;
    }

    public virtual void Clear()
    {
        Vm.ClearElements(_items, 0, _items.Length);
        _head = _tail = _size = 0;
        _version++;
    }

    public virtual void TrimToSize() => Resize(_size);

    private void Resize(int capacity)
    {
        object[] items = new object[capacity];
        CopyTo(items, 0);
        _items = items;
        _head = 0;
        _tail = _size == capacity ? 0 : _size;
        _version++;
    }

    public virtual object Clone()
    {
        var copy = new Queue(_size) { _size = _size };
        CopyTo(copy._items, 0);
        return copy;
    }

    public virtual void CopyTo(Array array, int index)
    {
        Faults.CheckDestination(array, index, _size);
        int first = Math.Min(_size, _items.Length - _head);
        ArrayCopy.Copy(_items, _head, array, index, first);
        ArrayCopy.Copy(_items, 0, array, index + first, _size - first);
    }

    public virtual object[] ToArray()
    {
        object[] array = _size == 0 ? Array.Empty<object>() : new object[_size];
        CopyTo(array, 0);
        return array;
    }

    public virtual IEnumerator GetEnumerator() => new Enumerator(this);

    private sealed class Enumerator(Queue queue) : IEnumerator
    {
        private readonly int _version = queue._version;
        private int _index = -1;
        private object _current;

        public bool MoveNext()
        {
            if (_version != queue._version) throw Faults.Modified();
            _current = _index < queue._size && ++_index < queue._size ? queue.At(_index) : null;
            return _index < queue._size;
        }

        public object Current =>
            (uint)_index < (uint)queue._size || _current != null ? _current : throw Faults.NoCurrent(_index >= 0);
        public void Reset() { _index = _version == queue._version ? -1 : throw Faults.Modified(); _current = null; }
    }
}
