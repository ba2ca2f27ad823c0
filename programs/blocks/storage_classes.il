// Where a block lives after each thing that can be done with it, with a capture and without.
.class Holder
{
    .field public __assign block<int32()> assigned
    .field public __strong block<int32()> strong
    .field public __copy block<int32()> copied
    .method public instance void .ctor() { ret }
}

.block int32 Capturing() captures (int32 number) { ldcap number  ret }
.block int32 Plain() { ldc.i4.0  ret }
.block string Outer() captures (block<int32()> inner) { ldcap inner  blockclass  ret }

.method static block<int32()> Returned(block<int32()> given) { ldarg given  ret }

.method static void Row(string label, string storage)
{
    ldstr "  {0,-28}{1}"
    ldarg label
    ldarg storage
    call void System.Console::WriteLine(string, object, object)
    ret
}

// An argument is not copied, so `given` is still where it was made.
.method static void Table(block<int32()> given)
{
    .locals init (block<int32()> strong, __assign block<int32()> assigned, class Holder holder, block<int32()>[] array)
    newobj instance void Holder::.ctor()
    stloc holder
    ldc.i4.1
    newarr block<int32()>
    stloc array

    ldstr "argument"
    ldarg given  blockclass
    call void Row(string, string)

    ldstr "strong local"
    ldarg given  stloc strong
    ldloc strong  blockclass
    call void Row(string, string)

    ldstr "__assign local"
    ldarg given  stloc assigned
    ldloc assigned  blockclass
    call void Row(string, string)

    ldstr "__strong field"
    ldloc holder  ldarg given  stfld block<int32()> Holder::strong
    ldloc holder  ldfld block<int32()> Holder::strong  blockclass
    call void Row(string, string)

    ldstr "__copy field"
    ldloc holder  ldarg given  stfld block<int32()> Holder::copied
    ldloc holder  ldfld block<int32()> Holder::copied  blockclass
    call void Row(string, string)

    ldstr "__assign field"
    ldloc holder  ldarg given  stfld block<int32()> Holder::assigned
    ldloc holder  ldfld block<int32()> Holder::assigned  blockclass
    call void Row(string, string)

    ldstr "array element"
    ldloc array  ldc.i4.0  ldarg given  stelem block<int32()>
    ldloc array  ldc.i4.0  ldelem block<int32()>  blockclass
    call void Row(string, string)

    ldstr "returned"
    ldarg given  call block<int32()> Returned(block<int32()>)  blockclass
    call void Row(string, string)

    ldstr "copyblock"
    ldarg given  copyblock  blockclass
    call void Row(string, string)

    ldstr "captured by a stack block"
    newblock Outer(given)  callblock string()
    call void Row(string, string)

    ldstr "captured by a copied block"
    newblock Outer(given)  copyblock  callblock string()
    call void Row(string, string)
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (int32 number)
    ldstr "With a capture:"
    call void System.Console::WriteLine(string)
    newblock Capturing(number)
    call void Table(block<int32()>)
    ldstr "Without:"
    call void System.Console::WriteLine(string)
    newblock Plain()
    call void Table(block<int32()>)
    ret
}
