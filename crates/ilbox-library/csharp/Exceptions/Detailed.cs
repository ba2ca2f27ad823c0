// Exceptions that carry more than a message.
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Text;

namespace System
{
    public class AggregateException : Exception
    {
        private readonly Exception[] _inner;
        private ReadOnlyCollection<Exception> _view;

        public AggregateException(params Exception[] innerExceptions) : this(null, innerExceptions) { }
        public AggregateException(IEnumerable<Exception> innerExceptions) : this(null, innerExceptions) { }
        public AggregateException(string message, Exception innerException)
            : this(message, new[] { innerException }) { }
        public AggregateException(string message, IEnumerable<Exception> innerExceptions)
            : this(message, new List<Exception>(innerExceptions).ToArray()) { }

        public AggregateException(string message, params Exception[] innerExceptions)
            : base(
                message ?? "One or more errors occurred.",
                Collections.Faults.LengthOf(innerExceptions) > 0 ? innerExceptions[0] : null) =>
            _inner = (Exception[])innerExceptions.Clone();

        public ReadOnlyCollection<Exception> InnerExceptions => _view ??= new(_inner);

        public override string Message
        {
            get
            {
                if (_inner.Length == 0) return _message;
                int mark = Scratch.Mark();
                try
                {
                    Scratch.Append(_message);
                    foreach (Exception inner in _inner)
                    {
                        Scratch.Append(" (");
                        Scratch.Append(inner.Message);
                        Scratch.AppendChar(')');
                    }
                    return Scratch.Text(mark);
                }
                finally { Scratch.Release(mark); }
            }
        }

        public override string ToString()
        {
            var text = new StringBuilder().Append(base.ToString());
            for (int i = 0; i < _inner.Length; i++)
                if (_inner[i] != InnerException)
                    text.Append("\n ---> (Inner Exception #").Append(i).Append(") ").Append(_inner[i]).Append("<---\n");
            return text.ToString();
        }
    }

    public sealed class TypeInitializationException : SystemException
    {
        public TypeInitializationException(string fullTypeName, Exception innerException)
            : base("The type initializer for '" + fullTypeName + "' threw an exception.", innerException)
        {
            TypeName = fullTypeName ?? "";
            HResult = unchecked((int)0x80131534);
        }

        public string TypeName { get; }
    }

    public class ObjectDisposedException : InvalidOperationException
    {
        private readonly string _objectName;

        public ObjectDisposedException(string objectName) : this(objectName, null) { }

        public ObjectDisposedException(string objectName, string message)
            : base(message ?? "Cannot access a disposed object.")
        {
            _objectName = objectName;
            HResult = unchecked((int)0x80131622);
        }

        public string ObjectName => _objectName ?? "";
        public override string Message =>
            ObjectName == "" ? _message : _message + "\nObject name: '" + _objectName + "'.";
        public static void ThrowIf(bool condition, object instance) =>
            ThrowIf(condition, condition ? instance?.GetType() : null);

        public static void ThrowIf(bool condition, Type type)
        {
            if (condition) throw new ObjectDisposedException(type?.FullName);
        }
    }
}

namespace System.Reflection
{
    public sealed class TargetInvocationException : ApplicationException
    {
        public TargetInvocationException(Exception inner)
            : this("Exception has been thrown by the target of an invocation.", inner) { }
        public TargetInvocationException(string message, Exception inner) : base(message, inner) =>
            HResult = unchecked((int)0x80131604);
    }
}

namespace System.Runtime.CompilerServices
{
    public sealed class SwitchExpressionException : InvalidOperationException
    {
        public SwitchExpressionException() : this(null, null) { }
        public SwitchExpressionException(string message) : this(message, null) { }
        public SwitchExpressionException(Exception innerException) : this(null, innerException) { }
        public SwitchExpressionException(object unmatchedValue) : this() => UnmatchedValue = unmatchedValue;
        public SwitchExpressionException(string message, Exception innerException)
            : base(message ?? "Non-exhaustive switch expression failed to match its input.", innerException) { }

        public object UnmatchedValue { get; }
        public override string Message =>
            UnmatchedValue == null ? _message : _message + "\nUnmatched value was " + UnmatchedValue + ".";
    }
}

namespace System.Runtime.ExceptionServices
{
    // Exceptions have no stack trace to preserve, so this only throws again.
    public sealed class ExceptionDispatchInfo
    {
        private ExceptionDispatchInfo(Exception source) =>
            SourceException = source ?? throw new ArgumentNullException("source");

        public Exception SourceException { get; }
        public static ExceptionDispatchInfo Capture(Exception source) => new(source);
        public void Throw() => throw SourceException;
        public static void Throw(Exception source) => Capture(source).Throw();
    }
}
