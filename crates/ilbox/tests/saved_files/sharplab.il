// Written in the manner of SharpLab, which compiles a library and so marks no entry point.
.assembly _
{
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (
        01 00 08 00 00 00 00 00
    )
    .permissionset reqmin = (
        2e 01 80 8a 53 79 73 74 65 6d
    )
    .hash algorithm 0x00008004 // SHA1
    .ver 0:0:0:0
}

.class private auto ansi '<Module>'
{
} // end of class <Module>

.class public auto ansi beforefieldinit C
    extends [System.Runtime]System.Object
{
    // Methods
    .method public hidebysig static 
        void Main () cil managed 
    {
        // Method begins at RVA 0x2050
        // Code size 42 (0x2a)
        .maxstack 8

        IL_0000: ldstr "Boxed? {0}"
        IL_0005: ldc.i4.s 42
        IL_0007: box [System.Runtime]System.Int32
        IL_000c: call void [System.Console]System.Console::WriteLine(string, object)
        // sequence point: hidden
        IL_0011: ldc.r8 1.5
        IL_001a: call void [System.Console]System.Console::WriteLine(float64)
        IL_001f: ldstr "π"
        IL_0024: call void [System.Console]System.Console::WriteLine(string)
        IL_0029: ret
    } // end of method C::Main

    .method public hidebysig specialname rtspecialname 
        instance void .ctor () cil managed 
    {
        // Method begins at RVA 0x207b
        // Code size 7 (0x7)
        .maxstack 8

        IL_0000: ldarg.0
        IL_0001: call instance void [System.Runtime]System.Object::.ctor()
        IL_0006: ret
    } // end of method C::.ctor

} // end of class C
