// Not for --gc-stress: it prints generations and collection counts.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly large_objects
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                             63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [mscorlib]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [mscorlib]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module large_objects.exe
// MVID: {50F272F6-A536-4AC9-9A0B-9FC40FC25CB1}
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit Program
       extends [mscorlib]System.Object
{
  .field private static object kept
  .method private hidebysig static void  Show(string what,
                                              object item) cil managed
  {
    // Code size       31 (0x1f)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldstr      ": "
    IL_0006:  ldarg.1
    IL_0007:  call       int32 [mscorlib]System.GC::GetGeneration(object)
    IL_000c:  stloc.0
    IL_000d:  ldloca.s   V_0
    IL_000f:  call       instance string [mscorlib]System.Int32::ToString()
    IL_0014:  call       string [mscorlib]System.String::Concat(string,
                                                                string,
                                                                string)
    IL_0019:  call       void [mscorlib]System.Console::WriteLine(string)
    IL_001e:  ret
  } // end of method Program::Show

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       253 (0xfd)
    .maxstack  3
    .locals init (object[] V_0)
    IL_0000:  call       void [mscorlib]System.GC::Collect()
    IL_0005:  ldstr      "byte[84968]"
    IL_000a:  ldc.i4     0x14be8
    IL_000f:  newarr     [mscorlib]System.Byte
    IL_0014:  call       void Program::Show(string,
                                            object)
    IL_0019:  ldstr      "byte[84975]"
    IL_001e:  ldc.i4     0x14bef
    IL_0023:  newarr     [mscorlib]System.Byte
    IL_0028:  call       void Program::Show(string,
                                            object)
    IL_002d:  ldstr      "byte[84976]"
    IL_0032:  ldc.i4     0x14bf0
    IL_0037:  newarr     [mscorlib]System.Byte
    IL_003c:  call       void Program::Show(string,
                                            object)
    IL_0041:  call       void [mscorlib]System.GC::Collect()
    IL_0046:  ldstr      "double[1000]"
    IL_004b:  ldc.i4     0x3e8
    IL_0050:  newarr     [mscorlib]System.Double
    IL_0055:  call       void Program::Show(string,
                                            object)
    IL_005a:  ldstr      "object[10621]"
    IL_005f:  ldc.i4     0x297d
    IL_0064:  newarr     [mscorlib]System.Object
    IL_0069:  call       void Program::Show(string,
                                            object)
    IL_006e:  ldstr      "object[10622]"
    IL_0073:  ldc.i4     0x297e
    IL_0078:  newarr     [mscorlib]System.Object
    IL_007d:  call       void Program::Show(string,
                                            object)
    IL_0082:  call       void [mscorlib]System.GC::Collect()
    IL_0087:  ldstr      "string of 42485"
    IL_008c:  ldc.i4.s   120
    IL_008e:  ldc.i4     0xa5f5
    IL_0093:  newobj     instance void [mscorlib]System.String::.ctor(char,
                                                                      int32)
    IL_0098:  call       void Program::Show(string,
                                            object)
    IL_009d:  ldstr      "string of 42486"
    IL_00a2:  ldc.i4.s   120
    IL_00a4:  ldc.i4     0xa5f6
    IL_00a9:  newobj     instance void [mscorlib]System.String::.ctor(char,
                                                                      int32)
    IL_00ae:  call       void Program::Show(string,
                                            object)
    IL_00b3:  ldc.i4     0x2af8
    IL_00b8:  newarr     [mscorlib]System.Object
    IL_00bd:  stloc.0
    IL_00be:  ldloc.0
    IL_00bf:  ldc.i4.0
    IL_00c0:  ldc.i4.5
    IL_00c1:  box        [mscorlib]System.Int32
    IL_00c6:  stelem.ref
    IL_00c7:  ldloc.0
    IL_00c8:  stsfld     object Program::kept
    IL_00cd:  ldstr      "a box held by a large array"
    IL_00d2:  ldloc.0
    IL_00d3:  ldc.i4.0
    IL_00d4:  ldelem.ref
    IL_00d5:  call       void Program::Show(string,
                                            object)
    IL_00da:  ldc.i4.0
    IL_00db:  call       void [mscorlib]System.GC::Collect(int32)
    IL_00e0:  ldstr      "that box after Collect(0)"
    IL_00e5:  ldloc.0
    IL_00e6:  ldc.i4.0
    IL_00e7:  ldelem.ref
    IL_00e8:  call       void Program::Show(string,
                                            object)
    IL_00ed:  ldstr      "the array"
    IL_00f2:  ldsfld     object Program::kept
    IL_00f7:  call       void Program::Show(string,
                                            object)
    IL_00fc:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
