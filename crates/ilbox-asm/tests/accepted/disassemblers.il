// What disassemblers write, though ILAsm would not read it so.
.class Listed
{
    // monodis
    .field static int32 4F6ADDC9659D6FB90FE94B6688A79F2A1FA8D36E
    .field <BROKEN CLASS token_ 1000017 due to no token (expected class 'System.Random' in assembly 'System.Runtime, Version=10.0.0.0') member:(null)> random
    .field <BROKEN CLASS (expected class 'System.Lazy`1' in assembly 'System.Runtime')><int32> lazy
    .field method invalid-flags void *(int32) native
    .method abstract void Tuned() cil managed agressive-inlining unknown-flag-200
    {
        // Method begins at RVA 0x0
    }
    .field literal string flagged = bytearray (e9 00 01)
    .field literal string unflagged = bytearray (61 00 00 00 62 00 00)

    // ILSpy, SharpLab and dnSpy
    .property hasdefault instance int32 Size() = int32(1) { }
    .method static void Structured() cil managed noinlining flags(0200)
    {
        .try { leave.s done }
        filter { endfilter }
        catch { leave.s done }
    done:
        ldsfld int32 Listed::4F6ADDC9659D6FB90FE94B6688A79F2A1FA8D36E
        ret
    }
    .method static void Flat()
    {
        IL_0000: nop
        IL_0001: throw
        IL_0002: rethrow
        IL_0004: endfinally
        .try IL_0000-IL_0002 catch [System.Runtime]System.Exception IL_0002-IL_0004
        .try IL_0000-IL_0004 Finally IL_0004-IL_0005
    }

    // ildasm with /bytes, /tokens, /linenum, /quoteallnames and /raweh
    .method /*06000003*/ private static void 'Everything'() cil managed
    {
        .locals /*11000001*/ init ([0] class 'Listed'/*02000002*//'Inner'/*02000003*/ 'V_0')
        .language '{3F5162F8-07C6-11D3-9053-00C04FA302A1}', '{994B45C4-E6E9-11D2-903F-00C04FA302A1}'
        .line 7,7 : 9,30 'C:\\src\\Program.cs'
        IL_0000:  /* 28   | (0A)00000B       */ call       void ['System.Console'/*23000002*/]'System'.'Console'/*0100000D*/::'WriteLine'() /* 0A00000B */
        .line 16707566,16707566 : 0,0 ''
        IL_0005:  /* DC   |                  */ endfinally
        IL_0006:
        .try IL_0000 to IL_0005 fault handler IL_0005 to IL_0006
    }
}
