// Sorting is not stable, and equal keys end where .NET leaves them.
// Generated from sort_order.cs by regenerate.py.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly sort_order
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module sort_order.exe
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY
.class private auto ansi beforefieldinit ByTens
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.Collections.IComparer,
                  class [System.Runtime]System.Collections.Generic.IComparer`1<int32>
{
  .method public hidebysig newslot virtual final
          instance int32  Compare(int32 x,
                                  int32 y) cil managed
  {
    // Code size       10 (0xa)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldc.i4.s   10
    IL_0003:  div
    IL_0004:  ldarg.2
    IL_0005:  ldc.i4.s   10
    IL_0007:  div
    IL_0008:  sub
    IL_0009:  ret
  } // end of method ByTens::Compare
  .method public hidebysig newslot virtual final
          instance int32  Compare(object x,
                                  object y) cil managed
  {
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  unbox.any  [System.Runtime]System.Int32
    IL_0007:  ldarg.2
    IL_0008:  unbox.any  [System.Runtime]System.Int32
    IL_000d:  call       instance int32 ByTens::Compare(int32,
                                                        int32)
    IL_0012:  ret
  } // end of method ByTens::Compare
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method ByTens::.ctor
} // end of class ByTens
.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Comparison`1<int32> '<>9__2_3'
    .field public static class [System.Runtime]System.Comparison`1<int32> '<>9__2_4'
    .field public static class [System.Runtime]System.Action '<>9__2_0'
    .field public static class [System.Runtime]System.Comparison`1<int32> '<>9__2_5'
    .field public static class [System.Runtime]System.Action '<>9__2_1'
    .field public static class [System.Runtime]System.Action '<>9__2_2'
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
    .method assembly hidebysig instance int32
            '<Main>b__2_3'(int32 x,
                           int32 y) cil managed
    {
      // Code size       10 (0xa)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   10
      IL_0003:  div
      IL_0004:  ldarg.2
      IL_0005:  ldc.i4.s   10
      IL_0007:  div
      IL_0008:  sub
      IL_0009:  ret
    } // end of method '<>c'::'<Main>b__2_3'
    .method assembly hidebysig instance void
            '<Main>b__2_0'() cil managed
    {
      // Code size       43 (0x2b)
      .maxstack  8
      IL_0000:  ldc.i4.5
      IL_0001:  call       class [System.Collections]System.Collections.Generic.List`1<int32> Program::Numbers(int32)
      IL_0006:  ldsfld     class [System.Runtime]System.Comparison`1<int32> Program/'<>c'::'<>9__2_4'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025
      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance int32 Program/'<>c'::'<Main>b__2_4'(int32,
                                                                        int32)
      IL_001a:  newobj     instance void class [System.Runtime]System.Comparison`1<int32>::.ctor(object,
                                                                                           native int)
      IL_001f:  dup
      IL_0020:  stsfld     class [System.Runtime]System.Comparison`1<int32> Program/'<>c'::'<>9__2_4'
      IL_0025:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Sort(class [System.Runtime]System.Comparison`1<!0>)
      IL_002a:  ret
    } // end of method '<>c'::'<Main>b__2_0'
    .method assembly hidebysig instance int32
            '<Main>b__2_4'(int32 x,
                           int32 y) cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.FormatException::.ctor()
      IL_0005:  throw
    } // end of method '<>c'::'<Main>b__2_4'
    .method assembly hidebysig instance void
            '<Main>b__2_1'() cil managed
    {
      // Code size       44 (0x2c)
      .maxstack  8
      IL_0000:  ldc.i4.s   40
      IL_0002:  call       class [System.Collections]System.Collections.Generic.List`1<int32> Program::Numbers(int32)
      IL_0007:  ldsfld     class [System.Runtime]System.Comparison`1<int32> Program/'<>c'::'<>9__2_5'
      IL_000c:  dup
      IL_000d:  brtrue.s   IL_0026
      IL_000f:  pop
      IL_0010:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0015:  ldftn      instance int32 Program/'<>c'::'<Main>b__2_5'(int32,
                                                                        int32)
      IL_001b:  newobj     instance void class [System.Runtime]System.Comparison`1<int32>::.ctor(object,
                                                                                           native int)
      IL_0020:  dup
      IL_0021:  stsfld     class [System.Runtime]System.Comparison`1<int32> Program/'<>c'::'<>9__2_5'
      IL_0026:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Sort(class [System.Runtime]System.Comparison`1<!0>)
      IL_002b:  ret
    } // end of method '<>c'::'<Main>b__2_1'
    .method assembly hidebysig instance int32
            '<Main>b__2_5'(int32 x,
                           int32 y) cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  ret
    } // end of method '<>c'::'<Main>b__2_5'
    .method assembly hidebysig instance void
            '<Main>b__2_2'() cil managed
    {
      // Code size       34 (0x22)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<object>::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.1
      IL_0007:  box        [System.Runtime]System.Int32
      IL_000c:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<object>::Add(!0)
      IL_0011:  dup
      IL_0012:  ldstr      "two"
      IL_0017:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<object>::Add(!0)
      IL_001c:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<object>::Sort()
      IL_0021:  ret
    } // end of method '<>c'::'<Main>b__2_2'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public class [System.Collections]System.Collections.Generic.List`1<int32> rank
    .field public int32 count
    .field public int32 candidate
    .field public int32 decided
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass1_0'::.ctor
    .method assembly hidebysig instance int32
            '<WorstCase>b__0'(int32 x,
                              int32 y) cil managed
    {
      // Code size       163 (0xa3)
      .maxstack  5
      .locals init (int32 V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::rank
      IL_0006:  ldarg.1
      IL_0007:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
      IL_000c:  ldarg.0
      IL_000d:  ldfld      int32 Program/'<>c__DisplayClass1_0'::count
      IL_0012:  bne.un.s   IL_0051
      IL_0014:  ldarg.0
      IL_0015:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::rank
      IL_001a:  ldarg.2
      IL_001b:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
      IL_0020:  ldarg.0
      IL_0021:  ldfld      int32 Program/'<>c__DisplayClass1_0'::count
      IL_0026:  bne.un.s   IL_0051
      IL_0028:  ldarg.0
      IL_0029:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::rank
      IL_002e:  ldarg.1
      IL_002f:  ldarg.0
      IL_0030:  ldfld      int32 Program/'<>c__DisplayClass1_0'::candidate
      IL_0035:  beq.s      IL_003a
      IL_0037:  ldarg.2
      IL_0038:  br.s       IL_003b
      IL_003a:  ldarg.1
      IL_003b:  ldarg.0
      IL_003c:  ldfld      int32 Program/'<>c__DisplayClass1_0'::decided
      IL_0041:  stloc.0
      IL_0042:  ldarg.0
      IL_0043:  ldloc.0
      IL_0044:  ldc.i4.1
      IL_0045:  add
      IL_0046:  stfld      int32 Program/'<>c__DisplayClass1_0'::decided
      IL_004b:  ldloc.0
      IL_004c:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::set_Item(int32,
                                                                                                                !0)
      IL_0051:  ldarg.0
      IL_0052:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::rank
      IL_0057:  ldarg.1
      IL_0058:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
      IL_005d:  ldarg.0
      IL_005e:  ldfld      int32 Program/'<>c__DisplayClass1_0'::count
      IL_0063:  bne.un.s   IL_006e
      IL_0065:  ldarg.0
      IL_0066:  ldarg.1
      IL_0067:  stfld      int32 Program/'<>c__DisplayClass1_0'::candidate
      IL_006c:  br.s       IL_0089
      IL_006e:  ldarg.0
      IL_006f:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::rank
      IL_0074:  ldarg.2
      IL_0075:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
      IL_007a:  ldarg.0
      IL_007b:  ldfld      int32 Program/'<>c__DisplayClass1_0'::count
      IL_0080:  bne.un.s   IL_0089
      IL_0082:  ldarg.0
      IL_0083:  ldarg.2
      IL_0084:  stfld      int32 Program/'<>c__DisplayClass1_0'::candidate
      IL_0089:  ldarg.0
      IL_008a:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::rank
      IL_008f:  ldarg.1
      IL_0090:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
      IL_0095:  ldarg.0
      IL_0096:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::rank
      IL_009b:  ldarg.2
      IL_009c:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
      IL_00a1:  sub
      IL_00a2:  ret
    } // end of method '<>c__DisplayClass1_0'::'<WorstCase>b__0'
  } // end of class '<>c__DisplayClass1_0'
  .method private hidebysig static class [System.Collections]System.Collections.Generic.List`1<int32>
          Numbers(int32 count) cil managed
  {
    // Code size       40 (0x28)
    .maxstack  3
    .locals init (class [System.Runtime]System.Random V_0,
             class [System.Collections]System.Collections.Generic.List`1<int32> V_1)
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
    IL_0006:  stloc.0
    IL_0007:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    IL_000c:  stloc.1
    IL_000d:  br.s       IL_001d
    IL_000f:  ldloc.1
    IL_0010:  ldloc.0
    IL_0011:  ldc.i4.s   60
    IL_0013:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_0018:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_001d:  ldloc.1
    IL_001e:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Count()
    IL_0023:  ldarg.0
    IL_0024:  blt.s      IL_000f
    IL_0026:  ldloc.1
    IL_0027:  ret
  } // end of method Program::Numbers
  .method private hidebysig static class [System.Collections]System.Collections.Generic.List`1<int32>
          WorstCase(int32 count) cil managed
  {
    // Code size       110 (0x6e)
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass1_0' V_0,
             class [System.Collections]System.Collections.Generic.List`1<int32> V_1,
             int32 V_2)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass1_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.0
    IL_0008:  stfld      int32 Program/'<>c__DisplayClass1_0'::count
    IL_000d:  ldloc.0
    IL_000e:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    IL_0013:  stfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::rank
    IL_0018:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    IL_001d:  stloc.1
    IL_001e:  ldc.i4.0
    IL_001f:  stloc.2
    IL_0020:  br.s       IL_003e
    IL_0022:  ldloc.0
    IL_0023:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::rank
    IL_0028:  ldloc.0
    IL_0029:  ldfld      int32 Program/'<>c__DisplayClass1_0'::count
    IL_002e:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_0033:  ldloc.1
    IL_0034:  ldloc.2
    IL_0035:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_003a:  ldloc.2
    IL_003b:  ldc.i4.1
    IL_003c:  add
    IL_003d:  stloc.2
    IL_003e:  ldloc.2
    IL_003f:  ldloc.0
    IL_0040:  ldfld      int32 Program/'<>c__DisplayClass1_0'::count
    IL_0045:  blt.s      IL_0022
    IL_0047:  ldloc.0
    IL_0048:  ldc.i4.0
    IL_0049:  stfld      int32 Program/'<>c__DisplayClass1_0'::decided
    IL_004e:  ldloc.0
    IL_004f:  ldc.i4.0
    IL_0050:  stfld      int32 Program/'<>c__DisplayClass1_0'::candidate
    IL_0055:  ldloc.1
    IL_0056:  ldloc.0
    IL_0057:  ldftn      instance int32 Program/'<>c__DisplayClass1_0'::'<WorstCase>b__0'(int32,
                                                                                          int32)
    IL_005d:  newobj     instance void class [System.Runtime]System.Comparison`1<int32>::.ctor(object,
                                                                                         native int)
    IL_0062:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Sort(class [System.Runtime]System.Comparison`1<!0>)
    IL_0067:  ldloc.0
    IL_0068:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::rank
    IL_006d:  ret
  } // end of method Program::WorstCase
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       720 (0x2d0)
    .maxstack  6
    .locals init (class [System.Collections]System.Collections.Generic.List`1<int32> V_0,
             int32[] V_1,
             int32[] V_2,
             class [System.Runtime]System.Collections.ArrayList V_3,
             class [System.Collections]System.Collections.Generic.List`1<float64> V_4,
             class [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32> V_5,
             int32[] V_6,
             int32 V_7,
             class [System.Collections]System.Collections.Generic.List`1<int32> V_8,
             int32 V_9,
             valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32> V_10,
             int32 V_11,
             int32 V_12)
    IL_0000:  ldc.i4.7
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=28' '<PrivateImplementationDetails>'::'6F95EEED6D6783F8D4051E8DED07B340C46A1EA23CFF3284A9A446670D44292B'
    IL_000c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0011:  stloc.s    V_6
    IL_0013:  ldc.i4.0
    IL_0014:  stloc.s    V_7
    IL_0016:  br.s       IL_005c
    IL_0018:  ldloc.s    V_6
    IL_001a:  ldloc.s    V_7
    IL_001c:  ldelem.i4
    IL_001d:  call       class [System.Collections]System.Collections.Generic.List`1<int32> Program::Numbers(int32)
    IL_0022:  stloc.s    V_8
    IL_0024:  ldloc.s    V_8
    IL_0026:  ldsfld     class [System.Runtime]System.Comparison`1<int32> Program/'<>c'::'<>9__2_3'
    IL_002b:  dup
    IL_002c:  brtrue.s   IL_0045
    IL_002e:  pop
    IL_002f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0034:  ldftn      instance int32 Program/'<>c'::'<Main>b__2_3'(int32,
                                                                      int32)
    IL_003a:  newobj     instance void class [System.Runtime]System.Comparison`1<int32>::.ctor(object,
                                                                                         native int)
    IL_003f:  dup
    IL_0040:  stsfld     class [System.Runtime]System.Comparison`1<int32> Program/'<>c'::'<>9__2_3'
    IL_0045:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Sort(class [System.Runtime]System.Comparison`1<!0>)
    IL_004a:  ldstr      "by tens"
    IL_004f:  ldloc.s    V_8
    IL_0051:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0056:  ldloc.s    V_7
    IL_0058:  ldc.i4.1
    IL_0059:  add
    IL_005a:  stloc.s    V_7
    IL_005c:  ldloc.s    V_7
    IL_005e:  ldloc.s    V_6
    IL_0060:  ldlen
    IL_0061:  conv.i4
    IL_0062:  blt.s      IL_0018
    IL_0064:  ldstr      "worst case"
    IL_0069:  ldc.i4.s   90
    IL_006b:  call       class [System.Collections]System.Collections.Generic.List`1<int32> Program::WorstCase(int32)
    IL_0070:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0075:  ldc.i4.s   40
    IL_0077:  call       class [System.Collections]System.Collections.Generic.List`1<int32> Program::Numbers(int32)
    IL_007c:  stloc.0
    IL_007d:  ldloc.0
    IL_007e:  ldc.i4.5
    IL_007f:  ldc.i4.s   30
    IL_0081:  newobj     instance void ByTens::.ctor()
    IL_0086:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Sort(int32,
                                                                                                          int32,
                                                                                                          class [System.Runtime]System.Collections.Generic.IComparer`1<!0>)
    IL_008b:  ldstr      "a range"
    IL_0090:  ldloc.0
    IL_0091:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0096:  ldloc.0
    IL_0097:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Sort()
    IL_009c:  ldstr      "{0} {1} {2}"
    IL_00a1:  ldloc.0
    IL_00a2:  ldloc.0
    IL_00a3:  ldc.i4.s   20
    IL_00a5:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
    IL_00aa:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<int32>::BinarySearch(!0)
    IL_00af:  box        [System.Runtime]System.Int32
    IL_00b4:  ldloc.0
    IL_00b5:  ldc.i4.m1
    IL_00b6:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<int32>::BinarySearch(!0)
    IL_00bb:  box        [System.Runtime]System.Int32
    IL_00c0:  ldloc.0
    IL_00c1:  ldc.i4.s   35
    IL_00c3:  newobj     instance void ByTens::.ctor()
    IL_00c8:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<int32>::BinarySearch(!0,
                                                                                                                   class [System.Runtime]System.Collections.Generic.IComparer`1<!0>)
    IL_00cd:  box        [System.Runtime]System.Int32
    IL_00d2:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_00d7:  ldc.i4.s   30
    IL_00d9:  call       class [System.Collections]System.Collections.Generic.List`1<int32> Program::Numbers(int32)
    IL_00de:  callvirt   instance !0[] class [System.Collections]System.Collections.Generic.List`1<int32>::ToArray()
    IL_00e3:  stloc.1
    IL_00e4:  ldc.i4.s   30
    IL_00e6:  newarr     [System.Runtime]System.Int32
    IL_00eb:  stloc.2
    IL_00ec:  ldc.i4.0
    IL_00ed:  stloc.s    V_9
    IL_00ef:  br.s       IL_010b
    IL_00f1:  ldloc.1
    IL_00f2:  ldloc.s    V_9
    IL_00f4:  ldelema    [System.Runtime]System.Int32
    IL_00f9:  dup
    IL_00fa:  ldind.i4
    IL_00fb:  ldc.i4.s   10
    IL_00fd:  div
    IL_00fe:  stind.i4
    IL_00ff:  ldloc.2
    IL_0100:  ldloc.s    V_9
    IL_0102:  ldloc.s    V_9
    IL_0104:  stelem.i4
    IL_0105:  ldloc.s    V_9
    IL_0107:  ldc.i4.1
    IL_0108:  add
    IL_0109:  stloc.s    V_9
    IL_010b:  ldloc.s    V_9
    IL_010d:  ldloc.2
    IL_010e:  ldlen
    IL_010f:  conv.i4
    IL_0110:  blt.s      IL_00f1
    IL_0112:  ldloc.1
    IL_0113:  ldloc.2
    IL_0114:  call       void [System.Runtime]System.Array::Sort<int32,int32>(!!0[],
                                                                              !!1[])
    IL_0119:  ldstr      "items follow keys"
    IL_011e:  ldloc.2
    IL_011f:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0124:  ldc.i4.s   25
    IL_0126:  call       class [System.Collections]System.Collections.Generic.List`1<int32> Program::Numbers(int32)
    IL_012b:  newobj     instance void [System.Runtime]System.Collections.ArrayList::.ctor(class [System.Runtime]System.Collections.ICollection)
    IL_0130:  stloc.3
    IL_0131:  ldloc.3
    IL_0132:  newobj     instance void ByTens::.ctor()
    IL_0137:  callvirt   instance void [System.Runtime]System.Collections.ArrayList::Sort(class [System.Runtime]System.Collections.IComparer)
    IL_013c:  ldstr      "ArrayList"
    IL_0141:  ldloc.3
    IL_0142:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0147:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<float64>::.ctor()
    IL_014c:  dup
    IL_014d:  ldc.r8     2
    IL_0156:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<float64>::Add(!0)
    IL_015b:  dup
    IL_015c:  ldc.r8     (00 00 00 00 00 00 F8 FF)
    IL_0165:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<float64>::Add(!0)
    IL_016a:  dup
    IL_016b:  ldc.r8     -1
    IL_0174:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<float64>::Add(!0)
    IL_0179:  dup
    IL_017a:  ldc.r8     (00 00 00 00 00 00 F0 FF)
    IL_0183:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<float64>::Add(!0)
    IL_0188:  dup
    IL_0189:  ldc.r8     (00 00 00 00 00 00 F8 FF)
    IL_0192:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<float64>::Add(!0)
    IL_0197:  dup
    IL_0198:  ldc.r8     0.5
    IL_01a1:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<float64>::Add(!0)
    IL_01a6:  stloc.s    V_4
    IL_01a8:  ldloc.s    V_4
    IL_01aa:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<float64>::Sort()
    IL_01af:  ldstr      "NaN first"
    IL_01b4:  ldloc.s    V_4
    IL_01b6:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_01bb:  newobj     instance void class [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32>::.ctor()
    IL_01c0:  stloc.s    V_5
    IL_01c2:  ldc.i4.s   40
    IL_01c4:  call       class [System.Collections]System.Collections.Generic.List`1<int32> Program::Numbers(int32)
    IL_01c9:  callvirt   instance valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<!0> class [System.Collections]System.Collections.Generic.List`1<int32>::GetEnumerator()
    IL_01ce:  stloc.s    V_10
    .try
    {
      IL_01d0:  br.s       IL_01e9
      IL_01d2:  ldloca.s   V_10
      IL_01d4:  call       instance !0 valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::get_Current()
      IL_01d9:  stloc.s    V_11
      IL_01db:  ldloc.s    V_5
      IL_01dd:  ldloc.s    V_11
      IL_01df:  ldloc.s    V_11
      IL_01e1:  ldc.i4.s   10
      IL_01e3:  div
      IL_01e4:  callvirt   instance void class [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32>::Enqueue(!0,
                                                                                                                              !1)
      IL_01e9:  ldloca.s   V_10
      IL_01eb:  call       instance bool valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::MoveNext()
      IL_01f0:  brtrue.s   IL_01d2
      IL_01f2:  leave.s    IL_0202
    }  // end .try
    finally
    {
      IL_01f4:  ldloca.s   V_10
      IL_01f6:  constrained. valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>
      IL_01fc:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0201:  endfinally
    }  // end handler
    IL_0202:  ldstr      "PriorityQueue: {0} {1}"
    IL_0207:  ldloc.s    V_5
    IL_0209:  ldc.i4.s   99
    IL_020b:  ldc.i4.0
    IL_020c:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32>::EnqueueDequeue(!0,
                                                                                                                                 !1)
    IL_0211:  box        [System.Runtime]System.Int32
    IL_0216:  ldloc.s    V_5
    IL_0218:  ldc.i4.s   98
    IL_021a:  ldc.i4.2
    IL_021b:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32>::DequeueEnqueue(!0,
                                                                                                                                 !1)
    IL_0220:  box        [System.Runtime]System.Int32
    IL_0225:  call       void [System.Console]System.Console::Write(string,
                                                                    object,
                                                                    object)
    IL_022a:  ldloc.s    V_5
    IL_022c:  ldloca.s   V_12
    IL_022e:  ldloca.s   V_7
    IL_0230:  callvirt   instance bool class [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32>::TryDequeue(!0&,
                                                                                                                               !1&)
    IL_0235:  brfalse.s  IL_024f
    IL_0237:  ldstr      " "
    IL_023c:  ldloca.s   V_12
    IL_023e:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0243:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0248:  call       void [System.Console]System.Console::Write(string)
    IL_024d:  br.s       IL_022a
    IL_024f:  call       void [System.Console]System.Console::WriteLine()
    IL_0254:  ldstr      "comparer throws"
    IL_0259:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_0'
    IL_025e:  dup
    IL_025f:  brtrue.s   IL_0278
    IL_0261:  pop
    IL_0262:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0267:  ldftn      instance void Program/'<>c'::'<Main>b__2_0'()
    IL_026d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0272:  dup
    IL_0273:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_0'
    IL_0278:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_027d:  ldstr      "inconsistent comparer"
    IL_0282:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_1'
    IL_0287:  dup
    IL_0288:  brtrue.s   IL_02a1
    IL_028a:  pop
    IL_028b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0290:  ldftn      instance void Program/'<>c'::'<Main>b__2_1'()
    IL_0296:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_029b:  dup
    IL_029c:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_1'
    IL_02a1:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_02a6:  ldstr      "no order"
    IL_02ab:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_2'
    IL_02b0:  dup
    IL_02b1:  brtrue.s   IL_02ca
    IL_02b3:  pop
    IL_02b4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02b9:  ldftn      instance void Program/'<>c'::'<Main>b__2_2'()
    IL_02bf:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02c4:  dup
    IL_02c5:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__2_2'
    IL_02ca:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_02cf:  ret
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
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=28'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 28
  } // end of class '__StaticArrayInitTypeSize=28'
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=28' '6F95EEED6D6783F8D4051E8DED07B340C46A1EA23CFF3284A9A446670D44292B' at I_00003460
} // end of class '<PrivateImplementationDetails>'
.data cil I_00003460 = bytearray (
                 00 00 00 00 02 00 00 00 03 00 00 00 04 00 00 00
                 10 00 00 00 11 00 00 00 46 00 00 00)             // ........F...
