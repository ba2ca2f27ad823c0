// The balanced tree under SortedSet and SortedDictionary. It is an AVL tree, where .NET's is red-black;
// a node's height takes the byte that its colour would, so nodes have the same size.
namespace System.Collections.Generic;

internal sealed class TreeNode<T>(T item)
{
    internal T Item = item;
    internal TreeNode<T> Left, Right;
    private byte _height = 1;

    // Insert and Remove give the subtree's new top. They compare on the way down and change links on
    // the way up, so a comparer that throws leaves the tree whole.
    internal static TreeNode<T> Insert(TreeNode<T> node, T item, IComparer<T> comparer, ref int count)
    {
        if (node == null)
        {
            count++;
            return new(item);
        }
        int order = comparer.Compare(item, node.Item);
        if (order == 0) return node;
        if (order < 0) node.Left = Insert(node.Left, item, comparer, ref count);
        else node.Right = Insert(node.Right, item, comparer, ref count);
        return node.Balanced();
    }

    internal static TreeNode<T> Remove(TreeNode<T> node, T item, IComparer<T> comparer, ref int count)
    {
        if (node == null) return null;
        int order = comparer.Compare(item, node.Item);
        if (order < 0) node.Left = Remove(node.Left, item, comparer, ref count);
        else if (order > 0) node.Right = Remove(node.Right, item, comparer, ref count);
        else
        {
            count--;
            if (node.Left == null || node.Right == null) return node.Left ?? node.Right;
            node.Right = node.Right.WithoutLeast(out node.Item);
        }
        return node.Balanced();
    }

    private TreeNode<T> WithoutLeast(out T least)
    {
        if (Left == null)
        {
            least = Item;
            return Right;
        }
        Left = Left.WithoutLeast(out least);
        return Balanced();
    }

    private int Lean => (Right?._height ?? 0) - (Left?._height ?? 0);

    private TreeNode<T> Balanced()
    {
        int left = Left == null ? 0 : Left._height, right = Right == null ? 0 : Right._height;
        if (right > left + 1)
        {
            if (Right.Lean < 0) Right = Right.RaiseLeft();
            return RaiseRight();
        }
        if (left > right + 1)
        {
            if (Left.Lean > 0) Left = Left.RaiseRight();
            return RaiseLeft();
        }
        _height = (byte)((left > right ? left : right) + 1);
        return this;
    }

    private TreeNode<T> Measured()
    {
        _height = (byte)(Math.Max(Left?._height ?? 0, Right?._height ?? 0) + 1);
        return this;
    }

    private TreeNode<T> RaiseLeft()
    {
        TreeNode<T> top = Left;
        Left = top.Right;
        top.Right = Measured();
        return top.Measured();
    }

    private TreeNode<T> RaiseRight()
    {
        TreeNode<T> top = Right;
        Right = top.Left;
        top.Left = Measured();
        return top.Measured();
    }
}
