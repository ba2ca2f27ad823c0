// Two jumps that look like entries of loops, whose tests hold a `br` over dead code.
.method static int32 Alternate(int32 n)
{
    .locals init (int32 i, int32 sum)
head:
    ldloc i  ldc.i4 1  add  stloc i
    ldloc i  ldc.i4 1  and
    brtrue second
    br testA
outA:
    ldloc sum  ret
testA:
    br a2
    nop
a2: ldloc sum  ldc.i4 1  add  stloc sum
    ldloc i  ldarg n  bgt outA
    br head
second:
    br testB
outB:
    ldloc sum  ret
testB:
    br b2
    nop
b2: ldloc sum  ldc.i4 1000  add  stloc sum
    ldloc i  ldarg n  bgt outB
    br head
}
.method static void Main()
{
    .entrypoint
    ldc.i4 20000  call int32 Alternate(int32)  call void System.Console::WriteLine(int32)
    ret
}
