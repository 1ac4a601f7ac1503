package {{engine}};

import java.util.Collection;

/** In the course one object is both states, and some solvers name its class. Each phase overrides its own methods. */
public abstract class GameState implements {{FindState}}, {{ScramState}} {
    public static final int MIN_ROWS = 8, MAX_ROWS = 25, MIN_COLS = 12, MAX_COLS = 40;
    public static final double MIN_BONUS = 1.0, MAX_BONUS = 1.3;

    /** For a solver with a main method of its own. */
    public static int runNewGame(Object... settings) {
        throw new UnsupportedOperationException("Karst starts the games");
    }

    public long {{location}}() { throw otherPhase(); }

    public Collection<NodeStatus> {{statuses}}() { throw otherPhase(); }

    public int {{distanceToOrb}}() { throw otherPhase(); }

    public void moveTo(long id) { throw otherPhase(); }

    public Node {{currentNode}}() { throw otherPhase(); }

    public Node {{exit}}() { throw otherPhase(); }

    public Collection<Node> {{allNodes}}() { throw otherPhase(); }

    public void moveTo(Node node) { throw otherPhase(); }

    public void {{pickUp}}() { throw otherPhase(); }

    public int {{stepsLeft}}() { throw otherPhase(); }

    private static IllegalStateException otherPhase() {
        return new IllegalStateException("this method is for the other phase");
    }
}
