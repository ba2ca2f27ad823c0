// A view of a dictionary that refuses changes.
using System.Collections.Generic;

namespace System.Collections.ObjectModel;

public partial class ReadOnlyDictionary<TKey, TValue>
    : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IUntypedDictionary<TKey, TValue>
{
    private static ReadOnlyDictionary<TKey, TValue> s_empty;

    private KeyCollection _keys;
    private ValueCollection _values;

    public ReadOnlyDictionary(IDictionary<TKey, TValue> dictionary) =>
        Dictionary = dictionary ?? throw Faults.Null("dictionary");

    public static ReadOnlyDictionary<TKey, TValue> Empty => s_empty ??= new(new Dictionary<TKey, TValue>());
    protected IDictionary<TKey, TValue> Dictionary { get; }
    public int Count => Dictionary.Count;
    public TValue this[TKey key] => Dictionary[key];
    public KeyCollection Keys => _keys ??= new(Dictionary.Keys);
    public ValueCollection Values => _values ??= new(Dictionary.Values);
    public bool ContainsKey(TKey key) => Dictionary.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => Dictionary.TryGetValue(key, out value);
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Dictionary.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyPairs(this, array, index);
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    TValue IDictionary<TKey, TValue>.this[TKey key] { get => Dictionary[key]; set => throw Faults.ReadOnly(); }
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw Faults.ReadOnly();
    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw Faults.ReadOnly();
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => true;
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) => Dictionary.Contains(item);
    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex) =>
        Dictionary.CopyTo(array, arrayIndex);
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) => throw Faults.ReadOnly();
    void ICollection<KeyValuePair<TKey, TValue>>.Clear() => throw Faults.ReadOnly();
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) => throw Faults.ReadOnly();
}
