package {{engine}};

/** Where a node lies, and its gold. */
public class Tile {
    /** In the scram the exit is the ENTRANCE, and all else is FLOOR. */
    public enum {{TileType}} {
        FLOOR, {{ORB}}, ENTRANCE, WALL;

        public boolean isOpen() {
            return this != WALL;
        }
    }

    final int row, column, originalGold;
    int gold;
    private final {{TileType}} type;

    public Tile(int row, int column, int gold, {{TileType}} type) {
        this.row = row;
        this.column = column;
        this.originalGold = gold;
        this.gold = gold;
        this.type = type;
    }

    int empty() {
        int taken = gold;
        gold = 0;
        return taken;
    }

    /** 0 once it is taken. */
    public int {{gold}}() {
        return gold;
    }

    public int {{originalGold}}() {
        return originalGold;
    }

    /** Makes the tile show no gold, and earns none. */
    public int {{takeGold}}() {
        return empty();
    }

    public int {{row}}() {
        return row;
    }

    public int {{column}}() {
        return column;
    }

    public {{TileType}} {{type}}() {
        return type;
    }

    // By its place and not by its address, so that a set of tiles has the same order in every run.
    @Override
    public int hashCode() {
        return 31 * row + column;
    }
}
