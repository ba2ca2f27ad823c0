using System.Collections;
using System.Collections.Generic;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class Sums
{
    private List<int> numbers;

    [Params(2, 10)]
    public int Count { get; set; }

    [GlobalSetup]
    public void Fill() => numbers = [.. new int[Count]];

    [Benchmark(Baseline = true)]
    public int Direct()
    {
        int sum = 0;
        foreach (int number in numbers) sum += number;
        return sum;
    }

    [Benchmark]
    public int Untyped()
    {
        int sum = 0;
        foreach (int number in (IEnumerable)numbers) sum += number;
        return sum;
    }
}
