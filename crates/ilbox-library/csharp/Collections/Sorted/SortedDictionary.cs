// A dictionary kept in key order: a SortedSet of pairs that are compared by their keys.
namespace System.Collections.Generic;

public class SortedDictionary<TKey, TValue>
    : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IUntypedDictionary<TKey, TValue>
{
    private readonly SortedSet<KeyValuePair<TKey, TValue>> _pairs;
    private KeyCollection _keys;
    private ValueCollection _values;

    private sealed class ByKey(IComparer<TKey> keys) : IComparer<KeyValuePair<TKey, TValue>>
    {
        internal readonly IComparer<TKey> Keys = keys;

        public int Compare(KeyValuePair<TKey, TValue> x, KeyValuePair<TKey, TValue> y) => Keys.Compare(x.key, y.key);
    }

    public SortedDictionary() : this(comparer: null) { }
    public SortedDictionary(IComparer<TKey> comparer) => _pairs = new(new ByKey(comparer ?? Comparer<TKey>.Default));
    public SortedDictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedDictionary(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer) : this(comparer)
    {
        foreach (KeyValuePair<TKey, TValue> pair in dictionary ?? throw Faults.Null("dictionary"))
            Add(pair.key, pair.value);
    }

    public int Count => _pairs.Count;
    public IComparer<TKey> Comparer => ((ByKey)_pairs.Comparer).Keys;
    public KeyCollection Keys => _keys ??= new(this);
    public ValueCollection Values => _values ??= new(this);

    private static KeyValuePair<TKey, TValue> Pair(TKey key, TValue value = default) =>
        key == null ? throw Faults.Null("key") : new(key, value);

    public TValue this[TKey key]
    {
        get => (_pairs.Find(Pair(key)) ?? throw Faults.MissingKey(key)).Item.value;
        set
        {
            if (_pairs.Find(Pair(key)) is { } node) _pairs.Replace(node, new(node.Item.key, value));
            else _pairs.Add(new(key, value));
        }
    }

    public void Add(TKey key, TValue value)
    {
        if (!_pairs.Add(Pair(key, value))) throw Faults.DuplicateKey(Pair(key, value));
    }

    public bool Remove(TKey key) => _pairs.Remove(Pair(key));
    public void Clear() => _pairs.Clear();
    public bool ContainsKey(TKey key) => _pairs.Find(Pair(key)) != null;
    public void CopyTo(KeyValuePair<TKey, TValue>[] array, int index) => _pairs.CopyTo(array, index);

    public bool TryGetValue(TKey key, out TValue value)
    {
        TreeNode<KeyValuePair<TKey, TValue>> node = _pairs.Find(Pair(key));
        value = node == null ? default : node.Item.value;
        return node != null;
    }

    public bool ContainsValue(TValue value)
    {
        foreach (KeyValuePair<TKey, TValue> pair in _pairs)
            if (Defaults.Equal(pair.value, value)) return true;
        return false;
    }

    private bool Has(KeyValuePair<TKey, TValue> pair) =>
        TryGetValue(pair.key, out TValue value) && Defaults.Equal(value, pair.value);

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
        Count == 0 ? VectorEnumerator<KeyValuePair<TKey, TValue>>.Empty : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable)_pairs).GetEnumerator();
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => Add(pair.key, pair.value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) => Has(pair);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) =>
        Has(pair) && Remove(pair.key);

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>, IUntypedPairs<TKey, TValue>
    {
        internal SortedSet<KeyValuePair<TKey, TValue>>.Enumerator Pairs;
        // Gives a box of this struct .NET's size.
        private int _padding;

        internal Enumerator(SortedDictionary<TKey, TValue> owner) => Pairs = owner._pairs.GetEnumerator();
        public bool MoveNext() => Pairs.MoveNext();
        public KeyValuePair<TKey, TValue> Current => Pairs.Current;
        public void Dispose() { }
        object IEnumerator.Current => Pairs.CheckedCurrent;
        void IEnumerator.Reset() => Pairs.Restart();
    }

    public sealed class KeyCollection(SortedDictionary<TKey, TValue> dictionary)
        : ICollection<TKey>, IReadOnlyCollection<TKey>, IUntypedCollection<TKey>
    {
        private readonly SortedDictionary<TKey, TValue> _owner = dictionary ?? throw Faults.Null("dictionary");

        public int Count => _owner.Count;
        public bool Contains(TKey item) => _owner.ContainsKey(item);

        public void CopyTo(TKey[] array, int index)
        {
            Faults.CheckDestination(array, index, Count);
            foreach (TKey item in this) array[index++] = item;
        }

        public Enumerator GetEnumerator() => new(_owner);
        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() =>
            Count == 0 ? VectorEnumerator<TKey>.Empty : GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<TKey>)this).GetEnumerator();
        bool ICollection<TKey>.IsReadOnly => true;
        void ICollection<TKey>.Add(TKey item) => throw Faults.ReadOnly();
        void ICollection<TKey>.Clear() => throw Faults.ReadOnly();
        bool ICollection<TKey>.Remove(TKey item) => throw Faults.ReadOnly();

        public struct Enumerator : IEnumerator<TKey>
        {
            private SortedDictionary<TKey, TValue>.Enumerator _inner;

            internal Enumerator(SortedDictionary<TKey, TValue> owner) => _inner = new(owner);
            public bool MoveNext() => _inner.Pairs.MoveNext();
            public TKey Current => _inner.Pairs.Current.key;
            public void Dispose() { }
            object IEnumerator.Current => _inner.Pairs.CheckedCurrent.key;
            void IEnumerator.Reset() => _inner.Pairs.Restart();
        }
    }

    public sealed class ValueCollection(SortedDictionary<TKey, TValue> dictionary)
        : ICollection<TValue>, IReadOnlyCollection<TValue>, IUntypedCollection<TValue>
    {
        private readonly SortedDictionary<TKey, TValue> _owner = dictionary ?? throw Faults.Null("dictionary");

        public int Count => _owner.Count;
        bool ICollection<TValue>.Contains(TValue item) => _owner.ContainsValue(item);

        public void CopyTo(TValue[] array, int index)
        {
            Faults.CheckDestination(array, index, Count);
            foreach (TValue item in this) array[index++] = item;
        }

        public Enumerator GetEnumerator() => new(_owner);
        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() =>
            Count == 0 ? VectorEnumerator<TValue>.Empty : GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<TValue>)this).GetEnumerator();
        bool ICollection<TValue>.IsReadOnly => true;
        void ICollection<TValue>.Add(TValue item) => throw Faults.ReadOnly();
        void ICollection<TValue>.Clear() => throw Faults.ReadOnly();
        bool ICollection<TValue>.Remove(TValue item) => throw Faults.ReadOnly();

        public struct Enumerator : IEnumerator<TValue>
        {
            private SortedDictionary<TKey, TValue>.Enumerator _inner;

            internal Enumerator(SortedDictionary<TKey, TValue> owner) => _inner = new(owner);
            public bool MoveNext() => _inner.Pairs.MoveNext();
            public TValue Current => _inner.Pairs.Current.value;
            public void Dispose() { }
            object IEnumerator.Current => _inner.Pairs.CheckedCurrent.value;
            void IEnumerator.Reset() => _inner.Pairs.Restart();
        }
    }
}
