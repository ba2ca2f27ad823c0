// Composite formats as objects: one that is checked in advance, and one that keeps its arguments.
using System.Collections;
using System.Collections.Generic;

namespace System.Text
{
    // Its generic overloads box nothing.
    public sealed class CompositeFormat
    {
        // What follows the colon in each hole, so that formatting makes no substrings.
        private readonly List<string> _holeFormats = new();

        private CompositeFormat(string format)
        {
            Format = format;
            int mark = Scratch.Mark();
            try
            {
                for (int at = 0; Composite.NextHole(format, ref at, out int index, out _, out int start); at++)
                {
                    _holeFormats.Add(Formatter.Part(format, start, at));
                    MinimumArgumentCount = Math.Max(MinimumArgumentCount, index + 1);
                }
            }
            finally { Scratch.Release(mark); }
        }

        public static CompositeFormat Parse(string format) => new(format ?? throw Faults.Null("format"));
        public string Format { get; }
        public int MinimumArgumentCount { get; }

        internal static string ToText<T0, T1, T2>(
            CompositeFormat format,
            IFormatProvider provider,
            int count,
            T0 arg0,
            T1 arg1,
            T2 arg2,
            ReadOnlySpan<object> args)
        {
            int mark = Write(format, provider, count, arg0, arg1, arg2, args);
            try { return Scratch.Text(mark); }
            finally { Scratch.Release(mark); }
        }

        // Gives the mark where the text starts, which the caller must release.
        // The arguments are in `args`, or else given one by one.
        internal static int Write<T0, T1, T2>(
            CompositeFormat format,
            IFormatProvider provider,
            int count,
            T0 arg0,
            T1 arg1,
            T2 arg2,
            ReadOnlySpan<object> args)
        {
            if (count < (format ?? throw Faults.Null("format")).MinimumArgumentCount) throw Composite.TooFewArguments();
            int mark = Scratch.Mark();
            bool isWritten = false;
            try
            {
                for (int at = 0, hole = 0;
                     Composite.NextHole(format.Format, ref at, out int index, out int width, out _);
                     at++, hole++)
                {
                    string holeFormat = format._holeFormats[hole];
                    if (args._length > 0) Formatter.Hole(args[index], width, holeFormat, provider);
                    else if (index == 0) Formatter.Hole(arg0, width, holeFormat, provider);
                    else if (index == 1) Formatter.Hole(arg1, width, holeFormat, provider);
                    else Formatter.Hole(arg2, width, holeFormat, provider);
                }
                isWritten = true;
                return mark;
            }
            finally
            {
                if (!isWritten) Scratch.Release(mark);
            }
        }
    }
}

namespace System
{
    public abstract class FormattableString : IFormattable
    {
        public abstract string Format { get; }
        public abstract int ArgumentCount { get; }
        public abstract object[] GetArguments();
        public abstract object GetArgument(int index);
        public abstract string ToString(IFormatProvider formatProvider);
        public override string ToString() => ToString(null);
        string IFormattable.ToString(string ignored, IFormatProvider formatProvider) => ToString(formatProvider);
        public static string Invariant(FormattableString formattable) =>
            (formattable ?? throw Faults.Null("formattable")).ToString(Globalization.CultureInfo.InvariantCulture);
        public static string CurrentCulture(FormattableString formattable) => Invariant(formattable);
    }
}

namespace System.Runtime.CompilerServices
{
    public static class FormattableStringFactory
    {
        public static FormattableString Create(string format, params object[] arguments) =>
            new Kept(format ?? throw Faults.Null("format"), arguments ?? throw Faults.Null("arguments"));

        private sealed class Kept(string format, object[] arguments) : FormattableString
        {
            public override string Format => format;
            public override int ArgumentCount => arguments.Length;
            public override object[] GetArguments() => arguments;
            public override object GetArgument(int index) => arguments[index];
            public override string ToString(IFormatProvider formatProvider) =>
                string.Format(formatProvider, format, arguments);
        }
    }
}
