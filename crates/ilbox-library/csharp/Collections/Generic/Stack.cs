// Last in, first out, in an array that doubles.
using System.Runtime;

namespace System.Collections.Generic;

public class Stack<T> : IReadOnlyCollection<T>, ICollection
{
    private T[] _items;
    private int _size, _version;

    public Stack() => _items = Array.Empty<T>();
    public Stack(int capacity) => _items = capacity >= 0 ? new T[capacity] : throw Faults.Negative("capacity");
    public Stack(IEnumerable<T> collection) => _items = Sizing.Gather(collection, out _size);

    public int Count => _size;
    public int Capacity => _items.Length;

    public void Push(T item)
    {
        int size = _size;
        if (size == _items.Length) EnsureCapacity(size + 1);
        _items[size] = item;
        _size = size + 1;
        _version++;
    }

    public T Pop()
    {
        if (_size == 0) throw Faults.EmptyStack();
        T item = _items[--_size];
        if (Vm.ContainsReferences<T>()) _items[_size] = default;
        _version++;
        return item;
    }

    public T Peek() => _size > 0 ? _items[_size - 1] : throw Faults.EmptyStack();

    public bool TryPop(out T result)
    {
        bool any = _size > 0;
        result = any ? Pop() : default;
        return any;
    }

    public bool TryPeek(out T result)
    {
        result = Vectors.AtOrDefault(_items, _size - 1);
        return _size > 0;
    }

    public void Clear()
    {
        if (Vm.ContainsReferences<T>()) Vm.ClearElements(_items, 0, _size);
        _size = 0;
        _version++;
    }

    public bool Contains(T item) => Vectors.LastIndexOf(_items, _size, item, _size - 1, _size) >= 0;

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) throw Faults.Negative("capacity");
        if (capacity > _items.Length) _items = Vectors.Copied(_items, _size, Sizing.Doubled(_items.Length, capacity));
        return _items.Length;
    }

    public void TrimExcess()
    {
        if (_size < (int)(_items.Length * 0.9)) _items = Vectors.Copied(_items, _size, _size);
    }

    public void CopyTo(T[] array, int arrayIndex)
    {
        Faults.CheckDestination(array, arrayIndex, _size);
        for (int i = _size - 1; i >= 0; i--) array[arrayIndex++] = _items[i];
    }

    public T[] ToArray()
    {
        T[] array = _size == 0 ? Array.Empty<T>() : new T[_size];
        CopyTo(array, 0);
        return array;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _size == 0 ? VectorEnumerator<T>.Empty : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => ToArray().CopyTo(array, index);

    public struct Enumerator : IEnumerator<T>
    {
        private readonly Stack<T> _stack;
        private readonly int _version;
        private int _index;
        private T _current;

        internal Enumerator(Stack<T> stack) { _stack = stack; _version = stack._version; _index = stack._size; }

        public bool MoveNext()
        {
            if (_version != _stack._version) throw Faults.Modified();
            if (_index > 0)
            {
                _current = _stack._items[--_index];
                return true;
            }
            _current = default;
            return false;
        }

        public T Current => _current;
        public void Dispose() => _index = 0;
        object IEnumerator.Current => _current;
        void IEnumerator.Reset() => this = _version == _stack._version ? new(_stack) : throw Faults.Modified();
    }
}
