.maxstack 8 //~ 1: `.maxstack` does not belong outside a class or method; instructions go inside a method: `.method static void Main() { ... }`
.locals init (int32 a)
ldc.i4.1
