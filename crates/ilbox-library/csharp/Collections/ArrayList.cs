// The list from before generics. It grows as List<T> does, and every value in it is a box.
using System.Runtime;

namespace System.Collections;

public class ArrayList : IList, ICloneable
{
    private object[] _items;
    private int _size, _version;

    public ArrayList() => _items = Array.Empty<object>();

    public ArrayList(int capacity) =>
        _items = capacity > 0 ? new object[capacity]
            : capacity == 0 ? Array.Empty<object>()
            : throw Faults.Negative("capacity");

    public ArrayList(ICollection c) : this(c == null ? throw Faults.Null("c") : c.Count) => AddRange(c);

    public virtual int Count => _size;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual int Capacity
    {
        get => _items.Length;
        set
        {
            if (value < _size) throw Faults.SmallCapacity("value");
            if (value != _items.Length) _items = Vectors.Copied(_items, _size, value == 0 ? 4 : value);
        }
    }

    public virtual object this[int index]
    {
        get
        {
            if ((uint)index < (uint)_size) return _items[index];
            throw Faults.Index();
        }
        set
        {
            if ((uint)index >= (uint)_size) throw Faults.Index();
            _items[index] = value;
            _version++;
        }
    }

    public virtual int Add(object value)
    {
        int size = _size;
        if (size == _items.Length) Capacity = Sizing.Doubled(size, size + 1);
        _items[size] = value;
        _size = size + 1;
        _version++;
        return size;
    }

    public virtual void AddRange(ICollection c) => InsertRange(_size, c);

    public virtual void Insert(int index, object value)
    {
        OpenGap(index, 1);
        _items[index] = value;
    }

    public virtual void InsertRange(int index, ICollection c)
    {
        if (c == null) throw Faults.Null("c");
        if (c.Count == 0 && (uint)index <= (uint)_size) return;
        // Copied first, as `c` may be this list.
        object[] added = new object[c.Count];
        c.CopyTo(added, 0);
        OpenGap(index, added.Length);
        Vm.CopyElements(added, 0, _items, index, added.Length);
    }

    private void OpenGap(int index, int count)
    {
        if ((uint)index > (uint)_size) throw Faults.Position();
        if (count > _items.Length - _size) Capacity = Sizing.Doubled(_items.Length, checked(_size + count));
        Vm.CopyElements(_items, index, _items, index + count, _size - index);
        _size += count;
        _version++;
    }

    public virtual void Remove(object obj)
    {
        int index = IndexOf(obj);
        if (index >= 0) RemoveAt(index);
    }

    public virtual void RemoveAt(int index) => CloseGap((uint)index < (uint)_size ? index : throw Faults.Index(), 1);
    public virtual void Clear() => CloseGap(0, _size);

    public virtual void RemoveRange(int index, int count)
    {
        Faults.CheckRange(index, count, _size);
        if (count > 0) CloseGap(index, count);
    }

    private void CloseGap(int index, int count)
    {
        _size -= count;
        Vm.CopyElements(_items, index + count, _items, index, _size - index);
        Vm.ClearElements(_items, _size, count);
        _version++;
    }

    public virtual bool Contains(object item) => Vectors.IndexOf(_items, item, 0, _size) >= 0;
    public virtual int IndexOf(object value) => Vectors.IndexOf(_items, value, 0, _size);
    public virtual int IndexOf(object value, int startIndex) => IndexOf(value, startIndex, _size - startIndex);

    public virtual int IndexOf(object value, int startIndex, int count)
    {
        Faults.CheckSearch(startIndex, count, _size);
        return Vectors.IndexOf(_items, value, startIndex, count);
    }

    public virtual int LastIndexOf(object value) => LastIndexOf(value, _size - 1, _size);
    public virtual int LastIndexOf(object value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);
    public virtual int LastIndexOf(object value, int startIndex, int count) =>
        Vectors.LastIndexOf(_items, _size, value, startIndex, count);
    public virtual int BinarySearch(object value) => BinarySearch(0, _size, value, null);
    public virtual int BinarySearch(object value, IComparer comparer) => BinarySearch(0, _size, value, comparer);

    public virtual int BinarySearch(int index, int count, object value, IComparer comparer)
    {
        Faults.CheckRange(index, count, _size);
        return UntypedArrays.BinarySearch(_items, index, count, value, comparer);
    }

    public virtual void Sort() => Sort(0, _size, null);
    public virtual void Sort(IComparer comparer) => Sort(0, _size, comparer);

    public virtual void Sort(int index, int count, IComparer comparer)
    {
        Faults.CheckRange(index, count, _size);
        Sorting.SortUntyped(_items, null, index, count, comparer);
        _version++;
    }

    public virtual void Reverse() => Reverse(0, _size);

    public virtual void Reverse(int index, int count)
    {
        Faults.CheckRange(index, count, _size);
        Vectors.Reverse(_items, index, count);
        _version++;
    }

    public static ArrayList Repeat(object value, int count)
    {
        if (count < 0) throw Faults.Negative("count");
        var list = new ArrayList(Math.Max(count, 4)) { _size = count };
        Vectors.Fill(list._items, value, 0, count);
        return list;
    }

    public virtual object Clone()
    {
        var copy = new ArrayList(_size) { _size = _size };
        Vm.CopyElements(_items, 0, copy._items, 0, _size);
        return copy;
    }

    public virtual void TrimToSize() => Capacity = _size;
    public virtual void CopyTo(Array array) => CopyTo(array, 0);
    public virtual void CopyTo(Array array, int arrayIndex) => ArrayCopy.Copy(_items, 0, array, arrayIndex, _size);

    public virtual void CopyTo(int index, Array array, int arrayIndex, int count)
    {
        Faults.CheckRange(index, count, _size);
        ArrayCopy.Copy(_items, index, array, arrayIndex, count);
    }

    public virtual object[] ToArray() => _size == 0 ? Array.Empty<object>() : Vectors.Copied(_items, _size, _size);

    public virtual Array ToArray(Type type)
    {
        Array array = Array.CreateInstance(type, _size);
        CopyTo(array, 0);
        return array;
    }

    public virtual IEnumerator GetEnumerator() => new Enumerator(this);

    private sealed class Enumerator(ArrayList list) : IEnumerator
    {
        private readonly int _version = list._version;
        private int _index;
        private object _current;
        private bool _onItem;

        public bool MoveNext()
        {
            if (_version != list._version) throw Faults.Modified();
            if (_index >= list._size) return _onItem = false;
            _current = list._items[_index++];
            return _onItem = true;
        }

        public object Current => _onItem ? _current : throw Faults.NoCurrent(_index > 0);

        public void Reset()
        {
            if (_version != list._version) throw Faults.Modified();
            _index = 0;
            _onItem = false;
        }
    }
}
