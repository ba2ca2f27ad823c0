// Select and SelectMany. A Select absorbs the Select that follows it.
using System.Collections.Generic;
using static System.Linq.Checks;

namespace System.Linq;

internal static class Projecting
{
    internal static IEnumerable<T> Select<TSource, T>(IEnumerable<TSource> source, Func<TSource, T> selector)
    {
        Need(source, selector, "selector");
        if (source is Query<TSource> query) return query.Select(selector);
        if (source is TSource[] array)
            return array.Length == 0 ? Array.Empty<T>() : new SelectArray<TSource, T>(array, selector);
        if (source is List<TSource> list) return new SelectList<TSource, T>(list, selector);
        return source is IList<TSource> indexed
            ? new SelectIndexed<TSource, T>(indexed, selector)
            : new SelectSequence<TSource, T>(source, selector);
    }

    internal static Func<TSource, TResult> Then<TSource, T, TResult>(Func<TSource, T> first, Func<T, TResult> second) =>
        item => second(first(item));

    internal static bool Apply<TSource, T>(bool found, TSource item, Func<TSource, T> selector, out T result)
    {
        result = found ? selector(item) : default;
        return found;
    }
}

internal sealed class SelectArray<TSource, T>(TSource[] source, Func<TSource, T> selector) : Indexed<T>
{
    public override bool MoveNext()
    {
        if (Phase != Phase.Starting || _index >= source.Length) return Finish();
        _current = selector(source[_index++]);
        return true;
    }

    internal override int KnownCount => source.Length;
    protected override T At(int index) => selector(source[index]);
    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> next) =>
        new SelectArray<TSource, TResult>(source, Projecting.Then(selector, next));

    internal override IEnumerable<T> Slice(Window window) =>
        window.First >= source.Length ? Array.Empty<T>()
            : window.Count(source.Length) == source.Length ? this
            : new SelectSlice<TSource, T>(source, selector, window);
}

internal sealed class SelectList<TSource, T>(List<TSource> source, Func<TSource, T> selector) : Indexed<T>
{
    private List<TSource>.Enumerator _enumerator;

    public override bool MoveNext()
    {
        if (Phase == Phase.Starting) (_enumerator, Phase) = (source.GetEnumerator(), Phase.Running);
        if (Phase != Phase.Running || !_enumerator.MoveNext()) return Finish();
        _current = selector(_enumerator.Current);
        return true;
    }

    internal override int KnownCount => source.Count;
    protected override T At(int index) => selector(source[index]);
    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> next) =>
        new SelectList<TSource, TResult>(source, Projecting.Then(selector, next));
    internal override IEnumerable<T> Slice(Window window) => new SelectSlice<TSource, T>(source, selector, window);
}

internal sealed class SelectIndexed<TSource, T>(IList<TSource> source, Func<TSource, T> selector) : Indexed<T>
{
    private IEnumerator<TSource> _enumerator;

    public override bool MoveNext()
    {
        if (Phase == Phase.Starting) (_enumerator, Phase) = (source.GetEnumerator(), Phase.Running);
        if (Phase != Phase.Running || !_enumerator.MoveNext()) return Finish();
        _current = selector(_enumerator.Current);
        return true;
    }

    protected override void Release() => _enumerator.Dispose();
    internal override int KnownCount => source.Count;
    protected override T At(int index) => selector(source[index]);
    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> next) =>
        new SelectIndexed<TSource, TResult>(source, Projecting.Then(selector, next));
    internal override IEnumerable<T> Slice(Window window) => new SelectSlice<TSource, T>(source, selector, window);
}

internal sealed class SelectSlice<TSource, T>(IList<TSource> source, Func<TSource, T> selector, Window window)
    : Indexed<T>
{
    internal override int KnownCount => window.Count(source.Count);
    protected override T At(int index) => selector(source[window.First + index]);
    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> next) =>
        new SelectSlice<TSource, TResult>(source, Projecting.Then(selector, next), window);

    internal override IEnumerable<T> Slice(Window inner) =>
        window.TryNarrow(inner, out Window both)
            ? new SelectSlice<TSource, T>(source, selector, both)
            : Array.Empty<T>();
}

internal class SelectSequence<TSource, T>(IEnumerable<TSource> source, Func<TSource, T> selector)
    : Reader<TSource, T>(source)
{
    protected readonly Func<TSource, T> _selector = selector;

    public sealed override bool MoveNext()
    {
        if ((Phase != Phase.Running && !Start()) || !_enumerator.MoveNext()) return Finish();
        _current = _selector(_enumerator.Current);
        return true;
    }

    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> next) =>
        new SelectSequence<TSource, TResult>(_source, Projecting.Then(_selector, next));

    internal override bool TryAt(int index, out T item) =>
        Projecting.Apply(
            Elements.TryAt(new Cursor<TSource>(_source, false), index, out TSource found), found, _selector, out item);

    internal override bool TryLast(out T item) =>
        Projecting.Apply(
            Elements.TryLast(new Cursor<TSource>(_source, false), null, out TSource found), found, _selector, out item);
}

// Leaves skipping and searching to the query below, so that the selector sees only what is kept.
internal sealed class SelectQuery<TSource, T>(Query<TSource> source, Func<TSource, T> selector)
    : SelectSequence<TSource, T>(source, selector)
{
    private Query<TSource> Below => (Query<TSource>)_source;

    internal override int KnownCount => Below.KnownCount;
    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> next) =>
        new SelectQuery<TSource, TResult>(Below, Projecting.Then(_selector, next));
    internal override IEnumerable<T> Slice(Window window) =>
        Below.Slice(window) is Query<TSource> slice ? new SelectQuery<TSource, T>(slice, _selector) : Array.Empty<T>();
    internal override bool TryAt(int index, out T item) =>
        Projecting.Apply(Below.TryAt(index, out TSource found), found, _selector, out item);
    internal override bool TryLast(out T item) =>
        Projecting.Apply(Below.TryLast(out TSource found), found, _selector, out item);
}

internal sealed class SelectManyQuery<TSource, T>(IEnumerable<TSource> source, Func<TSource, IEnumerable<T>> selector)
    : Reader<TSource, T>(source)
{
    private IEnumerator<T> _inner;

    public override bool MoveNext()
    {
        if (Phase != Phase.Running)
        {
            _inner = null;
            if (!Start()) return false;
        }
        while (_inner == null || !_inner.MoveNext())
        {
            _inner?.Dispose();
            _inner = null;
            if (!_enumerator.MoveNext()) return Finish();
            _inner = selector(_enumerator.Current).GetEnumerator();
        }
        _current = _inner.Current;
        return true;
    }

    protected override void Release()
    {
        _inner?.Dispose();
        base.Release();
    }

    internal override int CountAll()
    {
        int count = 0;
        foreach (TSource item in _source) count = checked(count + Folding.Count(selector(item)));
        return count;
    }

    internal override void AddTo(ref Builder<T> builder)
    {
        foreach (TSource item in _source) builder.AddAll(selector(item));
    }

    internal override List<T> ToList()
    {
        var list = new List<T>();
        foreach (TSource item in _source) list.AddRange(selector(item));
        return list;
    }
}
