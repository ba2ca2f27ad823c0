// System.Array's methods, and arrays seen through the collection interfaces.
// Generated from array_methods.cs by regenerate.py.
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
.assembly array_methods
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module array_methods.exe
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY
.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Predicate`1<int32> '<>9__1_0'
    .field public static class [System.Runtime]System.Predicate`1<int32> '<>9__1_1'
    .field public static class [System.Runtime]System.Predicate`1<int32> '<>9__1_2'
    .field public static class [System.Runtime]System.Predicate`1<int32> '<>9__1_3'
    .field public static class [System.Runtime]System.Converter`2<int32,string> '<>9__1_4'
    .field public static class [System.Runtime]System.Action '<>9__1_5'
    .field public static class [System.Runtime]System.Action '<>9__1_6'
    .field public static class [System.Runtime]System.Action '<>9__1_7'
    .field public static class [System.Runtime]System.Action '<>9__1_8'
    .field public static class [System.Runtime]System.Action '<>9__1_9'
    .field public static class [System.Runtime]System.Action '<>9__1_10'
    .field public static class [System.Runtime]System.Action '<>9__1_11'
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
    .method assembly hidebysig instance bool
            '<Main>b__1_0'(int32 n) cil managed
    {
      // Code size       5 (0x5)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.5
      IL_0002:  cgt
      IL_0004:  ret
    } // end of method '<>c'::'<Main>b__1_0'
    .method assembly hidebysig instance bool
            '<Main>b__1_1'(int32 n) cil managed
    {
      // Code size       5 (0x5)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  ceq
      IL_0004:  ret
    } // end of method '<>c'::'<Main>b__1_1'
    .method assembly hidebysig instance bool
            '<Main>b__1_2'(int32 n) cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   9
      IL_0003:  clt
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__1_2'
    .method assembly hidebysig instance bool
            '<Main>b__1_3'(int32 n) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   9
      IL_0003:  rem
      IL_0004:  ldc.i4.0
      IL_0005:  cgt.un
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__1_3'
    .method assembly hidebysig instance string
            '<Main>b__1_4'(int32 n) cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldstr      "#"
      IL_0005:  ldarga.s   n
      IL_0007:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_000c:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__1_4'
    .method assembly hidebysig instance void
            '<Main>b__1_5'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Int64
      IL_0006:  ldc.i4.1
      IL_0007:  newarr     [System.Runtime]System.Int32
      IL_000c:  call       class [System.Runtime]System.Array Program::Copied(class [System.Runtime]System.Array,
                                                                        class [System.Runtime]System.Array)
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__1_5'
    .method assembly hidebysig instance void
            '<Main>b__1_6'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  ldc.i4.1
      IL_0007:  newarr     [System.Runtime]System.UInt64
      IL_000c:  call       class [System.Runtime]System.Array Program::Copied(class [System.Runtime]System.Array,
                                                                        class [System.Runtime]System.Array)
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__1_6'
    .method assembly hidebysig instance void
            '<Main>b__1_7'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.String
      IL_0006:  ldc.i4.1
      IL_0007:  newarr     [System.Runtime]System.Int32
      IL_000c:  call       class [System.Runtime]System.Array Program::Copied(class [System.Runtime]System.Array,
                                                                        class [System.Runtime]System.Array)
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__1_7'
    .method assembly hidebysig instance void
            '<Main>b__1_8'() cil managed
    {
      // Code size       28 (0x1c)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Object
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.1
      IL_0009:  box        [System.Runtime]System.Int32
      IL_000e:  stelem.ref
      IL_000f:  ldc.i4.1
      IL_0010:  newarr     [System.Runtime]System.String
      IL_0015:  call       class [System.Runtime]System.Array Program::Copied(class [System.Runtime]System.Array,
                                                                        class [System.Runtime]System.Array)
      IL_001a:  pop
      IL_001b:  ret
    } // end of method '<>c'::'<Main>b__1_8'
    .method assembly hidebysig instance void
            '<Main>b__1_9'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Object
      IL_0006:  ldc.i4.1
      IL_0007:  newarr     [System.Runtime]System.Int32
      IL_000c:  call       class [System.Runtime]System.Array Program::Copied(class [System.Runtime]System.Array,
                                                                        class [System.Runtime]System.Array)
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__1_9'
    .method assembly hidebysig instance void
            '<Main>b__1_10'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.1
      IL_0002:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                                 int32)
      IL_0007:  ldc.i4.1
      IL_0008:  newarr     [System.Runtime]System.Int32
      IL_000d:  call       class [System.Runtime]System.Array Program::Copied(class [System.Runtime]System.Array,
                                                                        class [System.Runtime]System.Array)
      IL_0012:  pop
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__1_10'
    .method assembly hidebysig instance void
            '<Main>b__1_11'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  ldc.i4.1
      IL_0007:  newarr     [System.Runtime]System.Int32
      IL_000c:  call       class [System.Runtime]System.Array Program::Copied(class [System.Runtime]System.Array,
                                                                        class [System.Runtime]System.Array)
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__1_11'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public int32[] numbers
    .field public class [System.Runtime]System.Array longs
    .field public class [System.Runtime]System.Collections.Generic.IList`1<object> covariant
    .field public class [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> view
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
            '<Main>b__12'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
      IL_0006:  ldc.i4.7
      IL_0007:  ldc.i4.2
      IL_0008:  call       void [System.Runtime]System.Array::Clear(class [System.Runtime]System.Array,
                                                                    int32,
                                                                    int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__12'
    .method assembly hidebysig instance void
            '<Main>b__13'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Array Program/'<>c__DisplayClass1_0'::longs
      IL_0006:  ldc.r8     1.5
      IL_000f:  box        [System.Runtime]System.Double
      IL_0014:  ldc.i4.0
      IL_0015:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                                int32)
      IL_001a:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__13'
    .method assembly hidebysig instance void
            '<Main>b__14'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Array Program/'<>c__DisplayClass1_0'::longs
      IL_0006:  ldstr      "1"
      IL_000b:  ldc.i4.0
      IL_000c:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                                int32)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__14'
    .method assembly hidebysig instance void
            '<Main>b__15'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Collections.Generic.IList`1<object> Program/'<>c__DisplayClass1_0'::covariant
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.1
      IL_0008:  box        [System.Runtime]System.Int32
      IL_000d:  callvirt   instance void class [System.Runtime]System.Collections.Generic.IList`1<object>::set_Item(int32,
                                                                                                              !0)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__15'
    .method assembly hidebysig instance void
            '<Main>b__16'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Collections.Generic.IList`1<object> Program/'<>c__DisplayClass1_0'::covariant
      IL_0006:  ldstr      "c"
      IL_000b:  callvirt   instance void class [System.Runtime]System.Collections.Generic.ICollection`1<object>::Add(!0)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__16'
    .method assembly hidebysig instance void
            '<Main>b__17'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass1_0'::view
      IL_0006:  ldc.i4.8
      IL_0007:  callvirt   instance !0 class [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32>::get_Item(int32)
      IL_000c:  call       void [System.Console]System.Console::WriteLine(int32)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__17'
    .method assembly hidebysig instance void
            '<Main>b__18'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
      IL_0006:  ldc.i4.8
      IL_0007:  callvirt   instance object [System.Runtime]System.Collections.IList::get_Item(int32)
      IL_000c:  call       void [System.Console]System.Console::WriteLine(object)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__18'
  } // end of class '<>c__DisplayClass1_0'
  .method private hidebysig static class [System.Runtime]System.Array
          Copied(class [System.Runtime]System.Array from,
                 class [System.Runtime]System.Array 'to') cil managed
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  ldarg.0
    IL_0003:  callvirt   instance int32 [System.Runtime]System.Array::get_Length()
    IL_0008:  call       void [System.Runtime]System.Array::Copy(class [System.Runtime]System.Array,
                                                                 class [System.Runtime]System.Array,
                                                                 int32)
    IL_000d:  ldarg.1
    IL_000e:  ret
  } // end of method Program::Copied
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1470 (0x5be)
    .maxstack  7
    .locals init (class Program/'<>c__DisplayClass1_0' V_0,
             class [System.Runtime]System.Array V_1)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass1_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.7
    IL_0008:  newarr     [System.Runtime]System.Int32
    IL_000d:  dup
    IL_000e:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=28' '<PrivateImplementationDetails>'::'4C816952BA53CC361D8E45BD833338DC6427E4A5D5F06EBAD5351FD46439A15A'
    IL_0013:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0018:  stfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_001d:  ldloc.0
    IL_001e:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_0023:  ldc.i4.0
    IL_0024:  ldloc.0
    IL_0025:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_002a:  ldc.i4.2
    IL_002b:  ldc.i4.4
    IL_002c:  call       void [System.Runtime]System.Array::Copy(class [System.Runtime]System.Array,
                                                                 int32,
                                                                 class [System.Runtime]System.Array,
                                                                 int32,
                                                                 int32)
    IL_0031:  ldstr      "overlap upwards"
    IL_0036:  ldloc.0
    IL_0037:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_003c:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0041:  ldloc.0
    IL_0042:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.0
    IL_0049:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_004e:  ldc.i4.1
    IL_004f:  ldc.i4.4
    IL_0050:  call       void [System.Runtime]System.Array::Copy(class [System.Runtime]System.Array,
                                                                 int32,
                                                                 class [System.Runtime]System.Array,
                                                                 int32,
                                                                 int32)
    IL_0055:  ldstr      "overlap downwards"
    IL_005a:  ldloc.0
    IL_005b:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_0060:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0065:  ldloc.0
    IL_0066:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_006b:  ldc.i4.s   9
    IL_006d:  ldc.i4.1
    IL_006e:  ldc.i4.5
    IL_006f:  call       void [System.Runtime]System.Array::Fill<int32>(!!0[],
                                                                        !!0,
                                                                        int32,
                                                                        int32)
    IL_0074:  ldloc.0
    IL_0075:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_007a:  ldc.i4.2
    IL_007b:  ldc.i4.1
    IL_007c:  call       void [System.Runtime]System.Array::Clear(class [System.Runtime]System.Array,
                                                                  int32,
                                                                  int32)
    IL_0081:  ldloc.0
    IL_0082:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_0087:  ldc.i4.0
    IL_0088:  ldc.i4.3
    IL_0089:  call       void [System.Runtime]System.Array::Reverse<int32>(!!0[],
                                                                           int32,
                                                                           int32)
    IL_008e:  ldloc.0
    IL_008f:  ldflda     int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_0094:  ldc.i4.8
    IL_0095:  call       void [System.Runtime]System.Array::Resize<int32>(!!0[]&,
                                                                          int32)
    IL_009a:  ldstr      "edited"
    IL_009f:  ldloc.0
    IL_00a0:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_00a5:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_00aa:  ldstr      "{0} {1} {2} {3} {4} {5}"
    IL_00af:  ldc.i4.6
    IL_00b0:  newarr     [System.Runtime]System.Object
    IL_00b5:  dup
    IL_00b6:  ldc.i4.0
    IL_00b7:  ldloc.0
    IL_00b8:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_00bd:  ldc.i4.s   9
    IL_00bf:  ldc.i4.2
    IL_00c0:  call       int32 [System.Runtime]System.Array::IndexOf<int32>(!!0[],
                                                                            !!0,
                                                                            int32)
    IL_00c5:  box        [System.Runtime]System.Int32
    IL_00ca:  stelem.ref
    IL_00cb:  dup
    IL_00cc:  ldc.i4.1
    IL_00cd:  ldloc.0
    IL_00ce:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_00d3:  ldc.i4.s   9
    IL_00d5:  call       int32 [System.Runtime]System.Array::LastIndexOf<int32>(!!0[],
                                                                                !!0)
    IL_00da:  box        [System.Runtime]System.Int32
    IL_00df:  stelem.ref
    IL_00e0:  dup
    IL_00e1:  ldc.i4.2
    IL_00e2:  ldloc.0
    IL_00e3:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_00e8:  ldsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__1_0'
    IL_00ed:  dup
    IL_00ee:  brtrue.s   IL_0107
    IL_00f0:  pop
    IL_00f1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00f6:  ldftn      instance bool Program/'<>c'::'<Main>b__1_0'(int32)
    IL_00fc:  newobj     instance void class [System.Runtime]System.Predicate`1<int32>::.ctor(object,
                                                                                        native int)
    IL_0101:  dup
    IL_0102:  stsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__1_0'
    IL_0107:  call       !!0 [System.Runtime]System.Array::Find<int32>(!!0[],
                                                                       class [System.Runtime]System.Predicate`1<!!0>)
    IL_010c:  box        [System.Runtime]System.Int32
    IL_0111:  stelem.ref
    IL_0112:  dup
    IL_0113:  ldc.i4.3
    IL_0114:  ldloc.0
    IL_0115:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_011a:  ldsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__1_1'
    IL_011f:  dup
    IL_0120:  brtrue.s   IL_0139
    IL_0122:  pop
    IL_0123:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0128:  ldftn      instance bool Program/'<>c'::'<Main>b__1_1'(int32)
    IL_012e:  newobj     instance void class [System.Runtime]System.Predicate`1<int32>::.ctor(object,
                                                                                        native int)
    IL_0133:  dup
    IL_0134:  stsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__1_1'
    IL_0139:  call       int32 [System.Runtime]System.Array::FindLastIndex<int32>(!!0[],
                                                                                  class [System.Runtime]System.Predicate`1<!!0>)
    IL_013e:  box        [System.Runtime]System.Int32
    IL_0143:  stelem.ref
    IL_0144:  dup
    IL_0145:  ldc.i4.4
    IL_0146:  ldloc.0
    IL_0147:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_014c:  ldsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__1_2'
    IL_0151:  dup
    IL_0152:  brtrue.s   IL_016b
    IL_0154:  pop
    IL_0155:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_015a:  ldftn      instance bool Program/'<>c'::'<Main>b__1_2'(int32)
    IL_0160:  newobj     instance void class [System.Runtime]System.Predicate`1<int32>::.ctor(object,
                                                                                        native int)
    IL_0165:  dup
    IL_0166:  stsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__1_2'
    IL_016b:  call       bool [System.Runtime]System.Array::TrueForAll<int32>(!!0[],
                                                                              class [System.Runtime]System.Predicate`1<!!0>)
    IL_0170:  box        [System.Runtime]System.Boolean
    IL_0175:  stelem.ref
    IL_0176:  dup
    IL_0177:  ldc.i4.5
    IL_0178:  ldloc.0
    IL_0179:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_017e:  ldc.i4.s   9
    IL_0180:  conv.i8
    IL_0181:  box        [System.Runtime]System.Int64
    IL_0186:  call       int32 [System.Runtime]System.Array::IndexOf(class [System.Runtime]System.Array,
                                                                     object)
    IL_018b:  box        [System.Runtime]System.Int32
    IL_0190:  stelem.ref
    IL_0191:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_0196:  ldstr      "FindAll"
    IL_019b:  ldloc.0
    IL_019c:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_01a1:  ldsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__1_3'
    IL_01a6:  dup
    IL_01a7:  brtrue.s   IL_01c0
    IL_01a9:  pop
    IL_01aa:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01af:  ldftn      instance bool Program/'<>c'::'<Main>b__1_3'(int32)
    IL_01b5:  newobj     instance void class [System.Runtime]System.Predicate`1<int32>::.ctor(object,
                                                                                        native int)
    IL_01ba:  dup
    IL_01bb:  stsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__1_3'
    IL_01c0:  call       !!0[] [System.Runtime]System.Array::FindAll<int32>(!!0[],
                                                                            class [System.Runtime]System.Predicate`1<!!0>)
    IL_01c5:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_01ca:  ldstr      "ConvertAll"
    IL_01cf:  ldloc.0
    IL_01d0:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_01d5:  ldsfld     class [System.Runtime]System.Converter`2<int32,string> Program/'<>c'::'<>9__1_4'
    IL_01da:  dup
    IL_01db:  brtrue.s   IL_01f4
    IL_01dd:  pop
    IL_01de:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01e3:  ldftn      instance string Program/'<>c'::'<Main>b__1_4'(int32)
    IL_01e9:  newobj     instance void class [System.Runtime]System.Converter`2<int32,string>::.ctor(object,
                                                                                               native int)
    IL_01ee:  dup
    IL_01ef:  stsfld     class [System.Runtime]System.Converter`2<int32,string> Program/'<>c'::'<>9__1_4'
    IL_01f4:  call       !!1[] [System.Runtime]System.Array::ConvertAll<int32,string>(!!0[],
                                                                                      class [System.Runtime]System.Converter`2<!!0,!!1>)
    IL_01f9:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_01fe:  call       !!0[] [System.Runtime]System.Array::Empty<int32>()
    IL_0203:  call       !!0[] [System.Runtime]System.Array::Empty<int32>()
    IL_0208:  ceq
    IL_020a:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_020f:  ldstr      "boxing"
    IL_0214:  ldc.i4.2
    IL_0215:  newarr     [System.Runtime]System.Int32
    IL_021a:  dup
    IL_021b:  ldc.i4.0
    IL_021c:  ldc.i4.1
    IL_021d:  stelem.i4
    IL_021e:  dup
    IL_021f:  ldc.i4.1
    IL_0220:  ldc.i4.2
    IL_0221:  stelem.i4
    IL_0222:  ldc.i4.2
    IL_0223:  newarr     [System.Runtime]System.IComparable
    IL_0228:  call       class [System.Runtime]System.Array Program::Copied(class [System.Runtime]System.Array,
                                                                      class [System.Runtime]System.Array)
    IL_022d:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0232:  ldstr      "unboxing"
    IL_0237:  ldc.i4.2
    IL_0238:  newarr     [System.Runtime]System.Object
    IL_023d:  dup
    IL_023e:  ldc.i4.0
    IL_023f:  ldc.i4.1
    IL_0240:  box        [System.Runtime]System.Int32
    IL_0245:  stelem.ref
    IL_0246:  dup
    IL_0247:  ldc.i4.1
    IL_0248:  ldc.i4.2
    IL_0249:  box        [System.Runtime]System.Int32
    IL_024e:  stelem.ref
    IL_024f:  ldc.i4.2
    IL_0250:  newarr     [System.Runtime]System.Int32
    IL_0255:  call       class [System.Runtime]System.Array Program::Copied(class [System.Runtime]System.Array,
                                                                      class [System.Runtime]System.Array)
    IL_025a:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_025f:  ldstr      "widening"
    IL_0264:  ldc.i4.2
    IL_0265:  newarr     [System.Runtime]System.Int32
    IL_026a:  dup
    IL_026b:  ldc.i4.0
    IL_026c:  ldc.i4.m1
    IL_026d:  stelem.i4
    IL_026e:  dup
    IL_026f:  ldc.i4.1
    IL_0270:  ldc.i4.2
    IL_0271:  stelem.i4
    IL_0272:  ldc.i4.2
    IL_0273:  newarr     [System.Runtime]System.Double
    IL_0278:  call       class [System.Runtime]System.Array Program::Copied(class [System.Runtime]System.Array,
                                                                      class [System.Runtime]System.Array)
    IL_027d:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0282:  ldstr      "widening bytes"
    IL_0287:  ldc.i4.1
    IL_0288:  newarr     [System.Runtime]System.Byte
    IL_028d:  dup
    IL_028e:  ldc.i4.0
    IL_028f:  ldc.i4     0xc8
    IL_0294:  stelem.i1
    IL_0295:  ldc.i4.1
    IL_0296:  newarr     [System.Runtime]System.Int16
    IL_029b:  call       class [System.Runtime]System.Array Program::Copied(class [System.Runtime]System.Array,
                                                                      class [System.Runtime]System.Array)
    IL_02a0:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_02a5:  ldstr      "casting"
    IL_02aa:  ldc.i4.2
    IL_02ab:  newarr     [System.Runtime]System.Object
    IL_02b0:  dup
    IL_02b1:  ldc.i4.0
    IL_02b2:  ldstr      "a"
    IL_02b7:  stelem.ref
    IL_02b8:  ldc.i4.2
    IL_02b9:  newarr     [System.Runtime]System.String
    IL_02be:  call       class [System.Runtime]System.Array Program::Copied(class [System.Runtime]System.Array,
                                                                      class [System.Runtime]System.Array)
    IL_02c3:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_02c8:  ldstr      "narrowing"
    IL_02cd:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_5'
    IL_02d2:  dup
    IL_02d3:  brtrue.s   IL_02ec
    IL_02d5:  pop
    IL_02d6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02db:  ldftn      instance void Program/'<>c'::'<Main>b__1_5'()
    IL_02e1:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02e6:  dup
    IL_02e7:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_5'
    IL_02ec:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_02f1:  ldstr      "losing the sign"
    IL_02f6:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_6'
    IL_02fb:  dup
    IL_02fc:  brtrue.s   IL_0315
    IL_02fe:  pop
    IL_02ff:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0304:  ldftn      instance void Program/'<>c'::'<Main>b__1_6'()
    IL_030a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_030f:  dup
    IL_0310:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_6'
    IL_0315:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_031a:  ldstr      "unrelated"
    IL_031f:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_7'
    IL_0324:  dup
    IL_0325:  brtrue.s   IL_033e
    IL_0327:  pop
    IL_0328:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_032d:  ldftn      instance void Program/'<>c'::'<Main>b__1_7'()
    IL_0333:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0338:  dup
    IL_0339:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_7'
    IL_033e:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0343:  ldstr      "bad element"
    IL_0348:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_8'
    IL_034d:  dup
    IL_034e:  brtrue.s   IL_0367
    IL_0350:  pop
    IL_0351:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0356:  ldftn      instance void Program/'<>c'::'<Main>b__1_8'()
    IL_035c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0361:  dup
    IL_0362:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_8'
    IL_0367:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_036c:  ldstr      "null into a value"
    IL_0371:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_9'
    IL_0376:  dup
    IL_0377:  brtrue.s   IL_0390
    IL_0379:  pop
    IL_037a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_037f:  ldftn      instance void Program/'<>c'::'<Main>b__1_9'()
    IL_0385:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_038a:  dup
    IL_038b:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_9'
    IL_0390:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0395:  ldstr      "ranks differ"
    IL_039a:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_10'
    IL_039f:  dup
    IL_03a0:  brtrue.s   IL_03b9
    IL_03a2:  pop
    IL_03a3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03a8:  ldftn      instance void Program/'<>c'::'<Main>b__1_10'()
    IL_03ae:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03b3:  dup
    IL_03b4:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_10'
    IL_03b9:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_03be:  ldstr      "too short"
    IL_03c3:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_11'
    IL_03c8:  dup
    IL_03c9:  brtrue.s   IL_03e2
    IL_03cb:  pop
    IL_03cc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03d1:  ldftn      instance void Program/'<>c'::'<Main>b__1_11'()
    IL_03d7:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03dc:  dup
    IL_03dd:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_11'
    IL_03e2:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_03e7:  ldstr      "Clear past the end"
    IL_03ec:  ldloc.0
    IL_03ed:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__12'()
    IL_03f3:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03f8:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_03fd:  ldloc.0
    IL_03fe:  ldc.i4.3
    IL_03ff:  newarr     [System.Runtime]System.Int64
    IL_0404:  dup
    IL_0405:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' '<PrivateImplementationDetails>'::'3EF6C82F91C26877F71212E41AC7497EC36A5E424B9F232EBA54F62737B728A8'
    IL_040a:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_040f:  stfld      class [System.Runtime]System.Array Program/'<>c__DisplayClass1_0'::longs
    IL_0414:  ldloc.0
    IL_0415:  ldfld      class [System.Runtime]System.Array Program/'<>c__DisplayClass1_0'::longs
    IL_041a:  ldc.i4.s   40
    IL_041c:  box        [System.Runtime]System.Int32
    IL_0421:  ldc.i4.0
    IL_0422:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                              int32)
    IL_0427:  ldloc.0
    IL_0428:  ldfld      class [System.Runtime]System.Array Program/'<>c__DisplayClass1_0'::longs
    IL_042d:  ldnull
    IL_042e:  ldc.i4.1
    IL_042f:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                              int32)
    IL_0434:  ldstr      "SetValue"
    IL_0439:  ldloc.0
    IL_043a:  ldfld      class [System.Runtime]System.Array Program/'<>c__DisplayClass1_0'::longs
    IL_043f:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0444:  ldstr      "SetValue narrows"
    IL_0449:  ldloc.0
    IL_044a:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__13'()
    IL_0450:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0455:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_045a:  ldstr      "SetValue of a string"
    IL_045f:  ldloc.0
    IL_0460:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__14'()
    IL_0466:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_046b:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0470:  ldc.i4.3
    IL_0471:  newarr     [System.Runtime]System.Int16
    IL_0476:  dup
    IL_0477:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' '<PrivateImplementationDetails>'::CB1C85B685C1775892C8324BFE2E74FA06DB53F64F5D28044AE7808EE3008AB7
    IL_047c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0481:  stloc.1
    IL_0482:  ldloc.1
    IL_0483:  call       void [System.Runtime]System.Array::Sort(class [System.Runtime]System.Array)
    IL_0488:  ldstr      "untyped Sort"
    IL_048d:  ldloc.1
    IL_048e:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0493:  ldloc.1
    IL_0494:  ldc.i4.2
    IL_0495:  box        [System.Runtime]System.Int16
    IL_049a:  call       int32 [System.Runtime]System.Array::BinarySearch(class [System.Runtime]System.Array,
                                                                          object)
    IL_049f:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_04a4:  ldloc.1
    IL_04a5:  call       void [System.Runtime]System.Array::Reverse(class [System.Runtime]System.Array)
    IL_04aa:  ldstr      "untyped Reverse"
    IL_04af:  ldloc.1
    IL_04b0:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_04b5:  ldloc.0
    IL_04b6:  ldc.i4.2
    IL_04b7:  newarr     [System.Runtime]System.String
    IL_04bc:  dup
    IL_04bd:  ldc.i4.0
    IL_04be:  ldstr      "a"
    IL_04c3:  stelem.ref
    IL_04c4:  dup
    IL_04c5:  ldc.i4.1
    IL_04c6:  ldstr      "b"
    IL_04cb:  stelem.ref
    IL_04cc:  stfld      class [System.Runtime]System.Collections.Generic.IList`1<object> Program/'<>c__DisplayClass1_0'::covariant
    IL_04d1:  ldloc.0
    IL_04d2:  ldloc.0
    IL_04d3:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_04d8:  stfld      class [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass1_0'::view
    IL_04dd:  ldstr      "{0} {1} {2} {3} {4} {5}"
    IL_04e2:  ldc.i4.6
    IL_04e3:  newarr     [System.Runtime]System.Object
    IL_04e8:  dup
    IL_04e9:  ldc.i4.0
    IL_04ea:  ldloc.0
    IL_04eb:  ldfld      class [System.Runtime]System.Collections.Generic.IList`1<object> Program/'<>c__DisplayClass1_0'::covariant
    IL_04f0:  callvirt   instance int32 class [System.Runtime]System.Collections.Generic.ICollection`1<object>::get_Count()
    IL_04f5:  box        [System.Runtime]System.Int32
    IL_04fa:  stelem.ref
    IL_04fb:  dup
    IL_04fc:  ldc.i4.1
    IL_04fd:  ldloc.0
    IL_04fe:  ldfld      class [System.Runtime]System.Collections.Generic.IList`1<object> Program/'<>c__DisplayClass1_0'::covariant
    IL_0503:  ldstr      "b"
    IL_0508:  callvirt   instance int32 class [System.Runtime]System.Collections.Generic.IList`1<object>::IndexOf(!0)
    IL_050d:  box        [System.Runtime]System.Int32
    IL_0512:  stelem.ref
    IL_0513:  dup
    IL_0514:  ldc.i4.2
    IL_0515:  ldloc.0
    IL_0516:  ldfld      class [System.Runtime]System.Collections.Generic.IList`1<object> Program/'<>c__DisplayClass1_0'::covariant
    IL_051b:  callvirt   instance bool class [System.Runtime]System.Collections.Generic.ICollection`1<object>::get_IsReadOnly()
    IL_0520:  box        [System.Runtime]System.Boolean
    IL_0525:  stelem.ref
    IL_0526:  dup
    IL_0527:  ldc.i4.3
    IL_0528:  ldloc.0
    IL_0529:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::numbers
    IL_052e:  callvirt   instance bool [System.Runtime]System.Collections.IList::get_IsReadOnly()
    IL_0533:  box        [System.Runtime]System.Boolean
    IL_0538:  stelem.ref
    IL_0539:  dup
    IL_053a:  ldc.i4.4
    IL_053b:  ldloc.0
    IL_053c:  ldfld      class [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass1_0'::view
    IL_0541:  ldc.i4.1
    IL_0542:  callvirt   instance !0 class [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32>::get_Item(int32)
    IL_0547:  box        [System.Runtime]System.Int32
    IL_054c:  stelem.ref
    IL_054d:  dup
    IL_054e:  ldc.i4.5
    IL_054f:  ldloc.0
    IL_0550:  ldfld      class [System.Runtime]System.Collections.Generic.IReadOnlyList`1<int32> Program/'<>c__DisplayClass1_0'::view
    IL_0555:  callvirt   instance int32 class [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<int32>::get_Count()
    IL_055a:  box        [System.Runtime]System.Int32
    IL_055f:  stelem.ref
    IL_0560:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_0565:  ldstr      "store of the wrong class"
    IL_056a:  ldloc.0
    IL_056b:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__15'()
    IL_0571:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0576:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_057b:  ldstr      "Add"
    IL_0580:  ldloc.0
    IL_0581:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__16'()
    IL_0587:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_058c:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0591:  ldstr      "index through IList<T>"
    IL_0596:  ldloc.0
    IL_0597:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__17'()
    IL_059d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_05a2:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_05a7:  ldstr      "index through IList"
    IL_05ac:  ldloc.0
    IL_05ad:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__18'()
    IL_05b3:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_05b8:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_05bd:  ret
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
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=6'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 6
  } // end of class '__StaticArrayInitTypeSize=6'
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=24'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 24
  } // end of class '__StaticArrayInitTypeSize=24'
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=28'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 28
  } // end of class '__StaticArrayInitTypeSize=28'
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' '3EF6C82F91C26877F71212E41AC7497EC36A5E424B9F232EBA54F62737B728A8' at I_00003B78
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=28' '4C816952BA53CC361D8E45BD833338DC6427E4A5D5F06EBAD5351FD46439A15A' at I_00003B90
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' CB1C85B685C1775892C8324BFE2E74FA06DB53F64F5D28044AE7808EE3008AB7 at I_00003BB0
} // end of class '<PrivateImplementationDetails>'
.data cil I_00003B78 = bytearray (
                 05 00 00 00 00 00 00 00 06 00 00 00 00 00 00 00
                 07 00 00 00 00 00 00 00)
.data cil I_00003B90 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00 04 00 00 00
                 05 00 00 00 06 00 00 00 07 00 00 00)
.data cil I_00003BAC = int8[4]
.data cil I_00003BB0 = bytearray (
                 03 00 FF FF 02 00)
