// Each filter calls a method whose own filter declines, so one exception ends 100,000 filters in a row.
// Not for --gc-stress: every collection would walk all those frames.

.assembly extern mscorlib {}
.assembly test {}

.method static void Dive(int32 depth)
{
    .try
    {
        ldnull
        throw
    }
    filter
    {
        pop
        ldarg depth
        brfalse decline
        ldarg depth
        ldc.i4.1
        sub
        call void Dive(int32)
    decline:
        ldc.i4.0
        endfilter
    }
    {
        pop
        leave done
    }
done:
    ret
}

.method static void Main()
{
    .entrypoint
    .try
    {
        ldc.i4 100000
        call void Dive(int32)
        leave done
    }
    catch [mscorlib]System.NullReferenceException
    {
        pop
        ldstr "caught outside every filter"
        call void [mscorlib]System.Console::WriteLine(string)
        leave done
    }
done:
    ret
}
