// What tuples of every length share, working on their items as objects. A null comparer means the default.
using System.Collections;
using System.Runtime.CompilerServices;
using System.Text;

namespace System.Runtime.CompilerServices
{
    public interface ITuple
    {
        int Length { get; }
        object this[int index] { get; }
    }
}

namespace System
{
    // Lets a comparer look inside a ValueTuple of any length.
    internal interface IValueTuple : ITuple, IStructuralEquatable, IStructuralComparable
    {
        bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
            other?.GetType() == GetType() && Tuples.Equal(this, (ITuple)other, comparer);
        int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);

        int IStructuralEquatable.GetHashCode(IEqualityComparer comparer)
        {
            if (Length < 2) return Length == 0 ? 0 : comparer.GetHashCode(this[0]);
            HashCode hash = default;
            for (int i = 0; i < Length; i++) hash.Add(comparer.GetHashCode(this[i]));
            return hash.ToHashCode();
        }
    }

    internal static class Tuples
    {
        internal static Exception Mismatch() =>
            new ArgumentException("Argument must be a tuple of the same type.", "other");
        internal static int Length(object rest) => ((ITuple)rest).Length;
        internal static object Item(object rest, int index) => ((ITuple)rest)[index];

        internal static bool Equal(ITuple x, ITuple y, IEqualityComparer comparer)
        {
            if (y == null) return false;
            for (int i = 0; i < x.Length; i++)
                if (!(comparer == null ? Equals(x[i], y[i]) : comparer.Equals(x[i], y[i]))) return false;
            return true;
        }

        internal static int Compare(ITuple x, object other, IComparer comparer)
        {
            if (other == null) return 1;
            if (other is not ITuple y || TupleType(x) != TupleType(y)) throw Mismatch();
            int order = 0;
            for (int i = 0; i < x.Length && order == 0; i++)
                order = comparer == null ? Boxed.Compare(x[i], y[i]) : comparer.Compare(x[i], y[i]);
            return order;
        }

        // A program may derive its own class from a Tuple.
        private static Type TupleType(object tuple)
        {
            Type type = tuple.GetType();
            while (!type.IsValueType && type.BaseType != typeof(object)) type = type.BaseType;
            return type;
        }

        internal static int Hash(ITuple tuple, IEqualityComparer comparer) => Hash(tuple, 0, tuple.Length, comparer);

        // Pairs up items as a balanced tree, which gives .NET's value for up to eight of them.
        private static int Hash(ITuple tuple, int start, int count, IEqualityComparer comparer)
        {
            if (count == 1)
                return comparer != null ? comparer.GetHashCode(tuple[start]) : tuple[start]?.GetHashCode() ?? 0;
            int half = 1;
            while (half * 2 < count) half *= 2;
            return Hash(tuple, start, half, comparer) * 33 ^ Hash(tuple, start + half, count - half, comparer);
        }

        internal static string Describe(ITuple tuple)
        {
            var text = new StringBuilder();
            for (int i = 0; i < tuple.Length; i++) text.Append(i == 0 ? "(" : ", ").Append(tuple[i]);
            return text.Append(')').ToString();
        }
    }
}
