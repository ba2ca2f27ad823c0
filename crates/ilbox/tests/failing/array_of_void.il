// An array is made of a type that has no values.
.method static void Main()
{
    .entrypoint
    ldc.i4.1
    newarr System.Void
    pop
    ret
}
