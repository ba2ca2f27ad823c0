// The program is compiled against an Old.dll that has this type. The one beside it only forwards to New.dll.
#if FORWARD
[assembly: System.Runtime.CompilerServices.TypeForwardedTo(typeof(Moved.Pair))]
#else
namespace Moved;

public struct Pair
{
    public int Left, Right;

    public int Sum() => Left + Right;
}
#endif
