// The marble escape and the falling maze, for a file of many boards, with fast
// streams and flat arrays. Model-written. Usage: small PROBLEM < input
#include <cstring>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

bool readRows(int rows, string &cells) {
    static string row;
    cells.clear();
    while (rows-- && cin >> row) cells += row;
    return bool(cin);
}

// The fewest tilts, up to ten, that drop red and not blue, or -1.
int tilts(const string &cells, int cols) {
    static bool seen[100][100];
    static vector<pair<int, int>> queue;
    for (auto [red, blue] : queue) seen[red][blue] = false;
    int hole = cells.find('O');
    auto roll = [&](int at, int stride) {
        while (at != hole && cells[at + stride] != '#') at += stride;
        return at;
    };
    queue.assign(1, {cells.find('R'), cells.find('B')});
    seen[queue[0].first][queue[0].second] = true;
    size_t head = 0;
    for (int made = 1; made <= 10; made++)
        for (size_t end = queue.size(); head < end; head++) {
            auto [red, blue] = queue[head];
            for (int stride : {1, -1, cols, -cols}) {
                int b = roll(blue, stride);
                if (b == hole) continue;
                int r = roll(red, stride);
                if (r == hole) return made;
                if (r == b) ((red < blue) == (stride > 0) ? r : b) -= stride;
                if (!seen[r][b]) seen[r][b] = true, queue.push_back({r, b});
            }
        }
    return -1;
}

// Whoever outlasts the walls, which takes eight seconds, can then walk to the goal.
bool escapes(const string &cells) {
    auto isWall = [&](int row, int col, int second) { return row >= second && cells[(row - second) * 8 + col] == '#'; };
    int now[64] = {56}, next[64], count = 1;
    for (int second = 0; second < 8 && count; second++) {
        bool seen[64] = {};
        int found = 0;
        for (int i = 0; i < count; i++)
            for (int row = max(now[i] / 8 - 1, 0); row <= min(now[i] / 8 + 1, 7); row++)
                for (int col = max(now[i] % 8 - 1, 0); col <= min(now[i] % 8 + 1, 7); col++) {
                    if (seen[row * 8 + col] || isWall(row, col, second) || isWall(row, col, second + 1)) continue;
                    if (row <= second + 1) return true;  // no wall is left above
                    seen[row * 8 + col] = true, next[found++] = row * 8 + col;
                }
        memcpy(now, next, found * sizeof(int)), count = found;
    }
    return false;
}

int main(int, char **argv) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string cells;
    switch (stoi(argv[1])) {
    case 13460:
        for (int rows, cols; cin >> rows >> cols && readRows(rows, cells);) cout << tilts(cells, cols) << '\n';
        break;
    case 16954:
        while (readRows(8, cells)) cout << escapes(cells) << '\n';
        break;
    default: break;  // which times starting alone
    }
}
