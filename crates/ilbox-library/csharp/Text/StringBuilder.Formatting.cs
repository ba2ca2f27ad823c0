// Numbers and composite formats in a StringBuilder. They are written in Scratch and copied in.
using System.Collections;
using System.Collections.Generic;

namespace System.Text;

public sealed partial class StringBuilder
{
    public StringBuilder Append(sbyte value) => AppendNumber(Write(value));
    public StringBuilder Append(byte value) => AppendNumber(Write(value));
    public StringBuilder Append(short value) => AppendNumber(Write(value));
    public StringBuilder Append(ushort value) => AppendNumber(Write(value));
    public StringBuilder Append(int value) => AppendNumber(Write(value));
    public StringBuilder Append(uint value) => AppendNumber(Write(value));
    public StringBuilder Append(long value) => AppendNumber(Write(value));
    public StringBuilder Append(ulong value) => AppendNumber(Write((long)value, TypeCode.UInt64));
    public StringBuilder Append(float value) => AppendNumber(WriteFloat(value, TypeCode.Single));
    public StringBuilder Append(double value) => AppendNumber(WriteFloat(value, TypeCode.Double));
    public StringBuilder Append(decimal value) => AppendNumber(Formatter.Hole(value, 0, null, null));

    public StringBuilder Insert(int index, sbyte value) => InsertNumber(index, Write(value));
    public StringBuilder Insert(int index, byte value) => InsertNumber(index, Write(value));
    public StringBuilder Insert(int index, short value) => InsertNumber(index, Write(value));
    public StringBuilder Insert(int index, ushort value) => InsertNumber(index, Write(value));
    public StringBuilder Insert(int index, int value) => InsertNumber(index, Write(value));
    public StringBuilder Insert(int index, uint value) => InsertNumber(index, Write(value));
    public StringBuilder Insert(int index, long value) => InsertNumber(index, Write(value));
    public StringBuilder Insert(int index, ulong value) => InsertNumber(index, Write((long)value, TypeCode.UInt64));
    public StringBuilder Insert(int index, float value) => InsertNumber(index, WriteFloat(value, TypeCode.Single));
    public StringBuilder Insert(int index, double value) => InsertNumber(index, WriteFloat(value, TypeCode.Double));
    public StringBuilder Insert(int index, decimal value) => InsertNumber(index, Formatter.Hole(value, 0, null, null));

    // These two return the mark where the number starts.
    private static int Write(long value, TypeCode type = TypeCode.Int64)
    {
        int mark = Scratch.Mark();
        Scratch.AppendInteger(value, type);
        return mark;
    }

    private static int WriteFloat(double value, TypeCode type)
    {
        int mark = Scratch.Mark();
        Scratch.AppendFloat(value, type);
        return mark;
    }

    private StringBuilder AppendNumber(int mark)
    {
        try
        {
            // On .NET a number that does not fit the chunk becomes a string first, unless it is a small, cached one.
            int count = Scratch.Mark() - mark;
            return count <= _chars.Length - _used || IsCachedNumber(mark, count)
                ? AppendScratch(mark)
                : Append(Scratch.Text(mark));
        }
        finally { Scratch.Release(mark); }
    }

    // Whether the text is a whole number below 300.
    private static bool IsCachedNumber(int mark, int count)
    {
        for (int i = 0; i < count; i++)
            if ((uint)(Scratch.CharAt(mark + i) - '0') > 9) return false;
        return count < 3 || (count == 3 && Scratch.CharAt(mark) < '3');
    }

    private StringBuilder InsertNumber(int index, int mark)
    {
        try
        {
            if ((uint)index > (uint)Length) throw Faults.Position();
            int count = Scratch.Mark() - mark;
            OpenGap(index, count, true);
            for (int i = 0; i < count; i++) this[index + i] = Scratch.CharAt(mark + i);
            return this;
        }
        finally { Scratch.Release(mark); }
    }

    internal StringBuilder Take(int mark)
    {
        try { return AppendScratch(mark); }
        finally { Scratch.Release(mark); }
    }

    private StringBuilder AppendScratch(int mark)
    {
        for (int end = Scratch.Mark(), count; mark < end; mark += count, _used += count)
        {
            if (_used == _chars.Length) AddChunk(end - mark);
            count = end - mark < _chars.Length - _used ? end - mark : _chars.Length - _used;
            Scratch.CopyTo(mark, ref _chars[_used], count);
        }
        return this;
    }

    public StringBuilder AppendFormat(string format, object arg0) => Format(null, format, 1, arg0);
    public StringBuilder AppendFormat(string format, object arg0, object arg1) => Format(null, format, 2, arg0, arg1);
    public StringBuilder AppendFormat(string format, object arg0, object arg1, object arg2) =>
        Format(null, format, 3, arg0, arg1, arg2);
    public StringBuilder AppendFormat(string format, params object[] args) => AppendFormat(null, format, args);
    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0) =>
        Format(provider, format, 1, arg0);
    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1) =>
        Format(provider, format, 2, arg0, arg1);
    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1, object arg2) =>
        Format(provider, format, 3, arg0, arg1, arg2);
    public StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args) =>
        AppendFormat(provider, format, Composite.Arguments(args));
    public StringBuilder AppendFormat(string format, ReadOnlySpan<object> args) => AppendFormat(null, format, args);
    public StringBuilder AppendFormat(IFormatProvider provider, string format, ReadOnlySpan<object> args) =>
        Format(provider, format, args._length, null, null, null, args);
    public StringBuilder AppendFormat<TArg0>(IFormatProvider provider, CompositeFormat format, TArg0 arg0) =>
        Take(CompositeFormat.Write(format, provider, 1, arg0, 0, 0, default));

    public StringBuilder AppendFormat<TArg0, TArg1>(
        IFormatProvider provider, CompositeFormat format, TArg0 arg0, TArg1 arg1) =>
        Take(CompositeFormat.Write(format, provider, 2, arg0, arg1, 0, default));

    public StringBuilder AppendFormat<TArg0, TArg1, TArg2>(
        IFormatProvider provider, CompositeFormat format, TArg0 arg0, TArg1 arg1, TArg2 arg2) =>
        Take(CompositeFormat.Write(format, provider, 3, arg0, arg1, arg2, default));

    public StringBuilder AppendFormat(IFormatProvider provider, CompositeFormat format, ReadOnlySpan<object> args) =>
        Take(CompositeFormat.Write(format, provider, args._length, 0, 0, 0, args));
    public StringBuilder AppendFormat(IFormatProvider provider, CompositeFormat format, params object[] args) =>
        AppendFormat(provider, format, Composite.Arguments(args));

    private StringBuilder Format(
        IFormatProvider provider,
        string format,
        int count,
        object arg0,
        object arg1 = null,
        object arg2 = null,
        ReadOnlySpan<object> args = default)
    {
        int mark = Scratch.Mark();
        try
        {
            Composite.Append(provider, format, count, arg0, arg1, arg2, args);
            return AppendScratch(mark);
        }
        finally { Scratch.Release(mark); }
    }

    public StringBuilder AppendJoin(string separator, params object[] values) => Join(separator ?? "", default, values);
    public StringBuilder AppendJoin(string separator, params string[] values) =>
        Join(separator ?? "", default, (object[])values);
    public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values) =>
        Join(separator ?? "", default, values);
    public StringBuilder AppendJoin(char separator, params object[] values) => Join(null, separator, values);
    public StringBuilder AppendJoin(char separator, params string[] values) => Join(null, separator, (object[])values);
    public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) => Join(null, separator, values);
    public StringBuilder AppendJoin(string separator, ReadOnlySpan<object> values) =>
        Join(separator ?? "", default, values);
    public StringBuilder AppendJoin(string separator, ReadOnlySpan<string> values) =>
        Join(separator ?? "", default, values);
    public StringBuilder AppendJoin(char separator, ReadOnlySpan<object> values) => Join(null, separator, values);
    public StringBuilder AppendJoin(char separator, ReadOnlySpan<string> values) => Join(null, separator, values);

    // The separator is `text`, or `unit` if that is null.
    private StringBuilder Separate(string text, char unit) => text == null ? Append(unit) : Append(text);

    private StringBuilder Join(string text, char unit, object[] values) =>
        Join(text, unit, ReadOnlySpan<object>.Borrow(values ?? throw Faults.Null("values")));

    private StringBuilder Join<T>(string text, char unit, ReadOnlySpan<T> values) where T : class
    {
        for (int i = 0; i < values._length; i++) (i == 0 ? this : Separate(text, unit)).Append(values[i]?.ToString());
        return this;
    }

    private StringBuilder Join<T>(string text, char unit, IEnumerable<T> values)
    {
        int count = 0;
        foreach (T value in values ?? throw Faults.Null("values"))
            (count++ == 0 ? this : Separate(text, unit)).Append(value?.ToString());
        return this;
    }
}
