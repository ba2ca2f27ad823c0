public struct Key(int shop, int day)
{
    public int Shop = shop, Day = day;
}

public static class Parser
{
    public static Dictionary<Key, int> Totals(string text)
    {
        var totals = new Dictionary<Key, int>();
        foreach (string line in text.Split('\n'))
        {
            string[] fields = line.Split(',');
            var key = new Key(int.Parse(fields[0]), int.Parse(fields[1]));
            totals[key] = totals.GetValueOrDefault(key) + int.Parse(fields[2]);
        }
        return totals;
    }
}
