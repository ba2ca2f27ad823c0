// Each `unbox` of a Nullable<T> makes a value of its own to point to.
.assembly extern mscorlib {}
.assembly two_nullables_unboxed {}
.method static void Main()
{
    .entrypoint
    ldc.i4 1
    box [mscorlib]System.Int32
    unbox valuetype [mscorlib]System.Nullable`1<int32>
    ldc.i4 2
    box [mscorlib]System.Int32
    unbox valuetype [mscorlib]System.Nullable`1<int32>
    call instance !0 valuetype [mscorlib]System.Nullable`1<int32>::get_Value()
    call void [mscorlib]System.Console::WriteLine(int32)
    call instance !0 valuetype [mscorlib]System.Nullable`1<int32>::get_Value()
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
