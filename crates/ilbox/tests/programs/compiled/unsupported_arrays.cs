// Array.CreateInstance refuses the element types that no array can have.
using System;
using System.Collections.Generic;

foreach (var element in new[] { typeof(void), typeof(Span<int>), typeof(List<>), typeof(int) })
{
    Show(() => Array.CreateInstance(element, 1));
    Show(() => Array.CreateInstance(element, 1, 2));
}

static void Show(Func<Array> create)
{
    try { Console.WriteLine(create().Length); }
    catch (NotSupportedException e) { Console.WriteLine(e.Message); }
}
