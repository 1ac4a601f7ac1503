package {{engine}};

/** The course's cavern, as far as solvers name it. */
public class {{Cavern}} {
    public static final int MAX_EDGE_WEIGHT = 15, MAX_GOLD_VALUE = 1000, MAX_COIN_VALUE = 1000, TASTY_VALUE = 5000;

    public enum Direction { NORTH, EAST, SOUTH, WEST }
}
