.method static void Scopes(int32 add)
{
    .zeroinit
    .locals (int32 x, object)
    {
        .locals init ([3] string x)
        ldloc x
    }
    {
        .locals ([3] string y, int32& pinned p)
        ldloc y
        ldloc p
    }
    ldloc x
    ldloc V_1
    ldloc 0x2
add:
    ldarg add
    brtrue add
    ret
}

.method static void Offsets()
{
    ldc.i4.0
    switch (2, -14)
    ceq
    br.s -2
    .emitbyte 0x1F .emitbyte 0xFE
    .emitbyte 0xFE .emitbyte 0x01
    .emitbyte 0x2B .emitbyte 0xFA
    switch ()
    ret
}

// Both become a branch off the end, so the method fails when it is used.
.method static void Invalid()
{
    .emitbyte 0xEE
    br.s 100
    ret
}

.method static void Lines()
{
    .line 3,3 : 5,20 'C:\\src\\a.cs'
    nop
    nop
    .line 16707566,16707566 : 0,0 ''
    nop
    .line 4 : 1 ''
    nop
    #line 9 "b.cs"
    ret
}
