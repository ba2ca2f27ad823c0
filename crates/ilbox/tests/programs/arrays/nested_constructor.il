// A vector of vectors has a constructor for each depth, which makes the inner vectors too.
.assembly extern mscorlib {}
.assembly nested_constructor {}

.method static void Show(object 'value')
{
    ldarg.0
    call void [mscorlib]System.Console::WriteLine(object)
    ret
}

.method static void Try(int32 rows, int32 columns)
{
    .try
    {
        ldarg rows  ldarg columns
        newobj instance void int32[][]::.ctor(int32, int32)
        ldlen  conv.i4  box [mscorlib]System.Int32  call void Show(object)
        leave done
    }
    catch [mscorlib]System.OverflowException
    {
        pop  ldstr "overflow"  call void Show(object)
        leave done
    }
done:
    ret
}

.method static !!T[][] Square<T>(int32 side)
{
    ldarg side  dup
    newobj instance void !!T[][]::.ctor(int32, int32)
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (int64[][][] cube)
    ldc.i4.2  ldc.i4.3  ldc.i4.4
    newobj instance void int64[][][]::.ctor(int32, int32, int32)
    stloc cube
    ldloc cube  ldc.i4.1  ldelem.ref  ldc.i4.2  ldelem.ref
    dup  call void Show(object)
    dup  ldlen  conv.i4  box [mscorlib]System.Int32  call void Show(object)
    ldc.i4.3  ldc.i8 7  stelem.i8
    // Each row is a vector of its own.
    ldloc cube  ldc.i4.0  ldelem.ref  ldc.i4.2  ldelem.ref  ldc.i4.3  ldelem.i8
    box [mscorlib]System.Int64  call void Show(object)

    // With fewer lengths than levels, the innermost vectors stay null.
    ldc.i4.2  ldc.i4.3
    newobj instance void string[][][]::.ctor(int32, int32)
    ldc.i4.1  ldelem.ref
    dup  call void Show(object)
    ldc.i4.2  ldelem.ref  ldnull  ceq  box [mscorlib]System.Boolean  call void Show(object)

    ldc.i4.2  call !!0[][] Square<float64>(int32)  ldc.i4.1  ldelem.ref  call void Show(object)

    // A length is looked at only when a vector of it is made.
    ldc.i4.0  ldc.i4.m1  call void Try(int32, int32)
    ldc.i4.1  ldc.i4.m1  call void Try(int32, int32)
    ldc.i4.m1  ldc.i4.1  call void Try(int32, int32)
    ret
}
