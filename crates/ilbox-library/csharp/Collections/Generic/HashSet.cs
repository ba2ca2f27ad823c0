// A set laid out like Dictionary, without the values. It may hold null.
using System.Runtime;

namespace System.Collections.Generic;

public partial class HashSet<T> : ISet<T>, IReadOnlySet<T>
{
    private const int FreeBase = -3;

    private struct Entry
    {
        internal uint Hash;
        internal int Next;
        internal T Value;
    }

    private int[] _buckets;
    private Entry[] _entries;
    private long _bucketCount;
    private int _used, _freeList, _freeCount, _version;
    private readonly IEqualityComparer<T> _comparer;

    public HashSet() { }
    public HashSet(int capacity) : this(capacity, null) { }
    public HashSet(IEqualityComparer<T> comparer) : this(0, comparer) { }
    public HashSet(IEnumerable<T> collection) : this(collection, null) { }

    public HashSet(int capacity, IEqualityComparer<T> comparer)
    {
        if (comparer is not DefaultEqualityComparer<T>) _comparer = comparer;
        EnsureCapacity(capacity);
    }

    public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer) : this(0, comparer)
    {
        if (collection == null) throw Faults.Null("collection");
        if (Alike(collection) is { } source) CopyFrom(source);
        else
        {
            if (collection is ICollection<T> known) EnsureCapacity(known.Count);
            UnionWith(collection);
            if (_used > 0 && _entries.Length / _used > 3) TrimExcess();
        }
    }

    // A table that is not too empty is copied as it is, with its free slots.
    private void CopyFrom(HashSet<T> source)
    {
        if (source.Count == 0) return;
        if (Sizing.NextPrime(source.Count + 1) < source._bucketCount)
        {
            EnsureCapacity(source.Count);
            foreach (T item in source) Add(item);
            return;
        }
        _entries = source._entries;
        _used = source._used;
        _freeList = source._freeList;
        _freeCount = source._freeCount;
        Resize(_entries.Length);
    }

    public int Count => _used - _freeCount;
    public int Capacity => (int)_bucketCount;
    public IEqualityComparer<T> Comparer => _comparer ?? EqualityComparer<T>.Default;
    public bool Add(T item) => Find(item, true) < 0;
    public bool Contains(T item) => Find(item, false) >= 0;

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        int index = Find(equalValue, false);
        actualValue = index < 0 ? default : _entries[index].Value;
        return index >= 0;
    }

    // The item's index, or a negative number if it is absent: with `add`, the complement of the index it was given.
    private int Find(T item, bool add)
    {
        if (_buckets == null)
        {
            if (!add) return -1;
            Resize(Sizing.PrimeFrom(0));
        }
        IEqualityComparer<T> comparer = _comparer;
        uint hash = (uint)(item == null ? 0
            : comparer != null ? comparer.GetHashCode(item)
            : Vm.IsAssignable<T, int>() ? (int)(object)item
            : item.GetHashCode());
        Entry[] entries = _entries;
        for (int index = _buckets[hash % (uint)_bucketCount] - 1; index >= 0;)
        {
            ref Entry entry = ref entries[index];
            if (entry.Hash == hash
                && (comparer != null
                    ? comparer.Equals(entry.Value, item)
                    : Vm.IsAssignable<T, int>() || Defaults.Equal(entry.Value, item)))
            {
                return index;
            }
            index = entry.Next;
        }
        return add ? ~Claim(item, hash) : -1;
    }

    private int Claim(T item, uint hash)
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
        entry.Value = item;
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

    public bool Remove(T item)
    {
        int index = Find(item, false);
        if (index >= 0) Free(index);
        return index >= 0;
    }

    private void Free(int index)
    {
        ref Entry entry = ref _entries[index];
        ref int bucket = ref _buckets[entry.Hash % (uint)_bucketCount];
        int before = bucket - 1;
        if (before == index) bucket = entry.Next + 1;
        else
        {
            while (_entries[before].Next != index) before = _entries[before].Next;
            _entries[before].Next = entry.Next;
        }
        entry = default;
        entry.Next = FreeBase - _freeList;
        _freeList = index;
        _freeCount++;
    }

    public int RemoveWhere(Predicate<T> match)
    {
        if (match == null) throw Faults.Null("match");
        int removed = 0;
        for (int index = 0; index < _used; index++)
        {
            T item = _entries[index].Value;
            if (_entries[index].Next >= -1 && match(item) && Remove(item)) removed++;
        }
        return removed;
    }

    public void Clear()
    {
        if (_used == 0) return;
        Vm.ClearElements(_buckets, 0, _buckets.Length);
        Vm.ClearElements(_entries, 0, _used);
        _used = _freeCount = 0;
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) throw Faults.OutOfRange("capacity");
        if (capacity > _bucketCount) Resize(Sizing.PrimeFrom(capacity));
        return (int)_bucketCount;
    }

    public void TrimExcess()
    {
        int size = Sizing.PrimeFrom(Count), kept = 0;
        if (size >= _bucketCount) return;
        for (int index = 0; index < _used; index++)
            if (_entries[index].Next >= -1) _entries[kept++] = _entries[index];
        _used = kept;
        _freeCount = 0;
        Resize(size);
    }

    public void CopyTo(T[] array) => CopyTo(array, 0);

    public void CopyTo(T[] array, int arrayIndex)
    {
        Faults.CheckDestination(array, arrayIndex, Count);
        foreach (T item in this) array[arrayIndex++] = item;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Count == 0 ? VectorEnumerator<T>.Empty : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    bool ICollection<T>.IsReadOnly => false;
    void ICollection<T>.Add(T item) => Add(item);

    public struct Enumerator : IEnumerator<T>
    {
        private readonly HashSet<T> _owner;
        private readonly int _version;
        private int _index;
        private T _current;

        internal Enumerator(HashSet<T> owner) { _owner = owner; _version = owner._version; }

        public bool MoveNext()
        {
            HashSet<T> owner = _owner;
            if (_version != owner._version) throw Faults.Modified();
            while ((uint)_index < (uint)owner._used)
            {
                ref Entry entry = ref owner._entries[_index++];
                if (entry.Next < -1) continue;
                _current = entry.Value;
                return true;
            }
            _current = default;
            _index = -1;
            return false;
        }

        public T Current => _current;
        public void Dispose() { }
        object IEnumerator.Current => _index > 0 ? _current : throw Faults.NoCurrent();
        void IEnumerator.Reset() => this = _version == _owner._version ? new(_owner) : throw Faults.Modified();
    }
}
