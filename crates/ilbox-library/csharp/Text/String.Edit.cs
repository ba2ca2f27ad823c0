// Strings made from a string. As on .NET, an edit that changes nothing gives the same object.
using System.Text;

namespace System;

public sealed partial class String
{
    public string Substring(int startIndex) => Substring(startIndex, Length - startIndex);
    public string Substring(int startIndex, int length)
    {
        if ((uint)startIndex > (uint)Length || (uint)length > (uint)(Length - startIndex))
            Editor.RefuseSubstring(this, startIndex, length);
        if (length == Length) return this;
        if (length == 0) return "";
        string result = Vm.NewString(length);
        Unchecked.Copy(
            ref Unchecked.Add(ref Unchecked.StringData(this), startIndex), ref Unchecked.StringData(result), length);
        return result;
    }

    public char[] ToCharArray() => ToCharArray(0, Length);
    public char[] ToCharArray(int startIndex, int length) => Editor.ToChars(this, startIndex, length);
    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count) =>
        Editor.Copy(this, sourceIndex, destination, destinationIndex, count);
    public void CopyTo(Span<char> destination) => ((ReadOnlySpan<char>)this).CopyTo(destination);
    public bool TryCopyTo(Span<char> destination) => ((ReadOnlySpan<char>)this).TryCopyTo(destination);

    public string Insert(int startIndex, string value) => Editor.Splice(this, startIndex, 0, Sought(value));
    public string Remove(int startIndex) =>
        (uint)startIndex > (uint)Length ? Substring(startIndex) : Substring(0, startIndex);
    public string Remove(int startIndex, int count) => Editor.Splice(this, startIndex, count, "");
    public string Replace(char oldChar, char newChar) => Editor.Replace(this, oldChar, newChar);
    public string Replace(string oldValue, string newValue) => Editor.Replace(this, oldValue, newValue, false);
    public string Replace(string oldValue, string newValue, StringComparison comparisonType) =>
        Editor.Replace(this, oldValue, newValue, Chars.IgnoresCase(comparisonType));
    public string ReplaceLineEndings() => ReplaceLineEndings("\n");
    public string ReplaceLineEndings(string replacementText) =>
        Editor.JoinLines(this, replacementText ?? throw new ArgumentNullException("replacementText"));

    public string PadLeft(int totalWidth) => PadLeft(totalWidth, ' ');
    public string PadRight(int totalWidth) => PadRight(totalWidth, ' ');
    public string PadLeft(int totalWidth, char paddingChar) =>
        Editor.Pad(this, totalWidth, paddingChar, totalWidth - Length);
    public string PadRight(int totalWidth, char paddingChar) => Editor.Pad(this, totalWidth, paddingChar, 0);

    public string ToUpper() => Editor.ChangeCase(this, true);
    public string ToLower() => Editor.ChangeCase(this, false);
    public string ToUpperInvariant() => ToUpper();
    public string ToLowerInvariant() => ToLower();
    public string ToUpper(Globalization.CultureInfo culture) => ToUpper();
    public string ToLower(Globalization.CultureInfo culture) => ToLower();

    public string Trim() => Splitter.Trim(this, true, true);
    public string TrimStart() => Splitter.Trim(this, true, false);
    public string TrimEnd() => Splitter.Trim(this, false, true);
    public string Trim(char trimChar) => Splitter.Trim(this, trimChar, true, true);
    public string TrimStart(char trimChar) => Splitter.Trim(this, trimChar, true, false);
    public string TrimEnd(char trimChar) => Splitter.Trim(this, trimChar, false, true);
    public string Trim(params char[] trimChars) => Splitter.Trim(this, trimChars, true, true);
    public string TrimStart(params char[] trimChars) => Splitter.Trim(this, trimChars, true, false);
    public string TrimEnd(params char[] trimChars) => Splitter.Trim(this, trimChars, false, true);

    public string[] Split(params char[] separator) => Split(separator, int.MaxValue, 0);
    public string[] Split(ReadOnlySpan<char> separator) => Splitter.Split(this, new(separator), int.MaxValue, 0);
    public string[] Split(char[] separator, int count) => Split(separator, count, 0);
    public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(char[] separator, int count, StringSplitOptions options) =>
        Splitter.Split(this, new(separator), count, options);
    public string[] Split(char separator, StringSplitOptions options = 0) => Split(separator, int.MaxValue, options);
    public string[] Split(char separator, int count, StringSplitOptions options = 0) =>
        Splitter.Split(this, new(separator), count, options);
    public string[] Split(string separator, StringSplitOptions options = 0) => Split(separator, int.MaxValue, options);
    public string[] Split(string separator, int count, StringSplitOptions options = 0) =>
        Splitter.Split(this, Separator.Whole(separator), count, options);
    public string[] Split(string[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(string[] separator, int count, StringSplitOptions options) =>
        Splitter.Split(this, new(separator), count, options);
}

[Flags]
public enum StringSplitOptions { None = 0, RemoveEmptyEntries = 1, TrimEntries = 2 }
