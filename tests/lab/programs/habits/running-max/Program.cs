using System;
using System.Linq;
using System.Text;

namespace Homework {
    class Program {
        static long[] a;
        static StringBuilder text = new StringBuilder();
        static long Record(int k) {
            long best = k == 0 ? a[0] : Math.Max(a[k], Record(k - 1));
            text.Append(best).Append(' ');
            return best;
        }
        static void Main() {
#if !ONLINE_JUDGE
            Console.SetIn(new System.IO.StreamReader("tests/1.txt"));
#endif
            int n = int.Parse(Console.ReadLine());
            a = Console.ReadLine().Split().Select(long.Parse).ToArray();
            Record(n - 1);
            Console.WriteLine(text);
        }
    }
}
