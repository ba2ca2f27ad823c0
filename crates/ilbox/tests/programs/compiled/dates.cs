using System;
using System.Linq;

var moment = new DateTime(2024, 1, 31, 15, 4, 5, 60, DateTimeKind.Utc);
foreach (string format in ("d D f F g G M o R s t T u Y %d "
    + "yy-M-d yyyyy h:mm\\ tt ddd'd'MMM ss.FFFF ss.F K gg x %% 'open ffffffff").Split(' '))
    Try(() => moment.ToString(format));
Console.WriteLine(
    $"{moment} {moment.AddMonths(1):yyyy-MM-dd} "
        + $"{moment.AddYears(-1).AddDays(29.5),25:s} {moment.Date - DateTime.UnixEpoch}");
Console.WriteLine($"{DateTime.MinValue:o} {DateTime.MaxValue:o} {DateTime.MaxValue.DayOfYear} {moment.GetHashCode()}");

var random = new Random(3);
for (int round = 0; round < 40; round++)
{
    var date = new DateTime(random.NextInt64(DateTime.MaxValue.Ticks));
    Console.WriteLine(
        $"{date:O} {date.DayOfWeek} {date.DayOfYear} {new DateTime(date.Year, date.Month, date.Day) == date.Date}");
}
foreach (int year in new[] { 1900, 2000, 2023, 2024 })
    Console.WriteLine($"{new DateTime(year, 3, 1).AddTicks(-1):MMMM d} {new DateTime(year, 12, 31).DayOfYear}");

Try(() => new DateTime(2023, 2, 29));
Try(() => new DateTime(2023, 1, 1, 24, 0, 0));
Try(() => DateTime.MaxValue.AddSeconds(1));
Try(() => DateTime.MinValue.AddMonths(-1));
Try(() => moment.AddDays(1e18));

Sale[] sales = [new(1, moment, 5), new(2, moment.AddDays(-40), 7), new(3, moment.AddHours(-3), 1)];
foreach (var month in sales.OrderBy(sale => sale.When).GroupBy(sale => sale.When.Month))
    Console.WriteLine($"{month.Key}: {month.Sum(sale => sale.Count)}, last {month.Max(sale => sale.When):g}");

long before = GC.GetAllocatedBytesForCurrentThread();
object boxed = sales[0];
Console.WriteLine(GC.GetAllocatedBytesForCurrentThread() - before + " " + boxed);

static void Try(Func<object> make)
{
    try { Console.WriteLine(make()); }
    catch (Exception error) { Console.WriteLine(error.GetType().Name); }
}

record struct Sale(byte Shop, DateTime When, byte Count);
