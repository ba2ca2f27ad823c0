namespace System;

public interface IDisposable { void Dispose(); }
public interface ICloneable { object Clone(); }
public interface IComparable { int CompareTo(object obj); }
public interface IComparable<in T> where T : allows ref struct { int CompareTo(T other); }
public interface IEquatable<T> where T : allows ref struct { bool Equals(T other); }
public interface IFormattable { string ToString(string format, IFormatProvider formatProvider); }
public interface IFormatProvider { object GetFormat(Type formatType); }
public interface ICustomFormatter { string Format(string format, object arg, IFormatProvider formatProvider); }
public interface IProgress<in T> { void Report(T value); }
public interface IServiceProvider { object GetService(Type serviceType); }
public interface IObservable<out T> { IDisposable Subscribe(IObserver<T> observer); }

public interface IObserver<in T>
{
    void OnNext(T value);
    void OnError(Exception error);
    void OnCompleted();
}

public interface ISpanFormattable : IFormattable
{
    bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider);
}

public interface IUtf8SpanFormattable
{
    bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider);
}

public interface IParsable<TSelf> where TSelf : IParsable<TSelf>
{
    static abstract TSelf Parse(string s, IFormatProvider provider);
    static abstract bool TryParse(string s, IFormatProvider provider, out TSelf result);
}

public interface ISpanParsable<TSelf> : IParsable<TSelf> where TSelf : ISpanParsable<TSelf>
{
    static abstract TSelf Parse(ReadOnlySpan<char> s, IFormatProvider provider);
    static abstract bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out TSelf result);
}

public interface IUtf8SpanParsable<TSelf> where TSelf : IUtf8SpanParsable<TSelf>
{
    static abstract TSelf Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider);
    static abstract bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out TSelf result);
}

// Makes ISpanParsable<T> of the library's types whose own Parse takes no provider.
internal interface IPlainParsable<T> : ISpanParsable<T> where T : IPlainParsable<T>
{
    static abstract bool TryParse(ReadOnlySpan<char> s, out T result);
    static abstract T Parse(ReadOnlySpan<char> s);

    static T IParsable<T>.Parse(string s, IFormatProvider provider) => T.Parse(Text.Number.Text(s));
    static T ISpanParsable<T>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => T.Parse(s);
    static bool ISpanParsable<T>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out T result) =>
        T.TryParse(s, out result);
    static bool IParsable<T>.TryParse(string s, IFormatProvider provider, out T result) =>
        T.TryParse(s, out result) && s != null;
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
    decimal ToDecimal(IFormatProvider provider) => Convert.ToDecimal(this);
    object ToType(Type conversionType, IFormatProvider provider) => Convert.ChangeType(this, conversionType);
}

public enum TypeCode
{
    Empty, Object, DBNull, Boolean, Char,
    SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64,
    Single, Double, Decimal, DateTime, String = 18,
}
