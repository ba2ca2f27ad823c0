// Which exception each misuse of a collection raises, and which changes an enumerator tolerates.
// Generated from misuse.cs by regenerate.py.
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
.assembly misuse
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module misuse.exe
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
    .field public static class [System.Runtime]System.Action '<>9__1_15'
    .field public static class [System.Runtime]System.Action '<>9__1_16'
    .field public static class [System.Runtime]System.Action '<>9__1_20'
    .field public static class [System.Runtime]System.Action '<>9__1_21'
    .field public static class [System.Runtime]System.Action '<>9__1_22'
    .field public static class [System.Runtime]System.Action '<>9__1_23'
    .field public static class [System.Runtime]System.Action '<>9__1_24'
    .field public static class [System.Runtime]System.Action '<>9__1_25'
    .field public static class [System.Runtime]System.Action '<>9__1_26'
    .field public static class [System.Runtime]System.Action '<>9__1_30'
    .field public static class [System.Runtime]System.Action '<>9__1_31'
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
            '<Main>b__1_15'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::.ctor()
      IL_0005:  ldnull
      IL_0006:  call       instance bool class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::ContainsKey(!0)
      IL_000b:  pop
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__1_15'
    .method assembly hidebysig instance void
            '<Main>b__1_16'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  3
      .locals init (valuetype [System.Runtime]System.Nullable`1<int32> V_0)
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<valuetype [System.Runtime]System.Nullable`1<int32>,int32>::.ctor()
      IL_0005:  ldloca.s   V_0
      IL_0007:  initobj    valuetype [System.Runtime]System.Nullable`1<int32>
      IL_000d:  ldloc.0
      IL_000e:  ldc.i4.0
      IL_000f:  call       instance void class [System.Collections]System.Collections.Generic.Dictionary`2<valuetype [System.Runtime]System.Nullable`1<int32>,int32>::Add(!0,
                                                                                                                                                          !1)
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__1_16'
    .method assembly hidebysig instance void
            '<Main>b__1_20'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldsfld     class [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<string,int32> Program::keys
      IL_0005:  callvirt   instance void class [System.Runtime]System.Collections.Generic.ICollection`1<string>::Clear()
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__1_20'
    .method assembly hidebysig instance void
            '<Main>b__1_21'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.HashSet`1<string>::.ctor()
      IL_0005:  dup
      IL_0006:  ldnull
      IL_0007:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<string>::Add(!0)
      IL_000c:  pop
      IL_000d:  ldnull
      IL_000e:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<string>::Remove(!0)
      IL_0013:  pop
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__1_21'
    .method assembly hidebysig instance void
            '<Main>b__1_22'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.Queue`1<int32>::.ctor()
      IL_0005:  call       instance !0 class [System.Collections]System.Collections.Generic.Queue`1<int32>::Dequeue()
      IL_000a:  pop
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__1_22'
    .method assembly hidebysig instance void
            '<Main>b__1_23'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.Stack`1<int32>::.ctor()
      IL_0005:  call       instance !0 class [System.Collections]System.Collections.Generic.Stack`1<int32>::Peek()
      IL_000a:  pop
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__1_23'
    .method assembly hidebysig instance void
            '<Main>b__1_24'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32>::.ctor()
      IL_0005:  call       instance !0 class [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32>::Dequeue()
      IL_000a:  pop
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__1_24'
    .method assembly hidebysig instance void
            '<Main>b__1_25'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::.ctor()
      IL_0005:  call       instance void class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::RemoveLast()
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__1_25'
    .method assembly hidebysig instance void
            '<Main>b__1_26'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  newobj     instance void class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::.ctor()
      IL_0005:  newobj     instance void class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::.ctor()
      IL_000a:  ldc.i4.1
      IL_000b:  call       instance class [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::AddLast(!0)
      IL_0010:  call       instance void class [System.Collections]System.Collections.Generic.LinkedList`1<int32>::Remove(class [System.Collections]System.Collections.Generic.LinkedListNode`1<!0>)
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__1_26'
    .method assembly hidebysig instance void
            '<Main>b__1_30'() cil managed
    {
      // Code size       34 (0x22)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Collections.ArrayList::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.1
      IL_0007:  box        [System.Runtime]System.Int32
      IL_000c:  callvirt   instance int32 [System.Runtime]System.Collections.ArrayList::Add(object)
      IL_0011:  pop
      IL_0012:  callvirt   instance class [System.Runtime]System.Collections.IEnumerator [System.Runtime]System.Collections.ArrayList::GetEnumerator()
      IL_0017:  callvirt   instance object [System.Runtime]System.Collections.IEnumerator::get_Current()
      IL_001c:  call       void [System.Console]System.Console::WriteLine(object)
      IL_0021:  ret
    } // end of method '<>c'::'<Main>b__1_30'
    .method assembly hidebysig instance void
            '<Main>b__1_31'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.1
      IL_0008:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32,
                                                                              int32)
      IL_000d:  pop
      IL_000e:  ret
    } // end of method '<>c'::'<Main>b__1_31'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public class [System.Collections]System.Collections.Generic.List`1<int32> list
    .field public class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> map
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
            '<Main>b__0'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  ldc.i4.3
      IL_0007:  ldc.i4.0
      IL_0008:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::set_Item(int32,
                                                                                                                !0)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__0'
    .method assembly hidebysig instance void
            '<Main>b__1'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  ldc.i4.m1
      IL_0007:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::RemoveAt(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__1'
    .method assembly hidebysig instance void
            '<Main>b__2'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  ldc.i4.4
      IL_0007:  ldc.i4.0
      IL_0008:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Insert(int32,
                                                                                                              !0)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__2'
    .method assembly hidebysig instance void
            '<Main>b__3'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.2
      IL_0008:  callvirt   instance class [System.Collections]System.Collections.Generic.List`1<!0> class [System.Collections]System.Collections.Generic.List`1<int32>::GetRange(int32,
                                                                                                                                                                     int32)
      IL_000d:  pop
      IL_000e:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__3'
    .method assembly hidebysig instance void
            '<Main>b__4'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4     0x7fffffff
      IL_000c:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::RemoveRange(int32,
                                                                                                                   int32)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__4'
    .method assembly hidebysig instance void
            '<Main>b__5'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  ldc.i4.2
      IL_0007:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::set_Capacity(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__5'
    .method assembly hidebysig instance void
            '<Main>b__6'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  ldnull
      IL_0007:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::AddRange(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__6'
    .method assembly hidebysig instance void
            '<Main>b__7'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  ldc.i4.3
      IL_0007:  newarr     [System.Runtime]System.Int32
      IL_000c:  ldc.i4.1
      IL_000d:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::CopyTo(!0[],
                                                                                                              int32)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__7'
    .method assembly hidebysig instance void
            '<Main>b__8'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  ldstr      "four"
      IL_000b:  callvirt   instance int32 [System.Runtime]System.Collections.IList::Add(object)
      IL_0010:  pop
      IL_0011:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__8'
    .method assembly hidebysig instance void
            '<Main>b__9'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  ldnull
      IL_0007:  callvirt   instance int32 [System.Runtime]System.Collections.IList::Add(object)
      IL_000c:  pop
      IL_000d:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__9'
    .method assembly hidebysig instance void
            '<Main>b__10'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  callvirt   instance class [System.Runtime]System.Collections.ObjectModel.ReadOnlyCollection`1<!0> class [System.Collections]System.Collections.Generic.List`1<int32>::AsReadOnly()
      IL_000b:  ldc.i4.4
      IL_000c:  callvirt   instance void class [System.Runtime]System.Collections.Generic.ICollection`1<int32>::Add(!0)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__10'
    .method assembly hidebysig instance void
            '<Main>b__11'() cil managed
    {
      // Code size       61 (0x3d)
      .maxstack  3
      .locals init (valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32> V_0,
               int32 V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  callvirt   instance valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<!0> class [System.Collections]System.Collections.Generic.List`1<int32>::GetEnumerator()
      IL_000b:  stloc.0
      .try
      {
        IL_000c:  br.s       IL_0023
        IL_000e:  ldloca.s   V_0
        IL_0010:  call       instance !0 valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::get_Current()
        IL_0015:  stloc.1
        IL_0016:  ldarg.0
        IL_0017:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
        IL_001c:  ldc.i4.0
        IL_001d:  ldloc.1
        IL_001e:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::set_Item(int32,
                                                                                                                  !0)
        IL_0023:  ldloca.s   V_0
        IL_0025:  call       instance bool valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::MoveNext()
        IL_002a:  brtrue.s   IL_000e
        IL_002c:  leave.s    IL_003c
      }  // end .try
      finally
      {
        IL_002e:  ldloca.s   V_0
        IL_0030:  constrained. valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>
        IL_0036:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_003b:  endfinally
      }  // end handler
      IL_003c:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__11'
    .method assembly hidebysig instance void
            '<Main>b__12'() cil managed
    {
      // Code size       30 (0x1e)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
      IL_000c:  dup
      IL_000d:  ldvirtftn  instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
      IL_0013:  newobj     instance void class [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                       native int)
      IL_0018:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::ForEach(class [System.Runtime]System.Action`1<!0>)
      IL_001d:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__12'
    .method assembly hidebysig instance void
            '<Main>b__13'() cil managed
    {
      // Code size       32 (0x20)
      .maxstack  4
      .locals init (int32 V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass1_0'::map
      IL_0006:  dup
      IL_0007:  ldstr      "z"
      IL_000c:  callvirt   instance !1 class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::get_Item(!0)
      IL_0011:  stloc.0
      IL_0012:  ldstr      "z"
      IL_0017:  ldloc.0
      IL_0018:  ldc.i4.1
      IL_0019:  add
      IL_001a:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::set_Item(!0,
                                                                                                                             !1)
      IL_001f:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__13'
    .method assembly hidebysig instance void
            '<Main>b__14'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass1_0'::map
      IL_0006:  ldstr      "a"
      IL_000b:  ldc.i4.0
      IL_000c:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::Add(!0,
                                                                                                                        !1)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__14'
    .method assembly hidebysig instance void
            '<Main>b__17'() cil managed
    {
      // Code size       60 (0x3c)
      .maxstack  3
      .locals init (valuetype [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection/Enumerator<string,int32> V_0,
               string V_1)
      IL_0000:  ldsfld     class [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<string,int32> Program::keys
      IL_0005:  callvirt   instance valuetype [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection/Enumerator<!0,!1> class [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<string,int32>::GetEnumerator()
      IL_000a:  stloc.0
      .try
      {
        IL_000b:  br.s       IL_0022
        IL_000d:  ldloca.s   V_0
        IL_000f:  call       instance !0 valuetype [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection/Enumerator<string,int32>::get_Current()
        IL_0014:  stloc.1
        IL_0015:  ldarg.0
        IL_0016:  ldfld      class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass1_0'::map
        IL_001b:  ldloc.1
        IL_001c:  ldc.i4.0
        IL_001d:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::set_Item(!0,
                                                                                                                               !1)
        IL_0022:  ldloca.s   V_0
        IL_0024:  call       instance bool valuetype [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection/Enumerator<string,int32>::MoveNext()
        IL_0029:  brtrue.s   IL_000d
        IL_002b:  leave.s    IL_003b
      }  // end .try
      finally
      {
        IL_002d:  ldloca.s   V_0
        IL_002f:  constrained. valuetype [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection/Enumerator<string,int32>
        IL_0035:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_003a:  endfinally
      }  // end handler
      IL_003b:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__17'
    .method assembly hidebysig instance void
            '<Main>b__18'() cil managed
    {
      // Code size       77 (0x4d)
      .maxstack  3
      .locals init (valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,int32> V_0,
               valuetype [System.Runtime]System.Collections.Generic.KeyValuePair`2<string,int32> V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass1_0'::map
      IL_0006:  callvirt   instance valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<!0,!1> class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::GetEnumerator()
      IL_000b:  stloc.0
      .try
      {
        IL_000c:  br.s       IL_0033
        IL_000e:  ldloca.s   V_0
        IL_0010:  call       instance valuetype [System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1> valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,int32>::get_Current()
        IL_0015:  stloc.1
        IL_0016:  ldarg.0
        IL_0017:  ldfld      class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass1_0'::map
        IL_001c:  ldloca.s   V_1
        IL_001e:  call       instance !0 valuetype [System.Runtime]System.Collections.Generic.KeyValuePair`2<string,int32>::get_Key()
        IL_0023:  ldstr      "!"
        IL_0028:  call       string [System.Runtime]System.String::Concat(string,
                                                                          string)
        IL_002d:  ldc.i4.0
        IL_002e:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::set_Item(!0,
                                                                                                                               !1)
        IL_0033:  ldloca.s   V_0
        IL_0035:  call       instance bool valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,int32>::MoveNext()
        IL_003a:  brtrue.s   IL_000e
        IL_003c:  leave.s    IL_004c
      }  // end .try
      finally
      {
        IL_003e:  ldloca.s   V_0
        IL_0040:  constrained. valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,int32>
        IL_0046:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_004b:  endfinally
      }  // end handler
      IL_004c:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__18'
    .method assembly hidebysig instance void
            '<Main>b__19'() cil managed
    {
      // Code size       67 (0x43)
      .maxstack  2
      .locals init (valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,int32> V_0,
               valuetype [System.Runtime]System.Collections.Generic.KeyValuePair`2<string,int32> V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass1_0'::map
      IL_0006:  callvirt   instance valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<!0,!1> class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::GetEnumerator()
      IL_000b:  stloc.0
      .try
      {
        IL_000c:  br.s       IL_0029
        IL_000e:  ldloca.s   V_0
        IL_0010:  call       instance valuetype [System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1> valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,int32>::get_Current()
        IL_0015:  stloc.1
        IL_0016:  ldarg.0
        IL_0017:  ldfld      class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass1_0'::map
        IL_001c:  ldloca.s   V_1
        IL_001e:  call       instance !0 valuetype [System.Runtime]System.Collections.Generic.KeyValuePair`2<string,int32>::get_Key()
        IL_0023:  callvirt   instance bool class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::Remove(!0)
        IL_0028:  pop
        IL_0029:  ldloca.s   V_0
        IL_002b:  call       instance bool valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,int32>::MoveNext()
        IL_0030:  brtrue.s   IL_000e
        IL_0032:  leave.s    IL_0042
      }  // end .try
      finally
      {
        IL_0034:  ldloca.s   V_0
        IL_0036:  constrained. valuetype [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,int32>
        IL_003c:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_0041:  endfinally
      }  // end handler
      IL_0042:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__19'
    .method assembly hidebysig instance void
            '<Main>b__27'() cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Collections.Hashtable Program/'<>c__DisplayClass1_0'::table
      IL_0006:  ldc.i4.1
      IL_0007:  box        [System.Runtime]System.Int32
      IL_000c:  ldc.i4.2
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  callvirt   instance void [System.Runtime]System.Collections.Hashtable::Add(object,
                                                                                           object)
      IL_0017:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__27'
    .method assembly hidebysig instance void
            '<Main>b__28'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Collections.Hashtable Program/'<>c__DisplayClass1_0'::table
      IL_0006:  ldnull
      IL_0007:  ldc.i4.2
      IL_0008:  box        [System.Runtime]System.Int32
      IL_000d:  callvirt   instance void [System.Runtime]System.Collections.Hashtable::set_Item(object,
                                                                                                object)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__28'
    .method assembly hidebysig instance void
            '<Main>b__29'() cil managed
    {
      // Code size       78 (0x4e)
      .maxstack  3
      .locals init (class [System.Runtime]System.Collections.IDictionaryEnumerator V_0,
               valuetype [System.Runtime]System.Collections.DictionaryEntry V_1,
               class [System.Runtime]System.IDisposable V_2)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Runtime]System.Collections.Hashtable Program/'<>c__DisplayClass1_0'::table
      IL_0006:  callvirt   instance class [System.Runtime]System.Collections.IDictionaryEnumerator [System.Runtime]System.Collections.Hashtable::GetEnumerator()
      IL_000b:  stloc.0
      .try
      {
        IL_000c:  br.s       IL_0032
        IL_000e:  ldloc.0
        IL_000f:  callvirt   instance object [System.Runtime]System.Collections.IEnumerator::get_Current()
        IL_0014:  unbox.any  [System.Runtime]System.Collections.DictionaryEntry
        IL_0019:  stloc.1
        IL_001a:  ldarg.0
        IL_001b:  ldfld      class [System.Runtime]System.Collections.Hashtable Program/'<>c__DisplayClass1_0'::table
        IL_0020:  ldloca.s   V_1
        IL_0022:  call       instance object [System.Runtime]System.Collections.DictionaryEntry::get_Key()
        IL_0027:  ldc.i4.0
        IL_0028:  box        [System.Runtime]System.Int32
        IL_002d:  callvirt   instance void [System.Runtime]System.Collections.Hashtable::set_Item(object,
                                                                                                  object)
        IL_0032:  ldloc.0
        IL_0033:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
        IL_0038:  brtrue.s   IL_000e
        IL_003a:  leave.s    IL_004d
      }  // end .try
      finally
      {
        IL_003c:  ldloc.0
        IL_003d:  isinst     [System.Runtime]System.IDisposable
        IL_0042:  stloc.2
        IL_0043:  ldloc.2
        IL_0044:  brfalse.s  IL_004c
        IL_0046:  ldloc.2
        IL_0047:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_004c:  endfinally
      }  // end handler
      IL_004d:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__29'
  } // end of class '<>c__DisplayClass1_0'
  .field private static class [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<string,int32> keys
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1046 (0x416)
    .maxstack  5
    .locals init (class Program/'<>c__DisplayClass1_0' V_0,
             object V_1)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass1_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    IL_000c:  dup
    IL_000d:  ldc.i4.1
    IL_000e:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_0013:  dup
    IL_0014:  ldc.i4.2
    IL_0015:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_001a:  dup
    IL_001b:  ldc.i4.3
    IL_001c:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_0021:  stfld      class [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass1_0'::list
    IL_0026:  ldstr      "index past Count"
    IL_002b:  ldloc.0
    IL_002c:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__0'()
    IL_0032:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0037:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_003c:  ldstr      "negative index"
    IL_0041:  ldloc.0
    IL_0042:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__1'()
    IL_0048:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_004d:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0052:  ldstr      "insert past the end"
    IL_0057:  ldloc.0
    IL_0058:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__2'()
    IL_005e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0063:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0068:  ldstr      "range past the end"
    IL_006d:  ldloc.0
    IL_006e:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__3'()
    IL_0074:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0079:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_007e:  ldstr      "range that overflows"
    IL_0083:  ldloc.0
    IL_0084:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__4'()
    IL_008a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_008f:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0094:  ldstr      "capacity below Count"
    IL_0099:  ldloc.0
    IL_009a:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__5'()
    IL_00a0:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00a5:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_00aa:  ldstr      "null range"
    IL_00af:  ldloc.0
    IL_00b0:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__6'()
    IL_00b6:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00bb:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_00c0:  ldstr      "short destination"
    IL_00c5:  ldloc.0
    IL_00c6:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__7'()
    IL_00cc:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00d1:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_00d6:  ldstr      "wrong type"
    IL_00db:  ldloc.0
    IL_00dc:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__8'()
    IL_00e2:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00e7:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_00ec:  ldstr      "null for a value"
    IL_00f1:  ldloc.0
    IL_00f2:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__9'()
    IL_00f8:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00fd:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0102:  ldstr      "read-only view"
    IL_0107:  ldloc.0
    IL_0108:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__10'()
    IL_010e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0113:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0118:  ldstr      "set while enumerating"
    IL_011d:  ldloc.0
    IL_011e:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__11'()
    IL_0124:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0129:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_012e:  ldstr      "add in ForEach"
    IL_0133:  ldloc.0
    IL_0134:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__12'()
    IL_013a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_013f:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0144:  ldloc.0
    IL_0145:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::.ctor()
    IL_014a:  dup
    IL_014b:  ldstr      "a"
    IL_0150:  ldc.i4.1
    IL_0151:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::set_Item(!0,
                                                                                                                           !1)
    IL_0156:  dup
    IL_0157:  ldstr      "b"
    IL_015c:  ldc.i4.2
    IL_015d:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::set_Item(!0,
                                                                                                                           !1)
    IL_0162:  dup
    IL_0163:  ldstr      "c"
    IL_0168:  ldc.i4.3
    IL_0169:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::set_Item(!0,
                                                                                                                           !1)
    IL_016e:  stfld      class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass1_0'::map
    IL_0173:  ldloc.0
    IL_0174:  ldfld      class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass1_0'::map
    IL_0179:  callvirt   instance class [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<!0,!1> class [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::get_Keys()
    IL_017e:  stsfld     class [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<string,int32> Program::keys
    IL_0183:  ldstr      "missing key"
    IL_0188:  ldloc.0
    IL_0189:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__13'()
    IL_018f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0194:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0199:  ldstr      "duplicate key"
    IL_019e:  ldloc.0
    IL_019f:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__14'()
    IL_01a5:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01aa:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_01af:  ldstr      "null key"
    IL_01b4:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_15'
    IL_01b9:  dup
    IL_01ba:  brtrue.s   IL_01d3
    IL_01bc:  pop
    IL_01bd:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01c2:  ldftn      instance void Program/'<>c'::'<Main>b__1_15'()
    IL_01c8:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01cd:  dup
    IL_01ce:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_15'
    IL_01d3:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_01d8:  ldstr      "null Nullable key"
    IL_01dd:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_16'
    IL_01e2:  dup
    IL_01e3:  brtrue.s   IL_01fc
    IL_01e5:  pop
    IL_01e6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01eb:  ldftn      instance void Program/'<>c'::'<Main>b__1_16'()
    IL_01f1:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01f6:  dup
    IL_01f7:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_16'
    IL_01fc:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0201:  ldstr      "overwrite while enumerating"
    IL_0206:  ldloc.0
    IL_0207:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__17'()
    IL_020d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0212:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0217:  ldstr      "add while enumerating"
    IL_021c:  ldloc.0
    IL_021d:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__18'()
    IL_0223:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0228:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_022d:  ldstr      "remove while enumerating"
    IL_0232:  ldloc.0
    IL_0233:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__19'()
    IL_0239:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_023e:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0243:  ldstr      "change the keys"
    IL_0248:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_20'
    IL_024d:  dup
    IL_024e:  brtrue.s   IL_0267
    IL_0250:  pop
    IL_0251:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0256:  ldftn      instance void Program/'<>c'::'<Main>b__1_20'()
    IL_025c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0261:  dup
    IL_0262:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_20'
    IL_0267:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_026c:  ldstr      "null in a set"
    IL_0271:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_21'
    IL_0276:  dup
    IL_0277:  brtrue.s   IL_0290
    IL_0279:  pop
    IL_027a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_027f:  ldftn      instance void Program/'<>c'::'<Main>b__1_21'()
    IL_0285:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_028a:  dup
    IL_028b:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_21'
    IL_0290:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0295:  ldstr      "empty Queue"
    IL_029a:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_22'
    IL_029f:  dup
    IL_02a0:  brtrue.s   IL_02b9
    IL_02a2:  pop
    IL_02a3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02a8:  ldftn      instance void Program/'<>c'::'<Main>b__1_22'()
    IL_02ae:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02b3:  dup
    IL_02b4:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_22'
    IL_02b9:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_02be:  ldstr      "empty Stack"
    IL_02c3:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_23'
    IL_02c8:  dup
    IL_02c9:  brtrue.s   IL_02e2
    IL_02cb:  pop
    IL_02cc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02d1:  ldftn      instance void Program/'<>c'::'<Main>b__1_23'()
    IL_02d7:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02dc:  dup
    IL_02dd:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_23'
    IL_02e2:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_02e7:  ldstr      "empty PriorityQueue"
    IL_02ec:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_24'
    IL_02f1:  dup
    IL_02f2:  brtrue.s   IL_030b
    IL_02f4:  pop
    IL_02f5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02fa:  ldftn      instance void Program/'<>c'::'<Main>b__1_24'()
    IL_0300:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0305:  dup
    IL_0306:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_24'
    IL_030b:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0310:  ldstr      "empty LinkedList"
    IL_0315:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_25'
    IL_031a:  dup
    IL_031b:  brtrue.s   IL_0334
    IL_031d:  pop
    IL_031e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0323:  ldftn      instance void Program/'<>c'::'<Main>b__1_25'()
    IL_0329:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_032e:  dup
    IL_032f:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_25'
    IL_0334:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0339:  ldstr      "another list's node"
    IL_033e:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_26'
    IL_0343:  dup
    IL_0344:  brtrue.s   IL_035d
    IL_0346:  pop
    IL_0347:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_034c:  ldftn      instance void Program/'<>c'::'<Main>b__1_26'()
    IL_0352:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0357:  dup
    IL_0358:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_26'
    IL_035d:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0362:  ldloc.0
    IL_0363:  newobj     instance void [System.Runtime]System.Collections.Hashtable::.ctor()
    IL_0368:  ldc.i4.1
    IL_0369:  box        [System.Runtime]System.Int32
    IL_036e:  stloc.1
    IL_036f:  dup
    IL_0370:  ldloc.1
    IL_0371:  ldc.i4.1
    IL_0372:  box        [System.Runtime]System.Int32
    IL_0377:  callvirt   instance void [System.Runtime]System.Collections.Hashtable::set_Item(object,
                                                                                              object)
    IL_037c:  stfld      class [System.Runtime]System.Collections.Hashtable Program/'<>c__DisplayClass1_0'::table
    IL_0381:  ldstr      "Hashtable duplicate"
    IL_0386:  ldloc.0
    IL_0387:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__27'()
    IL_038d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0392:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0397:  ldstr      "Hashtable null key"
    IL_039c:  ldloc.0
    IL_039d:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__28'()
    IL_03a3:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03a8:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_03ad:  ldstr      "Hashtable overwrite while enumerating"
    IL_03b2:  ldloc.0
    IL_03b3:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__29'()
    IL_03b9:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03be:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_03c3:  ldstr      "Current before MoveNext"
    IL_03c8:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_30'
    IL_03cd:  dup
    IL_03ce:  brtrue.s   IL_03e7
    IL_03d0:  pop
    IL_03d1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03d6:  ldftn      instance void Program/'<>c'::'<Main>b__1_30'()
    IL_03dc:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03e1:  dup
    IL_03e2:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_30'
    IL_03e7:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_03ec:  ldstr      "backwards range"
    IL_03f1:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_31'
    IL_03f6:  dup
    IL_03f7:  brtrue.s   IL_0410
    IL_03f9:  pop
    IL_03fa:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03ff:  ldftn      instance void Program/'<>c'::'<Main>b__1_31'()
    IL_0405:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_040a:  dup
    IL_040b:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_31'
    IL_0410:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0415:  ret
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
