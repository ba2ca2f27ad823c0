// A dictionary kept in key order in two arrays, which grow as a List's does.
namespace System.Collections.Generic;

public class SortedList<TKey, TValue>
    : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IUntypedDictionary<TKey, TValue>
{
    private TKey[] _keys = Array.Empty<TKey>();
    private TValue[] _values = Array.Empty<TValue>();
    private readonly IComparer<TKey> _comparer;
    private KeyColumn _keyColumn;
    private ValueColumn _valueColumn;
    private int _size, _version;

    public SortedList() : this(0, null) { }
    public SortedList(int capacity) : this(capacity, null) { }
    public SortedList(IComparer<TKey> comparer) : this(0, comparer) { }
    public SortedList(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedList(int capacity, IComparer<TKey> comparer)
    {
        _comparer = comparer ?? Comparer<TKey>.Default;
        Capacity = capacity >= 0 ? capacity : throw Faults.Negative("capacity");
    }

    public SortedList(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer)
        : this((dictionary ?? throw Faults.Null("dictionary")).Count, comparer)
    {
        foreach (KeyValuePair<TKey, TValue> pair in dictionary) Add(pair.key, pair.value);
    }

    public int Count => _size;
    public IComparer<TKey> Comparer => _comparer;
    public IList<TKey> Keys => _keyColumn ??= new(this);
    public IList<TValue> Values => _valueColumn ??= new(this);

    public int Capacity
    {
        get => _keys.Length;
        set
        {
            if (value < _size) throw Faults.SmallCapacity("value");
            if (value == _keys.Length) return;
            _keys = value == 0 ? Array.Empty<TKey>() : Vectors.Copied(_keys, _size, value);
            _values = value == 0 ? Array.Empty<TValue>() : Vectors.Copied(_values, _size, value);
        }
    }

    public void TrimExcess()
    {
        if (_size < (int)(_keys.Length * 0.9)) Capacity = _size;
    }

    // A missing key gives the complement of where it belongs.
    private int Search(TKey key) =>
        key == null ? throw Faults.Null("key") : Sorting.Search(_keys, 0, _size, key, _comparer);
    private int Checked(int index) => (uint)index < (uint)_size ? index : throw Faults.Index();

    public TValue this[TKey key]
    {
        get => Search(key) is >= 0 and int index ? _values[index] : throw Faults.MissingKey(key);
        set
        {
            int index = Search(key);
            if (index >= 0) SetValueAtIndex(index, value);
            else Insert(~index, key, value);
        }
    }

    public void Add(TKey key, TValue value)
    {
        int index = Search(key);
        if (index >= 0) throw new ArgumentException(Faults.DuplicateKey(key).Message, "key");
        Insert(~index, key, value);
    }

    private void Insert(int index, TKey key, TValue value)
    {
        if (_size == _keys.Length) Capacity = Sizing.Doubled(_size, _size + 1);
        Vm.CopyElements(_keys, index, _keys, index + 1, _size - index);
        Vm.CopyElements(_values, index, _values, index + 1, _size - index);
        (_keys[index], _values[index]) = (key, value);
        _size++;
        _version++;
    }

    public bool Remove(TKey key)
    {
        int index = Search(key);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        Checked(index);
        _size--;
        Vm.CopyElements(_keys, index + 1, _keys, index, _size - index);
        Vm.CopyElements(_values, index + 1, _values, index, _size - index);
        (_keys[_size], _values[_size]) = (default, default);
        _version++;
    }

    public void Clear()
    {
        Vm.ClearElements(_keys, 0, _size);
        Vm.ClearElements(_values, 0, _size);
        _size = 0;
        _version++;
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Search(key);
        value = index >= 0 ? _values[index] : default;
        return index >= 0;
    }

    public bool ContainsKey(TKey key) => Search(key) >= 0;
    public bool ContainsValue(TValue value) => IndexOfValue(value) >= 0;
    public int IndexOfKey(TKey key) => Math.Max(Search(key), -1);
    public int IndexOfValue(TValue value) => Array.IndexOf(_values, value, 0, _size);
    public TKey GetKeyAtIndex(int index) => _keys[Checked(index)];
    public TValue GetValueAtIndex(int index) => _values[Checked(index)];

    public void SetValueAtIndex(int index, TValue value)
    {
        _values[Checked(index)] = value;
        _version++;
    }

    private bool Has(KeyValuePair<TKey, TValue> pair) =>
        TryGetValue(pair.key, out TValue value) && Defaults.Equal(value, pair.value);

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() =>
        _size == 0 ? VectorEnumerator<KeyValuePair<TKey, TValue>>.Empty : new Pairs(this);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => Add(pair.key, pair.value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) => Has(pair);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) =>
        Has(pair) && Remove(pair.key);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index)
    {
        Faults.CheckDestination(array, index, _size);
        for (int i = 0; i < _size; i++) array[index + i] = new(_keys[i], _values[i]);
    }

    private abstract class Walk<T>(SortedList<TKey, TValue> list) : IEnumerator<T>
    {
        private readonly int _version = list._version;
        // The next item's index, or -1 after the last.
        private int _index;
        private T _current;

        protected abstract T At(SortedList<TKey, TValue> list, int index);

        public bool MoveNext()
        {
            if (_version != list._version) throw SortedFaults.Modified();
            bool more = (uint)_index < (uint)list._size;
            (_current, _index) = more ? (At(list, _index), _index + 1) : (default, -1);
            return more;
        }

        public T Current => _current;
        object IEnumerator.Current => _index > 0 ? _current : throw Faults.NoCurrent();
        public void Reset() => _index = _version == list._version ? 0 : throw SortedFaults.Modified();
        public void Dispose() { }
    }

    private sealed class Pairs(SortedList<TKey, TValue> list)
        : Walk<KeyValuePair<TKey, TValue>>(list), IUntypedPairs<TKey, TValue>
    {
        // Gives this enumerator .NET's size.
        private int _padding;

        protected override KeyValuePair<TKey, TValue> At(SortedList<TKey, TValue> list, int index) =>
            new(list._keys[index], list._values[index]);
    }

    private sealed class KeyWalk(SortedList<TKey, TValue> list) : Walk<TKey>(list)
    {
        protected override TKey At(SortedList<TKey, TValue> list, int index) => list._keys[index];
    }

    private sealed class ValueWalk(SortedList<TKey, TValue> list) : Walk<TValue>(list)
    {
        protected override TValue At(SortedList<TKey, TValue> list, int index) => list._values[index];
    }

    // The keys or the values, as a list that cannot be changed.
    private abstract class Column<T>(SortedList<TKey, TValue> list) : IList<T>, IUntypedCollection<T>
    {
        protected readonly SortedList<TKey, TValue> _list = list;

        protected abstract T[] Items { get; }
        protected abstract IEnumerator<T> Walk();
        public abstract int IndexOf(T item);

        public int Count => _list._size;
        public bool IsReadOnly => true;
        public T this[int index] { get => Items[_list.Checked(index)]; set => throw Faults.ReadOnly(); }
        public bool Contains(T item) => IndexOf(item) >= 0;
        public void CopyTo(T[] array, int arrayIndex) => Array.Copy(Items, 0, array, arrayIndex, Count);
        public IEnumerator<T> GetEnumerator() => Count == 0 ? VectorEnumerator<T>.Empty : Walk();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        public void Add(T item) => throw Faults.ReadOnly();
        public void Clear() => throw Faults.ReadOnly();
        public void Insert(int index, T item) => throw Faults.ReadOnly();
        public bool Remove(T item) => throw Faults.ReadOnly();
        public void RemoveAt(int index) => throw Faults.ReadOnly();
    }

    private sealed class KeyColumn(SortedList<TKey, TValue> list) : Column<TKey>(list)
    {
        protected override TKey[] Items => _list._keys;
        protected override IEnumerator<TKey> Walk() => new KeyWalk(_list);
        public override int IndexOf(TKey item) => _list.IndexOfKey(item);
    }

    private sealed class ValueColumn(SortedList<TKey, TValue> list) : Column<TValue>(list)
    {
        protected override TValue[] Items => _list._values;
        protected override IEnumerator<TValue> Walk() => new ValueWalk(_list);
        public override int IndexOf(TValue item) => _list.IndexOfValue(item);
    }
}
