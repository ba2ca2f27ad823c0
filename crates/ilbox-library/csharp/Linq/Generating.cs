// Range, Repeat and the sequences of any kind of number.
using System.Collections;
using System.Collections.Generic;
using System.Numerics;

namespace System.Linq;

internal sealed class RangeQuery(int start, int count) : ListQuery<int>
{
    public override bool MoveNext()
    {
        if (Phase != Phase.Starting || _index >= count) return Finish();
        _current = start + _index++;
        return true;
    }

    internal override int KnownCount => count;
    internal override int CountAll() => count;
    protected override int At(int index) => start + index;
    internal override IEnumerable<TResult> Select<TResult>(Func<int, TResult> selector) =>
        new SelectRange<TResult>(start, count, selector);

    internal override IEnumerable<int> Slice(Window window) =>
        window.First >= count ? Array.Empty<int>()
            : window.Count(count) == count ? this
            : new RangeQuery(start + window.First, window.Count(count));
}

internal sealed class SelectRange<T>(int start, int count, Func<int, T> selector) : Indexed<T>
{
    internal override int KnownCount => count;
    protected override T At(int index) => selector(start + index);
    internal override IEnumerable<TResult> Select<TResult>(Func<T, TResult> next) =>
        new SelectRange<TResult>(start, count, Projecting.Then(selector, next));

    internal override IEnumerable<T> Slice(Window window) =>
        window.First >= count ? Array.Empty<T>()
            : window.Count(count) == count ? this
            : new SelectRange<T>(start + window.First, window.Count(count), selector);
}

// The element lives in _current, which a pass therefore never clears.
internal sealed class RepeatQuery<T> : ListQuery<T>
{
    private readonly int _count;

    internal RepeatQuery(T element, int count) { _current = element; _count = count; }

    protected override void ClearCurrent() { }
    internal override int KnownCount => _count;
    internal override int CountAll() => _count;
    protected override T At(int index) => _current;

    internal override IEnumerable<T> Slice(Window window) =>
        window.First >= _count ? Array.Empty<T>()
            : window.Count(_count) == _count ? this
            : new RepeatQuery<T>(_current, window.Count(_count));
}

internal static class Counting
{
    internal static IEnumerable<T> From<T>(T start, T step) where T : IAdditionOperators<T, T, T>
    {
        for (; ; start += step) yield return start;
    }

    internal static IEnumerable<T> Between<T>(T start, T end, T step) where T : INumber<T>
    {
        if (T.IsNaN(start)) throw Faults.OutOfRange("start");
        if (T.IsNaN(step) || T.IsZero(step) && start != end) throw Faults.OutOfRange("step");
        if (!(T.IsNegative(step) ? end <= start : end >= start)) throw Faults.OutOfRange("endInclusive");
        return Steps(start, end, step);
    }

    // A step that makes no progress has overflowed, or is too small to count.
    private static IEnumerable<T> Steps<T>(T current, T end, T step) where T : INumber<T>
    {
        for (T next; ; current = next)
        {
            yield return current;
            next = current + step;
            if (T.IsNegative(step) ? next < end || next >= current : next > end || next <= current) yield break;
        }
    }
}
