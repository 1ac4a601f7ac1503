package game;

/** Where a node lies, and its gold. */
public class Tile {
    /** In the scram the exit is the ENTRANCE, and all else is FLOOR. */
    public enum Type { FLOOR, ORB, ENTRANCE, WALL }

    private final int row, column, originalGold;
    private final Type type;
    private boolean isEmptied;

    Tile(int row, int column, int originalGold, Type type) {
        this.row = row;
        this.column = column;
        this.originalGold = originalGold;
        this.type = type;
    }

    void empty() {
        isEmptied = true;
    }

    /** 0 once it is taken. */
    public int gold() {
        return isEmptied ? 0 : originalGold;
    }

    public int getOriginalGold() {
        return originalGold;
    }

    public int getRow() {
        return row;
    }

    public int getColumn() {
        return column;
    }

    public Type getType() {
        return type;
    }
}
