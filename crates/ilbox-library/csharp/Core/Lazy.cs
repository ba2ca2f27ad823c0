namespace System;

public class Lazy<T>
{
    private LazyHelper _state;
    private Func<T> _factory;
    private T _value;

    public Lazy() => _state = new LazyHelper();
    public Lazy(T value) => _value = value;
    public Lazy(Func<T> valueFactory) : this() =>
        _factory = valueFactory ?? throw new ArgumentNullException("valueFactory");
    public Lazy(Func<T> valueFactory, bool isThreadSafe) : this(valueFactory) { }
    public Lazy(Func<T> valueFactory, Threading.LazyThreadSafetyMode mode) : this(valueFactory) { }

    public bool IsValueCreated => _state == null;
    public T Value => _state == null ? _value : Create();
    public override string ToString() => _state == null ? _value.ToString() : "Value is not created.";

    private T Create()
    {
        if (_state.Failure != null) throw _state.Failure;
        if (_state.Running)
            throw new InvalidOperationException(
                "ValueFactory attempted to access the Value property of this instance.");
        _state.Running = _factory != null;
        try
        {
            _value = _factory != null ? _factory() : Activator.CreateInstance<T>();
        }
        catch (Exception failure) when (_factory != null)
        {
            _state.Failure = failure;
            throw;
        }
        _factory = null;
        _state = null;
        return _value;
    }
}

internal sealed class LazyHelper
{
    internal Exception Failure;
    internal bool Running;
}
