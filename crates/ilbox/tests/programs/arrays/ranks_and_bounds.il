// Arrays with several dimensions or with lower bounds: order, checks, covariance and bytes.
// Generated from ranks_and_bounds.cs by regenerate.py.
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
.assembly ranks_and_bounds
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module ranks_and_bounds.exe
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
.class private sequential ansi sealed beforefieldinit Cell
       extends [System.Runtime]System.ValueType
{
  .field public uint8 Mark
  .field public string Text
} // end of class Cell
.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Action '<>9__2_6'
    .field public static class [System.Runtime]System.Action '<>9__2_7'
    .field public static class [System.Runtime]System.Action '<>9__2_10'
    .field public static class [System.Runtime]System.Action '<>9__2_11'
    .field public static class [System.Runtime]System.Action '<>9__2_12'
    .field public static class [System.Runtime]System.Action '<>9__2_13'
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
            '<Main>b__2_6'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldc.i4     0x186a0
      IL_0005:  ldc.i4     0x186a0
      IL_000a:  newobj     instance void uint8[0...,0...]::.ctor(int32,
                                                                 int32)
      IL_000f:  stsfld     object Meter::Sink
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__2_6'
    .method assembly hidebysig instance void
            '<Main>b__2_7'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  ldc.i4.0
      IL_0002:  ldc.i4.0
      IL_0003:  call       instance int32 int32[0...,0...]::Get(int32,
                                                                int32)
      IL_0008:  box        [System.Runtime]System.Int32
      IL_000d:  stsfld     object Meter::Sink
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__2_7'
    .method assembly hidebysig instance void
            '<Main>b__2_10'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  ldc.i4.3
      IL_0002:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                                 int32)
      IL_0007:  stsfld     object Meter::Sink
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__2_10'
    .method assembly hidebysig instance void
            '<Main>b__2_11'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  ldc.i4.7
      IL_0002:  newobj     instance void uint8[0...,0...]::.ctor(int32,
                                                                 int32)
      IL_0007:  stsfld     object Meter::Sink
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__2_11'
    .method assembly hidebysig instance void
            '<Main>b__2_12'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldc.i4.3
      IL_0001:  ldc.i4.3
      IL_0002:  ldc.i4.3
      IL_0003:  newobj     instance void uint8[0...,0...,0...]::.ctor(int32,
                                                                      int32,
                                                                      int32)
      IL_0008:  stsfld     object Meter::Sink
      IL_000d:  ret
    } // end of method '<>c'::'<Main>b__2_12'
    .method assembly hidebysig instance void
            '<Main>b__2_13'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  ldc.i4.2
      IL_0002:  newobj     instance void class Cell[0...,0...]::.ctor(int32,
                                                                      int32)
      IL_0007:  stsfld     object Meter::Sink
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__2_13'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass2_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public int32[0...,0...] grid
    .field public int32 minusOne
    .field public int64[0...,0...] years
    .field public object[0...,0...] covariant
    .field public class [System.Runtime]System.Array fromOne
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass2_0'::.ctor
    .method assembly hidebysig instance void
            '<Main>b__0'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[0...,0...] Program/'<>c__DisplayClass2_0'::grid
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.3
      IL_0008:  ldc.i4.0
      IL_0009:  call       instance void int32[0...,0...]::Set(int32,
                                                               int32,
                                                               int32)
      IL_000e:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Main>b__0'
    .method assembly hidebysig instance void
            '<Main>b__1'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[0...,0...] Program/'<>c__DisplayClass2_0'::grid
      IL_0006:  ldarg.0
      IL_0007:  ldfld      int32 Program/'<>c__DisplayClass2_0'::minusOne
      IL_000c:  ldc.i4.0
      IL_000d:  call       instance int32 int32[0...,0...]::Get(int32,
                                                                int32)
      IL_0012:  box        [System.Runtime]System.Int32
      IL_0017:  stsfld     object Meter::Sink
      IL_001c:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Main>b__1'
    .method assembly hidebysig instance void
            '<Main>b__2'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int64[0...,0...] Program/'<>c__DisplayClass2_0'::years
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.0
      IL_0009:  conv.i8
      IL_000a:  call       instance void int64[0...,0...]::Set(int32,
                                                               int32,
                                                               int64)
      IL_000f:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Main>b__2'
    .method assembly hidebysig instance void
            '<Main>b__3'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object[0...,0...] Program/'<>c__DisplayClass2_0'::covariant
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.1
      IL_0009:  box        [System.Runtime]System.Int32
      IL_000e:  call       instance void object[0...,0...]::Set(int32,
                                                                int32,
                                                                object)
      IL_0013:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Main>b__3'
    .method assembly hidebysig instance void
            '<Main>b__4'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object[0...,0...] Program/'<>c__DisplayClass2_0'::covariant
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.0
      IL_0008:  call       instance object& object[0...,0...]::Address(int32,
                                                                       int32)
      IL_000d:  call       void Program::Touch<object>(!!0&)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Main>b__4'
    .method assembly hidebysig instance void
            '<Main>b__5'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  ldarg.0
      IL_0002:  ldfld      int32 Program/'<>c__DisplayClass2_0'::minusOne
      IL_0007:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                                 int32)
      IL_000c:  stsfld     object Meter::Sink
      IL_0011:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Main>b__5'
    .method assembly hidebysig instance void
            '<Main>b__8'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[0...,0...] Program/'<>c__DisplayClass2_0'::grid
      IL_0006:  ldc.i4.0
      IL_0007:  callvirt   instance object [System.Runtime]System.Array::GetValue(int32)
      IL_000c:  pop
      IL_000d:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Main>b__8'
    .method assembly hidebysig instance void
            '<Main>b__9'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[0...,0...] Program/'<>c__DisplayClass2_0'::grid
      IL_0006:  ldc.i4.2
      IL_0007:  callvirt   instance int32 [System.Runtime]System.Array::GetLength(int32)
      IL_000c:  pop
      IL_000d:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Main>b__9'
    .method assembly hidebysig instance void
            '<Main>b__14'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Array Program/'<>c__DisplayClass2_0'::fromOne
      IL_0006:  callvirt   instance object [System.Runtime]System.Array::Clone()
      IL_000b:  stsfld     object Meter::Sink
      IL_0010:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Main>b__14'
  } // end of class '<>c__DisplayClass2_0'
  .method private hidebysig static !!T[0...,0...]
          Transposed<T>(!!T[0...,0...] grid) cil managed
  {
    // Code size       74 (0x4a)
    .maxstack  6
    .locals init (!!T[0...,0...] V_0,
             int32 V_1,
             int32 V_2)
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.1
    IL_0002:  callvirt   instance int32 [System.Runtime]System.Array::GetLength(int32)
    IL_0007:  ldarg.0
    IL_0008:  ldc.i4.0
    IL_0009:  callvirt   instance int32 [System.Runtime]System.Array::GetLength(int32)
    IL_000e:  newobj     instance void !!T[0...,0...]::.ctor(int32,
                                                             int32)
    IL_0013:  stloc.0
    IL_0014:  ldc.i4.0
    IL_0015:  stloc.1
    IL_0016:  br.s       IL_003e
    IL_0018:  ldc.i4.0
    IL_0019:  stloc.2
    IL_001a:  br.s       IL_0030
    IL_001c:  ldloc.0
    IL_001d:  ldloc.2
    IL_001e:  ldloc.1
    IL_001f:  ldarg.0
    IL_0020:  ldloc.1
    IL_0021:  ldloc.2
    IL_0022:  call       instance !!T !!T[0...,0...]::Get(int32,
                                                          int32)
    IL_0027:  call       instance void !!T[0...,0...]::Set(int32,
                                                           int32,
                                                           !!T)
    IL_002c:  ldloc.2
    IL_002d:  ldc.i4.1
    IL_002e:  add
    IL_002f:  stloc.2
    IL_0030:  ldloc.2
    IL_0031:  ldarg.0
    IL_0032:  ldc.i4.1
    IL_0033:  callvirt   instance int32 [System.Runtime]System.Array::GetLength(int32)
    IL_0038:  blt.s      IL_001c
    IL_003a:  ldloc.1
    IL_003b:  ldc.i4.1
    IL_003c:  add
    IL_003d:  stloc.1
    IL_003e:  ldloc.1
    IL_003f:  ldarg.0
    IL_0040:  ldc.i4.0
    IL_0041:  callvirt   instance int32 [System.Runtime]System.Array::GetLength(int32)
    IL_0046:  blt.s      IL_0018
    IL_0048:  ldloc.0
    IL_0049:  ret
  } // end of method Program::Transposed
  .method private hidebysig static void  Touch<T>(!!T& element) cil managed
  {
    // Code size       1 (0x1)
    .maxstack  8
    IL_0000:  ret
  } // end of method Program::Touch
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1311 (0x51f)
    .maxstack  8
    .locals init (class Program/'<>c__DisplayClass2_0' V_0,
             int32[0...,0...] V_1,
             class Cell[0...,0...,0...] V_2,
             class Cell& V_3,
             object V_4,
             int32 V_5,
             int32 V_6,
             object[0...,0...] V_7)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass2_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.2
    IL_0008:  ldc.i4.3
    IL_0009:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                               int32)
    IL_000e:  dup
    IL_000f:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' '<PrivateImplementationDetails>'::'90D856B7ECAC90C26898AF8A46404297AA0EF65768F62FDF8C3F08294BCBEE49'
    IL_0014:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0019:  stfld      int32[0...,0...] Program/'<>c__DisplayClass2_0'::grid
    IL_001e:  ldloc.0
    IL_001f:  ldfld      int32[0...,0...] Program/'<>c__DisplayClass2_0'::grid
    IL_0024:  ldc.i4.1
    IL_0025:  ldc.i4.0
    IL_0026:  call       instance int32& int32[0...,0...]::Address(int32,
                                                                   int32)
    IL_002b:  dup
    IL_002c:  ldind.i4
    IL_002d:  ldc.i4.s   40
    IL_002f:  add
    IL_0030:  stind.i4
    IL_0031:  ldstr      "rows first"
    IL_0036:  ldloc.0
    IL_0037:  ldfld      int32[0...,0...] Program/'<>c__DisplayClass2_0'::grid
    IL_003c:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0041:  ldstr      "transposed"
    IL_0046:  ldloc.0
    IL_0047:  ldfld      int32[0...,0...] Program/'<>c__DisplayClass2_0'::grid
    IL_004c:  call       !!0[0...,0...] Program::Transposed<int32>(!!0[0...,0...])
    IL_0051:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0056:  ldstr      "of Nullable"
    IL_005b:  ldc.i4.1
    IL_005c:  ldc.i4.2
    IL_005d:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<float64>[0...,0...]::.ctor(int32,
                                                                                                    int32)
    IL_0062:  dup
    IL_0063:  ldc.i4.0
    IL_0064:  ldc.i4.0
    IL_0065:  ldc.r8     0.5
    IL_006e:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<float64>::.ctor(!0)
    IL_0073:  call       instance void valuetype [System.Runtime]System.Nullable`1<float64>[0...,0...]::Set(int32,
                                                                                                  int32,
                                                                                                  valuetype [System.Runtime]System.Nullable`1<float64>)
    IL_0078:  call       !!0[0...,0...] Program::Transposed<valuetype [System.Runtime]System.Nullable`1<float64>>(!!0[0...,0...])
    IL_007d:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0082:  ldloc.0
    IL_0083:  ldfld      int32[0...,0...] Program/'<>c__DisplayClass2_0'::grid
    IL_0088:  callvirt   instance object [System.Runtime]System.Array::Clone()
    IL_008d:  castclass  int32[0...,0...]
    IL_0092:  stloc.1
    IL_0093:  ldloc.0
    IL_0094:  ldfld      int32[0...,0...] Program/'<>c__DisplayClass2_0'::grid
    IL_0099:  ldc.i4.1
    IL_009a:  ldloc.1
    IL_009b:  ldc.i4.3
    IL_009c:  ldc.i4.2
    IL_009d:  call       void [System.Runtime]System.Array::Copy(class [System.Runtime]System.Array,
                                                                 int32,
                                                                 class [System.Runtime]System.Array,
                                                                 int32,
                                                                 int32)
    IL_00a2:  ldloc.1
    IL_00a3:  ldc.i4.0
    IL_00a4:  ldc.i4.1
    IL_00a5:  call       void [System.Runtime]System.Array::Clear(class [System.Runtime]System.Array,
                                                                  int32,
                                                                  int32)
    IL_00aa:  ldstr      "copied across rows"
    IL_00af:  ldloc.1
    IL_00b0:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_00b5:  ldc.i4.2
    IL_00b6:  ldc.i4.3
    IL_00b7:  ldc.i4.4
    IL_00b8:  newobj     instance void class Cell[0...,0...,0...]::.ctor(int32,
                                                                         int32,
                                                                         int32)
    IL_00bd:  stloc.2
    IL_00be:  ldloc.2
    IL_00bf:  ldc.i4.1
    IL_00c0:  ldc.i4.2
    IL_00c1:  ldc.i4.3
    IL_00c2:  call       instance class Cell& class Cell[0...,0...,0...]::Address(int32,
                                                                                  int32,
                                                                                  int32)
    IL_00c7:  stloc.3
    IL_00c8:  ldc.i4.0
    IL_00c9:  stloc.s    V_5
    IL_00cb:  br.s       IL_00fe
    IL_00cd:  ldloc.2
    IL_00ce:  ldloc.s    V_5
    IL_00d0:  ldc.i4.s   12
    IL_00d2:  div
    IL_00d3:  ldloc.s    V_5
    IL_00d5:  ldc.i4.4
    IL_00d6:  div
    IL_00d7:  ldc.i4.3
    IL_00d8:  rem
    IL_00d9:  ldloc.s    V_5
    IL_00db:  ldc.i4.4
    IL_00dc:  rem
    IL_00dd:  call       instance class Cell& class Cell[0...,0...,0...]::Address(int32,
                                                                                  int32,
                                                                                  int32)
    IL_00e2:  ldstr      "cell "
    IL_00e7:  ldloca.s   V_5
    IL_00e9:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_00ee:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_00f3:  stfld      string Cell::Text
    IL_00f8:  ldloc.s    V_5
    IL_00fa:  ldc.i4.1
    IL_00fb:  add
    IL_00fc:  stloc.s    V_5
    IL_00fe:  ldloc.s    V_5
    IL_0100:  ldc.i4.s   24
    IL_0102:  blt.s      IL_00cd
    IL_0104:  call       void [System.Runtime]System.GC::Collect()
    IL_0109:  ldloc.3
    IL_010a:  ldc.i4.s   9
    IL_010c:  stfld      uint8 Cell::Mark
    IL_0111:  ldstr      "{0} {1} {2} {3}"
    IL_0116:  ldc.i4.4
    IL_0117:  newarr     [System.Runtime]System.Object
    IL_011c:  dup
    IL_011d:  ldc.i4.0
    IL_011e:  ldloc.2
    IL_011f:  ldc.i4.1
    IL_0120:  ldc.i4.2
    IL_0121:  ldc.i4.3
    IL_0122:  call       instance class Cell& class Cell[0...,0...,0...]::Address(int32,
                                                                                  int32,
                                                                                  int32)
    IL_0127:  ldfld      uint8 Cell::Mark
    IL_012c:  box        [System.Runtime]System.Byte
    IL_0131:  stelem.ref
    IL_0132:  dup
    IL_0133:  ldc.i4.1
    IL_0134:  ldloc.3
    IL_0135:  ldfld      string Cell::Text
    IL_013a:  stelem.ref
    IL_013b:  dup
    IL_013c:  ldc.i4.2
    IL_013d:  ldloc.2
    IL_013e:  ldc.i4.1
    IL_013f:  ldc.i4.0
    IL_0140:  ldc.i4.2
    IL_0141:  callvirt   instance object [System.Runtime]System.Array::GetValue(int32,
                                                                                int32,
                                                                                int32)
    IL_0146:  unbox      Cell
    IL_014b:  ldfld      string Cell::Text
    IL_0150:  stelem.ref
    IL_0151:  dup
    IL_0152:  ldc.i4.3
    IL_0153:  ldloc.2
    IL_0154:  callvirt   instance int32 [System.Runtime]System.Array::get_Length()
    IL_0159:  box        [System.Runtime]System.Int32
    IL_015e:  stelem.ref
    IL_015f:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_0164:  ldloc.0
    IL_0165:  ldtoken    [System.Runtime]System.Int64
    IL_016a:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_016f:  ldc.i4.2
    IL_0170:  newarr     [System.Runtime]System.Int32
    IL_0175:  dup
    IL_0176:  ldc.i4.0
    IL_0177:  ldc.i4.2
    IL_0178:  stelem.i4
    IL_0179:  dup
    IL_017a:  ldc.i4.1
    IL_017b:  ldc.i4.3
    IL_017c:  stelem.i4
    IL_017d:  ldc.i4.2
    IL_017e:  newarr     [System.Runtime]System.Int32
    IL_0183:  dup
    IL_0184:  ldc.i4.0
    IL_0185:  ldc.i4     0x7d0
    IL_018a:  stelem.i4
    IL_018b:  dup
    IL_018c:  ldc.i4.1
    IL_018d:  ldc.i4.m1
    IL_018e:  stelem.i4
    IL_018f:  call       class [System.Runtime]System.Array [System.Runtime]System.Array::CreateInstance(class [System.Runtime]System.Type,
                                                                                                   int32[],
                                                                                                   int32[])
    IL_0194:  castclass  int64[0...,0...]
    IL_0199:  stfld      int64[0...,0...] Program/'<>c__DisplayClass2_0'::years
    IL_019e:  ldloc.0
    IL_019f:  ldfld      int64[0...,0...] Program/'<>c__DisplayClass2_0'::years
    IL_01a4:  ldc.i4     0x7d1
    IL_01a9:  ldc.i4.m1
    IL_01aa:  ldc.i4.7
    IL_01ab:  conv.i8
    IL_01ac:  call       instance void int64[0...,0...]::Set(int32,
                                                             int32,
                                                             int64)
    IL_01b1:  ldloc.0
    IL_01b2:  ldfld      int64[0...,0...] Program/'<>c__DisplayClass2_0'::years
    IL_01b7:  ldc.i4.8
    IL_01b8:  conv.i8
    IL_01b9:  box        [System.Runtime]System.Int64
    IL_01be:  ldc.i4     0x7d0
    IL_01c3:  ldc.i4.1
    IL_01c4:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                              int32,
                                                                              int32)
    IL_01c9:  ldstr      "from "
    IL_01ce:  ldloc.0
    IL_01cf:  ldfld      int64[0...,0...] Program/'<>c__DisplayClass2_0'::years
    IL_01d4:  ldc.i4.0
    IL_01d5:  callvirt   instance int32 [System.Runtime]System.Array::GetLowerBound(int32)
    IL_01da:  stloc.s    V_6
    IL_01dc:  ldloca.s   V_6
    IL_01de:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_01e3:  ldstr      " to "
    IL_01e8:  ldloc.0
    IL_01e9:  ldfld      int64[0...,0...] Program/'<>c__DisplayClass2_0'::years
    IL_01ee:  ldc.i4.0
    IL_01ef:  callvirt   instance int32 [System.Runtime]System.Array::GetUpperBound(int32)
    IL_01f4:  stloc.s    V_6
    IL_01f6:  ldloca.s   V_6
    IL_01f8:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_01fd:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0202:  ldloc.0
    IL_0203:  ldfld      int64[0...,0...] Program/'<>c__DisplayClass2_0'::years
    IL_0208:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_020d:  ldloc.0
    IL_020e:  ldtoken    [System.Runtime]System.String
    IL_0213:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_0218:  ldc.i4.1
    IL_0219:  newarr     [System.Runtime]System.Int32
    IL_021e:  dup
    IL_021f:  ldc.i4.0
    IL_0220:  ldc.i4.2
    IL_0221:  stelem.i4
    IL_0222:  ldc.i4.1
    IL_0223:  newarr     [System.Runtime]System.Int32
    IL_0228:  dup
    IL_0229:  ldc.i4.0
    IL_022a:  ldc.i4.1
    IL_022b:  stelem.i4
    IL_022c:  call       class [System.Runtime]System.Array [System.Runtime]System.Array::CreateInstance(class [System.Runtime]System.Type,
                                                                                                   int32[],
                                                                                                   int32[])
    IL_0231:  stfld      class [System.Runtime]System.Array Program/'<>c__DisplayClass2_0'::fromOne
    IL_0236:  ldloc.0
    IL_0237:  ldfld      class [System.Runtime]System.Array Program/'<>c__DisplayClass2_0'::fromOne
    IL_023c:  ldstr      "last"
    IL_0241:  ldc.i4.2
    IL_0242:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                              int32)
    IL_0247:  ldstr      "{0} {1} {2} {3}"
    IL_024c:  ldc.i4.4
    IL_024d:  newarr     [System.Runtime]System.Object
    IL_0252:  dup
    IL_0253:  ldc.i4.0
    IL_0254:  ldloc.0
    IL_0255:  ldfld      class [System.Runtime]System.Array Program/'<>c__DisplayClass2_0'::fromOne
    IL_025a:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_025f:  stelem.ref
    IL_0260:  dup
    IL_0261:  ldc.i4.1
    IL_0262:  ldloc.0
    IL_0263:  ldfld      class [System.Runtime]System.Array Program/'<>c__DisplayClass2_0'::fromOne
    IL_0268:  isinst     string[]
    IL_026d:  ldnull
    IL_026e:  cgt.un
    IL_0270:  box        [System.Runtime]System.Boolean
    IL_0275:  stelem.ref
    IL_0276:  dup
    IL_0277:  ldc.i4.2
    IL_0278:  ldloc.0
    IL_0279:  ldfld      class [System.Runtime]System.Array Program/'<>c__DisplayClass2_0'::fromOne
    IL_027e:  ldstr      "last"
    IL_0283:  call       int32 [System.Runtime]System.Array::IndexOf(class [System.Runtime]System.Array,
                                                                     object)
    IL_0288:  box        [System.Runtime]System.Int32
    IL_028d:  stelem.ref
    IL_028e:  dup
    IL_028f:  ldc.i4.3
    IL_0290:  ldloc.0
    IL_0291:  ldfld      class [System.Runtime]System.Array Program/'<>c__DisplayClass2_0'::fromOne
    IL_0296:  ldstr      "none"
    IL_029b:  call       int32 [System.Runtime]System.Array::IndexOf(class [System.Runtime]System.Array,
                                                                     object)
    IL_02a0:  box        [System.Runtime]System.Int32
    IL_02a5:  stelem.ref
    IL_02a6:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_02ab:  ldstr      "{0} {1} {2}"
    IL_02b0:  ldloc.2
    IL_02b1:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_02b6:  ldc.i4.1
    IL_02b7:  newarr     int32[0...,0...]
    IL_02bc:  call       instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_02c1:  ldc.i4.0
    IL_02c2:  ldc.i4.5
    IL_02c3:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                               int32)
    IL_02c8:  ldc.i4.0
    IL_02c9:  call       instance int32 [System.Runtime]System.Array::GetUpperBound(int32)
    IL_02ce:  box        [System.Runtime]System.Int32
    IL_02d3:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_02d8:  ldloc.0
    IL_02d9:  ldc.i4.1
    IL_02da:  ldc.i4.1
    IL_02db:  newobj     instance void string[0...,0...]::.ctor(int32,
                                                                int32)
    IL_02e0:  stloc.s    V_7
    IL_02e2:  ldloc.s    V_7
    IL_02e4:  stfld      object[0...,0...] Program/'<>c__DisplayClass2_0'::covariant
    IL_02e9:  ldloc.0
    IL_02ea:  ldfld      int32[0...,0...] Program/'<>c__DisplayClass2_0'::grid
    IL_02ef:  stloc.s    V_4
    IL_02f1:  ldstr      "{0} {1} {2} {3} {4}"
    IL_02f6:  ldc.i4.5
    IL_02f7:  newarr     [System.Runtime]System.Object
    IL_02fc:  dup
    IL_02fd:  ldc.i4.0
    IL_02fe:  ldloc.s    V_4
    IL_0300:  isinst     uint32[0...,0...]
    IL_0305:  ldnull
    IL_0306:  cgt.un
    IL_0308:  box        [System.Runtime]System.Boolean
    IL_030d:  stelem.ref
    IL_030e:  dup
    IL_030f:  ldc.i4.1
    IL_0310:  ldloc.s    V_4
    IL_0312:  isinst     int32[0...,0...,0...]
    IL_0317:  ldnull
    IL_0318:  cgt.un
    IL_031a:  box        [System.Runtime]System.Boolean
    IL_031f:  stelem.ref
    IL_0320:  dup
    IL_0321:  ldc.i4.2
    IL_0322:  ldloc.s    V_4
    IL_0324:  isinst     object[0...,0...]
    IL_0329:  ldnull
    IL_032a:  cgt.un
    IL_032c:  box        [System.Runtime]System.Boolean
    IL_0331:  stelem.ref
    IL_0332:  dup
    IL_0333:  ldc.i4.3
    IL_0334:  ldloc.s    V_4
    IL_0336:  isinst     [System.Runtime]System.Collections.IList
    IL_033b:  ldnull
    IL_033c:  cgt.un
    IL_033e:  box        [System.Runtime]System.Boolean
    IL_0343:  stelem.ref
    IL_0344:  dup
    IL_0345:  ldc.i4.4
    IL_0346:  ldloc.s    V_4
    IL_0348:  isinst     class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>
    IL_034d:  ldnull
    IL_034e:  cgt.un
    IL_0350:  box        [System.Runtime]System.Boolean
    IL_0355:  stelem.ref
    IL_0356:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_035b:  ldloc.0
    IL_035c:  ldc.i4.m1
    IL_035d:  stfld      int32 Program/'<>c__DisplayClass2_0'::minusOne
    IL_0362:  ldstr      "column past its row"
    IL_0367:  ldloc.0
    IL_0368:  ldftn      instance void Program/'<>c__DisplayClass2_0'::'<Main>b__0'()
    IL_036e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0373:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0378:  ldstr      "negative row"
    IL_037d:  ldloc.0
    IL_037e:  ldftn      instance void Program/'<>c__DisplayClass2_0'::'<Main>b__1'()
    IL_0384:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0389:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_038e:  ldstr      "below the lower bound"
    IL_0393:  ldloc.0
    IL_0394:  ldftn      instance void Program/'<>c__DisplayClass2_0'::'<Main>b__2'()
    IL_039a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_039f:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_03a4:  ldstr      "wrong class"
    IL_03a9:  ldloc.0
    IL_03aa:  ldftn      instance void Program/'<>c__DisplayClass2_0'::'<Main>b__3'()
    IL_03b0:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03b5:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_03ba:  ldstr      "address of the wrong class"
    IL_03bf:  ldloc.0
    IL_03c0:  ldftn      instance void Program/'<>c__DisplayClass2_0'::'<Main>b__4'()
    IL_03c6:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03cb:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_03d0:  ldstr      "negative length"
    IL_03d5:  ldloc.0
    IL_03d6:  ldftn      instance void Program/'<>c__DisplayClass2_0'::'<Main>b__5'()
    IL_03dc:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03e1:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_03e6:  ldstr      "too many elements"
    IL_03eb:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_6'
    IL_03f0:  dup
    IL_03f1:  brtrue.s   IL_040a
    IL_03f3:  pop
    IL_03f4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03f9:  ldftn      instance void Program/'<>c'::'<Main>b__2_6'()
    IL_03ff:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0404:  dup
    IL_0405:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_6'
    IL_040a:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_040f:  ldstr      "null array"
    IL_0414:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_7'
    IL_0419:  dup
    IL_041a:  brtrue.s   IL_0433
    IL_041c:  pop
    IL_041d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0422:  ldftn      instance void Program/'<>c'::'<Main>b__2_7'()
    IL_0428:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_042d:  dup
    IL_042e:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_7'
    IL_0433:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0438:  ldstr      "too few indices"
    IL_043d:  ldloc.0
    IL_043e:  ldftn      instance void Program/'<>c__DisplayClass2_0'::'<Main>b__8'()
    IL_0444:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0449:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_044e:  ldstr      "no such dimension"
    IL_0453:  ldloc.0
    IL_0454:  ldftn      instance void Program/'<>c__DisplayClass2_0'::'<Main>b__9'()
    IL_045a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_045f:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0464:  ldstr      "int[2,3]"
    IL_0469:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_10'
    IL_046e:  dup
    IL_046f:  brtrue.s   IL_0488
    IL_0471:  pop
    IL_0472:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0477:  ldftn      instance void Program/'<>c'::'<Main>b__2_10'()
    IL_047d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0482:  dup
    IL_0483:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_10'
    IL_0488:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_048d:  ldstr      "byte[0,7]"
    IL_0492:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_11'
    IL_0497:  dup
    IL_0498:  brtrue.s   IL_04b1
    IL_049a:  pop
    IL_049b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04a0:  ldftn      instance void Program/'<>c'::'<Main>b__2_11'()
    IL_04a6:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04ab:  dup
    IL_04ac:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_11'
    IL_04b1:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_04b6:  ldstr      "byte[3,3,3]"
    IL_04bb:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_12'
    IL_04c0:  dup
    IL_04c1:  brtrue.s   IL_04da
    IL_04c3:  pop
    IL_04c4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04c9:  ldftn      instance void Program/'<>c'::'<Main>b__2_12'()
    IL_04cf:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04d4:  dup
    IL_04d5:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_12'
    IL_04da:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_04df:  ldstr      "Cell[2,2]"
    IL_04e4:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_13'
    IL_04e9:  dup
    IL_04ea:  brtrue.s   IL_0503
    IL_04ec:  pop
    IL_04ed:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04f2:  ldftn      instance void Program/'<>c'::'<Main>b__2_13'()
    IL_04f8:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04fd:  dup
    IL_04fe:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_13'
    IL_0503:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0508:  ldstr      "Clone from one"
    IL_050d:  ldloc.0
    IL_050e:  ldftn      instance void Program/'<>c__DisplayClass2_0'::'<Main>b__14'()
    IL_0514:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0519:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_051e:  ret
  } // end of method Program::Main
  .method private hidebysig static void  Show(string what,
                                              class [System.Runtime]System.Collections.IEnumerable items) cil managed
  {
    // Code size       92 (0x5c)
    .maxstack  2
    .locals init (class [System.Runtime]System.Collections.IEnumerator V_0,
             object V_1,
             class [System.Runtime]System.IDisposable V_2)
    IL_0000:  ldarg.0
    IL_0001:  ldstr      ":"
    IL_0006:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_000b:  call       void [System.Console]System.Console::Write(string)
    IL_0010:  ldarg.1
    IL_0011:  callvirt   instance class [System.Runtime]System.Collections.IEnumerator [System.Runtime]System.Collections.IEnumerable::GetEnumerator()
    IL_0016:  stloc.0
    .try
    {
      IL_0017:  br.s       IL_003b
      IL_0019:  ldloc.0
      IL_001a:  callvirt   instance object [System.Runtime]System.Collections.IEnumerator::get_Current()
      IL_001f:  stloc.1
      IL_0020:  ldstr      " "
      IL_0025:  ldloc.1
      IL_0026:  brtrue.s   IL_002b
      IL_0028:  ldnull
      IL_0029:  br.s       IL_0031
      IL_002b:  ldloc.1
      IL_002c:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0031:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0036:  call       void [System.Console]System.Console::Write(string)
      IL_003b:  ldloc.0
      IL_003c:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      IL_0041:  brtrue.s   IL_0019
      IL_0043:  leave.s    IL_0056
    }  // end .try
    finally
    {
      IL_0045:  ldloc.0
      IL_0046:  isinst     [System.Runtime]System.IDisposable
      IL_004b:  stloc.2
      IL_004c:  ldloc.2
      IL_004d:  brfalse.s  IL_0055
      IL_004f:  ldloc.2
      IL_0050:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0055:  endfinally
    }  // end handler
    IL_0056:  call       void [System.Console]System.Console::WriteLine()
    IL_005b:  ret
  } // end of method Program::Show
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
.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=24'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 24
  } // end of class '__StaticArrayInitTypeSize=24'
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' '90D856B7ECAC90C26898AF8A46404297AA0EF65768F62FDF8C3F08294BCBEE49' at I_00003980
} // end of class '<PrivateImplementationDetails>'
.data cil I_00003980 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00 04 00 00 00
                 05 00 00 00 06 00 00 00)
