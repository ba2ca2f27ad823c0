// A Nullable has no box of its own: it boxes as null or as its value, and unboxes from either.
// Generated from nullable_boxes.cs by regenerate.py.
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
.assembly nullable_boxes
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module nullable_boxes.exe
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
.class interface private abstract auto ansi beforefieldinit INamed
{
  .method public hidebysig newslot specialname abstract virtual
          instance string  get_Name() cil managed
  {
  } // end of method INamed::get_Name
  .property instance string Name()
  {
    .get instance string INamed::get_Name()
  } // end of property INamed::Name
} // end of class INamed
.class private auto ansi sealed Level
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int16 value__
  .field public static literal class Level Low = int16(0x0000)
  .field public static literal class Level High = int16(0x0001)
} // end of class Level
.class private sequential ansi sealed beforefieldinit Record
       extends [System.Runtime]System.ValueType
       implements INamed
{
  .field public uint8 Flag
  .field public string Text
  .field public int64 Number
  .method public hidebysig newslot specialname virtual final
          instance string  get_Name() cil managed
  {
    // Code size       23 (0x17)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Record::Text
    IL_0006:  ldarg.0
    IL_0007:  ldflda     int64 Record::Number
    IL_000c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0011:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0016:  ret
  } // end of method Record::get_Name
  .property instance string Name()
  {
    .get instance string Record::get_Name()
  } // end of property Record::Name
} // end of class Record
.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public static initonly class Program/'<>c' '<>9'
    .field public static class [System.Runtime]System.Action '<>9__4_0'
    .field public static class [System.Runtime]System.Action '<>9__4_1'
    .field public static class [System.Runtime]System.Action '<>9__4_2'
    .field public static class [System.Runtime]System.Action '<>9__4_3'
    .field public static class [System.Runtime]System.Action '<>9__4_4'
    .field public static class [System.Runtime]System.Action '<>9__4_7'
    .field public static class [System.Runtime]System.Action '<>9__4_8'
    .field public static class [System.Runtime]System.Action '<>9__4_12'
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
            '<Main>b__4_0'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  1
      .locals init (valuetype [System.Runtime]System.Nullable`1<int32> V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    valuetype [System.Runtime]System.Nullable`1<int32>
      IL_0008:  ldloc.0
      IL_0009:  call       object Program::Box<valuetype [System.Runtime]System.Nullable`1<int32>>(!!0)
      IL_000e:  call       !!0 Program::Unbox<int32>(object)
      IL_0013:  pop
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__4_0'
    .method assembly hidebysig instance void
            '<Main>b__4_1'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  box        [System.Runtime]System.Int32
      IL_0006:  call       !!0 Program::Unbox<valuetype [System.Runtime]System.Nullable`1<int64>>(object)
      IL_000b:  pop
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__4_1'
    .method assembly hidebysig instance void
            '<Main>b__4_2'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  box        Level
      IL_0006:  call       !!0 Program::Unbox<int16>(object)
      IL_000b:  pop
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__4_2'
    .method assembly hidebysig instance void
            '<Main>b__4_3'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  box        Level
      IL_0006:  call       !!0 Program::Unbox<valuetype [System.Runtime]System.Nullable`1<int16>>(object)
      IL_000b:  pop
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__4_3'
    .method assembly hidebysig instance void
            '<Main>b__4_4'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  box        [System.Runtime]System.Int16
      IL_0006:  call       !!0 Program::Unbox<valuetype [System.Runtime]System.Nullable`1<class Level>>(object)
      IL_000b:  pop
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__4_4'
    .method assembly hidebysig instance void
            '<Main>b__4_7'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  conv.u1
      IL_0002:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<uint8>::.ctor(!0)
      IL_0007:  call       object Program::Box<valuetype [System.Runtime]System.Nullable`1<uint8>>(!!0)
      IL_000c:  stsfld     object Meter::Sink
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__4_7'
    .method assembly hidebysig instance void
            '<Main>b__4_8'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  conv.i8
      IL_0002:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<int64>::.ctor(!0)
      IL_0007:  call       object Program::Box<valuetype [System.Runtime]System.Nullable`1<int64>>(!!0)
      IL_000c:  stsfld     object Meter::Sink
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__4_8'
    .method assembly hidebysig instance void
            '<Main>b__4_12'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldc.i4.3
      IL_0001:  newarr     valuetype [System.Runtime]System.Nullable`1<class Record>
      IL_0006:  stsfld     object Meter::Sink
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__4_12'
  } // end of class '<>c'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass4_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public valuetype [System.Runtime]System.Nullable`1<class Record> none
    .field public valuetype [System.Runtime]System.Nullable`1<class Record> 'record'
    .field public object 'box'
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass4_0'::.ctor
    .method assembly hidebysig instance void
            '<Main>b__5'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     valuetype [System.Runtime]System.Nullable`1<class Record> Program/'<>c__DisplayClass4_0'::none
      IL_0006:  call       instance !0 valuetype [System.Runtime]System.Nullable`1<class Record>::get_Value()
      IL_000b:  box        Record
      IL_0010:  stsfld     object Meter::Sink
      IL_0015:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__5'
    .method assembly hidebysig instance void
            '<Main>b__6'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      valuetype [System.Runtime]System.Nullable`1<class Record> Program/'<>c__DisplayClass4_0'::none
      IL_0006:  box        valuetype [System.Runtime]System.Nullable`1<class Record>
      IL_000b:  stsfld     object Meter::Sink
      IL_0010:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__6'
    .method assembly hidebysig instance void
            '<Main>b__9'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      valuetype [System.Runtime]System.Nullable`1<class Record> Program/'<>c__DisplayClass4_0'::'record'
      IL_0006:  box        valuetype [System.Runtime]System.Nullable`1<class Record>
      IL_000b:  stsfld     object Meter::Sink
      IL_0010:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__9'
    .method assembly hidebysig instance void
            '<Main>b__10'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldarg.0
      IL_0002:  ldfld      object Program/'<>c__DisplayClass4_0'::'box'
      IL_0007:  call       !!0 Program::Unbox<valuetype [System.Runtime]System.Nullable`1<class Record>>(object)
      IL_000c:  stfld      valuetype [System.Runtime]System.Nullable`1<class Record> Program/'<>c__DisplayClass4_0'::'record'
      IL_0011:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__10'
    .method assembly hidebysig instance void
            '<Main>b__11'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      valuetype [System.Runtime]System.Nullable`1<class Record> Program/'<>c__DisplayClass4_0'::'record'
      IL_0006:  call       bool Program::IsNull<valuetype [System.Runtime]System.Nullable`1<class Record>>(!!0)
      IL_000b:  pop
      IL_000c:  ret
    } // end of method '<>c__DisplayClass4_0'::'<Main>b__11'
  } // end of class '<>c__DisplayClass4_0'
  .method private hidebysig static object
          Box<T>(!!T 'value') cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  box        !!T
    IL_0006:  ret
  } // end of method Program::Box
  .method private hidebysig static !!T  Unbox<T>(object 'box') cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  unbox.any  !!T
    IL_0006:  ret
  } // end of method Program::Unbox
  .method private hidebysig static bool  Is<T>(object 'box') cil managed
  {
    // Code size       10 (0xa)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  isinst     !!T
    IL_0006:  ldnull
    IL_0007:  cgt.un
    IL_0009:  ret
  } // end of method Program::Is
  .method private hidebysig static bool  IsNull<T>(!!T 'value') cil managed
  {
    // Code size       10 (0xa)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  box        !!T
    IL_0006:  ldnull
    IL_0007:  ceq
    IL_0009:  ret
  } // end of method Program::IsNull
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1207 (0x4b7)
    .maxstack  6
    .locals init (class Program/'<>c__DisplayClass4_0' V_0,
             class Record V_1,
             class Level V_2,
             valuetype [System.Runtime]System.Nullable`1<class Record> V_3,
             valuetype [System.Runtime]System.Nullable`1<int32> V_4,
             class [System.Runtime]System.Collections.IEnumerator V_5,
             object V_6,
             class [System.Runtime]System.IDisposable V_7)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass4_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldloca.s   V_1
    IL_0009:  initobj    Record
    IL_000f:  ldloca.s   V_1
    IL_0011:  ldc.i4.1
    IL_0012:  stfld      uint8 Record::Flag
    IL_0017:  ldloca.s   V_1
    IL_0019:  ldstr      "r"
    IL_001e:  ldc.i4.1
    IL_001f:  stloc.2
    IL_0020:  ldloca.s   V_2
    IL_0022:  constrained. Level
    IL_0028:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_002d:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0032:  stfld      string Record::Text
    IL_0037:  ldloca.s   V_1
    IL_0039:  ldc.i4.7
    IL_003a:  conv.i8
    IL_003b:  stfld      int64 Record::Number
    IL_0040:  ldloc.1
    IL_0041:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<class Record>::.ctor(!0)
    IL_0046:  stfld      valuetype [System.Runtime]System.Nullable`1<class Record> Program/'<>c__DisplayClass4_0'::'record'
    IL_004b:  ldloc.0
    IL_004c:  ldflda     valuetype [System.Runtime]System.Nullable`1<class Record> Program/'<>c__DisplayClass4_0'::none
    IL_0051:  initobj    valuetype [System.Runtime]System.Nullable`1<class Record>
    IL_0057:  ldloc.0
    IL_0058:  ldloc.0
    IL_0059:  ldfld      valuetype [System.Runtime]System.Nullable`1<class Record> Program/'<>c__DisplayClass4_0'::'record'
    IL_005e:  box        valuetype [System.Runtime]System.Nullable`1<class Record>
    IL_0063:  stfld      object Program/'<>c__DisplayClass4_0'::'box'
    IL_0068:  ldstr      "{0} {1} {2} {3}"
    IL_006d:  ldc.i4.4
    IL_006e:  newarr     [System.Runtime]System.Object
    IL_0073:  dup
    IL_0074:  ldc.i4.0
    IL_0075:  ldloc.0
    IL_0076:  ldfld      object Program/'<>c__DisplayClass4_0'::'box'
    IL_007b:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_0080:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_0085:  stelem.ref
    IL_0086:  dup
    IL_0087:  ldc.i4.1
    IL_0088:  ldloc.0
    IL_0089:  ldfld      valuetype [System.Runtime]System.Nullable`1<class Record> Program/'<>c__DisplayClass4_0'::'record'
    IL_008e:  box        valuetype [System.Runtime]System.Nullable`1<class Record>
    IL_0093:  callvirt   instance string INamed::get_Name()
    IL_0098:  stelem.ref
    IL_0099:  dup
    IL_009a:  ldc.i4.2
    IL_009b:  ldloc.0
    IL_009c:  ldfld      valuetype [System.Runtime]System.Nullable`1<class Record> Program/'<>c__DisplayClass4_0'::none
    IL_00a1:  box        valuetype [System.Runtime]System.Nullable`1<class Record>
    IL_00a6:  ldnull
    IL_00a7:  ceq
    IL_00a9:  box        [System.Runtime]System.Boolean
    IL_00ae:  stelem.ref
    IL_00af:  dup
    IL_00b0:  ldc.i4.3
    IL_00b1:  ldloc.0
    IL_00b2:  ldfld      object Program/'<>c__DisplayClass4_0'::'box'
    IL_00b7:  unbox.any  valuetype [System.Runtime]System.Nullable`1<class Record>
    IL_00bc:  stloc.3
    IL_00bd:  ldloca.s   V_3
    IL_00bf:  call       instance !0 valuetype [System.Runtime]System.Nullable`1<class Record>::get_Value()
    IL_00c4:  stloc.1
    IL_00c5:  ldloca.s   V_1
    IL_00c7:  call       instance string Record::get_Name()
    IL_00cc:  stelem.ref
    IL_00cd:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_00d2:  ldstr      "{0} {1} {2} {3}"
    IL_00d7:  ldc.i4.4
    IL_00d8:  newarr     [System.Runtime]System.Object
    IL_00dd:  dup
    IL_00de:  ldc.i4.0
    IL_00df:  ldloc.0
    IL_00e0:  ldfld      valuetype [System.Runtime]System.Nullable`1<class Record> Program/'<>c__DisplayClass4_0'::none
    IL_00e5:  call       object Program::Box<valuetype [System.Runtime]System.Nullable`1<class Record>>(!!0)
    IL_00ea:  ldnull
    IL_00eb:  ceq
    IL_00ed:  box        [System.Runtime]System.Boolean
    IL_00f2:  stelem.ref
    IL_00f3:  dup
    IL_00f4:  ldc.i4.1
    IL_00f5:  ldnull
    IL_00f6:  call       !!0 Program::Unbox<valuetype [System.Runtime]System.Nullable`1<class Record>>(object)
    IL_00fb:  stloc.3
    IL_00fc:  ldloca.s   V_3
    IL_00fe:  call       instance bool valuetype [System.Runtime]System.Nullable`1<class Record>::get_HasValue()
    IL_0103:  box        [System.Runtime]System.Boolean
    IL_0108:  stelem.ref
    IL_0109:  dup
    IL_010a:  ldc.i4.2
    IL_010b:  ldc.i4.1
    IL_010c:  box        Level
    IL_0111:  call       !!0 Program::Unbox<valuetype [System.Runtime]System.Nullable`1<class Level>>(object)
    IL_0116:  box        valuetype [System.Runtime]System.Nullable`1<class Level>
    IL_011b:  stelem.ref
    IL_011c:  dup
    IL_011d:  ldc.i4.3
    IL_011e:  ldc.r8     0.5
    IL_0127:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<float64>::.ctor(!0)
    IL_012c:  call       object Program::Box<valuetype [System.Runtime]System.Nullable`1<float64>>(!!0)
    IL_0131:  call       !!0 Program::Unbox<valuetype [System.Runtime]System.Nullable`1<float64>>(object)
    IL_0136:  box        valuetype [System.Runtime]System.Nullable`1<float64>
    IL_013b:  stelem.ref
    IL_013c:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_0141:  ldstr      "{0} {1} {2} {3} {4}"
    IL_0146:  ldc.i4.5
    IL_0147:  newarr     [System.Runtime]System.Object
    IL_014c:  dup
    IL_014d:  ldc.i4.0
    IL_014e:  ldc.i4.1
    IL_014f:  box        [System.Runtime]System.Int32
    IL_0154:  call       bool Program::Is<valuetype [System.Runtime]System.Nullable`1<int32>>(object)
    IL_0159:  box        [System.Runtime]System.Boolean
    IL_015e:  stelem.ref
    IL_015f:  dup
    IL_0160:  ldc.i4.1
    IL_0161:  ldnull
    IL_0162:  call       bool Program::Is<valuetype [System.Runtime]System.Nullable`1<int32>>(object)
    IL_0167:  box        [System.Runtime]System.Boolean
    IL_016c:  stelem.ref
    IL_016d:  dup
    IL_016e:  ldc.i4.2
    IL_016f:  ldc.i4.1
    IL_0170:  conv.i8
    IL_0171:  box        [System.Runtime]System.Int64
    IL_0176:  call       bool Program::Is<valuetype [System.Runtime]System.Nullable`1<int32>>(object)
    IL_017b:  box        [System.Runtime]System.Boolean
    IL_0180:  stelem.ref
    IL_0181:  dup
    IL_0182:  ldc.i4.3
    IL_0183:  ldc.i4.1
    IL_0184:  box        [System.Runtime]System.Int16
    IL_0189:  call       bool Program::Is<valuetype [System.Runtime]System.Nullable`1<class Level>>(object)
    IL_018e:  box        [System.Runtime]System.Boolean
    IL_0193:  stelem.ref
    IL_0194:  dup
    IL_0195:  ldc.i4.4
    IL_0196:  ldc.i4.0
    IL_0197:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<class Level>::.ctor(!0)
    IL_019c:  call       object Program::Box<valuetype [System.Runtime]System.Nullable`1<class Level>>(!!0)
    IL_01a1:  call       bool Program::Is<class Level>(object)
    IL_01a6:  box        [System.Runtime]System.Boolean
    IL_01ab:  stelem.ref
    IL_01ac:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_01b1:  ldstr      "{0} {1} {2} [{3}]"
    IL_01b6:  ldc.i4.4
    IL_01b7:  newarr     [System.Runtime]System.Object
    IL_01bc:  dup
    IL_01bd:  ldc.i4.0
    IL_01be:  ldloc.0
    IL_01bf:  ldfld      valuetype [System.Runtime]System.Nullable`1<class Record> Program/'<>c__DisplayClass4_0'::none
    IL_01c4:  call       bool Program::IsNull<valuetype [System.Runtime]System.Nullable`1<class Record>>(!!0)
    IL_01c9:  box        [System.Runtime]System.Boolean
    IL_01ce:  stelem.ref
    IL_01cf:  dup
    IL_01d0:  ldc.i4.1
    IL_01d1:  ldloc.0
    IL_01d2:  ldfld      valuetype [System.Runtime]System.Nullable`1<class Record> Program/'<>c__DisplayClass4_0'::'record'
    IL_01d7:  call       bool Program::IsNull<valuetype [System.Runtime]System.Nullable`1<class Record>>(!!0)
    IL_01dc:  box        [System.Runtime]System.Boolean
    IL_01e1:  stelem.ref
    IL_01e2:  dup
    IL_01e3:  ldc.i4.2
    IL_01e4:  ldc.i4.5
    IL_01e5:  box        [System.Runtime]System.Int32
    IL_01ea:  isinst     valuetype [System.Runtime]System.Nullable`1<int32>
    IL_01ef:  unbox.any  valuetype [System.Runtime]System.Nullable`1<int32>
    IL_01f4:  box        valuetype [System.Runtime]System.Nullable`1<int32>
    IL_01f9:  stelem.ref
    IL_01fa:  dup
    IL_01fb:  ldc.i4.3
    IL_01fc:  ldstr      "five"
    IL_0201:  isinst     valuetype [System.Runtime]System.Nullable`1<int32>
    IL_0206:  unbox.any  valuetype [System.Runtime]System.Nullable`1<int32>
    IL_020b:  box        valuetype [System.Runtime]System.Nullable`1<int32>
    IL_0210:  stelem.ref
    IL_0211:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object[])
    IL_0216:  ldstr      "{0} {1} {2}"
    IL_021b:  ldc.i4.3
    IL_021c:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    IL_0221:  stloc.s    V_4
    IL_0223:  ldloca.s   V_4
    IL_0225:  ldc.i4.3
    IL_0226:  box        [System.Runtime]System.Int32
    IL_022b:  constrained. valuetype [System.Runtime]System.Nullable`1<int32>
    IL_0231:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_0236:  box        [System.Runtime]System.Boolean
    IL_023b:  ldloca.s   V_4
    IL_023d:  dup
    IL_023e:  initobj    valuetype [System.Runtime]System.Nullable`1<int32>
    IL_0244:  ldnull
    IL_0245:  constrained. valuetype [System.Runtime]System.Nullable`1<int32>
    IL_024b:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_0250:  box        [System.Runtime]System.Boolean
    IL_0255:  ldtoken    valuetype [System.Runtime]System.Nullable`1<class Level>
    IL_025a:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_025f:  call       class [System.Runtime]System.Type [System.Runtime]System.Nullable::GetUnderlyingType(class [System.Runtime]System.Type)
    IL_0264:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_0269:  ldstr      "null to a value"
    IL_026e:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_0'
    IL_0273:  dup
    IL_0274:  brtrue.s   IL_028d
    IL_0276:  pop
    IL_0277:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_027c:  ldftn      instance void Program/'<>c'::'<Main>b__4_0'()
    IL_0282:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0287:  dup
    IL_0288:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_0'
    IL_028d:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0292:  ldstr      "another width"
    IL_0297:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_1'
    IL_029c:  dup
    IL_029d:  brtrue.s   IL_02b6
    IL_029f:  pop
    IL_02a0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02a5:  ldftn      instance void Program/'<>c'::'<Main>b__4_1'()
    IL_02ab:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02b0:  dup
    IL_02b1:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_1'
    IL_02b6:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_02bb:  ldstr      "enum to its underlying type"
    IL_02c0:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_2'
    IL_02c5:  dup
    IL_02c6:  brtrue.s   IL_02df
    IL_02c8:  pop
    IL_02c9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02ce:  ldftn      instance void Program/'<>c'::'<Main>b__4_2'()
    IL_02d4:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02d9:  dup
    IL_02da:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_2'
    IL_02df:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_02e4:  ldstr      "enum to a Nullable of its underlying type"
    IL_02e9:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_3'
    IL_02ee:  dup
    IL_02ef:  brtrue.s   IL_0308
    IL_02f1:  pop
    IL_02f2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02f7:  ldftn      instance void Program/'<>c'::'<Main>b__4_3'()
    IL_02fd:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0302:  dup
    IL_0303:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_3'
    IL_0308:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_030d:  ldstr      "underlying type to a Nullable enum"
    IL_0312:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_4'
    IL_0317:  dup
    IL_0318:  brtrue.s   IL_0331
    IL_031a:  pop
    IL_031b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0320:  ldftn      instance void Program/'<>c'::'<Main>b__4_4'()
    IL_0326:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_032b:  dup
    IL_032c:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_4'
    IL_0331:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_0336:  ldstr      "Value of none"
    IL_033b:  ldloc.0
    IL_033c:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__5'()
    IL_0342:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0347:  call       void Program::Fails(string,
                                             class [System.Runtime]System.Action)
    IL_034c:  ldc.i4.3
    IL_034d:  newarr     valuetype [System.Runtime]System.Nullable`1<int32>
    IL_0352:  dup
    IL_0353:  ldc.i4.0
    IL_0354:  ldc.i4.1
    IL_0355:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    IL_035a:  stelem     valuetype [System.Runtime]System.Nullable`1<int32>
    IL_035f:  dup
    IL_0360:  ldc.i4.2
    IL_0361:  ldc.i4.3
    IL_0362:  newobj     instance void valuetype [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    IL_0367:  stelem     valuetype [System.Runtime]System.Nullable`1<int32>
    IL_036c:  dup
    IL_036d:  ldnull
    IL_036e:  ldc.i4.0
    IL_036f:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                              int32)
    IL_0374:  dup
    IL_0375:  ldc.i4.2
    IL_0376:  box        [System.Runtime]System.Int32
    IL_037b:  ldc.i4.1
    IL_037c:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                              int32)
    IL_0381:  callvirt   instance class [System.Runtime]System.Collections.IEnumerator [System.Runtime]System.Array::GetEnumerator()
    IL_0386:  stloc.s    V_5
    .try
    {
      IL_0388:  br.s       IL_03c3
      IL_038a:  ldloc.s    V_5
      IL_038c:  callvirt   instance object [System.Runtime]System.Collections.IEnumerator::get_Current()
      IL_0391:  stloc.s    V_6
      IL_0393:  ldloc.s    V_6
      IL_0395:  brtrue.s   IL_039a
      IL_0397:  ldnull
      IL_0398:  br.s       IL_03a6
      IL_039a:  ldloc.s    V_6
      IL_039c:  call       instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      IL_03a1:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_03a6:  ldstr      " "
      IL_03ab:  ldloc.s    V_6
      IL_03ad:  brtrue.s   IL_03b2
      IL_03af:  ldnull
      IL_03b0:  br.s       IL_03b9
      IL_03b2:  ldloc.s    V_6
      IL_03b4:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_03b9:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_03be:  call       void [System.Console]System.Console::WriteLine(string)
      IL_03c3:  ldloc.s    V_5
      IL_03c5:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      IL_03ca:  brtrue.s   IL_038a
      IL_03cc:  leave.s    IL_03e3
    }  // end .try
    finally
    {
      IL_03ce:  ldloc.s    V_5
      IL_03d0:  isinst     [System.Runtime]System.IDisposable
      IL_03d5:  stloc.s    V_7
      IL_03d7:  ldloc.s    V_7
      IL_03d9:  brfalse.s  IL_03e2
      IL_03db:  ldloc.s    V_7
      IL_03dd:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_03e2:  endfinally
    }  // end handler
    IL_03e3:  ldstr      "box none"
    IL_03e8:  ldloc.0
    IL_03e9:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__6'()
    IL_03ef:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03f4:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_03f9:  ldstr      "box byte?"
    IL_03fe:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_7'
    IL_0403:  dup
    IL_0404:  brtrue.s   IL_041d
    IL_0406:  pop
    IL_0407:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_040c:  ldftn      instance void Program/'<>c'::'<Main>b__4_7'()
    IL_0412:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0417:  dup
    IL_0418:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_7'
    IL_041d:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0422:  ldstr      "box long?"
    IL_0427:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_8'
    IL_042c:  dup
    IL_042d:  brtrue.s   IL_0446
    IL_042f:  pop
    IL_0430:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0435:  ldftn      instance void Program/'<>c'::'<Main>b__4_8'()
    IL_043b:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0440:  dup
    IL_0441:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_8'
    IL_0446:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_044b:  ldstr      "box Record?"
    IL_0450:  ldloc.0
    IL_0451:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__9'()
    IL_0457:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_045c:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0461:  ldstr      "unbox Record?"
    IL_0466:  ldloc.0
    IL_0467:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__10'()
    IL_046d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0472:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_0477:  ldstr      "test for null"
    IL_047c:  ldloc.0
    IL_047d:  ldftn      instance void Program/'<>c__DisplayClass4_0'::'<Main>b__11'()
    IL_0483:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0488:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_048d:  ldstr      "Record?[3]"
    IL_0492:  ldsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_12'
    IL_0497:  dup
    IL_0498:  brtrue.s   IL_04b1
    IL_049a:  pop
    IL_049b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04a0:  ldftn      instance void Program/'<>c'::'<Main>b__4_12'()
    IL_04a6:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_04ab:  dup
    IL_04ac:  stsfld     class [System.Runtime]System.Action Program/'<>c'::'<>9__4_12'
    IL_04b1:  call       void Meter::Cost(string,
                                          class [System.Runtime]System.Action)
    IL_04b6:  ret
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
