var n = int.Parse(Console.ReadLine());
Console.WriteLine(n);
