// Searches depth-first for the Orb, then takes the cheapest way out. It goes after no gold yet.
#include <map>
#include <set>
#include <vector>

#include "karst.hpp"

using Id = long long;

// For each tile, the next one on the cheapest way to the goal.
std::map<Id, Id> stepsTowards(Id goal, const Json& tiles) {
  std::map<Id, long long> costs = {{goal, 0}};
  std::map<Id, Id> next;
  for (bool improved = true; improved;) {
    improved = false;
    for (const Json& tile : tiles) {
      for (const Json& edge : tile["edges"]) {
        const Id from = tile["id"].asLong(), to = edge["to"].asLong();
        if (!costs.count(to)) continue;
        const long long cost = edge["weight"].asLong() + costs[to];
        if (costs.count(from) && cost >= costs[from]) continue;
        costs[from] = cost;
        next[from] = to;
        improved = true;
      }
    }
  }
  return next;
}

class Bot {
  std::set<Id> seen;
  std::vector<Id> trail;
  std::map<Id, Id> towardsExit;

  static Json moveTo(Id id) { return Json::object({{"type", "move"}, {"to", id}}); }

  Json find(const Json& view) {
    const Id at = view["at"]["id"].asLong();
    seen.insert(at);
    for (const Json& neighbor : view["neighbors"]) {
      if (seen.count(neighbor["id"].asLong())) continue;
      trail.push_back(at);
      return moveTo(neighbor["id"].asLong());
    }
    const Id back = trail.back();
    trail.pop_back();
    return moveTo(back);
  }

 public:
  explicit Bot(const Json& start) {}

  Json turn(const Json& turn) {
    const Json& view = turn["view"];
    if (view["phase"].is("find")) return find(view);

    const Id at = view["at"].asLong(), exit = view["exit"].asLong();
    // The map comes once, with the first turn of the scram.
    for (const Json& map : turn["events"]) towardsExit = stepsTowards(exit, map["tiles"]);
    return at == exit ? Json::object({{"type", "leave"}}) : moveTo(towardsExit.at(at));
  }
};

int main() { karst::play<Bot>(); }
