// There is one culture, the invariant one.
namespace System.Globalization;

public class CultureInfo : IFormatProvider, ICloneable
{
    private static CultureInfo s_invariant;

    private CultureInfo() { }

    public static CultureInfo InvariantCulture => s_invariant ??= new CultureInfo();

    // A program can get no other culture to set.
    public static CultureInfo CurrentCulture
    {
        get => InvariantCulture;
        set => ArgumentNullException.ThrowIfNull(value, "value");
    }

    public NumberFormatInfo NumberFormat => NumberFormatInfo.InvariantInfo;
    public virtual string Name => "";
    public virtual object GetFormat(Type formatType) => NumberFormat.GetFormat(formatType);
    public virtual object Clone() => throw Vm.Refuse("cultures other than the invariant one");
    public override string ToString() => Name;
}

public sealed class NumberFormatInfo : IFormatProvider, ICloneable
{
    private static NumberFormatInfo s_invariant;

    private NumberFormatInfo() { }

    public static NumberFormatInfo InvariantInfo => s_invariant ??= new();
    public static NumberFormatInfo CurrentInfo => InvariantInfo;
    public object GetFormat(Type formatType) => formatType == typeof(NumberFormatInfo) ? this : null;
    public object Clone() => throw Vm.Refuse("cultures other than the invariant one");
}

public static class CharUnicodeInfo
{
    public static UnicodeCategory GetUnicodeCategory(char ch) => char.GetUnicodeCategory(ch);
    public static int GetDecimalDigitValue(char ch) => (int)char.GetNumericValue(ch);
}

[Flags]
public enum NumberStyles
{
    None = 0,
    AllowLeadingWhite = 1,
    AllowTrailingWhite = 2,
    AllowLeadingSign = 4,
    AllowTrailingSign = 8,
    AllowParentheses = 16,
    AllowDecimalPoint = 32,
    AllowThousands = 64,
    AllowExponent = 128,
    AllowCurrencySymbol = 256,
    AllowHexSpecifier = 512,
    AllowBinarySpecifier = 1024,

    Integer = 7,
    Number = 111,
    Float = 167,
    Currency = 383,
    Any = 511,
    HexNumber = 515,
    BinaryNumber = 1027,
}

public enum UnicodeCategory
{
    UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter,
    NonSpacingMark, SpacingCombiningMark, EnclosingMark,
    DecimalDigitNumber, LetterNumber, OtherNumber,
    SpaceSeparator, LineSeparator, ParagraphSeparator,
    Control, Format, Surrogate, PrivateUse,
    ConnectorPunctuation, DashPunctuation, OpenPunctuation, ClosePunctuation,
    InitialQuotePunctuation, FinalQuotePunctuation, OtherPunctuation,
    MathSymbol, CurrencySymbol, ModifierSymbol, OtherSymbol,
    OtherNotAssigned,
}
