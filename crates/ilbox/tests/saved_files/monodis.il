.assembly extern mscorlib
{
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 ) // .z\V.4..
}
.assembly 'Sample'
{
  .custom instance void class [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::'.ctor'() =  (
		01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
		63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01       ) // ceptionThrows.

  .hash algorithm 0x00008004
  .ver  0:0:0:0
}
.module Sample.exe // GUID = {F9477A04-7C0B-47AB-89F6-BCEA39862D6D}


  .class public sequential ansi sealed beforefieldinit Point
  	extends [mscorlib]System.ValueType
  {
    .field  public  float64 X

  } // end of class Point

  .class public auto ansi beforefieldinit Program
  	extends [mscorlib]System.Object
  {

    // method line 1
    .method public hidebysig specialname rtspecialname 
           instance default void '.ctor' ()  cil managed 
    {
        // Method begins at RVA 0x2050
	// Code size 7 (0x7)
	.maxstack 8
	IL_0000:  ldarg.0 
	IL_0001:  call instance void object::'.ctor'()
	IL_0006:  ret 
    } // end of method Program::.ctor

    // method line 2
    .method public static hidebysig 
           default void Main ()  cil managed 
    {
        // Method begins at RVA 0x2058
	.entrypoint
	// Code size 139 (0x8b)
	.maxstack 3
	.locals init (
		class [mscorlib]System.Collections.Generic.List`1<valuetype Point>	V_0,
		class [mscorlib]System.Collections.Generic.List`1<valuetype Point>	V_1,
		valuetype Point	V_2,
		valuetype [mscorlib]System.Nullable`1<int32>	V_3,
		valuetype Point	V_4,
		valuetype [mscorlib]System.Collections.Generic.List`1/Enumerator<valuetype Point>	V_5)
	IL_0000:  newobj instance void class [mscorlib]System.Collections.Generic.List`1<valuetype Point>::'.ctor'()
	IL_0005:  stloc.1 
	IL_0006:  ldloc.1 
	IL_0007:  ldloca.s 2
	IL_0009:  initobj Point
	IL_000f:  ldloca.s 2
	IL_0011:  ldc.r8 1.5
	IL_001a:  stfld float64 Point::X
	IL_001f:  ldloc.2 
	IL_0020:  callvirt instance void class [mscorlib]System.Collections.Generic.List`1<valuetype Point>::Add(!0)
	IL_0025:  ldloc.1 
	IL_0026:  stloc.0 
	IL_0027:  ldc.i4.s 0x2a
	IL_0029:  newobj instance void valuetype [mscorlib]System.Nullable`1<int32>::'.ctor'(!0)
	IL_002e:  stloc.3 
	IL_002f:  ldstr "Boxed? {0}"
	IL_0034:  ldloc.3 
	IL_0035:  box valuetype [mscorlib]System.Nullable`1<int32>
	IL_003a:  call void class [mscorlib]System.Console::WriteLine(string, object)
	IL_003f:  ldloc.0 
	IL_0040:  callvirt instance valuetype [mscorlib]System.Collections.Generic.List`1/Enumerator<!0> class [mscorlib]System.Collections.Generic.List`1<valuetype Point>::GetEnumerator()
	IL_0045:  stloc.s 5
	.try { // 0
	  IL_0047:  br IL_0061

	  IL_004c:  ldloca.s 5
	  IL_004e:  call instance !0 valuetype [mscorlib]System.Collections.Generic.List`1/Enumerator<valuetype Point>::get_Current()
	  IL_0053:  stloc.s 4
	  IL_0055:  ldloca.s 4
	  IL_0057:  ldfld float64 Point::X
	  IL_005c:  call void class [mscorlib]System.Console::WriteLine(float64)
	  IL_0061:  ldloca.s 5
	  IL_0063:  call instance bool valuetype [mscorlib]System.Collections.Generic.List`1/Enumerator<valuetype Point>::MoveNext()
	  IL_0068:  brtrue IL_004c

	  IL_006d:  leave IL_0080

	} // end .try 0
	finally  { // 0
	  IL_0072:  ldloca.s 5
	  IL_0074:  constrained. valuetype [mscorlib]System.Collections.Generic.List`1/Enumerator<valuetype Point>
	  IL_007a:  callvirt instance void class [mscorlib]System.IDisposable::Dispose()
	  IL_007f:  endfinally 
	} // end handler 0
	IL_0080:  ldstr bytearray (
	c0 03 01 )                                       // ...
	
	IL_0085:  call void class [mscorlib]System.Console::WriteLine(string)
	IL_008a:  ret 
    } // end of method Program::Main

  } // end of class Program

