package game;

import karst.Arena;
import karst.Json;

/** One game, from its first turn to its end. */
final class Session {
    /** Unwinds a solver whose phase is over. It is an Error so that no catch of Exception holds it up. */
    static final class PhaseOver extends Error {
        private static final long serialVersionUID = 1;
    }

    private final Arena arena;
    private Json latest;

    Session(Arena arena) {
        this.arena = arena;
        latest = arena.receive();
    }

    void play(Finder solver) {
        if (isIn("find")) untilPhaseIsOver(() -> solver.findOrb(new FindPhase(this)));
        if (isIn("find")) throw new IllegalStateException("findOrb returned while not standing on the Orb");
        if (isIn("scram")) untilPhaseIsOver(() -> solver.scram(new ScramPhase(this)));
        if (isIn("scram")) act(Json.object("type", "leave"));
    }

    boolean isIn(String phase) {
        return latest.get("type").is("turn") && view().get("phase").is(phase);
    }

    Json view() {
        return latest.get("view");
    }

    Json events() {
        return latest.get("events");
    }

    void moveTo(long id) {
        act(Json.object("type", "move", "to", id));
    }

    private void act(Json action) {
        arena.send(action);
        latest = arena.receive();
    }

    private static void untilPhaseIsOver(Runnable phase) {
        try {
            phase.run();
        } catch (PhaseOver expected) {
            // The game goes on without the rest of that call.
        }
    }
}
