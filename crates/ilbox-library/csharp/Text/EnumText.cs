// Between an enum's bits and its names.
using System.Globalization;

namespace System.Text;

internal static class EnumText
{
    internal static string Name(IntPtr type, long bits)
    {
        for (int low = 0, high = Vm.EnumCount(type) - 1; low <= high;)
        {
            int middle = (low + high) >> 1;
            long value = Vm.EnumValue(type, middle);
            if (value == bits) return Vm.EnumName(type, middle);
            if ((ulong)value < (ulong)bits) low = middle + 1;
            else high = middle - 1;
        }
        return null;
    }

    // Extended by the underlying type's sign, as Vm.EnumBits does for a box.
    internal static long BitsOf<TEnum>(TEnum value)
    {
        long bits = Bits.Widen(value);
        return bits < 0 && Type.CodeOf(typeof(TEnum).Handle) == TypeCode.UInt32 ? (uint)bits : bits;
    }

    // The format's one letter, in lower case.
    internal static int Style(ref char format, int length)
    {
        int style = length == 0 ? 'g' : format | 0x20;
        return length <= 1 && style is 'g' or 'd' or 'x' or 'f'
            ? style
            : throw new FormatException(
                "Format string can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\".");
    }

    internal static string Format(IntPtr type, long bits, string format)
    {
        int style = format == null ? 'g' : Style(ref Unchecked.StringData(format), format.Length);
        if (style is 'g' or 'f' && Name(type, bits) is { } name) return name;
        if (style != 'x' && !IsFlagSet(type, bits, style)) return Number.FormatInteger(bits, Type.CodeOf(type), null);
        int mark = Scratch.Mark();
        try
        {
            Append(type, bits, style);
            return Scratch.Text(mark);
        }
        finally { Scratch.Release(mark); }
    }

    internal static void Append(IntPtr type, long bits, int style)
    {
        if (style is 'g' or 'f' && Name(type, bits) is { } name) Scratch.Append(name);
        else if (IsFlagSet(type, bits, style)) AppendFlags(type, bits, Vm.EnumCount(type) - 1);
        else
        {
            TypeCode code = Type.CodeOf(type);
            Scratch.AppendInteger(bits, code, style != 'x' ? null : code switch
            {
                TypeCode.Boolean or TypeCode.SByte or TypeCode.Byte => "X2",
                TypeCode.Char or TypeCode.Int16 or TypeCode.UInt16 => "X4",
                TypeCode.Int32 or TypeCode.UInt32 => "X8",
                _ => "X16",
            });
        }
    }

    // Whether the style asks for flags, and named ones cover all the bits.
    private static bool IsFlagSet(IntPtr type, long bits, int style)
    {
        if (bits == 0 || !(style == 'f' || style == 'g' && Vm.IsFlagsEnum(type))) return false;
        for (int i = Vm.EnumCount(type) - 1; i >= 0; i--)
        {
            long flag = Vm.EnumValue(type, i);
            if ((bits & flag) == flag) bits -= flag;
        }
        return bits == 0;
    }

    // Flags are chosen from the largest down, and printed from the smallest up.
    private static void AppendFlags(IntPtr type, long bits, int index)
    {
        while ((Vm.EnumValue(type, index) & ~bits) != 0) index--;
        long rest = bits - Vm.EnumValue(type, index);
        if (rest != 0)
        {
            AppendFlags(type, rest, index - 1);
            Scratch.Append(", ");
        }
        Scratch.Append(Vm.EnumName(type, index));
    }

    internal static int IndexOfName(IntPtr type, ReadOnlySpan<char> text, bool ignoreCase)
    {
        for (int i = 0; i < Vm.EnumCount(type); i++)
        {
            string name = Vm.EnumName(type, i);
            if (name.Length == text._length
                && CharSpans.Compare(
                    ref text._reference, text._length, ref Unchecked.StringData(name), name.Length, ignoreCase) == 0)
            {
                return i;
            }
        }
        return -1;
    }

    internal static bool TryParse(IntPtr type, ReadOnlySpan<char> text, bool ignoreCase, out long bits)
    {
        bits = 0;
        if (Number.Try(text, Type.CodeOf(type), NumberStyles.Integer))
        {
            bits = Number.Parsed();
            return true;
        }
        for (int start = 0, comma; start <= text.Length; start = comma + 1)
        {
            int end = comma = new Separator(',').Next(text, start, out _);
            Splitter.Trim(text, ref start, ref end);
            int index = IndexOfName(type, text.Slice(start, end - start), ignoreCase);
            if (index < 0) return false;
            bits |= Vm.EnumValue(type, index);
        }
        return true;
    }
}
