// Boxes a `Payload`, which the benchmark defines. The one argument is the number of rounds.
.method static void Main(string[] arguments)
{
    .locals init (int64 left, Payload payload, object boxed)
    ldarg arguments
    ldc.i4.0
    ldelem.ref
    call int64 System.Int64::Parse(string)
    stloc left
next:
    ldloc payload
    box Payload
    stloc boxed
    ldloc left
    ldc.i8 1
    sub
    dup
    stloc left
    brtrue next
    ret
}
