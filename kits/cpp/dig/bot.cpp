// As Tunneler, digs straight up. As Detector, probes every second intersection, which touches every edge.
#include <vector>

#include "karst.hpp"

class Bot {
  int n, rounds;
  long long column;

 public:
  explicit Bot(const Json& start)
      : n(start["options"]["n"].asInt()),
        rounds(start["options"]["p"].asInt()),
        column(start["botSeed"].asLong() % (n + 1)) {}

  Json turn(const Json& turn) {
    const Json& view = turn["view"];
    if (view["role"].is("tunneler")) {
      std::vector<Json> edges;
      for (int y = 0; y < n; y++) {
        edges.push_back(Json::array({Json::array({column, y}), Json::array({column, y + 1})}));
      }
      return Json::object({{"type", "dig"}, {"edges", edges}});
    }
    if (view["round"].asInt() > rounds) return Json::object({{"type", "guess"}, {"edges", view["found"]}});

    // A repeated probe is free. A better bot would let each round's findings guide the next.
    std::vector<Json> vertices;
    for (int x = 0; x <= n; x++) {
      for (int y = 0; y <= n; y++) {
        if ((x + y) % 2 == 1) vertices.push_back(Json::array({x, y}));
      }
    }
    return Json::object({{"type", "probe"}, {"vertices", vertices}});
  }
};

int main() { karst::play<Bot>(); }
