// A hash table whose chains run through one array of entries. Entries are enumerated in slot
// order, and the slot freed last is reused first.
using System.Runtime;

namespace System.Collections.Generic;

public partial class Dictionary<TKey, TValue>
    : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary
{
    // A free entry's Next is this minus the next free index, so it is below -1, which ends a chain.
    private const int FreeBase = -3;

    private struct Entry
    {
        internal uint Hash;
        internal int Next;
        internal TKey Key;
        internal TValue Value;
    }

    // Each bucket holds its first entry's index plus one.
    private int[] _buckets;
    private Entry[] _entries;
    // .NET keeps a reciprocal here. The length itself is quicker to interpret, and takes the same room.
    private long _bucketCount;
    private int _used, _freeList, _freeCount, _version;
    // Null for the default.
    private readonly IEqualityComparer<TKey> _comparer;
    private KeyCollection _keys;
    private ValueCollection _values;

    public Dictionary() { }
    public Dictionary(int capacity) : this(capacity, null) { }
    public Dictionary(IEqualityComparer<TKey> comparer) : this(0, comparer) { }
    public Dictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }
    public Dictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer)
        : this((IEnumerable<KeyValuePair<TKey, TValue>>)dictionary, comparer) { }
    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public Dictionary(int capacity, IEqualityComparer<TKey> comparer)
    {
        if (comparer is not DefaultEqualityComparer<TKey>) _comparer = comparer;
        EnsureCapacity(capacity);
    }

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(collection is ICollection<KeyValuePair<TKey, TValue>> known ? known.Count : 0, comparer)
    {
        if (collection == null) throw Faults.Null("collection");
        if (collection is Dictionary<TKey, TValue> source)
            foreach (var pair in source) Add(pair.key, pair.value);
        else
            foreach (var pair in collection) Add(pair.key, pair.value);
    }

    public int Count => _used - _freeCount;
    public int Capacity => (int)_bucketCount;
    public IEqualityComparer<TKey> Comparer => _comparer ?? EqualityComparer<TKey>.Default;
    public KeyCollection Keys => _keys ??= new KeyCollection(this);
    public ValueCollection Values => _values ??= new ValueCollection(this);

    public TValue this[TKey key]
    {
        get
        {
            int index = Find(key, false);
            if (index >= 0) return _entries[index].Value;
            throw Faults.MissingKey(key);
        }
        set
        {
            int index = Find(key, true);
            _entries[index < 0 ? ~index : index].Value = value;
        }
    }

    public bool ContainsKey(TKey key) => Find(key, false) >= 0;

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Find(key, false);
        if (index < 0)
        {
            value = default;
            return false;
        }
        value = _entries[index].Value;
        return true;
    }

    public void Add(TKey key, TValue value)
    {
        int index = Find(key, true);
        if (index >= 0) throw Faults.DuplicateKey(key);
        _entries[~index].Value = value;
    }

    public bool TryAdd(TKey key, TValue value)
    {
        int index = Find(key, true);
        if (index < 0) _entries[~index].Value = value;
        return index < 0;
    }

    // A null reference if the key is absent and is not to be added.
    internal ref TValue ValueOf(TKey key, bool add, out bool exists)
    {
        int index = Find(key, add);
        if ((exists = index >= 0) || add) return ref _entries[exists ? index : ~index].Value;
        return ref Unsafe.NullRef<TValue>();
    }

    // The key's index, or a negative number if it is absent: with `add`, the complement of the index it was given.
    private int Find(TKey key, bool add)
    {
        if (key == null) throw Faults.Null("key");
        if (_buckets == null)
        {
            if (!add) return -1;
            Resize(Sizing.PrimeFrom(0));
        }
        IEqualityComparer<TKey> comparer = _comparer;
        uint hash = (uint)(comparer != null ? comparer.GetHashCode(key)
            : Vm.IsAssignable<TKey, int>() ? (int)(object)key
            : key.GetHashCode());
        Entry[] entries = _entries;
        for (int index = _buckets[hash % (uint)_bucketCount] - 1; index >= 0;)
        {
            ref Entry entry = ref entries[index];
            // An int is its own hash code.
            if (entry.Hash == hash
                && (comparer != null
                    ? comparer.Equals(entry.Key, key)
                    : Vm.IsAssignable<TKey, int>() || Defaults.Equal(entry.Key, key)))
            {
                return index;
            }
            index = entry.Next;
        }
        return add ? ~Claim(key, hash) : -1;
    }

    private int Claim(TKey key, uint hash)
    {
        int index;
        if (_freeCount > 0)
        {
            index = _freeList;
            _freeList = FreeBase - _entries[index].Next;
            _freeCount--;
        }
        else
        {
            if (_used == _entries.Length) Resize(Sizing.NextPrime(_used));
            index = _used++;
        }
        ref int bucket = ref _buckets[hash % (uint)_bucketCount];
        ref Entry entry = ref _entries[index];
        entry.Hash = hash;
        entry.Next = bucket - 1;
        entry.Key = key;
        bucket = index + 1;
        _version++;
        return index;
    }

    private void Resize(int size)
    {
        Entry[] entries = _used == 0 ? new Entry[size] : Vectors.Copied(_entries, _used, size);
        int[] buckets = new int[size];
        for (int index = 0, used = _used; index < used; index++)
        {
            ref Entry entry = ref entries[index];
            if (entry.Next < -1) continue;
            ref int bucket = ref buckets[entry.Hash % (uint)size];
            entry.Next = bucket - 1;
            bucket = index + 1;
        }
        _entries = entries;
        _buckets = buckets;
        _bucketCount = size;
        _version++;
    }

    public bool Remove(TKey key) => Remove(key, out _);

    // Removing is allowed while enumerating, so the version stays.
    public bool Remove(TKey key, out TValue value)
    {
        int index = Find(key, false);
        if (index < 0)
        {
            value = default;
            return false;
        }
        ref Entry entry = ref _entries[index];
        ref int bucket = ref _buckets[entry.Hash % (uint)_bucketCount];
        int before = bucket - 1;
        if (before == index) bucket = entry.Next + 1;
        else
        {
            while (_entries[before].Next != index) before = _entries[before].Next;
            _entries[before].Next = entry.Next;
        }
        value = entry.Value;
        entry = default;
        entry.Next = FreeBase - _freeList;
        _freeList = index;
        _freeCount++;
        return true;
    }

    public void Clear()
    {
        if (_used == 0) return;
        Vm.ClearElements(_buckets, 0, _buckets.Length);
        Vm.ClearElements(_entries, 0, _used);
        _used = _freeCount = 0;
    }

    public bool ContainsValue(TValue value)
    {
        for (int index = 0; index < _used; index++)
            if (_entries[index].Next >= -1 && Defaults.Equal(_entries[index].Value, value)) return true;
        return false;
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) throw Faults.OutOfRange("capacity");
        if (capacity > _bucketCount) Resize(Sizing.PrimeFrom(capacity));
        return (int)_bucketCount;
    }

    public void TrimExcess() => TrimExcess(Count);

    public void TrimExcess(int capacity)
    {
        if (capacity < Count) throw Faults.OutOfRange("capacity");
        int size = Sizing.PrimeFrom(capacity), kept = 0;
        if (size >= _bucketCount) return;
        for (int index = 0; index < _used; index++)
            if (_entries[index].Next >= -1) _entries[kept++] = _entries[index];
        _used = kept;
        _freeCount = 0;
        Resize(size);
    }

    public Enumerator GetEnumerator() => new(this, false);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
        Count == 0 ? VectorEnumerator<KeyValuePair<TKey, TValue>>.Empty : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<KeyValuePair<TKey, TValue>>)this).GetEnumerator();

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

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index)
    {
        Faults.CheckDestination(array, index, Count);
        foreach (var pair in this) array[index++] = pair;
    }

    ICollection IDictionary.Keys => Keys;
    ICollection IDictionary.Values => Values;
    bool IDictionary.IsReadOnly => false;
    bool IDictionary.IsFixedSize => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    IDictionaryEnumerator IDictionary.GetEnumerator() => new Enumerator(this, true);
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyPairs(this, array, index);
    void IDictionary.Add(object key, object value) =>
        Add(Untyped.Cast<TKey>(key, "key"), Untyped.Cast<TValue>(value, "value"));
    bool IDictionary.Contains(object key) => Untyped.IsKey<TKey>(key) && ContainsKey((TKey)key);

    object IDictionary.this[object key]
    {
        get => Untyped.IsKey<TKey>(key) && TryGetValue((TKey)key, out TValue value) ? value : null;
        set => this[Untyped.Cast<TKey>(key, "key")] = Untyped.Cast<TValue>(value, "value");
    }

    void IDictionary.Remove(object key)
    {
        if (Untyped.IsKey<TKey>(key)) Remove((TKey)key);
    }
}
