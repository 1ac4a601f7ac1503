# Steps towards the treasure, and shies from where it has been. It makes no special moves yet.

require_relative "karst"

STEPS = { "N" => [-1, 0], "E" => [0, 1], "S" => [1, 0], "W" => [0, -1] }.freeze

class Bot
  def initialize(start)
    @visits = Hash.new(0)
  end

  def turn(turn)
    view = turn["view"]
    row, col = view["you"].values_at("row", "col")
    @visits[[row, col]] += 1
    direction, = STEPS.min_by { |_, (down, right)| cost(view, row + down, col + right) }
    { type: "move", dir: direction }
  end

  def cost(view, row, col)
    board, treasure = view.values_at("board", "treasure")
    on_board = row.between?(0, board.size - 1) && col.between?(0, board[row].size - 1)
    return Float::INFINITY unless on_board && "?*O".include?(board[row][col]) # unknown, empty or the treasure

    (treasure["row"] - row).abs + (treasure["col"] - col).abs + 3 * @visits[[row, col]]
  end
end

Karst.play(Bot) if $PROGRAM_NAME == __FILE__
