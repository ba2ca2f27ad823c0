// A condition that passes through a local on its way to a branch is still stored, if anything else can read it.
.assembly extern mscorlib {}
.assembly stored_conditions {}

.method static bool ReadLater(int32 x) {
    .locals init (bool flag)
    ldarg.0  ldc.i4.5  clt  stloc.0  ldloc.0  brtrue next
next:
    ldloc.0  ret
}

.method static bool ReadThroughPointer(int32 x) {
    .locals init (bool flag)
    ldloca 0
    ldarg.0  ldc.i4.5  clt  stloc.0  ldloc.0  brtrue next
next:
    ldind.u1  ret
}

// The second load follows a store too, but a branch leads past that store.
.method static bool ReadAtLabel(int32 x) {
    .locals init (bool flag)
    ldarg.0  ldc.i4.5  clt  stloc.0  ldloc.0  brtrue read
    ldc.i4.0  stloc.0
read:
    ldloc.0  ret
}

.method static bool OtherLocalTested(int32 x) {
    .locals init (bool flag, bool other)
    ldarg.0  ldc.i4.5  clt  stloc.0  ldloc.1  brtrue yes
    ldc.i4.0  ret
yes:
    ldc.i4.1  ret
}

// `!(x < 0)`, which NaN passes.
.method static bool Negated(float64 x) {
    .locals init (bool flag)
    ldarg.0  ldc.r8 0.0  clt  ldc.i4.0  ceq  stloc.0  ldloc.0  brfalse fails
    ldc.i4.1  ret
fails:
    ldc.i4.0  ret
}

.method static void Print(bool answer) { ldarg.0  call void [mscorlib]System.Console::WriteLine(bool)  ret }

.method static void Main() {
    .entrypoint
    ldc.i4.1  call bool ReadLater(int32)  call void Print(bool)
    ldc.i4.1  call bool ReadThroughPointer(int32)  call void Print(bool)
    ldc.i4.1  call bool ReadAtLabel(int32)  call void Print(bool)
    ldc.i4.1  call bool OtherLocalTested(int32)  call void Print(bool)
    ldc.r8 -1.0  call bool Negated(float64)  call void Print(bool)
    ldc.r8 0.0  dup  div  call bool Negated(float64)  call void Print(bool)
    ret
}
