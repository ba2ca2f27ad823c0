// An argument or a local of each kind, for `trace --bytes`.
.class value sequential Reading { .field public bool valid  .field public float64 amount }
.class value sequential Named { .field public uint8 tag  .field public string name  .field public Reading last }

.method static void Show(int8 small, float32 ratio, Named named, int32& place, object boxed)
{
    .locals init (int16, method int32 *(string) function, block<block<int32()>(object[])>[] blocks)
    ldc.i4 -2
    stloc.0
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (int32 number, Named named)
    ldloca named  ldc.i4.7  stfld uint8 Named::tag
    ldloca named  ldstr "Ada"  stfld string Named::name
    ldloca named  ldflda Reading Named::last  ldc.r8 1.5  stfld float64 Reading::amount
    ldc.i4.m1  ldc.r4 0.5  ldloc named  ldloca number  ldloc named  box Named
    call void Show(int8, float32, Named, int32&, object)
    ret
}
