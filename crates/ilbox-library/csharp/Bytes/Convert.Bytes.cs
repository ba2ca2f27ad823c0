// Bytes as hexadecimal and Base64 text.
using System.Collections;

namespace System;

public static partial class Convert
{
    public static string ToHexString(byte[] inArray) => ByteText.ToHex(inArray ?? throw Faults.Null("inArray"), 'A');
    public static string ToHexString(byte[] inArray, int offset, int length) =>
        ByteText.ToHex(inArray.AsSpan(offset, length), 'A');
    public static string ToHexString(ReadOnlySpan<byte> bytes) => ByteText.ToHex(bytes, 'A');
    public static string ToHexStringLower(byte[] inArray) =>
        ByteText.ToHex(inArray ?? throw Faults.Null("inArray"), 'a');
    public static string ToHexStringLower(ReadOnlySpan<byte> bytes) => ByteText.ToHex(bytes, 'a');
    public static byte[] FromHexString(string s) => ByteText.FromHex(s ?? throw Faults.Null("s"));
    public static byte[] FromHexString(ReadOnlySpan<char> chars) => ByteText.FromHex(chars);

    public static string ToBase64String(byte[] inArray) =>
        ByteText.ToBase64(inArray ?? throw Faults.Null("inArray"), 0);
    public static string ToBase64String(byte[] inArray, int offset, int length) =>
        ByteText.ToBase64(inArray.AsSpan(offset, length), 0);
    public static string ToBase64String(ReadOnlySpan<byte> bytes, Base64FormattingOptions options) =>
        ByteText.ToBase64(bytes, options);

    public static bool TryToBase64Chars(
        ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten, Base64FormattingOptions options) =>
        ByteText.TryToBase64(bytes, chars, out charsWritten, options);

    public static byte[] FromBase64String(string s) => ByteText.FromBase64(s ?? throw Faults.Null("s"));
    public static bool TryFromBase64String(string s, Span<byte> bytes, out int bytesWritten) =>
        TryFromBase64Chars(s ?? throw Faults.Null("s"), bytes, out bytesWritten);
    public static bool TryFromBase64Chars(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten) =>
        ByteText.TryFromBase64(chars, bytes, out bytesWritten);
}

[Flags]
public enum Base64FormattingOptions { None, InsertLineBreaks }

internal static class ByteText
{
    private const string Base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private const int BytesPerLine = 57;

    internal static string ToHex(ReadOnlySpan<byte> bytes, char ten)
    {
        string text = Spans.BlankText(checked(2 * bytes.Length), out Span<char> chars);
        for (int i = 0; i < chars.Length; i++)
        {
            int digit = i % 2 == 0 ? bytes[i / 2] >> 4 : bytes[i / 2] & 15;
            chars[i] = (char)(digit < 10 ? '0' + digit : ten + digit - 10);
        }
        return text;
    }

    internal static byte[] FromHex(ReadOnlySpan<char> chars)
    {
        if (chars.Length % 2 != 0)
            throw new FormatException("The input is not a valid hex string as its length is not a multiple of 2.");
        byte[] bytes = chars.Length == 0 ? Array.Empty<byte>() : new byte[chars.Length / 2];
        for (int i = 0; i < chars.Length; i++)
        {
            int digit = Convert.DigitValue(chars[i]);
            if (digit > 15)
                throw new FormatException("The input is not a valid hex string as it contains a non-hex character.");
            bytes[i / 2] = (byte)(bytes[i / 2] << 4 | digit);
        }
        return bytes;
    }

    private static int Base64Length(int bytes, Base64FormattingOptions options) =>
        checked((bytes + 2) / 3 * 4 + (options == 0 ? 0 : (bytes - 1) / BytesPerLine * 2));

    internal static string ToBase64(ReadOnlySpan<byte> bytes, Base64FormattingOptions options)
    {
        string text = Spans.BlankText(Base64Length(bytes.Length, options), out Span<char> chars);
        TryToBase64(bytes, chars, out _, options);
        return text;
    }

    internal static bool TryToBase64(
        ReadOnlySpan<byte> bytes, Span<char> chars, out int written, Base64FormattingOptions options)
    {
        written = 0;
        if (Base64Length(bytes.Length, options) > chars.Length) return false;
        for (int at = 0; at < bytes.Length; at += 3)
        {
            if (options != 0 && at > 0 && at % BytesPerLine == 0) (chars[written++], chars[written++]) = ('\r', '\n');
            int left = bytes.Length - at;
            int group = bytes[at] << 16 | (left > 1 ? bytes[at + 1] << 8 : 0) | (left > 2 ? bytes[at + 2] : 0);
            for (int i = 0; i < 4; i++) chars[written++] = i <= left ? Base64Digits[group >> 18 - 6 * i & 63] : '=';
        }
        return true;
    }

    internal static byte[] FromBase64(ReadOnlySpan<char> chars)
    {
        int count = DecodeBase64(chars, default);
        if (count < 0)
            throw new FormatException(
                "The input is not a valid Base-64 string as it contains a non-base 64 character, "
                    + "more than two padding characters, or an illegal character among the padding characters.");
        var bytes = new byte[count];
        DecodeBase64(chars, bytes);
        return bytes;
    }

    internal static bool TryFromBase64(ReadOnlySpan<char> chars, Span<byte> bytes, out int written)
    {
        int count = DecodeBase64(chars, bytes);
        written = (uint)count <= (uint)bytes.Length ? count : 0;
        return written == count;
    }

    // Counts the bytes and writes those that fit. Bad text gives -1.
    private static int DecodeBase64(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        int count = 0, digits = 0, padding = 0, bits = 0;
        foreach (char unit in chars)
        {
            if (unit is ' ' or '\t' or '\r' or '\n') continue;
            if (unit == '=')
            {
                padding++;
                continue;
            }
            int digit = Base64Digits.IndexOf(unit);
            if (digit < 0 || padding > 0) return -1;
            bits = bits << 6 | digit;
            if (digits++ % 4 == 0) continue;
            if (count < bytes.Length) bytes[count] = (byte)(bits >> (-2 * digits & 7));
            count++;
        }
        return padding <= 2 && (digits + padding) % 4 == 0 ? count : -1;
    }
}
