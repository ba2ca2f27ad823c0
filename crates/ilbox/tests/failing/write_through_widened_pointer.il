// A pointer to a string is kept as one to an object, and a box is stored through it.
.method static void Main()
{
    .entrypoint
    .locals init (string text, object& anything)
    ldloca text
    stloc anything
    ldloc anything
    ldc.i4.1
    box int32
    stind.ref
    ret
}
