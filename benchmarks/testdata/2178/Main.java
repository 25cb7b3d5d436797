import java.io.*;
import java.util.*;

public class Main {
    static int[] dy = {1, -1, 0, 0}, dx = {0, 0, 1, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(sizes.nextToken()), m = Integer.parseInt(sizes.nextToken());
        char[][] maze = new char[n][];
        for (int y = 0; y < n; y++) maze[y] = in.readLine().toCharArray();
        int[][] steps = new int[n][m];
        steps[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int d = 0; d < 4; d++) {
                int y = at[0] + dy[d], x = at[1] + dx[d];
                if (y < 0 || y >= n || x < 0 || x >= m || maze[y][x] != '1' || steps[y][x] > 0) continue;
                steps[y][x] = steps[at[0]][at[1]] + 1;
                queue.add(new int[] {y, x});
            }
        }
        System.out.println(steps[n - 1][m - 1]);
    }
}
