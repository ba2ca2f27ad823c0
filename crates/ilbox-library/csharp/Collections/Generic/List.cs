// A growable array: none at first, then four slots, doubling from there.
using System.Collections.ObjectModel;
using System.Runtime;

namespace System.Collections.Generic;

public class List<T> : IList<T>, IList, IReadOnlyList<T>
{
    private T[] _items;
    private int _size, _version;

    public List() => _items = Array.Empty<T>();
    public List(int capacity) =>
        _items = capacity > 0 ? new T[capacity] : capacity == 0 ? Array.Empty<T>() : throw Faults.Negative("capacity");
    public List(IEnumerable<T> collection) => _items = Sizing.Gather(collection, out _size);

    public int Count => _size;

    public int Capacity
    {
        get => _items.Length;
        set
        {
            if (value < _size) throw Faults.SmallCapacity("value");
            if (value != _items.Length) _items = value == 0 ? Array.Empty<T>() : Vectors.Copied(_items, _size, value);
        }
    }

    public T this[int index]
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

    public void Add(T item)
    {
        int size = _size;
        if (size == _items.Length) Grow(size + 1);
        _items[size] = item;
        _size = size + 1;
        _version++;
    }

    private void Grow(int needed) => _items = Vectors.Copied(_items, _size, Sizing.Doubled(_items.Length, needed));

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) throw Faults.Negative("capacity");
        if (capacity > _items.Length) Grow(capacity);
        return _items.Length;
    }

    public void TrimExcess()
    {
        if (_size < (int)(_items.Length * 0.9)) Capacity = _size;
    }

    public void Insert(int index, T item)
    {
        if ((uint)index > (uint)_size)
            throw new ArgumentOutOfRangeException("index", "Index must be within the bounds of the List.");
        if (_size == _items.Length) Grow(_size + 1);
        Vm.CopyElements(_items, index, _items, index + 1, _size - index);
        _items[index] = item;
        _size++;
        _version++;
    }

    public void AddRange(IEnumerable<T> collection) => InsertRange(_size, collection);

    public void InsertRange(int index, IEnumerable<T> collection)
    {
        if (collection == null) throw Faults.Null("collection");
        if ((uint)index > (uint)_size) throw Faults.Position();
        if (collection is not ICollection<T> known)
        {
            foreach (T item in collection) Insert(index++, item);
            return;
        }
        int count = known.Count;
        if (count <= 0) return;
        EnsureCapacity(checked(_size + count));
        Vm.CopyElements(_items, index, _items, index + count, _size - index);
        if (known == this)
        {
            Vm.CopyElements(_items, 0, _items, index, index);
            Vm.CopyElements(_items, index + count, _items, index * 2, _size - index);
        }
        else known.CopyTo(_items, index);
        _size += count;
        _version++;
    }

    internal Span<T> Items => new(_items, 0, _size);

    // Slots that come into use keep whatever they held, as on .NET.
    internal void SetCount(int count)
    {
        if (count < 0) throw Faults.Negative("count");
        if (count > _items.Length) Grow(count);
        if (count > _size) _size = count;
        Truncate(count);
    }

    internal void InsertSpan(int index, ReadOnlySpan<T> source)
    {
        if ((uint)index > (uint)_size) throw Faults.Position();
        if (source._length == 0) return;
        EnsureCapacity(checked(_size + source._length));
        Vm.CopyElements(_items, index, _items, index + source._length, _size - index);
        source.CopyTo(new(_items, index, source._length));
        _size += source._length;
        _version++;
    }

    public bool Remove(T item)
    {
        int index = Vectors.IndexOf(_items, item, 0, _size);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        if ((uint)index >= (uint)_size) throw Faults.Index();
        if (index < --_size) Vm.CopyElements(_items, index + 1, _items, index, _size - index);
        if (Vm.ContainsReferences<T>()) _items[_size] = default;
        _version++;
    }

    public void RemoveRange(int index, int count)
    {
        Faults.CheckRange(index, count, _size);
        if (count == 0) return;
        Vm.CopyElements(_items, index + count, _items, index, _size - index - count);
        Truncate(_size - count);
    }

    public int RemoveAll(Predicate<T> match)
    {
        if (match == null) throw Faults.Null("match");
        int kept = 0;
        for (int i = 0; i < _size; i++)
            if (!match(_items[i])) _items[kept++] = _items[i];
        int removed = _size - kept;
        if (removed > 0) Truncate(kept);
        return removed;
    }

    public void Clear() => Truncate(0);

    private void Truncate(int size)
    {
        if (Vm.ContainsReferences<T>()) Vm.ClearElements(_items, size, _size - size);
        _size = size;
        _version++;
    }

    public bool Contains(T item) => Vectors.IndexOf(_items, item, 0, _size) >= 0;
    public int IndexOf(T item) => Vectors.IndexOf(_items, item, 0, _size);
    public int IndexOf(T item, int index) => IndexOf(item, index, _size - index);

    public int IndexOf(T item, int index, int count)
    {
        Faults.CheckSearch(index, count, _size);
        return Vectors.IndexOf(_items, item, index, count);
    }

    public int LastIndexOf(T item) => LastIndexOf(item, _size - 1, _size);
    public int LastIndexOf(T item, int index) => LastIndexOf(item, index, index + 1);
    public int LastIndexOf(T item, int index, int count) => Vectors.LastIndexOf(_items, _size, item, index, count);
    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
    public bool TrueForAll(Predicate<T> match) => Vectors.TrueForAll(_items, _size, match);
    public T Find(Predicate<T> match) => Vectors.AtOrDefault(_items, FindIndex(match));
    public T FindLast(Predicate<T> match) => Vectors.AtOrDefault(_items, FindLastIndex(match));
    public List<T> FindAll(Predicate<T> match) => Vectors.FindAll(_items, _size, match);
    public int FindIndex(Predicate<T> match) => FindIndex(0, _size, match);
    public int FindIndex(int startIndex, Predicate<T> match) => FindIndex(startIndex, _size - startIndex, match);
    public int FindIndex(int startIndex, int count, Predicate<T> match) =>
        Vectors.FindIndex(_items, _size, startIndex, count, match);
    public int FindLastIndex(Predicate<T> match) => FindLastIndex(_size - 1, _size, match);
    public int FindLastIndex(int startIndex, Predicate<T> match) => FindLastIndex(startIndex, startIndex + 1, match);
    public int FindLastIndex(int startIndex, int count, Predicate<T> match) =>
        Vectors.FindLastIndex(_items, _size, startIndex, count, match);
    public int BinarySearch(T item) => BinarySearch(0, _size, item, null);
    public int BinarySearch(T item, IComparer<T> comparer) => BinarySearch(0, _size, item, comparer);

    public int BinarySearch(int index, int count, T item, IComparer<T> comparer)
    {
        Faults.CheckRange(index, count, _size);
        return Sorting.Search(_items, index, count, item, comparer);
    }

    public void Sort() => Sort(0, _size, null);
    public void Sort(IComparer<T> comparer) => Sort(0, _size, comparer);

    public void Sort(int index, int count, IComparer<T> comparer)
    {
        Faults.CheckRange(index, count, _size);
        Sorting.Sort(_items, index, count, comparer);
        _version++;
    }

    public void Sort(Comparison<T> comparison)
    {
        Sorting.Sort(_items, _size, comparison);
        _version++;
    }

    public void Reverse() => Reverse(0, _size);

    public void Reverse(int index, int count)
    {
        Faults.CheckRange(index, count, _size);
        Vectors.Reverse(_items, index, count);
        _version++;
    }

    public void ForEach(Action<T> action)
    {
        if (action == null) throw Faults.Null("action");
        foreach (T item in this) action(item);
    }

    public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
    {
        if (converter == null) throw Faults.Null("converter");
        var converted = new List<TOutput>(_size);
        for (int i = 0; i < _size; i++) converted.Add(converter(_items[i]));
        return converted;
    }

    public List<T> Slice(int start, int length) => GetRange(start, length);

    public List<T> GetRange(int index, int count)
    {
        Faults.CheckRange(index, count, _size);
        var range = new List<T>(count) { _size = count };
        Vm.CopyElements(_items, index, range._items, 0, count);
        return range;
    }

    public T[] ToArray() => _size == 0 ? Array.Empty<T>() : Vectors.Copied(_items, _size, _size);
    public ReadOnlyCollection<T> AsReadOnly() => new(this);
    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int arrayIndex) => ArrayCopy.Copy(_items, 0, array, arrayIndex, _size);

    public void CopyTo(int index, T[] array, int arrayIndex, int count)
    {
        Faults.CheckRange(index, count, _size);
        ArrayCopy.Copy(_items, index, array, arrayIndex, count);
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _size == 0 ? VectorEnumerator<T>.Empty : new Enumerator(this);
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();

    bool ICollection<T>.IsReadOnly => false;
    bool IList.IsReadOnly => false;
    bool IList.IsFixedSize => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    object IList.this[int index] { get => this[index]; set => this[index] = Untyped.Cast<T>(value, "value"); }
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, array, index);
    bool IList.Contains(object item) => Untyped.Fits<T>(item) && Contains((T)item);
    int IList.IndexOf(object item) => Untyped.Fits<T>(item) ? IndexOf((T)item) : -1;
    void IList.Insert(int index, object item) => Insert(index, Untyped.Cast<T>(item, "value"));

    int IList.Add(object item)
    {
        Add(Untyped.Cast<T>(item, "value"));
        return _size - 1;
    }

    void IList.Remove(object item)
    {
        if (Untyped.Fits<T>(item)) Remove((T)item);
    }

    public struct Enumerator : IEnumerator<T>
    {
        private readonly List<T> _list;
        private readonly int _version;
        // The next item's index, or -1 after the last.
        private int _index;
        private T _current;

        internal Enumerator(List<T> list) { _list = list; _version = list._version; }

        public bool MoveNext()
        {
            List<T> list = _list;
            int index = _index;
            if (_version != list._version) throw Faults.Modified();
            if ((uint)index < (uint)list._size)
            {
                _current = list._items[index];
                _index = index + 1;
                return true;
            }
            _current = default;
            _index = -1;
            return false;
        }

        public T Current => _current;
        public void Dispose() { }
        object IEnumerator.Current => _index > 0 ? _current : throw Faults.NoCurrent();
        void IEnumerator.Reset() => this = _version == _list._version ? new(_list) : throw Faults.Modified();
    }
}
