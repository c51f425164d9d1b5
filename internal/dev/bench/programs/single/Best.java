import java.io.*;
import java.util.*;

public class Best {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        StringTokenizer numbers = new StringTokenizer(in.readLine());
        long best = Long.MIN_VALUE, run = 0;
        while (n-- > 0) {
            long x = Long.parseLong(numbers.nextToken());
            run = Math.max(run + x, x);
            best = Math.max(best, run);
        }
        PrintWriter out = new PrintWriter(System.out);
        out.println(best);
        out.close();
    }
}
