// A length of time, in ticks of 100 nanoseconds. It can be printed, but not parsed.
using System.Text;

namespace System;

public readonly struct TimeSpan(long ticks)
    : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>, ISpanFormattable,
      IUtf8SpanFormattable, IUnparsedTime<TimeSpan>, IScratchFormattable
{
    public const long TicksPerMicrosecond = 10, TicksPerMillisecond = 10_000, TicksPerSecond = 10_000_000;

    public const long TicksPerMinute = 60 * TicksPerSecond;
    public const long TicksPerHour = 60 * TicksPerMinute;
    public const long TicksPerDay = 24 * TicksPerHour;

    public static readonly TimeSpan Zero, MinValue = new(long.MinValue), MaxValue = new(long.MaxValue);

    public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds, 0) { }
    public TimeSpan(int days, int hours, int minutes, int seconds) : this(days, hours, minutes, seconds, 0) { }
    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds)
        : this(FromDays(days, hours, minutes, seconds, milliseconds, 0).Ticks) { }

    public long Ticks { get; } = ticks;
    public int Days => (int)(Ticks / TicksPerDay);
    public int Hours => (int)(Ticks / TicksPerHour % 24);
    public int Minutes => (int)(Ticks / TicksPerMinute % 60);
    public int Seconds => (int)(Ticks / TicksPerSecond % 60);
    public int Milliseconds => (int)(Ticks / TicksPerMillisecond % 1000);
    public int Microseconds => (int)(Ticks / TicksPerMicrosecond % 1000);
    public int Nanoseconds => (int)(Ticks % TicksPerMicrosecond * 100);
    public double TotalDays => (double)Ticks / TicksPerDay;
    public double TotalHours => (double)Ticks / TicksPerHour;
    public double TotalMinutes => (double)Ticks / TicksPerMinute;
    public double TotalSeconds => (double)Ticks / TicksPerSecond;
    public double TotalMilliseconds => (double)Ticks / TicksPerMillisecond;
    public double TotalMicroseconds => (double)Ticks / TicksPerMicrosecond;
    public double TotalNanoseconds => Ticks * 100.0;

    public static TimeSpan FromTicks(long value) => new(value);
    public static TimeSpan FromDays(double value) => Near(value * TicksPerDay);
    public static TimeSpan FromHours(double value) => Near(value * TicksPerHour);
    public static TimeSpan FromMinutes(double value) => Near(value * TicksPerMinute);
    public static TimeSpan FromSeconds(double value) => Near(value * TicksPerSecond);
    public static TimeSpan FromMilliseconds(double value) => Near(value * TicksPerMillisecond);
    public static TimeSpan FromMicroseconds(double value) => Near(value * TicksPerMicrosecond);
    public static TimeSpan FromDays(int days) => Exactly(days, TicksPerDay);
    public static TimeSpan FromHours(int hours) => Exactly(hours, TicksPerHour);
    public static TimeSpan FromMinutes(long minutes) => Exactly(minutes, TicksPerMinute);
    public static TimeSpan FromSeconds(long seconds) => Exactly(seconds, TicksPerSecond);
    public static TimeSpan FromMilliseconds(long milliseconds) => Exactly(milliseconds, TicksPerMillisecond);
    public static TimeSpan FromMicroseconds(long microseconds) => Exactly(microseconds, TicksPerMicrosecond);
    public static TimeSpan FromMilliseconds(long milliseconds, long microseconds) =>
        FromMilliseconds(milliseconds) + FromMicroseconds(microseconds);
    public static TimeSpan FromSeconds(long seconds, long milliseconds, long microseconds) =>
        FromSeconds(seconds) + FromMilliseconds(milliseconds, microseconds);
    public static TimeSpan FromMinutes(long minutes, long seconds, long milliseconds, long microseconds) =>
        FromMinutes(minutes) + FromSeconds(seconds, milliseconds, microseconds);
    public static TimeSpan FromHours(int hours, long minutes, long seconds, long milliseconds, long microseconds) =>
        FromHours(hours) + FromMinutes(minutes, seconds, milliseconds, microseconds);

    public static TimeSpan FromDays(
        int days, int hours, long minutes, long seconds, long milliseconds, long microseconds) =>
        FromDays(days) + FromHours(hours, minutes, seconds, milliseconds, microseconds);

    private const string TooLong = "TimeSpan overflowed because the duration is too long.";

    private static TimeSpan Exactly(long count, long unit) =>
        count >= long.MinValue / unit && count <= long.MaxValue / unit
            ? new(count * unit)
            : throw new ArgumentOutOfRangeException(null, TooLong);

    private static TimeSpan Near(double ticks) =>
        double.IsNaN(ticks)
            ? throw new ArgumentException("TimeSpan does not accept floating point Not-a-Number values.")
            : ticks < long.MinValue || ticks > long.MaxValue
                ? throw new OverflowException(TooLong)
                : new(ticks == long.MaxValue ? long.MaxValue : (long)ticks);

    public static TimeSpan operator +(TimeSpan t) => t;
    public static TimeSpan operator -(TimeSpan t) => new(checked(-t.Ticks));
    public static TimeSpan operator +(TimeSpan t1, TimeSpan t2) => new(checked(t1.Ticks + t2.Ticks));
    public static TimeSpan operator -(TimeSpan t1, TimeSpan t2) => new(checked(t1.Ticks - t2.Ticks));
    public static TimeSpan operator *(TimeSpan timeSpan, double factor) => Near(Math.Round(timeSpan.Ticks * factor));
    public static TimeSpan operator *(double factor, TimeSpan timeSpan) => timeSpan * factor;
    public static TimeSpan operator /(TimeSpan timeSpan, double divisor) => Near(Math.Round(timeSpan.Ticks / divisor));
    public static double operator /(TimeSpan t1, TimeSpan t2) => (double)t1.Ticks / t2.Ticks;
    public static bool operator ==(TimeSpan t1, TimeSpan t2) => t1.Ticks == t2.Ticks;
    public static bool operator !=(TimeSpan t1, TimeSpan t2) => t1.Ticks != t2.Ticks;
    public static bool operator <(TimeSpan t1, TimeSpan t2) => t1.Ticks < t2.Ticks;
    public static bool operator >(TimeSpan t1, TimeSpan t2) => t1.Ticks > t2.Ticks;
    public static bool operator <=(TimeSpan t1, TimeSpan t2) => t1.Ticks <= t2.Ticks;
    public static bool operator >=(TimeSpan t1, TimeSpan t2) => t1.Ticks >= t2.Ticks;
    public TimeSpan Add(TimeSpan ts) => this + ts;
    public TimeSpan Subtract(TimeSpan ts) => this - ts;
    public TimeSpan Multiply(double factor) => this * factor;
    public TimeSpan Divide(double divisor) => this / divisor;
    public double Divide(TimeSpan ts) => this / ts;
    public TimeSpan Negate() => -this;
    public TimeSpan Duration() => Ticks < 0 ? -this : this;

    public bool Equals(TimeSpan obj) => this == obj;
    public override bool Equals(object value) => value is TimeSpan other && this == other;
    public override int GetHashCode() => Ticks.GetHashCode();
    public static int Compare(TimeSpan t1, TimeSpan t2) => t1.CompareTo(t2);
    public int CompareTo(TimeSpan value) => Ticks.CompareTo(value.Ticks);
    public int CompareTo(object value) =>
        value is TimeSpan other ? CompareTo(other) : Require.NullToCompare(value, "TimeSpan");

    public override string ToString() => ToString(null);
    public string ToString(string format) => Formatter.Text(this, format);
    public string ToString(string format, IFormatProvider formatProvider) => ToString(format);

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider formatProvider) =>
        Formatter.TryCopy(this, destination, out charsWritten, format);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Utf8Values.TryCopy(this, utf8Destination, out bytesWritten, format);

    void IScratchFormattable.AppendTo(ref char format, int length)
    {
        int mark = Scratch.Mark();
        if (TimeText.AppendSpan(this, new(ref format, length))) return;
        Scratch.Release(mark);
        throw new FormatException("Input string was not in a correct format.");
    }
}
