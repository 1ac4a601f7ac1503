// Explores the rooms that must be safe, and shoots whenever it smells the guard.
#include <map>
#include <set>
#include <vector>

#include "karst.hpp"

class Bot {
  std::set<int> safe;
  std::map<int, int> tries;

  int leastTried(const std::vector<int>& rooms) {
    int best = rooms[0];
    for (int room : rooms) {
      if (tries[room] < tries[best]) best = room;
    }
    return best;
  }

 public:
  explicit Bot(const Json& start) {}

  Json turn(const Json& turn) {
    const Json& view = turn["view"];
    std::vector<int> exits, safeExits;
    for (const Json& exit : view["exits"]) exits.push_back(exit.asInt());
    safe.insert(view["room"].asInt());
    tries[view["room"].asInt()]++;

    for (const Json& sense : view["senses"]) {
      if (!sense.is("guard")) continue;
      const int room = leastTried(exits);
      tries[room]++;
      return Json::object({{"type", "shoot"}, {"room", room}});
    }
    for (int room : exits) {
      if (view["senses"].size() == 0) safe.insert(room);
      if (safe.count(room)) safeExits.push_back(room);
    }
    return Json::object({{"type", "move"}, {"room", leastTried(safeExits.empty() ? exits : safeExits)}});
  }
};

int main() { karst::play<Bot>(); }
