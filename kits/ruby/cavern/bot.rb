# Searches depth-first for the Orb, then takes the cheapest way out. It goes after no gold yet.

require "set"
require_relative "karst"

class Bot
  def initialize(start)
    @seen = Set.new
    @trail = []
    @tiles = {}
  end

  def turn(turn)
    # The map comes once, with the first turn of the scram.
    turn["events"].each { |event| @tiles = event["tiles"].to_h { |tile| [tile["id"], tile] } }
    view = turn["view"]
    view["phase"] == "find" ? find(view) : scram(view)
  end

  def find(view)
    @seen << view["at"]["id"]
    fresh = view["neighbors"].find { |tile| !@seen.include?(tile["id"]) }
    return { type: "move", to: @trail.pop } unless fresh

    @trail << view["at"]["id"]
    { type: "move", to: fresh["id"] }
  end

  def scram(view)
    return { type: "leave" } if view["at"] == view["exit"]

    _cost, path = ways_from(view["at"])[view["exit"]]
    { type: "walk", path: path }
  end

  # The cheapest way to each tile, by Dijkstra's method: its cost, and the tiles to step on.
  def ways_from(source)
    ways = {}
    queue = [[0, source, []]]
    until queue.empty?
      spent, tile, steps = queue.delete(queue.min)
      next if ways.key?(tile)

      ways[tile] = [spent, steps]
      @tiles[tile]["edges"].each do |edge|
        queue << [spent + edge["weight"], edge["to"], steps + [edge["to"]]] unless ways.key?(edge["to"])
      end
    end
    ways
  end
end

Karst.play(Bot) if $PROGRAM_NAME == __FILE__
