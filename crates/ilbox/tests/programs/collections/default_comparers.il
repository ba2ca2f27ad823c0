// The default comparers box a struct only when it lacks IEquatable<T> or IComparable<T>.
// Generated from default_comparers.cs by regenerate.py.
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
.assembly default_comparers
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module default_comparers.exe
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
.class private sequential ansi sealed beforefieldinit Typed
       extends [System.Runtime]System.ValueType
       implements class [System.Runtime]System.IEquatable`1<class Typed>,
                  class [System.Runtime]System.IComparable`1<class Typed>
{
  .field public int32 N
  .method public hidebysig newslot virtual final
          instance bool  Equals(class Typed other) cil managed
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Typed::N
    IL_0006:  ldarg.1
    IL_0007:  ldfld      int32 Typed::N
    IL_000c:  ceq
    IL_000e:  ret
  } // end of method Typed::Equals
  .method public hidebysig newslot virtual final
          instance int32  CompareTo(class Typed other) cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Typed::N
    IL_0006:  ldarg.1
    IL_0007:  ldfld      int32 Typed::N
    IL_000c:  sub
    IL_000d:  ret
  } // end of method Typed::CompareTo
  .method public hidebysig virtual instance int32
          GetHashCode() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Typed::N
    IL_0006:  ret
  } // end of method Typed::GetHashCode
} // end of class Typed
.class private sequential ansi sealed beforefieldinit Loose
       extends [System.Runtime]System.ValueType
       implements [System.Runtime]System.IComparable
{
  .field public int32 N
  .method public hidebysig virtual instance bool
          Equals(object other) cil managed
  {
    // Code size       20 (0x14)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Loose::N
    IL_0006:  ldarg.1
    IL_0007:  unbox      Loose
    IL_000c:  ldfld      int32 Loose::N
    IL_0011:  ceq
    IL_0013:  ret
  } // end of method Loose::Equals
  .method public hidebysig newslot virtual final
          instance int32  CompareTo(object other) cil managed
  {
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Loose::N
    IL_0006:  ldarg.1
    IL_0007:  unbox      Loose
    IL_000c:  ldfld      int32 Loose::N
    IL_0011:  sub
    IL_0012:  ret
  } // end of method Loose::CompareTo
  .method public hidebysig virtual instance int32
          GetHashCode() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Loose::N
    IL_0006:  ret
  } // end of method Loose::GetHashCode
} // end of class Loose
.class private auto ansi sealed Signed
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int8 value__
  .field public static literal class Signed Low = int8(0xFF)
  .field public static literal class Signed High = int8(0x01)
} // end of class Signed
.class private auto ansi sealed Unsigned
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname uint32 value__
  .field public static literal class Unsigned Low = uint32(0x00000001)
  .field public static literal class Unsigned High = uint32(0xFFFFFFFF)
} // end of class Unsigned
.class private auto ansi sealed Wide
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname uint64 value__
  .field public static literal class Wide Low = uint64(0x1)
  .field public static literal class Wide High = uint64(0xFFFFFFFFFFFFFFFF)
} // end of class Wide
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
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  call       class [System.Collections]System.Collections.Generic.Comparer`1<!0> class [System.Collections]System.Collections.Generic.Comparer`1<object>::get_Default()
      IL_0005:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_000a:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_000f:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.Comparer`1<object>::Compare(!0,
                                                                                                                     !0)
      IL_0014:  pop
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__1_0'
    .method assembly hidebysig instance void
            '<Main>b__1_1'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  call       class [System.Collections]System.Collections.Generic.Comparer`1<!0> class [System.Collections]System.Collections.Generic.Comparer`1<int32>::get_Default()
      IL_0005:  ldc.i4.1
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  ldstr      "one"
      IL_0010:  callvirt   instance int32 [System.Runtime]System.Collections.IComparer::Compare(object,
                                                                                                object)
      IL_0015:  pop
      IL_0016:  ret
    } // end of method '<>c'::'<Main>b__1_1'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0`1'<T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public class [System.Collections]System.Collections.Generic.EqualityComparer`1<!T> equality
    .field public !T high
    .field public class [System.Collections]System.Collections.Generic.Comparer`1<!T> order
    .field public !T low
    .field public class [System.Collections]System.Collections.Generic.Dictionary`2<!T,int32> map
    .field public class [System.Collections]System.Collections.Generic.List`1<!T> list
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
            '<Try>b__0'() cil managed
    {
      // Code size       25 (0x19)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class Program/'<>c__DisplayClass0_0`1'<!T>::equality
      IL_0006:  ldarg.0
      IL_0007:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!T>::high
      IL_000c:  ldarg.0
      IL_000d:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!T>::high
      IL_0012:  callvirt   instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::Equals(!0,
                                                                                                                       !0)
      IL_0017:  pop
      IL_0018:  ret
    } // end of method '<>c__DisplayClass0_0`1'::'<Try>b__0'
    .method assembly hidebysig instance void
            '<Try>b__1'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class Program/'<>c__DisplayClass0_0`1'<!T>::equality
      IL_0006:  ldarg.0
      IL_0007:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!T>::high
      IL_000c:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::GetHashCode(!0)
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0`1'::'<Try>b__1'
    .method assembly hidebysig instance void
            '<Try>b__2'() cil managed
    {
      // Code size       25 (0x19)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.Comparer`1<!0> class Program/'<>c__DisplayClass0_0`1'<!T>::order
      IL_0006:  ldarg.0
      IL_0007:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!T>::low
      IL_000c:  ldarg.0
      IL_000d:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!T>::high
      IL_0012:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.Comparer`1<!T>::Compare(!0,
                                                                                                                 !0)
      IL_0017:  pop
      IL_0018:  ret
    } // end of method '<>c__DisplayClass0_0`1'::'<Try>b__2'
    .method assembly hidebysig instance void
            '<Try>b__3'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.Dictionary`2<!0,int32> class Program/'<>c__DisplayClass0_0`1'<!T>::map
      IL_0006:  ldarg.0
      IL_0007:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!T>::high
      IL_000c:  callvirt   instance bool class [System.Collections]System.Collections.Generic.Dictionary`2<!T,int32>::ContainsKey(!0)
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0`1'::'<Try>b__3'
    .method assembly hidebysig instance void
            '<Try>b__4'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<!0> class Program/'<>c__DisplayClass0_0`1'<!T>::list
      IL_0006:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<!T>::Sort()
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0`1'::'<Try>b__4'
    .method assembly hidebysig instance void
            '<Try>b__5'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class [System.Collections]System.Collections.Generic.List`1<!0> class Program/'<>c__DisplayClass0_0`1'<!T>::list
      IL_0006:  ldarg.0
      IL_0007:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!T>::high
      IL_000c:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<!T>::IndexOf(!0)
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0`1'::'<Try>b__5'
  } // end of class '<>c__DisplayClass0_0`1'
  .method private hidebysig static void  Try<T>(string name,
                                                !!T low,
                                                !!T high) cil managed
  {
    // Code size       421 (0x1a5)
    .maxstack  7
    .locals init (class Program/'<>c__DisplayClass0_0`1'<!!T> V_0,
             !!T V_1)
    IL_0000:  newobj     instance void class Program/'<>c__DisplayClass0_0`1'<!!T>::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.2
    IL_0008:  stfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::high
    IL_000d:  ldloc.0
    IL_000e:  ldarg.1
    IL_000f:  stfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::low
    IL_0014:  ldloc.0
    IL_0015:  call       class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<!!T>::get_Default()
    IL_001a:  stfld      class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class Program/'<>c__DisplayClass0_0`1'<!!T>::equality
    IL_001f:  ldloc.0
    IL_0020:  call       class [System.Collections]System.Collections.Generic.Comparer`1<!0> class [System.Collections]System.Collections.Generic.Comparer`1<!!T>::get_Default()
    IL_0025:  stfld      class [System.Collections]System.Collections.Generic.Comparer`1<!0> class Program/'<>c__DisplayClass0_0`1'<!!T>::order
    IL_002a:  ldstr      "{0}: {1} {2} {3} {4} {5}"
    IL_002f:  ldc.i4.6
    IL_0030:  newarr     [System.Runtime]System.Object
    IL_0035:  dup
    IL_0036:  ldc.i4.0
    IL_0037:  ldarg.0
    IL_0038:  stelem.ref
    IL_0039:  dup
    IL_003a:  ldc.i4.1
    IL_003b:  ldloc.0
    IL_003c:  ldfld      class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class Program/'<>c__DisplayClass0_0`1'<!!T>::equality
    IL_0041:  ldloc.0
    IL_0042:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::low
    IL_0047:  ldloc.0
    IL_0048:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::low
    IL_004d:  callvirt   instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<!!T>::Equals(!0,
                                                                                                                      !0)
    IL_0052:  box        [System.Runtime]System.Boolean
    IL_0057:  stelem.ref
    IL_0058:  dup
    IL_0059:  ldc.i4.2
    IL_005a:  ldloc.0
    IL_005b:  ldfld      class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class Program/'<>c__DisplayClass0_0`1'<!!T>::equality
    IL_0060:  ldloc.0
    IL_0061:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::low
    IL_0066:  ldloc.0
    IL_0067:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::high
    IL_006c:  callvirt   instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<!!T>::Equals(!0,
                                                                                                                      !0)
    IL_0071:  box        [System.Runtime]System.Boolean
    IL_0076:  stelem.ref
    IL_0077:  dup
    IL_0078:  ldc.i4.3
    IL_0079:  ldloc.0
    IL_007a:  ldfld      class [System.Collections]System.Collections.Generic.Comparer`1<!0> class Program/'<>c__DisplayClass0_0`1'<!!T>::order
    IL_007f:  ldloc.0
    IL_0080:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::low
    IL_0085:  ldloc.0
    IL_0086:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::high
    IL_008b:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.Comparer`1<!!T>::Compare(!0,
                                                                                                                !0)
    IL_0090:  call       int32 [System.Runtime]System.Math::Sign(int32)
    IL_0095:  box        [System.Runtime]System.Int32
    IL_009a:  stelem.ref
    IL_009b:  dup
    IL_009c:  ldc.i4.4
    IL_009d:  ldloc.0
    IL_009e:  ldfld      class [System.Collections]System.Collections.Generic.Comparer`1<!0> class Program/'<>c__DisplayClass0_0`1'<!!T>::order
    IL_00a3:  ldloc.0
    IL_00a4:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::high
    IL_00a9:  ldloc.0
    IL_00aa:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::low
    IL_00af:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.Comparer`1<!!T>::Compare(!0,
                                                                                                                !0)
    IL_00b4:  call       int32 [System.Runtime]System.Math::Sign(int32)
    IL_00b9:  box        [System.Runtime]System.Int32
    IL_00be:  stelem.ref
    IL_00bf:  dup
    IL_00c0:  ldc.i4.5
    IL_00c1:  ldloc.0
    IL_00c2:  ldfld      class [System.Collections]System.Collections.Generic.Comparer`1<!0> class Program/'<>c__DisplayClass0_0`1'<!!T>::order
    IL_00c7:  ldloc.0
    IL_00c8:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::high
    IL_00cd:  ldloc.0
    IL_00ce:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::high
    IL_00d3:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.Comparer`1<!!T>::Compare(!0,
                                                                                                                !0)
    IL_00d8:  box        [System.Runtime]System.Int32
    IL_00dd:  stelem.ref
    IL_00de:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_00e3:  ldloc.0
    IL_00e4:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<!!T,int32>::.ctor()
    IL_00e9:  ldloc.0
    IL_00ea:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::high
    IL_00ef:  stloc.1
    IL_00f0:  dup
    IL_00f1:  ldloc.1
    IL_00f2:  ldc.i4.1
    IL_00f3:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<!!T,int32>::set_Item(!0,
                                                                                                                        !1)
    IL_00f8:  stfld      class [System.Collections]System.Collections.Generic.Dictionary`2<!0,int32> class Program/'<>c__DisplayClass0_0`1'<!!T>::map
    IL_00fd:  ldloc.0
    IL_00fe:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<!!T>::.ctor()
    IL_0103:  dup
    IL_0104:  ldloc.0
    IL_0105:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::high
    IL_010a:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<!!T>::Add(!0)
    IL_010f:  dup
    IL_0110:  ldloc.0
    IL_0111:  ldfld      !0 class Program/'<>c__DisplayClass0_0`1'<!!T>::low
    IL_0116:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<!!T>::Add(!0)
    IL_011b:  stfld      class [System.Collections]System.Collections.Generic.List`1<!0> class Program/'<>c__DisplayClass0_0`1'<!!T>::list
    IL_0120:  ldstr      "  Equals"
    IL_0125:  ldloc.0
    IL_0126:  ldftn      instance void class Program/'<>c__DisplayClass0_0`1'<!!T>::'<Try>b__0'()
    IL_012c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0131:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0136:  ldstr      "  GetHashCode"
    IL_013b:  ldloc.0
    IL_013c:  ldftn      instance void class Program/'<>c__DisplayClass0_0`1'<!!T>::'<Try>b__1'()
    IL_0142:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0147:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_014c:  ldstr      "  Compare"
    IL_0151:  ldloc.0
    IL_0152:  ldftn      instance void class Program/'<>c__DisplayClass0_0`1'<!!T>::'<Try>b__2'()
    IL_0158:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_015d:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0162:  ldstr      "  ContainsKey"
    IL_0167:  ldloc.0
    IL_0168:  ldftn      instance void class Program/'<>c__DisplayClass0_0`1'<!!T>::'<Try>b__3'()
    IL_016e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0173:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0178:  ldstr      "  Sort"
    IL_017d:  ldloc.0
    IL_017e:  ldftn      instance void class Program/'<>c__DisplayClass0_0`1'<!!T>::'<Try>b__4'()
    IL_0184:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0189:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_018e:  ldstr      "  IndexOf"
    IL_0193:  ldloc.0
    IL_0194:  ldftn      instance void class Program/'<>c__DisplayClass0_0`1'<!!T>::'<Try>b__5'()
    IL_019a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_019f:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_01a4:  ret
  } // end of method Program::Try
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       421 (0x1a5)
    .maxstack  4
    .locals init (class Typed V_0,
             class Loose V_1,
             valuetype [System.Runtime]System.Nullable`1<int32> V_2)
    IL_0000:  ldstr      "int"
    IL_0005:  ldc.i4.s   -5
    IL_0007:  ldc.i4.7
    IL_0008:  call       void Program::Try<int32>(string,
                                                  !!0,
                                                  !!0)
    IL_000d:  ldstr      "double"
    IL_0012:  ldc.r8     (00 00 00 00 00 00 F8 FF)
    IL_001b:  ldc.r8     0.5
    IL_0024:  call       void Program::Try<float64>(string,
                                                    !!0,
                                                    !!0)
    IL_0029:  ldstr      "string"
    IL_002e:  ldnull
    IL_002f:  ldstr      "b"
    IL_0034:  call       void Program::Try<string>(string,
                                                   !!0,
                                                   !!0)
    IL_0039:  ldstr      "Typed"
    IL_003e:  ldloca.s   V_0
    IL_0040:  initobj    Typed
    IL_0046:  ldloca.s   V_0
    IL_0048:  ldc.i4.1
    IL_0049:  stfld      int32 Typed::N
    IL_004e:  ldloc.0
    IL_004f:  ldloca.s   V_0
    IL_0051:  initobj    Typed
    IL_0057:  ldloca.s   V_0
    IL_0059:  ldc.i4.2
    IL_005a:  stfld      int32 Typed::N
    IL_005f:  ldloc.0
    IL_0060:  call       void Program::Try<class Typed>(string,
                                                        !!0,
                                                        !!0)
    IL_0065:  ldstr      "Loose"
    IL_006a:  ldloca.s   V_1
    IL_006c:  initobj    Loose
    IL_0072:  ldloca.s   V_1
    IL_0074:  ldc.i4.1
    IL_0075:  stfld      int32 Loose::N
    IL_007a:  ldloc.1
    IL_007b:  ldloca.s   V_1
    IL_007d:  initobj    Loose
    IL_0083:  ldloca.s   V_1
    IL_0085:  ldc.i4.2
    IL_0086:  stfld      int32 Loose::N
    IL_008b:  ldloc.1
    IL_008c:  call       void Program::Try<class Loose>(string,
                                                        !!0,
                                                        !!0)
    IL_0091:  ldstr      "Signed"
    IL_0096:  ldc.i4.m1
    IL_0097:  ldc.i4.1
    IL_0098:  call       void Program::Try<class Signed>(string,
                                                         !!0,
                                                         !!0)
    IL_009d:  ldstr      "Unsigned"
    IL_00a2:  ldc.i4.1
    IL_00a3:  ldc.i4.m1
    IL_00a4:  call       void Program::Try<class Unsigned>(string,
                                                           !!0,
                                                           !!0)
    IL_00a9:  ldstr      "Wide"
    IL_00ae:  ldc.i4.1
    IL_00af:  conv.i8
    IL_00b0:  ldc.i4.m1
    IL_00b1:  conv.i8
    IL_00b2:  call       void Program::Try<class Wide>(string,
                                                       !!0,
                                                       !!0)
    IL_00b7:  ldstr      "int?"
    IL_00bc:  ldloca.s   V_2
    IL_00be:  initobj    valuetype [System.Runtime]System.Nullable`1<int32>
    IL_00c4:  ldloc.2
    IL_00c5:  ldc.i4.3
    IL_00c6:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    IL_00cb:  call       void Program::Try<valuetype [System.Runtime]System.Nullable`1<int32>>(string,
                                                                                     !!0,
                                                                                     !!0)
    IL_00d0:  ldstr      "Unsigned?"
    IL_00d5:  ldc.i4.1
    IL_00d6:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<class Unsigned>::.ctor(!0)
    IL_00db:  ldc.i4.m1
    IL_00dc:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<class Unsigned>::.ctor(!0)
    IL_00e1:  call       void Program::Try<valuetype [System.Runtime]System.Nullable`1<class Unsigned>>(string,
                                                                                              !!0,
                                                                                              !!0)
    IL_00e6:  ldstr      "Loose?"
    IL_00eb:  ldloca.s   V_1
    IL_00ed:  initobj    Loose
    IL_00f3:  ldloca.s   V_1
    IL_00f5:  ldc.i4.1
    IL_00f6:  stfld      int32 Loose::N
    IL_00fb:  ldloc.1
    IL_00fc:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<class Loose>::.ctor(!0)
    IL_0101:  ldloca.s   V_1
    IL_0103:  initobj    Loose
    IL_0109:  ldloca.s   V_1
    IL_010b:  ldc.i4.2
    IL_010c:  stfld      int32 Loose::N
    IL_0111:  ldloc.1
    IL_0112:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<class Loose>::.ctor(!0)
    IL_0117:  call       void Program::Try<valuetype [System.Runtime]System.Nullable`1<class Loose>>(string,
                                                                                           !!0,
                                                                                           !!0)
    IL_011c:  ldstr      "object"
    IL_0121:  ldc.i4.1
    IL_0122:  box        [System.Runtime]System.Int32
    IL_0127:  ldc.i4.2
    IL_0128:  box        [System.Runtime]System.Int32
    IL_012d:  call       void Program::Try<object>(string,
                                                   !!0,
                                                   !!0)
    IL_0132:  ldstr      "(int, string)"
    IL_0137:  ldc.i4.1
    IL_0138:  ldstr      "b"
    IL_013d:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<int32,string>::.ctor(!0,
                                                                                                !1)
    IL_0142:  ldc.i4.1
    IL_0143:  ldstr      "c"
    IL_0148:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<int32,string>::.ctor(!0,
                                                                                                !1)
    IL_014d:  call       void Program::Try<valuetype [System.Runtime]System.ValueTuple`2<int32,string>>(string,
                                                                                              !!0,
                                                                                              !!0)
    IL_0152:  ldstr      "no order"
    IL_0157:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_0'
    IL_015c:  dup
    IL_015d:  brtrue.s   IL_0176
    IL_015f:  pop
    IL_0160:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0165:  ldftn      instance void Program/'<>c'::'<Main>b__1_0'()
    IL_016b:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0170:  dup
    IL_0171:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_0'
    IL_0176:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_017b:  ldstr      "wrong type"
    IL_0180:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_1'
    IL_0185:  dup
    IL_0186:  brtrue.s   IL_019f
    IL_0188:  pop
    IL_0189:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_018e:  ldftn      instance void Program/'<>c'::'<Main>b__1_1'()
    IL_0194:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0199:  dup
    IL_019a:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__1_1'
    IL_019f:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_01a4:  ret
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
