// Where, and the other operators that drop elements. A Where absorbs the Where or Select that follows it.
using System.Collections;
using System.Collections.Generic;
using static System.Linq.Checks;

namespace System.Linq;

internal static class Filtering
{
    internal static IEnumerable<T> Where<T>(IEnumerable<T> source, Func<T, bool> predicate)
    {
        Need(source, predicate, "predicate");
        if (source is Query<T> query) return query.Where(predicate);
        if (source is T[] array) return array.Length == 0 ? Array.Empty<T>() : new WhereArray<T>(array, predicate);
        return source is List<T> list ? new WhereList<T>(list, predicate) : new WhereSequence<T>(source, predicate);
    }

    internal static Func<T, bool> Both<T>(Func<T, bool> first, Func<T, bool> second) =>
        item => first(item) && second(item);
}

internal sealed class WhereArray<T>(T[] source, Func<T, bool> predicate) : Query<T>
{
    public override bool MoveNext()
    {
        if (Phase != Phase.Starting) return false;
        while (_index < source.Length)
        {
            T item = source[_index++];
            if (!predicate(item)) continue;
            _current = item;
            return true;
        }
        return Finish();
    }

    internal override IEnumerable<T> Where(Func<T, bool> next) =>
        new WhereArray<T>(source, Filtering.Both(predicate, next));
    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> selector) =>
        new WhereSelectArray<T, TResult>(source, predicate, selector);
    internal override bool TryLast(out T item) => Elements.TryLastIn(source, predicate, out item);
}

internal sealed class WhereList<T>(List<T> source, Func<T, bool> predicate) : Query<T>
{
    private List<T>.Enumerator _enumerator;

    public override bool MoveNext()
    {
        if (Phase == Phase.Starting) (_enumerator, Phase) = (source.GetEnumerator(), Phase.Running);
        if (Phase != Phase.Running) return false;
        while (_enumerator.MoveNext())
        {
            T item = _enumerator.Current;
            if (!predicate(item)) continue;
            _current = item;
            return true;
        }
        return Finish();
    }

    internal override IEnumerable<T> Where(Func<T, bool> next) =>
        new WhereList<T>(source, Filtering.Both(predicate, next));
    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> selector) =>
        new WhereSelectList<T, TResult>(source, predicate, selector);
    internal override bool TryLast(out T item) => Elements.TryLastIn(source, predicate, out item);
}

internal sealed class WhereSequence<T>(IEnumerable<T> source, Func<T, bool> predicate) : Reader<T, T>(source)
{
    public override bool MoveNext()
    {
        if (Phase != Phase.Running && !Start()) return false;
        while (_enumerator.MoveNext())
        {
            T item = _enumerator.Current;
            if (!predicate(item)) continue;
            _current = item;
            return true;
        }
        return Finish();
    }

    internal override IEnumerable<T> Where(Func<T, bool> next) =>
        new WhereSequence<T>(_source, Filtering.Both(predicate, next));
    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> selector) =>
        new WhereSelectSequence<T, TResult>(_source, predicate, selector);
}

internal sealed class WhereSelectArray<TSource, T>(
    TSource[] source, Func<TSource, bool> predicate, Func<TSource, T> selector) : Query<T>
{
    public override bool MoveNext()
    {
        if (Phase != Phase.Starting) return false;
        while (_index < source.Length)
        {
            TSource item = source[_index++];
            if (!predicate(item)) continue;
            _current = selector(item);
            return true;
        }
        return Finish();
    }

    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> next) =>
        new WhereSelectArray<TSource, TResult>(source, predicate, Projecting.Then(selector, next));

    internal override bool TryAt(int index, out T item) =>
        Projecting.Apply(
            Elements.TryMatch(new(source), predicate, index, out TSource found), found, selector, out item);

    internal override bool TryLast(out T item) =>
        Projecting.Apply(Elements.TryLastIn(source, predicate, out TSource found), found, selector, out item);
}

internal sealed class WhereSelectList<TSource, T>(
    List<TSource> source, Func<TSource, bool> predicate, Func<TSource, T> selector) : Query<T>
{
    private List<TSource>.Enumerator _enumerator;

    public override bool MoveNext()
    {
        if (Phase == Phase.Starting) (_enumerator, Phase) = (source.GetEnumerator(), Phase.Running);
        if (Phase != Phase.Running) return false;
        while (_enumerator.MoveNext())
        {
            TSource item = _enumerator.Current;
            if (!predicate(item)) continue;
            _current = selector(item);
            return true;
        }
        return Finish();
    }

    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> next) =>
        new WhereSelectList<TSource, TResult>(source, predicate, Projecting.Then(selector, next));

    internal override bool TryAt(int index, out T item) =>
        Projecting.Apply(
            Elements.TryMatch(new(source), predicate, index, out TSource found), found, selector, out item);

    internal override bool TryLast(out T item) =>
        Projecting.Apply(Elements.TryLastIn(source, predicate, out TSource found), found, selector, out item);
}

internal sealed class WhereSelectSequence<TSource, T>(
    IEnumerable<TSource> source, Func<TSource, bool> predicate, Func<TSource, T> selector)
    : Reader<TSource, T>(source)
{
    public override bool MoveNext()
    {
        if (Phase != Phase.Running && !Start()) return false;
        while (_enumerator.MoveNext())
        {
            TSource item = _enumerator.Current;
            if (!predicate(item)) continue;
            _current = selector(item);
            return true;
        }
        return Finish();
    }

    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> next) =>
        new WhereSelectSequence<TSource, TResult>(_source, predicate, Projecting.Then(selector, next));

    internal override bool TryAt(int index, out T item) =>
        Projecting.Apply(
            Elements.TryMatch(new Cursor<TSource>(_source, false), predicate, index, out TSource found),
            found,
            selector,
            out item);

    internal override bool TryLast(out T item) => Projecting.Apply(
        Elements.TryLast(new Cursor<TSource>(_source, false), predicate, out TSource found), found, selector, out item);
}

// OfType and Cast. The source's untyped enumerator boxes each value.
internal abstract class UntypedReader<T>(IEnumerable source) : Query<T>
{
    protected readonly IEnumerable _source = source;
    private IEnumerator _enumerator;

    protected bool Read(out object item)
    {
        if (Phase == Phase.Starting) (_enumerator, Phase) = (_source.GetEnumerator(), Phase.Running);
        bool more = Phase == Phase.Running && _enumerator.MoveNext();
        item = more ? _enumerator.Current : null;
        return more;
    }

    protected override void Release() => (_enumerator as IDisposable)?.Dispose();
}

internal sealed class OfTypeQuery<T>(IEnumerable source) : UntypedReader<T>(source)
{
    public override bool MoveNext()
    {
        while (Read(out object item))
        {
            if (item is not T wanted) continue;
            _current = wanted;
            return true;
        }
        return Finish();
    }

    internal override List<T> ToList() => ToGrownList();
}

internal sealed class CastCollection<T>(ICollection source) : UntypedReader<T>(source)
{
    public override bool MoveNext()
    {
        if (!Read(out object item)) return Finish();
        _current = (T)item;
        return true;
    }

    internal override int KnownCount => ((ICollection)_source).Count;
    internal override int CountAll() => KnownCount;
}
