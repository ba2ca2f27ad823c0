// Fills about a megabyte with small arrays, keeps one in fifty, and then asks for one of 8,000 bytes.
// Nearly all of the heap is free by then, in pieces of 4,704 bytes.
// Not for --gc-stress: it is too long.
.method static void Main()
{
    .entrypoint
    .locals init (object[] kept, int32 made)
    ldc.i4 218  newarr object  stloc kept
next:
    ldc.i4 72  newarr uint8
    ldloc made  ldc.i4 50  rem  brfalse keep
    pop  br done
keep:
    ldloc kept  ldloc made  ldc.i4 50  div  ldelema object
    call void Keep(object, object&)
done:
    ldloc made  ldc.i4.1  add  dup  stloc made
    ldc.i4 10900  blt next

    ldc.i4 7976  newarr uint8  pop
    ldstr "there was room"  call void System.Console::WriteLine(string)
    ret
}

.method static void Keep(object array, object& place) { ldarg place  ldarg array  stind.ref  ret }
