package graph;

public interface WeightedDigraph<Vertex, Arc> extends DirectedGraph<Vertex, Arc> {
    double weight(Arc arc);
}
