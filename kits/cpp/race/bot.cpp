// Steps towards the treasure, and shies from where it has been. It makes no special moves yet.
#include <climits>
#include <map>

#include "karst.hpp"

struct Step {
  const char* dir;
  int down, right;
};
constexpr Step STEPS[] = {{"N", -1, 0}, {"E", 0, 1}, {"S", 1, 0}, {"W", 0, -1}};

class Bot {
  int height, width;
  std::map<std::pair<int, int>, int> visits;

 public:
  explicit Bot(const Json& start)
      : height(start["options"]["height"].asInt()), width(start["options"]["width"].asInt()) {}

  Json turn(const Json& turn) {
    const Json& view = turn["view"];
    const Json &you = view["you"], &treasure = view["treasure"];
    visits[{you["row"].asInt(), you["col"].asInt()}]++;

    const char* best = "N";
    int lowest = INT_MAX;
    for (const auto& [dir, down, right] : STEPS) {
      const int row = you["row"].asInt() + down, col = you["col"].asInt() + right;
      if (row < 0 || row >= height || col < 0 || col >= width) continue;
      // Unknown, empty or the treasure.
      if (!std::strchr("?*O", view["board"][row].asString()[col])) continue;
      const int distance = std::abs(treasure["row"].asInt() - row) + std::abs(treasure["col"].asInt() - col);
      const int cost = distance + 3 * visits[{row, col}];
      if (cost < lowest) {
        best = dir;
        lowest = cost;
      }
    }
    return Json::object({{"type", "move"}, {"dir", best}});
  }
};

int main() { karst::play<Bot>(); }
