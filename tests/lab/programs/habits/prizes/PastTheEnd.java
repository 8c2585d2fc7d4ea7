import java.util.Scanner;
public class PastTheEnd {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] a = new int[in.nextInt()];
        for (int i = 1; i <= a.length; i++) a[i] = in.nextInt();
    }
}
