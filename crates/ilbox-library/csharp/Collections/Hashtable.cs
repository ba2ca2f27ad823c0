// The dictionary from before generics: open addressing with double hashing. It enumerates from
// its last bucket to its first, so the order follows the hash codes, as on .NET.
using System.Runtime;

namespace System.Collections;

public class Hashtable : IDictionary, ICloneable
{
    private const float FullLoad = 0.72f;
    // The sign bit of a bucket's Hash: some key probed past this bucket.
    private const int Collided = int.MinValue;

    private struct Bucket
    {
        internal object Key, Value;
        internal int Hash;
    }

    private Bucket[] _buckets;
    private int _count, _collisions, _loadLimit, _version;
    private readonly double _loadFactor;
    private ICollection _keys, _values;
    private readonly IEqualityComparer _comparer;

    public Hashtable() : this(0, 1f, null) { }
    public Hashtable(int capacity) : this(capacity, 1f, null) { }
    public Hashtable(int capacity, float loadFactor) : this(capacity, loadFactor, null) { }
    public Hashtable(IEqualityComparer equalityComparer) : this(0, 1f, equalityComparer) { }
    public Hashtable(int capacity, IEqualityComparer equalityComparer) : this(capacity, 1f, equalityComparer) { }
    public Hashtable(IDictionary d) : this(d, null) { }

    public Hashtable(IDictionary d, IEqualityComparer equalityComparer)
        : this(d == null ? throw Faults.Null("d") : d.Count, 1f, equalityComparer)
    {
        for (IDictionaryEnumerator entries = d.GetEnumerator(); entries.MoveNext();) Add(entries.Key, entries.Value);
    }

    public Hashtable(int capacity, float loadFactor, IEqualityComparer equalityComparer)
    {
        if (capacity < 0) throw Faults.Negative("capacity");
        if (!(loadFactor >= 0.1f && loadFactor <= 1f)) throw Faults.OutOfRange("loadFactor");
        _loadFactor = FullLoad * loadFactor;
        _comparer = equalityComparer;
        float size = capacity / (float)_loadFactor;
        if (size >= int.MaxValue)
            throw new ArgumentException("Hashtable's capacity overflowed and went negative.", "capacity");
        Rehash(Sizing.PrimeFrom((int)size));
    }

    public virtual int Count => _count;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual ICollection Keys => _keys ??= new View(this);
    public virtual ICollection Values => _values ??= new View(this);

    protected virtual int GetHash(object key) => _comparer == null ? key.GetHashCode() : _comparer.GetHashCode(key);
    protected virtual bool KeyEquals(object item, object key) =>
        item == key || (_comparer == null ? item != null && item.Equals(key) : _comparer.Equals(item, key));

    private int HashOf(object key) =>
        key == null ? throw new ArgumentNullException("key", "Key cannot be null.") : GetHash(key) & ~Collided;
    private static uint Probe(uint index, int hash, int size) =>
        (index + 1 + (uint)(hash * Sizing.StepPrime) % (uint)(size - 1)) % (uint)size;

    private int Find(object key)
    {
        int hash = HashOf(key);
        Bucket[] buckets = _buckets;
        uint index = (uint)(hash % buckets.Length);
        for (int tries = buckets.Length; tries > 0; tries--, index = Probe(index, hash, buckets.Length))
        {
            ref Bucket bucket = ref buckets[index];
            if (bucket.Key != null && (bucket.Hash & ~Collided) == hash && KeyEquals(bucket.Key, key))
                return (int)index;
            if (bucket.Hash >= 0) break;
        }
        return -1;
    }

    public virtual object this[object key]
    {
        get
        {
            int index = Find(key);
            return index < 0 ? null : _buckets[index].Value;
        }
        set => Insert(key, value, false);
    }

    public virtual void Add(object key, object value) => Insert(key, value, true);
    public virtual bool Contains(object key) => ContainsKey(key);
    public virtual bool ContainsKey(object key) => Find(key) >= 0;

    public virtual bool ContainsValue(object value)
    {
        foreach (Bucket bucket in _buckets)
            if (bucket.Key != null && Equals(bucket.Value, value)) return true;
        return false;
    }

    private void Insert(object key, object value, bool mustBeNew)
    {
        int hash = HashOf(key), vacant = -1;
        if (_count >= _loadLimit) Rehash(Sizing.NextPrime(_buckets.Length));
        else if (_collisions > _loadLimit && _count > 100) Rehash(_buckets.Length);
        Bucket[] buckets = _buckets;
        uint index = (uint)(hash % buckets.Length);
        for (int tries = buckets.Length; tries > 0; tries--, index = Probe(index, hash, buckets.Length))
        {
            ref Bucket bucket = ref buckets[index];
            if (bucket.Key == null)
            {
                if (vacant < 0) vacant = (int)index;
                if (bucket.Hash >= 0) break;
            }
            else if ((bucket.Hash & ~Collided) == hash && KeyEquals(bucket.Key, key))
            {
                if (mustBeNew)
                    throw new ArgumentException(string.Format(
                        "Item has already been added. Key in dictionary: '{0}'  Key being added: '{1}'",
                        bucket.Key, key));
                bucket.Value = value;
                _version++;
                return;
            }
            else if (vacant < 0) MarkCollided(ref bucket);
        }
        ref Bucket free = ref buckets[vacant];
        free.Key = key;
        free.Value = value;
        free.Hash |= hash;
        _count++;
        _version++;
    }

    private void MarkCollided(ref Bucket bucket)
    {
        if (bucket.Hash >= 0) _collisions++;
        bucket.Hash |= Collided;
    }

    private void Rehash(int size)
    {
        var buckets = new Bucket[size];
        _collisions = 0;
        for (int old = 0; _count > 0 && old < _buckets.Length; old++)
        {
            Bucket moved = _buckets[old];
            if (moved.Key == null) continue;
            moved.Hash &= ~Collided;
            uint index = (uint)(moved.Hash % size);
            for (; buckets[index].Key != null; index = Probe(index, moved.Hash, size)) MarkCollided(ref buckets[index]);
            buckets[index] = moved;
        }
        _buckets = buckets;
        _loadLimit = (int)((float)_loadFactor * size);
        _version++;
    }

    public virtual void Remove(object key)
    {
        int index = Find(key);
        if (index < 0) return;
        _buckets[index] = new Bucket { Hash = _buckets[index].Hash & Collided };
        _count--;
        _version++;
    }

    public virtual void Clear()
    {
        if (_count == 0 && _collisions == 0) return;
        Vm.ClearElements(_buckets, 0, _buckets.Length);
        _count = _collisions = 0;
        _version++;
    }

    public virtual object Clone()
    {
        var copy = new Hashtable(_count, _comparer);
        for (int index = _buckets.Length - 1; index >= 0; index--)
            if (_buckets[index].Key != null) copy[_buckets[index].Key] = _buckets[index].Value;
        return copy;
    }

    public virtual void CopyTo(Array array, int arrayIndex) => CopyTo(array, arrayIndex, Part.Entry);

    private void CopyTo(Array array, int at, Part part)
    {
        Faults.CheckDestination(array, at, _count);
        for (int index = _buckets.Length - 1; index >= 0; index--)
            if (_buckets[index].Key != null)
                array.SetValue(Select(part, _buckets[index].Key, _buckets[index].Value), at++);
    }

    public virtual IDictionaryEnumerator GetEnumerator() => new Enumerator(this, Part.Entry);
    IEnumerator IEnumerable.GetEnumerator() => new Enumerator(this, Part.Entry);

    private enum Part { Key, Value, Entry }

    private static object Select(Part part, object key, object value) =>
        part == Part.Key ? key : part == Part.Value ? value : new DictionaryEntry(key, value);

    // One field, to be as small as .NET's: the table knows which of its two views this is.
    private sealed class View(Hashtable table) : ICollection
    {
        private Part Shown => table._keys == this ? Part.Key : Part.Value;
        public int Count => table._count;
        public bool IsSynchronized => false;
        public object SyncRoot => table;
        public void CopyTo(Array array, int index) => table.CopyTo(array, index, Shown);
        public IEnumerator GetEnumerator() => new Enumerator(table, Shown);
    }

    private sealed class Enumerator(Hashtable table, Part part) : IDictionaryEnumerator
    {
        private readonly int _version = table._version;
        private int _index = table._buckets.Length;
        private object _key, _value;

        public bool MoveNext()
        {
            if (_version != table._version) throw Faults.Modified();
            for (_key = null; _key == null && _index > 0;)
            {
                ref Bucket bucket = ref table._buckets[--_index];
                _key = bucket.Key;
                _value = bucket.Value;
            }
            return _key != null;
        }

        public object Key => _key ?? throw Faults.NoCurrent();
        public object Value => Select(Part.Value, Key, _value);
        public DictionaryEntry Entry => new(Key, _value);
        public object Current => Select(part, Key, _value);

        public void Reset()
        {
            if (_version != table._version) throw Faults.Modified();
            _index = table._buckets.Length;
            _key = null;
        }
    }
}
