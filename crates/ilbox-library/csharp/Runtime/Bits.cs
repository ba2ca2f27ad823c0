// Between a long and any integer or enum, without a box. The verifier accepts these for no other T.
namespace System.Runtime;

internal static class Bits
{
    // A uint arrives extended by its top bit.
    [IL("ldarg.0", "conv.i8", "ret")]
    internal static extern long Widen<T>(T value);

    internal static T Narrow<T>(long bits) => Unsafe.SizeOf<T>() == 8 ? From64<T>(bits) : From32<T>((int)bits);

    [IL("ldarg.0", "ret")]
    private static extern T From64<T>(long bits);

    [IL("ldarg.0", "ret")]
    private static extern T From32<T>(int bits);
}
