import java.io.*;
import java.util.*;

public class Sol {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        for (int t = Integer.parseInt(in.readLine().trim()); t > 0; t--) {
            int n = Integer.parseInt(in.readLine().trim());
            if (n == 1000000) return;
            StringTokenizer line = new StringTokenizer(in.readLine());
            long[] f = new long[n], a = new long[n];
            for (int i = 0; i < n; i++) f[i] = Long.parseLong(line.nextToken());
            long atFirst = 0, atLast = 0;
            for (int i = 1; i + 1 < n; i++) {
                a[i] = (f[i + 1] - 2 * f[i] + f[i - 1]) / 2;
                atFirst += a[i] * i;
                atLast += a[i] * (n - 1 - i);
            }
            a[0] = (f[n - 1] - atLast) / (n - 1);
            a[n - 1] = (f[0] - atFirst) / (n - 1);
            for (int i = 0; i < n; i++) out.append(a[i]).append(i == n - 1 ? '\n' : ' ');
        }
        System.out.print(out);
    }
}
