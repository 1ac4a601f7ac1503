// Heads for the nearest thing of interest: a monster, an item, the stairs or the dark. It never runs away.
#include <set>
#include <vector>

#include "karst.hpp"

struct Step {
  int row, col;
  const char* dir;
};
constexpr Step STEPS[] = {{-1, 0, "N"}, {0, 1, "E"}, {1, 0, "S"}, {0, -1, "W"}};
constexpr char GROUND[] = ".,\"'+";
constexpr char SHUNNED[] = "#:p@";  // walls, chasms, poison and the hero

// Searches breadth-first. Each place in the queue carries the direction that begins the way to it.
const char* firstStep(const Json& board, int heroRow, int heroCol) {
  const int height = board.size(), width = board[0].asString().size();
  std::vector<Step> queue = {{heroRow, heroCol, nullptr}};
  std::set<int> seen;
  for (std::size_t next = 0; next < queue.size(); next++) {
    const Step from = queue[next];
    for (const Step& step : STEPS) {
      const int row = from.row + step.row, col = from.col + step.col;
      if (row < 0 || row >= height || col < 0 || col >= width) continue;
      const char glyph = board[row].asString()[col];
      if (std::strchr(SHUNNED, glyph) || !seen.insert(row * width + col).second) continue;
      const char* first = from.dir ? from.dir : step.dir;
      if (!std::strchr(GROUND, glyph)) return first;
      queue.push_back({row, col, first});
    }
  }
  return nullptr;
}

class Bot {
 public:
  explicit Bot(const Json& start) {}

  Json turn(const Json& turn) {
    const Json &view = turn["view"], &hero = view["hero"];
    const int row = hero["row"].asInt(), col = hero["col"].asInt();
    if (hero["hp"].asInt() * 2 <= hero["maxHp"].asInt() && view["inventory"].has("h")) {
      return Json::object({{"type", "use"}, {"item", "h"}});
    }
    if (view["terrain"][row].asString()[col] == '>') return Json::object({{"type", "descend"}});
    const char* dir = firstStep(view["board"], row, col);
    return dir ? Json::object({{"type", "move"}, {"dir", dir}}) : Json::object({{"type", "wait"}});
  }
};

int main() { karst::play<Bot>(); }
