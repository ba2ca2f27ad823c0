// `constrained.` calls a struct's own method in place, and boxes only to reach an inherited one.
// Generated from constrained.cs by regenerate.py.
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
.assembly constrained
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module constrained.exe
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
.class interface private abstract auto ansi beforefieldinit ITally
{
  .method public hidebysig newslot abstract virtual
          instance void  Bump() cil managed
  {
  } // end of method ITally::Bump
  .method public hidebysig newslot abstract virtual
          instance int32  Read() cil managed
  {
  } // end of method ITally::Read
  .method public hidebysig newslot virtual
          instance void  BumpTwice() cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance void ITally::Bump()
    IL_0006:  ldarg.0
    IL_0007:  callvirt   instance void ITally::Bump()
    IL_000c:  ret
  } // end of method ITally::BumpTwice
  .method public hidebysig newslot abstract virtual
          instance string  With<U>(!!U other) cil managed
  {
  } // end of method ITally::With
} // end of class ITally
.class private sequential ansi sealed beforefieldinit Own
       extends [System.Runtime]System.ValueType
       implements ITally
{
  .field private int32 count
  .method public hidebysig newslot virtual final
          instance void  Bump() cil managed
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Own::count
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stfld      int32 Own::count
    IL_000e:  ret
  } // end of method Own::Bump
  .method private hidebysig newslot virtual final
          instance int32  ITally.Read() cil managed
  {
    .override ITally::Read
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Own::count
    IL_0006:  ret
  } // end of method Own::ITally.Read
  .method public hidebysig newslot virtual final
          instance void  BumpTwice() cil managed
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Own::count
    IL_0007:  ldc.i4.2
    IL_0008:  add
    IL_0009:  stfld      int32 Own::count
    IL_000e:  ret
  } // end of method Own::BumpTwice
  .method public hidebysig newslot virtual final
          instance string  With<U>(!!U other) cil managed
  {
    // Code size       60 (0x3c)
    .maxstack  3
    .locals init (int32 V_0,
             !!U V_1)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Own::count
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  stfld      int32 Own::count
    IL_0010:  ldloca.s   V_0
    IL_0012:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0017:  ldstr      " with "
    IL_001c:  ldarg.1
    IL_001d:  stloc.1
    IL_001e:  ldloc.1
    IL_001f:  box        !!U
    IL_0024:  brtrue.s   IL_0029
    IL_0026:  ldnull
    IL_0027:  br.s       IL_0036
    IL_0029:  ldloca.s   V_1
    IL_002b:  constrained. !!U
    IL_0031:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0036:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_003b:  ret
  } // end of method Own::With
  .method public hidebysig virtual instance int32
          GetHashCode() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Own::count
    IL_0006:  ret
  } // end of method Own::GetHashCode
  .method public hidebysig virtual instance string
          ToString() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "own"
    IL_0005:  ret
  } // end of method Own::ToString
} // end of class Own
.class private sequential ansi sealed beforefieldinit Inherits
       extends [System.Runtime]System.ValueType
       implements ITally
{
  .field private int32 count
  .method public hidebysig newslot virtual final
          instance void  Bump() cil managed
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Inherits::count
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stfld      int32 Inherits::count
    IL_000e:  ret
  } // end of method Inherits::Bump
  .method public hidebysig newslot virtual final
          instance int32  Read() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Inherits::count
    IL_0006:  ret
  } // end of method Inherits::Read
  .method private hidebysig newslot virtual final
          instance string  ITally.With<U>(!!U other) cil managed
  {
    .override ITally::With
    // Code size       60 (0x3c)
    .maxstack  3
    .locals init (int32 V_0,
             !!U V_1)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Inherits::count
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  stfld      int32 Inherits::count
    IL_0010:  ldloca.s   V_0
    IL_0012:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0017:  ldstr      " and "
    IL_001c:  ldarg.1
    IL_001d:  stloc.1
    IL_001e:  ldloc.1
    IL_001f:  box        !!U
    IL_0024:  brtrue.s   IL_0029
    IL_0026:  ldnull
    IL_0027:  br.s       IL_0036
    IL_0029:  ldloca.s   V_1
    IL_002b:  constrained. !!U
    IL_0031:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0036:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_003b:  ret
  } // end of method Inherits::ITally.With
  .method public hidebysig instance string
          ToString() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "hides, and does not override"
    IL_0005:  ret
  } // end of method Inherits::ToString
} // end of class Inherits
.class private auto ansi beforefieldinit Shared
       extends [System.Runtime]System.Object
       implements ITally
{
  .field private int32 count
  .method public hidebysig newslot virtual final
          instance void  Bump() cil managed
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Shared::count
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stfld      int32 Shared::count
    IL_000e:  ret
  } // end of method Shared::Bump
  .method public hidebysig newslot virtual final
          instance int32  Read() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Shared::count
    IL_0006:  ret
  } // end of method Shared::Read
  .method public hidebysig newslot virtual final
          instance string  With<U>(!!U other) cil managed
  {
    // Code size       60 (0x3c)
    .maxstack  3
    .locals init (int32 V_0,
             !!U V_1)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Shared::count
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  stfld      int32 Shared::count
    IL_0010:  ldloca.s   V_0
    IL_0012:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0017:  ldstr      " beside "
    IL_001c:  ldarg.1
    IL_001d:  stloc.1
    IL_001e:  ldloc.1
    IL_001f:  box        !!U
    IL_0024:  brtrue.s   IL_0029
    IL_0026:  ldnull
    IL_0027:  br.s       IL_0036
    IL_0029:  ldloca.s   V_1
    IL_002b:  constrained. !!U
    IL_0031:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0036:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_003b:  ret
  } // end of method Shared::With
  .method public hidebysig virtual instance string
          ToString() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "shared"
    IL_0005:  ret
  } // end of method Shared::ToString
  .method public hidebysig specialname rtspecialname
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Shared::.ctor
} // end of class Shared
.class private auto ansi sealed Colour
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal class Colour Red = int32(0x00000000)
  .field public static literal class Colour Green = int32(0x00000001)
} // end of class Colour
.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Action '<>9__7_0'
    .field public static class [System.Runtime]System.Action '<>9__7_1'
    .field public static class [System.Runtime]System.Action '<>9__7_2'
    .field public static class [System.Runtime]System.Action '<>9__7_3'
    .field public static class [System.Runtime]System.Action '<>9__7_4'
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
            '<Main>b__7_0'() cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  call       string Program::Text<string>(!!0)
      IL_0006:  pop
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__7_0'
    .method assembly hidebysig instance void
            '<Main>b__7_1'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  1
      .locals init (valuetype [System.Runtime]System.Nullable`1<int32> V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    valuetype [System.Runtime]System.Nullable`1<int32>
      IL_0008:  ldloc.0
      IL_0009:  call       string Program::TypeOf<valuetype [System.Runtime]System.Nullable`1<int32>>(!!0)
      IL_000e:  pop
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__7_1'
    .method assembly hidebysig instance void
            '<Main>b__7_2'() cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  call       int32 Program::Hash<class Colour>(!!0)
      IL_0006:  pop
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__7_2'
    .method assembly hidebysig instance void
            '<Main>b__7_3'() cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.0
      IL_0002:  call       bool Program::Same<class Colour>(!!0,
                                                            !!0)
      IL_0007:  pop
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__7_3'
    .method assembly hidebysig instance void
            '<Main>b__7_4'() cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.2
      IL_0002:  call       bool Program::Same<int32>(!!0,
                                                     !!0)
      IL_0007:  pop
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__7_4'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass2_0`1'<(ITally) T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public !T tally
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass2_0`1'::.ctor
    .method assembly hidebysig instance void
            '<Try>b__0'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     !0 class Program/'<>c__DisplayClass2_0`1'<!T>::tally
      IL_0006:  call       void Program::Bump<!T>(!!0&)
      IL_000b:  ret
    } // end of method '<>c__DisplayClass2_0`1'::'<Try>b__0'
    .method assembly hidebysig instance void
            '<Try>b__1'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     !0 class Program/'<>c__DisplayClass2_0`1'<!T>::tally
      IL_0006:  call       void Program::BumpTwice<!T>(!!0&)
      IL_000b:  ret
    } // end of method '<>c__DisplayClass2_0`1'::'<Try>b__1'
    .method assembly hidebysig instance void
            '<Try>b__2'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     !0 class Program/'<>c__DisplayClass2_0`1'<!T>::tally
      IL_0006:  constrained. !T
      IL_000c:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
      IL_0011:  pop
      IL_0012:  ret
    } // end of method '<>c__DisplayClass2_0`1'::'<Try>b__2'
  } // end of class '<>c__DisplayClass2_0`1'
  .method private hidebysig static void  Bump<(ITally) T>(!!T& tally) cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  constrained. !!T
    IL_0007:  callvirt   instance void ITally::Bump()
    IL_000c:  ret
  } // end of method Program::Bump
  .method private hidebysig static void  BumpTwice<(ITally) T>(!!T& tally) cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  constrained. !!T
    IL_0007:  callvirt   instance void ITally::BumpTwice()
    IL_000c:  ret
  } // end of method Program::BumpTwice
  .method private hidebysig static void  Try<(ITally) T>(string name,
                                                         !!T tally) cil managed
  {
    // Code size       227 (0xe3)
    .maxstack  6
    .locals init (class Program/'<>c__DisplayClass2_0`1'<!!T> V_0,
             !!T[] V_1)
    IL_0000:  newobj     instance void class Program/'<>c__DisplayClass2_0`1'<!!T>::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::tally
    IL_000d:  ldc.i4.1
    IL_000e:  newarr     !!T
    IL_0013:  dup
    IL_0014:  ldc.i4.0
    IL_0015:  ldloc.0
    IL_0016:  ldfld      !0 class Program/'<>c__DisplayClass2_0`1'<!!T>::tally
    IL_001b:  stelem     !!T
    IL_0020:  stloc.1
    IL_0021:  ldloc.1
    IL_0022:  ldc.i4.0
    IL_0023:  ldelema    !!T
    IL_0028:  call       void Program::Bump<!!0>(!!0&)
    IL_002d:  ldloc.1
    IL_002e:  ldc.i4.0
    IL_002f:  ldelema    !!T
    IL_0034:  call       void Program::BumpTwice<!!0>(!!0&)
    IL_0039:  ldstr      "{0}: {1}, {2}, {3}"
    IL_003e:  ldc.i4.4
    IL_003f:  newarr     [System.Runtime]System.Object
    IL_0044:  dup
    IL_0045:  ldc.i4.0
    IL_0046:  ldarg.0
    IL_0047:  stelem.ref
    IL_0048:  dup
    IL_0049:  ldc.i4.1
    IL_004a:  ldloc.1
    IL_004b:  ldc.i4.0
    IL_004c:  readonly.
    IL_004e:  ldelema    !!T
    IL_0053:  ldc.r8     1.5
    IL_005c:  constrained. !!T
    IL_0062:  callvirt   instance string ITally::With<float64>(!!0)
    IL_0067:  stelem.ref
    IL_0068:  dup
    IL_0069:  ldc.i4.2
    IL_006a:  ldloc.1
    IL_006b:  ldc.i4.0
    IL_006c:  readonly.
    IL_006e:  ldelema    !!T
    IL_0073:  constrained. !!T
    IL_0079:  callvirt   instance int32 ITally::Read()
    IL_007e:  box        [System.Runtime]System.Int32
    IL_0083:  stelem.ref
    IL_0084:  dup
    IL_0085:  ldc.i4.3
    IL_0086:  ldloc.1
    IL_0087:  ldc.i4.0
    IL_0088:  readonly.
    IL_008a:  ldelema    !!T
    IL_008f:  constrained. !!T
    IL_0095:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_009a:  stelem.ref
    IL_009b:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_00a0:  ldstr      "  Bump"
    IL_00a5:  ldloc.0
    IL_00a6:  ldftn      instance void class Program/'<>c__DisplayClass2_0`1'<!!T>::'<Try>b__0'()
    IL_00ac:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00b1:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_00b6:  ldstr      "  BumpTwice"
    IL_00bb:  ldloc.0
    IL_00bc:  ldftn      instance void class Program/'<>c__DisplayClass2_0`1'<!!T>::'<Try>b__1'()
    IL_00c2:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00c7:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_00cc:  ldstr      "  GetHashCode"
    IL_00d1:  ldloc.0
    IL_00d2:  ldftn      instance void class Program/'<>c__DisplayClass2_0`1'<!!T>::'<Try>b__2'()
    IL_00d8:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00dd:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_00e2:  ret
  } // end of method Program::Try
  .method private hidebysig static string
          Text<T>(!!T 'value') cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarga.s   'value'
    IL_0002:  constrained. !!T
    IL_0008:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_000d:  ret
  } // end of method Program::Text
  .method private hidebysig static int32
          Hash<T>(!!T 'value') cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarga.s   'value'
    IL_0002:  constrained. !!T
    IL_0008:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000d:  ret
  } // end of method Program::Hash
  .method private hidebysig static bool  Same<T>(!!T x,
                                                 !!T y) cil managed
  {
    // Code size       20 (0x14)
    .maxstack  8
    IL_0000:  ldarga.s   x
    IL_0002:  ldarg.1
    IL_0003:  box        !!T
    IL_0008:  constrained. !!T
    IL_000e:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_0013:  ret
  } // end of method Program::Same
  .method private hidebysig static string
          TypeOf<T>(!!T 'value') cil managed
  {
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldarga.s   'value'
    IL_0002:  constrained. !!T
    IL_0008:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_000d:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_0012:  ret
  } // end of method Program::TypeOf
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       449 (0x1c1)
    .maxstack  6
    .locals init (class Own V_0,
             class Inherits V_1,
             valuetype [System.Runtime]System.Nullable`1<int32> V_2)
    IL_0000:  ldstr      "Own"
    IL_0005:  ldloca.s   V_0
    IL_0007:  initobj    Own
    IL_000d:  ldloc.0
    IL_000e:  call       void Program::Try<class Own>(string,
                                                      !!0)
    IL_0013:  ldstr      "Inherits"
    IL_0018:  ldloca.s   V_1
    IL_001a:  initobj    Inherits
    IL_0020:  ldloc.1
    IL_0021:  call       void Program::Try<class Inherits>(string,
                                                           !!0)
    IL_0026:  ldstr      "Shared"
    IL_002b:  newobj     instance void Shared::.ctor()
    IL_0030:  call       void Program::Try<class Shared>(string,
                                                         !!0)
    IL_0035:  ldstr      "boxed Inherits"
    IL_003a:  ldloca.s   V_1
    IL_003c:  initobj    Inherits
    IL_0042:  ldloc.1
    IL_0043:  box        Inherits
    IL_0048:  call       void Program::Try<class ITally>(string,
                                                         !!0)
    IL_004d:  ldstr      "{0} {1} [{2}] {3} {4} {5}"
    IL_0052:  ldc.i4.6
    IL_0053:  newarr     [System.Runtime]System.Object
    IL_0058:  dup
    IL_0059:  ldc.i4.0
    IL_005a:  ldc.i4.1
    IL_005b:  call       string Program::Text<class Colour>(!!0)
    IL_0060:  stelem.ref
    IL_0061:  dup
    IL_0062:  ldc.i4.1
    IL_0063:  ldc.i4.3
    IL_0064:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    IL_0069:  call       string Program::Text<valuetype [System.Runtime]System.Nullable`1<int32>>(!!0)
    IL_006e:  stelem.ref
    IL_006f:  dup
    IL_0070:  ldc.i4.2
    IL_0071:  ldloca.s   V_2
    IL_0073:  initobj    valuetype [System.Runtime]System.Nullable`1<int32>
    IL_0079:  ldloc.2
    IL_007a:  call       string Program::Text<valuetype [System.Runtime]System.Nullable`1<int32>>(!!0)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.3
    IL_0082:  ldc.i4.1
    IL_0083:  call       int32 Program::Hash<class Colour>(!!0)
    IL_0088:  box        [System.Runtime]System.Int32
    IL_008d:  stelem.ref
    IL_008e:  dup
    IL_008f:  ldc.i4.4
    IL_0090:  ldloca.s   V_2
    IL_0092:  initobj    valuetype [System.Runtime]System.Nullable`1<int32>
    IL_0098:  ldloc.2
    IL_0099:  call       int32 Program::Hash<valuetype [System.Runtime]System.Nullable`1<int32>>(!!0)
    IL_009e:  box        [System.Runtime]System.Int32
    IL_00a3:  stelem.ref
    IL_00a4:  dup
    IL_00a5:  ldc.i4.5
    IL_00a6:  ldloca.s   V_2
    IL_00a8:  initobj    valuetype [System.Runtime]System.Nullable`1<int32>
    IL_00ae:  ldloc.2
    IL_00af:  ldloca.s   V_2
    IL_00b1:  initobj    valuetype [System.Runtime]System.Nullable`1<int32>
    IL_00b7:  ldloc.2
    IL_00b8:  call       bool Program::Same<valuetype [System.Runtime]System.Nullable`1<int32>>(!!0,
                                                                                      !!0)
    IL_00bd:  box        [System.Runtime]System.Boolean
    IL_00c2:  stelem.ref
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_00c8:  ldstr      "{0} {1} {2}"
    IL_00cd:  ldc.i4.3
    IL_00ce:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    IL_00d3:  call       string Program::TypeOf<valuetype [System.Runtime]System.Nullable`1<int32>>(!!0)
    IL_00d8:  ldc.i4.0
    IL_00d9:  box        Colour
    IL_00de:  call       string Program::TypeOf<object>(!!0)
    IL_00e3:  ldc.i4.0
    IL_00e4:  newarr     [System.Runtime]System.Int32
    IL_00e9:  call       string Program::TypeOf<int32[]>(!!0)
    IL_00ee:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_00f3:  ldstr      "null reference"
    IL_00f8:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__7_0'
    IL_00fd:  dup
    IL_00fe:  brtrue.s   IL_0117
    IL_0100:  pop
    IL_0101:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0106:  ldftn      instance void Program/'<>c'::'<Main>b__7_0'()
    IL_010c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0111:  dup
    IL_0112:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__7_0'
    IL_0117:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_011c:  ldstr      "GetType of an empty Nullable"
    IL_0121:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__7_1'
    IL_0126:  dup
    IL_0127:  brtrue.s   IL_0140
    IL_0129:  pop
    IL_012a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_012f:  ldftn      instance void Program/'<>c'::'<Main>b__7_1'()
    IL_0135:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_013a:  dup
    IL_013b:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__7_1'
    IL_0140:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0145:  ldstr      "enum GetHashCode"
    IL_014a:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__7_2'
    IL_014f:  dup
    IL_0150:  brtrue.s   IL_0169
    IL_0152:  pop
    IL_0153:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0158:  ldftn      instance void Program/'<>c'::'<Main>b__7_2'()
    IL_015e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0163:  dup
    IL_0164:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__7_2'
    IL_0169:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_016e:  ldstr      "enum Equals"
    IL_0173:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__7_3'
    IL_0178:  dup
    IL_0179:  brtrue.s   IL_0192
    IL_017b:  pop
    IL_017c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0181:  ldftn      instance void Program/'<>c'::'<Main>b__7_3'()
    IL_0187:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_018c:  dup
    IL_018d:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__7_3'
    IL_0192:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0197:  ldstr      "int Equals"
    IL_019c:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__7_4'
    IL_01a1:  dup
    IL_01a2:  brtrue.s   IL_01bb
    IL_01a4:  pop
    IL_01a5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01aa:  ldftn      instance void Program/'<>c'::'<Main>b__7_4'()
    IL_01b0:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01b5:  dup
    IL_01b6:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__7_4'
    IL_01bb:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_01c0:  ret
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
