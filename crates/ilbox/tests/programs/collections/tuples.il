// Tuples as structs and as classes: text, order, equality and what each costs.
// Generated from tuples.cs by regenerate.py.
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
.assembly tuples
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module tuples.exe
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
    .field public static class [System.Runtime]System.Action '<>9__0_0'
    .field public static class [System.Runtime]System.Action '<>9__0_1'
    .field public static class [System.Runtime]System.Action '<>9__0_3'
    .field public static class [System.Runtime]System.Action '<>9__0_4'
    .field public static class [System.Runtime]System.Action '<>9__0_5'
    .field public static class [System.Runtime]System.Action '<>9__0_6'
    .field public static class [System.Runtime]System.Action '<>9__0_9'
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
            '<Main>b__0_0'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.s   10
      IL_0002:  newarr     valuetype [System.Runtime]System.ValueTuple`3<int32,int32,int32>
      IL_0007:  stsfld     object Meter::Sink
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__0_0'
    .method assembly hidebysig instance void
            '<Main>b__0_1'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.s   10
      IL_0002:  newarr     valuetype [System.Runtime]System.ValueTuple`3<uint8,int64,uint8>
      IL_0007:  stsfld     object Meter::Sink
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__0_1'
    .method assembly hidebysig instance void
            '<Main>b__0_3'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  2
      .locals init (valuetype [System.Runtime]System.ValueTuple`2<int32,int32> V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.2
      IL_0002:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<int32,int32>::.ctor(!0,
                                                                                                 !1)
      IL_0007:  stloc.0
      IL_0008:  ldloca.s   V_0
      IL_000a:  constrained. valuetype [System.Runtime]System.ValueTuple`2<int32,int32>
      IL_0010:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0015:  stsfld     object Meter::Sink
      IL_001a:  ret
    } // end of method '<>c'::'<Main>b__0_3'
    .method assembly hidebysig instance void
            '<Main>b__0_4'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.r8     2.5
      IL_000a:  ldstr      "three"
      IL_000f:  call       int32 [System.Runtime]System.HashCode::Combine<int32,float64,string>(!!0,
                                                                                                !!1,
                                                                                                !!2)
      IL_0014:  pop
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__0_4'
    .method assembly hidebysig instance void
            '<Main>b__0_5'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  1
      .locals init (valuetype [System.Runtime]System.HashCode V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    [System.Runtime]System.HashCode
      IL_0008:  ldloc.0
      IL_0009:  box        [System.Runtime]System.HashCode
      IL_000e:  stsfld     object Meter::Sink
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__0_5'
    .method assembly hidebysig instance void
            '<Main>b__0_6'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.2
      IL_0002:  conv.i8
      IL_0003:  ldstr      "three"
      IL_0008:  call       class [System.Runtime]System.Tuple`3<!!0,!!1,!!2> [System.Runtime]System.Tuple::Create<int32,int64,string>(!!0,
                                                                                                                                !!1,
                                                                                                                                !!2)
      IL_000d:  stsfld     object Meter::Sink
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__0_6'
    .method assembly hidebysig instance void
            '<Main>b__0_9'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  2
      .locals init (valuetype [System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32> V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.2
      IL_0002:  newobj     instance void valuetype [System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32>::.ctor(!0,
                                                                                                                       !1)
      IL_0007:  stloc.0
      IL_0008:  ldloca.s   V_0
      IL_000a:  constrained. valuetype [System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32>
      IL_0010:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0015:  stsfld     object Meter::Sink
      IL_001a:  ret
    } // end of method '<>c'::'<Main>b__0_9'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public class [System.Collections]System.Collections.Generic.Dictionary`2<valuetype [System.Runtime]System.ValueTuple`2<int32,int32>,int32> grid
    .field public class [System.Runtime]System.Tuple`2<int32,int32> pair
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor
    .method assembly hidebysig instance void
            '<Main>b__2'() cil managed
    {
      // Code size       33 (0x21)
      .maxstack  4
      .locals init (valuetype [System.Runtime]System.ValueTuple`2<int32,int32> V_0,
               int32 V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.Dictionary`2<valuetype [System.Runtime]System.ValueTuple`2<int32,int32>,int32> Program/'<>c__DisplayClass0_0'::grid
      IL_0006:  ldloca.s   V_0
      IL_0008:  ldc.i4.1
      IL_0009:  ldc.i4.2
      IL_000a:  call       instance void valuetype [System.Runtime]System.ValueTuple`2<int32,int32>::.ctor(!0,
                                                                                                 !1)
      IL_000f:  dup
      IL_0010:  ldloc.0
      IL_0011:  callvirt   instance !1 class [System.Collections]System.Collections.Generic.Dictionary`2<valuetype [System.Runtime]System.ValueTuple`2<int32,int32>,int32>::get_Item(!0)
      IL_0016:  stloc.1
      IL_0017:  ldloc.0
      IL_0018:  ldloc.1
      IL_0019:  ldc.i4.1
      IL_001a:  add
      IL_001b:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<valuetype [System.Runtime]System.ValueTuple`2<int32,int32>,int32>::set_Item(!0,
                                                                                                                                                                       !1)
      IL_0020:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__2'
    .method assembly hidebysig instance void
            '<Main>b__7'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Tuple`2<int32,int32> Program/'<>c__DisplayClass0_0'::pair
      IL_0006:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
      IL_000b:  pop
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__7'
    .method assembly hidebysig instance void
            '<Main>b__8'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Tuple`2<int32,int32> Program/'<>c__DisplayClass0_0'::pair
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class [System.Runtime]System.Tuple`2<int32,int32> Program/'<>c__DisplayClass0_0'::pair
      IL_000c:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<Main>b__8'
  } // end of class '<>c__DisplayClass0_0'
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       768 (0x300)
    .maxstack  10
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             valuetype [System.Runtime]System.ValueTuple`8<int32,int64,string,float64,char,string,bool,valuetype [System.Runtime]System.ValueTuple`2<int32,int32>> V_1,
             class [System.Runtime]System.Tuple`8<int32,int32,int32,int32,int32,int32,int32,class [System.Runtime]System.Tuple`1<string>> V_2,
             valuetype [System.Runtime]System.ValueTuple`2<int32,int32> V_3,
             valuetype [System.Runtime]System.ValueTuple`2<int32,string> V_4)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloca.s   V_1
    IL_0008:  ldc.i4.1
    IL_0009:  ldc.i4.2
    IL_000a:  conv.i8
    IL_000b:  ldstr      "three"
    IL_0010:  ldc.r8     4.5
    IL_0019:  ldc.i4.s   53
    IL_001b:  ldnull
    IL_001c:  ldc.i4.1
    IL_001d:  ldc.i4.8
    IL_001e:  ldc.i4.s   9
    IL_0020:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<int32,int32>::.ctor(!0,
                                                                                               !1)
    IL_0025:  call       instance void valuetype [System.Runtime]System.ValueTuple`8<int32,int64,string,float64,char,string,bool,valuetype [System.Runtime]System.ValueTuple`2<int32,int32>>::.ctor(!0,
                                                                                                                                                                                !1,
                                                                                                                                                                                !2,
                                                                                                                                                                                !3,
                                                                                                                                                                                !4,
                                                                                                                                                                                !5,
                                                                                                                                                                                !6,
                                                                                                                                                                                !7)
    IL_002a:  ldstr      "{0} {1} {2}"
    IL_002f:  ldloc.1
    IL_0030:  box        valuetype [System.Runtime]System.ValueTuple`8<int32,int64,string,float64,char,string,bool,valuetype [System.Runtime]System.ValueTuple`2<int32,int32>>
    IL_0035:  ldc.i4.1
    IL_0036:  call       valuetype [System.Runtime]System.ValueTuple`1<!!0> [System.Runtime]System.ValueTuple::Create<int32>(!!0)
    IL_003b:  box        valuetype [System.Runtime]System.ValueTuple`1<int32>
    IL_0040:  ldloca.s   V_1
    IL_0042:  ldloc.1
    IL_0043:  call       instance bool valuetype [System.Runtime]System.ValueTuple`8<int32,int64,string,float64,char,string,bool,valuetype [System.Runtime]System.ValueTuple`2<int32,int32>>::Equals(valuetype [System.Runtime]System.ValueTuple`8<!0,!1,!2,!3,!4,!5,!6,!7>)
    IL_0048:  box        [System.Runtime]System.Boolean
    IL_004d:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_0052:  ldstr      "{0} {1} {2}"
    IL_0057:  ldc.i4.1
    IL_0058:  ldc.i4.2
    IL_0059:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<int32,int32>::.ctor(!0,
                                                                                               !1)
    IL_005e:  stloc.3
    IL_005f:  ldloca.s   V_3
    IL_0061:  ldc.i4.1
    IL_0062:  ldc.i4.3
    IL_0063:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<int32,int32>::.ctor(!0,
                                                                                               !1)
    IL_0068:  call       instance int32 valuetype [System.Runtime]System.ValueTuple`2<int32,int32>::CompareTo(valuetype [System.Runtime]System.ValueTuple`2<!0,!1>)
    IL_006d:  box        [System.Runtime]System.Int32
    IL_0072:  ldc.i4.1
    IL_0073:  ldc.i4.2
    IL_0074:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<int32,int32>::.ctor(!0,
                                                                                               !1)
    IL_0079:  stloc.3
    IL_007a:  ldloca.s   V_3
    IL_007c:  ldc.i4.1
    IL_007d:  ldc.i4.2
    IL_007e:  conv.i8
    IL_007f:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<int32,int64>::.ctor(!0,
                                                                                               !1)
    IL_0084:  box        valuetype [System.Runtime]System.ValueTuple`2<int32,int64>
    IL_0089:  constrained. valuetype [System.Runtime]System.ValueTuple`2<int32,int32>
    IL_008f:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_0094:  box        [System.Runtime]System.Boolean
    IL_0099:  ldc.i4.1
    IL_009a:  ldstr      "a"
    IL_009f:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<int32,string>::.ctor(!0,
                                                                                                !1)
    IL_00a4:  stloc.s    V_4
    IL_00a6:  ldloca.s   V_4
    IL_00a8:  constrained. valuetype [System.Runtime]System.ValueTuple`2<int32,string>
    IL_00ae:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_00b3:  ldc.i4.1
    IL_00b4:  ldstr      "a"
    IL_00b9:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<int32,string>::.ctor(!0,
                                                                                                !1)
    IL_00be:  stloc.s    V_4
    IL_00c0:  ldloca.s   V_4
    IL_00c2:  constrained. valuetype [System.Runtime]System.ValueTuple`2<int32,string>
    IL_00c8:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_00cd:  ceq
    IL_00cf:  box        [System.Runtime]System.Boolean
    IL_00d4:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_00d9:  ldc.i4.1
    IL_00da:  ldc.i4.2
    IL_00db:  ldc.i4.3
    IL_00dc:  ldc.i4.4
    IL_00dd:  ldc.i4.5
    IL_00de:  ldc.i4.6
    IL_00df:  ldc.i4.7
    IL_00e0:  ldstr      "eight"
    IL_00e5:  call       class [System.Runtime]System.Tuple`8<!!0,!!1,!!2,!!3,!!4,!!5,!!6,class [System.Runtime]System.Tuple`1<!!7>> [System.Runtime]System.Tuple::Create<int32,int32,int32,int32,int32,int32,int32,string>(!!0,
                                                                                                                                                                                                                !!1,
                                                                                                                                                                                                                !!2,
                                                                                                                                                                                                                !!3,
                                                                                                                                                                                                                !!4,
                                                                                                                                                                                                                !!5,
                                                                                                                                                                                                                !!6,
                                                                                                                                                                                                                !!7)
    IL_00ea:  stloc.2
    IL_00eb:  ldstr      "{0} {1} {2}"
    IL_00f0:  ldloc.2
    IL_00f1:  ldc.i4.1
    IL_00f2:  ldstr      "a"
    IL_00f7:  call       class [System.Runtime]System.Tuple`2<!!0,!!1> [System.Runtime]System.Tuple::Create<int32,string>(!!0,
                                                                                                                    !!1)
    IL_00fc:  ldc.i4.1
    IL_00fd:  ldstr      "a"
    IL_0102:  call       class [System.Runtime]System.Tuple`2<!!0,!!1> [System.Runtime]System.Tuple::Create<int32,string>(!!0,
                                                                                                                    !!1)
    IL_0107:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_010c:  box        [System.Runtime]System.Boolean
    IL_0111:  ldc.i4.2
    IL_0112:  ldc.i4.1
    IL_0113:  call       class [System.Runtime]System.Tuple`2<!!0,!!1> [System.Runtime]System.Tuple::Create<int32,int32>(!!0,
                                                                                                                   !!1)
    IL_0118:  ldc.i4.1
    IL_0119:  ldc.i4.2
    IL_011a:  call       class [System.Runtime]System.Tuple`2<!!0,!!1> [System.Runtime]System.Tuple::Create<int32,int32>(!!0,
                                                                                                                   !!1)
    IL_011f:  callvirt   instance int32 [System.Runtime]System.IComparable::CompareTo(object)
    IL_0124:  box        [System.Runtime]System.Int32
    IL_0129:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_012e:  ldstr      "{0} {1}"
    IL_0133:  ldc.i4.1
    IL_0134:  ldc.i4.2
    IL_0135:  ldc.i4.3
    IL_0136:  call       class [System.Runtime]System.Tuple`3<!!0,!!1,!!2> [System.Runtime]System.Tuple::Create<int32,int32,int32>(!!0,
                                                                                                                             !!1,
                                                                                                                             !!2)
    IL_013b:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_0140:  box        [System.Runtime]System.Int32
    IL_0145:  ldc.i4.1
    IL_0146:  ldc.i4.2
    IL_0147:  ldc.i4.3
    IL_0148:  ldc.i4.4
    IL_0149:  ldc.i4.5
    IL_014a:  ldc.i4.6
    IL_014b:  ldc.i4.7
    IL_014c:  call       class [System.Runtime]System.Tuple`7<!!0,!!1,!!2,!!3,!!4,!!5,!!6> [System.Runtime]System.Tuple::Create<int32,int32,int32,int32,int32,int32,int32>(!!0,
                                                                                                                                                                     !!1,
                                                                                                                                                                     !!2,
                                                                                                                                                                     !!3,
                                                                                                                                                                     !!4,
                                                                                                                                                                     !!5,
                                                                                                                                                                     !!6)
    IL_0151:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_0156:  box        [System.Runtime]System.Int32
    IL_015b:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object)
    IL_0160:  ldc.i4.1
    IL_0161:  ldc.i4.2
    IL_0162:  call       int32 [System.Runtime]System.HashCode::Combine<int32,int32>(!!0,
                                                                                     !!1)
    IL_0167:  ldc.i4.1
    IL_0168:  ldc.i4.2
    IL_0169:  call       int32 [System.Runtime]System.HashCode::Combine<int32,int32>(!!0,
                                                                                     !!1)
    IL_016e:  ceq
    IL_0170:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0175:  ldloc.0
    IL_0176:  ldc.i4.1
    IL_0177:  ldc.i4.2
    IL_0178:  call       class [System.Runtime]System.Tuple`2<!!0,!!1> [System.Runtime]System.Tuple::Create<int32,int32>(!!0,
                                                                                                                   !!1)
    IL_017d:  stfld      class [System.Runtime]System.Tuple`2<int32,int32> Program/'<>c__DisplayClass0_0'::pair
    IL_0182:  ldloc.0
    IL_0183:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<valuetype [System.Runtime]System.ValueTuple`2<int32,int32>,int32>::.ctor()
    IL_0188:  ldloca.s   V_3
    IL_018a:  ldc.i4.1
    IL_018b:  ldc.i4.2
    IL_018c:  call       instance void valuetype [System.Runtime]System.ValueTuple`2<int32,int32>::.ctor(!0,
                                                                                               !1)
    IL_0191:  dup
    IL_0192:  ldloc.3
    IL_0193:  ldc.i4.3
    IL_0194:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<valuetype [System.Runtime]System.ValueTuple`2<int32,int32>,int32>::set_Item(!0,
                                                                                                                                                                     !1)
    IL_0199:  stfld      class [System.Collections]System.Collections.Generic.Dictionary`2<valuetype [System.Runtime]System.ValueTuple`2<int32,int32>,int32> Program/'<>c__DisplayClass0_0'::grid
    IL_019e:  ldstr      "(int, int, int)[10]"
    IL_01a3:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_0'
    IL_01a8:  dup
    IL_01a9:  brtrue.s   IL_01c2
    IL_01ab:  pop
    IL_01ac:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01b1:  ldftn      instance void Program/'<>c'::'<Main>b__0_0'()
    IL_01b7:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01bc:  dup
    IL_01bd:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_0'
    IL_01c2:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_01c7:  ldstr      "(byte, long, byte)[10]"
    IL_01cc:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_1'
    IL_01d1:  dup
    IL_01d2:  brtrue.s   IL_01eb
    IL_01d4:  pop
    IL_01d5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01da:  ldftn      instance void Program/'<>c'::'<Main>b__0_1'()
    IL_01e0:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01e5:  dup
    IL_01e6:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_1'
    IL_01eb:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_01f0:  ldstr      "ValueTuple as a key"
    IL_01f5:  ldloc.0
    IL_01f6:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<Main>b__2'()
    IL_01fc:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0201:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0206:  ldstr      "ValueTuple.ToString"
    IL_020b:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_3'
    IL_0210:  dup
    IL_0211:  brtrue.s   IL_022a
    IL_0213:  pop
    IL_0214:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0219:  ldftn      instance void Program/'<>c'::'<Main>b__0_3'()
    IL_021f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0224:  dup
    IL_0225:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_3'
    IL_022a:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_022f:  ldstr      "HashCode.Combine"
    IL_0234:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_4'
    IL_0239:  dup
    IL_023a:  brtrue.s   IL_0253
    IL_023c:  pop
    IL_023d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0242:  ldftn      instance void Program/'<>c'::'<Main>b__0_4'()
    IL_0248:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_024d:  dup
    IL_024e:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_4'
    IL_0253:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0258:  ldstr      "boxed HashCode"
    IL_025d:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_5'
    IL_0262:  dup
    IL_0263:  brtrue.s   IL_027c
    IL_0265:  pop
    IL_0266:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_026b:  ldftn      instance void Program/'<>c'::'<Main>b__0_5'()
    IL_0271:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0276:  dup
    IL_0277:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_5'
    IL_027c:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0281:  ldstr      "new Tuple"
    IL_0286:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_6'
    IL_028b:  dup
    IL_028c:  brtrue.s   IL_02a5
    IL_028e:  pop
    IL_028f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0294:  ldftn      instance void Program/'<>c'::'<Main>b__0_6'()
    IL_029a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_029f:  dup
    IL_02a0:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_6'
    IL_02a5:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_02aa:  ldstr      "Tuple.GetHashCode"
    IL_02af:  ldloc.0
    IL_02b0:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<Main>b__7'()
    IL_02b6:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02bb:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_02c0:  ldstr      "Tuple.Equals"
    IL_02c5:  ldloc.0
    IL_02c6:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<Main>b__8'()
    IL_02cc:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02d1:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_02d6:  ldstr      "KeyValuePair.ToString"
    IL_02db:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_9'
    IL_02e0:  dup
    IL_02e1:  brtrue.s   IL_02fa
    IL_02e3:  pop
    IL_02e4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02e9:  ldftn      instance void Program/'<>c'::'<Main>b__0_9'()
    IL_02ef:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02f4:  dup
    IL_02f5:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__0_9'
    IL_02fa:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_02ff:  ret
  } // end of method Program::Main
} // end of class Program
