namespace Plugs;

internal static unsafe class Memory
{
    public static void Copy<T>(void* destination, ref T source) => Unsafe.Write(destination, source);
    public static void Copy<T>(ref T destination, void* source) => destination = Unsafe.Read<T>(source);

    [IL("ldarg.0", "unbox !!0", "ret")]
    public static extern ref T Unbox<T>(object box);

    public static void ClearWithReferences(ref nint start, nuint count) =>
        SpanHelpers.ClearWithoutReferences(ref Unsafe.As<nint, byte>(ref start), count * 8);
}
