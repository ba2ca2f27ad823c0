// Operations between a set and a sequence, which may repeat its items.
namespace System.Collections.Generic;

public partial class HashSet<T>
{
    // The sequence as a set that agrees with this one on what is equal, or null.
    private HashSet<T> Alike(IEnumerable<T> other) =>
        other == null ? throw Faults.Null("other")
            : other is HashSet<T> set && Equals(set._comparer, _comparer) ? set
            : null;

    public void UnionWith(IEnumerable<T> other)
    {
        foreach (T item in other ?? throw Faults.Null("other")) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        if (other == null) throw Faults.Null("other");
        if (other == this) Clear();
        else if (Count > 0)
            foreach (T item in other) Remove(item);
    }

    public void IntersectWith(IEnumerable<T> other)
    {
        HashSet<T> set = Alike(other);
        if (Count == 0 || other == this) return;
        if (other is ICollection<T> { Count: 0 })
        {
            Clear();
            return;
        }
        var marks = new SlotMarks(set == null ? _used : 0);
        if (set == null)
            foreach (T item in other) marks.Mark(Find(item, false));
        for (int index = 0; index < _used; index++)
            if (_entries[index].Next >= -1 && !(set == null ? marks.Has(index) : set.Contains(_entries[index].Value)))
                Free(index);
    }

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        HashSet<T> set = Alike(other);
        if (Count == 0) UnionWith(other);
        else if (other == this) Clear();
        else if (set != null)
        {
            foreach (T item in set)
                if (!Remove(item)) Add(item);
        }
        else
        {
            int used = _used;
            SlotMarks added = new(used), shared = new(used);
            foreach (T item in other)
            {
                int index = Find(item, true);
                if (index < 0) added.Mark(~index);
                else if (!added.Has(index)) shared.Mark(index);
            }
            for (int index = 0; index < used; index++)
                if (shared.Has(index)) Free(index);
        }
    }

    public bool Overlaps(IEnumerable<T> other)
    {
        foreach (T item in other ?? throw Faults.Null("other"))
            if (Contains(item)) return true;
        return false;
    }

    public bool IsSupersetOf(IEnumerable<T> other)
    {
        foreach (T item in other ?? throw Faults.Null("other"))
            if (!Contains(item)) return false;
        return true;
    }

    public bool IsSubsetOf(IEnumerable<T> other) => CountShared(other, out _) == Count;
    public bool IsProperSubsetOf(IEnumerable<T> other) => CountShared(other, out bool hasMore) == Count && hasMore;
    public bool IsProperSupersetOf(IEnumerable<T> other) => CountShared(other, out bool hasMore) < Count && !hasMore;
    public bool SetEquals(IEnumerable<T> other) => CountShared(other, out bool hasMore) == Count && !hasMore;

    // How many of this set's items are in `other`, and whether `other` has any besides.
    private int CountShared(IEnumerable<T> other, out bool hasMore)
    {
        int shared = 0;
        hasMore = false;
        if (Alike(other) is { } set)
        {
            foreach (T item in this)
                if (set.Contains(item)) shared++;
            hasMore = set.Count > shared;
            return shared;
        }
        var marks = new SlotMarks(_used);
        foreach (T item in other)
        {
            int index = Find(item, false);
            if (index < 0) hasMore = true;
            else if (marks.Mark(index)) shared++;
        }
        return shared;
    }
}

// One bit for each of a set's slots. The first 64 need no allocation.
internal struct SlotMarks(int count)
{
    private readonly long[] _rest = count > 64 ? new long[(count - 1) / 64] : null;
    private long _first;

    internal bool Has(int slot) =>
        (uint)slot < (uint)count && ((slot < 64 ? _first : _rest[slot / 64 - 1]) >> slot & 1) != 0;

    // Whether the mark is new. A slot out of range is ignored.
    internal bool Mark(int slot)
    {
        if ((uint)slot >= (uint)count || Has(slot)) return false;
        if (slot < 64) _first |= 1L << slot; else _rest[slot / 64 - 1] |= 1L << slot;
        return true;
    }
}
