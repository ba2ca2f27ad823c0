// Between the two kinds of tuple, for up to four items.
namespace System;

public static class TupleExtensions
{
    public static (T1, T2) ToValueTuple<T1, T2>(this Tuple<T1, T2> value) => (value.Item1, value.Item2);
    public static Tuple<T1, T2> ToTuple<T1, T2>(this (T1, T2) value) => new(value.Item1, value.Item2);
    public static void Deconstruct<T1, T2>(this Tuple<T1, T2> value, out T1 item1, out T2 item2) =>
        (item1, item2) = value.ToValueTuple();

    public static (T1, T2, T3) ToValueTuple<T1, T2, T3>(this Tuple<T1, T2, T3> value) =>
        (value.Item1, value.Item2, value.Item3);
    public static Tuple<T1, T2, T3> ToTuple<T1, T2, T3>(this (T1, T2, T3) value) =>
        new(value.Item1, value.Item2, value.Item3);

    public static void Deconstruct<T1, T2, T3>(
        this Tuple<T1, T2, T3> value, out T1 item1, out T2 item2, out T3 item3) =>
        (item1, item2, item3) = value.ToValueTuple();

    public static (T1, T2, T3, T4) ToValueTuple<T1, T2, T3, T4>(this Tuple<T1, T2, T3, T4> value) =>
        (value.Item1, value.Item2, value.Item3, value.Item4);
    public static Tuple<T1, T2, T3, T4> ToTuple<T1, T2, T3, T4>(this (T1, T2, T3, T4) value) =>
        new(value.Item1, value.Item2, value.Item3, value.Item4);

    public static void Deconstruct<T1, T2, T3, T4>(
        this Tuple<T1, T2, T3, T4> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4) =>
        (item1, item2, item3, item4) = value.ToValueTuple();
}
