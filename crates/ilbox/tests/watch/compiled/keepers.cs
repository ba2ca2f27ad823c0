// The first argument chooses a shape of heap, and the second its size. A replay starts at Watch.
using System;

sealed class Node
{
    public Node Next;
    public object Value;
}

sealed class Resource
{
    public object Buffer = new byte[8];
    ~Resource() { }
}

static class Program
{
    static Node head, tail;
    static object[] array;

    static void Main(string[] args)
    {
        int size = int.Parse(args[1]);
        head = tail = new Node();
        array = new object[args[0] == "array" ? size + 1 : 1];
        switch (args[0])
        {
            case "list": for (int i = 0; i < size; i++) Append(); break;
            case "array": for (int i = 0; i < size; i++) array[i] = i; break;
            case "finalizers": for (int i = 0; i < size; i++) new Resource(); break;
            case "roots": Descend(size, null); return;
        }
        Watch();
    }

    static void Append() => tail = tail.Next = new Node();

    static void Descend(int depth, object own)
    {
        if (depth == 0) Watch(); else Descend(depth - 1, depth);
    }

    static void Watch()
    {
        tail.Value = 1.5;
        tail = null;
        array[array.Length - 1] = 2.5f;
        GC.KeepAlive('x');
        GC.Collect();
        head.Next = null;
    }
}
