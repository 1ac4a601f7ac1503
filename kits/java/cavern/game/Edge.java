package game;

/** A passage from one node to another. */
public class Edge {
    /** What it costs to take. */
    public final int length;

    private final Node source, dest;

    public Edge(Node source, Node dest, int length) {
        this.source = source;
        this.dest = dest;
        this.length = length;
    }

    public int length() {
        return length;
    }

    public Node getSource() {
        return source;
    }

    public Node getDest() {
        return dest;
    }

    /** Throws IllegalArgumentException unless the node is one of its ends. */
    public Node getOther(Node end) {
        if (source.equals(end)) return dest;
        if (dest.equals(end)) return source;
        throw new IllegalArgumentException(end + " is no end of the edge from " + source + " to " + dest);
    }

    // By its ends and not by its address, so that a set of edges has the same order in every run.
    @Override
    public int hashCode() {
        return 31 * source.hashCode() + dest.hashCode();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Edge && ((Edge) other).source.equals(source) && ((Edge) other).dest.equals(dest);
    }
}
