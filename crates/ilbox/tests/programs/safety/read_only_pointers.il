// Pointers that may only be read, used as C#'s `ref readonly` and hand-written IL use them.

.assembly extern mscorlib {}
.assembly test {}

.method static !!T& First<T>(!!T[] items)
{
    ldarg items
    ldc.i4.0
    readonly.
    ldelema !!T
    ret
}

// The array may be one of strings, so a pointer that could write would be refused.
.method static void ThroughLocal(object[] items)
{
    .locals init (object& item)
    ldarg items
    ldc.i4.0
    readonly.
    ldelema [mscorlib]System.Object
    stloc item
    ldloc item
    ldind.ref
    call void [mscorlib]System.Console::WriteLine(object)
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (string[] words, object[] things, string word, object& anything)
    ldc.i4.1
    newarr [mscorlib]System.String
    stloc words
    ldloc words
    ldc.i4.0
    ldstr "word"
    stelem.ref
    ldc.i4.1
    newarr [mscorlib]System.Object
    stloc things
    ldloc things
    ldc.i4.0
    ldstr "thing"
    stelem.ref

    ldloc words
    call !!0& First<string>(!!0[])
    ldind.ref
    call void [mscorlib]System.Console::WriteLine(string)
    ldloc things
    call !!0& First<object>(!!0[])
    ldind.ref
    call void [mscorlib]System.Console::WriteLine(object)
    ldloc words
    call void ThroughLocal(object[])

    ldstr "local"
    stloc word
    ldloca word
    stloc anything
    ldloc anything
    ldind.ref
    call void [mscorlib]System.Console::WriteLine(object)
    ret
}
