// An exception that escapes a filter is dropped, and the filter says no. One that escapes a finally takes over.
// Generated from throwing_in_filters.cs by regenerate.py.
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
.assembly throwing_in_filters
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module throwing_in_filters.exe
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
  .method private hidebysig static bool  Escapes() cil managed
  {
    // Code size       71 (0x47)
    .maxstack  2
    .locals init (class [System.Runtime]System.Exception V_0,
             bool V_1)
    .try
    {
      .try
      {
        IL_0000:  ldstr      "from the filter"
        IL_0005:  newobj     instance void [System.Runtime]System.FormatException::.ctor(string)
        IL_000a:  throw
      }  // end .try
      filter
      {
        IL_000b:  isinst     [System.Runtime]System.Exception
        IL_0010:  dup
        IL_0011:  brtrue.s   IL_0017
        IL_0013:  pop
        IL_0014:  ldc.i4.0
        IL_0015:  br.s       IL_0031
        IL_0017:  stloc.0
        IL_0018:  ldstr      "nested filter sees "
        IL_001d:  ldloc.0
        IL_001e:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
        IL_0023:  call       string [System.Runtime]System.String::Concat(string,
                                                                          string)
        IL_0028:  ldc.i4.0
        IL_0029:  call       bool Program::Say(string,
                                               bool)
        IL_002e:  ldc.i4.0
        IL_002f:  cgt.un
        IL_0031:  endfilter
      }  // end filter
      {  // handler
        IL_0033:  pop
        IL_0034:  ldc.i4.1
        IL_0035:  stloc.1
        IL_0036:  leave.s    IL_0045
      }  // end handler
    }  // end .try
    finally
    {
      IL_0038:  ldstr      "the filter's own finally"
      IL_003d:  ldc.i4.1
      IL_003e:  call       bool Program::Say(string,
                                             bool)
      IL_0043:  pop
      IL_0044:  endfinally
    }  // end handler
    IL_0045:  ldloc.1
    IL_0046:  ret
  } // end of method Program::Escapes
  .method private hidebysig static bool  Recovers(int32 depth) cil managed
  {
    // Code size       83 (0x53)
    .maxstack  2
    .locals init (class [System.Runtime]System.Exception V_0,
             bool V_1)
    .try
    {
      IL_0000:  ldstr      "depth "
      IL_0005:  ldarga.s   depth
      IL_0007:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_000c:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0011:  newobj     instance void [System.Runtime]System.FormatException::.ctor(string)
      IL_0016:  throw
    }  // end .try
    filter
    {
      IL_0017:  isinst     [System.Runtime]System.Exception
      IL_001c:  dup
      IL_001d:  brtrue.s   IL_0023
      IL_001f:  pop
      IL_0020:  ldc.i4.0
      IL_0021:  br.s       IL_0035
      IL_0023:  stloc.0
      IL_0024:  ldarg.0
      IL_0025:  brfalse.s  IL_0031
      IL_0027:  ldarg.0
      IL_0028:  ldc.i4.1
      IL_0029:  sub
      IL_002a:  call       bool Program::Recovers(int32)
      IL_002f:  br.s       IL_0032
      IL_0031:  ldc.i4.1
      IL_0032:  ldc.i4.0
      IL_0033:  cgt.un
      IL_0035:  endfilter
    }  // end filter
    {  // handler
      IL_0037:  pop
      IL_0038:  ldstr      "recovered from "
      IL_003d:  ldloc.0
      IL_003e:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0043:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0048:  ldc.i4.1
      IL_0049:  call       bool Program::Say(string,
                                             bool)
      IL_004e:  stloc.1
      IL_004f:  leave.s    IL_0051
    }  // end handler
    IL_0051:  ldloc.1
    IL_0052:  ret
  } // end of method Program::Recovers
  .method private hidebysig static void  Throw(string message) cil managed
  {
    // Code size       38 (0x26)
    .maxstack  2
    .locals init (string V_0)
    IL_0000:  ldstr      "local of "
    IL_0005:  ldarg.0
    IL_0006:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_000b:  stloc.0
    .try
    {
      IL_000c:  ldarg.0
      IL_000d:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor(string)
      IL_0012:  throw
    }  // end .try
    finally
    {
      IL_0013:  ldstr      "unwound with "
      IL_0018:  ldloc.0
      IL_0019:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_001e:  ldc.i4.1
      IL_001f:  call       bool Program::Say(string,
                                             bool)
      IL_0024:  pop
      IL_0025:  endfinally
    }  // end handler
  } // end of method Program::Throw
  .method private hidebysig static bool  Collect() cil managed
  {
    // Code size       31 (0x1f)
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0019
    IL_0004:  ldc.i4.s   100
    IL_0006:  newarr     [System.Runtime]System.Byte
    IL_000b:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0010:  call       void [System.Runtime]System.GC::Collect()
    IL_0015:  ldloc.0
    IL_0016:  ldc.i4.1
    IL_0017:  add
    IL_0018:  stloc.0
    IL_0019:  ldloc.0
    IL_001a:  ldc.i4.3
    IL_001b:  blt.s      IL_0004
    IL_001d:  ldc.i4.1
    IL_001e:  ret
  } // end of method Program::Collect
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       738 (0x2e2)
    .maxstack  4
    .locals init (int32 V_0,
             int32[] V_1,
             string V_2,
             string V_3,
             class [System.Runtime]System.Exception V_4,
             class [System.Runtime]System.Exception V_5,
             class [System.Runtime]System.Exception V_6,
             class [System.Runtime]System.Exception V_7,
             class [System.Runtime]System.Exception V_8,
             class [System.Runtime]System.Exception V_9,
             class [System.Runtime]System.Exception V_10,
             class [System.Runtime]System.Exception V_11)
    IL_0000:  ldstr      "escaping a filter"
    IL_0005:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      .try
      {
        IL_000a:  ldstr      "first"
        IL_000f:  call       void Program::Throw(string)
        IL_0014:  leave.s    IL_004b
      }  // end .try
      filter
      {
        IL_0016:  isinst     [System.Runtime]System.Exception
        IL_001b:  dup
        IL_001c:  brtrue.s   IL_0022
        IL_001e:  pop
        IL_001f:  ldc.i4.0
        IL_0020:  br.s       IL_002b
        IL_0022:  pop
        IL_0023:  call       bool Program::Escapes()
        IL_0028:  ldc.i4.0
        IL_0029:  cgt.un
        IL_002b:  endfilter
      }  // end filter
      {  // handler
        IL_002d:  pop
        IL_002e:  ldstr      "wrong handler"
        IL_0033:  ldc.i4.1
        IL_0034:  call       bool Program::Say(string,
                                               bool)
        IL_0039:  pop
        IL_003a:  leave.s    IL_004b
      }  // end handler
      catch [System.Runtime]System.FormatException
      {
        IL_003c:  pop
        IL_003d:  ldstr      "wrong exception"
        IL_0042:  ldc.i4.1
        IL_0043:  call       bool Program::Say(string,
                                               bool)
        IL_0048:  pop
        IL_0049:  leave.s    IL_004b
      }  // end handler
      IL_004b:  leave.s    IL_0092
    }  // end .try
    filter
    {
      IL_004d:  isinst     [System.Runtime]System.Exception
      IL_0052:  dup
      IL_0053:  brtrue.s   IL_0059
      IL_0055:  pop
      IL_0056:  ldc.i4.0
      IL_0057:  br.s       IL_0075
      IL_0059:  stloc.s    V_4
      IL_005b:  ldstr      "outer filter sees "
      IL_0060:  ldloc.s    V_4
      IL_0062:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0067:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_006c:  ldc.i4.1
      IL_006d:  call       bool Program::Say(string,
                                             bool)
      IL_0072:  ldc.i4.0
      IL_0073:  cgt.un
      IL_0075:  endfilter
    }  // end filter
    {  // handler
      IL_0077:  pop
      IL_0078:  ldstr      "caught "
      IL_007d:  ldloc.s    V_4
      IL_007f:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0084:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0089:  ldc.i4.1
      IL_008a:  call       bool Program::Say(string,
                                             bool)
      IL_008f:  pop
      IL_0090:  leave.s    IL_0092
    }  // end handler
    IL_0092:  ldstr      "faults in the filter itself"
    IL_0097:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009c:  ldc.i4.0
    IL_009d:  stloc.0
    IL_009e:  ldnull
    IL_009f:  stloc.1
    .try
    {
      IL_00a0:  ldstr      "second"
      IL_00a5:  call       void Program::Throw(string)
      IL_00aa:  leave.s    IL_00fe
    }  // end .try
    filter
    {
      IL_00ac:  pop
      IL_00ad:  ldc.i4.1
      IL_00ae:  ldloc.0
      IL_00af:  div
      IL_00b0:  ldc.i4.0
      IL_00b1:  ceq
      IL_00b3:  ldc.i4.0
      IL_00b4:  cgt.un
      IL_00b6:  endfilter
    }  // end filter
    {  // handler
      IL_00b8:  pop
      IL_00b9:  ldstr      "wrong handler"
      IL_00be:  ldc.i4.1
      IL_00bf:  call       bool Program::Say(string,
                                             bool)
      IL_00c4:  pop
      IL_00c5:  leave.s    IL_00fe
    }  // end handler
    filter
    {
      IL_00c7:  pop
      IL_00c8:  ldloc.1
      IL_00c9:  ldc.i4.0
      IL_00ca:  ldelem.i4
      IL_00cb:  ldc.i4.0
      IL_00cc:  ceq
      IL_00ce:  ldc.i4.0
      IL_00cf:  cgt.un
      IL_00d1:  endfilter
    }  // end filter
    {  // handler
      IL_00d3:  pop
      IL_00d4:  ldstr      "wrong handler"
      IL_00d9:  ldc.i4.1
      IL_00da:  call       bool Program::Say(string,
                                             bool)
      IL_00df:  pop
      IL_00e0:  leave.s    IL_00fe
    }  // end handler
    catch [System.Runtime]System.Exception
    {
      IL_00e2:  stloc.s    V_5
      IL_00e4:  ldstr      "caught "
      IL_00e9:  ldloc.s    V_5
      IL_00eb:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_00f0:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_00f5:  ldc.i4.1
      IL_00f6:  call       bool Program::Say(string,
                                             bool)
      IL_00fb:  pop
      IL_00fc:  leave.s    IL_00fe
    }  // end handler
    IL_00fe:  ldstr      "handled inside a filter"
    IL_0103:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      IL_0108:  ldstr      "third"
      IL_010d:  call       void Program::Throw(string)
      IL_0112:  leave.s    IL_0148
    }  // end .try
    filter
    {
      IL_0114:  isinst     [System.Runtime]System.Exception
      IL_0119:  dup
      IL_011a:  brtrue.s   IL_0120
      IL_011c:  pop
      IL_011d:  ldc.i4.0
      IL_011e:  br.s       IL_012b
      IL_0120:  stloc.s    V_6
      IL_0122:  ldc.i4.2
      IL_0123:  call       bool Program::Recovers(int32)
      IL_0128:  ldc.i4.0
      IL_0129:  cgt.un
      IL_012b:  endfilter
    }  // end filter
    {  // handler
      IL_012d:  pop
      IL_012e:  ldstr      "caught "
      IL_0133:  ldloc.s    V_6
      IL_0135:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_013a:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_013f:  ldc.i4.1
      IL_0140:  call       bool Program::Say(string,
                                             bool)
      IL_0145:  pop
      IL_0146:  leave.s    IL_0148
    }  // end handler
    IL_0148:  ldstr      "collecting inside a filter"
    IL_014d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0152:  ldstr      "made "
    IL_0157:  ldloca.s   V_0
    IL_0159:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_015e:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0163:  stloc.2
    IL_0164:  ldnull
    IL_0165:  stloc.3
    .try
    {
      IL_0166:  ldstr      "fourth "
      IL_016b:  ldloca.s   V_0
      IL_016d:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_0172:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0177:  call       void Program::Throw(string)
      IL_017c:  leave.s    IL_01df
    }  // end .try
    filter
    {
      IL_017e:  isinst     [System.Runtime]System.Exception
      IL_0183:  dup
      IL_0184:  brtrue.s   IL_018a
      IL_0186:  pop
      IL_0187:  ldc.i4.0
      IL_0188:  br.s       IL_01a6
      IL_018a:  stloc.s    V_7
      IL_018c:  ldloc.2
      IL_018d:  ldstr      " again"
      IL_0192:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0197:  dup
      IL_0198:  stloc.3
      IL_0199:  brfalse.s  IL_01a2
      IL_019b:  call       bool Program::Collect()
      IL_01a0:  br.s       IL_01a3
      IL_01a2:  ldc.i4.0
      IL_01a3:  ldc.i4.0
      IL_01a4:  cgt.un
      IL_01a6:  endfilter
    }  // end filter
    {  // handler
      IL_01a8:  pop
      IL_01a9:  ldc.i4.5
      IL_01aa:  newarr     [System.Runtime]System.String
      IL_01af:  dup
      IL_01b0:  ldc.i4.0
      IL_01b1:  ldloc.s    V_7
      IL_01b3:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_01b8:  stelem.ref
      IL_01b9:  dup
      IL_01ba:  ldc.i4.1
      IL_01bb:  ldstr      ", "
      IL_01c0:  stelem.ref
      IL_01c1:  dup
      IL_01c2:  ldc.i4.2
      IL_01c3:  ldloc.2
      IL_01c4:  stelem.ref
      IL_01c5:  dup
      IL_01c6:  ldc.i4.3
      IL_01c7:  ldstr      ", "
      IL_01cc:  stelem.ref
      IL_01cd:  dup
      IL_01ce:  ldc.i4.4
      IL_01cf:  ldloc.3
      IL_01d0:  stelem.ref
      IL_01d1:  call       string [System.Runtime]System.String::Concat(string[])
      IL_01d6:  ldc.i4.1
      IL_01d7:  call       bool Program::Say(string,
                                             bool)
      IL_01dc:  pop
      IL_01dd:  leave.s    IL_01df
    }  // end handler
    IL_01df:  ldstr      "replaced in a finally"
    IL_01e4:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      .try
      {
        .try
        {
          IL_01e9:  ldstr      "old"
          IL_01ee:  call       void Program::Throw(string)
          IL_01f3:  leave.s    IL_0200
        }  // end .try
        finally
        {
          IL_01f5:  ldstr      "new"
          IL_01fa:  call       void Program::Throw(string)
          IL_01ff:  endfinally
        }  // end handler
        IL_0200:  leave.s    IL_024b
      }  // end .try
      filter
      {
        IL_0202:  isinst     [System.Runtime]System.Exception
        IL_0207:  dup
        IL_0208:  brtrue.s   IL_020e
        IL_020a:  pop
        IL_020b:  ldc.i4.0
        IL_020c:  br.s       IL_023a
        IL_020e:  stloc.s    V_8
        IL_0210:  ldstr      "inner filter sees "
        IL_0215:  ldloc.s    V_8
        IL_0217:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
        IL_021c:  call       string [System.Runtime]System.String::Concat(string,
                                                                          string)
        IL_0221:  ldloc.s    V_8
        IL_0223:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
        IL_0228:  ldstr      "old"
        IL_022d:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                             string)
        IL_0232:  call       bool Program::Say(string,
                                               bool)
        IL_0237:  ldc.i4.0
        IL_0238:  cgt.un
        IL_023a:  endfilter
      }  // end filter
      {  // handler
        IL_023c:  pop
        IL_023d:  ldstr      "wrong handler"
        IL_0242:  ldc.i4.1
        IL_0243:  call       bool Program::Say(string,
                                               bool)
        IL_0248:  pop
        IL_0249:  leave.s    IL_024b
      }  // end handler
      IL_024b:  leave.s    IL_0269
    }  // end .try
    catch [System.Runtime]System.Exception
    {
      IL_024d:  stloc.s    V_9
      IL_024f:  ldstr      "caught "
      IL_0254:  ldloc.s    V_9
      IL_0256:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_025b:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0260:  ldc.i4.1
      IL_0261:  call       bool Program::Say(string,
                                             bool)
      IL_0266:  pop
      IL_0267:  leave.s    IL_0269
    }  // end handler
    IL_0269:  ldstr      "handled inside a finally, and rethrown after a nes"
    + "ted catch"
    IL_026e:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      .try
      {
        .try
        {
          IL_0273:  ldstr      "kept"
          IL_0278:  call       void Program::Throw(string)
          IL_027d:  leave.s    IL_02a9
        }  // end .try
        finally
        {
          IL_027f:  nop
          .try
          {
            IL_0280:  ldstr      "brief"
            IL_0285:  call       void Program::Throw(string)
            IL_028a:  leave.s    IL_02a8
          }  // end .try
          catch [System.Runtime]System.Exception
          {
            IL_028c:  stloc.s    V_10
            IL_028e:  ldstr      "caught "
            IL_0293:  ldloc.s    V_10
            IL_0295:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
            IL_029a:  call       string [System.Runtime]System.String::Concat(string,
                                                                              string)
            IL_029f:  ldc.i4.1
            IL_02a0:  call       bool Program::Say(string,
                                                   bool)
            IL_02a5:  pop
            IL_02a6:  leave.s    IL_02a8
          }  // end handler
          IL_02a8:  endfinally
        }  // end handler
        IL_02a9:  leave.s    IL_02c3
      }  // end .try
      catch [System.Runtime]System.Object
      {
        IL_02ab:  pop
        .try
        {
          IL_02ac:  ldstr      "aside"
          IL_02b1:  call       void Program::Throw(string)
          IL_02b6:  leave.s    IL_02c1
        }  // end .try
        catch [System.Runtime]System.Object
        {
          IL_02b8:  pop
          IL_02b9:  call       bool Program::Collect()
          IL_02be:  pop
          IL_02bf:  leave.s    IL_02c1
        }  // end handler
        IL_02c1:  rethrow
      }  // end handler
      IL_02c3:  leave.s    IL_02e1
    }  // end .try
    catch [System.Runtime]System.Exception
    {
      IL_02c5:  stloc.s    V_11
      IL_02c7:  ldstr      "caught "
      IL_02cc:  ldloc.s    V_11
      IL_02ce:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_02d3:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_02d8:  ldc.i4.1
      IL_02d9:  call       bool Program::Say(string,
                                             bool)
      IL_02de:  pop
      IL_02df:  leave.s    IL_02e1
    }  // end handler
    IL_02e1:  ret
  } // end of method Program::Main
} // end of class Program
