// What each collection allocates as it grows, and what its enumerator costs through an interface.
// Generated from growth_bytes.cs by regenerate.py.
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
.assembly growth_bytes
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module growth_bytes.exe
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
    .field public static class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.List`1<int32>> '<>9__1_0'
    .field public static class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.List`1<int32>,int32> '<>9__1_1'
    .field public static class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.List`1<int64>> '<>9__1_2'
    .field public static class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.List`1<int64>,int32> '<>9__1_3'
    .field public static class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>> '<>9__1_4'
    .field public static class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>,int32> '<>9__1_5'
    .field public static class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string>> '<>9__1_6'
    .field public static class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string>,int32> '<>9__1_7'
    .field public static class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.HashSet`1<int32>> '<>9__1_8'
    .field public static class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.HashSet`1<int32>,int32> '<>9__1_9'
    .field public static class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Queue`1<uint8>> '<>9__1_10'
    .field public static class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Queue`1<uint8>,int32> '<>9__1_11'
    .field public static class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Queue`1<int64>> '<>9__1_12'
    .field public static class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Queue`1<int64>,int32> '<>9__1_13'
    .field public static class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Stack`1<int32>> '<>9__1_14'
    .field public static class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Stack`1<int32>,int32> '<>9__1_15'
    .field public static class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.LinkedList`1<int32>> '<>9__1_16'
    .field public static class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.LinkedList`1<int32>,int32> '<>9__1_17'
    .field public static class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.LinkedList`1<int64>> '<>9__1_18'
    .field public static class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.LinkedList`1<int64>,int32> '<>9__1_19'
    .field public static class [System.Runtime]System.Func`1<class [System.Runtime]System.Collections.ArrayList> '<>9__1_20'
    .field public static class [System.Runtime]System.Action`2<class [System.Runtime]System.Collections.ArrayList,int32> '<>9__1_21'
    .field public static class [System.Runtime]System.Func`1<class [System.Runtime]System.Collections.Hashtable> '<>9__1_22'
    .field public static class [System.Runtime]System.Action`2<class [System.Runtime]System.Collections.Hashtable,int32> '<>9__1_23'
    .field public static class [System.Runtime]System.Func`1<class [System.Collections.NonGeneric]System.Collections.Stack> '<>9__1_24'
    .field public static class [System.Runtime]System.Action`2<class [System.Collections.NonGeneric]System.Collections.Stack,int32> '<>9__1_25'
    .field public static class [System.Runtime]System.Func`1<class [System.Collections.NonGeneric]System.Collections.Queue> '<>9__1_26'
    .field public static class [System.Runtime]System.Action`2<class [System.Collections.NonGeneric]System.Collections.Queue,int32> '<>9__1_27'
    .field public static class [System.Runtime]System.Action '<>9__1_28'
    .field public static class [System.Runtime]System.Action '<>9__1_42'
    .field public static class [System.Runtime]System.Action '<>9__1_47'
    .field public static class [System.Runtime]System.Action '<>9__1_48'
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
    .method assembly hidebysig instance class [System.Collections]System.Collections.Generic.List`1<int32>
            '<Main>b__1_0'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__1_0'
    .method assembly hidebysig instance void
            '<Main>b__1_1'(class [System.Collections]System.Collections.Generic.List`1<int32> c,
                           int32 i) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__1_1'
    .method assembly hidebysig instance class [System.Collections]System.Collections.Generic.List`1<int64>
            '<Main>b__1_2'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldc.i4.3
      IL_0001:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int64>::.ctor(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__1_2'
    .method assembly hidebysig instance void
            '<Main>b__1_3'(class [System.Collections]System.Collections.Generic.List`1<int64> c,
                           int32 i) cil managed
    {
      // Code size       10 (0xa)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.0
      IL_0002:  ldarg.2
      IL_0003:  conv.i8
      IL_0004:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int64>::Insert(int32,
                                                                                                              !0)
      IL_0009:  ret
    } // end of method '<>c'::'<Main>b__1_3'
    .method assembly hidebysig instance class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>
            '<Main>b__1_4'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::.ctor()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__1_4'
    .method assembly hidebysig instance void
            '<Main>b__1_5'(class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32> c,
                           int32 i) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  ldarg.2
      IL_0003:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::set_Item(!0,
                                                                                                                            !1)
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__1_5'
    .method assembly hidebysig instance class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string>
            '<Main>b__1_6'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldc.i4.4
      IL_0001:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string>::.ctor(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__1_6'
    .method assembly hidebysig instance void
            '<Main>b__1_7'(class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string> c,
                           int32 i) cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  conv.i8
      IL_0003:  ldstr      "x"
      IL_0008:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string>::Add(!0,
                                                                                                                        !1)
      IL_000d:  ret
    } // end of method '<>c'::'<Main>b__1_7'
    .method assembly hidebysig instance class [System.Collections]System.Collections.Generic.HashSet`1<int32>
            '<Main>b__1_8'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::.ctor()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__1_8'
    .method assembly hidebysig instance void
            '<Main>b__1_9'(class [System.Collections]System.Collections.Generic.HashSet`1<int32> c,
                           int32 i) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<int32>::Add(!0)
      IL_0007:  pop
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__1_9'
    .method assembly hidebysig instance class [System.Collections]System.Collections.Generic.Queue`1<uint8>
            '<Main>b__1_10'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newobj     instance void class [System.Collections]System.Collections.Generic.Queue`1<uint8>::.ctor(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__1_10'
    .method assembly hidebysig instance void
            '<Main>b__1_11'(class [System.Collections]System.Collections.Generic.Queue`1<uint8> c,
                            int32 i) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  callvirt   instance void class [System.Collections]System.Collections.Generic.Queue`1<uint8>::Enqueue(!0)
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__1_11'
    .method assembly hidebysig instance class [System.Collections]System.Collections.Generic.Queue`1<int64>
            '<Main>b__1_12'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.Queue`1<int64>::.ctor()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__1_12'
    .method assembly hidebysig instance void
            '<Main>b__1_13'(class [System.Collections]System.Collections.Generic.Queue`1<int64> c,
                            int32 i) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  conv.i8
      IL_0003:  callvirt   instance void class [System.Collections]System.Collections.Generic.Queue`1<int64>::Enqueue(!0)
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__1_13'
    .method assembly hidebysig instance class [System.Collections]System.Collections.Generic.Stack`1<int32>
            '<Main>b__1_14'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.Stack`1<int32>::.ctor()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__1_14'
    .method assembly hidebysig instance void
            '<Main>b__1_15'(class [System.Collections]System.Collections.Generic.Stack`1<int32> c,
                            int32 i) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  callvirt   instance void class [System.Collections]System.Collections.Generic.Stack`1<int32>::Push(!0)
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__1_15'
    .method assembly hidebysig instance class [System.Collections]System.Collections.Generic.LinkedList`1<int32>
            '<Main>b__1_16'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::.ctor()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__1_16'
    .method assembly hidebysig instance void
            '<Main>b__1_17'(class [System.Collections]System.Collections.Generic.LinkedList`1<int32> c,
                            int32 i) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  callvirt   instance class [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::AddLast(!0)
      IL_0007:  pop
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__1_17'
    .method assembly hidebysig instance class [System.Collections]System.Collections.Generic.LinkedList`1<int64>
            '<Main>b__1_18'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.LinkedList`1<int64>::.ctor()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__1_18'
    .method assembly hidebysig instance void
            '<Main>b__1_19'(class [System.Collections]System.Collections.Generic.LinkedList`1<int64> c,
                            int32 i) cil managed
    {
      // Code size       10 (0xa)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  conv.i8
      IL_0003:  callvirt   instance class [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> class [System.Collections]System.Collections.Generic.LinkedList`1<int64>::AddFirst(!0)
      IL_0008:  pop
      IL_0009:  ret
    } // end of method '<>c'::'<Main>b__1_19'
    .method assembly hidebysig instance class [System.Runtime]System.Collections.ArrayList
            '<Main>b__1_20'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Collections.ArrayList::.ctor()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__1_20'
    .method assembly hidebysig instance void
            '<Main>b__1_21'(class [System.Runtime]System.Collections.ArrayList c,
                            int32 i) cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  box        [System.Runtime]System.Int32
      IL_0007:  callvirt   instance int32 [System.Runtime]System.Collections.ArrayList::Add(object)
      IL_000c:  pop
      IL_000d:  ret
    } // end of method '<>c'::'<Main>b__1_21'
    .method assembly hidebysig instance class [System.Runtime]System.Collections.Hashtable
            '<Main>b__1_22'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Collections.Hashtable::.ctor()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__1_22'
    .method assembly hidebysig instance void
            '<Main>b__1_23'(class [System.Runtime]System.Collections.Hashtable c,
                            int32 i) cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  box        [System.Runtime]System.Int32
      IL_0007:  ldarg.2
      IL_0008:  box        [System.Runtime]System.Int32
      IL_000d:  callvirt   instance void [System.Runtime]System.Collections.Hashtable::set_Item(object,
                                                                                                object)
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__1_23'
    .method assembly hidebysig instance class [System.Collections.NonGeneric]System.Collections.Stack
            '<Main>b__1_24'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections.NonGeneric]System.Collections.Stack::.ctor()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__1_24'
    .method assembly hidebysig instance void
            '<Main>b__1_25'(class [System.Collections.NonGeneric]System.Collections.Stack c,
                            int32 i) cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  box        [System.Runtime]System.Int32
      IL_0007:  callvirt   instance void [System.Collections.NonGeneric]System.Collections.Stack::Push(object)
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__1_25'
    .method assembly hidebysig instance class [System.Collections.NonGeneric]System.Collections.Queue
            '<Main>b__1_26'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections.NonGeneric]System.Collections.Queue::.ctor()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__1_26'
    .method assembly hidebysig instance void
            '<Main>b__1_27'(class [System.Collections.NonGeneric]System.Collections.Queue c,
                            int32 i) cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  box        [System.Runtime]System.Int32
      IL_0007:  callvirt   instance void [System.Collections.NonGeneric]System.Collections.Queue::Enqueue(object)
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__1_27'
    .method assembly hidebysig instance void
            '<Main>b__1_28'() cil managed
    {
      // Code size       38 (0x26)
      .maxstack  3
      .locals init (class [System.Collections]System.Collections.Generic.PriorityQueue`2<string,int32> V_0,
               int32 V_1)
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.PriorityQueue`2<string,int32>::.ctor()
      IL_0005:  stloc.0
      IL_0006:  ldc.i4.0
      IL_0007:  stloc.1
      IL_0008:  br.s       IL_001a
      IL_000a:  ldloc.0
      IL_000b:  ldstr      "x"
      IL_0010:  ldloc.1
      IL_0011:  callvirt   instance void class [System.Collections]System.Collections.Generic.PriorityQueue`2<string,int32>::Enqueue(!0,
                                                                                                                               !1)
      IL_0016:  ldloc.1
      IL_0017:  ldc.i4.1
      IL_0018:  add
      IL_0019:  stloc.1
      IL_001a:  ldloc.1
      IL_001b:  ldc.i4.s   9
      IL_001d:  blt.s      IL_000a
      IL_001f:  ldloc.0
      IL_0020:  stsfld     object Meter::Sink
      IL_0025:  ret
    } // end of method '<>c'::'<Main>b__1_28'
    .method assembly hidebysig instance void
            '<Main>b__1_42'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::.ctor()
      IL_0005:  call       instance class [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<!0,!1> class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::get_Keys()
      IL_000a:  stsfld     object Meter::Sink
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__1_42'
    .method assembly hidebysig instance void
            '<Main>b__1_47'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
      IL_0006:  stsfld     object Meter::Sink
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__1_47'
    .method assembly hidebysig instance void
            '<Main>b__1_48'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Random::.ctor()
      IL_0005:  stsfld     object Meter::Sink
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__1_48'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0`1'<(class [System.Runtime]System.Collections.IEnumerable) T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public class [System.Runtime]System.Func`1<!T> make
    .field public class [System.Runtime]System.Action`2<!T,int32> 'add'
    .field public !T items
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_0`1'::.ctor
    .method assembly hidebysig instance void
            '<Grow>b__0'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     !0 class Program/'<>c__DisplayClass0_0`1'<!T>::items
      IL_0006:  constrained. !T
      IL_000c:  callvirt   instance class [System.Runtime]System.Collections.IEnumerator [System.Runtime]System.Collections.IEnumerable::GetEnumerator()
      IL_0011:  stsfld     object Meter::Sink
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0`1'::'<Grow>b__0'
    .method assembly hidebysig instance void
            '<Grow>b__1'() cil managed
    {
      // Code size       59 (0x3b)
      .maxstack  1
      .locals init (class [System.Runtime]System.Collections.IEnumerator V_0,
               class [System.Runtime]System.IDisposable V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldflda     !0 class Program/'<>c__DisplayClass0_0`1'<!T>::items
      IL_0006:  constrained. !T
      IL_000c:  callvirt   instance class [System.Runtime]System.Collections.IEnumerator [System.Runtime]System.Collections.IEnumerable::GetEnumerator()
      IL_0011:  stloc.0
      .try
      {
        IL_0012:  br.s       IL_001f
        IL_0014:  ldloc.0
        IL_0015:  callvirt   instance object [System.Runtime]System.Collections.IEnumerator::get_Current()
        IL_001a:  stsfld     object Meter::Sink
        IL_001f:  ldloc.0
        IL_0020:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
        IL_0025:  brtrue.s   IL_0014
        IL_0027:  leave.s    IL_003a
      }  // end .try
      finally
      {
        IL_0029:  ldloc.0
        IL_002a:  isinst     [System.Runtime]System.IDisposable
        IL_002f:  stloc.1
        IL_0030:  ldloc.1
        IL_0031:  brfalse.s  IL_0039
        IL_0033:  ldloc.1
        IL_0034:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_0039:  endfinally
      }  // end handler
      IL_003a:  ret
    } // end of method '<>c__DisplayClass0_0`1'::'<Grow>b__1'
  } // end of class '<>c__DisplayClass0_0`1'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_1`1'<(class [System.Runtime]System.Collections.IEnumerable) T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public int32 count
    .field public class Program/'<>c__DisplayClass0_0`1'<!T> 'CS$<>8__locals1'
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_1`1'::.ctor
    .method assembly hidebysig instance void
            '<Grow>b__2'() cil managed
    {
      // Code size       64 (0x40)
      .maxstack  3
      .locals init (!T V_0,
               int32 V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Program/'<>c__DisplayClass0_0`1'<!0> class Program/'<>c__DisplayClass0_1`1'<!T>::'CS$<>8__locals1'
      IL_0006:  ldfld      class [System.Runtime]System.Func`1<!0> class Program/'<>c__DisplayClass0_0`1'<!T>::make
      IL_000b:  callvirt   instance !0 class [System.Runtime]System.Func`1<!T>::Invoke()
      IL_0010:  stloc.0
      IL_0011:  ldc.i4.0
      IL_0012:  stloc.1
      IL_0013:  br.s       IL_002b
      IL_0015:  ldarg.0
      IL_0016:  ldfld      class Program/'<>c__DisplayClass0_0`1'<!0> class Program/'<>c__DisplayClass0_1`1'<!T>::'CS$<>8__locals1'
      IL_001b:  ldfld      class [System.Runtime]System.Action`2<!0,int32> class Program/'<>c__DisplayClass0_0`1'<!T>::'add'
      IL_0020:  ldloc.0
      IL_0021:  ldloc.1
      IL_0022:  callvirt   instance void class [System.Runtime]System.Action`2<!T,int32>::Invoke(!0,
                                                                                           !1)
      IL_0027:  ldloc.1
      IL_0028:  ldc.i4.1
      IL_0029:  add
      IL_002a:  stloc.1
      IL_002b:  ldloc.1
      IL_002c:  ldarg.0
      IL_002d:  ldfld      int32 class Program/'<>c__DisplayClass0_1`1'<!T>::count
      IL_0032:  blt.s      IL_0015
      IL_0034:  ldloc.0
      IL_0035:  box        !T
      IL_003a:  stsfld     object Meter::Sink
      IL_003f:  ret
    } // end of method '<>c__DisplayClass0_1`1'::'<Grow>b__2'
  } // end of class '<>c__DisplayClass0_1`1'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public int32[] ten
    .field public class [System.Collections]System.Collections.Generic.HashSet`1<int32> set
    .field public class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int64> map
    .field public class [System.Collections]System.Collections.Generic.List`1<int32> list
    .field public class [System.Runtime]System.Collections.ArrayList untyped
    .field public class [System.Runtime]System.Collections.Hashtable table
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
            '<Main>b__29'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::ten
      IL_0006:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_000b:  stsfld     object Meter::Sink
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__29'
    .method assembly hidebysig instance void
            '<Main>b__30'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::ten
      IL_0006:  newobj     instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_000b:  stsfld     object Meter::Sink
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__30'
    .method assembly hidebysig instance void
            '<Main>b__31'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.HashSet`1<int32> Program/'<>c__DisplayClass1_0'::set
      IL_0006:  newobj     instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_000b:  stsfld     object Meter::Sink
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__31'
    .method assembly hidebysig instance void
            '<Main>b__32'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int64> Program/'<>c__DisplayClass1_0'::map
      IL_0006:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int64>::.ctor(class [System.Runtime]System.Collections.Generic.IDictionary`2<!0,!1>)
      IL_000b:  stsfld     object Meter::Sink
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__32'
    .method assembly hidebysig instance void
            '<Main>b__33'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  newobj     instance void class [System.Collections]System.Collections.Generic.Queue`1<int32>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_000b:  stsfld     object Meter::Sink
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__33'
    .method assembly hidebysig instance void
            '<Main>b__34'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::ten
      IL_0006:  newobj     instance void class [System.Collections]System.Collections.Generic.Stack`1<int32>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_000b:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_0010:  stsfld     object Meter::Sink
      IL_0015:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__34'
    .method assembly hidebysig instance void
            '<Main>b__35'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::ten
      IL_0006:  newobj     instance void [System.Runtime]System.Collections.ArrayList::.ctor(class [System.Runtime]System.Collections.ICollection)
      IL_000b:  stsfld     object Meter::Sink
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__35'
    .method assembly hidebysig instance void
            '<Main>b__36'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Collections.ArrayList Program/'<>c__DisplayClass1_0'::untyped
      IL_0006:  callvirt   instance object [System.Runtime]System.Collections.ArrayList::Clone()
      IL_000b:  stsfld     object Meter::Sink
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__36'
    .method assembly hidebysig instance void
            '<Main>b__37'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.5
      IL_0008:  callvirt   instance class [System.Collections]System.Collections.Generic.List`1<!0> class [System.Collections]System.Collections.Generic.List`1<int32>::GetRange(int32,
                                                                                                                                                                     int32)
      IL_000d:  stsfld     object Meter::Sink
      IL_0012:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__37'
    .method assembly hidebysig instance void
            '<Main>b__38'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  callvirt   instance class [System.Runtime]System.Collections.ObjectModel.ReadOnlyCollection`1<!0> class [System.Collections]System.Collections.Generic.List`1<int32>::AsReadOnly()
      IL_000b:  stsfld     object Meter::Sink
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__38'
    .method assembly hidebysig instance void
            '<Main>b__39'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.HashSet`1<int32> Program/'<>c__DisplayClass1_0'::set
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_000c:  callvirt   instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::IntersectWith(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__39'
    .method assembly hidebysig instance void
            '<Main>b__40'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.HashSet`1<int32> Program/'<>c__DisplayClass1_0'::set
      IL_0006:  ldarg.0
      IL_0007:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::ten
      IL_000c:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<int32>::SetEquals(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__40'
    .method assembly hidebysig instance void
            '<Main>b__41'() cil managed
    {
      // Code size       63 (0x3f)
      .maxstack  3
      .locals init (valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<int32,int64> V_0,
               valuetype [System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int64> V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int64> Program/'<>c__DisplayClass1_0'::map
      IL_0006:  callvirt   instance valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<!0,!1> class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int64>::GetEnumerator()
      IL_000b:  stloc.0
      .try
      {
        IL_000c:  br.s       IL_0025
        IL_000e:  ldloca.s   V_0
        IL_0010:  call       instance valuetype [System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1> valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<int32,int64>::get_Current()
        IL_0015:  stloc.1
        IL_0016:  ldarg.0
        IL_0017:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::ten
        IL_001c:  ldc.i4.0
        IL_001d:  ldloca.s   V_1
        IL_001f:  call       instance !0 valuetype [System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int64>::get_Key()
        IL_0024:  stelem.i4
        IL_0025:  ldloca.s   V_0
        IL_0027:  call       instance bool valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<int32,int64>::MoveNext()
        IL_002c:  brtrue.s   IL_000e
        IL_002e:  leave.s    IL_003e
      }  // end .try
      finally
      {
        IL_0030:  ldloca.s   V_0
        IL_0032:  constrained. valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<int32,int64>
        IL_0038:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_003d:  endfinally
      }  // end handler
      IL_003e:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__41'
    .method assembly hidebysig instance void
            '<Main>b__43'() cil managed
    {
      // Code size       57 (0x39)
      .maxstack  3
      .locals init (class [System.Runtime]System.Collections.Generic.IEnumerator`1<int64> V_0,
               int64 V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int64> Program/'<>c__DisplayClass1_0'::map
      IL_0006:  callvirt   instance class [System.Collections]System.Collections.Generic.Dictionary`2/ValueCollection<!0,!1> class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int64>::get_Values()
      IL_000b:  callvirt   instance class [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> class [System.Runtime]System.Collections.Generic.IEnumerable`1<int64>::GetEnumerator()
      IL_0010:  stloc.0
      .try
      {
        IL_0011:  br.s       IL_0024
        IL_0013:  ldloc.0
        IL_0014:  callvirt   instance !0 class [System.Runtime]System.Collections.Generic.IEnumerator`1<int64>::get_Current()
        IL_0019:  stloc.1
        IL_001a:  ldarg.0
        IL_001b:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::ten
        IL_0020:  ldc.i4.0
        IL_0021:  ldloc.1
        IL_0022:  conv.i4
        IL_0023:  stelem.i4
        IL_0024:  ldloc.0
        IL_0025:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
        IL_002a:  brtrue.s   IL_0013
        IL_002c:  leave.s    IL_0038
      }  // end .try
      finally
      {
        IL_002e:  ldloc.0
        IL_002f:  brfalse.s  IL_0037
        IL_0031:  ldloc.0
        IL_0032:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_0037:  endfinally
      }  // end handler
      IL_0038:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__43'
    .method assembly hidebysig instance void
            '<Main>b__44'() cil managed
    {
      // Code size       58 (0x3a)
      .maxstack  1
      .locals init (class [System.Runtime]System.Collections.IEnumerator V_0,
               class [System.Runtime]System.IDisposable V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Collections.Hashtable Program/'<>c__DisplayClass1_0'::table
      IL_0006:  callvirt   instance class [System.Runtime]System.Collections.ICollection [System.Runtime]System.Collections.Hashtable::get_Keys()
      IL_000b:  callvirt   instance class [System.Runtime]System.Collections.IEnumerator [System.Runtime]System.Collections.IEnumerable::GetEnumerator()
      IL_0010:  stloc.0
      .try
      {
        IL_0011:  br.s       IL_001e
        IL_0013:  ldloc.0
        IL_0014:  callvirt   instance object [System.Runtime]System.Collections.IEnumerator::get_Current()
        IL_0019:  stsfld     object Meter::Sink
        IL_001e:  ldloc.0
        IL_001f:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
        IL_0024:  brtrue.s   IL_0013
        IL_0026:  leave.s    IL_0039
      }  // end .try
      finally
      {
        IL_0028:  ldloc.0
        IL_0029:  isinst     [System.Runtime]System.IDisposable
        IL_002e:  stloc.1
        IL_002f:  ldloc.1
        IL_0030:  brfalse.s  IL_0038
        IL_0032:  ldloc.1
        IL_0033:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_0038:  endfinally
      }  // end handler
      IL_0039:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__44'
    .method assembly hidebysig instance void
            '<Main>b__45'() cil managed
    {
      // Code size       51 (0x33)
      .maxstack  3
      .locals init (class [System.Runtime]System.Collections.Generic.IEnumerator`1<int32> V_0,
               int32 V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::ten
      IL_0006:  callvirt   instance class [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> class [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>::GetEnumerator()
      IL_000b:  stloc.0
      .try
      {
        IL_000c:  br.s       IL_001e
        IL_000e:  ldloc.0
        IL_000f:  callvirt   instance !0 class [System.Runtime]System.Collections.Generic.IEnumerator`1<int32>::get_Current()
        IL_0014:  stloc.1
        IL_0015:  ldarg.0
        IL_0016:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::ten
        IL_001b:  ldc.i4.0
        IL_001c:  ldloc.1
        IL_001d:  stelem.i4
        IL_001e:  ldloc.0
        IL_001f:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
        IL_0024:  brtrue.s   IL_000e
        IL_0026:  leave.s    IL_0032
      }  // end .try
      finally
      {
        IL_0028:  ldloc.0
        IL_0029:  brfalse.s  IL_0031
        IL_002b:  ldloc.0
        IL_002c:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_0031:  endfinally
      }  // end handler
      IL_0032:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__45'
    .method assembly hidebysig instance void
            '<Main>b__46'() cil managed
    {
      // Code size       53 (0x35)
      .maxstack  1
      .locals init (class [System.Runtime]System.Collections.IEnumerator V_0,
               class [System.Runtime]System.IDisposable V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::ten
      IL_0006:  callvirt   instance class [System.Runtime]System.Collections.IEnumerator [System.Runtime]System.Collections.IEnumerable::GetEnumerator()
      IL_000b:  stloc.0
      .try
      {
        IL_000c:  br.s       IL_0019
        IL_000e:  ldloc.0
        IL_000f:  callvirt   instance object [System.Runtime]System.Collections.IEnumerator::get_Current()
        IL_0014:  stsfld     object Meter::Sink
        IL_0019:  ldloc.0
        IL_001a:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
        IL_001f:  brtrue.s   IL_000e
        IL_0021:  leave.s    IL_0034
      }  // end .try
      finally
      {
        IL_0023:  ldloc.0
        IL_0024:  isinst     [System.Runtime]System.IDisposable
        IL_0029:  stloc.1
        IL_002a:  ldloc.1
        IL_002b:  brfalse.s  IL_0033
        IL_002d:  ldloc.1
        IL_002e:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_0033:  endfinally
      }  // end handler
      IL_0034:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__46'
  } // end of class '<>c__DisplayClass1_0'
  .method private hidebysig static void  Grow<(class [System.Runtime]System.Collections.IEnumerable) T>(string name,
                                                                                                  class [System.Runtime]System.Func`1<!!T> make,
                                                                                                  class [System.Runtime]System.Action`2<!!T,int32> 'add') cil managed
  {
    // Code size       211 (0xd3)
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass0_0`1'<!!T> V_0,
             int32[] V_1,
             int32 V_2,
             class Program/'<>c__DisplayClass0_1`1'<!!T> V_3)
    IL_0000:  newobj     instance void class Program/'<>c__DisplayClass0_0`1'<!!T>::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      class [System.Runtime]System.Func`1<!0> class Program/'<>c__DisplayClass0_0`1'<!!T>::make
    IL_000d:  ldloc.0
    IL_000e:  ldarg.2
    IL_000f:  stfld      class [System.Runtime]System.Action`2<!0,int32> class Program/'<>c__DisplayClass0_0`1'<!!T>::'add'
    IL_0014:  ldc.i4.4
    IL_0015:  newarr     [System.Runtime]System.Int32
    IL_001a:  dup
    IL_001b:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::A58B04616D136F506183490B9A9A465437009AA782EC0B64F21DA47A8490B8B1
    IL_0020:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0025:  stloc.1
    IL_0026:  ldc.i4.0
    IL_0027:  stloc.2
    IL_0028:  br.s       IL_006b
    IL_002a:  newobj     instance void class Program/'<>c__DisplayClass0_1`1'<!!T>::.ctor()
    IL_002f:  stloc.3
    IL_0030:  ldloc.3
    IL_0031:  ldloc.0
    IL_0032:  stfld      class Program/'<>c__DisplayClass0_0`1'<!0> class Program/'<>c__DisplayClass0_1`1'<!!T>::'CS$<>8__locals1'
    IL_0037:  ldloc.3
    IL_0038:  ldloc.1
    IL_0039:  ldloc.2
    IL_003a:  ldelem.i4
    IL_003b:  stfld      int32 class Program/'<>c__DisplayClass0_1`1'<!!T>::count
    IL_0040:  ldarg.0
    IL_0041:  ldstr      " of "
    IL_0046:  ldloc.3
    IL_0047:  ldflda     int32 class Program/'<>c__DisplayClass0_1`1'<!!T>::count
    IL_004c:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0051:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0056:  ldloc.3
    IL_0057:  ldftn      instance void class Program/'<>c__DisplayClass0_1`1'<!!T>::'<Grow>b__2'()
    IL_005d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0062:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0067:  ldloc.2
    IL_0068:  ldc.i4.1
    IL_0069:  add
    IL_006a:  stloc.2
    IL_006b:  ldloc.2
    IL_006c:  ldloc.1
    IL_006d:  ldlen
    IL_006e:  conv.i4
    IL_006f:  blt.s      IL_002a
    IL_0071:  ldloc.0
    IL_0072:  ldloc.0
    IL_0073:  ldfld      class [System.Runtime]System.Func`1<!0> class Program/'<>c__DisplayClass0_0`1'<!!T>::make
    IL_0078:  callvirt   instance !0 class [System.Runtime]System.Func`1<!!T>::Invoke()
    IL_007d:  stfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::items
    IL_0082:  ldstr      "  empty enumerator"
    IL_0087:  ldloc.0
    IL_0088:  ldftn      instance void class Program/'<>c__DisplayClass0_0`1'<!!T>::'<Grow>b__0'()
    IL_008e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0093:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0098:  ldloc.0
    IL_0099:  ldfld      class [System.Runtime]System.Action`2<!0,int32> class Program/'<>c__DisplayClass0_0`1'<!!T>::'add'
    IL_009e:  ldloc.0
    IL_009f:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::items
    IL_00a4:  ldc.i4.1
    IL_00a5:  callvirt   instance void class [System.Runtime]System.Action`2<!!T,int32>::Invoke(!0,
                                                                                          !1)
    IL_00aa:  ldloc.0
    IL_00ab:  ldfld      class [System.Runtime]System.Action`2<!0,int32> class Program/'<>c__DisplayClass0_0`1'<!!T>::'add'
    IL_00b0:  ldloc.0
    IL_00b1:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::items
    IL_00b6:  ldc.i4.2
    IL_00b7:  callvirt   instance void class [System.Runtime]System.Action`2<!!T,int32>::Invoke(!0,
                                                                                          !1)
    IL_00bc:  ldstr      "  untyped foreach"
    IL_00c1:  ldloc.0
    IL_00c2:  ldftn      instance void class Program/'<>c__DisplayClass0_0`1'<!!T>::'<Grow>b__1'()
    IL_00c8:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00cd:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_00d2:  ret
  } // end of method Program::Grow
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1688 (0x698)
    .maxstack  5
    .locals init (class Program/'<>c__DisplayClass1_0' V_0,
             object V_1)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass1_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldstr      "List<int>"
    IL_000b:  ldsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.List`1<int32>> Program/'<>c'::'<>9__1_0'
    IL_0010:  dup
    IL_0011:  brtrue.s   IL_002a
    IL_0013:  pop
    IL_0014:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0019:  ldftn      instance class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c'::'<Main>b__1_0'()
    IL_001f:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.List`1<int32>>::.ctor(object,
                                                                                                                                          native int)
    IL_0024:  dup
    IL_0025:  stsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.List`1<int32>> Program/'<>c'::'<>9__1_0'
    IL_002a:  ldsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.List`1<int32>,int32> Program/'<>c'::'<>9__1_1'
    IL_002f:  dup
    IL_0030:  brtrue.s   IL_0049
    IL_0032:  pop
    IL_0033:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0038:  ldftn      instance void Program/'<>c'::'<Main>b__1_1'(class [System.Collections]System.Collections.Generic.List`1<int32>,
                                                                     int32)
    IL_003e:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.List`1<int32>,int32>::.ctor(object,
                                                                                                                                                  native int)
    IL_0043:  dup
    IL_0044:  stsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.List`1<int32>,int32> Program/'<>c'::'<>9__1_1'
    IL_0049:  call       void Program::Grow<class [System.Collections]System.Collections.Generic.List`1<int32>>(string,
                                                                                                          class [System.Runtime]System.Func`1<!!0>,
                                                                                                          class [System.Runtime]System.Action`2<!!0,int32>)
    IL_004e:  ldstr      "List<long>"
    IL_0053:  ldsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.List`1<int64>> Program/'<>c'::'<>9__1_2'
    IL_0058:  dup
    IL_0059:  brtrue.s   IL_0072
    IL_005b:  pop
    IL_005c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0061:  ldftn      instance class [System.Collections]System.Collections.Generic.List`1<int64> Program/'<>c'::'<Main>b__1_2'()
    IL_0067:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.List`1<int64>>::.ctor(object,
                                                                                                                                          native int)
    IL_006c:  dup
    IL_006d:  stsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.List`1<int64>> Program/'<>c'::'<>9__1_2'
    IL_0072:  ldsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.List`1<int64>,int32> Program/'<>c'::'<>9__1_3'
    IL_0077:  dup
    IL_0078:  brtrue.s   IL_0091
    IL_007a:  pop
    IL_007b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0080:  ldftn      instance void Program/'<>c'::'<Main>b__1_3'(class [System.Collections]System.Collections.Generic.List`1<int64>,
                                                                     int32)
    IL_0086:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.List`1<int64>,int32>::.ctor(object,
                                                                                                                                                  native int)
    IL_008b:  dup
    IL_008c:  stsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.List`1<int64>,int32> Program/'<>c'::'<>9__1_3'
    IL_0091:  call       void Program::Grow<class [System.Collections]System.Collections.Generic.List`1<int64>>(string,
                                                                                                          class [System.Runtime]System.Func`1<!!0>,
                                                                                                          class [System.Runtime]System.Action`2<!!0,int32>)
    IL_0096:  ldstr      "Dictionary<int,int>"
    IL_009b:  ldsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>> Program/'<>c'::'<>9__1_4'
    IL_00a0:  dup
    IL_00a1:  brtrue.s   IL_00ba
    IL_00a3:  pop
    IL_00a4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00a9:  ldftn      instance class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32> Program/'<>c'::'<Main>b__1_4'()
    IL_00af:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>>::.ctor(object,
                                                                                                                                                      native int)
    IL_00b4:  dup
    IL_00b5:  stsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>> Program/'<>c'::'<>9__1_4'
    IL_00ba:  ldsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>,int32> Program/'<>c'::'<>9__1_5'
    IL_00bf:  dup
    IL_00c0:  brtrue.s   IL_00d9
    IL_00c2:  pop
    IL_00c3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00c8:  ldftn      instance void Program/'<>c'::'<Main>b__1_5'(class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>,
                                                                     int32)
    IL_00ce:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>,int32>::.ctor(object,
                                                                                                                                                              native int)
    IL_00d3:  dup
    IL_00d4:  stsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>,int32> Program/'<>c'::'<>9__1_5'
    IL_00d9:  call       void Program::Grow<class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>>(string,
                                                                                                                      class [System.Runtime]System.Func`1<!!0>,
                                                                                                                      class [System.Runtime]System.Action`2<!!0,int32>)
    IL_00de:  ldstr      "Dictionary<long,string>"
    IL_00e3:  ldsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string>> Program/'<>c'::'<>9__1_6'
    IL_00e8:  dup
    IL_00e9:  brtrue.s   IL_0102
    IL_00eb:  pop
    IL_00ec:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00f1:  ldftn      instance class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string> Program/'<>c'::'<Main>b__1_6'()
    IL_00f7:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string>>::.ctor(object,
                                                                                                                                                       native int)
    IL_00fc:  dup
    IL_00fd:  stsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string>> Program/'<>c'::'<>9__1_6'
    IL_0102:  ldsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string>,int32> Program/'<>c'::'<>9__1_7'
    IL_0107:  dup
    IL_0108:  brtrue.s   IL_0121
    IL_010a:  pop
    IL_010b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0110:  ldftn      instance void Program/'<>c'::'<Main>b__1_7'(class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string>,
                                                                     int32)
    IL_0116:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string>,int32>::.ctor(object,
                                                                                                                                                               native int)
    IL_011b:  dup
    IL_011c:  stsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string>,int32> Program/'<>c'::'<>9__1_7'
    IL_0121:  call       void Program::Grow<class [System.Collections]System.Collections.Generic.Dictionary`2<int64,string>>(string,
                                                                                                                       class [System.Runtime]System.Func`1<!!0>,
                                                                                                                       class [System.Runtime]System.Action`2<!!0,int32>)
    IL_0126:  ldstr      "HashSet<int>"
    IL_012b:  ldsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.HashSet`1<int32>> Program/'<>c'::'<>9__1_8'
    IL_0130:  dup
    IL_0131:  brtrue.s   IL_014a
    IL_0133:  pop
    IL_0134:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0139:  ldftn      instance class [System.Collections]System.Collections.Generic.HashSet`1<int32> Program/'<>c'::'<Main>b__1_8'()
    IL_013f:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.HashSet`1<int32>>::.ctor(object,
                                                                                                                                             native int)
    IL_0144:  dup
    IL_0145:  stsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.HashSet`1<int32>> Program/'<>c'::'<>9__1_8'
    IL_014a:  ldsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.HashSet`1<int32>,int32> Program/'<>c'::'<>9__1_9'
    IL_014f:  dup
    IL_0150:  brtrue.s   IL_0169
    IL_0152:  pop
    IL_0153:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0158:  ldftn      instance void Program/'<>c'::'<Main>b__1_9'(class [System.Collections]System.Collections.Generic.HashSet`1<int32>,
                                                                     int32)
    IL_015e:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.HashSet`1<int32>,int32>::.ctor(object,
                                                                                                                                                     native int)
    IL_0163:  dup
    IL_0164:  stsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.HashSet`1<int32>,int32> Program/'<>c'::'<>9__1_9'
    IL_0169:  call       void Program::Grow<class [System.Collections]System.Collections.Generic.HashSet`1<int32>>(string,
                                                                                                             class [System.Runtime]System.Func`1<!!0>,
                                                                                                             class [System.Runtime]System.Action`2<!!0,int32>)
    IL_016e:  ldstr      "Queue<byte>"
    IL_0173:  ldsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Queue`1<uint8>> Program/'<>c'::'<>9__1_10'
    IL_0178:  dup
    IL_0179:  brtrue.s   IL_0192
    IL_017b:  pop
    IL_017c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0181:  ldftn      instance class [System.Collections]System.Collections.Generic.Queue`1<uint8> Program/'<>c'::'<Main>b__1_10'()
    IL_0187:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Queue`1<uint8>>::.ctor(object,
                                                                                                                                           native int)
    IL_018c:  dup
    IL_018d:  stsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Queue`1<uint8>> Program/'<>c'::'<>9__1_10'
    IL_0192:  ldsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Queue`1<uint8>,int32> Program/'<>c'::'<>9__1_11'
    IL_0197:  dup
    IL_0198:  brtrue.s   IL_01b1
    IL_019a:  pop
    IL_019b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01a0:  ldftn      instance void Program/'<>c'::'<Main>b__1_11'(class [System.Collections]System.Collections.Generic.Queue`1<uint8>,
                                                                      int32)
    IL_01a6:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Queue`1<uint8>,int32>::.ctor(object,
                                                                                                                                                   native int)
    IL_01ab:  dup
    IL_01ac:  stsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Queue`1<uint8>,int32> Program/'<>c'::'<>9__1_11'
    IL_01b1:  call       void Program::Grow<class [System.Collections]System.Collections.Generic.Queue`1<uint8>>(string,
                                                                                                           class [System.Runtime]System.Func`1<!!0>,
                                                                                                           class [System.Runtime]System.Action`2<!!0,int32>)
    IL_01b6:  ldstr      "Queue<long>"
    IL_01bb:  ldsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Queue`1<int64>> Program/'<>c'::'<>9__1_12'
    IL_01c0:  dup
    IL_01c1:  brtrue.s   IL_01da
    IL_01c3:  pop
    IL_01c4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01c9:  ldftn      instance class [System.Collections]System.Collections.Generic.Queue`1<int64> Program/'<>c'::'<Main>b__1_12'()
    IL_01cf:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Queue`1<int64>>::.ctor(object,
                                                                                                                                           native int)
    IL_01d4:  dup
    IL_01d5:  stsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Queue`1<int64>> Program/'<>c'::'<>9__1_12'
    IL_01da:  ldsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Queue`1<int64>,int32> Program/'<>c'::'<>9__1_13'
    IL_01df:  dup
    IL_01e0:  brtrue.s   IL_01f9
    IL_01e2:  pop
    IL_01e3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01e8:  ldftn      instance void Program/'<>c'::'<Main>b__1_13'(class [System.Collections]System.Collections.Generic.Queue`1<int64>,
                                                                      int32)
    IL_01ee:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Queue`1<int64>,int32>::.ctor(object,
                                                                                                                                                   native int)
    IL_01f3:  dup
    IL_01f4:  stsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Queue`1<int64>,int32> Program/'<>c'::'<>9__1_13'
    IL_01f9:  call       void Program::Grow<class [System.Collections]System.Collections.Generic.Queue`1<int64>>(string,
                                                                                                           class [System.Runtime]System.Func`1<!!0>,
                                                                                                           class [System.Runtime]System.Action`2<!!0,int32>)
    IL_01fe:  ldstr      "Stack<int>"
    IL_0203:  ldsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Stack`1<int32>> Program/'<>c'::'<>9__1_14'
    IL_0208:  dup
    IL_0209:  brtrue.s   IL_0222
    IL_020b:  pop
    IL_020c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0211:  ldftn      instance class [System.Collections]System.Collections.Generic.Stack`1<int32> Program/'<>c'::'<Main>b__1_14'()
    IL_0217:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Stack`1<int32>>::.ctor(object,
                                                                                                                                           native int)
    IL_021c:  dup
    IL_021d:  stsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.Stack`1<int32>> Program/'<>c'::'<>9__1_14'
    IL_0222:  ldsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Stack`1<int32>,int32> Program/'<>c'::'<>9__1_15'
    IL_0227:  dup
    IL_0228:  brtrue.s   IL_0241
    IL_022a:  pop
    IL_022b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0230:  ldftn      instance void Program/'<>c'::'<Main>b__1_15'(class [System.Collections]System.Collections.Generic.Stack`1<int32>,
                                                                      int32)
    IL_0236:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Stack`1<int32>,int32>::.ctor(object,
                                                                                                                                                   native int)
    IL_023b:  dup
    IL_023c:  stsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.Stack`1<int32>,int32> Program/'<>c'::'<>9__1_15'
    IL_0241:  call       void Program::Grow<class [System.Collections]System.Collections.Generic.Stack`1<int32>>(string,
                                                                                                           class [System.Runtime]System.Func`1<!!0>,
                                                                                                           class [System.Runtime]System.Action`2<!!0,int32>)
    IL_0246:  ldstr      "LinkedList<int>"
    IL_024b:  ldsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.LinkedList`1<int32>> Program/'<>c'::'<>9__1_16'
    IL_0250:  dup
    IL_0251:  brtrue.s   IL_026a
    IL_0253:  pop
    IL_0254:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0259:  ldftn      instance class [System.Collections]System.Collections.Generic.LinkedList`1<int32> Program/'<>c'::'<Main>b__1_16'()
    IL_025f:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.LinkedList`1<int32>>::.ctor(object,
                                                                                                                                                native int)
    IL_0264:  dup
    IL_0265:  stsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.LinkedList`1<int32>> Program/'<>c'::'<>9__1_16'
    IL_026a:  ldsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.LinkedList`1<int32>,int32> Program/'<>c'::'<>9__1_17'
    IL_026f:  dup
    IL_0270:  brtrue.s   IL_0289
    IL_0272:  pop
    IL_0273:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0278:  ldftn      instance void Program/'<>c'::'<Main>b__1_17'(class [System.Collections]System.Collections.Generic.LinkedList`1<int32>,
                                                                      int32)
    IL_027e:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.LinkedList`1<int32>,int32>::.ctor(object,
                                                                                                                                                        native int)
    IL_0283:  dup
    IL_0284:  stsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.LinkedList`1<int32>,int32> Program/'<>c'::'<>9__1_17'
    IL_0289:  call       void Program::Grow<class [System.Collections]System.Collections.Generic.LinkedList`1<int32>>(string,
                                                                                                                class [System.Runtime]System.Func`1<!!0>,
                                                                                                                class [System.Runtime]System.Action`2<!!0,int32>)
    IL_028e:  ldstr      "LinkedList<long>"
    IL_0293:  ldsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.LinkedList`1<int64>> Program/'<>c'::'<>9__1_18'
    IL_0298:  dup
    IL_0299:  brtrue.s   IL_02b2
    IL_029b:  pop
    IL_029c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02a1:  ldftn      instance class [System.Collections]System.Collections.Generic.LinkedList`1<int64> Program/'<>c'::'<Main>b__1_18'()
    IL_02a7:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.LinkedList`1<int64>>::.ctor(object,
                                                                                                                                                native int)
    IL_02ac:  dup
    IL_02ad:  stsfld     class [System.Runtime]System.Func`1<class [System.Collections]System.Collections.Generic.LinkedList`1<int64>> Program/'<>c'::'<>9__1_18'
    IL_02b2:  ldsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.LinkedList`1<int64>,int32> Program/'<>c'::'<>9__1_19'
    IL_02b7:  dup
    IL_02b8:  brtrue.s   IL_02d1
    IL_02ba:  pop
    IL_02bb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02c0:  ldftn      instance void Program/'<>c'::'<Main>b__1_19'(class [System.Collections]System.Collections.Generic.LinkedList`1<int64>,
                                                                      int32)
    IL_02c6:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.LinkedList`1<int64>,int32>::.ctor(object,
                                                                                                                                                        native int)
    IL_02cb:  dup
    IL_02cc:  stsfld     class [System.Runtime]System.Action`2<class [System.Collections]System.Collections.Generic.LinkedList`1<int64>,int32> Program/'<>c'::'<>9__1_19'
    IL_02d1:  call       void Program::Grow<class [System.Collections]System.Collections.Generic.LinkedList`1<int64>>(string,
                                                                                                                class [System.Runtime]System.Func`1<!!0>,
                                                                                                                class [System.Runtime]System.Action`2<!!0,int32>)
    IL_02d6:  ldstr      "ArrayList"
    IL_02db:  ldsfld     class [System.Runtime]System.Func`1<class [System.Runtime]System.Collections.ArrayList> Program/'<>c'::'<>9__1_20'
    IL_02e0:  dup
    IL_02e1:  brtrue.s   IL_02fa
    IL_02e3:  pop
    IL_02e4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02e9:  ldftn      instance class [System.Runtime]System.Collections.ArrayList Program/'<>c'::'<Main>b__1_20'()
    IL_02ef:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Runtime]System.Collections.ArrayList>::.ctor(object,
                                                                                                                          native int)
    IL_02f4:  dup
    IL_02f5:  stsfld     class [System.Runtime]System.Func`1<class [System.Runtime]System.Collections.ArrayList> Program/'<>c'::'<>9__1_20'
    IL_02fa:  ldsfld     class [System.Runtime]System.Action`2<class [System.Runtime]System.Collections.ArrayList,int32> Program/'<>c'::'<>9__1_21'
    IL_02ff:  dup
    IL_0300:  brtrue.s   IL_0319
    IL_0302:  pop
    IL_0303:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0308:  ldftn      instance void Program/'<>c'::'<Main>b__1_21'(class [System.Runtime]System.Collections.ArrayList,
                                                                      int32)
    IL_030e:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Runtime]System.Collections.ArrayList,int32>::.ctor(object,
                                                                                                                                  native int)
    IL_0313:  dup
    IL_0314:  stsfld     class [System.Runtime]System.Action`2<class [System.Runtime]System.Collections.ArrayList,int32> Program/'<>c'::'<>9__1_21'
    IL_0319:  call       void Program::Grow<class [System.Runtime]System.Collections.ArrayList>(string,
                                                                                          class [System.Runtime]System.Func`1<!!0>,
                                                                                          class [System.Runtime]System.Action`2<!!0,int32>)
    IL_031e:  ldstr      "Hashtable"
    IL_0323:  ldsfld     class [System.Runtime]System.Func`1<class [System.Runtime]System.Collections.Hashtable> Program/'<>c'::'<>9__1_22'
    IL_0328:  dup
    IL_0329:  brtrue.s   IL_0342
    IL_032b:  pop
    IL_032c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0331:  ldftn      instance class [System.Runtime]System.Collections.Hashtable Program/'<>c'::'<Main>b__1_22'()
    IL_0337:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Runtime]System.Collections.Hashtable>::.ctor(object,
                                                                                                                          native int)
    IL_033c:  dup
    IL_033d:  stsfld     class [System.Runtime]System.Func`1<class [System.Runtime]System.Collections.Hashtable> Program/'<>c'::'<>9__1_22'
    IL_0342:  ldsfld     class [System.Runtime]System.Action`2<class [System.Runtime]System.Collections.Hashtable,int32> Program/'<>c'::'<>9__1_23'
    IL_0347:  dup
    IL_0348:  brtrue.s   IL_0361
    IL_034a:  pop
    IL_034b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0350:  ldftn      instance void Program/'<>c'::'<Main>b__1_23'(class [System.Runtime]System.Collections.Hashtable,
                                                                      int32)
    IL_0356:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Runtime]System.Collections.Hashtable,int32>::.ctor(object,
                                                                                                                                  native int)
    IL_035b:  dup
    IL_035c:  stsfld     class [System.Runtime]System.Action`2<class [System.Runtime]System.Collections.Hashtable,int32> Program/'<>c'::'<>9__1_23'
    IL_0361:  call       void Program::Grow<class [System.Runtime]System.Collections.Hashtable>(string,
                                                                                          class [System.Runtime]System.Func`1<!!0>,
                                                                                          class [System.Runtime]System.Action`2<!!0,int32>)
    IL_0366:  ldstr      "Stack"
    IL_036b:  ldsfld     class [System.Runtime]System.Func`1<class [System.Collections.NonGeneric]System.Collections.Stack> Program/'<>c'::'<>9__1_24'
    IL_0370:  dup
    IL_0371:  brtrue.s   IL_038a
    IL_0373:  pop
    IL_0374:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0379:  ldftn      instance class [System.Collections.NonGeneric]System.Collections.Stack Program/'<>c'::'<Main>b__1_24'()
    IL_037f:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Collections.NonGeneric]System.Collections.Stack>::.ctor(object,
                                                                                                                                     native int)
    IL_0384:  dup
    IL_0385:  stsfld     class [System.Runtime]System.Func`1<class [System.Collections.NonGeneric]System.Collections.Stack> Program/'<>c'::'<>9__1_24'
    IL_038a:  ldsfld     class [System.Runtime]System.Action`2<class [System.Collections.NonGeneric]System.Collections.Stack,int32> Program/'<>c'::'<>9__1_25'
    IL_038f:  dup
    IL_0390:  brtrue.s   IL_03a9
    IL_0392:  pop
    IL_0393:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0398:  ldftn      instance void Program/'<>c'::'<Main>b__1_25'(class [System.Collections.NonGeneric]System.Collections.Stack,
                                                                      int32)
    IL_039e:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Collections.NonGeneric]System.Collections.Stack,int32>::.ctor(object,
                                                                                                                                             native int)
    IL_03a3:  dup
    IL_03a4:  stsfld     class [System.Runtime]System.Action`2<class [System.Collections.NonGeneric]System.Collections.Stack,int32> Program/'<>c'::'<>9__1_25'
    IL_03a9:  call       void Program::Grow<class [System.Collections.NonGeneric]System.Collections.Stack>(string,
                                                                                                     class [System.Runtime]System.Func`1<!!0>,
                                                                                                     class [System.Runtime]System.Action`2<!!0,int32>)
    IL_03ae:  ldstr      "Queue"
    IL_03b3:  ldsfld     class [System.Runtime]System.Func`1<class [System.Collections.NonGeneric]System.Collections.Queue> Program/'<>c'::'<>9__1_26'
    IL_03b8:  dup
    IL_03b9:  brtrue.s   IL_03d2
    IL_03bb:  pop
    IL_03bc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03c1:  ldftn      instance class [System.Collections.NonGeneric]System.Collections.Queue Program/'<>c'::'<Main>b__1_26'()
    IL_03c7:  newobj     instance void class [System.Runtime]System.Func`1<class [System.Collections.NonGeneric]System.Collections.Queue>::.ctor(object,
                                                                                                                                     native int)
    IL_03cc:  dup
    IL_03cd:  stsfld     class [System.Runtime]System.Func`1<class [System.Collections.NonGeneric]System.Collections.Queue> Program/'<>c'::'<>9__1_26'
    IL_03d2:  ldsfld     class [System.Runtime]System.Action`2<class [System.Collections.NonGeneric]System.Collections.Queue,int32> Program/'<>c'::'<>9__1_27'
    IL_03d7:  dup
    IL_03d8:  brtrue.s   IL_03f1
    IL_03da:  pop
    IL_03db:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03e0:  ldftn      instance void Program/'<>c'::'<Main>b__1_27'(class [System.Collections.NonGeneric]System.Collections.Queue,
                                                                      int32)
    IL_03e6:  newobj     instance void class [System.Runtime]System.Action`2<class [System.Collections.NonGeneric]System.Collections.Queue,int32>::.ctor(object,
                                                                                                                                             native int)
    IL_03eb:  dup
    IL_03ec:  stsfld     class [System.Runtime]System.Action`2<class [System.Collections.NonGeneric]System.Collections.Queue,int32> Program/'<>c'::'<>9__1_27'
    IL_03f1:  call       void Program::Grow<class [System.Collections.NonGeneric]System.Collections.Queue>(string,
                                                                                                     class [System.Runtime]System.Func`1<!!0>,
                                                                                                     class [System.Runtime]System.Action`2<!!0,int32>)
    IL_03f6:  ldstr      "PriorityQueue"
    IL_03fb:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_28'
    IL_0400:  dup
    IL_0401:  brtrue.s   IL_041a
    IL_0403:  pop
    IL_0404:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0409:  ldftn      instance void Program/'<>c'::'<Main>b__1_28'()
    IL_040f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0414:  dup
    IL_0415:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_28'
    IL_041a:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_041f:  ldloc.0
    IL_0420:  ldc.i4.s   10
    IL_0422:  newarr     [System.Runtime]System.Int32
    IL_0427:  dup
    IL_0428:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=40' '<PrivateImplementationDetails>'::'10B4796EAC59C7D81C33711F219BA227247A4E338ADAD078159BA01E87590841'
    IL_042d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array,
                                                                                                              valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0432:  stfld      int32[] Program/'<>c__DisplayClass1_0'::ten
    IL_0437:  ldloc.0
    IL_0438:  ldloc.0
    IL_0439:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::ten
    IL_043e:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_0443:  stfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
    IL_0448:  ldloc.0
    IL_0449:  ldloc.0
    IL_044a:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::ten
    IL_044f:  newobj     instance void class [System.Collections]System.Collections.Generic.HashSet`1<int32>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_0454:  stfld      class [System.Collections]System.Collections.Generic.HashSet`1<int32> Program/'<>c__DisplayClass1_0'::set
    IL_0459:  ldloc.0
    IL_045a:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int64>::.ctor()
    IL_045f:  dup
    IL_0460:  ldc.i4.1
    IL_0461:  ldc.i4.2
    IL_0462:  conv.i8
    IL_0463:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int64>::set_Item(!0,
                                                                                                                          !1)
    IL_0468:  dup
    IL_0469:  ldc.i4.3
    IL_046a:  ldc.i4.4
    IL_046b:  conv.i8
    IL_046c:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int64>::set_Item(!0,
                                                                                                                          !1)
    IL_0471:  stfld      class [System.Collections]System.Collections.Generic.Dictionary`2<int32,int64> Program/'<>c__DisplayClass1_0'::map
    IL_0476:  ldloc.0
    IL_0477:  ldloc.0
    IL_0478:  ldfld      int32[] Program/'<>c__DisplayClass1_0'::ten
    IL_047d:  newobj     instance void [System.Runtime]System.Collections.ArrayList::.ctor(class [System.Runtime]System.Collections.ICollection)
    IL_0482:  stfld      class [System.Runtime]System.Collections.ArrayList Program/'<>c__DisplayClass1_0'::untyped
    IL_0487:  ldloc.0
    IL_0488:  newobj     instance void [System.Runtime]System.Collections.Hashtable::.ctor()
    IL_048d:  ldc.i4.1
    IL_048e:  box        [System.Runtime]System.Int32
    IL_0493:  stloc.1
    IL_0494:  dup
    IL_0495:  ldloc.1
    IL_0496:  ldc.i4.2
    IL_0497:  box        [System.Runtime]System.Int32
    IL_049c:  callvirt   instance void [System.Runtime]System.Collections.Hashtable::set_Item(object,
                                                                                              object)
    IL_04a1:  stfld      class [System.Runtime]System.Collections.Hashtable Program/'<>c__DisplayClass1_0'::table
    IL_04a6:  ldstr      "List from array"
    IL_04ab:  ldloc.0
    IL_04ac:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__29'()
    IL_04b2:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04b7:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_04bc:  ldstr      "HashSet from array"
    IL_04c1:  ldloc.0
    IL_04c2:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__30'()
    IL_04c8:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04cd:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_04d2:  ldstr      "HashSet from HashSet"
    IL_04d7:  ldloc.0
    IL_04d8:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__31'()
    IL_04de:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04e3:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_04e8:  ldstr      "Dictionary from Dictionary"
    IL_04ed:  ldloc.0
    IL_04ee:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__32'()
    IL_04f4:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04f9:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_04fe:  ldstr      "Queue from List"
    IL_0503:  ldloc.0
    IL_0504:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__33'()
    IL_050a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_050f:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0514:  ldstr      "List from Stack"
    IL_0519:  ldloc.0
    IL_051a:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__34'()
    IL_0520:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0525:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_052a:  ldstr      "ArrayList from array"
    IL_052f:  ldloc.0
    IL_0530:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__35'()
    IL_0536:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_053b:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0540:  ldstr      "ArrayList.Clone"
    IL_0545:  ldloc.0
    IL_0546:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__36'()
    IL_054c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0551:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0556:  ldstr      "GetRange"
    IL_055b:  ldloc.0
    IL_055c:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__37'()
    IL_0562:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0567:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_056c:  ldstr      "AsReadOnly"
    IL_0571:  ldloc.0
    IL_0572:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__38'()
    IL_0578:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_057d:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0582:  ldstr      "IntersectWith"
    IL_0587:  ldloc.0
    IL_0588:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__39'()
    IL_058e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0593:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0598:  ldstr      "SetEquals"
    IL_059d:  ldloc.0
    IL_059e:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__40'()
    IL_05a4:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_05a9:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_05ae:  ldstr      "foreach on a Dictionary"
    IL_05b3:  ldloc.0
    IL_05b4:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__41'()
    IL_05ba:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_05bf:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_05c4:  ldstr      "Keys"
    IL_05c9:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_42'
    IL_05ce:  dup
    IL_05cf:  brtrue.s   IL_05e8
    IL_05d1:  pop
    IL_05d2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05d7:  ldftn      instance void Program/'<>c'::'<Main>b__1_42'()
    IL_05dd:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_05e2:  dup
    IL_05e3:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_42'
    IL_05e8:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_05ed:  ldstr      "Values through an interface"
    IL_05f2:  ldloc.0
    IL_05f3:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__43'()
    IL_05f9:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_05fe:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0603:  ldstr      "Hashtable.Keys"
    IL_0608:  ldloc.0
    IL_0609:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__44'()
    IL_060f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0614:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0619:  ldstr      "array through IEnumerable<int>"
    IL_061e:  ldloc.0
    IL_061f:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__45'()
    IL_0625:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_062a:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_062f:  ldstr      "array through IEnumerable"
    IL_0634:  ldloc.0
    IL_0635:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__46'()
    IL_063b:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0640:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0645:  ldstr      "seeded Random"
    IL_064a:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_47'
    IL_064f:  dup
    IL_0650:  brtrue.s   IL_0669
    IL_0652:  pop
    IL_0653:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0658:  ldftn      instance void Program/'<>c'::'<Main>b__1_47'()
    IL_065e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0663:  dup
    IL_0664:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_47'
    IL_0669:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_066e:  ldstr      "unseeded Random"
    IL_0673:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_48'
    IL_0678:  dup
    IL_0679:  brtrue.s   IL_0692
    IL_067b:  pop
    IL_067c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0681:  ldftn      instance void Program/'<>c'::'<Main>b__1_48'()
    IL_0687:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_068c:  dup
    IL_068d:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_48'
    IL_0692:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0697:  ret
  } // end of method Program::Main
} // end of class Program
.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=16'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 16
  } // end of class '__StaticArrayInitTypeSize=16'
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=40'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 40
  } // end of class '__StaticArrayInitTypeSize=40'
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=40' '10B4796EAC59C7D81C33711F219BA227247A4E338ADAD078159BA01E87590841' at I_00004DF0
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' A58B04616D136F506183490B9A9A465437009AA782EC0B64F21DA47A8490B8B1 at I_00004E18
} // end of class '<PrivateImplementationDetails>'
.data cil I_00004DF0 = bytearray (
                 00 00 00 00 01 00 00 00 02 00 00 00 03 00 00 00
                 04 00 00 00 05 00 00 00 06 00 00 00 07 00 00 00
                 08 00 00 00 09 00 00 00)
.data cil I_00004E18 = bytearray (
                 00 00 00 00 01 00 00 00 05 00 00 00 28 00 00 00) // ............(...
