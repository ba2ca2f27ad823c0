extern alias Plain;
using System;

class Program
{
    static void Main()
    {
        object shape = Shapes.Util.Boxed(1);
        object wrapped = Plain::Plain.Wrapper.Wrap(2);
        object first = new Common.Item(), second = new Plain::Common.Item();
        Console.WriteLine(first.GetType() == second.GetType());
        Console.WriteLine(new Moved.Pair { Left = 3, Right = 4 }.Sum());
    }

    static void Fail() => Shapes.Util.Fail();

    static void Deep() => Plain::Plain.Wrapper.Nest(300);
}
