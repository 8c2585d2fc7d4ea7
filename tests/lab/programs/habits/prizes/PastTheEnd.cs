using System;
class PastTheEnd {
    static void Main() {
        var a = new int[int.Parse(Console.ReadLine())];
        var words = Console.ReadLine().Split();
        for (int i = 1; i <= a.Length; i++) a[i] = int.Parse(words[i - 1]);
    }
}
