namespace System;

public class Exception
{
    internal string _message;
    private readonly Exception _innerException;
    private Collections.IDictionary _data;
    // .NET keeps stack traces and interop state here. They are kept for the size, 120 bytes.
    private object _exceptionMethod, _stackTrace, _watsonBuckets, _stackTraceString, _remoteStackTraceString;
    private IntPtr _ipForWatsonBuckets, _xptrs;
    private int _xcode;

    public Exception() : this(null, null) { }
    public Exception(string message) : this(message, null) { }

    public Exception(string message, Exception innerException)
    {
        _message = message;
        _innerException = innerException;
        HResult = unchecked((int)0x80131500);
    }

    public int HResult { get; set; }
    public virtual string Source { get; set; }
    public virtual string HelpLink { get; set; }
    public virtual string StackTrace => null;
    public virtual Collections.IDictionary Data => _data ??= new Collections.Generic.Dictionary<object, object>();
    public virtual string Message => _message ?? "Exception of type '" + GetType() + "' was thrown.";
    public Exception InnerException => _innerException;
    public new Type GetType() => base.GetType();

    public virtual Exception GetBaseException()
    {
        Exception root = this;
        while (root._innerException != null) root = root._innerException;
        return root;
    }

    public override string ToString()
    {
        string message = Message, text = GetType().ToString();
        if (!string.IsNullOrEmpty(message)) text += ": " + message;
        return _innerException == null
            ? text
            : text + "\n ---> " + _innerException + "\n   --- End of inner exception stack trace ---";
    }
}
