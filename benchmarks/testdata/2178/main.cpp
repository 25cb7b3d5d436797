#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    const int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};
    int n, m;
    cin >> n >> m;
    vector<string> maze(n);
    for (string& row : maze) cin >> row;
    vector<vector<int>> steps(n, vector<int>(m));
    steps[0][0] = 1;
    queue<pair<int, int>> waiting;
    for (waiting.push({0, 0}); !waiting.empty(); waiting.pop()) {
        auto [y, x] = waiting.front();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny >= n || nx < 0 || nx >= m || maze[ny][nx] != '1' || steps[ny][nx]) continue;
            steps[ny][nx] = steps[y][x] + 1;
            waiting.push({ny, nx});
        }
    }
    cout << steps[n - 1][m - 1] << '\n';
}
