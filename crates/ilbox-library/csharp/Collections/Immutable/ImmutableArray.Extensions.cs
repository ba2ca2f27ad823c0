// The ways into an ImmutableArray<T> that neither copy nor box it.
using System.Collections.Generic;
using System.Collections.Immutable;

namespace System.Runtime.InteropServices
{
    public static class ImmutableCollectionsMarshal
    {
        public static ImmutableArray<T> AsImmutableArray<T>(T[] array) => new(array);
        public static T[] AsArray<T>(ImmutableArray<T> array) => array.array;
    }
}

namespace System.Linq
{
    public static class ImmutableArrayExtensions
    {
        public static IEnumerable<TResult> Select<T, TResult>(
            this ImmutableArray<T> immutableArray, Func<T, TResult> selector) =>
            immutableArray.array.Select(selector);

        public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
            this ImmutableArray<TSource> immutableArray,
            Func<TSource, IEnumerable<TCollection>> collectionSelector,
            Func<TSource, TCollection, TResult> resultSelector) =>
            immutableArray.array.SelectMany(collectionSelector, resultSelector);

        public static IEnumerable<T> Where<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.array.Where(predicate);
        public static bool Any<T>(this ImmutableArray<T> immutableArray) => immutableArray.Length > 0;
        public static bool Any<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.array.Any(predicate);
        public static bool All<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.array.All(predicate);
        public static T Aggregate<T>(this ImmutableArray<T> immutableArray, Func<T, T, T> func) =>
            immutableArray.IsEmpty ? default : immutableArray.array.Aggregate(func);

        public static TAccumulate Aggregate<TAccumulate, T>(
            this ImmutableArray<T> immutableArray, TAccumulate seed, Func<TAccumulate, T, TAccumulate> func) =>
            immutableArray.array.Aggregate(seed, func);

        public static T ElementAt<T>(this ImmutableArray<T> immutableArray, int index) => immutableArray[index];
        public static T First<T>(this ImmutableArray<T> immutableArray) => immutableArray.array.First();
        public static T First<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.array.First(predicate);
        public static T FirstOrDefault<T>(this ImmutableArray<T> immutableArray) =>
            immutableArray.array.FirstOrDefault();
        public static T FirstOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.array.FirstOrDefault(predicate);
        public static T Last<T>(this ImmutableArray<T> immutableArray) => immutableArray.array.Last();
        public static T Last<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.array.Last(predicate);
        public static T LastOrDefault<T>(this ImmutableArray<T> immutableArray) => immutableArray.array.LastOrDefault();
        public static T Single<T>(this ImmutableArray<T> immutableArray) => immutableArray.array.Single();
        public static T Single<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.array.Single(predicate);
        public static T[] ToArray<T>(this ImmutableArray<T> immutableArray) => immutableArray.array.ToArray();

        public static Dictionary<TKey, T> ToDictionary<TKey, T>(
            this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector) =>
            immutableArray.array.ToDictionary(keySelector);

        public static Dictionary<TKey, TElement> ToDictionary<TKey, TElement, T>(
            this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector, Func<T, TElement> elementSelector) =>
            immutableArray.array.ToDictionary(keySelector, elementSelector);

        public static bool SequenceEqual<TDerived, TBase>(
            this ImmutableArray<TBase> immutableArray,
            ImmutableArray<TDerived> items,
            IEqualityComparer<TBase> comparer)
            where TDerived : TBase =>
            immutableArray.array.SequenceEqual((IEnumerable<TBase>)(object)items.array, comparer);

        public static bool SequenceEqual<TDerived, TBase>(
            this ImmutableArray<TBase> immutableArray, IEnumerable<TDerived> items, IEqualityComparer<TBase> comparer)
            where TDerived : TBase =>
            immutableArray.array.SequenceEqual((IEnumerable<TBase>)items, comparer);
    }
}
