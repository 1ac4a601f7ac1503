package {{engine}};

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import karst.Arena;
import karst.Json;

/** One game, from its start to its end. */
public final class KarstSession {
    /** Unwinds a solver whose phase is over. It is an Error so that no catch of Exception holds it up. */
    static final class PhaseOver extends Error {
        private static final long serialVersionUID = 1;
    }

    private final Arena arena;
    private final Object solver;
    private Json latest;

    private KarstSession(Arena arena, Object solver) {
        this.arena = arena;
        this.solver = solver;
        arena.sendReady();
        latest = arena.receive();
    }

    public static void play(Arena arena) throws Throwable {
        // By its name, since no import reaches a class that is not public or is in no package.
        Constructor<?> constructor = Class.forName("{{solver}}").getDeclaredConstructor();
        constructor.setAccessible(true);
        KarstSession session = new KarstSession(arena, constructor.newInstance());
        if (session.isIn("find")) session.find();
        if (session.isIn("scram")) session.scram();
    }

    private void find() throws Throwable {
        call("{{find}}", {{FindState}}.class, new KarstFind(this));
        if (isIn("find")) throw new IllegalStateException("{{find}} returned while not standing on the Orb");
    }

    private void scram() throws Throwable {
        KarstScram state = new KarstScram(this);
        try {
            call("{{scram}}", {{ScramState}}.class, state);
        } catch (KarstScram.OutOfSteps lastMove) {
            moveTo(lastMove.to);
        }
        if (!isIn("scram")) return;
        long left = state.goldLeftLying();
        if (left > 0) System.err.println("The solver stood on " + left + " gold and did not pick it up.");
        act(left > 0 ? Json.object("type", "leave", "goldLeft", left) : Json.object("type", "leave"));
    }

    private <State> void call(String name, Class<State> type, State state) throws Throwable {
        Method phase = solver.getClass().getMethod(name, type);
        phase.setAccessible(true);
        try {
            phase.invoke(solver, state);
        } catch (InvocationTargetException thrown) {
            if (!(thrown.getCause() instanceof PhaseOver)) throw thrown.getCause();
        }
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
}
