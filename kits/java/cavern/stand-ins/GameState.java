package {{engine}};

/** The course's engine, as far as solvers name it. */
public class GameState {
    public static final int MIN_ROWS = 8, MAX_ROWS = 25, MIN_COLS = 12, MAX_COLS = 40;
    public static final double MIN_BONUS = 1.0, MAX_BONUS = 1.3;

    /** For a solver with a main method of its own. */
    public static int runNewGame(Object... settings) {
        throw new UnsupportedOperationException("Karst starts the games");
    }
}
