// Written in the manner of Microsoft's ildasm, with /TOKENS and /BYTES.

//  Microsoft (R) .NET IL Disassembler.  Version 8.0.0

// Metadata version: v4.0.30319
.assembly extern /*23000001*/ System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 8:0:0:0
}
.assembly extern /*23000002*/ System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 8:0:0:0
}
.assembly /*20000001*/ Sample
{
  .custom /*0C000001:0A000001*/ instance void [System.Runtime/*23000001*/]System.Runtime.CompilerServices.CompilationRelaxationsAttribute/*01000001*/::.ctor(int32) /* 0A000001 */ = ( 01 00 08 00 00 00 00 00 ) 

  // --- The following custom attribute is added automatically, do not uncomment -------
  //  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 

  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {property bool 'SkipVerification' = bool(true)}}
  .hash algorithm 0x00008004
  .ver 1:0:0:0
}
.module Sample.dll
// MVID: {00000000-0000-0000-0000-000000000000}
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY
// Image base: 0x000001C2F0A40000


// =============== CLASS MEMBERS DECLARATION ===================

.class /*02000002*/ private auto ansi beforefieldinit Program
       extends [System.Runtime/*23000001*/]System.Object/*01000002*/
{
  .method /*06000001*/ private hidebysig static 
          void  '<Main>$'(string[] args) cil managed
  // SIG: 00 01 01 1D 0E
  {
    .entrypoint
    // Method begins at RVA 0x2050
    // Code size       47 (0x2f)
    .maxstack  2
    .locals /*11000001*/ init ([0] int32 number)
    .language '{3F5162F8-07C6-11D3-9053-00C04FA302A1}', '{994B45C4-E6E9-11D2-903F-00C04FA302A1}', '{5A869D0B-6611-11D3-BD2A-0000F80849BD}'
    .line 1,1 : 1,17 'C:\\Users\\Ada\\Sample\\Program.cs'
    IL_0000:  /* 1F   | 2A               */ ldc.i4.s   42
    IL_0002:  /* 0A   |                  */ stloc.0
    .line 2,2 : 1,41 ''
    IL_0003:  /* 72   | (70)000001       */ ldstr      "Boxed\? "
    + "{0}" /* 70000001 */
    IL_0008:  /* 06   |                  */ ldloc.0
    IL_0009:  /* 8C   | (01)000003       */ box        [System.Runtime/*23000001*/]System.Int32/*01000003*/
    IL_000e:  /* 28   | (0A)000002       */ call       void [System.Console/*23000002*/]System.Console/*01000004*/::WriteLine(string,
                                                                                                                              object) /* 0A000002 */
    .line 16707566,16707566 : 0,0 ''
    IL_0013:  /* 23   | 000000000000F83F */ ldc.r8     1.5
    IL_001c:  /* 28   | (0A)000003       */ call       void [System.Console/*23000002*/]System.Console/*01000004*/::WriteLine(float64) /* 0A000003 */
    IL_0021:  /* 72   | (70)000017       */ ldstr      bytearray (C0 03 )  /* 70000017 */
    IL_0026:  /* 28   | (0A)000004       */ call       void [System.Console/*23000002*/]System.Console/*01000004*/::WriteLine(string) /* 0A000004 */
    IL_002b:  /* 2A   |                  */ ret
  } // end of method Program::'<Main>$'

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
// WARNING: Created Win32 resource file Sample.res
