// .NET makes none of these boxes. Here they are made unless --fold-boxes is given, to the same effect.
.assembly extern mscorlib {}
.assembly named_idioms {}
.method static void Main()
{
    .entrypoint
    ldc.i4 7
    box [mscorlib]System.Int32
    unbox.any [mscorlib]System.Int32
    call void [mscorlib]System.Console::WriteLine(int32)

    ldc.i4 7
    box [mscorlib]System.Int32
    isinst [mscorlib]System.IComparable
    ldnull
    cgt.un
    call void [mscorlib]System.Console::WriteLine(bool)

    ldc.i4 7
    box [mscorlib]System.Int32
    isinst [mscorlib]System.String
    call bool [mscorlib]System.String::IsNullOrEmpty(string)
    call void [mscorlib]System.Console::WriteLine(bool)
    ret
}
