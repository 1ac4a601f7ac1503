// Knows nothing of the rules. Of the actions on offer, it plays the one that it has tried least.
#include <fstream>
#include <iterator>
#include <map>
#include <string>

#include "karst.hpp"

// Actions that fit this game, by seat: those to open with, and those to choose from afterwards.
const Json KNOWN = [] {
  std::ifstream file("actions.json");
  return Json::parse(std::string(std::istreambuf_iterator<char>(file), {}));
}();

class Bot {
  int seat;
  int opened = 0;
  std::map<std::string, int> tries;

 public:
  explicit Bot(const Json& start) : seat(start["seat"].asInt()) {}

  Json turn(const Json& turn) {
    const Json& view = turn["view"];
    const bool hasLegal =
        KNOWN["useLegal"].asBool() && view.has("legal") && !view["legal"].isNull() && view["legal"].size() > 0;
    const Json& opening = KNOWN["openings"][seat];
    if (!hasLegal && opened < opening.size()) return opening[opened++];
    const Json* best = nullptr;
    for (const Json& action : hasLegal ? view["legal"] : KNOWN["actions"][seat]) {
      if (!best || tries[action.dump()] < tries[best->dump()]) best = &action;
    }
    tries[best->dump()]++;
    return *best;
  }
};

int main() { karst::play<Bot>(); }
