# Heads for the nearest thing of interest: a monster, an item, the stairs or the dark. It never runs away.

require "set"
require_relative "karst"

STEPS = { "N" => [-1, 0], "E" => [0, 1], "S" => [1, 0], "W" => [0, -1] }.freeze
GROUND = ".,\"'+"
SHUNNED = "#:p@" # walls, chasms, poison and the hero

class Bot
  def initialize(start); end

  def turn(turn)
    view = turn["view"]
    hero = view["hero"]
    return { type: "use", item: "h" } if hero["hp"] * 2 <= hero["maxHp"] && view["inventory"].key?("h")
    return { type: "descend" } if view["terrain"][hero["row"]][hero["col"]] == ">"

    direction = first_step(view["board"], hero)
    direction ? { type: "move", dir: direction } : { type: "wait" }
  end

  # Searches breadth-first. Each place in the queue carries the direction that begins the way to it.
  def first_step(board, hero)
    height, width = board.size, board[0].size
    queue = [[hero["row"], hero["col"], nil]]
    seen = Set.new
    until queue.empty?
      from_row, from_col, first = queue.shift
      STEPS.each do |direction, (down, right)|
        row, col = from_row + down, from_col + right
        next if row < 0 || row >= height || col < 0 || col >= width
        next if !seen.add?(row * width + col) || SHUNNED.include?(board[row][col])
        return first || direction unless GROUND.include?(board[row][col])

        queue << [row, col, first || direction]
      end
    end
    nil
  end
end

Karst.play(Bot) if $PROGRAM_NAME == __FILE__
