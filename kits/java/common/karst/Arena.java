package karst;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.Function;

/** Speaks Karst's bot protocol: one JSON object a line, on stdin and stdout. */
public final class Arena {
    /** A bot in one game. */
    public interface Player {
        Json turn(Json turn);
    }

    private final BufferedReader messages = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    private final OutputStream answers = new FileOutputStream(FileDescriptor.out);

    /** Keeps the real stdout for answers. From here on, whatever is printed goes to stderr, the log. */
    public Arena() {
        System.setOut(System.err);
    }

    /** Makes a player from each game's start message, and asks it for an action on each turn. */
    public static void play(Function<Json, Player> newPlayer) {
        Arena arena = new Arena();
        Player player = null;
        while (true) {
            Json message = arena.receive();
            if (message.get("type").is("start")) {
                player = newPlayer.apply(message);
                arena.sendReady();
            } else if (message.get("type").is("turn")) {
                arena.send(player.turn(message));
            }
        }
    }

    /** The next message. The program ends when there are no more. */
    public Json receive() {
        try {
            String line = messages.readLine();
            if (line == null) System.exit(0);
            Json message = Json.parse(line);
            if (message.has("error")) System.err.println("refused: " + message.get("error").asString());
            return message;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public void sendReady() {
        send(Json.object("type", "ready", "reusable", true));
    }

    public void send(Json answer) {
        try {
            answers.write(String.valueOf(answer).concat("\n").getBytes(UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
