#include <bits/stdc++.h>
using namespace std;

bool seen[2][1000000];

int search(int n, int m, const vector<string>& rows) {
    queue<array<int, 4>> waiting;
    for (waiting.push({0, 0, 0, 1}); !waiting.empty(); waiting.pop()) {
        auto [y, x, used, cells] = waiting.front();
        if (y == n - 1 && x == m - 1) return cells;
        for (auto [ny, nx] : {pair{y + 1, x}, {y - 1, x}, {y, x + 1}, {y, x - 1}}) {
            if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
            int broken = used + rows[ny][nx] - '0';
            if (broken > 1 || seen[broken][ny * m + nx]) continue;
            seen[broken][ny * m + nx] = true;
            waiting.push({ny, nx, broken, cells + 1});
        }
    }
    return -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> rows(n);
    for (auto& row : rows) cin >> row;
    cout << search(n, m, rows) << '\n';
}
