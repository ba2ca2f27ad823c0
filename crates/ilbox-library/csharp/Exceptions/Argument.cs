using System.Collections.Generic;

namespace System;

public class ArgumentException : SystemException
{
    private readonly string _paramName;

    public ArgumentException() : this(null, null, null) { }
    public ArgumentException(string message) : this(message, null, null) { }
    public ArgumentException(string message, Exception innerException) : this(message, null, innerException) { }
    public ArgumentException(string message, string paramName) : this(message, paramName, null) { }

    public ArgumentException(string message, string paramName, Exception innerException)
        : base(message ?? "Value does not fall within the expected range.", innerException)
    {
        _paramName = paramName;
        HResult = unchecked((int)0x80070057);
    }

    public virtual string ParamName => _paramName;
    public override string Message =>
        string.IsNullOrEmpty(_paramName) ? _message : _message + " (Parameter '" + _paramName + "')";

    public static void ThrowIfNullOrEmpty(string argument, string paramName = null)
    {
        ArgumentNullException.ThrowIfNull(argument, paramName);
        if (argument.Length == 0) throw new ArgumentException("The value cannot be an empty string.", paramName);
    }

    public static void ThrowIfNullOrWhiteSpace(string argument, string paramName = null)
    {
        ArgumentNullException.ThrowIfNull(argument, paramName);
        if (string.IsNullOrWhiteSpace(argument))
            throw new ArgumentException(
                "The value cannot be an empty string or composed entirely of whitespace.", paramName);
    }
}

public class ArgumentNullException : ArgumentException
{
    public ArgumentNullException() : this(null, null, null) { }
    public ArgumentNullException(string paramName) : this(paramName, null, null) { }
    public ArgumentNullException(string paramName, string message) : this(paramName, message, null) { }
    public ArgumentNullException(string message, Exception innerException) : this(null, message, innerException) { }
    private ArgumentNullException(string paramName, string message, Exception innerException)
        : base(message ?? "Value cannot be null.", paramName, innerException) => HResult = unchecked((int)0x80004003);

    public static void ThrowIfNull(object argument, string paramName = null)
    {
        if (argument == null) throw new ArgumentNullException(paramName);
    }
}

public class ArgumentOutOfRangeException : ArgumentException
{
    private readonly object _actualValue;

    public ArgumentOutOfRangeException() : this(null, null, null, null) { }
    public ArgumentOutOfRangeException(string paramName) : this(paramName, null, null, null) { }
    public ArgumentOutOfRangeException(string paramName, string message) : this(paramName, null, message, null) { }
    public ArgumentOutOfRangeException(string message, Exception innerException)
        : this(null, null, message, innerException) { }
    public ArgumentOutOfRangeException(string paramName, object actualValue, string message)
        : this(paramName, actualValue, message, null) { }

    private ArgumentOutOfRangeException(string paramName, object actualValue, string message, Exception innerException)
        : base(message ?? "Specified argument was out of the range of valid values.", paramName, innerException)
    {
        _actualValue = actualValue;
        HResult = unchecked((int)0x80131502);
    }

    public virtual object ActualValue => _actualValue;
    public override string Message =>
        _actualValue == null ? base.Message : base.Message + "\nActual value was " + _actualValue + ".";

    // The default of a number is its zero.
    public static void ThrowIfZero<T>(T value, string paramName = null) =>
        Check(!Defaults.Equal(value, default), value, paramName, "be a non-zero value");
    public static void ThrowIfNegative<T>(T value, string paramName = null) =>
        Check(Defaults.Compare(value, default) >= 0, value, paramName, "be a non-negative value");
    public static void ThrowIfNegativeOrZero<T>(T value, string paramName = null) =>
        Check(Defaults.Compare(value, default) > 0, value, paramName, "be a non-negative and non-zero value");
    public static void ThrowIfEqual<T>(T value, T other, string paramName = null) =>
        Check(!Defaults.Equal(value, other), value, paramName, "not be equal to", other);
    public static void ThrowIfNotEqual<T>(T value, T other, string paramName = null) =>
        Check(Defaults.Equal(value, other), value, paramName, "be equal to", other);
    public static void ThrowIfGreaterThan<T>(T value, T other, string paramName = null) =>
        Check(Defaults.Compare(value, other) <= 0, value, paramName, "be less than or equal to", other);
    public static void ThrowIfGreaterThanOrEqual<T>(T value, T other, string paramName = null) =>
        Check(Defaults.Compare(value, other) < 0, value, paramName, "be less than", other);
    public static void ThrowIfLessThan<T>(T value, T other, string paramName = null) =>
        Check(Defaults.Compare(value, other) >= 0, value, paramName, "be greater than or equal to", other);
    public static void ThrowIfLessThanOrEqual<T>(T value, T other, string paramName = null) =>
        Check(Defaults.Compare(value, other) > 0, value, paramName, "be greater than", other);

    private static void Check<T>(bool holds, T value, string name, string rule)
    {
        if (!holds) throw new ArgumentOutOfRangeException(name, value, $"{name} ('{value}') must {rule}.");
    }

    private static void Check<T>(bool holds, T value, string name, string rule, T other)
    {
        if (!holds) Check(false, value, name, $"{rule} '{other}'");
    }
}

// The checks that the core types share, with .NET's messages.
internal static class Require
{
    internal static void NotNegative(int value, string name)
    {
        if (value < 0)
            throw new ArgumentOutOfRangeException(name, value, $"{name} ('{value}') must be a non-negative value.");
    }

    internal static void Within(int value, int limit, string name)
    {
        if ((uint)value <= (uint)limit) return;
        NotNegative(value, name);
        throw new ArgumentOutOfRangeException(
            name, value, $"{name} ('{value}') must be less than or equal to '{limit}'.");
    }

    internal static void Range(int startIndex, int count, int length)
    {
        if ((uint)startIndex > (uint)length)
            throw new ArgumentOutOfRangeException(
                "startIndex",
                "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");
        if ((uint)count > (uint)(length - startIndex))
            throw new ArgumentOutOfRangeException(
                "count",
                "Count must be positive and count must refer to a location within the string/array/collection.");
    }

    // What IComparable.CompareTo gives for an argument that is not of the receiver's type.
    internal static int NullToCompare(object value, string typeName) =>
        value == null ? 1 : throw new ArgumentException("Object must be of type " + typeName + ".");
}
