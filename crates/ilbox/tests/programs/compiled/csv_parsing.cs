// Parses lines and fields as spans, without substrings.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

ReadOnlySpan<char> csv = "id,name,price,qty\n1, Widget ,3.50,10\n2,Gadget,12.25,3\r\n3,Doohickey,0.99,250\nbad,line\n";
var rows = new List<Row>();
foreach (var line in csv.EnumerateLines())
{
    if (line.IsWhiteSpace() || line.StartsWith("id", StringComparison.OrdinalIgnoreCase)) continue;
    if (Row.TryParse(line, out var row)) rows.Add(row);
    else Console.WriteLine($"skipped '{line}' with {line.Count(',')} comma");
}
foreach (var (id, name, price, quantity) in rows)
    Console.WriteLine($"{id,3} {name,-12}|{price,8:F2}|{quantity,6:N0}|{price * quantity,10:#,##0.00}");

ReadOnlySpan<char> path = "/usr/local/bin/tool.tar.gz";
foreach (Range part in path.Split('/')) Console.Write($"[{path[part]}]");
Console.WriteLine();
foreach (Range part in path.SplitAny('/', '.')) Console.Write($"{part} ");
Console.WriteLine();
foreach (Range part in "a::b::c".AsSpan().Split("::")) Console.Write($"{part.GetOffsetAndLength(7)} ");
Console.WriteLine(path[(path.LastIndexOf('/') + 1)..].ToString());
Console.WriteLine(
    path.IndexOfAny('.', '-') + " " + path.IndexOfAnyExcept('/') + " " + path.IndexOfAnyInRange('a', 'c'));
Console.WriteLine(path.TrimStart('/').TrimEnd("gz.").ToString());
Console.WriteLine(
    path.Contains("LOCAL", StringComparison.OrdinalIgnoreCase) && path.EndsWith(".gz") && path.ContainsAny('x', 'z'));
Console.WriteLine(
    string.Join('|', " a, b ,,c ".Split(',', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries)));
Console.WriteLine(string.Concat(path[..4], "-", path[^2..]));
Console.WriteLine(int.Parse("ff".AsSpan(), NumberStyles.HexNumber) + long.Parse("-12".AsSpan()));
Console.WriteLine(bool.Parse("True".AsSpan()) + " " + Enum.Parse<DayOfWeek>("friday".AsSpan(), true));

record struct Row(int Id, string Name, double Price, int Quantity)
{
    public static bool TryParse(ReadOnlySpan<char> line, out Row row)
    {
        row = default;
        Span<Range> fields = new Range[5];
        if (line.Split(fields, ',', StringSplitOptions.TrimEntries) != 4) return false;
        if (!int.TryParse(line[fields[0]], out int id)) return false;
        double price = double.Parse(line[fields[2]], CultureInfo.InvariantCulture);
        row = new(
            id,
            new string(line[fields[1]]),
            price,
            int.Parse(line[fields[3]], NumberStyles.None, CultureInfo.InvariantCulture));
        return true;
    }
}
