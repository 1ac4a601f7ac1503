// Speaks Karst's bot protocol: one JSON object a line, on stdin and stdout.
#pragma once

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>

#include "json.hpp"

namespace karst {

// The real stdout is kept for answers. From here on, whatever is printed goes to stderr, the log.
inline std::FILE* const answers = [] {
  std::FILE* real = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  return real;
}();

inline void send(const Json& answer) {
  std::fprintf(answers, "%s\n", answer.dump().c_str());
  std::fflush(answers);
}

// Makes a Bot(start) for each game, and calls its turn(turn) for each action.
template <class Bot>
void play() {
  std::optional<Bot> bot;
  for (std::string line; std::getline(std::cin, line);) {
    const Json message = Json::parse(line);
    if (message["type"].is("start")) {
      std::srand(static_cast<unsigned>(message["botSeed"].asLong()));
      bot.emplace(message);
      send(Json::object({{"type", "ready"}, {"reusable", true}}));
    } else if (message["type"].is("turn")) {
      if (message.has("error")) std::cerr << "refused: " << message["error"].asString() << '\n';
      send(bot->turn(message));
    }
  }
}

}  // namespace karst
