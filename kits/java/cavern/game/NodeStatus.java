package game;

/** A tile seen while looking for the Orb. Sorts by distance, then by id. */
public class NodeStatus implements Comparable<NodeStatus> {
    private final long id;
    private final int distance;

    public NodeStatus(long id, int distance) {
        this.id = id;
        this.distance = distance;
    }

    public long getId() {
        return id;
    }

    public int getDistanceToTarget() {
        return distance;
    }

    @Override
    public int compareTo(NodeStatus other) {
        return distance != other.distance ? Integer.compare(distance, other.distance) : Long.compare(id, other.id);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NodeStatus && ((NodeStatus) other).id == id;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id);
    }

    @Override
    public String toString() {
        return "tile " + id + " at distance " + distance;
    }
}
