// Exceptions take two passes: every filter up to the handler runs before any finally does.
// Generated from filter_order.cs by regenerate.py.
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
.assembly filter_order
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module filter_order.exe
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY
.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static bool  Say(string text,
                                             [opt] bool answer) cil managed
  {
    .param [2] = bool(true)
    // Code size       18 (0x12)
    .maxstack  8
    IL_0000:  ldstr      "  "
    IL_0005:  ldarg.0
    IL_0006:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_000b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0010:  ldarg.1
    IL_0011:  ret
  } // end of method Program::Say
  .method private hidebysig static void  Throw(class [System.Runtime]System.Exception exception) cil managed
  {
    // Code size       15 (0xf)
    .maxstack  2
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  throw
    }  // end .try
    finally
    {
      IL_0002:  ldstr      "thrower's finally"
      IL_0007:  ldc.i4.1
      IL_0008:  call       bool Program::Say(string,
                                             bool)
      IL_000d:  pop
      IL_000e:  endfinally
    }  // end handler
  } // end of method Program::Throw
  .method private hidebysig static void  SharedTry(class [System.Runtime]System.Exception exception) cil managed
  {
    // Code size       273 (0x111)
    .maxstack  3
    .locals init (class [System.Runtime]System.ArgumentException V_0,
             class [System.Runtime]System.Exception V_1,
             class [System.Runtime]System.Exception V_2)
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance class [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
    IL_0006:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_000b:  ldstr      " "
    IL_0010:  ldarg.0
    IL_0011:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
    IL_0016:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_001b:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      .try
      {
        .try
        {
          IL_0020:  ldarg.0
          IL_0021:  call       void Program::Throw(class [System.Runtime]System.Exception)
          IL_0026:  leave      IL_00c8
        }  // end .try
        filter
        {
          IL_002b:  isinst     [System.Runtime]System.ArgumentException
          IL_0030:  dup
          IL_0031:  brtrue.s   IL_0037
          IL_0033:  pop
          IL_0034:  ldc.i4.0
          IL_0035:  br.s       IL_0055
          IL_0037:  stloc.0
          IL_0038:  ldstr      "first filter"
          IL_003d:  ldloc.0
          IL_003e:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
          IL_0043:  ldstr      "one"
          IL_0048:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                               string)
          IL_004d:  call       bool Program::Say(string,
                                                 bool)
          IL_0052:  ldc.i4.0
          IL_0053:  cgt.un
          IL_0055:  endfilter
        }  // end filter
        {  // handler
          IL_0057:  pop
          IL_0058:  ldstr      "first handler"
          IL_005d:  ldc.i4.1
          IL_005e:  call       bool Program::Say(string,
                                                 bool)
          IL_0063:  pop
          IL_0064:  leave.s    IL_00c8
        }  // end handler
        catch [System.Runtime]System.FormatException
        {
          IL_0066:  pop
          IL_0067:  ldstr      "typed handler"
          IL_006c:  ldc.i4.1
          IL_006d:  call       bool Program::Say(string,
                                                 bool)
          IL_0072:  pop
          IL_0073:  ldstr      "one"
          IL_0078:  newobj     instance void [System.Runtime]System.ArgumentException::.ctor(string)
          IL_007d:  throw
        }  // end handler
        filter
        {
          IL_007e:  isinst     [System.Runtime]System.Exception
          IL_0083:  dup
          IL_0084:  brtrue.s   IL_008a
          IL_0086:  pop
          IL_0087:  ldc.i4.0
          IL_0088:  br.s       IL_00a8
          IL_008a:  stloc.1
          IL_008b:  ldstr      "second filter"
          IL_0090:  ldloc.1
          IL_0091:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
          IL_0096:  ldstr      "two"
          IL_009b:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                               string)
          IL_00a0:  call       bool Program::Say(string,
                                                 bool)
          IL_00a5:  ldc.i4.0
          IL_00a6:  cgt.un
          IL_00a8:  endfilter
        }  // end filter
        {  // handler
          IL_00aa:  pop
          IL_00ab:  ldstr      "second handler"
          IL_00b0:  ldc.i4.1
          IL_00b1:  call       bool Program::Say(string,
                                                 bool)
          IL_00b6:  pop
          IL_00b7:  rethrow
        }  // end handler
        catch [System.Runtime]System.ArgumentException
        {
          IL_00b9:  pop
          IL_00ba:  ldstr      "last handler"
          IL_00bf:  ldc.i4.1
          IL_00c0:  call       bool Program::Say(string,
                                                 bool)
          IL_00c5:  pop
          IL_00c6:  leave.s    IL_00c8
        }  // end handler
        IL_00c8:  leave.s    IL_00d7
      }  // end .try
      finally
      {
        IL_00ca:  ldstr      "shared finally"
        IL_00cf:  ldc.i4.1
        IL_00d0:  call       bool Program::Say(string,
                                               bool)
        IL_00d5:  pop
        IL_00d6:  endfinally
      }  // end handler
      IL_00d7:  leave.s    IL_0110
    }  // end .try
    filter
    {
      IL_00d9:  isinst     [System.Runtime]System.Exception
      IL_00de:  dup
      IL_00df:  brtrue.s   IL_00e5
      IL_00e1:  pop
      IL_00e2:  ldc.i4.0
      IL_00e3:  br.s       IL_00f4
      IL_00e5:  stloc.2
      IL_00e6:  ldstr      "outer filter"
      IL_00eb:  ldc.i4.1
      IL_00ec:  call       bool Program::Say(string,
                                             bool)
      IL_00f1:  ldc.i4.0
      IL_00f2:  cgt.un
      IL_00f4:  endfilter
    }  // end filter
    {  // handler
      IL_00f6:  pop
      IL_00f7:  ldstr      "outer handler: "
      IL_00fc:  ldloc.2
      IL_00fd:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0102:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0107:  ldc.i4.1
      IL_0108:  call       bool Program::Say(string,
                                             bool)
      IL_010d:  pop
      IL_010e:  leave.s    IL_0110
    }  // end handler
    IL_0110:  ret
  } // end of method Program::SharedTry
  .method private hidebysig static void  Descend(int32 depth) cil managed
  {
    // Code size       165 (0xa5)
    .maxstack  4
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   10
    IL_0003:  mul
    IL_0004:  stloc.0
    .try
    {
      .try
      {
        .try
        {
          IL_0005:  ldarg.0
          IL_0006:  brtrue.s   IL_000e
          IL_0008:  newobj     instance void [System.Runtime]System.FormatException::.ctor()
          IL_000d:  throw
          IL_000e:  ldarg.0
          IL_000f:  ldc.i4.1
          IL_0010:  sub
          IL_0011:  call       void Program::Descend(int32)
          IL_0016:  leave.s    IL_003d
        }  // end .try
        finally
        {
          IL_0018:  ldstr      "inner finally "
          IL_001d:  ldarga.s   depth
          IL_001f:  call       instance string [System.Runtime]System.Int32::ToString()
          IL_0024:  ldstr      " sees "
          IL_0029:  ldloca.s   V_0
          IL_002b:  call       instance string [System.Runtime]System.Int32::ToString()
          IL_0030:  call       string [System.Runtime]System.String::Concat(string,
                                                                            string,
                                                                            string,
                                                                            string)
          IL_0035:  ldc.i4.1
          IL_0036:  call       bool Program::Say(string,
                                                 bool)
          IL_003b:  pop
          IL_003c:  endfinally
        }  // end handler
        IL_003d:  leave.s    IL_00a4
      }  // end .try
      filter
      {
        IL_003f:  isinst     [System.Runtime]System.Exception
        IL_0044:  dup
        IL_0045:  brtrue.s   IL_004b
        IL_0047:  pop
        IL_0048:  ldc.i4.0
        IL_0049:  br.s       IL_006e
        IL_004b:  pop
        IL_004c:  ldstr      "filter "
        IL_0051:  ldarga.s   depth
        IL_0053:  call       instance string [System.Runtime]System.Int32::ToString()
        IL_0058:  call       string [System.Runtime]System.String::Concat(string,
                                                                          string)
        IL_005d:  ldloc.0
        IL_005e:  ldc.i4.1
        IL_005f:  add
        IL_0060:  dup
        IL_0061:  stloc.0
        IL_0062:  ldc.i4.s   21
        IL_0064:  ceq
        IL_0066:  call       bool Program::Say(string,
                                               bool)
        IL_006b:  ldc.i4.0
        IL_006c:  cgt.un
        IL_006e:  endfilter
      }  // end filter
      {  // handler
        IL_0070:  pop
        IL_0071:  ldstr      "handler "
        IL_0076:  ldarga.s   depth
        IL_0078:  call       instance string [System.Runtime]System.Int32::ToString()
        IL_007d:  call       string [System.Runtime]System.String::Concat(string,
                                                                          string)
        IL_0082:  ldc.i4.1
        IL_0083:  call       bool Program::Say(string,
                                               bool)
        IL_0088:  pop
        IL_0089:  leave.s    IL_00a4
      }  // end handler
    }  // end .try
    finally
    {
      IL_008b:  ldstr      "outer finally "
      IL_0090:  ldarga.s   depth
      IL_0092:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_0097:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_009c:  ldc.i4.1
      IL_009d:  call       bool Program::Say(string,
                                             bool)
      IL_00a2:  pop
      IL_00a3:  endfinally
    }  // end handler
    IL_00a4:  ret
  } // end of method Program::Descend
  .method private hidebysig static int32
          Leave() cil managed
  {
    // Code size       112 (0x70)
    .maxstack  5
    .locals init (int32 V_0,
             int32 V_1,
             int32 V_2,
             int32 V_3)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  ldc.i4.0
    IL_0003:  stloc.1
    IL_0004:  nop
    .try
    {
      .try
      {
        .try
        {
          IL_0005:  ldloc.1
          IL_0006:  brtrue.s   IL_000a
          IL_0008:  leave.s    IL_0068
          IL_000a:  ldloc.1
          IL_000b:  ldc.i4.1
          IL_000c:  bne.un.s   IL_0014
          IL_000e:  newobj     instance void [System.Runtime]System.FormatException::.ctor()
          IL_0013:  throw
          IL_0014:  ldloc.0
          IL_0015:  stloc.2
          IL_0016:  leave.s    IL_006e
        }  // end .try
        filter
        {
          IL_0018:  pop
          IL_0019:  ldstr      "filter in round "
          IL_001e:  ldloca.s   V_1
          IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
          IL_0025:  call       string [System.Runtime]System.String::Concat(string,
                                                                            string)
          IL_002a:  ldc.i4.1
          IL_002b:  call       bool Program::Say(string,
                                                 bool)
          IL_0030:  ldc.i4.0
          IL_0031:  cgt.un
          IL_0033:  endfilter
        }  // end filter
        {  // handler
          IL_0035:  pop
          IL_0036:  leave.s    IL_0068
        }  // end handler
      }  // end .try
      finally
      {
        IL_0038:  ldloc.0
        IL_0039:  ldc.i4.1
        IL_003a:  add
        IL_003b:  stloc.0
        IL_003c:  endfinally
      }  // end handler
    }  // end .try
    finally
    {
      IL_003d:  ldstr      "round "
      IL_0042:  ldloca.s   V_1
      IL_0044:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_0049:  ldstr      " leaves "
      IL_004e:  ldloc.0
      IL_004f:  ldc.i4.2
      IL_0050:  mul
      IL_0051:  dup
      IL_0052:  stloc.0
      IL_0053:  stloc.3
      IL_0054:  ldloca.s   V_3
      IL_0056:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_005b:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string,
                                                                        string)
      IL_0060:  ldc.i4.1
      IL_0061:  call       bool Program::Say(string,
                                             bool)
      IL_0066:  pop
      IL_0067:  endfinally
    }  // end handler
    IL_0068:  ldloc.1
    IL_0069:  ldc.i4.1
    IL_006a:  add
    IL_006b:  stloc.1
    IL_006c:  br.s       IL_0004
    IL_006e:  ldloc.2
    IL_006f:  ret
  } // end of method Program::Leave
  .method private hidebysig static string
          Generic<(class [System.Runtime]System.Exception) T>(class [System.Runtime]System.Exception exception) cil managed
  {
    // Code size       73 (0x49)
    .maxstack  2
    .locals init (string V_0)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  throw
    }  // end .try
    filter
    {
      IL_0002:  isinst     !!T
      IL_0007:  dup
      IL_0008:  brtrue.s   IL_000e
      IL_000a:  pop
      IL_000b:  ldc.i4.0
      IL_000c:  br.s       IL_002a
      IL_000e:  unbox.any  !!T
      IL_0013:  box        !!T
      IL_0018:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_001d:  ldstr      "skip"
      IL_0022:  call       bool [System.Runtime]System.String::op_Inequality(string,
                                                                             string)
      IL_0027:  ldc.i4.0
      IL_0028:  cgt.un
      IL_002a:  endfilter
    }  // end filter
    {  // handler
      IL_002c:  pop
      IL_002d:  ldstr      "filtered"
      IL_0032:  stloc.0
      IL_0033:  leave.s    IL_0047
    }  // end handler
    catch !!T
    {
      IL_0035:  pop
      IL_0036:  ldstr      "typed"
      IL_003b:  stloc.0
      IL_003c:  leave.s    IL_0047
    }  // end handler
    catch [System.Runtime]System.Object
    {
      IL_003e:  pop
      IL_003f:  ldstr      "other"
      IL_0044:  stloc.0
      IL_0045:  leave.s    IL_0047
    }  // end handler
    IL_0047:  ldloc.0
    IL_0048:  ret
  } // end of method Program::Generic
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       157 (0x9d)
    .maxstack  4
    IL_0000:  ldstr      "one"
    IL_0005:  newobj     instance void [System.Runtime]System.ArgumentException::.ctor(string)
    IL_000a:  call       void Program::SharedTry(class [System.Runtime]System.Exception)
    IL_000f:  ldstr      "two"
    IL_0014:  newobj     instance void [System.Runtime]System.ArgumentException::.ctor(string)
    IL_0019:  call       void Program::SharedTry(class [System.Runtime]System.Exception)
    IL_001e:  ldstr      "three"
    IL_0023:  newobj     instance void [System.Runtime]System.ArgumentException::.ctor(string)
    IL_0028:  call       void Program::SharedTry(class [System.Runtime]System.Exception)
    IL_002d:  ldstr      "two"
    IL_0032:  newobj     instance void [System.Runtime]System.FormatException::.ctor(string)
    IL_0037:  call       void Program::SharedTry(class [System.Runtime]System.Exception)
    IL_003c:  ldstr      "one"
    IL_0041:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor(string)
    IL_0046:  call       void Program::SharedTry(class [System.Runtime]System.Exception)
    IL_004b:  ldstr      "across frames"
    IL_0050:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0055:  ldc.i4.3
    IL_0056:  call       void Program::Descend(int32)
    IL_005b:  ldstr      "leaving"
    IL_0060:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0065:  call       int32 Program::Leave()
    IL_006a:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_006f:  ldstr      "{0} {1} {2}"
    IL_0074:  newobj     instance void [System.Runtime]System.FormatException::.ctor()
    IL_0079:  call       string Program::Generic<class [System.Runtime]System.SystemException>(class [System.Runtime]System.Exception)
    IL_007e:  ldstr      "skip"
    IL_0083:  newobj     instance void [System.Runtime]System.FormatException::.ctor(string)
    IL_0088:  call       string Program::Generic<class [System.Runtime]System.FormatException>(class [System.Runtime]System.Exception)
    IL_008d:  newobj     instance void [System.Runtime]System.Exception::.ctor()
    IL_0092:  call       string Program::Generic<class [System.Runtime]System.FormatException>(class [System.Runtime]System.Exception)
    IL_0097:  call       void [System.Console]System.Console::WriteLine(string,
                                                                        object,
                                                                        object,
                                                                        object)
    IL_009c:  ret
  } // end of method Program::Main
} // end of class Program
