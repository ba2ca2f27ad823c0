// StringBuilder's capacity and bytes show that its chunks are .NET's, through appends and edits.
// Generated from string_builder_chunks.cs by regenerate.py.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly string_builder_chunks
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module string_builder_chunks.exe
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY
.class private abstract auto ansi sealed beforefieldinit Meter
       extends [System.Runtime]System.Object
{
  .field public static object Sink
  .method public hidebysig static void  Cost(string what,
                                             class [System.Runtime]System.Action action) cil managed
  {
    // Code size       50 (0x32)
    .maxstack  3
    .locals init (int64 V_0,
             int64 V_1)
    IL_0000:  ldarg.1
    IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_0006:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_000b:  stloc.0
    IL_000c:  ldarg.1
    IL_000d:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_0012:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0017:  ldloc.0
    IL_0018:  sub
    IL_0019:  stloc.1
    IL_001a:  ldarg.0
    IL_001b:  ldstr      ": "
    IL_0020:  ldloca.s   V_1
    IL_0022:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0027:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_002c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0031:  ret
  } // end of method Meter::Cost
} // end of class Meter
.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Action '<>9__1_0'
    .field public static class [System.Runtime]System.Action '<>9__1_1'
    .field public static class [System.Runtime]System.Action '<>9__1_2'
    .field public static class [System.Runtime]System.Action '<>9__1_3'
    .field public static class [System.Runtime]System.Action '<>9__1_9'
    .method private hidebysig specialname rtspecialname static
            void  .cctor() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void Program/'<>c'::.ctor()
      IL_0005:  stsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c'::.ctor
    .method assembly hidebysig instance void
            '<Main>b__1_0'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
      IL_0005:  stsfld     object Meter::Sink
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__1_0'
    .method assembly hidebysig instance void
            '<Main>b__1_1'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "twenty-one characters"
      IL_0005:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(string)
      IL_000a:  stsfld     object Meter::Sink
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__1_1'
    .method assembly hidebysig instance void
            '<Main>b__1_2'() cil managed
    {
      // Code size       41 (0x29)
      .maxstack  2
      .locals init (class [System.Runtime]System.Text.StringBuilder V_0,
               int32 V_1)
      IL_0000:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
      IL_0005:  stloc.0
      IL_0006:  ldc.i4.0
      IL_0007:  stloc.1
      IL_0008:  br.s       IL_001a
      IL_000a:  ldloc.0
      IL_000b:  ldstr      "0123456789"
      IL_0010:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
      IL_0015:  pop
      IL_0016:  ldloc.1
      IL_0017:  ldc.i4.1
      IL_0018:  add
      IL_0019:  stloc.1
      IL_001a:  ldloc.1
      IL_001b:  ldc.i4     0xbb8
      IL_0020:  blt.s      IL_000a
      IL_0022:  ldloc.0
      IL_0023:  stsfld     object Meter::Sink
      IL_0028:  ret
    } // end of method '<>c'::'<Main>b__1_2'
    .method assembly hidebysig instance void
            '<Main>b__1_3'() cil managed
    {
      // Code size       47 (0x2f)
      .maxstack  8
      IL_0000:  ldc.i4.s   64
      IL_0002:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(int32)
      IL_0007:  ldstr      "{0,5}|{1:F1}"
      IL_000c:  ldc.i4     0x3039
      IL_0011:  box        [System.Runtime]System.Int32
      IL_0016:  ldc.r8     2.5
      IL_001f:  box        [System.Runtime]System.Double
      IL_0024:  call       instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::AppendFormat(string,
                                                                                                                                      object,
                                                                                                                                      object)
      IL_0029:  stsfld     object Meter::Sink
      IL_002e:  ret
    } // end of method '<>c'::'<Main>b__1_3'
    .method assembly hidebysig instance void
            '<Main>b__1_9'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  ldc.i4.4
      IL_0002:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(int32,
                                                                                          int32)
      IL_0007:  ldstr      "abcde"
      IL_000c:  call       instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__1_9'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public class [System.Runtime]System.Text.StringBuilder joined
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass1_0'::.ctor
    .method assembly hidebysig instance void
            '<Main>b__4'() cil managed
    {
      // Code size       28 (0x1c)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
      IL_000c:  callvirt   instance int32 [System.Runtime]System.Text.StringBuilder::get_Length()
      IL_0011:  callvirt   instance char [System.Runtime]System.Text.StringBuilder::get_Chars(int32)
      IL_0016:  call       void [System.Console]System.Console::WriteLine(char)
      IL_001b:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__4'
    .method assembly hidebysig instance void
            '<Main>b__5'() cil managed
    {
      // Code size       25 (0x19)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
      IL_000c:  callvirt   instance int32 [System.Runtime]System.Text.StringBuilder::get_Length()
      IL_0011:  ldc.i4.s   120
      IL_0013:  callvirt   instance void [System.Runtime]System.Text.StringBuilder::set_Chars(int32,
                                                                                              char)
      IL_0018:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__5'
    .method assembly hidebysig instance void
            '<Main>b__6'() cil managed
    {
      // Code size       25 (0x19)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
      IL_0006:  ldc.i4.1
      IL_0007:  ldarg.0
      IL_0008:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
      IL_000d:  callvirt   instance int32 [System.Runtime]System.Text.StringBuilder::get_Length()
      IL_0012:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Remove(int32,
                                                                                                                                int32)
      IL_0017:  pop
      IL_0018:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__6'
    .method assembly hidebysig instance void
            '<Main>b__7'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
      IL_0006:  ldstr      "abc"
      IL_000b:  ldc.i4.2
      IL_000c:  ldc.i4.2
      IL_000d:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string,
                                                                                                                                int32,
                                                                                                                                int32)
      IL_0012:  pop
      IL_0013:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__7'
    .method assembly hidebysig instance void
            '<Main>b__8'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
      IL_0006:  ldstr      ""
      IL_000b:  ldstr      "x"
      IL_0010:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Replace(string,
                                                                                                                                 string)
      IL_0015:  pop
      IL_0016:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__8'
  } // end of class '<>c__DisplayClass1_0'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public int32 seed
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass1_1'::.ctor
  } // end of class '<>c__DisplayClass1_1'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_2'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public class [System.Runtime]System.Text.StringBuilder text
    .field public class Program/'<>c__DisplayClass1_1' 'CS$<>8__locals1'
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass1_2'::.ctor
    .method assembly hidebysig instance void
            '<Main>b__10'() cil managed
    {
      // Code size       54 (0x36)
      .maxstack  2
      .locals init (class [System.Runtime]System.Random V_0,
               int32 V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Program/'<>c__DisplayClass1_1' Program/'<>c__DisplayClass1_2'::'CS$<>8__locals1'
      IL_0006:  ldfld      int32 Program/'<>c__DisplayClass1_1'::seed
      IL_000b:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
      IL_0010:  stloc.0
      IL_0011:  ldarg.0
      IL_0012:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
      IL_0017:  stfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_2'::text
      IL_001c:  ldc.i4.0
      IL_001d:  stloc.1
      IL_001e:  br.s       IL_0030
      IL_0020:  ldarg.0
      IL_0021:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_2'::text
      IL_0026:  ldloc.0
      IL_0027:  call       void Program::Edit(class [System.Runtime]System.Text.StringBuilder,
                                              class [System.Runtime]System.Random)
      IL_002c:  ldloc.1
      IL_002d:  ldc.i4.1
      IL_002e:  add
      IL_002f:  stloc.1
      IL_0030:  ldloc.1
      IL_0031:  ldc.i4.s   30
      IL_0033:  blt.s      IL_0020
      IL_0035:  ret
    } // end of method '<>c__DisplayClass1_2'::'<Main>b__10'
  } // end of class '<>c__DisplayClass1_2'
  .method private hidebysig static void  Edit(class [System.Runtime]System.Text.StringBuilder text,
                                              class [System.Runtime]System.Random random) cil managed
  {
    // Code size       327 (0x147)
    .maxstack  5
    .locals init (int32 V_0,
             int32 V_1,
             int32 V_2)
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  callvirt   instance int32 [System.Runtime]System.Text.StringBuilder::get_Length()
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_000e:  stloc.0
    IL_000f:  ldarg.1
    IL_0010:  ldc.i4.s   30
    IL_0012:  ldarg.0
    IL_0013:  callvirt   instance int32 [System.Runtime]System.Text.StringBuilder::get_Length()
    IL_0018:  ldloc.0
    IL_0019:  sub
    IL_001a:  ldc.i4.1
    IL_001b:  add
    IL_001c:  call       int32 [System.Runtime]System.Math::Min(int32,
                                                                int32)
    IL_0021:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_0026:  stloc.1
    IL_0027:  ldarg.1
    IL_0028:  ldc.i4.s   13
    IL_002a:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_002f:  stloc.2
    IL_0030:  ldloc.2
    IL_0031:  switch     (
                          IL_006b,
                          IL_0081,
                          IL_0093,
                          IL_00a6,
                          IL_00b4,
                          IL_00bf,
                          IL_00ca,
                          IL_00d4,
                          IL_00e6,
                          IL_00f8,
                          IL_0106,
                          IL_0115,
                          IL_0133)
    IL_006a:  ret
    IL_006b:  ldarg.0
    IL_006c:  ldstr      "abcabcabcabcabcabcabcabcab"
    IL_0071:  ldc.i4.0
    IL_0072:  ldarg.1
    IL_0073:  ldc.i4.s   27
    IL_0075:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_007a:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string,
                                                                                                                              int32,
                                                                                                                              int32)
    IL_007f:  pop
    IL_0080:  ret
    IL_0081:  ldarg.0
    IL_0082:  ldc.i4.s   99
    IL_0084:  ldarg.1
    IL_0085:  ldc.i4.s   25
    IL_0087:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_008c:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char,
                                                                                                                              int32)
    IL_0091:  pop
    IL_0092:  ret
    IL_0093:  ldarg.0
    IL_0094:  ldarg.1
    IL_0095:  ldc.i4     0x258
    IL_009a:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_009f:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(int32)
    IL_00a4:  pop
    IL_00a5:  ret
    IL_00a6:  ldarg.0
    IL_00a7:  ldloc.0
    IL_00a8:  ldstr      "<inserted text, rather long>"
    IL_00ad:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Insert(int32,
                                                                                                                              string)
    IL_00b2:  pop
    IL_00b3:  ret
    IL_00b4:  ldarg.0
    IL_00b5:  ldloc.0
    IL_00b6:  ldc.i4.s   98
    IL_00b8:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Insert(int32,
                                                                                                                              char)
    IL_00bd:  pop
    IL_00be:  ret
    IL_00bf:  ldarg.0
    IL_00c0:  ldloc.0
    IL_00c1:  ldc.i4.s   -42
    IL_00c3:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Insert(int32,
                                                                                                                              int32)
    IL_00c8:  pop
    IL_00c9:  ret
    IL_00ca:  ldarg.0
    IL_00cb:  ldloc.0
    IL_00cc:  ldloc.1
    IL_00cd:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Remove(int32,
                                                                                                                              int32)
    IL_00d2:  pop
    IL_00d3:  ret
    IL_00d4:  ldarg.0
    IL_00d5:  ldstr      "ab"
    IL_00da:  ldstr      "[A-B]"
    IL_00df:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Replace(string,
                                                                                                                               string)
    IL_00e4:  pop
    IL_00e5:  ret
    IL_00e6:  ldarg.0
    IL_00e7:  ldstr      "text, rather"
    IL_00ec:  ldstr      "a"
    IL_00f1:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Replace(string,
                                                                                                                               string)
    IL_00f6:  pop
    IL_00f7:  ret
    IL_00f8:  ldarg.0
    IL_00f9:  ldc.i4.s   99
    IL_00fb:  ldc.i4.s   97
    IL_00fd:  ldloc.0
    IL_00fe:  ldloc.1
    IL_00ff:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Replace(char,
                                                                                                                               char,
                                                                                                                               int32,
                                                                                                                               int32)
    IL_0104:  pop
    IL_0105:  ret
    IL_0106:  ldarg.0
    IL_0107:  dup
    IL_0108:  callvirt   instance int32 [System.Runtime]System.Text.StringBuilder::get_Length()
    IL_010d:  ldloc.1
    IL_010e:  sub
    IL_010f:  callvirt   instance void [System.Runtime]System.Text.StringBuilder::set_Length(int32)
    IL_0114:  ret
    IL_0115:  ldarg.0
    IL_0116:  ldc.i4.s   46
    IL_0118:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_011d:  ldc.r8     0.25
    IL_0126:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(float64)
    IL_012b:  ldc.i4.1
    IL_012c:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(bool)
    IL_0131:  pop
    IL_0132:  ret
    IL_0133:  ldarg.0
    IL_0134:  ldstr      "aa"
    IL_0139:  ldstr      "ba"
    IL_013e:  ldloc.0
    IL_013f:  ldloc.1
    IL_0140:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Replace(string,
                                                                                                                               string,
                                                                                                                               int32,
                                                                                                                               int32)
    IL_0145:  pop
    IL_0146:  ret
  } // end of method Program::Edit
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       664 (0x298)
    .maxstack  7
    .locals init (class Program/'<>c__DisplayClass1_0' V_0,
             class Program/'<>c__DisplayClass1_1' V_1,
             class Program/'<>c__DisplayClass1_2' V_2,
             int32 V_3)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass1_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  newobj     instance void Program/'<>c__DisplayClass1_1'::.ctor()
    IL_000b:  stloc.1
    IL_000c:  ldloc.1
    IL_000d:  ldc.i4.0
    IL_000e:  stfld      int32 Program/'<>c__DisplayClass1_1'::seed
    IL_0013:  br         IL_00be
    IL_0018:  newobj     instance void Program/'<>c__DisplayClass1_2'::.ctor()
    IL_001d:  stloc.2
    IL_001e:  ldloc.2
    IL_001f:  ldloc.1
    IL_0020:  stfld      class Program/'<>c__DisplayClass1_1' Program/'<>c__DisplayClass1_2'::'CS$<>8__locals1'
    IL_0025:  ldloc.2
    IL_0026:  ldnull
    IL_0027:  stfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_2'::text
    IL_002c:  ldstr      "seed "
    IL_0031:  ldloc.2
    IL_0032:  ldfld      class Program/'<>c__DisplayClass1_1' Program/'<>c__DisplayClass1_2'::'CS$<>8__locals1'
    IL_0037:  ldflda     int32 Program/'<>c__DisplayClass1_1'::seed
    IL_003c:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0041:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0046:  ldloc.2
    IL_0047:  ldftn      instance void Program/'<>c__DisplayClass1_2'::'<Main>b__10'()
    IL_004d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0052:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0057:  ldstr      "  {0} of {1}: {2}"
    IL_005c:  ldloc.2
    IL_005d:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_2'::text
    IL_0062:  callvirt   instance int32 [System.Runtime]System.Text.StringBuilder::get_Length()
    IL_0067:  box        [System.Runtime]System.Int32
    IL_006c:  ldloc.2
    IL_006d:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_2'::text
    IL_0072:  callvirt   instance int32 [System.Runtime]System.Text.StringBuilder::get_Capacity()
    IL_0077:  box        [System.Runtime]System.Int32
    IL_007c:  ldloc.2
    IL_007d:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_2'::text
    IL_0082:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_0087:  ldstr      "  cleared: "
    IL_008c:  ldloc.2
    IL_008d:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_2'::text
    IL_0092:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Clear()
    IL_0097:  callvirt   instance int32 [System.Runtime]System.Text.StringBuilder::get_Capacity()
    IL_009c:  stloc.3
    IL_009d:  ldloca.s   V_3
    IL_009f:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_00a4:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_00a9:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00ae:  ldloc.1
    IL_00af:  ldfld      int32 Program/'<>c__DisplayClass1_1'::seed
    IL_00b4:  stloc.3
    IL_00b5:  ldloc.1
    IL_00b6:  ldloc.3
    IL_00b7:  ldc.i4.1
    IL_00b8:  add
    IL_00b9:  stfld      int32 Program/'<>c__DisplayClass1_1'::seed
    IL_00be:  ldloc.1
    IL_00bf:  ldfld      int32 Program/'<>c__DisplayClass1_1'::seed
    IL_00c4:  ldc.i4.s   12
    IL_00c6:  blt        IL_0018
    IL_00cb:  ldstr      "empty"
    IL_00d0:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_0'
    IL_00d5:  dup
    IL_00d6:  brtrue.s   IL_00ef
    IL_00d8:  pop
    IL_00d9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00de:  ldftn      instance void Program/'<>c'::'<Main>b__1_0'()
    IL_00e4:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00e9:  dup
    IL_00ea:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_0'
    IL_00ef:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_00f4:  ldstr      "from a long string"
    IL_00f9:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_1'
    IL_00fe:  dup
    IL_00ff:  brtrue.s   IL_0118
    IL_0101:  pop
    IL_0102:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0107:  ldftn      instance void Program/'<>c'::'<Main>b__1_1'()
    IL_010d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0112:  dup
    IL_0113:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_1'
    IL_0118:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_011d:  ldstr      "past the largest chunk"
    IL_0122:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_2'
    IL_0127:  dup
    IL_0128:  brtrue.s   IL_0141
    IL_012a:  pop
    IL_012b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0130:  ldftn      instance void Program/'<>c'::'<Main>b__1_2'()
    IL_0136:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_013b:  dup
    IL_013c:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_2'
    IL_0141:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0146:  ldstr      "AppendFormat"
    IL_014b:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_3'
    IL_0150:  dup
    IL_0151:  brtrue.s   IL_016a
    IL_0153:  pop
    IL_0154:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0159:  ldftn      instance void Program/'<>c'::'<Main>b__1_3'()
    IL_015f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0164:  dup
    IL_0165:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_3'
    IL_016a:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_016f:  ldloc.0
    IL_0170:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    IL_0175:  ldstr      ", "
    IL_017a:  ldc.i4.3
    IL_017b:  newarr     [System.Runtime]System.Object
    IL_0180:  dup
    IL_0181:  ldc.i4.0
    IL_0182:  ldc.i4.1
    IL_0183:  box        [System.Runtime]System.Int32
    IL_0188:  stelem.ref
    IL_0189:  dup
    IL_018a:  ldc.i4.2
    IL_018b:  ldstr      "x"
    IL_0190:  stelem.ref
    IL_0191:  call       instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::AppendJoin(string,
                                                                                                                                  object[])
    IL_0196:  ldstr      "0123456789"
    IL_019b:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(string)
    IL_01a0:  ldstr      "abcdefghij"
    IL_01a5:  call       instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_01aa:  ldc.i4.5
    IL_01ab:  ldc.i4.s   14
    IL_01ad:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(class [System.Runtime]System.Text.StringBuilder,
                                                                                                                              int32,
                                                                                                                              int32)
    IL_01b2:  stfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
    IL_01b7:  ldstr      "{0} {1} {2}"
    IL_01bc:  ldloc.0
    IL_01bd:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
    IL_01c2:  ldloc.0
    IL_01c3:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
    IL_01c8:  callvirt   instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(class [System.Runtime]System.Text.StringBuilder)
    IL_01cd:  ldloc.0
    IL_01ce:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
    IL_01d3:  ldc.i4.3
    IL_01d4:  ldc.i4.s   20
    IL_01d6:  callvirt   instance string [System.Runtime]System.Text.StringBuilder::ToString(int32,
                                                                                             int32)
    IL_01db:  ldloc.0
    IL_01dc:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
    IL_01e1:  ldloc.0
    IL_01e2:  ldfld      class [System.Runtime]System.Text.StringBuilder Program/'<>c__DisplayClass1_0'::joined
    IL_01e7:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_01ec:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(string)
    IL_01f1:  callvirt   instance bool [System.Runtime]System.Text.StringBuilder::Equals(class [System.Runtime]System.Text.StringBuilder)
    IL_01f6:  box        [System.Runtime]System.Boolean
    IL_01fb:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_0200:  ldstr      "read past the end"
    IL_0205:  ldloc.0
    IL_0206:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__4'()
    IL_020c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0211:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0216:  ldstr      "write past the end"
    IL_021b:  ldloc.0
    IL_021c:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__5'()
    IL_0222:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0227:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_022c:  ldstr      "remove too much"
    IL_0231:  ldloc.0
    IL_0232:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__6'()
    IL_0238:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_023d:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0242:  ldstr      "part past the end"
    IL_0247:  ldloc.0
    IL_0248:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__7'()
    IL_024e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0253:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0258:  ldstr      "replace nothing"
    IL_025d:  ldloc.0
    IL_025e:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__8'()
    IL_0264:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0269:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_026e:  ldstr      "over the maximum"
    IL_0273:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_9'
    IL_0278:  dup
    IL_0279:  brtrue.s   IL_0292
    IL_027b:  pop
    IL_027c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0281:  ldftn      instance void Program/'<>c'::'<Main>b__1_9'()
    IL_0287:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_028c:  dup
    IL_028d:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_9'
    IL_0292:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0297:  ret
  } // end of method Program::Main
  .method private hidebysig static void  Fails(string what,
                                               class [System.Runtime]System.Action action) cil managed
  {
    // Code size       55 (0x37)
    .maxstack  3
    .locals init (class [System.Runtime]System.Exception V_0)
    .try
    {
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_0006:  ldarg.0
      IL_0007:  ldstr      ": no exception"
      IL_000c:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0011:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0016:  leave.s    IL_0036
    }  // end .try
    catch [System.Runtime]System.Exception
    {
      IL_0018:  stloc.0
      IL_0019:  ldarg.0
      IL_001a:  ldstr      ": "
      IL_001f:  ldloc.0
      IL_0020:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0025:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_002a:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_002f:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0034:  leave.s    IL_0036
    }  // end handler
    IL_0036:  ret
  } // end of method Program::Fails
} // end of class Program
