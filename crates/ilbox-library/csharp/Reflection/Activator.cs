namespace System;

public static class Activator
{
    // What C# makes of `new T()`.
    public static T CreateInstance<T>() where T : allows ref struct
    {
        if (Vm.HasDefaultConstructor<T>())
        {
            try { return Construct<T>(); }
            catch (Exception failure) { throw new Reflection.TargetInvocationException(failure); }
        }
        if (Vm.IsValueType<T>()) return default;
        throw new MissingMethodException(
            $"Cannot dynamically create an instance of type '"
                + $"{typeof(T)}'. Reason: No parameterless constructor defined.");
    }

    [IL("newobj instance void !!0::.ctor()", "ret")]
    internal static extern T Construct<T>() where T : allows ref struct;
}
