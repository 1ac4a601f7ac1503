package game;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/** An open tile of the scram cavern, with the edges that lead from it. */
public class Node {
    private final long id;
    private final Tile tile;
    private final Set<Edge> exits = new LinkedHashSet<>();
    private final Set<Node> neighbors = new LinkedHashSet<>();

    Node(long id, Tile tile) {
        this.id = id;
        this.tile = tile;
    }

    void connect(Node to, int length) {
        if (neighbors.add(to)) exits.add(new Edge(this, to, length));
    }

    public long getId() {
        return id;
    }

    public Tile getTile() {
        return tile;
    }

    public Set<Node> getNeighbors() {
        return Collections.unmodifiableSet(neighbors);
    }

    public Set<Edge> getExits() {
        return Collections.unmodifiableSet(exits);
    }

    /** Throws IllegalArgumentException unless the node is a neighbour. */
    public Edge getEdge(Node to) {
        for (Edge edge : exits) if (edge.getDest().equals(to)) return edge;
        throw new IllegalArgumentException("no edge leads from " + this + " to " + to);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Node && ((Node) other).id == id;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id);
    }

    @Override
    public String toString() {
        return "tile " + id;
    }
}
