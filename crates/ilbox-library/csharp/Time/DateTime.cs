// A moment of the Gregorian calendar. There is no clock and no time zone, as neither would repeat.
using System.Runtime.InteropServices;
using System.Text;

namespace System;

public enum DateTimeKind { Unspecified, Utc, Local }

[StructLayout(LayoutKind.Auto)]
public readonly struct DateTime
    : IComparable, IComparable<DateTime>, IEquatable<DateTime>, ISpanFormattable,
      IUtf8SpanFormattable, IConvertible, IUnparsedTime<DateTime>, IScratchFormattable
{
    private const long TicksPerDay = TimeSpan.TicksPerDay, LastTick = 3_652_059 * TicksPerDay - 1;
    private const int KindShift = 62;

    public static readonly DateTime MinValue;
    public static readonly DateTime MaxValue = new(LastTick);
    public static readonly DateTime UnixEpoch = new(1970, 1, 1, 0, 0, 0, DateTimeKind.Utc);

    private readonly ulong _kindAndTicks;

    public DateTime(long ticks) : this(ticks, DateTimeKind.Unspecified) { }
    public DateTime(int year, int month, int day) : this(DayNumber(year, month, day) * TicksPerDay) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second)
        : this(year, month, day, hour, minute, second, 0, 0) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind)
        : this(year, month, day, hour, minute, second, 0, kind) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond)
        : this(year, month, day, hour, minute, second, millisecond, 0) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, DateTimeKind kind)
        : this(DayNumber(year, month, day) * TicksPerDay + TicksOfDay(hour, minute, second, millisecond), kind) { }

    public DateTime(long ticks, DateTimeKind kind)
    {
        if ((ulong)ticks > LastTick)
            throw new ArgumentOutOfRangeException(
                "ticks", "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");
        if ((uint)kind > (uint)DateTimeKind.Local) throw new ArgumentException("Invalid DateTimeKind value.", "kind");
        _kindAndTicks = (ulong)kind << KindShift | (ulong)ticks;
    }

    public long Ticks => (long)(_kindAndTicks << 2 >> 2);
    public DateTimeKind Kind => (DateTimeKind)(_kindAndTicks >> KindShift);
    public DateTime Date => new(Ticks - Ticks % TicksPerDay, Kind);
    public TimeSpan TimeOfDay => new(Ticks % TicksPerDay);
    public DayOfWeek DayOfWeek => (DayOfWeek)((Ticks / TicksPerDay + 1) % 7);
    public int DayOfYear => (int)(Ticks / TicksPerDay) - DaysBefore(Year) + 1;
    public int Month { get { Split(out _, out int month, out _); return month; } }
    public int Day { get { Split(out _, out _, out int day); return day; } }
    public int Hour => TimeOfDay.Hours;
    public int Minute => TimeOfDay.Minutes;
    public int Second => TimeOfDay.Seconds;
    public int Millisecond => TimeOfDay.Milliseconds;

    public int Year
    {
        get
        {
            // No year is longer than 366 days, so this starts at or before the answer.
            int days = (int)(Ticks / TicksPerDay), year = days / 366 + 1;
            while (DaysBefore(year + 1) <= days) year++;
            return year;
        }
    }

    public static DateTime SpecifyKind(DateTime value, DateTimeKind kind) => new(value.Ticks, kind);

    public static bool IsLeapYear(int year) => year is < 1 or > 9999
        ? throw new ArgumentOutOfRangeException("year", "Year must be between 1 and 9999.")
        : year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

    public static int DaysInMonth(int year, int month) => month is < 1 or > 12
        ? throw new ArgumentOutOfRangeException("month", "Month must be between one and twelve.")
        : month == 2 ? (IsLeapYear(year) ? 29 : 28) : month is 4 or 6 or 9 or 11 ? 30 : 31;

    private static int DaysBefore(int year) => --year * 365 + year / 4 - year / 100 + year / 400;

    private static int DayNumber(int year, int month, int day)
    {
        if (year is < 1 or > 9999 || month is < 1 or > 12 || day < 1 || day > DaysInMonth(year, month))
            throw new ArgumentOutOfRangeException(
                null, "Year, Month, and Day parameters describe an un-representable DateTime.");
        while (--month > 0) day += DaysInMonth(year, month);
        return DaysBefore(year) + day - 1;
    }

    private static long TicksOfDay(int hour, int minute, int second, int millisecond) =>
        (uint)hour > 23 || (uint)minute > 59 || (uint)second > 59
            ? throw new ArgumentOutOfRangeException(
                null, "Hour, Minute, and Second parameters describe an un-representable DateTime.")
            : (uint)millisecond > 999
                ? throw new ArgumentOutOfRangeException("millisecond", "Valid values are between 0 and 999, inclusive.")
                : new TimeSpan(0, hour, minute, second, millisecond).Ticks;

    private void Split(out int year, out int month, out int day)
    {
        year = Year;
        day = (int)(Ticks / TicksPerDay) - DaysBefore(year) + 1;
        for (month = 1; day > DaysInMonth(year, month); month++) day -= DaysInMonth(year, month);
    }

    private static Exception PastTheEnds(string name) =>
        new ArgumentOutOfRangeException(name, "The added or subtracted value results in an un-representable DateTime.");

    public DateTime AddTicks(long value) =>
        (ulong)(Ticks + value) <= LastTick ? new(Ticks + value, Kind) : throw PastTheEnds("value");
    public DateTime Add(TimeSpan value) => AddTicks(value.Ticks);
    public DateTime AddDays(double value) => AddUnits(value, TicksPerDay);
    public DateTime AddHours(double value) => AddUnits(value, TimeSpan.TicksPerHour);
    public DateTime AddMinutes(double value) => AddUnits(value, TimeSpan.TicksPerMinute);
    public DateTime AddSeconds(double value) => AddUnits(value, TimeSpan.TicksPerSecond);
    public DateTime AddMilliseconds(double value) => AddUnits(value, TimeSpan.TicksPerMillisecond);
    public DateTime AddYears(int value) =>
        Math.Abs((long)value) < 10_000 ? AddMonths(value * 12) : throw PastTheEnds("value");
    public DateTime Subtract(TimeSpan value) => this - value;
    public TimeSpan Subtract(DateTime value) => this - value;

    // The whole units are counted apart, since a double cannot hold every number of ticks.
    private DateTime AddUnits(double count, long unit) => Math.Abs(count) > LastTick / unit ? throw PastTheEnds("value")
        : AddTicks((long)count * unit + (long)((count - (long)count) * unit));

    public DateTime AddMonths(int months)
    {
        Split(out int year, out int month, out int day);
        long total = year * 12L + month - 1 + months;
        if (total is < 12 or >= 120_000) throw PastTheEnds("months");
        year = (int)total / 12;
        month = (int)total % 12 + 1;
        return new(
            DayNumber(year, month, Math.Min(day, DaysInMonth(year, month))) * TicksPerDay + Ticks % TicksPerDay, Kind);
    }

    public static DateTime operator +(DateTime d, TimeSpan t) => d.AddTicks(t.Ticks);
    public static DateTime operator -(DateTime d, TimeSpan t) => d.AddTicks(-t.Ticks);
    public static TimeSpan operator -(DateTime d1, DateTime d2) => new(d1.Ticks - d2.Ticks);
    public static bool operator ==(DateTime d1, DateTime d2) => d1.Ticks == d2.Ticks;
    public static bool operator !=(DateTime d1, DateTime d2) => d1.Ticks != d2.Ticks;
    public static bool operator <(DateTime t1, DateTime t2) => t1.Ticks < t2.Ticks;
    public static bool operator >(DateTime t1, DateTime t2) => t1.Ticks > t2.Ticks;
    public static bool operator <=(DateTime t1, DateTime t2) => t1.Ticks <= t2.Ticks;
    public static bool operator >=(DateTime t1, DateTime t2) => t1.Ticks >= t2.Ticks;

    public bool Equals(DateTime value) => this == value;
    public override bool Equals(object value) => value is DateTime other && this == other;
    public override int GetHashCode() => Ticks.GetHashCode();
    public static int Compare(DateTime t1, DateTime t2) => t1.CompareTo(t2);
    public int CompareTo(DateTime value) => Ticks.CompareTo(value.Ticks);
    public int CompareTo(object value) =>
        value is DateTime other ? CompareTo(other) : Require.NullToCompare(value, "DateTime");

    public TypeCode GetTypeCode() => TypeCode.DateTime;
    bool IConvertible.ToBoolean(IFormatProvider provider) => throw Convert.NoCast(this, "Boolean");
    char IConvertible.ToChar(IFormatProvider provider) => throw Convert.NoCast(this, "Char");
    sbyte IConvertible.ToSByte(IFormatProvider provider) => throw Convert.NoCast(this, "SByte");
    byte IConvertible.ToByte(IFormatProvider provider) => throw Convert.NoCast(this, "Byte");
    short IConvertible.ToInt16(IFormatProvider provider) => throw Convert.NoCast(this, "Int16");
    ushort IConvertible.ToUInt16(IFormatProvider provider) => throw Convert.NoCast(this, "UInt16");
    int IConvertible.ToInt32(IFormatProvider provider) => throw Convert.NoCast(this, "Int32");
    uint IConvertible.ToUInt32(IFormatProvider provider) => throw Convert.NoCast(this, "UInt32");
    long IConvertible.ToInt64(IFormatProvider provider) => throw Convert.NoCast(this, "Int64");
    ulong IConvertible.ToUInt64(IFormatProvider provider) => throw Convert.NoCast(this, "UInt64");
    float IConvertible.ToSingle(IFormatProvider provider) => throw Convert.NoCast(this, "Single");
    double IConvertible.ToDouble(IFormatProvider provider) => throw Convert.NoCast(this, "Double");
    decimal IConvertible.ToDecimal(IFormatProvider provider) => throw Convert.NoCast(this, "Decimal");

    public override string ToString() => Formatter.Text(this, null);
    public string ToString(string format) => Formatter.Text(this, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    public string ToShortDateString() => ToString("d");
    public string ToLongDateString() => ToString("D");

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Formatter.TryCopy(this, destination, out charsWritten, format);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Utf8Values.TryCopy(this, utf8Destination, out bytesWritten, format);

    void IScratchFormattable.AppendTo(ref char format, int length)
    {
        int mark = Scratch.Mark();
        if (TimeText.AppendDate(this, new(ref format, length))) return;
        Scratch.Release(mark);
        throw new FormatException("Input string was not in a correct format.");
    }
}
