import java.util.*;
import karst.Arena;
import karst.Json;

/** As Tunneler, digs straight up. As Detector, probes every second intersection, which touches every edge. */
public class Bot implements Arena.Player {
    private final int n, rounds;
    private final long column;

    Bot(Json start) {
        n = start.get("options").get("n").asInt();
        rounds = start.get("options").get("p").asInt();
        column = start.get("botSeed").asLong() % (n + 1);
    }

    @Override
    public Json turn(Json turn) {
        Json view = turn.get("view");
        if (view.get("role").is("tunneler")) {
            List<Json> edges = new ArrayList<>();
            for (int y = 0; y < n; y++) edges.add(Json.array(Json.array(column, y), Json.array(column, y + 1)));
            return Json.object("type", "dig", "edges", edges);
        }
        if (view.get("round").asInt() > rounds) return Json.object("type", "guess", "edges", view.get("found"));

        // A repeated probe is free. A better bot would let each round's findings guide the next.
        List<Json> vertices = new ArrayList<>();
        for (int x = 0; x <= n; x++) {
            for (int y = 0; y <= n; y++) if ((x + y) % 2 == 1) vertices.add(Json.array(x, y));
        }
        return Json.object("type", "probe", "vertices", vertices);
    }

    public static void main(String[] args) {
        Arena.play(Bot::new);
    }
}
