namespace System;

public interface IDisposable { void Dispose(); }
public interface ICloneable { object Clone(); }
public interface IComparable { int CompareTo(object obj); }
public interface IComparable<in T> { int CompareTo(T other); }
public interface IEquatable<T> { bool Equals(T other); }
public interface IFormattable { string ToString(string format, IFormatProvider formatProvider); }
public interface IFormatProvider { object GetFormat(Type formatType); }
public interface ICustomFormatter { string Format(string format, object arg, IFormatProvider formatProvider); }

public interface ISpanFormattable : IFormattable
{
    bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider);
}

public interface IAsyncResult
{
    object AsyncState { get; }
    bool CompletedSynchronously { get; }
    bool IsCompleted { get; }
}

// The default bodies serve the library's own types, which keeps each of those quick to load.
public interface IConvertible
{
    TypeCode GetTypeCode();
    string ToString(IFormatProvider provider);
    bool ToBoolean(IFormatProvider provider) => Convert.ToBoolean(this);
    char ToChar(IFormatProvider provider) => Convert.ToChar(this);
    sbyte ToSByte(IFormatProvider provider) => Convert.ToSByte(this);
    byte ToByte(IFormatProvider provider) => Convert.ToByte(this);
    short ToInt16(IFormatProvider provider) => Convert.ToInt16(this);
    ushort ToUInt16(IFormatProvider provider) => Convert.ToUInt16(this);
    int ToInt32(IFormatProvider provider) => Convert.ToInt32(this);
    uint ToUInt32(IFormatProvider provider) => Convert.ToUInt32(this);
    long ToInt64(IFormatProvider provider) => Convert.ToInt64(this);
    ulong ToUInt64(IFormatProvider provider) => Convert.ToUInt64(this);
    float ToSingle(IFormatProvider provider) => Convert.ToSingle(this);
    double ToDouble(IFormatProvider provider) => Convert.ToDouble(this);
    object ToType(Type conversionType, IFormatProvider provider) => Convert.ChangeType(this, conversionType);
}

public enum TypeCode
{
    Empty, Object, DBNull, Boolean, Char, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double, Decimal, DateTime, String = 18,
}
