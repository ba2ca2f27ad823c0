// What `mkrefany`, `refanyval` and `refanytype` call.
namespace System.Runtime;

internal static partial class Entry
{
    // C# lets no method return a typed reference under its own name.
    internal static TMade MakeTypedReference<T, TMade>(ref T target) where TMade : allows ref struct
    {
        var made = new TypedReference(ref Unsafe.As<T, byte>(ref target), (RuntimeType)typeof(T));
        return Returned<TMade>(made);
    }

    [IL("ldarg.0", "ret")]
    private static extern TMade Returned<TMade>(TypedReference made) where TMade : allows ref struct;

    internal static ref T TypedReferenceTarget<T>(TypedReference reference) =>
        ref Unsafe.As<byte, T>(ref TypedReference.GetRefAny(typeof(T).TypeHandle.Value, reference));

    internal static RuntimeTypeHandle TypedReferenceType(TypedReference reference) =>
        RuntimeTypeHandle.FromIntPtr(reference._type);
}
