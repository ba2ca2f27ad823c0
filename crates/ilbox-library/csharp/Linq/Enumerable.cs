// LINQ's lazy operators. This class is parsed whole on first use, so each method only checks its arguments,
// which happens at the call, and hands the work to a class of its own.
using System.Collections;
using System.Collections.Generic;
using System.Numerics;
using static System.Linq.Checks;

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<TResult> Empty<TResult>() => Array.Empty<TResult>();
    public static IEnumerable<TSource> AsEnumerable<TSource>(this IEnumerable<TSource> source) => source;

    public static IEnumerable<int> Range(int start, int count) =>
        count < 0 || (long)start + count - 1 > int.MaxValue ? throw Faults.OutOfRange("count")
            : count == 0 ? Array.Empty<int>()
            : new RangeQuery(start, count);

    public static IEnumerable<TResult> Repeat<TResult>(TResult element, int count) =>
        count < 0 ? throw Faults.OutOfRange("count")
            : count == 0 ? Array.Empty<TResult>()
            : new RepeatQuery<TResult>(element, count);

    public static IEnumerable<T> Sequence<T>(T start, T endInclusive, T step) where T : INumber<T> =>
        Counting.Between(start, endInclusive, step);

    public static IEnumerable<T> InfiniteSequence<T>(T start, T step) where T : IAdditionOperators<T, T, T> =>
        start == null ? throw Faults.Null("start")
            : step == null ? throw Faults.Null("step")
            : Counting.From(start, step);

    public static IEnumerable<TSource> Where<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Filtering.Where(source, predicate);

    public static IEnumerable<TSource> Where<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        Need(source, predicate, "predicate");
        return IsEmptyArray(source) ? Array.Empty<TSource>() : Numbering.Where(source, predicate);
    }

    public static IEnumerable<TResult> OfType<TResult>(this IEnumerable source)
    {
        Need(source);
        return default(TResult) != null && source is IEnumerable<TResult> typed
            ? typed
            : new OfTypeQuery<TResult>(source);
    }

    public static IEnumerable<TResult> Cast<TResult>(this IEnumerable source)
    {
        Need(source);
        return source as IEnumerable<TResult>
            ?? (source is ICollection collection
                ? new CastCollection<TResult>(collection)
                : Flattening.Cast<TResult>(source));
    }

    public static IEnumerable<TResult> Select<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Projecting.Select(source, selector);

    public static IEnumerable<TResult> Select<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, int, TResult> selector)
    {
        Need(source, selector, "selector");
        return IsEmptyArray(source) ? Array.Empty<TResult>() : Numbering.Select(source, selector);
    }

    public static IEnumerable<(int Index, TSource Item)> Index<TSource>(this IEnumerable<TSource> source)
    {
        Need(source);
        return IsEmptyArray(source) ? Array.Empty<(int, TSource)>() : Numbering.Index(source);
    }

    public static IEnumerable<TResult> SelectMany<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, IEnumerable<TResult>> selector)
    {
        Need(source, selector, "selector");
        return IsEmptyArray(source) ? Array.Empty<TResult>() : new SelectManyQuery<TSource, TResult>(source, selector);
    }

    public static IEnumerable<TResult> SelectMany<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, int, IEnumerable<TResult>> selector)
    {
        Need(source, selector, "selector");
        return IsEmptyArray(source) ? Array.Empty<TResult>() : Flattening.SelectMany(source, selector);
    }

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IEnumerable<TSource> source,
        Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector)
    {
        Need(source, collectionSelector, "collectionSelector");
        Need(resultSelector, "resultSelector");
        return IsEmptyArray(source)
            ? Array.Empty<TResult>()
            : Flattening.SelectMany(source, collectionSelector, resultSelector);
    }

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IEnumerable<TSource> source,
        Func<TSource, int, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector)
    {
        Need(source, collectionSelector, "collectionSelector");
        Need(resultSelector, "resultSelector");
        return IsEmptyArray(source)
            ? Array.Empty<TResult>()
            : Flattening.SelectMany(source, collectionSelector, resultSelector);
    }

    public static IEnumerable<TSource> Skip<TSource>(this IEnumerable<TSource> source, int count) =>
        Slicing.Skip(source, count);
    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, int count) =>
        Slicing.Take(source, count);
    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, Range range) =>
        Slicing.Take(source, range);

    public static IEnumerable<TSource> Shuffle<TSource>(this IEnumerable<TSource> source)
    {
        Need(source);
        return IsEmptyArray(source) ? Array.Empty<TSource>() : Ordering.Shuffled(source);
    }

    public static IEnumerable<TSource> SkipLast<TSource>(this IEnumerable<TSource> source, int count)
    {
        Need(source);
        return count <= 0 || IsEmptyArray(source) ? Slicing.Skip(source, 0) : Trimming.Between(source, 0, ~count);
    }

    public static IEnumerable<TSource> TakeLast<TSource>(this IEnumerable<TSource> source, int count)
    {
        Need(source);
        return count <= 0 || IsEmptyArray(source) ? Array.Empty<TSource>() : Trimming.Between(source, ~count, ~0);
    }

    public static IEnumerable<TSource> SkipWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Need(source, predicate, "predicate");
        return IsEmptyArray(source) ? Array.Empty<TSource>() : Trimming.SkipWhile(source, predicate);
    }

    public static IEnumerable<TSource> SkipWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        Need(source, predicate, "predicate");
        return IsEmptyArray(source) ? Array.Empty<TSource>() : Trimming.SkipWhile(source, predicate);
    }

    public static IEnumerable<TSource> TakeWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Need(source, predicate, "predicate");
        return IsEmptyArray(source) ? Array.Empty<TSource>() : Trimming.TakeWhile(source, predicate);
    }

    public static IEnumerable<TSource> TakeWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        Need(source, predicate, "predicate");
        return IsEmptyArray(source) ? Array.Empty<TSource>() : Trimming.TakeWhile(source, predicate);
    }

    public static IEnumerable<TSource[]> Chunk<TSource>(this IEnumerable<TSource> source, int size)
    {
        Need(source);
        if (size < 1) throw Faults.OutOfRange("size");
        return IsEmptyArray(source) ? Array.Empty<TSource[]>()
            : source is TSource[] array ? Trimming.Chunks(array, size)
            : Trimming.Chunks(source, size);
    }

    public static IEnumerable<TSource> Concat<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second)
    {
        NeedBoth(first, second);
        return ConcatQuery<TSource>.Of(first, second);
    }

    public static IEnumerable<TSource> Append<TSource>(this IEnumerable<TSource> source, TSource element) =>
        new AffixQuery<TSource>(source ?? throw Faults.Null("source"), element, true);
    public static IEnumerable<TSource> Prepend<TSource>(this IEnumerable<TSource> source, TSource element) =>
        new AffixQuery<TSource>(source ?? throw Faults.Null("source"), element, false);
    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source) =>
        DefaultIfEmpty(source, default);

    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source, TSource defaultValue)
    {
        Need(source);
        return source is TSource[] { Length: > 0 } ? source : new DefaultIfEmptyQuery<TSource>(source, defaultValue);
    }

    public static IEnumerable<TSource> Reverse<TSource>(this TSource[] source) => Reverse((IEnumerable<TSource>)source);

    public static IEnumerable<TSource> Reverse<TSource>(this IEnumerable<TSource> source)
    {
        Need(source);
        return IsEmptyArray(source) ? Array.Empty<TSource>() : new ReverseQuery<TSource>(source);
    }

    public static IEnumerable<(TFirst First, TSecond Second)> Zip<TFirst, TSecond>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second)
    {
        NeedBoth(first, second);
        return Zipping.Zip(first, second);
    }

    public static IEnumerable<TResult> Zip<TFirst, TSecond, TResult>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second, Func<TFirst, TSecond, TResult> resultSelector)
    {
        NeedBoth(first, second);
        Need(resultSelector, "resultSelector");
        return Zipping.Zip(first, second, resultSelector);
    }

    public static IEnumerable<(TFirst First, TSecond Second, TThird Third)> Zip<TFirst, TSecond, TThird>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second, IEnumerable<TThird> third)
    {
        NeedBoth(first, second);
        Need(third, "third");
        return Zipping.Zip(first, second, third);
    }
}
