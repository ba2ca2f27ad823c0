.field literal bool yes = bool(true)
.field literal float32 bits = float32(0x3F800000)
.field literal float64 huge = float64(0x7FF0000000000000)
.field literal uint8 byte = unsigned int8(255)
.field literal object none = nullref

.method static void Numbers()
{
    ldc.i4 0xFFFFFFFF
    ldc.i4 -0x80000000
    ldc.i4.s 0xFF
    ldc.i4.M1
    ldc.i8 0x8000000000000000
    ldc.i8 0xF0000000000000001 //~ 12: `0xF0000000000000001` does not fit in int64, so it means 1; write `1` if that is meant
    ldc.r4 0x10
    ldc.r4 float32(0x7FC00001)
    ldc.r4 (00 00 C0 3F)
    ldc.r8 float32(0x3F000000)
    ldc.r8 1.
    ldc.r8 -.5e-10
    ldc.r8 1E+300
    ldc.r8 -0.0
    ldc.r8 -inf
    ret
}

.method static void Strings()
{
    ldstr "tab\t quote\" slash\\ octal\101 mark\? // no comment"
    ldstr "two " /* between */ + "parts"
    ldstr "one \
           line"
    ldstr bytearray (48 00 69 00)
    ldstr bytearray (00 D8)
    ldstr "größe"
    ldstr "\ud83d\ude00 \u00e9"
    ldstr "\ud800\0"
    ret
}
