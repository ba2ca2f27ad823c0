// Arrays of two dimensions have an op of their own: bounds, lower bounds, structs and covariance.
// Generated from two_dimensions.cs by regenerate.py.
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
.assembly two_dimensions
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module two_dimensions.exe
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY
.class private sequential ansi sealed beforefieldinit Cell
       extends [System.Runtime]System.ValueType
{
  .field public int32 Number
  .field public string Name
} // end of class Cell
.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public int64[0...,0...] grid
    .field public object[0...,0...] objects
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
      // Code size       28 (0x1c)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int64[0...,0...] Program/'<>c__DisplayClass1_0'::grid
      IL_0006:  ldc.i4     0x80000000
      IL_000b:  ldc.i4     0x7fffffff
      IL_0010:  call       instance int64& int64[0...,0...]::Address(int32,
                                                                     int32)
      IL_0015:  dup
      IL_0016:  ldind.i8
      IL_0017:  ldc.i4.1
      IL_0018:  conv.i8
      IL_0019:  add
      IL_001a:  stind.i8
      IL_001b:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__0'
    .method assembly hidebysig instance void
            '<Main>b__1'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object[0...,0...] Program/'<>c__DisplayClass1_0'::objects
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.0
      IL_0008:  ldstr      "text"
      IL_000d:  call       instance void object[0...,0...]::Set(int32,
                                                                int32,
                                                                object)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__1'
    .method assembly hidebysig instance void
            '<Main>b__2'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object[0...,0...] Program/'<>c__DisplayClass1_0'::objects
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.1
      IL_0009:  box        [System.Runtime]System.Int32
      IL_000e:  call       instance void object[0...,0...]::Set(int32,
                                                                int32,
                                                                object)
      IL_0013:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__2'
    .method assembly hidebysig instance void
            '<Main>b__3'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object[0...,0...] Program/'<>c__DisplayClass1_0'::objects
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.0
      IL_0008:  call       instance object& object[0...,0...]::Address(int32,
                                                                       int32)
      IL_000d:  pop
      IL_000e:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__3'
    .method assembly hidebysig instance void
            '<Main>b__4'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object[0...,0...] Program/'<>c__DisplayClass1_0'::objects
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.0
      IL_0008:  ldnull
      IL_0009:  call       instance void object[0...,0...]::Set(int32,
                                                                int32,
                                                                object)
      IL_000e:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Main>b__4'
  } // end of class '<>c__DisplayClass1_0'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public int32 row
    .field public class Program/'<>c__DisplayClass1_0' 'CS$<>8__locals1'
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass1_1'::.ctor
  } // end of class '<>c__DisplayClass1_1'
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_2'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field public int32 column
    .field public class Program/'<>c__DisplayClass1_1' 'CS$<>8__locals2'
    .method public hidebysig specialname rtspecialname
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass1_2'::.ctor
    .method assembly hidebysig instance void
            '<Main>b__5'() cil managed
    {
      // Code size       61 (0x3d)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Program/'<>c__DisplayClass1_1' Program/'<>c__DisplayClass1_2'::'CS$<>8__locals2'
      IL_0006:  ldfld      class Program/'<>c__DisplayClass1_0' Program/'<>c__DisplayClass1_1'::'CS$<>8__locals1'
      IL_000b:  ldfld      int64[0...,0...] Program/'<>c__DisplayClass1_0'::grid
      IL_0010:  ldarg.0
      IL_0011:  ldfld      class Program/'<>c__DisplayClass1_1' Program/'<>c__DisplayClass1_2'::'CS$<>8__locals2'
      IL_0016:  ldfld      int32 Program/'<>c__DisplayClass1_1'::row
      IL_001b:  ldarg.0
      IL_001c:  ldfld      int32 Program/'<>c__DisplayClass1_2'::column
      IL_0021:  ldarg.0
      IL_0022:  ldfld      class Program/'<>c__DisplayClass1_1' Program/'<>c__DisplayClass1_2'::'CS$<>8__locals2'
      IL_0027:  ldfld      int32 Program/'<>c__DisplayClass1_1'::row
      IL_002c:  ldc.i4.s   100
      IL_002e:  mul
      IL_002f:  ldarg.0
      IL_0030:  ldfld      int32 Program/'<>c__DisplayClass1_2'::column
      IL_0035:  add
      IL_0036:  conv.i8
      IL_0037:  call       instance void int64[0...,0...]::Set(int32,
                                                               int32,
                                                               int64)
      IL_003c:  ret
    } // end of method '<>c__DisplayClass1_2'::'<Main>b__5'
  } // end of class '<>c__DisplayClass1_2'
  .method private hidebysig static void  Try(class [System.Runtime]System.Action action) cil managed
  {
    // Code size       36 (0x24)
    .maxstack  1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_0006:  ldstr      "ok"
      IL_000b:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0010:  leave.s    IL_0023
    }  // end .try
    catch [System.Runtime]System.Exception
    {
      IL_0012:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0017:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_001c:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0021:  leave.s    IL_0023
    }  // end handler
    IL_0023:  ret
  } // end of method Program::Try
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       608 (0x260)
    .maxstack  7
    .locals init (class Program/'<>c__DisplayClass1_0' V_0,
             class Cell[0...,0...] V_1,
             int32 V_2,
             class Program/'<>c__DisplayClass1_1' V_3,
             class Program/'<>c__DisplayClass1_2' V_4,
             int32 V_5,
             int64[0...,0...] V_6,
             int32 V_7,
             int32 V_8,
             int32 V_9,
             class Cell V_10,
             class Cell[0...,0...] V_11,
             class Cell V_12,
             object[0...,0...] V_13)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass1_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldtoken    [System.Runtime]System.Int64
    IL_000c:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_0011:  ldc.i4.2
    IL_0012:  newarr     [System.Runtime]System.Int32
    IL_0017:  dup
    IL_0018:  ldc.i4.0
    IL_0019:  ldc.i4.2
    IL_001a:  stelem.i4
    IL_001b:  dup
    IL_001c:  ldc.i4.1
    IL_001d:  ldc.i4.3
    IL_001e:  stelem.i4
    IL_001f:  ldc.i4.2
    IL_0020:  newarr     [System.Runtime]System.Int32
    IL_0025:  dup
    IL_0026:  ldc.i4.0
    IL_0027:  ldc.i4.m1
    IL_0028:  stelem.i4
    IL_0029:  dup
    IL_002a:  ldc.i4.1
    IL_002b:  ldc.i4.s   10
    IL_002d:  stelem.i4
    IL_002e:  call       class [System.Runtime]System.Array [System.Runtime]System.Array::CreateInstance(class [System.Runtime]System.Type,
                                                                                                   int32[],
                                                                                                   int32[])
    IL_0033:  castclass  int64[0...,0...]
    IL_0038:  stfld      int64[0...,0...] Program/'<>c__DisplayClass1_0'::grid
    IL_003d:  newobj     instance void Program/'<>c__DisplayClass1_1'::.ctor()
    IL_0042:  stloc.3
    IL_0043:  ldloc.3
    IL_0044:  ldloc.0
    IL_0045:  stfld      class Program/'<>c__DisplayClass1_0' Program/'<>c__DisplayClass1_1'::'CS$<>8__locals1'
    IL_004a:  ldloc.3
    IL_004b:  ldc.i4.s   -2
    IL_004d:  stfld      int32 Program/'<>c__DisplayClass1_1'::row
    IL_0052:  br.s       IL_00b1
    IL_0054:  newobj     instance void Program/'<>c__DisplayClass1_2'::.ctor()
    IL_0059:  stloc.s    V_4
    IL_005b:  ldloc.s    V_4
    IL_005d:  ldloc.3
    IL_005e:  stfld      class Program/'<>c__DisplayClass1_1' Program/'<>c__DisplayClass1_2'::'CS$<>8__locals2'
    IL_0063:  ldloc.s    V_4
    IL_0065:  ldc.i4.s   9
    IL_0067:  stfld      int32 Program/'<>c__DisplayClass1_2'::column
    IL_006c:  br.s       IL_0094
    IL_006e:  ldloc.s    V_4
    IL_0070:  ldftn      instance void Program/'<>c__DisplayClass1_2'::'<Main>b__5'()
    IL_0076:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_007b:  call       void Program::Try(class [System.Runtime]System.Action)
    IL_0080:  ldloc.s    V_4
    IL_0082:  ldfld      int32 Program/'<>c__DisplayClass1_2'::column
    IL_0087:  stloc.s    V_5
    IL_0089:  ldloc.s    V_4
    IL_008b:  ldloc.s    V_5
    IL_008d:  ldc.i4.1
    IL_008e:  add
    IL_008f:  stfld      int32 Program/'<>c__DisplayClass1_2'::column
    IL_0094:  ldloc.s    V_4
    IL_0096:  ldfld      int32 Program/'<>c__DisplayClass1_2'::column
    IL_009b:  ldc.i4.s   14
    IL_009d:  blt.s      IL_006e
    IL_009f:  ldloc.3
    IL_00a0:  ldfld      int32 Program/'<>c__DisplayClass1_1'::row
    IL_00a5:  stloc.s    V_5
    IL_00a7:  ldloc.3
    IL_00a8:  ldloc.s    V_5
    IL_00aa:  ldc.i4.1
    IL_00ab:  add
    IL_00ac:  stfld      int32 Program/'<>c__DisplayClass1_1'::row
    IL_00b1:  ldloc.3
    IL_00b2:  ldfld      int32 Program/'<>c__DisplayClass1_1'::row
    IL_00b7:  ldc.i4.2
    IL_00b8:  blt.s      IL_0054
    IL_00ba:  ldloc.0
    IL_00bb:  ldfld      int64[0...,0...] Program/'<>c__DisplayClass1_0'::grid
    IL_00c0:  stloc.s    V_6
    IL_00c2:  ldloc.s    V_6
    IL_00c4:  ldc.i4.0
    IL_00c5:  callvirt   instance int32 [System.Runtime]System.Array::GetUpperBound(int32)
    IL_00ca:  stloc.s    V_5
    IL_00cc:  ldloc.s    V_6
    IL_00ce:  ldc.i4.1
    IL_00cf:  callvirt   instance int32 [System.Runtime]System.Array::GetUpperBound(int32)
    IL_00d4:  stloc.s    V_7
    IL_00d6:  ldloc.s    V_6
    IL_00d8:  ldc.i4.0
    IL_00d9:  callvirt   instance int32 [System.Runtime]System.Array::GetLowerBound(int32)
    IL_00de:  stloc.s    V_8
    IL_00e0:  br.s       IL_0110
    IL_00e2:  ldloc.s    V_6
    IL_00e4:  ldc.i4.1
    IL_00e5:  callvirt   instance int32 [System.Runtime]System.Array::GetLowerBound(int32)
    IL_00ea:  stloc.s    V_9
    IL_00ec:  br.s       IL_0104
    IL_00ee:  ldloc.s    V_6
    IL_00f0:  ldloc.s    V_8
    IL_00f2:  ldloc.s    V_9
    IL_00f4:  call       instance int64 int64[0...,0...]::Get(int32,
                                                              int32)
    IL_00f9:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_00fe:  ldloc.s    V_9
    IL_0100:  ldc.i4.1
    IL_0101:  add
    IL_0102:  stloc.s    V_9
    IL_0104:  ldloc.s    V_9
    IL_0106:  ldloc.s    V_7
    IL_0108:  ble.s      IL_00ee
    IL_010a:  ldloc.s    V_8
    IL_010c:  ldc.i4.1
    IL_010d:  add
    IL_010e:  stloc.s    V_8
    IL_0110:  ldloc.s    V_8
    IL_0112:  ldloc.s    V_5
    IL_0114:  ble.s      IL_00e2
    IL_0116:  ldloc.0
    IL_0117:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__0'()
    IL_011d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0122:  call       void Program::Try(class [System.Runtime]System.Action)
    IL_0127:  ldc.i4.2
    IL_0128:  ldc.i4.2
    IL_0129:  newobj     instance void class Cell[0...,0...]::.ctor(int32,
                                                                    int32)
    IL_012e:  stloc.1
    IL_012f:  ldc.i4.0
    IL_0130:  stloc.2
    IL_0131:  ldloc.1
    IL_0132:  ldloc.2
    IL_0133:  ldloc.2
    IL_0134:  ldc.i4.1
    IL_0135:  add
    IL_0136:  dup
    IL_0137:  stloc.2
    IL_0138:  ldloca.s   V_10
    IL_013a:  initobj    Cell
    IL_0140:  ldloca.s   V_10
    IL_0142:  ldloc.2
    IL_0143:  ldc.i4.1
    IL_0144:  add
    IL_0145:  dup
    IL_0146:  stloc.2
    IL_0147:  stfld      int32 Cell::Number
    IL_014c:  ldloca.s   V_10
    IL_014e:  ldstr      "a"
    IL_0153:  ldloca.s   V_2
    IL_0155:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_015a:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_015f:  stfld      string Cell::Name
    IL_0164:  ldloc.s    V_10
    IL_0166:  call       instance void class Cell[0...,0...]::Set(int32,
                                                                  int32,
                                                                  class Cell)
    IL_016b:  ldloc.1
    IL_016c:  ldc.i4.1
    IL_016d:  ldc.i4.1
    IL_016e:  ldloc.1
    IL_016f:  ldc.i4.0
    IL_0170:  ldc.i4.1
    IL_0171:  call       instance class Cell class Cell[0...,0...]::Get(int32,
                                                                        int32)
    IL_0176:  call       instance void class Cell[0...,0...]::Set(int32,
                                                                  int32,
                                                                  class Cell)
    IL_017b:  ldloc.1
    IL_017c:  ldc.i4.1
    IL_017d:  ldc.i4.1
    IL_017e:  call       instance class Cell& class Cell[0...,0...]::Address(int32,
                                                                             int32)
    IL_0183:  ldflda     int32 Cell::Number
    IL_0188:  dup
    IL_0189:  ldind.i4
    IL_018a:  ldc.i4.5
    IL_018b:  add
    IL_018c:  stind.i4
    IL_018d:  ldloc.1
    IL_018e:  stloc.s    V_11
    IL_0190:  ldloc.s    V_11
    IL_0192:  ldc.i4.0
    IL_0193:  callvirt   instance int32 [System.Runtime]System.Array::GetUpperBound(int32)
    IL_0198:  stloc.s    V_7
    IL_019a:  ldloc.s    V_11
    IL_019c:  ldc.i4.1
    IL_019d:  callvirt   instance int32 [System.Runtime]System.Array::GetUpperBound(int32)
    IL_01a2:  stloc.s    V_5
    IL_01a4:  ldloc.s    V_11
    IL_01a6:  ldc.i4.0
    IL_01a7:  callvirt   instance int32 [System.Runtime]System.Array::GetLowerBound(int32)
    IL_01ac:  stloc.s    V_8
    IL_01ae:  br.s       IL_01fd
    IL_01b0:  ldloc.s    V_11
    IL_01b2:  ldc.i4.1
    IL_01b3:  callvirt   instance int32 [System.Runtime]System.Array::GetLowerBound(int32)
    IL_01b8:  stloc.s    V_9
    IL_01ba:  br.s       IL_01f1
    IL_01bc:  ldloc.s    V_11
    IL_01be:  ldloc.s    V_8
    IL_01c0:  ldloc.s    V_9
    IL_01c2:  call       instance class Cell class Cell[0...,0...]::Get(int32,
                                                                        int32)
    IL_01c7:  stloc.s    V_12
    IL_01c9:  ldloca.s   V_12
    IL_01cb:  ldflda     int32 Cell::Number
    IL_01d0:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_01d5:  ldstr      " "
    IL_01da:  ldloc.s    V_12
    IL_01dc:  ldfld      string Cell::Name
    IL_01e1:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_01e6:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01eb:  ldloc.s    V_9
    IL_01ed:  ldc.i4.1
    IL_01ee:  add
    IL_01ef:  stloc.s    V_9
    IL_01f1:  ldloc.s    V_9
    IL_01f3:  ldloc.s    V_5
    IL_01f5:  ble.s      IL_01bc
    IL_01f7:  ldloc.s    V_8
    IL_01f9:  ldc.i4.1
    IL_01fa:  add
    IL_01fb:  stloc.s    V_8
    IL_01fd:  ldloc.s    V_8
    IL_01ff:  ldloc.s    V_7
    IL_0201:  ble.s      IL_01b0
    IL_0203:  ldloc.0
    IL_0204:  ldc.i4.1
    IL_0205:  ldc.i4.1
    IL_0206:  newobj     instance void string[0...,0...]::.ctor(int32,
                                                                int32)
    IL_020b:  stloc.s    V_13
    IL_020d:  ldloc.s    V_13
    IL_020f:  stfld      object[0...,0...] Program/'<>c__DisplayClass1_0'::objects
    IL_0214:  ldloc.0
    IL_0215:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__1'()
    IL_021b:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0220:  call       void Program::Try(class [System.Runtime]System.Action)
    IL_0225:  ldloc.0
    IL_0226:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__2'()
    IL_022c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0231:  call       void Program::Try(class [System.Runtime]System.Action)
    IL_0236:  ldloc.0
    IL_0237:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__3'()
    IL_023d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0242:  call       void Program::Try(class [System.Runtime]System.Action)
    IL_0247:  ldloc.0
    IL_0248:  ldnull
    IL_0249:  stfld      object[0...,0...] Program/'<>c__DisplayClass1_0'::objects
    IL_024e:  ldloc.0
    IL_024f:  ldftn      instance void Program/'<>c__DisplayClass1_0'::'<Main>b__4'()
    IL_0255:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_025a:  call       void Program::Try(class [System.Runtime]System.Action)
    IL_025f:  ret
  } // end of method Program::Main
} // end of class Program
