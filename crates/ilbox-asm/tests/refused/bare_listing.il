IL_0000: ldc.i4.s 42 //~ 10: `ldc.i4.s` does not belong outside a class or method; instructions go inside a method: `.method static void Main() { ... }`
IL_0002: box [System.Runtime]System.Int32
.try { nop } finally { endfinally }
