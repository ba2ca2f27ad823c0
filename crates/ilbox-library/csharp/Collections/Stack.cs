// The stack from before generics. It starts with ten slots.
using System.Runtime;

namespace System.Collections;

public class Stack : ICollection, ICloneable
{
    private const int LeastCapacity = 10;

    private object[] _items;
    private int _size, _version;

    public Stack() : this(0) { }

    public Stack(int initialCapacity) =>
        _items = initialCapacity >= 0
            ? new object[Math.Max(initialCapacity, LeastCapacity)]
            : throw Faults.Negative("initialCapacity");

    public Stack(ICollection col) : this(col == null ? throw Faults.Null("col") : col.Count)
    {
        foreach (object item in col) Push(item);
    }

    public virtual int Count => _size;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual void Push(object obj)
    {
        if (_size == _items.Length) _items = Vectors.Copied(_items, _size, _size * 2);
        _items[_size++] = obj;
        _version++;
    }

    public virtual object Pop()
    {
        if (_size == 0) throw Faults.EmptyStack();
        object item = _items[--_size];
        _items[_size] = null;
        _version++;
        return item;
    }

    public virtual object Peek() => _size > 0 ? _items[_size - 1] : throw Faults.EmptyStack();
    public virtual bool Contains(object obj) => Vectors.LastIndexOf(_items, _size, obj, _size - 1, _size) >= 0;

    public virtual void Clear()
    {
        Vm.ClearElements(_items, 0, _size);
        _size = 0;
        _version++;
    }

    public virtual object Clone()
    {
        var copy = new Stack(_size) { _size = _size };
        Vm.CopyElements(_items, 0, copy._items, 0, _size);
        return copy;
    }

    public virtual void CopyTo(Array array, int index)
    {
        Faults.CheckDestination(array, index, _size);
        for (int i = _size - 1; i >= 0; i--) array.SetValue(_items[i], index++);
    }

    public virtual object[] ToArray()
    {
        object[] array = _size == 0 ? Array.Empty<object>() : Vectors.Copied(_items, _size, _size);
        Vectors.Reverse(array, 0, _size);
        return array;
    }

    public virtual IEnumerator GetEnumerator() => new Enumerator(this);

    private sealed class Enumerator(Stack stack) : IEnumerator
    {
        private readonly int _version = stack._version;
        private int _index = stack._size;
        private object _current;

        public bool MoveNext()
        {
            if (_version != stack._version) throw Faults.Modified();
            _current = _index >= 0 && --_index >= 0 ? stack._items[_index] : null;
            return _index >= 0;
        }

        public object Current =>
            (uint)_index < (uint)stack._size || _current != null ? _current : throw Faults.NoCurrent(_index < 0);

        public void Reset()
        {
            _index = _version == stack._version ? stack._size : throw Faults.Modified();
            _current = null;
        }
    }
}
