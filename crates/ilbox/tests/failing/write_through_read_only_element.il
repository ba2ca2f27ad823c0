// `readonly.` skips the check of an array's element type, and then a box is stored among strings.
.method static void Main()
{
    .entrypoint
    ldc.i4.1
    newarr string
    ldc.i4.0
    readonly.
    ldelema object
    ldc.i4.1
    box int32
    stind.ref
    ret
}
