// What a generic collection needs to implement the untyped interfaces.
using System.Collections.Generic;

namespace System.Collections;

internal static class Untyped
{
    internal static bool Fits<T>(object value) =>
        value is T || (value == null && (!Vm.IsValueType<T>() || Vm.IsNullable<T>()));

    internal static bool IsKey<TKey>(object key) => key == null ? throw Faults.Null("key") : key is TKey;

    internal static T Cast<T>(object value, string name)
    {
        if (Fits<T>(value)) return (T)value;
        if (value == null) throw Faults.Null(name);
        throw new ArgumentException(
            string.Format(
                "The value \"{0}\" is not of type \"{1}\" and cannot be used in this generic collection.",
                value, typeof(T)),
            name);
    }

    internal static void CopyTo<T>(ICollection<T> source, Array array, int index)
    {
        Faults.CheckDestination(array, index, source.Count);
        if (array is T[] typed) source.CopyTo(typed, index);
        else CopyEach(source, array, index);
    }

    // For the dictionaries that also fill an array of entries.
    internal static void CopyPairs<TKey, TValue>(ICollection<KeyValuePair<TKey, TValue>> source, Array array, int index)
    {
        Faults.CheckDestination(array, index, source.Count);
        if (array is DictionaryEntry[] entries)
            foreach (KeyValuePair<TKey, TValue> pair in source) entries[index++] = new(pair.key, pair.value);
        else
            CopyTo(source, array, index);
    }

    // The caller has checked the destination.
    internal static void CopyEach<T>(IEnumerable<T> source, Array array, int index)
    {
        if (array is T[] typed)
            foreach (T item in source) typed[index++] = item;
        else if (array is object[] objects)
            foreach (T item in source) objects[index++] = item;
        else
            throw new ArgumentException(
                "Target array type is not compatible with the type of items in the collection.", "array");
    }
}
