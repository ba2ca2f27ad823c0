// What `^1` and `2..5` are.
namespace System;

public readonly struct Index : IEquatable<Index>
{
    // The complement of the value, if it counts from the end.
    private readonly int _value;

    public Index(int value, bool fromEnd = false) =>
        _value = value < 0 ? throw new ArgumentOutOfRangeException("value", "Non-negative number required.")
            : fromEnd ? ~value
            : value;

    public static Index Start => default;
    public static Index End => new(0, true);
    public static Index FromStart(int value) => new(value);
    public static Index FromEnd(int value) => new(value, true);
    public static implicit operator Index(int value) => new(value);
    public int Value => _value < 0 ? ~_value : _value;
    public bool IsFromEnd => _value < 0;
    public int GetOffset(int length) => _value < 0 ? length - ~_value : _value;

    public bool Equals(Index other) => _value == other._value;
    public override bool Equals(object value) => value is Index other && Equals(other);
    public override int GetHashCode() => _value;
    public override string ToString() => _value < 0 ? $"^{~_value}" : _value.ToString();
}

public readonly struct Range(Index start, Index end) : IEquatable<Range>
{
    public Index Start { get; } = start;
    public Index End { get; } = end;
    public static Range All => new(Index.Start, Index.End);
    public static Range StartAt(Index start) => new(start, Index.End);
    public static Range EndAt(Index end) => new(Index.Start, end);

    public (int Offset, int Length) GetOffsetAndLength(int length) => (Resolve(length, out int count), count);

    // Gives the offset of the range in a sequence of `length`.
    internal int Resolve(int length, out int count)
    {
        int first = Start.GetOffset(length), last = End.GetOffset(length);
        if ((uint)last > (uint)length || (uint)first > (uint)last) throw Spans.OutOfRange("length");
        count = last - first;
        return first;
    }

    public bool Equals(Range other) => Start.Equals(other.Start) && End.Equals(other.End);
    public override bool Equals(object value) => value is Range other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Start, End);
    public override string ToString() =>
        $"{(Start.IsFromEnd ? "^" : "")}{Start.Value}..{(End.IsFromEnd ? "^" : "")}{End.Value}";
}
