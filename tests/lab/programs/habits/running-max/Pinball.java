package school.homework;

import java.io.*;

// Its class is not named after its file, it is in a package, and it nests 200 000 calls.
public class Task3 {
    static String[] words;
    static StringBuilder out = new StringBuilder();
    static long record(int k) {
        long best = Long.parseLong(words[k]);
        if (k > 0) best = Math.max(best, record(k - 1));
        out.append(best).append(' ');
        return best;
    }
    public static void main(String[] args) throws IOException {
        BufferedReader in = System.getProperty("ONLINE_JUDGE") != null
            ? new BufferedReader(new InputStreamReader(System.in)) : new BufferedReader(new FileReader("tests/1.txt"));
        int n = Integer.parseInt(in.readLine());
        words = in.readLine().split(" ");
        record(n - 1);
        System.out.println(out);
    }
}
