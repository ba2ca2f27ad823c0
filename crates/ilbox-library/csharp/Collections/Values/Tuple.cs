// Tuples that are classes. As on .NET, comparing or hashing one boxes its items.
using System.Collections;
using System.Runtime.CompilerServices;

namespace System;

public static class Tuple
{
    public static Tuple<T1> Create<T1>(T1 item1) => new(item1);
    public static Tuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) => new(item1, item2);
    public static Tuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) => new(item1, item2, item3);
    public static Tuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) =>
        new(item1, item2, item3, item4);

    public static Tuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) =>
        new(item1, item2, item3, item4, item5);

    public static Tuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) =>
        new(item1, item2, item3, item4, item5, item6);

    public static Tuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) =>
        new(item1, item2, item3, item4, item5, item6, item7);

    public static Tuple<T1, T2, T3, T4, T5, T6, T7, Tuple<T8>> Create<T1, T2, T3, T4, T5, T6, T7, T8>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, T8 item8) =>
        new(item1, item2, item3, item4, item5, item6, item7, new(item8));
}

public class Tuple<T1>(T1 item1) : IStructuralEquatable, IStructuralComparable, IComparable, ITuple
{
    public T1 Item1 => item1;
    public override bool Equals(object obj) => Tuples.Equal(this, obj as Tuple<T1>, null);
    public override int GetHashCode() => Tuples.Hash(this, null);
    public override string ToString() => Tuples.Describe(this);
    int IComparable.CompareTo(object obj) => Tuples.Compare(this, obj, null);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        Tuples.Equal(this, other as Tuple<T1>, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int ITuple.Length => 1;
    object ITuple.this[int index] => index switch { 0 => Item1, _ => throw new IndexOutOfRangeException() };
}

public class Tuple<T1, T2>(T1 item1, T2 item2) : IStructuralEquatable, IStructuralComparable, IComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;
    public override bool Equals(object obj) => Tuples.Equal(this, obj as Tuple<T1, T2>, null);
    public override int GetHashCode() => Tuples.Hash(this, null);
    public override string ToString() => Tuples.Describe(this);
    int IComparable.CompareTo(object obj) => Tuples.Compare(this, obj, null);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        Tuples.Equal(this, other as Tuple<T1, T2>, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int ITuple.Length => 2;
    object ITuple.this[int index] => index switch { 0 => Item1, 1 => Item2, _ => throw new IndexOutOfRangeException() };
}

public class Tuple<T1, T2, T3>(T1 item1, T2 item2, T3 item3)
    : IStructuralEquatable, IStructuralComparable, IComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;
    public T3 Item3 => item3;
    public override bool Equals(object obj) => Tuples.Equal(this, obj as Tuple<T1, T2, T3>, null);
    public override int GetHashCode() => Tuples.Hash(this, null);
    public override string ToString() => Tuples.Describe(this);
    int IComparable.CompareTo(object obj) => Tuples.Compare(this, obj, null);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        Tuples.Equal(this, other as Tuple<T1, T2, T3>, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int ITuple.Length => 3;
    object ITuple.this[int index] =>
        index switch { 0 => Item1, 1 => Item2, 2 => Item3, _ => throw new IndexOutOfRangeException() };
}

public class Tuple<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4)
    : IStructuralEquatable, IStructuralComparable, IComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;
    public T3 Item3 => item3;
    public T4 Item4 => item4;
    public override bool Equals(object obj) => Tuples.Equal(this, obj as Tuple<T1, T2, T3, T4>, null);
    public override int GetHashCode() => Tuples.Hash(this, null);
    public override string ToString() => Tuples.Describe(this);
    int IComparable.CompareTo(object obj) => Tuples.Compare(this, obj, null);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        Tuples.Equal(this, other as Tuple<T1, T2, T3, T4>, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int ITuple.Length => 4;
    object ITuple.this[int index] =>
        index switch { 0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, _ => throw new IndexOutOfRangeException() };
}

public class Tuple<T1, T2, T3, T4, T5>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    : IStructuralEquatable, IStructuralComparable, IComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;
    public T3 Item3 => item3;
    public T4 Item4 => item4;
    public T5 Item5 => item5;
    public override bool Equals(object obj) => Tuples.Equal(this, obj as Tuple<T1, T2, T3, T4, T5>, null);
    public override int GetHashCode() => Tuples.Hash(this, null);
    public override string ToString() => Tuples.Describe(this);
    int IComparable.CompareTo(object obj) => Tuples.Compare(this, obj, null);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        Tuples.Equal(this, other as Tuple<T1, T2, T3, T4, T5>, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int ITuple.Length => 5;

    object ITuple.this[int index] => index switch
    {
        0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, 4 => Item5,
        _ => throw new IndexOutOfRangeException(),
    };
}

public class Tuple<T1, T2, T3, T4, T5, T6>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    : IStructuralEquatable, IStructuralComparable, IComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;
    public T3 Item3 => item3;
    public T4 Item4 => item4;
    public T5 Item5 => item5;
    public T6 Item6 => item6;
    public override bool Equals(object obj) => Tuples.Equal(this, obj as Tuple<T1, T2, T3, T4, T5, T6>, null);
    public override int GetHashCode() => Tuples.Hash(this, null);
    public override string ToString() => Tuples.Describe(this);
    int IComparable.CompareTo(object obj) => Tuples.Compare(this, obj, null);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        Tuples.Equal(this, other as Tuple<T1, T2, T3, T4, T5, T6>, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int ITuple.Length => 6;

    object ITuple.this[int index] => index switch
    {
        0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, 4 => Item5, 5 => Item6,
        _ => throw new IndexOutOfRangeException(),
    };
}

public class Tuple<T1, T2, T3, T4, T5, T6, T7>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
    : IStructuralEquatable, IStructuralComparable, IComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;
    public T3 Item3 => item3;
    public T4 Item4 => item4;
    public T5 Item5 => item5;
    public T6 Item6 => item6;
    public T7 Item7 => item7;
    public override bool Equals(object obj) => Tuples.Equal(this, obj as Tuple<T1, T2, T3, T4, T5, T6, T7>, null);
    public override int GetHashCode() => Tuples.Hash(this, null);
    public override string ToString() => Tuples.Describe(this);
    int IComparable.CompareTo(object obj) => Tuples.Compare(this, obj, null);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        Tuples.Equal(this, other as Tuple<T1, T2, T3, T4, T5, T6, T7>, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int ITuple.Length => 7;

    object ITuple.this[int index] => index switch
    {
        0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, 4 => Item5, 5 => Item6, 6 => Item7,
        _ => throw new IndexOutOfRangeException(),
    };
}

public class Tuple<T1, T2, T3, T4, T5, T6, T7, TRest>(
    T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
    : IStructuralEquatable, IStructuralComparable, IComparable, ITuple
{
    public T1 Item1 => item1;
    public T2 Item2 => item2;
    public T3 Item3 => item3;
    public T4 Item4 => item4;
    public T5 Item5 => item5;
    public T6 Item6 => item6;
    public T7 Item7 => item7;
    public TRest Rest => rest;
    public override bool Equals(object obj) =>
        Tuples.Equal(this, obj as Tuple<T1, T2, T3, T4, T5, T6, T7, TRest>, null);
    public override int GetHashCode() => Tuples.Hash(this, null);
    public override string ToString() => Tuples.Describe(this);
    int IComparable.CompareTo(object obj) => Tuples.Compare(this, obj, null);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        Tuples.Equal(this, other as Tuple<T1, T2, T3, T4, T5, T6, T7, TRest>, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
    int ITuple.Length => 7 + Tuples.Length(Rest);

    object ITuple.this[int index] => index switch
    {
        0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, 4 => Item5, 5 => Item6, 6 => Item7,
        _ => Tuples.Item(Rest, index - 7),
    };
}
