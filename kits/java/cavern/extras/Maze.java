package {{engine}};

import java.util.Set;

/** The scram cavern as a graph. */
public class Maze implements graph.WeightedDigraph<Node, Edge> {
    /** Each node knows its own edges, so the set is not needed. */
    public Maze(Set<Node> nodes) {}

    @Override
    public Iterable<Edge> outgoingEdges(Node node) {
        return node.exits;
    }

    @Override
    public Node source(Edge edge) {
        return edge.source;
    }

    @Override
    public Node dest(Edge edge) {
        return edge.dest;
    }

    @Override
    public double weight(Edge edge) {
        return edge.length;
    }
}
