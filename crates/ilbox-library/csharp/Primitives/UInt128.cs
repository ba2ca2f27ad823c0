// The conversions that can overflow only because UInt128 has no sign. WideInteger.cs.in holds the rest.
namespace System;

public readonly partial struct UInt128
{
    public static explicit operator checked UInt128(int value) => CreateChecked(value);
    public static explicit operator checked UInt128(long value) => CreateChecked(value);
}
