import karst.Arena;
import karst.Json;

/** Steps towards the treasure, and shies from where it has been. It makes no special moves yet. */
public class Bot implements Arena.Player {
    private static final String[] DIRECTIONS = {"N", "E", "S", "W"};
    private static final int[] DOWN = {-1, 0, 1, 0};
    private static final int[] RIGHT = {0, 1, 0, -1};

    private final int[][] visits;

    Bot(Json start) {
        visits = new int[start.get("options").get("height").asInt()][start.get("options").get("width").asInt()];
    }

    @Override
    public Json turn(Json turn) {
        Json view = turn.get("view");
        Json you = view.get("you"), treasure = view.get("treasure");
        visits[you.get("row").asInt()][you.get("col").asInt()]++;

        int best = 0, lowest = Integer.MAX_VALUE;
        for (int way = 0; way < DIRECTIONS.length; way++) {
            int row = you.get("row").asInt() + DOWN[way], col = you.get("col").asInt() + RIGHT[way];
            if (row < 0 || row >= visits.length || col < 0 || col >= visits[row].length) continue;
            // Unknown, empty or the treasure.
            if ("?*O".indexOf(view.get("board").get(row).asString().charAt(col)) < 0) continue;
            int distance = Math.abs(treasure.get("row").asInt() - row) + Math.abs(treasure.get("col").asInt() - col);
            int cost = distance + 3 * visits[row][col];
            if (cost < lowest) {
                best = way;
                lowest = cost;
            }
        }
        return Json.object("type", "move", "dir", DIRECTIONS[best]);
    }

    public static void main(String[] args) {
        Arena.play(Bot::new);
    }
}
