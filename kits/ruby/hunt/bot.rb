# Explores the rooms that must be safe, and shoots whenever it smells the guard.

require "set"
require_relative "karst"

class Bot
  def initialize(start)
    @safe = Set.new
    @tries = Hash.new(0)
  end

  def turn(turn)
    view = turn["view"]
    @safe << view["room"]
    @tries[view["room"]] += 1

    if view["senses"].include?("guard")
      room = least_tried(view["exits"])
      @tries[room] += 1
      return { type: "shoot", room: room }
    end
    @safe.merge(view["exits"]) if view["senses"].empty?
    safe_exits = view["exits"].select { |exit| @safe.include?(exit) }
    { type: "move", room: least_tried(safe_exits) || least_tried(view["exits"]) }
  end

  def least_tried(rooms)
    rooms.min_by { |room| @tries[room] }
  end
end

Karst.play(Bot) if $PROGRAM_NAME == __FILE__
