#include <algorithm>
#include <string>
#include <vector>
using namespace std;

const int DIRECTIONS = 4, DOWN[] = {1, 0, -1, 0}, RIGHT[] = {0, -1, 0, 1};
bool seen[100][100];

int food(vector<string> &maps, size_t r, size_t c) {
    if (r >= maps.size() || c >= maps[0].size() || maps[r][c] == 'X' || seen[r][c]) return 0;
    seen[r][c] = true;
    int sum = maps[r][c] - '0';
    for (int d = 0; d < DIRECTIONS; d++) sum += food(maps, r + DOWN[d], c + RIGHT[d]);
    return sum;
}

vector<int> solution(vector<string> maps) {
    vector<int> answer;
    for (size_t r = 0; r < maps.size(); r++)
        for (size_t c = 0; c < maps[0].size(); c++)
            if (int sum = food(maps, r, c)) answer.push_back(sum);
    sort(answer.begin(), answer.end());
    return answer.empty() ? vector<int>{-1} : answer;
}
