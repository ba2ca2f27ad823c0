// Array's generic methods: overloads that fill in the range, and defer to Vectors and Sorting.
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace System;

public abstract partial class Array
{
    public static T[] Empty<T>() => EmptyVector<T>.Value ??= new T[0];
    public static ReadOnlyCollection<T> AsReadOnly<T>(T[] array) => new(array ?? throw Faults.Null("array"));
    public static void Resize<T>(ref T[] array, int newSize) => Vectors.Resize(ref array, newSize);
    public static void Fill<T>(T[] array, T value) => Vectors.Fill(array, value, 0, Faults.LengthOf(array));
    public static void Fill<T>(T[] array, T value, int startIndex, int count) =>
        Vectors.Fill(array, value, startIndex, count);
    public static void Reverse<T>(T[] array) => Vectors.Reverse(array, 0, Faults.LengthOf(array));
    public static void Reverse<T>(T[] array, int index, int length) => Vectors.Reverse(array, index, length);
    public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter) =>
        Vectors.ConvertAll(array, converter);
    public static void ForEach<T>(T[] array, Action<T> action) => Vectors.ForEach(array, action);

    public static int IndexOf<T>(T[] array, T value) => Vectors.IndexOf(array, value, 0, Faults.LengthOf(array));
    public static int IndexOf<T>(T[] array, T value, int startIndex) =>
        IndexOf(array, value, startIndex, Faults.LengthOf(array) - startIndex);
    public static int IndexOf<T>(T[] array, T value, int startIndex, int count)
    {
        Faults.CheckSearch(startIndex, count, Faults.LengthOf(array));
        return Vectors.IndexOf(array, value, startIndex, count);
    }
    public static int LastIndexOf<T>(T[] array, T value) => LastIndexOf(array, value, Faults.LengthOf(array) - 1);
    public static int LastIndexOf<T>(T[] array, T value, int startIndex) =>
        LastIndexOf(array, value, startIndex, Faults.LengthOf(array) == 0 ? 0 : startIndex + 1);
    public static int LastIndexOf<T>(T[] array, T value, int startIndex, int count) =>
        Vectors.LastIndexOf(array, Faults.LengthOf(array), value, startIndex, count);

    public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex(array, match) >= 0;
    public static bool TrueForAll<T>(T[] array, Predicate<T> match) =>
        Vectors.TrueForAll(array, Faults.LengthOf(array), match);
    public static T Find<T>(T[] array, Predicate<T> match) => Vectors.AtOrDefault(array, FindIndex(array, match));
    public static T FindLast<T>(T[] array, Predicate<T> match) =>
        Vectors.AtOrDefault(array, FindLastIndex(array, match));
    public static T[] FindAll<T>(T[] array, Predicate<T> match) =>
        Vectors.FindAll(array, Faults.LengthOf(array), match).ToArray();
    public static int FindIndex<T>(T[] array, Predicate<T> match) => FindIndex(array, 0, match);
    public static int FindIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
        FindIndex(array, startIndex, Faults.LengthOf(array) - startIndex, match);
    public static int FindIndex<T>(T[] array, int startIndex, int count, Predicate<T> match) =>
        Vectors.FindIndex(array, Faults.LengthOf(array), startIndex, count, match);
    public static int FindLastIndex<T>(T[] array, Predicate<T> match) =>
        FindLastIndex(array, Faults.LengthOf(array) - 1, match);
    public static int FindLastIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
        FindLastIndex(array, startIndex, startIndex + 1, match);
    public static int FindLastIndex<T>(T[] array, int startIndex, int count, Predicate<T> match) =>
        Vectors.FindLastIndex(array, Faults.LengthOf(array), startIndex, count, match);

    public static int BinarySearch<T>(T[] array, T value) => BinarySearch(array, value, null);
    public static int BinarySearch<T>(T[] array, T value, IComparer<T> comparer) =>
        BinarySearch(array, 0, Faults.LengthOf(array), value, comparer);
    public static int BinarySearch<T>(T[] array, int index, int length, T value) =>
        BinarySearch(array, index, length, value, null);
    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer) =>
        Sorting.Search(array, index, length, value, comparer);

    public static void Sort<T>(T[] array) => Sorting.Sort(array, 0, Faults.LengthOf(array), null);
    public static void Sort<T>(T[] array, IComparer<T> comparer) =>
        Sorting.Sort(array, 0, Faults.LengthOf(array), comparer);
    public static void Sort<T>(T[] array, Comparison<T> comparison) =>
        Sorting.Sort(array, Faults.LengthOf(array), comparison);
    public static void Sort<T>(T[] array, int index, int length) => Sorting.Sort(array, index, length, null);
    public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer) =>
        Sorting.Sort(array, index, length, comparer);
    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items) =>
        Sorting.Sort(keys, items, 0, Faults.LengthOf(keys), null);
    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, IComparer<TKey> comparer) =>
        Sorting.Sort(keys, items, 0, Faults.LengthOf(keys), comparer);
    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length) =>
        Sorting.Sort(keys, items, index, length, null);

    public static void Sort<TKey, TValue>(
        TKey[] keys, TValue[] items, int index, int length, IComparer<TKey> comparer) =>
        Sorting.Sort(keys, items, index, length, comparer);
}

internal static class EmptyVector<T>
{
    internal static T[] Value;
}
