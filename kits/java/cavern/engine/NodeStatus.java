package {{engine}};

import java.util.Objects;

/** A tile seen while looking for the Orb. Sorts by distance. */
public class NodeStatus implements Comparable<NodeStatus> {
    private static final boolean BREAKS_TIES_BY_ID = {{breaksTiesById}};

    final long id;
    final int distance;

    public NodeStatus(long id, int distance) {
        this.id = id;
        this.distance = distance;
    }

    public long {{statusId}}() {
        return id;
    }

    public int {{statusDistance}}() {
        return distance;
    }

    @Override
    public int compareTo(NodeStatus other) {
        if (distance == other.distance && BREAKS_TIES_BY_ID) return Long.compare(id, other.id);
        return Integer.compare(distance, other.distance);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NodeStatus && ((NodeStatus) other).id == id;
    }

    @Override
    public int hashCode() {
        return Objects.hash(id);
    }

    @Override
    public String toString() {
        return "tile " + id + " at distance " + distance;
    }
}
