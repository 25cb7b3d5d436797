import java.io.*;
import java.util.*;

public class Main {
    static int search(int n, int m, String[] rows) {
        int[] dy = {1, -1, 0, 0}, dx = {0, 0, 1, -1};
        boolean[][] seen = new boolean[2][n * m];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0, 1});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == n - 1 && at[1] == m - 1) return at[3];
            for (int d = 0; d < 4; d++) {
                int ny = at[0] + dy[d], nx = at[1] + dx[d];
                if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
                int broken = at[2] + rows[ny].charAt(nx) - '0';
                if (broken > 1 || seen[broken][ny * m + nx]) continue;
                seen[broken][ny * m + nx] = true;
                queue.add(new int[] {ny, nx, broken, at[3] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer size = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(size.nextToken()), m = Integer.parseInt(size.nextToken());
        String[] rows = new String[n];
        for (int y = 0; y < n; y++) rows[y] = in.readLine();
        System.out.println(search(n, m, rows));
    }
}
