using System;
using System.Threading.Tasks;

Console.WriteLine("waiting");
await Task.Delay(1);
