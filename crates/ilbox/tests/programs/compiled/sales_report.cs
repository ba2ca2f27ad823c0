// Query syntax and anonymous types over decimals.
using System;
using System.Collections.Generic;
using System.Linq;

Sale[] sales =
[
    new("north", "tea", 3, 4.50m), new("south", "tea", 1, 4.75m), new("north", "jam", 12, 2.10m),
    new("east", "oil", 2, 11.999m), new("south", "jam", 7, 2.05m),
];
var managers = new[] { new { Region = "north", Name = "Ada" }, new { Region = "south", Name = "Lin" } };
var report =
    from sale in sales
    let total = sale.Quantity * sale.Price
    group total by sale.Region into region
    join manager in managers on region.Key equals manager.Region into found
    from manager in found.DefaultIfEmpty()
    orderby region.Sum() descending, region.Key
    select new
    {
        Region = region.Key,
        Manager = manager?.Name ?? "-",
        Total = region.Sum(),
        Mean = Math.Round(region.Average(), 2),
    };
foreach (var line in report) Console.WriteLine($"{line} {line.Total,10:N2}");
Console.WriteLine(sales.Max(s => s.Price) + " " + sales.Sum(s => s.Price) / 3 + " " + sales.MinBy(s => s.Price));
Console.WriteLine(
    $"{decimal.Parse("1.10") + 2.205m} {Math.Round(2.345m, 2, MidpointRounding.AwayFromZero)} "
        + $"{decimal.Round(2.5m)} {(int)9.99m} {(double)0.1m} {(decimal)0.1} {10m % 3} {-1.5m:F0}");
Console.WriteLine(1.0m == 1.00m && 1.0m.GetHashCode() == 1.00m.GetHashCode());
try { decimal big = decimal.MaxValue; big++; } catch (OverflowException e) { Console.WriteLine(e.Message); }
object boxed = 19.99m;
Console.WriteLine(boxed is decimal d and > 10 ? Math.Floor(d) : 0);
foreach (var chunk in sales.Select(s => s.Quantity).Chunk(2)) Console.Write($"[{string.Join(",", chunk)}]");
Console.WriteLine(string.Join(",", sales.DistinctBy(s => s.Item).Select((s, i) => i + s.Item)));
Console.WriteLine(string.Join(",", sales.AggregateBy(s => s.Item, 0, (sum, s) => sum + s.Quantity)));
Console.WriteLine(string.Join(",", sales.Zip(sales.Skip(1), (a, b) => b.Quantity - a.Quantity).Prepend(0).Append(9)));
Console.WriteLine(sales.ToLookup(s => s.Item)["jam"].Count() + " "
    + sales.Select(s => (int?)s.Quantity).Average() + " " + sales.ElementAt(^1).Item);
Console.WriteLine(string.Join(",", sales.LeftJoin(managers, s => s.Region, m => m.Region, (s, m) => m?.Name ?? "?")));
Console.WriteLine(sales.Take(1..^1).TryGetNonEnumeratedCount(out int count) + " " + count
    + managers[0].Equals(new { Region = "north", Name = "Ada" }));

record Sale(string Region, string Item, int Quantity, decimal Price);
