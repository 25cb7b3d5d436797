class Solution {
    static final int DIRECTIONS = 4;
    static final int[] DOWN = {1, 0, -1, 0}, RIGHT = {0, -1, 0, 1};
    static Set<Integer> seen = new HashSet<>();

    public int maxAreaOfIsland(int[][] grid) {
        seen.clear();
        int most = 0;
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++) most = Math.max(most, area(grid, r, c));
        return most;
    }

    int area(int[][] grid, int r, int c) {
        if (r < 0 || c < 0 || r == grid.length || c == grid[0].length || grid[r][c] == 0 || !seen.add(r * 100 + c)) return 0;
        int cells = 1;
        for (int d = 0; d < DIRECTIONS; d++) cells += area(grid, r + DOWN[d], c + RIGHT[d]);
        return cells;
    }
}
