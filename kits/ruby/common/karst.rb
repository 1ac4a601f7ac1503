# Speaks Karst's bot protocol: one JSON object a line, on stdin and stdout.

require "json"
require "set"

module Karst
  # The real stdout is kept for answers. From here on, whatever is printed goes to stderr, the log.
  ANSWERS = $stdout.dup.binmode
  $stdout.reopen($stderr)
  $stdout.sync = true

  # Calls bot_class.new(start) for each game, and that bot's turn(turn) for each action.
  def self.play(bot_class)
    bot = nil
    $stdin.binmode.each_line do |line|
      message = JSON.parse(line.force_encoding("UTF-8"))
      case message["type"]
      when "start"
        srand(message["botSeed"])
        bot = bot_class.new(message)
        answer({ type: "ready", reusable: true })
      when "turn"
        puts "refused: #{message["error"]}" if message.key?("error")
        answer(bot.turn(message))
      end
    end
  end

  def self.answer(message)
    ANSWERS.write("#{JSON.generate(message)}\n")
    ANSWERS.flush
  end
  private_class_method :answer
end
