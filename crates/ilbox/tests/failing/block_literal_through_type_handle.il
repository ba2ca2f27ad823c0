// Counts through type handles until one names a block's literal, to box that by way of an array.
.block void Body() captures (int32 number) { ret }

.method static void Main()
{
    .entrypoint
    .locals init (int32 number, valuetype System.RuntimeTypeHandle handle, class System.Type found)
    newblock Body(number)
    pop
next:
    ldloca handle  ldloca handle  ldind.i  ldc.i4.1  add  stind.i
    ldloc handle
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    stloc found
    ldloc found
    callvirt instance string System.Object::ToString()
    ldstr "block Body"
    call bool System.String::Equals(string, string)
    brfalse next

    ldloc found
    ldc.i4.1
    call class System.Array System.Array::CreateInstance(class System.Type, int32)
    ldc.i4.0
    callvirt instance object System.Array::GetValue(int32)
    callvirt instance string System.Object::ToString()
    call void System.Console::WriteLine(string)
    ret
}
