namespace System.Collections.Generic;

public static class CollectionExtensions
{
    public static TValue GetValueOrDefault<TKey, TValue>(IReadOnlyDictionary<TKey, TValue> dictionary, TKey key) =>
        GetValueOrDefault(dictionary, key, default);

    public static TValue GetValueOrDefault<TKey, TValue>(
        IReadOnlyDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue) =>
        (dictionary ?? throw Faults.Null("dictionary")).TryGetValue(key, out TValue value) ? value : defaultValue;

    public static bool TryAdd<TKey, TValue>(IDictionary<TKey, TValue> dictionary, TKey key, TValue value)
    {
        if ((dictionary ?? throw Faults.Null("dictionary")).ContainsKey(key)) return false;
        dictionary.Add(key, value);
        return true;
    }

    public static void AddRange<T>(List<T> list, ReadOnlySpan<T> source) =>
        (list ?? throw Faults.Null("list")).InsertSpan(list.Count, source);
    public static void InsertRange<T>(List<T> list, int index, ReadOnlySpan<T> source) =>
        (list ?? throw Faults.Null("list")).InsertSpan(index, source);
    public static void CopyTo<T>(List<T> list, Span<T> destination) =>
        (list ?? throw Faults.Null("list")).Items.CopyTo(destination);
    public static ObjectModel.ReadOnlyCollection<T> AsReadOnly<T>(IList<T> list) => new(list);
    public static ObjectModel.ReadOnlyDictionary<TKey, TValue> AsReadOnly<TKey, TValue>(
        IDictionary<TKey, TValue> dictionary) => new(dictionary);
    public static bool Remove<TKey, TValue>(IDictionary<TKey, TValue> dictionary, TKey key, out TValue value) =>
        (dictionary ?? throw Faults.Null("dictionary")).TryGetValue(key, out value) && dictionary.Remove(key);
}
