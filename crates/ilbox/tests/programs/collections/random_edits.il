// Seeded random edits, after which each collection's order and capacity are .NET's.
// Generated from random_edits.cs by regenerate.py.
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
.assembly extern System.Collections.NonGeneric
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly random_edits
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module random_edits.exe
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
    .field public static class [System.Runtime]System.Predicate`1<int32> '<>9__2_0'
    .field public static class [System.Runtime]System.Predicate`1<int32> '<>9__2_1'
    .field public static class [System.Runtime]System.Predicate`1<int32> '<>9__2_2'
    .field public static class [System.Runtime]System.Converter`2<int32,float64> '<>9__2_3'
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
            '<Lists>b__2_0'(int32 n) cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   30
      IL_0003:  cgt
      IL_0005:  ret
    } // end of method '<>c'::'<Lists>b__2_0'
    .method assembly hidebysig instance bool
            '<Lists>b__2_1'(int32 n) cil managed
    {
      // Code size       5 (0x5)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.5
      IL_0002:  clt
      IL_0004:  ret
    } // end of method '<>c'::'<Lists>b__2_1'
    .method assembly hidebysig instance bool
            '<Lists>b__2_2'(int32 n) cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.2
      IL_0002:  rem
      IL_0003:  ldc.i4.0
      IL_0004:  ceq
      IL_0006:  ret
    } // end of method '<>c'::'<Lists>b__2_2'
    .method assembly hidebysig instance float64
            '<Lists>b__2_3'(int32 n) cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.r8
      IL_0002:  ldc.r8     2
      IL_000b:  div
      IL_000c:  ret
    } // end of method '<>c'::'<Lists>b__2_3'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass4_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public int32 step
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass4_0'::.ctor
    .method assembly hidebysig instance bool
            '<Sets>b__0'(int32 n) cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   13
      IL_0003:  rem
      IL_0004:  ldarg.0
      IL_0005:  ldfld      int32 Program/'<>c__DisplayClass4_0'::step
      IL_000a:  ldc.i4.s   13
      IL_000c:  rem
      IL_000d:  ceq
      IL_000f:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Sets>b__0'
    .method assembly hidebysig instance bool
            '<Sets>b__1'(int32 n) cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   9
      IL_0003:  rem
      IL_0004:  ldarg.0
      IL_0005:  ldfld      int32 Program/'<>c__DisplayClass4_0'::step
      IL_000a:  ldc.i4.s   9
      IL_000c:  rem
      IL_000d:  ceq
      IL_000f:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Sets>b__1'
  } // end of class '<>c__DisplayClass4_0'
  .field private static initonly class [System.Runtime]System.Random random
  .method private hidebysig static int32[]
          Some() cil managed
  {
    // Code size       67 (0x43)
    .maxstack  5
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_000d:  ldc.i4.s   40
    IL_000f:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_0014:  stelem.i4
    IL_0015:  dup
    IL_0016:  ldc.i4.1
    IL_0017:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_001c:  ldc.i4.s   40
    IL_001e:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_0023:  stelem.i4
    IL_0024:  dup
    IL_0025:  ldc.i4.2
    IL_0026:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_002b:  ldc.i4.s   40
    IL_002d:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_0032:  stelem.i4
    IL_0033:  dup
    IL_0034:  ldc.i4.3
    IL_0035:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_003a:  ldc.i4.s   40
    IL_003c:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_0041:  stelem.i4
    IL_0042:  ret
  } // end of method Program::Some
  .method private hidebysig static void  Lists() cil managed
  {
    // Code size       649 (0x289)
    .maxstack  8
    .locals init (class [System.Collections]System.Collections.Generic.List`1<int32> V_0,
             class [System.Runtime]System.Collections.ArrayList V_1,
             int32 V_2,
             int32 V_3,
             int32 V_4,
             int32 V_5,
             int32[] V_6,
             int32 V_7)
    IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    IL_0005:  stloc.0
    IL_0006:  newobj     instance void [System.Runtime]System.Collections.ArrayList::.ctor()
    IL_000b:  stloc.1
    IL_000c:  ldc.i4.0
    IL_000d:  stloc.2
    IL_000e:  br         IL_014c
    IL_0013:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_0018:  ldc.i4.s   40
    IL_001a:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_001f:  stloc.3
    IL_0020:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_0025:  ldloc.0
    IL_0026:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Count()
    IL_002b:  ldc.i4.1
    IL_002c:  add
    IL_002d:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_0032:  stloc.s    V_4
    IL_0034:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_0039:  ldc.i4.4
    IL_003a:  ldloc.0
    IL_003b:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Count()
    IL_0040:  ldloc.s    V_4
    IL_0042:  sub
    IL_0043:  ldc.i4.1
    IL_0044:  add
    IL_0045:  call       int32 [System.Runtime]System.Math::Min(int32,
                                                                int32)
    IL_004a:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_004f:  stloc.s    V_5
    IL_0051:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_0056:  ldc.i4.8
    IL_0057:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_005c:  stloc.s    V_7
    IL_005e:  ldloc.s    V_7
    IL_0060:  switch     (
                          IL_008a,
                          IL_00a3,
                          IL_00bf,
                          IL_00dc,
                          IL_00f2,
                          IL_0108,
                          IL_011e,
                          IL_012c)
    IL_0085:  br         IL_0148
    IL_008a:  ldloc.0
    IL_008b:  ldloc.3
    IL_008c:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_0091:  ldloc.1
    IL_0092:  ldloc.3
    IL_0093:  box        [System.Runtime]System.Int32
    IL_0098:  callvirt   instance int32 [System.Runtime]System.Collections.ArrayList::Add(object)
    IL_009d:  pop
    IL_009e:  br         IL_0148
    IL_00a3:  ldloc.0
    IL_00a4:  ldloc.s    V_4
    IL_00a6:  ldloc.3
    IL_00a7:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Insert(int32,
                                                                                                            !0)
    IL_00ac:  ldloc.1
    IL_00ad:  ldloc.s    V_4
    IL_00af:  ldloc.3
    IL_00b0:  box        [System.Runtime]System.Int32
    IL_00b5:  callvirt   instance void [System.Runtime]System.Collections.ArrayList::Insert(int32,
                                                                                            object)
    IL_00ba:  br         IL_0148
    IL_00bf:  call       int32[] Program::Some()
    IL_00c4:  stloc.s    V_6
    IL_00c6:  ldloc.0
    IL_00c7:  ldloc.s    V_4
    IL_00c9:  ldloc.s    V_6
    IL_00cb:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::InsertRange(int32,
                                                                                                                 class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_00d0:  ldloc.1
    IL_00d1:  ldloc.s    V_4
    IL_00d3:  ldloc.s    V_6
    IL_00d5:  callvirt   instance void [System.Runtime]System.Collections.ArrayList::InsertRange(int32,
                                                                                                 class [System.Runtime]System.Collections.ICollection)
    IL_00da:  br.s       IL_0148
    IL_00dc:  ldloc.0
    IL_00dd:  ldloc.3
    IL_00de:  callvirt   instance bool class [System.Collections]System.Collections.Generic.List`1<int32>::Remove(!0)
    IL_00e3:  pop
    IL_00e4:  ldloc.1
    IL_00e5:  ldloc.3
    IL_00e6:  box        [System.Runtime]System.Int32
    IL_00eb:  callvirt   instance void [System.Runtime]System.Collections.ArrayList::Remove(object)
    IL_00f0:  br.s       IL_0148
    IL_00f2:  ldloc.0
    IL_00f3:  ldloc.s    V_4
    IL_00f5:  ldloc.s    V_5
    IL_00f7:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::RemoveRange(int32,
                                                                                                                 int32)
    IL_00fc:  ldloc.1
    IL_00fd:  ldloc.s    V_4
    IL_00ff:  ldloc.s    V_5
    IL_0101:  callvirt   instance void [System.Runtime]System.Collections.ArrayList::RemoveRange(int32,
                                                                                                 int32)
    IL_0106:  br.s       IL_0148
    IL_0108:  ldloc.0
    IL_0109:  ldloc.s    V_4
    IL_010b:  ldloc.s    V_5
    IL_010d:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Reverse(int32,
                                                                                                             int32)
    IL_0112:  ldloc.1
    IL_0113:  ldloc.s    V_4
    IL_0115:  ldloc.s    V_5
    IL_0117:  callvirt   instance void [System.Runtime]System.Collections.ArrayList::Reverse(int32,
                                                                                             int32)
    IL_011c:  br.s       IL_0148
    IL_011e:  ldloc.0
    IL_011f:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::TrimExcess()
    IL_0124:  ldloc.1
    IL_0125:  callvirt   instance void [System.Runtime]System.Collections.ArrayList::TrimToSize()
    IL_012a:  br.s       IL_0148
    IL_012c:  ldloc.0
    IL_012d:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Count()
    IL_0132:  ldc.i4.s   12
    IL_0134:  bge.s      IL_0148
    IL_0136:  ldloc.0
    IL_0137:  ldloc.s    V_4
    IL_0139:  ldloc.0
    IL_013a:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::InsertRange(int32,
                                                                                                                 class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_013f:  ldloc.1
    IL_0140:  ldloc.s    V_4
    IL_0142:  ldloc.1
    IL_0143:  callvirt   instance void [System.Runtime]System.Collections.ArrayList::InsertRange(int32,
                                                                                                 class [System.Runtime]System.Collections.ICollection)
    IL_0148:  ldloc.2
    IL_0149:  ldc.i4.1
    IL_014a:  add
    IL_014b:  stloc.2
    IL_014c:  ldloc.2
    IL_014d:  ldc.i4.s   120
    IL_014f:  blt        IL_0013
    IL_0154:  ldstr      "List of "
    IL_0159:  ldloc.0
    IL_015a:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Capacity()
    IL_015f:  stloc.s    V_7
    IL_0161:  ldloca.s   V_7
    IL_0163:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0168:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_016d:  ldloc.0
    IL_016e:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0173:  ldstr      "ArrayList of "
    IL_0178:  ldloc.1
    IL_0179:  callvirt   instance int32 [System.Runtime]System.Collections.ArrayList::get_Capacity()
    IL_017e:  stloc.s    V_7
    IL_0180:  ldloca.s   V_7
    IL_0182:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0187:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_018c:  ldloc.1
    IL_018d:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0192:  ldstr      "{0} {1} {2} {3} {4}"
    IL_0197:  ldc.i4.5
    IL_0198:  newarr     [System.Runtime]System.Object
    IL_019d:  dup
    IL_019e:  ldc.i4.0
    IL_019f:  ldloc.0
    IL_01a0:  ldloc.0
    IL_01a1:  ldc.i4.3
    IL_01a2:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
    IL_01a7:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<int32>::LastIndexOf(!0)
    IL_01ac:  box        [System.Runtime]System.Int32
    IL_01b1:  stelem.ref
    IL_01b2:  dup
    IL_01b3:  ldc.i4.1
    IL_01b4:  ldloc.1
    IL_01b5:  ldloc.0
    IL_01b6:  ldc.i4.3
    IL_01b7:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
    IL_01bc:  box        [System.Runtime]System.Int32
    IL_01c1:  callvirt   instance int32 [System.Runtime]System.Collections.ArrayList::LastIndexOf(object)
    IL_01c6:  box        [System.Runtime]System.Int32
    IL_01cb:  stelem.ref
    IL_01cc:  dup
    IL_01cd:  ldc.i4.2
    IL_01ce:  ldloc.0
    IL_01cf:  ldsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__2_0'
    IL_01d4:  dup
    IL_01d5:  brtrue.s   IL_01ee
    IL_01d7:  pop
    IL_01d8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01dd:  ldftn      instance bool Program/'<>c'::'<Lists>b__2_0'(int32)
    IL_01e3:  newobj     instance void class [System.Runtime]System.Predicate`1<int32>::.ctor(object,
                                                                                        native int)
    IL_01e8:  dup
    IL_01e9:  stsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__2_0'
    IL_01ee:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<int32>::FindLast(class [System.Runtime]System.Predicate`1<!0>)
    IL_01f3:  box        [System.Runtime]System.Int32
    IL_01f8:  stelem.ref
    IL_01f9:  dup
    IL_01fa:  ldc.i4.3
    IL_01fb:  ldloc.0
    IL_01fc:  ldc.i4.2
    IL_01fd:  ldsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__2_1'
    IL_0202:  dup
    IL_0203:  brtrue.s   IL_021c
    IL_0205:  pop
    IL_0206:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_020b:  ldftn      instance bool Program/'<>c'::'<Lists>b__2_1'(int32)
    IL_0211:  newobj     instance void class [System.Runtime]System.Predicate`1<int32>::.ctor(object,
                                                                                        native int)
    IL_0216:  dup
    IL_0217:  stsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__2_1'
    IL_021c:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<int32>::FindIndex(int32,
                                                                                                                class [System.Runtime]System.Predicate`1<!0>)
    IL_0221:  box        [System.Runtime]System.Int32
    IL_0226:  stelem.ref
    IL_0227:  dup
    IL_0228:  ldc.i4.4
    IL_0229:  ldloc.0
    IL_022a:  ldsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__2_2'
    IL_022f:  dup
    IL_0230:  brtrue.s   IL_0249
    IL_0232:  pop
    IL_0233:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0238:  ldftn      instance bool Program/'<>c'::'<Lists>b__2_2'(int32)
    IL_023e:  newobj     instance void class [System.Runtime]System.Predicate`1<int32>::.ctor(object,
                                                                                        native int)
    IL_0243:  dup
    IL_0244:  stsfld     class [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__2_2'
    IL_0249:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<int32>::RemoveAll(class [System.Runtime]System.Predicate`1<!0>)
    IL_024e:  box        [System.Runtime]System.Int32
    IL_0253:  stelem.ref
    IL_0254:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_0259:  ldstr      "odd, halved"
    IL_025e:  ldloc.0
    IL_025f:  ldsfld     class [System.Runtime]System.Converter`2<int32,float64> Program/'<>c'::'<>9__2_3'
    IL_0264:  dup
    IL_0265:  brtrue.s   IL_027e
    IL_0267:  pop
    IL_0268:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_026d:  ldftn      instance float64 Program/'<>c'::'<Lists>b__2_3'(int32)
    IL_0273:  newobj     instance void class [System.Runtime]System.Converter`2<int32,float64>::.ctor(object,
                                                                                                native int)
    IL_0278:  dup
    IL_0279:  stsfld     class [System.Runtime]System.Converter`2<int32,float64> Program/'<>c'::'<>9__2_3'
    IL_027e:  callvirt   instance class [System.Collections]System.Collections.Generic.List`1<!!0> class [System.Collections]System.Collections.Generic.List`1<int32>::ConvertAll<float64>(class [System.Runtime]System.Converter`2<!0,!!0>)
    IL_0283:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0288:  ret
  } // end of method Program::Lists
  .method private hidebysig static void  Tables() cil managed
  {
    // Code size       314 (0x13a)
    .maxstack  4
    .locals init (class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32> V_0,
             class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> V_1,
             class [System.Runtime]System.Collections.Hashtable V_2,
             int32 V_3,
             int32 V_4,
             int32 V_5)
    IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::.ctor()
    IL_0005:  stloc.0
    IL_0006:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::.ctor()
    IL_000b:  stloc.1
    IL_000c:  newobj     instance void [System.Runtime]System.Collections.Hashtable::.ctor()
    IL_0011:  stloc.2
    IL_0012:  ldc.i4.1
    IL_0013:  stloc.3
    IL_0014:  br         IL_0114
    IL_0019:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_001e:  ldc.i4     0xffffff7e
    IL_0023:  ldc.i4     0x82
    IL_0028:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32,
                                                                            int32)
    IL_002d:  ldc.i4.s   37
    IL_002f:  mul
    IL_0030:  stloc.s    V_4
    IL_0032:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_0037:  ldc.i4.3
    IL_0038:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_003d:  brtrue.s   IL_0076
    IL_003f:  ldloc.0
    IL_0040:  ldloc.s    V_4
    IL_0042:  callvirt   instance bool class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::Remove(!0)
    IL_0047:  pop
    IL_0048:  ldloc.1
    IL_0049:  ldstr      "k"
    IL_004e:  ldloc.s    V_4
    IL_0050:  ldc.i4.s   20
    IL_0052:  rem
    IL_0053:  stloc.s    V_5
    IL_0055:  ldloca.s   V_5
    IL_0057:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_005c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0061:  callvirt   instance bool class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::Remove(!0)
    IL_0066:  pop
    IL_0067:  ldloc.2
    IL_0068:  ldloc.s    V_4
    IL_006a:  box        [System.Runtime]System.Int32
    IL_006f:  callvirt   instance void [System.Runtime]System.Collections.Hashtable::Remove(object)
    IL_0074:  br.s       IL_00b2
    IL_0076:  ldloc.0
    IL_0077:  ldloc.s    V_4
    IL_0079:  ldloc.3
    IL_007a:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::set_Item(!0,
                                                                                                                          !1)
    IL_007f:  ldloc.1
    IL_0080:  ldstr      "k"
    IL_0085:  ldloc.s    V_4
    IL_0087:  ldc.i4.s   20
    IL_0089:  rem
    IL_008a:  stloc.s    V_5
    IL_008c:  ldloca.s   V_5
    IL_008e:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0093:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0098:  ldloc.3
    IL_0099:  callvirt   instance bool class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::TryAdd(!0,
                                                                                                                         !1)
    IL_009e:  pop
    IL_009f:  ldloc.2
    IL_00a0:  ldloc.s    V_4
    IL_00a2:  box        [System.Runtime]System.Int32
    IL_00a7:  ldloc.3
    IL_00a8:  box        [System.Runtime]System.Int32
    IL_00ad:  callvirt   instance void [System.Runtime]System.Collections.Hashtable::set_Item(object,
                                                                                              object)
    IL_00b2:  ldloc.3
    IL_00b3:  ldc.i4.s   100
    IL_00b5:  bne.un.s   IL_00c3
    IL_00b7:  ldloc.0
    IL_00b8:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::TrimExcess()
    IL_00bd:  ldloc.1
    IL_00be:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::Clear()
    IL_00c3:  ldloc.3
    IL_00c4:  ldc.i4.s   30
    IL_00c6:  beq.s      IL_00d0
    IL_00c8:  ldloc.3
    IL_00c9:  ldc.i4     0x384
    IL_00ce:  bne.un.s   IL_0110
    IL_00d0:  ldstr      "Dictionary of "
    IL_00d5:  ldloc.0
    IL_00d6:  ldc.i4.0
    IL_00d7:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::EnsureCapacity(int32)
    IL_00dc:  stloc.s    V_5
    IL_00de:  ldloca.s   V_5
    IL_00e0:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_00e5:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_00ea:  ldloc.0
    IL_00eb:  callvirt   instance class [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<!0,!1> class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::get_Keys()
    IL_00f0:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_00f5:  ldstr      "by name"
    IL_00fa:  ldloc.1
    IL_00fb:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0100:  ldstr      "Hashtable"
    IL_0105:  ldloc.2
    IL_0106:  callvirt   instance class [System.Runtime]System.Collections.ICollection [System.Runtime]System.Collections.Hashtable::get_Keys()
    IL_010b:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0110:  ldloc.3
    IL_0111:  ldc.i4.1
    IL_0112:  add
    IL_0113:  stloc.3
    IL_0114:  ldloc.3
    IL_0115:  ldc.i4     0x384
    IL_011a:  ble        IL_0019
    IL_011f:  ldstr      "cloned"
    IL_0124:  ldloc.2
    IL_0125:  callvirt   instance object [System.Runtime]System.Collections.Hashtable::Clone()
    IL_012a:  castclass  [System.Runtime]System.Collections.Hashtable
    IL_012f:  callvirt   instance class [System.Runtime]System.Collections.ICollection [System.Runtime]System.Collections.Hashtable::get_Values()
    IL_0134:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0139:  ret
  } // end of method Program::Tables
  .method private hidebysig static void  Sets() cil managed
  {
    // Code size       536 (0x218)
    .maxstack  7
    .locals init (class [System.Collections]System.Collections.Generic.HashSet`1<int32> V_0,
             class [System.Collections]System.Collections.Generic.HashSet`1<int32> V_1,
             class Program/'<>c__DisplayClass4_0' V_2,
             class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> V_3,
             class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> V_4,
             class [System.Collections]System.Collections.Generic.List`1<int32> V_5,
             int32 V_6,
             int32[][] V_7,
             int32[] V_8)
    IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::.ctor()
    IL_0005:  stloc.0
    IL_0006:  newobj     instance void Program/'<>c__DisplayClass4_0'::.ctor()
    IL_000b:  stloc.2
    IL_000c:  ldloc.2
    IL_000d:  ldc.i4.1
    IL_000e:  stfld      int32 Program/'<>c__DisplayClass4_0'::step
    IL_0013:  br         IL_0108
    IL_0018:  ldloc.2
    IL_0019:  ldfld      int32 Program/'<>c__DisplayClass4_0'::step
    IL_001e:  ldc.i4.2
    IL_001f:  rem
    IL_0020:  brfalse.s  IL_0032
    IL_0022:  call       int32[] Program::Some()
    IL_0027:  newobj     instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_002c:  stloc.s    V_4
    IL_002e:  ldloc.s    V_4
    IL_0030:  br.s       IL_003b
    IL_0032:  call       int32[] Program::Some()
    IL_0037:  stloc.s    V_4
    IL_0039:  ldloc.s    V_4
    IL_003b:  stloc.3
    IL_003c:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_0041:  ldc.i4.7
    IL_0042:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_0047:  stloc.s    V_6
    IL_0049:  ldloc.s    V_6
    IL_004b:  switch     (
                          IL_006e,
                          IL_006e,
                          IL_0077,
                          IL_0080,
                          IL_0089,
                          IL_0092,
                          IL_00a7)
    IL_006c:  br.s       IL_00cb
    IL_006e:  ldloc.0
    IL_006f:  ldloc.3
    IL_0070:  callvirt   instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::UnionWith(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_0075:  br.s       IL_00cb
    IL_0077:  ldloc.0
    IL_0078:  ldloc.3
    IL_0079:  callvirt   instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::ExceptWith(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_007e:  br.s       IL_00cb
    IL_0080:  ldloc.0
    IL_0081:  ldloc.3
    IL_0082:  callvirt   instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::SymmetricExceptWith(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_0087:  br.s       IL_00cb
    IL_0089:  ldloc.0
    IL_008a:  newobj     instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_008f:  stloc.0
    IL_0090:  br.s       IL_00cb
    IL_0092:  ldloc.0
    IL_0093:  ldloc.2
    IL_0094:  ldftn      instance bool Program/'<>c__DisplayClass4_0'::'<Sets>b__0'(int32)
    IL_009a:  newobj     instance void class [System.Runtime]System.Predicate`1<int32>::.ctor(object,
                                                                                        native int)
    IL_009f:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.HashSet`1<int32>::RemoveWhere(class [System.Runtime]System.Predicate`1<!0>)
    IL_00a4:  pop
    IL_00a5:  br.s       IL_00cb
    IL_00a7:  ldloc.0
    IL_00a8:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_00ad:  stloc.s    V_5
    IL_00af:  ldloc.s    V_5
    IL_00b1:  ldloc.2
    IL_00b2:  ldftn      instance bool Program/'<>c__DisplayClass4_0'::'<Sets>b__1'(int32)
    IL_00b8:  newobj     instance void class [System.Runtime]System.Predicate`1<int32>::.ctor(object,
                                                                                        native int)
    IL_00bd:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<int32>::RemoveAll(class [System.Runtime]System.Predicate`1<!0>)
    IL_00c2:  pop
    IL_00c3:  ldloc.0
    IL_00c4:  ldloc.s    V_5
    IL_00c6:  callvirt   instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::IntersectWith(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_00cb:  ldloc.2
    IL_00cc:  ldfld      int32 Program/'<>c__DisplayClass4_0'::step
    IL_00d1:  ldc.i4.s   30
    IL_00d3:  rem
    IL_00d4:  brtrue.s   IL_00f6
    IL_00d6:  ldstr      "HashSet of "
    IL_00db:  ldloc.0
    IL_00dc:  ldc.i4.0
    IL_00dd:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.HashSet`1<int32>::EnsureCapacity(int32)
    IL_00e2:  stloc.s    V_6
    IL_00e4:  ldloca.s   V_6
    IL_00e6:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_00eb:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_00f0:  ldloc.0
    IL_00f1:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_00f6:  ldloc.2
    IL_00f7:  ldfld      int32 Program/'<>c__DisplayClass4_0'::step
    IL_00fc:  stloc.s    V_6
    IL_00fe:  ldloc.2
    IL_00ff:  ldloc.s    V_6
    IL_0101:  ldc.i4.1
    IL_0102:  add
    IL_0103:  stfld      int32 Program/'<>c__DisplayClass4_0'::step
    IL_0108:  ldloc.2
    IL_0109:  ldfld      int32 Program/'<>c__DisplayClass4_0'::step
    IL_010e:  ldc.i4.s   120
    IL_0110:  ble        IL_0018
    IL_0115:  newobj     instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::.ctor()
    IL_011a:  dup
    IL_011b:  ldc.i4.1
    IL_011c:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<int32>::Add(!0)
    IL_0121:  pop
    IL_0122:  dup
    IL_0123:  ldc.i4.2
    IL_0124:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<int32>::Add(!0)
    IL_0129:  pop
    IL_012a:  stloc.1
    IL_012b:  ldc.i4.5
    IL_012c:  newarr     int32[]
    IL_0131:  dup
    IL_0132:  ldc.i4.0
    IL_0133:  ldc.i4.0
    IL_0134:  newarr     [System.Runtime]System.Int32
    IL_0139:  stelem.ref
    IL_013a:  dup
    IL_013b:  ldc.i4.1
    IL_013c:  ldc.i4.2
    IL_013d:  newarr     [System.Runtime]System.Int32
    IL_0142:  dup
    IL_0143:  ldc.i4.0
    IL_0144:  ldc.i4.1
    IL_0145:  stelem.i4
    IL_0146:  dup
    IL_0147:  ldc.i4.1
    IL_0148:  ldc.i4.1
    IL_0149:  stelem.i4
    IL_014a:  stelem.ref
    IL_014b:  dup
    IL_014c:  ldc.i4.2
    IL_014d:  ldc.i4.3
    IL_014e:  newarr     [System.Runtime]System.Int32
    IL_0153:  dup
    IL_0154:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'604365608460D7F086B77CF13DCFDC9E29925AF592A9FDF1C0CD351576E53D02'
    IL_0159:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_015e:  stelem.ref
    IL_015f:  dup
    IL_0160:  ldc.i4.3
    IL_0161:  ldc.i4.3
    IL_0162:  newarr     [System.Runtime]System.Int32
    IL_0167:  dup
    IL_0168:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_016d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0172:  stelem.ref
    IL_0173:  dup
    IL_0174:  ldc.i4.4
    IL_0175:  ldc.i4.1
    IL_0176:  newarr     [System.Runtime]System.Int32
    IL_017b:  dup
    IL_017c:  ldc.i4.0
    IL_017d:  ldc.i4.4
    IL_017e:  stelem.i4
    IL_017f:  stelem.ref
    IL_0180:  stloc.s    V_7
    IL_0182:  ldc.i4.0
    IL_0183:  stloc.s    V_6
    IL_0185:  br         IL_020c
    IL_018a:  ldloc.s    V_7
    IL_018c:  ldloc.s    V_6
    IL_018e:  ldelem.ref
    IL_018f:  stloc.s    V_8
    IL_0191:  ldstr      "{0} {1} {2} {3} {4} {5}"
    IL_0196:  ldc.i4.6
    IL_0197:  newarr     [System.Runtime]System.Object
    IL_019c:  dup
    IL_019d:  ldc.i4.0
    IL_019e:  ldloc.1
    IL_019f:  ldloc.s    V_8
    IL_01a1:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<int32>::IsSubsetOf(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_01a6:  box        [System.Runtime]System.Boolean
    IL_01ab:  stelem.ref
    IL_01ac:  dup
    IL_01ad:  ldc.i4.1
    IL_01ae:  ldloc.1
    IL_01af:  ldloc.s    V_8
    IL_01b1:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<int32>::IsProperSubsetOf(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_01b6:  box        [System.Runtime]System.Boolean
    IL_01bb:  stelem.ref
    IL_01bc:  dup
    IL_01bd:  ldc.i4.2
    IL_01be:  ldloc.1
    IL_01bf:  ldloc.s    V_8
    IL_01c1:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<int32>::IsSupersetOf(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_01c6:  box        [System.Runtime]System.Boolean
    IL_01cb:  stelem.ref
    IL_01cc:  dup
    IL_01cd:  ldc.i4.3
    IL_01ce:  ldloc.1
    IL_01cf:  ldloc.s    V_8
    IL_01d1:  newobj     instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_01d6:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<int32>::IsProperSupersetOf(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_01db:  box        [System.Runtime]System.Boolean
    IL_01e0:  stelem.ref
    IL_01e1:  dup
    IL_01e2:  ldc.i4.4
    IL_01e3:  ldloc.1
    IL_01e4:  ldloc.s    V_8
    IL_01e6:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<int32>::SetEquals(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_01eb:  box        [System.Runtime]System.Boolean
    IL_01f0:  stelem.ref
    IL_01f1:  dup
    IL_01f2:  ldc.i4.5
    IL_01f3:  ldloc.1
    IL_01f4:  ldloc.s    V_8
    IL_01f6:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<int32>::Overlaps(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_01fb:  box        [System.Runtime]System.Boolean
    IL_0200:  stelem.ref
    IL_0201:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_0206:  ldloc.s    V_6
    IL_0208:  ldc.i4.1
    IL_0209:  add
    IL_020a:  stloc.s    V_6
    IL_020c:  ldloc.s    V_6
    IL_020e:  ldloc.s    V_7
    IL_0210:  ldlen
    IL_0211:  conv.i4
    IL_0212:  blt        IL_018a
    IL_0217:  ret
  } // end of method Program::Sets
  .method private hidebysig static void  Lines() cil managed
  {
    // Code size       301 (0x12d)
    .maxstack  3
    .locals init (class [System.Collections]System.Collections.Generic.Queue`1<int32> V_0,
             class [System.Collections]System.Collections.Generic.Stack`1<int32> V_1,
             class [System.Collections]System.Collections.Generic.LinkedList`1<int32> V_2,
             class [System.Collections.NonGeneric]System.Collections.Queue V_3,
             class [System.Collections.NonGeneric]System.Collections.Stack V_4,
             int32 V_5)
    IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.Queue`1<int32>::.ctor()
    IL_0005:  stloc.0
    IL_0006:  newobj     instance void class [System.Collections]System.Collections.Generic.Stack`1<int32>::.ctor()
    IL_000b:  stloc.1
    IL_000c:  newobj     instance void class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::.ctor()
    IL_0011:  stloc.2
    IL_0012:  ldc.i4.2
    IL_0013:  newobj     instance void [System.Collections.NonGeneric]System.Collections.Queue::.ctor(int32)
    IL_0018:  stloc.3
    IL_0019:  newobj     instance void [System.Collections.NonGeneric]System.Collections.Stack::.ctor()
    IL_001e:  stloc.s    V_4
    IL_0020:  ldc.i4.0
    IL_0021:  stloc.s    V_5
    IL_0023:  br         IL_00cb
    IL_0028:  ldloc.0
    IL_0029:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.Queue`1<int32>::get_Count()
    IL_002e:  ldc.i4.0
    IL_002f:  ble.s      IL_0064
    IL_0031:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_0036:  ldc.i4.5
    IL_0037:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
    IL_003c:  ldc.i4.2
    IL_003d:  bge.s      IL_0064
    IL_003f:  ldloc.2
    IL_0040:  ldloc.0
    IL_0041:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.Queue`1<int32>::Dequeue()
    IL_0046:  callvirt   instance bool class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::Remove(!0)
    IL_004b:  pop
    IL_004c:  ldloc.1
    IL_004d:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.Stack`1<int32>::Pop()
    IL_0052:  pop
    IL_0053:  ldloc.3
    IL_0054:  callvirt   instance object [System.Collections.NonGeneric]System.Collections.Queue::Dequeue()
    IL_0059:  pop
    IL_005a:  ldloc.s    V_4
    IL_005c:  callvirt   instance object [System.Collections.NonGeneric]System.Collections.Stack::Pop()
    IL_0061:  pop
    IL_0062:  br.s       IL_00c5
    IL_0064:  ldloc.0
    IL_0065:  ldloc.s    V_5
    IL_0067:  callvirt   instance void class [System.Collections]System.Collections.Generic.Queue`1<int32>::Enqueue(!0)
    IL_006c:  ldloc.1
    IL_006d:  ldloc.s    V_5
    IL_006f:  callvirt   instance void class [System.Collections]System.Collections.Generic.Stack`1<int32>::Push(!0)
    IL_0074:  ldloc.3
    IL_0075:  ldloc.s    V_5
    IL_0077:  box        [System.Runtime]System.Int32
    IL_007c:  callvirt   instance void [System.Collections.NonGeneric]System.Collections.Queue::Enqueue(object)
    IL_0081:  ldloc.s    V_4
    IL_0083:  ldloc.s    V_5
    IL_0085:  box        [System.Runtime]System.Int32
    IL_008a:  callvirt   instance void [System.Collections.NonGeneric]System.Collections.Stack::Push(object)
    IL_008f:  ldloc.2
    IL_0090:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::get_Count()
    IL_0095:  ldc.i4.1
    IL_0096:  ble.s      IL_00bc
    IL_0098:  ldloc.2
    IL_0099:  ldloc.s    V_5
    IL_009b:  ldc.i4.2
    IL_009c:  rem
    IL_009d:  brfalse.s  IL_00ac
    IL_009f:  ldloc.2
    IL_00a0:  callvirt   instance class [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::get_Last()
    IL_00a5:  callvirt   instance class [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> class [System.Collections]System.Collections.Generic.LinkedListNode`1<int32>::get_Previous()
    IL_00aa:  br.s       IL_00b2
    IL_00ac:  ldloc.2
    IL_00ad:  callvirt   instance class [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::get_First()
    IL_00b2:  ldloc.s    V_5
    IL_00b4:  callvirt   instance class [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::AddAfter(class [System.Collections]System.Collections.Generic.LinkedListNode`1<!0>,
                                                                                                                                                                                   !0)
    IL_00b9:  pop
    IL_00ba:  br.s       IL_00c5
    IL_00bc:  ldloc.2
    IL_00bd:  ldloc.s    V_5
    IL_00bf:  callvirt   instance class [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::AddFirst(!0)
    IL_00c4:  pop
    IL_00c5:  ldloc.s    V_5
    IL_00c7:  ldc.i4.1
    IL_00c8:  add
    IL_00c9:  stloc.s    V_5
    IL_00cb:  ldloc.s    V_5
    IL_00cd:  ldc.i4.s   70
    IL_00cf:  blt        IL_0028
    IL_00d4:  ldstr      "Queue<int>"
    IL_00d9:  ldloc.0
    IL_00da:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_00df:  ldstr      "as an array"
    IL_00e4:  ldloc.0
    IL_00e5:  callvirt   instance !0[] class [System.Collections]System.Collections.Generic.Queue`1<int32>::ToArray()
    IL_00ea:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_00ef:  ldstr      "Stack<int>"
    IL_00f4:  ldloc.1
    IL_00f5:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_00fa:  ldstr      "as an array"
    IL_00ff:  ldloc.1
    IL_0100:  callvirt   instance !0[] class [System.Collections]System.Collections.Generic.Stack`1<int32>::ToArray()
    IL_0105:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_010a:  ldstr      "Queue"
    IL_010f:  ldloc.3
    IL_0110:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0115:  ldstr      "Stack"
    IL_011a:  ldloc.s    V_4
    IL_011c:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0121:  ldstr      "LinkedList"
    IL_0126:  ldloc.2
    IL_0127:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_012c:  ret
  } // end of method Program::Lines
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       201 (0xc9)
    .maxstack  7
    .locals init (uint8[] V_0)
    IL_0000:  call       void Program::Lists()
    IL_0005:  call       void Program::Tables()
    IL_000a:  call       void Program::Sets()
    IL_000f:  call       void Program::Lines()
    IL_0014:  ldc.i4.4
    IL_0015:  newarr     [System.Runtime]System.Byte
    IL_001a:  stloc.0
    IL_001b:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_0020:  ldloc.0
    IL_0021:  callvirt   instance void [System.Runtime]System.Random::NextBytes(uint8[])
    IL_0026:  ldstr      "bytes"
    IL_002b:  ldloc.0
    IL_002c:  call       void Program::Show(string,
                                            class [System.Runtime]System.Collections.IEnumerable)
    IL_0031:  ldstr      "{0} {1} {2} {3} {4} {5}"
    IL_0036:  ldc.i4.6
    IL_0037:  newarr     [System.Runtime]System.Object
    IL_003c:  dup
    IL_003d:  ldc.i4.0
    IL_003e:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_0043:  callvirt   instance float64 [System.Runtime]System.Random::NextDouble()
    IL_0048:  box        [System.Runtime]System.Double
    IL_004d:  stelem.ref
    IL_004e:  dup
    IL_004f:  ldc.i4.1
    IL_0050:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_0055:  ldc.i4     0x80000000
    IL_005a:  ldc.i4     0x7fffffff
    IL_005f:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32,
                                                                            int32)
    IL_0064:  box        [System.Runtime]System.Int32
    IL_0069:  stelem.ref
    IL_006a:  dup
    IL_006b:  ldc.i4.2
    IL_006c:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_0071:  callvirt   instance int64 [System.Runtime]System.Random::NextInt64()
    IL_0076:  box        [System.Runtime]System.Int64
    IL_007b:  stelem.ref
    IL_007c:  dup
    IL_007d:  ldc.i4.3
    IL_007e:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_0083:  ldc.i4.s   -5
    IL_0085:  conv.i8
    IL_0086:  ldc.i8     0x10000000000
    IL_008f:  callvirt   instance int64 [System.Runtime]System.Random::NextInt64(int64,
                                                                                 int64)
    IL_0094:  box        [System.Runtime]System.Int64
    IL_0099:  stelem.ref
    IL_009a:  dup
    IL_009b:  ldc.i4.4
    IL_009c:  ldsfld     class [System.Runtime]System.Random Program::random
    IL_00a1:  callvirt   instance float32 [System.Runtime]System.Random::NextSingle()
    IL_00a6:  box        [System.Runtime]System.Single
    IL_00ab:  stelem.ref
    IL_00ac:  dup
    IL_00ad:  ldc.i4.5
    IL_00ae:  ldc.i4     0x80000000
    IL_00b3:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
    IL_00b8:  callvirt   instance int32 [System.Runtime]System.Random::Next()
    IL_00bd:  box        [System.Runtime]System.Int32
    IL_00c2:  stelem.ref
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_00c8:  ret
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
  .method private hidebysig specialname rtspecialname static
          void  .cctor() cil managed
  {
    // Code size       12 (0xc)
    .maxstack  8
    IL_0000:  ldc.i4.7
    IL_0001:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
    IL_0006:  stsfld     class [System.Runtime]System.Random Program::random
    IL_000b:  ret
  } // end of method Program::.cctor
} // end of class Program
.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=12'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 12
  } // end of class '__StaticArrayInitTypeSize=12'
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D' at I_00003B70
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '604365608460D7F086B77CF13DCFDC9E29925AF592A9FDF1C0CD351576E53D02' at I_00003B80
} // end of class '<PrivateImplementationDetails>'
.data cil I_00003B70 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00)
.data cil I_00003B7C = int8[4]
.data cil I_00003B80 = bytearray (
                 02 00 00 00 01 00 00 00 02 00 00 00)
