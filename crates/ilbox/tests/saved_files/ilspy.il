// Written in the manner of ILSpy's view of one class, which declares no assemblies.
.class private auto ansi beforefieldinit Sample.Program
	extends [System.Runtime]System.Object
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = (
		01 00 01 00 00
	)
	// Methods
	.method private hidebysig static 
		void Main (
			string[] args
		) cil managed 
	{
		// Method begins at RVA 0x2050
		// Header size: 12
		// Code size: 60 (0x3c)
		.maxstack 2
		.entrypoint
		.locals init (
			[0] valuetype [System.Runtime]System.Nullable`1<int32> number
		)

		// int? number = 42;
		IL_0000: ldloca.s 0
		IL_0002: ldc.i4.s 42
		IL_0004: call instance void valuetype [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
		.try
		{
			IL_0009: ldstr "Boxed? {0}"
			IL_000e: ldloc.0
			IL_000f: box valuetype [System.Runtime]System.Nullable`1<int32>
			IL_0014: call void [System.Console]System.Console::WriteLine(string, object)
			// (no C# code)
			IL_0019: leave.s IL_002a
		} // end .try
		finally
		{
			IL_001b: ldc.r8 1.5
			IL_0024: call void [System.Console]System.Console::WriteLine(float64)
			IL_0029: endfinally
		} // end handler

		IL_002a: ldstr "π"
		IL_002f: call void [System.Console]System.Console::WriteLine(string)
		IL_0034: ret
	} // end of method Program::Main

} // end of class Sample.Program
