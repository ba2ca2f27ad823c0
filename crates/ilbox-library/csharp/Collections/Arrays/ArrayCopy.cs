// Moving elements between arrays of any two types: as a block where the types allow, and
// otherwise one by one, with a cast, a box or a widening conversion.
using System.Collections;
using System.Runtime;

namespace System;

internal static class ArrayCopy
{
    internal static void Clear(Array array, int index, int length)
    {
        int start = index - ArrayShape.First(array);
        if ((uint)start > (uint)Faults.LengthOf(array) || (uint)length > (uint)(array.Length - start))
            throw new IndexOutOfRangeException();
        Vm.ClearElements(array, start, length);
    }

    internal static void CopyTo(Array from, Array to, int index)
    {
        if (to != null && to.Rank != 1)
            throw new ArgumentException("Only single dimensional arrays are supported for the requested action.");
        Copy(from, ArrayShape.First(from), to, index, from.Length);
    }

    internal static void Copy(Array from, int fromIndex, Array to, int toIndex, int length)
    {
        if (from == null) throw Faults.Null("sourceArray");
        if (to == null) throw Faults.Null("destinationArray");
        if (Vm.CopyBetweenVectors(from, fromIndex, to, toIndex, length)) return;
        if (Vm.Rank(from) != Vm.Rank(to))
            throw new RankException("The specified arrays must have the same number of dimensions.");
        if (length < 0) throw Faults.Negative("length");
        fromIndex -= Vm.LowerBound(from, 0);
        toIndex -= Vm.LowerBound(to, 0);
        if (fromIndex < 0) throw Faults.OutOfRange("sourceIndex");
        if (toIndex < 0) throw Faults.OutOfRange("destinationIndex");
        if (from.Length - fromIndex < length)
            throw new ArgumentException(
                "Source array was not long enough. Check the source index, length, and the array's lower bounds.",
                "sourceArray");
        if (to.Length - toIndex < length)
            throw new ArgumentException(
                "Destination array was not long enough. "
                    + "Check the destination index, length, and the array's lower bounds.",
                "destinationArray");
        if (!Vm.CopyElements(from, fromIndex, to, toIndex, length)) CopyEach(from, fromIndex, to, toIndex, length);
    }

    private static void CopyEach(Array from, int fromIndex, Array to, int toIndex, int length)
    {
        Type source = ElementOf(from), target = ElementOf(to);
        bool widens = Widens(source, target);
        bool related = source.IsValueType
            ? !target.IsValueType && target.IsAssignableFrom(source)
            : target.IsAssignableFrom(source)
                || source.IsAssignableFrom(target)
                || (!target.IsValueType && (source.IsInterface || target.IsInterface));
        if (!widens && !related)
            throw new ArrayTypeMismatchException("Source array type cannot be assigned to destination array type.");
        bool takesNull = !target.IsValueType || (object)Nullable.GetUnderlyingType(target) != null;
        for (int i = 0; i < length; i++)
        {
            object value = Vm.GetElement(from, fromIndex + i);
            if (widens) value = Widen(value, target);
            if (value == null && takesNull) Vm.ClearElements(to, toIndex + i, 1);
            else if (value == null || !Vm.SetElement(to, toIndex + i, value))
                throw new InvalidCastException(
                    "At least one element in the source array could not be cast down to the destination array type.");
        }
    }

    internal static void Store(Array array, int flatIndex, object value)
    {
        if (value == null) Vm.ClearElements(array, flatIndex, 1);
        else if (!Vm.SetElement(array, flatIndex, value))
        {
            Type source = value.GetType(), target = ElementOf(array);
            if (!target.IsPrimitive || !(source.IsPrimitive || source.IsEnum))
                throw new InvalidCastException("Object cannot be stored in an array of this type.");
            if (!Widens(source, target))
                throw new ArgumentException(
                    "Cannot widen from source type to target type either because the source type is a not a "
                        + "primitive type or the conversion cannot be accomplished.");
            Vm.SetElement(array, flatIndex, Widen(value, target));
        }
    }

    private static Type ElementOf(Array array) => array.GetType().GetElementType();

    // Whether every value of one number type lies in the range of the other.
    private static bool Widens(Type source, Type target)
    {
        int from = MagnitudeBits(source), to = MagnitudeBits(target);
        return from != 0 && to >= from && (from % 2 == 0 || to % 2 == 1);
    }

    // Odd for a type with a sign, and 0 for what is not a number.
    private static int MagnitudeBits(Type type)
    {
        if (type.IsEnum) type = Enum.GetUnderlyingType(type);
        return type == typeof(sbyte) ? 7
            : type == typeof(byte) ? 8
            : type == typeof(short) ? 15
            : type == typeof(ushort) || type == typeof(char) ? 16
            : type == typeof(int) ? 31
            : type == typeof(uint) ? 32
            : type == typeof(long) ? 63
            : type == typeof(ulong) ? 64
            : type == typeof(float) ? 127
            : type == typeof(double) ? 1023
            : 0;
    }

    private static object Widen(object value, Type target)
    {
        if (value is float single) return (double)single;
        long bits = value is char unit ? unit : Vm.EnumBits(value);
        if (target == typeof(double)) return value is ulong ? (double)(ulong)bits : bits;
        if (target == typeof(float)) return value is ulong ? (float)(ulong)bits : bits;
        return target == typeof(char) ? (char)bits : Vm.BoxBits(target.TypeHandle.Value, bits);
    }
}
