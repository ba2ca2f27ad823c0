// A box records the type that `box` named. On the stack, all four of these values are the same int32.
.class enum Key
{
    .field public specialname rtspecialname int32 value__
}

.method static void Main()
{
    .entrypoint
    ldc.i4 65
    box int32
    call void Describe(object)
    ldc.i4 65
    box uint8
    call void Describe(object)
    ldc.i4 65
    box char
    call void Describe(object)
    ldc.i4 65
    box Key
    call void Describe(object)

    // Equals compares the types first, so the same number in two kinds of box is not equal.
    ldstr "boxed int32 equals boxed uint8: "
    call void System.Console::Write(string)
    ldc.i4 65
    box int32
    ldc.i4 65
    box uint8
    callvirt instance bool System.Object::Equals(object)
    call void System.Console::WriteLine(bool)
    ret
}

.method static void Describe(object boxed)
{
    ldstr "{0} is a {1}"
    ldarg boxed
    ldarg boxed
    callvirt instance System.Type System.Object::GetType()
    call void System.Console::WriteLine(string, object, object)
    ret
}
