using System;

class Program
{
    static readonly int[] Primes = { 2, 3, 5, 7, 11 };

    static int Main()
    {
        try
        {
            object boxed = Primes[4];
            Console.WriteLine("{0} {1}", boxed, (long)boxed);
        }
        catch (InvalidCastException) when (Primes.Length > 1)
        {
            Console.WriteLine("an int is no long");
        }
        finally
        {
            Console.WriteLine("done");
        }
        return Primes[3];
    }
}
