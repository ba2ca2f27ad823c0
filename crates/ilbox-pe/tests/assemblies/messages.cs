// Writes the resource that manifest.dll embeds.
using var writer = new System.Resources.ResourceWriter(args[0]);
writer.AddResource("Greeting", "Hello, {0}.");
writer.AddResource("Größe", "größer");
writer.AddResource("Empty", "");
writer.AddResource("Long", new string('x', 200));
writer.AddResource("bC", "first");
writer.AddResource("cb", "second");
writer.AddResource("Number", 1);
