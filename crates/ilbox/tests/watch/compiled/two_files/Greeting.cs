namespace Shop;

// It neither runs nor allocates.
public static class Greeting
{
    public static int Length(string name) => name.Length;
}
