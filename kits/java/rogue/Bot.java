import java.util.*;
import karst.Arena;
import karst.Json;

/** Heads for the nearest thing of interest: a monster, an item, the stairs or the dark. It never runs away. */
public class Bot implements Arena.Player {
    private static final String[] DIRECTIONS = {"N", "E", "S", "W"};
    private static final int[] DOWN = {-1, 0, 1, 0};
    private static final int[] RIGHT = {0, 1, 0, -1};
    private static final String GROUND = ".,\"'+";
    /** Walls, chasms, poison and the hero. */
    private static final String SHUNNED = "#:p@";

    Bot(Json start) {}

    @Override
    public Json turn(Json turn) {
        Json view = turn.get("view"), hero = view.get("hero");
        int row = hero.get("row").asInt(), col = hero.get("col").asInt();
        if (hero.get("hp").asInt() * 2 <= hero.get("maxHp").asInt() && view.get("inventory").has("h")) {
            return Json.object("type", "use", "item", "h");
        }
        if (view.get("terrain").get(row).asString().charAt(col) == '>') return Json.object("type", "descend");
        int way = firstStep(view.get("board"), row, col);
        return way < 0 ? Json.object("type", "wait") : Json.object("type", "move", "dir", DIRECTIONS[way]);
    }

    /** Searches breadth-first. Each place in the queue is a row, a column and the way that begins the path. */
    private static int firstStep(Json board, int heroRow, int heroCol) {
        boolean[][] seen = new boolean[board.size()][board.get(0).asString().length()];
        Deque<int[]> queue = new ArrayDeque<>();
        for (int[] from = {heroRow, heroCol, -1}; from != null; from = queue.poll()) {
            for (int way = 0; way < DIRECTIONS.length; way++) {
                int row = from[0] + DOWN[way], col = from[1] + RIGHT[way];
                if (row < 0 || row >= seen.length || col < 0 || col >= seen[row].length) continue;
                char glyph = board.get(row).asString().charAt(col);
                if (SHUNNED.indexOf(glyph) >= 0 || seen[row][col]) continue;
                int first = from[2] < 0 ? way : from[2];
                if (GROUND.indexOf(glyph) < 0) return first;
                seen[row][col] = true;
                queue.add(new int[] {row, col, first});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Arena.play(Bot::new);
    }
}
