IL_0000  ldc.i4.s  2A //~ 10: `ldc.i4.s` does not belong outside a class or method; instructions go inside a method: `.method static void Main() { ... }`
IL_0002  box  System.Int32
