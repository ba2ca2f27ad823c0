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
    public override string Message => string.IsNullOrEmpty(_paramName) ? _message : _message + " (Parameter '" + _paramName + "')";

    public static void ThrowIfNullOrEmpty(string argument, string paramName = null)
    {
        ArgumentNullException.ThrowIfNull(argument, paramName);
        if (argument.Length == 0) throw new ArgumentException("The value cannot be an empty string.", paramName);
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
    public ArgumentOutOfRangeException(string message, Exception innerException) : this(null, null, message, innerException) { }
    public ArgumentOutOfRangeException(string paramName, object actualValue, string message) : this(paramName, actualValue, message, null) { }

    private ArgumentOutOfRangeException(string paramName, object actualValue, string message, Exception innerException)
        : base(message ?? "Specified argument was out of the range of valid values.", paramName, innerException)
    {
        _actualValue = actualValue;
        HResult = unchecked((int)0x80131502);
    }

    public virtual object ActualValue => _actualValue;
    public override string Message => _actualValue == null ? base.Message : base.Message + "\nActual value was " + _actualValue + ".";
}

// The checks that the core types share, with .NET's messages.
internal static class Require
{
    internal static void NotNegative(int value, string name)
    {
        if (value < 0) throw new ArgumentOutOfRangeException(name, value, $"{name} ('{value}') must be a non-negative value.");
    }

    internal static void Within(int value, int limit, string name)
    {
        if ((uint)value <= (uint)limit) return;
        NotNegative(value, name);
        throw new ArgumentOutOfRangeException(name, value, $"{name} ('{value}') must be less than or equal to '{limit}'.");
    }

    internal static void Range(int startIndex, int count, int length)
    {
        if ((uint)startIndex > (uint)length)
            throw new ArgumentOutOfRangeException("startIndex", "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");
        if ((uint)count > (uint)(length - startIndex))
            throw new ArgumentOutOfRangeException("count", "Count must be positive and count must refer to a location within the string/array/collection.");
    }

    // What IComparable.CompareTo gives for an argument that is not of the receiver's type.
    internal static int NullToCompare(object value, string typeName) =>
        value == null ? 1 : throw new ArgumentException("Object must be of type " + typeName + ".");
}
