// Under a small --heap-limit, the second array starts collections that move the first, and then fails.
.method static void Main()
{
    .entrypoint
    .locals init (int32[] kept)
    ldc.i4.1
    newarr int32
    stloc kept
    .try
    {
        ldc.i4 10000000
        newarr int32
        pop
        leave done
    }
    catch System.OutOfMemoryException
    {
        pop
        leave done
    }
done:
    ldloc kept
    ldc.i4.0
    ldc.i4.7
    stelem.i4
    ret
}
