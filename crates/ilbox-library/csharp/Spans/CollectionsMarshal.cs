// Reaching into a collection's own array. A span or a reference keeps the old array if the collection grows.
using System.Collections.Generic;

namespace System.Runtime.InteropServices;

public static class CollectionsMarshal
{
    public static Span<T> AsSpan<T>(List<T> list) => list == null ? default : list.Items;
    public static void SetCount<T>(List<T> list, int count) => list.SetCount(count);
    public static ref TValue GetValueRefOrNullRef<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key) =>
        ref dictionary.ValueOf(key, false, out _);

    public static ref TValue GetValueRefOrAddDefault<TKey, TValue>(
        Dictionary<TKey, TValue> dictionary, TKey key, out bool exists) =>
        ref dictionary.ValueOf(key, true, out exists);

    public static ref TValue GetValueRefOrNullRef<TKey, TValue, TAlternateKey>(
        Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> dictionary, TAlternateKey key)
        where TAlternateKey : allows ref struct =>
        ref dictionary.ValueOf(key, false, out _);

    public static ref TValue GetValueRefOrAddDefault<TKey, TValue, TAlternateKey>(
        Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> dictionary, TAlternateKey key, out bool exists)
        where TAlternateKey : allows ref struct =>
        ref dictionary.ValueOf(key, true, out exists);
}
