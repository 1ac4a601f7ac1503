# Knows nothing of the rules. Of the actions on offer, it plays the one that it has tried least.

require "json"
require_relative "karst"

# Actions that fit this game, by seat: those to open with, and those to choose from afterwards.
KNOWN = JSON.parse(File.read(File.join(__dir__, "actions.json"), encoding: "BOM|UTF-8"))

class Bot
  def initialize(start)
    @opening = KNOWN["openings"][start["seat"]].dup
    @actions = KNOWN["actions"][start["seat"]]
    @tries = Hash.new(0)
  end

  def turn(turn)
    legal = (KNOWN["useLegal"] && turn["view"]["legal"]) || []
    return @opening.shift if legal.empty? && !@opening.empty?

    action = (legal.empty? ? @actions : legal).min_by { |choice| @tries[choice] }
    @tries[action] += 1
    action
  end
end

Karst.play(Bot) if $PROGRAM_NAME == __FILE__
