package {{engine}};

import java.util.*;

/** An open tile of the scram cavern, with the edges that lead from it. */
public class Node{{nodeImplements}} {
    final long id;
    final Tile tile;
    // Solvers break ties by the order of neighbours, so the kind of map and the hash are the course's.
    private final Map<Node, Edge> edges = new {{NeighborMap}}<>();
    final Set<Node> neighbors = Collections.unmodifiableSet(edges.keySet());
    Set<Edge> exits;

    Node(long id, Tile tile) {
        this.id = id;
        this.tile = tile;
    }

    void connect(List<Edge> leaving) {
        for (Edge edge : leaving) edges.put(edge.dest, edge);
        exits = Collections.unmodifiableSet(new LinkedHashSet<>(edges.values()));
    }

    Edge edgeTo(Node to) {
        Edge edge = edges.get(to);
        if (edge == null) throw new IllegalArgumentException("no edge leads from " + this + " to " + to);
        return edge;
    }

    public long getId() {
        return id;
    }

    public Tile getTile() {
        return tile;
    }

    public Set<Node> {{neighbors}}() {
        return neighbors;
    }

    public Set<Edge> {{exits}}() {
        return exits;
    }

    /** Throws IllegalArgumentException unless the node is a neighbour. */
    public Edge {{edge}}(Node to) {
        return edgeTo(to);
    }

    public Map<Node, Edge> {{outgoing}}() {
        return Collections.unmodifiableMap(edges);
    }

    public Map<Node, Edge> {{incoming}}() {
        Map<Node, Edge> arriving = new {{NeighborMap}}<>();
        for (Edge edge : exits) arriving.put(edge.dest, new Edge(edge.dest, this, edge.length));
        return arriving;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Node && ((Node) other).id == id;
    }

    @Override
    public int hashCode() {
        return Objects.hash(id);
    }

    @Override
    public String toString() {
        return "tile " + id;
    }
}
