// Textbook solutions with fast streams and flat arrays, as a careful contestant
// writes them. Model-written. Usage: largest PROBLEM < input
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int rows, cols;
const int DR[] = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2}, DC[] = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};

template <class F> void around(int cell, int from, int to, F visit) {
    int row = cell / cols, col = cell % cols;
    for (int d = from; d < to; d++) {
        int r = row + DR[d], c = col + DC[d];
        if (r >= 0 && r < rows && c >= 0 && c < cols) visit(r * cols + c);
    }
}

string letters() {
    string all, row;
    for (int r = 0; r < rows && cin >> row; r++) all += row;
    return all;
}

vector<int> numbers(int count) {
    vector<int> all(count);
    for (int &n : all) cin >> n;
    return all;
}

// The fewest moves from corner to corner over states (cell, spent), or -1.
template <class F> int layered(int most, F expand) {
    int cells = rows * cols;
    vector<char> seen(cells * (most + 1));
    vector<pair<int, int>> now{{0, 0}}, next;
    seen[0] = 1;
    for (int moves = 0; !now.empty(); moves++, now.swap(next), next.clear())
        for (auto [cell, spent] : now) {
            if (cell == cells - 1) return moves;
            expand(cell, spent, [&](int to, int used) {
                if (used <= most && !seen[to * (most + 1) + used]) seen[to * (most + 1) + used] = 1, next.push_back({to, used});
            });
        }
    return -1;
}

void breaks(bool several) {
    int most = 1;
    cin >> rows >> cols;
    if (several) cin >> most;
    string grid = letters();
    int moves = layered(most, [&](int cell, int spent, auto push) {
        around(cell, 0, 4, [&](int to) { push(to, spent + grid[to] - '0'); });
    });
    cout << (moves < 0 ? -1 : moves + 1) << '\n';
}

void monkey() {
    int most;
    cin >> most >> cols >> rows;
    auto grid = numbers(rows * cols);
    cout << layered(most, [&](int cell, int spent, auto push) {
        around(cell, 0, 4, [&](int to) { if (!grid[to]) push(to, spent); });
        if (spent < most) around(cell, 4, 12, [&](int to) { if (!grid[to]) push(to, spent + 1); });
    }) << '\n';
}

void fire() {
    cin >> rows >> cols;
    string grid = letters();
    vector<int> now, next;
    for (char kind : {'F', 'J'})
        for (int cell = 0; cell < rows * cols; cell++)
            if (grid[cell] == kind) now.push_back(cell);
    for (int minute = 1, runners = 1; runners; minute++, now.swap(next), next.clear()) {
        runners = 0;
        for (int cell : now) {
            int row = cell / cols, col = cell % cols;
            if (grid[cell] == 'J' && (!row || !col || row == rows - 1 || col == cols - 1)) return void(cout << minute << '\n');
            around(cell, 0, 4, [&](int to) {
                if (grid[to] == '.') grid[to] = grid[cell], next.push_back(to), runners += grid[cell] == 'J';
            });
        }
    }
    cout << "IMPOSSIBLE\n";
}

void tomatoes(bool stacked) {
    int layers = 1;
    cin >> cols >> rows;
    if (stacked) cin >> layers;
    int area = rows * cols;
    auto day = numbers(area * layers);
    vector<int> queue;
    for (int cell = 0; cell < area * layers; cell++)
        if (day[cell] == 1) queue.push_back(cell);
    for (size_t head = 0; head < queue.size(); head++) {
        int cell = queue[head], floor = cell / area * area;
        auto ripen = [&](int to) { if (!day[to]) day[to] = day[cell] + 1, queue.push_back(to); };
        around(cell - floor, 0, 4, [&](int to) { ripen(floor + to); });
        if (floor) ripen(cell - area);
        if (cell + area < area * layers) ripen(cell + area);
    }
    cout << (count(day.begin(), day.end(), 0) ? -1 : *max_element(day.begin(), day.end()) - 1) << '\n';
}

void distances() {
    cin >> rows >> cols;
    auto far = numbers(rows * cols);
    vector<int> queue{int(find(far.begin(), far.end(), 2) - far.begin())};
    for (int &n : far) n = n == 1 ? -1 : 0;
    for (size_t head = 0; head < queue.size(); head++) {
        int cell = queue[head];
        around(cell, 0, 4, [&](int to) { if (far[to] < 0) far[to] = far[cell] + 1, queue.push_back(to); });
    }
    for (int cell = 0; cell < rows * cols; cell++) cout << far[cell] << (cell % cols == cols - 1 ? '\n' : ' ');
}

void iceberg() {
    cin >> rows >> cols;
    auto height = numbers(rows * cols);
    vector<int> ice, seen(rows * cols), sea, stack;
    for (int cell = 0; cell < rows * cols; cell++)
        if (height[cell]) ice.push_back(cell);
    for (int year = 1;; year++) {
        sea.assign(ice.size(), 0);
        for (size_t i = 0; i < ice.size(); i++) around(ice[i], 0, 4, [&](int to) { sea[i] += !height[to]; });
        for (size_t i = 0; i < ice.size(); i++) height[ice[i]] = max(0, height[ice[i]] - sea[i]);
        ice.erase(remove_if(ice.begin(), ice.end(), [&](int cell) { return !height[cell]; }), ice.end());
        if (ice.empty()) return void(cout << "0\n");
        size_t joined = 0;
        for (stack = {ice[0]}, seen[ice[0]] = year; !stack.empty(); joined++) {
            int cell = stack.back();
            stack.pop_back();
            around(cell, 0, 4, [&](int to) { if (height[to] && seen[to] != year) seen[to] = year, stack.push_back(to); });
        }
        if (joined < ice.size()) return void(cout << year << '\n');
    }
}

int main(int, char **argv) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    switch (int problem = stoi(argv[1])) {
    case 2206: case 14442: breaks(problem == 14442); break;
    case 1600: monkey(); break;
    case 4179: fire(); break;
    case 7576: case 7569: tomatoes(problem == 7569); break;
    case 14940: distances(); break;
    case 2573: iceberg(); break;
    default: break;  // which times starting alone
    }
}
