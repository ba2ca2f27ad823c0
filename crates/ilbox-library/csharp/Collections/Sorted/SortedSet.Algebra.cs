// SortedSet's operations on whole sets. Where the other sequence may repeat itself, it is first made a set.
namespace System.Collections.Generic;

public partial class SortedSet<T>
{
    public void UnionWith(IEnumerable<T> other)
    {
        foreach (T item in Apart(other))
            if (!Contains(item)) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        foreach (T item in Apart(other)) Remove(item);
    }

    public virtual void IntersectWith(IEnumerable<T> other)
    {
        SortedSet<T> kept = AsSet(other);
        RemoveWhere(item => !kept.Contains(item));
    }

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        foreach (T item in AsSet(Apart(other)))
            if (!Remove(item)) Add(item);
    }

    public int RemoveWhere(Predicate<T> match)
    {
        if (match == null) throw Faults.Null("match");
        var matches = new List<T>(Count);
        foreach (T item in this)
            if (match(item)) matches.Add(item);
        foreach (T item in matches) Remove(item);
        return matches.Count;
    }

    public bool Overlaps(IEnumerable<T> other) => HasAny(other, true);
    public bool IsSupersetOf(IEnumerable<T> other) => !HasAny(other, false);
    public bool IsSubsetOf(IEnumerable<T> other) => AsSet(other).IsSupersetOf(this);
    public bool IsProperSubsetOf(IEnumerable<T> other) =>
        AsSet(other) is var set && set.Count > Count && set.IsSupersetOf(this);
    public bool IsProperSupersetOf(IEnumerable<T> other) =>
        AsSet(other) is var set && set.Count < Count && IsSupersetOf(set);
    public bool SetEquals(IEnumerable<T> other) => AsSet(other) is var set && set.Count == Count && IsSupersetOf(set);

    private bool HasAny(IEnumerable<T> other, bool contained)
    {
        foreach (T item in other ?? throw Faults.Null("other"))
            if (Contains(item) == contained) return true;
        return false;
    }

    private SortedSet<T> AsSet(IEnumerable<T> other) =>
        other is SortedSet<T> set && set._comparer == _comparer
            ? set
            : new(other ?? throw Faults.Null("other"), _comparer);

    // A sequence that stays readable while this set changes.
    private IEnumerable<T> Apart(IEnumerable<T> other) =>
        other is SortedSet<T> set && set._owner == _owner ? new List<T>(set) : other ?? throw Faults.Null("other");
}
