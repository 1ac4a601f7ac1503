import java.util.*;
import karst.Arena;
import karst.Json;

/** Explores the rooms that must be safe, and shoots whenever it smells the guard. */
public class Bot implements Arena.Player {
    private final Set<Integer> safe = new HashSet<>();
    private final Map<Integer, Integer> tries = new HashMap<>();

    Bot(Json start) {}

    @Override
    public Json turn(Json turn) {
        Json view = turn.get("view");
        List<Integer> exits = new ArrayList<>();
        for (Json exit : view.get("exits")) exits.add(exit.asInt());
        safe.add(view.get("room").asInt());
        tries.merge(view.get("room").asInt(), 1, Integer::sum);

        for (Json sense : view.get("senses")) {
            if (!sense.is("guard")) continue;
            int room = leastTried(exits);
            tries.merge(room, 1, Integer::sum);
            return Json.object("type", "shoot", "room", room);
        }
        if (view.get("senses").size() == 0) safe.addAll(exits);
        List<Integer> safeExits = new ArrayList<>(exits);
        safeExits.retainAll(safe);
        return Json.object("type", "move", "room", leastTried(safeExits.isEmpty() ? exits : safeExits));
    }

    private int leastTried(List<Integer> rooms) {
        return Collections.min(rooms, Comparator.comparing(room -> tries.getOrDefault(room, 0)));
    }

    public static void main(String[] args) {
        Arena.play(Bot::new);
    }
}
