// Textbook solutions with fast streams and flat arrays, as a careful contestant
// writes them. Model-written. Usage: largest PROBLEM < input
#include <algorithm>
#include <iostream>
#include <queue>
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

// The fewest moves to each of so many states. Moves is given a state, its distance, and what queues the next.
template <class F> vector<int> spread(int states, int start, F moves) {
    vector<int> steps(states, -1), line{start};
    steps[start] = 0;
    for (size_t next = 0; next < line.size(); next++) {
        int from = line[next];
        if (!moves(from, steps, [&](int to) { if (steps[to] < 0) steps[to] = steps[from] + 1, line.push_back(to); })) break;
    }
    return steps;
}

void fares() {
    int n, m, source;
    cin >> n >> m >> source;
    vector<vector<pair<int, int>>> roads(n + 1);
    for (int i = 0, u, v, w; i < m; i++) cin >> u >> v >> w, roads[u].emplace_back(v, w);
    vector<int> best(n + 1, -1);
    priority_queue<pair<int, int>> open;  // by negated cost
    open.emplace(best[source] = 0, source);
    while (!open.empty()) {
        auto [negated, u] = open.top();
        open.pop();
        if (-negated != best[u]) continue;
        for (auto [v, w] : roads[u])
            if (best[v] < 0 || best[u] + w < best[v]) open.emplace(-(best[v] = best[u] + w), v);
    }
    for (int v = 1; v <= n; v++) best[v] < 0 ? cout << "INF\n" : cout << best[v] << '\n';
}

void ring() {
    int n, m, k, source, found = 0;
    cin >> n >> m >> k >> source;
    vector<vector<int>> roads(n + 1);
    for (int i = 0, u, v; i < m; i++) cin >> u >> v, roads[u].push_back(v);
    auto steps = spread(n + 1, source, [&](int u, auto &, auto go) { for (int v : roads[u]) go(v); return true; });
    for (int v = 1; v <= n; v++)
        if (steps[v] == k) cout << v << '\n', found++;
    if (!found) cout << "-1\n";
}

void floors() {
    int top, from, goal, up, down;
    cin >> top >> from >> goal >> up >> down;
    int presses = spread(top + 1, from, [&](int at, auto &steps, auto go) {
        if (at + up <= top) go(at + up);
        if (at - down >= 1) go(at - down);
        return steps[goal] < 0;
    })[goal];
    presses < 0 ? cout << "use the stairs\n" : cout << presses << '\n';
}

void runs() {
    int most;
    cin >> rows >> cols >> most;
    string cells = letters();
    cout << spread(cells.size(), 0, [&](int from, auto &steps, auto go) {
        for (int d = 0; d < 4; d++)
            for (int length = 1, r = from / cols + DR[d], c = from % cols + DC[d]; length <= most; length++, r += DR[d], c += DC[d]) {
                if (r < 0 || r >= rows || c < 0 || c >= cols || cells[r * cols + c] == '#' || unsigned(steps[r * cols + c]) <= unsigned(steps[from])) break;
                go(r * cols + c);
            }
        return steps.back() < 0;
    }).back() << '\n';
}

void switches() {
    cin >> rows >> cols;
    string cells = letters();
    auto steps = spread(2 * cells.size(), 0, [&](int from, auto &steps, auto go) {
        around(from / 2, 0, 4, [&](int to) { if (cells[to] != "xo"[from % 2]) go(2 * to + (from % 2 ^ (cells[to] == '?'))); });
        return steps.back() < 0 && steps.end()[-2] < 0;
    });
    cout << int(min<unsigned>(steps.back(), steps.end()[-2])) << '\n';
}

void pieces() {
    cin >> rows >> cols;
    string cells = letters();
    int area = cells.size(), answer = -1;
    auto step = [&](int at, int d) { around(at, d, d + 1, [&](int to) { if (cells[to] != '#') at = to; }); return at; };
    spread(area * area, cells.find('P') * area + cells.rfind('P'), [&](int from, auto &steps, auto go) {
        for (int d = 0; d < 4; d++) {
            int a = step(from / area, d), b = step(from % area, d);
            if (a == b) answer = steps[from] + 1;
            go(min(a, b) * area + max(a, b));
        }
        return answer < 0;
    });
    cout << answer << '\n';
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
    case 1753: fares(); break;
    case 18352: ring(); break;
    case 5014: floors(); break;
    case 877: runs(); break;
    case 420: switches(); break;
    case 339: pieces(); break;
    default: break;  // which times starting alone
    }
}
