// The untyped interfaces of a generic collection, made from its typed ones. A collection need only name one of these.
// Its own public member, or its own explicit one, comes before a default.
using System.Collections.Generic;

namespace System.Collections;

internal interface IUntypedCollection<T> : ICollection<T>, ICollection
{
    int ICollection.Count => ((ICollection<T>)this).Count;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, array, index);
}

internal interface IUntypedList<T> : IUntypedCollection<T>, IList<T>, IList
{
    private IList<T> Typed => this;
    private IList<T> Writable => Typed.IsReadOnly ? throw Faults.ReadOnly() : this;

    bool IList.IsReadOnly => Typed.IsReadOnly;
    bool IList.IsFixedSize => Typed.IsReadOnly;
    object IList.this[int index] { get => Typed[index]; set => Writable[index] = Untyped.Cast<T>(value, "value"); }
    bool IList.Contains(object value) => Untyped.Fits<T>(value) && Typed.Contains((T)value);
    int IList.IndexOf(object value) => Untyped.Fits<T>(value) ? Typed.IndexOf((T)value) : -1;
    void IList.Insert(int index, object value) => Writable.Insert(index, Untyped.Cast<T>(value, "value"));
    void IList.RemoveAt(int index) => Typed.RemoveAt(index);
    void IList.Clear() => Typed.Clear();

    int IList.Add(object value)
    {
        Writable.Add(Untyped.Cast<T>(value, "value"));
        return Typed.Count - 1;
    }

    void IList.Remove(object value)
    {
        IList<T> list = Writable;
        if (Untyped.Fits<T>(value)) list.Remove((T)value);
    }
}

// The keys and the values must be ICollections too.
internal interface IUntypedDictionary<TKey, TValue>
    : IUntypedCollection<KeyValuePair<TKey, TValue>>, IDictionary<TKey, TValue>, IDictionary
{
    private IDictionary<TKey, TValue> Typed => this;
    private IDictionary<TKey, TValue> Writable => Typed.IsReadOnly ? throw Faults.ReadOnly() : this;

    bool IDictionary.IsReadOnly => Typed.IsReadOnly;
    bool IDictionary.IsFixedSize => Typed.IsReadOnly;
    ICollection IDictionary.Keys => (ICollection)Typed.Keys;
    ICollection IDictionary.Values => (ICollection)Typed.Values;
    bool IDictionary.Contains(object key) => Untyped.IsKey<TKey>(key) && Typed.ContainsKey((TKey)key);
    void IDictionary.Add(object key, object value) =>
        Writable.Add(Untyped.Cast<TKey>(key, "key"), Untyped.Cast<TValue>(value, "value"));
    void IDictionary.Clear() => Typed.Clear();
    IDictionaryEnumerator IDictionary.GetEnumerator() => new EntryEnumerator<TKey, TValue>(Typed.GetEnumerator());

    object IDictionary.this[object key]
    {
        get => Untyped.IsKey<TKey>(key) && Typed.TryGetValue((TKey)key, out TValue value) ? value : null;
        set => Writable[Untyped.Cast<TKey>(key, "key")] = Untyped.Cast<TValue>(value, "value");
    }

    void IDictionary.Remove(object key)
    {
        IDictionary<TKey, TValue> dictionary = Writable;
        if (Untyped.IsKey<TKey>(key)) dictionary.Remove((TKey)key);
    }
}

internal interface IUntypedPairs<TKey, TValue> : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator
{
    object IDictionaryEnumerator.Key => Current.key;
    object IDictionaryEnumerator.Value => Current.value;
    DictionaryEntry IDictionaryEnumerator.Entry => new(Current.key, Current.value);
}

// What IDictionary enumerates is entries, and not pairs.
internal sealed class EntryEnumerator<TKey, TValue>(IEnumerator<KeyValuePair<TKey, TValue>> pairs)
    : IDictionaryEnumerator
{
    private bool _hasCurrent;

    private KeyValuePair<TKey, TValue> Pair => _hasCurrent ? pairs.Current : throw Faults.NoCurrent();
    public object Key => Pair.key;
    public object Value => Pair.value;
    public DictionaryEntry Entry => new(Key, Value);
    public object Current => Entry;
    public bool MoveNext() => _hasCurrent = pairs.MoveNext();

    public void Reset()
    {
        pairs.Reset();
        _hasCurrent = false;
    }
}
