using System; //~ 1: this looks like C# source, not IL; compile it first, or paste the IL that ILSpy or SharpLab shows for it
class Program { static void Main() { Console.WriteLine(42); } }
