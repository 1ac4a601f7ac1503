package {{engine}};

import java.util.Map;
import java.util.Objects;

/** A passage from one node to another. */
public class Edge{{edgeImplements}} {
    /** What it costs to take. */
    public final int length;

    final Node source, dest;

    public Edge(Node source, Node dest, int length) {
        this.source = source;
        this.dest = dest;
        this.length = length;
    }

    /** The same edge between the nodes that stand for its ends. */
    public Edge(Edge edge, Map<Node, Node> standIns) {
        this(standIns.get(edge.source), standIns.get(edge.dest), edge.length);
    }

    public int length() {
        return length;
    }

    public Integer {{label}}() {
        return length;
    }

    public Node {{source}}() {
        return source;
    }

    public Node {{dest}}() {
        return dest;
    }

    /** The way back. */
    public Edge {{twin}}() {
        return new Edge(dest, source, length);
    }

    /** Throws IllegalArgumentException unless the node is one of its ends. */
    public Node {{otherEnd}}(Node end) {
        if (source.equals(end)) return dest;
        if (dest.equals(end)) return source;
        throw new IllegalArgumentException(end + " is no end of the edge from " + source + " to " + dest);
    }

    // By its ends and not by its address, so that a set of edges has the same order in every run.
    @Override
    public int hashCode() {
        return Objects.hash(source, dest);
    }
}
