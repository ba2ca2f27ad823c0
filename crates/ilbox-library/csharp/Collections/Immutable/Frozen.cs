// Tables that never change. .NET picks a layout to suit the keys; these are a hash table and arrays
// in the order of insertion. So making one costs other bytes, and reading one costs none, as there.
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;

namespace System.Collections.Frozen;

public static class FrozenDictionary
{
    public static FrozenDictionary<TKey, TValue> ToFrozenDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> comparer)
    {
        var table = new Dictionary<TKey, TValue>(comparer);
        foreach (var pair in source ?? throw Faults.Null("source")) table[pair.Key] = pair.Value;
        return new(table);
    }

    public static FrozenDictionary<TKey, TSource> ToFrozenDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        new(source.ToDictionary(keySelector, comparer));

    public static FrozenDictionary<TKey, TElement> ToFrozenDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer) =>
        new(source.ToDictionary(keySelector, elementSelector, comparer));

    public static FrozenDictionary<TKey, TValue> Create<TKey, TValue>(
        ReadOnlySpan<KeyValuePair<TKey, TValue>> source) =>
        source.ToArray().ToFrozenDictionary(null);
}

public class FrozenDictionary<TKey, TValue>
    : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IUntypedDictionary<TKey, TValue>
{
    private static FrozenDictionary<TKey, TValue> s_empty;

    private readonly Dictionary<TKey, TValue> _table;

    internal FrozenDictionary(Dictionary<TKey, TValue> table) =>
        (_table, Keys, Values) = (table, table.Keys.ToImmutableArray(), table.Values.ToImmutableArray());

    public static FrozenDictionary<TKey, TValue> Empty => s_empty ??= new(new());
    public int Count => _table.Count;
    public IEqualityComparer<TKey> Comparer => _table.Comparer;
    public ImmutableArray<TKey> Keys { get; }
    public ImmutableArray<TValue> Values { get; }
    public bool ContainsKey(TKey key) => _table.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => _table.TryGetValue(key, out value);
    public ref readonly TValue GetValueRefOrNullRef(TKey key) => ref _table.ValueOf(key, false, out _);

    public ref readonly TValue this[TKey key]
    {
        get
        {
            ref TValue value = ref _table.ValueOf(key, false, out bool exists);
            if (exists) return ref value;
            throw Faults.MissingKey(key);
        }
    }

    public AlternateLookup<TAlternateKey> GetAlternateLookup<TAlternateKey>() where TAlternateKey : allows ref struct =>
        new(this, _table.GetAlternateLookup<TAlternateKey>());
    public Enumerator GetEnumerator() => new(Keys.array, Values.array);
    public void CopyTo(KeyValuePair<TKey, TValue>[] destination, int destinationIndex) =>
        Pairs.CopyTo(destination, destinationIndex);
    private ICollection<KeyValuePair<TKey, TValue>> Pairs => _table;

    TValue IReadOnlyDictionary<TKey, TValue>.this[TKey key] => this[key];
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys.array;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values.array;
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyPairs(this, array, index);
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) => Pairs.Contains(item);
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => true;
    TValue IDictionary<TKey, TValue>.this[TKey key] { get => this[key]; set => throw new NotSupportedException(); }
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw new NotSupportedException();
    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw new NotSupportedException();
    void ICollection<KeyValuePair<TKey, TValue>>.Clear() => throw new NotSupportedException();
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) =>
        throw new NotSupportedException();
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) =>
        throw new NotSupportedException();

    public readonly struct AlternateLookup<TAlternateKey> where TAlternateKey : allows ref struct
    {
        private readonly Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> _lookup;

        internal AlternateLookup(
            FrozenDictionary<TKey, TValue> dictionary,
            Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> lookup) =>
            (Dictionary, _lookup) = (dictionary, lookup);

        public FrozenDictionary<TKey, TValue> Dictionary { get; }
        public TValue this[TAlternateKey key] => _lookup[key];
        public bool ContainsKey(TAlternateKey key) => _lookup.ContainsKey(key);
        public bool TryGetValue(TAlternateKey key, out TValue value) => _lookup.TryGetValue(key, out value);
    }

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private readonly TKey[] _keys;
        private readonly TValue[] _values;
        private int _index;

        internal Enumerator(TKey[] keys, TValue[] values) { _keys = keys; _values = values; _index = -1; }

        public bool MoveNext() => _index < _keys.Length && ++_index < _keys.Length;

        public KeyValuePair<TKey, TValue> Current =>
            (uint)_index < (uint)_keys.Length
                ? new(_keys[_index], _values[_index])
                : throw new InvalidOperationException();

        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => _index = -1;
        void IDisposable.Dispose() { }
    }
}

public static class FrozenSet
{
    public static FrozenSet<T> ToFrozenSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer) =>
        new(new(source ?? throw Faults.Null("source"), comparer));
    public static FrozenSet<T> Create<T>(ReadOnlySpan<T> source) => Create(null, source);
    public static FrozenSet<T> Create<T>(IEqualityComparer<T> equalityComparer, ReadOnlySpan<T> source) =>
        source.ToArray().ToFrozenSet(equalityComparer);
}

public class FrozenSet<T> : ISet<T>, IReadOnlySet<T>, IUntypedCollection<T>
{
    private static FrozenSet<T> s_empty;

    private readonly HashSet<T> _table;

    internal FrozenSet(HashSet<T> table) => (_table, Items) = (table, table.ToImmutableArray());

    public static FrozenSet<T> Empty => s_empty ??= new(new());
    public int Count => _table.Count;
    public IEqualityComparer<T> Comparer => _table.Comparer;
    public ImmutableArray<T> Items { get; }
    public bool Contains(T item) => _table.Contains(item);
    public bool TryGetValue(T equalValue, out T actualValue) => _table.TryGetValue(equalValue, out actualValue);
    public bool IsSubsetOf(IEnumerable<T> other) => _table.IsSubsetOf(other);
    public bool IsSupersetOf(IEnumerable<T> other) => _table.IsSupersetOf(other);
    public bool IsProperSubsetOf(IEnumerable<T> other) => _table.IsProperSubsetOf(other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => _table.IsProperSupersetOf(other);
    public bool Overlaps(IEnumerable<T> other) => _table.Overlaps(other);
    public bool SetEquals(IEnumerable<T> other) => _table.SetEquals(other);
    public AlternateLookup<TAlternate> GetAlternateLookup<TAlternate>() where TAlternate : allows ref struct =>
        new(this, _table.GetAlternateLookup<TAlternate>());
    public Enumerator GetEnumerator() => new(Items.array);
    public void CopyTo(T[] destination, int destinationIndex) => _table.CopyTo(destination, destinationIndex);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection<T>.IsReadOnly => true;
    void ICollection<T>.Add(T item) => throw new NotSupportedException();
    void ICollection<T>.Clear() => throw new NotSupportedException();
    bool ICollection<T>.Remove(T item) => throw new NotSupportedException();
    bool ISet<T>.Add(T item) => throw new NotSupportedException();
    void ISet<T>.ExceptWith(IEnumerable<T> other) => throw new NotSupportedException();
    void ISet<T>.IntersectWith(IEnumerable<T> other) => throw new NotSupportedException();
    void ISet<T>.SymmetricExceptWith(IEnumerable<T> other) => throw new NotSupportedException();
    void ISet<T>.UnionWith(IEnumerable<T> other) => throw new NotSupportedException();

    public readonly struct AlternateLookup<TAlternate> where TAlternate : allows ref struct
    {
        private readonly HashSet<T>.AlternateLookup<TAlternate> _lookup;

        internal AlternateLookup(FrozenSet<T> set, HashSet<T>.AlternateLookup<TAlternate> lookup) =>
            (Set, _lookup) = (set, lookup);

        public FrozenSet<T> Set { get; }
        public bool Contains(TAlternate item) => _lookup.Contains(item);
        public bool TryGetValue(TAlternate equalValue, out T actualValue) =>
            _lookup.TryGetValue(equalValue, out actualValue);
    }

    public struct Enumerator : IEnumerator<T>
    {
        private readonly T[] _items;
        private int _index;

        internal Enumerator(T[] items) { _items = items; _index = -1; }

        public bool MoveNext() => _index < _items.Length && ++_index < _items.Length;
        public T Current => (uint)_index < (uint)_items.Length ? _items[_index] : throw new InvalidOperationException();
        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => _index = -1;
        void IDisposable.Dispose() { }
    }
}
