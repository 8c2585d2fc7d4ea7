using System;
class IntSum {
    static void Main() {
        Console.ReadLine();
        int run = 0, top = int.MinValue;
        foreach (var word in Console.ReadLine().Split()) { run = Math.Max(run, 0) + int.Parse(word); top = Math.Max(top, run); }
        Console.WriteLine(top);
    }
}
