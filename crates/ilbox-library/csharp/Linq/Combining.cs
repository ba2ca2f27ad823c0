// The operators that put sequences end to end or side by side, or number their elements.
using System.Collections.Generic;

namespace System.Linq;

// A chain of these is read as one flat row of parts, so that a long chain needs no deep stack.
internal class ConcatQuery<T>(IEnumerable<T> first, IEnumerable<T> second) : Query<T>
{
    private readonly IEnumerable<T> _first = first, _second = second;
    private IEnumerator<T> _enumerator;

    internal static IEnumerable<T> Of(IEnumerable<T> first, IEnumerable<T> second)
    {
        if (Checks.IsEmptyArray(first)) return second;
        if (Checks.IsEmptyArray(second)) return first;
        return first is ConcatQuery<T> chain
            ? new Longer(chain, second, chain.Parts + 1)
            : new ConcatQuery<T>(first, second);
    }

    private sealed class Longer(ConcatQuery<T> chain, IEnumerable<T> last, int parts) : ConcatQuery<T>(chain, last)
    {
        protected override int Parts => parts;
    }

    protected virtual int Parts => 2;

    private IEnumerable<T> Part(int index)
    {
        ConcatQuery<T> link = this;
        for (int parts = Parts; parts > 2 && parts > index + 1; parts--) link = (ConcatQuery<T>)link._first;
        return index == 0 ? link._first : link._second;
    }

    public override bool MoveNext()
    {
        if (Phase == Phase.Starting) (_enumerator, Phase) = (null, Phase.Running);
        if (Phase != Phase.Running) return false;
        while (_enumerator == null || !_enumerator.MoveNext())
        {
            Release();
            if (_index == Parts) return Finish();
            _enumerator = Part(_index++).GetEnumerator();
        }
        _current = _enumerator.Current;
        return true;
    }

    protected override void Release()
    {
        _enumerator?.Dispose();
        _enumerator = null;
    }

    internal override int KnownCount
    {
        get
        {
            int total = 0;
            for (int i = 0; i < Parts; i++)
            {
                if (!Folding.TryCount(Part(i), out int count)) return -1;
                total = checked(total + count);
            }
            return total;
        }
    }

    internal override int CountAll()
    {
        int total = 0;
        for (int i = 0; i < Parts; i++) total = checked(total + Folding.Count(Part(i)));
        return total;
    }

    internal override void AddTo(ref Builder<T> builder)
    {
        for (int i = 0; i < Parts; i++) builder.AddAll(Part(i));
    }

    internal override List<T> ToList()
    {
        var list = new List<T>(Math.Max(KnownCount, 0));
        for (int i = 0; i < Parts; i++) list.AddRange(Part(i));
        return list;
    }
}

// Append and Prepend. While Starting, _index says whether the added element has been given.
internal sealed class AffixQuery<T>(IEnumerable<T> source, T added, bool atEnd) : Query<T>
{
    private readonly IEnumerable<T> _source = source;
    private readonly T _added = added;
    private readonly bool _atEnd = atEnd;
    private IEnumerator<T> _enumerator;

    // A run of Appends and Prepends becomes three parts, so that a long run needs no deep stack.
    private IEnumerable<T> Inner()
    {
        if (_source is not AffixQuery<T>) return _source;
        List<T> before = new(), after = new();
        IEnumerable<T> root = _source;
        for (; root is AffixQuery<T> link; root = link._source) (link._atEnd ? after : before).Add(link._added);
        after.Reverse();
        return ConcatQuery<T>.Of(ConcatQuery<T>.Of(before, root), after);
    }

    public override bool MoveNext()
    {
        if (Phase == Phase.Starting)
        {
            if (!_atEnd && _index++ == 0) return Give(_added);
            (_enumerator, Phase) = (Inner().GetEnumerator(), Phase.Running);
        }
        if (Phase != Phase.Running) return false;
        if (_enumerator.MoveNext()) return Give(_enumerator.Current);
        Finish();
        return _atEnd && Give(_added);
    }

    private bool Give(T item)
    {
        _current = item;
        return true;
    }

    protected override void Release() => _enumerator.Dispose();

    private IEnumerable<T> Root(out int added)
    {
        IEnumerable<T> root = this;
        for (added = 0; root is AffixQuery<T> link; added++) root = link._source;
        return root;
    }

    internal override int KnownCount =>
        Folding.TryCount(Root(out int added), out int count) ? checked(count + added) : -1;
    internal override int CountAll() => checked(Folding.Count(Root(out int added)) + added);

    internal override void AddTo(ref Builder<T> builder)
    {
        if (!_atEnd) builder.Add(_added);
        builder.AddAll(Inner());
        if (_atEnd) builder.Add(_added);
    }
}

internal sealed class DefaultIfEmptyQuery<T>(IEnumerable<T> source, T fallback) : Reader<T, T>(source)
{
    public override bool MoveNext()
    {
        bool first = Phase != Phase.Running;
        if (first && !Start()) return false;
        if (_enumerator.MoveNext())
        {
            _current = _enumerator.Current;
            return true;
        }
        Finish();
        if (first) _current = fallback;
        return first;
    }
}

internal sealed class ReverseQuery<T>(IEnumerable<T> source) : Query<T>
{
    private T[] _items;

    public override bool MoveNext()
    {
        if (Phase == Phase.Starting) (_items, Phase) = (ToArray(), Phase.Running);
        if (Phase != Phase.Running || _index == _items.Length) return Finish();
        _current = _items[_index++];
        return true;
    }

    protected override void Release() => _items = null;
    internal override int KnownCount => Folding.TryCount(source, out int count) ? count : -1;
    internal override int CountAll() => Folding.Count(source);
    internal override bool TryAt(int index, out T item) =>
        index == 0 ? Elements.TryLast(source, out item) : base.TryAt(index, out item);
    internal override bool TryLast(out T item) => Elements.TryAt(source, 0, out item);

    internal override T[] ToArray()
    {
        T[] items = Collecting.ToArray(source);
        Array.Reverse(items);
        return items;
    }

    internal override List<T> ToList()
    {
        List<T> list = Collecting.ToList(source);
        list.Reverse();
        return list;
    }
}

internal static class Zipping
{
    internal static IEnumerable<TResult> Zip<TFirst, TSecond, TResult>(
        IEnumerable<TFirst> first, IEnumerable<TSecond> second, Func<TFirst, TSecond, TResult> selector)
    {
        using IEnumerator<TFirst> a = first.GetEnumerator();
        using IEnumerator<TSecond> b = second.GetEnumerator();
        while (a.MoveNext() && b.MoveNext()) yield return selector(a.Current, b.Current);
    }

    internal static IEnumerable<(TFirst, TSecond)> Zip<TFirst, TSecond>(
        IEnumerable<TFirst> first, IEnumerable<TSecond> second)
    {
        using IEnumerator<TFirst> a = first.GetEnumerator();
        using IEnumerator<TSecond> b = second.GetEnumerator();
        while (a.MoveNext() && b.MoveNext()) yield return (a.Current, b.Current);
    }

    internal static IEnumerable<(TFirst, TSecond, TThird)> Zip<TFirst, TSecond, TThird>(
        IEnumerable<TFirst> first, IEnumerable<TSecond> second, IEnumerable<TThird> third)
    {
        using IEnumerator<TFirst> a = first.GetEnumerator();
        using IEnumerator<TSecond> b = second.GetEnumerator();
        using IEnumerator<TThird> c = third.GetEnumerator();
        while (a.MoveNext() && b.MoveNext() && c.MoveNext()) yield return (a.Current, b.Current, c.Current);
    }
}

// The operators whose callback also takes the element's position.
internal static class Numbering
{
    internal static IEnumerable<(int, T)> Index<T>(IEnumerable<T> source)
    {
        int index = -1;
        foreach (T item in source) yield return (checked(++index), item);
    }

    internal static IEnumerable<T> Where<T>(IEnumerable<T> source, Func<T, int, bool> predicate)
    {
        int index = -1;
        foreach (T item in source)
            if (predicate(item, checked(++index))) yield return item;
    }

    internal static IEnumerable<TResult> Select<T, TResult>(IEnumerable<T> source, Func<T, int, TResult> selector)
    {
        int index = -1;
        foreach (T item in source) yield return selector(item, checked(++index));
    }
}

internal static class Flattening
{
    internal static IEnumerable<T> Cast<T>(Collections.IEnumerable source)
    {
        foreach (object item in source) yield return (T)item;
    }

    internal static IEnumerable<TResult> SelectMany<T, TResult>(
        IEnumerable<T> source, Func<T, int, IEnumerable<TResult>> selector)
    {
        int index = -1;
        foreach (T item in source)
            foreach (TResult inner in selector(item, checked(++index))) yield return inner;
    }

    internal static IEnumerable<TResult> SelectMany<T, TInner, TResult>(
        IEnumerable<T> source, Func<T, IEnumerable<TInner>> expand, Func<T, TInner, TResult> combine)
    {
        foreach (T item in source)
            foreach (TInner inner in expand(item)) yield return combine(item, inner);
    }

    internal static IEnumerable<TResult> SelectMany<T, TInner, TResult>(
        IEnumerable<T> source, Func<T, int, IEnumerable<TInner>> expand, Func<T, TInner, TResult> combine)
    {
        int index = -1;
        foreach (T item in source)
            foreach (TInner inner in expand(item, checked(++index))) yield return combine(item, inner);
    }
}
