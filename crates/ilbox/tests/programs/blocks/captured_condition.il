// A capture reads its local, so the condition must be stored there as well as tested.
.block bool Answer() captures (bool flag) { ldcap flag  ret }

.method static void Main()
{
    .locals init (bool flag)
    ldc.i4.1  ldc.i4.5  clt  stloc flag  ldloc flag  brtrue next
next:
    newblock Answer(flag)  callblock bool()
    call void System.Console::WriteLine(bool)
    ret
}
