import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import karst.Arena;
import karst.Json;

/** Knows nothing of the rules. Of the actions on offer, it plays the one that it has tried least. */
public class Bot implements Arena.Player {
    private final boolean useLegal;
    private final Iterator<Json> opening;
    private final Json actions;
    private final Map<String, Integer> tries = new HashMap<>();

    Bot(Json start, Json known) {
        int seat = start.get("seat").asInt();
        useLegal = known.get("useLegal").asBoolean();
        opening = known.get("openings").get(seat).iterator();
        actions = known.get("actions").get(seat);
    }

    @Override
    public Json turn(Json turn) {
        Json view = turn.get("view");
        boolean hasLegal = useLegal && view.has("legal") && !view.get("legal").isNull() && view.get("legal").size() > 0;
        if (!hasLegal && opening.hasNext()) return opening.next();
        Json best = null;
        for (Json action : hasLegal ? view.get("legal") : actions) {
            if (best == null || triesOf(action) < triesOf(best)) best = action;
        }
        tries.merge(best.toString(), 1, Integer::sum);
        return best;
    }

    private int triesOf(Json action) {
        return tries.getOrDefault(action.toString(), 0);
    }

    public static void main(String[] args) throws IOException {
        // Actions that fit this game, by seat: those to open with, and those to choose from afterwards.
        Json known = Json.parse(Files.readString(Path.of("actions.json")));
        Arena.play(start -> new Bot(start, known));
    }
}
