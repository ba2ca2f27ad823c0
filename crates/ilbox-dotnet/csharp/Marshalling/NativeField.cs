// What one field becomes in native memory. As on Unix, "ANSI" is UTF-8.
using System.Reflection;
using System.Text;
using Plugs;
using static System.Runtime.InteropServices.UnmanagedType;

namespace System.Runtime;

// To free, there is no managed value.
internal enum Conversion { ToNative, ToManaged, Free }

internal unsafe class NativeField(int size, int alignment)
{
    private const UnmanagedType Default = 0;

    internal readonly int Size = size, Alignment = alignment;

    internal static void Copy(Conversion conversion, ref byte managed, byte* native, int size)
    {
        if (conversion == Conversion.ToNative) Unsafe.CopyBlockUnaligned(ref *native, ref managed, (uint)size);
        if (conversion == Conversion.ToManaged) Unsafe.CopyBlockUnaligned(ref managed, ref *native, (uint)size);
    }

    internal virtual void Convert(Conversion conversion, ref byte managed, byte* native) =>
        Copy(conversion, ref managed, native, Size);

    // Null if .NET cannot marshal it either.
    internal static NativeField Of(FieldInfo field, bool isWide)
    {
        Type type = field.FieldType;
        MarshalAsAttribute asked = field.GetCustomAttribute<MarshalAsAttribute>();
        return asked?.Value switch
        {
            ByValTStr when type == typeof(string) && asked.SizeConst > 0 =>
                new InlineText(asked.SizeConst, isWide ? 2 : 1),
            ByValArray when type.IsSZArray && asked.SizeConst > 0 =>
                Of(type.GetElementType(), asked.ArraySubType, isWide) is { } element
                    ? new InlineElements(type, element, asked.SizeConst)
                    : null,
            _ => Of(type, asked?.Value ?? Default, isWide),
        };
    }

    private static NativeField Of(Type type, UnmanagedType asked, bool isWide)
    {
        if (type.IsEnum) type = type.GetEnumUnderlyingType();
        if (type == typeof(bool) && asked is Default or Bool or I1 or U1) return new Flag(asked is I1 or U1 ? 1 : 4);
        if (type == typeof(char))
            return asked is I2 or U2 || isWide && asked == Default ? new NativeField(2, 2) : new NarrowChar();
        if (type == typeof(bool) || type.IsArray) return null;
        if (type.IsPrimitive || type.IsPointer || type.IsFunctionPointer)
            return new NativeField(Clr.ValueSize(Types.Of(type)), Clr.ValueSize(Types.Of(type)));
        if (type == typeof(string) && asked is Default or LPStr or LPUTF8Str or LPWStr or LPTStr)
            return new TextPointer(asked is LPWStr or LPTStr || isWide && asked == Default);
        if (!type.IsAutoLayout && asked is Default or Struct) return new Nested(type, NativeLayout.Of(type));
        bool isKnownToDotnet = type == typeof(string) || type == typeof(DateTime) || type == typeof(decimal)
            || type.IsAssignableTo(typeof(Delegate)) || type.IsAssignableTo(typeof(SafeHandle))
            || type.IsAssignableTo(typeof(CriticalHandle));
        return isKnownToDotnet ? throw Clr.Refuse($"marshalling this field of type {type.Name}") : null;
    }

    private sealed class Flag(int size) : NativeField(size, size)
    {
        internal override void Convert(Conversion conversion, ref byte managed, byte* native)
        {
            if (conversion == Conversion.ToNative) *native = (byte)(managed != 0 ? 1 : 0);
            if (conversion == Conversion.ToManaged)
                managed = (byte)(new Span<byte>(native, Size).ContainsAnyExcept((byte)0) ? 1 : 0);
        }
    }

    private sealed class NarrowChar() : NativeField(1, 1)
    {
        internal override void Convert(Conversion conversion, ref byte managed, byte* native)
        {
            ref char value = ref Unsafe.As<byte, char>(ref managed);
            if (conversion == Conversion.ToNative)
                *native = StubHelpers.AnsiCharMarshaler.ConvertToNative(value, true, false);
            if (conversion == Conversion.ToManaged) value = StubHelpers.AnsiCharMarshaler.ConvertToManaged(*native);
        }
    }

    private sealed class TextPointer(bool isWide) : NativeField(8, 8)
    {
        internal override void Convert(Conversion conversion, ref byte managed, byte* native)
        {
            ref string text = ref Unsafe.As<byte, string>(ref managed);
            ref nint address = ref *(nint*)native;
            if (conversion == Conversion.ToNative)
                address = isWide ? Marshal.StringToCoTaskMemUni(text) : Marshal.StringToCoTaskMemUTF8(text);
            else if (conversion == Conversion.ToManaged)
                text = isWide ? Marshal.PtrToStringUni(address) : Marshal.PtrToStringUTF8(address);
            else
            {
                Marshal.FreeCoTaskMem(address);
                address = 0;
            }
        }
    }

    // A text that is too long is cut, to leave room for a zero.
    private sealed class InlineText(int length, int unit) : NativeField(length * unit, unit)
    {
        internal override void Convert(Conversion conversion, ref byte managed, byte* native)
        {
            ref string text = ref Unsafe.As<byte, string>(ref managed);
            Span<byte> bytes = new(native, Size);
            Span<char> chars = MemoryMarshal.Cast<byte, char>(bytes);
            if (conversion == Conversion.ToManaged)
                text = Alignment == 2 ? new string(BeforeZero(chars)) : Encoding.UTF8.GetString(BeforeZero(bytes));
            else if (conversion == Conversion.ToNative && Alignment == 2)
                text?.AsSpan(0, Math.Min(text.Length, chars.Length - 1)).CopyTo(chars);
            else if (conversion == Conversion.ToNative)
                Text.Unicode.Utf8.FromUtf16(text, bytes[..^1], out _, out _);
        }

        private static Span<T> BeforeZero<T>(Span<T> units) where T : struct, IEquatable<T> =>
            units.IndexOf(default(T)) is >= 0 and int end ? units[..end] : units;
    }

    private sealed class InlineElements(Type arrayType, NativeField element, int length)
        : NativeField(checked(element.Size * length), element.Alignment)
    {
        private readonly int _stride = Clr.ValueSize(Types.Of(arrayType.GetElementType()));

        internal override void Convert(Conversion conversion, ref byte managed, byte* native)
        {
            ref Array array = ref Unsafe.As<byte, Array>(ref managed);
            if (conversion == Conversion.ToManaged) array = Array.CreateInstanceFromArrayType(arrayType, length);
            if (conversion != Conversion.Free)
            {
                if (array == null) return;
                if (array.Length < length) throw new ArgumentException(SR.Argument_WrongSizeArrayInNativeStruct);
                managed = ref MemoryMarshal.GetArrayDataReference(array);
            }
            for (int i = 0; i < length; i++)
                element.Convert(conversion, ref Unsafe.Add(ref managed, i * _stride), native + i * element.Size);
        }
    }

    private sealed class Nested(Type type, NativeLayout layout) : NativeField(layout.Size, layout.Alignment)
    {
        internal override void Convert(Conversion conversion, ref byte managed, byte* native)
        {
            if (!type.IsValueType && conversion != Conversion.Free)
            {
                ref object instance = ref Unsafe.As<byte, object>(ref managed);
                if (conversion == Conversion.ToManaged) instance = RuntimeHelpers.GetUninitializedObject(type);
                if (instance == null) return;
                managed = ref instance.GetRawData();
            }
            layout.Convert(conversion, ref managed, native);
        }
    }
}
