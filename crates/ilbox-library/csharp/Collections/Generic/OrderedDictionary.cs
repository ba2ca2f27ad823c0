// A dictionary whose entries lie in the order in which they were put, and can be reached by position.
// Each entry is chained to the next in its bucket, so moving entries relinks them all.
namespace System.Collections.Generic;

public partial class OrderedDictionary<TKey, TValue>
    : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IList<KeyValuePair<TKey, TValue>>,
      IReadOnlyList<KeyValuePair<TKey, TValue>>, IUntypedDictionary<TKey, TValue>,
      IUntypedList<KeyValuePair<TKey, TValue>>
{
    private struct Entry
    {
        internal int Next;
        internal uint Hash;
        internal TKey Key;
        internal TValue Value;
    }

    // Null for the default.
    private readonly IEqualityComparer<TKey> _comparer;
    // Each bucket holds its first entry's index plus one.
    private int[] _buckets;
    private Entry[] _entries;
    private int _count, _version;
    private long _bucketCount;
    private KeyCollection _keys;
    private ValueCollection _values;

    public OrderedDictionary() { }
    public OrderedDictionary(int capacity) : this(capacity, null) { }
    public OrderedDictionary(IEqualityComparer<TKey> comparer) => _comparer = comparer;
    public OrderedDictionary(int capacity, IEqualityComparer<TKey> comparer) : this(comparer) =>
        EnsureCapacity(capacity);
    public OrderedDictionary(IDictionary<TKey, TValue> dictionary)
        : this((IEnumerable<KeyValuePair<TKey, TValue>>)dictionary) { }

    public OrderedDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection)
        : this((collection as ICollection<KeyValuePair<TKey, TValue>>)?.Count ?? 0)
    {
        foreach (var pair in collection ?? throw Faults.Null("collection")) Add(pair.key, pair.value);
    }

    public int Count => _count;
    public int Capacity => (int)_bucketCount;
    public IEqualityComparer<TKey> Comparer => _comparer ?? EqualityComparer<TKey>.Default;
    public KeyCollection Keys => _keys ??= new(this);
    public ValueCollection Values => _values ??= new(this);

    public TValue this[TKey key]
    {
        get => IndexOf(key) is >= 0 and int index ? _entries[index].Value : throw Faults.MissingKey(key);
        set
        {
            if (!TryAdd(key, value, out int index)) _entries[index].Value = value;
        }
    }

    private uint HashOf(TKey key) =>
        key == null
            ? throw Faults.Null("key")
            : (uint)(_comparer == null ? key.GetHashCode() : _comparer.GetHashCode(key));

    public int IndexOf(TKey key)
    {
        uint hash = HashOf(key);
        for (int index = _count == 0 ? -1 : _buckets[hash % (uint)_bucketCount] - 1;
             index >= 0;
             index = _entries[index].Next)
        {
            if (_entries[index].Hash == hash
                && (_comparer == null
                    ? Defaults.Equal(_entries[index].Key, key)
                    : _comparer.Equals(_entries[index].Key, key)))
            {
                return index;
            }
        }
        return -1;
    }

    public bool ContainsKey(TKey key) => IndexOf(key) >= 0;
    public bool TryGetValue(TKey key, out TValue value) => TryGetValue(key, out value, out _);

    public bool TryGetValue(TKey key, out TValue value, out int index)
    {
        value = (index = IndexOf(key)) < 0 ? default : _entries[index].Value;
        return index >= 0;
    }

    public bool ContainsValue(TValue value) => IndexOfValue(value) >= 0;
    private int IndexOfKey(TKey key) => IndexOf(key);

    private int IndexOfValue(TValue value)
    {
        for (int index = 0; index < _count; index++)
            if (Defaults.Equal(_entries[index].Value, value)) return index;
        return -1;
    }

    private ref Entry At(int index) =>
        ref _entries[(uint)index < (uint)_count ? index : throw Faults.OutOfRange("index")];
    public KeyValuePair<TKey, TValue> GetAt(int index) => new(At(index).Key, At(index).Value);
    public void SetAt(int index, TValue value) => At(index).Value = value;
    public void Add(TKey key, TValue value) => Insert(_count, key, value);
    public bool TryAdd(TKey key, TValue value) => TryAdd(key, value, out _);

    public bool TryAdd(TKey key, TValue value, out int index)
    {
        if ((index = IndexOf(key)) >= 0) return false;
        Place(index = _count, key, value);
        return true;
    }

    public void SetAt(int index, TKey key, TValue value)
    {
        ref Entry entry = ref At(index);
        if (IndexOf(key) is >= 0 and int holder && holder != index) throw Faults.DuplicateKey(key);
        (entry.Hash, entry.Key, entry.Value) = (HashOf(key), key, value);
        Link(0);
    }

    public void Insert(int index, TKey key, TValue value)
    {
        if ((uint)index > (uint)_count) throw Faults.OutOfRange("index");
        Place(ContainsKey(key) ? throw Faults.DuplicateKey(key) : index, key, value);
    }

    private void Place(int index, TKey key, TValue value)
    {
        if (_count == _bucketCount) EnsureCapacity(Sizing.NextPrime(_count));
        Vm.CopyElements(_entries, index, _entries, index + 1, _count - index);
        _entries[index] = new() { Hash = HashOf(key), Key = key, Value = value };
        Link(index == _count++ ? index : 0);
    }

    // Chains the entries from `first` on. From 0, that starts afresh.
    private void Link(int first)
    {
        if (first == 0) Array.Clear(_buckets);
        for (int index = first; index < _count; index++)
        {
            ref int bucket = ref _buckets[_entries[index].Hash % (uint)_bucketCount];
            (_entries[index].Next, bucket) = (bucket - 1, index + 1);
        }
        _version++;
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) throw Faults.Negative("capacity");
        if (capacity <= _bucketCount) return Capacity;
        int size = Sizing.PrimeFrom(capacity);
        Array.Resize(ref _entries, size);
        (_buckets, _bucketCount) = (new int[size], size);
        Link(0);
        return size;
    }

    public bool Remove(TKey key) => Remove(key, out _);

    public bool Remove(TKey key, out TValue value)
    {
        if (TryGetValue(key, out value, out int index)) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        At(index) = default;
        Vm.CopyElements(_entries, index + 1, _entries, index, --_count - index);
        _entries[_count] = default;
        Link(0);
    }

    public void Clear()
    {
        if (_count == 0) return;
        Array.Clear(_entries);
        _count = 0;
        Link(0);
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => Add(pair.key, pair.value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) => Holds(pair);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) =>
        Holds(pair) && Remove(pair.key);
    private bool Holds(KeyValuePair<TKey, TValue> pair) =>
        TryGetValue(pair.key, out TValue value) && Defaults.Equal(value, pair.value);
    int IList<KeyValuePair<TKey, TValue>>.IndexOf(KeyValuePair<TKey, TValue> pair) =>
        Holds(pair) ? IndexOf(pair.key) : -1;
    void IList<KeyValuePair<TKey, TValue>>.Insert(int index, KeyValuePair<TKey, TValue> pair) =>
        Insert(index, pair.key, pair.value);
    KeyValuePair<TKey, TValue> IReadOnlyList<KeyValuePair<TKey, TValue>>.this[int index] => GetAt(index);

    KeyValuePair<TKey, TValue> IList<KeyValuePair<TKey, TValue>>.this[int index]
    {
        get => GetAt(index);
        set => SetAt(index, value.key, value.value);
    }

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index)
    {
        Faults.CheckDestination(array, index, _count);
        foreach (var pair in this) array[index++] = pair;
    }

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>, IUntypedPairs<TKey, TValue>
    {
        private readonly OrderedDictionary<TKey, TValue> _owner;
        private readonly int _version;
        private int _index;

        internal Enumerator(OrderedDictionary<TKey, TValue> owner) { _owner = owner; _version = owner._version; }

        public KeyValuePair<TKey, TValue> Current { get; private set; }

        public bool MoveNext()
        {
            if (_version != _owner._version) throw Faults.Modified();
            bool hasMore = _index < _owner._count;
            Current = hasMore ? _owner.GetAt(_index++) : default;
            return hasMore;
        }

        internal void Restart() => this = new(_owner);
        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => Restart();
        void IDisposable.Dispose() { }
    }
}
