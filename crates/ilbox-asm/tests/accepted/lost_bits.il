.field static literal int8 narrow = int8(300) //~ 42: `300` does not fit in int8, so it means 44; write `44` if that is meant
.field static literal int8 high = int8(200) //~ 40: `200` does not fit in int8, so it means -56; write `-56` if that is meant
.field static literal uint8 negative = uint8(-1) //~ 46: `-1` does not fit in uint8, so it means 255; write `255` if that is meant
.field static literal char letter = char(65601) //~ 42: `65601` does not fit in char, so it means 65; write `65` if that is meant
.field static literal float32 large = float32(1e39) //~ 47: this number is too large for float32, so it means infinity; a float32 holds sizes from 1.4e-45 to 3.4e38; `ldc.r8` and `float64` hold more
.field static int32 unset = int32(5) //~ 27: this constant is only a note in the metadata: the field does not start with it; only a `literal` has a constant; set any other field in `.ctor`, or in `.cctor` if it is static
.data Wide = int16(70000) //~ 20: `70000` does not fit in int16, so it means 4464; write `4464` if that is meant
.data Pointer = &(Wide) //~ 17: the address of a datum is an unmanaged pointer, which nothing may follow, so it is 0; map a field `at` that datum, and use `ldsflda`
.vtfixup [1] int32 at Wide //~ 1: `.vtfixup` is not carried out, so its data never holds the addresses of methods; take a method's address with `ldftn`

.method static void Lost(int32 only)
{
    .param [2] = int32(0) //~ 12: there is no parameter 2, so this has no effect; `.param` counts parameters from 1, and 0 is the return value
    .locals ([0] int32 first, [300] int32 far)
    { .locals ([0] string other) } //~ 20: local 0 already has another type, which this one replaces everywhere; give this local a slot of its own
    ldc.i4.s 200 //~ 14: `200` does not fit in int8, so it means -56; write `ldc.i4 200`, or `-56` if that is meant
    ldc.i4.s -129 //~ 14: `-129` does not fit in int8, so it means 127; write `ldc.i4 -129`, or `127` if that is meant
    ldc.i4.s 0x1FF //~ 14: `0x1FF` does not fit in int8, so it means -1; write `ldc.i4 0x1FF`, or `-1` if that is meant
    ldc.i4 4294967295 //~ 12: `4294967295` does not fit in int32, so it means -1; write `ldc.i8 4294967295`, or `-1` if that is meant
    ldc.i4 010 //~ 12: `010` starts with a zero, so it is octal and means 8; leave out the zero for a decimal number
    ldc.i8 9223372036854775808 //~ 12: `9223372036854775808` does not fit in int64, so it means -9223372036854775808; write `-9223372036854775808` if that is meant
    ldc.i8 -9223372036854775809 //~ 12: `-9223372036854775809` does not fit in int64, so it means 9223372036854775807; write `9223372036854775807` if that is meant
    ldc.i8 18446744073709551617 //~ 12: `18446744073709551617` does not fit in int64, so it means 1; write `1` if that is meant
    ldloc.s 300 //~ 13: `300` does not fit in uint8, so it means 44; write `ldloc 300`, or `44` if that is meant
    ldloc.s far //~ 5: `ldloc.s` cannot reach variable 300, and ILAsm would take 44; write `ldloc`
    ldloc 65536 //~ 11: `65536` does not fit in uint16, so it means 0; write `0` if that is meant
    ldarg.s -1 //~ 13: `-1` does not fit in uint8, so it means 255; write `255` if that is meant
    unaligned. 257 //~ 16: `257` does not fit in uint8, so it means 1; write `1` if that is meant
    br.s 256 //~ 10: `256` does not fit in int8, so it means 0; write `br 256`, or `0` if that is meant
    .emitbyte 256 //~ 15: `256` does not fit in uint8, so it means 0; write `0` if that is meant
    ldc.r4 1e39 //~ 12: this number is too large for float32, so it means infinity; a float32 holds sizes from 1.4e-45 to 3.4e38; `ldc.r8` and `float64` hold more
    ldc.r4 -1e-50 //~ 12: this number is too small for float32, so it means 0; a float32 holds sizes from 1.4e-45 to 3.4e38; `ldc.r8` and `float64` hold more
    ldc.r4 float64(0x7FEFFFFFFFFFFFFF) //~ 12: this number is too large for float32, so it means infinity; a float32 holds sizes from 1.4e-45 to 3.4e38; `ldc.r8` and `float64` hold more
    ldc.r8 -1e999 //~ 12: this number is too large for float64, so it means minus infinity; a float64 holds sizes from 4.9e-324 to 1.7e308
    ldc.r8 1e-999 //~ 12: this number is too small for float64, so it means 0; a float64 holds sizes from 4.9e-324 to 1.7e308
    ldc.r8 float64(2) //~ 12: an integer here gives the bits, so this means 1e-323; write `2.0` for the value
    ldc.r4 (00 00 80 3F 00) //~ 12: only the first 4 of these 5 bytes count; write the 4 bytes of a float32
    ldstr ansi("ab") //~ 11: `ansi` packs two bytes into each character, so this is not the text that it spells; write the string without `ansi(...)`
    ldstr "C:\data" //~ 11: `\d` is no escape, so it means `d`; write `\\` for a backslash
    ldstr 'single' //~ 11: single quotes make a name, which other assemblers do not take for a string; put a string in double quotes
    ret
}

// Disassemblers write these on purpose.
.field static literal int16 extended = int16(0x0000fffd)
.method static void Kept()
{
    ldc.i4.s 0xFF
    ldc.i4.s 0xffffff9c
    ldc.i4.s -128
    ldc.i4 0xFFFFFFFF
    ldc.i4 0xFFFFFFFFFFFFFFFE
    ldc.i4 -2147483648
    ldc.i4 007
    ldc.i8 0x8000000000000000
    ldc.i8 -9223372036854775808
    ldc.r4 3.40282347E+38
    ldc.r4 1.401298E-45
    ldc.r4 0.10000000149011612
    ldc.r8 0e999
    ret
}
