# As Tunneler, digs straight up. As Detector, probes every second intersection, which touches every edge.

require_relative "karst"

class Bot
  def initialize(start)
    @n = start["options"]["n"]
    @rounds = start["options"]["p"]
    @column = start["botSeed"] % (@n + 1)
  end

  def turn(turn)
    view = turn["view"]
    if view["role"] == "tunneler"
      return { type: "dig", edges: (0...@n).map { |y| [[@column, y], [@column, y + 1]] } }
    end
    return { type: "guess", edges: view["found"] } if view["round"] > @rounds

    # A repeated probe is free. A better bot would let each round's findings guide the next.
    side = (0..@n).to_a
    { type: "probe", vertices: side.product(side).select { |x, y| (x + y).odd? } }
  end
end

Karst.play(Bot) if $PROGRAM_NAME == __FILE__
