// Not for --gc-stress: it prints generations and collection counts.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly promotion
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                             63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [mscorlib]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [mscorlib]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module promotion.exe
// MVID: {A147D407-4745-4B79-B0A4-E7D8B4D1E6CB}
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit Program
       extends [mscorlib]System.Object
{
  .field private static object first
  .field private static object second
  .field private static object third
  .field private static initonly int32[] counted
  .method private hidebysig static int32
          Since(int32 generation) cil managed
  {
    // Code size       25 (0x19)
    .maxstack  4
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  call       int32 [mscorlib]System.GC::CollectionCount(int32)
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldsfld     int32[] Program::counted
    IL_000d:  ldarg.0
    IL_000e:  ldelem.i4
    IL_000f:  sub
    IL_0010:  ldsfld     int32[] Program::counted
    IL_0015:  ldarg.0
    IL_0016:  ldloc.0
    IL_0017:  stelem.i4
    IL_0018:  ret
  } // end of method Program::Since

  .method private hidebysig static int32
          Age(object item) cil managed
  {
    // Code size       12 (0xc)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  brfalse.s  IL_000a

    IL_0003:  ldarg.0
    IL_0004:  call       int32 [mscorlib]System.GC::GetGeneration(object)
    IL_0009:  ret

    IL_000a:  ldc.i4.m1
    IL_000b:  ret
  } // end of method Program::Age

  .method private hidebysig static void  Show(string step) cil managed
  {
    // Code size       117 (0x75)
    .maxstack  5
    IL_0000:  ldstr      "{0}: generations {1} {2} {3}, collections +{4} +{5"
    + "} +{6}"
    IL_0005:  ldc.i4.7
    IL_0006:  newarr     [mscorlib]System.Object
    IL_000b:  dup
    IL_000c:  ldc.i4.0
    IL_000d:  ldarg.0
    IL_000e:  stelem.ref
    IL_000f:  dup
    IL_0010:  ldc.i4.1
    IL_0011:  ldsfld     object Program::first
    IL_0016:  call       int32 Program::Age(object)
    IL_001b:  box        [mscorlib]System.Int32
    IL_0020:  stelem.ref
    IL_0021:  dup
    IL_0022:  ldc.i4.2
    IL_0023:  ldsfld     object Program::second
    IL_0028:  call       int32 Program::Age(object)
    IL_002d:  box        [mscorlib]System.Int32
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.3
    IL_0035:  ldsfld     object Program::third
    IL_003a:  call       int32 Program::Age(object)
    IL_003f:  box        [mscorlib]System.Int32
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldc.i4.0
    IL_0048:  call       int32 Program::Since(int32)
    IL_004d:  box        [mscorlib]System.Int32
    IL_0052:  stelem.ref
    IL_0053:  dup
    IL_0054:  ldc.i4.5
    IL_0055:  ldc.i4.1
    IL_0056:  call       int32 Program::Since(int32)
    IL_005b:  box        [mscorlib]System.Int32
    IL_0060:  stelem.ref
    IL_0061:  dup
    IL_0062:  ldc.i4.6
    IL_0063:  ldc.i4.2
    IL_0064:  call       int32 Program::Since(int32)
    IL_0069:  box        [mscorlib]System.Int32
    IL_006e:  stelem.ref
    IL_006f:  call       void [mscorlib]System.Console::WriteLine(string,
                                                                  object[])
    IL_0074:  ret
  } // end of method Program::Show

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       210 (0xd2)
    .maxstack  1
    IL_0000:  call       int32 [mscorlib]System.GC::get_MaxGeneration()
    IL_0005:  call       void [mscorlib]System.Console::WriteLine(int32)
    IL_000a:  ldc.i4.0
    IL_000b:  call       int32 Program::Since(int32)
    IL_0010:  pop
    IL_0011:  ldc.i4.1
    IL_0012:  call       int32 Program::Since(int32)
    IL_0017:  pop
    IL_0018:  ldc.i4.2
    IL_0019:  call       int32 Program::Since(int32)
    IL_001e:  pop
    IL_001f:  ldc.i4.1
    IL_0020:  box        [mscorlib]System.Int32
    IL_0025:  stsfld     object Program::first
    IL_002a:  ldstr      "box the first"
    IL_002f:  call       void Program::Show(string)
    IL_0034:  ldc.i4.0
    IL_0035:  call       void [mscorlib]System.GC::Collect(int32)
    IL_003a:  ldstr      "Collect(0)"
    IL_003f:  call       void Program::Show(string)
    IL_0044:  ldc.i4.0
    IL_0045:  call       void [mscorlib]System.GC::Collect(int32)
    IL_004a:  ldstr      "Collect(0)"
    IL_004f:  call       void Program::Show(string)
    IL_0054:  ldc.i4.4
    IL_0055:  newarr     [mscorlib]System.Int32
    IL_005a:  stsfld     object Program::second
    IL_005f:  ldstr      "make the second"
    IL_0064:  call       void Program::Show(string)
    IL_0069:  ldc.i4.1
    IL_006a:  call       void [mscorlib]System.GC::Collect(int32)
    IL_006f:  ldstr      "Collect(1)"
    IL_0074:  call       void Program::Show(string)
    IL_0079:  newobj     instance void [mscorlib]System.Object::.ctor()
    IL_007e:  stsfld     object Program::third
    IL_0083:  ldstr      "make the third"
    IL_0088:  call       void Program::Show(string)
    IL_008d:  call       void [mscorlib]System.GC::Collect()
    IL_0092:  ldstr      "Collect()"
    IL_0097:  call       void Program::Show(string)
    IL_009c:  ldc.i4.2
    IL_009d:  call       void [mscorlib]System.GC::Collect(int32)
    IL_00a2:  ldstr      "Collect(2)"
    IL_00a7:  call       void Program::Show(string)
    IL_00ac:  ldc.i4.7
    IL_00ad:  call       void [mscorlib]System.GC::Collect(int32)
    IL_00b2:  ldstr      "Collect(7)"
    IL_00b7:  call       void Program::Show(string)
    .try
    {
      IL_00bc:  ldc.i4.m1
      IL_00bd:  call       void [mscorlib]System.GC::Collect(int32)
      IL_00c2:  leave.s    IL_00d1

    }  // end .try
    catch [mscorlib]System.ArgumentOutOfRangeException
    {
      IL_00c4:  pop
      IL_00c5:  ldstr      "ArgumentOutOfRangeException"
      IL_00ca:  call       void [mscorlib]System.Console::WriteLine(string)
      IL_00cf:  leave.s    IL_00d1

    }  // end handler
    IL_00d1:  ret
  } // end of method Program::Main

  .method private hidebysig specialname rtspecialname static
          void  .cctor() cil managed
  {
    // Code size       12 (0xc)
    .maxstack  8
    IL_0000:  ldc.i4.3
    IL_0001:  newarr     [mscorlib]System.Int32
    IL_0006:  stsfld     int32[] Program::counted
    IL_000b:  ret
  } // end of method Program::.cctor

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
