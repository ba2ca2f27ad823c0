public static class Program
{
    // Each line is an order: its shop, its day and its amount.
    private static readonly string Sample =
        string.Join('\n', Enumerable.Range(0, 200).Select(n => $"{n % 5},{n % 2},{100 + n}"));

    public static void Main() => Console.WriteLine($"{BenchTotals().Values.Max()} in the best day of any shop");

    public static Dictionary<Key, int> BenchTotals() => Parser.Totals(Sample);
}
